# In this folder, `gnuplot expanded-box.gp` draws expanded-box.svg again.
# For another format: gnuplot -e "format='pdf'" expanded-box.gp (or png).
reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'svg') { set terminal svg size 640,416 font 'Arial,12' background 'white' }
if (format eq 'png') { set terminal pngcairo size 1920,1248 font 'Arial,9' fontscale 3 linewidth 3 pointscale 3.6 dashlength 1.5 }
if (format eq 'pdf') { set terminal pdfcairo size 6.667in,4.333in font 'Arial,13' linewidth 1.1 pointscale 0.95 }
set output 'expanded-box.'.format

set lmargin at screen 0.3453
set rmargin at screen 0.9516
set tmargin at screen 0.9712
set bmargin at screen 0.1442
set border 3 linecolor '#444444'
set tics out nomirror scale 0.6,0.3 textcolor 'black'
set grid xtics linetype 1 linecolor '#E2E2E2' linewidth 0.7
set errorbars 0.5
set key noautotitle noenhanced

set xrange [-133033.2:3458863.2]
set xtics noenhanced ("0" 0, \
    "1,000,000" 1000000, \
    "2,000,000" 2000000, \
    "3,000,000" 3000000)
set label "Nodes expanded" noenhanced at screen 0.6484,0.0433 center

set yrange [7.6:-0.6]
set ytics noenhanced ("" 0, \
    "" 1, \
    "" 2, \
    "" 3, \
    "" 4, \
    "" 5, \
    "" 6, \
    "" 7)
set label "ucs" noenhanced at graph 0, first 0 right offset screen -0.0156,0.0000
set label "astar mst" noenhanced at graph 0, first 1 right offset screen -0.0156,0.0000
set label "astar one-tree" noenhanced at graph 0, first 2 right offset screen -0.0156,0.0000
set label "astar exact" noenhanced at graph 0, first 3 right offset screen -0.0156,0.0000
set label "dfbnb zero" noenhanced at graph 0, first 4 right offset screen -0.0156,0.0000
set label "dfbnb mst" noenhanced at graph 0, first 5 right offset screen -0.0156,0.0000
set label "dfbnb one-tree" noenhanced at graph 0, first 6 right offset screen -0.0156,0.0000
set label "dfbnb one-tree branching=edge" noenhanced at graph 0, first 7 right offset screen -0.0156,0.0180
set label "initial_tour=true" noenhanced at graph 0, first 7 right offset screen -0.0156,-0.0180

set key Left reverse samplen 3
set style line 1 linecolor '#0072B2' linewidth 1.4 dashtype solid pointtype 7 pointsize 0.70
left(x) = x > -133033.2 ? x : -133033.2

plot \
    'expanded-box.dat' index 0 using (left($5)):2:(left($5)):(left($3)):2:2 with boxxyerror linestyle 1, \
    'expanded-box.dat' index 0 using 4:2:4:6:2:2 with boxxyerror linestyle 1, \
    'expanded-box.dat' index 0 using 1:2:(left($3)):4:($2-0.3):($2+0.3) with boxxyerror linestyle 1 fillstyle solid 0.2 border, \
    'expanded-box.dat' index 0 using 1:($2-0.3):(0):(0.6) with vectors nohead linecolor 'black' linewidth 2.2
unset output
