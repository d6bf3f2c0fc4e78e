# In this folder, `gnuplot excess-by-weight.gp` draws excess-by-weight.svg again.
# For another format: gnuplot -e "format='pdf'" excess-by-weight.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,389 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1167 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.052in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'excess-by-weight.'.format

set lmargin at screen 0.1016
set rmargin at screen 0.9750
set tmargin at screen 0.9692
set bmargin at screen 0.1979
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [0.92:3.08]
set xtics noenhanced ("1" 1, \
    "1.5" 1.5, \
    "2" 2, \
    "2.5" 2.5, \
    "3" 3)
set label "Weight" noenhanced at screen 0.5383,0.0900 center

set yrange [-0.0084725743399:0.220286932837]
set ytics noenhanced ("0%%" 0, \
    "5%%" 0.05, \
    "10%%" 0.1, \
    "15%%" 0.15, \
    "20%%" 0.2)
set label "Mean excess over the optimal cost" noenhanced at screen 0.0219,0.5835 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#56B4E9' linewidth 1.4 dashtype (6,3) pointtype 6 pointsize 0.70

plot \
    'excess-by-weight.dat' index 0 using 1:2:($3 > -0.0084725743399 ? $3 : -0.0084725743399):4 with yerrorbars linestyle 1 dashtype solid linewidth 0.8 pointtype -1, \
    'excess-by-weight.dat' index 0 using 1:2 with lines linestyle 1, \
    'excess-by-weight.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "astar manhattan tie_break=low-g" at screen 0.3617,0.0329
unset output
