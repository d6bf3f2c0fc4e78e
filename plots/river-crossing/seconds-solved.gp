# In this folder, `gnuplot seconds-solved.gp` draws seconds-solved.svg again.
# For another format: gnuplot -e "format='pdf'" seconds-solved.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,389 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1167 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.052in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'seconds-solved.'.format

set lmargin at screen 0.0906
set rmargin at screen 0.9734
set tmargin at screen 0.9692
set bmargin at screen 0.1979
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics ytics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set logscale x
set xrange [7.43868418096e-07:7.16886602734e-05]
set xtics noenhanced ("" 8e-07 1, "" 9e-07 1, \
    "1 µs" 1e-06, \
    "2 µs" 2e-06, "" 3e-06 1, "" 4e-06 1, \
    "5 µs" 5e-06, "" 6e-06 1, "" 7e-06 1, "" 8e-06 1, "" 9e-06 1, \
    "10 µs" 1e-05, \
    "20 µs" 2e-05, "" 3e-05 1, "" 4e-05 1, \
    "50 µs" 5e-05, "" 6e-05 1, "" 7e-05 1)
set label "Time" noenhanced at screen 0.5320,0.0900 center

set yrange [-0.72:18.72]
set ytics noenhanced ("0" 0, \
    "5" 5, \
    "10" 10, \
    "15" 15)
set label "Instances solved" noenhanced at screen 0.0219,0.5835 center rotate by 90

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
set style line 2 linecolor '#D55E00' linewidth 1.4 dashtype (6,3) pointtype 4 pointsize 0.70
set style line 3 linecolor '#009E73' linewidth 1.4 dashtype (1,2) pointtype 9 pointsize 0.70

plot \
    'seconds-solved.dat' index 0 using 1:2 with steps linestyle 1, \
    'seconds-solved.dat' index 0 every 4::1 using 1:2 with points linestyle 1 pointsize 0.7, \
    keyentry with linespoints linestyle 1 pointsize 0.7 title "bfs" at screen 0.1977,0.0329, \
    'seconds-solved.dat' index 1 using 1:2 with steps linestyle 2, \
    'seconds-solved.dat' index 1 every 3::1 using 1:2 with points linestyle 2 pointsize 0.7, \
    keyentry with linespoints linestyle 2 pointsize 0.7 title "dfs" at screen 0.4492,0.0329, \
    'seconds-solved.dat' index 2 using 1:2 with steps linestyle 3, \
    'seconds-solved.dat' index 2 every 3::0 using 1:2 with points linestyle 3 pointsize 0.7, \
    keyentry with linespoints linestyle 3 pointsize 0.7 title "astar remaining" at screen 0.7008,0.0329
unset output
