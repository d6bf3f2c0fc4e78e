# In this folder, `gnuplot seconds-by-depth.gp` draws seconds-by-depth.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-by-depth.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,423 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1269 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.406in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-by-depth.'.format

set lmargin at screen 0.1344
set rmargin at screen 0.9750
set tmargin at screen 0.9716
set bmargin at screen 0.2624
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [5.12:28.88]
set xtics noenhanced ("10" 10, \
    "15" 15, \
    "20" 20, \
    "25" 25)
set label "Depth (moves of an optimal solution)" noenhanced at screen 0.5547,0.1631 center

set logscale y
set yrange [1.20904010539e-06:0.0427767115148]
set ytics noenhanced ("" 2e-06 1, "" 3e-06 1, "" 4e-06 1, "" 5e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, "" 2e-05 1, "" 3e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6e-05 1, "" 7e-05 1, "" 8e-05 1, "" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1, "" 0.04 1)
set label "Mean time" noenhanced at screen 0.0219,0.6170 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70

plot \
    'seconds-by-depth.dat' index 0 using 1:2:($3 > 1.20904010539e-06 ? $3 : 1.20904010539e-06):4 with yerrorbars linestyle 1 dashtype solid linewidth 0.8 pointtype -1, \
    'seconds-by-depth.dat' index 0 using 1:2 with lines linestyle 1, \
    'seconds-by-depth.dat' index 0 every 1::0 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "bfs parent_pruning=false" at screen 0.2523,0.1106, \
    'seconds-by-depth.dat' index 1 using 1:2:($3 > 1.20904010539e-06 ? $3 : 1.20904010539e-06):4 with yerrorbars linestyle 2 dashtype solid linewidth 0.8 pointtype -1, \
    'seconds-by-depth.dat' index 1 using 1:2 with lines linestyle 2, \
    'seconds-by-depth.dat' index 1 every 1::0 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "astar misplaced tie_break=fifo parent_pruning=false" at screen 0.2523,0.0704, \
    'seconds-by-depth.dat' index 2 using 1:2:($3 > 1.20904010539e-06 ? $3 : 1.20904010539e-06):4 with yerrorbars linestyle 3 dashtype solid linewidth 0.8 pointtype -1, \
    'seconds-by-depth.dat' index 2 using 1:2 with lines linestyle 3, \
    'seconds-by-depth.dat' index 2 every 1::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "astar manhattan tie_break=fifo parent_pruning=false" at screen 0.2523,0.0303
unset output
