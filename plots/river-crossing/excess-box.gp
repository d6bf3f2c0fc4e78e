# In this folder, `gnuplot excess-box.gp` draws excess-box.svg again.
# For another format: gnuplot -e "format='pdf'" excess-box.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,150 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,450 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,1.562in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'excess-box.'.format

set lmargin at screen 0.1922
set rmargin at screen 0.9672
set tmargin at screen 0.9200
set bmargin at screen 0.4000
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [-0.4:10.4]
set xtics noenhanced ("0%%" 0, \
    "200%%" 2, \
    "400%%" 4, \
    "600%%" 6, \
    "800%%" 8, \
    "1,000%%" 10)
set label "Excess over the optimal cost" noenhanced at screen 0.5797,0.1200 center

set yrange [2.6:-0.6]
set ytics noenhanced ("" 0, \
    "" 1, \
    "" 2)
set label "bfs" noenhanced at graph 0, first 0 right offset screen -0.0156,0.0000
set label "dfs" noenhanced at graph 0, first 1 right offset screen -0.0156,0.0000
set label "astar remaining" noenhanced at graph 0, first 2 right offset screen -0.0156,0.0000

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
left(x) = x > -0.4 ? x : -0.4

plot \
    'excess-box.dat' index 0 using (left($5)):2:(left($5)):(left($3)):2:2 with boxxyerror linestyle 1, \
    'excess-box.dat' index 0 using 4:2:4:6:2:2 with boxxyerror linestyle 1, \
    'excess-box.dat' index 0 using 1:2:(left($3)):4:($2-0.3):($2+0.3) with boxxyerror linestyle 1 fillstyle solid 0.2 border, \
    'excess-box.dat' index 0 using 1:($2-0.3):(0):(0.6) with vectors nohead linecolor 'black' linewidth 2.2
unset output
