# In this folder, `gnuplot seconds-solved.gp` draws seconds-solved.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-solved.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,440 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1320 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.583in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-solved.'.format

set lmargin at screen 0.0906
set rmargin at screen 0.9672
set tmargin at screen 0.9727
set bmargin at screen 0.2909
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [3.51699527123e-06:0.0354107606088]
set xtics noenhanced ("" 4e-06 1, "" 5e-06 1, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, "" 2e-05 1, "" 3e-05 1, "" 4e-05 1, "" 5e-05 1, "" 6e-05 1, "" 7e-05 1, "" 8e-05 1, "" 9e-05 1, \
    "100 µs" 0.0001, "" 0.0002 1, "" 0.0003 1, "" 0.0004 1, "" 0.0005 1, "" 0.0006 1, "" 0.0007 1, "" 0.0008 1, "" 0.0009 1, \
    "1 ms" 0.001, "" 0.002 1, "" 0.003 1, "" 0.004 1, "" 0.005 1, "" 0.006 1, "" 0.007 1, "" 0.008 1, "" 0.009 1, \
    "10 ms" 0.01, "" 0.02 1, "" 0.03 1)
set label "Time" noenhanced at screen 0.5289,0.1955 center

set yrange [-2:52]
set ytics noenhanced ("0" 0, \
    "10" 10, \
    "20" 20, \
    "30" 30, \
    "40" 40, \
    "50" 50)
set label "Instances solved" noenhanced at screen 0.0219,0.6318 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.55
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.55
set style line 4 linecolor '#000000' linewidth 1.4 dashtype (8,2,1,2) pointtype 12 pointsize 0.55

plot \
    'seconds-solved.dat' index 0 using 1:2 with steps linestyle 1, \
    'seconds-solved.dat' index 0 every 8::4 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "backtrack cell_choice=in-order propagation=false" at screen 0.2687,0.1450, \
    'seconds-solved.dat' index 1 using 1:2 with steps linestyle 2, \
    'seconds-solved.dat' index 1 every 7::1 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "backtrack cell_choice=in-order" at screen 0.2687,0.1064, \
    'seconds-solved.dat' index 2 using 1:2 with steps linestyle 3, \
    'seconds-solved.dat' index 2 every 8::5 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "backtrack propagation=false" at screen 0.2687,0.0677, \
    'seconds-solved.dat' index 3 using 1:2 with steps linestyle 4, \
    'seconds-solved.dat' index 3 every 7::5 using 1:2 with points linestyle 4 pointsize 0.7, \
    keyentry with linespoints linestyle 4 pointsize 0.7 title "backtrack" at screen 0.2687,0.0291
unset output
