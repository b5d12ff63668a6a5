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
25.5  end 2a-the-journey
