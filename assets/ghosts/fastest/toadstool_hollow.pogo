pogo-replay 2
recording rules=2 ticks=4927 finish=4927 carrots=0 facing=80 marks=autopilot
identity name=toadstool_hollow map=f556edcfe26bfe20 tuning=1b33dbbd1ffb509e inputs=ab7980615b54b976 ode=bb85c73917633a6b seal=16bf6053a58678ce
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
1 move=0.05,1
4 move=0,0.95 yaw=71
48 move=0,1
4 move=0,0.95
4 move=0.05,0.95
12 move=0,1
4 move=0.05,0.95
2 move=1,0.1
2 charge move=1,0.1
4 charge move=1,0.1 yaw=68
4 charge move=0.55,0.45 yaw=66
4 charge move=0.3,0.7 yaw=64
4 charge move=0.2,0.8 yaw=63
4 charge move=0.1,0.9
8 charge move=0.05,0.95
56 charge move=0,1 yaw=62
1 move=0.85,0.5
4 charge move=0,0.85 yaw=46
4 charge move=-0.1,0.9 yaw=32
4 charge move=-0.05,0.95
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1 yaw=33
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1 yaw=32
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=33
1 charge stomp move=-0.4,0.6
3 charge move=-0.4,0.6
1 move=0.55,0.85
4 charge move=0.45,0.65 yaw=17
4 charge move=0.15,0.9 yaw=1
8 charge move=0.05,0.95 yaw=359
4 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=1
4 charge move=-0.85,0.15 yaw=4
4 charge move=-0.5,0.5 yaw=6
4 charge move=-0.3,0.7 yaw=7
4 charge move=-0.15,0.85 yaw=8
4 charge move=-0.1,0.9
12 charge move=-0.05,0.95
44 charge move=0,1 yaw=9
4 charge move=0.05,1
19 charge move=0,1
1 move=-0.55,0.85
4 move=0.55,0.45 yaw=25
4 move=0.3,0.7 yaw=26
4 move=0.2,0.75 yaw=25
8 move=0.15,0.85
4 move=0.1,0.9 yaw=24
8 move=0.05,0.95
12 move=0,1
4 move=0.05,0.95
12 move=0,1
4 move=0.05,0.95
4 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=22
2 move=1,0.1 yaw=20
2 charge move=1,0.1
3 charge move=1,0.1 yaw=18
1 move=0.75,0.7 yaw=15
4 charge move=1,0 yaw=359
4 charge move=0.5,0.5 yaw=349
4 charge move=0.35,0.65 yaw=348
4 charge move=0.2,0.8 yaw=347
4 charge move=0.15,0.85 yaw=346
4 charge move=0.1,0.9
8 charge move=0.05,0.95
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1 yaw=345
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1 yaw=346
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=352
4 charge move=-1,0.1 yaw=354
1 charge move=-1,0.1 yaw=357
1 move=-0.85,0.5
4 charge move=0.8,0.35 yaw=13
4 charge move=0.5,0.5 yaw=26
4 charge move=0.35,0.65 yaw=25
4 charge move=0.25,0.75 yaw=24
4 charge move=0.15,0.85
4 charge move=0.1,0.9
4 charge move=0.05,0.9 yaw=23
12 charge move=0.05,0.95
30 charge move=0,1
1 move=0.3,0.95
4 move=0.2,0.8 yaw=14
4 move=0.15,0.85
4 move=0.05,0.9 yaw=13
8 move=0.05,0.95
4 move=0,1
16 move=0,0.95
4 move=0.05,0.95
44 move=0,1
4 move=0.05,0.95
12 move=0,1
4 move=0.05,0.95
4 move=0,1
4 move=0.05,0.95
4 move=-0.35,0.65
4 move=-0.2,0.8
4 move=-0.15,0.85 yaw=14
4 move=-0.1,0.9
12 move=-0.05,0.95
79 move=0,1 yaw=15
1 move=-0.3,-0.95 yaw=23
4 move=-0.55,-0.85 yaw=31
4 move=-0.65,-0.75 yaw=39
4 move=-0.8,-0.6 yaw=47
4 move=-0.85,-0.5 yaw=55
4 move=-0.95,-0.35 yaw=63
4 move=-1,-0.15 yaw=71
4 move=-1,0 yaw=79
4 move=-1,0.15 yaw=87
4 move=-0.95,0.25 yaw=95
4 move=-0.9,0.4 yaw=103
4 move=-0.85,0.5 yaw=111
4 move=-0.75,0.65 yaw=119
4 move=-0.7,0.75 yaw=127
4 move=-0.55,0.85 yaw=135
4 move=0.1,-1 yaw=143
4 move=-0.1,-0.8 yaw=151
2 move=-0.05,-0.25 yaw=154
1 move=0,-0.05
1
8 move=0,1
2 move=-0.05,1
2 charge move=-0.05,1
4 charge move=0,0.9
8 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0.05,0.6 yaw=162
4 charge move=0.15,0.65 yaw=170
4 charge move=0.3,0.65 yaw=178
4 charge move=0.35,0.6 yaw=186
4 charge move=0.45,0.55 yaw=194
4 charge move=0.55,0.45 yaw=202
4 charge move=0.6,0.4 yaw=210
4 charge move=0.65,0.3 yaw=218
4 charge move=0.65,0.2 yaw=226
1 charge move=0.7,0.1 yaw=234
2 charge move=-1,-0.1
1 move=-1,-0.1
4 move=-1,0 yaw=242
4 move=-1,0.1 yaw=250
4 move=-0.7,0.1 yaw=258
4 move=-0.65,0.25 yaw=266
4 move=-0.55,0.4 yaw=274
4 move=-0.5,0.45 yaw=282
4 move=-0.45,0.55 yaw=290
4 move=-0.35,0.6 yaw=298
4 move=-0.25,0.65 yaw=306
4 move=-0.2,0.7 yaw=314
4 move=-0.05,0.7 yaw=322
16 move=0,0.7 yaw=328
4 move=-0.05,0.7
16 move=0,0.7
20 charge move=0,0.7
4 charge move=-0.05,0.7
4 charge move=0.05,0.7
4 charge move=-0.05,0.7
14 charge move=0,0.7
2 charge move=0.5,0.85
1 move=0.4,0.55
4 move=-0.8,0.55 yaw=320
3 move=-0.2,0.45 yaw=314
1 charge move=-0.2,0.45
4 charge move=-0.15,0.45
8 charge move=-0.05,0.5
8 charge move=0,0.55
8 charge move=0,0.6
4 charge move=0,0.65
32 charge move=0,0.7
4 charge move=0.05,0.7
16 charge move=0,0.7
4 charge move=-0.1,0.7 yaw=306
4 charge move=-0.15,0.7 yaw=298
4 charge move=-0.3,0.65 yaw=290
4 charge move=-0.3,0.6 yaw=287
2 charge move=0.4,0.8 yaw=286
1 move=0.4,0.9
4 move=-0.1,-1
8 move=-0.15,-1
4 move=-0.1,-0.35
4 move=-0.05,-0.05
32 move=0,0.05
4 move=-0.05,-0.05
24 move=0,0.05
52 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=294
4 charge move=0,0.05 yaw=302
4 charge move=-0.05,0.05 yaw=310
4 charge move=0.05,0.05 yaw=318
4 charge move=0,0.05 yaw=326
4 charge move=0,0.05 yaw=334
2 charge move=0,0.05 yaw=342
2 charge move=-1,0
1 move=-1,0.15 yaw=350
4 move=0.15,-0.25 yaw=358
4 move=-0.05,0.05 yaw=6
4 move=0,0.05 yaw=14
4 move=0,0.05 yaw=22
4 move=0,0.05 yaw=30
64 move=0,0.05 yaw=35
52 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=43
4 charge move=0,0.05 yaw=51
4 charge move=0,-0.05 yaw=59
4 charge move=0.05,0.05 yaw=67
4 charge move=0.05,0.05 yaw=75
4 charge move=0,-0.05 yaw=83
4 charge move=0,-0.05 yaw=89
2 charge move=0,-0.05 yaw=90
2 charge move=-0.5,0.85
1 move=-0.5,0.8
4 move=0.15,-1
4 move=0.2,-0.95
4 move=0.1,-0.25
4 move=0.05,-0.05
115 move=0,0.05
33 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=97
8 charge move=0.05,0
7 charge move=0.05,0 yaw=98
1 charge stomp move=0.05,0
11 charge
2 charge move=0,0.7
1 move=0,0.7
4 move=0,-0.55
24 move=0,0.05
4 move=0,-0.05
95 move=0,0.05
9 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
24 charge move=0,0.05 yaw=97
4 charge move=0.05,0
4 charge move=0,0.05 yaw=105
4 charge move=0,0.05 yaw=113
4 charge move=0.05,-0.05 yaw=121
4 charge move=0.05,0.05 yaw=126
4 charge move=0.05,0
8 charge move=0.05,0 yaw=127
1 charge move=0.05,0 yaw=128
2 charge move=-0.35,0.95
1 move=-0.3,0.85
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.25
4 move=0,-0.1
106 move=0,0.05
46 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=-0.05,0 yaw=136
4 charge move=0,0.05 yaw=144
8 charge move=0,0.05 yaw=149
11 charge move=-0.05,0.05 yaw=150
1 charge stomp move=-0.05,0.05
10 charge yaw=151
2 charge move=0,0.75
1 move=0,0.75
4 move=0.05,-0.7
105 move=0,0.05
47 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=159
4 charge move=0,0.05 yaw=167
4 charge move=-0.05,-0.05 yaw=175
4 charge move=0.05,0.05 yaw=183
4 charge move=0.05,0.05 yaw=188
6 charge move=0.05,0.05 yaw=189
2 charge move=-0.45,0.25
1 move=-0.4,0.25 yaw=190
4 move=-0.15,-0.3
8 move=0,0.05
4 move=-0.05,-0.05
113 move=0,0.05
15 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
16 charge move=0,0.05 yaw=191
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0 yaw=183
4 charge move=0,0.05 yaw=175
4 charge move=-0.05,0 yaw=167
4 charge move=-0.05,0.05 yaw=159
8 charge move=-0.05,0 yaw=151
1 charge move=-0.05,0 yaw=150
1 charge stomp move=-0.05,0
2 charge move=-0.05,0
8 charge
2 charge move=0,0.75
1 move=0,0.75
4 move=0.05,-0.95
12 move=0,0.05
4 move=0,-0.05
116 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=142
4 charge move=0,0.05 yaw=134
4 charge move=0.05,-0.05 yaw=126
12 charge move=-0.05,0.05 yaw=122
4 charge move=-0.05,0.05 yaw=121
2 charge move=0.35,0.75
1 move=0.1,1
4 move=-0.1,0.9 yaw=129
4 move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
2 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
1 charge move=-0.05,0.95
12 charge move=0,1
1 move=0.2,1
4 move=-0.15,-0.15 yaw=118
49 move=0,0.05
19 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=119
4 charge move=0,0.05
8 charge move=0,0.1
4 charge move=0,0.15
4 charge move=-0.75,0.25
2 charge move=-0.4,0.6 yaw=121
1 move=-0.7,0.7
4 move=-1,-0.05 yaw=137
4 move=-0.65,0.35 yaw=148
4 move=-0.35,0.65 yaw=150
4 charge move=-0.2,0.8 yaw=151
4 charge move=-0.15,0.85
4 charge move=-0.05,0.9 yaw=152
8 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=155
4 charge move=-1,0.1 yaw=157
4 charge move=-1,0.1 yaw=160
4 charge move=-1,0.1 yaw=163
4 charge move=-1,0.1 yaw=165
4 charge move=-0.6,0.4 yaw=168
4 charge move=-0.35,0.65 yaw=170
3 charge move=-0.2,0.8 yaw=171
1 move=-0.1,1
4 move=0.1,0.9 yaw=174
8 move=0.05,0.95
56 move=0,1 yaw=173
4 move=-0.05,1
28 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
9 move=0,1
11 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1 yaw=174
1 charge stomp move=-0.4,0.6
3 charge move=-0.4,0.6
30 charge move=-0.05,1
1 move=-0.3,0.95
4 move=-1,0.1 yaw=187
4 move=-0.8,0.2 yaw=188
4 move=-0.6,0.4 yaw=189
4 move=-0.45,0.55 yaw=190
4 move=-0.35,0.65 yaw=191
4 move=-0.25,0.75
4 move=-0.2,0.8 yaw=192
8 move=-0.15,0.85
4 move=-0.1,0.9
16 move=-0.05,0.95 yaw=193
88 move=0,1
8 move=0,0.95
4 move=-0.05,0.95
48 move=0,1
4 move=-0.05,1
11 move=0,1
17 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=195
4 charge move=-1,0.1 yaw=196
4 charge move=-1,0.1 yaw=197
4 charge move=-1,0.1 yaw=199
4 charge move=-1,0.1 yaw=200
4 charge move=-1,0.1 yaw=202
4 charge move=-1,0.1 yaw=203
4 charge move=-1,0.1 yaw=204
3 charge move=-1,0.1 yaw=206
1 move=-1,0.05 yaw=207
4 move=0.95,-0.35 yaw=223
4 move=0.85,-0.55 yaw=239
4 move=0.8,-0.65 yaw=246
4 move=0.8,-0.6 yaw=245
4 move=0.85,-0.5 yaw=243
4 move=0.9,-0.45 yaw=242
4 move=0.9,-0.4 yaw=240
4 move=0.95,-0.35 yaw=239
4 move=0.95,-0.25 yaw=237
4 move=1,-0.2 yaw=235
4 move=1,-0.1 yaw=233
3 move=0.7,-0.05 yaw=231
1 charge move=0.7,-0.05
4 charge move=0.4,0 yaw=230
4 charge move=0.2,0 yaw=229
8 charge move=0.1,0
12 charge move=0,0.05 yaw=228
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0,0.1
3 charge move=0,1
1 move=-0.9,-0.4
4 move=1,0 yaw=244
4 move=0.95,-0.25 yaw=260
4 move=0.9,-0.45 yaw=276
4 move=0.9,-0.4 yaw=277
4 move=0.95,-0.3 yaw=275
1 move=0.9,-0.15 yaw=273
3 charge move=0.9,-0.15
4 charge move=0.55,0 yaw=271
4 charge move=0.3,0 yaw=269
4 charge move=0.15,0
4 charge move=0.1,0 yaw=268
8 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
8 charge move=0.05,0
4 charge move=0,0.05 yaw=267
4 charge move=0.1,-0.05
1 charge move=-1,0.1
1 move=-0.85,0.55
4 charge move=-1,-0.15 yaw=283
4 charge move=-1,0.1 yaw=299
4 charge move=-1,0.1 yaw=302
4 charge move=-0.6,0.4 yaw=304
4 charge move=-0.35,0.65 yaw=305
4 charge move=-0.2,0.8 yaw=306
4 charge move=-0.15,0.85 yaw=307
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1 yaw=308
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
23 charge move=0,1 yaw=307
1 charge stomp move=0,1
8 charge move=0,1
1 move=-0.9,0.4
4 charge move=-0.15,1 yaw=323
4 charge move=0.2,1 yaw=339
4 charge move=0.5,0.85 yaw=355
4 charge move=0.75,0.65 yaw=11
4 charge move=0.9,0.4 yaw=27
4 charge move=1,0.1 yaw=43
4 charge move=1,0.1 yaw=40
4 charge move=1,0.1 yaw=38
4 charge move=1,0.1 yaw=36
4 charge move=1,0.1 yaw=33
4 charge move=1,0.1 yaw=31
4 charge move=1,0.1 yaw=29
4 charge move=1,0.1 yaw=26
4 charge move=1,0.1 yaw=24
4 charge move=1,0.1 yaw=22
4 charge move=1,0.1 yaw=19
4 charge move=1,0.1 yaw=17
4 charge move=1,0.1 yaw=15
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=10
4 charge move=1,0.1 yaw=8
4 charge move=0.9,0.1 yaw=5
4 charge move=0.55,0.45 yaw=3
4 charge move=0.35,0.65 yaw=2
4 charge move=0.25,0.75 yaw=1
3 charge move=0.15,0.85
1 move=-0.15,1
4 charge move=0.05,0.95 yaw=5
12 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
3 charge move=1,0.1

event 1 bounce default
event 69 bounce default
event 71 post_coyote_bounce power meter=0.72 released=2
event 211 bounce power meter=0.98 combo=1
event 379 bounce power meter=1 combo=2
event 544 bounce power meter=0.9 combo=3
event 688 checkpoint 0
event 697 stomp
event 701 slam
event 701 bounce power meter=1 combo=3
event 905 bounce power meter=1 combo=3
event 989 bounce power meter=0.05 combo=3
event 1115 bounce power meter=1 combo=3
event 1186 bounce power meter=0.73 combo=3
event 1403 checkpoint 1
event 1410 bounce default
event 1478 bounce default
event 1546 bounce power meter=0.59
event 1675 bounce power meter=0.5 combo=1
event 1786 bounce power meter=1 combo=2
event 1971 bounce power meter=1 combo=3
event 2148 checkpoint 2
event 2160 bounce power meter=1 combo=3
event 2396 stomp
event 2410 slam
event 2410 bounce power meter=1 combo=3
event 2617 checkpoint 3
event 2642 bounce power meter=1 combo=3
event 2874 stomp
event 2887 slam
event 2887 bounce power meter=1 combo=3
event 3074 checkpoint 4
event 3100 bounce power meter=1 combo=3
event 3334 stomp
event 3347 slam
event 3347 bounce power meter=1 combo=3
event 3562 bounce power meter=0.65 combo=3
event 3605 stomp
event 3619 slam
event 3619 bounce power meter=0.5 combo=3
event 3738 bounce power meter=0.68 combo=3
event 3842 bounce power meter=0.95 combo=3
event 3875 checkpoint 5
event 4071 stomp
event 4105 slam
event 4105 bounce power meter=0.97 combo=3
event 4385 bounce power meter=0.63 combo=3
event 4489 bounce power meter=0.58 combo=3
event 4587 bounce power meter=0.79 combo=3
event 4715 stomp
event 4724 slam
event 4724 bounce power meter=1 combo=3
event 4828 bounce power meter=1 combo=3
event 4927 finish
pose rider position 0:10,-32,0 1:10,-32,0 10:10.06,-31.63,0.37 21:10.14,-31.18,0.67 32:10.21,-30.73,0.8 43:10.29,-30.27,0.76
pose rider position 54:10.36,-29.82,0.55 64:10.42,-29.41,0.22 69:10.45,-29.2,0 70:10.46,-29.16,0.05 80:10.63,-28.48,0.95
pose rider position 91:10.82,-27.74,1.79 102:11.01,-26.99,2.45 112:11.18,-26.32,2.91 122:11.36,-25.64,3.23 132:11.53,-24.96,3.41
pose rider position 141:11.69,-24.35,3.46 152:11.88,-23.61,3.36 162:12.06,-22.93,3.12 172:12.23,-22.25,2.75 183:12.43,-21.51,2.18
pose rider position 194:12.62,-20.76,1.44 205:12.8,-20.02,0.53 210:12.89,-19.68,0.06 211:12.91,-19.61,0 221:13.07,-18.81,1.1
pose rider position 232:13.25,-17.92,2.14 242:13.41,-17.11,2.94 252:13.57,-16.31,3.61 263:13.74,-15.42,4.18 274:13.92,-14.54,4.58
pose rider position 284:14.07,-13.73,4.8 295:14.26,-12.85,4.88 305:14.48,-12.05,4.81 316:14.74,-11.19,4.57 327:15.01,-10.33,4.16
pose rider position 337:15.25,-9.54,3.64 346:15.47,-8.84,3.06 357:15.73,-7.97,2.19 368:16,-7.11,1.16 378:16.25,-6.33,0.07
pose rider position 379:16.27,-6.25,0 389:16.56,-5.4,1.11 399:16.85,-4.55,2.08 409:17.14,-3.69,2.91 418:17.4,-2.93,3.54
pose rider position 428:17.69,-2.07,4.11 438:17.98,-1.22,4.54 449:18.3,-0.29,4.85 459:18.61,0.56,4.99 470:19.02,1.46,4.98
pose rider position 481:19.48,2.34,4.8 491:19.89,3.14,4.49 501:20.31,3.93,4.04 511:20.73,4.73,3.46 521:21.15,5.53,2.73 531:21.57,6.32,1.87
pose rider position 541:21.98,7.12,0.87 543:22.07,7.28,0.65 544:22.11,7.36,0.61 554:22.92,7.86,2.11 565:23.8,8.42,3.59 575:24.61,8.93,4.79
pose rider position 585:25.41,9.45,5.85 595:26.21,9.96,6.78 605:27.01,10.47,7.56 615:27.81,10.98,8.21 626:28.7,11.55,8.76
pose rider position 637:29.58,12.11,9.14 647:30.38,12.62,9.34 657:31.18,13.13,9.4 667:31.99,13.65,9.33 677:32.79,14.16,9.11
pose rider position 687:33.59,14.67,8.76 696:34.32,15.13,8.32 700:34.32,15.13,7.59 701:34.32,15.13,7.5 711:35.29,15.12,8.61
pose rider position 721:36.27,15.1,9.58 731:37.24,15.08,10.41 740:38.12,15.06,11.04 750:39.09,15.04,11.61 760:40.07,15.02,12.04
pose rider position 771:41.14,14.99,12.35 781:42.11,14.97,12.49 792:43.19,14.95,12.48 803:44.26,14.94,12.3 813:45.23,15.03,11.99
pose rider position 823:46.2,15.16,11.54 833:47.16,15.3,10.96 843:48.13,15.44,10.23 853:49.09,15.59,9.37 863:50.05,15.73,8.37
pose rider position 874:51.11,15.9,7.11 885:52.17,16.06,5.68 896:53.23,16.22,4.08 904:54.01,16.34,2.81 905:54.1,16.35,2.74
pose rider position 915:55.13,16.85,3.4 926:56.28,17.38,3.97 936:57.32,17.85,4.33 945:58.27,18.27,4.55 955:59.31,18.73,4.65
pose rider position 966:60.47,19.24,4.61 977:61.62,19.74,4.39 987:62.71,20.11,4.05 989:62.93,20.17,4 999:63.98,19.96,4.65
pose rider position 1010:65.12,19.68,5.21 1021:66.26,19.39,5.59 1031:67.3,19.12,5.8 1042:68.44,18.83,5.86 1052:69.48,18.56,5.77
pose rider position 1062:70.51,18.29,5.55 1073:71.65,18,5.14 1083:72.69,17.73,4.62 1093:73.72,17.46,3.97 1103:74.77,17.25,3.17
pose rider position 1114:75.94,17.13,2.14 1115:76.05,17.13,2.11 1126:77.26,17.71,2.78 1136:78.37,18.2,3.24 1146:79.49,18.68,3.57
pose rider position 1157:80.73,19.21,3.77 1167:81.85,19.68,3.8 1178:83.08,20.21,3.68 1186:83.98,20.58,3.5 1196:85.12,20.86,4.83
pose rider position 1207:86.38,21.16,6.13 1218:87.63,21.45,7.26 1229:88.89,21.74,8.22 1239:90.03,22.01,8.95 1249:91.18,22.27,9.54
pose rider position 1260:92.43,22.56,10.03 1271:93.69,22.85,10.35 1281:94.83,23.11,10.5 1292:96.09,23.4,10.5 1303:97.35,23.69,10.33
pose rider position 1314:98.6,23.99,9.99 1325:99.85,24.31,9.49 1335:100.99,24.61,8.88 1345:102.12,24.9,8.14 1355:103.26,25.2,7.26
pose rider position 1366:104.5,25.53,6.13 1377:105.75,25.86,4.83 1387:106.89,26.15,3.5 1397:108.02,26.45,2.04 1407:109.15,26.75,0.43
pose rider position 1409:109.38,26.81,0.1 1410:109.49,26.84,0 1419:109.74,26.96,0.37 1430:109.87,27.08,0.67 1441:109.86,27.21,0.8
pose rider position 1452:109.73,27.35,0.76 1463:109.48,27.52,0.55 1473:109.21,27.67,0.22 1478:109.11,27.72,0 1487:108.87,27.84,0.37
pose rider position 1498:108.48,28.03,0.67 1509:108.07,28.24,0.8 1520:107.66,28.44,0.76 1531:107.24,28.64,0.55 1541:106.87,28.82,0.22
pose rider position 1546:106.7,28.9,0 1555:107,28.7,0.75 1566:107.39,28.46,1.51 1577:107.78,28.22,2.1 1588:108.17,27.98,2.52
pose rider position 1598:108.52,27.76,2.76 1608:108.88,27.54,2.86 1619:109.27,27.3,2.81 1630:109.66,27.06,2.59 1640:110.01,26.84,2.24
pose rider position 1650:110.37,26.62,1.76 1661:110.76,26.38,1.07 1672:111.15,26.14,0.21 1674:111.22,26.1,0.03 1675:111.25,26.07,0
pose rider position 1686:111.78,25.49,0.83 1697:112.32,24.91,1.48 1707:112.81,24.39,1.93 1718:113.36,23.82,2.27 1729:113.9,23.25,2.43
pose rider position 1739:114.4,22.73,2.44 1749:114.9,22.21,2.3 1758:115.34,21.74,2.07 1769:115.89,21.17,1.62 1779:116.38,20.65,1.07
pose rider position 1786:116.72,20.29,0.63 1794:116.88,19.66,1.92 1804:117.06,19,3.4 1814:117.23,18.36,4.75 1824:117.4,17.73,5.96
pose rider position 1835:117.6,17.03,7.13 1846:117.79,16.34,8.13 1857:117.98,15.64,8.96 1867:118.16,15.01,9.57 1877:118.33,14.38,10.04
pose rider position 1887:118.51,13.75,10.38 1897:118.68,13.12,10.57 1907:118.86,12.49,10.63 1918:119.05,11.8,10.53 1929:119.25,11.11,10.26
pose rider position 1939:119.42,10.48,9.87 1949:119.6,9.85,9.34 1959:119.79,9.22,8.68 1969:119.97,8.59,7.87 1970:119.99,8.53,7.78
pose rider position 1971:120.01,8.48,7.75 1981:120.49,8.82,9.35 1992:121.02,9.2,10.95 2002:121.51,9.54,12.25 2012:121.99,9.88,13.42
pose rider position 2022:122.47,10.23,14.45 2033:123,10.6,15.42 2044:123.53,10.98,16.22 2054:124.02,11.32,16.8 2064:124.5,11.67,17.25
pose rider position 2074:124.98,12.01,17.55 2084:125.47,12.35,17.72 2094:125.95,12.7,17.75 2105:126.48,13.07,17.62 2116:127.01,13.45,17.32
pose rider position 2126:127.49,13.79,16.9 2136:127.97,14.13,16.35 2146:128.45,14.47,15.65 2156:128.92,14.81,14.82 2159:129.07,14.91,14.54
pose rider position 2160:129.11,14.94,14.5 2170:129.09,15.82,15.61 2180:129.09,16.63,16.58 2190:129.08,17.43,17.41 2199:129.07,18.16,18.04
pose rider position 2209:129.07,18.97,18.61 2219:129.06,19.78,19.04 2230:129.06,20.67,19.35 2240:129.05,21.48,19.49 2251:129.04,22.37,19.48
pose rider position 2262:129.04,23.26,19.3 2272:129.03,24.06,18.99 2282:129.03,24.87,18.54 2292:129.02,25.68,17.96 2302:129.01,26.49,17.23
pose rider position 2312:129.01,27.3,16.37 2322:129,28.11,15.37 2333:129,29,14.11 2344:129,29.89,12.68 2355:128.99,30.78,11.08
pose rider position 2366:128.99,31.67,9.31 2377:128.99,32.55,7.38 2388:128.99,33.44,5.27 2395:129,34,3.85 2409:129,34,1.28
pose rider position 2410:129,34,1.25 2420:128.91,34.64,3.32 2430:128.82,35.27,5.25 2441:128.72,35.96,7.21 2452:128.62,36.65,9
pose rider position 2462:128.54,37.28,10.48 2472:128.45,37.9,11.83 2482:128.36,38.53,13.03 2492:128.27,39.16,14.1 2502:128.18,39.79,15.03
pose rider position 2513:128.09,40.48,15.89 2524:127.99,41.17,16.58 2534:127.9,41.79,17.06 2543:127.82,42.36,17.38 2554:127.73,43.05,17.61
pose rider position 2565:127.63,43.73,17.68 2575:127.55,44.36,17.59 2585:127.46,44.98,17.36 2594:127.38,45.54,17.04 2603:127.31,46.1,16.61
pose rider position 2614:127.22,46.79,15.93 2625:127.12,47.48,15.08 2636:127.04,48.16,14.06 2641:127,48.47,13.54 2642:126.99,48.54,13.5
pose rider position 2652:126.46,49.22,14.61 2662:126,49.81,15.58 2672:125.55,50.39,16.41 2681:125.14,50.92,17.04 2691:124.69,51.5,17.61
pose rider position 2701:124.24,52.08,18.04 2712:123.75,52.72,18.35 2722:123.29,53.3,18.49 2733:122.8,53.93,18.48 2744:122.3,54.57,18.3
pose rider position 2754:121.85,55.15,17.99 2764:121.4,55.73,17.54 2774:120.95,56.31,16.96 2784:120.5,56.9,16.23 2794:120.05,57.48,15.37
pose rider position 2804:119.6,58.06,14.37 2815:119.1,58.69,13.11 2826:118.61,59.33,11.68 2837:118.11,59.96,10.08 2848:117.61,60.6,8.31
pose rider position 2859:117.12,61.23,6.38 2870:116.62,61.86,4.27 2873:116.48,62.03,3.67 2886:116.48,62.03,1.29 2887:116.48,62.03,1.25
pose rider position 2897:115.88,62.36,3.26 2908:115.24,62.72,5.31 2919:114.59,63.08,7.19 2930:113.95,63.45,8.9 2940:113.36,63.77,10.31
pose rider position 2951:112.71,64.14,11.7 2961:112.13,64.46,12.82 2972:111.48,64.82,13.89 2983:110.83,65.19,14.79 2993:110.25,65.51,15.46
pose rider position 3003:109.66,65.84,16 3013:109.07,66.17,16.39 3023:108.48,66.5,16.65 3033:107.9,66.83,16.77 3044:107.25,67.19,16.74
pose rider position 3055:106.61,67.55,16.54 3065:106.02,67.87,16.21 3075:105.44,68.2,15.75 3086:104.8,68.56,15.08 3097:104.16,68.91,14.24
pose rider position 3100:103.98,69.01,14 3110:103.25,68.88,15.11 3120:102.51,68.76,16.08 3130:101.79,68.63,16.91 3139:101.13,68.51,17.54
pose rider position 3149:100.4,68.39,18.11 3159:99.67,68.26,18.54 3170:98.87,68.12,18.85 3180:98.14,67.99,18.99 3191:97.34,67.85,18.98
pose rider position 3202:96.53,67.71,18.8 3212:95.8,67.59,18.49 3222:95.08,67.46,18.04 3232:94.35,67.33,17.46 3242:93.62,67.2,16.73
pose rider position 3252:92.89,67.07,15.87 3262:92.16,66.95,14.87 3273:91.36,66.8,13.61 3284:90.55,66.66,12.18 3295:89.75,66.52,10.58
pose rider position 3306:88.95,66.37,8.81 3317:88.15,66.22,6.88 3328:87.35,66.07,4.77 3333:86.99,66,3.76 3346:86.99,66,1.38
pose rider position 3347:86.99,66,1.25 3358:86.36,66.37,3.49 3369:85.74,66.73,5.55 3380:85.12,67.08,7.45 3391:84.51,67.44,9.18
pose rider position 3402:83.89,67.8,10.74 3413:83.27,68.16,12.13 3423:82.71,68.49,13.25 3433:82.15,68.82,14.23 3442:81.65,69.11,15
pose rider position 3453:81.03,69.47,15.78 3463:80.47,69.79,16.34 3473:79.91,70.12,16.77 3484:79.29,70.48,17.08 3495:78.68,70.84,17.22
pose rider position 3506:78.07,71.2,17.19 3516:77.51,71.52,17.02 3527:76.9,71.88,16.67 3537:76.34,72.21,16.21 3548:75.73,72.57,15.54
pose rider position 3559:75.12,72.92,14.7 3561:75.01,72.99,14.53 3562:74.96,73.03,14.5 3572:74.4,73.72,15.36 3582:73.84,74.41,16.08
pose rider position 3592:73.27,75.1,16.66 3602:72.71,75.78,17.1 3604:72.6,75.92,17.17 3618:72.6,75.92,14.61 3619:72.6,75.92,14.5
pose rider position 3630:72.16,76.73,15.33 3641:71.73,77.54,15.98 3651:71.33,78.27,16.43 3662:70.9,79.08,16.77 3673:70.46,79.88,16.93
pose rider position 3683:70.07,80.62,16.94 3693:69.67,81.35,16.8 3702:69.32,82.01,16.57 3713:68.88,82.81,16.12 3723:68.48,83.55,15.57
pose rider position 3733:68.08,84.27,14.88 3738:67.86,84.63,14.5 3748:67.09,85.1,15.78 3759:66.22,85.57,17.02 3769:65.43,85.99,18
pose rider position 3779:64.64,86.41,18.84 3789:63.84,86.83,19.55 3799:63.05,87.25,20.11 3808:62.33,87.62,20.51 3819:61.42,88,20.83
pose rider position 3830:60.47,88.26,20.99 3841:59.49,88.43,20.98 3842:59.41,88.44,21 3852:58.46,88.55,22.07 3862:57.5,88.66,23.01
pose rider position 3872:56.54,88.77,23.8 3882:55.58,88.88,24.46 3893:54.53,89.01,25.02 3904:53.48,89.13,25.41 3914:52.52,89.24,25.62
pose rider position 3924:51.57,89.35,25.69 3934:50.61,89.47,25.63 3944:49.65,89.58,25.42 3954:48.69,89.69,25.08 3965:47.64,89.81,24.54
pose rider position 3976:46.59,89.94,23.83 3986:45.63,90.05,23.04 3996:44.67,90.16,22.11 4006:43.72,90.27,21.05 4016:42.76,90.38,19.84
pose rider position 4026:41.8,90.49,18.5 4037:40.75,90.62,16.86 4048:39.7,90.74,15.05 4058:38.74,90.85,13.26 4068:37.78,90.96,11.33
pose rider position 4070:37.59,90.98,10.93 4104:37.59,90.98,4.7 4105:37.59,90.98,4.67 4115:35.93,90.72,6.4 4125:34.28,90.41,7.99
pose rider position 4136:32.47,90.02,9.58 4147:30.66,89.62,11 4158:28.85,89.22,12.25 4169:27.05,88.8,13.33 4180:25.25,88.39,14.25
pose rider position 4190:23.61,88.01,14.93 4201:21.8,87.6,15.53 4211:20.16,87.22,15.92 4221:18.52,86.85,16.18 4232:16.72,86.43,16.3
pose rider position 4243:14.92,86.02,16.25 4253:13.28,85.64,16.06 4263:11.64,85.26,15.73 4273:10,84.88,15.27 4283:8.36,84.5,14.66
pose rider position 4293:6.72,84.13,13.92 4304:4.92,83.71,12.94 4315:3.12,83.29,11.79 4325:1.48,82.91,10.6 4335:-0.16,82.53,9.27
pose rider position 4345:-1.8,82.15,7.81 4355:-3.42,81.71,6.2 4365:-5.02,81.17,4.46 4376:-6.73,80.47,2.38 4384:-7.94,79.89,0.76
pose rider position 4385:-8.09,79.81,0.58 4396:-8.73,78.32,1.92 4406:-9.35,77.09,2.98 4416:-10.02,75.97,3.92 4427:-10.82,74.85,4.78
pose rider position 4437:-11.61,73.9,5.42 4448:-12.5,72.88,5.96 4458:-13.32,71.96,6.31 4469:-14.22,70.95,6.53 4479:-15.04,70.03,6.58
pose rider position 4489:-15.87,69.12,6.5 4499:-15.67,68.03,7.68 4508:-15.58,67.11,8.63 4519:-15.57,66.02,9.63 4530:-15.61,64.92,10.46
pose rider position 4540:-15.64,63.93,11.07 4550:-15.68,62.94,11.54 4560:-15.72,61.95,11.88 4570:-15.76,60.95,12.07 4580:-15.8,59.96,12.13
pose rider position 4587:-15.83,59.29,12.1 4597:-15.34,58.44,13.49 4608:-14.72,57.56,14.86 4619:-14.07,56.7,16.06 4630:-13.42,55.84,17.09
pose rider position 4641:-12.76,54.98,17.95 4651:-12.16,54.21,18.59 4661:-11.57,53.43,19.09 4672:-10.91,52.58,19.48 4683:-10.25,51.72,19.7
pose rider position 4693:-9.65,50.94,19.76 4704:-9,50.09,19.66 4714:-8.4,49.31,19.42 4723:-8.4,49.31,17.77 4724:-8.4,49.31,17.69
pose rider position 4734:-7.77,50.1,18.74 4744:-7.06,50.82,19.66 4754:-6.27,51.46,20.43 4763:-5.52,51.97,21.01 4773:-4.63,52.46,21.53
pose rider position 4784:-3.6,52.88,21.93 4795:-2.53,53.18,22.17 4806:-1.43,53.37,22.23 4816:-0.42,53.43,22.15 4826:0.6,53.45,21.92
pose rider position 4827:0.7,53.45,21.89 4828:0.73,53.45,21.94 4838:1.74,53.54,23.05 4849:2.84,53.63,24.11 4860:3.95,53.72,25
pose rider position 4870:4.95,53.8,25.66 4880:5.95,53.89,26.19 4891:7.06,53.98,26.61 4902:8.16,54.07,26.86 4913:9.27,54.16,26.94
pose rider position 4923:10.27,54.24,26.87 4927:10.67,54.27,26.8
pose rider meter 0:0 70:0.72 71:0 116:0 210:0.98 211:0 308:1 378:1 379:0 457:0 543:0.9 544:0 641:1 700:1 701:0 798:1
pose rider meter 904:1 905:0 983:0 988:0.05 989:0 1086:1 1114:1 1115:0 1185:0.73 1186:0 1488:0 1545:0.59 1546:0 1626:0
pose rider meter 1674:0.5 1675:0 1684:0.02 1779:1 1785:1 1786:0 1866:0 1963:1 1970:1 1971:0 2055:0 2152:1 2159:1 2160:0
pose rider meter 2291:0 2388:1 2409:1 2410:0 2537:0 2634:1 2641:1 2642:0 2768:0 2865:1 2886:1 2887:0 2996:0 3093:1 3099:1
pose rider meter 3100:0 3229:0 3326:1 3346:1 3347:0 3499:0 3561:0.65 3562:0 3572:0.02 3618:0.5 3619:0 3672:0 3737:0.68
pose rider meter 3738:0 3750:0 3841:0.95 3842:0 4011:0 4104:0.97 4105:0 4324:0 4384:0.63 4385:0 4432:0 4488:0.58 4489:0
pose rider meter 4510:0 4586:0.79 4587:0 4684:1 4723:1 4724:0 4821:1 4827:1 4828:0 4925:1
pose rider stomping 0:0 696:0 697:1 700:1 701:0 2395:0 2396:1 2409:1 2410:0 2873:0 2874:1 2886:1 2887:0 3333:0 3334:1 3346:1
pose rider stomping 3347:0 3604:0 3605:1 3618:1 3619:0 4070:0 4071:1 4104:1 4105:0 4714:0 4715:1 4723:1 4724:0
check all 0 hp%OdNYLLFbeRaBav/?gHf;R+?*xOKl*M&duUL@oUtHY+dIrV.WW!kOrGnHb$?MheGS$OdyXkhwv!zM&eIIwJA-osk&JkTByHHaClE$@suxorNrX$TwkKwgj
check all 40 hxkUXrY%OtzJALbfLahO@*BEDGV%jcL.TJD$&HsOcu?%IyOTwg;Tt@eIkWMfgW*v$d/p%%VkwnAvXnaIuoeATVbXOG!gf.*+OHEm+bnSt/*SF?//;FnEHxbR
check all 80 /&JwmEdJgDyK@xlr+C*TJhsts+&moY/w;PP%?hogXQsVPZFLZbhfpHcr%%mcaVC@arHbQuxFlNzxhzdcv*vPZNCAV!hn+KXxDsyHrI$T.qDEEAxQ%la-jssH
check all 120 hl$b;swVx%Fkz+dI.asp.&ipCwkj;Gx;$pMYhcOnI/QpWAs+XYPiaV$w%v?-Wx.sHVMbPHZxoBEbJ!wnP&QArJt!mtu&zSYbqxBNZvImIrua+e@l-?Dr*Aaz
check all 160 qYpQavfgvM?EsA/.oGfuJKJ$S!lRe+zWJ@GDVLp&jcpiB$-La?ss/qq-gwSmcRMDZCAeCb$lwTFqeY*UQx%/OxTf?hXKQ%JZDOxwktY!fDdg!crS%stUPIWy
check all 200 YkPUw/qkOcCFBGaDNNIcCm$qL;GGMzesq.mlSsGaQmSzNEcsdy?vp+ZGWa/uNtpn*Wo/UgLRuJPHXDyg!kK;YlKYQTAfb?!-AmV;hjOgzT&UHSjz$Oq@V-+F
check all 240 n-rZKXTRz@c;qGrOErofelml*@pbPYE!+&Tqz*UO/HCnvyejxJLcqLrBtzLTlzcWJE/eS?*qqW*Lv/cgnMfJSB.hSdGdrQnrO!.ZX+M+eVJJhtvPXXyrhr;a
check all 280 eDB!Vm.*nTFNPmJ!.k?XU+MhoBlpj@M@XBP;VhXfgGWVPYzvMdbar-vK$BtmR&jEldOjwGbnI&VAN&YWWkTS!*%G&!qxxTDIV-fjYNpxr&EARb&;xrqwaKLa
check all 320 @CyY%ZnR+zIpUfT@V-XBp-lG&H!cQJVr@!AOyva-*VzsYmIC/%SIyA/.+$ShkF;n-?OA$?rKWgmztQatGBuwjVPVvihM+ytIX-mregxtQPXhmiq-g%uNM.sV
check all 360 *qqG&sn-%CskyCo-MdiXrrqfNdL+DV@dA-ciK.WmVbIEbT!ZcTQmOmNf?REnPTpSTucUUey%NW@&CrYL?H/gm&/;FqrWivUEL.!gtPwFnSjMthMt.!q*HTox
check all 400 cxCvnOmjlEezG;Z+k&YYsAZI+.-Sri-ssDSsnysoh$q%DVP@UyVgqfV%SNfeP.hTnbIof?$d$*T/HI!ngdLfnIXEevA/vvkcRfFgpU+EfgsGM/N%/HOA%.-b
check all 440 j.gnmtcwRZdQ??MBWN;wjczNn$sdm%Ejt@Gvc%IOaJLQ.%WBzzkgQH+.akUF-AkYJEWjkkknDp%etnU;z?XnVp&uUvehwFhm.hUayu!DqO.!qz?/sUIQG.d%
check all 480 xgMilmqZWf.aFpEczz-xaLrPkpYggi.SRt.KfHXoKunY&i*-WY$c&F!XTvfH-Q.DG+maOY.bzqOC!OJtAthIwarfhc-aDrA%KshMEFlcZL&adsn*oOhAcEZY
check all 520 yDo+?qPDw$S%MU@ssW;gahpG.MSxUgeBPEMpAqaNk%OHdwewZL&?E$LpJiBpUq!UttXBG&$GyjXfTka.aghIydhFvkHt$TboEY/Bm$lt@XcezM%Rxe;$pVRy
check all 560 iEH.g;xIj!IZZVIiEeTQiWuTkRUHmN&zTw/W;.am;d$h@ay!MAdBAEbhH+vfNlKbnMGFuTbSdyXMBXrEtFMox+i@;hLHNGuZaJeaLuqAn?XhgWYdylQFiUAp
check all 600 thC.ihOtaDHfR!AZG$JCNP-XS%?RKXEW-qthJbvdCi?@PfcGSufmrezijfhzz!//*yc!nGKdW;ZRyocLKRgv?m$ct;UjF$NNkYNEwvKaoA!cwtVC@uazBsWF
check all 640 UIJRNbO//.gGgenYtsBGFuNVS!Sh?/GoDVxtacxemsWYitbsp@rms+dku&;*rlvhLW;/f-rsa%rpKB+suJbHDBXphAptEkUF.Yq;D/Z?PxL$/UL&N$U+jT$G
check all 680 BFzpukVe;PCGzXJ%@gOo$I@XeLTwnYHteVHx.degOX$Yp%X;eBG?AysTtTOh//WkYjl$FDP.jiiEAe?ZcYiGtXBovaVJY%kw+;uCnszatZhIXlPvJGYsl/v+
check all 720 jS$Mh.QyCoc$xV@l;JNCFm&.YFrHmQM&eDtt.cSBMmqdh&OCt;N@?q?dPFOgGcud@;NYANvk/aUPU.inX%qvT$JIr/co*Qm;+vSto;zlTeloGM;bKZhk!A*x
check all 760 %qPQfrCF$.epchFxjbsC+sIin?dzoBvT-suGZYFRXI;yFv.@H$PstrUaZMAmp+X+?Si*LJqzD/!zRcwj-Amuwi-rGDhzFMNh;gcIHsUQmLvblFtEE%y+tgzk
check all 800 fwZLEImECtMxKgkGmoHw&KsR%et$/lZcVeMdXEUfuZv.egKB!tXNeAZD@!XkbyqObIkwScFMtj;VQnMtOpaWJe?gNOvgB/cbumvsgHDB.bZNgJ-Z!%LJ*naG
check all 840 z*zNVeGesvz-QIQc*n@PNlgZbKw?ldKRNDFI&wrMLguYPRfrDEtI?!!.qN$KDHX/WF?AJMr;!yytX&sv?iNl&/cO?IMALeU.V*KMmd+zeRKJUzOh$xKDXwM/
check all 880 uy?iv!xY&-GN%P$&o$EjsPgYV/H?MFUNrLYNNBl!tgzTtoThlhb$Yny.OgL@tU&u&DcYbHBJeDMcbw$%Nf@kqUrlt;hzQspLC;ZDIc+H.JST/YElHIR/IGxc
check all 920 ijDaPStljyu+NOGzT;XCT;%H.Vc$GUK;v!r.fJRqVbwOFtCKOTM.zcjE.GDxg+FPWtMxEseQ@yGqG/xcaVO-ue.MPlEWi@nVaTssKwpI@uJywKkRqtJ+gFD.
check all 960 CxNAKhTGnXIaNvGsGGsQ*/mw.gFy-vnK@r-zUMxmbUc?BiAK;dfuUhq%BlD?ELYdwCTTQPBueiPQARfJ/PIt%R;d+Oci$LJapXCx;pSlbwJZLLRlp;*kGP&S
check all 1000 WO%TjP-S/HSoO*AVZWlHyOE&?X.;RpUlVhvf$wbd%p.Knb@$vox+N$&Y*inNO/LrJMmuNgfHS*FuN%k@?slGTR@hl;rm*MlcCiEVRFyuK%&Kv.Ko-oD@/BcA
check all 1040 PT!WGd!tUD$ejFkBGCAyfdLu%yYOI;oUUr@xKfOW%jNLFq-sCi$qGbiFDYy%xDwK!nU*MGYFHIREomVhPlg!PTCDzVcwIG-S%U?vQUOIYbcubnA*H@-OwyDw
check all 1080 &vVpBTaT*bmivo%B?Guq;ISBrqaVL+.Bp?y/h%ivzssaSznxw%$LL*ir;Uokf!AdyEUtM$$MKFdu?X&EsUvEMLjNbsCIiq?UR$ZMdWfNOgaQO-xyLqsKJFML
check all 1120 u$Qorvi.WMsrHiXK/rxsNwgNLGuSzUkIcvkEe&;OOWGuXd/r$QQcSCP;hkk/nGkvln?ub?cE$+GTQkrR%FTMPof/$R/VOk@Asi.vY!*C/?sYxjBZJenEsQnM
check all 1160 LOgRebuOM*acbJP%A!QoEebGv.&a.Wg&UWOM!@sFhdQuHUUfajK&Ve+icyiLAbGwH+aJqiJzbefO&Xx*ytEEj$rgtCd;F?%Zhe&kpeHwQt+!wsgpwxpnPxXG
check all 1200 S!YCBTSxLcQNe*@lM$&Eqct&XPCzZ@q+K!aagF@yDTcUNW-aCJJr$wOZD*tqdduizGwbRtZZcFLx+O*XSKCtGzlmB%aV!nxqjS;.CiJJ*VpOtuUA&dY&ALuW
check all 1240 t+BtjMJ&+/DUPx%UmzQM$MxfN;WHHHcPSuBvp;&@A%ggnP@jCHobXt*b*W?QKwyzTpGFhvMPKNjMOv%Li-/Kx+rwpdwRIVgBbF+kvlDFT;t%jzI;Lxk@//CK
check all 1280 jDQ/MYxUc*ToJLcdClNaAcCuLbkEJu.pPEBChmgxlfzWGuECPHPOykynVhZWfgCIjGhQOBsV$v!tEI!%ELPAjzifpcMx&!sPJfwBI!+u$xAALgTH@YtRcZ*K
check all 1320 KwH.U;vs-LNBMfBf;yMczzwiaKHSQppKjYVZQj@T?UMNSC@wTdE.pTu/uBz$*&gzMNZ*yTdOnCSBB;&xkStwIxdVij;*rH$CzWJd%TNQeprNI&jtnCwLqVDp
check all 1360 +SlhkuYoUyEncYVkFoEZs!$P!XkmUUfLCwhPT++yuULNuf&iDBaaGWn--zU;Eflhat*a;sVTaRESQbGQQuD@.HlYzbV%BwmfSDJixR!Mg%sHqz&E!ciLaeJn
check all 1400 CgThqoSYhwf?cMtpf%&XJF&FesOdsyrprh**F.Y.YodnlXrpeONgCLnlXvsYqHmJcrXlEpcValeWUAv+rw;Ly-VYswhQT+TF*mEsasLkyjn%B@Ayki/tFEbY
check all 1440 .J*Pd!h;z*LxurFqV!Ksk!/ruJb%UXTIdlXJRDfoXoq?v;GDAcW%ulQoDlKpM!*VeXdnU*hLgmyVlHM@rYShCq.nTKrrISwEiIaajgQM$etSW+s!ODmstxhk
check all 1480 nK!AkA+.PlgXK&GnBvf?XPHVuHxyJfzyotwFSDx;f-pZrDNt@UBUqxX;STPzl+*Cr-WT?dpujCvW%GOebdUEAQlJq*A;F+!?NLPLc;D?ZQjkHFIxPQp+jtNA
check all 1520 zCV$ve*j;*?+trWCXWjJZYegvaZJAeC!E-?QW!JMuYdXQHzB*G@-sIdLRj&!aCxLsEAj?taSu*agawVzruUXf+zXJ?BgRohmTpLCO*wJgkVHfIThSUrXH/kt
check all 1560 bVl+xS&ByGt&SZhU!pumQ+cAJ+dDBROqBbAkMznpG-p$H?HqcespbkdIcm%o&q;QgvetlGKJPHu?GG+TE@GWvnnkXNw&uOcSF.hctwDd?xgUTxNjWiAvRDda
check all 1600 wwl@?$aSOJP;W%pUnjGCDviheYrAxPj$?N*ojbUvUR?*?VYqGl*vDaFicDiBwsuJWikcSPGJcahFs?y!yxCswYs*JyPSXuxeQsc@cVanGT+k!pBPFZCxT?DC
check all 1640 ;J-ZZgOdaEmWFFOgrOjPOAiDmOJmqfqByHhFualjUe-ZGmVi/jaKO;rEqaQxsAHzLdyNUvhQS*ePqX/C&H$-gp&?K!SB-znqjGtXKx.Dm.NTtkskDfDM@Ha%
check all 1680 baBZciDVmz;xWzfNmoPihqqcsO@dfkTML@aKlZeYmdCXINMbHkmLcA!aYtHVZh%k%?GQOo!yh/MblRyP&libclznoJcyDXtQEyuxA%zmQcaKs-YSQXj%f-zi
check all 1720 J$unpgz@qUIuNlu!kFV+g-!NhTrtGdB*p*MQfS$vguQWTPK/lj?PAsntCMgMBA$uj@dPeeWlVMkayxQ*+eWQr./jVDd!SeumEp-NxZUQsozr$%xiIZcbIYEK
check all 1760 @ndROt-mNGER/xQXKgaDjZFbN%@e-bFQKJnoH*.T@oPLgioZQRkbJfLLkyIyeOZSvruNELIop;gMWn?mnKQqd@jIKtSac-Jkye&ghtdAF&fChvXCGwbGGDrt
check all 1800 prtb!r.ije!jXTOtMdVgxOQcQGGC$mZm@KPhROCDBbWSMicBOFEB/AP&+ZEuKCsVCB@KyPeom?-.oi?OtrVsTSi&tS%Y?HEsyXMwSqvpxFM%*itvFFttb/Xa
check all 1840 VZSzHb;aDxCUz$;xAdcF*/-QQ!iX;eKR&nUXC?zFz/sET@CPtTijKxIHo&TbQJLhFl?*ek$+fDQxnXEYPP?ByIQszXLhkjItjM%q?jCVE%*Bzu;-ZXCtfzLu
check all 1880 tUhOL;I+OqI!v+&uyZ-qmyqFngMtc@?duOV@YHx-orTlissUK$uV-ZM;pwSRkkzK-$MHrqw&vo@*&ai!Vjti?Eo?B.-YvVYVL?KdPnRb%uNMqjMiyUeRoWOj
check all 1920 aPypggytTVP*FLRqV?yQcGFZUH.u%qwWcmQ/R!hfDWm%RYK!W%dX%STEIdPWtAg*Eb&nLXqDQNx$k*beOhwQp/dn/Qa&gE+QELFig$fikMeD+LcoE%rkzDIf
check all 1960 gU&GTQD/nd%!ACUT+IccalEvkkZ;yaGODLK-%fVr+XSnva+xlBwefyGaQFOLAsnxYPnuOGV%egjNicnjUCbzhWrvMUVfy%NcQHt?iaEWDK;eoAdlxVatxqw$
check all 2000 mjp.!OE;x/aSTKkGzzszzBDGpMQ;;bo&zXoeRaYEwv@XExxglbnqrj/w;gPy/xd@IfowqY/xOF&tbGll.Q@*J/rseGYh%fQaRhoONH%OhSo+Nrng-wTKLDzM
check all 2040 *U@DlLtsClT&Y-xtkDkTtwyI-HCC%QxCpVWBc%LV%Q&XdqOL/sht&k!eiGMDJbPbqqFjx;wKx.EAcB;Y.p?KHRLyF@LZkhoClSaBq/.mWZvKylNSjBhDu;wo
check all 2080 admsp-yH*ISq?r$bIBIuoJoutTf$%.VaBUkVpuMCyu?LOyvG@qX@Vh@CA;qMq@sYeRwThon+.Lc?vM@D-KN&iMYqdTUti?uxuWcNREs/Wv*eLVVTLrEwEj!$
check all 2120 CcDvNZ%CMm?-nZdLpAeghtaGcq?.-L&D+hysHyuXSdfnRVs!G+vc-.SlRBJecQSclqgChulN!qRTkJL+FEuJJFRiat?rOPvQv;i+EaYojcOahRp?IuDXQYNB
check all 2160 +E/@GeHyNkXqH/ulHwyZd-!U?C*EBVrhjaqoFgYnAa;EkvFtleS@VTLZMBl&unobB?CBUyAMSTx$sX;Ndc!afZOpIzJ@u/HTnOyVMgz%WVUzz*-LIEx*X.VL
check all 2200 /E+kUB+XPypYNuNicZ*%oHVjaYAGbXIq/rFb%./RneS-;eqMAMJpKExtgao+L!PDjYftr/djGxBXbl?waSvk!jJrHwYYGKynqsy/S%AHsQmVx+uxxF.ULJyR
check all 2240 KTnkVhR/GdZFqBrw?UN!BM?Yv$*TU$x@?rzZHMJwrgAjgFCEsU%tx&N?kD.DXhpaQjTiNLQP&iNzLZvTc%WOc.+aNl/-or!HD*UPzb/R.Q.obeRbLxK$JfK.
check all 2280 tfmIzJJzQP/NEOcmah@rrw-.C&.NH@irgLk$h/nA!gJOqsKM!$Ty;XI;.dXYEv@iOPKfHTPI@QLzAGK@Idiy%q-TOvDVbScOIZ*nqg*tOqVd/jABQIqzEadu
check all 2320 HVtPjW&GCEKDXtf?%?wRR!AUY%xrokuyQMUnBqrttp.m;+PGWhDr%-IYq&BFx$dBhqMaz;YAexWq%vR!llHob?Dlw-v.Ub-oo?h.NicJR!oan+lvWYUrnjho
check all 2360 Tn&-LdPeXwzWND-HlUM/PF%kziuFld?.IXlc@?MQSQ%lWDqesbja.kV;uQatd/qYNITAgljxCFtLvR++$FfWmGEpRQv+D&g@absGuOFfnk%Lw;dgYxdnnkHo
check all 2400 &-ViXuIbaiH!HBm$ATPQBP!ol?!zonySgXNMk+KsXnPK!O$NFQvbGgMsM.KqdlEHlhkbN@lBSxbms&THGAZEq*kaT&osY;UDgDm*%%elXzP+/ymOXdJKG.nk
check all 2440 RPyR*rI.iRPMLB*W%lwELJMR!lAGz/ZmfGL.Nf;?gTYYChtBs+LiEvEnA*BqwQTatzJtOfjURggDqg*tqtFZ*hdkTd&K%WTQwvxsVpQsu!SqJdJ/AIYYwEO;
check all 2480 iN%cUz+q&ffHPLwi+.nwrJ&Bk!GfszWQilIeWTrS/.?&nsr/zTxOGy.v+k&cmPkCi/U+%jFBz;tlHQsSATqa.gmK?P&.?zdKcX-Uhu$b@cAj@LmTqNPqz?@G
check all 2520 wiUDpuGixVbGYXV;lSS+sLJ*..DHK&SI!ekw+EY?clkAk/BSTrd*K.aeVEJ;byHS?+NIYcS.cctTfFSkGOTnnqZrRDD&yYcCoTmxfVf;;-ef$mtRl/ffxVP-
check all 2560 HWLax$s-SHcYV/Edlt.VpBJsguqllmox/IurdyM!SNdK+JH&jwwLJuiTPLI/SL./RYRqSFAZVcXilJTyfBe/RLG?aVNcNlwcEbNbSSqHKrKuTX-eWy-gg!BO
check all 2600 qqf*BRs*OOrQwEjT*hNvr$eFMQtEBc+hy*%JyAbFBMv?LTKO.S&OgH-VegbFbmZ?LN@ERFahz.!Dhh+xC!d!vPrxnMBBhgEiHtcEkotgie&eHw?.%e%%HUDo
check all 2640 *SQquqV?.q*&-*AK--!wnFE!FHf+HxWrKBGaGO%gzPCrafFeN;%bKZgfquX-$XW/O;%oxNF;ApzGX*u@ZNzQkJIk*zF?*vTbBDErjKF*C*opA-FkHHa@su+v
check all 2680 %FFofLBAmvzsnKlLSNlUMOlqQqs@D?NlhBPUR;ZUe-OlVMlgYYtmLGZ.quHl$*JqBBm+?DtPc.o+-mYM%SfRDBdib;kdOGDgrOSDupoPwlYxm?HNLe/@ccI!
check all 2720 F@j-iicunZl$Vm&C$PNdZM?$VjbusOZgVqaWz;bKms/yn*vVsd*!cuWBfKLajas+AD+*eWesVILfR$R$&CVQ.wmsgCbHSfwtcrRB+igD-Q%KpMA%WUjIdx!!
check all 2760 z+ac!BjbTnXbObdm/tn%@DAyRpG+X.jtMI%P.SQTxhFCHKImhYZO$AQ!lf%s%!C?+kpw/hbzdy-Mtw!@cETdT&sTTDKLsp?!LKjNz/vG+dJEHb%ePR.iWX.W
check all 2800 **yUHZWT+r;ERacPsj+ABWc*gPX*HFsppZWLxnAzv$LspXNOU.h.CQJer?klcaiAHlF.QxeeuCFx!aIOCB!Fxayxq;elNvxwHG!eXWswZWmwQP/x/yz;!PxU
check all 2840 $VhDC%!%%QZagUjQlXLuqX+Tz.eZLDKnjFYR/zGN$pUzgQh/e.eZSHupQfLjFNMpydIxb/DcnkqC+I@OdiRu%;mWEe&GGYzqH*Vgsj+?@+VC-;mQbr/Kv;py
check all 2880 R+jyycrtXTHkKVrta+pt+ajA;hEMvbBeu-@ICgnlOhpfjkUA.KPdZs@fJVzdnuHxXTdY?yDsJTqIVo*rSe*UG%l%JnRtPF/uoL*K/InM-EJ/uoteKKQlYX.N
check all 2920 R.eOxAcEypDS@dtvR@OsgcvTNQsHLGOiIMZB.uxKKGrSf%JDLyxoeXXShs!QvE./Y*St**xY*rOjW*ttFK-DD.@@Cu.TCdHiAMQlWj%uSzqZgbrzVHDgop;b
check all 2960 I+SPpHv/iKR?Zfx+IMHCIGeepPbhB?AYI;F/Ac*MOn@CqH*bUcfJl$bWBwHVCOGYqGf@jhdIdtdPfQahsJxt?fz@TzjsfphXoZlJzIc$?$i!+KDgcJ/sBXFj
check all 3000 LCJzw&;PKxa@sROldlLxn+zsm.d&;&&a//gI!JB*ZwWwbBVNLGYoxnO%cV+L.r+$btI$?gCA&WEqMSCtW*i&m@ZoVg.oK-nLAXMcxROE&kcAJHpNRXRNI%bg
check all 3040 tgRbNqXbhZrXctONw-YXBeh%-hrU*KYXe;-F@x!JH&SqB%OL@!&XWHx%doLXrorshkL;xMpxbblynI.FW%aOUR/%m+.jx*npzDhRl%pX@u/baYV!&$HTDW&/
check all 3080 ?Zk?opBTkf%-?Qvtnvq/!LJVKNvwdFqfiHmAFmg!DHspMZ%KWdxuLdt&xAgiltxlbIvOVoy;rpiHZOFBmhj-GqdZDPdCOPRvg+gosxC.a%eqnnadZDhxeam&
check all 3120 xiIcLApcSVKehUZ;aAX-RjbpNXiW$-oaHizmBblnqOtoPzqVK/H+O&N&FbvTgfRvIw?knit$.rXwvynIsfu;ncgO@Q/gHYCpsGmWg!VuRKe-rlJQegaQUWb!
check all 3160 !h$Sc;d;pJaL?zlYvhmn*H?Q$y-J.q$iM&O+@RHQkxdLolz%!JokGAUy$;hCzx?/&zmMKWdLBsECrlJIhRke;YN$VIt?giJnBPA!MqKKC;Y.xIcQwF@-k;*!
check all 3200 Pu;rRstz%g!-m;;r@zyXxdaU.eZlySCIW$*/*p/kgS+jDicFXgmNqOzHWJpWLzHEbImmJL+mNsfgsAHaW&Cz@$jYtnYwATQAQJmm%kEk!wew$OJU%%dTSbt$
check all 3240 /YMKSd-rvBD*qB&Z-YKKcU@MUxToAUzT;CbLYFjJRCvCxuEytrFUeEsHiNZwbaeNWk*sEPHHlXMQJm+xz+c+yAncBNp&S*GwHrh$KlU+C/sNedVbDGqNL!$q
check all 3280 xrQ$ukry;StpxH?i%MWa@gkp&?xVDTgluex!dTth@/fTmFuncTE!ueQWzdN.NpWDXZFZwWMzV&WF%-dbgrpZXZLcwV?d.uNi.EdNHpE@?PZjqUTjPw*rq+.x
check all 3320 VjCgsHL+OwWR-eJS%OV$CoTDTJc-&CmG.p+$oF-hI@IP&yW*WgR!u*rHSNbTCrMpw+kbGY%MKuJN/brt.+PGZgkP/?K-dTQXm;Ya/vzE@J@WAyGPjAarIPuS
check all 3360 Nfr?cLpaQEgwIuppFVNCPmVf&thvthEj@;xvVVyVAyCrSnK-ByEJ;Hmx&@bIB-*VpF./BwZhK!nwY&b!ZaJ@uUygNV/@qQU*LCiw!BZl?md$p$B-JeDUqDQC
check all 3400 wDRg+vKHZdUTIj+?iUADARjbeNXHjedcp+HTlnwJKgwQERoN$CSPSTi!CuMkxmijKFVXKT*/jU.XuBgwTGBtfLLtLMpin!q-ZKEtVAk&&@rOnkhUOMIzKZMP
check all 3440 yD$TeqArtCmmiXiqZmPdaC.Bhfwb@v/pqL--AG%F+aSOTzRZ+ZuMeEb/IT%yVsJiAPJ+T&A?&RmHfT@-JSz/Zklw?hAyLRuDWzbaAWJaUP?PXO.;jcd;IRBV
check all 3480 Hj?+c;XbfJd%S&v$LWk@jaUoahRDPIqAoDQvkC@z@lDA/@$jCJId.WneYr*aL%luCOAAUyICeLgxfle$tt?Lhxz+gpPe;ePSQprLjkmbjyQObgrJI&img!dV
check all 3520 PZQkkDifdOuZnPM+O@aOGqJLxvsu!znNZ.ienGPjDoFl.cLuK%IYknoYZ$LYyNpobY*?%iYwGKOhWqGZmALVOhZvOypAiojcMLhHadobVczgMyIll&iHxOIM
check all 3560 B$isqr.igjpDLiBn$IiLtXsTOKxY!tj$WqSxnlY@oWlMFsJizmsXk;gRR**sHdrg+OGz*xE;ZjmInvLO;.GwbZngwXUfiGYEUtpuw;b!/MS&eDz.pLWmtxVk
check all 3600 +vXINlQXeXx*Ry;lzEmuUPVkGNqiBqreyrd%khggqU;YSgOXQw/fRRh-IuGK+yECczsRZup@MkfMqceRcF@K@KHS@IUK%.jLOZkjpujG$yuGYzqLvAsRu/w%
check all 3640 b/Ag%+uBMuTd%M.+oc+ttYNi;t/U-+dV.NFbb-&VLDnt*;jeTsRS!g?MfKIgJALKjrkiVoiXewguGWiLSVqRk&QrYA@aWeALfm&ujflV&.!Uexkx@+c.d%;!
check all 3680 $u+ucPdKSCLgjCTapp!Qt?;nnZ%NsoPcVY!bh*yfu@BdxUy;+BO@JgVoOr$FMe$/rhoPkrT$cB@?&+AE%;CH&;c%DF&&LsCjwpnacqnK.DqtZK*SEtP!GLJ;
check all 3720 /R.x&Mu+Fea@%yEEr/h+XdVKX@UwiVdRZSyDld&t!;yF/Iz.D/oN;RgxU!q$wXgbD.yQyZeOcVaZR-PE*wNJPcCmmfE%IyJJoVdEsxEpljI/gwMfgkWsWRVt
check all 3760 !txyVby!!$cWHyTV*LszeU.vDKZH@L&VyD&Cb/.qJ.ULNjbD$;XxC?v?JLX?OX$&;uw$VSjFXZ/b.Bfi.bA&NgF&!%RiflHKL?nPQZnkQkkNX-?gCYNpc@fE
check all 3800 d-alUNwfEXCxDb&+!xpTuKbc!eyOqzM/sQwmlxdrtm/liUCd.S+XQ-UA/BJH$&%jy*bxLqrUUYD!O.cJh@t*JCAm*M!may%hQ$l-GkIRwrwc.+iJtyZ&A%Vi
check all 3840 A*hBzDYdewJzgjNP+WE.AR/-EsBYJMYVIZPP$@swFTa.+%iDWQH*iPNcBG.!ynkC%vWeEBBlGKjM%uWvNvhNBffAjxrOX/-Z%!lW;-.EEOyMkYFblsWqo/&m
check all 3880 gndEWKla%Y@.VHHlJvZpPayj+SdxbPrFMJDGG?fM.B-P@NT*N?fxkhq@warFqx/t%OW+mxfxlNovHi%O-$J?AFX@.yaVkFIDLWh$IOCb%Us-XuFk/eoENEeT
check all 3920 wq$tLtBKV?hw$pyFfmgSL&@I/EslqnLOZFdrIlvFkVxmUW@qBDY.boF$.hIxWtTMikdJwxA!NrbFDdqX-oiGXZt*YVP*W?/?Gv!yx.wXxxBAxSzNbQ;-tyvS
check all 3960 McNU-VnaM-nYLvdJoLvAh$vrk?omYikewYTu%%My.QlsLClhrTVpzoGMkbXhz+?vvl-SJKTKUzcgtU@LhUwmxV&uIZAucgkwGZrucni$zciqfQRjDxqawC-?
check all 4000 &WqpWKMISjlcVP/@!-VoIXPcGCURIFkmVIjUf%ZFIu?VoKDXRtUbkimVXRj+aqob%oXe/.u+/-yyVPGKfvWc&FcHBxcmpMjiEKZfOi!@I$/fAJsWyli!aQdJ
check all 4040 YMBfBK!hv*guoF@ZZzuR+b&jVEkSMN?LIU+Fg&yx/MtPRzbGY@ZCUikip/TiVeVnmVDtnXgSnbLQduQVG$wLPyZK@S%UGfMNTOvXQsVPQ*YFAfXIUHqxrupo
check all 4080 pOBEkhokSkIsr.TM$nP;z-Lham;kZhxcxL!gHAkZlqYyqjMa?np;Xfb/H$R;mqTRESvw--XQr;d?CC*-e*$;fTdHxZiejQogDsWWQ-fm%h+spm!A&iENsw.E
check all 4120 U$pcbTTbTTBGsYbW$-yd%nhn&IVOKOhoFI%Og?jUeghJ&$l;NClpzllTQxSrP&anTjoGaABm?RIYFkwdddEgr**LWaPVhkgYNwUIVQFUUd!ZSR.?tQvY+RAP
check all 4160 U!cxhTwDIw&?MWH.KlzPDsPwM!xkZAlcoBiRSZxKirLY@marLgHpmQzw?jF.*yOYwNx?G?&X.mrOxu$cojV.LITLGzwedRBUW.l!;-MN?MBncgQSsp*GVGvQ
check all 4200 fW*lt!oXXnzo@CPwnDyXnzylB;.PAi@ukU.LClm-lswd?aEwQj/LIooPpaD/ZIOwtC+lsOO/ge&GWiQ+-?bDwSAdCAMSPgaDtH!?pjOD$pRz$!Lmz$SELif/
check all 4240 ?TjOZZeJ.QNyzIAY;e.sdmKzX.R%emdJWHkMtJ-q/w*w.gIJrQq?e$nUK+;uNLONEe!VxSzblRbJESLnwOIkovqZc+qlm+bxsjQrqfWpuPhoVrfu$tFo&/tL
check all 4280 sbc%iMaDwJFXVcrPDoKiY.H*DK-.Rn&wIeafITDC?NgKpIGrlvT-d$&R?sy*Rk+@OLdaBc.ygtNIOuxiUBnSi&Rca;sYNOaClhp-/rRqI/sBa%Igtv.tOU-P
check all 4320 ZxKnGoMPHzXJCl!T%vvvJBYBwlVccLAgSpaweiFrSQXKROENKvZP@rwpbqjcdSE$ZMXbJvcgUoRnrte*.mD%SekSzVAFAp?KlGZ.imbmCjAR.e;mi$k/sMB$
check all 4360 gxptAZejmu./lHZMnTO.N*iYwARGC-uvVOXfZYklp+BU?ZhCAE;-A-XB-@/vZIboXd$Mi.FyYfAWBwn.$MieJ&PEwRuGekcRkdRPsS!Ij*WxLKRu$pRKfTK$
check all 4400 jhzHnMfnayp@QfRwG+Vyj$&vGgVznlK@aoes/u$%r&LcKhkYNffWI?QAtVHERJLZpoxLZQ!x/NBdu*-w;dUXGA&&TfX;kGXz/kl?;B?OWpQaNpQJ!EX$h?DW
check all 4440 WdfWYX.kmaHDzoTMwebfLW+*YHKSWDGSpEsH;$k;RIun-+RfISUsgsAvduMl?ZtHmI%T$d&*CJrNsdPkbykWVS?kOTCB%bQFE+&WB!$x&nSXUvkKdAXFSM&y
check all 4480 ;nC$jyDpCOM%-&Idb!YkRINBy*xqJ?x?ogDlehJjeA.nM@d$dtpfWEpWPc-r@%iWzDJV/DqtFiC/yr*@cNF?jqmoNcm;HlZhTooFM;?nqK*OJeHEN.Mjknx%
check all 4520 NruYJFuc/SX%ExCcDHeWQF?SuNWq!CB&%ixMV%EzCbFz?PzTZIRbPc+ATZzGGprQjuasZicVv&PF/lq.P/JbPHr@kcGRlOeWbC%WposDs?MVfA;cP@LWuKXK
check all 4560 qzvtfeCALFETFqVsoOkSkjwYyB/ZwwnfW+ah@o;+Pk/?nyWa+z;ipVrMYp?P%DhtRDd@dMQfMExsx/Sj$ObIOs*RIjfkZ@lyVSc.lBtfV*gJcTiTpIYP.P@J
check all 4600 sSlCiyzNCGxf/kuRsHfn+*L+certbR-uu-aoG@DjuaalBao$DYiyh@El&LeuSh@@vr%hVErR/cOwE/ZRuFAWtIPunEUkIzXkx@f-pXQr*PkiIRkHLyTMiDPQ
check all 4640 gyRG*ND%l$Ia;Ai!dpSKYS/oU?Wrz!qumb%UsjC-ul;uriJNqae%e$nYFNi?syWk*hWtjc/?dTThD*EmC-z@HxGwymQkp!WMefaM/!;f@xCd$?-Vhg;QdN*Q
check all 4680 HXXW!J;noUWoQ+MsEZ%C!/w+eBswwqJEIyRjG?idmmt+@vNigkgyws&nHRkSI@on%ugjODk?Tvy?XWntguj?xxNqAqfdsRLlIeHMH-UtRJx@ipvyh*!K;+yQ
check all 4720 Yiy.Hus&$p&/gDS*?+nIab/sywLljzb*dMYDWzXGGam%bQZJNQz*GK!;cnf@vAbn*YYwg@Jb+N!wvV-NtRp;;s%qQi@LxfXKeil/eMuD;aICxHn%Y$TlzTFU
check all 4760 !McqhKfbk/VyzFDgDu?DP;@@Dm+.aRbpabPc@XsQrrWMjmBLE;Vu-+mrGDGGg?QmMgGhZLXpjjVWvtvmdIbv$ebJp&nwM;-mKYukzVWpkiTxa%%%M-N.ovx?
check all 4800 fFi*zaUOayGCRWkxJBuR.xauTXiMso+/iQlAkaVIPdGacdrfnNQVVkscLINH+xcovkY%jtWSOihIZHlPGRLkQiZUadJj$TCIWBuxt-pdl@uJJOWnRTjzj*mW
check all 4840 +!D-t-kYzfxJTxX?+Nz/tHcSHrd;uCQTelgX%HtRdI!$gX&PkaIaRRPvf*zUOAcCbxadmeUKJXrGhPfSEXAqW/Yh+d;DAzT@?TEw@rDrcQkTjGYh$gebf?oY
check all 4880 BoJOBM++Xr;tVLvX!he;.pCyzlxNbocQxxLjlwSBAJcY+.S*N.@UabDZrpaKQdSnsNFswZLgXZXGNS?kS&wn--HPeP*V$L%MSve+SEQiBIXWrI+ad-HLmMfD
check all 4920 /.v+qiYJIW-hUSeoBBzp;GDH
check input 0 rhXm2c35P11g3E7-2A1$G3;3&3H3&19H3B4H&5g3b11V3&11g3b11V3&7l3G3b18Hfx2/3$3-43e3$3-11$3j3R7@3T3!3M15$3M23$3M11!2UR3B47R3@3B
check input 452 @3m1eK-3g3d3w3R3C7h55sn;2/3r3&3x11&3t23Q3t15Q3t19Q3x23&3x7&3t7K.2yvd2@3.7e3L3e31L3e19L3e11Q3Z3S3w3$3V3F3l11v43I3v18Sv3Y3D
check input 918 I7;3M7z11M3z11M3z3T3?3&1xXf2c!C2H3?3G3*3H3K7+3D11+3e27F3e11F3D3-3e3z3$3r4yVB2w3K3B3K3n3x3y11T29UK3O3D3/7K3d15/3K43/3K11/
check input 1295 K3/7O3P3t3C11u78Jk7!3*3@3P3x3S3o3@3s3%3C3X3;3z3X1EC$7@1!NY3v7%3G3X3A3;3w3l3V3f3w3SG1;-3H3i3V3r3t3y3?3X3E3n3i15k3i15hs18u
check input 1651 .3u3s13c1-C3O2M.3b7D7u7I3J31C3J15d3?3I3m3a1rt3h7O3n3/31n3/23.b50%3b15%3D3@3$3u3m3/3Y1+1ce3o3?3@3i3-63HA50?3A15O3V3Q3W3Q3l
check input 2152 y3W1u1aL3/7u3M114Kt31E3t23E3t11F3J7m7q6k%10g1Zs3K23c3K94+K7$3K31J23m3p3O3*3O3u3$7mc1G@7i3n3a3v105*S44U3S27&3z3V7@10ia9d1E
check input 2888 W3%104Y&45k3&23@3P3w3a3.3K5w1?P3?7A3?112%?13r3?27r3?3b15E3b3/3B3g3N3j7-W-1@7m1.l3Z131g3Z11Hf30p3A3V3B11n3A1QL3d3!z2$19j3$
check input 3603 j1yj$11QF3N48jW17f3W11f3&3W3h7H3D3v1!-3r3i3Ro2x3y3P7v15H3v15z3s3m3S3W3V3+3$3O2v/3$7l55+3l27+3l23+3l23+3l8pH9K3H11K3H15t3?
check input 4071 kI2;29H;3E3B3;3c3w3t3R7B3q103O7q51H3q10LP15E3t3b3-3V3Q3U3T3@3+3y2.p3P3.3s3g3-3q3v3o3R3n3&2+-3h3Q7U11;3U3;3U7w3z2Ag3L3Q3i
check input 4506 @3;sN1X3M3Z3*3Z7$3Z15$3Z7$11m3.cfD2$3I3p3w3l3s3m3C3N3n11N3J23f3J15f3n22Pn7TpK2R3x3g3s3R3D3&3/3W3;3.3y3h3p3@3x3*3-3%3M3G3d
check input 4817 Q3@3n2qGz2S11!3S31!3S15!3S11z3S3g
check rider 0 &iQld;Q%vDj$a+NsGehXfB?-Q?D.-Nsk$Ia-lj1YQ$dvHTtdhrpKypZdNle/TqVkvhu!Bj$g.Y?sipIWk.A$gqvkON?rXOBAtMoUGflvHSAfdNX$Dy?bJPvx
check rider 120 FdwME;FtsSB;&iAck.zcGTVQA%utX@ORgYA@G-q%E;ZJQPmxJP$rp/GLM$dzk*cokwrxJabuNCP*Hb!LqAvZwadT*isx.hJfzyv$WkAoFxB!+ogdGQ$&@Y.$
check rider 240 uyGnuZu!zGT;+Q%H$&.Ttu/1$rRjl/Od/.uUeoUIDki?XVG/+hBIZTn;D-MI!GpxgJzfabhqjIzufwv$c?aD!g/DxNZ/hHP;YvqPh.-b&VFf;nm/kbnojvWn
check rider 360 i@ytyHoPt.ZedEacOE?-G!WriQ&-L;+MNLDwc;%ZSa+K+!wTE!YkTRawc!1WtOgJZ;!VxJjX*kIvcT1cnwG!f%cm%bZ?T%*i%wiasaft@NsWVazOTVfLitxG
check rider 480 yepY$xytHngIjW;ty.yr&?/jgTzic*qQzS.YkgwjrAVbnWaCMf.wvsgMapzDE*YpO%JQRaXyN+/wAl%OYfDuKdqHF!L?LS.Y/EXpe/EVqB*E?gfnLmBmsvA!
check rider 600 SIBVuiQIiKS!fCAtThM*W$%@SfyP.Bam@qlNlBZbPvxSFyg&i$KbvYW+OKA?BYyS*lbr/tjmu?+dTX.hKM/AlYSsHne;rOMA-JhYFdB.!yDzZycHuFhgsHMe
check rider 720 w/fyszD/Ejtnd+gtjlDE*E/?NfjtgLZUwT*$WtRxOltx;l+KgVg+BxI;CMSKCHom;@pf.c1GLcKb!&mOEpnKOfKO-EeAPB.WyQWenRU&/%zcpfJ-?V1-Zibn
check rider 840 xldQ*vVz?wPdSA.knbFZCQBVUHdEfVcxGJmBaOc&ald%bqrWO&T.*t+TdaTj%YZQ.xdDwj*ceRIciIlTxceD!+;NAbzOhkb/+YAeJ/*enA*X.Zzs+lYvW1pL
check rider 960 Kx&Re@%pK;mi-Gba!ITAzxaxtSfRIaSB+G%d@kqVOom!YuZGjH?f@EfF%YT/a$c.$HxqRg+vqwm@f+hqZhdhsN+QoPy+Ji+;daFbYLQHlkheaSbCNUEAWO;Z
check rider 1080 HcPX*WImvAuId+xbhONfH-Of1cWLKabRjfGRsyLx!1/icNjth%sJ$PZb*UJTy$wuoWYyt+&1?Aq1cs@muYU?x&KhLkAu/?vRBY+$uNWS+AMea-SoL1Mk;$S&
check rider 1200 FNYr/jPro-c%OLS1/imrAxBW1+YTkBngxMF.iVmb@NmexzoOyrH/P!Tz;pyH?RHDP@a&B&*r1fuvRV1.vhmGR!CqRZqVm-tr?zegNdEvVILguw*EISZVfv+;
check rider 1320 YVPdH/$nSmvU;O/yvEmS?b-rf.w-Oe!hNsz$agWxqhOq!a?VrJZO?!n*zZQDC?irgTmhjfjUNl;dMcf+R$C$iSda/LuFPRDUBn+eYmpHuEWBcnNzc&WKlL@h
check rider 1440 r+o/uXdFkICLCVyXN@lm1!HqSv.oCGxdYgvo!x&WdD$jJCTFXTvZCjXfiqk/E+Jehpy%eDdWBmOEAgkBPJEJPdGUEJmSgLQDmLfo;vY@+CS.c?N;tl&c*hsZ
check rider 1560 QemSbg*n*WCjMho;jtyrPgd1tf$@l+$L&1qwxUrJt&a$mW+byXiXQMg?-WV!&qymldsqFn1kpWk!oX1eQPM%LB$bHx@a!i1zmi&gTXbvkU*x.OqgiVvfivCB
check rider 1681 HZS/E&.BNSaS./QoLZeS%E.j+Uxgt;zMRWdLhOR!JMNWCo!O+PpEhr!bg+b+@bfo@Ut*$N;YTAY;@GO+swjBhUn&tdbJ&z.UpyQ1z*Iusb1$;clWYV1cCKJ;
check rider 1801 X.JBk-hrR$A*QiC?iYI1gzignWwfnQrIPF-Ql?UmpcNrADXjgMekMTnEnZIG*VvW+EwhXDQ&RLtSGK?rRZY%rIJpW@EGK.dsl@Qa*/MJ;ruR1&rCi*HNOEgb
check rider 1921 xZh1IH+xL/qgH@%raNRdGptAya/M;U;Px@$WTqd@J$d-ButvAN/KNmE@Od.az.lAN.D@+y;$qWCcYXVLut-xWQnJcuw!vkE&e+n@RN*Y@khCoFyxTHT&*-Up
check rider 2041 ?e;BGcbMOJN1?NFuVIQoq!?RdGB.eg-VQBO+fbL$FgDoCDWjvh!LFMY/epzKUwYgRBVhkG/bjnCRBOaKzM1CkBmoHqC-TojJw&P@+;rRc+qjwf!tMN-%G;s+
check rider 2161 Vcp$GVD1q+/LhPyroy*JgMBG@Hyx;pOkKvG/KA.GZTW;@XITbDSD&FapEoFNmOT;*omvuDHNv%BIiS1adeg*z.ALn!t!F?NJsVacDKNr%PmrnyLurf.C?L/-
check rider 2281 dGBU@togtgzTA%yumhUQqm1PqX/oeWZRxYxXUp;FnDLpw&bjJGybjBNjaMVNXlPkTI@Q*U.jaC%EQYPGErcdtskyQ.+dEQLxcGB%uqm1DU*p@vMH.xw-/;W+
check rider 2401 jZAWRZ1+v%E-UEO@1/e%azE$FEer&+-;ukmDmf!pZ-P.vi?1qeKq+o+qgz?zUQrEiLu!*Zn%KPtPZxR&!SvoxGBRp!1PZd/QUVu-wPYfyA+gmCaN/smWXRul
check rider 2521 XMPW;lcW+yh+UIcm!a$ZuxrsNfv*F?.Mc?tI?WvS*!rl;s*OVU!m/rs.VlCMojuNFBQdGLBGJHK/tkjNMg-WOqVGh?-ybmehfFD+sAjoERIkbQ$qIiPiQ+XR
check rider 2641 bUqo;XOLgZD?Wkfji/scUmFblqfQgsC?GdwYaIvtJsZYA!RSFHpYFd@p!haUYPYqQE.UWcE@Zd@tPk$iu&@CV+rqgyWFT?IDLEU?wAyArjePp-?tr$zqJypC
check rider 2761 isrJDtn1.abXDquilnZ/MfjE&G@NcLjTwUQXV!mqPMJ%hTQ$&COWsRyY%&PdRzhQVm&turbOwzYGu%FBAK.HuQ.r+-ASfqkVOVH$u/J%UG$bt.%RPKU+x&Sg
check rider 2881 %eZGq&nEnvLZM;ZhUc-+*ElAjdaiXxEmUvP.sptdbzbgietQXrsguO&qeFv.CI@NLUrkZaUDUEqU/e.%rCOQ@u@nvdsFA*AI/&jADseb;lypVkFyFpyLj%.P
check rider 3001 BFZ?y&WHtNDHyjQp.SMfdLN/GQp+OB%$%kOPsAO1SOrBFIwVzH%HqO!lNJH1XfgqRm1%MWzSoU.fhn.oylMcUSokzgUKvxLU-Xcao!JG-r@WB-VXPr&ES*JX
check rider 3121 f1+cCeHethyVCk-Vg&ly/Ml/IbxRd?Il%Vu@bIKcti/A-i1P$FJw$YgJU;-eNbA*wUoiU-zFbVnK!QJtpJCK*1GKeHxANX/MZyrFmsWBIsiniT?twVc+BgJn
check rider 3241 +U1hvIODPpHieJVbtTprW$GfalZFo&lYlRlZ%JE@huA;oE!b;N.cf/MDwkCXsT-OKq!f1REg1CZbUsoUY$oYV;Q-GY1sT&S-&;BPHxTAQjZUlu-@A1E;s.1h
check rider 3361 -xJfNIusKzGOcNZyY*xG/ICSYEb/.B1YqkNlSX.QqB!VHPO.Gz*qXIXH%;Dn!MHkX.1KsDSrBaDGO&cjqQDyiCATe*AaidwPZ.I.Z@PDLcrafDRFAL@YPju$
check rider 3481 *1+LmUoZWvJpTHxMk/AKJQ+sBJ.*iO!PBifkORvWrnDrEzUO;nFxN;yBOeo-nZcDq1fXqS?@;@-jqctF%/Cyg.E&gpomLoO!n1rj/fzaygAnIC+lDr%bmb-W
check rider 3601 xFTrAcdgkaWgfs-Z+%zpEM!Ap!%WVkpU&%$cDXf-pW/dm.!rGmWyn&pYCMBtkevHgKIY&FfPtycC-sE.Q.wbAFPSrOY?GAvS%l./-VWBpbD./B;NsDKu-OKa
check rider 3721 wjzNbHh$feuQNhiX*%u+C*pmTdc;O+o-!y-zIJTieoG!vrM*$;ia.grRPuMpOwse.F!lA%VdalSrpMsQZRe;hdKnM$syimELcuVhj%SQRGXCtCOz.jCpT/VA
check rider 3841 *p1io1;hUQKgBIQ$SvVN;hg+hQfmhutFZ@AHkK!lr*KjtaGW!QCZUnaWK?ilnTrZn!XNnsTBEDoqDbhwkF?i/ACFki?*+@CjRhB%UMifKkoJKPruHZ%v1MxA
check rider 3961 FN&@S+;$B%TDxqgwkXWPBTCdLj1aK%jVdP@qZYfgri*W@cAIsPz!;TBbJuErGhgBz!apamlY/nTnpGTzHTeMReTKAT!G+SaYtoNafmjX*jhLN?YlYp@WK!-$
check rider 4081 /;@gbjE*ISdDTJTQ%HKwlBN-CHYaZNZVrUb?LnhPkAxVBrpgMUQq.-t-$c+tBuixUuEoX+OVru.&VGNfSkFgDKSPH*1l@MIKun-Q@iknlb$KPU&S.CgQH@p-
check rider 4201 %Ipv.DvcWNO/fVwO&mcUgwBenLRtQ/zW?EG/rpXfCrB/GJ-;XfbT!;*qUWwQ1Vvykiwmjw1?@1jr-OZSgFEb%bCKSl1kI!iVob;SCZ!PaRFstD@1hLo.+O+b
check rider 4321 wLvCv&Cnt%NtIp-k/cJl;I%kHfOnm!gPaR-MBnFxKeifWht?YdCtAylUVrF%u!fPax+W/fXJqKAhn$HmAOiZixAM&dM*AvC1;PVzfuB@SUrOxqhzgqcStLXB
check rider 4441 oEfteiK%I@.PpEI$/zV-%tG&OGkMD+r-h*FuBN@nbTPSA1OadXAm!mU*kdQ%iUZD.Evt@.!;oJyLn!KaRB/s+*/PjiDtNL%dgSR;p;JW@D%ZlyO.CvtwQF&$
check rider 4561 wu$nEGpmto.&bpxo&mxIjSb.FX@eY@lw%YtmwghImyTX/Lz?Qf@y@M%WgG$?qW/D+KU&qpBWZJ2!qeYJIpITUuUDPGqhJCXSZn1sGI.MmB+zstImEir1RYIO
check rider 4682 RB&kzc*TMkmrsoGCfMO$kh1PbUCm/ZdEp/SZjnwiKZl!D$!mQtn&hZa.dU%anIeCwpAE+dIOEtEKcFzaImJy*WPw1bcdkjwjt.jgLKA?TDLw.R@C/!d!LhE$
check rider 4802 &yZ-J*epZf!OSFyawa-gM!HDfp!.tX@;De!CgzGDYq&%ak-!LX$PpKIWlSlqzsvKeNKlXzLlxYSIdk!+DnT.BvuitmI*KfOVa*Q;QzfhKByX*s/H;X$BmfR%
check rider 4922 v%uiIJ
check timing 0 bQZC?@DxSUThTCQ@xlPhPmJrNH!NHLZNyq!qKmAa+;PF1H+Kej-FhmxBFBxkynmVIQYaLpR/45DdSF.fwRye*GHrPbfG&oPWqKUacbwT1&r*@DKX&ATvP+?E
check timing 163 To*?HTXG$K@lcYsPH*l$gHb@jHPrJqihX;C/NMzxKwdtbS;uDiN+U@bk*Y@XVYZrMvg?OwqfxJI;zEWRi1YUe%CiqlwAw.*dPbSU?vuUg+EiBhSqgRABsVmD
check timing 283 uXKOdXZc;Hu*?/$;njQAMP?uE71y78Fg/$kHPDwhKbnA-FZ?Anl;gHt!;CzFeO;ht%AWp@-/cWjYCsSb-fELmgdR&1pdLnd+qJ%tvOH?hURIAhMSwh@IwU+a
check timing 548 dZmXU!bXq1G1C!Y&iG%xiviB?YDmoiw.-*niSHDV?AVWNWVrojBqUCEdBhXvfcV@G;LBYiz-sz%e!QS@1X1uNybu+s1nA60pfuOnpzX%Qx!NPruSPelekYTQ
check timing 726 Tzs-+1ISuAMAmaMLPjNDjL*gZ-GLUBlXsc@uB@1IQRrqwimQ?bBHMgfkw+BohXSiCOUqWtwo107r78jPuFXk-boYUkaUXSVcWjOzFiz/Sfb?kX1NqlOjhRYh
check timing 1026 k!YNOG.+r+MicF%epuIpnzaKzxdQ*NU*MsgHIWsxyQ./TwQhToHqMCsGqvlE29XpFUs/lqbzVejfiJmSFOvrp%+ULT!-$SpDmS1DrlJuU1tsp@moVfwpdRlU
check timing 1173 &jRzhgTbjEy?+f223-oByGJ.opxBhp55?;GeNPoK?iMBVB+$ulRN?;?.ZkLq$diJy%vH%duVLUJDgAlPJ?%V&W$EoNACwF/bJnj$e80CpOuhaXkoyXP!DbZS
check timing 1644 LvhfA+-?ecpChDOfHM/WNRuAh&ajC%;Z8DparzLGw-@DCxcMO.xEbQqe$o+Ekb&UAl$x/aQHVzV.HPUnTAOL/QL%/+J-aQTpe1s@Gtc*Y;HSzpOX!dmqdV!e
check timing 1771 H.YMx1J?7P80gWa/HCvuVNuANBSQxqS&TByHlYfNw+axuv!Ps*f@CHvYPRsdIeyH.hVWghrqrlzd&N*TWP&XviKCV?ZaU?ex&WNFmsb%!A!l8$84kyQjSo&!
check timing 2064 PjUFhkeUnXZTsc?pku&PD%XayiWtzu1eEgcjD$QaNklGSDtK!FRwpIXB$uHgDR$GEvFLYZLjFyY/DR.E+iQY1%pC8Z131jXdF*rv;dSHm/p.g.XxEvsfyjnl
check timing 2319 TG.S!qcDGq%/J@zHyx+vnQOwp!FVn@K&Lg!WosH?!uHCZwfDPZ$uBFifZQL1iYSDw?VOC22X127IB!AG;J*;i+gZJ/WVEyp/Hi&AX+aOolDcdHuYUSeE$-BH
check timing 2583 UYOuoeTKeqCKUl?Nv-wU%R-LTskwePqJwjsMZuPOBqYI.dZj-vN8U126;jwBQVrUuc+f/M1tq@CwFy&RZwsjgiZ&/.gYClSce*Ne$RQarQag&TWuKCMfKVWa
check timing 2833 zYc?UPug*lm@b.YCWskjW/IWT/sy$EZ-22r109SzhjoGU$m?ebtCqFw?prdxH$.vNLnE?rHqawkZIc@Z*jN/iDm+seikSdJjgY1@McgUwhVoKu.fl*Y/-tbg
check timing 3079 /ldo*-Sl;iJsLd7N129T-brzaqBsomfzJ.VZ-bypu;M@S/ZIdGiAaj&GYGzRzpqasoitgMUdn@c@n?D!l+yGpLREMHn/i-$.sY;VjW@BWDcL-EuxPW%21d152T
check timing 3501 jS;ktD-zbKGH&eQDzrXMX;$aQGp.Xzdcm%t$hUPs?le?QbY@$tpsfCqPuf.MaT8O&GfM?s/1jSXxLCe1u@Raljy;o?-V!BPaA$Cj;DOfyOQMrMt&53u$QAkD
check timing 3679 Az1sXAjz?Rdj@VDlgPptyl.&mKfNwD.dQTKy%?ge%yUJDMucRaijRr/L-hdB12V$QoGRH+RIuhdc-rxraxwRKJHjBO-osNU$1b*thcRta1s@Wj-rhgk&cliJ
check timing 3809 ;P@IDtWK@%dqydi@?jvNAG$P/pKaXBseEw169tjz;mNvJ!rSJYnb!aeMkTLYBHrGgCDN;tan+fHYqQzIk;G.Be%PAX/$beK;TDTO%Z;HkHUbZ*$1&vbo;K&o
check timing 4095 p*;OAb?1Wl%219U%tis%YUcR*QjFnumBvXn;ma1G1fAbj/mbBVSyhBHGIwJvWN@XtexyNJ;DjxR47NEzM-lu&@1&H@Y;YhC$RTlyBVDVaiGXqMDqGLEA;NnD
check timing 4476 ESTApOuPEAXTgn21$ioAsWVxAqi+?pF/GFLFGe1?XVFJxExDM?ZO+$WjLtjZsOg.&%ce/mdp*StbmGVPBecClS*ogal$JATKc%@JpP*+FL!PKyAflKWf!MNB
check timing 4615 MtV@yMjNFCajLa@-Br&bM1XTSXphZUAr+PH+dP?*bcrx*RisLYv-MPGUrYNqW%taJ;Aig40slzxLMakE1@GC$M/HaKQs$1WNYfmGYpZmtUlYxSRJ&JoKwi*E
check timing 4773 JoHRv.n;kJIbdR!uUiBqNUi*!NJnA+kSaF&o&WHEXE&F!/an7dC?-IBQwa+A.WdTnrzGkjcmCika1CA-$Vm$YemP$cEAjdDb1YJXwQh?vNm$Jz$oasD&EPVP
check timing 4899 puT&Fig;Zm&eKPONIZ@b.ucoKl
check grabber 0 A
check race 0 MR67+141N167k164A143F12!20k266*196N216W6U67*15h51I55V72x2?107&184L176Y11;28E220Q206I24p15D228d186Z25A17?228!214d56-118u103!
check race 3875 U27K201A279e103o97z240X98O
end f0572296522d77fe
