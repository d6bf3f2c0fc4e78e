"""Usage: explorer.py URL SERVER_PID [PART...]. Uses the explorer as a student would, in a folder with no database."""
import json
import os
import re
import signal
import subprocess
import sys

from selenium.webdriver import ActionChains, Keys

from browser import (browser, choose, downloaded, find, find_all, holds, paste, picture, resize, retype, shows, text_of,
                     touch, until, value_of)

URL, SERVER = sys.argv[1], int(sys.argv[2])
HARD = "14+13+15+7+11+12+9+5+6+0+2+1+4+8+10+3&size=4x4&goal=blank-first"


def visit(link=""):
    browser.get(f"{URL}/style.css")
    browser.execute_script("sessionStorage.clear()")
    browser.get(f"{URL}/#{link}")


def searchlab(*words):
    return subprocess.run(["searchlab", *words], check=True, stdout=subprocess.PIPE, text=True).stdout


def board_of(seed):
    with open("seed.yaml", "w") as file:
        file.write(f"domain: tiles\ninstances: {{random: 1, seed: {seed}}}\nalgorithms: bfs\n")
    return json.loads(searchlab("generate", "seed.yaml"))["problem"]


def step(side, keys):
    find(f"#{side} .search [type=range]").send_keys(keys)


def actions(side):
    """What each step says, from the first."""
    return browser.execute_script("""const view = arguments[0], said = [];
        for (let left = view.querySelector('[type=range]').max; left >= 0; left--) {
          said.push(view.querySelector('.action').innerText);
          view.querySelector('.forward').click();
        }
        return said""", find(f"#{side} .search"))


def walls():
    return browser.execute_script("return [...document.querySelectorAll('.editor button')].flatMap("
                                  "(cell, index) => cell.className === 'wall' ? [index] : [])")


def boards():
    visit()
    shows("#a [role=status]", "Solved optimally")
    retype("[name=board]", "1,2,3,4,5,6,7,7,0")
    find("#solve").click()
    shows("#a [role=status]", "Cannot use this problem")
    assert not find_all(".search")
    retype("[name=board]", "1,2,3,4,5,6,8,7,0", Keys.ENTER)
    shows("#b [role=status]", "No search was needed")
    tiles = find_all("#board button")
    ActionChains(browser).drag_and_drop(tiles[6], tiles[7]).perform()
    shows("#verdict", "✓ Solvable")
    tiles[2].send_keys(Keys.RIGHT, Keys.LEFT, Keys.LEFT, Keys.ENTER, Keys.DOWN, Keys.ENTER)  # no wrap at the right edge
    holds("[name=board]", "4 2 3 1 5 6 7 8 0")
    for size, board in ("2x3", "1 2 3 0 4 5"), ("3x4", "1 2 3 0 4 5 6 7 8 9 10 11"), ("3x4", "1 2 3 4 5 6 7 0 8"):
        choose("[name=size]", size)
        retype("[name=board]", board)
        shows("#board", board.replace("0 ", "", 1) if size == "2x3" or len(board) > 20 else "1 2 3 4 5 6 7 8")
        holds("[name=size]", "3x3" if len(board) == 17 else size)
    choose("[name=size]", "3x3")
    for seed in 7, 8:
        if seed == 7:
            retype("[name=seed]", "7")
        find("#board button").click()
        find("#shuffle").click()
        holds("[name=seed]", str(seed))
        holds("[name=board]", board_of(seed))
        assert not find_all("[aria-pressed=true]")


def a_goal_of_ones_own():
    visit()
    retype("[name=board]", "283164705")
    retype("[name=goal-board]", "123804765", Keys.ENTER)
    shows("#b .counts", "Cost 5 Expanded 5")
    browser.refresh()
    shows("#goal-board", "1 2 3 8 4 7 6 5")
    assert value_of("[name=goal]") == "own"
    step("b", Keys.RIGHT * 3)
    step("a", Keys.RIGHT * 12)
    picture("tiles")
    assert "S1" in downloaded("#b [name='trace.html']", "trace.html")
    assert "<svg" in downloaded("#b [name='tree.svg']", "tree.svg")
    runs_as_a_spec("5")
    goal = find_all("#goal-board button")
    ActionChains(browser).drag_and_drop(goal[0], goal[1]).perform()
    shows("#verdict", "Unsolvable")
    retype("[name=goal-board]", Keys.DELETE)
    shows("#goal-board", "1 2 3 4 5 6 7 8")
    assert value_of("[name=goal-board]") == ""


def runs_as_a_spec(cost):
    with open("experiment.yaml", "w", encoding="utf-8") as file:
        file.write(downloaded("#spec", "experiment.yaml"))
    assert len(re.findall(rf" 1/1 +{cost} ", searchlab("run", "experiment.yaml", "--out", "elsewhere"))) == 2


def steps():
    visit("view=tiles&b=astar,manhattan,tie_break:fifo")
    shows("#a .counts", "Cost 8 Expanded 132")
    shows("#b .counts", "Cost 8 Expanded 10")
    find("#b .solution [type=range]").send_keys(Keys.END)
    shows("#b .solution .board", "1 2 3 4 5 6 7 8")
    shows("#b .action", "Start at 283/105/476 g = 0, h = 8, f = 8")
    find("#b .search .forward").click()
    shows("#b table.open", "OPEN: 4")
    assert len(find_all("#b .tree rect")) == 5
    step("b", Keys.END)
    shows("#b .action", "Reach the goal 123/456/780 g = 8, h = 0, f = 8")
    find("#b [name=all]").click()
    assert len(find_all("#b table.closed td:first-child")) == 10

    visit("view=tiles&a=bidirectional-bfs&b=anytime-astar,manhattan,weight:3&board=413726580")
    shows("#b .counts", "Cost 8")
    find("#b [name=discards]").click()
    assert any("Reason: it cannot beat the best solution" in said for said in actions("b"))
    shows("#a .counts", "Cost 8")
    said = actions("a")
    assert any("Backward" in one for one in said) and any("Forward" in one for one in said)
    assert "meet" in said[-1] and "costs 8" in said[-1] and find_all("#a .tree .backward"), said[-1]


def every_algorithm():
    for view, wanted in ("tiles&size=2x2&board=0+3+2+1", "mm"), ("grid&map=S../.%23./..G", "jps"):
        visit(f"view={view}")
        shows("#a [role=status]", "Solved")
        names = find("#a [name=algorithm]").text.split()
        assert wanted in names and ("jps" in names) == (wanted == "jps")
        for name in names:
            choose("#a [name=algorithm]", name)
            find("#solve").click()
            shows("#a .counts", "Expanded")
            step("a", Keys.END)
            assert find_all("#a .tree .now") and not re.search("undefined|null|NaN", text_of("#a")), name


def reasons():
    """On the textbook's map of Romania, whose figure for RBFS has these values."""
    visit("view=graph&a=rbfs,table&b=mm,table")
    shows("#a .counts", "Cost 418")
    shows("#b .counts", "Cost 418")
    back_ups = [said for said in actions("a") if said.startswith("Back up")]
    assert [re.search(r"to (\w+).*F\s=\s(\d+)", said, re.S).groups() for said in back_ups] == [
        ("Rimnicu", "417"), ("Fagaras", "450")], back_ups
    assert ["the search ends" in said for said in reversed(actions("b"))][:2] == [True, False]

    visit("view=graph&a=focal,table&b=hill-climbing,table")
    shows("#a .counts", "Cost 418")
    shows("#b .counts", "Cost 450")
    assert "limit on f: 418" in actions("a")[-1]
    assert "Not put on OPEN: S1 (h = 374), S3 (h = 329)" in " ".join(actions("b")[1].split())


def grids():
    visit("view=grid")
    for side in "ab":
        shows(f"#{side} .counts", "Cost 20.31")  # 9 straight moves and 8 diagonal ones
        step(side, Keys.END)
    picture("grid")
    expanded = int(re.search(r"Expanded (\d+)", text_of("#a .counts"))[1])
    assert int(find("#a .search [type=range]").get_attribute("max")) == expanded + 1  # discards are folded away
    example, cells = walls(), find_all(".editor button")
    ActionChains(browser).context_click(cells[0]).perform()
    assert walls() == example
    ActionChains(browser, duration=0).click_and_hold(cells[5]).move_to_element(cells[24 * 11 + 9]).release().perform()
    find("#solve").click()
    shows("#b [role=status]", "No search was needed")
    cells[5].send_keys(Keys.SPACE)
    shows("#verdict", "✓ Solvable")
    find("#undo").click()
    shows("#verdict", "Unsolvable")
    cells[5].send_keys(Keys.CONTROL, "z")
    assert walls() == example


def graphs():
    visit("view=graph")
    shows("#a .counts", "Cost 418")
    shows("#b .counts", "Cost 418 Expanded 5")
    step("b", Keys.RIGHT * 2)
    step("a", Keys.RIGHT * 7)
    shows("#b .action", "Expand Sibiu g = 140, h = 253, f = 393")
    picture("graph")
    retype("[name=edges]", "A B 1")
    assert [find(f"[name={name}]").get_attribute("value") for name in ("estimates", "from", "to")] == ["", "", ""]
    shows("#verdict", "type a node under Start")
    retype("[name=edges]", "A null 1\nnull A 3")
    retype("[name=from]", "A")
    retype("[name=options]", "directed=false")
    retype("[name=to]", "null", Keys.ENTER)
    shows("#b [role=status]", "needs estimates")
    shows(".setup .cost", "1, 3")
    choose("#b [name=heuristic]", "zero")
    runs_as_a_spec("1")
    choose("#b [name=heuristic]", "table")
    find("#clear").click()
    shows("#verdict", "type or paste the edges")
    paste("[name=edges]", "起点\t终点\t距离\n北京\t<b>天津\t3\n<b>天津\t济南, 山东\t4\n北京\t济南, 山东\t9\n")
    paste("[name=estimates]", "北京\t5\n<b>天津\t4\n济南, 山东\t0")
    retype("[name=from]", "北京")
    retype("[name=to]", "济南, 山东", Keys.ENTER)
    shows("#b .counts", "Cost 7")
    shows(".setup .network", "<b>天津")
    assert len(find_all("#b .solution .route")) == 2
    runs_as_a_spec("7")
    browser.refresh()
    shows("#b .counts", "Cost 7")


def links():
    visit("view=grid")
    shows("#b [role=status]", "Solved")
    whole = browser.current_url.split("#")[1]
    for link in whole[:whole.rindex("/")], whole[:-3], "view=grid&moves=5", "view=gri", "view=grid&b=astar,octi":
        visit(link)
        shows("[role=alert]", "cut short or damaged")
        shows("#verdict", "Solvable")
        assert "Solved" not in text_of("main")
    visit(whole)
    shows("#b [role=status]", "Solved")
    assert not find_all(".notice")


def reports_and_history():
    visit("view=reports")
    shows("main", os.path.realpath("out/results/searchlab.db"))
    subprocess.run(text_of("pre").replace("eight-puzzle", "farmer"), shell=True, check=True)
    subprocess.run(["sqlite3", "out/results/searchlab.db", "DELETE FROM runs WHERE id > 2"], check=True)
    find("[data-view=grid]").click()
    shows("#b [role=status]", "Solved")
    find(".editor button").click()
    find("[data-view=reports]").click()
    shows("main", "· 2 of ")
    browser.find_element("link text", "farmer").click()
    shows("h1", "the goat")
    browser.back()
    find("[data-view=grid]").click()
    until(lambda: 0 in walls(), "the maze was lost")
    find_all(".editor button")[1].click()
    for _ in range(2):
        browser.back()
    until(lambda: walls()[:2] == [0, 1], "Back brought an older maze")
    browser.get(f"{URL}/reports/none")
    shows("[role=alert]", "unknown experiment")
    find("nav a").click()
    shows("main", "farmer")


def server_jobs():
    with open(f"/proc/{SERVER}/task/{SERVER}/children") as file:
        return len(file.read().split())


def stopping():
    for give_up in lambda: find("#stop").click(), lambda: find("#shuffle").click(), lambda: find("[data-view=graph]").click():
        visit(f"view=tiles&a=iddfs&b=iddfs&board={HARD}")
        until(lambda: server_jobs() == 4, "the searches did not start")
        give_up()
        until(lambda: server_jobs() == 0, "the searches went on")  # the server's limit is a minute
    shows("#b [role=status]", "Solved")
    os.kill(SERVER, signal.SIGSTOP)
    try:
        browser.execute_script("const plain = setTimeout; window.setTimeout = (act, wait) => plain(act, wait / 20)")
        find("#solve").click()
        shows("#b [role=status]", "does not answer")
        find("[data-view=tiles]").click()
        shows("[role=alert]", "does not answer")
    finally:
        os.kill(SERVER, signal.SIGCONT)
    browser.execute_script("window.setTimeout = () => 0")
    find("[data-view=tiles]").click()
    shows("#verdict", "Solvable")


def on_a_phone_in_chinese():
    resize(360, 2300, phone=True)
    browser.execute_cdp_cmd("Emulation.setUserAgentOverride", {"userAgent": "phone", "acceptLanguage": "zh-CN"})
    for view in "graph", "grid", "tiles":
        visit(f"view={view}")
        shows("#b .counts", "扩展节点数")
        step("a", Keys.RIGHT * 5)
        assert not set(re.findall("[A-Z][a-z]+ [a-z]{2,}", text_of("main"))), text_of("main")
        assert abs(find("#a .counts").location["y"] - find("#b .counts").location["y"]) < 30
        assert all(min(one.size.values()) >= 28 for one in find_all(".setup button")[::9])
        picture(f"phone-{view}")
    find("[name=board]").click()
    tiles = find_all("#board button")
    touch(tiles[0], tiles[1])
    holds("[name=board]", "8 2 3 1 0 5 4 7 6")
    find("[data-view=grid]").click()
    shows("#b .counts", "扩展节点数")
    cells = find_all(".editor button")
    assert not find(".strip").is_displayed()  # this map fits
    touch(cells[2], cells[72])
    assert set(range(2, 73, 10)) <= set(walls())
    choose("[name=language]", "en")
    shows("#b [role=status]", "No search was needed")


try:
    resize(1200, 1500)
    for part in (boards, a_goal_of_ones_own, steps, every_algorithm, reasons, grids, graphs, links, reports_and_history,
                 stopping, on_a_phone_in_chinese):
        if part.__name__ in (sys.argv[3:] or [part.__name__]):
            part()
    errors = [entry for entry in browser.get_log("browser") if entry["source"] != "network"]
    assert not errors, errors
finally:
    browser.quit()
