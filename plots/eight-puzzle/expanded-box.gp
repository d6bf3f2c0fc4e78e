# In this folder, `gnuplot expanded-box.gp` draws expanded-box.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-box.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,280 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,840 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,2.917in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-box.'.format

set lmargin at screen 0.2578
set rmargin at screen 0.9625
set tmargin at screen 0.9571
set bmargin at screen 0.2143
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [9.58834261544:263102.404782]
set xtics noenhanced ("10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1)
set label "Nodes expanded" noenhanced at screen 0.6102,0.0643 center

set yrange [7.6:-0.6]
set ytics noenhanced ("" 0, \
    "" 1, \
    "" 2, \
    "" 3, \
    "" 4, \
    "" 5, \
    "" 6, \
    "" 7)
set label "bfs" noenhanced at graph 0, first 0 right offset screen -0.0156,0.0000
set label "ucs" noenhanced at graph 0, first 1 right offset screen -0.0156,0.0000
set label "astar misplaced" noenhanced at graph 0, first 2 right offset screen -0.0156,0.0000
set label "astar misplaced w=1.5" noenhanced at graph 0, first 3 right offset screen -0.0156,0.0000
set label "astar misplaced w=2" noenhanced at graph 0, first 4 right offset screen -0.0156,0.0000
set label "astar manhattan" noenhanced at graph 0, first 5 right offset screen -0.0156,0.0000
set label "astar manhattan w=1.5" noenhanced at graph 0, first 6 right offset screen -0.0156,0.0000
set label "astar manhattan w=2" noenhanced at graph 0, first 7 right offset screen -0.0156,0.0000

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
left(x) = x > 9.58834261544 ? x : 9.58834261544

plot \
    'expanded-box.dat' index 0 using (left($5)):2:(left($5)):(left($3)):2:2 with boxxyerror linestyle 1, \
    'expanded-box.dat' index 0 using 4:2:4:6:2:2 with boxxyerror linestyle 1, \
    'expanded-box.dat' index 0 using 1:2:(left($3)):4:($2-0.3):($2+0.3) with boxxyerror linestyle 1 fillstyle solid 0.2 border, \
    'expanded-box.dat' index 0 using 1:($2-0.3):(0):(0.6) with vectors nohead linecolor 'black' linewidth 2.2
unset output
