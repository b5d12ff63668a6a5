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

# Outside, they call Old Gale.
25.1  setting gardens
25.1  fade in 0.5
25.1  music sling-quest
25.1  camera 520 480 1.8 0
25.1  show soot black-stand 290 634
25.1  show zest yellow-stand 445 634
25.1  show rowan red-stand 585 634
25.1  show basket basket 760 636 size 0.85
25.1  idle soot breathe
25.1  idle zest breathe
25.1  idle rowan breathe
25.5  say 3.6 Home was far away. So they called: "OLD GALE!"
26.9  pose rowan red-call
26.9  sound bird-red
27.2  pose zest yellow-call
27.2  sound bird-yellow
27.5  pose soot black-call
27.5  sound bird-black
28.2  camera 640 345 1 1
28.2  sound wind

# The eagle sweeps in and lands.
28.6  show gale eagle-up,eagle-down 1550 440
28.6  face gale left
28.6  move gale 960 636 2 glide
28.6  sound eagle-cry
29.3  say 3.6 And the mighty eagle came. "Somebody order a lift?"
29.3  sound eagle-flap
29.6  pose rowan red-cheer
29.6  pose zest yellow-cheer
29.6  pose soot black-cheer
29.6  idle rowan bounce
29.6  idle zest bounce
29.6  idle soot bounce
30.6  pose gale eagle-stand
30.6  idle gale breathe
30.6  sound ground-hit
30.6  camera 800 425 1.5 1

# He takes the basket up, and away.
32.6  camera 700 330 0.95 0.8
32.6  pose gale eagle-up,eagle-down
32.6  move gale 760 535 0.7 glide
32.6  sound eagle-flap
32.6  idle rowan breathe
32.6  idle zest breathe
32.6  idle soot breathe
33.1  say 2.6 "Fly safe, little eggs!"
33.4  face gale right
33.7  move gale 1750 380 2.2 glide
33.7  move basket 1750 481 2.2 glide
33.7  sound eagle-flap
34.6  sound eagle-flap
35.3  fade out 0.5

# The air force gives chase.
35.9  setting heights
35.9  fade in 0.5
35.9  music sling-flight
35.9  camera 640 330 1 0
35.9  show cloud-1 flight/cloud-1 1300 250
35.9  show cloud-2 flight/cloud-2 2000 520 size 1.3
35.9  move cloud-1 -300 250 7 steady
35.9  move cloud-2 100 520 7 steady
35.9  show blimp flight/blimp-1,flight/blimp-2 -260 330
35.9  show plane flight/biplane-1,flight/biplane-2 -160 450 size 1.2
35.9  show copter flight/copter-1,flight/copter-2 -200 560 size 1.2
35.9  show gale flight/eagle-1,flight/eagle-2,flight/eagle-3,flight/eagle-4 520 470 size 1.5
35.9  idle gale float
35.9  idle blimp float
35.9  idle plane float
35.9  idle copter float
35.9  move gale 960 450 4 glide
36.3  say 3.3 But who says that pigs can't fly?
36.5  move plane 560 450 2.4 glide
36.5  move blimp 290 330 3 glide
36.5  move copter 300 560 2.8 glide
36.5  sound plane-pass
38.4  sound pig-laugh
39.6  camera 900 340 1.35 1.2
39.7  say 2.8 "Hold on to your shells!"
39.7  sound eagle-cry
41.4  move gale 1700 440 1.4 glide
41.4  move plane 1300 450 1.6 glide
41.4  sound plane-pass
42.3  fade out 0.7
43    end
