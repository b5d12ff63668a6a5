story 1
title Old Gale

# Outside, they call Old Gale.
0     setting gardens
0     fade in 0.5
0     music sling-quest
0     camera 520 480 1.8 0
0     show soot black-stand 290 634
0     show zest yellow-stand 445 634
0     show rowan red-stand 585 634
0     show basket basket 760 636 size 0.85
0     idle soot breathe
0     idle zest breathe
0     idle rowan breathe
0.4   say 3.6 Home was far away. So they called: "OLD GALE!"
1.8   pose rowan red-call
1.8   sound bird-red
2.1   pose zest yellow-call
2.1   sound bird-yellow
2.4   pose soot black-call
2.4   sound bird-black
3.1   camera 640 345 1 1
3.1   sound wind

# Nothing comes, for a moment.
3.4   pose rowan red-stand
3.4   pose zest yellow-stand
3.4   pose soot black-stand
4     say 2.6 Nothing. Then the wind began to rise...
3.9   face zest left
3.9   show query query 445 480 pop
5     face zest right
5.2   hide query
5.2   sound wind

# The eagle sweeps in and lands.
6     show gale eagle-up,eagle-down 1550 440
6     face gale left
6     move gale 960 636 2 glide
6     sound eagle-cry
6.7   say 3.6 And the mighty eagle came. "Somebody order a lift?"
6.7   sound eagle-flap
7     pose rowan red-cheer
7     pose zest yellow-cheer
7     pose soot black-cheer
7     idle rowan bounce
7     idle zest bounce
7     idle soot bounce
8     pose gale eagle-stand
8     idle gale breathe
8     sound ground-hit
8     camera 800 425 1.5 1

# He takes the basket up, and away.
10    camera 700 330 0.95 0.8
10    pose gale eagle-up,eagle-down
10    move gale 760 535 0.7 glide
10    sound eagle-flap
10    idle rowan breathe
10    idle zest breathe
10    idle soot breathe
10.5  say 2.6 "Fly safe, little eggs!"
10.8  face gale right
11.1  move gale 1750 380 2.2 glide
11.1  move basket 1750 481 2.2 glide
11.1  sound eagle-flap
12    sound eagle-flap
12.7  fade out 0.5

# The air force gives chase.
13.3  setting heights
13.3  fade in 0.5
13.3  music sling-flight
13.3  camera 640 330 1 0
13.3  show cloud-1 flight/cloud-1 1300 250
13.3  show cloud-2 flight/cloud-2 2000 520 size 1.3
13.3  move cloud-1 -300 250 7 steady
13.3  move cloud-2 100 520 7 steady
13.3  show blimp flight/blimp-1,flight/blimp-2 -260 330
13.3  show plane flight/biplane-1,flight/biplane-2 -160 450 size 1.2
13.3  show copter flight/copter-1,flight/copter-2 -200 560 size 1.2
13.3  show gale flight/eagle-1,flight/eagle-2,flight/eagle-3,flight/eagle-4 520 470 size 1.5
13.3  idle gale float
13.3  idle blimp float
13.3  idle plane float
13.3  idle copter float
13.3  move gale 960 450 4 glide
13.7  say 3.3 But who says that pigs can't fly?
13.9  move plane 560 450 2.4 glide
13.9  move blimp 290 330 3 glide
13.9  move copter 300 560 2.8 glide
13.9  sound plane-pass
15.8  sound pig-laugh
17    camera 900 340 1.35 1.2
17.1  say 2.8 "Hold on to your shells!"
17.1  sound eagle-cry
18.8  move gale 1700 440 1.4 glide
18.8  move plane 1300 450 1.6 glide
18.8  sound plane-pass
19.7  fade out 0.7
20.4  end
