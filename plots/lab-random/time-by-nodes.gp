# In this folder, `gnuplot time-by-nodes.gp` draws time-by-nodes.svg again.
# For another format: gnuplot -e "format='pdf'" time-by-nodes.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,389 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1167 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.052in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'time-by-nodes.'.format

set lmargin at screen 0.1344
set rmargin at screen 0.9625
set tmargin at screen 0.9692
set bmargin at screen 0.1979
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [18.2521472413:257109.036979]
set xtics noenhanced ("" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1)
set label "Nodes expanded" noenhanced at screen 0.5484,0.0900 center

set logscale y
set yrange [2.09720017881e-06:0.041027134477]
set ytics noenhanced ("" 3e-06 1, "" 4e-06 1, "" 5e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, "" 2e-05 1, "" 3e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6e-05 1, "" 7e-05 1, "" 8e-05 1, "" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1, "" 0.04 1)
set label "Time" noenhanced at screen 0.0219,0.5835 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#009E73' linewidth 1 dashtype (1,2) pointtype 9 pointsize 0.55
set style line 2 linecolor '#0072B2' linewidth 1 dashtype solid pointtype 7 pointsize 0.55

plot \
    'time-by-nodes.dat' index 0 using 1:2 with points linestyle 1, \
    keyentry with points linestyle 1 pointsize 0.7 title "astar manhattan tie_break=fifo" at screen 0.1594,0.0329, \
    'time-by-nodes.dat' index 1 using 1:2 with points linestyle 2, \
    keyentry with points linestyle 2 pointsize 0.7 title "bfs" at screen 0.5750,0.0329
unset output
