# In this folder, `gnuplot expanded-by-set.gp` draws expanded-by-set.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-by-set.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,183 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,549 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,1.906in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-by-set.'.format

set lmargin at screen 0.1703
set rmargin at screen 0.9734
set tmargin at screen 0.9344
set bmargin at screen 0.6066
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [105.538306547:1210.82314262]
set xtics noenhanced ("200" 200, "" 300 1, "" 400 1, \
    "500" 500, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000)
set label "Mean nodes expanded" noenhanced at screen 0.5719,0.3770 center

set yrange [1.6:-0.6]
set ytics noenhanced ("" 0, \
    "" 1)
set label "cost=distance" noenhanced at graph 0, first 0 right offset screen -0.0156,0.0000
set label "cost=time" noenhanced at graph 0, first 1 right offset screen -0.0156,0.0000

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 4 linecolor '#000000' linewidth 1 dashtype (8,2,1,2) pointtype 12 pointsize 0.70
set style line 5 linecolor '#CC79A7' linewidth 1 dashtype (3,3) pointtype 2 pointsize 0.70
left(x) = x > 105.538306547 ? x : 105.538306547

plot \
    'expanded-by-set.dat' index 0 using 1:2 with points linestyle 1, \
    keyentry with points linestyle 1 pointsize 0.7 title "ucs" at screen 0.1703,0.2557, \
    'expanded-by-set.dat' index 1 using 1:2 with points linestyle 2, \
    keyentry with points linestyle 2 pointsize 0.7 title "astar euclidean" at screen 0.1703,0.1628, \
    'expanded-by-set.dat' index 2 using 1:2 with points linestyle 3, \
    keyentry with points linestyle 3 pointsize 0.7 title "astar abstraction regions=256" at screen 0.1703,0.0699, \
    'expanded-by-set.dat' index 3 using 1:2 with points linestyle 4, \
    keyentry with points linestyle 4 pointsize 0.7 title "astar landmarks" at screen 0.5750,0.2557, \
    'expanded-by-set.dat' index 4 using 1:2 with points linestyle 5, \
    keyentry with points linestyle 5 pointsize 0.7 title "astar highways" at screen 0.5750,0.1628
unset output
