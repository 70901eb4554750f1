pogo-replay 2
recording rules=2 ticks=4343 finish=4343 carrots=0 facing=0 marks=autopilot
identity name=pergola_walk map=15a3d1b791bd2290 tuning=1b33dbbd1ffb509e inputs=8acb90f468193460 ode=bb85c73917633a6b
rules 2
level pergola_walk
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

1 move=0.1,0.55 yaw=352
4 move=0,-0.05 yaw=344
12 move=0,0.05 yaw=342
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=334
3 move=0,0.05 yaw=326
1 charge move=0,0.05
4 charge move=0,0.05 yaw=321
2 charge move=0,-0.1
2 charge
4 charge move=-0.05,0.1
8 charge move=0,0.05 yaw=320
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=319
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=318
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=317
8 charge move=0,0.05
8 charge move=0,-0.1 yaw=316
1 charge move=0,-0.1 yaw=315
2 charge move=0.15,0.45
1 move=0.15,0.4
4 move=-0.2,-0.55
4 move=-0.05,-0.05
14 move=0,0.05
14 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=316
4 charge move=0,0.05 yaw=324
4 charge move=0,0.05 yaw=332
4 charge move=0.05,0.05 yaw=340
4 charge move=0.05,0.05 yaw=348
4 charge move=-0.05,0.05 yaw=356
4 charge move=0.05,0.05 yaw=4
4 charge move=0.05,0.05 yaw=12
4 charge move=0,0.05 yaw=20
4 charge move=0,0.05 yaw=28
3 charge move=0,0.05 yaw=34
1 charge move=-0.55,0.7
1 charge move=-0.55,0.7 yaw=35
1 move=-0.55,0.7
4 move=0.45,-0.9 yaw=36
4 move=0.15,-0.05
4 move=0.1,0
4 move=0.05,0
20 move=0,0.05 yaw=35
24 charge move=0,0.05
4 charge move=0.05,-0.05
44 charge move=0,0.05
4 charge move=0.05,0 yaw=27
4 charge move=0,0.05 yaw=19
4 charge move=0,0.05 yaw=11
4 charge move=-0.05,0.05 yaw=3
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=2
6 charge move=0,0.05 yaw=1
2 charge move=0.4,0.9
1 move=0.35,0.95 yaw=0
12 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
46 move=0,0.05
42 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0.05,-0.05
7 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=-0.05,-0.7
4 move=0,-0.2
24 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
54 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
12 charge move=0,0.05 yaw=4
4 charge move=-0.05,-0.05
7 charge move=0,0.05
2 charge move=-0.05,0.65
1 move=-0.05,0.55
16 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
60 move=0,0.05
4 move=0,-0.05
68 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=12
4 move=0,0.05 yaw=20
4 move=0,0.05 yaw=28
4 move=0,-0.05 yaw=36
4 move=0.05,0.05 yaw=44
4 move=0.05,0.05 yaw=47
4 move=0.05,0.05 yaw=48
2 move=0.05,0.05 yaw=49
2 move=-1,0.05
1 move=-1,0.05 yaw=50
4 move=0.3,-0.4
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,0.05 yaw=58
4 charge move=0,0.05 yaw=66
4 charge move=0,-0.05 yaw=74
4 charge move=0.05,0.05 yaw=82
4 charge move=-0.05,-0.05 yaw=90
4 charge move=0.05,0.05 yaw=92
4 charge move=-0.05,-0.05 yaw=93
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=94
4 charge move=0.05,0.05 yaw=95
4 charge move=-0.05,-0.05 yaw=96
4 charge move=-0.05,-0.05 yaw=97
1 charge move=-0.05,-0.05 yaw=98
2 charge move=-0.45,0.8
1 move=-0.4,0.7
4 move=0,-1 yaw=99
44 move=0,0.1
20 move=0,0.15
2 move=0,0.2
10 charge move=0,0.2
4 charge move=0,0.25
4 charge move=-0.05,0.25 yaw=91
4 charge move=-0.1,0.3 yaw=83
4 charge move=-0.15,0.35 yaw=77
4 charge move=-0.15,0.4 yaw=76
4 charge move=-0.2,0.45 yaw=75
4 charge move=-0.25,0.6
4 charge move=-0.3,0.65 yaw=74
3 charge move=-0.3,0.65 yaw=73
1 charge move=0.35,0.75
1 charge move=0.35,0.75 yaw=72
1 move=0.35,0.95
4 move=-0.1,-1
4 move=-0.1,-0.9
4 move=-0.05,-0.2
4 move=0,-0.05
54 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=80
4 charge move=0,0.05 yaw=88
4 charge move=0,0.05 yaw=96
4 charge move=0.05,0.05 yaw=103
4 charge move=0.05,0.05 yaw=104
4 charge move=-0.05,-0.05 yaw=105
4 charge move=0.05,0.05 yaw=106
3 charge move=0.05,0.05 yaw=107
1 charge move=-0.4,0.8
1 charge move=-0.4,0.8 yaw=108
1 move=-0.4,0.6
4 move=0.05,-1
8 move=0.1,-1
4 move=0.05,-0.25
4 move=0.05,-0.1
50 move=0,0.05
10 charge move=0,0.05
4 charge move=0,0.05 yaw=100
4 charge move=0,0.05 yaw=92
4 charge move=0,0.05 yaw=84
4 charge move=-0.05,0.05 yaw=78
4 charge move=-0.05,0.05 yaw=77
4 charge move=-0.05,0.05 yaw=76
4 charge move=-0.05,0.05 yaw=75
4 charge move=-0.05,0.05 yaw=74
3 charge move=-0.05,0.05 yaw=73
1 charge move=0.4,0.2
1 charge move=0.35,0.2 yaw=72
1 move=0.35,0.2
4 move=0.1,-0.7 yaw=71
20 move=0,0.1
28 move=0,0.15
16 move=0,0.2
2 move=0,0.25 yaw=72
6 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0.05,0.35 yaw=80
4 charge move=0.1,0.4 yaw=88
4 charge move=0.2,0.45 yaw=94
4 charge move=0.2,0.5 yaw=95
4 charge move=0.25,0.6
4 charge move=0.3,0.65 yaw=96
4 charge move=0.3,0.65 yaw=97
3 charge move=0.3,0.65 yaw=98
1 charge move=-0.3,0.1
1 charge move=-0.3,0.1 yaw=99
1 move=-0.3,0.1
4 move=0.3,-0.35
4 move=0.05,0.05
12 move=0,0.05
4 move=0.05,0.05
24 move=0,0.05
4 move=0.05,0.05
16 move=0,0.05
2 move=0,0.1
10 charge move=0,0.1
8 charge move=0,0.1 yaw=92
8 charge move=0,0.15
4 charge move=-0.05,0.15 yaw=91
4 charge move=-0.05,0.2
4 charge move=0,0.3
4 charge move=-0.05,0.4
3 charge move=-0.05,0.4 yaw=90
2 charge move=0.1,1
1 move=0.1,1
12 move=-0.05,-1
2 move=-0.05,-0.85
2 charge move=-0.05,-0.85
4 charge move=0,-0.25
28 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=-0.05,-0.05 yaw=106
4 charge move=0,0.05 yaw=114
4 charge move=0.05,0.05 yaw=122
4 charge move=0.05,0.05 yaw=130
4 charge move=0.05,0.05 yaw=138
7 charge move=0.05,0.05 yaw=140
1 charge move=-0.45,0.5
1 charge move=-0.45,0.5 yaw=141
1 move=-0.4,0.5
4 move=-0.1,-1
4 move=-0.05,-0.1
104 move=0,0.05
10 move=0,0.05 yaw=142
2 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=150
4 charge move=0,0.05 yaw=158
4 charge move=0,0.05 yaw=166
4 charge move=0.05,0.05 yaw=174
4 charge move=-0.05,-0.05 yaw=176
3 charge move=-0.05,-0.05 yaw=178
1 charge move=-0.55,0
1 charge move=-0.55,0 yaw=179
1 move=-0.55,0
4 move=0.35,-0.4 yaw=180
4 move=0.1,0.05
8 move=0.05,0.1
36 move=0,0.1
18 move=0,0.15
2 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0.05,0.3
4 charge move=0,0.3
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.6
7 charge move=0,0.7
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
4 move=0,-0.1
91 move=0,0.05
3 move=0,1
4 move=0,-0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
20 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.5
4 move=0,-0.15
64 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
4 move=0.05,-0.05
7 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.45
1 move=0,0.45
4 move=0,-0.65
32 move=0,0.1
16 move=0,0.15
4 move=-0.05,0.15
4 move=0,0.15
10 move=0,0.2
2 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0.05,0.3 yaw=187
4 charge move=0.05,0.35
4 charge move=0.05,0.4 yaw=188
4 charge move=0.05,0.5
4 charge move=0.05,0.6
4 charge move=0.1,0.7
7 charge move=0.1,0.7 yaw=189
2 charge move=-0.15,0.8
1 move=-0.1,0.85
4 move=0,-1
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.1
44 move=0,0.05
4 move=0,0.05 yaw=190
4 move=-0.05,-0.05
2 move=0,0.05
10 charge move=0,0.05
4 charge move=0,0.05 yaw=182
8 charge move=0,0.05 yaw=175
4 charge move=0,0.05 yaw=174
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=173
8 charge move=-0.05,0
3 charge move=-0.05,0 yaw=172
2 charge move=0.2,0.95
1 move=0.2,0.95
8 move=0,-1 yaw=171
4 move=0,-0.75
2 move=0,-0.2
2 charge move=0,-0.2
52 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=163
4 charge move=0,0.05 yaw=155
4 charge move=0,0.05 yaw=147
4 charge move=-0.05,0.05 yaw=141
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05 yaw=140
3 charge move=-0.05,0.05 yaw=139
2 charge move=0.3,0.85
1 move=0.3,0.65
12 move=-0.05,-1 yaw=138
4 move=-0.05,-0.7
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=-0.05,-0.05 yaw=139
10 move=0,0.05
22 charge move=0,0.05
4 charge move=0,0.05 yaw=131
4 charge move=0,0.05 yaw=123
4 charge move=0,-0.05 yaw=115
4 charge move=-0.05,0.05 yaw=107
4 charge move=0,-0.05 yaw=99
3 charge move=0,-0.05 yaw=93
1 charge move=0.6,0.15
1 charge move=0.6,0.15 yaw=91
1 move=0.6,0.15
4 move=-0.2,-0.45 yaw=90
8 move=-0.05,0.05
24 move=0,0.05
8 move=0,0.1
4 move=-0.05,0.1
20 move=0,0.1
2 move=0,0.15
14 charge move=0,0.15
8 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.45
7 charge move=0,0.65
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.85
4 move=0,-0.2
12 move=0,0.05
4 move=0,-0.05
34 move=0,0.05
14 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,-0.05
7 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
28 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=106
4 move=0,0.05 yaw=114
4 move=0,-0.05 yaw=122
4 move=0.05,0.05 yaw=130
4 move=0.05,0.05 yaw=138
4 move=-0.05,-0.05 yaw=139
4 move=0.05,0.05 yaw=140
3 move=0.05,0.05 yaw=141
1 move=-1,0.2
1 move=-0.95,0.25 yaw=143
1 move=-0.95,0.35
4 move=0.25,-0.55
4 move=0,0.2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=151
4 charge move=0,-0.1 yaw=159
8 charge move=0,0.05 yaw=164
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=165
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=166
8 charge move=0,0.05
5 charge move=0,0.05 yaw=167
2 charge move=-0.2,0.4
1 move=-0.2,0.35
4 move=0.1,-0.5
12 move=0,0.05
4 move=0.05,-0.05
37 move=0,0.05
71 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=168
16 charge move=0,0.05
10 charge move=0,-0.05
2 charge move=0,1
1 move=0,0.95
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.7
4 move=0,-0.15
48 move=0,0.05
4 move=0,-0.05
21 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=172
12 charge move=0,0.05 yaw=173
9 charge move=0,-0.05
2 charge move=-0.05,0.55
1 move=-0.05,0.5
8 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
48 move=0,0.05
4 move=-0.05,-0.05
32 move=0,0.05
8 move=0,0.05 yaw=174
12 move=0,0.05 yaw=179
4 move=-0.05,-0.05
4 move=0,0.05
7 move=0,0.05 yaw=180
3 move=-0.15,1
4 move=0,-0.85
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
1 move=0,-0.05

event 1 bounce default
event 69 bounce default
event 137 bounce power meter=0.79
event 263 bounce power meter=1 combo=1
event 404 bounce power meter=1 combo=2
event 574 bounce power meter=1 combo=3
event 744 bounce power meter=1 combo=3
event 949 bounce default
event 954 checkpoint 0
event 1017 bounce default
event 1085 bounce default
event 1153 bounce power meter=0.49
event 1271 bounce power meter=0.49 combo=1
event 1389 bounce power meter=0.49 combo=2
event 1507 bounce power meter=0.49 combo=3
event 1625 bounce power meter=0.49 combo=3
event 1743 bounce power meter=0.49 combo=3
event 1861 bounce power meter=1 combo=3
event 1915 checkpoint 1
event 2031 bounce power meter=0.49 combo=3
event 2149 bounce power meter=0.49 combo=3
event 2267 bounce default
event 2335 bounce default
event 2403 bounce power meter=1
event 2573 bounce default
event 2641 bounce power meter=0.49
event 2759 bounce power meter=0.49 combo=1
event 2877 bounce power meter=0.49 combo=2
event 2995 bounce power meter=1 combo=3
event 3039 checkpoint 2
event 3165 bounce power meter=0.49 combo=3
event 3283 bounce power meter=0.49 combo=3
event 3401 bounce power meter=0.49 combo=3
event 3519 bounce default
event 3587 bounce default
event 3655 bounce default
event 3723 bounce power meter=1
event 3884 bounce power meter=1 combo=1
event 4040 bounce power meter=0.69 combo=2
event 4178 bounce default
event 4246 bounce default
event 4314 bounce default
event 4343 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.8,-0.07,0.37 21:-0.55,-0.15,0.67 32:-0.31,-0.23,0.8 43:-0.06,-0.31,0.76 54:0.19,-0.39,0.55
pose rider position 64:0.41,-0.47,0.22 69:0.52,-0.5,0 78:0.71,-0.57,0.37 89:0.96,-0.65,0.67 100:1.2,-0.73,0.8 111:1.44,-0.82,0.76
pose rider position 122:1.68,-0.9,0.55 132:1.89,-0.97,0.22 137:2,-1.01,0 146:2.29,-1.3,0.87 156:2.6,-1.62,1.71 166:2.92,-1.94,2.41
pose rider position 177:3.27,-2.3,3.02 187:3.59,-2.62,3.42 197:3.91,-2.94,3.69 207:4.22,-3.25,3.82 218:4.57,-3.6,3.8 228:4.89,-3.92,3.64
pose rider position 239:5.24,-4.26,3.3 250:5.59,-4.61,2.79 260:5.91,-4.92,2.18 263:6.01,-5.01,2 273:6.51,-4.63,3.11 283:7.01,-4.27,4.08
pose rider position 293:7.51,-3.91,4.91 302:7.96,-3.59,5.54 312:8.45,-3.23,6.11 322:8.95,-2.87,6.54 333:9.5,-2.48,6.85 343:10,-2.12,6.99
pose rider position 354:10.54,-1.73,6.98 365:11.09,-1.34,6.8 375:11.59,-0.99,6.49 385:12.08,-0.64,6.04 395:12.58,-0.29,5.46
pose rider position 403:12.99,-0.01,4.89 404:13.04,0.02,4.88 413:13.76,0.02,5.88 424:14.49,0.02,6.96 434:15.13,0.02,7.79
pose rider position 444:15.76,0.02,8.48 454:16.4,0.02,9.03 464:17.04,0.02,9.45 474:17.67,0.02,9.72 484:18.31,0.02,9.86 494:18.95,0.02,9.86
pose rider position 505:19.65,0.02,9.7 516:20.35,0.02,9.37 527:21.04,0.02,8.87 538:21.74,0.02,8.2 548:22.37,0.02,7.45 559:23.07,0.01,6.46
pose rider position 569:23.7,0.01,5.42 573:23.95,0.01,4.96 574:24.02,0,4.88 583:24.8,0,5.88 594:25.61,0,6.96 604:26.31,0,7.79
pose rider position 614:27.01,0,8.48 624:27.7,0,9.03 634:28.4,0,9.45 644:29.09,-0.01,9.72 654:29.79,-0.01,9.86 664:30.48,-0.01,9.86
pose rider position 675:31.25,-0.01,9.7 686:32.01,-0.01,9.37 697:32.78,-0.01,8.87 708:33.54,-0.01,8.2 718:34.23,-0.01,7.45
pose rider position 729:34.99,-0.01,6.46 739:35.68,0,5.42 743:35.95,0,4.96 744:36.02,0,4.88 753:36.81,0.06,5.88 762:37.46,0.11,6.77
pose rider position 771:38.03,0.16,7.55 781:38.65,0.2,8.29 791:39.27,0.25,8.88 801:39.9,0.3,9.34 812:40.58,0.36,9.68 822:41.2,0.4,9.84
pose rider position 832:41.83,0.45,9.87 843:42.51,0.51,9.74 854:43.19,0.56,9.44 865:43.87,0.61,8.97 875:44.49,0.66,8.4 886:45.17,0.72,7.61
pose rider position 896:45.79,0.76,6.75 907:46.47,0.82,5.64 918:47.15,0.87,4.36 928:47.77,0.91,3.05 938:48.38,0.96,1.6 948:48.99,1.01,0.02
pose rider position 949:49.05,1.01,0 958:49.26,1.28,0.37 969:49.53,1.6,0.67 980:49.79,1.93,0.8 991:50.06,2.26,0.76 1002:50.33,2.58,0.55
pose rider position 1012:50.58,2.88,0.22 1017:50.7,3.02,0 1026:50.91,3.29,0.37 1037:51.18,3.61,0.67 1048:51.45,3.94,0.8
pose rider position 1059:51.72,4.26,0.76 1070:51.99,4.59,0.55 1080:52.24,4.88,0.22 1085:52.36,5.02,0 1094:52.57,5.28,0.37
pose rider position 1105:52.84,5.6,0.67 1116:53.11,5.93,0.8 1127:53.38,6.25,0.76 1138:53.64,6.57,0.55 1148:53.88,6.86,0.22
pose rider position 1153:54,7.01,0 1163:53.91,7.56,0.75 1173:53.83,8.11,1.36 1183:53.75,8.65,1.83 1194:53.65,9.25,2.19 1205:53.56,9.85,2.38
pose rider position 1216:53.47,10.45,2.4 1227:53.38,11.04,2.25 1237:53.3,11.59,1.97 1247:53.21,12.13,1.55 1257:53.13,12.67,0.99
pose rider position 1267:53.04,13.22,0.3 1271:53.01,13.43,0 1280:53.19,13.95,0.68 1289:53.34,14.41,1.25 1300:53.53,14.98,1.79
pose rider position 1310:53.69,15.49,2.13 1320:53.86,16,2.34 1330:54.03,16.51,2.41 1340:54.2,17.02,2.34 1351:54.38,17.58,2.1
pose rider position 1361:54.55,18.09,1.74 1372:54.73,18.65,1.18 1383:54.91,19.21,0.45 1389:55,19.52,0 1399:54.78,20.14,0.75
pose rider position 1409:54.61,20.64,1.36 1419:54.44,21.14,1.83 1430:54.26,21.69,2.19 1441:54.08,22.23,2.38 1452:53.9,22.78,2.4
pose rider position 1463:53.72,23.33,2.25 1473:53.55,23.82,1.97 1483:53.39,24.32,1.55 1493:53.22,24.82,0.99 1503:53.06,25.31,0.3
pose rider position 1507:52.99,25.51,0 1517:53.16,26.02,0.75 1527:53.33,26.52,1.36 1537:53.5,27.02,1.83 1548:53.68,27.57,2.19
pose rider position 1559:53.87,28.12,2.38 1570:54.05,28.67,2.4 1581:54.24,29.21,2.25 1591:54.4,29.71,1.97 1601:54.57,30.21,1.55
pose rider position 1611:54.74,30.71,0.99 1621:54.9,31.21,0.3 1625:54.97,31.41,0 1635:54.88,31.93,0.75 1645:54.79,32.44,1.36
pose rider position 1655:54.71,32.96,1.83 1666:54.62,33.52,2.19 1677:54.53,34.09,2.38 1688:54.44,34.65,2.4 1699:54.35,35.22,2.25
pose rider position 1709:54.27,35.73,1.97 1719:54.19,36.25,1.55 1729:54.11,36.76,0.99 1739:54.03,37.27,0.3 1743:54.01,37.48,0
pose rider position 1752:54.01,38.14,0.68 1761:54.01,38.67,1.25 1772:54.01,39.26,1.79 1782:54.01,39.8,2.13 1792:54.01,40.34,2.34
pose rider position 1802:54.01,40.87,2.41 1812:54.01,41.41,2.34 1823:54.01,41.99,2.1 1833:54.01,42.53,1.74 1844:54.01,43.11,1.18
pose rider position 1855:54,43.7,0.45 1861:54,44.02,0 1871:53.4,44.5,1.11 1881:52.81,44.97,2.08 1891:52.22,45.44,2.91 1900:51.69,45.86,3.54
pose rider position 1910:51.1,46.33,4.11 1920:50.51,46.81,4.54 1931:49.86,47.32,4.85 1941:49.28,47.8,4.99 1952:48.63,48.31,4.98
pose rider position 1963:47.98,48.83,4.8 1973:47.39,49.3,4.49 1983:46.8,49.77,4.04 1993:46.21,50.24,3.46 2003:45.63,50.71,2.73
pose rider position 2013:45.04,51.18,1.87 2023:44.45,51.65,0.87 2030:44.04,51.97,0.08 2031:43.98,52.01,0 2041:43.44,52,0.75
pose rider position 2051:42.89,52,1.36 2061:42.35,52,1.83 2072:41.75,52,2.19 2083:41.15,52,2.38 2094:40.55,52,2.4 2105:39.95,52,2.25
pose rider position 2115:39.41,51.99,1.97 2125:38.86,51.99,1.55 2135:38.32,52,0.99 2145:37.78,52,0.3 2149:37.56,52,0 2158:36.9,52,0.68
pose rider position 2167:36.37,52,1.25 2178:35.78,52,1.79 2188:35.24,52,2.13 2198:34.7,52,2.34 2208:34.16,52,2.41 2218:33.62,52,2.34
pose rider position 2229:33.03,52,2.1 2239:32.49,52,1.74 2250:31.9,52,1.18 2261:31.31,52,0.45 2267:30.99,52,0 2276:30.62,52,0.37
pose rider position 2287:30.18,52.01,0.67 2298:29.73,52.01,0.8 2309:29.28,52.01,0.76 2320:28.84,52.01,0.55 2330:28.43,52.01,0.22
pose rider position 2335:28.23,52.01,0 2344:27.87,52.01,0.37 2355:27.43,52.01,0.67 2366:26.98,52.01,0.8 2377:26.54,52.01,0.76
pose rider position 2388:26.09,52,0.55 2398:25.7,52,0.22 2403:25.49,52,0 2413:24.85,52,1.11 2423:24.29,52,2.08 2433:23.73,52,2.91
pose rider position 2442:23.23,52,3.54 2452:22.67,52,4.11 2462:22.12,52,4.54 2473:21.51,51.99,4.85 2483:20.95,51.99,4.99
pose rider position 2494:20.34,51.99,4.98 2505:19.73,51.99,4.8 2515:19.18,51.99,4.49 2525:18.62,51.99,4.04 2535:18.07,51.99,3.46
pose rider position 2545:17.52,51.99,2.73 2555:16.97,51.99,1.87 2565:16.42,51.99,0.87 2572:16.04,52,0.08 2573:15.98,52,0
pose rider position 2582:15.7,52,0.37 2593:15.38,52,0.67 2604:15.06,52,0.8 2615:14.74,52,0.76 2626:14.42,52,0.55 2636:14.13,52,0.22
pose rider position 2641:13.98,52,0 2651:13.43,52,0.75 2661:12.89,52.01,1.36 2671:12.35,52.01,1.83 2682:11.75,52.01,2.19
pose rider position 2693:11.16,52.01,2.38 2704:10.56,52.01,2.4 2715:9.96,52.01,2.25 2725:9.42,52.01,1.97 2735:8.88,52.01,1.55
pose rider position 2745:8.34,52,0.99 2755:7.8,52,0.3 2759:7.58,52,0 2769:6.99,51.9,0.75 2779:6.48,51.82,1.36 2789:5.97,51.74,1.83
pose rider position 2800:5.4,51.65,2.19 2811:4.84,51.56,2.38 2822:4.28,51.47,2.4 2833:3.72,51.37,2.25 2843:3.21,51.29,1.97
pose rider position 2853:2.7,51.21,1.55 2863:2.19,51.12,0.99 2873:1.69,51.04,0.3 2877:1.49,51,0 2886:0.89,51.09,0.68 2895:0.4,51.17,1.25
pose rider position 2906:-0.2,51.26,1.79 2916:-0.75,51.34,2.13 2926:-1.29,51.43,2.34 2936:-1.83,51.51,2.41 2946:-2.38,51.59,2.34
pose rider position 2957:-2.97,51.68,2.1 2967:-3.51,51.77,1.74 2978:-4.11,51.86,1.18 2989:-4.7,51.95,0.45 2995:-5.02,52,0
pose rider position 3005:-5.66,52.59,1.11 3015:-6.2,53.07,2.08 3025:-6.72,53.54,2.91 3034:-7.19,53.95,3.54 3044:-7.71,54.42,4.11
pose rider position 3054:-8.24,54.88,4.54 3065:-8.81,55.4,4.85 3075:-9.33,55.86,4.99 3086:-9.91,56.37,4.98 3097:-10.48,56.88,4.8
pose rider position 3107:-11,57.35,4.49 3117:-11.52,57.81,4.04 3127:-12.04,58.27,3.46 3137:-12.56,58.73,2.73 3147:-13.08,59.19,1.87
pose rider position 3157:-13.6,59.65,0.87 3164:-13.96,59.97,0.08 3165:-14.01,60.02,0 3175:-14,60.57,0.75 3185:-14,61.11,1.36
pose rider position 3195:-14,61.66,1.83 3206:-14,62.26,2.19 3217:-14,62.86,2.38 3228:-14,63.46,2.4 3239:-14,64.06,2.25 3249:-14,64.6,1.97
pose rider position 3259:-14,65.15,1.55 3269:-14,65.69,0.99 3279:-14,66.24,0.3 3283:-14,66.46,0 3292:-14,67.12,0.68 3301:-14,67.64,1.25
pose rider position 3312:-14,68.24,1.79 3322:-14,68.78,2.13 3332:-14,69.32,2.34 3342:-14,69.86,2.41 3352:-14,70.39,2.34
pose rider position 3363:-14,70.99,2.1 3373:-14,71.52,1.74 3384:-14,72.11,1.18 3395:-14,72.7,0.45 3401:-14,73.02,0 3411:-14,73.74,0.75
pose rider position 3421:-14,74.31,1.36 3431:-14,74.84,1.83 3442:-14,75.43,2.19 3453:-14,76.02,2.38 3464:-14,76.6,2.4 3475:-14,77.19,2.25
pose rider position 3485:-14,77.72,1.97 3495:-14,78.25,1.55 3505:-14,78.78,0.99 3515:-14,79.3,0.3 3519:-14.01,79.51,0 3528:-14.27,79.7,0.37
pose rider position 3539:-14.6,79.94,0.67 3550:-14.92,80.18,0.8 3561:-15.25,80.43,0.76 3572:-15.58,80.67,0.55 3582:-15.88,80.89,0.22
pose rider position 3587:-16.02,81,0 3596:-16.28,81.2,0.37 3607:-16.61,81.44,0.67 3618:-16.93,81.68,0.8 3629:-17.26,81.93,0.76
pose rider position 3640:-17.58,82.17,0.55 3650:-17.88,82.4,0.22 3655:-18.02,82.51,0 3664:-18.28,82.7,0.37 3675:-18.61,82.95,0.67
pose rider position 3686:-18.93,83.19,0.8 3697:-19.25,83.43,0.76 3708:-19.57,83.67,0.55 3718:-19.86,83.89,0.22 3723:-20.02,84,0
pose rider position 3733:-20.58,84.12,1.11 3743:-21.15,84.25,2.08 3753:-21.7,84.37,2.91 3762:-22.21,84.48,3.54 3772:-22.77,84.61,4.11
pose rider position 3782:-23.33,84.73,4.54 3793:-23.94,84.87,4.85 3803:-24.5,84.99,4.99 3814:-25.12,85.13,4.98 3825:-25.73,85.27,4.8
pose rider position 3835:-26.29,85.39,4.49 3845:-26.85,85.51,4.04 3855:-27.41,85.64,3.46 3865:-27.96,85.76,2.73 3875:-28.52,85.89,1.87
pose rider position 3884:-29.01,86,1 3893:-29.65,86.14,2.01 3904:-30.32,86.28,3.08 3914:-30.93,86.41,3.91 3923:-31.47,86.52,4.54
pose rider position 3933:-32.08,86.65,5.11 3943:-32.68,86.78,5.54 3954:-33.35,86.92,5.85 3964:-33.95,87.05,5.99 3975:-34.61,87.19,5.98
pose rider position 3986:-35.27,87.33,5.8 3996:-35.88,87.45,5.49 4006:-36.48,87.58,5.04 4016:-37.08,87.71,4.46 4026:-37.68,87.83,3.73
pose rider position 4036:-38.27,87.95,2.87 4040:-38.51,88,2.5 4049:-39.15,88.08,3.31 4060:-39.83,88.16,4.14 4070:-40.44,88.23,4.75
pose rider position 4080:-41.05,88.31,5.22 4090:-41.66,88.38,5.55 4100:-42.27,88.45,5.75 4111:-42.94,88.53,5.8 4121:-43.55,88.6,5.7
pose rider position 4130:-44.1,88.67,5.49 4139:-44.64,88.73,5.18 4150:-45.31,88.81,4.63 4160:-45.92,88.88,3.99 4169:-46.47,88.94,3.3
pose rider position 4178:-47.01,89,2.5 4187:-47.31,89,2.87 4198:-47.69,89,3.17 4209:-48.07,89,3.3 4220:-48.45,88.99,3.26
pose rider position 4231:-48.83,88.99,3.05 4241:-49.17,88.99,2.72 4246:-49.34,88.99,2.5 4255:-49.65,88.99,2.87 4266:-50.03,88.99,3.17
pose rider position 4277:-50.41,88.99,3.3 4288:-50.79,88.99,3.26 4299:-51.17,88.99,3.05 4309:-51.52,88.99,2.72 4314:-51.69,88.99,2.5
pose rider position 4323:-51.99,88.99,2.87 4334:-52.37,88.99,3.17 4343:-52.68,88.99,3.29
pose rider meter 0:0 60:0 136:0.79 137:0 159:0 256:1 262:1 263:0 299:0 396:1 403:1 404:0 470:0 567:1 573:1 574:0 640:0
pose rider meter 737:1 743:1 744:0 1105:0 1152:0.49 1153:0 1223:0 1270:0.49 1271:0 1341:0 1388:0.49 1389:0 1459:0 1506:0.49
pose rider meter 1507:0 1577:0 1624:0.49 1625:0 1695:0 1742:0.49 1743:0 1757:0 1854:1 1860:1 1861:0 1983:0 2030:0.49
pose rider meter 2031:0 2101:0 2148:0.49 2149:0 2299:0 2396:1 2402:1 2403:0 2593:0 2640:0.49 2641:0 2711:0 2758:0.49
pose rider meter 2759:0 2829:0 2876:0.49 2877:0 2891:0 2988:1 2994:1 2995:0 3117:0 3164:0.49 3165:0 3235:0 3282:0.49
pose rider meter 3283:0 3353:0 3400:0.49 3401:0 3619:0 3716:1 3722:1 3723:0 3780:0 3877:1 3883:1 3884:0 3973:0 4039:0.69
pose rider meter 4040:0
check all 0 PpBHi-fUXOGartQXaIfTp;Aod;*ZJ/LwoTm-OHobOTXd/g.hKGZqNku;br!GGl+rMcdgLAPzWESQVqeKAFaOolmCq/m-uAUFuvN;SYaFoa+VMxpD/!rfRecY
check all 40 DCwddEA!zuWhx@AKqtXQs;&uexNTqAFJfZYjYUWdUTC**ZzUSjCrmayesQuUlco%fSy&Mo&-iar+Y.Cd!sH*CWxNlul*vQv*nUYzn;WArG+JrgGIubRrX!Of
check all 80 +ghQbuNwY*YHk?XqEh-NFoDnYEhzFq*REztdQxQk$vm%?rp@V$IIsFEot-USppgQulxW/+LWZNn&$LQTr*-Lgnn$BPujLTlMMNILGtUubkuknK+M?+ivFm%Q
check all 120 rWlKFDzK/ORBuJuWItMpYirVtGCoPas.ckEtqPt@h*!kKOUGAG$X-lfzCShaIuH-&Iy!.P+SkSwWewsJ+wvv+swTt+Cohigi@By!mqoyuv--CgOFUp/FOfdG
check all 160 *xMn*l?fID$IPbBRjlyHksP?gTuqO!@ItplyNQ*ekuhpQMJVXHYlfrAfU-eBUkau@&X;@;QLMpFxwN%ISiW@HDtUlf%&xjmPfUVTWS;**F/Gzlf?reA&S%zb
check all 200 +DvkHNVNRtRiaPlwBXDnhlnu%LgOmbdhfOMLTO@Noq!&*in!*TwiBNI&qDxUcbGOLjR!MMUoe+u@$K?-w@T;yj*ts?jg*m*.Cwr@i?xrcqFmVHSo.lnZ.@Sz
check all 240 rnPE.y-iiLCW;fwEiLDxX!B!E+FEvhO$nevzNYr%q@zQNs*txcQivW*QmpQ&lkbsmmq*uboh??;hw!XTt/W@$FhJb+$mmg%/S&kuVpA-IFDrttKZ&@iNwiqy
check all 280 -Hx.uUHhV!zpv@k*MMC&dFTp-UpVLJ%!!OTAulGGl;ZBRk&A/wbV%pAwSLOm$nXfFNqVLSe&suehCuKIUYf%jIEl-slvwmzCUPXifd!YBM!@oRBCho.Up$%l
check all 320 GNJPHqT!QeGl*LfZyeHhJip%bZviqlydJCWHkqgKMWOnLxr&UDKDuzxGzK?PXQXVY$W@*Rn/p-!tLpu*TPI%yPDv;HgXlL@BLGrt*NNU-gRQWCecPv+&sik;
check all 360 U/dgmcY?AHQM/l-;jJCFhrxWw$mcGMeurnHb+EZTJ;iul@YCuL;eeYdkBSd?pxnBMfxK*&QKm!RhW+fm?Tkg+EgQniF!XTk/ALdvThjE+yJD+Yfj?GcyMXEo
check all 400 Tc!O.bMz+Xy%jSWeZDTptmjXZXjCwc.xwfoUhIh*-REkFJeZEuH!NjKeFAaoUfZofY%jEqOE*GxNtyOY&*tGYK.%;Bej%/+JUfONKFI-@zy?+DlGLgBwmJ@M
check all 440 kQibWBj-OELFFWPXiBRMeW$gP$Spd;y&*$K.owl$L;sdLXtcUIysVOXKDtWvc;zs?FYhkhWv&DULFN;ci*KANdnIZRhtC%q$pdwmYhqe/StOFw-xaTjPQGh;
check all 480 TWDbuy$NbPMKzpNkZS.M.sNvaPs./Ek;dJhlpOJHX+Op+TTDjwywt+Bw$fB!Vai$HG!WZ$pUnJhB-DSPAhIYzqMinKpeYYrTbU-vwWGLjbSZUn*@xTHY&yXL
check all 520 -%fANiqJle$f**@fkhLyFz*?DbaowRqZ;vU!T/TuvjAlrL!uH&&PufdV.NxUtb/vqxnCLBgTJVwMPBT+PxcexHzeaaXtBvn*z;afuCcO+hXuzbnivHIfVN/t
check all 560 ;iFHUWTCvuB$KwAvrLvJpfOGRnfAluzcao.?B%qLq+Vp;MNzgMUn/ofurVhEEyrlHL!Q/fH@GeB;Q-uP%xMfmpMB-%&ifOQwDPie.T%CXSsz?dOIETVwCiDc
check all 600 wj/bkWVVhBEP&goEa%BEFxSSgfrVM&oXgzUfEyfJsAiXfgK?PQnKsS*W;dSAkPzVI!Id%hd?Ht;jDsPPeFIX/DvnVyKW!P&mfUC@TastlzdZ+phZ@KrHcxGN
check all 640 pNaZI;$e+jofkCuLhd?bGPwIgwbiITBqrE;/DXofy$QexEJG%qJALnWpLZlb-E;FKcnL-rhDHGWTe!VXFLWSq@bqNVfkTVEJN&;*EzjhYgXDTd?/ekDZ/Glw
check all 680 LJhJ@TKxrp&/qXv+p/NDPwpP;aB@Qnrtlx&G?D-xTQR.C$xqVDqOisdEnhkaJplbl&QQ$?tuZIHeLskskhSxlSo!b&iNV/?oFwOHrDeT!EBJYMEKXscKz!&M
check all 720 $ZjmW+&wjoecnAS;XqEcDaQz*F?HL-*MbhLViYff/BMGlrdEHHDboMHlvBdm$I$kZFgPS+Gz$.T!JmQNzXaThNdk%USnpPB@k!HUPjyTCR!anOQMuKEjaE$d
check all 760 Yn&vAktShgUfKfao*mwJUsd;PRDmQxK%$QyXwqeS*&%RU&oik.fFq.gg+af%Qrm+*kixF@FJLy;-JjqilbxBb$K-&a;Z%of-gFKTMtD/GTkydxZDtV-@.l%?
check all 800 LOwdXeHmoMGCsi/H&kDBKBBHGtfheyUHjzhPbAUey&IGDKOWJ%V@qj-G?+njj%@uHlO/xGoeIdaYlfj!t.CyLiW&i%n@lR/FvQZ-ofBTh/YiyDV&NEmFJ+Eg
check all 840 NVUaPGZ*qchRrxMvNqsQ-Fq.HDlSXvA-V/YpS@M;pgo-E?/lVH%LSqwHXDJX!dmpX!lMedhDk@pKsJBtccM;.Y&D+ju-t%gGXwwJA;ArdaJAmJpRSGOdYV;R
check all 880 @UHB*tgEiOX?LXGCFDhos%o$Bhj!L%aM-Y$If&*.bxr.h*uneY.Wu?.?bVFAA.xtZW/c%dHX;.dpefxm%nOVotfdxfPHaT*.&L$cV%TJCgXHDZPfan@eXg;L
check all 920 n;;QAZWjDnyPAcxpnf.QjLoKY*.M*LOeC@eOFQBM&iWWutgnquUC+aZPX?;MqLTmoK&!mVX&AV@/;wIusTnkzpikyX&E%rOul*PeMUYp@chBCR*xsXRkgIIr
check all 960 CP*rTQgjzZRMAzRBwGHQfmxmXLL;y*$T!PLfc/xIR.HNpNtnUC?*x.Z;SMnsmSCQcqVys/hOEQQM+bhCT?LvUay./uMcmD.UiCuwSOhCXU;fsP.KyvzJe*xU
check all 1000 fjHnIFp$TyrMGQwfbTJ?yKCMfxHTJj!HGcnzpU.MoAEGqmjbGtfCMZmN!-XVWYVXDQqs.ype++LkbctmM/-@G;olJwRlNyf-zPDXazKFpJ%xtV-*qrOOTAvV
check all 1040 RXaTf*L*G$i&ni-?ORLAERvRb%tPxiGh$Iini?Il+EAbDn.ZhskF;wz/k.K%g@a$nq&oNs$wpR?ANCaL$.uUK@ro!xi$zudM%?G/Ki?jYJ&bMCFMfeI+%RhY
check all 1080 eNGD!ojdOxoiz@oJrXvG?+rLsbvX*GRFTzZAqdUrPyIOH@*TrGs-.E@waO?XCyov+h*JmNY-FYlKgkrvm%NnWM&eBcutn-Hwh!Fhzf?US*ToTkGFXct-GzqX
check all 1120 Kub-SAMivHENIjO*MZMG&ANHNJ;WOMJ.yct.U$CZMRRuxx!QbacnVw-GTgFKshC@DttLPLCrT+PcU;NtE!eLogpVgRtPRhtGDRQgJxj.RiVFv@XgTZbtqOMD
check all 1160 HdcNgHUDHh$U$ClMshk.TjBp@NREtvkVrfDnGeNSueB.!$eMBHA.qNIYdEDBT.zaT.krQtMZ.XGRuC/+EBvqoRebjZylMGDsnmO!AT.ncBc*.YbuTctKsn-S
check all 1200 HaEZveH/Dg;TxUqS!bCvUOzAZExLTJfK-j.eumjuPdyRtb%rmzhmQ$KUJmWf+*ENdKmBVjQWr*?&xmAfGRuTGOl$wUIPHtWffn!-Mo/KWumNxX-sAGyX;Fmy
check all 1240 &AvjpJR.Cbu?g+@DUDWc!;gwPP-rGfhFgpYdjLgYmoFjoijTT;ful.*&**g&XjON&dK%eRGCXTftngCvOiZBrjPRfEs/PBQCwzH!QSUMrs+$dDUVKxr*GkwW
check all 1280 ghEVXLHnq?TdcBTyUh.bkI$oVPuV%LQipdllh@hcaOBSk*r!ehTG.IXc/wJWNEzHxCRc/h.-nVR@EmDf%?UVSLQQqQ;J!BqX/Pat.etG*iM;c@UGeBKr$vLI
check all 1320 tenlQ*/bhVPM*MkJurFbjIniL*HFgut/miEbjZ.dPQh.cyOBXstmPfvtCUiqqibBOoKQKPU$w-wDNsTVGgSShXUonB*FpydgowYM$JVgWxpiYUw!YivKTGvZ
check all 1360 uZvShHUHXZSkMLyrVMDxgJQ!x.cVIOJj@S?dGLvo@;mPPnHaRHBxQjw?NbXcOFoW+X%HvIw!owDiwBezMx@eafoFztSgUxc+N&mxtzKcVxE%QVFlErxFmK&;
check all 1400 S;Mgh+XMnn*I%@uzLjY@uqC@$BuTepLpNGDlx@Wa&U&EYY-M?avdMRUcPNIcu;.p+o%LXnf$k+IjLhFnpPut.SaSTyYg+E!CNJIupHm-gvq&uLQfEwTx!fyT
check all 1440 BvglcfE%kdxYWpHQJ%J$?sYPe?*?IiO&UWoLgA&Px$;&eIa+hNjHK@@?ON*dJSeq%Pg%dd&$/FVpssQyK-qLZhPBd-SkzhZrbFaxhbycS+BXqvGVjK*ewWoa
check all 1480 VMnOXIPHSrIPF$aptzdPhPg%GA!P-?ZZY;!NyTiV*b-bmT;oHc?Oqp@?OlOvdjIvcVG@wRSpxF&TYxVnL*+DjZy+CWixaDYwHv+tSO*MdoCfXpx.U+dZ/;Dh
check all 1520 jkcE%OI!qSzx*CsApJk.tPB?XcqVlSttVkKLAY!&.ZavmiR.Hc$.mFsmFgWrEuUAxG%aWu@LGXozYN+DdJxg?zWhlVxikNjvtn@JtFkiX@x.krM/.-f.-;+A
check all 1560 nnQgFdd-wn+ePq*hDtGtyKT%VNF@FrGVs%gB!AC?M@i!bBf$vqSbYRE!IigU@*DnMnL@lqGaDc$yOH$%etq&%gb@Y+*HQ?aLupg/bq+jsb*I%k%spjC*TeCZ
check all 1600 iTLmrUdPm.rRQ+?/UHh+WRMTyIWvCM%g@loEYVkkrhQQqMhcQIJ?N!rPrrJGLoT/tMfFYkvq$sdrRKFDfB+sU/uBf%zZQpXTQbztKabRhBEc/zj%!&LIeKnm
check all 1640 pYIiXcEvWga$qGB/y@+Gu%ihs+RiDxukUUzIXQ+aGwOrUBBwIGsyjRwvZdIlUhuAtSzVz%rJk&jdEH$h$yhMIQ;zSgdIQLkmd-T@XMjTC/n!ww@;pP$pgmcw
check all 1680 dHn/I%M;cEsjfx@MGE-MdkDCEy;nI+s/RTcrYwQbR&lFKrus$O?&pwkZxoXWnfwYF;z;SluyvIYOIZwwKa&rdYPIFE*HH.cA.xP$.uRBTRbyLYjJgA@rmqaT
check all 1720 wnL%RjNVjGWImYKB&C-$kCA&YUSkgmwNZxL*yBefcnMcfHd+@hu/KUrk;sUGni!v+Q-TAGE!./EqNb%aiV@PqnPhs%Bz@?LkPcXFYNUcpkTkKkjViO@IhcoV
check all 1760 LeLus/dHA*vWP-Ewz+NgOx%n?ICtAUYmDd;HyPlcq*GpimO*tI$b?.LwxE$o/$ihBHPvTQNWRzAYquq*B-ZGkB/YILmIBoCET!dPmchLU;$To+Rsf+HIoGYA
check all 1800 *seB@%*nc?uwA;UidcPwsJyVhrFbHIHzGCaXPfThuygQlbnqu/PllSjr-+Et+/d!QngSW*ym+OZjwFctAWptOhi&a/;eNT&D+A*&nIfB%d-tjACBZ-V%@Z&Y
check all 1840 dI.dkpd&fxuVl?ML*m;sjIKlk.vbbvRSDnu$Kwt@PEqkvN;uytlbdZjZgKD.LN@a$q!RJfxWMFJ%FdbAzz*-x@USukav;IXqTcmncbKoK@WsQxWReWt@Y&MM
check all 1880 tcdd&gd+oKhoK*&*IHuNkAOHvC.bz;PDk-aTTEqiSLpsslhGWessJGYS;cB$hO-tOhyotGMDfqTpv-RzhELIB$W;j-Nhcum+&uE-xBEkOwI.w-;xobouIapN
check all 1920 U.heGWIu%ToQsYdmCyGU!QHnuDH!tcophkPsCMG!/iHPP.wVKTiFkjIXLg;H/gzEEvj?QTFtglruA%FEChbAiht*yXs;fSvzgdN!ne/;GeqQitrYB$Ww!wlC
check all 1960 ve/Sw%JhaRH.ctZYI/$NzxbGGQu?xBQnon$uUD&@-FKOlmm-JbCA@NlGcl?GvDrFLjRb*gWsoOuRcEFt@UDbDTlVORy%FEUtBGrAjmxqHxTkXjnkF@x*WDEo
check all 2000 LVwpd/A%gV.Ds*U@IZ*.CGp@tUjuzWfpkQmkyRr!.tnZEJyiciax+K$GK&wfVooLgYFFxgTV/ECN%;Mfi&Uc$h%HzhwV*f&UN?JWG+/GhRY+/&AgQxmDdeGv
check all 2040 OVd;oyyv&hjudljx;tWLLzwxZeoqTEnKLY@sTWniqdQMxC$LhG?&R+lCvrnacqzoFiVNwsRLaWfPDVVy*FEbYq$ZY/iiA-G!EYV%xUzmBhLoDM;AA@DI.;RX
check all 2080 */Sz?SdzyswjMYeURrvzUpn-AqxCf%+rYjemGM@nkjBRUtlqejKFfxBmyRLBuQkdCbiZs%?TojWnHE@/wYo?WhxtLOnDBxDlqxP?JsY&MCCKi$+F.KHsVbTH
check all 2120 QbbIa-O&rsT.jv+LiveOGiS/;SQtjC/&CgScZwHfdy!UP&Jj.QUHdVKNCJniQ!qKRNyaeEY--rJetqQU*VRvMe$$styk-T!gS--qOQAnQCbcuci%+lGJXwFu
check all 2160 uGMRXzrjSF%YJ%%VqxtZsM.*a!VwUmRkqtpeMmaHhCq!D@!/yv.blo-baQaSX/uQ/Zs/HuMCFWow-TF?BN;JY.pjfg+lH.CvtAB!XkPqQ.ojBpMGVpI@PRA;
check all 2200 d?xTnL&Z-kNU;uaVHNOkWDxZfRxWjhKJMuB&symFArLvnBLaAOAv!xBegk%ORDN;XgWbAv;QYhl@kqfxDWciJHoJDgHxlCUd@MLoEYgZ+qZxs-qvm@QT?tIh
check all 2240 vuY?Fse$ELGmiMmkqrrbEHLA&ILc.-$SSS$kIdkliEcUF./LKMsKpcSUy@Y*BnX;OuoQGRYzbYgFXKZPoJfQgW..xY-h!XUPmrxen?RWw+SyyC.vBb@ymRmc
check all 2280 +NtSR?lrsfe?@oaHUocuYy+yJQ%D-$lqXn;-/q;uDFDd/fpX$.or/LCUsyxq;EhrTqobBtwhgp@yi?&jlKMqQBOB-ja?NSS&T?jfArpFXHCYyaQyeuTvSAkH
check all 2320 E.hDQiMi%nnA&wR-IfFHmzDxYxX&YxIh@r*zXmVyuJPAPW%WauadbOgbpncGvs&IX?Q.vn@I*IbmwMfrIr%EeDhO+XXlkWfdEQuPp+WTJu!+bWkmEWnpB?Qb
check all 2360 GJc$YiBIGiNJqe-fDB.g?ilEJVyE@mUP?pAaV?IayIZuITz+U;AiGojicoPyynoAGzQE?Ya?iX!V&Wm$DoW%XJaePyvBLYSHNgyvgpZ;mAkb.f?uea*h*Fa.
check all 2400 W+QILRhtqCfEYdqjqdD-iB$e/-OFLOcklYxeeZ-nHE+d&xN;Eg$ziVoHmOY&tCxyottD.GeNrvEKTEGKd%BwN;B&J?om&i.eYLlWYxuxMRI-ppvqmde@eWKj
check all 2440 dlhCbh+aoN&U.JN%l.*RZbXCw.DNtskjXXVr!?DFQbGnGTi@Zns@uYF*Fy$ES*eZm/Zy*?G?oMiXazf?&TPTyxicYkwS$A.d/cL;LHak;KPrXbUr$;$vUcNN
check all 2480 z-YNC/-QDN&$rfHzgaiqmqYK.YkpzTVedeHs&XXZYJi?y!nnfjvJtAOnpVJ?IbrBs@!T&dpD++BKsoNZKQj@u/dx/*FzNWzRffA&C!LnyO@+jZQ-wCtTZ?VD
check all 2520 iPWmILbICgKyI/jPttUDfr$yiXSAjor&guMhz-@I$dZlv@dsCHNa.?NCifhBh;rLiAprh!Xgd%uS;E*RbSe./xDNGVdlcqqHpZvvoeJ/OyNghSdZqQxOOL;I
check all 2560 EmmYjEE/hreD&!sgvoecf+ppayDVG*xBb%yDILk-mXP;yh@TPS-bbiG%FHjn&ISh!RJXbpRZmy@+vWmzY.tpitYbdnrIC-kXKwkB/&HsilqEFsFjGEj.r/?.
check all 2600 AhVoLuaBga$+!qM*p%FHFuEA+VWrJKuvtBR%DdUdb?TZtg-YNHM.ZVuZtWPqK;epddwPq$lrH;jCZ-i+Ybvq.BRI$F+@xtjIODlTEgs?WImeRIYV.SLOV/K+
check all 2640 --LnaJXCophtj-L!koDNzX;yYpyM%ZGDj$MBj-%/ZlhwbBSOleMXbj$NgROeL.ei@ySR-kJTiZNm$pyZtwbtLayBWPs.K+QFNF!KXfIQ.s/DOyp!YJeLRUkq
check all 2680 ZAHxakq&YmTcniV@F/sPnI&.QCkKn.zfpiyhcVIv;AhmxbIJ$CDmpHOxqwEmBBiD!BuirUBn!?W@n.F@aVqOepV$D?sR+-yi/-J*Eygi$QsEe-VgBYq?ReDk
check all 2720 O?@&k@GaIjhSQ?QpRH.UoiPUgcAqYusSIZKf$n%orbEu%w!Z!nFrVz-x/IVZuSXAQB$VHjo.DjLWVVWlvaqI/EnBeW&.VwBj;uB-yZMPKAHKqvi*d+yFlCol
check all 2760 uNF-;x&JLdC--Q@&?wMGxf%&vP&Tof;Li%*RCupCSGwERX%bySd@.smF&TDBlkxA;xai$OG%cmXuABpar*-UhEV-/rNSe+jnDHUBitd!UL;zgiYPR!Uql*gw
check all 2800 p-BP-J%RM+j;hAUaj&+LfxgVnd$qA;VkMOzedjtZJd*.?u!JV;%/I;hLnq@CidkG-sokEvSxlkts.heABnyIaUv;lKSDWp&q/i/LSjnyRkXHLgE-lCVOdwal
check all 2840 tdRSId&HbWZ!wHUN+xMKvCN;LI/KDXmWcglweulsBmI&ZjSfu%&hktMIh!AauUMf+$bgxY&M.-Mclvly.FnjGKnIhWOyJNTM+jhYoJ.xoF@b%vuyEvKPhbX&
check all 2880 /pGE/WvXcae.S;rYCsKIDovcrDNqby$JwEbhAoY&mfK@TlOMyWUrK.xffhm+/we!WWPfeeg$rsSAEMWH%TPzOhvh;meyIdp/x/kAWHFExcw;;beBw$Op/n;C
check all 2920 %O@RPjgQMK$QYTNHEF&QOBavVXWqon.ggwKlHVcC*FlT-mfgAYD$-BD%yhRhixPU%AhINkKewO*?AnPRumzFsLfgc!EJkOelZ%zmDIK&Wju%@atCa$onsRkk
check all 2960 *qEKXE%rGZg%Yvo-w*agRYT*S;MwRI*kqtVbnTYNOOIlFTCLTu.@T!gFZzEC$XeYLNE*MXJPkAOKqV&cpmbI&+WLZTgckDmcHDhdvkPfbmGfOWaXCAAllWyS
check all 3000 hEwLi.+;*HdL+f?imW$r?CgXfIBun&wxMKguyw+FPY%EXxq-gfHLpDsC;I.sJwQ*&A$wkTlpA%teEatCVx-mkH-e*cXq..LNDpgYm&B$;idj*%ERpFQy-Azw
check all 3040 VddPAavz+JPfC@B*mez./mlm@-%xWF$b*c!MEKZj-EMtBIwmCQoFOdHMDdFe?zRfdJyphd%cWHOBtYmDK@*ckbL.EKI&;R?QjERXMD.JGt-cU@I?zcwbSiIy
check all 3080 QoCpXHwTwrqUu+PlCHfFfjE*Enh+FxshUwz?J@?u.nx.;VrB@ynYi@Lo?;%tLwSiaD%FhL.kOhThqaZWhKs.tKlhUh?@sXq%mB@+ttKEwdIL%a$PF*fS/Arb
check all 3120 mdLP-UXg$dO$nYIrGLY&doaXunwy!/JgRbSpeslAdBeZDnF-yKEuYd!uBsiNCrWKLiCrv%Ih*ICR/%PoRSeuFyF/$sgua$cAy@yHFi-fgvx/oo%!CM;BH@lS
check all 3160 Ysg*%$$SOMv+PYw-A-;QpYId?ZbchDDG&uL/NUFpt+fPWWxmwQZYa&LAkFvNaV!n@..NHq.x+@F?fmF*fB%eQ-A&h&NUVBfJRlF@rTNVZx-&R&&ZuPHmPAOY
check all 3200 hdWrnag!ITRkCCb?GCh@X;ogWHjZrX&-XUDl@beL/d%TjaFGzar*n%gBKzr?aZIbj$K@SHrNNBf!MJmazU!RQfNWTNOZ?PyxAzuJstgPHPz/lgQOelE*eTQQ
check all 3240 !kk/DW$oLekYpSA?ES@KUzDJsiTHpET&EiOY@CSX;DXd!OORm@W$@cTlfyvhYBME;EEMvD;.YXiM&u/LB.du*?WkEt;XOiMiiVffNqNUb+gEUtMCEGKReetB
check all 3280 Dpq%*xsnZHbztoRrSIi!niZ$Ble@KOSK;H?lvGZ-yHzXaAiBH+O*%pusaE!/GW-JZMSnMHTdUF*mgKn@wCti&EA@a-PrQEzPERZLJxHLk*uaqYfMZfoNzR%n
check all 3320 QBAXr;kIM-UsDDzSpNsSMr.VzKqHa$N.uR&fwnx!UPvwvrJtR*.!kfMnQzJ;DrmtUptLJIwL&aKPzYbTLv*FMQWX-zsTdTvs@Pq@+ZnJ.Mh$K$L/;ctOxyh@
check all 3360 Hi?w/rvs&hX-S!VgxVaR.MqUyEjLhQmVtk*&hZBWIxQP&VOA.%Aun%HoQTkpGbZ.&!.Wc?uMZFQHj!w&zJ.grHF?oGgpaNxXJF*&jUZnxF;jMHg*bW@VU?Xt
check all 3400 VITwhOJpVVyo&M%*qtVHkRZahCe.!EccIBHPRrnNrOLMu;hhjzo@HS/sxnsnXKdF&-P@&sCrgT$O-z%/OylnoXakrCGeLwWQu?%pb;zQ;.CAEPKWG+&FMhck
check all 3440 c/HMbfGCtnieGXWZISkF@HkyelRAWBAbHRTm/fHJlciCafdGeW!iHrXfGLnvkX@S+Rm!+*fWjJ/xT/*+tFi$a-MlKIDY-nT$LL;hsbBW&fzJvxnswCMlEmA%
check all 3480 Z/wO?rzGW&VS$pEnn!ihnaG/*F*pz@KgpeoctypYMvRvNEMFkXtjBpCVAhfpH;vwFzYxQkI;%AHxt$&N&Oy*FSvROB*I@$%urPNes%fPl!Sq$E$nrmHFn$es
check all 3520 RkCgXruAwxdiVIN%i.lG?drlCApGPHRdmJ*so%vOkiPbFDyUWi.;LLUe;PKmf*BbXlHDh++NSVxj/iQnLifPvRccwkjUZOnN%XGUd!+!/$MyTFqhhIRCwyaK
check all 3560 &k&uO!*mXiBXRX!vfdB!;qzY%Ml!+g$?enjK-sl$KescSVnKlyHeW?PerAAf;/T@&m%vs!emr?qO+IAPIF/cgGNNm&eXtuvxnqvqbHy?fjK*beMhPgdthRWn
check all 3600 H!PmpJqOrXfLsLuq@SzRZOvzsWWEIQNWfM&BJ!*VE-TFR%AkeAeVbaxy@NUR/KLhtpW-!;h.hKaM?daCGbz$j&SRUpSms*VXk@eshQ!n@FXlX+k.vs@QNh&?
check all 3640 pYPt$E?HwHC/vEabUfCH.qRwFOWd.?ZbIImeYkFbJ%c@uJjMwIzbjAJZnnDSUFBLAIjqAMhuKsHGJn@AF;aUpOvUZR*J&DFO.?f&/VWkwwfBwx$/onTCTmpW
check all 3680 j+ioIcsREa;AL+*rI-Jq!W@/Jyj;;+PcrN-LEQ!feRHsf!pQr;UvNF%PX+RU-FOjJSYHtIyQVzvxObdXyEwt*qbonQ.ekm.iLwsFRaq@Z;&KUvjjsdSC%ipk
check all 3720 ?OgIaf-BQyfchoqV+xD*tLGF!AAsJyN@TVu%cE%brBfxM*RVJQwx+nu$Cs?wkcQnfR&CHO%CgxV;S/!RyFTJFjVtsHzbpfJldKV+rAjatJHIgOpBm&mYB&se
check all 3760 YLhlpaUlapnGdK-SbF/NfakRTC+/.*ZI.JAU@Twca-tWh*OP;odYy.VBSc%$JC.EHyujnE&;+f+PClem@!haR$o/qn&Uz$jwbxNSVG@XQoq*lKSvUxROO?sI
check all 3800 VF?WdZlCJb&&zD$AMvhOoMQBu&fIBqMyGp@n+*aTS+paQbLmBuTfwnjyEDdlvZS!Ir@+sQuUVCy.I.S?LeYjoC.;f%heOyjMZe@HvMeRoocNQ.SK!a$q;Zpa
check all 3840 fpLCfQctnEGTYaQJ*Vtttp;DKctMoenKjqnElJFcP+ENzRVGooINu-m@jKwksKSs&/?!iIyOTS!IfsJ/NMNIU+;Tu/G-?tU;!ZAGJyMN.+RMaheAnwvHVL$w
check all 3880 hkbKPI.ke;w;ZRV-Dl/apATwXfmHRRsDIAOBUc%I/z;qlyAbjDOchQsu$O-JpUyKO-mEBj+;G.+br$;&AbUYbrznojbZ*dN$&+-sU?N./&vRYJICVz$iumHr
check all 3920 +&.?bRd%%xWjYxentc%;r-uD-lRn/bttCeNJ/gx!VogxT/Am-y!Nb!muBF.LiP/Xwz*+JgCwVWjgBVMbJL%;?mdUMR!DEuZcm*gzfxeuw;Mlz?+mY?ecWBHw
check all 3960 Nyz*Mma+tFnylQTmv!/GbQUpyTUFGBw-.V?ciNeCiZ.aIKKntdPdjvUbVUDyI*mLdHKnfTSglW;yDTrSEovyn/VbwBFH!.cpygi;UTtp.Q%p%M%KI-wFGA@f
check all 4000 sLxSi!%b+JaoxP&Z.qiSyDaGFR$UtnaHvum@cQOQ&B&nb&Tsq%xBbK&mfZPyI/roUe/zJZNpuN&Rr*Bu-BkWCgxCk$;MWFpqW?gD/aiGMAOqCSVAGpFsYGYH
check all 4040 O.N;CMH&MLALhHWYy&ZnKZtTbZslk*LbauWVYcdlv.LzNJLTxO;spjNmDI?HiRrb!cq%u%ebWWU%WZnQKnKvRiyjUDHOAcS/.GQb-ZM%hxaY.So;KoHLq?$s
check all 4080 @ciBDGK&Ih*TVmhxmBoG/roW@ihN$MVlZHs!ff*;T-@c@$KkovqkvDLpryCnCbx!jenqmAFq/O?wnu-jDLNV*PDqRYFlyvDzajE-qvS?-VIUb%l*zgU@D$;H
check all 4120 rfWrsYeYf&V%jm*IeL!yOYWpqVFb?S-@jCP$myzmxoZULpSn&cMuMtTzPiWXqhkwgTCJv;CDEDNrp+KSHM%OLrT?eIVZOUhclvUSZ;dJmYM?$/lCWFqvSACa
check all 4160 CtBx$pa&@fe!GMnHuXI?+j/x.Ef;DnU$Q@..gX.YSb@QDBsVOjB-CTD-g-RE?dmoi+cPMNdG+bl-Rr$ws@Y&hsGrxr@h*ldSSPb+cF-guQAhmkEskCXE@-KU
check all 4200 gOYrKr.zA!RJ!eLCuw.Rp$!vSwuGAAuDmVwA!vZbFD;!Xsht!@KswJML!lBBGg*lJrnrr&LMbZ+NnNsis-PhoPcMgpadFmKNOcYy!av!JIWLj$$Ro-!Lk&jx
check all 4240 ANQBV!qdl%lGKqaDDH%h+td/MJwAyyWlYBw+j/VfDrF!GNPFN%sKG%gnFP*bw$.v-mu;VdDzMW.&*G+cya-j.kuY*t*FdqbwvhKE;X/Ew-qzIcUMhkfMiUO%
check all 4280 OMWftBM*JuHuoO/zsUisxs*B?rJzVWl&$DZZ%gY$PARFVKiCpKpuFp%bwTZQK!rWdcwLs!@ig+O!tKMTuhKsGuGEmFHO+&SHXak@$@y!UYVHp;vUvtAAfp.s
check all 4320 nt@QxOIXwxVfYcHQGNjB/SWyq;je-uYUyXRpNl;ETZygakcgCDgj.YXrR-zJXPMh?oZju*wH
check input 0 q+y3I11A3I11A3I11A3Z3?2OB3H1.1J3t7B3t3u3U3u3N3+3N3g3n7J7dc1?U3G3@13uP12F3P27a3P3h7m3J3E3a3c3i3;3B3Z3B2aRrj3h3t3/3-19HA22s
check input 328 A43y3Q3j3I3L3.3w5Y1-j11%3C3K45hG40y3G39Q3y3G6Z1zj11a3o3K23M3K17hG52s3G19j11A3j6t1NY15d3l3d59g3d67Z3d11E3%3!3B3o3m3W3Q1d1E
check input 950 h3s3L23P3L3P3L7Q3L3P3L1H1D3L15/3L11/3L11/3L7P1H1s3L11Y3JP2V3D3g3*3$3O3Y3&3S3.3-o1T.3t43T19P1MO8h3t3@3z3T3n3m3B3M2Rnak3H3g
check input 1288 U53mQ4M3Q3*3-3!3q3w3B3t3q2G;ec3o7Q3B3!49vN8P3.3J3m3B3k3m3D3a2zdyG3!19?43Y1ko4l7/3@3u3X3l3M3.3H2;%$B3y3U11y3U23y3U15t1$g8I
check input 1714 t7T7v3.3d2b1ks11d1Z!G3t27W3t31K3B3o3C3A3M3s6pBlQ3t3y103W9gpL3p15f3S3i3S3K3f2?TFb3J3q7Q35K17MR?11b3p3+3U3V3j3c6o1vZ11+3P3e
check input 2174 N90v2g3N19C3N3l@2z3@7S3@7z3@1c1?3@19S3@3S3@3%3@3S3@3z8o1vZ7&3g3N63C3N47h3N19h3N6v2Z3e3N3e3N3l@6z3@7z3@7S3@8V1.u3Q31K15G3K
check input 2702 u9t?b7+3;3+3m3;3L3C3v6j1nO3w3l3P3$43?3A3?1%?8b3B7Y3z3u3H7$2F1PV7X3I1tlg51r3g11J3C3N3S3s3@7V2U1w&11y3*7B3*79g3F9Et20z3I3d
check input 3152 m3v3*2WUig3P7M23a7F3a19g1t/12R7g3b3O3l3v6d2o11T3M15x3M33Kt12W3t15W3t6d2o11c3w3M27x3M27K3w3J3%3A3O3g3x3j2ef@%3-3n3g15;3g7;
check input 3564 g3;3g7;3g1$1e3g15Q3g7YT2K7T3K7T3K5C5K11&3p3&7j3f3o3f3+3i7P4Z1uM3j11Y3j36yP69L3G15O9c1yj3f3+3K3S47Z3S20qG29p3L7u11r8L1+r7L
check input 4053 N3H47X3H31w7I11b3I3N6r2&3K7Q3N15C3N7e3N11D3N1B1u3N15e3N11e3N11e3N7C1B1K3N15C3N3C
check rider 0 wgOX*/&rnUKQ-X/%Vz%HR@p?E%$kvdW-syu%Vk&t1eia&zW%*&wrRk;$turIC$rhmNp&Jah;FLYo%wqlJF!+q+fO%aciFn;ONYSGMrnm*r@?M?TgxuSWQHt&
check rider 120 GhpnpNvSKyqZWulZ;m@RSUZz@UYIYwFvWxpipa&ZqP+pCBI@XIx+PrIlOI!*$NhjYOIBG*@1lAbQfMZf&kqoJlj*r/!uowXTiNn@nLOV@ymN?J!-Gif;wHGQ
check rider 240 XpcW+RO?QqMc@.moeDbIa;ouYv&*Z+MJwkq;Pu/cBH.bnFcfZceA/!Ke!HJwNtFsuv*+kL*kjUCf!v+nYLIH+L/MLyqE1iB%DFH?/frV1*dxBoH-!JvFiJp$
check rider 360 bYbsk!iImG!wuLIXZDZ*+uH1gvGa@akfSUTcMm!Dti.jkw.raXVp@e@O/yptIMYyUZT-jBhqQdKc/@sIiU&BPd@tu-w;DUNLFfcaFkS%fH/GuUXUKxCzPS?a
check rider 480 l;xaFDZIY$?QWyvnoERiXQxjJGaWUszhO/IKQaTgYthDWP*REOdNoF%HmKHq*fGj?KNZ%ctghvz$sQLA1wtIpguN*ajyB.UeFS&FvJlfHZ;YqiTdFotrdEkN
check rider 600 QO*BbUgofV.rA1dng;eFoLEDqyCDqfZe.S?Cv;mlwv.;.daDj!.F$oPT!A*PtBqjSn+VyRWO;J-TEkRuECu1DgVWG-!wWAq/m%xAbUIUR1sRH?%MgYC?NfOG
check rider 720 H*YNXvCpTiIMkCo+G$xt;EYxalzLPGmX.djFyz;.DkOvb+i+Pde&g&OD%oFohr&Hp+J+FkUCj*&NOXFal&B&lZGH@vJWMLsB-+?IOQl@hToUiS1$@k@%YUqi
check rider 840 TkvdXyOtsy/@Uy@m*$qZjd&b?-Bjv!GmlGqR+mDp;sjgvfHdH.SEh?WEV1iRZ$TKWcA!QEL?PaEFEQAS&?RO$Wt?lwkfKX/WmARPWMbX1vl;uxfLHSGMUy/;
check rider 960 aq1a&UNWBSJqzjJTwH;gL/tV!RzFguf*vh%jquc1RkPBlAwzkCJTw;r$U1JbFIOHfN+YhwUqVZA-hFGEtlo$xFgTLzU1lbFtdORuXHrK&K*SgP*E$ZiUcP-1s
check rider 1081 thXcxjdjpvuxOBSmys?m&asjyY-P*$nMOaqbgstFhzuJPXtemp?EA1GyFQYQTGcouMhi$-nT-HKfsLKruFhvrsm/n-qfErQzDvSbgzHkHnPum%NrZ+mdPjd.
check rider 1201 CE+WLo%xI-$Y-r%j.Cwzp$zWT/w$k$E;G/@BM@jE*wPyQHtedoFuFpR+OPLsel?qoq&Lydjgoflob@RjqvUn&KebSx.hM!cDuZcKOCvaCtRWf.rW&ab*gIZC
check rider 1321 +wZOhlvp/achTxgq/YAm&mtiangfBwEfNCKRejJXhyWafhe?VHNIFIy;SXwfqm&qwyG!jTPoOb;CWB&vP$@AOjMiRyXYcQaxzloxsOSHZ@;@hPjflUsYPY$q
check rider 1441 cAaTlRg-IdKuYjXd1f1mHIp@rChzmlTFYxiF*Iom.mBu+wCOjaPAd&DC&*wPhjsqoTIrm*zC1B?R?LDE-gjI/E;yIN?z&IykjD!Z+MVCfah*TKThKXi;KXEj
check rider 1561 sDPjxyV?DYOePinOPy?n/@.GJn;YFaAi!uxnB%ytwz1noZRDlNVOWfURMCkrvdht/LWFBYXtMtk+WixTHZ&Dmeo$nNUjaTiWSrIaG+vqWIsADAmlWY*MqNYc
check rider 1681 .xIZQ;ecMPXdxvNtzpufXALbNkXV!vwtxdDvW1;NyvzO?Tobl@SQ.RdFhcE.B/rK.@nAY*SA$v/J;jSHV-!+crbnO%!N!ZwP!cCXHG$BD&M.&ekLz/UqK+Bg
check rider 1801 urXu%JyvEg!n?rqkRbFxAznTRJh?ojdKH/OXrVvSakwXxULfl%HfRS?x@oJEbp*nLr;j&Wr-@JAmbKseUpkUMORtjTPtAfas&lKeo!Af%RVeB%UA&@UQ1qgy
check rider 1921 .Tk@akzZeWwqkN?a1;VFO.-NR/I.g+!hc%xZ@VB/j.by1IbPwg?d1abcM!+cO/MgDBQLB1DZC.kV!CUV+w-E$PNAYtb@Wu/Xzd.xR-MQgdiOboVFd?SaiJGL
check rider 2041 iPS/c/G+vAKH.?1t-@-QXQGuTVgvq1!&i!/D!%wtJ?Hn/v?GTZvbmP/1tYgALk.@-qbcGO%drqof-aYBGVG?D&ptk+muyAIUjwHZmXlPgElWSDMG@BYGS@jU
check rider 2161 .miuyQYlb$TyG;apn/N?DZ/kUMSF%@NoG*KxDslHmRLx!ZPqhUiTEjm1JPhU.Ay.O-v!ViEsYGlaUleHJlnDxRnodaEl*zi*nmZ@dbij-QgPbiApjzPBe%Bg
check rider 2281 wfkqZKTfXOBHs*DvuLtpwurwTt?vhoBV!&EUjSxJ;Lp!.1*Rs/TsV.X$;IJliRec@o?rK&KwF+NvrwBl1&pbR+KH;JgOobiFHsvQwRDGYesmMJ1EUVGfcRhW
check rider 2401 figbWF%ngcvp*BvTchbqB.vUaKHtsrLTDx.Na/.pbI;Q%rbsFwkbrY-jOiCMXz%KPiQ.gCPX1Z%h&l!cqrUq;1cIDQ!GsnJHemGKzBKT$wt!Spyv+WubGblf
check rider 2521 z+lpa&F*@t+;MNxyQ;veOjO&;zVMhq-L%Jz$1/*/dRjgGCVjzAYyT%V-V/ZviGBSgf*UVYvhsD$H+aK1t.MuoqxLk/TPq?-Lxu*GNOtQfQWZUiWDQBn%ni%s
check rider 2641 zRegCi-bIj*WN$p-&vDHuh*;grLfH-mqpNEXjHqC/gcmFrHel%@&UrU@FiBtwxpX+B.Dq*WUS*GTUDWMAJQXQDfFkEgqEs.!A!K;gydvpDuQ1JMEJGqMbUsJ
check rider 2761 kdWDZ1MjB!@-omZD.CJlp-vbo!k$evjAfEMDgtePegKrMPu!wsjgdhov!bJerBgKAP*OwmdK.WyRJ1qSiScJT@PmuWyXf1Dn1+VtBL;F!b;m1ReJZoX*TFLj
check rider 2881 nZVyZitN1HhfhFXBG-!DshzOplHdi&B%.?LfNWJHgK%bn;mYmgcVKP+$&$WruJOH+$FgBaFpAgae?Jgom.k&aC&YxHZJZBV/AfpIwHuOr.HABDL*Wu&uqiKp
check rider 3001 m/%qByrPRB!cCnkqRuAo;d!$eNUdB/!?sIsvVWXkxQf+r@L;rCpwx?!L-qYixlC/JF*N$bc-j!Mm-muKTBDikRQP*SYCG;?feFxvlyPEX+VrENmIPAGREqgp
check rider 3121 jzY*pWbMiQPc.+-rj$kj!EhO+VFAlF+WoxdrzF1BjbCTjkr$yqM@?cGa.Q/P-1Vpn1vlAjM/RdVb%Ol%*cWZzanunErzNgTmRCQsjIQJ1wrFk/LTS?Gj!;N$
check rider 3241 OkCnG$+HpIfjy&HZPYBTP%QDkbw%wr?PmMuRYi/z/yhZs/SO/Pktvk-If.tU.JUrhNCriTF&RglF+%Qa-fb@oje?z.1ozZuvgqTq1Kr%YamP1pimfK+E/l;W
check rider 3361 g&rFAciydxAS/!*vGdq!.nVBI/qtHdAlkR.cRUc1fS!VRDbtlEHOpJ/kno?L@HMfiVygHfurqBRL/1.?-dsfcbGUVFwN?is-tIK$hziPElIRNpFvqnuIAIFj
check rider 3481 BNIbISeg-X%UfN+aRE-$hdJeprq1HJGPWDG/AjFblTR+HvVPavNQMqHdAJTrjNyXuk%nhprnl/Ph@EojlS/QPX+egHiEho$zjkW$.OG$KkfvqpEn!fFSwNq-
check rider 3601 HL$oNSzoStANCwic;gfBZNtH$+MRbYMS@MBMtYotBUPMPKEJiKx%hSGBUCbDC/AQ;HVHOoMinfZ.M$a/DIeNds;hmn-zo&NwLZxWTbulsp.GMY.+qoqjQNfJ
check rider 3721 KhOEGs.Ki.-RdbpLx1n@*jY?LMFfAiRDePh;tI@UmqC$gs&d/nAWbVFBPdivR?si%b$F&aO1hKJZaqzblx./pqYC1*aMvLDy.MSAYazE*.Fvu-i?RMfhXmzc
check rider 3841 roKV%DheWb!wcXYLVdkzYRlrXzJ.tMZRkXRhJY?ijYqNBzZgiSvxV*$yauNSwHB/+NtOFw*PyxPzKjRIVSdBP;m?ziIeUp$I?.$M+L1WI&eSyha!1Q!dXk-p
check rider 3961 Efvp&E%;O.!%St?sr?GW$jirPVphJuhH$ONQ;fGZYhAjUn/*vZzfD;@PlYyzV!G.xzT$sn$BmwAFAdW%g1AUFaQ1eTqELxB@/U/UXgEfkX?fEMVj?UFxLZu@
check rider 4081 M+?XkuOesEKwzY/JQF@/SOAxlijVfA-rXyuFUSZG.T%ciS&@%Js%CWYA$lv?xOgT!nF+aiNjVT&C;WdEdTdi&%YfdNsQ+CA+JdEQXQK!qMfUu%qCHOXH!Zru
check rider 4201 cMW*Fw@x*na!Ak.f&d@1Z;rDnZNGyTDWy./I;C@Q+kzFhtJqkaewbYB.ZfbDk+D-GyLgWdwaWAjmljPx$dXHdnGx1*pN+sDn?WTC-oK.X!XKCMsMCVUKcvfV
check rider 4321 wIekHfMxUOJ*x-OFuIDI/DN
check timing 0 bxlP*iMZi?ZS-F47PuxTBqtLHbtyTdeyWHN1v1wro%KgaX.TB-Z!EfjJtsa?ptLejW%.IM$.Ll$wCgAdlzH-QOGo$wO@23nKwBMR+gU%yjfyM&kRP$tGerqr
check timing 186 lCceQPCnmuR-1Apg;AQVxYJU%vOxZMnqfeEhjrmKI%b&DM1zv!V/MQWbvQG?TirBswt.Zg7I36i-x$D/qa*j&bjfK./k%NJ&;d@X.enhZjrZ%o!WLR1%paEO
check timing 346 C.Mns1ujO/ATu-MNGIbLqVSJg1IedrKRuLHv/$r.c.Xps?L-M&8S66!$ljiSoqmEuby;%EJ/j/NbhiIy&kWUcvh$JHpxEcaHK1yFquP/%pQZ.zqk.P?RzALj
check timing 537 S;GtIU-M.HsXmq.OXGIHQ!ZYj+QsaK7t66OogQzhLzZkQkxtLQqdGSJ?IQ*pOYiybAkZ$Zi*xUro-/qRPR-r.ZzjScy+nStWHv!nr-u.dQsF!vSHt&QiGiEt
check timing 727 wt*/ISY+Zj7U206%WH-1&xRa+n55ZOkAK-*&dqM!T55PrWsDmUProuHD8LpLYUMTwcebTyg@?pGgj-?Svb@BZ.sOSj2gcg.YOh/IxTg+70Gn;H$/XJDkitSp
check timing 1238 e.oS;Jrsyz/$@ZsLPhLx*GPyBSt?-y/iwv70Rhz?bz/YWc@stgnpufMgrQgtqVmRt1w.wNHgrzHxSQLI?qIW70m.1cp;V!.LIKBmJc?debFIOBwfbuwGrUIr
check timing 1494 ?1$cDaiH;fLkgV70CrX!&F/LIqZ%e$LJG&RTGanhxhfWo&ocvGzu.?j*upAKVJ+g70W*%evpiEv%/KxXWPI?;RiMpiY@L;lHSwGawgkGCuzoBbQHgj14JzeN
check timing 1762 VLM1-Qxt;Nv@A/&bEM-1frS&c+nBgVy.Mc.svHjBVySOJ*@wiWA$pJbjlHKGAsSnyD%iHpFgKQEIxcomh/!uzAWp-q!u7l122pje.&hb.p?bktT;QV@OE-EF
check timing 2007 Q%.r-;WCstI+@&oRKZV+NRVTA70MuGfDNFUcG1dfye?i?QeaNYpjaTpTuT1JrYl$v;kv$&KYuTF117GLoC/pYTgyv!$20rpeZTvQsPafBAC;&xJgpth@dIsn
check timing 2327 fZMfOhCa@$PR-ZKj&%VG;/mfkst.plbf%B.UvL+kpdXzFPOB&bA.&A/mnGgfItJpviXiJ7W169gXR%TruRciRYP8uqLc.*TKFZd;HDXqx-uab%JeZc-/jsYI
check timing 2626 W?vrgI1OVxvBiUHa70riFTCAxco-GQXaO$;WqJV&*LgdiPEjZP!$t/.WdolwOd-!Y!70gVtJHVWuL+AY1R*JGl/bdO.X@S@dNZc*-M/EavKs!IGxrQM+14hO
check timing 2894 pZszma/@JeDULE/H-*a%ySey&Uanu;Nw%oVRdX&+eu.xFY*FPgKIy/%e1AWkDt$re+GJ+OXH?AH*%V.jhWTHoDksfhkduH7!122GoQvK1Iwc;iVlbgZUjmgp
check timing 3139 NYfYaIvlcADoqjxpul/FYo@zKgD70+KO-pRyM%abkzR%jh;w*H-eOdGDcSW%TPc-Pbpce*/Kk?&1A70HfBGmAZxvKSd!-GITEwKNJE;XmzjbUy-FoM@+BN&V
check timing 3395 ?F?2JQ117IgRMRWTmdP@g@55htzafoAS-/;Vj20cNI-A%!L&YUxYCm*ipc%.p;1rildQNtHRu?JPSnsxv!irgu$Fl/MXftE?wmgyWToG/.UaH%nIs;$DZsEr
check timing 3701 FqLAiPzkHtKkNPV7r57Wnm!wUWLdSQCG%WqO*uISu/@CW/Wu%posv!sp;xyaOqwHeskd/nFzJ;TojtIsoRHs.Xs&lmhltcrGr.1K%f1lup&oLKqdmbk7@89e
check timing 3975 &@w@MOhEmBzUvUVOsa-nAT.uUizZ?VheHAOZ!pXNxCx$ZxgO+ker&RlrPwjRmTundw137eoXIQyfnUW/.j55WMzH-EGWcIi+F55&jTarY.vLRjH.
check grabber 0 A
check race 0 B*67m67C125*140j169q169s204U4@62$62b4E67G117a117.117/117y117T117I53*62F52O117W117w67?67$169D67L117b117w117-43&125?117f117Q
check race 3519 a67G67S67y160v155/137g67J67T28U
end 16063323c007224e
