story 1
title The hatching

# The eggs have been moved to one big nest.
0     setting dawn
0     music sling-home
0     fade in 0.5
0     camera 560 470 1.6 0
0     show tree props/tree 1380 638
0     show gale eagle-stand 1310 636
0     show dumpling white-stand 1130 634
0     show trill blue-stand 1000 634
0     show soot black-stand 440 634
0     show zest yellow-stand 180 634
0     show rowan red-stand 310 634
0     face gale left
0     face dumpling left
0     face trill left
0     idle gale breathe
0     idle dumpling breathe
0     idle trill breathe
0     idle soot breathe
0     idle zest breathe
0     idle rowan breathe
0     show nest nest 760 638
0     show egg-1 egg-1 708 610
0     show egg-2 egg-2 760 612
0     show egg-3 egg-3 812 610
0     show chick-1 chick-1 704 604 size 0.05
0     show chick-2 chick-2 760 604 size 0.05
0     show chick-3 chick-3 816 604 size 0.05
0     show rim nest-front 760 638

# They gather round it and wait.
0.2   camera 740 485 1.9 1.8
0.2   move rowan 580 634 2 walk
0.2   move zest 450 634 2 walk
0.2   move soot 960 634 2 walk
0.2   move trill 1130 634 1 hop
0.2   move dumpling 1230 634 1 walk
0.2   move gale 1400 636 1 walk
0.5   say 3.6 They tucked the eggs into one big nest, and waited.
2.3   face soot left
3.3   camera 760 555 3.4 2.2

# The eggs hatch, one by one.
4.4   say 2.6 Tap. Tap, tap.
4.5   idle egg-1 tremble
4.5   pose egg-1 egg-crack-1
4.5   sound egg-crack
5.3   idle egg-2 tremble
5.3   pose egg-2 egg-crack-2
5.3   sound egg-crack
5.9   idle egg-3 tremble
5.9   pose egg-3 egg-crack-3
5.9   sound egg-crack
6.9   hide egg-1
6.9   move chick-1 700 612 0.25 glide size 0.8
6.9   idle chick-1 breathe
6.9   sound chick-peep
7.8   hide egg-2
7.8   move chick-2 760 614 0.25 glide size 0.8
7.8   idle chick-2 breathe
7.8   sound chick-peep
9.1   hide egg-3
9.1   move chick-3 820 612 0.25 glide size 0.8
9.1   idle chick-3 breathe
9.1   sound chick-peep

# Rowan says hello.
9.7   camera 690 530 2.6 1.6
9.7   face chick-1 left
9.7   face chick-2 left
9.7   face chick-3 left
10    say 4 "Hello, little ones," whispered Rowan. "You're home."
10    move rowan 605 634 0.6 walk
11.5  pose chick-1 chick-1-cheer
11.5  sound chick-peep
11.5  pose rowan red-blink
11.5  show love-2 love 675 510 size 0.6 pop
11.5  move love-2 675 470 2 glide
12.1  pose chick-2 chick-2-cheer
12.1  pose chick-3 chick-3-cheer
13.5  hide love-2

# The king has followed, with his crown in his hands.
13.5  show king king-sorry -200 636
13.5  idle king breathe
13.5  move king 170 636 2.4 walk
13.9  camera 400 425 1.45 1.6
13.9  pose chick-1 chick-1
13.9  pose chick-2 chick-2
13.9  pose chick-3 chick-3
14.4  say 4.2 The king came too. "I'm sorry," he said. "I was lonely."
14.4  pose rowan red-stand
14.4  face rowan left
14.4  face zest left
15.1  move zest 500 630 0.5 walk
16.3  sound sob

# The red chick forgives him first.
18.1  move chick-1 410 636 0.9 leap
18.1  sound chick-peep
18.8  say 3.4 The smallest one knew just what to do.
18.8  camera 270 440 1.7 1.4
19.2  move chick-1 305 638 0.9 hop
20.3  pose chick-1 chick-1-cheer
20.3  sound chick-peep
20.3  show love-3 love 345 530 size 0.8 pop
20.3  move love-3 365 440 1.8 glide
21.1  move chick-1 375 638 0.45 hop
21.4  pose king king-laugh
21.4  sound sparkle
22.2  hide love-3

# Everyone together, as the music swells.
21.9  show pig-1 pig-wave -330 634
21.9  show pig-2 pig-dance -480 634
21.9  move pig-1 -30 634 1.8 hop
21.9  move pig-2 -170 634 1.8 hop
21.9  idle pig-1 dance
21.9  idle pig-2 dance
22.2  camera 630 255 0.72 3
22.5  say 4 And in the meadow, there was room for everyone.
23.1  pose rowan red-cheer
23.1  pose zest yellow-cheer
23.1  pose soot black-cheer
23.1  pose trill blue-cheer
23.1  pose dumpling white-cheer
23.1  pose chick-2 chick-2-cheer
23.1  pose chick-3 chick-3-cheer
23.1  idle rowan dance
23.1  idle zest dance
23.1  idle soot dance
23.1  idle dumpling dance
23.1  idle trill bounce
23.1  idle chick-1 bounce
23.1  sound chirp
26.5  fade out 1
27.5  end 6-credits
