story 1
title The king

# Old Gale leaves the last plane behind.
0     setting heights
0     music sling-flight
0     fade in 1
0     show cloud-1 flight/cloud-1 1200 260
0     move cloud-1 -200 260 6.5 steady
0     show plane flight/biplane-1,flight/biplane-2 200 400 size 1.2
0     show gale flight/eagle-1,flight/eagle-2,flight/eagle-3,flight/eagle-4 560 450 size 1.5
0     idle gale float
0     idle plane float
0     move gale 860 430 4 glide
0     move plane 380 400 1.8 glide
0.6   say 4.4 Old Gale was too quick. The eggs had got away!
0.6   sound eagle-flap
1.9   sound plane-pass
1.9   show smoke-1 sling/smoke 300 380 pop
1.9   move smoke-1 180 350 1 steady
1.9   idle plane tremble
1.9   move plane 260 665 1.8 glide
2.8   hide smoke-1
3.5   sound splat
3.5   show puff-1 sling/puff 200 690 size 1.8 pop
3.5   show puff-2 sling/puff 310 695 size 2 pop
4     sound eagle-cry
4     move gale 1550 380 2 glide
5.6   fade out 0.6

# The three hurry through the arena to its gate, with the eagle far ahead.
6.3   setting arena
6.3   music sling-quest
6.3   fade in 0.6
6.3   camera 560 335 0.95 0
6.3   show gale flight/eagle-1,flight/eagle-2,flight/eagle-3,flight/eagle-4 450 240 size 0.7
6.3   move gale 1700 130 4 steady size 0.3
6.3   show soot black-cheer -150 634
6.3   show zest yellow-cheer 0 634
6.3   show wall props/wall 1330 638
6.3   show rowan red-cheer 140 634
6.3   move soot 290 634 3.6 hop
6.3   move zest 440 634 3.6 hop
6.3   move rowan 580 634 3.6 hop
6.3   camera 760 340 0.97 3.6
6.8   say 3.4 The way home led through the king's arena. One last gate...
7.5   sound chirp

# King Truffle drops in.
10    show king king-rage 960 -60
10    face king left
10    move king 960 636 0.45 steady
10.45 music sling-king
10.45 sound blast
10.45 hide gale
10.45 camera 760 360 0.97 0.06
10.45 pose rowan red-shock
10.45 pose zest yellow-shock
10.45 pose soot black-shock
10.45 show dust-1 sling/puff 830 645 size 1.3 pop
10.45 show dust-2 sling/puff 1090 645 size 1.3 pop
10.45 move dust-1 750 640 0.6 glide
10.45 move dust-2 1170 640 0.6 glide
10.45 move rowan 530 634 0.45 hop
10.45 move zest 390 634 0.45 hop
10.45 move soot 240 634 0.45 hop
10.55 camera 760 325 0.97 0.08
10.65 camera 760 340 0.97 0.1
10.8  say 2.8 ...and King Truffle.
11    hide dust-1
11    hide dust-2
11    pose king king-stand
11    idle king breathe
11    idle rowan breathe
11    idle zest tremble
11    idle soot tremble
11.6  camera 1010 425 1.55 1.2
13.7  say 3.8 "No eggs for me? Then no way home for YOU!"
13.7  pose king king-rage
13.7  idle king tremble
13.7  sound king-roar
16    pose king king-laugh
16    idle king breathe
16    sound king-laugh

# Rowan makes up his mind.
17.4  camera 400 495 2 1
17.4  pose rowan red-stand
17.4  pose zest yellow-sad
17.4  pose soot black-sad
17.4  idle zest breathe
17.4  idle soot breathe
18    say 4 "Go," said Rowan. "The eggs need you. I'll keep him busy."
18    face rowan left
18    pose king king-stand
20.4  sound sob
21    move rowan 500 634 0.5 walk
21    show love love 440 480 size 0.8 pop
21    move love 440 440 1.2 glide
22.2  hide love
22.2  face rowan right

# He teases the king, and the others slip out by the gate.
22.2  camera 880 345 1 1
22.5  say 4 "Hey, Truffle! Is that a crown, or a cake tin?"
22.5  move rowan 620 634 0.5 hop
22.5  pose rowan red-call
22.5  sound bird-red
23.8  pose king king-rage
23.8  idle king tremble
23.8  sound king-roar
23.8  pose rowan red-dance,red-cheer
23.8  idle rowan dance
24.2  pose zest yellow-brave
24.2  pose soot black-brave
24.2  move zest 1330 634 2 walk
24.2  move soot 1330 634 2.8 walk
24.2  sound tiptoe
25.6  sound tiptoe

# Alone.
27.2  camera 560 530 2.6 1.6
27.2  pose rowan red-stand
27.2  idle rowan breathe
27.2  sound wind
27.4  say 4 Now Rowan was all alone. His knees shook a little.
28.6  idle rowan tremble
28.6  pose king king-stand
28.6  idle king breathe
30.6  pose rowan red-blink
30.6  idle rowan breathe

# He thinks of the eggs, and stands tall.
31.5  say 3.2 Then he thought of three little eggs.
31.7  show egg-1 egg-1 570 480 size 0.5 pop
31.7  sound sparkle
32    show egg-2 egg-2 620 472 size 0.5 pop
32.3  show egg-3 egg-3 670 480 size 0.5 pop
34.2  hide egg-1
34.2  hide egg-2
34.2  hide egg-3
34.2  pose rowan red-brave
34.2  sound bird-red
34.6  camera 790 405 1.35 0.9
34.9  say 3.2 "Ready when you are, Your Majesty."
36    pose king king-rage
36    idle king tremble
36    sound king-roar
38    fade out 1
39    end
