story 1
title The breach

# What is left of the wall needs only a peck from Trill.
0     setting wall
0     music sling-quest
0     fade in 0.5
0     camera 760 440 1.45 0
0     show stump-1 scenery/wall-broken 700 638
0     show stump-2 scenery/wall-broken 1420 638
0     face stump-2 left
0     show guard guard-jeer 1110 -385
0     face guard left
0     idle guard dance
0     show wall-1 scenery/wall 662 638
0     show wall-2 scenery/wall 1060 638
0     show wall-3 scenery/wall 1458 638
0     show wall-4 scenery/wall -318 638
0     show wall-5 scenery/wall 80 638
0     show wall-6 scenery/wall 2040 638
0     show wall-7 scenery/wall 2438 638
0     show tower-1 scenery/tower 390 638
0     show tower-2 scenery/tower 1730 638
0     show crack-1 blocks/crack-2-cube 1040 610 size 2.4
0     show dumpling white-stand 420 644
0     show soot black-stand 570 644
0     show zest yellow-stand 710 644
0     show rowan red-stand 830 644
0     show trill blue-stand 930 644
0     idle dumpling breathe
0     idle soot breathe
0     idle zest breathe
0     idle rowan breathe
0.3   say 2.4 The wall still stood. So Trill gave it one tiny peck.
1.1   move trill 985 644 0.12 steady
1.22  sound stone-hit
1.22  move trill 935 644 0.4 hop
1.5   sound egg-crack
1.7   camera 1060 -142 0.42 0.9
1.7   idle wall-1 tremble
1.7   idle wall-2 tremble
1.7   idle wall-3 tremble
1.8   sound door-creak
1.8   pose dumpling white-sad
1.8   pose soot black-shock
1.8   pose zest yellow-shock
1.8   pose rowan red-shock
1.9   face dumpling left
1.9   move dumpling -120 644 0.9 hop
3.2   face dumpling right
1.9   face soot left
1.9   move soot 50 644 0.9 hop
3.2   face soot right
1.9   face zest left
1.9   move zest 200 644 0.9 hop
3.2   face zest right
1.9   face rowan left
1.9   move rowan 340 644 0.9 hop
3.2   face rowan right
1.9   face trill left
1.9   move trill 460 644 0.9 hop
3.2   face trill right

# It falls. The guard is the last to hear of it.
2.9   sound blast
3.2   sound stone-break
3.6   sound stone-break
2.9   hide wall-1
2.9   hide wall-2
2.9   hide wall-3
2.9   hide crack-1
2.9   camera 1060 -166 0.42 0.05
2.96  camera 1084 -142 0.42 0.06
3.03  camera 1036 -154 0.42 0.06
3.1   camera 1060 -142 0.42 0.1
2.9   show rubble scenery/rubble 1060 640 size 0.3
2.9   move rubble 1060 640 0.9 glide size 1
2.9   show stone-1 blocks/stone-brick 790 -380 size 1.6
2.9   move stone-1 777 590 1.17 leap
4.07  hide stone-1
2.9   show stone-2 blocks/stone-brick 1000 -65 size 1.6
2.9   move stone-2 1011 590 0.93 leap
3.83  hide stone-2
2.9   show stone-3 blocks/stone-cube 1210 250 size 1.6
2.9   move stone-3 1159 590 0.69 leap
3.59  hide stone-3
2.9   show stone-4 blocks/stone-brick 832 -170 size 1.6
2.9   move stone-4 759 590 1.01 leap
3.91  hide stone-4
2.9   show stone-5 blocks/stone-brick 1042 145 size 1.6
2.9   move stone-5 1054 590 0.77 leap
3.67  hide stone-5
2.9   show stone-6 blocks/stone-brick 1252 -275 size 1.6
2.9   move stone-6 1236 590 1.09 leap
3.99  hide stone-6
2.9   show stone-7 blocks/stone-brick 874 40 size 1.6
2.9   move stone-7 840 590 0.85 leap
3.75  hide stone-7
2.9   show stone-8 blocks/stone-brick 1084 -380 size 1.6
2.9   move stone-8 1131 590 1.17 leap
4.07  hide stone-8
2.9   show stone-9 blocks/stone-cube 1294 -65 size 1.6
2.9   move stone-9 1274 590 0.93 leap
3.83  hide stone-9
2.9   show stone-10 blocks/stone-brick 916 250 size 1.6
2.9   move stone-10 853 590 0.69 leap
3.59  hide stone-10
2.9   show stone-11 blocks/stone-cube 1126 -170 size 1.6
2.9   move stone-11 1090 590 1.01 leap
3.91  hide stone-11
2.9   show stone-12 blocks/stone-brick 1336 145 size 1.6
2.9   move stone-12 1410 590 0.77 leap
3.67  hide stone-12
2.9   show stone-13 blocks/stone-cube 958 -275 size 1.6
2.9   move stone-13 937 590 1.09 leap
3.99  hide stone-13
2.9   show stone-14 blocks/stone-brick 1168 40 size 1.6
2.9   move stone-14 1120 590 0.85 leap
3.75  hide stone-14
2.85  show dust-1 sling/puff 900 -130 size 4.5 pop
2.85  move dust-1 846 0 1.1 glide size 5.5
3.55  hide dust-1
2.91  show dust-2 sling/puff 1230 -170 size 4.5 pop
2.91  move dust-2 1286 -40 1.1 glide size 5.5
3.61  hide dust-2
2.97  show dust-3 sling/puff 1060 130 size 4.5 pop
2.97  move dust-3 1060 260 1.1 glide size 5.5
3.67  hide dust-3
3.03  show dust-4 sling/puff 850 380 size 4.5 pop
3.03  move dust-4 780 510 1.1 glide size 5.5
3.73  hide dust-4
3.09  show dust-5 sling/puff 1280 350 size 4.5 pop
3.09  move dust-5 1353 480 1.1 glide size 5.5
3.79  hide dust-5
3.15  show dust-6 sling/puff 760 680 size 4.5 pop
3.15  move dust-6 660 670 1.1 glide size 5.5
3.85  hide dust-6
3.21  show dust-7 sling/puff 1060 670 size 4.5 pop
3.21  move dust-7 1060 670 1.1 glide size 5.5
3.91  hide dust-7
3.27  show dust-8 sling/puff 1360 680 size 4.5 pop
3.27  move dust-8 1460 670 1.1 glide size 5.5
3.97  hide dust-8
3.2   say 2.6 CRASH! Somebody really should tell the guard.
4.2   pose guard guard-stand
4.2   idle guard still
4.2   show query query 1110 -570 size 1.6 pop
4.9   hide query
4.9   pose guard guard-shock
4.9   sound pig-gulp
5.3   move guard 1110 500 0.45 steady
5.3   camera 1020 335 0.95 0.8
5.75  sound helmet-hit
5.75  move guard 1150 480 0.6 leap size 0.3
6.25  hide guard

# Over the rubble.
5.8   sound bird-cheer
5.7   pose trill blue-cheer
5.7   move trill 700 644 0.4 hop
6.1   move trill 1060 440 0.45 hop
6.55  move trill 1130 470 0.45 hop size 0.35
6.85  hide trill
5.7   pose rowan red-cheer
5.7   move rowan 700 644 0.65 hop
6.35  move rowan 1060 440 0.45 hop
6.8   move rowan 1130 470 0.45 hop size 0.35
7.1   hide rowan
5.7   pose zest yellow-cheer
5.7   move zest 700 644 0.9 hop
6.6   move zest 1060 440 0.45 hop
7.05  move zest 1130 470 0.45 hop size 0.35
7.35  hide zest
5.7   pose soot black-cheer
5.7   move soot 700 644 1.2 hop
6.9   move soot 1060 440 0.45 hop
7.35  move soot 1130 470 0.45 hop size 0.35
7.65  hide soot
5.7   pose dumpling white-cheer
5.7   move dumpling 700 644 1.5 hop
7.2   move dumpling 1060 440 0.45 hop
7.65  move dumpling 1130 470 0.45 hop size 0.35
7.95  hide dumpling
7.4   fade out 0.4

# The town has not been expecting visitors.
7.8   setting town
7.8   music sling-town
7.8   fade in 0.4
7.8   camera 560 335 0.95 0
7.8   camera 800 335 0.93 2.4
7.8   show stump scenery/wall-broken -20 638
7.8   show house-1 scenery/house-1 930 636
7.8   show house-2 scenery/house-2 1300 636 size 0.9
7.8   show baker baker-stand 1030 640
7.8   show cake props/cake 1165 642 size 0.7
7.8   show gardener gardener-stand 1300 640
7.8   face gardener left
7.8   idle baker breathe
7.8   idle gardener breathe
7.8   show dumpling white-stand -180 644
7.8   move dumpling 240 644 1.8 hop
7.8   idle dumpling breathe
7.8   show soot black-stand -20 644
7.8   move soot 400 644 1.8 hop
7.8   idle soot breathe
7.8   show zest yellow-stand 125 644
7.8   move zest 545 644 1.8 hop
7.8   idle zest breathe
7.8   show trill blue-stand 235 644
7.8   move trill 655 644 1.8 hop
7.8   idle trill breathe
7.8   show rowan red-stand 350 644
7.8   move rowan 770 644 1.8 hop
7.8   idle rowan breathe
8.1   say 3.1 Behind the wall lay a whole town, sitting down to tea.
8.6   sound pig-chatter-1
9.8   sound pig-chatter-2
10.2  face baker left
10.2  show query query 1030 460 pop
11.1  hide query
11.3  say 3.1 "Knock, knock," said Rowan. "We've come about some eggs."
11.3  pose rowan red-call
11.3  sound bird-red
12    pose rowan red-brave
12    pose soot black-brave
12    pose zest yellow-brave
12    pose baker baker-shock
12    pose gardener gardener-shock
12    idle baker tremble
12    idle gardener tremble
12    sound gasp
12.6  face baker right
12.6  face gardener right
12.6  move gardener 1800 640 0.7 hop
12.6  move baker 1165 640 0.3 steady
12.9  move cake 1165 505 0.2 steady
12.9  sound sling-load
13.3  move baker 1700 640 1 walk
13.3  move cake 1700 505 1 walk
13.3  sound pig-squeezed
14.3  fade out 0.6
14.9  end
