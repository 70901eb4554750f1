pogo-replay 2
recording rules=2 ticks=5094 finish=5094 carrots=0 facing=52 marks=autopilot
identity name=first_hops map=828d20142d2ec5b0 tuning=1b33dbbd1ffb509e inputs=54188489e0b1dc20 ode=bb85c73917633a6b seal=70bf0b39df6233b5
rules 2
level first_hops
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

1 move=0,0.65 yaw=56
4 move=0,-0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=57
4 charge move=-0.05,-0.1
4 charge move=0,0.05 yaw=49
2 charge move=0,0.05 yaw=43
2 charge
4 charge move=-0.05,0.1
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=42
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=0.1,0.65
1 move=0.1,0.65
4 move=-0.15,0.5
4 move=-0.05,0.5
59 move=0,0.5
100 charge move=0,0.5
2 charge move=0,0.1
1 move=0,0.1
4 move=0,-0.85
16 move=0,0.05
4 move=0,-0.05
42 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=34
4 charge move=0,0.05 yaw=26
4 charge move=0,0.05 yaw=18
8 charge move=-0.05,0.05 yaw=15
3 charge move=-0.05,0.05 yaw=14
1 charge move=0.4,0.65
1 charge move=0.4,0.65 yaw=13
1 move=0.4,0.6
8 move=-0.05,-1 yaw=12
4 move=-0.05,-1 yaw=13
4 move=-0.05,-0.7
4 move=0,-0.2
21 move=0,0.05
43 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=5
4 charge move=0,0.05 yaw=2
8 charge move=0,0.05 yaw=1
8 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 yaw=0
2 charge move=0.15,1
1 move=0.15,1
16 move=-0.05,-1
4 move=-0.05,-0.35
4 move=0,-0.05
42 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,-0.05
64 charge move=0,0.05
4 charge move=0,0.05 yaw=352
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.05
7 charge move=0,0.05 yaw=351
2 charge move=0.1,0.95
1 move=0.1,0.95
12 move=0,-1
4 move=0,-0.65
4 move=0,-0.15
4 move=0,-0.05
50 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=359
4 charge move=-0.05,-0.05 yaw=7
4 charge move=0,0.05 yaw=15
8 charge move=0.05,0.05 yaw=16
3 charge move=0.05,0.05 yaw=17
2 charge move=-0.3,0.7
1 move=-0.3,0.7
8 move=0,-1
4 move=-0.05,-0.6
4 move=0,-0.15
32 move=0,0.05
4 move=0,-0.05
26 move=0,0.05
38 charge move=0,0.05
8 charge move=0,0.05 yaw=18
4 charge move=-0.05,-0.05
28 charge move=0,0.05
8 charge move=0,0.05 yaw=13
4 charge move=-0.05,-0.05
11 charge move=0,0.05
2 charge move=0.05,0.05
1 move=0.05,0.05
4 move=0.1,-1
4 move=0.1,-0.45
4 move=0.05,-0.1
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
45 move=0,0.05 yaw=12
55 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=20
4 charge move=0.05,-0.05 yaw=28
4 charge move=0,0.05 yaw=36
4 charge move=0.05,0.05 yaw=44
4 charge move=0.05,0.05 yaw=52
3 charge move=0.05,0.05 yaw=60
1 charge move=-0.55,0.65
1 charge move=-0.55,0.7 yaw=61
1 move=-0.55,0.7
4 move=0.3,0.45 yaw=62
4 move=0.15,0.5
8 move=0.05,0.5
12 move=0,0.5
4 move=0.05,0.5
34 move=0,0.5
10 charge move=0,0.5
4 charge move=0.05,0.5
48 charge move=0,0.5
4 charge move=0.05,0.5
35 charge move=0,0.5
2 charge move=0,0.9
1 move=0,0.9
4 move=0.05,0.5
4 move=0.05,0.5 yaw=61
36 move=0,0.5
24 move=0,0.5 yaw=62
36 charge move=0,0.5
63 charge move=0,0.5 yaw=61
1 charge move=0,-0.55
1 charge move=0,-0.55 yaw=62
1 move=0,-0.55
4 move=-0.05,-0.1
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
7 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=54
4 charge move=0,0.05 yaw=46
4 charge move=0,0.05 yaw=38
4 charge move=0.05,-0.1 yaw=30
8 charge move=-0.05,0.05 yaw=23
4 charge move=0.05,-0.05 yaw=22
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=21
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=20
3 charge move=0.05,-0.1 yaw=19
2 charge move=0.3,0.85
1 move=0.3,0.65
4 move=-0.15,-1 yaw=18
4 move=-0.1,-0.05
20 move=0,0.05
4 move=0,0.05 yaw=19
4 move=-0.05,0
17 move=0,0.05
15 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=11
4 charge move=-0.05,-0.05 yaw=3
4 charge move=0,0.05 yaw=2
4 charge move=-0.05,-0.05
5 charge move=-0.05,-0.05 yaw=1
2 charge move=0.3,0.95
1 move=0.3,0.95
4 move=-0.1,-1 yaw=0
4 move=-0.1,-0.7
4 move=-0.05,-0.2
60 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
37 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
8 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
13 move=0,0.05
27 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=8
8 charge move=0,0.05 yaw=11
8 charge move=0.05,0
9 charge move=0.05,0 yaw=12
2 charge move=-0.1,0.7
1 move=-0.1,0.75
4 move=0,-1 yaw=13
4 move=0.05,-0.7
4 move=0,-0.15
20 move=0,0.05 yaw=12
4 move=0,-0.05
55 move=0,0.05
5 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=20
4 charge move=0,0.05 yaw=28
4 charge move=0,0.05 yaw=36
4 charge move=0.05,-0.05 yaw=44
4 charge move=0.05,0.05 yaw=52
4 charge move=0.05,-0.05 yaw=57
4 charge move=0.05,-0.05 yaw=58
2 charge move=0.05,-0.05 yaw=59
2 charge move=-0.55,0.4
1 move=-0.5,0.8 yaw=60
4 move=-0.05,-1 yaw=61
4 move=-0.05,-0.75
4 move=-0.05,-0.2
12 move=0,0.05
32 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05 yaw=69
4 charge move=0,0.05 yaw=77
4 charge move=0,0.05 yaw=85
4 charge move=0.05,0.05 yaw=93
4 charge move=-0.05,-0.05 yaw=101
4 charge move=-0.05,-0.05 yaw=109
2 charge move=-0.05,-0.05 yaw=117
2 charge move=-1,0
1 move=-1,0.15 yaw=125
4 move=-0.9,-0.35 yaw=133
4 move=-0.5,0.05 yaw=141
4 move=-0.3,0.2 yaw=149
4 move=-0.2,0.25 yaw=157
4 move=-0.1,0.3 yaw=165
4 move=-0.05,0.35 yaw=173
16 move=0,0.35 yaw=175
16 move=0,0.4
10 move=0,0.45
2 charge move=0,0.45
8 charge move=0,0.5
8 charge move=0,0.55
8 charge move=0,0.6
4 charge move=0,0.65
44 charge move=0,0.7
4 charge move=-0.05,0.7
12 charge move=0.05,0.7 yaw=179
11 charge move=0.05,0.7 yaw=180
2 charge move=-0.05,1
1 move=-0.05,1
4 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.6
4 move=0,-0.15
4 move=0,-0.05
46 move=0,0.05
38 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
7 charge move=0.1,0
2 charge move=0,1
1 move=0,1
4 move=-0.05,-1
4 move=-0.05,-0.8
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.05
42 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05
11 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,0.4
20 move=0,0.45
16 move=0,0.5
12 move=0,0.55
12 move=0,0.6
8 move=0,0.65
51 move=0,0.7
37 charge move=0,0.7
4 charge move=0.05,0.7
4 charge move=0,0.7
4 charge move=0.1,0.7 yaw=187
7 charge move=0.1,0.7 yaw=188
2 charge move=-0.15,0.65
1 move=-0.15,0.7
4 move=0.05,-0.2
32 move=0,0.05
4 move=0.05,0.05
32 move=0,0.05
12 move=0,0.1
4 move=0.05,0.1
8 move=0,0.1
8 move=0,0.15
8 move=0,0.2
4 move=0,0.25 yaw=182
8 move=-0.05,0.35
3 move=-0.05,0.35 yaw=181
1 move=0.35,0.95
2 move=0.3,0.95 yaw=180
1 move=0.05,-1 yaw=176 pitch=-4
1 move=0.1,-1 yaw=172 pitch=-7
1 move=0.2,-1 yaw=168
1 move=0.25,-0.95 yaw=164 pitch=-8
1 move=0,-0.1 yaw=160 pitch=-9
1 move=0.05,-0.1 yaw=156
2 move=0.05,-0.1 yaw=155 pitch=-10
2 move=-0.05,0.05 pitch=-11
1 move=-0.05,0.05 pitch=-12
2 move=-0.05,0.05 yaw=154 pitch=-13
3 move=-0.05,0.05 pitch=-14
2 move=0.05,-0.05 yaw=153 pitch=-15
2 move=0.05,-0.05 pitch=-16
1 move=-0.05,0.05 pitch=-17
1 move=-0.05,0.05 yaw=152
1 grab move=-0.05,0.05
1 move=-0.05,0.05
4 move=0.05,-0.05 yaw=160 pitch=-9
4 move=0,0.05 yaw=168 pitch=-1
4 move=0,0.05 yaw=176 pitch=0
4 move=0,-0.05 yaw=180
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15 yaw=178
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0.05,0.8
1 move=0.05,0.8
4 move=-0.15,0.5
4 move=-0.05,0.5
65 move=0,0.5
52 charge move=0,0.5
2 charge move=0,0.1
1 move=0,0.1
20 move=0,0.5
4 move=0.05,0.5
60 move=0,0.5
4 move=0.05,0.5
28 move=0,0.5
4 move=-0.05,0.45 yaw=170
4 move=-0.1,0.45 yaw=162
2 move=-0.2,0.45 yaw=154
4 move=0.55,-0.85 yaw=146
4 move=0.65,-0.75 yaw=138
4 move=0.65,-0.75 yaw=136
4 move=0.65,-0.75 yaw=135
4 move=0.3,-0.3
4 move=0.05,-0.1
8 move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=134
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05
4 charge move=0.05,-0.05
2 charge move=-0.05,0.05
2 charge
2 charge move=-0.05,0.05
4 charge move=0.3,-0.3
4 charge move=-0.1,0.1 yaw=133
4 charge move=-0.05,0.1
16 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=132
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
9 charge move=-0.05,0.05
2 charge move=0.05,0.9
1 move=0.05,1
4 move=0.05,-1
4 move=0.05,-0.1
33 move=0,0.05
39 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
8 charge move=0,0.05 yaw=131
4 charge move=0.05,0 yaw=139
8 charge move=0,0.05
4 charge move=0.05,0
10 charge move=0.05,0 yaw=140
2 charge move=-0.15,0.85
1 move=-0.15,0.95
8 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.3
4 move=0.05,-0.1
21 move=0,0.05
71 charge move=0,0.05
4 charge move=0,0.05 yaw=148
4 charge move=0,0.05 yaw=156
4 charge move=0,0.05 yaw=164
4 charge move=0.05,0.05 yaw=172
4 charge move=0.05,0.05 yaw=178
4 charge move=0,-0.05
4 charge move=0,-0.05 yaw=179
2 charge move=0,-0.05 yaw=180
2 charge move=-0.45,0.25
1 move=-0.4,0.25 yaw=181
4 move=-0.05,-0.9 yaw=182
37 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=190
4 charge move=0,0.05 yaw=198
4 charge move=0,0.05 yaw=206
4 charge move=0.05,0.05 yaw=214
8 charge move=0.05,0.05 yaw=219
4 charge move=0.05,0.05 yaw=220
2 charge move=0.05,0.05 yaw=221
2 charge move=-0.4,0.2
1 move=-0.4,0.2 yaw=222
4 move=0.25,-0.65 yaw=223
4 move=0.1,-0.05
33 move=0,0.05 yaw=222
7 charge move=0,0.05
4 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=230
4 charge move=0,0.05 yaw=238
4 charge move=0,0.05 yaw=246
4 charge move=0.05,-0.05 yaw=254
4 charge move=0.05,0 yaw=259
4 charge move=0.05,0 yaw=260
4 charge move=0.05,0 yaw=261
2 charge move=0.05,0 yaw=262
2 charge move=-0.4,0.2
1 move=-0.4,0.8 yaw=263
20 move=0.05,-1
4 move=0,-0.75
4 move=0,-0.15
4 move=0,-0.05
9 move=0,0.05
47 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=271
4 charge move=0,0.05 yaw=279
4 charge move=0,0.05 yaw=287
4 charge move=0,-0.05 yaw=295
4 charge move=0.05,0.05 yaw=303
4 charge move=0.05,0.05 yaw=311
4 charge move=0.05,0.05 yaw=319
2 charge move=0.05,0.05 yaw=327
2 charge move=-0.85,0.2
1 move=-0.8,0.3 yaw=335
4 move=0.45,-0.4 yaw=343
4 move=0.1,0 yaw=351
4 move=0,0.05 yaw=359
24 move=0,0.05 yaw=5
4 move=0.05,0
40 move=0,0.05
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0 yaw=4
4 move=0,0.05 yaw=356
4 move=0,0.05 yaw=348
4 move=-0.05,0.05 yaw=340
4 move=0.05,0.05 yaw=332
4 move=-0.05,0.05 yaw=329
4 move=-0.05,0.05 yaw=327
4 move=0.05,0.05 yaw=325
4 move=0.05,0.05 yaw=323
2 move=0.05,0.05 yaw=321
2 move=0.9,0.4
1 move=0.85,0.5 yaw=319
4 move=-0.1,-1 yaw=318
4 move=-0.1,-0.7
4 move=-0.05,-0.15
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 plant move=0,0.05
4 plant move=0,-0.1
16 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-0.6,-0.8 yaw=326 pitch=-5
4 move=-0.4,-0.6 yaw=334 pitch=0
4 move=-0.55,-0.45 yaw=342
4 move=-0.6,-0.35 yaw=350
4 move=-0.65,-0.25 yaw=358
4 move=-0.65,-0.2 yaw=6
4 move=0.65,0.75 yaw=14
4 move=0.7,0.7 yaw=22
4 move=0.75,0.65 yaw=30
4 move=0.85,0.55 yaw=38
4 move=0.9,0.5 yaw=46
4 move=0.9,0.4 yaw=51
4 move=0.9,0.45
4 move=0.55,0.25 yaw=50
4 move=0.3,0.15
4 move=0.15,0.1
4 move=0.1,0.05
1 move=0,0.05
2
4 move=0.05,0.2
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.1
10 move=0,0.05

entity mover:0 lamp_door
entity trigger:0 lamp
entity prop:0 sun
event 1 bounce default
event 69 bounce default
event 137 bounce power meter=1
event 307 bounce power meter=1 combo=1
event 477 bounce power meter=1 combo=2
event 622 bounce power meter=1 combo=3
event 659 checkpoint 0
event 792 bounce power meter=1 combo=3
event 970 bounce power meter=1 combo=3
event 1152 bounce power meter=1 combo=3
event 1338 bounce power meter=1 combo=3
event 1408 checkpoint 1
event 1508 bounce power meter=1 combo=3
event 1678 bounce power meter=1 combo=3
event 1848 bounce power meter=0.69 combo=3
event 1968 bounce power meter=0.69 combo=3
event 2115 bounce power meter=0.7 combo=3
event 2263 bounce power meter=0.69 combo=3
event 2412 bounce power meter=0.59 combo=3
event 2487 checkpoint 2
event 2541 bounce power meter=1 combo=3
event 2711 bounce power meter=1 combo=3
event 2881 bounce power meter=1 combo=3
event 3051 bounce power meter=1 combo=3
event 3237 bounce power meter=0.6 combo=3
event 3288 checkpoint 3
event 3367 bounce default
event 3390 grab prop:0
event 3435 bounce default
event 3503 bounce power meter=0.59
event 3631 bounce power meter=0.56 combo=1
event 3757 bounce default
event 3763 checkpoint 4
event 3827 bounce default
event 3895 bounce power meter=1
event 4040 bounce power meter=1 combo=1
event 4185 bounce power meter=1 combo=2
event 4330 bounce power meter=1 combo=3
event 4475 bounce power meter=1 combo=3
event 4620 bounce power meter=1 combo=3
event 4765 bounce default
event 4833 bounce default
event 4901 plant
event 4925 release prop:0
event 4945 bounce default
event 4951 trigger_on trigger:0
event 4952 mover_started mover:0
event 5012 bounce default
event 5023 mover_arrived mover:0
event 5080 bounce default
event 5094 finish
pose rider position 0:2,-24,2 1:2,-24,2 10:2.13,-23.8,2.37 21:2.3,-23.56,2.67 32:2.46,-23.32,2.8 43:2.63,-23.07,2.76 54:2.79,-22.82,2.55
pose rider position 64:2.94,-22.6,2.22 69:3.01,-22.49,2 78:3.14,-22.3,2.37 89:3.31,-22.05,2.67 100:3.47,-21.81,2.8 111:3.63,-21.56,2.76
pose rider position 122:3.79,-21.32,2.55 132:3.94,-21.1,2.22 137:4.01,-20.99,2 147:4.58,-20.49,3.11 157:5.14,-20,4.08 167:5.7,-19.5,4.91
pose rider position 176:6.2,-19.05,5.54 186:6.76,-18.55,6.11 196:7.32,-18.05,6.54 207:7.93,-17.5,6.85 217:8.49,-17,6.99
pose rider position 228:9.11,-16.45,6.98 239:9.72,-15.9,6.8 249:10.28,-15.4,6.49 259:10.84,-14.9,6.04 269:11.4,-14.4,5.46
pose rider position 279:11.96,-13.9,4.73 289:12.52,-13.4,3.87 299:13.07,-12.9,2.87 306:13.47,-12.55,2.08 307:13.52,-12.5,2
pose rider position 317:14.09,-11.99,3.11 327:14.65,-11.48,4.08 337:15.21,-10.98,4.91 346:15.71,-10.53,5.54 356:16.27,-10.03,6.11
pose rider position 366:16.83,-9.53,6.54 377:17.45,-8.97,6.85 387:18,-8.47,6.99 398:18.62,-7.92,6.98 409:19.23,-7.37,6.8
pose rider position 419:19.79,-6.87,6.49 429:20.35,-6.37,6.04 439:20.91,-5.87,5.46 449:21.46,-5.37,4.73 459:22.02,-4.87,3.87
pose rider position 469:22.57,-4.38,2.87 476:22.96,-4.03,2.08 477:23.02,-3.99,2 486:23.72,-3.84,3.01 497:24.43,-3.68,4.08
pose rider position 507:25.04,-3.55,4.91 516:25.59,-3.43,5.54 526:26.2,-3.29,6.11 536:26.8,-3.16,6.54 547:27.47,-3.01,6.85
pose rider position 557:28.08,-2.88,6.99 568:28.75,-2.73,6.98 579:29.42,-2.58,6.8 589:30.02,-2.45,6.49 599:30.63,-2.31,6.04
pose rider position 609:31.23,-2.18,5.46 619:31.83,-2.04,4.73 622:32.01,-2,4.5 631:32.79,-2.01,5.51 641:33.52,-2.01,6.49
pose rider position 651:34.18,-2.02,7.34 661:34.85,-2.02,8.04 671:35.51,-2.02,8.61 681:36.18,-2.02,9.04 692:36.91,-2.02,9.35
pose rider position 702:37.57,-2.02,9.49 713:38.3,-2.02,9.48 724:39.03,-2.01,9.3 734:39.69,-2.01,8.99 744:40.35,-2.01,8.54
pose rider position 754:41.02,-2.01,7.96 764:41.68,-2.01,7.23 774:42.34,-2.01,6.37 784:43,-2.01,5.37 791:43.45,-2,4.58 792:43.52,-2.01,4.5
pose rider position 802:44.38,-2.14,5.61 812:45.1,-2.26,6.58 822:45.79,-2.37,7.41 831:46.41,-2.47,8.04 841:47.11,-2.58,8.61
pose rider position 851:47.8,-2.69,9.04 862:48.56,-2.81,9.35 872:49.25,-2.92,9.49 883:50.02,-3.05,9.48 894:50.78,-3.17,9.3
pose rider position 904:51.47,-3.28,8.99 914:52.16,-3.39,8.54 924:52.85,-3.5,7.96 934:53.54,-3.61,7.23 944:54.23,-3.72,6.37
pose rider position 954:54.92,-3.83,5.37 965:55.67,-3.95,4.11 970:56.02,-4,3.5 980:56.85,-3.74,4.61 990:57.59,-3.51,5.58
pose rider position 1000:58.33,-3.28,6.41 1009:59,-3.07,7.04 1019:59.74,-2.84,7.61 1029:60.47,-2.61,8.04 1040:61.28,-2.36,8.35
pose rider position 1050:62.02,-2.13,8.49 1061:62.83,-1.88,8.48 1072:63.64,-1.63,8.3 1082:64.38,-1.4,7.99 1092:65.12,-1.17,7.54
pose rider position 1102:65.85,-0.94,6.96 1112:66.58,-0.71,6.23 1122:67.32,-0.48,5.37 1132:68.05,-0.25,4.37 1143:68.85,0.01,3.11
pose rider position 1151:69.44,0.19,2.08 1152:69.51,0.21,2 1162:70.21,0.38,3.11 1172:70.89,0.53,4.08 1182:71.56,0.69,4.91
pose rider position 1191:72.17,0.82,5.54 1201:72.84,0.97,6.11 1211:73.51,1.12,6.54 1222:74.25,1.29,6.85 1232:74.92,1.44,6.99
pose rider position 1243:75.66,1.61,6.98 1254:76.4,1.77,6.8 1264:77.07,1.92,6.49 1274:77.75,2.07,6.04 1284:78.42,2.22,5.46
pose rider position 1294:79.09,2.37,4.73 1304:79.76,2.52,3.87 1314:80.44,2.67,2.87 1325:81.18,2.83,1.61 1336:81.91,2.99,0.18
pose rider position 1337:81.98,3,0.04 1338:82.05,3.02,0 1348:82.5,3.88,1.11 1358:82.96,4.74,2.08 1368:83.43,5.6,2.91 1377:83.85,6.37,3.54
pose rider position 1387:84.31,7.23,4.11 1397:84.77,8.09,4.54 1408:85.28,9.03,4.85 1418:85.75,9.89,4.99 1429:86.26,10.83,4.98
pose rider position 1440:86.77,11.77,4.8 1450:87.23,12.63,4.49 1460:87.7,13.49,4.04 1470:88.16,14.35,3.46 1480:88.63,15.2,2.73
pose rider position 1490:89.09,16.06,1.87 1500:89.56,16.92,0.87 1507:89.88,17.52,0.08 1508:89.93,17.6,0 1518:90.39,18.46,1.11
pose rider position 1528:90.86,19.32,2.08 1538:91.32,20.18,2.91 1547:91.74,20.95,3.54 1557:92.21,21.8,4.11 1567:92.67,22.66,4.54
pose rider position 1578:93.18,23.6,4.85 1588:93.65,24.46,4.99 1599:94.16,25.4,4.98 1610:94.67,26.34,4.8 1620:95.14,27.2,4.49
pose rider position 1630:95.6,28.06,4.04 1640:96.07,28.92,3.46 1650:96.53,29.77,2.73 1660:97,30.63,1.87 1670:97.46,31.49,0.87
pose rider position 1677:97.79,32.08,0.08 1678:97.83,32.16,0 1688:98.02,32.51,1.11 1698:98.21,32.86,2.08 1708:98.4,33.2,2.91
pose rider position 1717:98.57,33.51,3.54 1727:98.76,33.86,4.11 1737:98.95,34.21,4.54 1748:99.16,34.59,4.85 1758:99.34,34.93,4.99
pose rider position 1769:99.55,35.31,4.98 1780:99.75,35.69,4.8 1790:99.94,36.03,4.49 1800:100.12,36.38,4.04 1810:100.31,36.72,3.46
pose rider position 1820:100.5,37.06,2.73 1830:100.68,37.4,1.87 1840:100.86,37.74,0.87 1847:100.99,37.98,0.08 1848:101.01,38.01,0
pose rider position 1858:101.78,38.26,0.89 1869:102.6,38.53,1.71 1880:103.43,38.8,2.36 1891:104.25,39.07,2.84 1902:105.08,39.34,3.15
pose rider position 1912:105.83,39.59,3.29 1923:106.65,39.86,3.28 1933:107.4,40.11,3.12 1943:108.15,40.36,2.83 1953:108.89,40.62,2.4
pose rider position 1964:109.71,40.9,1.77 1968:110.01,41,1.51 1977:110.61,40.99,2.51 1987:111.22,40.99,3.48 1997:111.84,40.99,4.32
pose rider position 2007:112.45,40.99,5.02 2017:113.06,40.99,5.57 2026:113.62,40.99,5.96 2036:114.23,40.99,6.25 2046:114.84,40.99,6.41
pose rider position 2057:115.51,40.99,6.42 2068:116.19,40.99,6.26 2078:116.8,40.99,5.97 2088:117.41,40.99,5.54 2098:118.01,40.99,4.97
pose rider position 2108:118.62,41,4.27 2114:118.98,41,3.78 2115:119.04,41,3.77 2125:119.7,41,4.88 2136:120.37,41,5.94 2147:121.03,41,6.83
pose rider position 2158:121.7,41.01,7.55 2168:122.3,41.01,8.06 2178:122.91,41.01,8.43 2188:123.51,41.01,8.66 2198:124.11,41.01,8.76
pose rider position 2209:124.78,41.01,8.7 2219:125.38,41.01,8.5 2229:125.98,41.01,8.16 2239:126.58,41.01,7.69 2249:127.18,41.01,7.07
pose rider position 2259:127.78,41.01,6.32 2262:127.96,41,6.07 2263:128.01,41,6.02 2273:128.66,41.15,7.11 2283:129.27,41.29,8.07
pose rider position 2293:129.87,41.42,8.89 2304:130.54,41.57,9.63 2315:131.2,41.72,10.2 2326:131.86,41.87,10.6 2336:132.47,42,10.82
pose rider position 2346:133.07,42.14,10.9 2355:133.61,42.26,10.86 2366:134.27,42.41,10.65 2376:134.87,42.54,10.31 2386:135.47,42.67,9.84
pose rider position 2397:136.13,42.82,9.16 2408:136.79,42.96,8.31 2411:136.97,43,8.05 2412:137.03,43.01,8 2421:137.37,43.61,8.75
pose rider position 2432:137.75,44.3,9.51 2443:138.13,44.98,10.1 2454:138.52,45.67,10.52 2464:138.86,46.29,10.76 2474:139.21,46.91,10.86
pose rider position 2485:139.59,47.59,10.81 2496:139.97,48.27,10.59 2506:140.32,48.89,10.24 2516:140.67,49.51,9.76 2527:141.04,50.18,9.07
pose rider position 2538:141.42,50.85,8.21 2540:141.48,50.97,8.03 2541:141.51,51.03,8 2551:140.92,51.11,9.11 2561:140.33,51.17,10.08
pose rider position 2571:139.74,51.23,10.91 2580:139.2,51.28,11.54 2590:138.61,51.33,12.11 2600:138.01,51.38,12.54 2611:137.36,51.44,12.85
pose rider position 2621:136.77,51.49,12.99 2632:136.11,51.55,12.98 2643:135.46,51.61,12.8 2653:134.87,51.66,12.49 2663:134.27,51.72,12.04
pose rider position 2673:133.68,51.77,11.46 2683:133.08,51.82,10.73 2693:132.49,51.87,9.87 2703:131.89,51.92,8.87 2710:131.48,51.96,8.08
pose rider position 2711:131.42,51.96,8 2721:130.55,51.96,9.11 2731:129.77,51.96,10.08 2741:129,51.96,10.91 2750:128.31,51.97,11.54
pose rider position 2760:127.53,51.97,12.11 2770:126.76,51.97,12.54 2781:125.91,51.97,12.85 2791:125.14,51.97,12.99 2802:124.29,51.97,12.98
pose rider position 2813:123.44,51.98,12.8 2823:122.67,51.98,12.49 2833:121.91,51.98,12.04 2843:121.14,51.98,11.46 2853:120.37,51.98,10.73
pose rider position 2863:119.6,51.99,9.87 2873:118.84,51.99,8.87 2880:118.3,52,8.08 2881:118.23,52,8 2891:117.35,52,9.11
pose rider position 2901:116.52,52,10.08 2911:115.7,52,10.91 2920:114.96,52,11.54 2930:114.14,52,12.11 2940:113.32,52,12.54
pose rider position 2951:112.42,52.01,12.85 2961:111.59,52.01,12.99 2972:110.69,52.01,12.98 2983:109.79,52.01,12.8 2993:108.96,52.01,12.49
pose rider position 3003:108.15,52.01,12.04 3013:107.33,52.01,11.46 3023:106.51,52.01,10.73 3033:105.69,52,9.87 3043:104.88,52,8.87
pose rider position 3050:104.31,52,8.08 3051:104.22,52,8 3061:103.25,52,9.11 3071:102.27,52,10.08 3081:101.3,52,10.91 3090:100.42,52,11.54
pose rider position 3100:99.45,52,12.11 3110:98.47,52,12.54 3121:97.4,52,12.85 3131:96.42,52,12.99 3142:95.35,52,12.98 3153:94.28,52,12.8
pose rider position 3163:93.3,52,12.49 3173:92.33,52,12.04 3183:91.35,52,11.46 3193:90.38,52,10.73 3203:89.4,52,9.87 3213:88.43,52,8.87
pose rider position 3224:87.36,52,7.61 3235:86.28,52,6.18 3236:86.19,52,6.04 3237:86.09,52,6 3247:85.16,51.86,6.83 3257:84.23,51.72,7.52
pose rider position 3267:83.3,51.59,8.07 3277:82.36,51.45,8.49 3288:81.34,51.3,8.78 3298:80.41,51.17,8.9 3308:79.48,51.03,8.88
pose rider position 3317:78.64,50.91,8.75 3328:77.62,50.76,8.43 3338:76.69,50.63,7.99 3348:75.76,50.5,7.42 3358:74.82,50.37,6.71
pose rider position 3366:74.08,50.26,6.04 3367:73.99,50.25,6 3376:73.7,50.25,6.37 3387:73.38,50.25,6.67 3398:73.05,50.25,6.8
pose rider position 3409:72.73,50.25,6.76 3420:72.4,50.25,6.55 3430:72.11,50.25,6.22 3435:71.97,50.25,6 3444:71.71,50.25,6.37
pose rider position 3455:71.38,50.26,6.67 3466:71.06,50.26,6.8 3477:70.74,50.26,6.76 3488:70.42,50.25,6.55 3498:70.14,50.25,6.22
pose rider position 3503:69.99,50.25,6 3512:69.39,50.28,6.75 3523:68.65,50.31,7.51 3534:67.91,50.34,8.1 3545:67.17,50.37,8.52
pose rider position 3555:66.49,50.39,8.76 3565:65.82,50.42,8.86 3576:65.08,50.45,8.81 3587:64.34,50.48,8.59 3597:63.67,50.5,8.24
pose rider position 3607:62.99,50.53,7.76 3618:62.25,50.56,7.07 3629:61.51,50.59,6.21 3631:61.38,50.59,6.06 3640:60.72,50.62,6.79
pose rider position 3651:59.91,50.65,7.53 3662:59.11,50.68,8.09 3672:58.37,50.71,8.46 3683:57.57,50.74,8.71 3693:56.84,50.77,8.78
pose rider position 3702:56.18,50.79,8.73 3712:55.44,50.82,8.55 3722:54.71,50.85,8.22 3732:53.98,50.88,7.76 3743:53.17,50.91,7.09
pose rider position 3754:52.37,50.94,6.25 3756:52.22,50.95,6.08 3757:52.15,50.95,6.06 3765:51.91,50.96,6.4 3775:51.76,50.97,6.69
pose rider position 3786:51.69,50.97,6.85 3797:51.61,50.97,6.84 3807:51.54,50.98,6.69 3818:51.47,50.98,6.36 3826:51.42,50.98,6.01
pose rider position 3827:51.41,50.98,6 3836:51.36,50.98,6.37 3847:51.3,50.98,6.67 3858:51.22,50.99,6.8 3869:51.15,50.99,6.76
pose rider position 3880:51.08,51,6.55 3890:51.02,51,6.22 3895:50.99,51.01,6 3905:50.53,51.51,7.11 3915:50.09,52,8.08 3925:49.65,52.49,8.91
pose rider position 3934:49.25,52.93,9.54 3944:48.81,53.42,10.11 3954:48.37,53.91,10.54 3965:47.88,54.45,10.85 3975:47.44,54.94,10.99
pose rider position 3986:46.96,55.48,10.98 3997:46.48,56.02,10.8 4007:46.04,56.51,10.49 4017:45.6,57,10.04 4027:45.16,57.49,9.46
pose rider position 4037:44.73,57.98,8.73 4040:44.6,58.13,8.5 4050:44.04,58.58,9.61 4060:43.58,58.95,10.58 4070:43.13,59.32,11.41
pose rider position 4079:42.73,59.66,12.04 4089:42.28,60.03,12.61 4099:41.83,60.4,13.04 4110:41.34,60.81,13.35 4120:40.89,61.18,13.49
pose rider position 4131:40.4,61.59,13.48 4142:39.9,61.99,13.3 4152:39.46,62.37,12.99 4162:39.01,62.74,12.54 4172:38.56,63.11,11.96
pose rider position 4182:38.11,63.48,11.23 4185:37.98,63.58,11 4195:37.38,63.57,12.11 4205:36.78,63.55,13.08 4215:36.19,63.54,13.91
pose rider position 4224:35.65,63.53,14.54 4234:35.06,63.51,15.11 4244:34.47,63.5,15.54 4255:33.82,63.48,15.85 4265:33.23,63.47,15.99
pose rider position 4276:32.58,63.45,15.98 4287:31.93,63.43,15.8 4297:31.34,63.42,15.49 4307:30.75,63.4,15.04 4317:30.16,63.38,14.46
pose rider position 4327:29.58,63.37,13.73 4330:29.4,63.36,13.5 4340:28.96,62.95,14.61 4350:28.53,62.54,15.58 4360:28.1,62.14,16.41
pose rider position 4369:27.71,61.78,17.04 4379:27.27,61.38,17.61 4389:26.84,60.97,18.04 4400:26.36,60.53,18.35 4410:25.92,60.13,18.49
pose rider position 4421:25.44,59.69,18.48 4432:24.96,59.25,18.3 4442:24.53,58.85,17.99 4452:24.09,58.46,17.54 4462:23.65,58.06,16.96
pose rider position 4472:23.22,57.67,16.23 4475:23.09,57.55,16 4485:23,56.69,17.11 4494:22.93,56.06,17.99 4504:22.86,55.48,18.84
pose rider position 4514:22.8,54.92,19.54 4524:22.73,54.36,20.11 4534:22.67,53.8,20.54 4545:22.6,53.19,20.85 4555:22.54,52.63,20.99
pose rider position 4566:22.47,52.02,20.98 4577:22.4,51.41,20.8 4587:22.33,50.85,20.49 4597:22.27,50.3,20.04 4607:22.2,49.74,19.46
pose rider position 4617:22.14,49.19,18.73 4620:22.12,49.03,18.5 4630:22.64,49.09,19.61 4640:23.16,49.14,20.58 4650:23.67,49.19,21.41
pose rider position 4659:24.13,49.23,22.04 4669:24.65,49.28,22.61 4679:25.16,49.33,23.04 4690:25.73,49.38,23.35 4700:26.24,49.43,23.49
pose rider position 4711:26.81,49.48,23.48 4722:27.37,49.53,23.3 4732:27.89,49.57,22.99 4742:28.4,49.62,22.54 4752:28.92,49.66,21.96
pose rider position 4762:29.43,49.69,21.23 4765:29.58,49.7,21 4774:29.78,49.51,21.37 4785:29.98,49.34,21.67 4796:30.17,49.16,21.8
pose rider position 4807:30.37,48.98,21.76 4818:30.57,48.81,21.55 4828:30.75,48.65,21.22 4833:30.83,48.57,21 4842:30.99,48.42,21.37
pose rider position 4853:31.19,48.25,21.67 4864:31.38,48.07,21.8 4875:31.58,47.9,21.76 4886:31.77,47.72,21.55 4896:31.95,47.57,21.22
pose rider position 4901:32.04,47.49,21 4944:32.04,47.49,21 4953:31.91,47.84,21.37 4964:31.75,48.27,21.67 4975:31.65,48.65,21.8
pose rider position 4986:31.67,48.96,21.76 4997:31.81,49.23,21.55 5007:31.99,49.47,21.22 5012:32.08,49.58,21 5021:32.25,49.79,21.37
pose rider position 5032:32.47,50.04,21.67 5043:32.68,50.3,21.8 5054:32.9,50.56,21.76 5065:33.12,50.82,21.55 5075:33.31,51.05,21.22
pose rider position 5080:33.41,51.17,21 5089:33.58,51.37,21.37 5094:33.68,51.49,21.53
pose rider meter 0:0 33:0 130:1 136:1 137:0 204:0 301:1 306:1 307:0 373:0 470:1 476:1 477:0 518:0 615:1 621:1 622:0 688:0
pose rider meter 785:1 791:1 792:0 866:0 963:1 969:1 970:0 1048:0 1145:1 1151:1 1152:0 1233:0 1330:1 1337:1 1338:0 1404:0
pose rider meter 1501:1 1507:1 1508:0 1576:0 1673:1 1677:1 1678:0 1781:0 1847:0.69 1848:0 1901:0 1967:0.69 1968:0 2047:0
pose rider meter 2114:0.7 2115:0 2196:0 2262:0.69 2263:0 2354:0 2411:0.59 2412:0 2436:0 2533:1 2540:1 2541:0 2607:0 2704:1
pose rider meter 2710:1 2711:0 2777:0 2874:1 2880:1 2881:0 2947:0 3044:1 3050:1 3051:0 3178:0 3236:0.6 3237:0 3445:0
pose rider meter 3502:0.59 3503:0 3576:0 3630:0.56 3631:0 3789:0 3886:1 3894:1 3895:0 3936:0 4033:1 4039:1 4040:0 4081:0
pose rider meter 4178:1 4184:1 4185:0 4226:0 4323:1 4329:1 4330:0 4371:0 4468:1 4474:1 4475:0 4516:0 4613:1 4619:1 4620:0
pose rider standing 0:0 4900:0 4901:1 4944:1 4945:0
pose mover:0 offset 0:0,0,0 4951:0,0,0 5023:0,0,-3.56
pose trigger:0 on 0:0 4950:0 4951:1
pose prop:0 position 0:70,52,6.94 3389:70,52,6.94 3393:70.06,51.9,7.02 3397:70.21,51.63,7.22 3402:70.49,51.23,7.56 3408:70.73,50.8,7.82
pose prop:0 position 3414:70.86,50.48,7.94 3419:70.84,50.35,7.92 3427:70.68,50.27,7.72 3435:70.46,50.26,7.4 3445:70.18,50.3,7.81
pose prop:0 position 3456:69.86,50.31,8.09 3466:69.56,50.31,8.2 3476:69.27,50.31,8.17 3485:69.01,50.31,8.03 3496:68.69,50.31,7.7
pose prop:0 position 3503:68.5,50.3,7.4 3513:67.82,50.33,8.23 3523:67.15,50.36,8.91 3532:66.54,50.39,9.41 3543:65.8,50.41,9.86
pose prop:0 position 3554:65.06,50.44,10.15 3564:64.39,50.47,10.26 3574:63.72,50.5,10.23 3584:63.04,50.52,10.07 3595:62.3,50.55,9.73
pose prop:0 position 3606:61.56,50.58,9.22 3616:60.89,50.61,8.61 3626:60.22,50.63,7.86 3631:59.88,50.64,7.44 3640:59.22,50.67,8.19
pose prop:0 position 3650:58.49,50.7,8.87 3660:57.76,50.72,9.41 3670:57.02,50.75,9.8 3680:56.29,50.78,10.06 3690:55.56,50.81,10.18
pose prop:0 position 3700:54.82,50.84,10.16 3711:54.02,50.87,9.98 3722:53.21,50.9,9.63 3733:52.41,50.93,9.11 3743:51.67,50.96,8.49
pose prop:0 position 3749:51.25,51.01,8.06 3755:50.84,51.24,7.57 3757:50.72,51.34,7.39 3763:50.67,51.68,7.7 3768:50.68,51.89,7.89
pose prop:0 position 3773:50.68,51.98,8.04 3782:50.64,52.02,8.21 3792:50.58,52.03,8.27 3803:50.52,52.05,8.17 3814:50.45,52.06,7.9
pose prop:0 position 3824:50.39,52.06,7.51 3827:50.37,52.06,7.37 3836:50.33,52.07,7.77 3846:50.28,52.08,8.05 3857:50.21,52.09,8.2
pose prop:0 position 3868:50.14,52.09,8.17 3877:50.1,52.11,8.03 3888:50.03,52.11,7.7 3895:49.99,52.12,7.4 3904:49.57,52.57,8.41
pose prop:0 position 3915:49.09,53.11,9.49 3926:48.6,53.65,10.39 3936:48.16,54.14,11.07 3947:47.67,54.68,11.66 3957:47.23,55.17,12.04
pose prop:0 position 3967:46.79,55.66,12.29 3977:46.35,56.15,12.4 3987:45.91,56.64,12.37 3997:45.47,57.13,12.2 4006:45.09,57.58,11.93
pose prop:0 position 4012:44.82,57.87,11.69 4021:44.32,58.2,11.23 4031:43.85,58.66,10.59 4040:43.45,59.09,9.89 4049:42.94,59.51,10.91
pose prop:0 position 4060:42.43,59.92,11.99 4071:41.94,60.33,12.89 4081:41.49,60.7,13.57 4092:41,61.1,14.16 4102:40.55,61.47,14.54
pose prop:0 position 4112:40.1,61.85,14.79 4122:39.65,62.22,14.9 4132:39.2,62.59,14.87 4142:38.76,62.96,14.7 4151:38.35,63.29,14.43
pose prop:0 position 4155:38.13,63.39,14.28 4161:37.74,63.42,14 4171:37.13,63.33,13.43 4178:36.8,63.42,12.94 4185:36.48,63.6,12.39
pose prop:0 position 4189:36.23,63.54,12.86 4199:35.64,63.51,13.92 4210:34.99,63.49,14.92 4221:34.33,63.48,15.75 4231:33.74,63.46,16.36
pose prop:0 position 4242:33.09,63.45,16.87 4253:32.44,63.43,17.21 4263:31.85,63.42,17.37 4273:31.25,63.4,17.4 4284:30.6,63.39,17.27
pose prop:0 position 4295:29.96,63.37,16.97 4299:29.73,63.33,16.82 4305:29.41,63.11,16.55 4316:28.97,62.61,15.93 4324:28.58,62.45,15.37
pose prop:0 position 4330:28.27,62.38,14.89 4333:28.16,62.21,15.25 4343:27.72,61.82,16.32 4353:27.29,61.42,17.25 4363:26.85,61.02,18.04
pose prop:0 position 4374:26.37,60.57,18.75 4385:25.9,60.13,19.29 4396:25.42,59.69,19.66 4406:24.98,59.29,19.85 4416:24.55,58.89,19.91
pose prop:0 position 4426:24.11,58.49,19.82 4437:23.63,58.05,19.57 4443:23.38,57.8,19.36 4448:23.28,57.49,19.14 4456:23.24,56.97,18.73
pose prop:0 position 4464:23.2,56.54,18.23 4473:22.93,56.16,17.56 4475:22.87,56.07,17.39 4483:22.82,55.36,18.3 4492:22.76,54.69,19.21
pose prop:0 position 4502:22.69,54.1,20.08 4512:22.63,53.54,20.82 4522:22.56,52.98,21.41 4533:22.49,52.37,21.91 4544:22.42,51.76,22.23
pose prop:0 position 4554:22.36,51.2,22.38 4563:22.3,50.7,22.4 4574:22.23,50.08,22.27 4585:22.16,49.47,21.97 4589:22.17,49.24,21.82
pose prop:0 position 4595:22.34,48.92,21.55 4605:22.76,48.49,20.99 4615:23.12,48.19,20.29 4620:23.28,48.1,19.89 4625:23.73,48.42,20.47
pose prop:0 position 4632:24.21,48.85,21.22 4637:24.48,49.1,21.71 4645:24.91,49.26,22.42 4656:25.47,49.34,23.25 4666:25.99,49.4,23.86
pose prop:0 position 4677:26.55,49.45,24.37 4688:27.12,49.5,24.71 4698:27.63,49.55,24.87 4708:28.15,49.6,24.9 4719:28.71,49.65,24.77
pose prop:0 position 4729:29.23,49.66,24.5 4734:29.47,49.52,24.32 4744:29.89,49.11,23.84 4750:30.11,48.94,23.49 4761:30.59,48.81,22.72
pose prop:0 position 4765:30.76,48.78,22.39 4768:30.8,48.64,22.53 4777:30.95,48.46,22.87 4787:31.13,48.3,23.11 4798:31.32,48.12,23.21
pose prop:0 position 4809:31.52,47.95,23.14 4820:31.72,47.77,22.9 4830:31.9,47.61,22.54 4833:31.95,47.56,22.4 4843:32.12,47.41,22.81
pose prop:0 position 4854:32.32,47.23,23.09 4864:32.5,47.07,23.2 4874:32.68,46.91,23.17 4883:32.84,46.77,23.03 4894:33.03,46.6,22.7
pose prop:0 position 4901:33.15,46.48,22.4 4904:33.15,46.49,22.33 4909:33.12,46.51,22.05 4913:33.12,46.51,21.96 4927:33.12,46.51,22.05
pose prop:0 position 4937:33.12,46.51,21.97 4941:33.12,46.51,21.94
pose prop:0 turn 0:0,0,0,1 3391:0,0,0,1 3414:-0.202,0,0,0.979 3447:-0.229,0,0,0.974 3750:-0.206,0,0,0.978 3761:-0.071,0,0,0.997
pose prop:0 turn 3773:0.08,0,0,0.997 3800:0.146,0,0,0.989 4013:0.166,0,0,0.986 4051:0.106,0,0,0.994 4155:0.086,0,0,0.996
pose prop:0 turn 4179:-0.178,0,0,0.984 4205:-0.253,0,0,0.968 4300:-0.277,0,0,0.961 4323:-0.508,0,0,0.861 4349:-0.57,0,0,0.821
pose prop:0 turn 4446:-0.593,0,0,0.805 4469:-0.779,0,0,0.627 4501:-0.823,0,0,0.569 4591:-0.837,0,0,0.546 4609:-0.944,0,0,0.329
pose prop:0 turn 4624:-0.998,0,0,0.068 4638:-0.984,0,0,-0.181 4656:-0.963,0,0,-0.269 4730:-0.964,0,0,-0.267 4757:-1,0,0,0.011
pose prop:0 turn 4781:-0.994,0,0,0.11 5094:-0.993,0,0,0.122
pose prop:0 held 0:0 3389:0 3390:1 4924:1 4925:0
pose prop:0 pinned 0:0 4950:0 4951:1
check all 0 FZUY.+as!SeKRZRH?JIkihLsVqymGdWJl&-Cb-GSHY.dTzJosim+L/%svpRb.?Tb.;ZSuNCa/hQdX;ZYv+PxwaWJzl%Q!WzgvjMDKEl*gVaxyiEeY.@CbwYo
check all 40 !*%*HIIxJ$U!wXivJTer*MdMaj;;vsjVeURq?ByUKnYu?-SzWGGmhny?*KTugoBar.cslayF*!I.zGda&uMRSWgggMMroiIkk!EWQZWjuHnoEvY&DnbcY;zc
check all 80 cxTCgkdhoR*Tx;Fxwvu/zp+nw!!y*?bIyUXJvC*ifwKX?g@.w*jyOVTMTRLFmMVUJfhNdzk%Bpdl&?xYVkXDDkw!i/ekED&S..xcEwDR.YUXPi/Rn$MQvHot
check all 120 X?x$R+eS%JLAjTHcUCbbD%.ia&lngPWmk+!e/n@Jq/E+r*DLfWMwDzW.zvK&dthdLjY-RNdjLv@gi.Pbd+FzGuabgUVHNh@HeQM*o!hkYIMnWon/wVGFFvG.
check all 160 q-/-yRS%g@q!MXXRcJsXnjRMFPF/jKETQhkTWJRXUOMwkZ/kSdeoZtibn&;ipqD!KnIqW@uP@c.NgVNOxwyO+auh;MwZbRG/oLMWlfkoB*fWYqbVFWYDAxjd
check all 200 pdzh.nrA.CHt+rRMViRymRZT&SpsitIwXYR.?tdWiADXmn@$rgSQ$.-TCEPCpUI$N*ZrEozNM.UsKOuSnniBTd$WVTH.Thw+Kz?nsca%QJ.zEU%rmpcvFi/q
check all 240 -gUsB!oxf;k!YeoAdW.oRn/CeZOqbPE/xfYyb+EifCi@QypQ!/;XNT@&TYG-evwuYP&beBSFyiAwxEghHZam?xL+tMfVrJEtVuznkRQ!vU-E;Sq@MkNCz-L%
check all 280 vis-&-?vsF/fw-?OsU&YaWFWBLou@QyVd&ilHx@hNhYTjGqMIxn-sgx.rsnwqGeZ/mH?aDMpBNy&VN/?VW?zluoDEWbIXnB!$&mimJyqKxrpJQ?pMcqgY&CN
check all 320 RgFSqYZ*HThJKrR.sWHlP$@kU%F?i*W;VgYvV*g?NWuWPIpqGGhmDtNl*Ly$c.yuePDZxUoWxjJ&Gaq&w!xjMnH?+Xiz!N&hduiOCB?wccAsIwBUxu&*wGje
check all 360 @HXOphbw&EVB.Fa-mk?%Nq+/lxDmWNS;E!eO.AUKTyTEJ?lcNInmhf!Mn;B&J+JHoD%oUgUgO%pPvbel-FXVpLCslEXJn@awz$l*TRWeggTI!UClIycp!XV-
check all 400 tLQhfA*g@&%B!tNqRKE+CoyWIBHRXQEp..U;-$BlhZJQtKQBxhC!UjF@LeEc/P+qCKfQUnLY+QHK+?$jGXcC&wMDzqEE*pjlHbA-;vj-RuVQH*HNJHJW&t@a
check all 440 F?pAALepTucJxHRElakYsAJZda@-woVwRcqMwq!WriJJo;gDVA&wT!%Y&K.c%OGCKSxtpSgRaSC*UnJbwUqLbDCfyV?dlkF&mJafeTWwl@m/u&j!LhRUpi;P
check all 480 ;;qsMBygEkIOcuNZSutraVw/jatG!pEGiwM*yamVEmM/ZUaRb&f-$!*jZk-zX*uX*AyibCGv%N.gZTqNGVCaE-hQ&pQ-*AvOhak+aApus+Ry;ElYSC$r++Do
check all 520 %HpppfC/jXsLZGauxr/Wx%N/JYikETmIHGlQHP.nBslGy&.-Pxq-AmtRNWO@pVlAfmTGiAKb;*VpvmlQwAXlMIot/J!xj?qsdGAz;letS!%*ywSohv!JbbDb
check all 560 U*/*fi-u@xC!%!ZzAaGx.aQJJFMsfJaaaJ!WytKO*dDj.@DsoR.!;XPofjhYBi*pErMi/H;UWy;ONd$&bQTqvVfhKCdt?/X*tdo!MLYYfAe!W&oExEv@nwK!
check all 600 Oj+EfSbcDbqWbFFm++/OGWGEUvWa$U@O&Qfp&A%PZyGvRqIuevlniSctusmHNeRxjyH+gT;wynu?pYOWcB+DhaCRxVnHCnqKpxgpnV$zXP.DAlapmPZbbpzD
check all 640 *VfRq&aBiumkaqbr.kHy+v.SHpomxPsXyoyZqSTv.jD&AVxZcwqMcvJTZhzcfcqWsSBplTPJQEB-SWohUsv&vfSxTX/OsTwu!sbfigJwVn;eKr!sn*&SbkyK
check all 680 /-%sw%+%wIJOpJsfwpc@lsiSbKg!rF?.njY$ARz&;zbRR$i@s-;J&lCqUCK$B%rTmnpXjiV$&WoQqdMkGkZ-beSmi&@nO?OCym;zxrP/PEy;dqVxxix-eo*f
check all 720 ?WOUOKdZEx$B/LzhzpXyGCL?fcr$KHd.P*QLYMVfEozSvB?+e;y+yzZC-/-k/v/?WfYnCCqqdGqrkZ?bDwHzTBdK@oC+!ki&n%+-;FB-Xe.&OeIYZwd+@quW
check all 760 NSz.uaKLjBzpr+pBsuv+o!PBNeZ+Vx/VEJmd?BVZwHCVk$o&x.D!gbtbAHxC$dNdSFWp+!qdktPkU.EKeQMEpNomQBkk&AU*aQbHVYVXuf**jK%R%SQruaDH
check all 800 X/+VWx;pr-/jQUD/@cjK@si+X%bkcdbHyoIhqZWJAqLIkNiqIEynoO%Uvw&wQsnNPrlSaoZePY&V@-TVJPxdHL!N!SLePLvs$hFgkTVaGbHhsjMDixBBH/@q
check all 840 CqDN?&SpiYRLZCRnpyWe+gJ*qoKNHNw&Ns@mwazQ*IkyoUqpFrLNrMVBzgAnh&K?tVNgqLgEIquZVrlbjFipeP&r$Sb$av$*?VMzbuvsFBHhKB!U;+&kv/LZ
check all 880 .YG-v$Fk&ZSlYlCxWlPgIpjFhIKzwfKsvhLDQmaRG?XavaUSyovJ@E+R+$rEaC.IcB-zcku/ZY?Jp@MCJv&rfpIng?sUhHblN/BnE;jPbkN!Jfh;BjX%lZhu
check all 920 Jn*L;VXxYYWDPfIX&FQbUyWiPfBvqeFQMsOsJw/%oXLCl?yA;C/.C$A@Xef*GXLKa$bV!zDvNnAVyI/whVD&$W!*F$S;Nir;j@aKTlQvXkjL.tqeo*gG;FXI
check all 960 PiXl@arzFlggbQ@ohIqPY@erKXlcWXf;aC;bwsLxaE&X/@RY-A?TdTcY*&$i.XxkzQQGnl*wYH-NgtwnM.bAxDgIokloFs&mON/Z%GnHSWJ@qT!E!L!/@?on
check all 1000 ldVhOyU&gaHd.tZT-?%r+-!pFhRPIKIh.x@@uVn+rUDNxB?a+B;K@eBNbz**tQ$lzA%zohzP;o@/HYpAMgGF/zfKeHe@+UY+L/IDPTWByP.%UyQyFjh;AEEg
check all 1040 -xkO+JyaO/C+ZeNzVEx/jRB%Kcd$z+QcBOSoHSGRuBHrnKv+.?hqbGe@DibrvRG*izPaH$PidAgCcfnoJ.-?PCWN%F/tcMOSuU@zcTaof$/raDO-eoDjr$!*
check all 1080 SabicTWpYCQmdouPfcvIz/xCzPVzU?GNCIrrjD%K/qXjQojeoqIbb.Gj%a+WKatybmkmHjrupWxaRrIpIb@oSP-j-PiDIAOBqF@OiXJWMzMVEUJ.?z?/f*Dh
check all 1120 YHGRHVZdbvb+JBPI;-PA//OiV+QIMA/sQp$*WSkvY*pHes?jAFt&KsSbazbuufOkDKu+xyiTUYhBc.;M!BKpOkwRlB&u-dCaXlRs$getT;oxeN*w.kaq.HfT
check all 1160 .ZGqy@hjLC.HlGyGXAGUQPHPf$UNkzH%w/j$$M-XW/nj%kxXdiQh?$Mf?JkNfZOT@tD+KXv$bK/VPznUI.@vTlOSj&xA.H-TklfgwNOG;;c*bRXZvsoB/s;q
check all 1200 pFryhnUSlliw&Clz*JtiNjRuvoPt?H&Vri.jerRLoVt*yr&Zwd@pYUJyN/UI%coWN.?@XFVy?BpTomuNztd.bxaJVByFORuvoO@i%zOtOHstlajBCeL-QlXI
check all 1240 zatLvkkD/eXvRK;YvlmHY.*tfnYUfSPJTKqdzZBPYWwNa-!YP*OibUiBwk-o-yJshWFQN;MOMBC/.VXd*HwK$Gq%a*E;thmiWuy?MDRCGTeKSCN;FRX%WKVm
check all 1280 sya@EW;bqByRVgf/;d;q?yV%o+gxhSW!G@WZAcLFcaacUfWw/$XjesYQCYh.oT;WkL;TPLtZCVSqaz@gm-AmK!!j/lK%bPOsAB*a*tsHiCfg!LdTDefAQ%ZE
check all 1320 zTKNSW$Q&JtQ!%r@ZwH%Mkc.YZRqwjiRHW!eX.PQTttbkosHRibWg+GlJmIjMt-rPJa;r@TSvs%;puibwZQsRFLJ@pUx/LQMKBnkXW*kO*xFxFnuK?FLgO$/
check all 1360 TwFjE@pHRQqsCsOug-KRsSZ*&@UzVLunVZxeIk;wGrhAg;z+HMNc%DOqKl;eGWSELPpyD?JQogr@sIbBrHsYTsYPkbnMm;CGhW!n?PrgqZT@YlUOtSvg-KFB
check all 1400 QXLQqsKXfN/KPH*xNQoygT;qtpfCoiDJwfbtjkQ%a$zTEImmbKysl-rRlTvnHjyzoi&dJ;li/$;!sofCK?TiaSkP+w?@ZfoANSDvcUUFJuUDMQtlwIdeC*sU
check all 1440 bY?qIDIzLfGS$RwBjh%FjJz*LGsX??R;k%PiUK/l$uuI!XGY%uyyKYbrBbamCvFE@a;f@wgATHzFR-PivOjh.hXDxnXjpwwRY&mrwRFPjE%w+xysQXuzHhU/
check all 1480 KD?fjstw;@GvdPeKudWBpJJwlnm@IAgbHLXwTsMwLiBiuwqVIv/C/HNE%@@BuQbowO;ufUrXyf@rbRUd*a/+lgwfDLjjMKvcvso*mgYdVjqvCzf%hGPVflRD
check all 1520 /qqjmcvBBB%N-M-xH%sLFquQLLQTfqAXmPfLcD*QWGmOLs.RnDDFFy&MWmZ!TKy-&zdeIWLQzhnTtZIKBYvvsy$QvncOqeF@cWsZv-uSdUKITUtl@+jqlrz/
check all 1560 SNpgC/+HqKCAdHv-gpuolQOdFXXABY$TauTVZ%Oa?org+bqE!?+C!$nRoyrB*FKDzbrwgopQAjYAPtc%BWhUOVQV%+!v%M;YYmfIZCOvRqj*.IlmmxnRkREO
check all 1600 d$YxCdhVyMXIVPnPZ.SZKYtvnwmg;RTUCVUImdeKorqk@lyuzQixsgZRrS+NH%-MIS@trgwJ@WyF$Uz*WxQNiLI/%-YgntgRo?osaD-tE-JUVZbf*!RSfmWs
check all 1640 /BRqXzDAYnR*n/opT-lrtlF!CpcbSjSZib-IQIdCFPTDz.YWP!cYsBpGT;iefrQQKYLsBr$dB+zxXxQfx/m!vxYQIXbiNGFoygjHiiQjDbhFqEsZfJp/LrSk
check all 1680 %UqtZege?hyz/LfrGRH%CHnl&s?RxBW!AH%WtoqOYOXMRNZojCF!zPpBHN;UTljB%sX*pKkb*GwN++ZYFc%%LrlRplrMoJnPnakwiBPkLytGj*UM@Ul$oIXO
check all 1720 fDZbTb@NtwqUIxtO+bMv?gbUqyzIG$GrREP$owMyhc*mAQQ%%xIt@TLuEcnySfPryR&p/HeKhIn!I!uswowxJrDlhaZEtyrabIUSmvYeDco*crcH@ly%DSgB
check all 1760 Wzrs%RoGUer/sA$OeTIajglbEMe&LyvOHqBR&w&BO@wnrvmgXnG$umKHR-./Lni?apQGTm-FhUCWK;.xVXzg?!jDoMyNtTfikHFZnl*WJsjdyFilUNEFs$dC
check all 1800 AMu@Y/Ej@x%e*py&FEKpJj*oun+bStv?cDlzlDMZoucNUMn?HKUEXQMXVzLSs?$J&gcDwT!IpD+i@Y.Pco/;GoC+Mnzg-CJv?-XsiNbA@KG$R$LhwAKJtL%E
check all 1840 o-l&m-ESL&QcJTukQtOl%*OXgMOemqcoUR?&WyGgFZR+l!VLjy?raRjQfGtxiusjIIjPK**kdSn+WVYiUGgK*zp/X$+/vxvqhVHfyN%ucj*jMnJLN+QrTxEZ
check all 1880 CLgQzaBqinOEHrOp%w+GfaPCg&sYlOcdiDKIwjrU/CYS?QsodNLsN*PL!+ptfgkJHQ+nMBuuDomb;WIXHqZPoKVrkjEzHCGSSf&P!IyWmldw%;?l.iij/Ip%
check all 1920 e$Z!b-+yEczhLx-IF+PXgwT?bCtPLoTvgaDHmZstZrniCzkhusNflZGp!.C?kZXId%@j@zVJZY-fJTPyBK;OAw&pkmkAWiYIivVnFUNDoKrg/%$lfZVZyBXa
check all 1960 $*BSnr+O-H&*Jtb*RpTj*GI;$gzFA*UldkmvCSYKktspOOVVcr-kq/%Txu*YaOymcdCVZFnknL;wkmQDkLU?@o!cR?c?oF$gXAWwJ$fDIDVLAkXzJtTyStMc
check all 2000 sWPYP;HgLfB?uH&H-FFgA.RVEmiBWJWqY/V?jkREgaqRedaql?CzMw?o?@f;sn/?mssr.dgRdIIOk.kzaRqiyf%qPfxSnEC+tm!/DBxjewoDzzutvuAJkT?t
check all 2040 JwI@.;w*/ViSdRfeswNKqBbZZBrKN.%+u*?zhCXNGS?%jjF@&U/SJolbdhA@$?CtQHb./ZDQtvYj+EYh*XKgp!kFyujc@RFjFRJUI+zZ/mS@zKzgmoX*yPpX
check all 2080 Px+iyixIzvgaDmZIpxH?SZMRTovCOCMV&cAPxnqafrqA?OfkATKDCoMLr@PVcdh/hSEnwr*eaf&uswa+FZsOUbaz%*B@rOHji.L.F+tJpITPzQm;Bx!-e.Kz
check all 2120 hVhws+spYaM?LRk&AE-Q!QshVqx-U+$zhxuQSmncWtCJoqmQgHjxQ$SZnzfvyWmr$PM+VtMFA/;mHWq*YX$f*gkdgP+dShusdJ$.umEztzoGF*/nVxfrs*LG
check all 2160 !LNLWQdaJZL;zlfuNAQp&IPf&@Qe.BlkDuHX%nw!YYBs+mk@?NW%AV%mlarv.QPjzl$yEDUTJ?PT;!S+UT?c@Is;-Ob+jd!AYxH?ALoCdsm$/%/LIdwIqLcZ
check all 2200 fWV;x@X.YI+PXW/o-&NFqGi@/G/IMysaD?%RnLYqAx@GTeUw%qZA@rS;lAIVe+GkjPjKO?/FNBMH@uu%qGBlftxgJsP%seR$f*/I*RyPnzIQtRZbBhBSzwqn
check all 2240 *utth$ir.au$hlidpo/?PXQXj+ZibCz%&znQOUDgcpkdMkTVR;Ygbixxc@e?qCBdSk&aNMmG-uygUTGiyDj@$td@NZBXMYLaBJFM-olgWGoEhqep-DhcOuux
check all 2280 PSWOABVy-JvkoPzM/+IfUBT+YQy!IfV.OGnr!%pDtbtsj/ND-KkOvkwsACG.ZQNjkh!ztbVUSpMJxOKZs&jlg*QqhsEt?!z$KDMBkbr.Z$LcasbpKiErkd&$
check all 2320 PPaCz-lrG*Y-cXBOvczEc%CWKII*ldhUoy*m+nRUMDr-fG&mwi?cqkJAv@U*-tWxZEzHcgHdGe-?cSOY.Y&+;-kLRz&FFmU&mhAv&FuSgk/B.JAXirUdetv;
check all 2360 dIzHy*q.bszE%c+nQoa!$ep*BP.boAOwNW+Qd;PCCRtXM/*nAAIx@SgLAg*IrCLL&Pja!ZbDojXBuyDiV!*aI..GZk.s+sy*YuPUULmNBgqTRRdz&U-.?riG
check all 2400 se/jmsATWnF+*uNCsTSkFn.$wYBcSvJ!ATPFT.E&S;gaV!+-oyjjmyW@nn!*%XotuGrQqIMgfm/T;/NxbytR$;@Gd?SkPFJobgI$UEIM.rpgxPx-xNnbprpW
check all 2440 SBmO;i*wmA.YCi/rTGGPxtKXSiScmAwrZvnb/AnFqdm.hgYesubeMvFafOxE.uaevjQCrbQaFRysSRJpvFqHMt.P?fuKfIedrZGx.lCyP$eL?nqujtfenIRB
check all 2480 V;dBY;&wB??BHTKyHK%boQB/C&ZnDZ&M$iZWf.sHYScN?@.ErK@rqLCQpRQQQcdcSN-Nx*x?aidIA.b/ZItQa*T$Fkrv+ErUCE+%iaSDh-v?!e/QlXXUkOzP
check all 2520 jW%JCgG?ZkrAqMzzjAaFP&gOBa*NBKBOqQWeVuV+O?!rJdrILTHMmwsJdGwD/x.y.szMTxw!iuS.yjs;PEv&k/U+XqiFsvXI*%$D@LQlv+zKbtvzu;EcAo@y
check all 2560 lt!xpGfZ*F&FZeH%sQzMXbJQ/J@so/jEafmHuNMS%*U+xiwCXFSosiLwnHHn$ksofmMlFmnGH!bW-TgkWP%wU+KrcnhelbdDzGNjzQLdR?pQEFyk%odlTEhn
check all 2600 I-Va!flb;SJ&d?ZJSJQ--bQ.eDIG/Z&.?HHlEcoX?wsy.!+WnUgeH/lEtLbjMX-@A?GnhLHIRlEKdI&yxiXNezGatSvjf$-%hdQLo;iaykXyFeLnlGWvByU+
check all 2640 -%IN%LiFBUCsGxvfIrcJq@sflKPs*PieCZu$qcvEJMOF.qA.?qK-QJvI&tri.PuVhrCa+cdoxpmmot!gCNAprk%fhMPxF*LBuPfERZ/!a!pw;J+$rruDWZ%N
check all 2680 gduW;PVWALX%-;*fW+glGOdBvmQVcunjLXHyZQos;gM@xUWxfuKa-NSk!F?J.qBe$P.+tFJDFWP.YGA*MAG+SjwC-wmd!nb@mm@WbTaseyk/OfHug+fbwY*?
check all 2720 XiLYYMMPAwmBQaV*GS&miHvdRIryd/i&hcQjwcakMQ&T/So.Qyg$v%?!H$Cb+YkcOb@r?v-BEu&pCGaemDUN*sXkbbiO?/anp.fOCdSA@VMmOKl$GYOcaM/q
check all 2760 BbgTrEgJeLcYHQiFEBk;SPW!qGPHKd.wi-amS!UhHNmtul$RMu%SR$UMmu-nIzZ@zcZPXfE$dSKkKdYUgYiV!g-?cTRPT//q?*PiOBFcXSmYNIjSmk!+ovsK
check all 2800 LXNZT.q/haHDZgdEZ!&P$TN.+dE!l%gEUjs-XuE?dpTdYTJ/enqtE!Mw&Uv/TxpvepvErcxB+aw*IPG/VROQ-&ls-Hy*ClOWliKTrfUBtE--KS;qrKAYOtCw
check all 2840 N@/wQpAqLt-UxrE%KUrJsPWzcGLnFOPjvVH$aYd$Z-/OAjfEERkOCnsUkBSfoPAdEUdz.wdSTvLsr*aJZg*KNZ+Oy.jLhbp%Y%*-*sPTQeqco$$JLcpDu!ib
check all 2880 SwcYT%sENPdJ;BRlcbh$wyqVG!;-At!zeGAc/JDlzbwCzvla*Yoz;Om.d*e??-NEM@h.!cNDJCpsJ/*-NE;%&bbNf?..ROy/yfSXdvbK@g%jqTRCILMWa@++
check all 2920 !A&-SCMsnDXErdDfE.?RvOx$m-PEBdB?ZUjxQa-IgpwhoxnFSwiFDXSNAOEjJL.$@B-g;xqDcHVduJGz&icRk+J!vCdgCUPaTYspmMlfj.kwl//da&Y-wiIn
check all 2960 n!DVHSWvoSzfaexAbmNEMdoIZvEbL;PM%BrvsDFSaPcJ@hsVOiLBz+lQ%WQWQU@wJdYIIxshj+iihvn;$@+TKwcUv$jl+YqjKgEAxF-r/MkgS.CKcsgH?b?@
check all 3000 p*WGaoIjj/BlbT%soZKZjgSu!HkoE%jicrvmfqogoo?g!uGu@BqNvTL%LcS.aaPMakzX;/g@.eI/aBfmQI@EaL!*h!lZn.srhS%??Ww.!vQlPQwqic+dipRg
check all 3040 /WQ%zyYtpjb+nnivKgijFaPG?M-w*!mHoT/Fw.t$y$mehfGg+sNBDkZWDC?sI*+XKzOaZDu;pglD.?B+Y.%niX;opW/sIt-..$+f?yQqn*ls+BwTq@yLvxlN
check all 3080 RB%s&k.i;+AgethLiqsJoiNvZ/QSv!j-mYHcYN$BgvjhpoaQgaE%rEuNWEHGg*F.yRzGXos@vlI$%MsHe+Qw-wqzB@kJfxSITVLPJCzZFvt!f-EYnOjtd-mB
check all 3120 u!wRkRglXtMujwc%Pyvh/RmEDq&@/pcSf.McqbKenHhEScBZXHuot$TtoE&OFsiOmBQluXPeoyt%cijOwqi;SE@DvPM%nMhGzOQFe$o.D-J.%UhSgykQuiNt
check all 3160 bIe$qrKLGuV!XRON%vt&pQt&xj?Eq?UW!AmgtfUHkusULzWUn+bPOieWcRNgTpYaBFEhs.U/u!IwYNslUWlJg!Do@dhdjeRK/!&L;lfDSnmQPv.YNyVWlOCd
check all 3200 vnAzo+mPoR;rHsWauBbpQkI!cQqBml?RPWIexenPfuWwoWDvHtEY!B%/*Y+ejKnBIlEieDWAbj-Djcd+CB.vP%p;/SY./ZViLW%sK%zYEhD/!efS+w@JrbR-
check all 3240 lwcPuUJOBGtaWPUAOABv&Vqg-!h$F/YkhkKf@e.SQIuI$pa&YLIiIeWfmeM!?za?LKBi-nYNEyyU&Exc+GNF%OusMl;Tfimr?bbD$tHlAV!kO/LIHa%a!&?U
check all 3280 AYt-gbI+?DnJYIzTG$m-DCvaNGGdl.@+y$Ea%ctv!yeQAM+ocnBBR%*hm$m+B/zKKl@j@XT-tb%Qj$zm&s&lpGStrdanWXKUZFPXhSciJ@aoLVHr$!GxlY@n
check all 3320 +ZsCJMdJ-kRIQXah!Q$uuBDGXXfnlou.ZwzgQPmVVZbIM$KlmRm@IFdajTDnXoDJgAgc-r+suFP.@A$L*HooyZU&oZR!.PeNuaz-Xs-ygvZXvXWyWilZ@VEF
check all 3360 k!T/Y+sGtKokDW?TfH-N%xzr!JwpR$M*+EIQS*HjCQ%$XU$ro@QjF?ViqAHDPI;Q%mFPJKhlK-poh*qlNUQlsk-$VXpmg*w!VBfal*XWrmlufHpduqw@g.KH
check all 3400 EzI+XHi+fjSDysgKW.EObeza&byzeWR;lJpJZp/FUYbw*gYECOjNSp&kmw$h/R!A&.OAtdXbuHHcc+tKBTnC?lm/Cr.bI!tclXwdUTXy*;+CxsE-rGmQp%RZ
check all 3440 *SD&rvpAr.x%UMoLACNUPctEsU*Uabnpq%AhRT$B++KbOBhO%p/ZlhvzUOZ;pFJfmOUt-GHE&vZuuPL+V$CPd-KTYL.qyBpQpRNzoA@;UjXyk.j*ko$F@I*b
check all 3480 nlS!xKB$xtLFRhe/tkUpcaILNCm@hU/OSblKeLRH&N%THk%FjMbT/wmEb+DBRsdnjBsBfk/hBhFdmS.N;ZsxdXBiODxU?i&QCfp?/UvUijrPOHPHf;RmhCAc
check all 3520 gmY;IGl;BH@QuII?D&PKfGPwXvEakSMVcNnJ$G**p?QmEpIPz;wMPLjQiQWH@gc-+%g&YS?W?IzTM*x-Y-oLkYPc?c;E-AJIirPeDs!zk*i*Q$E&LH*$bwBw
check all 3560 -O.QMAHBU$+/acXbsZxcvWO%UqeoHzAd&%$enwCF*-h-OFh;JTP//vVYLNp!SSR.-rw;ZePtSETDWFmqvKKKsEfJ+JRuf;U-A/VHxa/Iqtjfq&lI$vun?@%$
check all 3600 TvpWMKtzkO!NvSufxRhby/yAE+fTX&gzInJtcx%UPcj@SCdJBxf+RBXRcI-pC&%ZzjOT!!Wpq.jL$jTPVcXmMCB;G%zC-&c;Wh!PoKPQ%OXwVVC;Ed/&tQ%C
check all 3640 KBm$NhnmR-cn*rSZj-EyKxSo-+/?NqoBrE+O$qbXJM%CNtnRb..MozbpcyEYbitzX/x&UkkT?hcuIB*JVyJHya?XseKQyt-XyKdlc!fo?*IlovDHMRxb?*xT
check all 3680 YtBBatHhcWd!NKNRcTnPM/z@MwdiQzoy+cjgyFkc&-;/yf;bjTkltVvVlF+z%IFZaKHFBoio;byawQc@Mccnb?l/+vSA-K%tgDqcMi?cctIm&wL%BFUyL?ZW
check all 3720 HeaA$W/CLHmf./$jniH!MhrN?sxMDfFGkw?XLckVBXsPwFUgg*FcrkGxilVSdC+ETgsEwxqUEd?e+&JsunbI;*ZF?rGBoATGltk-MQ?dYvpBqj?OE.&YeWh-
check all 3760 yxN.GDT&dwCdzjPz$IXou@TF;xqGJeVWl*lHldl-Xqd*Yg;R@rDAD+gnwLbcrYZOJYt%&l%cFii+%AHOvi-&UdYygo;hM+!Xo?;&CNQY$QQ%KE?pLK*%ws-d
check all 3800 YvbiOh*pSLYYtsy.%j*mDp&Kst$obo&$pZHuATMi$u&Ea;wlwqkg/lXl.SiEBjvc@N.g%DY;JBQBupu-LhbC@NEXPwVyCzlIiYSDaFTiQB?DDbd!.Mb$jlcw
check all 3840 q/moHASdEbneqxmpOLNcwnw?@KhT$qr%nfyPC-o;c%gi;Hmdq*Fl?y@GVdeEEc!fpyWyV---UTb.kh&MARihShy@NDgDLtDBcYL*lp;lmIosEMYRO/QkYhz/
check all 3880 DiiEtYGO!cu;DnSATfcbkLzHx!R!lMBa!qtL;h;THei+jt@okZWklXeBI-DUDZZvVQqCwVrVlXNxiHXXVAMcScj;l!%@x$@tq$tJJRdfRSTHLFJM-Ee?Mc-M
check all 3920 xMDkxhK-yvAWJUj$qlj;$$xSvuoALQ?lnI&roBXVS%.QdBdQMW;rMM.y+$;XqTS?M@&x;gDaJ+cbVG-U?hVQrNaPlaCqcWC*.GvoDZSDRXdBnyd&!gonR&Mf
check all 3960 H!LYcKSrO%IUyxV!j*gkfrGeK/@.zpKuw%pZ?AW-!Eb$?%xqQmLwCfMjRcO&?WTDkoWF.oFrD.YHksHsxwXVXNJlbYjv;ouijZ-iJBJ%$.SMmkbXVaPEvlDJ
check all 4000 t?eVzVaBo!i+@B.QdCtORVvTpIgxRA!%&fzdrGASRL;jrT*cdchnXuSEqdiA.Tt++$c%.jMPFYkGbaAoPD?JTb@jJ/Ie@MPvbnPv/QolrU/-YAfxOOPXweBd
check all 4040 s?soT$gagDPbRlUTGRaS/-+yIs;yGePxJybPfDT.ARkLFxl$gfK**g?VyQM@DpdSS*JLFXCCNhVRwQbdSCwv?j@ZdiZeXiWJtI+xfbHOo+B.esOpqjZ;-QT%
check all 4080 *yZ/AUwcm&XClRy+VxgpW*VGdk+BLl$bBtg+rbtJhRCQCUTcbhATE$*Qy/JrHYV&W$qKnDQ?x?kl;L;*Bg@FaXaLZ-w;*pPDc;JDwqW/Rb$XlEoKXsKpsZC/
check all 4120 i/ZI-fpItS&M$ae;%?OgZ*PF.l?QeVDNIbM+JImJmmNK$V!p*iuz.V;p+etxEoRN-HPCydeGkZXy*h!iot$.$ELrXvObCj.ZOOBhczFvoynFdBEvWbAwCHbT
check all 4160 fQje%!aNtYVg+.L/B;Scq;nDatUf;$%ZH!;C-eeEPvqaIE/qSoJ$zPnZsdZ+rWt-gXbDsKAaPF%Egu+J/N;wjaaHx!QXroKCKJdW*YPi?QeUiVfOyssFsArr
check all 4200 NjCP.$maHh%lKcX@GJ!jJl*Ld%nYF/AENQya+kRhQJV!bjTf;a$tQglWL+sWgpT;HmTWI/WT-ioMn&Eo?UcDC/Be/PCdkbYMEtizt%?YAAmVh@JKM-OPNXDD
check all 4240 SK*GKhBWU;&.x-mhWZvscUWvTmefTGf/d!cec?iY%/W.JDLPhh.tCaYZDLW-?/XYt;xzEl.Eh/zcDLhAD-v+S%VYMm?O@FY.yNQP/maaNydzzFUwEyX!kppD
check all 4280 AaajtoM&+FzuCxTMCjAilLaxrWtHoD%CesGILgV-Cv!JFy*is-Q%Dg%p!$@&!sJ!qO/tIDB/kzLrbq&ecqUwE$$Zj*Cu%xe@khFLcqZwuaPO/F@eMnfeBAeF
check all 4320 Y-RzPcYNnugQymh&!w/LmtV&f%u-*XLML+E$&SlG@.sQpQiQ!NWJV%+xD!KrFjsI*U+sVqRrojP&Ed-XwOAXdSpazfJ!/Xr+FKup//VcpRVSrTC+YUNxJ+oB
check all 4360 LPLAtRs*MHnpKI!+$!OGe?AQGQItT@Q@aRie+tbcA$tsNCFFE@U*zrf/&;QXkl@GGQSovx!ulJUHlNW!?IxdZ@cl!HchujWYNe+N?XYXGRWBiqy!AqNIl%Qn
check all 4400 vgJcqavSjdAiN?!PEEfujdort.UkDgdobLXWRZj./Ef!b-%.zheIirIHMve-Vuw-lN$/o;N@nXqj+dAiqHzF$dHxsAkPynE@hPgX+Zn?wwc@leeh-nne*tGP
check all 4440 WZX?LcQH%PK.qYaVcchSgcQJLoFYC.MPKZxZcbg-rz%m&BrjyF-LQ*nSnmOFbMBu%mU&!xNHwyAXCvMkwDTS+y*RNm%Rwp+ORyavmeuryLvLWhqPZ!zVF-k?
check all 4480 SGLaTjHbYd$S/.*.g$-ijD/*nCIRbnU+vktuosUi+SGFSzMdgbPC.ILXPjIbqAHsevnOb/Hgg;-vgzETmFm-yibsdvi&+OVi$PAMM&FUBWX/Xg%MK?ff@g$y
check all 4520 ?H+gSZFV*kzAdTj-E+FK?xiDRCikT;G;RrOnhNfChxNxFc.LN*RUtRtdEGuD@%NZX*uLfScwLnbQ;HTDzXRdcA@-iIT*-sk*rRorf;/F%HEQwwN-pQ;%GJED
check all 4560 ?XWntaWtEt*fO+auqg$WTRp&MIilBcFNcrgKMfDE$Mp@+OeiLaWUO;UeJGSBkMBwkD.VrpZq@!ZCpqzU%ZPzO%o//yxsd?M!Chtk/uLLz!YZopLPFDzGXqro
check all 4600 py!hupFHsvbZc%vOuepje+aMkqkr%cSefeeoy;ckUShqbJ-S&+@poHl+yXquc@Ha+b&Ca+Z;AVze+nZiTUnSTHF/CWx/XsJmrqPuan&KDa-bXJp$*PMok.NK
check all 4640 wA.KbKoqizP?BNsGP.yYFjGAetap*UjX.va;BAcunTI;eHaaE-qUJAHT*RVDBWjwrnrNpLHcAclwMoAFdRqMfKz!C&ZRNz+oX!gpOm+n/fcBF@-@qnmW$S!M
check all 4680 DzHKSIPBkKzklLXM/QqpbjOUG&dT*Epy?vnrEEiQR.ticvRjgo.He!KAbpNXOk&ciYL/oYM%CZqlW*ZAr$TKLlBxLqP@e&.UltMeyyOjuo@j@hRu+qcBWh/R
check all 4720 HmMrsVkFLuBS@@.!dNUjgOo+tIZKJqRgJoxM@RF+LW@RIRUOyxdSmg$AqnTD;!jLplaHSsmjjCIFyXh%%?E$kJM-*Tn/qvfFnUzP%fyq%cEeHIBJe@EEUm%.
check all 4760 mq*Dq-h?;b@c*cJEz$JbWtjC%D;CdxkZqDiw+Am.Yi-yNXHDq/DLWYpI*QR++KzG?aRKm%kGUsNm;owJiF-sWzk+V$kB!yDArhfs&gBatEnDPXIxcUBZmjf/
check all 4800 &jemhW+!OnGXcNeVYxyvYJHbpxFVk@fnUwDvRsbk%vwq/l;gMtCStDNJ+THN+SXCb%tok&;HgSPKn-?wejHNMOLhUiIfHEVjNW*JJMwsfpx+rF?P/N%!&s?n
check all 4840 G@NLwK%wyTmFPEEWBEVE!APvtM++-vDCFZxy$V;n.lH?;qC!;EZKRkUlkelYGhM-PI!EkuN-nL?!u%J&HZ.NXPiTkmYJUxqYU*Ni.BOJ.t?FGCksTslFWupi
check all 4880 ZPzlaVzfTcoU;%UTWCAyjw%fgLaobt&t@bMiRAjBL-aA!sN?.giNzeTzrsme-&tS?u*yvi@I!UxQ?ZLsdtp-?@-yk@DN&-HBKIfym;QhF!r!B-BbnsouTMxD
check all 4920 yAW/h$vkoiTnJr-c$-icwyAMVggvWONrGWK+jFXaW&Zkzvkk;pLTSbmeriZcSPILiNT?+BGb?qRpdu@%?jHoKAnBWNTM%O..Foq-iHeO;fzUm.IAOlrIqbPT
check all 4960 szgW;;CWQXx;VlblgyEu%W+MGvAWX%&nnkz!k%JuX@?PFxZf;Ds/oyOFSvldAjJjrY-@WhgrHp;mhBvMFDTjUl@c?D?ELVAxz/W@;EE-d!xm!RoxzOxVt*ka
check all 5000 LxSJIcqnstGHAyBkYutsP?OErDAj;pNPJBJgCN!baXQIUruww;&ZNkHVjLYREreJkm$@&PsIgKdD/gPVfpPnnTNvMZe;LhOwpC!EGhcvIIvqbx-sRuA/+XMO
check all 5040 ACsiHtslWScEaMd-q$Jl&bAO.bf&Uqzr-KGTD*-gymA*DDslf&KUgGxnCIyzTfiTEAlxkzTsqBEflowPB;W;IBAgh+KgMOncrNOqEibGnfmNnsWNtqzqUofg
check all 5080 AKTVuy.qAGi$VOUFQJjangBUOorSLlbJwrPNTg;IRv;G%
check input 0 G%!3V19j3V3RE2r3E3r3E3-3m3w3O1&1k3O15b3V7r3V3r3V3w3V12?1xg3j3r58wB98e1lF3Y15T3Y41uV44r3V27f3z3m3q7h2$cRc7T3r7y20!f41!3f27!
check input 598 W3w7!7s1S1eO15z3M3K41hG4s3G63$3V3$7w3D6H1Kw11+3*3a3H49pD44-3D27$3G3@3R7I2v1I.7-3?3g31o3g25U+36m7K3m27f7N3f10y1$A3/3Q3y11+
check input 1181 y7E44/k53-3k15-3B3/3+3Z3/3;2C$R+3S3Z7F11Z3F33m@8P3@47P3@34/1jZ3u3A35F23m@34P62.uQg3B3j3B7A3B7&3B7j3B7A3B7&3B7A3B7&3B6c&3t
check input 1791 &7U3x3n3J3R7v3%3$3q3H3u2W1uX3m3u19c3/3c16bQ13R3Q15R3Q3j3c3W3x3!4u1/f3-3*3K59M3K2hG35s3G15s7Z1zj3T3o3M3K47M3K12hG25y3G3X3j
check input 2244 w7-8t1Vq3@3.3E19P3E54/k23B3Z3+3b3/3f3-3c1Y1As3r3M3m11M31&3M39C3f3W3O3k3R3/1!1F-3A3w3e3U3&3c15F15@9J$X7&15.3i43p3a11z10.1Y
check input 2712 Z3f3u3g3C3N45l@36S3@31$3@15?6o1vu3q3P3N7C3N41l@40%3@39S3@10o1vf7.19N15z11d11U7B50oc35z3c3;3C6j1pN3*31x3*31h11?3h7L7&7u3+
check input 3362 %2&K1cNpLw+L1l1Tw4U1n1Jz@z-3g3X3C3N3C3N7e3N5B1x3/5W-4c3-3f3-3c3-3c3-3c3-3k8A1kG3N3U64jW50$1dU19u3U59u3U27L3*3o1Q3I3.3K3Z
check input 3778 q3*7BE2h3f3p3f3p7f3p1;1p1n3c3j3J15g3J3g3J3D3V3D3V8y1SU3B3h32IL37D3L23z7T3t7T3p9I1W*7J3j3J3R20!X69j3D3&3D3b3c3D3S1O1Tn3v36V
check input 4228 b13u3b47D3?3/3P3m3H7?3U1%1pV3B3A32lY5d3Y35d3Y15k3!3h3.3/3M3h3.3O1h1xF19j3K3t3?8fD45z3D19?3l3y3Y3B3W3?3A1?1M*3H3h3F23B3F39B
check input 4705 F19t3!3r3J3n3f3P3B3r3Q3u!3Y3D3+3X7x3X11x3X11x3X5%1?3X11+3X3+3X7x3cu6%3u15H-b*AMg16yg18Fa3@3X3T3s3f3y3c3t3c3o3-3+3x3l3h3L
check input 5011 H1u3L19/3L11/3L11/3L5H1J3L
check rider 0 QMRaBrqnY.CAd+kLV&@pIf1QvlbJXUmlFiSPjdGc?Tak;MC.iH1me;CqYVsEwiGO1YlDAaKFX%&Arv!1*EzsifSJKbh2Tg&c.bHG.tCPWaO&dpirFsoHyFnW
check rider 121 A;/FZHr*RgLEfqwy-iIjAWxUI/%dejMoA!tukHLdMi&vpVbcuQ+H1V/YyzGbLt.mxM*l/luQzBclYGVHcCpy!g$hmD$PQAOE*zx1JGps?zJSI?Iex@Y/TgkU
check rider 241 G-daJUEyiU!f-E-BWcd?p;mF$uQI$d%CkV%yzypEzMST@nUCvOfUhC?qhFnGolQszDEjUyVTS/Zv$yjgWBhPMa*sBzwmDOpLGHIP@jmMBS?ou%bgE1vqna$E
check rider 361 $gODqxs?zi1bYkxzDPaIAfcVvBOHadteBOTeD+C/i$MLO@Af$Gt+hrREBdlTRxSxVStJuaCgqKIbckHl+$j*ZESGcM;ESIapiMKRnlGqc+tn.xP.?/?eZ.Sh
check rider 481 QBlOq.n?j?kcg/V@!CtUI;AyO/%VGyZn;C/A1hpELi1TYr;IqhAbcDE+DKqe1bN;jHdj!Ln*sLhwElLSUgTY@mEQXob@!&gPz1aT@C/njytz&Hsh;M&EeWC+
check rider 601 &mazr&?lSUD+Auby?mFgN&qfxTVDQsIRoa&W1hP;cViI?rJLsl$FzPEPafeunEYvWnTQ?l+kelaziNhpJu%Ob;i-eA+WnVYrzUjRr@.ZbvG.OitcsVW1Om/B
check rider 721 hCxO-wkPSVcq1TpYupDbaiGudUFJt@;VztzEDgnJFkuhx@+Se+drqRH&Rvqlv;%xKaAL&bjcZ@B&KwOmn&ONH$Pr$sgSk*peqKCRl!nlmQbdjEnetZA+hz;m
check rider 841 b1Dw+IWcJYVbXRjIoAUs*LSmFO@xr/1VQu/bQ?-s+;TtY/Qb/QlMYJFauOiFVyLC@-w?M$Trx+j@xb*LGHiPz/vsfPnHpql&dc-oVLwR.U&cCftviuMNX!wR
check rider 961 dk?.h1rK.$tJUsnMu;ihSUDFrbntl*.HSezkvqd&l!w/?erfpc-.j%qS.wilTV.ZuUajGrBqlqFz1CqYDuU$.Ie!HAH%$*LXS@AlEaSGCztRrwS/QHILfFaS
check rider 1081 cm@Zn;./GLGki&v&$BT-T?NW?O$?eiW&faO&$rUX1xFbwpa@zUXvUI/+%WG*lNhkdfb/+GsLjJWBbB?udhYtPKReyJY!1ZRtZfQX&irlE/Nn;LjSpHBcd$pv
check rider 1201 M*b!G/fq;eKQDCupc@mrntUSfXl*pcyDHXfn+!*a1lEpEnW+rdAmtUqKLBMchOgVNDzfEtCdkaJyscGr!hYL?SLgAs$uvfIY?*!WVTikQnNgueKNRhSdJeub
check rider 1321 Mzc&mQ-cTFYTVnpU$t+&wlcg?XolSvJFidohLJkjiSFNruak!XLE?PbY+*v1D-lLvF@s/SLxAqDck!pBu;uqeJ!rYhYmt+WlBfs!l$/V@y@xISMZsIGmlAf-
check rider 1441 @A!-TWtHGE;axo?C$RzQU?pVkL*F.wj1OlxzL$K%YdV*WadWguIFmzPa@mVxiFUXr?ou&-QpRdQlfbAQzUptbkRUN*UyhcYy+DKStbcw?VjYz!OwLWMWbHG;
check rider 1561 +GnsD!aZTZ.P$/+k/qM$InGhMa*ldnFDyDOlZCo?%JVI.@+yki!BDskMNJqbv!TWcrw-P$+KXkWvk%Wne%TKmisfKl/%AwHnVALn*MRFJOBSc;ILo1DWirbu
check rider 1681 UqXNGrLm*MDVdHBA&laL.wkjUMloSPDp-VZFbfxLP@XnkB$CHUz@uYf.Kg$Tf%jOfgsTLKFhuT+UZU1PRqz!sQGO@jT$X-qst*%OZVpAkpCfa*hnW/MfTpX;
check rider 1801 mpKQOv*GoGL/CNx&vPV-oakEntdJxdjhb.FqRxg;WGgU1@z&+kYk&D/x-!/ua%X@C!w/n@iZJpzWw;KeHWmQU.iBIjM+CExbprd/p!%E.WIp%MtEDGjz-Cdf
check rider 1921 p%hi1Ni$xRQlLPa%L?fLpO.AX$EMpLHvEOJYG!?wrkyGMsEIZQqRCsR$Ik;Hc%qdZM$-dtjlOgbwO/pcIrQ?b@ILfcPG?C1tEJHUCzFRxaGwx-ubOgAj+NLM
check rider 2041 wKLli-M-nHvbSFXA.UwCOonuedKmo?fscGrWI%Q%$Ge!Q+&KDVu*BanLkcCDpsRwxuEk1m&mZ!zo-fyWFixZO-nAMr&v*AlHatfUqWXhtpaXGsO@?XTKt%sD
check rider 2161 PNK%?OqA%kisPhnJNr*yeyIembAY$RW&JVk!&wX@WSi.VX.1qhAdemDTwymvSLNu@dLt&xt!gBUltl?frW@rKUT$KcFqZ$B/-hO-GXJ$u@eJcf?/$fGcRa-;
check rider 2282 qZH+.csrmtk&/fefvncMesSxMYscpn%n%;@-.W+qiQB*qGaVlqzl!P;uE*BZ*FhJHyN&;ws1VKOM-sYLfz?1QNEAuG%BL1x%mK%XIlA$Slt+kcSkZu!.Dgi;
check rider 2402 *LWY/rULkNxAeCqnJoDoiLwqFSk+RAm/eqow-hVTUchfWmdMr*%IpvdPv@AjRECQ?/Ct%Wkr$kGKIRc%fObHbMVzPEMdjs;hPZ;J1.m.qc!g;@UMU&EOL!Qr
check rider 2522 %QJgo-fBeXnFYmekb1XmRemvXT&AJiKBP;Z$LnDPleoQvSr.GxIV!@xzTU!Unc!I&N%UIZoxgzEfBcfthY;1fYbXzy-FsalbrT1zmeKRjfuQoaYvUfhfOzth
check rider 2642 F?rtdD!;.LoOkprkPEJq1tat/AIHSM?/ZTX&UkVYMyD1vmDPQe&m$lEm1xn1G-S+jE*BhGg*PMaHPjozSQo-dAxwW-n?WsX&icaqD&sVhGTOKptYKbpb;.Po
check rider 2762 BaCfIVebmB-eTAlVmPNDylk.mdPmPiGdmBKZqgVwGB.ub/$sHZPSOFcYWfxOj.acw?1-kuylHmilyi&hdDc$CekhiX%RntA@yD%j/%cSv1EVQ*QU&nFYurJh
check rider 2882 J?ZMoBzYSHAqpvC&CPpk1%J*f/t%@dDbGcpCksVFcd?gHKTjFGPyqkwE!eIU!N?h@qE$Ayl&anR.Qg$rWKB@Vt$&MqCdPm/gbQPyxOJEMYEix&.rxfGKpGv+
check rider 3002 &yDX/ck$rETeZd/rZIp/f*KLF%HkIkGsgP;oB+Er.KWyFtHcp;/*B$z?PqFTGPbO1Vmva+rzFe$bl@fmIsy$!dt;lkAjAyLcA.jRQRCX-wq-IRpSwsJXmnXg
check rider 3122 pNA!xK+mPjfFfCp1lIHORpZErpDMDCuhgfA@Z1R+UCd;wT@D$BP+!xH?BI!hVr$AeEyRQWpex&rbht/qeIgiWScqKkBJ?!1UPfvPsDNZHlwtZ;-A/lNEBWJX
check rider 3242 Zu!DH1juclz@XH-A@;JXDK$vW!+xRbD!;iEM;DHBw$aP/1bAEILKkmvBQqQZ-G1IDm?tfhT?s@FnX$VFVWJpRe-WDCZdA%LPJtOmwgaO?+aHey-+&*oXdOtu
check rider 3362 YN$ieVEOkOQ+U!cOd+pQSR1KXDUaTt%wPy@.wv$?Y/!h-.hnfcrjK$AoYQDBAjwL&;YLP/$bWj*OiJ1%b!C?yWbTOL-.iO;ae$XG%Sfk$%nv$MT*xL&TVmKt
check rider 3482 KXCbprMoD1?JRC;ACtFfqGcHknkE!rsN+1Au;EVphbUSB?;U.IQRUg1.cjArW?;mxRLvgZdJfZM/PCuaGkH?1ohH.Yg?iWQOSz2Icb;.iEjxPBebS1YiBmw1t
check rider 3604 Qebw%O/K-enb+A?g-uB+jogx$UwyCde%ac/Fe$&a+lw.h$ZFElD@c&uM&XSYMP-m+.$RQTDCjXIcKObOQwnEdXpOK@gDXiFBn@%lQbTJqHMPVGpo1aCNPq&R
check rider 3724 D?ZJlmkLWBr@DF*vI*PQRVt/*!yDXx+mGDtrFDQ;nH;zoTZ-nu!OrB/WzBQjX.xsCFfCd-WMHFYgGbZv.HRSY.GT&yR@NQ$&LHN/@gme$+rS@d&etLrc/.qE
check rider 3844 zsLE;&zQwobBDXdHO+xr?.FxtglGvU/vpTU?jBlXqU@MY*$Kxns%ThrO*F.eH+WHrpNFXRxCQ.?JWn?x/Y?bP/C/@qlWkb+WtGCBRCInt*;lVdOq*Gldlozf
check rider 3964 YhxsfGsLHoDOuZUXuQh%zGy;AtvBbKdRoSIy1GpWU;pzFluI1P1;fJ;ZB-!lUMnRXUzT%f;Ib@heS?HSBcXhe;&RjHl?$SPrHOT?iFaDyKbublyOyqPRXiP?
check rider 4084 dnQrSZQlM&F!T-@B+mskJpweJTyRKYk.*IpS!pIkHAiIWrFxqGWw/d@kj&iC*hdQtahXEnxhVqR!fFxDZ1ObJYVw@/sYM$MFiXK&CqhnXsaky&C$kI.v&yQd
check rider 4204 z?c+I@tdntUgxUH.$Ej-fB&ekdWEfv!j.l-oenQGMmTp1/zpA?fHP$IZeFSqPS%@OPvDBGpcIUvs@L+CRB.;XWJ!aVuVlzE/oZuzcTB*uhKRCBGrgADSWatz
check rider 4324 O;tCJefTRVRwiznm*K.Fd*ke%-e1%H!kPtcrxT%R*@&jqUzZrysUS*HeKz;u$JKMGzcqk;MvrlflIq1dXUHo!v@k$XVR&kiUeKobyHbZchN$IuiT%mGcma?T
check rider 4444 ARcw?gdSCEI&C!lh/kRB/iQ&-d@;FNH-Bo*uXFuiCX!YljCSP.usj/h@!ZVQ.OeVRn@QSexR-?+hbG.+t;jB&RBni!;egvBH/sJcQgHIAm%?QKefLgejIzQE
check rider 4564 ;@.%/Ed;*H+-VLlSNw-xtW/ScR-p@i+TLk;tZEotrP/IrcGekq@mkAByKJo;rRObXlgxrGxV?TfMo/Pp-eIWZ@atR1+HU-iUlRTK!xhEgEuvMWBVjPKfrbaO
check rider 4684 aepNn2jsj;DEmzLhuqxZJVq*myGIFxuK+LBSU;DNpZkFHOJbZ!@$Be!i%ofSZDGxHO%Hw.LUl?!ULTxf@D1HUcIPAvRh$y.xEehObtI+dClKHG;frB@BjY/R
check rider 4805 pE;ANvM%LAUgbehfOYTnGOWomW;JkrKhIQ&ml-%*mNkPU@$x!ZJHgih&TmEAQmSOm.?%wVmgXje@.l@y$HCSfqZ+-?@koj$Fe43r/p/gNGAORhTLkvVYQM1G
check rider 4966 oxsB$WdNzMexe1oFfP@GJUkmBEwjkTzrD?ja+javpC1zfZfb/tbvMA-sCSlP?BJhfh!.%uejiCgsTD+Msh*EXNhv+OJDTz-MbHkhd-WdVr/ULq;%mkoGxZl&
check rider 5086 TyW*ScOYO
check timing 0 bqaNS?+mlTJbSf21@Q/HfiqYI?FifUhnJft;e@iPbia$utKNhsoKOLb+OEWjEyTR;itq!Xn;&Xoyh1zuAjGRek*uQt/XgaVrLyfCWgd&kJnh@wP7U67ISg%1?
check timing 211 NOCYnAs+SrRnyQxdQKxzRm.cXSnpSvm*lQk&/oqJYNjIoRQOiriU&wtd!lSWBRmxVz+qXzEXMaxhDYtBtBtTls1?IA6c66mY?*YyFK-&KbJFgujH?wkf+FIj
check timing 400 hOo&%ejvXOFAP&CSpMaJu1iuPJIRaleGWl@yStwUFpvoKBDNWNlHZQfBC+kCi@DhWM@&MD49S.+IJc+jnl!lWPbqiLkUnGlLzLRIQR?!FfzBN@WvDxURBZx1S
check timing 568 opiHRGTSnTXqV?teu%aQm/Uu1?Ejxc1y&cbqavmgVTQgNRI7h66%LHpSJVl-WUlUz&CZDMp&WKNGodr%y;!q&pm+A-Bry.fsL$yi-i&tVQJMyMmd-Kp/LTNs
check timing 758 mhV&.E.E$NPpDjJg&d$c%BfUyLH7h74Ufh@MP&Lme/QEu*Yzm;aryACzDlzfj+-xjeZw;+QS%IAlTQDxa&e/wmw-s;LHCzrd%imbP/;WzlTjFi@rfFnzALxC
check timing 956 V&Sqd*P7O78%B&X&VFa%j@I+@edvSi1KUcMztDBgKNCgY+d$QcLr!A$Nqyo*cU!vFOge-S$?VMRGj;YWJbIi%.cl&xXiGSxIOU!N.+taeWZ7h81baNodyRp$
check timing 1243 .O?/;PlKyG1y@aTdyN;GmKCBw&rEJiD+levojX1GEYZiAzrf$@FNWca!h.;b;*r;cy-aBiYGKkbm;eF?@QzGn!w8e66qlR.o$tm.ZoJVPIG*BOPdA.JdlydK
check timing 1434 x;1W-ht*CA/;hzW-Jdp;rE+@hF.U$vuHhMiDmVKO-*+mgZo*GxgI$HZDGkVj.E$.p&U7/68BSq?&kKBboTbcurxhsBwWwoTKveYyvA-+-qTH?ladBMSTf?hF
check timing 1626 lbOlSaMF1bl-m%gp-qeYt%NWws/JKhIUdt;ik.SjN!XEKOn5h103WcPMOi&ajoTA1oki*QfivGI%1gGpPBqOZhwFo+O1lQYWN;-Q;bPEaJS%C$aZGSlrjTk53Y
check timing 1903 hXnQMZHUFoEwAQTqjBVU@v!y-dVguxeMcBC!R*A!s/whcWseBP&i&E-pYWizoFekRI80T&HnPtjm;y?o+tzfaZv@1!Q*;1sAhYGYilqQhOYbJClX;w;&ivrd
check timing 2101 Qont!J+BrcT&$%V81EW&jLACVUVRr&MES?LmIbdbY&mF;*@PUz$wUL$RPosyF%vn&1.ULxLALpK.VtOC@+@e91M?Kh?bKvR+wCHyxj$@kApNQjOJPX*Cx!Y.
check timing 2389 -%1dO$raIfYIOsuxmVBF*&mN24B.%/Z*eSwWe!tDS/d?@hi+ykIrDsOcV?L.EcgmXs$BDIZaCYrDJKr/SKrzToq$DIdAXJqQuEbfunqFi.adL.MV!FP%qyxb
check timing 2531 t$8q66SJeW%O/*Ha*HKTniSTO!uDk!&z@$-xQWyUBbPo?VqfrRe?DfjDzDuwj1!+Ryr@bTCW.@h!rSDwD-Qau;Ie&bk.QEexiLPcFz7c66pwpbWmt;Mhagsz
check timing 2792 .Ah?XsGv.kE*.kx2$U%/ySlk$.okdXqwvtqHEONx;!nrY!lxCfboBK$i/i@IHUgtFiNla%?CU?I?*Clah7R66W.nk@w&mbvbik.BQ;oAgsKsuzlMQ@oMF*UE
check timing 2983 uH;*%RPurX@MY*NFPV$ijdiXyG.MkPvyruZSz?!%mYBML;1HND-o$Q;EWz@RK7%127fnAVvAHXEYwv%fNHQFRpletevb/hEQxQ1b/rR?q%a1qp%/fnJYahA@
check timing 3233 ;VHGL129fTtEx?Ex-ZnlM55xvYFhbEPJS!Ds@ETlCUdgluYLOLOfQCfXQT+$Vv?TSAToSTD%PXv+nH%PvP/lPKcB+mam73M;st&fCSzJeTdI@jDS-IN;T;VK
check timing 3603 IHhoUvXq-?zAhsW*gMgI+lKlE$l-;125BcI%NUFwQ*z$X20RKcwPTEIpYRIElSfn-Rm+Ij-IACtXpF.Uq;vJfK%?s;fvl$.VpWwOjouhFMb!oXTa/n+*eFXx
check timing 3863 zlq/S.Lkr!.HLq@.kDFAIKA9s41MFhYgJXo%GWVr*%wEXI;KkydUJUZH*RonVWyZOXm;mxb+Hz?!iSXyYNFb+duVF+vx;QhEoY*k?BwFUuDPlnriDc/JnpJD
check timing 4030 zvj7y41cEzZOzIO&UqzWZ1nTrp?BesLZQ%hODk?KVvqKMu*ieIlnNEvM;+UrvFdC@QRnV.dFsSM1%KZzM%XUFbXtITRQq;eDZSZOd@O7.41OMlafH.pQ.IpV
check timing 4240 oWPnB.aPGyCKZirYSaPJYv-?X$Q.eYSvlzLADXMeSCpN-usbpmGdaAg-Kn@s;WER@dCpBq?XM-v-%e@f@&m7@41/tl-K$GIobQZUAgN?dBnVUsgS?M*/;sXO
check timing 4405 eMmOZ$CdTQscHIrwLUyWbTCD+bXK&hWQfr?fIWDBAr+uc&BpcyW@Pv-Y!@HCQL?7;41ERbAp$YrI1mDI@wR.mIFQpfP/CW*yxVkbMVl1@z@G$bJszPUgIJkz
check timing 4570 VWonHXY&cpw/sWb$eL%NaE@gKCb;Vg+xqhK-ZF-bRSH7S144MJ+CIXl1oTpkQ55i$Ftd!bgFN%VU55j43.njY/Yd/j!MP-54V/yDmlfbdOrPb55@Luo.TmNv
check timing 5089 S@er
check grabber 0 A3389SoBFSPWZKp+VTDIkOSUaFNiG@pve;PnyJ/!Qx.P@MHNG/v-q%DJZ?V1fmV%QJESMlCMLg$?zkNg-!fBk@noqGs/pOlNYhFidBoD$uVGS;INuwtf/D;o
check grabber 3505 GbtX&yEW?ie1@.unsvqSP;kx1hd1?ofIHDL1*AQ?IxFvxT+jmnl%PhglJWpIt$CMFxu-TGzV!@fmIHZbONcGrHXtv?d+JW!ykbX@QBL-Cy+P@SRd*ukGgMuE
check grabber 3625 B;y&wVKLcF;!X@jCoXsgtY/F!uUbW!YNOfH+;E@ZGYyITwL@ThpZYjJ-TK*%YtWC+M-&U/SrlOXicutY/%dUugzpg!YQXWpzIYTQOMAFKNxuspwAbzXinRmA
check grabber 3745 jRzGnmjQus&uJ1dJmbghSXyIwKap/lsmDFGfVIykbL!gdyr-L;O@-ZcMHe*ul+hI+@ycY+rehGyC$TB!QmADgjY1yRKu.&XxHlAqE.Dup/FmjQloZHUPCwrC
check grabber 3865 f?1&BatsocdbXVzuvC?MsgTyfrTWMCBsHX?cF&DagkSmgNsD;wcAnQ!OhKS;XGNWHQJOMx+*urdAO-KI@cTIB*K%ensowROod@ytUTYIR/cA-V@fe/GkqCyW
check grabber 3985 aY@x?.aZ%A?-O;BfuOFMDS!&tegBXdo1BwPGMCRkl$qK.DE1n@$;KanW1ZEvDLGCmsziwKhZDijPaKkB+hOwsEjusK*LhMAZYzeb.ZMd$qMJHXfVWB;rgkYA
check grabber 4105 UfBqwvWj+@pQc.@glATualQ;XY.xMO/TalLiCJFj;/yWUTRI@%uGm&mHUAu/J@+KsxLl?xJ1P?Lk+FAVi+LHcLXfGdlYv/AKrqSNZe$W-xKflBWUJ.QhCo;-
check grabber 4225 !&TgTmsuc%APkoaYcjw-N1zROyen!QIi.ADBl&zyqj1nofex1nen*N;$szQA&qFbw&EbQ1-NH%TwWeGDIbtKEBjlYmLeqUZROJjxr*inyduUrnToqsxoLYJk
check grabber 4345 TFJkT?TO$%TvzugidkESZNyDBx1KMi$Vi+ijiqPa*$LvM+1PVYHV$gwScXtPMUJ/ZXO/!jYOb1qPyU$PJFrjox*ypX?F&iPSIX/jn%Tsmk1YMo!FiNs&Ulz*
check grabber 4465 l/s.V*LAyodEU.yMoBvmN;&?AIki*JkswTSYND1hYZftR&D*PYigZUgujbpucpsj*c.awfUGZwnPBfpVpxLurk-yDYkAguLV;lGuNlkKjzTxIftKY&A?G?rV
check grabber 4585 ?DpbytO$*wSdSeqtVDP*$ylZgCbmeItHqFrOGAKxcd/bqDgN&@LGrqAQBJ$BEy1?$rD.RWwF$+OojBRvFo&+Ha$yZARnd+T@c%elp.mrup1JSKpXnOPmZ&*k
check grabber 4705 ?-hsnSgteFP;?fzVLzaBWnjwfigs!SiRe/O-g;TqoZHK*UE1V?hm.d/R?@bkJGd;HYw-uN1?P?zEzjlCghAqPkK$E-XRNjKaWVhfr&lTA@rVTlv/TDx;izNj
check grabber 4825 ZJXLwfAz%eOpbsMh1cex.iO/!&uJNMHKPklWCBoDq/GKtLVRzUBkCpVvNHb!ZFXA;Xi;?PBNCkUnZNdemZo-16A
check race 0 gH67J67K169t169o144*36T39c92f177C181g185N69R27p241r169H119p146?147k148l74h53C31W137K169b169j185v50!28V49J67s67w127O125d5z
check race 3895 a28e115b144N144T144b144X144f67m67t110?67g13K
check mover:0 0 F4951K70GH
check trigger:0 0 u4926vu11v+iY+D!BnTKo
check prop:0 0 kSJEQtRV-f?3379weCnlkhL1Cgv.mbAzpE-.%iQoJYJ+EUYRpKXpX.czOEsF1ufaO!b+ALMEoD$sbF?C$@DQdQuNSGOef?iwl@PAGtokDohECOpoqA+O;XO.
check prop:0 3495 SZXQqF@%!wYtQ?/+@mcIc$ReMQB?tDndQDM$PuezwiV@cyvNRytTm&/zyf$stUmVyvQben+pxTDx$NriBeIZuGyTLFlrSbtpVY/!EV?C+%GY.Ss$ej$cxUOr
check prop:0 3615 zVHL.xifeCbAh!$/a+OVn%bLriTKWgrSjyKl$QaogHIxMZDscpELsp*CUzMLnLEFG$QaKdAKDbqFHxL!m&kzsM%f.?d;s$yoJQZsTPMHhkmeoeB.cQY$-*%r
check prop:0 3735 f&UaAslRcK%iUFLCMvN&.CeHC;CQLYfRWk$ousidZaSbNB*CwUVp1LN+HKp&U/H*PkGeKVgXrFzmXPaj+rhG?uduKHp?/BIxEF-i1qhzGcNFX%-!cmMNGmKn
check prop:0 3855 aocUElW*h-p1TA?KYMRSrk+EJUgPsoXTWSmJFYAjEurc-CXDnqNwKsMPVO?%kA$!q%qNbg%LAULNz*LVEJAFVSWF$+atcnuSiwfef$/?/&AhxDnb;V@+UgQg
check prop:0 3975 NCFvBYAkO;bSO-nwMn-BIE@rAi&cDe!lr@lhysgIa+rda;Vd%h&+awE+Y$MA!ZUzRu%mAlEBGY+iIilvl@$XYs%qFw1A?WmMtq+yogeasTEBorEpr-XEdE$%
check prop:0 4095 +bmLcpg$jrVuAgavBgTwqHZX%hS&xIVsOLwx+/fUtXkxeINUI*ksBO&Fpg-h%fepc1vND!Iwi$+vKh/IKTtFJVpzVSoOg+QFd@VEGjfsrdgq1QnwJrtWHbor
check prop:0 4215 SiZGh%TNeUW.ZBXVR$KBnGiAJn1F$eBdmXZHAQsuCXqjq&Dz*oXFRZ%&@%FWBSaXFsnwyNhr!Q/MAnjklGdsISgkfE;&%RmE.@JS1pVTchVmGUcrOyjvPaJe
check prop:0 4335 BxU.*YsqhZ&/!hBkpGaMvBlmKl$+nSTyATlcae$yekTHlrqaHZdETdtgxJrRQXlAFtXO-OPkwxlg;iVvP-bg!$sUGj*DtT?%@xViH-gBK*cXBYF&nxed1PkI
check prop:0 4455 MbGzREmWcXzWuyztw+nMot$GOz*H$a$SlWgkfR@/Ma;MI+KAwfqYyViekwvxREnxn.w%REAsRU%evNR%B&IkvPOTMzg@b!P!+XNrIKobJqsrc+hcBvjPl-Tf
check prop:0 4575 JDs@MDZOPYVlj?HVGHrAGjrebELTw.Bk1afYuySNJm/uDU&mSXamaH*eH!d%+syb.fnoYFwObTCPAXgMcbfhkb-gSfkfRG-ifsKldjJDsFbY?/clo&wOHAeo
check prop:0 4695 $A.sc&Bu?BcTmbr/!.BrWUcCEq?;%GbU-uU&@sHVIyiLuZnb/BASGb&fhdOgNgUGsN/EAscl+WE*?WXjepHed-Kl1gvLgUWV-lTaUjh&D;kacuUruOCfOK*U
check prop:0 4815 kA@bA?PhYFHlvRnSJqKFgkJRzqKgtHp*FujPWeFbg1dnJC%PMsJZ.HnE.kZpxhvmTAQM;mxj@K1/Pfsu?EQXWRBCFh$pw.AY%hqzAOvhINQ1BVpRAXt&EO;q
check prop:0 4935 t@aY?WY/InYDtJGno
end 764f383e7106dae8
