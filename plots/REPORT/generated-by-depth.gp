# In this folder, `gnuplot generated-by-depth.gp` draws generated-by-depth.svg again.
# For another format: gnuplot -e "format='pdf'" generated-by-depth.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,423 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1269 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.406in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'generated-by-depth.'.format

set lmargin at screen 0.1453
set rmargin at screen 0.9750
set tmargin at screen 0.9716
set bmargin at screen 0.2624
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [5.12:28.88]
set xtics noenhanced ("10" 10, \
    "15" 15, \
    "20" 20, \
    "25" 25)
set label "Depth (moves of an optimal solution)" noenhanced at screen 0.5602,0.1631 center

set logscale y
set yrange [12.0999957732:696706.843807]
set ytics noenhanced ("" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1)
set label "Mean nodes generated" noenhanced at screen 0.0219,0.6170 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70

plot \
    'generated-by-depth.dat' index 0 using 1:2:($3 > 12.0999957732 ? $3 : 12.0999957732):4 with yerrorbars linestyle 1 dashtype solid linewidth 0.8 pointtype -1, \
    'generated-by-depth.dat' index 0 using 1:2 with lines linestyle 1, \
    'generated-by-depth.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "bfs parent_pruning=false" at screen 0.2523,0.1106, \
    'generated-by-depth.dat' index 1 using 1:2:($3 > 12.0999957732 ? $3 : 12.0999957732):4 with yerrorbars linestyle 2 dashtype solid linewidth 0.8 pointtype -1, \
    'generated-by-depth.dat' index 1 using 1:2 with lines linestyle 2, \
    'generated-by-depth.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar misplaced tie_break=fifo parent_pruning=false" at screen 0.2523,0.0704, \
    'generated-by-depth.dat' index 2 using 1:2:($3 > 12.0999957732 ? $3 : 12.0999957732):4 with yerrorbars linestyle 3 dashtype solid linewidth 0.8 pointtype -1, \
    'generated-by-depth.dat' index 2 using 1:2 with lines linestyle 3, \
    'generated-by-depth.dat' index 2 every 1::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "astar manhattan tie_break=fifo parent_pruning=false" at screen 0.2523,0.0303
unset output
