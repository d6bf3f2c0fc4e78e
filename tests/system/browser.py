"""Usage: browser.py URL [FOLDER]. Uses the explorer in headless Chromium, and saves screenshots in the folder."""
import os
import shutil
import sys

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import Select, WebDriverWait

options = webdriver.ChromeOptions()
for flag in ("--headless", "--no-proxy-server", "--disable-background-networking", "--disable-component-update",
             "--hide-scrollbars"):
    options.add_argument(flag)
if os.geteuid() == 0:  # Chromium has no sandbox for root
    options.add_argument("--no-sandbox")
options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def find(selector):
    return browser.find_element("css selector", selector)


def find_all(selector):
    return browser.find_elements("css selector", selector)


def shows(selector, text):
    WebDriverWait(browser, 30, 0.05, [StaleElementReferenceException]).until(
        lambda _: text in " ".join(find(selector).text.split()), f"{selector} never showed {text}")


def retype(selector, text):
    find(selector).send_keys(Keys.CONTROL, "a")
    find(selector).send_keys(text)


def resize(width, height):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                            {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})


def picture(name):
    assert browser.execute_script("return document.documentElement.scrollWidth <= innerWidth"), f"{name} is too wide"
    if len(sys.argv) > 2:
        browser.save_screenshot(f"{sys.argv[2]}/{name}.png")


def set_up_a_board():
    shows("#verdict", "Solvable")
    retype("[name=board]", "1,2,3,4,5,6,7,8")
    shows("#verdict", "8")
    retype("[name=board]", "1,2,3,4,5,6,8,7,0")
    shows("#verdict", "Unsolvable")
    tiles = find_all(".editor button")
    ActionChains(browser).drag_and_drop(tiles[6], tiles[7]).perform()
    shows("#verdict", "✓ Solvable")
    tiles[0].send_keys(Keys.ENTER)
    ActionChains(browser).send_keys(Keys.DOWN, Keys.ENTER).perform()
    shows("#verdict", "Unsolvable")
    shows(".editor", "4 2 3 1 5 6 7 8")
    find("#shuffle").click()
    shows("#verdict", "✓ Solvable")
    retype("[name=board]", "283105476")
    shows(".editor", "2 8 3 1 5 4 7 6")


def solve_and_step():
    find("#b summary").click()
    Select(find("#b [name=tie_break]")).select_by_visible_text("fifo")
    find("#b summary").click()
    find("#solve").click()
    shows("#a .counts", "Cost 8 Expanded 132")
    shows("#b .counts", "Cost 8 Expanded 10")
    find("#b .solution [type=range]").send_keys(Keys.END)
    shows("#b .solution .board", "1 2 3 4 5 6 7 8")
    shows("#b .action", "Start at 283/105/476 g = 0, h = 8, f = 8")
    find("#b .search .forward").click()
    shows("#b table.open", "OPEN: 4")
    shows("#b table.closed", "CLOSED: 1")
    assert len(find_all("#b .tree rect")) == 5
    find("#b .search [type=range]").send_keys(Keys.END)
    shows("#b .action", "Reach the goal 123/456/780 g = 8, h = 0, f = 8")
    find("#b .search .back").click()
    shows("#b .action", "g = 7, h = 1")
    find("#a .search [type=range]").send_keys(Keys.RIGHT * 30)
    browser.execute_script("document.activeElement.blur(); scrollTo(0, 0)")
    picture("tiles")
    browser.refresh()
    shows("#b .counts", "Cost 8 Expanded 10")
    assert Select(find("#b [name=tie_break]")).first_selected_option.text == "fifo"


def try_every_algorithm():
    for name in [option.text for option in find_all("#a [name=algorithm] option")]:
        Select(find("#a [name=algorithm]")).select_by_visible_text(name)
        find("#solve").click()
        shows("#a [role=status]", "Solved")
        find("#a .search [type=range]").send_keys(Keys.END)
        assert find_all("#a .tree .now"), name


def leave_before_the_answers():
    """Drawing them into the view that is gone would put an error in the browser's log."""
    browser.execute_script("""
        const plain = fetch, gate = new Promise((open) => { window.openGate = open; });
        window.fetch = (...request) => gate.then(() => plain(...request));
        document.querySelector('#solve').click();
        window.fetch = plain;""")
    find("[data-view=grid]").click()
    shows("#b .counts", "Cost 20.31")
    browser.execute_script("openGate()")


def draw_walls():
    for side in "#a", "#b":
        shows(f"{side} .counts", "Cost 20.31")  # 9 straight moves and 8 diagonal ones
        find(f"{side} .search [type=range]").send_keys(Keys.END)
    browser.execute_script("scrollTo(0, 0)")
    picture("grid")
    cells = find_all(".editor button")
    stroke = ActionChains(browser, duration=0).click_and_hold(cells[8])
    for row in range(1, 12):
        stroke.move_to_element(cells[24 * row + 8])
    stroke.release().perform()
    find("#solve").click()
    shows("#b [role=status]", "No solution")
    cells[8].send_keys(Keys.SPACE)
    browser.refresh()
    shows("#b [role=status]", "Solved")
    assert len(find_all(".editor .wall")) == 18 + 11


try:
    resize(1200, 1420)
    browser.get(sys.argv[1])
    set_up_a_board()
    solve_and_step()
    try_every_algorithm()
    leave_before_the_answers()
    draw_walls()
    resize(360, 1500)
    browser.refresh()
    shows("#b [role=status]", "Solved")
    picture("narrow-grid")
    find("[data-view=tiles]").click()
    shows("#b .action", "283/105/476")
    picture("narrow-tiles")
    find("[data-view=reports]").click()
    shows("main", "farmer")
    picture("narrow-reports")
    resize(1000, 1300)
    browser.find_element("link text", "farmer").click()
    shows("h1", "the goat")
    picture("report")
    errors = [entry for entry in browser.get_log("browser") if entry["source"] != "network"]
    assert not errors, errors
finally:
    browser.quit()
