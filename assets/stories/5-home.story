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

# Meanwhile, out of sight, the eggs have been moved to one big nest.
23    hide basket
23.5  show nest nest 760 638
23.5  show egg-1 egg-1 708 610
23.5  show egg-2 egg-2 760 612
23.5  show egg-3 egg-3 812 610
23.5  show chick-1 chick-1 704 604 size 0.05
23.5  show chick-2 chick-2 760 604 size 0.05
23.5  show chick-3 chick-3 816 604 size 0.05
23.5  show rim nest-front 760 638

# They gather round it and wait.
25.7  camera 740 485 1.9 1.8
25.7  face zest right
25.7  face soot right
25.7  pose rowan red-stand
25.7  pose zest yellow-stand
25.7  pose soot black-stand
25.7  move rowan 580 634 2 walk
25.7  move zest 450 634 2 walk
25.7  move soot 960 634 2 walk
25.7  move trill 1130 634 1 hop
25.7  move dumpling 1230 634 1 walk
25.7  move gale 1400 636 1 walk
26    say 3.6 They tucked the eggs into one big nest, and waited.
27.8  face soot left
28.8  camera 760 555 3.4 2.2

# The eggs hatch, one by one.
29.9  say 2.6 Tap. Tap, tap.
30    idle egg-1 tremble
30    pose egg-1 egg-crack-1
30    sound egg-crack
30.8  idle egg-2 tremble
30.8  pose egg-2 egg-crack-2
30.8  sound egg-crack
31.4  idle egg-3 tremble
31.4  pose egg-3 egg-crack-3
31.4  sound egg-crack
32.4  hide egg-1
32.4  move chick-1 700 612 0.25 glide size 0.8
32.4  idle chick-1 breathe
32.4  sound chick-peep
33.3  hide egg-2
33.3  move chick-2 760 614 0.25 glide size 0.8
33.3  idle chick-2 breathe
33.3  sound chick-peep
34.6  hide egg-3
34.6  move chick-3 820 612 0.25 glide size 0.8
34.6  idle chick-3 breathe
34.6  sound chick-peep

# Rowan says hello.
35.2  camera 690 530 2.6 1.6
35.2  face chick-1 left
35.2  face chick-2 left
35.2  face chick-3 left
35.5  say 4 "Hello, little ones," whispered Rowan. "You're home."
35.5  move rowan 605 634 0.6 walk
37    pose chick-1 chick-1-cheer
37    sound chick-peep
37    pose rowan red-blink
37    show love-2 love 675 510 size 0.6 pop
37    move love-2 675 470 2 glide
37.6  pose chick-2 chick-2-cheer
37.6  pose chick-3 chick-3-cheer
39    hide love-2

# The king has followed, with his crown in his hands.
39    show king king-sorry -200 636
39    idle king breathe
39    move king 170 636 2.4 walk
39.4  camera 400 425 1.45 1.6
39.4  pose chick-1 chick-1
39.4  pose chick-2 chick-2
39.4  pose chick-3 chick-3
39.9  say 4.2 The king came too. "I'm sorry," he said. "I was lonely."
39.9  pose rowan red-stand
39.9  face rowan left
39.9  face zest left
40.6  move zest 500 630 0.5 walk
41.8  sound sob

# The red chick forgives him first.
43.6  move chick-1 410 636 0.9 leap
43.6  sound chick-peep
44.3  say 3.4 The smallest one knew just what to do.
44.3  camera 270 440 1.7 1.4
44.7  move chick-1 305 638 0.9 hop
45.8  pose chick-1 chick-1-cheer
45.8  sound chick-peep
45.8  show love-3 love 345 530 size 0.8 pop
45.8  move love-3 365 440 1.8 glide
46.6  move chick-1 375 638 0.45 hop
46.9  pose king king-laugh
46.9  sound sparkle
47.7  hide love-3

# Everyone together, as the music swells.
47.4  show pig-1 pig-wave -330 634
47.4  show pig-2 pig-dance -480 634
47.4  move pig-1 -30 634 1.8 hop
47.4  move pig-2 -170 634 1.8 hop
47.4  idle pig-1 dance
47.4  idle pig-2 dance
47.7  camera 630 255 0.72 3
48    say 4 And in the meadow, there was room for everyone.
48.6  pose rowan red-cheer
48.6  pose zest yellow-cheer
48.6  pose soot black-cheer
48.6  pose trill blue-cheer
48.6  pose dumpling white-cheer
48.6  pose chick-2 chick-2-cheer
48.6  pose chick-3 chick-3-cheer
48.6  idle rowan dance
48.6  idle zest dance
48.6  idle soot dance
48.6  idle dumpling dance
48.6  idle trill bounce
48.6  idle chick-1 bounce
48.6  sound chirp
52    fade out 1
53    end 6-credits
