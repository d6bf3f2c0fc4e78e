# In this folder, `gnuplot expanded-by-depth.gp` draws expanded-by-depth.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-by-depth.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,440 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1320 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.583in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-by-depth.'.format

set lmargin at screen 0.1453
set rmargin at screen 0.9750
set tmargin at screen 0.9727
set bmargin at screen 0.2909
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [53.8:59.2]
set xtics noenhanced ("54" 54, \
    "55" 55, \
    "56" 56, \
    "57" 57, \
    "58" 58, \
    "59" 59)
set label "Depth (moves of an optimal solution)" noenhanced at screen 0.5602,0.1955 center

set logscale y
set yrange [38.5861669352:410231.260757]
set ytics noenhanced ("" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1, "" 300000 1, "" 400000 1)
set label "Mean nodes expanded" noenhanced at screen 0.0219,0.6318 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.70

plot \
    'expanded-by-depth.dat' index 0 using 1:2:($3 > 38.5861669352 ? $3 : 38.5861669352):4 with yerrorbars linestyle 1 dashtype solid linewidth 0.8 pointtype -1, \
    'expanded-by-depth.dat' index 0 using 1:2 with lines linestyle 1, \
    'expanded-by-depth.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "backtrack cell_choice=in-order propagation=false" at screen 0.2687,0.1450, \
    'expanded-by-depth.dat' index 1 using 1:2:($3 > 38.5861669352 ? $3 : 38.5861669352):4 with yerrorbars linestyle 2 dashtype solid linewidth 0.8 pointtype -1, \
    'expanded-by-depth.dat' index 1 using 1:2 with lines linestyle 2, \
    'expanded-by-depth.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "backtrack cell_choice=in-order" at screen 0.2687,0.1064, \
    'expanded-by-depth.dat' index 2 using 1:2:($3 > 38.5861669352 ? $3 : 38.5861669352):4 with yerrorbars linestyle 3 dashtype solid linewidth 0.8 pointtype -1, \
    'expanded-by-depth.dat' index 2 using 1:2 with lines linestyle 3, \
    'expanded-by-depth.dat' index 2 every 1::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "backtrack propagation=false" at screen 0.2687,0.0677, \
    'expanded-by-depth.dat' index 3 using 1:2:($3 > 38.5861669352 ? $3 : 38.5861669352):4 with yerrorbars linestyle 4 dashtype solid linewidth 0.8 pointtype -1, \
    'expanded-by-depth.dat' index 3 using 1:2 with lines linestyle 4, \
    'expanded-by-depth.dat' index 3 every 1::0 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "backtrack" at screen 0.2687,0.0291
unset output
