# In this folder, `gnuplot expanded-scatter.gp` draws expanded-scatter.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-scatter.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,449 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1347 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.677in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-scatter.'.format

set lmargin at screen 0.2188
set rmargin at screen 0.7812
set tmargin at screen 0.9733
set bmargin at screen 0.1715
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [9.59731367926:256782.270785]
set xtics noenhanced ("10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1)
set label "bfs" noenhanced at screen 0.5000,0.0780 center

set logscale y
set yrange [9.59731367926:256782.270785]
set ytics noenhanced ("10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1)
set label "astar manhattan" noenhanced at screen 0.0953,0.5724 center rotate by 90
set arrow from graph 0,0 to graph 1,1 nohead linecolor '#777777' dashtype (4,3)

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1 dashtype solid pointtype 7 pointsize 0.55

plot \
    'expanded-scatter.dat' index 0 using 1:2 with points linestyle 1, \
    keyentry with points linestyle 1 pointsize 0.7 title "Nodes expanded" at screen 0.4547,0.0285
unset output
