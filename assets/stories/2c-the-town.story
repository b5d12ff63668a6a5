story 1
title The town

# The townspigs run for it. One thinks that he can hide.
0     setting town
0     music sling-town
0     fade in 0.5
0     camera 600 335 0.95 0
0     camera 900 335 0.95 3
0     show house-1 scenery/house-2 180 636
0     show house-2 scenery/house-1 560 636 size 0.9
0     show house-3 scenery/house-2 1400 636 size 0.95
0     show vase props/vase 1180 636 size 0.8
0     show gardener gardener-shock 820 640
0     show baker baker-shock 640 640
0     show cake props/cake 640 505 size 0.7
0     show piglet pig-shock 940 640 size 0.55
0     show guard guard-shock 460 640
0     move piglet 1800 640 2 hop
0     move gardener 1800 640 2.7 hop
0     move baker 1800 640 3.4 walk
0     move cake 1800 505 3.4 walk
0     move guard 1180 640 2.4 hop
0     show dumpling white-cheer -700 648
0.4   move dumpling 440 648 3.2 hop
0     idle dumpling breathe
3.6   pose dumpling white-stand
0     show soot black-cheer -540 648
0.4   move soot 600 648 3.2 hop
0     idle soot breathe
3.6   pose soot black-stand
0     show zest yellow-cheer -395 648
0.4   move zest 745 648 3.2 hop
0     idle zest breathe
3.6   pose zest yellow-stand
0     show trill blue-cheer -285 648
0.4   move trill 855 648 3.2 hop
0     idle trill breathe
3.6   pose trill blue-stand
0     show rowan red-cheer -170 648
0.4   move rowan 970 648 3.2 hop
0     idle rowan breathe
3.6   pose rowan red-stand
0.3   say 3 The townspigs all remembered an errand somewhere else.
0.5   sound gasp
1.2   sound pig-squeezed
1.8   sound bird-cheer
2.3   move vase 1180 490 0.4 leap
2.7   sound helmet-hit
2.7   idle vase tremble
2.4   face guard left
2.4   idle guard tremble
3.2   camera 1075 455 1.6 0.8
3.4   say 3.2 "I'm a vase," said the guard. "The palace is NOT that way."
3.6   sound pig-chatter-2
3.6   show query query 970 490 pop
4.8   hide query
4.8   face guard right
5.3   pose rowan red-cheer
5.3   sound chirp
5.7   face guard left
5.7   show oops alarm 1085 490 pop
5.7   sound pig-gulp
6.4   fade out 0.4

# The last house is behind them, and the gardens ahead.
6.8   setting gardens
6.8   music sling-palace
6.8   fade in 0.4
6.8   camera 440 335 0.95 0
6.8   show house scenery/house-1 -110 636
6.8   show gardener gardener-shock 800 640
6.8   show baker baker-shock 640 640
6.8   show cake props/cake 640 505 size 0.7
6.8   move gardener 1320 640 1.8 hop
6.8   move baker 1170 640 2.4 walk
6.8   move cake 1170 505 2.4 walk
6.8   show dumpling white-stand -300 644
6.8   move dumpling 260 644 2.2 hop
6.8   idle dumpling breathe
6.8   show soot black-stand -140 644
6.8   move soot 420 644 2.2 hop
6.8   idle soot breathe
6.8   show zest yellow-stand 5 644
6.8   move zest 565 644 2.2 hop
6.8   idle zest breathe
6.8   show trill blue-stand 115 644
6.8   move trill 675 644 2.2 hop
6.8   idle trill breathe
6.8   show rowan red-stand 230 644
6.8   move rowan 790 644 2.2 hop
6.8   idle rowan breathe
7.2   say 3.6 It was that way: just across the royal gardens.
7.2   camera 790 335 0.92 2.2
9.2   face baker left
9.2   face gardener left
9.2   idle gardener tremble
9.6   sound sparkle
9.6   show shine sparkle 1030 130 pop
10.6  hide shine
11    say 3.4 "Not the flower beds!" "We'll be careful," said Soot.
11    sound pig-squeezed
11.2  pose rowan red-brave
11.2  pose zest yellow-brave
12    pose soot black-cheer
12    move soot 960 644 0.8 leap
12    sound bird-black
12.8  sound ground-hit
12.8  camera 790 321 0.92 0.05
12.86 camera 804 335 0.92 0.06
12.93 camera 776 328 0.92 0.06
13    camera 790 335 0.92 0.1
12.8  move gardener 1350 640 0.4 hop
12.8  move cake 1170 505 0.7 leap
13.5  sound splat
13.5  hide cake
13.5  show cream-1 sling/puff 1130 540 size 1.3 pop
13.5  show cream-2 sling/puff 1210 545 size 1.3 pop
13.5  show cream-3 sling/puff 1170 525 size 1.6 pop
13.5  pose soot black-shock
14.3  fade out 0.6
14.9  end
