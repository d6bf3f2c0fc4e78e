# In this folder, `gnuplot expanded-by-weight.gp` draws expanded-by-weight.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-by-weight.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,389 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1167 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.052in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-by-weight.'.format

set lmargin at screen 0.1344
set rmargin at screen 0.9750
set tmargin at screen 0.9692
set bmargin at screen 0.1979
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [0.96:2.04]
set xtics noenhanced ("1" 1, \
    "1.2" 1.2, \
    "1.4" 1.4, \
    "1.6" 1.6, \
    "1.8" 1.8, \
    "2" 2)
set label "Weight" noenhanced at screen 0.5547,0.0900 center

set logscale y
set yrange [276.343402212:14104.5881987]
set ytics noenhanced ("" 300 1, "" 400 1, \
    "500" 500, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, \
    "2,000" 2000, "" 3000 1, "" 4000 1, \
    "5,000" 5000, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000)
set label "Mean nodes expanded" noenhanced at screen 0.0219,0.5835 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 2 linecolor '#E69F00' linewidth 1.4 dashtype solid pointtype 11 pointsize 0.70

plot \
    'expanded-by-weight.dat' index 0 using 1:2:($3 > 276.343402212 ? $3 : 276.343402212):4 with yerrorbars linestyle 1 dashtype solid linewidth 0.8 pointtype -1, \
    'expanded-by-weight.dat' index 0 using 1:2 with lines linestyle 1, \
    'expanded-by-weight.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "astar misplaced" at screen 0.3234,0.0329, \
    'expanded-by-weight.dat' index 1 using 1:2:($3 > 276.343402212 ? $3 : 276.343402212):4 with yerrorbars linestyle 2 dashtype solid linewidth 0.8 pointtype -1, \
    'expanded-by-weight.dat' index 1 using 1:2 with lines linestyle 2, \
    'expanded-by-weight.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar manhattan" at screen 0.5750,0.0329
unset output
