# In this folder, `gnuplot expanded-by-set.gp` draws expanded-by-set.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-by-set.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,406 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1218 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.229in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-by-set.'.format

set lmargin at screen 0.1234
set rmargin at screen 0.9750
set tmargin at screen 0.9704
set bmargin at screen 0.2315
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [3.84:8.16]
set xtics noenhanced ("4" 4, \
    "5" 5, \
    "6" 6, \
    "7" 7, \
    "8" 8)
set label "Moves" noenhanced at screen 0.5492,0.1281 center

set logscale y
set yrange [120.64098306:3169.89744899]
set ytics noenhanced ("200" 200, "" 300 1, "" 400 1, \
    "500" 500, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, \
    "2,000" 2000, "" 3000 1)
set label "Mean nodes expanded" noenhanced at screen 0.0219,0.6010 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.70
set style line 5 linecolor '#CC79A7' linewidth 1.4 dashtype (3,3) pointtype 2 pointsize 0.70

plot \
    'expanded-by-set.dat' index 0 using 1:2 with lines linestyle 1, \
    'expanded-by-set.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "ucs" at screen 0.1977,0.0734, \
    'expanded-by-set.dat' index 1 using 1:2 with lines linestyle 2, \
    'expanded-by-set.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar euclidean" at screen 0.1977,0.0315, \
    'expanded-by-set.dat' index 2 using 1:2 with lines linestyle 3, \
    'expanded-by-set.dat' index 2 every 1::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "astar octile" at screen 0.4492,0.0734, \
    'expanded-by-set.dat' index 3 using 1:2 with lines linestyle 4, \
    'expanded-by-set.dat' index 3 every 1::0 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "astar manhattan" at screen 0.4492,0.0315, \
    'expanded-by-set.dat' index 4 using 1:2 with lines linestyle 5, \
    'expanded-by-set.dat' index 4 every 1::0 using 1:2 with points linestyle 5 pointsize 0.7, \
    keyentry with linespoints linestyle 5 pointsize 0.7 title "astar landmarks" at screen 0.7008,0.0734
unset output
