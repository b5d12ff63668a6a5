story 1
title Home

# Dawn. Old Gale sets the basket down.
0     setting dawn
0     music sling-home
0     fade in 1.5
0     camera 700 335 0.95 0
0     show tree props/tree 1380 638
0     show gale eagle-up,eagle-down 250 400
0     show basket basket 250 501 size 0.85
0     show dumpling white-stand 1130 634
0     show trill blue-stand 1000 634
0     face dumpling left
0     face trill left
0     show soot black-stand -130 634
0     show zest yellow-stand -280 634
0     idle dumpling breathe
0     idle trill breathe
0     idle soot breathe
0     idle zest breathe
0     move gale 760 535 3.2 glide
0     move basket 760 636 3.2 glide
0.8   say 3.8 At dawn, Old Gale brought the eggs home.
0.8   sound eagle-flap
1.6   move zest 220 634 2.6 walk
1.6   move soot 370 634 2.6 walk
2     sound eagle-flap
3.4   move gale 1310 636 1.3 glide
4.7   pose gale eagle-stand
4.7   face gale left
4.7   idle gale breathe

# Zest and Soot watch the road.
4.4   camera 250 505 2.2 1.6
4.4   face zest left
4.4   face soot left
4.9   say 3.4 But nobody cheered. Somebody was missing.
4.9   pose zest yellow-sad
4.9   pose soot black-sad
6     sound wind

# Rowan comes back.
7.8   show rowan red-sad -400 634
7.8   move rowan 70 634 3.8 walk
7.8   idle rowan breathe
7.8   camera 90 485 1.9 1.6
8.5   say 4 Then along the road came one small, tired, red bird.
10.2  pose zest yellow-shock
10.2  pose soot black-shock
10.2  sound gasp
11.2  pose zest yellow-cheer
11.2  pose soot black-cheer
11.2  move zest 180 634 0.5 hop
11.2  move soot 310 634 0.5 hop
11.7  pose rowan red-cheer
11.7  sound chirp
11.7  show love-1 love 125 480 pop
11.7  move love-1 125 440 1.2 glide
12.9  hide love-1

# Meanwhile, out of sight, the eggs have been moved to one big nest.
10    hide basket
10.5  show nest nest 760 638
10.5  show egg-1 egg-1 708 610
10.5  show egg-2 egg-2 760 612
10.5  show egg-3 egg-3 812 610
10.5  show chick-1 chick-1 704 604 size 0.05
10.5  show chick-2 chick-2 760 604 size 0.05
10.5  show chick-3 chick-3 816 604 size 0.05
10.5  show rim nest-front 760 638

# They gather round it and wait.
12.7  camera 740 485 1.9 1.8
12.7  face zest right
12.7  face soot right
12.7  pose rowan red-stand
12.7  pose zest yellow-stand
12.7  pose soot black-stand
12.7  move rowan 580 634 2 walk
12.7  move zest 450 634 2 walk
12.7  move soot 960 634 2 walk
12.7  move trill 1130 634 1 hop
12.7  move dumpling 1230 634 1 walk
12.7  move gale 1400 636 1 walk
13    say 3.6 They tucked the eggs into one big nest, and waited.
14.8  face soot left
15.8  camera 760 555 3.4 2.2

# The eggs hatch, one by one.
16.9  say 2.6 Tap. Tap, tap.
17    idle egg-1 tremble
17    pose egg-1 egg-crack-1
17    sound egg-crack
17.8  idle egg-2 tremble
17.8  pose egg-2 egg-crack-2
17.8  sound egg-crack
18.4  idle egg-3 tremble
18.4  pose egg-3 egg-crack-3
18.4  sound egg-crack
19.4  hide egg-1
19.4  move chick-1 700 612 0.25 glide size 0.8
19.4  idle chick-1 breathe
19.4  sound chick-peep
20.3  hide egg-2
20.3  move chick-2 760 614 0.25 glide size 0.8
20.3  idle chick-2 breathe
20.3  sound chick-peep
21.6  hide egg-3
21.6  move chick-3 820 612 0.25 glide size 0.8
21.6  idle chick-3 breathe
21.6  sound chick-peep

# Rowan says hello.
22.2  camera 690 530 2.6 1.6
22.2  face chick-1 left
22.2  face chick-2 left
22.2  face chick-3 left
22.5  say 4 "Hello, little ones," whispered Rowan. "You're home."
22.5  move rowan 605 634 0.6 walk
24    pose chick-1 chick-1-cheer
24    sound chick-peep
24    pose rowan red-blink
24    show love-2 love 675 510 size 0.6 pop
24    move love-2 675 470 2 glide
24.6  pose chick-2 chick-2-cheer
24.6  pose chick-3 chick-3-cheer
26    hide love-2

# The king has followed, with his crown in his hands.
26    show king king-sorry -200 636
26    idle king breathe
26    move king 170 636 2.4 walk
26.4  camera 400 425 1.45 1.6
26.4  pose chick-1 chick-1
26.4  pose chick-2 chick-2
26.4  pose chick-3 chick-3
26.9  say 4.2 The king came too. "I'm sorry," he said. "I was lonely."
26.9  pose rowan red-stand
26.9  face rowan left
26.9  face zest left
27.6  move zest 500 630 0.5 walk
28.8  sound sob

# The red chick forgives him first.
30.6  move chick-1 410 636 0.9 leap
30.6  sound chick-peep
31.3  say 3.4 The smallest one knew just what to do.
31.3  camera 270 440 1.7 1.4
31.7  move chick-1 305 638 0.9 hop
32.8  pose chick-1 chick-1-cheer
32.8  sound chick-peep
32.8  show love-3 love 345 530 size 0.8 pop
32.8  move love-3 365 440 1.8 glide
33.6  move chick-1 375 638 0.45 hop
33.9  pose king king-laugh
33.9  sound sparkle
34.7  hide love-3

# Everyone together, as the music swells.
34.4  show pig-1 pig-wave -330 634
34.4  show pig-2 pig-dance -480 634
34.4  move pig-1 -30 634 1.8 hop
34.4  move pig-2 -170 634 1.8 hop
34.4  idle pig-1 dance
34.4  idle pig-2 dance
34.7  camera 630 255 0.72 3
35    say 4 And in the meadow, there was room for everyone.
35.6  pose rowan red-cheer
35.6  pose zest yellow-cheer
35.6  pose soot black-cheer
35.6  pose trill blue-cheer
35.6  pose dumpling white-cheer
35.6  pose chick-2 chick-2-cheer
35.6  pose chick-3 chick-3-cheer
35.6  idle rowan dance
35.6  idle zest dance
35.6  idle soot dance
35.6  idle dumpling dance
35.6  idle trill bounce
35.6  idle chick-1 bounce
35.6  sound chirp
39    fade out 1
40    end 6-credits
