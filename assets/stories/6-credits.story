story 1
title Curtain call

# The cast line up from left to right, and the camera follows.
0     setting dawn
0     music sling-home
0     fade in 1
0     camera 200 510 2.2 0
0     show tree-1 props/tree -90 638
0     show tree-2 props/tree 1700 638

# Rowan
0.2   show rowan red-stand -190 634
0.2   move rowan 100 634 1 hop
0.2   camera 110 510 2.2 1
0.6   say 2.5 Rowan, the brave
1.3   pose rowan red-brave
1.3   sound bird-red
1.3   idle rowan breathe
2.3   pose rowan red-cheer

# Zest
3     show zest yellow-stand 680 634
3     face zest left
3     move zest 245 634 0.6 hop
3     camera 245 510 2.2 0.8
3.2   say 2.5 Zest, the quick
3.7   pose zest yellow-dance,yellow-cheer
3.7   idle zest dance
3.7   sound bird-yellow
3.7   pose rowan red-stand
5.6   pose zest yellow-stand
5.6   idle zest breathe
5.6   face zest right

# Soot
5.4   show soot black-stand 800 634
5.4   face soot left
5.4   move soot 405 634 1.3 walk
5.4   camera 405 505 2.1 1
5.8   say 2.5 Soot, the gentle giant
6.8   pose soot black-call
6.8   idle soot breathe
6.8   sound bird-black
6.8   show note note 320 490 size 0.7 pop
6.8   move note 295 440 1.1 glide
8     hide note
8     pose soot black-stand
8     face soot right

# Trill
8.1   show trill blue-stand 920 634
8.1   face trill left
8.1   move trill 545 634 1 hop
8.1   camera 545 515 2.3 0.9
8.4   say 2.4 Trill, small but loud
9.1   pose trill blue-cheer
9.1   idle trill bounce
9.1   sound bird-blue
10.7  pose trill blue-stand
10.7  idle trill breathe
10.7  face trill right

# Dumpling
10.5  show dumpling white-stand 1080 634
10.5  face dumpling left
10.5  move dumpling 680 634 1.2 walk
10.5  camera 680 500 2.1 1
10.9  say 2.5 Dumpling, a good egg
11.8  pose dumpling white-cheer
11.8  idle dumpling dance
11.8  sound bird-white
13.3  pose dumpling white-stand
13.3  idle dumpling breathe

# Old Gale
13.1  show gale eagle-up,eagle-down 1560 590
13.1  face gale left
13.1  move gale 880 636 1.4 glide
13.1  camera 880 425 1.45 1
13.1  sound eagle-flap
13.5  say 2.7 Old Gale, the mighty eagle
14.5  pose gale eagle-stand
14.5  idle gale breathe
14.5  sound eagle-cry

# The pigs
15.9  show pig-1 pig-sneak 1520 634
15.9  show pig-2 pig-sneak 1660 634
15.9  face pig-1 left
15.9  face pig-2 left
15.9  move pig-1 1075 634 1.3 walk
15.9  move pig-2 1225 634 1.3 walk
15.9  camera 1120 425 1.45 1
15.9  sound tiptoe
16.3  say 2.7 The pigs, as themselves
17.4  pose pig-1 pig-sneak-carry
17.4  pose pig-2 pig-sneak-carry,pig-sneak
17.4  idle pig-1 dance
17.4  idle pig-2 dance
17.4  sound pig-laugh

# King Truffle
18.7  show king king-stand 1980 636
18.7  face king left
18.7  move king 1460 636 1.4 walk
18.7  camera 1400 425 1.45 1
19.1  say 2.8 King Truffle, much nicer now
20.2  pose king king-laugh
20.2  idle king breathe
20.2  sound king-laugh

# The chicks tumble in at the front, and run along the line.
21.5  show chick-1 chick-1 1920 664
21.5  show chick-2 chick-2 2010 664
21.5  show chick-3 chick-3 2100 664
21.5  face chick-1 left
21.5  face chick-2 left
21.5  face chick-3 left
21.5  move chick-1 690 664 3 hop
21.5  move chick-2 785 664 3.1 hop
21.5  move chick-3 880 664 3.3 hop
21.6  music sling-party
22    say 3.2 And, for the very first time: the chicks!
22    sound chick-peep
22    camera 785 440 1.45 2.6
23.4  sound chick-peep
24.8  pose chick-1 chick-1-cheer
24.8  pose chick-2 chick-2-cheer
24.8  pose chick-3 chick-3-cheer
24.8  idle chick-1 bounce
24.8  idle chick-2 bounce
24.8  idle chick-3 bounce
24.8  sound chick-peep

# The whole company dances under the credits.
25.3  camera 810 285 0.78 2
25.6  say 4.4 Story, art, sound and music: the breakout authors
25.8  pose rowan red-dance,red-cheer
25.8  pose zest yellow-dance,yellow-cheer
25.8  pose soot black-dance,black-cheer
25.8  pose trill blue-cheer
25.8  pose dumpling white-cheer
25.8  idle rowan dance
25.8  idle zest dance
25.8  idle soot dance
25.8  idle dumpling dance
25.8  idle king dance
25.8  idle trill bounce
30.2  say 3.2 Made with Go and SDL

# A last wave.
33.6  say 4 Thank you for playing
33.6  sound sparkle
33.6  pose rowan red-cheer
33.6  pose zest yellow-cheer
33.6  pose soot black-cheer
33.6  pose pig-2 pig-sneak-carry
33.8  show love-1 love 250 450 pop
33.8  move love-1 230 230 4 glide size 1.5
34.2  show love-2 love 660 430 pop
34.2  move love-2 640 170 4 glide size 1.5
34.6  show love-3 love 1150 440 pop
34.6  move love-3 1170 210 4 glide size 1.5
34.6  sound chirp
37.4  fade out 1.6
39    end
