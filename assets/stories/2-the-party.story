story 1
title The party

# Night. Everybody dances, well away from the nests.
0     setting party
0     music sling-party
0     fade in 1
0     show flags props/bunting 650 340 size 1.6
0     show tree-1 props/tree 20 638
0     show tree-2 props/tree 1280 638
0     show cake props/cake 650 636
0     show nest-1 nest -420 638 size 0.6
0     show nest-2 nest -700 638 size 0.6
0     show nest-3 nest -980 638 size 0.6
0     show egg-1 egg-1 -420 620
0     show egg-2 egg-2 -700 620
0     show egg-3 egg-3 -980 620
0     show rim-1 nest-front -420 638 size 0.6
0     show rim-2 nest-front -700 638 size 0.6
0     show rim-3 nest-front -980 638 size 0.6
0     show soot black-dance,black-cheer 170 634
0     show zest yellow-dance,yellow-cheer 335 634
0     show rowan red-dance,red-cheer 480 634
0     show pig-1 pig-dance,pig-wave 820 634
0     show trill blue-cheer 945 634
0     show dumpling white-cheer 1075 634
0     show pig-2 pig-dance,pig-wave 1230 634
0     face pig-1 left
0     face trill left
0     face dumpling left
0     face pig-2 left
0     idle soot dance
0     idle zest dance
0     idle rowan dance
0     idle pig-1 dance
0     idle dumpling dance
0     idle pig-2 dance
0     idle trill bounce
0     camera 660 385 1.08 4.5
0.6   say 4 That night, the pigs threw a party. Everybody danced!
1     sound pig-laugh
1     show note-1 note 400 460 pop
1     move note-1 430 390 1.5 glide
2.4   sound chirp
2.4   hide note-1
2.4   show note-2 note 900 460 pop
2.4   move note-2 870 390 1.5 glide
3.8   hide note-2

# Three pigs in masks take an egg each.
4.4   show thief-1 pig-sneak -1260 634
4.4   show thief-2 pig-sneak -1440 634
4.4   show thief-3 pig-sneak -1620 634
4.6   camera -790 435 1.38 1.6
4.6   music sling-sneak
4.9   say 2.8 Well... nearly everybody.
5.4   move thief-1 -555 634 2.6 walk
5.4   move thief-2 -835 634 2.6 walk
5.4   move thief-3 -1115 634 2.6 walk
5.8   sound tiptoe
7     sound tiptoe
8     say 3.8 One egg. Two eggs. Three eggs. Gone!
8.1   pose thief-1 pig-sneak-carry
8.1   move egg-1 -555 512 0.6 leap
8.1   sound sling-load
8.8   pose thief-2 pig-sneak-carry
8.8   move egg-2 -835 512 0.6 leap
8.8   sound sling-load
9.5   pose thief-3 pig-sneak-carry
9.5   move egg-3 -1115 512 0.6 leap
9.5   sound sling-load
10.2  face thief-1 left
10.2  face thief-2 left
10.2  face thief-3 left
10.2  sound pig-laugh
10.3  move thief-1 -1355 634 1.8 walk
10.3  move egg-1 -1355 512 1.8 walk
10.3  move thief-2 -1635 634 1.8 walk
10.3  move egg-2 -1635 512 1.8 walk
10.3  move thief-3 -1915 634 1.8 walk
10.3  move egg-3 -1915 512 1.8 walk

# The dance stops. The hosts have left too.
11    hide pig-1
11    hide pig-2
12    camera 345 495 2 1.1
12.4  say 3.4 "Wait," said Zest. "Where have all the pigs gone?"
13    hide thief-1
13    hide thief-2
13    hide thief-3
13    hide egg-1
13    hide egg-2
13    hide egg-3
13.2  pose zest yellow-stand
13.2  idle zest breathe
13.2  show query query 335 480 pop
13.8  face zest left
13.8  pose rowan red-stand
13.8  pose soot black-stand
13.8  idle rowan breathe
13.8  idle soot breathe
14.3  face zest right
14.9  hide query
14.9  face zest left
14.9  face rowan left
14.9  face soot left
14.9  pose zest yellow-shock
14.9  pose rowan red-shock
14.9  pose soot black-shock
14.9  sound gasp
14.9  show alarm alarm 335 480 pop

# They run to the nests.
15.6  hide alarm
15.6  move zest -570 634 1.3 hop
15.6  move soot -835 634 1.8 hop
15.6  move rowan -290 634 1.6 hop
15.6  camera -630 450 1.45 1.5
16.9  say 3.8 The nests were empty. Even Soot had no song.
17.6  pose zest yellow-sad
17.6  pose rowan red-sad
17.6  pose soot black-sad
17.8  camera -890 520 2.4 2.2
18.6  sound sob

# Rowan gathers the flock.
20    show trill blue-sad 200 634
20    show dumpling white-sad 330 634
20    face trill left
20    face dumpling left
20    idle trill breathe
20    idle dumpling breathe
20.6  camera -300 450 1.5 1
20.6  music sling-quest
21    say 4 "Birds, to me!" cried Rowan. "We'll bring them home!"
21    face rowan right
21    face zest right
21    face soot right
21    pose rowan red-call
21    sound bird-red
21.4  move trill -150 634 1.3 hop
21.4  move dumpling -10 634 1.6 hop
21.4  move zest -450 644 0.9 hop
21.4  move soot -610 644 1.4 walk
23.1  pose rowan red-brave
23.1  pose zest yellow-brave
23.1  pose soot black-brave
23.1  pose trill blue-cheer
23.1  pose dumpling white-cheer
23.1  idle trill bounce
23.1  sound chirp
24.8  fade out 0.6

# Over the mountains by balloon.
25.5  setting heights
25.5  fade in 0.6
25.5  sound wind
25.5  camera 500 95 0.85 0
25.5  show cloud-1 flight/cloud-1 1000 120
25.5  show cloud-2 flight/cloud-2 1550 280 size 1.3
25.5  show balloon props/balloon 200 460
25.5  show dumpling white-stand 160 365 size 0.8
25.5  show soot black-stand 105 412 size 0.85
25.5  show trill blue-stand 262 360 size 0.7
25.5  show zest yellow-stand 208 404 size 0.85
25.5  show rowan red-brave 305 404 size 0.85
25.5  show basket props/balloon-front 200 460
25.5  idle balloon float
25.5  idle dumpling float
25.5  idle soot float
25.5  idle trill float
25.5  idle zest float
25.5  idle rowan float
25.5  idle basket float
25.5  move balloon 1200 440 6.3 steady
25.5  move basket 1200 440 6.3 steady
25.5  move dumpling 1160 345 6.3 steady
25.5  move soot 1105 392 6.3 steady
25.5  move trill 1262 340 6.3 steady
25.5  move zest 1208 384 6.3 steady
25.5  move rowan 1305 384 6.3 steady
25.5  camera 1050 85 0.85 6.3
26.2  say 4.6 They floated over the mountains. Soot did not look down.
28.2  pose soot black-blink
28.8  sound wind
31.2  fade out 0.6

# The thieves are home already.
31.9  setting gardens
31.9  fade in 0.5
31.9  camera 720 250 0.76 0
31.9  camera 800 250 0.76 4.2
31.9  show palace toys/palace 1020 638 size 0.95
31.9  show doorway scenery/doorway 1020 611 size 0.95
31.9  show thief-1 pig-sneak-carry 440 638 size 0.8
31.9  show egg-1 egg-1 440 540 size 0.8
31.9  move thief-1 870 638 4.2 walk
31.9  move egg-1 870 540 4.2 walk
31.9  show thief-2 pig-sneak-carry 290 638 size 0.8
31.9  show egg-2 egg-2 290 540 size 0.8
31.9  move thief-2 720 638 4.2 walk
31.9  move egg-2 720 540 4.2 walk
31.9  show thief-3 pig-sneak-carry 140 638 size 0.8
31.9  show egg-3 egg-3 140 540 size 0.8
31.9  move thief-3 570 638 4.2 walk
31.9  move egg-3 570 540 4.2 walk
32.2  say 3.6 Far ahead, the thieves took the eggs to the king's palace.
33.2  sound pig-laugh
35.6  fade out 0.5

# The birds come down before the great wall, which is five slingshots tall.
36.1  setting wall
36.1  fade in 0.5
36.1  camera 420 290 0.85 0
36.1  show lookout-1 guard-jeer,guard-stand 1530 -385
36.1  show lookout-2 guard-stand,guard-jeer 1930 -385
36.1  show lookout-3 guard-jeer,guard-stand 2230 -385
36.1  face lookout-1 left
36.1  face lookout-2 left
36.1  face lookout-3 left
36.1  idle lookout-1 bounce
36.1  idle lookout-2 bounce
36.1  idle lookout-3 bounce
36.1  show wall-1 scenery/wall 1480 638
36.1  show wall-2 scenery/wall 1878 638
36.1  show wall-3 scenery/wall 2276 638
36.1  show wall-4 scenery/wall 2800 638
36.1  show tower-1 scenery/tower 1200 638
36.1  show tower-2 scenery/tower 2556 638
36.1  show gate props/wall 1878 640
36.1  show guard guard-stand 990 634
36.1  face guard left
36.1  idle guard breathe
36.1  show balloon props/balloon 100 605 size 0.9
36.1  move balloon 260 638 1.4 glide
36.1  show dumpling white-stand 64 520 size 0.72
36.1  move dumpling 224 553 1.4 glide
36.1  show soot black-blink 15 562 size 0.77
36.1  move soot 175 595 1.4 glide
36.1  show trill blue-stand 156 515 size 0.63
36.1  move trill 316 548 1.4 glide
36.1  show zest yellow-stand 107 555 size 0.77
36.1  move zest 267 588 1.4 glide
36.1  show rowan red-stand 195 555 size 0.77
36.1  move rowan 355 588 1.4 glide
36.1  show basket props/balloon-front 100 605 size 0.9
36.1  move basket 260 638 1.4 glide
36.5  say 4 And in the way stood the Great Wall. Up, and up, and UP.
37.2  camera 1330 -142 0.42 2.2
37.5  sound ground-hit
37.5  pose soot black-shock
37.5  pose zest yellow-shock
38.2  sound wind
39.4  sound pig-jeer
39.6  move rowan 560 634 0.7 leap size 1
40.3  pose rowan red-call
40.6  say 3.8 "We cross that wall," said Rowan, "and fly to the palace!"
40.6  sound bird-red
40.6  idle rowan breathe
41.4  show sling slingshot 300 560 size 0.3 pop
41.4  move sling 730 636 0.8 leap size 1
42.2  sound wood-hit
42.2  pose guard guard-jeer
42.2  idle guard dance
42.4  sound pig-laugh
43.6  camera 630 345 1 1.2
43.6  pose soot black-brave
43.6  pose zest yellow-brave
44.5  say 3 "Good thing we kept the slingshot."
44.6  show rowan red-stand 560 634
44.6  move rowan 730 492 0.7 leap size 0.8
45.3  pose rowan red-brave
45.3  sound sling-load
45.7  pose guard guard-shock
45.7  idle guard tremble
45.7  show gulp alarm 990 450 pop
45.7  sound pig-gulp
47.3  fade out 0.7
48    end
