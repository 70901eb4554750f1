pogo-replay 2
recording rules=2 ticks=4910 finish=4910 carrots=0 facing=80 marks=autopilot
identity name=toadstool_hollow map=f556edcfe26bfe20 tuning=1b33dbbd1ffb509e inputs=d46b369652c3d38f ode=bb85c73917633a6b seal=dac599fd65718cfb
rules 2
level toadstool_hollow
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

1 move=0,1
4 charge move=0,1
8 charge move=-0.05,1
28 charge move=0,1 yaw=81
12 charge move=-0.05,1
4 charge move=-0.05,1 yaw=82
8 charge move=0,1
3 charge move=0.05,1
2 charge move=0.15,1
1 move=0.15,1
4 move=0.15,0.85 yaw=76
4 move=0.05,0.95
4 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
5 move=0,1 yaw=75
7 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1 yaw=76
4 charge move=0.05,1
12 charge move=0,1 yaw=75
4 charge move=-0.05,1
12 charge move=0,1 yaw=76
4 charge move=0.05,1
8 charge move=0,1 yaw=75
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=76
19 charge move=0,1
1 move=-0.05,1
4 charge move=-0.2,0.8 yaw=78
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=79
44 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=1,0.1
4 charge move=0.55,0.45 yaw=76
4 charge move=0.3,0.7 yaw=75
4 charge move=0.2,0.8 yaw=74
4 charge move=0.1,0.9 yaw=73
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
3 charge move=0.05,0.95
1 move=0.1,1
4 charge move=0.5,0.5 yaw=70
4 charge move=0.2,0.8 yaw=68
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=67
68 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
60 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
1 move=0.6,0.8
4 move=1,0.05 yaw=51
4 move=1,0.1 yaw=45
4 move=0.9,0.1 yaw=42
4 move=0.55,0.45 yaw=40
4 move=0.35,0.65 yaw=39
4 move=0.2,0.8 yaw=38
4 move=0.15,0.85 yaw=37
12 move=0.05,0.95
4 move=0.05,1
28 move=0,1 yaw=36
4 move=-0.05,1
4 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=34
4 move=1,0.1 yaw=32
4 move=1,0.1 yaw=29
4 move=1,0.1 yaw=27
4 move=1,0.1 yaw=24
4 move=1,0.1 yaw=22
4 move=1,0.1 yaw=19
4 move=1,0.1 yaw=17
2 move=1,0.1 yaw=15
2 charge move=1,0.1
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=10
4 charge move=1,0.1 yaw=7
4 charge move=1,0.1 yaw=5
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=0
4 charge move=0.6,0.4 yaw=358
4 charge move=0.35,0.65 yaw=356
4 charge move=0.2,0.75 yaw=355
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=354
4 charge move=0.05,0.95
4 charge move=0,0.95
4 charge move=0.05,0.95
11 charge move=0,1
1 move=-0.3,0.95
4 charge move=-1,0.1 yaw=3
4 charge move=-0.6,0.4 yaw=7
4 charge move=-0.35,0.65 yaw=8
4 charge move=-0.2,0.8 yaw=9
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=10
4 charge move=-0.05,0.95
20 charge move=0,1
4 charge move=-0.05,1
44 charge move=0,1
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=8
4 charge move=1,0.1 yaw=5
4 charge move=1,0.1 yaw=3
4 charge move=0.95,0.1 yaw=0
4 charge move=0.55,0.45 yaw=358
4 charge move=0.3,0.7 yaw=357
4 charge move=0.2,0.8 yaw=356
4 charge move=0.1,0.9 yaw=355
8 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,0.95
12 charge move=0,1
1 move=-0.3,0.95
4 charge move=0.1,0.9 yaw=5
8 charge move=0.05,0.95
36 charge move=0,1 yaw=4
4 charge move=1,0.1
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=0
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=356
1 move=-0.5,0.85
4 move=0.6,-0.15 yaw=9
4 move=0.25,0 yaw=8
4 move=0.15,0 yaw=7
4 move=0.05,0
52 move=0,0.05
4 move=0.05,0
44 move=0,0.05
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05 yaw=6
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
12 charge move=0,0.1
4 charge move=0.05,0.15
4 charge move=0,1
1 charge move=-1,0.1
1 move=-0.55,0.85
4 move=0.25,0.7 yaw=22
4 move=0.15,0.85
4 move=0.1,0.9
12 move=0.05,0.95 yaw=21
120 move=0,1
4 move=0.05,0.95
4 move=0,1
4 move=0.05,0.95
4 move=0.4,0.6
4 move=0.25,0.75 yaw=20
4 move=0.15,0.8 yaw=19
8 move=0.1,0.9
8 move=0.05,0.95
1 move=-0.4,-0.9 yaw=27
4 move=-0.9,-0.45 yaw=35
4 move=-1,-0.2 yaw=43
4 move=-1,0.05 yaw=51
4 move=-0.55,0.1 yaw=59
4 move=-0.3,0.05
4 move=-0.15,0.05
4 move=-0.1,0
8 move=0,0.05
4 move=0,0.05 yaw=60
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
6 move=0,0.05
2 charge move=0,0.05
4 charge move=0,0.05 yaw=52
4 charge move=0,0.05 yaw=44
4 charge move=0,-0.1 yaw=36
4 charge move=-0.05,0.05 yaw=28
4 charge move=-0.05,0.05 yaw=20
4 charge move=0.05,-0.05 yaw=12
4 charge move=-0.05,0.05 yaw=4
4 charge move=0.05,-0.05 yaw=356
4 charge move=-0.05,0 yaw=348
4 charge move=0.05,0 yaw=340
4 charge move=-0.05,0 yaw=332
4 charge move=0.1,0 yaw=331
4 charge move=0.1,0 yaw=330
1 charge move=0.1,0 yaw=329
2 charge move=0.45,0.9
1 move=0.45,0.9
4 move=0,-0.55 yaw=328
40 move=0,0.05
36 move=0,0.1
8 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.2
4 charge move=0,0.2 yaw=320
4 charge move=-0.05,0.2 yaw=313
4 charge move=-0.1,0.25 yaw=312
4 charge move=-0.1,0.3
4 charge move=-0.1,0.4 yaw=311
4 charge move=-0.15,0.5
6 charge move=-0.15,0.5 yaw=310
2 charge move=0.3,0.75
1 move=0.25,0.85 yaw=309
4 move=0,-1
3 move=0,-0.45
1 charge move=0,-0.45
4 charge move=0,-0.15
64 charge move=0,0.05
4 charge move=0,0.05 yaw=301
4 charge move=-0.05,-0.05 yaw=293
12 charge move=0,0.05 yaw=287
8 charge move=-0.05,-0.05 yaw=286
4 charge move=-0.05,-0.05 yaw=285
2 charge move=0.25,0.9
1 move=0.25,0.95
12 move=0,-1
4 move=-0.05,-0.55
4 move=0,-0.15
60 move=0,0.05
12 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=293
4 charge move=0,0.05 yaw=301
4 charge move=0,0.05 yaw=309
4 charge move=0,-0.05 yaw=317
4 charge move=0.05,0.05 yaw=325
4 charge move=0.05,0.05 yaw=333
2 charge move=0.05,0.05 yaw=341
2 charge move=-1,0.05
1 move=-1,0.2 yaw=349
4 move=0.15,-0.65 yaw=357
4 move=-0.05,-0.1 yaw=5
4 move=-0.05,0 yaw=13
4 move=0,0.05 yaw=21
4 move=0,0.05 yaw=29
12 move=0,0.05 yaw=35
4 move=-0.05,0 yaw=36
48 move=0,0.05
20 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=44
4 charge move=0,0.05 yaw=52
4 charge move=0,0.05 yaw=60
4 charge move=0.05,0.05 yaw=68
4 charge move=0,0.05 yaw=76
4 charge move=0,0.05 yaw=84
4 charge move=0,0.05 yaw=89
2 charge move=0,0.05 yaw=90
2 charge move=-0.5,0.8
1 move=-0.5,0.8
4 move=0.15,-1
4 move=0.2,-0.95
4 move=0.1,-0.25
4 move=0.05,-0.05
84 move=0,0.05
4 move=0.05,0
27 move=0,0.05
25 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=97
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.1,0
7 charge move=0.1,0 yaw=98
1 charge stomp move=0.1,0
11 charge
2 charge move=0,0.7
1 move=0,0.7
4 move=0,-0.55
28 move=0,0.05
4 move=0,-0.05
91 move=0,0.05
9 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
20 charge move=0,0.05 yaw=97
4 charge move=0.05,0 yaw=105
4 charge move=0,0.05 yaw=113
4 charge move=0.05,-0.05 yaw=121
8 charge move=0.05,0.05 yaw=126
8 charge move=0.05,0.05 yaw=127
1 charge move=0.05,0.05 yaw=128
2 charge move=-0.35,0.9
1 move=-0.3,0.95
12 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
106 move=0,0.05
54 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=136
4 charge move=0,0.05 yaw=144
8 charge move=0,0.05 yaw=149
11 charge move=-0.05,0 yaw=150
1 charge stomp move=-0.05,0
10 charge yaw=151
2 charge move=0,0.75
1 move=0,0.75
4 move=0,-0.7
104 move=0,0.05
1 move=0.05,-0.05
3 charge move=0.05,-0.05
40 charge move=0,0.05
20 charge move=0,0.05 yaw=150
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=158
4 charge move=0.05,0 yaw=166
4 charge move=0,0.05 yaw=174
4 charge move=0.1,-0.05 yaw=182
4 charge move=0.05,0.05 yaw=188
6 charge move=0.05,0.05 yaw=189
2 charge move=-0.45,0.25
1 move=-0.45,0.25 yaw=190
4 move=0.35,-0.3
8 move=0.1,0
116 move=0,0.05
1 move=0.05,0
3 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
8 charge move=0,0.05 yaw=189
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0 yaw=181
4 charge move=0,0.05 yaw=173
4 charge move=0,0.05 yaw=165
4 charge move=0,0.05 yaw=157
8 charge move=0,0.05 yaw=151
1 charge move=0,0.05 yaw=150
1 charge stomp move=0,0.05
2 charge move=0,0.05
8 charge
2 charge move=0,0.75
1 move=0,0.75
4 move=0.05,-0.95
12 move=0,0.05
4 move=0,-0.05
112 move=0,0.05
4 move=0.05,-0.05
18 move=0,0.05
10 charge move=0,0.05
20 charge move=0,0.05 yaw=149
4 charge move=0,0.05 yaw=141
4 charge move=0,0.05 yaw=133
4 charge move=0,0.05 yaw=125
4 charge move=0.05,-0.05 yaw=122
8 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=121
2 charge move=0.35,0.75
1 move=0.4,0.95 yaw=137
4 move=0.15,0.85 yaw=128
4 move=0.05,0.95 yaw=127
55 move=0,1
57 charge move=0,1
4 charge move=-0.05,1
7 charge move=0,1
1 move=-0.5,0.9
4 move=0.15,-0.2 yaw=142
4 move=0.05,0
28 move=0,0.05 yaw=141
4 move=0.05,0
5 move=0,0.05
23 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.1
4 charge move=0,0.1
4 charge move=0,0.15
3 charge move=0.05,0.95
1 move=-0.9,0.4
4 move=-0.05,0.8 yaw=157
4 move=0.1,0.9 yaw=173
8 move=0.05,0.95 yaw=174
4 move=0.05,1
24 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1 yaw=173
4 move=-0.05,1
20 move=0,1 yaw=174
4 move=0.05,1
2 move=0,1 yaw=173
16 charge move=0,1
1 charge stomp move=0,1
5 charge move=0,1
1 move=-0.25,0.95
4 move=-0.45,0.55 yaw=184
4 move=-0.3,0.7 yaw=185
4 move=-0.25,0.75
8 move=-0.15,0.85 yaw=186
4 move=-0.1,0.9
12 move=-0.05,0.95
4 move=-0.05,0.95 yaw=187
120 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=188
4 move=-1,0.1 yaw=190
4 move=-1,0.1 yaw=192
4 move=-1,0.1 yaw=193
4 move=-1,0.1 yaw=195
4 move=-0.85,0.15 yaw=197
4 move=-0.6,0.4 yaw=198
4 move=-0.45,0.55 yaw=199
4 move=-0.35,0.65 yaw=200
4 move=-0.25,0.75
4 move=-0.2,0.8 yaw=201
4 move=-0.15,0.85
4 move=-0.1,0.9
12 move=-0.05,0.95
4 move=-0.05,0.95 yaw=202
46 move=0,1
7 charge move=0,1
1 move=0.25,0.95
4 charge move=0.05,-0.95 yaw=195
8 charge move=0,0.1
8 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.2
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=197
4 charge move=-1,0.1 yaw=198
4 charge move=-1,0.1 yaw=200
4 charge move=-1,0.1 yaw=202
4 charge move=-1,0.1 yaw=204
1 move=-1,-0.05 yaw=207
4 move=-0.9,-0.4 yaw=223
4 move=-0.75,0.05 yaw=239
4 move=-0.5,0.5 yaw=255
4 move=-0.35,0.65 yaw=257
4 move=-0.2,0.8 yaw=258
4 move=-0.15,0.85
4 move=-0.1,0.9 yaw=259
16 move=-0.05,0.95
8 move=0,1
8 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
14 charge move=0,1
1 move=-0.05,1
4 move=0.15,0.85 yaw=261
4 move=0.05,0.95 yaw=260
8 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
11 charge move=0,1
1 move=-1,-0.05
4 charge move=0.55,0.85 yaw=276
4 charge move=0.8,0.6 yaw=292
4 charge move=0.95,0.35 yaw=308
4 charge move=1,0.1 yaw=318
4 charge move=1,0.1 yaw=316
4 charge move=1,0.1 yaw=313
4 charge move=1,0.1 yaw=310
4 charge move=1,0.1 yaw=307
4 charge move=1,0.1 yaw=304
4 charge move=1,0.1 yaw=302
4 charge move=1,0.1 yaw=299
4 charge move=0.65,0.35 yaw=296
4 charge move=0.35,0.65 yaw=294
4 charge move=0.2,0.8 yaw=293
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=292
40 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=295
4 charge move=-1,0.1 yaw=298
4 charge move=-1,0.1 yaw=301
4 charge move=-1,0.1 yaw=303
4 charge move=-1,0.1 yaw=306
4 charge move=-1,0.1 yaw=309
4 charge move=-1,0.1 yaw=312
1 charge move=-1,0.1 yaw=315
1 move=-0.8,0.6
4 move=0.05,1 yaw=331
4 move=0.35,0.95 yaw=347
4 move=0.65,0.8 yaw=3
4 move=0.85,0.55 yaw=19
4 move=0.95,0.25 yaw=35
4 move=1,0.1 yaw=41
4 move=1,0.1 yaw=39
4 move=1,0.1 yaw=37
4 move=1,0.1 yaw=35
4 move=1,0.1 yaw=32
4 move=1,0.1 yaw=30
4 move=1,0.1 yaw=28
4 move=1,0.1 yaw=26
4 move=1,0.1 yaw=24
4 move=1,0.1 yaw=21
4 move=1,0.1 yaw=19
4 move=1,0.1 yaw=17
4 move=1,0.1 yaw=15
4 move=1,0.1 yaw=13
4 move=1,0.1 yaw=10
4 move=1,0.1 yaw=8
4 move=1,0.1 yaw=6
4 move=1,0.1 yaw=4
4 move=1,0.1 yaw=1
4 move=1,0.1 yaw=359
1 move=1,0.1 yaw=357
3 charge move=1,0.1
2 charge move=1,0.1 yaw=355
1 move=-0.95,0.25 yaw=354
4 charge move=0.75,0.7 yaw=10
4 charge move=0.9,0.4 yaw=26
4 charge move=1,0.1 yaw=41
4 charge move=1,0.1 yaw=38
4 charge move=1,0.1 yaw=35
4 charge move=1,0.1 yaw=32
4 charge move=1,0.1 yaw=29
4 charge move=0.75,0.25 yaw=26
4 charge move=1,0.1 yaw=24
4 charge move=1,0.1 yaw=21
4 charge move=1,0.1 yaw=18
4 charge move=1,0.1 yaw=15
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=9
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=359
4 charge move=1,0.1 yaw=356
4 charge move=1,0.1 yaw=353
4 charge move=0.95,0.1 yaw=350
4 charge move=0.5,0.5 yaw=347
4 charge move=0.25,0.75 yaw=346
4 charge move=0.15,0.85 yaw=345
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=344
21 charge move=0,1

event 1 bounce default
event 69 bounce default
event 71 post_coyote_bounce power meter=0.72 released=2
event 211 bounce power meter=0.98 combo=1
event 379 bounce power meter=1 combo=2
event 544 bounce power meter=1 combo=3
event 684 checkpoint 0
event 732 bounce power meter=0.72 combo=3
event 913 bounce power meter=1 combo=3
event 982 bounce power meter=0.71 combo=3
event 1184 bounce power meter=0.43 combo=3
event 1369 bounce default
event 1437 bounce default
event 1505 bounce power meter=0.59
event 1548 checkpoint 1
event 1634 bounce power meter=0.5 combo=1
event 1745 bounce power meter=1 combo=2
event 1930 bounce power meter=1 combo=3
event 2108 checkpoint 2
event 2119 bounce power meter=1 combo=3
event 2355 stomp
event 2369 slam
event 2369 bounce power meter=1 combo=3
event 2576 checkpoint 3
event 2601 bounce power meter=1 combo=3
event 2833 stomp
event 2846 slam
event 2846 bounce power meter=1 combo=3
event 3033 checkpoint 4
event 3059 bounce power meter=1 combo=3
event 3293 stomp
event 3306 slam
event 3306 bounce power meter=1 combo=3
event 3521 bounce power meter=0.63 combo=3
event 3653 bounce power meter=0.71 combo=3
event 3773 bounce power meter=0.77 combo=3
event 3809 checkpoint 5
event 4012 stomp
event 4018 slam
event 4018 bounce power meter=0.23 combo=3
event 4304 bounce power meter=0.07 combo=3
event 4365 bounce power meter=0.63 combo=3
event 4472 bounce power meter=0.56 combo=3
event 4544 bounce power meter=0.66 combo=3
event 4682 bounce power meter=1 combo=3
event 4789 bounce power meter=0.05 combo=3
event 4910 finish
pose rider position 0:10,-32,0 1:10,-32,0 10:10.06,-31.63,0.37 21:10.14,-31.18,0.67 32:10.21,-30.73,0.8 43:10.29,-30.27,0.76
pose rider position 54:10.36,-29.82,0.55 64:10.42,-29.41,0.22 69:10.45,-29.2,0 70:10.46,-29.16,0.05 80:10.63,-28.48,0.95
pose rider position 91:10.82,-27.74,1.79 102:11.01,-26.99,2.45 112:11.18,-26.32,2.91 122:11.36,-25.64,3.23 132:11.53,-24.96,3.41
pose rider position 141:11.69,-24.35,3.46 152:11.88,-23.61,3.36 162:12.06,-22.93,3.12 172:12.23,-22.25,2.75 183:12.43,-21.51,2.18
pose rider position 194:12.62,-20.76,1.44 205:12.8,-20.02,0.53 210:12.89,-19.68,0.06 211:12.91,-19.61,0 221:13.07,-18.81,1.1
pose rider position 232:13.25,-17.92,2.14 242:13.41,-17.11,2.94 252:13.57,-16.31,3.61 263:13.74,-15.42,4.18 274:13.92,-14.54,4.58
pose rider position 284:14.07,-13.73,4.8 295:14.26,-12.85,4.88 305:14.48,-12.05,4.81 316:14.74,-11.19,4.57 327:15.01,-10.33,4.16
pose rider position 337:15.25,-9.54,3.64 346:15.47,-8.84,3.06 357:15.73,-7.97,2.19 368:16,-7.11,1.16 378:16.25,-6.33,0.07
pose rider position 379:16.27,-6.25,0 389:16.61,-5.41,1.11 399:16.96,-4.58,2.08 409:17.31,-3.76,2.91 418:17.62,-3.01,3.54
pose rider position 428:17.97,-2.18,4.11 438:18.32,-1.35,4.54 449:18.71,-0.44,4.85 459:19.06,0.39,4.99 470:19.45,1.3,4.98
pose rider position 481:19.83,2.21,4.8 491:20.19,3.04,4.49 501:20.54,3.87,4.04 511:20.89,4.69,3.46 521:21.24,5.52,2.73 531:21.6,6.35,1.87
pose rider position 541:21.95,7.18,0.87 543:22.02,7.34,0.65 544:22.06,7.43,0.63 555:22.84,8.16,2.38 566:23.68,8.83,3.96
pose rider position 576:24.45,9.42,5.25 585:25.16,9.94,6.3 596:26.02,10.58,7.42 606:26.81,11.16,8.29 616:27.59,11.73,9.03
pose rider position 627:28.46,12.36,9.68 638:29.38,12.92,10.16 648:30.26,13.32,10.45 657:31.09,13.6,10.6 668:32.14,13.84,10.62
pose rider position 678:33.11,13.95,10.49 688:34.08,13.95,10.23 699:35.15,13.88,9.78 710:36.22,13.77,9.16 720:37.19,13.67,8.45
pose rider position 729:38.06,13.58,7.7 731:38.26,13.56,7.51 732:38.35,13.55,7.5 743:39.41,13.68,8.5 754:40.45,13.85,9.32
pose rider position 764:41.4,14.02,9.93 775:42.45,14.2,10.43 786:43.49,14.39,10.77 797:44.54,14.58,10.94 808:45.58,14.76,10.94
pose rider position 819:46.63,14.95,10.77 829:47.58,15.12,10.47 839:48.53,15.29,10.03 849:49.48,15.45,9.46 859:50.44,15.51,8.74
pose rider position 869:51.41,15.48,7.89 879:52.37,15.4,6.9 889:53.33,15.32,5.76 898:54.2,15.25,4.63 909:55.25,15.15,3.09
pose rider position 912:55.54,15.13,2.64 913:55.64,15.12,2.59 922:56.67,15.2,3.15 932:57.82,15.29,3.64 942:58.96,15.38,3.99
pose rider position 953:60.22,15.47,4.21 964:61.49,15.56,4.27 974:62.64,15.56,4.17 982:63.55,15.48,4 992:64.64,15.63,5.31
pose rider position 1002:65.74,15.76,6.47 1011:66.72,15.87,7.41 1022:67.92,16.02,8.39 1032:69.02,16.15,9.14 1043:70.22,16.29,9.81
pose rider position 1054:71.42,16.43,10.3 1064:72.52,16.56,10.61 1074:73.61,16.69,10.77 1083:74.59,16.8,10.81 1094:75.8,16.94,10.69
pose rider position 1104:76.89,17.07,10.44 1115:78.09,17.21,10.01 1126:79.3,17.34,9.4 1136:80.39,17.47,8.71 1146:81.49,17.59,7.87
pose rider position 1155:82.47,17.7,7.01 1166:83.68,17.83,5.79 1176:84.77,17.95,4.54 1183:85.54,18.04,3.58 1184:85.65,18.05,3.5
pose rider position 1194:86.63,18.45,4.53 1204:87.61,18.83,5.41 1215:88.7,19.25,6.23 1226:89.79,19.67,6.87 1236:90.78,20.05,7.31
pose rider position 1245:91.67,20.4,7.59 1256:92.76,20.82,7.78 1267:93.84,21.24,7.8 1278:94.93,21.65,7.65 1289:96.02,22.07,7.33
pose rider position 1300:97.11,22.49,6.85 1311:98.19,22.91,6.19 1321:99.18,23.29,5.45 1330:100.07,23.63,4.67 1341:101.16,24.05,3.56
pose rider position 1352:102.26,24.44,2.28 1363:103.36,24.81,0.83 1368:103.87,24.98,0.12 1369:103.97,25.01,0 1378:104.22,25.22,0.37
pose rider position 1389:104.44,25.52,0.67 1400:104.64,25.85,0.8 1411:104.84,26.18,0.76 1422:105.04,26.52,0.55 1432:105.22,26.82,0.22
pose rider position 1437:105.31,26.97,0 1446:105.47,27.23,0.37 1457:105.66,27.57,0.67 1468:105.86,27.9,0.8 1479:106.05,28.23,0.76
pose rider position 1490:106.24,28.56,0.55 1500:106.42,28.86,0.22 1505:106.5,28.99,0 1514:106.96,28.71,0.75 1525:107.51,28.37,1.51
pose rider position 1536:108.07,28.03,2.1 1547:108.62,27.69,2.52 1557:109.12,27.39,2.76 1567:109.62,27.08,2.86 1578:110.18,26.74,2.81
pose rider position 1589:110.73,26.4,2.59 1599:111.23,26.09,2.24 1609:111.73,25.78,1.76 1620:112.28,25.44,1.07 1631:112.83,25.1,0.21
pose rider position 1633:112.93,25.04,0.03 1634:112.98,25.01,0 1645:113.4,24.48,0.83 1656:113.8,23.98,1.48 1666:114.16,23.53,1.93
pose rider position 1677:114.56,23.04,2.27 1688:114.95,22.54,2.43 1698:115.31,22.09,2.44 1708:115.67,21.64,2.3 1717:116,21.23,2.07
pose rider position 1728:116.4,20.74,1.62 1738:116.76,20.29,1.07 1745:117.01,19.98,0.63 1754:117.19,19.29,2.07 1764:117.35,18.64,3.54
pose rider position 1774:117.51,18.02,4.88 1784:117.68,17.41,6.07 1794:117.84,16.79,7.13 1805:118.01,16.11,8.13 1816:118.19,15.44,8.96
pose rider position 1826:118.35,14.82,9.57 1836:118.51,14.2,10.04 1846:118.67,13.59,10.38 1856:118.83,12.98,10.57 1866:118.99,12.37,10.63
pose rider position 1877:119.17,11.69,10.53 1888:119.34,11.02,10.26 1898:119.5,10.4,9.87 1908:119.66,9.79,9.34 1918:119.82,9.19,8.68
pose rider position 1928:119.98,8.58,7.87 1929:120,8.52,7.78 1930:120.02,8.47,7.75 1940:120.51,8.81,9.35 1951:121.04,9.18,10.95
pose rider position 1961:121.52,9.52,12.25 1971:122.01,9.86,13.42 1981:122.49,10.2,14.45 1992:123.02,10.57,15.42 2003:123.55,10.95,16.22
pose rider position 2013:124.03,11.29,16.8 2023:124.51,11.63,17.25 2033:125,11.97,17.55 2043:125.48,12.31,17.72 2053:125.96,12.65,17.75
pose rider position 2064:126.49,13.03,17.62 2075:127.01,13.41,17.32 2085:127.49,13.75,16.9 2095:127.97,14.1,16.35 2105:128.45,14.44,15.65
pose rider position 2115:128.92,14.79,14.82 2118:129.06,14.9,14.54 2119:129.11,14.94,14.5 2129:129.09,15.81,15.61 2139:129.08,16.62,16.58
pose rider position 2149:129.07,17.43,17.41 2158:129.07,18.16,18.04 2168:129.06,18.96,18.61 2178:129.05,19.77,19.04 2189:129.05,20.66,19.35
pose rider position 2199:129.04,21.47,19.49 2210:129.03,22.36,19.48 2221:129.02,23.25,19.3 2231:129.02,24.06,18.99 2241:129.01,24.87,18.54
pose rider position 2251:129.01,25.67,17.96 2261:129,26.48,17.23 2271:129,27.29,16.37 2281:128.99,28.1,15.37 2292:128.99,28.99,14.11
pose rider position 2303:128.99,29.88,12.68 2314:128.99,30.77,11.08 2325:128.99,31.66,9.31 2336:128.99,32.55,7.38 2347:128.99,33.44,5.27
pose rider position 2354:129,34,3.85 2368:129,34,1.28 2369:129,34,1.25 2379:128.91,34.64,3.32 2389:128.82,35.27,5.25 2400:128.72,35.96,7.21
pose rider position 2411:128.63,36.65,9 2421:128.54,37.28,10.48 2431:128.45,37.91,11.83 2441:128.36,38.53,13.03 2451:128.27,39.16,14.1
pose rider position 2461:128.19,39.79,15.03 2472:128.09,40.48,15.89 2483:127.99,41.17,16.58 2493:127.9,41.79,17.06 2502:127.82,42.36,17.38
pose rider position 2513:127.73,43.05,17.61 2524:127.64,43.73,17.68 2534:127.55,44.36,17.59 2544:127.46,44.98,17.36 2553:127.39,45.54,17.04
pose rider position 2562:127.31,46.11,16.61 2573:127.22,46.79,15.93 2584:127.13,47.48,15.08 2595:127.04,48.16,14.06 2600:127,48.48,13.54
pose rider position 2601:126.99,48.54,13.5 2611:126.45,49.22,14.61 2621:126,49.81,15.58 2631:125.55,50.39,16.41 2640:125.14,50.91,17.04
pose rider position 2650:124.69,51.5,17.61 2660:124.24,52.08,18.04 2671:123.74,52.71,18.35 2681:123.29,53.29,18.49 2692:122.79,53.93,18.48
pose rider position 2703:122.3,54.57,18.3 2713:121.85,55.15,17.99 2723:121.4,55.73,17.54 2733:120.95,56.31,16.96 2743:120.49,56.89,16.23
pose rider position 2753:120.04,57.47,15.37 2763:119.59,58.05,14.37 2774:119.1,58.69,13.11 2785:118.6,59.33,11.68 2796:118.1,59.96,10.08
pose rider position 2807:117.61,60.6,8.31 2818:117.11,61.23,6.38 2829:116.61,61.86,4.27 2832:116.48,62.03,3.67 2845:116.48,62.03,1.29
pose rider position 2846:116.48,62.03,1.25 2856:115.88,62.36,3.26 2867:115.24,62.72,5.31 2878:114.59,63.08,7.19 2889:113.94,63.44,8.9
pose rider position 2899:113.35,63.76,10.31 2910:112.71,64.12,11.7 2920:112.12,64.45,12.82 2931:111.47,64.81,13.89 2942:110.82,65.17,14.79
pose rider position 2952:110.23,65.49,15.46 2962:109.65,65.82,16 2972:109.06,66.15,16.39 2982:108.48,66.47,16.65 2992:107.89,66.8,16.77
pose rider position 3003:107.25,67.16,16.74 3014:106.61,67.52,16.54 3024:106.02,67.84,16.21 3034:105.44,68.17,15.75 3045:104.8,68.54,15.08
pose rider position 3056:104.16,68.9,14.24 3059:103.98,69,14 3069:103.25,68.86,15.11 3079:102.53,68.73,16.08 3089:101.8,68.6,16.91
pose rider position 3098:101.14,68.48,17.54 3108:100.41,68.35,18.11 3118:99.68,68.22,18.54 3129:98.88,68.07,18.85 3139:98.15,67.94,18.99
pose rider position 3150:97.35,67.8,18.98 3161:96.55,67.66,18.8 3171:95.82,67.52,18.49 3181:95.09,67.39,18.04 3191:94.36,67.26,17.46
pose rider position 3201:93.63,67.14,16.73 3211:92.9,67.01,15.87 3221:92.17,66.88,14.87 3232:91.37,66.74,13.61 3243:90.56,66.6,12.18
pose rider position 3254:89.76,66.46,10.58 3265:88.96,66.32,8.81 3276:88.15,66.19,6.88 3287:87.35,66.05,4.77 3292:86.99,65.99,3.76
pose rider position 3305:86.99,65.99,1.38 3306:86.99,65.99,1.25 3317:86.36,66.36,3.49 3328:85.74,66.72,5.55 3339:85.12,67.08,7.45
pose rider position 3350:84.51,67.44,9.18 3361:83.89,67.8,10.74 3372:83.27,68.16,12.13 3382:82.71,68.48,13.25 3392:82.15,68.81,14.23
pose rider position 3401:81.65,69.1,15 3412:81.03,69.46,15.78 3422:80.47,69.79,16.34 3432:79.91,70.12,16.77 3443:79.29,70.47,17.08
pose rider position 3454:78.68,70.83,17.22 3465:78.07,71.19,17.19 3475:77.51,71.52,17.02 3486:76.9,71.88,16.67 3496:76.34,72.21,16.21
pose rider position 3507:75.73,72.57,15.54 3518:75.12,72.92,14.7 3520:75.02,72.99,14.53 3521:74.96,73.02,14.5 3531:74.42,73.73,15.35
pose rider position 3541:73.89,74.43,16.05 3552:73.3,75.2,16.67 3562:72.76,75.91,17.08 3572:72.23,76.61,17.35 3582:71.7,77.32,17.49
pose rider position 3593:71.11,78.09,17.48 3604:70.52,78.87,17.3 3614:69.99,79.57,16.99 3624:69.45,80.28,16.54 3634:68.92,80.98,15.96
pose rider position 3645:68.33,81.76,15.15 3652:67.96,82.25,14.55 3653:67.91,82.32,14.5 3663:67.21,82.88,15.81 3673:66.51,83.43,16.97
pose rider position 3682:65.88,83.93,17.91 3693:65.12,84.54,18.89 3703:64.42,85.09,19.64 3714:63.66,85.71,20.31 3725:62.9,86.32,20.8
pose rider position 3735:62.2,86.87,21.11 3745:61.51,87.43,21.27 3754:60.89,87.94,21.31 3765:60.13,88.55,21.19 3773:59.58,89,21
pose rider position 3783:58.66,89.1,21.95 3793:57.74,89.2,22.76 3804:56.73,89.31,23.49 3815:55.73,89.42,24.05 3826:54.72,89.54,24.44
pose rider position 3836:53.8,89.64,24.65 3846:52.88,89.74,24.72 3855:52.06,89.83,24.67 3866:51.05,89.95,24.45 3876:50.14,90.05,24.1
pose rider position 3886:49.22,90.15,23.62 3896:48.3,90.26,23 3906:47.39,90.36,22.24 3917:46.38,90.47,21.24 3927:45.46,90.58,20.19
pose rider position 3938:44.45,90.69,18.87 3948:43.54,90.79,17.52 3958:42.62,90.9,16.04 3969:41.61,91.02,14.25 3980:40.61,91.13,12.29
pose rider position 3991:39.6,91.24,10.16 4001:38.68,91.35,8.08 4011:37.77,91.45,5.86 4017:37.77,91.45,4.76 4018:37.77,91.45,4.74
pose rider position 4027:36.45,91.34,6.32 4037:34.99,91.19,7.95 4047:33.53,91.03,9.43 4057:32.07,90.87,10.78 4067:30.62,90.7,11.99
pose rider position 4078:29.01,90.51,13.16 4089:27.41,90.32,14.16 4100:25.81,90.13,14.99 4110:24.35,89.96,15.6 4120:22.89,89.79,16.07
pose rider position 4130:21.44,89.62,16.4 4140:19.98,89.44,16.6 4151:18.38,89.25,16.65 4161:16.92,89.08,16.55 4171:15.46,88.9,16.32
pose rider position 4181:14.01,88.72,15.94 4192:12.42,88.43,15.37 4202:11,88.06,14.7 4212:9.61,87.6,13.89 4222:8.23,87.1,12.95
pose rider position 4233:6.72,86.52,11.75 4244:5.22,85.93,10.38 4254:3.85,85.39,8.99 4264:2.49,84.85,7.46 4273:1.26,84.36,5.97
pose rider position 4284:-0.24,83.77,3.99 4294:-1.6,83.22,2.04 4303:-2.83,82.73,0.17 4304:-2.97,82.68,0 4314:-4.19,82.36,0.46
pose rider position 4324:-5.4,82.04,0.77 4335:-6.73,81.7,0.96 4345:-7.94,81.37,0.98 4355:-9.11,80.95,0.86 4365:-10.25,80.43,0.63
pose rider position 4375:-10.55,79.27,1.85 4385:-10.8,78.1,2.93 4395:-11.04,76.93,3.88 4406:-11.28,75.64,4.76 4417:-11.53,74.35,5.47
pose rider position 4428:-11.77,73.06,6.01 4438:-11.99,71.88,6.36 4449:-12.24,70.59,6.58 4460:-12.48,69.3,6.63 4471:-12.73,68.01,6.52
pose rider position 4472:-12.75,67.89,6.5 4482:-12.94,66.76,7.66 4492:-13.14,65.63,8.68 4501:-13.32,64.62,9.48 4511:-13.53,63.49,10.24
pose rider position 4521:-13.73,62.36,10.86 4532:-13.95,61.12,11.38 4544:-14.19,59.78,11.76 4554:-13.52,59.27,13.04 4564:-12.91,58.68,14.18
pose rider position 4573:-12.43,58.09,15.09 4584:-11.93,57.31,16.05 4595:-11.53,56.46,16.84 4606:-11.17,55.6,17.46 4617:-10.81,54.74,17.91
pose rider position 4627:-10.49,53.96,18.18 4638:-10.14,53.09,18.31 4648:-9.82,52.31,18.28 4658:-9.45,51.55,18.12 4669:-8.94,50.77,17.78
pose rider position 4680:-8.33,50.07,17.27 4681:-8.27,50.01,17.21 4682:-8.22,49.99,17.22 4693:-7.45,50.88,18.52 4704:-6.59,51.68,19.65
pose rider position 4715:-5.65,52.39,20.61 4725:-4.73,52.94,21.34 4736:-3.67,53.44,21.98 4746:-2.66,53.8,22.41 4755:-1.72,54.04,22.69
pose rider position 4765:-0.67,54.2,22.86 4775:0.4,54.27,22.9 4785:1.47,54.23,22.79 4789:1.88,54.19,22.74 4800:2.51,54.77,23.71
pose rider position 4810:3.16,55.21,24.44 4820:3.85,55.57,25.03 4830:4.58,55.84,25.49 4841:5.42,56.02,25.83 4851:6.2,56.08,25.99
pose rider position 4861:6.98,56.04,26.02 4871:7.74,55.89,25.9 4882:8.57,55.68,25.62 4893:9.4,55.44,25.16 4903:10.15,55.23,24.6
pose rider position 4910:10.68,55.08,24.13
pose rider meter 0:0 70:0.72 71:0 116:0 210:0.98 211:0 308:1 378:1 379:0 476:1 543:1 544:0 662:0 731:0.72 732:0 829:1
pose rider meter 912:1 913:0 981:0.71 982:0 1142:0 1183:0.43 1184:0 1447:0 1504:0.59 1505:0 1585:0 1633:0.5 1634:0 1643:0.02
pose rider meter 1738:1 1744:1 1745:0 1825:0 1922:1 1929:1 1930:0 2014:0 2111:1 2118:1 2119:0 2250:0 2347:1 2368:1 2369:0
pose rider meter 2496:0 2593:1 2600:1 2601:0 2727:0 2824:1 2845:1 2846:0 2955:0 3052:1 3058:1 3059:0 3188:0 3285:1 3305:1
pose rider meter 3306:0 3460:0 3520:0.63 3521:0 3584:0 3652:0.71 3653:0 3698:0 3772:0.77 3773:0 3995:0 4017:0.23 4018:0
pose rider meter 4296:0 4303:0.07 4304:0 4364:0.63 4365:0 4417:0 4471:0.56 4472:0 4482:0.02 4543:0.66 4544:0 4641:1 4681:1
pose rider meter 4682:0 4783:0 4788:0.05 4789:0 4886:1
pose rider stomping 0:0 2354:0 2355:1 2368:1 2369:0 2832:0 2833:1 2845:1 2846:0 3292:0 3293:1 3305:1 3306:0 4011:0 4012:1
pose rider stomping 4017:1 4018:0
check all 0 hp%OdNYLLFbeRaBav/?gHf;R+?*xOKl*M&duUL@oUtHY+dIrV.WW!kOrGnHb$?MheGS$OdyXkhwv!zM&eIIwJA-osk&JkTByHHaClE$@suxorNrX$TwkKwgj
check all 40 hxkUXrY%OtzJALbfLahO@*BEDGV%jcL.TJD$&HsOcu?%IyOTwg;Tt@eIkWMfgW*v$d/p%%VkwnAvXnaIuoeATVbXOG!gf.*+OHEm+bnSt/*SF?//;FnEHxbR
check all 80 /&JwmEdJgDyK@xlr+C*TJhsts+&moY/w;PP%?hogXQsVPZFLZbhfpHcr%%mcaVC@arHbQuxFlNzxhzdcv*vPZNCAV!hn+KXxDsyHrI$T.qDEEAxQ%la-jssH
check all 120 hl$b;swVx%Fkz+dI.asp.&ipCwkj;Gx;$pMYhcOnI/QpWAs+XYPiaV$w%v?-Wx.sHVMbPHZxoBEbJ!wnP&QArJt!mtu&zSYbqxBNZvImIrua+e@l-?Dr*Aaz
check all 160 qYpQavfgvM?EsA/.oGfuJKJ$S!lRe+zWJ@GDVLp&jcpiB$-La?ss/qq-gwSmcRMDZCAeCb$lwTFqeY*UQx%/OxTf?hXKQ%JZDOxwktY!fDdg!crS%stUPIWy
check all 200 YkPUw/qkOcCFBGaDNNIcCm$qL;GGMzesq.mlSsGaQmSzNEcsdy?vp+ZGWa/uNtpn*Wo/UgLRuJPHXDyg!kK;YlKYQTAfb?!-AmV;hjOgzT&UHSjz$Oq@V-+F
check all 240 n-rZKXTRz@c;qGrOErofelml*@pbPYE!+&Tqz*UO/HCnvyejxJLcqLrBtzLTlzcWJE/eS?*qqW*Lv/cgnMfJSB.hSdGdrQnrO!.ZX+M+eVJJhtvPXXyrhr;a
check all 280 eDB!Vm.*nTFNPmJ!.k?XU+MhoBlpj@M@XBP;VhXfgGWVPYzvMdbar-vK$BtmR&jEldOjwGbnI&VAN&YWWkTS!*%G&!qxxTDIV-fjYNpxr&EARb&;xrqwaKLa
check all 320 @CyY%ZnR+zIpUfT@V-XBp-lG&H!cQJVr@!AOyva-*VzsYmIC/%SIyA/.+$ShkF;n-?OA$?rKWgmztQatGBuwjVPVvihM+ytIX-mregxtQPXhmiq-g%uNM.sV
check all 360 *qqG&sn-%CskyCo-MdiXrrqfNdL+DV@dA-ciK.WmVbIEbT!ZcTQmOmNf?!Zlm;nJM?ElcMEvdZ%Fs%XyX?O&Wd*K;-EEblc;oyvNYiqEobbNTGLvgaDbrNd-
check all 400 AyG-oU.*GgDD%m+ksAk!ZexIEedcYa?SPmf+.UUxlYWnh?qHaeKjMjDQDzQ;py.NHNE$ZFOvgG@uYWlKuvSrMNOnJIYeLViYQQ&Ei;Z$mj/BpYB?syaERS;v
check all 440 iQgej*iN-XRypF$hLD!CFJDeJZGvSiOfq%TcW/eIhxK/Iwv/Hvvt.%ZmRgaEYPjK!KF*bC*ZfZZpaybCh?NxI!y@DzpaQDRVOIUpfzVMgj!OWsWJdmI&xurO
check all 480 !l.QL?jpzGlJl$dviuTYOoXnNhA;UQY$ezmuAVa*?wibfcxLvMBxAtocj&FJrVFZqT-mx$F;nLXpoEysKHsmcszZ-SJ&mfuV;VIs/x/QmXEADrHkYsRYoQti
check all 520 F!gBhuK!!@T;PKkbnMRrCOe@erh@C+EZUhnx%dQcyd@!PpbIQRlD&xLyPYBZ!.hGSWdZMJ+Epn;!+%nsXWU?QaTZQDJyA!iF-DqemRj+-X-WAPiCg*!%rC$V
check all 560 kb?wgqN!xfGBb;i&XVbiRCQHNcxX&VuCluBoca+Z.%vWiLk@$dSp;*ybgpKYl&UfKd/Dh&db!@DqTKN?KVvAwy@@NA-j/%sBEVtu%y/gKwaqE$;-b?HyAbkZ
check all 600 FtW&uZ%zhqMRLhznjEshSIv+qv+i*ZoNdtWNTqzgJYLnBnJu+A;nX@hpt%polI;XHaoyK!aY@?uXtT$iZfNy.RYjc@aZFpF&KIB@*Lpz@yiCbOgYF%WJ@og%
check all 640 vbhO%DgewIDLSSlGzWqR%KGUokzvBBuq/$XoNG@h&ru;Lyp!+lL;RaIcB-ADLXhBw.gqCyRM*DVDWncybAnLOZwlEdX!bKRlV+AdNTAKE+Zg+l+GGaoMmOn!
check all 680 bMGXAtUJQUAv$MeWHJjqo&x$brvMrfQRz&?Z+RXYkCALYNSlhgqlljMPosN/P-%F@E/tJZ?kJ?*IumKloCwxx.GMABYGtaZDy;VVMH!&OnsGFpCxSyeIG/ve
check all 720 wQCVeFQOJNg-*FMvGI/ry?HI&RNslGExcRHe?pjahAbITiPeyw*ZOIgGOfb%elKo*JnkNMID@FXyhTslzbkisDTNxD/EWZG;sIe+-c!mN*+LV;P$klzgUMzk
check all 760 @FZ+XS@l&HjmWbRM*b$Zqf&f-seniRMgMomtnmQYLQvC!n$@?AXvQrL-Ui-JtTpMlGH@uQK/*gY-WvIp%.;KkwAG;m$&R$d!v+CuUWNVZcar*-!YuldBXbMS
check all 800 ujnhf;lPfVl?jeWG;LllIZG?u/*?fmWbIKqy@p+SZpudXJENkd&.kRsuKb.hf+ZggAXMZ!ov+x.MlHegZRT*rt;&-/I?p!Ou;.LJkyJDwIo?m/eiSGKVy/&F
check all 840 FJuhumRDP+v@LRMUvqfpvluOUc/iafom$j@iTuC@ZYQMZGNOW%oFS?CJf*ozsKJEZCqhcgK&/j@TmHIfdfwfdTeRmGNPeM.X.lWNZkqjJUyosQGXQBzeKR-a
check all 880 d+WzGBc&shy&%OXlRq/Edb.hDVcdCPEGhWPzqyRcFik+GlbMmliaBTXf+JHyeRpyF.lpoW+NYhjmBOmuez%uMs&OsSFgvvm?xwIrdAv+WzXcybK+?;v!CrLr
check all 920 Yaz-Anmi&fgiXLoub-RL%MmmKXGuBHLvVYFc+LpNwVYJBW@M!!ByHpB-ifGK.IHb@zQhgNYpEdY+qGoJHpsFb-sVtwxneNvV!EVxnmYFzH@zqz;vUeqwygxv
check all 960 ES+gawgLoOZZkZWyF-UIksCdlRritn;aC/xEQilMC+EaCkhVKchibmE!o.PQ?y;Fv-bnsprdB;lbdtGl+UIiqFeBZmHgdDrTFXjV.fOrzH+TtVNLOz+i@D?x
check all 1000 /AigiqV/aPtt&X/lD?hcd*qXBOkXObICc;MO&AjU!IjtRVieAnam/wyqC.SWWMo!GYU$S+gyQOsnPkM+fqNAyY.aNFzzJZvPiD.WVr;%VIEd/el*/GvQTZPN
check all 1040 %fV-gTv.NP.XRkQmrBBjimnBbLVK@eJreEclwuNC+;JmZYT!KuFoRsw.kdTbECTWWqd!SfPvHEdht$Q%HtHJGiYFktJK?Il?RucR*BFoZsyDat-QFDLBWco;
check all 1080 JaYLFrvxujC;?royBqqU@gzXuf$yzm+Q/%@wYJXeZ;ZNpXndtGOygl-T@JaKrzfImqB+z.ql&OD;WW-cz/vv+yL.meDyP+RT@tyQx.Rrb@qARI$AKoX/m!pP
check all 1120 RGq!Ab/CVkLbx*AaPnePirca*QdRhea;?OsbYgec&P&%uXSl@/p%yq!DRhCmP@z+bFZfvhX?UyI;o;lLtLiLKNLp%JEWqBS+vWVfViD-bagmUoSXSD+QdYoO
check all 1160 rzI;yoXzwWKl*K&ALMYHbmSsjhUkZmCQ-JnKVZh*hK*zfiXT.yXvFr-?v&smfi*unQAG%aWbKkXwQEbohivBA-Zi%eIaW&AeTDcDbMxALrxDSHbAiVojCkkJ
check all 1200 N/UNvwZYBGGzN%fqsWdpR!sOiMeSXphgV;StdONIbVOjHqlRSJGJI!LBNPdcjsImH%VFWK@!$q.o@*q@NFo$h&QyImLwPCrObocr/rPL;gspE+irGkEMlVsj
check all 1240 PzeGQAxxy?+bWPMtjgKfZ!CAOBF.seItWv-uwzK.jMmxI$J&qKTPCnmz%i$?GDniRet$K;@L/mXSR?D.MTsOAY.?iOmFUmoldXxLL-d%uvadyw!EH/kcmrXT
check all 1280 wTGv?txcBu-+nyDp?As-hAvyp&UWaaE.ZKGNzaRCcR*@MgE;RuESjvKG-bJx*jSqBsKsON/nb+DcdX-B$BWT/XKLSUJNiOipFXmKRzGfaAJ/qNtihwnO*$VO
check all 1320 jfUY*+v+eF/J-pkAezxbfwiGX&qo@yI-Xhel.brpL.veIySCMopsc+&?CGaAQNUjwvGuscpPStZXc+wnPQTnrARA@HKxtyRczHn-rSv*hSncaplU+QowOUBD
check all 1360 dpn?VIbsj&aEJvx*gICcxqBKcug.eWK+S+w!*bXnvCrYZ!GN/hGVtmgdXDWyhHlTlU-%ebHbtWrApTLsp.hzmvKA/ljSwO;Kc$VMUSkAu;qEUzjHrg%PJAxr
check all 1400 KtNBtM&RYU$SiegSYdAaDY!pN!MVu$luZLv$i+KZTAvMpfyb&UWZrlY$ei**DUa*wAs.QeoOGIeMnQDME&dm-nonKdNVLbcpZD-um.S%vZwv!Yr&$NxGbozr
check all 1440 e%p%LvnrJVBlyk&mHqdWS/s&y$d&BLLqbB&de!WjiBWTeaV;HabD?/k+/fDFtkiwbNI+fGmfqazHnlwKOM%kvZZq&UOHjP-HW@wfyT-$qnHi$YwPLFbcJx@R
check all 1480 IrfD.EVzo&tus$%Mm/rjlEv+gmldhCoGKqBZVt-AgRM.lwLmo-LtXzgbo/et!iGMYTVoOyj$/MkAKSIctyFJfpvOl-e@ykJ-xJ?dahLW$IQSw&iYF;Ltre-Y
check all 1520 YGawq*MXIpqMmnBIulfX$?UjbTutwz-fCCfWRFLD%FqBwzCzwKGS%%DmeeoHlWBBCxsJJ*w/E;aVZsDJykUjYzdBLaLNEZI!-cxQj/$NBDdytKSQ.+ZOroD?
check all 1560 vbUFD;Cpj-vtBlaf*CxKiwPjJVwkMaG&BqXF/@p/RutCxmRTvWaAWqrGkYxZDBVCnE?Bgjuh!/thwJbW@g!QiqsoIXxc-IN!llyUrjqPa$vzmt&x?ovJ/c*e
check all 1600 JiTZieAWVh!&WUaFIoFx%TCsp%$s?ev.+Suiwdrj-x*AU*NxJWw?OweHC-Fs%b!@&tM!DbpkmLVPKOnhV/drhkfRjZ&!R.wNsdPrG+KrqZZKzEBWb$lysfZe
check all 1640 jO&BpaO&kNoGm!sN-*MBdplHSlMCfl*TixWnCVyobAQhsa*GuDGkwEQJ*Yd;A-Y/MWZDBMp;YzKfkFF%*ax*pi*vHez&N?%moIaRSYBVtK%tNcRQ-u--Psvb
check all 1680 FQmjCPAQ.*TcoTQOwRc%ABjE%KUZvuO@BdhjNbkwGQzn@tRNLgXKZx$%XO.SD/E?BfiNcphgJyDSiwYBBR/nxiSQhVxRposR@h;GHp.SlQmd;TSt+&GXEqk.
check all 1720 QbAHWRFB;MrkJZzffTIcMPIxYg-?*UDpQyYbtHiVEDAE-xdXS.zwLuAyx$BYVCgQ*z.Lnhs@dRVvLfR$FHeCLeprwCQ/XwPkLOsR*htklT$f!GA*jga&noU;
check all 1760 XF!g%+$F;RIljZaTiqqdP?eoWLropALyyL%FyXtWKXhmXPaZIrx*eggN/;V+UI+LZqJHKy@acDRH!&+%RjQbi$p?nDbMvyQA&FIM;Q/?qEwQUrWSqfQ$EWNq
check all 1800 Bjvz?qvfRlNTLfHbdaKOedHL!oOPWnxHop?LuQqjfKwNaGSFNv?QPWH.;vwXrxqZoigpmrgAq&FLe%iHf!%Rm&hy?Xgdrs+Og@&ZqaUjdnNmyoa-hulhd/vs
check all 1840 +;zCSDtWMyr?yooyMTSMnCAtdDvjF;ga*jWnEAuJJbmCJCu%acakzDEMTbFRX+eM+ieWsLUhiGQTDKWZ%NSo?-!@LjxirsYseIwM@BMAVeOoAXFLwqJz$S&b
check all 1880 basS-lAMvVwvsuTefQ?%YQWjBQ@wPKpXIvs$YnXnGMd&;IwT;;;h$;/HaCgX!RnFDKOwuqIXUG*wr?/m@G-siXl!n@nFJZ+%YznvEgQZI.L;IbPdhHtbjpwM
check all 1920 ThOdKlmRhqBZQsEUfU$V+IB;pSCjaLbnIC?ABdswiU..PQ-pWVI;*QVpP.CNE&aOr;VeEcG/SoubzJI@wmdkU?RTVjGJ@thzFQSqRIz!pubpi$pWQysKHNRq
check all 1960 XG+.GDe@kqTcio;!!NuJJyNrsPMpipd/Mt+ZvvxG;CnsS%/w$Ucuy&.K+L+Q&DbD&/VC?SCUpUm?QI*RhdAtjWfld+b&dwFQM%;uknDPK?HQ;pVed&gORo&m
check all 2000 UfsZPLuiHxpA+AhZObo-NFwTtipB@fHx&mpmKkOmNzQdF!UZWjnsmL-BiLfA*jsXstI&ojbuLr&nWaMYyj/ifh%fsuWtYmBZZAr/xRljqk?shRLHEC+tdSCa
check all 2040 itFk&KS/FTkCCpEuYpwX.Og.Mnyj*;Dwb-KsatWiix+QYmYMr$cFsx$.ksWt&Ba*nA/V-oqx-SOMFada.aQjJfqZlw+Fl*miktNlzwlxyCqYni!uOV!-sYSb
check all 2080 sQXnZG$bP-fmPVc$u@;dx.SXNz*tMk**MbEqn--ZFpbo&tYVa$PUUoEHPOvkmTROS-GR+jqjUKnigRMBPX&IyflrH+WA&Y-QzfTIT/a!MSwcmX$G$nV/LvfW
check all 2120 N&mKGaP*-?F;Y*HYZ;nMTYx*xViu!vQ!?KoxDgph*$QqZj@-dQWaz-+iyQFUKFBeEZg$vGpSubesP/elGdnfh.Kiz?UJ!U&SfIoBXcH?vwRRZJzLAyJXHzS*
check all 2160 FazODYWILbOXmtqxLXgi!ftqW;Fvu-GLW+ml?ZHGbjP?ajGaKNa%vhJzptTfAe/wDou.dhksHJhrlxUkWk-Qi.YbIGyH?uE/P/YXfUokrjad*dyKCc+K$Uq%
check all 2200 RbSxzYWbWbsnNHgE+;!e?vMpXXLeEStKOLiLDtVjrD.$?rSjyxziC%fs-!z-xpAFCDUJbBpKMBY$PjRYMP-n?SRU@gdWBYLqblaaDWpWWrHPznLjtWUXu&uF
check all 2240 cuuw.*foQ-u.LQlvUeJeytDs/VNewQKMkSFYX?KL&h@&qzgtRAnhwWcXCGY;hT@APLBw!OLBG.XJlgxembl/v.w!J%OYf**nRpfCJKmdMrtmSzlhMmrxoRFT
check all 2280 !Ld?IQzeHKX/!YI*WZuhxt?rSxPirpQAES/YMGmV+nrjwCVfxe?XYvkTJep*cZpkz+Kq*SY/HBz??YJSgLcU@OeFRA+Vhg.qnHnBdMbn!iThz-OG?&tAYHgr
check all 2320 lAuoNozdukTzgr;jlcHwH@?qRjk--RArLfl.;@xaQGWmVnYMWsQuycd;syuCo*I?HkDLAbnO&VuiP%QZFNLS+wTQ-utrqLn-QdCLURCYCGn$?CwGTkuiTjny
check all 2360 K-loovfypVDpz.Sa$ldK+aRdbHGv$fmzDxFlNqrSqsNcwv!xyNUV-MKswKLiS*mwyFQD.x.GQTjLyYJGKDt/?dg$YMVImdjiXCiyKMc+fDGk?CNYaOdfwHq&
check all 2400 wUkd@kK?rnNZFs;d-Fhy;+P/tj$*zF.Q%HXRYs?ApM$$ZcoO$OFSo;hNp&fvxDK$jpsnyVWVnTZO&X*PiihEHB-W@EEAd.-Mt&QGB*C!qWHRme@*$R--c.Ov
check all 2440 FhKVQ$-KPNR*q/TVmZ!nShGA@.ZUN.nR?Tfa;l;FXoHg?yJSGB@bHeg&qq;@-InDRJYaXExxUoENOU@*r$P-QwT!qAqQDH$ajaR$RGBQOeHcnbqsnqw-LIQm
check all 2480 &goHffFPdAm-qvN*?ntnDmE-vI/-;bQcq&fmCE?nuhQPrL%VPYblBqU?a?nykUyGmjmNek%nchZoWTA&vZ./yHzhVzpjVEjKbDMn@XJa;TEVINIPHFXbC;IQ
check all 2520 ZIZUyG%H+on?@S?KcO-fOar-ECQlXRsirYSVuVcfzspFIclZiDSEH+kwmfPnt/jaDRPe%JyDAo*b.buwwdBpnSKYN;@pcEwirOW*SzUq;dbK$hKJHWNXlCpF
check all 2560 @lrbrkmArwlaPc@X%gg.xbwQj/DbY&ERyHGg%fYC*LVqPAypfhqXTM$OBPOELgsSILtQwwFnEDZ+eZfzlE*Y*rXtBsHnysZ@A%GnxQO*.IE$V@e?skpu$n$G
check all 2600 NIsUjiHs&?+DFHC%!p+@aQg@vZO?nZyNLwBRdmAEPrWc/+iXBNN&DBGSS&C.$ihu-fGC?bLCOTqqZrFUQGiilLBXRuvoAVOqsFvv*jlwQk@Y@BDes+?tZBfN
check all 2640 Ta/bB&QByHqmKV/cBYbOowsOaWcmNnQO@*VlmUNip%qkiXV%jfirJbYHig%x+*yxM+TXknVIyLjpJOMKo;gLtI@Ik&YrSfQG!Kkizm&moxzSNFcvpAWutJg;
check all 2680 wBahAQbN!VhkBfTMRCnRIIBj;HkjWZAM;zz/o.!YESDpzPyE?idXZp%*jPFUrc?JRwPMFZZXpEZLqTrCBs%gFb&cAhH@brCOw*@QrNQ@QnxNopUricGPyMXK
check all 2720 bWFg/R&hTUCsPFg/hw?lv@UJESxGojIS+jfAQ$-QHZY.Xy?LfEJW.yXtkWOnr@H@xKQaUhtYV+!OLM*PEZO$yzhI*.FDyCEjUsr.bcuJ%.fWidK+NLkbLJmQ
check all 2760 bUK-SXFqg*ICsGFj.%Cr!bcIO!%Vg&k@kDDWlQNxuSmxKB*Y&Ny%cgLkHCbguvE+ZCLe;FqX/xuChl.$QT*IvLOREAe?ENuhtoj+NolhC/?XPz@yB+dJjbrI
check all 2800 cFRn;hUNhaZRtcfhHT/o%thLpd%xVZwEye-kBy+.jvi&vN/F+giziXTwz!-vNU$LMASGDl;Wk*XcIj!h+&Vort?hivII.GjdGvR+/HAm@E;QC+DMJxAbxyL?
check all 2840 uUVPwS;FX+q.XD+&QhGkml/.tjOjzpFEP;*i;/cXqu?TBPfjscu@x&X&Dc%zzkgcbuG.qc%%qpvVjdkTbMU?kdv+R@yH!$szyRn-+S@;Hx$YwHoI%yWsJizA
check all 2880 .kv?/RhdEZbOFJmTlnT?xePdEw+Ybbea!LI;sXpdfl-Np;S-ToNFVQAGYjlO&E%WftvzKMySTShgEQl$?QD.iGqB&KpHuuLezKjLg&Hn@weSulojZGrxmp.y
check all 2920 %AdIbcTJ/.p.CrQzGxEV@JX!UaiwflvILRYmDlTf+Y@FH;wAvkBLLrwKpeoDnD-sMHrpDRy&J-R&fqU!UQmVodFePKoycVLcdbossZ+.CurZ.YicKXw&qxvB
check all 2960 KdXzOGOVOHX$wlWO-e!G;qlzzY@OVSMAPdVxexMf@a-IPlcV!/.nluaKplJ?EpAFX-%tvD+j@h.FWvVk@kain;fEdrAZBzrQd-oxt;@uTvUo@.gyW$K@GBbJ
check all 3000 z%W*wMeLnjb?LguRiiC?cFyr$BMlNU-G%vsI&/VldEMoAh+n;VYfE%gyG.sR.vrOJ!$OGRUz+pXrsumhaKfSA!S!xeWXgzkZ.TnC&e&?dl-I;wdUbzXD%ecB
check all 3040 JMoyClbBDoxboWe?TDAbNSgOml&fT%i!ForoOYVnmNtPKzkXgM!IksozQt@pLSFwrr+pvpyOi$!*uiDadEn$Z!n.y%!-C!dyWsnt/DSLMXwwa./FyaXvxrIp
check all 3080 fvdc+@whb.KYCMGcuZbiST/j!vMhQGEba@yopzH/HrYTBzje/xH$f*XDpO&uCNhEbE%a?ITX?*WcqS;$iIUDbDdTIPbu+p$M!bVioMtyFlVaVG%oEnxeMSgP
check all 3120 Xxm$heW;ZV?vOt@mrSCoZe*TFzSjUgrUztjSl$iQKCKdhU;qH;;JK;VDCqst-$U+CU;rmI!%eS/KoHssKbbwv-seqng-XynGsPad/omTiDfhPaEIY;Q?g.+T
check all 3160 &Oy$-gPEv&iT.?o%!c;*MKSFpY%$oz/Q/vWerJMFShQ!yNVugDtggtXSP@DrJwEH;iVTNEcTFmcJsGOceFmmRuubigAIm%@X!SUq&tOVMsAMSR&D+UW&xKN&
check all 3200 pEV?z%%LibOA+qm%zWlJJhPEg?Um;wpoB+m-L%F!g+xlK!coFJxDm%&vfH@Sq@E-sVBYcj/ii$;WFaVxdh.fueuQF;LwZxT;Hi-ihFakyPqHTNAUouuRUVUf
check all 3240 emCcNe-N$HKIFI*;mmarC-aUbc.G/!BYq%tBZsOpRolSAxlc?GZ%%kaG*XqcLyXamyeCKzNy-d-R!.iTvs-OeTje@tzYbNMq;ASk%p.XqyxQdhSFs%j&tSr.
check all 3280 !&eSOHvSpiNibg/Y;S*h$*IvWD!/aLcgaHNUAcxV*+xqGiYj-c;jmQy*Nxm;BwJi*oi&HkPpq@j*uOYBligWLaAYS$Vb/HNm.XDn@Dz.C@-jsKYeQZ-LRde;
check all 3320 hBOjPVAc+/i/NiKw+eFQ?B.rFBLQWfpeDfgtQ+Z/AvVMCLW!RffTEt/SvOVdFrW$sHbaIqd$;%*;dr+aPYaWIQ*/T?B%SmwFsWB/KAaVgIFiSRLe*;lpek*P
check all 3360 gSaEVdQP/@TZuISOtiDD*.t!NrypXnl+.;xWmxQo%YYM*ex?BjZeakt?RY/tOTmbqP&OtekSYF&PUZ$RY-*ZWEMlz?qxMmkOpU;oIY*I%bnSloIt?RC@N@.e
check all 3400 l&uNe+DSXSLdg!TI;XPuW$xQpwsj@UEbgc*%jn-LDw-Gg$!gwmWH+.N@QfyGGoTKQOJBhKsmfX!NZRUchZc&ld/$pgKW/lY@/O!VY%Qzk%zKu-FZSluh&&gm
check all 3440 iRAV*XD!nSxa%&iq$HUGCkfdousMUvAgMMZ;ljFB&PKQA.?Qxcz%X@kgkTvrBrml-DjNYxpclthDhhF.w*LKPqxDmzVTkniq;l%HSIuYZzAnTfPljCAWQw;K
check all 3480 ljj&YCytXTgvJNgxAbO++uahLklFc@i*rvFXyZV+dnvbdWL;khluNX?qtRbBiIXEfmp+LtYFvtX&*OJUe;.YdeqGkclGdvhw?J+vJ+HC%Okpsl;XU&@gesS/
check all 3520 zqwHvxyo./JSpZDZMybLjGv--G%nbPNEGsdjWad/M;IWw&oC.UGhToFputhnNhenVwDYdO+NLpjcfGOtE**quv?ioilmdLebDQ@Qg+Pt.pCkbxWmDpeZH!@c
check all 3560 !eZkzulvWg-gnjPNi+%VxyoHQcENb?SzjjB+YFvkc%GW.yUcc.&IX!?ZF?@Fje?SchDo@tWOSnCPpUZn!XImxZZARMO%XA?RRKeYfhwbL?mW;s-c!*?ApJ.I
check all 3600 Z/HUg?i%EcUgl&+oQS;!g?ekCRYrGP%%xtuauTpJ!mzBQJW;Hgk&z!WpnpFr?./AnloLECU+L/&tWy+T@ntBhOQvMlxx&KpDmG.GiDtJAhgZO-&qTuLTb!CR
check all 3640 xjHZ;V/EIOXqRVqmmXCV?dadr;kR?%JW-*pVH.MGHBa$y/k/D-V%Ia&+kuIMO.xMdEBa$&BrutTgO@IhbCVNiSyd/dEG/pP%vb?rkFgI&RDpYvtiQri$No$S
check all 3680 U!J?**SJ+/;GuPiNHBsZqmcg@LNCXml@h$LPuA!BBazGnRillZ%BwQfoRyQrmumEEP*;cVVl-bA-NfzmqPNTie@XvrGtrUyOgCKd@Dt/OREzLp@UPyTnSqVD
check all 3720 *YT;IFxEUT.pgy;@ZWcxyEIYfbwv$pzX.EAWWNxXxZsUooTkB!Qc;lPA&INmMKQNPGjpkFBMHhiWECeIa$*P@dHTI@-D/+?RlAlAcRl@g/ywY&Vh.yARUhim
check all 3760 hl?AMGdaEqhm@XHX.HiD.BR@!PjxQbcNlNoLbire@ghd/zERDu!@BCGU%ysu?TDTXbJXu!JP+R!&eiOcrWwKuQ*Q/Fe-GW-JnC?CaeBZiAOHCqOhnRL.&rip
check all 3800 ZPw-bIDF/VRgIQh+hmJLF+DZJPU+geOCv%Zi*Zexc$nptL&&ah&wgZfB%ABqumKBpu+Kyt@CfnshtLIU!p&mSyecOGDYdxUBK@MEAn+@Kv;rL/eUVWKSqZ-z
check all 3840 x@xZjBA&QUYbISG%qvjps*%PCyPnLLxf-loIvtTWseaCw;FwOmFry-n/YpV-rgar;!d$&J-d;uPco*BoW$/fMSRw@$ViHpqRW;lQ.PsHkAJvNXW+uWOFRVkB
check all 3880 REOLaIUrS*BqdHu/-K$&IIWLN$$njcY+k.YIMg&ka%pSw-KzzvScH@!mXI&TDj&aVRhvNcMS+tm/Sq!OlLWc-Rz$C&gbRufsV-e&oNp@yhzSf*HlMOIo.+Qj
check all 3920 CLVNCyGqlpBLHqW*ufH$vuTEXsuMA.vlmzY;IMEI$PUbAt$?jG.wYcs+pVoQl@OUnPUK?EKJg$neF*bdwUG/BOI-CVIELIXK$lCxaQHsDosCZ@WemmRwB*V@
check all 3960 %nEbNLMYAQ;KjKRfuy+Ot$kR/@$IGYR&raG&RT+FieK&Z-jRfnjuVKlqWJlMVvyVyQcddur!D&WSxRqOXwpoAA;PEmp!W-tlpvyrmeUhkWaODcGIDkPeJv;y
check all 4000 pc-pw-@Ufk.nvcVUtW-gomUEkTG%uHz@g-SWPF;QmHnN*&gR/!ZJUjjB!LpAbSnUi*vCTiI.D.*T/KRaMtQ-j%jLyoGTaCklbVRtVOaikA.ucXnnbFSB-bSr
check all 4040 snspP&/aOh!XOgeWGrg*TAjKwNXMUujdiKRPKPmFjwed&/uFQCIzeFEYNgflo*zrBWIeI*!k/aWWg&RzmeU?Ho-GPQpLqW.GadRpmM$XtgDptqjIAM!zoh;p
check all 4080 B%dXaztMxRY%/fGCON%.pH+bfuXQjQtaOyvULDPwa*y$KuAL!g-ncoOiNC%!;@nvD-.ENUYoksQnvgSOmSWwuyPqRIoGWNmZwMEn/MvJec+IffxAFVkgKOgu
check all 4120 jzUZKSAfmlC!+DKTua.l;k@oe?+X-QhV&q/Bg&Iyz*BWhW/!bd!o.Sy.tfAtjTMrxHJB%zE&svNGcgfvwnlT$E*XN/haiKYWYeAwIOic@?AfsmhrMbgO$bcq
check all 4160 .xb?FYqyOJ&EOq@BavOht;-aAo-pw-T!ELIqgQXGcCPwXtQWS!NORCGH%lV;.lrWbg.YhX?Ub.q+VpQxVdKLitj*VP.mLot$QYWgyHdJV@rVnevCp$s*Qayz
check all 4200 TsUbl.DuGI$qqvzwfaE/YrwX%kfQbXMV&vXrsFBpL+St+Er-@FUYeN.ANPmOWX%&agV-wezPNl&;qAvmychHzlQTBytpjmiiJCW!*$%NYRzAqombodHutUxS
check all 4240 WtUTORvaqnwRUuBcI+H-wwBL$grQ;$UIA+cz-jrazjH;;KkOM*FQvB+HIcLsOVUHlCSdTExSFcwb?OXs@&yAjD%m@Hd+J&rYVHlndIGTZ+*jytRH*uQyD*%*
check all 4280 Sx*mfIycTrPjK@RcvpkkjB*PzG!wLdtYsI$LVS!yrco$ALH*wg*a&KqwPdckozE!uV?IArT?KqSPcryKbqUL%g/gVIpgf&/$E-rtiC$*t;bYX@pO/C/SwFXl
check all 4320 sjluiSZYka!Yu;PRLkHqE!llmxpHqE$D+SfAW-sZGUNIg?DgK;xWpRb/+N&gCj?TpRpeVADXby/xfva+%%Suvcyx.dKHGnfyVmSuVZs$k&HHe?MqDBNVePpJ
check all 4360 IQ!qQjMlRBKWwlZAYX!yn@BCxlXQmcQCxMssptZXbuoWMnF@a%wicEBShxP?JgU!gPsF%L$uljsJ$Vle?SU.%M%-j/d?!My?Nxs*/W-em;o+fH-q@AbaYzXA
check all 4400 +IohdbT?c&/HXmTUQvNYlS&SbnkO;+BlOCibXHgwfl;JEfMktLiepyHkvtKZMrVbCyTsG*K&Nr;bXbMhEGB?/PK%UqitPS$nb*LPO+l%xIGwKxltahfes!YU
check all 4440 APNZ.T!PM@VDnRxHiuiBRiHQBQ*x;goYBkEAx!ksAJaRQUutf!PqB+HALNcWvezZFGafaQN+oYveQejAl@?$-NnYEl-K/+qAG$xA@%txWP-Mf-Q.e-A?riFR
check all 4480 EeizHGIpagDVPclVenbhoTllNrq?iTrS@e@pkNCS%*raL@QwbwM%rqvsHxoM%uR&/fduW$tfplHcA!XlquBO@vIpnvtcuT-rjetqVmjBqI?cAo?!KWN?!cb+
check all 4520 o%l%!.amHtHiCJkePRL%YmbYHqbeqAS/v?DwcwKM/XRYRlDGxfyckUUhYdpPT@so/DvoUp@$yixEJzctkzaZyvZipQFN@ibTY;MJ?+GHt?ZNOPVpgD+RxCmI
check all 4560 YYgOffH%NrWbjgOLVTjCvCKeSpedaOrH&pcElqYk-o*-MKF!xx;gXnN/!kJrfQjrgPWmW%aUwGHjRE+vT*gUye-.yuzNJleguiLpI$K!dxqTURfztHs+h/+l
check all 4600 ewd;RL&drmD*!lsPpyl+Lr&AmmD?EDFFC&%VqAwg.ULitIY&bL+JXMAuqItkUquF$cLY/oUdl!t?cYlFVtn$IoaeZHl?sY.$?CvoOcPHE?lde%s!yOGHEixa
check all 4640 HRofyT-C&!e@N/pFNIHa@FaAiBeg/z!SmJnCxcaB?kJ!Ox/vnjvuoKJkeWGxk/ExLkQzP%AXRUpuap;lOk-o!@u;$iuVDloQnPCabKNczN-GcA@uKpxcUrpU
check all 4680 JNsyVUmZZ?/ZmIckqGVktOTjWjcoypB%&*f-u+Rq/y+-zg?X-hZskt?TPmpnUaZ$eMyu+gVRekE**dYs$A!HPCxcUPSz?jpmYYQKYb-CVg-sImTy@wYHtcCp
check all 4720 a;RlOwS+?G@TWcUhl;sPk&BTvfX-UJun+HR*XZvCyQF!DI%VtS+wLcyLjUzekynXApCAdRBSyHJ@.wWJU%k&py!w%MdbTs/UHeLpJ!@BpyBrJFYlrkzHIfd-
check all 4760 %@bGnnvcCiG;K&iO+!VIBZvC?lK?zGKYHo+XMR&ojXfxIrtG/wiQOg$XL$LXASfQI*-iiZCWTpTkrgSqPHorTOEiKtr..cz$AqDm+jzGwvGLGhowWsnsuSxr
check all 4800 X+MeFR.lVPU*+?IGCIqkvKT/BCbF!AoL-zWkyg!oi!%kMVXR.kyhs-N$Lw&xN/HNhuxPu.wP?%.kFmwzwawbWyqoBaQky+RdJDO!weGFMxduIUJUvGBxuZwG
check all 4840 lKq/m!jLLCJT$fD%&*+P/VgOzUBnKB;mr!X.rGIoOTqzlk$lkdkAIdg?xZNVCMDMpYIMNh?sEiJonKYva&WC$q+?OSs.@oycdUThLO+EPhqF$rm-avdo+h%R
check all 4880 vXuex+eYkKz.iKJovRU/QlX*fnFuRdrUk*xHl-jKLJA+wWlizOYF+pHt+dbSzYxOBHIIzCgRif.CTkPZNoBHERzyjpyoP
check input 0 rhXm2c35P11g3E7-2A1$G3;3&3H3&19H3B4H&5g3b11V3&11g3b11V3&7l3G3b18Hfx2/3$3-43e3$3-11$3j3R7@3T3!3M15$3M23$3M11!2H&l2H3Z3/7T
check input 468 @3/3T59/3T3-Y3P3R3j3y3E3a3%11R3L27b3L3v3-3r3W3-3T3?3N3L3$1t*-3%3Z3g3i3m3D3e3G3a7p3D3p3P10vN+2-3.3@3P3l3Q3s19y3s43Q3s11%3M
check input 853 g3P3;3G3V3Y3a3W7k7W3k11hn@2z7r35y3i3m3n3.3$X3h3p3e3m51e3m43e3m23y3G11il2i3l3i3l3d11C3q3/us3V3G3F11o119F3o3F3j3L3f3W7I7O/
check input 1374 t3Y3D3s3m3?3U7N3U3N7n3N7U1E1.3N5OnB3@3L3l3y3k3f3M3%3u3R3&3C3d*1f@3e75u.6U3M3?3Q3w3+3t3;3R5V1/P3K2?v3w63x3y15n7K3;1a;11y3G
check input 1766 Z59h/10s3/55s3x7w3s3v3L3r1S1um3!3P3-3F3-11j3Z47s+18x3+27x3+15d3B3n3g3.3J3I3t1N1aL3/7u3M83l3M26Kt23E3t27E3t11E3t3J3m3J3d3b
check input 2355 w%10g1Zs3K27c3K90+K7$3K39J19M3O3*3O7P7NO1w@11n3a3v105*S52U3S19@3z3V7-10Wa9d1Ew3%103EBr1&39f19H3f7S3@3Y3d3.3K5w1Lu3b7?115$
check input 3189 QG1?35G3?15;7V3;7T3u3f3k3&7f?f1@7m1.l3Z127g3Z17Hf8V19W3/3R3-3B7n3A1m4?3@54L-55f3-6Hk3+3y27;3y4*W21x3W11y3W7y3W3L3r3a3u2K
check input 3774 A3c3$7o3y23o3y23o3y19o3y19o3y19o3y19o3l19+3y19o3l1pH14iH4%f3c3Q3l7M3o15z119;3q3u3w3n3K3H3v3M3w3l3y3q3I3s11.3s45ik5.zu2o7m
check input 4325 A3e3R7b3V3T3U3T3+3D+3&3F3v3N7-3*15i7wl6y3l23y3l18g3M-6G3S3G31S3G10xQX2H3G3$3M3k3F3.3t3z3g3J3S3i3Y3-3H39j3U3?3$3S3z3*3.3V
check input 4682 Mr3M3+3T3a3!3J3L3X3r3j3F3/3T3D3N3L3$3?3x3t3i3Z3o3r3PfP1$1m-m2W3X3&3;3L3.3D3h3?3f3*3-3y3d3i3h3.3t3z3l3E3u3.3i3n
check rider 0 &iQld;Q%vDj$a+NsGehXfB?-Q?D.-Nsk$Ia-lj1YQ$dvHTtdhrpKypZdNle/TqVkvhu!Bj$g.Y?sipIWk.A$gqvkON?rXOBAtMoUGflvHSAfdNX$Dy?bJPvx
check rider 120 FdwME;FtsSB;&iAck.zcGTVQA%utX@ORgYA@G-q%E;ZJQPmxJP$rp/GLM$dzk*cokwrxJabuNCP*Hb!LqAvZwadT*isx.hJfzyv$WkAoFxB!+ogdGQ$&@Y.$
check rider 240 uyGnuZu!zGT;+Q%H$&.Ttu/1$rRjl/Od/.uUeoUIDki?XVG/+hBIZTn;D-MI!GpxgJzfabhqjIzufwv$c?aD!g/DxNZ/hHP;YvqPh.-b&VFf;nm/kbnojvWn
check rider 360 i@ytyHoPt.ZedEacOE?jzdotbnw;$B+sKhTEXuVRSvxJnbmBVERjpBzxAcjn$r&-$bMxAzrn1QKIA.CaDHl*/ijWrJTvEvkTu-TaUIJHy;f@hBtDyDrMC*Dw
check rider 480 PR/z-/KyN-xL?p&UAbRtDlN;PcKepXT&hmkHw1O+EvqcNgGY/TdwLzgngtkb/UGhKjzDN%mfribVhHzxQ!PyA/aFHTf?UtXL*@yQ.Cd-fZbVfbR@uTEwc+$-
check rider 600 S;SnTDiuOlwVgpWfi-L*K;ax$nClMl*+!+LgHQfd&NWOIeI;PMI!;k*gOoMVyuYb!bKHoj$@mkwo-Fp/UGVefXWTCEWEHZYph-sCgitFyS.kVtHzk;*1.IjR
check rider 720 acyPMrEfMPad/%K*eOEH-+qGRNjseIwDlYk@BsfINs?MumxpWpdY;$NH/v*RPYiVBx$a!*1ufBlCSxdU;TkzKrAl*K;Hv.E-VNBk?i1xWmteRJmkBU*EwB%c
check rider 840 wfvZbXi!;!nf%SYJf?.+sKmXwmC.nJhNnIeCyHe/o?gSadNKxaX&iOR@-X&1gfUuM&G-%Od@P@LdQP&dyJGbt&$oLnh?J+TIqNwB*%IpmkfgTVkKEhO1EyY;
check rider 960 R1+ymofwCTdHUb*Qx-dnsMPcoymg?BdzLoUV?NpF%T*XoUd?OHFSgILFLngOvOzja1DLC1?Hbj+CInvOeYLZLdVMIvpgaNYdfTdkln@fclca1IFuM1JjqQVm
check rider 1080 cO$&SPFoTWp;dGdKjoFjLeHlJSxjd-guMtX*QMkvYG?!nmXnCFskOD@/%rTzJSrcfWKtdvEHmJCOzPBuNx;zjWdhBjMEwUL.p-qe;*/uZ!.!WaX&hPbWZWye
check rider 1200 @jwpkc&-UdC*e;VQUmwXCJhnASUohFLnowZoshDOJ?LliceAqjW!LMKHxwanhklZdRS&uPS&TfBqLu*%Ppc&wM!vA&glGSyx&Y-nPnqbgp&eMT1sRGk?1P@a
check rider 1320 i!.+CqRzu;-L*!RdIx?AB/u*EBEZjC&IvZlU&oQX/@Gj$FLdgTAcVPvD@1/lmG+lx!cpKJ%zJiUnKSHOxFDKljaKpVQUkKuYeSLXyNKvhtlfxk!@yaN-t;&X
check rider 1440 AwJC!?!CmOh+JbhcAyBS&jLO!ByirNv/a&/1.BG@bpI&DKQIQa;MPD@Ne&xHbmUKv*gY.Gh$LdzclMYuFbNWxNXGfbON/xy!nSUd1G.HlUi/1cewD@b/pTqt
check rider 1560 X&SZYkh!rDJjMmrHrjpb%&WQPAO1cQf&OXS/SjSwuOsTgJ/$NagXgoMIqkty-G!mMxqmrN+k/RPFXL/VXMr/oOors/GMcjznKIZ-a*pDFVQlqLOuBHG/cfU*
check rider 1680 k*FmWgAFDNwIBU$&zRZRnXgo?mplE.L-uYtRDVy/yN-CgOBgBwq.Eq+xWzb+FzDINkpO$U/D1Q/FBkNrDhTA@SaGbUD%rHb!$qRGiecE*@ysiD!scfGPfwLS
check rider 1800 i$LrXht$vCxgpu-bO?G1UZRnW1l*tGxkw;IpQ?arAIkfLtiTFC*H;$p.mv@evDBnYcwd!g&sRzEmBOWdL.lMpK&uEHg*Rbtbh%Cn/ige$nY1Nopr.piMY;fF
check rider 1920 MwcOv!ZseLMO*DYTVAZ-fH&j-pdMAx-@BgnYT/.&F1;/fzRVwkxtT?RJKMxEVdFX%qBpLv-iWTzKhBMrXQ%/QUEl@Nzjq;SnWpS?HygbetUyqj$@LbfIyTQn
check rider 2041 I?ZPmVFyIjwcPXTdQ1/zGY;LZQgG?DJ?VWL+OBFytK%iQ1sfO?MTXmnaWOWQ!RXiuyGVypJRzr/1AEGx/KPqahlnZIv.pnfkfWjSPzoFelcioY.a-XdNkHiY
check rider 2161 O$/-BOe&%phy+A+GvZMAIERVYsUp;.R.W!ih%N$*W-kSGEz;apxpD1QctGCKup$Qhrae.DJsckwrRnMrTh1OX$lvpAR!CiWjaY.nGUVOSh/oeUc;FvoQCh?$
check rider 2281 uE%AuP1BADgSuLdIMwqoqWcOnY!ud+dv$yq$JU1BgT$Sl*mkhi1DzZ!o+wiliJi*1pspsQDBwcL/ER+sA@I$Z.kmBoY%tJ@nrHg*n1ieGz?Zv&.POcb@cBlO
check rider 2401 oqOPKSn.mPihtzopa@TP*&Vy+m1-cR?T@Yy&Pjy@CcCDcIct@gKqPMqn%rjT/M/s!Q1bAs/SHlTrehpC/G.vR1TZaK@VGA?KP*PpI@zo1xY@xnp+Kkf$CRqp
check rider 2521 DzhQO?CbFDX1vBpn.wh&wJhuRfRaSCFLkz;FnAbNTKc!B1om.tY*@IsWwpQOHhxgzrG/PDG;mlfD!daPL@Vn$?BEOD;ht+EH.CqfBg!rg?uTA$sn@EmouUIh
check rider 2641 K?;.h@?YVWEq@fXAcjm!cvJdafkUa-GgGP?dwUduMo%FPnNHiDrOrylKAKjPe;GtZVj+d/T*$knsOfnTrcPjH!OWHcUksuZawlE$@f&FPNX@;zQ$ubp?JvmW
check rider 2761 RJkJ?WYuPDtmQ/%RFRK%P@%vslcy$l;.oGtn;omntsaEwAkD/f&iyYiQYPAChJoV/?OHwrdje%.jZ1xOhdqbiOSpFZOX*w-vjOLFBeXPcCLYd&OCweBOvqm1I
check rider 2882 !+kaGOBi$TAPpkgqFnEHtiLgbSKm.auNhvd@gnxYGSiYdVGKOpcUiug&?Dazi;N1@eB.jxHb1ry.*fCVFDmYGZUBaqMxNpcsEopSE;N/NnKCGOILCtPKoNei
check rider 3002 w!km$MU1&jQyp$SqX.mng+q@irJZYNVDpbjUVylgZ*FlDcWpTVq+P$OyWxJG%cCnyEKwQ@S%l&ElQV*ypq1mCywEiKSCzpG%Gwq.GQLivQXk@tdTbaQdn%-+
check rider 3122 J?W1JYI;k/ilnSOFAn!P-Jja1u$MEIyvtFot+-YtoZ&dbVfnOJfeR@vgY;xe&YwBxiriOrmr%fjzqRS-;erkhoatR&-NYVgPps1-ojKvL%SrEk?YJ1rvsy!n
check rider 3242 Hsym@%vhe;QWL*%m?DfHy;qNMFb1Pduf%DKs;l!&+GCdEyZ!DnajWJNmKwtR-gd+U!h+pf1WFT+t!oJY.@JaMG!VfYKY$mV-ulEKpkPbS;TU@QfCX1itUC&j
check rider 3362 OetqxCfrbaxDKVfk@rJ1&LGTZac&gdSDlov1Dcz+/i!hDfNz$R2e$d%Sp.!$YlurwWwMthpacG$&vFy$zt./?/wM?xbVmfk!KD1+VPbMFIV+zaYohvQWDzsq
check rider 3483 NSPUVmWmgF-rN!f/f!auJWDqZp*yYJeCKBjiG.Y?H/Kh1vhWhwapM?obNokA@dghaSn-DHp$mhDPYqI*dDj@;QiD;%XZ/XE/rdVM$dAze;?np%lqK-mV&bAe
check rider 3604 teArKp.z/L*Y;pi$pk;ZRz%tvGlC!?.fdWrlDcGL!GfNBF@Wh!+BzbONGkvM$N/E.?JOXzMlAZDnoNyY+p!z$lCm.uYwGWf.XNxl$*%Tgnr%te$bVW!eJDxP
check rider 3724 yNZHs.q$Wixhk?!KXuoFecsiVZ%QV;*;uKAwAOWfxQG+Af@%eynZlr1x-f&hPWQ-s;u.1Y?yVpiyCXy.nitAe?Iv&W@CmwQbCukm?g.p;1PdHbCK!M-GW?fc
check rider 3844 Om?rNwJrz/J-FC%F&$oQGKxuVeLhPNI$lzOZqyDMCP%@;uDh$N;ri%OWJHZBVnew/S1VXvJpOV/p?aCTgojW!K/tiF?&n!Q-.hJYs?/Ey+WZj*pB@OWijIyG
check rider 3964 js*mIT&FzaXK@KaJVC1SAKGm1fmnhLO%dj&H!IQEsZ%vjTftngBlMm&VZrRbSkJOtVDzWCKTCdFwU+TXJiW&D+p$+CQkQsFrYs/bNFS-fzmMjyA.WLRlq$im
check rider 4084 ;ZKZ&vGTYNyDoHFyWywb@TLQ%Aaful@+cl-x$MeYDVR1slgaQ@EwWc%RU*Adfkm;C@ZeJVox%ymfVUA?TqTnU?LYd1fqlpvgpfrS$ufifEJBQxgvM?shd1hA
check rider 4204 W$OdNlQYdRnpw-u@WhW;o1rH@jpD/BR!vAY@uTGD*eTSXfvX!crOKulgPjDfOvOaZkEI@yV?Sdu@IL$poeMqcHOiGD&DHKGei.NAyRV@RABVljz1Up+OKvF-
check rider 4324 dk%ZOFd@G1%OGM*N+sBjislUyo&;s$QxcblrAg.fwf!rJWf!v&XEe?qStAGqsWYtgqPRQcoRr$UhXRIrKmDy&lxjc&K;iMBfN1;?KNBiO?gru1kgnX!LIqWZ
check rider 4444 J@1$LuY*sD?Ow&M-j;%L+i&GZV&bpTCrTzqdiFAu%tuC?fa-jIl@!NyinL;cKGyj;k@qVN%cLyC&!NrNDe-gKv;i@G.CpcuDBCshf-;F@&JYAgNTYOpVvg.x
check rider 4564 $@Cv+;n+DwY&mTwDFsOt!ANXR%$zfGnk&xcyOgWnZJrLzMi%gBLCShLAS.dM.CQxXOoGhB!gKsMNgo-B!a%zAG+M*amKPzRIVTz!rXUkDtl.VtWM-dQ*.KsS
check rider 4684 zYgdaoAtcnMOmtqV&nY.fXUkQwKhAZ.ZDU-g&bfrtZQoQD;-czsyL*Bikyuay*zTzNXpSU$v%eK$VgZQGCr*PY!bNIRIjuQOoCbJS/kah/wi*yBvWsF%ymA%
check rider 4804 *ZJI2XCv.Mc1SHp@SXeROKPQpDaeM?t1$*-sXChAa*UtUwaAsoHY!UMhy@TWim-y$oC.*%Qwp/pOUfRDh*njCfBI%E-K%RcBQ@rF-1zFub
check timing 0 bQZC?@DxSUThTCQ@xlPhPmJrNH!NHLZNyq!qKmAa+;PF1H+Kej-FhmxBFBxkynmVIQYaLpR/45DdSF.fwRye*GHrPbfG&oPWqKUacbwT1&r*@DKX&ATvP+?E
check timing 163 To*?HTXG$K@lcYsPH*l$gHb@jHPrJqihX;C/NMzxKwdtbS;uDiN+U@bk*Y@XVYZrMvg?OwqfxJI;zEWRi1YUe%CiqlwAw.*dPbSU?vuUg+EiBhSqgRABsVmD
check timing 283 uXKOdXZc;Hu*?/$;njQAMP?uE71&x@+Y@L$dAY*;Y%yqfAioyR@Q/Ibr%?F.UBg.Z$iM$MLV1/b-1eMl-KYTtsnd?;!Z?nAgl;W@YT1DAeMrLaXLk+TwAnAM
check timing 472 wxU%68u118IBI&x@qlsE&Uo-vGB-hAMDogR+Q%Upm+j%t.PHpCzSu?rlsYNQq+tkC/1ovXSfP-fU-+rHdvncuqiawD@zV.lqoxzInfrTJ.TmZRxytBuVtzq?
check timing 773 dH-wS%/q-VBQi*i@nTkTPbL1!TojmF%ytYkCdKk*tOkpMVp?!p1lwpfc84?Mqdi;aAc$ve1A*sk.FOHS$ykZIBmoflsveiGX*Upjflgmgcx!Lm&?hrabp-Nx
check timing 975 tEWmnjOu160YrxAt?WL?rmES-Tc*Lb$WsbeOkz;UMBAVSdWZ?ARVW184UsMZYU$&1.NTe55VsPqX-.s;Js*TLEBljX-swGwXkD1*mWhx.VTg!*npxk.Ol?LQ
check timing 1486 tL.kUYAdsHLPWGy;Hx$K80!yNyhUOzAt-MLShaqjEjfVAdnQewC/poO%JrnYO;aLRXcMG!p7mWZ*.LlacgAY.w;KQmOky?DsdInf/-*f%Dh$-ROaomoQ-sTv
check timing 1690 R!1UNwnjO+dzglp%Ojh$EiRhPEk&vojF%?HfzjEtubS&Ssha7I80Qz%EvERefNaXIurOa!pyx@Gv%j;-fGHyctdyT!PQ;HEMDkxgk/uT*AesU$WZluaMmrnm
check timing 1894 kDvf-.GeSKSIEwMtlG?GKSNGUv&y8r84$*%jnJfxkYDNJRmMO!sASGPKbR!.EAtcVsm;WYuGb1-&KbJam*C@LlJLZy1OUYncB1k/!f.yfKz1wLl-IMzlayml
check timing 2103 gMXBzo*%8N131AiDEPNmWo?wT/lkp@Wudrvm&iQrTzuRIYevGAK?p&.?jmEsrNtzX-jTJhMKDP/@Tbitbze%jdT@EhTX$;Nf$USi-i+%-X@J.22T127SrPqh
check timing 2502 eH$Np*@FHRSdtnmQ/qARSJtrJT-$unqN+OUdJ/uYBgDg/r+%on.id/+Mop.+ifR?dcUCvoILdIueqvBip!/qr!mHpa-8i126mIe/%xiU-Gj@mBkK%AFSxwcK
check timing 2752 OyKmCKhxTPJOi-vldY%y+j!KrCcz!yaQcoebRvp$tZ$XTcqm+/ZOCcg/lk%Ftcd+xvjsp+AH22v109DqWGs*wNVj;O+bUHyeyVhR!okmvY+chWFfobkDLoki
check timing 2998 gn.!cbv*MrIZwTp?L/odAv?s/D!TnZQ%!H+vI@*GIFyW$yCefjSVtZ7;129@n-ZWfKuB?zT&@vlVdN%plfZq+I@dIWp1B-%gNcT@C%CHKDOnbOKc?piTpy@W
check timing 3250 ak*$BO%x&MxUCo?kNDAlRH!eIX!Eav+!CO$21Q154M?EogRpnEbo$rMH!ra@TEC;BJPG@Cn;zximBVNXuhZjylqJItULPmbsjqgFUI63nCgGMj-V+hfowQLi
check timing 3601 I;Pu$gPn+n;Ltq%vF!%tRKci$DvqgNV+tvfxdMRpX1f%a+MG+tVKU45Q@bo?StkAtOVb;dqzP1%GF-fCdcqEcU&oXMKmhzR!xrEoMu!OWobjTye1xzbzmvwC
check timing 3764 xXUQA.KYQ.222YRkn+IJeCOIh?EPYJu$bqsq278xgGpU?ghCQGR.r%coQF!mBzsP-nPVBp-@aw.@-1RxQ*ZMPUYkEV*PbOKW$cbOSqZq.Wu+52NdERXhNx;Q
check timing 4428 keGkBWP*1VpT!AVGHQkfrzNlNi?.LbDTD*qk%As@UQfVG8CqIZmCJuKYnqYyv*gnlqPI+TxF%pmRyA;1nbrz$iNJ$q;qE?-gId1-+Rl+T.hYLZym/oduNv*b
check timing 4555 H/f.Wom!sS+-/HofR%a&F1HgRDUvrQT%e$PCmdzpfG%@GO+tUHutsj$BnrgUGplb1BM+bGzBNYl%bUuMzF1rg%41D101U1aONXqZWGWAgZ;LRVZCeUx+CN$v
check timing 4812 YbTs+-ZGrtFp&FCf*nawAnBD&irVplP$k1OeD/IMmrehe$Rmq$RrMiA-KjRWqCBAC*1C-M%gKp
check grabber 0 A
check race 0 MR67+141N167A164@139O27b19G249U201P184i67W67j42a53A31k110/184q177p10$28O220w206o24*15k228X186Y25!17w228M214&131W119/35;28u
check race 4018 D285S60X106S437G
end ec5f4dd7465ada61
