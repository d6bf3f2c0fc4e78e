# In this folder, `gnuplot expanded-by-instance.gp` draws expanded-by-instance.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-by-instance.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,297 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,891 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,3.094in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-by-instance.'.format

set lmargin at screen 0.1266
set rmargin at screen 0.9625
set tmargin at screen 0.9596
set bmargin at screen 0.2593
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [0.616103322811:294447.365049]
set xtics noenhanced ("" 0.7 1, "" 0.8 1, "" 0.9 1, \
    "1" 1, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, \
    "10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1)
set label "Nodes expanded" noenhanced at screen 0.5445,0.1178 center

set yrange [7.6:-0.6]
set ytics noenhanced ("" 0, \
    "" 1, \
    "" 2, \
    "" 3, \
    "" 4, \
    "" 5, \
    "" 6, \
    "" 7)
set label "first" noenhanced at graph 0, first 0 right offset screen -0.0156,0.0000
set label "second" noenhanced at graph 0, first 1 right offset screen -0.0156,0.0000
set label "third" noenhanced at graph 0, first 2 right offset screen -0.0156,0.0000
set label "fourth" noenhanced at graph 0, first 3 right offset screen -0.0156,0.0000
set label "fifth" noenhanced at graph 0, first 4 right offset screen -0.0156,0.0000
set label "hardest-a" noenhanced at graph 0, first 5 right offset screen -0.0156,0.0000
set label "hardest-b" noenhanced at graph 0, first 6 right offset screen -0.0156,0.0000
set label "by-hand" noenhanced at graph 0, first 7 right offset screen -0.0156,0.0000

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1 dashtype (6,3) pointtype 4 pointsize 0.70
left(x) = x > 0.616103322811 ? x : 0.616103322811

plot \
    'expanded-by-instance.dat' index 0 using 1:2 with points linestyle 1, \
    keyentry with points linestyle 1 pointsize 0.7 title "bfs" at screen 0.1594,0.0431, \
    'expanded-by-instance.dat' index 1 using 1:2 with points linestyle 2, \
    keyentry with points linestyle 2 pointsize 0.7 title "astar manhattan tie_break=fifo" at screen 0.5750,0.0431
unset output
