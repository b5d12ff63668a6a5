story 1
title The gift

# Morning in the meadow: five birds, three nests.
0     setting meadow
0     music sling-meadow
0     fade in 1.2
0     camera 600 360 1 0
0     show tree props/tree 60 638
0     show nest-1 nest 440 638 size 0.6
0     show egg-1 egg-1 440 620
0     show rim-1 nest-front 440 638 size 0.6
0     show nest-2 nest 730 638 size 0.6
0     show egg-2 egg-2 730 620
0     show rim-2 nest-front 730 638 size 0.6
0     show nest-3 nest 1050 638 size 0.6
0     show egg-3 egg-3 1050 620
0     show rim-3 nest-front 1050 638 size 0.6
0     show dumpling white-stand 130 634
0     show rowan red-stand 300 634
0     show zest yellow-stand 590 634
0     show soot black-stand 890 634
0     show trill blue-cheer 1330 634
0     idle dumpling breathe
0     idle rowan breathe
0     idle zest breathe
0     idle soot breathe
0     idle trill breathe
0     face trill left
0.6   say 3.8 In a sunny meadow lived five very happy birds.
0.6   move trill 1175 634 1.4 hop
1.2   sound chirp
2.2   pose trill blue-stand
2.2   pose dumpling white-cheer
2.2   sound bird-white
3.4   pose dumpling white-stand

# Each of the three, close up, with an egg.
3.8   camera 360 525 2.4 1.2
4.6   say 2.8 Brave Rowan guarded his egg.
5     pose rowan red-brave
5     sound bird-red
5.5   show love-1 love 440 545 size 0.7 pop
5.5   move love-1 440 490 1.6 glide
7.1   hide love-1
7.1   camera 650 525 2.4 0.8
7.5   say 2.8 Quick Zest danced for hers.
7.5   pose zest yellow-dance,yellow-cheer
7.5   idle zest dance
7.5   sound bird-yellow
8.2   pose rowan red-stand
8.2   idle egg-2 tremble
10    camera 965 520 2.3 0.8
10    idle egg-2 still
10.4  say 3.4 And big, gentle Soot sang to his. Badly.
10.4  pose zest yellow-stand
10.4  idle zest breathe
10.8  pose soot black-call
10.8  sound bird-black
10.8  show note-1 note 1000 520 size 0.7 pop
10.8  move note-1 1060 450 1.4 glide
11.8  sound bird-black
11.8  show note-2 note 1000 530 size 0.6 pop
11.8  move note-2 1110 490 1.4 glide
11.8  pose trill blue-sad
11.8  idle trill tremble
12.3  hide note-1
13.3  hide note-2
13.3  pose soot black-stand
13.3  pose trill blue-stand
13.3  idle trill breathe

# The pigs arrive, with their arms full.
13.5  show pig-3 pig-carry 2430 634
13.5  show cake props/cake 2430 499 size 0.8
13.5  show pig-2 pig-carry 2250 634
13.5  show gift gift 2250 499
13.5  show pig-1 pig-stand 2070 634
13.5  face pig-1 left
13.5  face pig-2 left
13.5  face pig-3 left
13.5  idle pig-1 breathe
13.5  idle pig-2 breathe
13.5  idle pig-3 breathe
13.5  camera 1440 422 1.3 1.6
13.6  move pig-1 1540 634 3 walk
13.6  move pig-2 1720 634 3 walk
13.6  move gift 1720 499 3 walk
13.6  move pig-3 1890 634 3 walk
13.6  move cake 1890 499 3 walk
14    say 3.8 One day, visitors came. Round, pink visitors.
14    face trill right
14    sound pig-laugh
14.6  show query query 1175 530 pop
15    move rowan 1040 634 1.3 hop
15.9  hide query
16.3  move rowan 1330 634 0.8 leap

# Oink meets tweet.
17.3  camera 1435 505 2.1 0.9
18    say 3.8 "Oink?" said the pigs. "Tweet!" said Rowan. Friends!
18.2  pose pig-1 pig-wave
18.2  sound pig-laugh
19.4  pose rowan red-call
19.4  sound chirp
20.4  pose rowan red-cheer
20.4  pose pig-1 pig-dance
20.4  idle rowan bounce
20.4  idle pig-1 bounce
20.4  show love-2 love 1435 490 pop
20.4  move love-2 1435 440 1.3 glide
20.4  sound sparkle
21.7  hide love-2
21.7  pose rowan red-stand
21.7  pose pig-1 pig-stand
21.7  idle rowan breathe
21.7  idle pig-1 breathe

# The presents. The first pig slips off towards the nests.
21.7  camera 1620 435 1.4 1
22    say 4.4 They brought presents: a cake, and... a slingshot!
22    move pig-1 1180 634 2 walk
22.2  move rowan 1420 634 0.5 hop
22.2  move trill 1325 636 0.9 hop
22.4  move cake 1990 638 0.7 leap
22.4  move pig-3 1860 634 0.5 walk
22.4  pose pig-3 pig-wave
23.2  move gift 1540 638 0.6 hop
23.2  pose pig-2 pig-wave
23.9  sound ground-hit
23.9  idle gift tremble
24.6  pose gift gift-open
24.6  idle gift still
24.6  sound gift-open
24.8  show sling slingshot 1540 540 size 0.7 pop
24.8  move sling 1540 636 0.8 leap size 1
25.2  hide gift
25.2  pose rowan red-cheer
25.2  pose trill blue-cheer
25.2  idle rowan bounce
25.2  idle trill bounce
25.6  sound sparkle
25.6  show shine sparkle 1600 440 pop
26.4  hide shine

# He has seen something he likes.
26.5  camera 1050 520 2.4 1
26.8  say 3.9 One pig liked the eggs. He liked them a LOT.
27.2  move trill 1390 636 0.5 hop
27.2  move rowan 1470 634 0.5 hop
27.8  sound tiptoe
27.8  move pig-1 1160 634 0.8 walk
27.8  show love-3 love 1130 470 size 0.7 pop
27.8  idle love-3 float
29    show doubt query 900 460 size 0.7 pop
29.5  hide love-3
29.5  face pig-1 right
29.5  pose pig-1 pig-blink
29.5  show whistle note 1245 520 size 0.6 pop
29.5  move whistle 1275 470 1.1 glide
30.6  hide whistle
30.6  hide doubt

# The tower, which was built out of sight.
30    show leg-1 blocks/wood-frame 2280 632
30    show leg-2 blocks/wood-frame 2400 632
30    show floor-1 blocks/wood-beam 2340 549
30    show leg-3 blocks/ice-frame 2297 528
30    show leg-4 blocks/ice-frame 2383 528
30    show floor-2 blocks/wood-plank 2340 445
30    show pig-4 pig-wave,pig-dance 2340 427 size 0.7
30    face pig-4 left
30    idle pig-4 dance
30.6  camera 2170 425 1.5 1.5
30.6  face pig-2 right
30.6  face pig-3 right
31    say 3.9 They even built a tower, just for knocking down.
32    sound pig-laugh
32    pose rowan red-stand
32    pose trill blue-stand
32    idle rowan breathe
32    idle trill breathe
32    move trill 1310 636 0.5 hop
32    move rowan 1420 634 0.5 hop
32.4  move pig-2 1850 634 1 hop
32.4  move pig-3 2130 634 1.4 hop

# Rowan takes his place.
33    move pig-1 1100 634 0.5 walk
34.4  camera 1860 350 0.98 1.4
35    say 3.8 "Go on, Rowan!" they cheered. "Have a throw!"
35    face pig-2 left
35    face pig-3 left
35    idle pig-2 bounce
35    idle pig-3 bounce
36.2  move rowan 1540 492 0.8 leap size 0.8
36.2  sound bird-red
36.2  pose trill blue-cheer
37    pose rowan red-brave
37    sound sling-load
38.5  fade out 1
39.5  end
