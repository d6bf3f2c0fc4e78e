# In this folder, `gnuplot depths.gp` draws depths.svg again.
# For another format: gnuplot -e "format='pdf'" depths.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,372 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1116 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,3.875in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'depths.'.format

set lmargin at screen 0.1344
set rmargin at screen 0.9750
set tmargin at screen 0.9677
set bmargin at screen 0.1613
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [-1.24:32.24]
set xtics noenhanced ("0" 0, \
    "5" 5, \
    "10" 10, \
    "15" 15, \
    "20" 20, \
    "25" 25, \
    "30" 30)
set label "Moves" noenhanced at screen 0.5547,0.0484 center

set logscale y
set yrange [0.667970932172:36000.0695267]
set ytics noenhanced ("" 0.7 1, "" 0.8 1, "" 0.9 1, \
    "1" 1, "" 2 1, "" 3 1, "" 4 1, "" 5 1, "" 6 1, "" 7 1, "" 8 1, "" 9 1, \
    "10" 10, "" 20 1, "" 30 1, "" 40 1, "" 50 1, "" 60 1, "" 70 1, "" 80 1, "" 90 1, \
    "100" 100, "" 200 1, "" 300 1, "" 400 1, "" 500 1, "" 600 1, "" 700 1, "" 800 1, "" 900 1, \
    "1,000" 1000, "" 2000 1, "" 3000 1, "" 4000 1, "" 5000 1, "" 6000 1, "" 7000 1, "" 8000 1, "" 9000 1, \
    "10,000" 10000, "" 20000 1, "" 30000 1)
set label "Boards" noenhanced at screen 0.0219,0.5645 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70

plot \
    'depths.dat' index 0 using 1:2 with lines linestyle 1, \
    'depths.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7
unset output
