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

# Zest and one of the pigs put up the targets.
30    hide cake
30    hide pig-3
30    show sling slingshot 1750 636
30    show stand-1 blocks/wood-frame 2270 632
30    show stand-2 blocks/wood-frame 2460 632
30    show stand-3 blocks/wood-frame 2460 549
30    show pig-2 pig-carry 1900 634
30    show target-1 toys/target 1900 512 size 1.3
30    show target-2 toys/target 2580 632 size 1.3
30    show zest yellow-stand 2680 634
30    show rowan red-stand 1620 634
30    face zest left
30    idle zest breathe
30    idle rowan breathe
30    idle pig-2 breathe
30.6  camera 2385 440 1.55 1.4
30.8  move pig-2 2120 634 1.6 walk
30.8  move target-1 2120 512 1.6 walk
31    say 3.9 Together they set up straw targets, just for knocking down.
31.5  move trill 1310 636 0.5 hop
31.5  pose trill blue-stand
31.5  idle trill breathe
32.5  move target-1 2270 549 0.6 hop
32.5  sound sling-load
32.7  pose pig-2 pig-wave
33.1  sound wood-hit
33.1  move zest 2640 634 0.2 hop
33.2  move target-2 2460 466 0.6 leap
33.2  pose zest yellow-cheer
33.2  sound bird-yellow
33.8  sound wood-hit
33.8  pose pig-2 pig-dance
33.8  show ready sparkle 2365 440 pop
34.6  hide ready

# They run clear, and Rowan takes his place.
33    move pig-1 1100 634 0.5 walk
34.4  camera 1900 350 0.95 1.4
34.4  face pig-2 left
34.4  move zest 1440 634 1.7 hop
34.4  move pig-2 1590 634 1.9 hop
34.9  move rowan 1750 492 0.8 leap size 0.8
34.9  sound bird-red
35.2  say 3.8 "All clear, Rowan!" called the pig. "Hit the targets!"
35.7  pose rowan red-brave
35.7  sound sling-load
36.1  face zest right
36.1  idle zest bounce
36.3  face pig-2 right
36.3  pose pig-2 pig-wave,pig-dance
36.3  idle pig-2 bounce
36.3  pose trill blue-cheer
36.3  idle trill bounce
36.5  sound bird-cheer
38.5  fade out 1
39.5  end
