story 1
title The journey

# Over the mountains by balloon.
0     setting heights
0     music sling-quest
0     fade in 0.6
0     sound wind
0     camera 500 95 0.85 0
0     show cloud-1 flight/cloud-1 1000 120
0     show cloud-2 flight/cloud-2 1550 280 size 1.3
0     show balloon props/balloon 200 460
0     show dumpling white-stand 160 365 size 0.8
0     show soot black-stand 105 412 size 0.85
0     show trill blue-stand 262 360 size 0.7
0     show zest yellow-stand 208 404 size 0.85
0     show rowan red-brave 305 404 size 0.85
0     show basket props/balloon-front 200 460
0     idle balloon float
0     idle dumpling float
0     idle soot float
0     idle trill float
0     idle zest float
0     idle rowan float
0     idle basket float
0     move balloon 1200 440 6.3 steady
0     move basket 1200 440 6.3 steady
0     move dumpling 1160 345 6.3 steady
0     move soot 1105 392 6.3 steady
0     move trill 1262 340 6.3 steady
0     move zest 1208 384 6.3 steady
0     move rowan 1305 384 6.3 steady
0     camera 1050 85 0.85 6.3
0.7   say 4.6 They floated over the mountains. Soot did not look down.
2.7   pose soot black-blink
3.3   sound wind
5.7   fade out 0.6

# The thieves are home already.
6.4   setting gardens
6.4   fade in 0.5
6.4   camera 720 250 0.76 0
6.4   camera 800 250 0.76 4.2
6.4   show palace toys/palace 1020 638 size 0.95
6.4   show doorway scenery/doorway 1020 611 size 0.95
6.4   show thief-1 pig-sneak-carry 440 638 size 0.8
6.4   show egg-1 egg-1 440 540 size 0.8
6.4   move thief-1 870 638 4.2 walk
6.4   move egg-1 870 540 4.2 walk
6.4   show thief-2 pig-sneak-carry 290 638 size 0.8
6.4   show egg-2 egg-2 290 540 size 0.8
6.4   move thief-2 720 638 4.2 walk
6.4   move egg-2 720 540 4.2 walk
6.4   show thief-3 pig-sneak-carry 140 638 size 0.8
6.4   show egg-3 egg-3 140 540 size 0.8
6.4   move thief-3 570 638 4.2 walk
6.4   move egg-3 570 540 4.2 walk
6.7   say 3.6 Far ahead, the thieves took the eggs to the king's palace.
7.7   sound pig-laugh
10.1  fade out 0.5

# The birds come down before the great wall, which is five slingshots tall.
10.6  setting wall
10.6  fade in 0.5
10.6  camera 420 290 0.85 0
10.6  show lookout-1 guard-jeer,guard-stand 1530 -385
10.6  show lookout-2 guard-stand,guard-jeer 1930 -385
10.6  show lookout-3 guard-jeer,guard-stand 2230 -385
10.6  face lookout-1 left
10.6  face lookout-2 left
10.6  face lookout-3 left
10.6  idle lookout-1 bounce
10.6  idle lookout-2 bounce
10.6  idle lookout-3 bounce
10.6  show wall-1 scenery/wall 1480 638
10.6  show wall-2 scenery/wall 1878 638
10.6  show wall-3 scenery/wall 2276 638
10.6  show wall-4 scenery/wall 2800 638
10.6  show tower-1 scenery/tower 1200 638
10.6  show tower-2 scenery/tower 2556 638
10.6  show gate props/wall 1878 640
10.6  show guard guard-stand 990 634
10.6  face guard left
10.6  idle guard breathe
10.6  show balloon props/balloon 100 605 size 0.9
10.6  move balloon 260 638 1.4 glide
10.6  show dumpling white-stand 64 520 size 0.72
10.6  move dumpling 224 553 1.4 glide
10.6  show soot black-blink 15 562 size 0.77
10.6  move soot 175 595 1.4 glide
10.6  show trill blue-stand 156 515 size 0.63
10.6  move trill 316 548 1.4 glide
10.6  show zest yellow-stand 107 555 size 0.77
10.6  move zest 267 588 1.4 glide
10.6  show rowan red-stand 195 555 size 0.77
10.6  move rowan 355 588 1.4 glide
10.6  show basket props/balloon-front 100 605 size 0.9
10.6  move basket 260 638 1.4 glide
11    say 4 And in the way stood the Great Wall. Up, and up, and UP.
11.7  camera 1330 -142 0.42 2.2
12    sound ground-hit
12    pose soot black-shock
12    pose zest yellow-shock
12.7  sound wind
13.9  sound pig-jeer
14.1  move rowan 560 634 0.7 leap size 1
14.8  pose rowan red-call
15.1  say 3.8 "We cross that wall," said Rowan, "and fly to the palace!"
15.1  sound bird-red
15.1  idle rowan breathe
15.9  show sling slingshot 300 560 size 0.3 pop
15.9  move sling 730 636 0.8 leap size 1
16.7  sound wood-hit
16.7  pose guard guard-jeer
16.7  idle guard dance
16.9  sound pig-laugh
18.1  camera 630 345 1 1.2
18.1  pose soot black-brave
18.1  pose zest yellow-brave
19    say 3 "Good thing we kept the slingshot."
19.1  show rowan red-stand 560 634
19.1  move rowan 730 492 0.7 leap size 0.8
19.8  pose rowan red-brave
19.8  sound sling-load
20.2  pose guard guard-shock
20.2  idle guard tremble
20.2  show gulp alarm 990 450 pop
20.2  sound pig-gulp
21.8  fade out 0.7
22.5  end
