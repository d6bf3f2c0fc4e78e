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
set xrange [0.813725930998:212.60229447]
set xtics noenhanced ("" 0.9 1, \
    "1" 1, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, \
    "10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1)
set label "bfs" noenhanced at screen 0.5000,0.0780 center

set logscale y
set yrange [0.813725930998:212.60229447]
set ytics noenhanced ("" 0.9 1, \
    "1" 1, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, \
    "10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1)
set label "astar remaining" noenhanced at screen 0.1391,0.5724 center rotate by 90
set arrow from graph 0,0 to graph 1,1 nohead linecolor '#777777' dashtype (4,3)

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1 dashtype solid pointtype 7 pointsize 0.70

plot \
    'expanded-scatter.dat' index 0 using 1:2 with points linestyle 1, \
    keyentry with points linestyle 1 pointsize 0.7 title "Nodes expanded" at screen 0.4547,0.0285
unset output
