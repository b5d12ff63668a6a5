story 1
title Home

# The king is still up there. Everybody waits.
0     setting arena
0     music silence
0     fade in 0.4
0     camera 830 335 0.95 0
0     show rowan red-brave 380 634
0     idle rowan breathe
0     show guard guard-shock 1060 634
0     face guard left
0     idle guard tremble
0     show baker baker-shock 1200 634
0     face baker left
0     idle baker tremble
0     show gardener gardener-shock 1340 634
0     face gardener left
0     idle gardener tremble
0.3   say 2.5 What goes up...
0.3   sound wind
0.6   show glint sparkle 690 130 pop
1.1   hide glint
1.1   show king king-fall 690 110 size 0.05
1.1   idle king dance
1.3   sound king-defeat
1.1   move king 740 290 1.3 steady size 0.55
2.4   move king 760 680 0.5 steady size 1

# He lands, and his crown goes its own way.
2.9   sound blast
2.9   pose king king-dazed
2.9   move king 760 636 0.45 hop
2.9   say 2.4 ...comes down. Even a king.
2.9   camera 830 313 0.95 0.05
2.96  camera 852 335 0.95 0.06
3.03  camera 808 324 0.95 0.06
3.1   camera 830 335 0.95 0.1
2.9   show dust-1 sling/puff 630 655 size 2.4 pop
2.9   move dust-1 500 650 0.7 glide size 1.4
3.5   hide dust-1
2.9   show dust-2 sling/puff 705 655 size 2.4 pop
2.9   move dust-2 650 650 0.7 glide size 1.4
3.5   hide dust-2
2.9   show dust-3 sling/puff 815 655 size 2.4 pop
2.9   move dust-3 870 650 0.7 glide size 1.4
3.5   hide dust-3
2.9   show dust-4 sling/puff 890 655 size 2.4 pop
2.9   move dust-4 1020 650 0.7 glide size 1.4
3.5   hide dust-4
2.9   pose rowan red-shock
2.9   move rowan 400 634 0.45 hop
2.9   move guard 1070 634 0.45 hop
3.4   pose guard guard-stand
3.4   idle guard breathe
2.9   move baker 1210 634 0.45 hop
3.4   pose baker baker-stand
3.4   idle baker breathe
2.9   move gardener 1350 634 0.45 hop
3.4   pose gardener gardener-stand
3.4   idle gardener breathe
3.4   idle king tremble
3.4   pose rowan red-stand
3.4   camera 870 375 1.1 0.9
3.4   show star-1 sling/dizzy-star 670 335 size 1.5 pop
3.4   move star-1 850 335 0.6 glide
4     move star-1 670 335 0.6 glide
4.6   move star-1 850 335 0.6 glide
5.2   move star-1 670 335 0.6 glide
5.8   hide star-1
3.4   show star-2 sling/dizzy-star 840 315 size 1.5 pop
3.4   move star-2 680 315 0.6 glide
4     move star-2 840 315 0.6 glide
4.6   move star-2 680 315 0.6 glide
5.2   move star-2 840 315 0.6 glide
5.8   hide star-2
3.5   sound chirp
4.3   show crown crown 760 30
4.3   move crown 760 352 0.4 steady
4.7   sound pan-parry
4.7   pose king king-dazed
4.7   move crown 560 640 0.7 leap
5.4   sound helmet-hit

# The crowd turns.
5.5   say 3.4 "Boo!" cried the pigs. "Egg thief! Hooray for Rowan!"
5.6   sound pig-jeer
5.6   pose guard guard-jeer
5.6   idle king breathe
5.7   show veg-1 sling/cabbage 1200 540 pop
5.7   move veg-1 820 420 0.5 leap
6.2   sound splat
6.2   pose king king-dazed
6.2   move veg-1 930 640 0.4 hop
6.1   show veg-2 flight/turnip 1340 540 size 1.5 pop
6.1   move veg-2 820 420 0.5 leap
6.6   sound splat
6.6   pose king king-dazed
6.6   move veg-2 990 640 0.4 hop
6.9   music sling-party
6.9   sound fanfare
6.9   pose rowan red-cheer
6.9   move rowan 420 634 0.4 hop
6.9   camera 520 345 1 1.2
6.7   move guard -10 644 1.3 hop
8     face guard right
8     idle guard dance
6.85  move baker 130 644 1.3 hop
8.15  face baker right
8.15  idle baker dance
7     move gardener 270 644 1.3 hop
8.3   face gardener right
8.3   idle gardener dance
8.2   idle rowan bounce
8.2   sound bird-cheer
8.2   show cheer-1 love 130 440 pop
8.2   show cheer-2 sparkle 300 420 pop
8.2   idle cheer-1 float
8.2   idle cheer-2 float

# Rowan goes home, and leaves the king to think.
9     say 3.4 Rowan set off home. And nobody stayed with the king.
9.1   hide cheer-1
9.1   hide cheer-2
9.1   face rowan left
9.1   move rowan -550 634 2.4 hop
9.1   face guard left
9.1   move guard -980 644 2.4 hop
9.1   face baker left
9.1   move baker -840 644 2.4 hop
9.1   face gardener left
9.1   move gardener -700 644 2.4 hop
9.6   music silence
9.6   camera 760 430 1.5 2
9.8   face king left
9.8   move king 690 636 0.7 walk
10.6  move crown 685 590 0.3 glide
10.8  hide crown
10.9  pose king king-sorry
11.1  sound sob
12.2  fade out 0.7

# Dawn. Old Gale sets the basket down.
13    setting dawn
13    music sling-home
13    fade in 1.5
13    camera 700 335 0.95 0
13    show tree props/tree 1380 638
13    show gale eagle-up,eagle-down 250 400
13    show basket basket 250 501 size 0.85
13    show dumpling white-stand 1130 634
13    show trill blue-stand 1000 634
13    face dumpling left
13    face trill left
13    show soot black-stand -130 634
13    show zest yellow-stand -280 634
13    idle dumpling breathe
13    idle trill breathe
13    idle soot breathe
13    idle zest breathe
13    move gale 760 535 3.2 glide
13    move basket 760 636 3.2 glide
13.8  say 3.8 At dawn, Old Gale brought the eggs home.
13.8  sound eagle-flap
14.6  move zest 220 634 2.6 walk
14.6  move soot 370 634 2.6 walk
15    sound eagle-flap
16.4  move gale 1310 636 1.3 glide
17.7  pose gale eagle-stand
17.7  face gale left
17.7  idle gale breathe

# Zest and Soot watch the road.
17.4  camera 250 505 2.2 1.6
17.4  face zest left
17.4  face soot left
17.9  say 3.4 But nobody cheered. Somebody was missing.
17.9  pose zest yellow-sad
17.9  pose soot black-sad
19    sound wind

# Rowan comes back.
20.8  show rowan red-sad -400 634
20.8  move rowan 70 634 3.8 walk
20.8  idle rowan breathe
20.8  camera 90 485 1.9 1.6
21.5  say 4 Then along the road came one small, tired, red bird.
23.2  pose zest yellow-shock
23.2  pose soot black-shock
23.2  sound gasp
24.2  pose zest yellow-cheer
24.2  pose soot black-cheer
24.2  move zest 180 634 0.5 hop
24.2  move soot 310 634 0.5 hop
24.7  pose rowan red-cheer
24.7  sound chirp
24.7  show love-1 love 125 480 pop
24.7  move love-1 125 440 1.2 glide
25.9  hide love-1
26    fade out 0.6
26.7  end 5b-the-hatching
