story 1
title The palace

# Rowan has landed on the terrace, beside a guard who sleeps through it.
0     setting gardens
0     music sling-palace
0     fade in 0.6
0     camera 640 150 1.7 0
0     show palace toys/palace 640 638
0     show sleeper pig-sleep 760 280 size 0.85
0     show rowan red-shock 490 240 size 0.85
0     show soot black-stand -330 640
0     show zest yellow-stand -180 640
0     idle sleeper breathe
0     idle rowan breathe
0     move rowan 600 280 0.6 hop
0.5   say 3.4 At last, the palace! Rowan had dropped in by the roof.
0.6   sound bird-hit
0.6   show feather sling/feather 540 130 pop
0.6   move feather 490 240 1.6 glide
1     show zzz zzz 800 135 size 0.7 pop
1     move zzz 810 100 1.6 glide
1     sound snore
1.3   pose rowan red-cheer
2.2   hide feather
2.2   pose rowan red-stand
2.4   move soot 300 640 1.9 walk
2.4   move zest 460 640 1.9 walk
2.6   hide zzz

# He goes down the tower's stairs, rather fast, and opens the door.
2.4   face rowan left
2.4   sound tiptoe
2.4   move rowan 450 280 0.8 walk
2.8   camera 640 240 0.78 1
3.1   hide rowan
3.4   sound wood-hit
3.4   show bump-1 sling/dizzy-star 360 365 size 1.8 pop
3.7   hide bump-1
3.7   sound wood-hit
3.7   show bump-2 sling/dizzy-star 360 435 size 1.8 pop
4     hide bump-2
4     sound bird-wince
4     say 3.4 He found the stairs, all at once, and let the others in.
4.1   camera 560 470 1.6 0.8
4.5   show doorway scenery/doorway 640 610
4.5   sound door-creak
4.5   show rowan red-cheer 640 610 size 0.75 pop
4.5   face rowan left
4.5   show zest yellow-cheer 460 640
4.5   show soot black-cheer 300 640
4.8   sound chirp
5.5   hide rowan
5.5   move zest 640 610 0.7 walk size 0.75
5.5   move soot 640 610 1.4 walk size 0.65
5.5   sound tiptoe
6.2   hide zest
6.9   hide soot
7     fade out 0.5

# Zest tries a vase.
7.5   setting palace
7.5   music sling-sneak
7.5   fade in 0.5
7.5   camera 350 450 1.6 0
7.5   show vase props/vase 440 636
7.5   show door-1 props/door 1060 636
7.5   show door-2 props/door 1750 636
7.5   show egg-1 egg-1 2268 613
7.5   show egg-2 egg-2 2320 613
7.5   show egg-3 egg-3 2372 613
7.5   show cage props/cage 2320 636
7.5   show soot black-stand 840 634
7.5   show rowan red-stand 1540 634
7.5   show zest yellow-stand 60 634
7.5   idle soot breathe
7.5   idle rowan breathe
7.5   idle zest breathe
7.5   move zest 300 634 0.9 hop
7.9   say 2.8 Zest looked in the vase. No eggs.
8.6   move zest 425 478 0.5 hop
9.2   idle vase tremble
9.2   idle zest tremble
9.2   show query query 520 400 size 0.8 pop
10.1  hide query
10.1  move zest 590 634 0.5 hop
10.1  idle vase still
10.1  idle zest breathe

# Soot tries a door, and shuts it again.
10.5  camera 980 445 1.65 0.8
10.9  say 3.8 Soot looked behind a door. Oops! Shh...
11.6  pose door-1 props/door-open
11.6  sound door-creak
11.6  show sleeper pig-sleep 1088 630 size 0.72
12    sound snore
12    idle sleeper breathe
12    pose soot black-shock
12    show zzz zzz 1105 500 size 0.8 pop
12    move zzz 1115 450 1.6 glide
13.6  hide sleeper
13.6  hide zzz
13.8  pose door-1 props/door
13.8  pose soot black-stand
13.8  sound tiptoe
13.8  move soot 1330 634 2 walk
13.8  move zest 1180 634 2.2 walk

# Rowan hears something beyond the last door.
14.4  camera 1620 445 1.65 0.9
14.8  say 2.7 Then Rowan heard a tiny tap...
15.4  sound egg-crack
15.4  show alarm alarm 1540 480 pop
16.2  hide alarm
16.2  pose door-2 props/door-open
16.2  sound door-creak
16.5  move rowan 1770 634 0.9 hop
16.5  move zest 1500 634 1 hop
16.5  move soot 1600 634 1 hop
17.1  fade out 0.35

# The eggs, and the end of the lock.
17.45 hide door-2
17.7  fade in 0.35
17.7  camera 2320 490 2.1 0
17.7  camera 2220 470 1.7 2.2
17.7  move rowan 2110 634 0.7 hop
17.7  move zest 1975 634 0.9 hop
17.7  move soot 1820 634 0.9 hop
17.9  say 3 The eggs! All three, safe and warm.
17.9  music sling-meadow
17.9  sound sparkle
17.9  idle egg-1 tremble
17.9  idle egg-2 tremble
17.9  idle egg-3 tremble
18.4  pose rowan red-cheer
18.4  pose zest yellow-cheer
18.4  show love love 2110 480 pop
18.4  move love 2110 440 1.5 glide
20    hide love
20    idle egg-1 still
20    idle egg-2 still
20    idle egg-3 still
20    camera 2240 435 1.45 0.8
20.4  pose soot black-brave
20.4  move soot 2540 634 1 leap
21.1  say 3.4 Soot asked the lock nicely. With his head.
21.5  face soot left
21.5  pose rowan red-stand
21.5  pose zest yellow-stand
22.3  move soot 2620 634 0.5 walk
22.9  move soot 2490 634 0.15 steady
22.9  pose soot black-blink
23.05 sound stone-hit
23.05 pose cage props/cage-open
23.05 show bump sparkle 2420 550 pop
23.05 move soot 2570 634 0.45 hop
23.6  hide bump
23.6  pose soot black-cheer
23.6  pose rowan red-cheer
23.6  pose zest yellow-cheer
23.6  idle rowan bounce
23.6  idle zest bounce
23.6  sound chirp
24.5  fade out 0.5
25.1  end 3b-old-gale
