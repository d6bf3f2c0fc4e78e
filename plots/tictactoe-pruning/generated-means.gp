# In this folder, `gnuplot generated-means.gp` draws generated-means.svg again.
# For another format: gnuplot -e "format='pdf'" generated-means.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,330 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,990 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,3.438in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'generated-means.'.format

set lmargin at screen 0.3891
set rmargin at screen 0.9625
set tmargin at screen 0.9636
set bmargin at screen 0.1818
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [707.573033834:710385.650618]
set xtics noenhanced ("" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1, "" 40000 1, "" 50000 1, "" 60000 1, "" 70000 1, "" 80000 1, "" 90000 1, \
    "100,000" 100000, "" 200000 1, "" 300000 1, "" 400000 1, "" 500000 1, "" 600000 1, "" 700000 1)
set label "Nodes generated" noenhanced at screen 0.6758,0.0545 center

set yrange [5.6:-0.6]
set ytics noenhanced ("" 0, \
    "" 1, \
    "" 2, \
    "" 3, \
    "" 4, \
    "" 5)
set label "minimax zero" noenhanced at graph 0, first 0 right offset screen -0.0156,0.0000
set label "minimax zero transposition=true" noenhanced at graph 0, first 1 right offset screen -0.0156,0.0000
set label "alphabeta zero" noenhanced at graph 0, first 2 right offset screen -0.0156,0.0000
set label "alphabeta zero transposition=true" noenhanced at graph 0, first 3 right offset screen -0.0156,0.0000
set label "alphabeta zero ordering=true" noenhanced at graph 0, first 4 right offset screen -0.0156,0.0000
set label "alphabeta zero ordering=true" noenhanced at graph 0, first 5 right offset screen -0.0156,0.0227
set label "transposition=true" noenhanced at graph 0, first 5 right offset screen -0.0156,-0.0227

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1 dashtype solid pointtype 7 pointsize 0.70
left(x) = x > 707.573033834 ? x : 707.573033834

plot \
    'generated-means.dat' index 0 using 1:2 with points linestyle 1
unset output
