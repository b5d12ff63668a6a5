story 1
title The palace

# The three creep up to the palace.
0     setting town
0     music sling-sneak
0     fade in 1
0     camera 640 335 0.95 0
0     show palace props/palace 900 638
0     show soot black-stand -130 634
0     show zest yellow-stand 20 634
0     show rowan red-stand 160 634
0     move soot 370 634 4 walk
0     move zest 520 634 4 walk
0     move rowan 660 634 4 walk
0     camera 700 345 1 4
0.5   say 3.6 At last, the palace! Three birds tiptoed in.
1     sound tiptoe
2.6   sound tiptoe
3.9   fade out 0.5

# Zest tries a vase.
4.5   setting palace
4.5   fade in 0.5
4.5   camera 350 450 1.6 0
4.5   show vase props/vase 440 636
4.5   show door-1 props/door 1060 636
4.5   show door-2 props/door 1750 636
4.5   show egg-1 egg-1 2268 613
4.5   show egg-2 egg-2 2320 613
4.5   show egg-3 egg-3 2372 613
4.5   show cage props/cage 2320 636
4.5   show soot black-stand 840 634
4.5   show rowan red-stand 1540 634
4.5   show zest yellow-stand 60 634
4.5   idle soot breathe
4.5   idle rowan breathe
4.5   idle zest breathe
4.5   move zest 300 634 0.9 hop
4.9   say 2.8 Zest looked in the vase. No eggs.
5.6   move zest 425 478 0.5 hop
6.2   idle vase tremble
6.2   idle zest tremble
6.2   show query query 520 400 size 0.8 pop
7.1   hide query
7.1   move zest 590 634 0.5 hop
7.1   idle vase still
7.1   idle zest breathe

# Soot tries a door, and shuts it again.
7.5   camera 980 445 1.65 0.8
7.9   say 3.8 Soot looked behind a door. Oops! Shh...
8.6   pose door-1 props/door-open
8.6   sound door-creak
8.6   show sleeper pig-sleep 1088 630 size 0.72
9     sound snore
9     idle sleeper breathe
9     pose soot black-shock
9     show zzz zzz 1105 500 size 0.8 pop
9     move zzz 1115 450 1.6 glide
10.6  hide sleeper
10.6  hide zzz
10.8  pose door-1 props/door
10.8  pose soot black-stand
10.8  sound tiptoe
10.8  move soot 1330 634 2 walk
10.8  move zest 1180 634 2.2 walk

# Rowan hears something beyond the last door.
11.4  camera 1620 445 1.65 0.9
11.8  say 2.7 Then Rowan heard a tiny tap...
12.4  sound egg-crack
12.4  show alarm alarm 1540 480 pop
13.2  hide alarm
13.2  pose door-2 props/door-open
13.2  sound door-creak
13.5  move rowan 1770 634 0.9 hop
13.5  move zest 1500 634 1 hop
13.5  move soot 1600 634 1 hop
14.1  fade out 0.35

# The eggs, and the end of the lock.
14.45 hide door-2
14.7  fade in 0.35
14.7  camera 2320 490 2.1 0
14.7  camera 2220 470 1.7 2.2
14.7  move rowan 2110 634 0.7 hop
14.7  move zest 1975 634 0.9 hop
14.7  move soot 1820 634 0.9 hop
14.9  say 3 The eggs! All three, safe and warm.
14.9  music sling-meadow
14.9  sound sparkle
14.9  idle egg-1 tremble
14.9  idle egg-2 tremble
14.9  idle egg-3 tremble
15.4  pose rowan red-cheer
15.4  pose zest yellow-cheer
15.4  show love love 2110 480 pop
15.4  move love 2110 440 1.5 glide
17    hide love
17    idle egg-1 still
17    idle egg-2 still
17    idle egg-3 still
17    camera 2240 435 1.45 0.8
17.4  pose soot black-brave
17.4  move soot 2540 634 1 leap
18.1  say 3.4 Soot asked the lock nicely. With his head.
18.5  face soot left
18.5  pose rowan red-stand
18.5  pose zest yellow-stand
19.3  move soot 2620 634 0.5 walk
19.9  move soot 2490 634 0.15 steady
19.9  pose soot black-blink
20.05 sound stone-hit
20.05 pose cage props/cage-open
20.05 show bump sparkle 2420 550 pop
20.05 move soot 2570 634 0.45 hop
20.6  hide bump
20.6  pose soot black-cheer
20.6  pose rowan red-cheer
20.6  pose zest yellow-cheer
20.6  idle rowan bounce
20.6  idle zest bounce
20.6  sound chirp
21.5  fade out 0.5

# Outside, they call Old Gale.
22.1  setting town
22.1  fade in 0.5
22.1  music sling-quest
22.1  camera 520 480 1.8 0
22.1  show palace props/palace -150 638
22.1  show soot black-stand 290 634
22.1  show zest yellow-stand 445 634
22.1  show rowan red-stand 585 634
22.1  show basket basket 760 636 size 0.85
22.1  idle soot breathe
22.1  idle zest breathe
22.1  idle rowan breathe
22.5  say 3.6 Home was far away. So they called: "OLD GALE!"
23.9  pose rowan red-call
23.9  sound bird-red
24.2  pose zest yellow-call
24.2  sound bird-yellow
24.5  pose soot black-call
24.5  sound bird-black
25.2  camera 640 345 1 1
25.2  sound wind

# The eagle sweeps in and lands.
25.6  show gale eagle-up,eagle-down 1550 440
25.6  face gale left
25.6  move gale 960 636 2 glide
25.6  sound eagle-cry
26.3  say 3.6 And the mighty eagle came. "Somebody order a lift?"
26.3  sound eagle-flap
26.6  pose rowan red-cheer
26.6  pose zest yellow-cheer
26.6  pose soot black-cheer
26.6  idle rowan bounce
26.6  idle zest bounce
26.6  idle soot bounce
27.6  pose gale eagle-stand
27.6  idle gale breathe
27.6  sound ground-hit
27.6  camera 800 425 1.5 1

# He takes the basket up, and away.
29.6  camera 700 330 0.95 0.8
29.6  pose gale eagle-up,eagle-down
29.6  move gale 760 535 0.7 glide
29.6  sound eagle-flap
29.6  idle rowan breathe
29.6  idle zest breathe
29.6  idle soot breathe
30.1  say 2.6 "Fly safe, little eggs!"
30.4  face gale right
30.7  move gale 1750 380 2.2 glide
30.7  move basket 1750 481 2.2 glide
30.7  sound eagle-flap
31.6  sound eagle-flap
32.3  fade out 0.5

# The air force gives chase.
32.9  setting heights
32.9  fade in 0.5
32.9  music sling-flight
32.9  camera 640 330 1 0
32.9  show cloud-1 flight/cloud-1 1300 250
32.9  show cloud-2 flight/cloud-2 2000 520 size 1.3
32.9  move cloud-1 -300 250 7 steady
32.9  move cloud-2 100 520 7 steady
32.9  show blimp flight/blimp-1,flight/blimp-2 -260 330
32.9  show plane flight/biplane-1,flight/biplane-2 -160 450 size 1.2
32.9  show copter flight/copter-1,flight/copter-2 -200 560 size 1.2
32.9  show gale flight/eagle-1,flight/eagle-2,flight/eagle-3,flight/eagle-4 520 470 size 1.5
32.9  idle gale float
32.9  idle blimp float
32.9  idle plane float
32.9  idle copter float
32.9  move gale 960 450 4 glide
33.3  say 3.3 But who says that pigs can't fly?
33.5  move plane 560 450 2.4 glide
33.5  move blimp 290 330 3 glide
33.5  move copter 300 560 2.8 glide
33.5  sound plane-pass
35.4  sound pig-laugh
36.6  camera 900 340 1.35 1.2
36.7  say 2.8 "Hold on to your shells!"
36.7  sound eagle-cry
38.4  move gale 1700 440 1.4 glide
38.4  move plane 1300 450 1.6 glide
38.4  sound plane-pass
39.3  fade out 0.7
40    end
