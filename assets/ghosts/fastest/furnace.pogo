pogo-replay 2
recording rules=2 ticks=5678 finish=5678 carrots=0 facing=14 marks=autopilot
identity name=furnace map=beb5f7513bd3afac tuning=1b33dbbd1ffb509e inputs=12fb81f42736c497 ode=bb85c73917633a6b seal=986af131fb650e4e
rules 2
level furnace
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

1 move=0.25,0.95
4 move=-0.05,1 yaw=359
37 move=0,1 yaw=0
3 charge move=0,1
12 charge move=-0.05,1
11 charge move=-0.05,1 yaw=1
1 move=0.2,1
4 charge move=1,0.1 yaw=354
4 charge move=-0.05,0.95 yaw=348
36 charge move=0,1 yaw=349
4 charge move=0.05,1
16 charge move=0,1
4 charge move=-1,0.1 yaw=353
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=16
4 charge move=1,0.1 yaw=21
4 charge move=1,0.1 yaw=25
4 charge move=1,0.1 yaw=28
3 charge move=1,0.1 yaw=31
1 move=0.7,0.7 yaw=33
4 move=0.35,0.7 yaw=17
4 move=1,0.1 yaw=16
4 move=1,0.1 yaw=19
4 move=1,0.1 yaw=22
4 move=1,0.1 yaw=25
4 move=1,0.1 yaw=27
4 move=1,0.1 yaw=30
4 move=1,0.1 yaw=32
4 move=1,0.1 yaw=34
4 move=1,0.1 yaw=36
4 move=1,0.1 yaw=34
4 move=1,0.1 yaw=32
4 move=1,0.1 yaw=30
4 move=1,0.1 yaw=28
4 move=1,0.1 yaw=26
4 move=1,0.1 yaw=24
4 move=1,0.1 yaw=22
4 move=1,0.1 yaw=20
4 move=1,0.1 yaw=18
4 move=1,0.1 yaw=16
4 move=1,0.1 yaw=14
4 move=1,0.1 yaw=12
3 move=1,0.1 yaw=10
1 charge move=1,0.1
4 charge move=1,0.1 yaw=8
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=4
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=0
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=356
4 charge move=1,0.1 yaw=354
4 charge move=1,0.1 yaw=352
4 charge move=1,0.1 yaw=350
4 charge move=1,0.1 yaw=348
4 charge move=1,0.1 yaw=346
4 charge move=1,0.1 yaw=344
4 charge move=1,0.1 yaw=342
4 charge move=1,0.1 yaw=340
1 charge move=1,0.1 yaw=338
1 charge stomp move=1,0.1
2 charge move=1,0.1
6 charge move=1,-0.2
1 move=-0.15,1
4 move=-0.05,0.95 yaw=347
96 move=0,1
4 move=0.05,1
10 move=0,1
10 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
1 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
2 charge move=0.05,0.95
10 charge move=0,1
1 move=0.15,1
4 move=-0.2,0.8 yaw=338
12 move=-0.05,0.95 yaw=339
24 move=0,1 yaw=340
4 move=0.05,0.95
4 move=-1,0.1
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=346
4 move=-1,0.1 yaw=349
3 move=-1,0.1 yaw=352
1 charge move=-1,0.1
4 charge move=-0.75,0.25 yaw=355
4 charge move=-0.4,0.6 yaw=357
4 charge move=-0.2,0.8 yaw=358
8 charge move=-0.05,0.95 yaw=359
67 charge move=0,1
1 move=0,1
4 move=-0.15,0.85
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=0
4 move=0,1
4 move=0.25,0.75 yaw=1
4 move=1,0.1 yaw=6
4 move=1,0.1 yaw=9
4 move=1,0.1 yaw=12
4 move=1,0.1 yaw=15
4 move=1,0.1 yaw=18
4 move=1,0.1 yaw=20
4 move=1,0.1 yaw=23
4 move=1,0.1 yaw=25
4 move=0.95,-0.35 yaw=27
4 move=0.95,-0.35 yaw=29
4 move=0.9,-0.4 yaw=31
4 move=0.9,-0.45 yaw=33
4 move=0.9,-0.4 yaw=34
4 move=0.9,-0.4 yaw=33
4 move=1,0.1 yaw=31
4 move=1,0.1 yaw=29
4 move=1,0.1 yaw=27
4 move=1,0.1 yaw=25
4 move=1,0.1 yaw=23
4 move=1,0.1 yaw=21
4 move=1,0.1 yaw=19
4 move=1,0.1 yaw=17
4 move=1,0.1 yaw=15
4 move=1,0.1 yaw=13
4 move=1,0.1 yaw=11
4 move=1,0.1 yaw=9
4 move=1,0.1 yaw=7
4 move=1,0.1 yaw=5
4 move=1,0.1 yaw=3
4 charge move=1,0.1 yaw=1
4 charge move=1,0.1 yaw=359
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=356
4 charge move=1,0.1 yaw=354
4 charge move=-1,0.1 yaw=352
1 charge move=-1,0.1 yaw=354
1 move=0.5,0.9
4 charge move=-0.4,0.6 yaw=340
4 charge move=-0.2,0.8 yaw=341
4 charge move=-0.15,0.85
4 charge move=-0.05,0.9 yaw=342
12 charge move=-0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=344
4 charge move=-1,0.1 yaw=346
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=352
4 charge move=-1,0.1 yaw=355
4 charge move=-1,0.1 yaw=357
4 charge move=-1,0.1 yaw=359
4 charge move=-1,0.1 yaw=1
1 charge move=-0.95,-0.35 yaw=338.1 pitch=-25.42
1 charge grab move=-0.95,-0.35 yaw=337.31 pitch=-25.68
2 charge move=-0.95,-0.35
4 charge move=-1,-0.1 yaw=353 pitch=-10
4 charge move=-1,0.1 yaw=7 pitch=0
4 charge move=-1,0.1 yaw=9
4 charge move=-1,0.1 yaw=11
4 charge move=-1,0.1 yaw=13
2 charge move=-1,0.1 yaw=15
1 move=-1,0.1
4 move=0.25,0.65 yaw=31
4 move=0.15,0.75 yaw=47
4 move=0.2,0.8 yaw=56
4 move=0.1,0.85 yaw=55
4 move=0.1,0.9
9 move=0.05,0.95
7 charge move=0.05,0.95
4 charge move=0.05,1
4 charge move=0,1 yaw=54
4 charge move=-1,0.1
4 charge move=-0.8,0.2 yaw=57
4 charge move=-0.5,0.5 yaw=58
4 charge move=-0.35,0.65 yaw=59
4 charge move=-0.2,0.8 yaw=60
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=61
12 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
18 charge move=0,1
1 move=-0.2,1
4 charge move=0.1,0.85 yaw=67
8 charge move=0.05,0.95
12 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
16 charge move=-0.05,0.95
4 charge move=0,0.95 yaw=68
20 charge move=-0.05,0.95
8 charge move=-0.1,0.95
8 charge move=-0.1,0.9 yaw=69
8 charge move=-0.15,0.85
4 charge move=-0.25,0.75 yaw=70
4 charge move=-0.35,0.65
2 charge move=-0.7,0.3 yaw=71
1 move=-0.25,0.95
4 move=-1,0.1 yaw=80
4 move=-0.6,0.4 yaw=83
4 move=-0.4,0.6 yaw=84
4 move=-0.25,0.75 yaw=85
8 move=-0.15,0.85 yaw=86
16 move=-0.1,0.9 yaw=87
4 move=-0.05,0.95 yaw=88
16 move=-0.1,0.9
15 move=-0.1,0.9 yaw=89
1 charge move=-0.1,0.9
12 charge move=-0.1,0.9 yaw=90
4 charge move=-0.15,0.85
12 charge move=-0.15,0.85 yaw=91
8 charge move=-0.15,0.85 yaw=92
4 charge move=-0.2,0.8
2 charge move=-0.2,0.8 yaw=93
1 move=0.3,0.95
4 move=-1,0.15 yaw=77
4 move=-0.55,0.45 yaw=78
4 move=-0.2,0.8 yaw=79
4 move=0.05,0.95 yaw=80
4 move=0.25,0.75
4 move=0.4,0.6 yaw=79
4 move=0.65,0.35 yaw=78
4 move=0.85,0.15 yaw=77
4 move=1,0.1 yaw=76
1 move=1,0.1 yaw=74
3 charge move=1,0.1
4 charge move=1,0.1 yaw=72
4 charge move=-1,0.1 yaw=70
4 charge move=-1,0.1 yaw=72
4 charge move=-1,0.1 yaw=74
4 charge move=-1,0.1 yaw=76
4 charge move=-1,0.1 yaw=77
4 charge move=-1,0.1 yaw=79
4 charge move=-1,0.1 yaw=81
4 charge move=-1,0.1 yaw=83
4 charge move=-1,0.1 yaw=85
1 move=-0.1,1
4 move=1,0.1 yaw=96
4 move=0.45,0.55 yaw=92
4 move=0.25,0.75 yaw=90
4 move=0.15,0.85
4 move=0.1,0.9 yaw=89
4 move=0.05,0.95
4 move=0,1
4 move=0.05,0.95
4 move=0,1
4 move=0.05,0.95
4 move=0,1
1 move=0.05,0.95
3 charge move=0.05,0.95
4 charge move=0,1 yaw=88
20 charge move=0.05,0.95
4 charge move=0.15,0.85
4 charge move=-1,0.1 yaw=87
1 move=-0.7,0.75
4 move=-0.25,0.85 yaw=103
4 charge move=-0.1,0.9 yaw=110
8 charge move=-0.05,0.95 yaw=111
36 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
2 charge move=-1,0.1
1 move=-0.85,0.55
4 charge move=0.6,0.45 yaw=127
4 charge move=0.35,0.65 yaw=138
4 charge move=0.25,0.75 yaw=137
8 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=136
4 charge move=0.05,0.95
4 charge move=-0.2,0.8
4 charge move=-0.1,0.9
4 charge move=-0.05,0.9 yaw=137
8 charge move=-0.05,0.95
32 charge move=0,1
16 charge move=0,0.95
4 charge move=-0.05,0.95
1 move=-0.3,0.95
4 move=-0.45,0.55 yaw=146
4 move=-0.2,0.8 yaw=147
4 move=-0.15,0.85 yaw=148
4 move=-0.1,0.9
8 move=-0.05,0.95
12 move=0,1
4 move=-0.05,1
16 move=0,1
3 move=-0.05,1
1 charge move=-0.05,1
16 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=146
4 charge move=1,0.1 yaw=144
4 charge move=1,0.1 yaw=142
4 charge move=1,0.1 yaw=140
4 charge move=1,0.1 yaw=138
4 charge move=1,0.1 yaw=136
4 charge move=1,0.1 yaw=134
4 charge move=1,0.1 yaw=131
4 charge move=1,0.1 yaw=129
3 charge move=1,0.1 yaw=127
1 move=1,-0.1
4 move=-0.6,-0.8 yaw=111
4 move=-0.4,-0.9 yaw=95
4 move=-0.15,-1 yaw=80
4 move=-0.15,-0.55
4 move=-0.1,-0.2
4 move=-0.05,-0.05 yaw=81
20 move=0,0.05
4 move=-0.05,0
4 move=-1,0.1
4 move=-1,0.1 yaw=84
4 move=-1,0.1 yaw=87
4 move=-1,0.1 yaw=90
1 move=-1,0.1 yaw=94
1 charge move=-0.1,-1 yaw=102
4 charge move=-0.2,-1 yaw=110
4 charge move=-0.2,-1 yaw=112
4 charge move=-0.1,-0.45 yaw=113
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0.05,0.05 yaw=114
4 charge move=0,-0.05
2 charge move=0.05,0.05
2 charge
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=115
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.1,-0.05 yaw=116
9 charge move=0.05,0.05
2 charge move=-0.05,0.75
1 move=-0.05,0.7
4 charge move=-0.2,-0.8
4 charge move=-0.05,0.1
12 charge move=0,0.1
24 charge move=0,0.15
4 charge move=0,0.2
4 charge move=-0.05,0.2
4 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0.05,0.35 yaw=124
4 charge move=0.1,0.4 yaw=132
4 charge move=0.2,0.45 yaw=140
4 charge move=0.3,0.5 yaw=148
4 charge move=0.35,0.6 yaw=149
4 charge move=0.4,0.6 yaw=150
4 charge move=0.4,0.55 yaw=151
2 charge move=-0.45,0.85 yaw=152
1 move=-0.4,0.8
8 charge move=0,-1 yaw=153
4 charge move=0,-0.8
4 charge move=0,-0.2
36 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=161
4 charge move=0,0.05 yaw=169
4 charge move=-0.05,-0.05 yaw=177
4 charge move=0.05,0.05 yaw=185
4 charge move=0.05,0.05 yaw=187
4 charge move=0.05,0.05 yaw=188
4 charge move=0.05,0.05 yaw=189
2 charge move=-0.4,0.2 yaw=190
1 move=-0.4,0.2
4 charge move=0.2,-0.75 yaw=191
4 charge move=0.05,0.15
24 charge move=0,0.15
4 charge move=0,0.2
4 charge move=0.05,0.2
8 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0.05,0.4 yaw=199
4 charge move=0.15,0.45 yaw=207
4 charge move=0.2,0.5 yaw=215
4 charge move=0.35,0.6 yaw=223
4 charge move=0.4,0.6 yaw=224
4 charge move=0.4,0.6 yaw=225
4 charge move=0.4,0.6 yaw=226
2 charge move=-0.35,0.2 yaw=227
1 move=-0.35,0.2
4 move=0.05,-0.85 yaw=228
4 move=0.05,0.1
16 move=0,0.1
24 move=0,0.15
12 move=0,0.2
8 move=0,0.25
4 move=0,0.3
4 move=0.05,0.3 yaw=236
4 move=0.1,0.35 yaw=244
4 move=0.2,0.4 yaw=252
4 move=0.3,0.45 yaw=260
4 move=0.4,0.55 yaw=261
4 move=0.4,0.6 yaw=262
4 move=0.4,0.55 yaw=264
2 move=-0.35,0.2 yaw=265
5 charge move=-0.6,-0.8 yaw=266
4 charge move=0,-0.05
4 charge
4 charge move=0.05,0.05
4 charge
4 charge move=0.05,0.05
4 charge
4 charge move=0.05,0.05
4 charge
4 charge move=0.05,0.05
4 charge
2 charge move=0.05,0.05
2 charge
4 charge move=0.05,0.05
4 charge
8 charge move=0.05,0.05
4 charge
4 charge move=0.05,0.1
4 charge move=0.05,0.05
4 charge move=0.05,0
4 charge move=0,0.05
9 charge move=0.05,0
2 charge move=0,0.85
1 move=0,0.8
4 charge move=-0.15,-0.75
8 charge move=-0.05,0.1
8 charge move=0,0.1
24 charge move=0,0.15
12 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0.05,0.35 yaw=274
4 charge move=0.1,0.4 yaw=282
4 charge move=0.15,0.45 yaw=290
4 charge move=0.3,0.5 yaw=298
4 charge move=0.4,0.6 yaw=299
4 charge move=0.4,0.6 yaw=300
4 charge move=0.4,0.55 yaw=301
2 charge move=-0.45,0.85 yaw=302
1 move=-0.45,0.9
4 charge move=0.1,-1 yaw=303
4 charge move=0.15,-1
4 charge move=0.15,-0.8
4 charge move=0.05,-0.2
4 charge move=0.05,-0.05
52 charge move=0,0.05
4 charge move=0,0.05 yaw=311
4 charge move=0.05,-0.05 yaw=319
4 charge move=0,0.05 yaw=327
4 charge move=0.05,-0.05 yaw=335
4 charge move=0.05,0.05 yaw=337
4 charge move=0.05,0.05 yaw=338
4 charge move=0.05,0.05 yaw=339
2 charge move=-0.4,0.75 yaw=340
1 move=1,0.2
4 charge move=0.35,0.7 yaw=324
4 charge move=0.35,0.85 yaw=308
4 charge move=0.15,0.95 yaw=292
4 charge move=-0.05,1 yaw=279
16 charge move=0,1
4 charge move=0.25,0.95 yaw=295
4 charge move=0.55,0.85 yaw=311
4 charge move=1,0.1 yaw=323
4 charge move=1,0.1 yaw=319
4 charge move=1,0.1 yaw=315
4 charge move=1,0.1 yaw=311
4 charge move=1,0.1 yaw=307
4 charge move=1,0.1 yaw=302
4 charge move=1,0.1 yaw=298
4 charge move=1,0.1 yaw=294
4 charge move=1,0.1 yaw=290
2 charge move=1,0.1 yaw=285
1 move=0.5,0.85
4 charge move=1,0 yaw=269
4 charge move=0.95,0.1 yaw=260
4 charge move=0.6,0.4 yaw=258
4 charge move=0.35,0.65 yaw=256
2 charge move=0.25,0.8
1 charge throw move=0.05,0.8 yaw=241.57 pitch=36.1
1 charge move=0.05,0.8
4 charge move=0.15,0.85 yaw=255 pitch=20
4 charge move=-1,0.1 pitch=4
4 charge move=-1,0.1 yaw=257 pitch=0
4 charge move=-1,0.1 yaw=260
4 charge move=-1,0.1 yaw=262
4 charge move=-1,0.1 yaw=265
4 charge move=-1,0.1 yaw=267
4 charge move=-0.95,0.1 yaw=270
4 charge move=-0.55,0.45 yaw=272
4 charge move=-0.3,0.7 yaw=274
4 charge move=-0.2,0.8
4 charge move=-0.1,0.9 yaw=275
8 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
18 charge move=0,1
1 move=-0.05,1
4 charge move=-0.1,0.9 yaw=277
12 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
4 charge move=1,0.1 yaw=278
4 charge move=1,0.1 yaw=275
4 charge move=1,0.1 yaw=273
4 charge move=1,0.1 yaw=270
8 charge move=1,0.15
4 charge move=0.9,0.4 yaw=254
4 charge move=0.75,0.65 yaw=238
4 charge move=0.55,0.8 yaw=222
4 charge move=0.3,0.95 yaw=206
4 charge move=0.05,1 yaw=190
100 charge move=0,1 yaw=188
8 charge move=0.05,1
3 charge move=0,1 yaw=187
1 charge move=-1,0.1 yaw=103.18 pitch=-55.7
1 charge grab move=-1,0.1 yaw=102.2 pitch=-54.9
3 charge move=-1,0.1
4 charge move=-0.9,0.4 yaw=118 pitch=-39
4 charge move=-0.75,0.65 yaw=134 pitch=-23
1 move=-0.8,0.6
4 move=-0.05,0 yaw=150 pitch=-7
4 move=0,0.05 yaw=166 pitch=0
4 move=0,0.05 yaw=182
4 move=-0.05,0.05 yaw=187
16 move=0,0.05
4 move=-0.05,0.05
11 move=0,0.05
13 charge move=0,0.05
24 charge move=0,0.1
12 charge move=0,0.15
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,0.95
3 charge move=-0.05,1
1 move=0.4,0.9
4 move=-0.15,-1 yaw=175
4 move=-0.15,-1 yaw=176
4 move=-0.2,-1
4 move=-0.2,-0.5 yaw=177
4 move=-0.1,-0.15 yaw=178
4 move=-0.05,-0.05
16 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
4 move=0,0.05 yaw=179
4 move=-1,0.1
4 move=-1,0.1 yaw=182
4 move=-1,0.1 yaw=185
4 move=-1,0.1 yaw=189
1 move=-1,0.1 yaw=192
1 charge move=0.35,-0.95 yaw=184
4 charge move=0.25,-0.95 yaw=191
4 charge move=-0.1,0.1 yaw=192
4 charge move=-0.1,0.05
4 charge move=1,-0.2
4 charge move=1,-0.15 yaw=191
8 charge move=1,-0.05
4 charge move=0.9,-0.05
4 charge move=0.55,0 yaw=192
4 charge move=0.3,0
4 charge move=0.15,0
2 charge move=0.1,-0.05 yaw=193
1 charge
1 charge move=0.05,0
4 charge move=-0.15,0.05
8 charge move=0.05,0.05 yaw=194
4 charge move=0.05,0.05 yaw=195
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=196
4 charge move=0.95,-0.3
4 charge move=0.95,-0.3 yaw=195
13 charge move=0.95,-0.3 yaw=196
2 charge move=-0.15,0.65
1 move=-0.15,0.6
4 move=-0.55,-0.4 yaw=197
4 move=-0.05,0.15
8 move=0,0.1
12 charge move=0.05,0.1
4 charge move=0,0.15
4 charge move=0.05,0.1
16 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.05,0.15
8 charge move=0.1,0.2
4 charge move=0.05,0.2
4 charge move=0.1,0.2
4 charge move=0.1,0.25
4 charge move=0.1,0.25 yaw=196
4 charge move=0.1,0.3
4 charge move=0.2,0.3 yaw=204
4 charge move=0.25,0.35 yaw=212
4 charge move=0.35,0.35 yaw=220
4 charge move=0.45,0.35 yaw=228
4 charge move=0.6,0.4 yaw=231
4 charge move=0.6,0.4 yaw=232
4 charge move=0.6,0.4 yaw=233
1 charge move=0.6,0.35 yaw=234
2 charge move=-0.45,0.85
1 move=-0.45,0.85
8 move=0.1,-1 yaw=235
4 move=0.1,-0.35
4 move=0.05,-0.1
60 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=243
4 charge move=0,0.05 yaw=244
4 charge move=0.05,-0.05
4 charge move=0,0.05
12 charge move=0,0.05 yaw=245
1 charge move=0,0.05 yaw=246
2 charge move=-0.55,0.7
1 move=-0.6,0.8
4 move=0.35,-0.95
4 move=0.4,-0.9 yaw=245
4 move=0.4,-0.9 yaw=244
4 move=0.45,-0.9 yaw=243
4 move=0.3,-0.65
4 move=0.1,-0.15 yaw=242
4 move=0,0.05 yaw=241
4 move=0,0.05 yaw=240
14 move=0,0.05 yaw=239
2 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=247
4 charge move=0,0.05 yaw=255
4 charge move=-0.05,0 yaw=263
4 charge move=0,0.05 yaw=271
4 charge move=-0.05,0 yaw=275
9 charge move=-0.05,0 yaw=276
2 charge move=-0.1,0.1
1 move=-0.9,0.45
4 move=-1,-0.1 yaw=292
4 move=-0.7,0.3 yaw=308
4 move=-0.35,0.65 yaw=309
4 move=-0.15,0.85 yaw=310
2 move=0,1 yaw=311
2 charge move=0,1
4 charge move=0.1,0.9
4 charge move=0.15,0.85
4 charge move=0.15,0.85 yaw=310
4 charge move=0.2,0.8
8 charge move=0.25,0.75 yaw=309
4 charge move=0.3,0.7 yaw=308
4 charge move=0.3,0.7 yaw=307
4 charge move=0.3,0.65 yaw=306
4 charge move=0.4,0.65
4 charge move=0.4,0.6 yaw=305
4 charge move=0.45,0.55 yaw=304
4 charge move=0.5,0.5 yaw=303
4 charge move=0.55,0.45 yaw=301
4 charge move=0.65,0.35 yaw=300
4 charge move=0.8,0.2 yaw=298
4 charge move=0.95,0.1 yaw=296
4 charge move=1,0.1 yaw=294
4 charge move=1,0.1 yaw=291
4 charge move=1,0.1 yaw=288
3 charge move=1,0.1 yaw=286
1 move=-0.9,-0.5
4 move=0.2,-0.25 yaw=302
4 move=-0.05,0.05 yaw=318
4 move=0,0.05 yaw=334
4 move=0,0.05 yaw=350
11 move=0,0.05 yaw=352
49 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.1,0.05
3 charge move=1,0.1
1 move=-0.2,1
4 move=-0.9,0.1 yaw=357
4 move=-0.35,0.65 yaw=0
4 move=-0.2,0.8 yaw=1
8 move=-0.1,0.9 yaw=2
4 move=-0.05,0.95
4 move=0,1
4 move=-0.05,1
19 move=0,1
1 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
2 charge move=-1,0.1
1 move=-0.9,-0.4
4 move=0.15,0.7 yaw=18
4 move=-0.1,0.8 yaw=34
4 move=0.05,0.85 yaw=50
4 move=0.1,0.9 yaw=56
8 move=0.05,0.95
4 move=0.05,1
8 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=53
4 move=1,0.1 yaw=51
4 move=1,0.1 yaw=48
4 move=1,0.1 yaw=46
4 move=1,0.1 yaw=43
4 move=1,0.1 yaw=41
5 charge move=-0.35,-0.95 yaw=48
4 charge move=-0.4,-0.9
4 charge move=-0.45,-0.9
4 charge move=-0.5,-0.85
4 charge move=-0.55,-0.85
8 charge move=-0.6,-0.8 yaw=47
4 charge move=-0.45,-0.55
4 charge move=-0.25,-0.35 yaw=46
4 charge move=-0.15,-0.2
4 charge move=-0.1,-0.1 yaw=45
2 charge move=-0.05,-0.05
2 charge
4 charge move=-0.1,-0.1 yaw=44
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=43
8 charge move=-0.05,0 yaw=42
4 charge move=0.05,0.05 yaw=41
4 charge move=-0.05,0
4 charge move=0.05,0 yaw=40
4 charge move=-0.05,-0.05
8 charge move=0.1,0 yaw=39
1 charge move=0.1,0.05 yaw=38
2 charge move=0.2,1
1 move=0.15,0.95
4 charge move=-0.05,-1
32 charge move=0,0.1
20 charge move=0,0.15
8 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0,0.3 yaw=30
4 charge move=-0.1,0.3 yaw=22
4 charge move=-0.15,0.35 yaw=14
4 charge move=-0.2,0.4 yaw=8
4 charge move=-0.3,0.5 yaw=7
4 charge move=-0.35,0.6 yaw=6
4 charge move=-0.35,0.6 yaw=5
2 charge move=0.45,0.9 yaw=4
1 move=0.4,0.9
4 charge move=0,-1 yaw=3
4 charge move=-0.05,-1
4 charge move=-0.05,-0.55
4 charge move=0,-0.15
52 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=355
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=339
4 charge move=-0.05,-0.05 yaw=333
4 charge move=-0.05,0.05 yaw=332
4 charge move=0,-0.05 yaw=331
4 charge move=0,-0.05 yaw=329
2 charge move=0.4,0.6 yaw=328
1 move=0.4,0.85
4 charge move=-0.05,-1 yaw=327
4 charge move=-0.1,-1
4 charge move=-0.1,-1 yaw=328
4 charge move=-0.15,-1
4 charge move=-0.05,-0.3
4 charge move=-0.05,-0.1
36 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=320
4 charge move=0,0.05 yaw=312
4 charge move=0,0.05 yaw=304
4 charge move=0,-0.05 yaw=297
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=295
4 charge move=-0.05,0.05 yaw=294
2 charge move=0.35,0.2 yaw=293
1 move=0.35,0.2
4 move=-0.2,-0.8 yaw=292
8 move=-0.05,0.1
12 move=0,0.1
4 move=-0.05,0.1
4 charge move=0,0.1
24 charge move=0,0.15
8 charge move=0,0.2
8 charge move=0,0.25 yaw=293
4 charge move=-0.05,0.3 yaw=285
4 charge move=-0.1,0.3 yaw=277
4 charge move=-0.15,0.35 yaw=269
4 charge move=-0.25,0.4 yaw=261
4 charge move=-0.35,0.5 yaw=256
4 charge move=-0.45,0.55 yaw=255
4 charge move=-0.45,0.55 yaw=254
2 charge move=0.4,0.4 yaw=253
1 move=0.8,0.6
4 move=-0.95,0.3 yaw=237
4 move=-1,0.1 yaw=228
4 move=-0.9,0.1 yaw=231
4 move=-0.45,0.55 yaw=233
4 move=-0.25,0.75 yaw=234
4 move=-0.05,0.95 yaw=235
4 move=0,1
8 move=0.1,0.9
4 move=0.15,0.85
4 move=0.15,0.8 yaw=234
4 move=0.2,0.8
4 move=0.2,0.8 yaw=233
4 move=0.25,0.75
4 move=0.25,0.75 yaw=232
4 move=0.3,0.7
4 move=0.35,0.65 yaw=231
4 move=0.35,0.65 yaw=230
4 move=0.45,0.55 yaw=229
4 move=0.5,0.5 yaw=228
1 move=0.6,0.4 yaw=227
1 charge move=0,-1 yaw=226
4 charge move=-0.1,-1
4 charge move=-0.25,-0.95 yaw=234
4 charge move=-0.4,-0.9 yaw=242
4 charge move=-0.55,-0.8 yaw=250
4 charge move=-0.7,-0.7 yaw=258
4 charge move=-0.8,-0.6 yaw=266
4 charge move=-0.9,-0.4 yaw=274
4 charge move=-0.95,-0.3 yaw=282
4 charge move=-1,-0.15 yaw=290
4 charge move=-1,0 yaw=298
4 charge move=-1,0.1 yaw=306
2 charge move=-1,0 yaw=298
2 charge move=-0.35,0
4 charge move=-0.05,0 yaw=290
4 charge move=0.1,0 yaw=282
4 charge move=-0.05,0 yaw=274
4 charge move=0.05,0 yaw=266
4 charge move=-0.05,-0.05 yaw=258
4 charge move=0.05,0.05 yaw=250
4 charge move=-0.05,-0.05 yaw=242
4 charge move=0.05,0.05 yaw=234
4 charge move=-0.05,-0.05 yaw=226
4 charge move=0.05,0.05 yaw=218
5 charge move=0.05,0.05 yaw=212
2 charge move=0.1,1
1 move=0.1,1
4 charge move=0.4,0.7
4 charge move=0.1,0.7 yaw=211
4 charge move=0.05,0.7
56 charge move=0,0.7
4 charge move=-0.05,0.7
16 charge move=0,0.7
4 charge move=-0.1,0.7 yaw=203
4 charge move=-0.2,0.65 yaw=195
4 charge move=-0.3,0.65 yaw=187
2 charge move=0.35,0.3 yaw=183
1 move=0.35,0.3
4 charge move=-0.7,0.3 yaw=182
4 charge move=-0.25,0.3
4 charge move=-0.1,0.3
8 charge move=-0.05,0.3
8 charge move=0,0.35
4 charge move=-0.05,0.35
8 charge move=0,0.4
8 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.6
4 charge move=0,0.65
16 charge move=0,0.7
4 charge move=-0.15,0.7 yaw=174
4 charge move=-0.2,0.65 yaw=166
4 charge move=-0.3,0.65 yaw=158
4 charge move=-0.35,0.6 yaw=150
4 charge move=-0.45,0.55 yaw=142
2 charge move=0.55,0.4 yaw=138
1 move=0.55,0.4
4 charge move=-0.3,-0.7 yaw=137
4 charge move=-0.05,0.1
28 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.2
4 charge move=0.05,0.2
4 charge move=0,0.2
4 charge move=0.05,0.25
4 charge move=0.05,0.3
4 charge move=0,0.35 yaw=129
4 charge move=-0.05,0.4 yaw=121
4 charge move=-0.15,0.5 yaw=113
4 charge move=-0.3,0.6 yaw=105
4 charge move=-0.4,0.6 yaw=99
2 charge move=0.55,0.05 yaw=97
1 move=0.55,0.05
4 move=-0.4,-0.5 yaw=96
4 move=-0.15,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,0
6 move=0,0.05
2 move=0,0.05 yaw=92 pitch=4
6 move=0,0.05 yaw=96 pitch=0
2 charge move=0,0.05
4 charge move=0,0.05 yaw=92 pitch=4
4 charge move=0,0.05 yaw=96 pitch=0
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 yaw=92 pitch=4
8 charge move=0,0.05 yaw=96 pitch=0
1 charge move=0,0.05 yaw=92 pitch=4
3 charge move=0,0.05 yaw=88 pitch=8
2 charge move=0,0.05 yaw=96 pitch=0
2 charge move=0,0.05 yaw=92 pitch=4
4 charge move=0,0.05 yaw=96 pitch=0
1 charge move=0,0.05 yaw=88
2 charge move=0,0.05 yaw=84 pitch=4
1 charge move=0,0.05 yaw=81 pitch=8
1 charge move=-0.05,0 pitch=12
1 charge move=-0.05,0 pitch=16
2 charge move=-0.05,0 pitch=20
2 charge move=0,0.05 yaw=73 pitch=12
1 charge move=0,0.05 yaw=77 pitch=16
1 charge move=0,0.05 yaw=80 pitch=20
2 charge move=-0.05,-0.05 yaw=72 pitch=12
2 charge move=-0.05,-0.05 yaw=76 pitch=16
2 charge move=0,0.05 yaw=80 pitch=20
2 charge move=0,0.05 pitch=24
1 charge move=-0.1,0 yaw=72 pitch=16
1 charge move=-0.1,0 yaw=76 pitch=20
1 charge move=-0.1,0 yaw=79 pitch=24
2 charge move=-0.1,0 pitch=25
2 charge move=-0.1,0 pitch=26
1 charge move=-0.1,0 pitch=23
2 charge move=0.6,0.65
1 move=0.45,0.9
4 charge move=0.65,0.35 yaw=69 pitch=7
4 charge move=0.3,0.7 yaw=67 pitch=0
4 charge move=0.2,0.8 yaw=66
4 charge move=0.1,0.9 yaw=65
4 charge move=0.05,0.9
12 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=62
4 charge move=1,0.1 yaw=59
4 charge move=1,0.1 yaw=57
4 charge move=1,0.1 yaw=54
4 charge move=1,0.1 yaw=51
2 charge move=1,0.1 yaw=49
1 move=0.75,0.65 yaw=46
4 move=1,-0.05 yaw=30
4 move=1,0.1 yaw=17
4 move=0.95,0.1 yaw=14
4 move=0.55,0.45 yaw=12
3 move=0.3,0.7 yaw=10
1 charge move=0.3,0.7
4 charge move=0.2,0.8
4 charge move=0.1,0.9 yaw=9
8 charge move=0.05,0.95
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=3
2 charge move=1,0.1 yaw=1
1 move=0.3,0.95
3 move=0.55,0.45 yaw=349
1 charge move=0.55,0.45
4 charge move=0.3,0.7 yaw=348
4 charge move=0.25,0.8 yaw=347
4 charge move=0.15,0.8 yaw=346
4 charge move=0.2,0.8
4 charge move=0.15,0.85 yaw=345
4 charge move=0.2,0.8
8 charge move=0.2,0.8 yaw=344
4 charge move=0.25,0.75 yaw=343
4 charge move=0.3,0.7
4 charge move=0.4,0.6 yaw=342
4 charge move=0.5,0.5 yaw=341
4 charge move=0.7,0.3 yaw=339
4 charge move=1,0.1 yaw=337
2 charge move=1,0.1 yaw=333
1 move=0.9,0.4
4 charge move=-0.1,-1 yaw=317
8 charge move=0.2,-1 yaw=302
4 charge move=0.25,-0.95 yaw=301
4 charge move=0.3,-0.95 yaw=300
4 charge move=0.3,-0.65 yaw=299
4 charge move=0.2,-0.15 yaw=298
4 charge move=0.1,-0.05 yaw=297
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=1,0.1
4 charge move=1,0.1 yaw=293
4 charge move=1,0.1 yaw=289
4 charge move=1,0.1 yaw=285
1 move=0,1
4 move=0.15,0.85 yaw=284
8 move=0.05,0.95 yaw=283
4 move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
13 charge move=0,1
1 move=0.15,1
4 move=0,-0.1 yaw=279
26 move=0,0.05
1 throw move=-0.05,0.05 yaw=241.02 pitch=36.29
1 move=-0.05,0.05
4 move=0,0.05 yaw=257 pitch=20
4 move=-0.05,0.05 yaw=273 pitch=4
4 move=-0.05,0.05 yaw=279 pitch=0
4 move=-0.05,0.1
4 move=-0.05,0.15
1 move=-1,0.1
2 charge move=-1,0.1
1 move=-0.3,0.95
4 move=-1,0.1 yaw=289
4 move=-0.6,0.4 yaw=294
4 move=-0.3,0.7 yaw=295
2 move=-0.2,0.8 yaw=296
2 charge move=-0.2,0.8
4 charge move=-0.1,0.9 yaw=297
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
1 charge move=-1,0.1
1 move=-0.3,0.95
4 charge move=-1,0.1 yaw=307
4 charge move=-1,0.1 yaw=311
4 charge move=-1,0.1 yaw=314
4 charge move=-0.75,0.7 yaw=316
4 charge move=-0.8,0.6 yaw=318
4 charge move=-0.95,0.25 yaw=303
2 charge move=-1,0.15 yaw=306

entity mover:1 mover1
entity mover:3 mover2
entity mover:5 mover3
entity mover:7 mover4
entity mover:9 mover5
entity mover:10 little_tide
entity mover:11 "little_tide_lava" kind=body
entity mover:12 skip
entity mover:13 mover6
entity mover:14 mover7
entity mover:15 great_tide
entity mover:16 "great_tide_lava" kind=body
entity mover:17 "" kind=breakable
entity mover:18 "" kind=breakable
entity mover:19 "" kind=breakable
entity mover:20 "" kind=breakable
entity mover:21 "" kind=breakable
entity mover:22 cage
entity trigger:1 skip_seat
entity trigger:3 crucible
entity prop:0 sun
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:13
event 1 mover_started mover:14
event 1 bounce default
event 45 mover_arrived mover:0
event 45 mover_arrived mover:1
event 45 mover_arrived mover:2
event 45 mover_arrived mover:3
event 45 mover_arrived mover:4
event 45 mover_arrived mover:5
event 45 mover_arrived mover:6
event 45 mover_arrived mover:7
event 45 mover_arrived mover:8
event 45 mover_arrived mover:9
event 69 bounce power meter=0.27
event 165 bounce power meter=0.99 combo=1
event 196 mover_started mover:8
event 196 mover_started mover:9
event 226 mover_started mover:6
event 226 mover_started mover:7
event 240 mover_arrived mover:8
event 240 mover_arrived mover:9
event 240 mover_arrived mover:14
event 256 mover_started mover:2
event 256 mover_started mover:3
event 256 mover_started mover:4
event 256 mover_started mover:5
event 270 mover_arrived mover:6
event 270 mover_arrived mover:7
event 270 mover_arrived mover:13
event 286 mover_started mover:0
event 286 mover_started mover:1
event 300 mover_arrived mover:2
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:14
event 319 stomp
event 328 slam
event 328 bounce power meter=0.74 combo=2
event 330 mover_arrived mover:0
event 330 mover_arrived mover:1
event 331 mover_started mover:13
event 391 mover_started mover:8
event 391 mover_started mover:9
event 435 mover_arrived mover:8
event 435 mover_arrived mover:9
event 451 mover_started mover:6
event 451 mover_started mover:7
event 462 stomp
event 475 slam
event 475 bounce power meter=0.33 combo=3
event 495 mover_arrived mover:6
event 495 mover_arrived mover:7
event 511 mover_started mover:2
event 511 mover_started mover:3
event 511 mover_started mover:4
event 511 mover_started mover:5
event 540 mover_arrived mover:14
event 555 mover_arrived mover:2
event 555 mover_arrived mover:3
event 555 mover_arrived mover:4
event 555 mover_arrived mover:5
event 571 mover_started mover:0
event 571 mover_started mover:1
event 586 mover_started mover:8
event 586 mover_started mover:9
event 600 mover_arrived mover:13
event 601 mover_started mover:14
event 615 mover_arrived mover:0
event 615 mover_arrived mover:1
event 627 bounce power meter=0.92 combo=3
event 630 mover_arrived mover:8
event 630 mover_arrived mover:9
event 661 mover_started mover:13
event 676 mover_started mover:6
event 676 mover_started mover:7
event 720 mover_arrived mover:6
event 720 mover_arrived mover:7
event 766 mover_started mover:2
event 766 mover_started mover:3
event 766 mover_started mover:4
event 766 mover_started mover:5
event 781 mover_started mover:8
event 781 mover_started mover:9
event 789 bounce power meter=0.26 combo=3
event 810 mover_arrived mover:2
event 810 mover_arrived mover:3
event 810 mover_arrived mover:4
event 810 mover_arrived mover:5
event 813 checkpoint 0
event 825 mover_arrived mover:8
event 825 mover_arrived mover:9
event 840 mover_arrived mover:14
event 856 mover_started mover:0
event 856 mover_started mover:1
event 859 grab prop:0
event 884 bounce power meter=0.98 combo=3
event 900 mover_arrived mover:0
event 900 mover_arrived mover:1
event 901 mover_started mover:6
event 901 mover_started mover:7
event 901 mover_started mover:14
event 930 mover_arrived mover:13
event 945 mover_arrived mover:6
event 945 mover_arrived mover:7
event 976 mover_started mover:8
event 976 mover_started mover:9
event 991 mover_started mover:13
event 1003 bounce power meter=0.93 combo=3
event 1020 mover_arrived mover:8
event 1020 mover_arrived mover:9
event 1021 mover_started mover:2
event 1021 mover_started mover:3
event 1021 mover_started mover:4
event 1021 mover_started mover:5
event 1065 mover_arrived mover:2
event 1065 mover_arrived mover:3
event 1065 mover_arrived mover:4
event 1065 mover_arrived mover:5
event 1118 bounce power meter=1 combo=3
event 1126 mover_started mover:6
event 1126 mover_started mover:7
event 1140 mover_arrived mover:14
event 1141 mover_started mover:0
event 1141 mover_started mover:1
event 1170 mover_arrived mover:6
event 1170 mover_arrived mover:7
event 1171 mover_started mover:8
event 1171 mover_started mover:9
event 1185 mover_arrived mover:0
event 1185 mover_arrived mover:1
event 1201 mover_started mover:14
event 1215 mover_arrived mover:8
event 1215 mover_arrived mover:9
event 1237 bounce power meter=0.45 combo=3
event 1260 mover_arrived mover:13
event 1276 mover_started mover:2
event 1276 mover_started mover:3
event 1276 mover_started mover:4
event 1276 mover_started mover:5
event 1318 bounce power meter=0.45 combo=3
event 1320 mover_arrived mover:2
event 1320 mover_arrived mover:3
event 1320 mover_arrived mover:4
event 1320 mover_arrived mover:5
event 1321 mover_started mover:13
event 1351 mover_started mover:6
event 1351 mover_started mover:7
event 1366 mover_started mover:8
event 1366 mover_started mover:9
event 1395 mover_arrived mover:6
event 1395 mover_arrived mover:7
event 1399 bounce power meter=0.36 combo=3
event 1410 mover_arrived mover:8
event 1410 mover_arrived mover:9
event 1426 mover_started mover:0
event 1426 mover_started mover:1
event 1440 mover_arrived mover:14
event 1470 mover_arrived mover:0
event 1470 mover_arrived mover:1
event 1474 bounce power meter=0.73 combo=3
event 1501 mover_started mover:14
event 1531 mover_started mover:2
event 1531 mover_started mover:3
event 1531 mover_started mover:4
event 1531 mover_started mover:5
event 1561 mover_started mover:8
event 1561 mover_started mover:9
event 1575 mover_arrived mover:2
event 1575 mover_arrived mover:3
event 1575 mover_arrived mover:4
event 1575 mover_arrived mover:5
event 1575 bounce power meter=1 combo=3
event 1576 mover_started mover:6
event 1576 mover_started mover:7
event 1590 mover_arrived mover:13
event 1605 mover_arrived mover:8
event 1605 mover_arrived mover:9
event 1612 checkpoint 1
event 1620 mover_arrived mover:6
event 1620 mover_arrived mover:7
event 1651 mover_started mover:13
event 1689 trigger_on trigger:0
event 1690 mover_started mover:10
event 1695 bounce power meter=0.63 combo=3
event 1711 mover_started mover:0
event 1711 mover_started mover:1
event 1740 mover_arrived mover:14
event 1749 mover_arrived mover:10
event 1755 mover_arrived mover:0
event 1755 mover_arrived mover:1
event 1756 mover_started mover:8
event 1756 mover_started mover:9
event 1761 bounce default
event 1786 mover_started mover:2
event 1786 mover_started mover:3
event 1786 mover_started mover:4
event 1786 mover_started mover:5
event 1800 mover_arrived mover:8
event 1800 mover_arrived mover:9
event 1801 mover_started mover:6
event 1801 mover_started mover:7
event 1801 mover_started mover:14
event 1809 bounce default
event 1830 mover_arrived mover:2
event 1830 mover_arrived mover:3
event 1830 mover_arrived mover:4
event 1830 mover_arrived mover:5
event 1845 mover_arrived mover:6
event 1845 mover_arrived mover:7
event 1857 bounce power meter=1
event 1920 mover_arrived mover:13
event 1951 mover_started mover:8
event 1951 mover_started mover:9
event 1960 bounce power meter=1 combo=1
event 1981 mover_started mover:13
event 1995 mover_arrived mover:8
event 1995 mover_arrived mover:9
event 1996 mover_started mover:0
event 1996 mover_started mover:1
event 2026 mover_started mover:6
event 2026 mover_started mover:7
event 2040 mover_arrived mover:0
event 2040 mover_arrived mover:1
event 2040 mover_arrived mover:14
event 2041 mover_started mover:2
event 2041 mover_started mover:3
event 2041 mover_started mover:4
event 2041 mover_started mover:5
event 2063 bounce power meter=1 combo=2
event 2070 mover_arrived mover:6
event 2070 mover_arrived mover:7
event 2085 mover_arrived mover:2
event 2085 mover_arrived mover:3
event 2085 mover_arrived mover:4
event 2085 mover_arrived mover:5
event 2101 mover_started mover:14
event 2146 mover_started mover:8
event 2146 mover_started mover:9
event 2166 bounce power meter=1 combo=3
event 2190 mover_arrived mover:8
event 2190 mover_arrived mover:9
event 2250 mover_arrived mover:13
event 2251 mover_started mover:6
event 2251 mover_started mover:7
event 2269 bounce default
event 2281 mover_started mover:0
event 2281 mover_started mover:1
event 2295 mover_arrived mover:6
event 2295 mover_arrived mover:7
event 2296 mover_started mover:2
event 2296 mover_started mover:3
event 2296 mover_started mover:4
event 2296 mover_started mover:5
event 2311 mover_started mover:13
event 2317 bounce default
event 2325 mover_arrived mover:0
event 2325 mover_arrived mover:1
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:3
event 2340 mover_arrived mover:4
event 2340 mover_arrived mover:5
event 2340 mover_arrived mover:14
event 2341 mover_started mover:8
event 2341 mover_started mover:9
event 2365 bounce power meter=1
event 2385 mover_arrived mover:8
event 2385 mover_arrived mover:9
event 2401 mover_started mover:14
event 2468 bounce power meter=1 combo=1
event 2476 mover_started mover:6
event 2476 mover_started mover:7
event 2520 mover_arrived mover:6
event 2520 mover_arrived mover:7
event 2536 mover_started mover:8
event 2536 mover_started mover:9
event 2551 mover_started mover:2
event 2551 mover_started mover:3
event 2551 mover_started mover:4
event 2551 mover_started mover:5
event 2566 mover_started mover:0
event 2566 mover_started mover:1
event 2571 bounce power meter=1 combo=2
event 2580 mover_arrived mover:8
event 2580 mover_arrived mover:9
event 2580 mover_arrived mover:13
event 2595 mover_arrived mover:2
event 2595 mover_arrived mover:3
event 2595 mover_arrived mover:4
event 2595 mover_arrived mover:5
event 2610 mover_arrived mover:0
event 2610 mover_arrived mover:1
event 2640 mover_arrived mover:14
event 2641 mover_started mover:13
event 2650 bounce power meter=0.81 combo=3
event 2669 throw prop:0
event 2681 checkpoint 2
event 2682 trigger_off trigger:0
event 2683 mover_started mover:10
event 2701 mover_started mover:6
event 2701 mover_started mover:7
event 2701 mover_started mover:14
event 2731 mover_started mover:8
event 2731 mover_started mover:9
event 2742 mover_arrived mover:10
event 2742 trigger_on trigger:1
event 2743 mover_started mover:12
event 2745 mover_arrived mover:6
event 2745 mover_arrived mover:7
event 2757 bounce power meter=1 combo=3
event 2775 mover_arrived mover:8
event 2775 mover_arrived mover:9
event 2806 mover_started mover:2
event 2806 mover_started mover:3
event 2806 mover_started mover:4
event 2806 mover_started mover:5
event 2850 mover_arrived mover:2
event 2850 mover_arrived mover:3
event 2850 mover_arrived mover:4
event 2850 mover_arrived mover:5
event 2851 mover_started mover:0
event 2851 mover_started mover:1
event 2895 mover_arrived mover:0
event 2895 mover_arrived mover:1
event 2910 mover_arrived mover:13
event 2926 mover_started mover:6
event 2926 mover_started mover:7
event 2926 mover_started mover:8
event 2926 mover_started mover:9
event 2940 mover_arrived mover:14
event 2970 mover_arrived mover:6
event 2970 mover_arrived mover:7
event 2970 mover_arrived mover:8
event 2970 mover_arrived mover:9
event 2971 mover_started mover:13
event 2998 grab prop:0
event 2998 trigger_off trigger:1
event 2999 mover_started mover:12
event 3001 mover_started mover:14
event 3010 bounce power meter=1 combo=3
event 3061 mover_started mover:2
event 3061 mover_started mover:3
event 3061 mover_started mover:4
event 3061 mover_started mover:5
event 3094 checkpoint 3
event 3105 mover_arrived mover:2
event 3105 mover_arrived mover:3
event 3105 mover_arrived mover:4
event 3105 mover_arrived mover:5
event 3121 mover_started mover:8
event 3121 mover_started mover:9
event 3130 bounce power meter=0.75 combo=3
event 3136 mover_started mover:0
event 3136 mover_started mover:1
event 3151 mover_started mover:6
event 3151 mover_started mover:7
event 3165 mover_arrived mover:8
event 3165 mover_arrived mover:9
event 3180 mover_arrived mover:0
event 3180 mover_arrived mover:1
event 3195 mover_arrived mover:6
event 3195 mover_arrived mover:7
event 3232 bounce default
event 3240 mover_arrived mover:13
event 3240 mover_arrived mover:14
event 3254 mover_arrived mover:12
event 3280 bounce default
event 3301 mover_started mover:13
event 3301 mover_started mover:14
event 3316 mover_started mover:2
event 3316 mover_started mover:3
event 3316 mover_started mover:4
event 3316 mover_started mover:5
event 3316 mover_started mover:8
event 3316 mover_started mover:9
event 3328 bounce power meter=1
event 3360 mover_arrived mover:2
event 3360 mover_arrived mover:3
event 3360 mover_arrived mover:4
event 3360 mover_arrived mover:5
event 3360 mover_arrived mover:8
event 3360 mover_arrived mover:9
event 3376 mover_started mover:6
event 3376 mover_started mover:7
event 3420 mover_arrived mover:6
event 3420 mover_arrived mover:7
event 3421 mover_started mover:0
event 3421 mover_started mover:1
event 3448 bounce power meter=1 combo=1
event 3465 mover_arrived mover:0
event 3465 mover_arrived mover:1
event 3511 mover_started mover:8
event 3511 mover_started mover:9
event 3540 mover_arrived mover:14
event 3555 mover_arrived mover:8
event 3555 mover_arrived mover:9
event 3568 bounce power meter=1 combo=2
event 3570 mover_arrived mover:13
event 3571 mover_started mover:2
event 3571 mover_started mover:3
event 3571 mover_started mover:4
event 3571 mover_started mover:5
event 3601 mover_started mover:6
event 3601 mover_started mover:7
event 3601 mover_started mover:14
event 3615 mover_arrived mover:2
event 3615 mover_arrived mover:3
event 3615 mover_arrived mover:4
event 3615 mover_arrived mover:5
event 3631 mover_started mover:13
event 3645 mover_arrived mover:6
event 3645 mover_arrived mover:7
event 3688 bounce power meter=0.76 combo=3
event 3706 mover_started mover:0
event 3706 mover_started mover:1
event 3706 mover_started mover:8
event 3706 mover_started mover:9
event 3750 mover_arrived mover:0
event 3750 mover_arrived mover:1
event 3750 mover_arrived mover:8
event 3750 mover_arrived mover:9
event 3792 bounce power meter=0.89 combo=3
event 3826 mover_started mover:2
event 3826 mover_started mover:3
event 3826 mover_started mover:4
event 3826 mover_started mover:5
event 3826 mover_started mover:6
event 3826 mover_started mover:7
event 3840 mover_arrived mover:14
event 3870 mover_arrived mover:2
event 3870 mover_arrived mover:3
event 3870 mover_arrived mover:4
event 3870 mover_arrived mover:5
event 3870 mover_arrived mover:6
event 3870 mover_arrived mover:7
event 3900 mover_arrived mover:13
event 3901 mover_started mover:8
event 3901 mover_started mover:9
event 3901 mover_started mover:14
event 3904 bounce power meter=0.88 combo=3
event 3930 checkpoint 4
event 3945 mover_arrived mover:8
event 3945 mover_arrived mover:9
event 3961 mover_started mover:13
event 3991 mover_started mover:0
event 3991 mover_started mover:1
event 4013 trigger_on trigger:2
event 4014 mover_started mover:15
event 4015 bounce power meter=0.61 combo=3
event 4035 mover_arrived mover:0
event 4035 mover_arrived mover:1
event 4051 mover_started mover:6
event 4051 mover_started mover:7
event 4073 mover_arrived mover:15
event 4080 bounce default
event 4081 mover_started mover:2
event 4081 mover_started mover:3
event 4081 mover_started mover:4
event 4081 mover_started mover:5
event 4095 mover_arrived mover:6
event 4095 mover_arrived mover:7
event 4096 mover_started mover:8
event 4096 mover_started mover:9
event 4125 mover_arrived mover:2
event 4125 mover_arrived mover:3
event 4125 mover_arrived mover:4
event 4125 mover_arrived mover:5
event 4128 bounce default
event 4140 mover_arrived mover:8
event 4140 mover_arrived mover:9
event 4140 mover_arrived mover:14
event 4176 bounce power meter=1
event 4201 mover_started mover:14
event 4230 mover_arrived mover:13
event 4276 mover_started mover:0
event 4276 mover_started mover:1
event 4276 mover_started mover:6
event 4276 mover_started mover:7
event 4279 bounce power meter=1 combo=1
event 4291 mover_started mover:8
event 4291 mover_started mover:9
event 4291 mover_started mover:13
event 4320 mover_arrived mover:0
event 4320 mover_arrived mover:1
event 4320 mover_arrived mover:6
event 4320 mover_arrived mover:7
event 4335 mover_arrived mover:8
event 4335 mover_arrived mover:9
event 4336 mover_started mover:2
event 4336 mover_started mover:3
event 4336 mover_started mover:4
event 4336 mover_started mover:5
event 4380 mover_arrived mover:2
event 4380 mover_arrived mover:3
event 4380 mover_arrived mover:4
event 4380 mover_arrived mover:5
event 4382 bounce power meter=1 combo=2
event 4382 crack mover:17
event 4383 break mover:17
event 4440 mover_arrived mover:14
event 4485 bounce power meter=1 combo=3
event 4486 mover_started mover:8
event 4486 mover_started mover:9
event 4501 mover_started mover:6
event 4501 mover_started mover:7
event 4501 mover_started mover:14
event 4530 mover_arrived mover:8
event 4530 mover_arrived mover:9
event 4545 mover_arrived mover:6
event 4545 mover_arrived mover:7
event 4560 mover_arrived mover:13
event 4561 mover_started mover:0
event 4561 mover_started mover:1
event 4588 bounce power meter=0.77 combo=3
event 4591 mover_started mover:2
event 4591 mover_started mover:3
event 4591 mover_started mover:4
event 4591 mover_started mover:5
event 4605 mover_arrived mover:0
event 4605 mover_arrived mover:1
event 4621 mover_started mover:13
event 4635 mover_arrived mover:2
event 4635 mover_arrived mover:3
event 4635 mover_arrived mover:4
event 4635 mover_arrived mover:5
event 4670 bounce default
event 4681 mover_started mover:8
event 4681 mover_started mover:9
event 4718 bounce default
event 4725 mover_arrived mover:8
event 4725 mover_arrived mover:9
event 4726 mover_started mover:6
event 4726 mover_started mover:7
event 4740 mover_arrived mover:14
event 4743 appear mover:17
event 4766 bounce power meter=1
event 4766 crack mover:18
event 4767 break mover:18
event 4770 mover_arrived mover:6
event 4770 mover_arrived mover:7
event 4801 mover_started mover:14
event 4846 mover_started mover:0
event 4846 mover_started mover:1
event 4846 mover_started mover:2
event 4846 mover_started mover:3
event 4846 mover_started mover:4
event 4846 mover_started mover:5
event 4869 bounce power meter=1 combo=1
event 4876 mover_started mover:8
event 4876 mover_started mover:9
event 4890 mover_arrived mover:0
event 4890 mover_arrived mover:1
event 4890 mover_arrived mover:2
event 4890 mover_arrived mover:3
event 4890 mover_arrived mover:4
event 4890 mover_arrived mover:5
event 4890 mover_arrived mover:13
event 4920 mover_arrived mover:8
event 4920 mover_arrived mover:9
event 4951 mover_started mover:6
event 4951 mover_started mover:7
event 4951 mover_started mover:13
event 4972 bounce power meter=1 combo=2
event 4995 mover_arrived mover:6
event 4995 mover_arrived mover:7
event 5040 mover_arrived mover:14
event 5071 mover_started mover:8
event 5071 mover_started mover:9
event 5075 bounce power meter=1 combo=3
event 5075 crack mover:19
event 5076 break mover:19
event 5101 mover_started mover:2
event 5101 mover_started mover:3
event 5101 mover_started mover:4
event 5101 mover_started mover:5
event 5101 mover_started mover:14
event 5115 mover_arrived mover:8
event 5115 mover_arrived mover:9
event 5127 appear mover:18
event 5131 mover_started mover:0
event 5131 mover_started mover:1
event 5145 mover_arrived mover:2
event 5145 mover_arrived mover:3
event 5145 mover_arrived mover:4
event 5145 mover_arrived mover:5
event 5175 mover_arrived mover:0
event 5175 mover_arrived mover:1
event 5176 mover_started mover:6
event 5176 mover_started mover:7
event 5178 bounce power meter=0.67 combo=3
event 5178 crack mover:20
event 5179 break mover:20
event 5220 mover_arrived mover:6
event 5220 mover_arrived mover:7
event 5220 mover_arrived mover:13
event 5249 bounce power meter=0.73 combo=3
event 5266 mover_started mover:8
event 5266 mover_started mover:9
event 5281 mover_started mover:13
event 5310 mover_arrived mover:8
event 5310 mover_arrived mover:9
event 5328 bounce power meter=0.61 combo=3
event 5340 mover_arrived mover:14
event 5356 mover_started mover:2
event 5356 mover_started mover:3
event 5356 mover_started mover:4
event 5356 mover_started mover:5
event 5391 bounce power meter=0.61 combo=3
event 5391 crack mover:21
event 5392 break mover:21
event 5400 mover_arrived mover:2
event 5400 mover_arrived mover:3
event 5400 mover_arrived mover:4
event 5400 mover_arrived mover:5
event 5401 mover_started mover:6
event 5401 mover_started mover:7
event 5401 mover_started mover:14
event 5416 mover_started mover:0
event 5416 mover_started mover:1
event 5436 appear mover:19
event 5445 mover_arrived mover:6
event 5445 mover_arrived mover:7
event 5456 bounce power meter=0.67 combo=3
event 5460 mover_arrived mover:0
event 5460 mover_arrived mover:1
event 5461 mover_started mover:8
event 5461 mover_started mover:9
event 5505 mover_arrived mover:8
event 5505 mover_arrived mover:9
event 5526 bounce power meter=0.55 combo=3
event 5539 appear mover:20
event 5550 mover_arrived mover:13
event 5557 throw prop:0
event 5582 bounce power meter=0.02 combo=3
event 5610 trigger_on trigger:3
event 5611 mover_started mover:2
event 5611 mover_started mover:3
event 5611 mover_started mover:4
event 5611 mover_started mover:5
event 5611 mover_started mover:13
event 5611 mover_started mover:22
event 5626 mover_started mover:6
event 5626 mover_started mover:7
event 5640 mover_arrived mover:14
event 5647 trigger_off trigger:2
event 5648 mover_started mover:15
event 5652 bounce power meter=0.57 combo=3
event 5655 mover_arrived mover:2
event 5655 mover_arrived mover:3
event 5655 mover_arrived mover:4
event 5655 mover_arrived mover:5
event 5656 mover_started mover:8
event 5656 mover_started mover:9
event 5670 mover_arrived mover:6
event 5670 mover_arrived mover:7
event 5678 finish
pose rider position 0:-26,-34,0 1:-26,-34,0 10:-25.62,-34,0.37 21:-25.17,-34,0.67 32:-24.71,-34.01,0.8 43:-24.25,-34.01,0.76
pose rider position 54:-23.79,-34.01,0.55 64:-23.37,-34,0.22 69:-23.17,-34,0 79:-22.59,-34.11,0.6 90:-21.95,-34.24,1.09
pose rider position 100:-21.37,-34.35,1.39 110:-20.79,-34.47,1.55 120:-20.21,-34.58,1.58 130:-19.64,-34.7,1.46 137:-19.23,-34.73,1.3
pose rider position 147:-18.64,-34.6,0.95 157:-18.02,-34.34,0.46 164:-17.56,-34.06,0.03 165:-17.49,-34.02,0 174:-16.75,-33.82,1
pose rider position 185:-15.82,-33.41,2.07 195:-14.92,-32.88,2.89 206:-13.86,-32.17,3.64 216:-12.85,-31.57,4.17 226:-11.78,-31.06,4.56
pose rider position 236:-10.67,-30.65,4.82 247:-9.42,-30.31,4.94 258:-8.14,-30.09,4.89 268:-6.96,-30,4.7 279:-5.66,-30.02,4.33
pose rider position 289:-4.49,-30.14,3.85 300:-3.22,-30.4,3.16 311:-1.97,-30.77,2.3 318:-1.2,-31.08,1.66 327:-1.2,-31.08,0.01
pose rider position 328:-1.2,-31.08,0 337:-0.46,-31.25,0.95 348:0.44,-31.46,1.95 359:1.34,-31.68,2.78 369:2.17,-31.87,3.39
pose rider position 379:2.99,-32.06,3.86 389:3.81,-32.25,4.2 400:4.71,-32.46,4.4 410:5.54,-32.65,4.44 420:6.36,-32.85,4.35
pose rider position 431:7.26,-33.06,4.08 441:8.08,-33.25,3.69 451:8.91,-33.44,3.16 460:9.64,-33.62,2.57 461:9.73,-33.63,2.49
pose rider position 474:9.73,-33.63,0.11 475:9.73,-33.63,0 485:10.47,-33.92,0.99 496:11.28,-34.22,1.91 506:12.03,-34.5,2.6
pose rider position 516:12.77,-34.77,3.16 527:13.6,-35.04,3.61 538:14.45,-35.19,3.89 549:15.32,-35.24,4 559:16.11,-35.26,3.96
pose rider position 570:16.98,-35.28,3.75 580:17.78,-35.29,3.41 590:18.57,-35.31,2.94 601:19.44,-35.32,2.26 612:20.31,-35.34,1.41
pose rider position 622:21.1,-35.35,0.49 627:21.5,-35.36,0 637:22.45,-35.37,1.05 646:23.32,-35.36,1.88 657:24.38,-35.18,2.74
pose rider position 667:25.37,-34.88,3.37 677:26.39,-34.44,3.86 687:27.44,-33.87,4.22 697:28.48,-33.18,4.44 707:29.52,-32.56,4.51
pose rider position 716:30.5,-32.07,4.47 726:31.62,-31.62,4.28 736:32.77,-31.27,3.95 745:33.84,-31.04,3.54 754:34.91,-30.89,3.02
pose rider position 765:36.24,-30.83,2.23 776:37.57,-30.88,1.27 787:38.89,-31.05,0.14 788:39.01,-31.06,0.03 789:39.13,-31.07,0
pose rider position 799:40.2,-31.44,0.59 809:41.29,-31.8,1.04 820:42.48,-32.18,1.37 831:43.71,-32.47,1.53 842:44.95,-32.63,1.53
pose rider position 852:46.09,-32.68,1.38 863:47.34,-32.6,1.05 874:48.58,-32.4,0.56 883:49.58,-32.15,0.03 884:49.68,-32.11,0
pose rider position 894:50.3,-31.19,0.76 904:50.94,-30.27,1.37 915:51.65,-29.27,1.89 925:52.29,-28.36,2.21 935:52.92,-27.44,2.39
pose rider position 945:53.49,-26.48,2.44 956:54.09,-25.41,2.33 967:54.68,-24.33,2.05 977:55.22,-23.35,1.65 988:55.8,-22.28,1.05
pose rider position 998:56.34,-21.3,0.36 1002:56.55,-20.9,0.04 1003:56.61,-20.81,0 1013:57.11,-19.71,0.73 1023:57.61,-18.61,1.32
pose rider position 1033:58.11,-17.51,1.77 1043:58.61,-16.41,2.08 1054:59.16,-15.2,2.26 1064:59.65,-14.1,2.28 1074:60.14,-13,2.16
pose rider position 1085:60.67,-11.78,1.87 1096:61.19,-10.56,1.41 1107:61.7,-9.33,0.78 1118:62.18,-8.1,0 1128:62.46,-6.84,0.75
pose rider position 1138:62.7,-5.58,1.37 1148:62.92,-4.32,1.84 1157:63.11,-3.18,2.15 1167:63.32,-1.92,2.37 1178:63.53,-0.53,2.44
pose rider position 1189:63.73,0.86,2.35 1200:63.92,2.25,2.08 1210:64.09,3.51,1.7 1220:64.23,4.77,1.17 1230:64.37,6.03,0.51
pose rider position 1236:64.44,6.79,0.05 1237:64.45,6.92,0 1247:64.49,8.12,0.49 1258:64.5,9.46,0.87 1268:64.56,10.66,1.06
pose rider position 1278:64.71,11.84,1.12 1288:64.89,13.01,1.04 1299:64.99,14.33,0.79 1310:64.97,15.67,0.37 1317:64.89,16.53,0.02
pose rider position 1318:64.87,16.65,0 1328:64.85,17.9,0.49 1339:64.86,19.27,0.87 1349:64.88,20.52,1.06 1359:64.9,21.77,1.12
pose rider position 1369:64.92,23.01,1.04 1380:64.95,24.39,0.79 1391:64.99,25.76,0.37 1398:65,26.63,0.02 1399:65,26.76,0
pose rider position 1410:64.54,27.98,0.49 1421:64.08,29.19,0.8 1432:63.62,30.4,0.95 1443:63.16,31.62,0.93 1454:62.69,32.83,0.74
pose rider position 1465:62.23,34.05,0.38 1473:61.88,34.93,0.01 1474:61.84,35.03,0 1485:60.9,35.88,0.69 1496:59.99,36.74,1.2
pose rider position 1505:59.26,37.45,1.5 1516:58.34,38.32,1.71 1526:57.51,39.1,1.75 1536:56.68,39.88,1.66 1547:55.76,40.73,1.4
pose rider position 1557:54.93,41.51,1.01 1568:54.01,42.37,0.43 1574:53.51,42.84,0.04 1575:53.43,42.91,0 1585:52.49,43.52,0.77
pose rider position 1596:51.44,44.17,1.45 1607:50.4,44.81,1.96 1617:49.45,45.39,2.28 1628:48.4,46.04,2.47 1638:47.45,46.62,2.5
pose rider position 1649:46.41,47.26,2.37 1660:45.39,47.95,2.07 1670:44.52,48.65,1.65 1680:43.73,49.44,1.1 1690:43.01,50.29,0.4
pose rider position 1695:42.68,50.74,0 1704:42.84,51.6,0.53 1715:43,52.49,1.02 1726:43.14,53.36,1.34 1737:43.28,54.22,1.49
pose rider position 1747:43.4,55.01,1.48 1757:43.42,55.8,1.34 1761:43.4,56.12,1.25 1769:43.39,56.29,1.47 1779:43.39,56.41,1.63
pose rider position 1789:43.39,56.52,1.64 1800:43.39,56.64,1.5 1809:43.39,56.73,1.25 1819:43.4,56.84,1.52 1830:43.41,56.96,1.65
pose rider position 1841:43.41,57.08,1.61 1851:43.42,57.18,1.43 1857:43.42,57.26,1.25 1867:43.16,57.79,2.02 1878:42.87,58.37,2.7
pose rider position 1889:42.59,58.94,3.21 1899:42.33,59.47,3.53 1910:42.05,60.05,3.72 1920:41.79,60.57,3.75 1931:41.5,61.15,3.62
pose rider position 1942:41.21,61.72,3.32 1952:40.95,62.24,2.9 1959:40.77,62.61,2.53 1960:40.74,62.66,2.5 1970:40.11,62.98,3.27
pose rider position 1981:39.52,63.27,3.95 1992:38.94,63.56,4.46 2002:38.41,63.83,4.78 2013:37.83,64.12,4.97 2023:37.31,64.39,5
pose rider position 2034:36.73,64.68,4.87 2045:36.15,64.97,4.57 2055:35.63,65.23,4.15 2062:35.26,65.41,3.78 2063:35.21,65.43,3.75
pose rider position 2073:34.63,65.31,4.52 2084:34.01,65.18,5.2 2095:33.38,65.05,5.71 2105:32.81,64.94,6.03 2116:32.18,64.81,6.22
pose rider position 2126:31.61,64.7,6.25 2137:30.98,64.57,6.12 2148:30.35,64.45,5.82 2158:29.78,64.33,5.4 2165:29.38,64.25,5.03
pose rider position 2166:29.33,64.24,5 2176:28.93,63.79,5.77 2187:28.5,63.3,6.45 2198:28.06,62.81,6.96 2208:27.67,62.37,7.28
pose rider position 2219:27.24,61.88,7.47 2229:26.84,61.44,7.5 2240:26.41,60.96,7.37 2251:25.97,60.47,7.07 2261:25.58,60.03,6.65
pose rider position 2268:25.3,59.72,6.28 2269:25.26,59.68,6.25 2279:25.25,59.66,6.52 2290:25.25,59.66,6.65 2301:25.25,59.66,6.61
pose rider position 2311:25.25,59.66,6.43 2317:25.24,59.66,6.25 2327:25.24,59.66,6.52 2338:25.24,59.65,6.65 2349:25.24,59.65,6.61
pose rider position 2359:25.23,59.64,6.43 2365:25.22,59.63,6.25 2375:25.18,59.03,7.02 2386:25.14,58.39,7.7 2397:25.1,57.75,8.21
pose rider position 2407:25.06,57.16,8.53 2418:25.02,56.52,8.72 2428:24.98,55.94,8.75 2439:24.94,55.3,8.62 2450:24.89,54.65,8.32
pose rider position 2460:24.86,54.07,7.9 2467:24.83,53.66,7.53 2468:24.84,53.6,7.5 2478:25.23,53.02,8.27 2489:25.6,52.47,8.95
pose rider position 2500:25.95,51.93,9.46 2510:26.28,51.44,9.78 2521:26.63,50.9,9.97 2531:26.96,50.41,10 2542:27.31,49.87,9.87
pose rider position 2553:27.66,49.33,9.57 2563:27.98,48.83,9.15 2570:28.21,48.49,8.78 2571:28.24,48.44,8.75 2581:28.38,47.55,9.52
pose rider position 2592:28.54,46.58,10.2 2601:28.67,45.78,10.63 2611:29.14,45.46,10.97 2620:29.52,45.12,11.17 2630:29.88,44.67,11.25
pose rider position 2640:30.14,44.16,11.2 2650:30.3,43.62,11 2660:30.14,42.7,11.67 2669:29.93,41.89,12.16 2680:29.68,40.89,12.6
pose rider position 2691:29.54,39.88,12.87 2702:29.52,38.85,12.97 2713:29.59,37.83,12.91 2724:29.69,36.81,12.67 2733:29.76,35.97,12.36
pose rider position 2744:29.86,34.95,11.82 2754:29.95,34.03,11.18 2756:29.96,33.84,11.04 2757:29.97,33.75,11 2767:30.09,32.78,12.11
pose rider position 2777:30.22,31.81,13.08 2787:30.34,30.85,13.91 2800:30.5,29.59,14.9 2813:30.67,28.33,16.05 2825:30.82,27.17,17.25
pose rider position 2838:30.98,25.91,18.71 2850:31.09,24.75,20.16 2854:31.09,24.36,20.62 2865:31.02,24.34,21.75 2875:30.84,24.32,22.63
pose rider position 2885:30.56,24.28,23.38 2896:30.14,24.23,24.04 2907:29.69,24.17,24.53 2917:29.28,24.11,24.83 2927:28.86,24.05,24.99
pose rider position 2937:28.45,24,25.02 2948:28,23.93,24.88 2959:27.54,23.87,24.58 2970:27.09,23.81,24.11 2981:26.64,23.74,23.47
pose rider position 2992:26.18,23.68,22.66 3002:25.77,23.63,21.78 3010:25.44,23.59,21 3020:24.47,23.47,21.77 3031:23.41,23.33,22.45
pose rider position 3042:22.34,23.2,22.96 3052:21.37,23.07,23.28 3063:20.31,22.94,23.47 3073:19.34,22.81,23.5 3084:18.28,22.68,23.37
pose rider position 3095:17.22,22.54,23.07 3105:16.25,22.42,22.65 3115:15.28,22.29,22.1 3125:14.32,22.16,21.4 3130:13.83,22.1,21
pose rider position 3139:13.07,22.16,21.58 3149:12.35,22.19,22.1 3159:11.66,22.22,22.47 3169:10.97,22.24,22.71 3180:10.21,22.26,22.81
pose rider position 3191:9.45,22.29,22.74 3201:8.76,22.31,22.53 3211:8.07,22.32,22.18 3221:7.38,22.31,21.7 3231:6.7,22.2,21.07
pose rider position 3232:6.64,22.19,21 3241:6.47,22.23,21.25 3252:6.29,22.11,21.39 3262:6.14,22.12,21.38 3272:5.97,22.21,21.22
pose rider position 3280:5.83,22.29,21 3290:5.66,22.42,21.27 3301:5.47,22.53,21.4 3312:5.27,22.45,21.36 3322:5.1,22.49,21.18
pose rider position 3328:4.99,22.55,21 3338:4.43,22.39,21.77 3349:3.82,22.2,22.45 3360:3.22,22.01,22.96 3370:2.66,21.84,23.28
pose rider position 3381:2.05,21.65,23.47 3391:1.5,21.48,23.5 3402:0.89,21.29,23.37 3413:0.29,21.1,23.07 3423:-0.27,20.92,22.65
pose rider position 3433:-0.82,20.75,22.1 3443:-1.37,20.58,21.4 3448:-1.65,20.48,21 3458:-2.04,19.9,21.77 3469:-2.44,19.33,22.45
pose rider position 3480:-2.84,18.76,22.96 3490:-3.2,18.25,23.28 3501:-3.59,17.68,23.47 3511:-3.95,17.17,23.5 3522:-4.35,16.6,23.37
pose rider position 3533:-4.74,16.03,23.07 3543:-5.1,15.52,22.65 3553:-5.46,15.01,22.1 3563:-5.82,14.5,21.4 3568:-5.99,14.24,21
pose rider position 3577:-6.06,13.54,21.7 3587:-6.13,12.91,22.33 3596:-6.19,12.42,22.79 3607:-6.26,11.83,23.2 3617:-6.33,11.29,23.42
pose rider position 3627:-6.4,10.75,23.5 3637:-6.47,10.22,23.45 3647:-6.53,9.68,23.25 3657:-6.6,9.15,22.92 3667:-6.67,8.62,22.45
pose rider position 3678:-6.74,8.03,21.77 3688:-6.8,7.5,21 3698:-5.98,6.78,21.65 3708:-5.13,6.08,22.15 3718:-4.29,5.38,22.52
pose rider position 3729:-3.37,4.6,22.76 3739:-2.56,3.87,22.83 3748:-1.86,3.19,22.78 3757:-1.18,2.5,22.62 3768:-0.39,1.63,22.27
pose rider position 3778:0.25,0.79,21.8 3788:0.79,-0.08,21.19 3791:0.94,-0.34,20.98 3792:0.98,-0.42,21 3803:2.04,-0.57,21.77
pose rider position 3813:3,-0.71,22.32 3823:3.96,-0.86,22.74 3833:4.92,-1,23.01 3843:5.88,-1.14,23.15 3853:6.84,-1.28,23.15
pose rider position 3864:7.89,-1.43,22.99 3875:8.94,-1.59,22.66 3886:9.99,-1.74,22.16 3896:10.95,-1.87,21.56 3904:11.72,-1.99,21
pose rider position 3913:12.58,-1.98,21.64 3924:13.64,-1.95,22.27 3934:14.6,-1.91,22.69 3945:15.66,-1.87,23 3956:16.72,-1.82,23.13
pose rider position 3966:17.68,-1.78,23.11 3976:18.64,-1.75,22.95 3985:19.51,-1.71,22.69 3996:20.57,-1.67,22.22 4006:21.53,-1.62,21.64
pose rider position 4015:22.39,-1.58,21 4025:22.9,-0.79,21.57 4035:23.43,-0.01,22.01 4046:24.01,0.84,22.32 4056:24.56,1.61,22.46
pose rider position 4067:25.24,2.39,22.46 4078:26.01,3.07,22.28 4080:26.16,3.18,22.25 4089:26.34,3.36,22.5 4100:26.4,3.5,22.64
pose rider position 4110:26.35,3.58,22.63 4120:26.23,3.65,22.47 4128:26.12,3.7,22.25 4138:25.97,3.77,22.52 4149:25.8,3.84,22.65
pose rider position 4160:25.63,3.92,22.61 4170:25.49,3.99,22.43 4176:25.42,4.02,22.25 4186:25.9,4.4,23.02 4197:26.43,4.81,23.7
pose rider position 4208:26.96,5.22,24.21 4218:27.44,5.59,24.53 4229:27.97,5.99,24.72 4239:28.45,6.36,24.75 4250:28.98,6.77,24.62
pose rider position 4261:29.51,7.18,24.32 4271:29.99,7.55,23.9 4278:30.33,7.8,23.53 4279:30.38,7.83,23.5 4288:31.02,7.86,24.2
pose rider position 4299:31.7,7.89,24.89 4309:32.31,7.92,25.38 4319:32.92,7.95,25.72 4328:33.47,7.98,25.92 4338:34.08,8.01,26
pose rider position 4348:34.69,8.04,25.95 4358:35.3,8.07,25.75 4368:35.91,8.1,25.42 4378:36.51,8.13,24.95 4381:36.69,8.14,24.78
pose rider position 4382:36.75,8.14,24.75 4392:37.41,7.7,25.52 4403:37.99,7.32,26.2 4414:38.54,6.97,26.71 4424:39.04,6.65,27.03
pose rider position 4435:39.59,6.3,27.22 4445:40.09,5.98,27.25 4456:40.63,5.64,27.12 4467:41.18,5.29,26.82 4477:41.67,4.98,26.4
pose rider position 4484:42.02,4.76,26.03 4485:42.07,4.73,26 4495:42.3,4.16,26.77 4506:42.55,3.54,27.45 4517:42.8,2.92,27.96
pose rider position 4527:43.03,2.37,28.28 4538:43.29,1.75,28.47 4548:43.52,1.19,28.5 4559:43.77,0.58,28.37 4570:44.03,-0.04,28.07
pose rider position 4580:44.26,-0.6,27.65 4587:44.42,-0.99,27.28 4588:44.44,-1.05,27.25 4598:43.85,-1.95,27.9 4609:43.28,-3,28.46
pose rider position 4620:42.72,-4.06,28.84 4630:42.2,-5.02,29.05 4641:41.62,-6.06,29.11 4651:41.06,-6.99,29.02 4661:40.49,-7.91,28.8
pose rider position 4670:39.94,-8.7,28.48 4680:39.81,-8.99,28.75 4691:39.77,-9.18,28.88 4702:39.84,-9.27,28.84 4713:40.02,-9.3,28.63
pose rider position 4718:40.14,-9.3,28.5 4728:40.52,-9.21,28.77 4739:40.93,-9.12,28.9 4750:41.34,-9.03,28.86 4760:41.7,-8.94,28.68
pose rider position 4766:41.9,-8.9,28.5 4776:41.49,-9.16,29.27 4787:41.03,-9.45,29.95 4798:40.57,-9.73,30.46 4808:40.15,-9.99,30.78
pose rider position 4819:39.69,-10.27,30.97 4829:39.27,-10.52,31 4840:38.8,-10.8,30.87 4851:38.34,-11.09,30.57 4861:37.92,-11.34,30.15
pose rider position 4868:37.63,-11.52,29.78 4869:37.58,-11.55,29.75 4879:36.89,-11.55,30.52 4890:36.13,-11.58,31.2 4901:35.36,-11.6,31.71
pose rider position 4911:34.67,-11.63,32.03 4922:33.91,-11.66,32.22 4932:33.21,-11.69,32.25 4943:32.45,-11.71,32.12 4954:31.68,-11.74,31.82
pose rider position 4964:30.99,-11.77,31.4 4971:30.5,-11.79,31.03 4972:30.44,-11.79,31 4982:29.84,-11.23,31.77 4993:29.19,-10.62,32.45
pose rider position 5004:28.54,-10.02,32.96 5014:27.95,-9.47,33.28 5025:27.3,-8.87,33.47 5035:26.71,-8.32,33.5 5046:26.06,-7.72,33.37
pose rider position 5057:25.41,-7.11,33.07 5067:24.82,-6.56,32.65 5074:24.41,-6.18,32.28 5075:24.35,-6.12,32.25 5085:24.3,-5.5,33.02
pose rider position 5096:24.24,-4.82,33.7 5107:24.17,-4.14,34.21 5117:24.11,-3.53,34.53 5128:24.05,-2.85,34.72 5138:23.98,-2.24,34.75
pose rider position 5149:23.92,-1.56,34.62 5160:23.85,-0.89,34.32 5170:23.78,-0.27,33.9 5177:23.74,0.15,33.53 5178:23.73,0.21,33.5
pose rider position 5188:24.09,1.04,34.1 5199:24.5,1.93,34.6 5209:24.88,2.74,34.9 5219:25.27,3.55,35.07 5229:25.68,4.35,35.1
pose rider position 5240:26.23,5.16,34.97 5249:26.76,5.77,34.75 5260:27.72,6.04,35.44 5271:28.71,6.22,35.95 5280:29.52,6.35,36.25
pose rider position 5291:30.51,6.5,36.46 5301:31.41,6.64,36.5 5311:32.31,6.78,36.41 5322:33.31,6.88,36.15 5327:33.76,6.89,35.97
pose rider position 5328:33.86,6.89,35.96 5339:35.03,6.7,36.58 5350:36.19,6.49,37.03 5360:37.25,6.28,37.3 5371:38.4,6.03,37.43
pose rider position 5381:39.44,5.76,37.4 5391:40.44,5.42,37.25 5401:40.93,4.64,37.82 5411:41.31,3.98,38.26 5422:41.64,3.35,38.57
pose rider position 5432:41.93,2.79,38.71 5443:42.23,2.17,38.71 5454:42.43,1.51,38.53 5456:42.46,1.39,38.49 5466:42.66,0.52,39.08
pose rider position 5476:42.86,-0.36,39.54 5486:43.06,-1.23,39.86 5496:43.26,-2.1,40.04 5506:43.46,-2.98,40.08 5516:43.65,-3.85,39.99
pose rider position 5526:43.85,-4.72,39.75 5536:43.98,-5.6,40.29 5547:44.13,-6.55,40.73 5558:44.27,-7.51,40.99 5568:44.4,-8.38,41.09
pose rider position 5579:44.55,-9.34,41.03 5582:44.6,-9.6,41 5592:44.94,-10.37,41.42 5603:45.35,-11.19,41.72 5614:45.78,-12.01,41.85
pose rider position 5625:46.2,-12.83,41.81 5635:46.58,-13.58,41.63 5646:47.01,-14.4,41.27 5652:47.24,-14.85,41 5662:47.82,-15.49,41.81
pose rider position 5670:48.33,-15.97,42.34 5678:48.73,-16.54,42.35
pose rider meter 0:0 42:0 68:0.27 69:0 164:0.99 165:0 256:0 327:0.74 328:0 442:0 474:0.33 475:0 538:0 626:0.92 627:0
pose rider meter 763:0 788:0.26 789:0 883:0.98 884:0 913:0 1002:0.93 1003:0 1100:1 1117:1 1118:0 1193:0 1236:0.45 1237:0
pose rider meter 1274:0 1317:0.45 1318:0 1363:0 1398:0.36 1399:0 1407:0.04 1473:0.73 1474:0 1571:1 1574:1 1575:0 1634:0
pose rider meter 1694:0.63 1695:0 1760:0 1856:1 1857:0 1954:1 1959:1 1960:0 2057:1 2062:1 2063:0 2160:1 2165:1 2166:0
pose rider meter 2268:0 2364:1 2365:0 2462:1 2467:1 2468:0 2565:1 2570:1 2571:0 2649:0.81 2650:0 2747:1 2756:1 2757:0
pose rider meter 2854:1 3009:1 3010:0 3057:0 3129:0.75 3130:0 3231:0 3327:1 3328:0 3344:0 3441:1 3447:1 3448:0 3464:0
pose rider meter 3561:1 3567:1 3568:0 3614:0 3687:0.76 3688:0 3706:0 3791:0.89 3792:0 3819:0 3903:0.88 3904:0 3955:0
pose rider meter 4014:0.61 4015:0 4079:0 4175:1 4176:0 4273:1 4278:1 4279:0 4376:1 4381:1 4382:0 4479:1 4484:1 4485:0
pose rider meter 4513:0 4587:0.77 4588:0 4669:0 4765:1 4766:0 4863:1 4868:1 4869:0 4966:1 4971:1 4972:0 5069:1 5074:1
pose rider meter 5075:0 5113:0 5177:0.67 5178:0 5248:0.73 5249:0 5268:0 5327:0.61 5328:0 5337:0.06 5390:0.61 5391:0 5455:0.67
pose rider meter 5456:0 5472:0 5525:0.55 5526:0 5579:0 5581:0.02 5598:0.02 5651:0.57 5652:0 5678:0.27
pose mover:0 offset 0:0,0,0 45:0,0,4.5 285:0,0,4.5 330:0,0,0 570:0,0,0 615:0,0,4.5 855:0,0,4.5 900:0,0,0 1140:0,0,0 1185:0,0,4.5
pose mover:0 offset 1425:0,0,4.5 1470:0,0,0 1710:0,0,0 1755:0,0,4.5 1995:0,0,4.5 2040:0,0,0 2280:0,0,0 2325:0,0,4.5 2565:0,0,4.5
pose mover:0 offset 2610:0,0,0 2850:0,0,0 2895:0,0,4.5 3135:0,0,4.5 3180:0,0,0 3420:0,0,0 3465:0,0,4.5 3705:0,0,4.5 3750:0,0,0
pose mover:0 offset 3990:0,0,0 4035:0,0,4.5 4275:0,0,4.5 4320:0,0,0 4560:0,0,0 4605:0,0,4.5 4845:0,0,4.5 4890:0,0,0 5130:0,0,0
pose mover:0 offset 5175:0,0,4.5 5415:0,0,4.5 5460:0,0,0
pose mover:1 offset 0:0,0,0 45:0,0,9 285:0,0,9 330:0,0,0 570:0,0,0 615:0,0,9 855:0,0,9 900:0,0,0 1140:0,0,0 1185:0,0,9 1425:0,0,9
pose mover:1 offset 1470:0,0,0 1710:0,0,0 1755:0,0,9 1995:0,0,9 2040:0,0,0 2280:0,0,0 2325:0,0,9 2565:0,0,9 2610:0,0,0 2850:0,0,0
pose mover:1 offset 2895:0,0,9 3135:0,0,9 3180:0,0,0 3420:0,0,0 3465:0,0,9 3705:0,0,9 3750:0,0,0 3990:0,0,0 4035:0,0,9 4275:0,0,9
pose mover:1 offset 4320:0,0,0 4560:0,0,0 4605:0,0,9 4845:0,0,9 4890:0,0,0 5130:0,0,0 5175:0,0,9 5415:0,0,9 5460:0,0,0
pose mover:2 offset 0:0,0,0 45:0,0,4.5 255:0,0,4.5 300:0,0,0 510:0,0,0 555:0,0,4.5 765:0,0,4.5 810:0,0,0 1020:0,0,0 1065:0,0,4.5
pose mover:2 offset 1275:0,0,4.5 1320:0,0,0 1530:0,0,0 1575:0,0,4.5 1785:0,0,4.5 1830:0,0,0 2040:0,0,0 2085:0,0,4.5 2295:0,0,4.5
pose mover:2 offset 2340:0,0,0 2550:0,0,0 2595:0,0,4.5 2805:0,0,4.5 2850:0,0,0 3060:0,0,0 3105:0,0,4.5 3315:0,0,4.5 3360:0,0,0
pose mover:2 offset 3570:0,0,0 3615:0,0,4.5 3825:0,0,4.5 3870:0,0,0 4080:0,0,0 4125:0,0,4.5 4335:0,0,4.5 4380:0,0,0 4590:0,0,0
pose mover:2 offset 4635:0,0,4.5 4845:0,0,4.5 4890:0,0,0 5100:0,0,0 5145:0,0,4.5 5355:0,0,4.5 5400:0,0,0 5610:0,0,0 5655:0,0,4.5
pose mover:3 offset 0:0,0,0 45:0,0,9 255:0,0,9 300:0,0,0 510:0,0,0 555:0,0,9 765:0,0,9 810:0,0,0 1020:0,0,0 1065:0,0,9 1275:0,0,9
pose mover:3 offset 1320:0,0,0 1530:0,0,0 1575:0,0,9 1785:0,0,9 1830:0,0,0 2040:0,0,0 2085:0,0,9 2295:0,0,9 2340:0,0,0 2550:0,0,0
pose mover:3 offset 2595:0,0,9 2805:0,0,9 2850:0,0,0 3060:0,0,0 3105:0,0,9 3315:0,0,9 3360:0,0,0 3570:0,0,0 3615:0,0,9 3825:0,0,9
pose mover:3 offset 3870:0,0,0 4080:0,0,0 4125:0,0,9 4335:0,0,9 4380:0,0,0 4590:0,0,0 4635:0,0,9 4845:0,0,9 4890:0,0,0 5100:0,0,0
pose mover:3 offset 5145:0,0,9 5355:0,0,9 5400:0,0,0 5610:0,0,0 5655:0,0,9
pose mover:4 offset 0:0,0,0 45:0,0,4.5 255:0,0,4.5 300:0,0,0 510:0,0,0 555:0,0,4.5 765:0,0,4.5 810:0,0,0 1020:0,0,0 1065:0,0,4.5
pose mover:4 offset 1275:0,0,4.5 1320:0,0,0 1530:0,0,0 1575:0,0,4.5 1785:0,0,4.5 1830:0,0,0 2040:0,0,0 2085:0,0,4.5 2295:0,0,4.5
pose mover:4 offset 2340:0,0,0 2550:0,0,0 2595:0,0,4.5 2805:0,0,4.5 2850:0,0,0 3060:0,0,0 3105:0,0,4.5 3315:0,0,4.5 3360:0,0,0
pose mover:4 offset 3570:0,0,0 3615:0,0,4.5 3825:0,0,4.5 3870:0,0,0 4080:0,0,0 4125:0,0,4.5 4335:0,0,4.5 4380:0,0,0 4590:0,0,0
pose mover:4 offset 4635:0,0,4.5 4845:0,0,4.5 4890:0,0,0 5100:0,0,0 5145:0,0,4.5 5355:0,0,4.5 5400:0,0,0 5610:0,0,0 5655:0,0,4.5
pose mover:5 offset 0:0,0,0 45:0,0,9 255:0,0,9 300:0,0,0 510:0,0,0 555:0,0,9 765:0,0,9 810:0,0,0 1020:0,0,0 1065:0,0,9 1275:0,0,9
pose mover:5 offset 1320:0,0,0 1530:0,0,0 1575:0,0,9 1785:0,0,9 1830:0,0,0 2040:0,0,0 2085:0,0,9 2295:0,0,9 2340:0,0,0 2550:0,0,0
pose mover:5 offset 2595:0,0,9 2805:0,0,9 2850:0,0,0 3060:0,0,0 3105:0,0,9 3315:0,0,9 3360:0,0,0 3570:0,0,0 3615:0,0,9 3825:0,0,9
pose mover:5 offset 3870:0,0,0 4080:0,0,0 4125:0,0,9 4335:0,0,9 4380:0,0,0 4590:0,0,0 4635:0,0,9 4845:0,0,9 4890:0,0,0 5100:0,0,0
pose mover:5 offset 5145:0,0,9 5355:0,0,9 5400:0,0,0 5610:0,0,0 5655:0,0,9
pose mover:6 offset 0:0,0,0 45:0,0,4.5 225:0,0,4.5 270:0,0,0 450:0,0,0 495:0,0,4.5 675:0,0,4.5 720:0,0,0 900:0,0,0 945:0,0,4.5
pose mover:6 offset 1125:0,0,4.5 1170:0,0,0 1350:0,0,0 1395:0,0,4.5 1575:0,0,4.5 1620:0,0,0 1800:0,0,0 1845:0,0,4.5 2025:0,0,4.5
pose mover:6 offset 2070:0,0,0 2250:0,0,0 2295:0,0,4.5 2475:0,0,4.5 2520:0,0,0 2700:0,0,0 2745:0,0,4.5 2925:0,0,4.5 2970:0,0,0
pose mover:6 offset 3150:0,0,0 3195:0,0,4.5 3375:0,0,4.5 3420:0,0,0 3600:0,0,0 3645:0,0,4.5 3825:0,0,4.5 3870:0,0,0 4050:0,0,0
pose mover:6 offset 4095:0,0,4.5 4275:0,0,4.5 4320:0,0,0 4500:0,0,0 4545:0,0,4.5 4725:0,0,4.5 4770:0,0,0 4950:0,0,0 4995:0,0,4.5
pose mover:6 offset 5175:0,0,4.5 5220:0,0,0 5400:0,0,0 5445:0,0,4.5 5625:0,0,4.5 5670:0,0,0
pose mover:7 offset 0:0,0,0 45:0,0,9 225:0,0,9 270:0,0,0 450:0,0,0 495:0,0,9 675:0,0,9 720:0,0,0 900:0,0,0 945:0,0,9 1125:0,0,9
pose mover:7 offset 1170:0,0,0 1350:0,0,0 1395:0,0,9 1575:0,0,9 1620:0,0,0 1800:0,0,0 1845:0,0,9 2025:0,0,9 2070:0,0,0 2250:0,0,0
pose mover:7 offset 2295:0,0,9 2475:0,0,9 2520:0,0,0 2700:0,0,0 2745:0,0,9 2925:0,0,9 2970:0,0,0 3150:0,0,0 3195:0,0,9 3375:0,0,9
pose mover:7 offset 3420:0,0,0 3600:0,0,0 3645:0,0,9 3825:0,0,9 3870:0,0,0 4050:0,0,0 4095:0,0,9 4275:0,0,9 4320:0,0,0 4500:0,0,0
pose mover:7 offset 4545:0,0,9 4725:0,0,9 4770:0,0,0 4950:0,0,0 4995:0,0,9 5175:0,0,9 5220:0,0,0 5400:0,0,0 5445:0,0,9 5625:0,0,9
pose mover:7 offset 5670:0,0,0
pose mover:8 offset 0:0,0,0 45:0,0,4.5 195:0,0,4.5 240:0,0,0 390:0,0,0 435:0,0,4.5 585:0,0,4.5 630:0,0,0 780:0,0,0 825:0,0,4.5
pose mover:8 offset 975:0,0,4.5 1020:0,0,0 1170:0,0,0 1215:0,0,4.5 1365:0,0,4.5 1410:0,0,0 1560:0,0,0 1605:0,0,4.5 1755:0,0,4.5
pose mover:8 offset 1800:0,0,0 1950:0,0,0 1995:0,0,4.5 2145:0,0,4.5 2190:0,0,0 2340:0,0,0 2385:0,0,4.5 2535:0,0,4.5 2580:0,0,0
pose mover:8 offset 2730:0,0,0 2775:0,0,4.5 2925:0,0,4.5 2970:0,0,0 3120:0,0,0 3165:0,0,4.5 3315:0,0,4.5 3360:0,0,0 3510:0,0,0
pose mover:8 offset 3555:0,0,4.5 3705:0,0,4.5 3750:0,0,0 3900:0,0,0 3945:0,0,4.5 4095:0,0,4.5 4140:0,0,0 4290:0,0,0 4335:0,0,4.5
pose mover:8 offset 4485:0,0,4.5 4530:0,0,0 4680:0,0,0 4725:0,0,4.5 4875:0,0,4.5 4920:0,0,0 5070:0,0,0 5115:0,0,4.5 5265:0,0,4.5
pose mover:8 offset 5310:0,0,0 5460:0,0,0 5505:0,0,4.5 5655:0,0,4.5 5678:0,0,2.2
pose mover:9 offset 0:0,0,0 45:0,0,9 195:0,0,9 240:0,0,0 390:0,0,0 435:0,0,9 585:0,0,9 630:0,0,0 780:0,0,0 825:0,0,9 975:0,0,9
pose mover:9 offset 1020:0,0,0 1170:0,0,0 1215:0,0,9 1365:0,0,9 1410:0,0,0 1560:0,0,0 1605:0,0,9 1755:0,0,9 1800:0,0,0 1950:0,0,0
pose mover:9 offset 1995:0,0,9 2145:0,0,9 2190:0,0,0 2340:0,0,0 2385:0,0,9 2535:0,0,9 2580:0,0,0 2730:0,0,0 2775:0,0,9 2925:0,0,9
pose mover:9 offset 2970:0,0,0 3120:0,0,0 3165:0,0,9 3315:0,0,9 3360:0,0,0 3510:0,0,0 3555:0,0,9 3705:0,0,9 3750:0,0,0 3900:0,0,0
pose mover:9 offset 3945:0,0,9 4095:0,0,9 4140:0,0,0 4290:0,0,0 4335:0,0,9 4485:0,0,9 4530:0,0,0 4680:0,0,0 4725:0,0,9 4875:0,0,9
pose mover:9 offset 4920:0,0,0 5070:0,0,0 5115:0,0,9 5265:0,0,9 5310:0,0,0 5460:0,0,0 5505:0,0,9 5655:0,0,9 5678:0,0,4.4
pose mover:10 offset 0:0,0,0 1689:0,0,0 1749:0,0,600 2682:0,0,600 2742:0,0,0
pose mover:11 offset 0:0,0,0 1755:0,0,0 1808:0,0,0.15 1913:0,0,0.69 2411:0,0,3.55 2697:0,0,5.1 2710:0,0,5.1 2727:0,0,4.95
pose mover:11 offset 2741:0,0,4.66 2756:0,0,4.17 2773:0,0,3.43 2792:0,0,2.43 2817:0,0,0.93 2831:0,0,0.02 3210:0,0,0
pose mover:12 offset 0:0,0,0 2742:0,0,0 2998:0,-3.41,8.53 3254:0,0,0
pose mover:13 offset 0:0,0,0 270:0,-6,0 330:0,-6,0 600:0,0,0 660:0,0,0 930:0,-6,0 990:0,-6,0 1260:0,0,0 1320:0,0,0 1590:0,-6,0
pose mover:13 offset 1650:0,-6,0 1920:0,0,0 1980:0,0,0 2250:0,-6,0 2310:0,-6,0 2580:0,0,0 2640:0,0,0 2910:0,-6,0 2970:0,-6,0
pose mover:13 offset 3240:0,0,0 3300:0,0,0 3570:0,-6,0 3630:0,-6,0 3900:0,0,0 3960:0,0,0 4230:0,-6,0 4290:0,-6,0 4560:0,0,0
pose mover:13 offset 4620:0,0,0 4890:0,-6,0 4950:0,-6,0 5220:0,0,0 5280:0,0,0 5550:0,-6,0 5610:0,-6,0 5678:0,-4.49,0
pose mover:14 offset 0:0,0,0 240:6,0,0 300:6,0,0 540:0,0,0 600:0,0,0 840:6,0,0 900:6,0,0 1140:0,0,0 1200:0,0,0 1440:6,0,0
pose mover:14 offset 1500:6,0,0 1740:0,0,0 1800:0,0,0 2040:6,0,0 2100:6,0,0 2340:0,0,0 2400:0,0,0 2640:6,0,0 2700:6,0,0 2940:0,0,0
pose mover:14 offset 3000:0,0,0 3240:6,0,0 3300:6,0,0 3540:0,0,0 3600:0,0,0 3840:6,0,0 3900:6,0,0 4140:0,0,0 4200:0,0,0 4440:6,0,0
pose mover:14 offset 4500:6,0,0 4740:0,0,0 4800:0,0,0 5040:6,0,0 5100:6,0,0 5340:0,0,0 5400:0,0,0 5640:6,0,0
pose mover:15 offset 0:0,0,0 4013:0,0,0 4073:0,0,600 5647:0,0,600 5678:0,0,290
pose mover:16 offset 0:0,0,0 4076:0,0,0 4117:0,0,0.14 4183:0,0,0.58 4402:0,0,2.41 4772:0,0,5.47 5152:0,0,8.45 5541:0,0,11.34
pose mover:16 offset 5664:0,0,12.2
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0 5610:0,0,0 5678:0,0,3.4
pose trigger:0 on 0:0 1688:0 1689:1 2681:1 2682:0
pose trigger:1 on 0:0 2741:0 2742:1 2997:1 2998:0
pose trigger:2 on 0:0 4012:0 4013:1 5646:1 5647:0
pose trigger:3 on 0:0 5609:0 5610:1
pose prop:0 position 0:50,-34,0.94 858:50,-34,0.94 861:49.97,-33.93,0.99 864:50.01,-33.77,1.1 869:50.23,-33.29,1.31 874:50.5,-32.78,1.4
pose prop:0 position 879:50.83,-32.32,1.38 884:51.23,-31.92,1.24 890:51.4,-30.98,1.81 896:51.51,-30.05,2.27 901:51.7,-29.43,2.59
pose prop:0 position 909:52.14,-28.61,3.03 920:52.83,-27.59,3.47 930:53.49,-26.69,3.72 936:53.83,-26.1,3.81 946:54.32,-25.09,3.84
pose prop:0 position 956:54.83,-24.1,3.73 965:55.3,-23.21,3.52 976:55.89,-22.14,3.1 986:56.42,-21.16,2.57 995:56.91,-20.28,1.98
pose prop:0 position 1003:57.33,-19.49,1.36 1011:57.63,-18.56,1.99 1020:58.05,-17.56,2.56 1030:58.55,-16.46,3.05 1040:59.05,-15.36,3.4
pose prop:0 position 1050:59.54,-14.26,3.62 1060:60.03,-13.15,3.69 1070:60.51,-12.05,3.63 1081:61.04,-10.83,3.4 1092:61.55,-9.6,3
pose prop:0 position 1102:62.01,-8.49,2.49 1113:62.48,-7.25,1.77 1118:62.68,-6.68,1.39 1122:62.71,-6.15,1.71 1129:62.71,-5.23,2.22
pose prop:0 position 1139:62.85,-3.96,2.83 1150:63.05,-2.57,3.33 1161:63.26,-1.18,3.66 1172:63.47,0.21,3.83 1183:63.66,1.6,3.82
pose prop:0 position 1193:63.83,2.86,3.67 1203:63.98,4.12,3.39 1214:64.13,5.51,2.91 1224:64.25,6.78,2.33 1234:64.36,8.04,1.61
pose prop:0 position 1237:64.38,8.41,1.37 1242:64.54,9,1.65 1247:64.69,9.6,1.89 1257:64.75,10.82,2.24 1267:64.86,12,2.45
pose prop:0 position 1276:65.04,13.05,2.52 1286:65.33,14.2,2.47 1293:65.4,15.04,2.35 1303:65.34,16.28,2.06 1313:65.17,17.52,1.63
pose prop:0 position 1318:65.04,18.14,1.36 1324:64.84,18.9,1.7 1334:64.85,20.15,2.12 1344:64.89,21.39,2.39 1355:64.92,22.77,2.52
pose prop:0 position 1365:64.94,24.01,2.49 1375:64.99,25.26,2.33 1385:65.02,26.51,2.02 1395:65.06,27.76,1.58 1399:65.08,28.26,1.36
pose prop:0 position 1403:64.81,28.68,1.58 1410:64.14,29.39,1.88 1415:63.84,29.94,2.05 1425:63.38,31.03,2.28 1435:62.96,32.14,2.36
pose prop:0 position 1445:62.53,33.24,2.31 1456:62.07,34.45,2.09 1466:61.65,35.56,1.74 1474:61.3,36.44,1.37 1477:60.98,36.6,1.59
pose prop:0 position 1483:60.17,36.87,1.97 1489:59.54,37.25,2.29 1498:58.76,37.94,2.68 1508:57.93,38.73,2.98 1519:57,39.58,3.14
pose prop:0 position 1530:56.08,40.43,3.14 1540:55.25,41.21,2.99 1550:54.41,41.99,2.7 1560:53.58,42.77,2.27 1570:52.75,43.55,1.71
pose prop:0 position 1575:52.33,43.94,1.37 1583:51.46,44.27,2.02 1593:50.46,44.79,2.68 1603:49.51,45.37,3.19 1613:48.56,45.96,3.57
pose prop:0 position 1623:47.61,46.54,3.81 1634:46.56,47.18,3.91 1645:45.51,47.83,3.84 1656:44.49,48.49,3.6 1666:43.65,49.24,3.24
pose prop:0 position 1676:42.91,50.1,2.74 1686:42.25,51.02,2.1 1695:41.74,51.91,1.41 1699:41.95,52.41,1.65 1703:42.3,52.89,1.88
pose prop:0 position 1708:42.77,53.37,2.13 1712:43.03,53.71,2.3 1717:43.2,54.13,2.49 1727:43.38,54.92,2.76 1736:43.5,55.62,2.89
pose prop:0 position 1747:43.63,56.49,2.89 1754:43.58,57.06,2.8 1760:43.46,57.54,2.67 1761:43.41,57.6,2.64 1765:43.18,57.67,2.77
pose prop:0 position 1768:42.99,57.7,2.85 1772:42.85,57.73,2.94 1782:42.81,57.82,3.05 1792:42.8,57.93,3.02 1802:42.79,58.03,2.86
pose prop:0 position 1809:42.78,58.11,2.66 1820:42.79,58.23,2.94 1830:42.78,58.32,3.05 1840:42.78,58.43,3.02 1850:42.76,58.52,2.86
pose prop:0 position 1857:42.76,58.6,2.66 1868:42.47,59.19,3.49 1878:42.22,59.72,4.1 1888:41.96,60.24,4.57 1898:41.7,60.76,4.91
pose prop:0 position 1909:41.41,61.34,5.11 1919:41.15,61.87,5.15 1929:40.89,62.39,5.06 1934:40.66,62.58,4.96 1942:40.17,62.77,4.72
pose prop:0 position 1948:39.84,62.89,4.49 1958:39.48,63.29,3.99 1960:39.42,63.39,3.87 1968:38.88,63.61,4.52 1978:38.34,63.88,5.18
pose prop:0 position 1988:37.82,64.14,5.69 1998:37.29,64.4,6.07 2008:36.76,64.67,6.31 2019:36.18,64.96,6.41 2030:35.6,65.25,6.34
pose prop:0 position 2034:35.37,65.33,6.27 2041:34.91,65.27,6.1 2051:34.36,65.07,5.74 2058:33.99,65.12,5.4 2063:33.73,65.2,5.12
pose prop:0 position 2071:33.27,65.06,5.77 2081:32.7,64.93,6.43 2091:32.13,64.82,6.94 2101:31.56,64.7,7.32 2111:30.99,64.58,7.56
pose prop:0 position 2122:30.37,64.46,7.66 2133:29.74,64.33,7.59 2137:29.53,64.26,7.52 2144:29.21,63.93,7.35 2154:28.87,63.42,6.99
pose prop:0 position 2164:28.4,63.19,6.49 2166:28.29,63.16,6.37 2174:28,62.77,7.02 2184:27.61,62.32,7.68 2194:27.22,61.88,8.19
pose prop:0 position 2204:26.82,61.43,8.57 2214:26.43,60.99,8.81 2225:25.99,60.5,8.91 2236:25.56,60.02,8.84 2240:25.43,59.81,8.77
pose prop:0 position 2247:25.37,59.36,8.6 2255:25.41,58.86,8.32 2260:25.34,58.61,8.1 2269:25.11,58.18,7.62 2277:25.13,58.16,7.87
pose prop:0 position 2287:25.14,58.16,8.03 2297:25.14,58.16,8.04 2307:25.14,58.16,7.92 2317:25.14,58.16,7.66 2328:25.14,58.16,7.94
pose prop:0 position 2338:25.14,58.16,8.05 2348:25.13,58.15,8.02 2358:25.13,58.15,7.86 2365:25.12,58.13,7.66 2376:25.07,57.48,8.49
pose prop:0 position 2386:25.03,56.89,9.1 2396:24.99,56.31,9.57 2406:24.96,55.73,9.91 2417:24.91,55.08,10.11 2427:24.88,54.5,10.15
pose prop:0 position 2437:24.84,53.92,10.06 2442:24.94,53.63,9.96 2453:25.39,53.09,9.61 2456:25.5,52.96,9.49 2463:25.58,52.6,9.15
pose prop:0 position 2468:25.6,52.32,8.87 2474:25.9,51.97,9.37 2484:26.25,51.46,10.06 2494:26.58,50.97,10.6 2504:26.9,50.48,11.01
pose prop:0 position 2515:27.25,49.94,11.29 2525:27.58,49.45,11.4 2535:27.9,48.95,11.37 2541:28.11,48.67,11.29 2548:28.51,48.48,11.13
pose prop:0 position 2558:29.13,48.36,10.78 2566:29.46,48.11,10.4 2571:29.64,47.9,10.12 2574:29.63,47.59,10.38 2579:29.51,46.89,10.77
pose prop:0 position 2585:29.22,46.01,11.18 2590:28.99,45.4,11.49 2595:28.92,44.88,11.76 2602:28.95,44.22,12.07 2605:29.13,44.18,12.19
pose prop:0 position 2608:29.4,44.15,12.29 2615:30.18,44.18,12.48 2619:30.49,44.1,12.56 2624:30.71,43.88,12.62 2631:30.87,43.47,12.66
pose prop:0 position 2641:30.9,42.81,12.59 2649:30.85,42.28,12.43 2650:30.83,42.21,12.41 2653:30.65,41.9,12.62 2661:29.98,41.15,13.14
pose prop:0 position 2665:29.73,40.8,13.36 2668:29.62,40.52,13.51 2678:29.13,39.15,13.83 2689:28.59,37.64,14.02 2700:28.04,36.12,14.04
pose prop:0 position 2711:27.5,34.61,13.89 2721:27,33.24,13.61 2732:26.46,31.72,13.14 2741:26.02,30.49,12.63 2742:25.5,29.25,11.94
pose prop:0 position 2998:25.49,25.83,20.48 3003:25.34,25.59,20.62 3007:25.09,25.29,20.69 3010:24.86,25.12,20.7 3011:24.71,25.04,20.9
pose prop:0 position 3012:24.62,24.97,21.09 3016:24.64,24.71,21.79 3020:24.57,24.4,22.37 3023:24.41,24.15,22.73 3026:24.16,23.93,23.05
pose prop:0 position 3029:23.82,23.75,23.34 3032:23.38,23.59,23.59 3036:22.65,23.41,23.88 3041:21.67,23.22,24.19 3046:20.81,23.06,24.44
pose prop:0 position 3050:20.25,22.96,24.6 3056:19.55,22.86,24.76 3065:18.64,22.73,24.89 3075:17.66,22.61,24.89 3086:16.6,22.47,24.73
pose prop:0 position 3096:15.63,22.34,24.44 3107:14.57,22.21,23.96 3118:13.5,22.07,23.31 3129:12.44,21.93,22.49 3130:12.34,21.92,22.41
pose prop:0 position 3134:11.97,22.05,22.68 3140:11.48,22.21,23.05 3150:10.77,22.25,23.55 3160:10.09,22.27,23.91 3170:9.4,22.29,24.13
pose prop:0 position 3180:8.71,22.32,24.21 3190:8.02,22.34,24.16 3200:7.33,22.36,23.96 3210:6.64,22.38,23.63 3219:6.02,22.35,23.21
pose prop:0 position 3227:5.49,22.17,22.74 3232:5.16,21.99,22.41 3237:5.07,21.95,22.56 3242:4.99,21.94,22.67 3249:4.87,21.83,22.77
pose prop:0 position 3260:4.7,21.82,22.8 3271:4.52,21.89,22.65 3280:4.37,21.97,22.41 3291:4.19,22.07,22.69 3301:4.02,22.15,22.8
pose prop:0 position 3309:3.88,22.06,22.79 3320:3.69,22.06,22.63 3328:3.55,22.14,22.41 3339:2.94,21.94,23.24 3349:2.39,21.76,23.85
pose prop:0 position 3359:1.84,21.59,24.32 3369:1.28,21.42,24.66 3380:0.68,21.23,24.86 3390:0.12,21.05,24.9 3400:-0.43,20.88,24.81
pose prop:0 position 3411:-1.05,20.71,24.54 3417:-1.37,20.6,24.32 3422:-1.58,20.37,24.1 3429:-1.81,19.98,23.74 3435:-1.98,19.66,23.37
pose prop:0 position 3442:-2.25,19.43,22.88 3448:-2.55,19.29,22.41 3454:-2.77,18.89,22.88 3464:-3.12,18.36,23.56 3474:-3.48,17.84,24.1
pose prop:0 position 3484:-3.84,17.33,24.51 3495:-4.24,16.76,24.79 3505:-4.6,16.25,24.9 3515:-4.96,15.73,24.87 3525:-5.32,15.22,24.71
pose prop:0 position 3536:-5.71,14.65,24.36 3545:-5.87,14.09,23.96 3556:-6.21,13.5,23.31 3567:-6.58,12.93,22.49 3568:-6.61,12.87,22.41
pose prop:0 position 3574:-6.67,12.39,22.88 3582:-6.76,11.86,23.44 3592:-6.86,11.31,24.01 3602:-6.98,10.81,24.44 3613:-7.07,10.22,24.75
pose prop:0 position 3624:-7.15,9.63,24.9 3635:-7.22,9.04,24.87 3645:-7.29,8.51,24.71 3656:-7.37,7.92,24.36 3662:-7.26,7.52,24.1
pose prop:0 position 3669:-7.01,7.05,23.74 3675:-6.77,6.71,23.37 3679:-6.68,6.49,23.1 3688:-6.66,6.01,22.41 3691:-6.36,5.82,22.61
pose prop:0 position 3695:-5.79,5.62,22.87 3699:-5.18,5.45,23.11 3703:-4.68,5.23,23.32 3707:-4.26,4.99,23.51 3717:-3.4,4.3,23.89
pose prop:0 position 3727:-2.59,3.58,24.13 3737:-1.8,2.83,24.24 3748:-0.97,1.98,24.19 3758:-0.27,1.17,24 3769:0.43,0.24,23.63
pose prop:0 position 3779:0.96,-0.64,23.15 3786:1.25,-1.3,22.73 3792:1.45,-1.86,22.32 3796:1.9,-1.85,22.66 3800:2.5,-1.76,22.96
pose prop:0 position 3805:3.29,-1.54,23.28 3810:4,-1.25,23.57 3814:4.48,-1.12,23.77 3820:5.12,-1.08,24.03 3830:6.11,-1.17,24.35
pose prop:0 position 3841:7.17,-1.32,24.54 3852:8.23,-1.47,24.56 3862:9.18,-1.61,24.43 3872:10.14,-1.75,24.17 3882:11.1,-1.89,23.76
pose prop:0 position 3892:12.05,-2.03,23.22 3902:13.01,-2.16,22.54 3904:13.2,-2.19,22.38 3912:13.98,-2.06,22.97 3921:14.85,-1.93,23.51
pose prop:0 position 3930:15.72,-1.88,23.94 3940:16.68,-1.84,24.28 3951:17.74,-1.79,24.5 3962:18.8,-1.75,24.54 3972:19.76,-1.71,24.44
pose prop:0 position 3982:20.72,-1.67,24.19 3991:21.59,-1.63,23.86 4002:22.64,-1.59,23.29 4012:23.61,-1.55,22.63 4015:23.89,-1.53,22.41
pose prop:0 position 4019:24.06,-1.11,22.65 4024:24.19,-0.37,22.93 4030:24.25,0.51,23.21 4034:24.33,0.99,23.37 4040:24.57,1.57,23.57
pose prop:0 position 4050:25.07,2.39,23.8 4057:25.47,2.91,23.87 4067:26.19,3.54,23.86 4078:27.1,4.1,23.69 4080:27.25,4.21,23.64
pose prop:0 position 4087:27.35,4.43,23.85 4097:27.42,4.59,24.02 4107:27.4,4.66,24.05 4117:27.31,4.71,23.94 4128:27.18,4.77,23.66
pose prop:0 position 4139:27.04,4.8,23.94 4149:26.92,4.84,24.05 4159:26.79,4.88,24.02 4169:26.66,4.93,23.86 4176:26.59,4.95,23.66
pose prop:0 position 4187:27.14,5.36,24.49 4197:27.62,5.73,25.1 4207:28.1,6.1,25.57 4217:28.58,6.47,25.91 4228:29.1,6.88,26.11
pose prop:0 position 4238:29.58,7.25,26.15 4248:30.06,7.62,26.06 4254:30.45,7.7,25.93 4264:31.1,7.66,25.61 4268:31.31,7.69,25.45
pose prop:0 position 4279:31.87,7.97,24.87 4287:32.46,7.95,25.52 4297:33.08,7.97,26.18 4307:33.68,8,26.69 4317:34.3,8.03,27.07
pose prop:0 position 4327:34.91,8.06,27.31 4338:35.58,8.09,27.41 4349:36.25,8.12,27.34 4353:36.49,8.1,27.27 4359:36.83,7.91,27.13
pose prop:0 position 4368:37.27,7.54,26.82 4374:37.59,7.44,26.56 4382:38.03,7.37,26.12 4390:38.56,6.96,26.77 4400:39.12,6.61,27.43
pose prop:0 position 4410:39.62,6.3,27.94 4420:40.11,5.98,28.32 4430:40.61,5.66,28.56 4441:41.16,5.31,28.66 4452:41.71,4.97,28.59
pose prop:0 position 4457:41.91,4.76,28.5 4464:42.07,4.32,28.32 4471:42.18,3.92,28.07 4482:42.56,3.46,27.55 4485:42.68,3.35,27.37
pose prop:0 position 4493:42.82,2.88,28.02 4503:43.04,2.32,28.68 4513:43.27,1.76,29.19 4523:43.5,1.2,29.57 4533:43.73,0.64,29.81
pose prop:0 position 4544:43.99,0.02,29.91 4555:44.26,-0.58,29.84 4559:44.32,-0.82,29.77 4565:44.26,-1.22,29.63 4573:44.07,-1.69,29.36
pose prop:0 position 4578:43.97,-1.94,29.15 4584:43.99,-2.26,28.85 4588:44.04,-2.48,28.62 4592:43.66,-2.76,28.92 4596:43.2,-3,29.18
pose prop:0 position 4600:42.88,-3.34,29.41 4608:42.45,-4.12,29.81 4618:41.96,-5.1,30.19 4629:41.38,-6.14,30.44 4640:40.78,-7.17,30.52
pose prop:0 position 4651:40.15,-8.18,30.43 4661:39.52,-9.05,30.2 4669:39,-9.73,29.92 4670:38.92,-9.79,29.88 4674:38.83,-9.92,30.01
pose prop:0 position 4679:38.87,-10.14,30.13 4686:39.08,-10.44,30.24 4693:39.42,-10.65,30.28 4701:39.88,-10.74,30.25 4708:40.34,-10.7,30.15
pose prop:0 position 4715:40.78,-10.6,29.98 4718:40.87,-10.61,29.89 4723:40.93,-10.63,30.05 4732:40.86,-10.65,30.24 4741:40.74,-10.55,30.31
pose prop:0 position 4750:40.64,-10.32,30.26 4759:40.6,-9.97,30.11 4764:40.66,-9.79,29.97 4766:40.7,-9.75,29.91 4777:40.17,-9.97,30.74
pose prop:0 position 4787:39.74,-10.22,31.35 4797:39.32,-10.48,31.82 4807:38.9,-10.73,32.16 4818:38.44,-11.01,32.36 4828:38.02,-11.27,32.4
pose prop:0 position 4838:37.6,-11.53,32.31 4849:37.14,-11.81,32.04 4856:36.82,-11.96,31.78 4863:36.42,-11.9,31.46 4869:36.11,-11.8,31.12
pose prop:0 position 4872:35.89,-11.69,31.38 4881:35.26,-11.62,32.05 4890:34.63,-11.63,32.6 4900:33.93,-11.65,33.07 4910:33.24,-11.68,33.41
pose prop:0 position 4921:32.48,-11.71,33.61 4931:31.78,-11.74,33.65 4941:31.09,-11.76,33.56 4950:30.47,-11.77,33.35 4954:30.2,-11.68,33.22
pose prop:0 position 4964:29.61,-11.25,32.81 4972:29.23,-10.94,32.37 4975:29.1,-10.67,32.63 4984:28.62,-10.11,33.3 4993:28.09,-9.6,33.85
pose prop:0 position 5003:27.5,-9.05,34.32 5013:26.91,-8.5,34.66 5024:26.26,-7.9,34.86 5034:25.67,-7.35,34.9 5044:25.08,-6.8,34.81
pose prop:0 position 5053:24.56,-6.3,34.6 5058:24.39,-5.91,34.44 5065:24.23,-5.36,34.15 5073:24.11,-4.78,33.74 5075:24.05,-4.66,33.62
pose prop:0 position 5079:24.12,-4.39,33.96 5088:24.12,-3.83,34.62 5099:24.06,-3.14,35.26 5109:24.03,-2.53,35.71 5116:23.98,-2.09,35.92
pose prop:0 position 5120:23.99,-1.85,36.05 5126:23.93,-1.48,36.13 5132:23.89,-1.11,36.17 5137:23.87,-0.81,36.19 5141:23.92,-0.56,36.23
pose prop:0 position 5145:23.88,-0.31,36.17 5149:23.83,-0.06,36.07 5153:23.93,0.12,36.07 5157:24.04,0.29,36.13 5162:24.16,0.62,36.14
pose prop:0 position 5166:24.11,0.85,36.08 5173:24.01,1.24,35.84 5178:23.99,1.56,35.51 5181:24.16,1.83,35.6 5187:24.56,2.32,35.64
pose prop:0 position 5195:24.96,2.96,35.88 5208:25.48,4.02,36.29 5219:25.9,4.91,36.47 5228:26.28,5.62,36.5 5238:26.89,6.3,36.41
pose prop:0 position 5248:27.61,6.89,36.17 5249:27.7,6.93,36.14 5253:28.2,6.88,36.42 5260:29.08,6.62,36.84 5266:29.7,6.53,37.14
pose prop:0 position 5275:30.54,6.55,37.5 5285:31.45,6.66,37.77 5295:32.35,6.79,37.9 5306:33.34,6.94,37.88 5316:34.24,7.08,37.71
pose prop:0 position 5323:34.9,7.05,37.52 5328:35.36,6.98,37.34 5332:35.77,6.77,37.59 5335:36.08,6.58,37.77 5340:36.6,6.38,38.03
pose prop:0 position 5351:37.75,6.1,38.47 5362:38.9,5.84,38.74 5373:40.04,5.54,38.84 5383:41.05,5.2,38.78 5389:41.63,4.94,38.68
pose prop:0 position 5391:41.81,4.82,38.64 5395:41.91,4.32,38.89 5400:41.91,3.67,39.17 5405:41.96,3.16,39.42 5411:42.1,2.7,39.66
pose prop:0 position 5421:42.32,2.08,39.95 5431:42.58,1.51,40.11 5442:42.89,0.89,40.12 5448:42.96,0.5,40.05 5456:42.92,-0.04,39.89
pose prop:0 position 5465:43,-0.85,40.43 5475:43.18,-1.73,40.91 5485:43.38,-2.6,41.24 5495:43.57,-3.48,41.43 5505:43.77,-4.35,41.49
pose prop:0 position 5516:43.99,-5.31,41.39 5526:44.19,-6.19,41.15 5536:44.23,-7.08,41.7 5547:44.36,-8.04,42.13 5556:44.48,-8.82,42.36
pose prop:0 position 5566:44.35,-10.16,42.68 5577:44.21,-11.64,42.87 5588:44.06,-13.11,42.89 5598:43.93,-14.45,42.76 5608:43.8,-15.79,42.5
pose prop:0 position 5609:43.79,-15.93,42.46 5610:43.81,-17.38,41.94
pose prop:0 turn 0:1,0,0,0 861:1,0,0,0 878:0.975,0,0,0.223 887:0.948,0,0,0.318 899:0.847,0,0,0.532 917:0.79,0,0,0.613
pose prop:0 turn 1000:0.745,0,0,0.667 1071:0.705,0,0,0.71 1122:0.669,0,0,0.743 1153:0.583,0,0,0.813 1238:0.551,0,0,0.835
pose prop:0 turn 1254:0.616,0,0,0.788 1297:0.664,0,0,0.748 1322:0.578,0,0,0.816 1400:0.56,0,0,0.828 1417:0.427,0,0,0.904
pose prop:0 turn 1475:0.38,0,0,0.925 1489:0.23,0,0,0.973 1534:0.177,0,0,0.984 1550:0.177,0,0,0.984 1578:0.155,0,0,0.988
pose prop:0 turn 1604:0.086,0,0,0.996 1658:0.086,0,0,0.996 1696:0.244,0,0,0.97 1712:0.53,0,0,0.848 1731:0.607,0,0,0.795
pose prop:0 turn 1757:0.59,0,0,0.808 1778:0.413,0,0,0.911 1865:0.353,0,0,0.935 1932:0.335,0,0,0.942 1955:0.108,0,0,0.994
pose prop:0 turn 1982:0.042,0,0,0.999 2035:0.019,0,0,1 2058:-0.219,0,0,0.976 2086:-0.286,0,0,0.958 2138:-0.308,0,0,0.951
pose prop:0 turn 2160:-0.515,0,0,0.857 2191:-0.576,0,0,0.818 2242:-0.598,0,0,0.802 2263:-0.761,0,0,0.649 2293:-0.81,0,0,0.586
pose prop:0 turn 2441:-0.826,0,0,0.563 2463:-0.932,0,0,0.361 2493:-0.955,0,0,0.298 2543:-0.961,0,0,0.277 2566:-0.999,0,0,0.041
pose prop:0 turn 2572:-1,0,0,0.026 2579:-0.993,0,0,0.12 2590:-0.933,0,0,0.359 2603:-0.89,0,0,0.455 2611:-0.934,0,0,0.358
pose prop:0 turn 2619:-0.971,0,0,0.239 2632:-0.97,0,0,0.244 2651:-0.92,0,0,0.391 2664:-0.82,0,0,0.572 2723:-0.5,0,0,0.866
pose prop:0 turn 2741:-0.382,0,0,0.924 2742:1,0,0,0 3001:1,0,0,0 3011:0.986,0,0,0.168 3014:0.982,-0.047,0.01,0.181 3018:0.991,-0.038,0.01,0.131
pose prop:0 turn 3027:0.892,-0.016,0.005,0.453 3036:0.805,-0.006,0.002,0.593 3057:0.746,-0.001,0,0.666 3132:0.752,0,0,0.659
pose prop:0 turn 3156:0.789,0,0,0.615 3211:0.789,0,0,0.615 3259:0.715,0,0,0.699 3420:0.664,0,0,0.748 3444:0.459,0,0,0.888
pose prop:0 turn 3476:0.403,0,0,0.915 3539:0.383,0,0,0.924 3576:0.318,0,0,0.948 3650:0.368,0,0,0.93 3661:0.335,0,0,0.942
pose prop:0 turn 3682:0.109,0,0,0.994 3690:0.051,0,0,0.999 3703:-0.152,0,0,0.988 3721:-0.231,0,0,0.973 3734:-0.231,0,0,0.973
pose prop:0 turn 3780:-0.132,0,0,0.991 3793:-0.082,0,0,0.997 3800:-0.176,0,0,0.984 3812:-0.442,0,0,0.897 3826:-0.543,0,0,0.839
pose prop:0 turn 3911:-0.596,0,0,0.803 3955:-0.641,0,0,0.768 4017:-0.662,0,0,0.75 4027:-0.797,0,0,0.604 4038:-0.887,0,0,0.462
pose prop:0 turn 4059:-0.913,0,0,0.408 4083:-0.883,0,0,0.47 4123:-0.883,0,0,0.47 4220:-0.847,0,0,0.531 4248:-0.847,0,0,0.531
pose prop:0 turn 4274:-0.697,0,0,0.717 4315:-0.649,0,0,0.761 4355:-0.63,0,0,0.777 4378:-0.443,0,0,0.897 4405:-0.391,0,0,0.92
pose prop:0 turn 4457:-0.372,0,0,0.928 4480:-0.155,0,0,0.988 4508:-0.089,0,0,0.996 4554:-0.089,0,0,0.996 4565:-0.029,0,0,1
pose prop:0 turn 4583:0.18,0,0,0.984 4591:0.257,0,0,0.966 4601:0.374,0,0,0.928 4678:0.439,0,0,0.898 4695:0.236,0,0,0.972
pose prop:0 turn 4716:-0.088,0,0,0.996 4726:-0.057,0,0,0.998 4751:0.307,0,0,0.952 4766:0.508,0,0,0.861 4791:0.577,0,0,0.817
pose prop:0 turn 4858:0.601,0,0,0.799 4878:0.741,0,0,0.672 4953:0.782,0,0,0.623 4979:0.936,0,0,0.353 5012:0.954,0,0,0.301
pose prop:0 turn 5055:0.96,0,0,0.281 5081:1,0,0,-0.002 5123:0.998,0,0,-0.063 5150:0.996,0,0,-0.091 5165:0.982,0,0,-0.19
pose prop:0 turn 5182:0.973,0,0,-0.23 5206:0.95,0,0,-0.311 5236:0.937,0,0,-0.349 5250:0.903,0,0,-0.43 5264:0.776,0,0,-0.631
pose prop:0 turn 5285:0.699,0,0,-0.716 5328:0.66,0,0,-0.751 5348:0.549,0,0,-0.836 5391:0.468,0,0,-0.884 5406:0.247,0,0,-0.969
pose prop:0 turn 5429:0.143,0,0,-0.99 5451:0.099,0,0,-0.995 5475:0.016,0,0,-1 5609:-0.035,0,0,-0.999 5610:1,0,0,0
pose prop:0 held 0:0 858:0 859:1 2668:1 2669:0 2997:0 2998:1 5556:1 5557:0
pose prop:0 pinned 0:0 2741:0 2742:1 2997:1 2998:0 5609:0 5610:1
pose rider stomping 0:0 318:0 319:1 327:1 328:0 461:0 462:1 474:1 475:0
pose mover:11 turn 0:1,0,0,0
pose mover:16 turn 0:1,0,0,0
pose mover:17 absent 0:0 4382:0 4383:1 4742:1 4743:0
pose mover:18 absent 0:0 4766:0 4767:1 5126:1 5127:0
pose mover:19 absent 0:0 5075:0 5076:1 5435:1 5436:0
pose mover:20 absent 0:0 5178:0 5179:1 5538:1 5539:0
pose mover:21 absent 0:0 5391:0 5392:1
pose mover:17 fuse 0:0 4381:0 4382:1 4383:360 4743:0
pose mover:18 fuse 0:0 4765:0 4766:1 4767:360 5127:0
pose mover:19 fuse 0:0 5074:0 5075:1 5076:360 5436:0
pose mover:20 fuse 0:0 5177:0 5178:1 5179:360 5539:0
pose mover:21 fuse 0:0 5390:0 5391:1 5392:360 5678:74
pose trigger:0 hold 0:0 2591:0 2592:90 2682:0
pose trigger:2 hold 0:0 5556:0 5557:90 5647:0
check all 0 BhGoeEURuD.HaWRGNZios$ouMP+?.XLjeajYEJqgs!?F-ShfAY-!Kcto!$UU-CQt.wgUN$c%@IUNuIxaNVRbZN!RRj;Cvjx;XVtXu@ECk&wik-OqeSKequDt
check all 40 iXYWMx%PdGo-!Yn/ksBekIvr-&h&vSyoLy/$T%-LDyXJV?wFO$Yuj$isMC.eLbeYBw?U!;xkA/RohSeu*ioSRTkTF?OqVSGjI&OCQdYUQ&PiPmN/X-Y%kFgO
check all 80 q/$?rdcXetIGlB!TUN+w+*KBT%;HvwJhMl+XvR%cu%YFn;?TOkC$MLi?AU+-PjVxxxwf%t&JzFC*ZVZwmk;Pm;pHScA*FrrnMRXx+Gegf!L&f..siZ!aJ;Da
check all 120 st.yLtU?/%+TLN.fISvOZLj!/@o-MI&BLE;?zcw&mocqjyJd@IZxyimGDj.T+WqbvgW.Iw/FGf$qMj!XI$.pmryvt;z/o$swbIyjpLQHj%*zOF%CjdOFI!@O
check all 160 **t;uAZUXCX.@+UAx!KvJwK@WXZmAMcDWzcBL*WM+rOBZW*/$c$sJlEv/@x/llHaCAbm/**.%AjDrivhxgmZEIqHetcr&f.Gq.bUJ+*i%ZJaBl&O&IlXz$dY
check all 200 Ee.laLSLY&MlAo%+dwUpJUjx;T%$uMhdyYfn-&HQiBXWj!ZTAPIAOO!&LuycIjG-NN$imEuJJzGyqiYP+RhaveC&l*%.hibQyFu&Gf-$/HAEOtatYwsen/&H
check all 240 jzQzFOvwFWFUn+MaTkDD-OhEmNMAbxu!MYKrAW*/-yVRyH;znNLHckYt-%-LSOuTfCkifZbiAM+oooWfHOWYmwla;GqnOL+dGQgN$MO+.JkL!po?ofLLG;B$
check all 280 loT@.+tywA%.?PiAjLMcTqNi$VS!OtYGnsrhc-W?ZraysBX!$ZllUCGc.fqQIOqYYNQAN?hjD-JsozR-bUDKs*z$@y%Lw%lI/B@kacR/T;yAVnL%dwq?fRPd
check all 320 d;Di&cG&n%-iC/$KVHbrXNdP+j/!ojlmfV-.XReQfS-.s?B*ioR?+rfxmLwtYN/kI-IzMj&hgph/dIVHxhUPqRHXSgglkaEBHHi+GBY;ZejxYKtIkx?XJZka
check all 360 K?yZUI%xENPDVWrerT//YwqYeNJw&;%pkQxh%wdkuihhYqV.hH%TkJ%Yc!GNLzB%RfQ-pdlrBf$luWtKFJhknM$!ktF.%tFGU@/hN?T.KlLU*Q;aXyJ!PrvK
check all 400 isXPHTFXzDvb.X;v.;YqljJ*XJwNoY+/fL/JR.xtdUyQEXeAbrRIwjGeYfeSayPJco*&h%tOeiqMOTOXqUOVTWOT/RWJ@CCdb+FeMgittyGUzz/;pBybU&ta
check all 440 F*IEYrVDxKAjnlxAzbJcQ*I?N*&yPi;SQOG*kkVXncP/eS/%k%$fAdYyriAhIWgt+.t-KRrrX?OIgZ*.&%sMM;?WADTs?vTsaKCu@hn.q/-St*Pxkipyp?PL
check all 480 E&JbxPVyk%pBe/HftDTqBtCv-lhyec-uFB!%Uq+xFXmdBwsHWmfCh-Gbhad$cUV&!dbJdvtDsd-bq;qT*o/?ZMkRwGBSLSLo.exof&$-Ad;++HczM-%SjQb@
check all 520 yfMLrSkto%@BomQxmbOPwA!naV+cBNtuRRJ@mgWSsHmbmidsxiIsAc*VtR/DpA$r@*UlEcB/KwIDzeYbQ!PEwZnjjNECgeFmUsaQIfSWlPBddyQX;A%Pw!HO
check all 560 x!$d+gqxV?RkpsZM$RUCBcKmBAhILIzrYPMcn!zc/Igv*PrtHAyTkev/iB@.DBMfd/vqXc*wkmaFoO.NOjqYBwVMmuayOqqVGCKL&wF-@nIToGUnV*jvorTp
check all 600 u$!L-d+kpgJSOiB?!Ez@tpyygBrlHhmYIKotx@hbQuaguOyx&Yl;./M/Slc/QmI?SdSnDoKSPBBGbiVS?GI-AZBYhHsYpDMFDnifgkdLPK*GXswHWruWXz.z
check all 640 Vo!kcB/f*sqs*+CWKEAGn-AtTZNsr;JMOAlKX*eHmCJ/+b+E@RGrPPsoA?e!QIGBgntKPTOaplVdZOX/ocvwNT+WVPUfWUbQTLL&WSSQGD/xJbHx.Ckvy+lR
check all 680 EhDax*UkOcQ-qmU.R%IYQqlqsIm?FqDGNqPFegfnvLrO/mnqMguvKYn@AGXYfGyRbwaDJU!l.CM&YKysl-;Y/;n@%P.OFwbaL&GwHEvmrjtbj?tW;mh%/&dU
check all 720 beMr/Gmwizi.-WXPF%nS-qy*T;bdS+Xoe&BPHcRCzb+DCYbBl$fbWet&W@@LhICsbdBMbVJ.JVR+YHxwD@&qVP*sEKIwUHk*nZxxFLPepgC$yeUrcXg-beiZ
check all 760 Ov*!$ROZe$jy@Pz@EOuuFhtU.KGr-yG+iRwv%HWJWkbJFYgCBq$?sw;UU?OH-q@e?kyEuiv&iHB!yP!+!CkGCnPbuXWPKdozONSFpQ&xQY@ncmmxdu-$-Djr
check all 800 QeugIPck;zPWJZ%qBQvwQe$PmV$QjYuqTKgSDrTyEpezN!!wluQ&EyEiYLCXYdWmmV/DwAFuvgT.!JL!S-ebBk/EExL&pMhRZU$ETwTY@.Oc%vWhxkOzb.b&
check all 840 Pq!@!dugfQ&Vgc@LKVzlcFS+ciC!/FGAChR*o!H&ka?WM%OCvQ$nEfmEaJGSi*PxinF;aaQiT.gfkofssB@/w-m@r!x@mOHQ&$nthwtHeSVkMVPdU!Wr/Gn@
check all 880 GsTLUnJfhUhBx&x?r.S%;fCFFtTHaVkIYr/S*/sUVFjBTm-gsOCd&nWLQMOAqGQe&rmLxO*We$yPo%S&PUEZelDEEM;BJBdQiguRkxKr&T.-DIsKrUqgaghO
check all 920 PFXkoof%jKjcDoRtkBFzSoRLrzhMYqlMJsWuGpTgA*!V;PlreRgZEAeYPk?YZUnvb$FSEu+KhZ;T!OnvYwjqerJ*GJW!K?mG@JviB%VoWxmCV/oEwDmeSRk&
check all 960 RUhmGtzODZo;/ZXXoMxiUvg-FmR@nWx!iJrupdxP?U-+jmmu.?igVLCPKk@RZ;io%fveFPQ&kLDXUc%f?TB/VVmwoeiUGjxkh@&ehfIv/MOho.oQTg%pL;JF
check all 1000 !bqKVc*t?O&p-FK$-UdyiO?pc.cZ;LeeYWJBUms$%lpkuXOY%rhr?Cl&RXDFMzZMNNsAZ+PVcENmnTkiAWz/ChTUrs@I-OlGMg/fvVrYEobiD.FtFUGgLFdi
check all 1040 ZpJuQL@gPx;f!EV.iyDOgXx+x@Z?HJH*mHq;/@fiadBLIN;WRU;SrhrluLyAVWHt?FJcEBmD*F$DM%?@ulikb/%ePEa$?ABo?Xeo+m$qGh?a!dLhEfh%RGKL
check all 1080 @hGaIq?QIlgLmKNzxrUFaZPqowBpTjH?WCFw..LFxQdNSMttJYc;lPM*xR&E;!rgCO/eGbZQRF;t?.-QMBqOyqV-ViJaLQq&CFTIVpKcMrcz;nuCvdHj-efB
check all 1120 ClSvgTLz.XphPmgLkbSyydU$jgv.xOCb*Hziyo-cDRgZ%jx.ebd@nBq/R+So&E!Bcod%P*luMp.Pi%*mGSkVgAF%wXrxbEXKzBoDVrpiYNiHw.aA&EWKNUmJ
check all 1160 sHdZU%BKSEM;HFFPu.wwxbynNzIzEBY+d&WFIZwEWl%y;MFyRXdHPSsCGxfuWpEJX;d*+thSzAQXUWo.orIoNBHJBlxpaEFnNEFLfc$B.;EBO*yZr&cLy.+.
check all 1200 *keV;;xBKcY@;l?KcmjZkPhfbg%vczPVvHfX-kSgsG*GlfbI+%;s$CVZAraf&G!&gIVckKU.btJ-MOXNmP!NK?TE@lNzS&mn!Lq-%Nq&P/rCtX/Aw$hSuk/N
check all 1240 X%wEXsHJEGuBOMejrfrk&M.keiKnnD.j@oxqGUywcHWHNvjbarAf&vScTvX+iUGA$GU;GdNK$vkKcz$JckQdehQtCGEgvRB%uoS$p&W?j-E-ro/yIQq-myEK
check all 1280 hmXiMsvmXg*DgRV;o!VBVTHYYXUkwaU?Qv/EKMRdyZwL$LHTnGDfmd/pzNeDbVN+$zgiWPTMWKRWbUKgoSGGd$BDCuKukK-Zs.;hSp$g?KXSiwwAnWhXtraU
check all 1320 H&VZNg.+CY+f/eu/tTUQdSVXTVzb%b@!&E-ioQudWRrxUAshweOpXtbjei-Y@$*jfaVyy+@@KrIa&Fj.wVojcYld*QA?oYxvMyALv?N;RDLKe/.IeRp?IG&y
check all 1360 nb%R%skhESDoYmaveQItVBiM*DQg!wmtj$*Uwg-Ln%!!Z&?%szB.RiNkUx&b%$NHTAYYccCrQsjlTzbMRveRXPEgKsl$SYIXP@yCji//Dm%Jww;ixuj+CUQe
check all 1400 rsTu.XmYYB*bndmuAYDSL!SAjriI*fDciOdYSc!LIj@/DTYRlRM-c&Z.!cRbrsgFhi/NFkMZGZ*g.ymvTGXGzfaWnDNOUPpakbN!T/N+wwP*JXG!sk*HZTi$
check all 1440 r&fzEKe&IKQSQQ@/NWhMvyTnVEVkInjGHLayafAXdCo.qqvwH+o!./iKO%pGS;MMMAsMnp-pQXSZsveoZKxGwR%;x.nekTEkiSE@ez+LrI-Ookgloif&L?wx
check all 1480 NU?CmiGEnyHDyJeL*erncc+@@Mbvqs&iK?oUjdXc$tNBN&rS-WN*XPIpfmt.HsdG-osFhNqbtqZBQZ-ZDaN!/$$WoH*U.&jzqFIsDhFsaIgyq%FdiYpHkqef
check all 1520 I@dkM/Dg+b@gtvWw$B@h+UcmETY&RAYFNE/ADiaNkIB-cUNs-czss@Gx@lAmr$Ods%gNDu*p$iV+vr&ow+IWM+a/vgv?Dr-!.&s.Omj@Uszd;-%dVoxTDrG%
check all 1560 wCxFz+UGsnNUxk;v*f&ZooQ;@yvFA-+$HS*zpVDPaa-omWCiUUJgH.uUJ%cqLIUVJwB*W/rOuui%wK$%EV-!t?am!;ZMG;g$/%o$Febe-ELqsC./mzod@OXI
check all 1600 oWssmWE;HdmvPm&nOBl.eTiEk?qcmBJnef-DKxS+iT?GTmIjgS@bUDnO?/lpoE?a%V/HqfAY-*v-I$W$pmwgs%Gs@SviLzJf/ywD*FvDKt-Yzl/-Eg!fZ%gz
check all 1640 qUffwY@ujm$rYU.u@FBWmS$-H*a+FSLexayzQFe*&WXI!EsaDlTNpo%Xk-TCHIPi+SEYfKA*Y@-$a-Qx$spAuESB&jwSzfyc-+kktQ@/TW&uvN-WlmrK!/;;
check all 1680 ?f/JzFQ;nesmokkPGF*rxQdXSrRcWMr/G/Q;oL+m@oEOtK?Lie%GUGF!fR%JxGP*+mF%oXnHhNM/KifK@NF%cWfgc*aDgwX&altzi&gSS/u@*UNktCYKd?nL
check all 1720 UEqit-xWDZ-/iJLZZuxaYA$/QJMG@gkl+JrY;bcr-CrRgM%k&hN!HF/Nrl$$EC-BkBcUpa?$w-wttgu*VymUZSStxf*AlDRsj$g%ckJb-e+cGp$/$viYoITw
check all 1760 &AhG//le;-SWL&;kTR.O.VPnic*xWNkOsUazcYJPmW;KZO.THFOlj@&EyDooV?bIKSpT$lB*!drt&bvh$p+jtrpM&@FSATLohb!yx?o%?fLaoqu*X/k*goij
check all 1800 @ixU%eI+fQoNHhkXkqjZ@@m*rVzFe&!nmxX%o?pGRuq$IL$ENpiggnzlkTiX?YyNimkhwuC?xTNCjk;zQJzlgRr;rIAtkh?eu*EmEPgc;UJKJRnkX?+*.l+*
check all 1840 l$axMWBc%*Dvfavqq-QrtvOOkGpFs&zT*BpDcshPJOEBhQEYg*dHHEojIiv@oa$RQ!c?veSg!I.gHWLoHoYqMqRngppiT+ioJ;N/YATo/x*vz-oBH&VXbJHX
check all 1880 baiz%EfW*hgZ!WdxYi&gi.LiKR.HwldIC+LuS;?.%nl;u&dBehqwK-CKiXqL%@AlwCl/jH*GPaXCU;QNH?JROticnuZ$sGzqvPQE%CUfznGQ$/fPw!TXsN!?
check all 1920 cJAvT?mZ/d;J@RdKxrwJ?xlQILZipzguDhfPoA&t/x/oKPKP?Hda-sUbrom*%-F/;udGq$o&t;NHk?FXRKlhvnBDTV-sXGWCkjQHQ-FKJfO*sCYSl+jXVm!&
check all 1960 T%@MeaJBZsUUCsz!zyHYoF!knhXB;uL.&Gfw!X.WOo*DaX*jdIMSTs*TXKbsYqL+Uhfw&@&H!&F$KXyeSER%ukA@IwxUvkJTIVeX*VdY-vGz;BMTrnql$Yuy
check all 2000 Uyd?+MLqZHfhVwqYRQ!dz!Xgq/VyftgpeapYr.T*QuvkHLaeZWzCF$WOut/gLxABGwPbTLPnLSRkeiSb.ZLXyHogawXVYUO+SiG?zEuLUmlYwEmtgRiRk%JF
check all 2040 AITr/g&/BBevoRFlJgUgHLYlEloxUfuA*nGJiKlAuHmEQPTX.?yU/+tQZ-DOoXTIX!KTCE+MItAQqbfZLt&Wm&apJy-qdAR%X?*GSqyt&i?DVGytNoO.YrKY
check all 2080 U?S?LTA;QH!.AAZjYSLtTGmHyRTzfd;+FVYXQTdlekj&+zDWo;dRDR$%?rJiOy**TgBjGbE/D+-+?v$k;JJJ$&uK*uZonCoz!xy*IIKPe-hgVLWnXgGavzXV
check all 2120 !GgUO;?GMjsZnuVSl.fAi+&ZXk@PIB?CY.WKstgR.;tXz!THQu$X;xOEDGHM%!HB!a!jFvTnIm$ZYpMYF@.BhakSJeh?BKOGMgqNYSlOZlu-nOaBc&tK+qun
check all 2160 !SKMcmZq%XRejUFp*MMH;LoR*el?NXJO%Cy@v;d+vH$Tvv*;KGqmsuwj-YfiA%+yKUjs;KPKHDQLA@&vj.k*m/afI*cZAfZIOJtymJkXLDxiYYu%MANNcOvR
check all 2200 nQK!DP;NfXT*rJFeQb?Cq.%jylqHNQsh!ztE%Ol$iBDw.jDSQZ;kyaruaHr%UIeqnjATATIPa%npWGxJBGmMOUz;.Fb-NNg/@!gJlUl$UOnGJrX*FlUD.VeW
check all 2240 bmjj&HYIfYffkroREJLbO&biM+Qi*zHZGgvUBqlKWCmM.ZOiXye/B?pOMCMbANwktgp?s+NVDDoh%VwJ-F?M.EEK&qbrC?FPhJsFV/?u/PMVtv@Wtc?I$Lwd
check all 2280 ZveHCWyyeecyuqeah-onF?ZrPWv/Y$TW$?mrMzTdrEuQZzhi%yGCJZLHKXtDPAWdTdJElQywsP.lLf%.hKItI&GA+XEhlcJpoCsYlzxl-Q;znwQYge%JzV$b
check all 2320 mcaO@XJTnCpbeFFp/YioVcXIIzYd$?Vkpr+I.muI.+xrM!ByQ?CHyxqdPhUXD$kno;;QbxdgHc*fxA-@U?Drt/lHSO$LnlLko@PYZLzF.!V%O%bsPj%Ag+.E
check all 2360 LeFsDqe$Rf!gLqDyphyptzz+GcF?@PO+sHO$RihWYo%anwH/TP/YtCVc%/bUQdj@HsJtxo/pBL$Z/*VhxBnpQ?C%RERGhqNSceqqjLv*tFVR$rqdHZZrT/;s
check all 2400 SWPgYKKPM;XzgKc!IAHdeCyal.$DWvXh&lzBxjsD$trDUo?@j$rZKGSmCLx/L.?DXt.@mt&hXHZVC*tdESbzGwqUMs.Y$*Ypw!oIcuddcxz!zMADUZXUGkHs
check all 2440 LTv!pVGifFX$Z;cnfiBTcBEtcV??./lBmjq%IMKn+*dzvSszOQ!Wu/wL?XEXCYyxMCZ;rOAIVEfTmWvrI&kyxiP+?q-Iqxa&T$K&OFPgbMQfJA+&N?vCWHDa
check all 2480 ZIMO@BLnvR*gIUnMwdC/cWqV./Gf.%eIq+FyTjGzGXIY$A;;WOzkOEEwOV*MFjZyLJu&h?u$wDBYwRXP$$H/dHPp?kYZo/*iShSzJ+NTvLfWgxwNgK*bo-Et
check all 2520 SPBe-T@Mq&TLGVA$NLOVmiii.JKlumt!@!c?MtdpSyzNp/Y.j*SAiOzYCRJRm.OyLkY$sU;eauPRty/FT;ogeFsPqNPwX+*HP$fwnS/jqM!zLwMnmrw%lcGh
check all 2560 Xl/VSmgvhfrVZCgOy-U?lL@bWc/DeylmogZnafbY$nrRAToAm+iRsJLUx!?tbw-vrz&$ReCAPgsgyi!zMK.KtWpJQgR-WM.GX/YDBtnn?P;Skvgn/wR??xfO
check all 2600 ugo*g?XNcoMfOLRecZvKmdR*Gu;iIlZCO&SlDYplmhJYYWRZWY;?/NPInn.ZVfH@roaV+*G*TQcC.CbFm!q-+BxjToBbWFauaSD&sSgQtNnF&ePU@NIyWIYF
check all 2640 qAFF!rzgG&%-Vs?XJMowdcjVTzQ&TZDebja*FwYF?.fAaV+WjLqN*b/;?XSG/Uy&rpWk-%PKpNFbX!MR!BhZMfDpccZhkeIxvaGVJtZcJsdM@j/gfdyNnrex
check all 2680 @hKpvIJ.JJ&cDSEPYdxxB%@SAtJIz-qeKfO-c!;arlWRH.$GMGe*arb*V$u@zXTLXIQchWFx&pvQZOSCaNOboon-%J*ytN@rMCiM+S-XfPHY$ZGJv.gBNXIo
check all 2720 BF*R.m-axFuxReSZvaxWbc;b$BppeIRzMh!LXeRT.VYB$R;jgTwfms?cLxQWPT.OmiQ*xwHhc$KN@tr%*uutZkG.Qx@Sq+tjsmuUxDjA/L*UTKxzXr*tAYtL
check all 2760 HzfNIHz.G-RQOjXITSpggQuf/@yPrke-j.uhnJT?tOm.icWx!.Jg.TBjQiB*kG&T@bGDUP/$bYp!o%f@Km+mNydDPBMkRjt.rMa$JneNG-FuDfoXO?Nwks/$
check all 2800 qFKjA?XmmhH*AxA.Di!WM;+L.ToPyw+DMUWrxLGumO%wfR;qJMRNG;Xb-QXqTGn/+dZd/HLpCQED-@@Cj-HNeM%KkxQ-cGTO-u.egFyFfWgcqX&dhl/..LbB
check all 2840 VnHH.VXSnz!bKILCryOmnSLEiiTh-;NJqHUdPDvmWH;SiJSuV%eeAuoK@eZCf-hoK/MkTlZupkrAaklRMp*Zy&@AT-uYCt+HHpB;gxnhbydKWQeS+xVaxinH
check all 2880 cHNDQNiPhbyTNo?utK?.y.jeKsHKCQhbKQH*Q%E&Je&lBNNAgn%ZMX.vXLA.BQ*cPfLTs-HWpZQecVnyrbMU?XVrDMfyj*;BPOFV?MabDFrputGU+MCzG/lI
check all 2920 b-SJpHY$iLWXUOGq*BBqbLx!oM&rdFVa-*--F;-vtvomYJ!U!dVQduvKWIXt&RSM%lr@ZoplnFYPczlxqDT?XD.PE?Hd-&LbCG!iIHAwirKCEiaucYNE%hs*
check all 2960 jVEK;r%CZX$uo$MHrnHMkvjSaqF!kVwchra!v-HJyGUgxYGPPTpzTDPjT!hFVy;ZrQUytptxTwYOEbqrG*NPZ&@%yp/zNL;&wN*scPKnyIf/OS!-;.ehTdCN
check all 3000 gs?A/tus-Su!ClcHz*ZAENi&dZhKQH!XA-Ii.XdJp/@EsLzV/VA?z%NUhKMFYhNerccnWPfYmO!pSS@E&FdabXaINp.Nu-m;.CkgEa+c.p&NBrGkCF*$hReH
check all 3040 M-qXyTAlTr?AFaspfKsGAS%Jbln&fXOGURTMtNdmM//upWA;x;$vKPW-;c%uL;nk-oP%jRaTaWBtLFkQE/WvD?jHMIBTTew*PqCLUyxOyvrM;m&ws$eInq..
check all 3080 sYsQvokH+p/ExA$FONPpLEV$jVp*N$dBWLpCSAjf.JWYYc-UvDYR%kMYjrk/Fc;S-&WhXIO%%tGlmbP%zxVQoRP+agdja-z@aUCtRTquuKy/P.cX&PH%FGtq
check all 3120 mhZW%CHmVfK&H!BieU$orV*FO%zvWyLA!*rU$jQFQ%B@FedavmL$Ev.iWjKekWojmZ?!bE+KAQP;jAHdYl$lKT%b!hgWapqe.hzAjRjb!jzbdKD*RlMm@XUP
check all 3160 x/uA!vbnWwvRMlofEHxAdE!AkQVh&doqJpA.kWxZzx-d%QfXz$C.;k?C%XZ-D!HMNRU*mFdEqde!Qw.JTHEyDBuX/tgmbEpeILiU$ePJZb-/RrJY*r%EmWYN
check all 3200 ?BacdpxMkOeCc?qrlVnzenN*yAx;g.UmPR-j?Afka..LHN!lxf*;hQDzz/*tszkZsdJGNiCQkPFSeAS;Niyg?UKMU&H$;kmqIw%qrSQQwOK.&ADFyN.n-AbC
check all 3240 &GS-jjKYIie*hAVmOLCd+ftJa/LubH!*AdkkT+V+a%@*uDxcjl&*Z;feWjKKsqzRE;vxwm@Aet+YPDswd./nyPxSYk@UDHAHOqojQySYwjYYMdqkvC;c/hF+
check all 3280 P*s*PsabMVgFvP%KIxj;lV%Y$TPsxt$fT/P$E@UvCAmKnEHCyRSByF/gHHwwBa.Gqb*K.;rcZSeYFfx*c&BFN*.k$@/F@J$BMmaQHuKMHaC@f+*pjtzLNjgZ
check all 3320 AvN-HATEW$KzkNJASgaU.Y@D%ZhXVPSltH&GkCPBxuwriLNvcX-szPheggoo/P%MG/lxSqL.h?MJ!R*q/*RrKpIQkG&vARPzAxffUAgf@oFnsYcmLz&PcrGn
check all 3360 JhXnT;$VAJMRDsXV.ysNeGgk?Fi!MiIptbs@G;-iS*.v?JwqupX+.ewrvEfNTZTRR$WwxpY;vZduEJ@uVG%.SYTDoJpdGLzPxjoC&ooFL@+H@s;sfDAD@En;
check all 3400 P%f%Z?kewjkGEeEfvniDpgzbyzyPvIX+rR/mgamPR@CHtssQ;cKZNy!j/ZdBTy&sWsP/PsoWTp%WbXvmpc+?QBwOz%wpAvBW.h.ZkpK?rxnZtHuXwpSYZxR&
check all 3440 hPDnel&XN@*?INeQ-fxixPw$IXwkgsjU.CYJp!/&O+Z!zb.zKJnhS*FpJ%Rx-QMen@dR?.-ezJPqCkmn!EPJuR-bxmiOQK*TuQa*w!AyD?i-U;CBdc?MY;Py
check all 3480 peRYmCWucEIyWiGWgelzLS;sGGDqgsgJG?FUi-Oz$sjZXYX.W-z;lx-gdViJRZkaJkKKuDi*QlHDAJP!@s@OYvx$QGMkEh+v%@WaCZkhDi-cTjbFg.wQZ$sK
check all 3520 *Xsi-BgcUs$Un;Th-R-rpT?ju-vNyYc%KL.f/$QGrTU;GTuTwNQmj.x/iX.L+pyX;*sEPwq/;cg@enjp;ITagIXcUx;PBnv?BWsQn!;hXLtHCFXx+@pIbmji
check all 3560 PjTYokeg-jbHsCXmDUJT&grFfpBf%yUkqSvKak$ASphukPDGTaQqqpxEWw-JGEYch.rzbpVREsNeiSTzrkU$/m;Jt.RMWjRxih-.+T;cUwJ/uqjV&d&ztWyG
check all 3600 GxsCi@CtZJ*/qXeS!FOsQq/TI!SIfhR*vHtTLcKHCJ;pvWHQ-!j*YG*oaAXoG?;VtOOxkWcTDHNufahdccn!Rw;Dt&dNliZX/ghXgWaV&MttjbI;wQQ%ambh
check all 3640 oSRVucHa@*qny;?NC$aLbPu+zE?Fb+x$SWVeXF!XaUzkdr.FEM;HOkDloUw;f%y*ZXmp&XFF?x@pg!!UuE!ZaPrRwlhSNxIzVBosJbJqTeimuoXkscqxzfyi
check all 3680 g%+AHRKGt+MWKiFcyZf.RtH@r;kL?oSITkRiFclRuceImPMuNFAqV%Qo+Y;;*hD%$mUFTZszXZwSUWXrLnOHaLsSVMWULDQDESTnSJf/-oBq&ZPMrUPTU&UQ
check all 3720 +.%@i/OBPstaMUskxgyKR+;.SoHwahKichIFCbwPlzFFRrELXE&GyLKMviMolr%@IZ;to!zHsu/L**xRS+ZAvMTjOIvAwPdfVReVn!OTU*WbXy%v-.AFatgl
check all 3760 aaJloCUy.YJiG+!GrHq@mi$vzUFFJ/wLGmNzRRVdZYja@!zYQqOavGmrFquu%H$?z;O%bzZkbABlAtFONM.qI%DknD&kUUv!!Fu!S;ErfrCGm-kTOddYz-B/
check all 3800 J!QM;fVr$Rc@EFQuHQzv/U%Dn@*FxyMpL$NeDuRnXENRAD*!dbicvlGNKnqweU!y%BDCybrr-tpp/prdkxgi;GRUGfbogJYUVXlHwmxCVPdhF+Z;KMmyqFr.
check all 3840 syuYBMIsaFzynu*uBPhCHcZGRZ/+XSK$@Jhsfb;fL;czneTJNKkwfU%kF.Xwd$IGsAax@st$Gyvyo!LdFH/TzzNsMtPTZpSP-tQaifxiP&jF+Ays!r!?LOUg
check all 3880 hTHzseL.zwfygrXOfvedj;zJ*sjxhTFYs?g;MdIdvF%HJ!fUfX$$G/Zrt+GFmBS&i!Uofl@uxeizh.V!b.NsIFy&mKp-jUrhbaNrnArh.cMn+kXSMH/mdtIR
check all 3920 Va/D@ts;qW&Q@pNchGYpInK$g.rXmx+kJxvOzEqkNxs+tl%Y.;!cH;YDIutqqSF*Ifv$Kl+!MfarL&klWI@pmTT?jxaDCylT&qVQwZFpSSbDDmin?qBsgUcp
check all 3960 je*eYqRe.EhhIujlO+-MusC.TuUwU$Afhn*&Q+w%umavyZvDyOsZ;gdg*EttvqshTU?qQyy+eJPbqxHH;E?vtD/sb%kiQXd.nwdbP-drNUoil%ZrnA%sq+n*
check all 4000 n+x%cOv;IoxUcv?TSD%dDLI;RMETa/jztJyR.GNZgWFxXHYaPNfCwx.-tn!z*AChk++WuvvLgSZqBkXfLbfm!kSj;oP&y$K@PYYz.T%GYHvVko$F-pjJf@EE
check all 4040 PEwtd@WjZHHd;qIqRMj?cAx!dOYxaFJFw$SPVXCYuJP$SDmCvu&O;IVEIeKoAy+kUm&BKU/txuIf.kGlUHwxTu-a-i@CaGACVdEJ@NJRdHZGeMdcQMIHsWUZ
check all 4080 sHF&*wj/*FTofCIYDsyzjbcPb;jLy*.znkoVkYh!*VgUKhbCFb-/%/A?uBR@THrui$AsE@aqGUFFnHfl/rcuP&Z!ezmpPDYZin;dyhMSBSGJS/?;gUYM!GY.
check all 4120 J-N$IAI+qFqE!swq/OwmztJ!ejlVhQNFoytn-Lv+H&DykXRiAFPbBhbfcPoyI.$-?$CnIppN;OhvcWLF$bTFB%jgZ;*ryjFNLURdrczFIEMQ@TJZoq@zxPGI
check all 4160 .UIVmXugIn;UtBHXW&r&J%crUDvU*V-&QjDnN@hJYk/pER+.$fhIPx%D$VQ-meeQnGs/GzP.asV*telkydSn.bx;N?WZf/?x%jrUupSnMN?Pg$icmQl-OKwF
check all 4200 fNvCcbjRsBBuRi/ZD*fX.BniSrmcUUJLGjtoBp+tPBhqEMskmJorBNnvod??!.miEf;VFnKsrJBD;y!aHCVCPj/%D+d.jZ*MHKcZRYm*nkJC&aVBC?NrAdCC
check all 4240 KtpdNTwTn$@+kfKfZOJ!@?CSvqvnIx+XiVRiW$&Bun;c&cXiM/M%nC.e/zpEI?rB$ERRKIDVjX;rOh-qGcdWOCsdJqchHMVHEtLwqchMq*OmJCwYtbAlG+&!
check all 4280 -bLPq*t+LCv@Q.oMhU@X-kbKFOgMetdoonsNSMY@CwKbSlf-mRMPQfmx!w?Ie%B.*+rl@ZBMoNufAfdAaZQWMLJxPxFT$lB/JKiD%eXtmyGmA-/uHDts/wvr
check all 4320 $!@KzEjy.G$s*@OPdOXn@$dmCrAk*Kq**@.*GCWU@.Tq.WQKbmL+NOiXCm&LMOJXPB?C/-%LYevdH-GxfWxuG%OENOMRV%Lo-CHbBPv;%;@Gj.udMocrcvy*
check all 4360 E+qF-taNl/RNWbXw!BQAGZihV!H&ZicwAhrm$.KSrRuYx-x$%kAKHd+xg;DYINUroFqba-.@Wc+q$;uWFBrlm-XqcYHXWv%+uWKy&kcFjZORYkh!ufLvTZZk
check all 4400 U;bMQZDW/weZZDsKCOLau%sgA-yn*+Oas?g%z-.R@oJPxiMq-JAa$z@v+@wcsYKbweNNlGSz?FyqqR@-ci%!XtG&MUapYTdldf$qwIL@gL-&xlYIs@uTQ.bV
check all 4440 Qhv$NLuU-fXKQGNbRbWvzrQ.rXIIMSExijYK@qREk-gV*+Dg*asN*LI&GxPxuNyEdSXIFhF+DGaolIc*ui-&pIMx!KkdgPEaL+Zn&nP/OliKViYMxxTluI!Q
check all 4480 ;wNavfcRked$!%%Rj;$;FWR/lljJOjyaQ+Hy*KN*y+*mh$c*yURH*F!lGfnyxqNeVYK!yCBGkO.u&v%fGXYwgV-IvN-yY+OKhMInDQD-*bHdmgnxyxkiiDtM
check all 4520 oxkh-Yx$RyFjCP;;$LaG?%U.%FnFlGPFXH.ZVHuvWVaxUwzD@B+WvedOkVs+BDDGwYyhlcfBcOWu*UF?oA-eaOfee*LD%lgPq/k?*MVViC/tX;DUBbHrWgkv
check all 4560 cJEpgnLlZdcZhNiQchGVZyH;-XaBB&Fuo+Ml$i!xgsR%ToSbFqzAofZwXiA$QQf@PfHIZJhUnaPGvpeCEyzrSIS!u&cGJ?SlkFY/MEjMzMIxEZUnL?VQPHn%
check all 4600 /t*hZxp?%vLRjEPmt$dd/HlJ$J-LCehgAleZ$+rg+FBe/FR;akrTPwe;CmjwitF;Z$jhsIrTzox;Gdw!ISSk?Ufk%Sjl!WrCjODMskGLVsXF?M%u/y;qdzpD
check all 4640 ocKVnSYxud;kIee%!hEizkhUWrZGSZ;+-oIEIewK/OsYprL@kHjjh?D%-/ajhEMxgmxzuQCEq$ZVzpp.bEetBsq@fn!CavTRcjbhe.ytapHH?JW+k.okGUXc
check all 4680 QnhYklsjS?EPVjD%t$V$Qw&h+o?uOcIwbVBuFg+&;FGOdspPLH;;qvPFSwDY?!?a@-N+VydAiqZsKntqSUWBgnvONYFUGrIuaE@@K!.vC*zbbO@qtqLUvcAw
check all 4720 SFvz;Lut*UEwLWpQFIJtXwh-n@lre;TX.@aWBCvduVN-*mIz;jggPLX!UbATbOkjYt*v/!iDY%hnU/@S@.sOQEg*W&zWTuREBILroR?-?/adIBlTbosbxKhA
check all 4760 eImA%zepv*bg-zJkoyS@E/;xX&+lPY$oMmLbN?JAQGFie$u+yb$yQjY+CCMvfQtJcHzCdJB*nO.x;;sWZFzfpoavebLPLLC/HkMFqRBji$oaXKwbGEr!BZd-
check all 4800 %l?oPC;eDv/Wtd?bnfjL$?QwZ?zqKgJGflG/wFVBcOR-NO$bGHjTZ!?w@mML-N?ZDwXhdE?UJfO/&Ma$GKcqlwY+YweskExOkV*gfEP-kE.YLsNCKIpzuwUN
check all 4840 ZoujjGVktzW.jeH@AhmZVnzmvUOYJ&ZPf/tvweFPUoibhQzPPGwEwbk+/D.dSA-?evW$.Nw.tjb/Z+!rEjpxZWomom*zsv%BgEqT*qXkJt?iXjUUcs!@fWqQ
check all 4880 KZfo.?VAQ&P*J.yRaKRzRCpdqRDm?!$PCrnScHPsW;Vsbon&.jRoqD?%ZCzW;OnVgQv;&blm%QnjRFFsIzDXV?OZo*!MahJfoBvko.k+SJWosZ;suHqOek!$
check all 4920 VSYqBUQYY-/LNz$MT/avm&aO;&itzX*L*r.NFraTUIUPMYXSJcv%oBSBMn..;p-upnlbW.sojjC$.iz?NklHHo@u&Oz!ywRmk.MhZ-.C%xXAWDs?Ffnq;SyN
check all 4960 c?xjMABBZ/BfymtgE$Tyj%%y*FRQaI+kIWYZiGOvUvI*Lg;bA.CnKoBq%nxatv!yr@*tC..DbWP&$V$%CGjx/PoXRdkBPY+ergnsambrDmo@P!y-q.qmkR!f
check all 5000 FND%NrganNOfjx.cZTzBQntcT@CO.YwSjx@;I@fntmOe;JWOqfPhTDBRlcB*-ba@nyCBera%A*nyrq$okr+jspsWwQI!sg$hARfexyBbWBmQilGXshxkpUxh
check all 5040 !n&YFjzDjF+vgAozc%labtBTIZDtgqe-dGRgEnim.!fdqRu.E+Ly;xqdV@OaibeWfPrv!gzlT&.IdiFdFXSClVmV&Nz!kcHNNlsiy%FCEuD/ezWC-rsoLe-T
check all 5080 FMd!rywW$*$Bn!uKSySpMOzwjD-?w!o.oEkufGWAqQBzue%;;!;*UMJqFXH/UKP*YheCZUutVEbM-hMNmsnjhgqRTHq&QqJZZCh&&qp/?mjFinwxAPuhxzmF
check all 5120 TQjz;hvYvOYYiiH.tHNSW&/+mmdovVqtDOopx/LM%C/WgfQLlb@CF+V/QMJtRr+wzFPYZ@H/XoQCChIoAZ-.a&gdcnlucpxp.rXis@vaxvJneBRks%!+ws$r
check all 5160 $Wkj%F&hfmub+P+X-V%dEJgjZDeRNbLsH@YLcLRk+j?ad@tnBPrdz+*oMBobj?TSBhcpNAeTDetfPEgQAL;YHsyy!;qbNdUWTeVlS!opG.XhiFdRQD-mjqyi
check all 5200 jUmtSRk%PDBFyc-V*rIoFiOywzXQbjlBk?.h+RDs?.EQjVklHXYsvwr*+qFtHisM;ySOVnfN/ApAPq$kjJJJ-%of;TdJd.bB%C-pbJBmQQsnhYsHK*A@sSEO
check all 5240 RWI*dMnw+hOQcshGRBHX.il/fLKoIVNiJ%s!oQzKjQlC&Loo*G%d/Mv;qSWFhljzvHA.-@oYosabwz@KPdu?Vhk/qn.cCvnEkgqSNE.i+ynPmWQXmqsjcRSD
check all 5280 ELD%h?LhA!i;o.bMSphehvOX?rrK!?VYBKSsBtH.jCLlNsKpf-gx&BFUsauiQC;BFQRxHWHHgeNK+vci%anEPJcc.bL;FBGEOcprxwfCM-$X?!TJvUmtBi/+
check all 5320 cZJO%.gbx@M*N;NGojH!oQwpHDEUxkX+rBXt!WUudj@WwNriqmYlSSLEpJcjMfaRQgm;jCMQlADiUGwmyDDEZYB%@Q%nuGqAQN/QIXdrZ@vMBwG;$%LCX@&W
check all 5360 n-zd;hrrdYfeDAQSHsxnB%@$jTI?PSdPLNfTg-DokUPtjVzQTR*wvHnX*ptDlCrgoJgP?vrsWintMJovx-N*geG!Gbqh@you&uVuvkFksAWW+F!iMCUBq@/e
check all 5400 gYYt@cTioFvxi+vhzGZilSzdnw%Tfp$XfxfrfroAAhBbyrbRoQLHUmEuXxjcQZ$$@@jMm-Frsap!XC&;BrhRKf&V*@u-&%NRyiOu&rkSzIy$pwbodOS?nbRm
check all 5440 jCDWSOLAJyB?dJJWUQIBdPz&jzt@MSmql;y.orgYaOUgvdF?xBFOdeEKbbpbvHx%O?v+TEgtip/pKvlWZIANcvG?AVQ*%Jh-v*?pk!dVMfIxLJkucEzSEq*n
check all 5480 -.iiLTAfbkLMadURto?&RtTnSfw.-m;LMQIQIC+XKo;tFgVb&el?lU/v+*+.VtBoffn.d&cauIxQ!QXZWSiBad;FDNnkTytyZwJ.PfjkIyZ.rfYCGsFzM?Uh
check all 5520 hXL;slB&NwyS%sySF!!OMsdSITK%tqpC&*MfN+LtzjBIuOT&*PpvCzp+/VTf@NBZOu+ek?mgP*g/D/lwEhmCs*IL!HIgBQ@-f$QPcuclc*XW.KjUpc!;LPYi
check all 5560 &-hKBSVFMrcNbMdepVar$E!IacnYqmZriSGctKDWp@CVYlyIOliWoa*JDlwXJsq?rLmTKbJxlNBqfsiT@mkiYfKCRQC%uQ!g!ulGHSJ&ajRhRI+io!XzlM$d
check all 5600 FcpOEmyISyQnl$GD%b;RVJmSuYDerJkGg!CtBd/-.jVWdPq$FCLsuaCHxPCIuAgpdGv*ZBPpMItVefuN/gZx.MeXBKJVMG?nb$cdaoiR%&BLT.ICxofGSOhI
check all 5640 ;FLdv;kaT%B@DMIIGQd;Y/nUIujtH$koifLrRdqGzepCZy%Siey?YaT@zozwnx@p?u@CIkNjQEjsroKguH&%z;ueox@nwgsKwdLcog;cMy?-TvRv&iJaI
check input 0 vGm3z36sZ1K11P10Rtd2.3M35E3M15k3d3-3y3?3C3?3;2.R3c3N3?3h3-3j3r3-3v3-3r3j3F3/3T3?3&3$3c3&3t3x2kM3d3y3i3m3n3.3d3@3j3d3h3$3H
check input 314 x3sns1n5T.3s95q3s9Jq16MLM1q9h?3d11-23Z3K3+3P3T3P2@z3P7&7e66&J3k3g3z3u3i3s3t3$7&3K3h3u3Z3m3P3h3X3t3W3-3h3K3D3N3L3$3?3H3s3*
check input 756 A3b3vt2h3n3.3d3$3rt/u2O3l3m3Y11w3n3-3e3z3$3u3r3Q3Z3xm?1p3@3!3Q3o3j1;f3J3%3M3w3H8DK5q3i3x3M3k3L3Y3C3c3l11P11S3P17y!K2/7T11d
check input 1032 T3d3T3d15s3P19a7k7/7f3k3J1DR3m3G3H3X7?19L15H14hX11a3g11a7G3R1si3F7w3!3*3!3S3j3q$n1$3c3-3U3F3N3X3s3E3&3AW3q3d3f3i3n3x3n3x
check input 1355 n3x3nYb1U3V19a3R3kl3ZB2$7g35p3$3g3$3g3T1O+o2R3a3W7w3l3h3A3o3?7n31Z15?3hf3R3!3s3A7h11g3h15g2SN15V3E3&3C3;3r3W3a3*3R3-2$/3k
check input 1704 l3c3x3M3z19m3y3d3v3W3+uH3+3a3r3O3B3O7/3m3&3m1D1m7d3w3V3w3V3w3N3t8L1aXa2%3Z11Y23d3.3d3F11i3*3w3a3D3l3q3m3-1xPU6R3C3&35D3&
check input 2033 O3a3I3n3/3.3K3D1ZIT2P3a23/3$3/7?11F3!7y3r3F3b3A3d3K3j1oU3I3x15A23/11P7y3k3a3$3q3b3U3l3C1Dn3?3s3u3s3u3s3u3s3u3s3u1s1u3s3u
check input 2334 s3O3u3o3a3o8-1aHV2c7C7-23o11+11J3?3F11Q3;3z3g1b@;2Q3k3L3a3e51L3@3I3O3Q3a3/3H1PLk2w3c3w3Y15o3;3M3R3x3$3.3z3F3g3v3T1ui!2h3X
check input 2663 i3Q1HBj3Y3k3G3V3x3.3o3R3x3V3.3S7m7.3m18v3k11M3G3M19G3M15G3M11G3E3L3p3F3w7E3-3L3z3.3a99@7Q2A1h2u3$3&I3C3v3+3!15+3!10uF11?
check input 3095 G11q3Q11k3q2Wr3/7o3D3p3/15m3/19m3/7m3I3r3p3d3D3wc.3t3J3k3I3X7?3r3E3U3.1@;I3w7X3C3x3/3;3/12l1eE3&3b7!o10M3o3L15!3L3V7T3V3x
check input 3409 X3y3s3W3s3t3U3+3R3Jv1%t7p3T3R/58Z3/11*3D3*3X11.a1!-3s3k3H3N3%3T3B3S14UR3U15D3U7D3U3G3t3i3?3n3@8r1yz3W3B3t3G1joi3/3q3Y3g7y
check input 3737 P3;3F3v3W3J3E3o3f3S3g3v3S3*2RK3-3Z3I3G10q$47w3$11?3$3?3R3@2Ir7&3X7V3*26Y$3k19$3k15$3k7A1Kx3T3b3x3e7@3O7X3q7W3d3J3!3qw3P3O
check input 4093 x3c3T7!3K3I3S3!1%1M3d3R3Y7T3@3H3P3H7yb1@A$2-31p19$7a7S3h3O3F3r3I3O3q1Q@W2X3V3w3d51n3d3w3-3j3/3Z3C3S1$%Y2v3H3%3E3W3B35+3B
check input 4455 t3f3b3w3K3G3n3l1/k3/7s11/3wA2k23G7y7t3Z3z3a7B3-3i1RW3u3B3v3h3.3w3+7q3o3g3R3z3e3T3s3V3H3/3Xym3e3$3O3A3q3V3.3%3j3z3j1c1b3k
check input 4727 *3o3e3X3H3a3@3A3V4z1lPb2V3&3z55;3z15y3?3K3@1.PB2$3Q3g7/7Q3g7B7N3D3K3J3x15H7m3f3%3i1dOG2i3o27N3o3+3?3+3?3$3H3$3+3l3j3*3O3B
check input 5069 T3p1SP3b3s3H7s3H5k1H5-!J3!3S1s1!7JD2!1J1!3-P1c.JF1Q1fvu1y1v1G1LRnH1N1t;1osL2/3-3n7t11y3D3y3@3K3p3/3+3o3%1iA3L3;3r3I2-@3H
check input 5278 I11v19I3y3d3P3t1/s2-i3q3B3z3u3v3h7@3O3K3U3e3*3&1Rlo2d7S3!3d3D3q3/3%7&3G3*3/3T3k;3?7Z3i*34V3*12j@3v25nZj3y3!3A3h3DqaOI3j3m
check input 5595 @1LFu3S3n3L3n27L3n3+F;!2I3t3E3x3Q3d
check rider 0 sFoK/tfgbBUH&$vecDVt+DEt-+f1zXI%X!hS$lvNQDI/AznUfIkbWm./X.mXJx;WaTOYHZ/ZP1QFnWp$Sbrs-hfVvN;qV!KbAs/SZiuR!ad?J$nSkpeoZBnS
check rider 120 BftWvL/lA/jitRhmP.NOo/GNOP/Gjdbpm1eFPu&xzjGjS%;S%hjDOV&q?Gu-cihBRVrJidrSmpW$OZ$gMEyUVvCJz%P+Lw!%shE*RA+JO1tES+*Ml1r&F/1E
check rider 240 !m.teFAiCJpa;QL?EfuBg$lBnuYQJm.inbF&Mbk%JQOA@wIfu$TY$B%/ylvhK;jeR.ZhzwkpWxYsjgAZbGPMCqBxKAIqN.$HgQE.BUdgrdt.@gaNdy%q?QY!
check rider 360 PGCk+?!;v@WL%t/Aw.FxTSLqcM$WuXmcA*HIHgRZu.Q.&;HdrDWvqVvPhfi%eIjDRSZEMZEc&IF$zuAjWrcYKQTm/bv&?RXuWPHSk$RhACS$wYgXD!FNZOCo
check rider 480 mkFplfdivlFMt?YaKx-xzlFmq*HPu/NwUv.r1Ze*fK&I*;uH1bIijeXcC*bfZTU!bGAowAaXJl?BzMJYBfEVFiwjwqQZKCxhYrZpTcus.hdqLNgzxZQsWmXG
check rider 600 eqOP1yci/&Q1xlJfGnW@/p1m&hYW@XUzFp-@b;!+wbmqZ%gVtBz$dY/peH@sdo&*$@jYA@-toyzg1?NrxbuEBGmBZlPf@Qrlz;tPCQLKTRL!OlrnL.WgKlYf
check rider 720 YtiaVuXc*qbEs1de?&*VmOwtWey.K-b1@POM1bRmRIthOVK%a%/ZCAybQRZfaO/HpF@W&.RlucIF%Ng;eTI/i;DuTNovRevRNa$erXq-L&@/gNfV*rKvz;*/
check rider 840 MAH%J;QuBb/CeUxJ$VE/yBihng$w.;y-fakvQOZBzuMSsxRXUG+sotx!TBc?%segT/TwrgV%Yw%$MZzwkYvKOxZamwvzy%oMeYF?sQetJia;ZVjQ*+?keN&j
check rider 960 lsYhB;WYmOFsHuw*NFkSaBocg1Qx*F?fHA%mScNa;dBQjlzDzjCuORcjh%nEonHJ&uckd?NUGH/&LqK*ZkGvnGODsYwD+hkhmnRisVxvOrQKD.VxbrIlKy&D
check rider 1080 KLAvlgKOjvMmMjcJQe@FKjf?+h+c+RtldZ1eKycSxANWsyPuYOUGu/EIm/!AKJUBLEzbUkEcPMlLcUopRU;ztaPxjB*?ayLPsEi$+vMT1bDkOuvIgBdYBHCW
check rider 1200 kXeYJCMY*FsbTnTca&VuoHZl$m.1dSChrKrvBIwNpvA/$UVBge%kEJsunoEse!vZgcP%+Z/kftdBayanF/NBnRrSpAPaV&CqY%iR.DQ/rGuVesRbsJ!uj1PW
check rider 1320 Iel+uYFrvduEKMvLPkCNj+Ai;l2n*pE-r/pnIvjzEks@su+vbGrGXkbYuDX-RxL-WAVh1MpNsFvwGLKf?IzNgUDZtLJdjvgqmlT*pAbEPsb&+eo*Wq@%b.O/
check rider 1441 X/LG+rcbPj/AINa%.Eh1g@J&N&AgTm?WilmQK-%hLM-lvL+NaBKQkW-jtemAuYztPqeL+ojPKcouHLSPi%A?n1gwGcvO$oVT1rQo!@XH?tiIa?j-OkTBvCae
check rider 1561 &VeDGXms;kgsN.&yACOXq1.uVL;vEcChud+WgN%wZ.eUTFL+oiB&Pb?YnjMdLXIV%TfESLtAq?j%l1YRbFMDdf&j;wkw/.E&X1TPXImPqSpKWiS/jP?m.rTB
check rider 1681 .HbnKCq1kBkokgrvHLndkJykSifNJoC!jNIn;lc;*usKAMuN-SAB@*JSLY.L*Exz1Kdi*WXDnrpUxaSC*W%uch?qyGkedIJnEdJ1YFYc+@Qv-%dwbf/DOSv?
check rider 1802 fA/LCq&n1qEMLCzSO@CR-&bsinHiNXPfAW%X$uGuTlS$zNSxUL+qkxboE.pX$JLt.Omh;XacQX$SNokcHvDYyKsN;KOSk@SfrTjf;IkhSbn;fK?l@sfecBG?
check rider 1922 TIZCD+yu%qka1XfldBRceVS$DmF1/jvfDHoTFhSkQungxdijL%eT&ihZQivl*VjG/1EnPpR*1eJsC1i%@ugyFgDyqC/Gc;T-mFe%CxkAfGSdl&yq1wyQIwy1z
check rider 2043 vqKaS%!zPMmIdmwpJdWSM+I%BVUXmD$xL/ZW&e1jV;p!StavgX&x;T!M%Zv$QczSXiBWjnHifSgExpHrXJcfpn-!cu-&VyeZKQ-bZiQ.cJyKkI$cfrDl/?tJ
check rider 2163 kZ*GnK;szYNkJHatHD@uBeRNQcOXvWGHcy!jeL*p&p@$mS/KMwM;Xc-Kh+jY;dTQrlf*bIFiXSs1OVBvierPcs?NGxq/ksjUDF*ycP1usqmESOGSiRCkeno-
check rider 2283 DPTfkmyU.kQkECApxH+?ZF?BGseSMmyL1zoh%Ea1l1A+sOlynNlmqAUkuaKECymXlsVTzovBn+jTSjkSvKigYi@%KyHVPYK!ErnBdViH;PaKtKRW&?CG&bIy
check rider 2403 $cqd%pIk.lkYbOdq*gOWBLt&1I;U.ciCY!j-La%Cu.@YVRkNtzRCgabavmFYn@hxyrfS1gC*AnQwzKiEHaw*Lau%tzAMiZasMpcZTQ-UNZfm+?uL?csOSGYV
check rider 2523 IokaTzPqzloSQIL+fa/bDI?+XKciUR!kE$QU.HzbwGI%U.%yEmz+fKxmrpRklVHqajGEmIuhnAGTkhFYCPCq-P;FCIT*c?-lJ-iO1a@U;qcy-VeD&P&fbBMs
check rider 2643 iq@cS1?K&/y&*%pDzcmMHiVqYnlOIyNByoHdC-*eCH!oa+HnLXlSsiCI*pKzcqIy;BVqbkCi%OGlOImFHPBHTHgNfRIxqoy-rRgZDH%wYm?Nagltn.GRjy/n
check rider 2763 dFq1-YR/flE+uJoR!CAOYwoyQSdC?UwIaIf$xr-UnQ!v-$fLZOgyk/hHNMTgTQE%sR*jWDxR.LPekfCUBCiYfYo$lwI?bEvWil@P$K;A1t;okbdUM.fDeMkD
check rider 2883 Uz+Z&Cx$maGqwgJX%-vh&a-sGJtJL;T+ncg/yEbFse*Fm&vq&+ph&/oWrWe$rAL%hLeRzozNYIQgEIpzQn%vjE%-viEIoT$-cPpArMu%f*nVn1GDsQ*oHot!
check rider 3003 hz+KNKp+Svu*nNwM@o*XblV&oH&u%$c;I.gGADQUNGRtFq$&QH-;RKvVazdx;&SH!m/BTlYzkMbDbhijArgTRwRFc*AzOSoMntQGL%oNYVjySpRS1a-Rd/.I
check rider 3123 asRwOJdB@!tPLBGn;-SvojgUkbwEkR&%Jq!UDOVNl@SUYvGZy*abHZ;gZBPGNS.TN!bjwEwMim!z@epwdj!ip1cDqNDskc.xLfIdjpTorN!QSU-cY?-gq!@X
check rider 3243 i@J&Xz%QHtPY.VqZg1t-LyMOtfOQcDFWuXKgBclFrJEARlG-HC!niBPJ1HOZcoJL-N/R$zhOHje-&UuhV%+kViIT1%NDrbNHiG!ZSYgZPf*Upkul%?TZicQb
check rider 3363 kOIvy!OQoc$OTGpx.WqzJa1UyjQqSQ%uaR1$F%r1&go;@-yDXGLEG;GQdtkwGAd+GcKdVbKBRyUeJ!&PNKbV;Fj*XBQKhbPTaqJT?uTLsWwj?+mGl?;xBoZH
check rider 3483 Il%mGRbEm+KvyhJl;UhEgyNHW-iUgebVUwmkF1n!gsIlkESIuHpVb+koTPrbqhtpu&nhE*/fsHmRrlMCoLNpOB@jZisR/hGVG$ZiSH;Umb?BvlSGFhVElxsb
check rider 3603 %gOdA+qatl%AXhy-lR%H/gGMqEwcyI/dPQiVAlg;VK-;t@BX?Vc?*-FcfQuH@dS*U*KT/QreKRyVmVG1Af.TpO$HVKyhvTnDkxO.byRZKJ!NtJLJBpTj@1Xz
check rider 3723 LGtJyUVef*zounVHI$R.Okb/dYW+aqO;u1KtQpPWR@nCM%uHEAeLbQzamR!L!UdS@?*Evd-fNSdLPpRAVK1mhMvEDvL*QOM.dPK$KpBKHRAIa1Gd;+bMJdpB
check rider 3843 yKmPzgi+h;yotg+oSumpVfHtNFYVaS&uWeJK@.hVfJPDp.oRmQ;RNYZmzjUIW-;+Gk?/@BXGQSysm/C1ZMecLfaSidDeDO*vXJlxGYHsbP-+AgyHfgZECwWw
check rider 3963 okmtk/DoyHeldeIrE&;GAf?eD.KbiBO;kIedKIhnEuTsjCgRHITBf?giQo1qxuxaPgWRelOm1jL?PVnBtWwkW@i;!hPxQo-Z%f$nga;B!pceOAb$hbfjvfzh
check rider 4083 UBtSAo$fAPLdkW!Po?meINWZLjrfY+uOJ*dkW;Ok1$/We?Q*lz;?/Tmcfs?J-mcpjSXBzAKGte!/SLyXOZBAvOdW.ghe/Uz?@fMZ&S!hrG@oHIhaRMtQPkP$
check rider 4203 Vg;+a1hfz&tRkeur&xLE&1oxiQkzmE&IK&snAZDJVLZy+%k&onrmU/VRmS.hEGK!W%eWf;IsCIjTYG*.CqpoCKlkKohQTqQj+tYx@IWyhZFKZb!taAgtiGd%
check rider 4323 GXckmGyqtJMW?giA.o.wgTJn/cjVSx&a1SGaIMk;FZ%GePCjSQeW*IxPmMYWHlSLQKoYf%Vm1JPYlXUheqzluBXPg@KZu-aLQUrymKzVQIYR@gZIp.Ek-owq
check rider 4443 nbENmCzsW/es%gNMT&K/jcpIKiDkTrwBsJxkjgeMmW1MDmnZ-oJ$nCECjMa%wtfs&yw$W-ze-VPxSBUCOb-j@*f$ukcaLEjfBXwG+mgptJyHCsvxcCXMQPzT
check rider 4563 pouUbQF.&yzK&yI.dXl&DSwtrQgvi$Mcz+uMnSHkqm.1QAkYTpCY/VCzxA?QhHgOXKxBYrYKYtiNT?&Vz;LIxuLFrzwNftqCcj@NzsQ.j&WMZuWUYMok1nOS
check rider 4683 JhnT%VvkIwjeWMzA;t;v.bNCl$mfz%crYEs@aXvsuHYCpYeM-gyNjwrIQoK+zxQWqaVRGu*pmgu.mdoSOv$a%;W-JlQvWT%gWyH-kJ&JbJGUvbor-jS;&PQa
check rider 4803 Rh?Q+vOJEjm;g$MWm@Kv;@G.ODpCZLqCVyusavmuXgXlGakoPcWkt?;@Py@wbySDxiYCF?m.DgHBw1YN;uNCSV/ILj$h!?uWsXh*kSk%xt!rs-ejr+N!CgHJ
check rider 4923 Qaf;sE*;x!%/g/c?1TPIEcN*OCIrtD+GwGz?wgmt@NErim/Q!LiAoSz+;&A&DsFZi+rl$?jr;BbQ&xKNj%U-Awf$RjFWL*cWVg!ZnqzANXZOU%wLWh-rgPKC
check rider 5043 O-fc%GfqNpHCjLlU;U&QJdJnu/n-PEtT!vE?Z1YEI;e-B/$Wd!$b?P%KjLndE@V$wt-N%.tCHF;AYezUnQSciFEthAvM?*juF+HicTEcbZI$otE@G%!%k;WU
check rider 5163 l!joPy1VX.NXgi@y@nGNRd$K-ysN+!f/qOSNA%aULnRjm@KCo*FEWMgvXZDE;cHdN?a!yFQi?Y$PuYUXdLNfGzFW?aLyjl1&KRXxfurtO-ORLMYUTpiBXe%p
check rider 5283 dXiqXmoiKXEK?wlrzQGWCsQsoFjAWb/O$LXZz/Znf$.vN*TqOMsUOMLJK%usQ/vBh%orvJ.OoxL.CoaD%Hxg*W!eXzqGBQf1VfzbduA&MOig?yDnfynjhGt@
check rider 5403 SJLAwzBy1nTDSwaPFotri@RfRCPdVQlU?esPLG.eKBVhfRU&Nu?kYJIEv@ixguiksjC-uQDmXIyu!hYWJF-NIGQ$a;rEeQ!Wo*;OUsfDfVMqIGSVEQPzdPMz
check rider 5523 on*wX1-ac1+Razo*zqEUgEFHUkjFdZ&KoXDlsp@s;rDSEASKRsMVB!ksYdAxN?JgunQYwNiFgCMD;AClYeHuzuCNaMeQdqcWZ+wGtr/GnGAbpcSQfNABOWJc
check rider 5643 ByNVQ!sMsnim;FdPV*c+t?HZs*oMLaHLALAH
check timing 0 bQ%MLuWiuY*E$r29?z@$MfJ;dDNCFYtgxbo1pTR%Osg.Kzp.d?EYBOEXRayvZCWYxscEQlMrI-.zmxGQS&hz.jTQLcIdqDFsqbLNwigVECBI;dt;m+;J/hcI
check timing 147 CksE-vkaUx-CBb1WDf%91?EkoEtfyebPgqBeaIOeRpY/VHeb;Tul-JCi?YKInojBRuCjH%EHmV$bzqMk1?qnR!Zc&l.Ex114yHF%CRb+XotwikmH+&w@ImuH
check timing 467 PADAPdRWL63.UvU1OcPRz.LqkZk$.ivSFz.vpVA@!%gUOnujw@yoIr;Aox.ItY&qL?$dr*jW&o1NqhYohUuyV+JuhCeQk!vEVDTd136qgrRLEo1%FbvnDb1s
check timing 781 *Z*wEtjKmE;%LQlW-FgNl!@QRLARstMwInelCA%!i!msHdy*/TOSstjJq;amKbP%LE/mk@%pNsW1QUgRlM&S?g&hRknbsbA/M;eFV!PJ29&rMPU.A*mWzCaq
check timing 928 y$?dPB/OhTKLkPAeU&L*HwQtZR;lUjh&UYrlNY!wEHYCnF$tqU&-hmtJxe1W&ofzQejKAZsJWELGH+CXtkN&?QIo%?ukOY$SNKYiL$ykqHRsBUL-g?DHDbZV
check timing 1048 rHbJEMxyicsp-k/me?u@N/WZJbiIRirlI$WJMpVZ+VX1*v!.h.AT18S75ms$eJDX+?R.eocmWQdCfFTfM$JBNRlb+EzH&$nxtjql@37-!;n-UNLbQ+QHr1%q
check timing 1292 pRFDwhba&c.+sqWngS+TeJR&hnN45tf1GsEGgRYwYg%LQ.lZ1DImPlVmz!evdXvBs4*Eb%Fk%J!i$UJkOgfYJ.X&iYCv@opc-fioqQGesSupfbgl$1V.FopX
check timing 1458 TA-1obhElxWqTRXZ$Kbsgi1EtvAQmO@eOsxbtiQLZEdDprgJ!&Wkd%.V+vXra-YXCz;H;Zd-Yp+SYETUFKIrhTZokINGjwMU%UC1E!FmN?xhesOKw4q59+pP
check timing 1638 ATEx-vX/HJt%sUQlA.YQqXrD%l/Xrtpt/H.BbYdGinjpxhAL$OcA;Zib.I65A?LcluTlVeRdmqkBv?@drUDNpCSI.UWARm;*-1vwmUv;Xd/l.Xi!OpPNYxRd
check timing 1821 Pg1Xpwl1u@$AD/HZmLMBujn%HFq*oKZG!N/n!NjpJCq$HB.j@.%VqILF!mJnjilI@W&.dtyMpsaHP!rA-YCupGrJtrW&VNX!NcYenogIH-gcRcUFbmARyFaM
check timing 1941 YWTeANqaZrmTU6kKr%HAghA+&dlnezhwFvl&YifIuOiqov;NoFG-?DUTN;MqE@q+swtb*D%&WsMgiMuJ@dc?/i@M%bD@BYUOK;SURX-qvzEBkal6k!Q-E+WQ
check timing 2071 +RblUnKj%aHq.ER.Fb*i!i;CtzpQDlKbAGPH-*OLtw-OT@-.LPK?rZMRAqy;PZzrdlfWih?akD?sxFtmh+YH!XnfV6c102@QJWacTaBW.KskVJiczhrdLsP%
check timing 2295 MB/H*mzk.oU-W!wIYJSGTgY+DmB;qTDP;mYuCBUymRl-l1Vzds+kF?z1fg*Jg-K;dLiIf%eGUbxMcCaAN;n?d@q$NZ2vidsOf?f?kmKE;KAKWCb+%AXedmtN
check timing 2416 ?esg1f;zRdBZMPFlkUK.V-lOSJ.1M.*uOkg1GUvFC?&LVt6z;EYmbXdoHp1gNWy&Tc?%IgDVoCmgEosQUIra1MB!@akRVCgGDVz!/uSA*qPaEw;OGptf1GB;
check timing 2541 xgyDmcGL.DUf&;!jcOkaQqMg6vTD*xyOfVrMqLsSw.ndUfscb;qhTrH*lHG%QMN/npJaYh-FCLSqn*mH*XvNXJK%;RYST&/Jj?gyjPUGiN&yLgq;B?NK%KR-
check timing 2666 oKoYl@VfsTrQ?PsDBTgL1ZkcAl?TcYJfBD;-j*gY@;gswVCyLAcE-%VbzUZrO+?D!PrStnxXvo$/x*sB11TizVdAQB-1n%Umd$IGRTdZRQ$JLA@ESbm?M1$L
check timing 2795 $boWlkbe+o;JrAiI1y-LS1JxEVZrv@qOcwCTKXxRJ.-v$!Zu;GU!*keYDyx156?47axyxbFR?aYAyvlmsK+NTn?sLhAcXJhSeJhblSYBtBfGHRiVd1FWSxEO
check timing 3113 XhH@gf!h*1UJ/dFjxC101al?Ypw&cp$YhHc*M$x$wfQJexfDVjWerxH!rvUdSCw&.hkung.kQl/-vPCrjBRpvXYDWJlZrFdOrmirmiYaEMgh!vIzaUXHzc16x
check timing 3346 KFBrBZImX/vpgsE*JDYGgHlxSjJspOpxZj!Mnr*HAOZ.zDEV!QcUOV@L!%LKYAISftQ$mGu/JUOtbLhRO$ZR&GtsvqylGjG7W16;J/F1@XG.DhaTCle%Q?Px
check timing 3486 cjyhdmGzjyfms+-*?!E;$NH1NQho-/1bBZIEQIen-OVsZOQAlaD/S?mZXMf.uVeLPmLdiy&hZEw7j46NGVH%r*qPqpQtHlPZ1AoAm.wjlbPioIuy;m%HwjGj
check timing 3656 UM?qkXs;J-zFnMsCrhIAgEDCjkSeBrYJc18HoSu$zWIZV+GjlproBOzL.*Seoe$?sSrB/Ii!$pgdZHeHm.yvGUqY&KdhjhmGW.fLqi/S*F-p-OoZnDOuOjSJ
check timing 3792 A27xYVvcULqTbXipyhjAHog@+!C/y?v1ib*!m;WUOkUfJzgWCmr?BFNZETCPG;LmoYQAOSRHqao+mS-SRbWvJwdv51JM!-muHAJ&GMtlO$Hr%Ch-eTDSlgLs
check timing 3986 bzZ-LU!VI+CRAST*SHfJr@wS+odOFH64qlXnYWNnXE-l.Hhv+dMI!hGRY-pxQp+BvUj-nKlMEd;SMY@HPuQEXepMHxEzsTb&T?P1SoSnUzclf1wSsWeU&iCd
check timing 4168 cR-BfytSQ?/U$lwYPjDyfI$QEVod1@$W1Mx&wLxZd.ntKynwrgbNVdlTbsCrYkMtzHVA/h1si-nI&XS%f&vK/DKXupYgRfhJC*@/pW&Tx6wk$s.UgoYC?V&.
check timing 4293 vaUISLGsGt1mEkZtJPW%$n@;aAEdn?SZlxqN/kCuyQY1vKd-NpP&qJkzUC.gEQn1SUxL1ERDrbt!nXFQaf&6YUh.nNdg$Z/hbZLDtjsc-gUKQeRumJg&xNr$
check timing 4418 DkUyaIf-wsyUOh+O+RojwKVlqFEr1dGL$vP%bYrU?R*%lpMyAba.wikw1Ex1J6d28J*u!MH!sFWZwaCMAP/Qjnpyw-$;a$Z/GtFyDd!Bt.YUzQk;.iz-?-tW
check timing 4569 edWbLZD-tJH+zD1ymOUN81MjhNErXLhVEOb1Mso&x!OQ?X*gYKXpZMHTg1FzfeyLUIGExKWaC1s-dA.MOtT?ZTSRoirg@bCl1D;aD?GJ+RLJp+@g$L?yuDxJ
check timing 4768 e*.h.-cg;Qdm/tig@Si/Dm+%brpL!giPXvrCYmW+OjStmqWpLu+I&RvbIXzOYW1csw$?aUd/hlLJwxyoi+K$KLsTstbPoRy6lZbZhqyBwtOE@QvhM.1HJjm-
check timing 4893 LxQDSQqEwmVpJ%LKXhvFZ?fMnK.qa$DrPeIBw*UxDt-xDkV;iyo@vhdeHqeEzUWEqJA1gfegj6hIpEF$i-vHkOk.RIlULWNoO@vZqJZ&mZ*?wmL1k;NeqieA
check timing 5018 fUozI/@CsqDsFYq*F?vtmY+YWZ+.UhqLrVCV$FHmytHNq@SP+D&6B38dB;mTiBI1!p@hvoXENZC?vs%;$DlXjJNJ1bkO/sC?MLYIFaYJ&c@1A-UZ&!fbTIPi
check timing 5179 Qe+S-y?jguwcVRHYOsmdIYGd1-xk!ymE*iKB1JzMIC!loHnve-QC&p?rv/MV@CPc-H$T;Ar19s;JZ$kptsc@Uz;tzF&dClNycbUenM/G!Dt-F%nlQzPF&%uz
check timing 5316 AiwVDEHVw&aJ%3VtNHvSdM*%NYSX-KagFXnbpGplwerkeAEc;iG$-nWEiTnpZ$bPKQAPWlQ@;/ICUhUvdP&inLnOm@m&WitCsZ-snl;l/tfV;UFtcSa+$@Ai
check timing 5438 E%Qr.*aAKLftz*Xabv!16nzNPB-zE@nrebv+q!Cq1ndH+V.CiyOfmztFYPAR;oaHD+?c/sVXDl?53wnl14?ivhJG-@SikByk.yOUOFyL1?IzXmd*F%M!Yaiu
check timing 5635 WBC&SPUnVfVowirv$hmpnH-wS!ACfb.bSmri&B%uoed.
check grabber 0 A858sbvesjC*bTYbSnThyC$&M1utASztlKg+iyJKitTJ/O%F1qO@&It+D@qp!+V.RIQY+NqAVPgzA!ybx%/GzKcYneAuqLaxPpjprt-vyXbMHplrE$jP%M+O
check grabber 975 bOfzFfueL/ZX/*Xc%X/UNB-ETRnh!+Sz.ZNG+fUPekUOTD!rQ*gtH!oPphWvkt.Kmtrob$Rh/%maS;zsWsx+Nls?P@uhLbnBtjBGu@NI1N?LQUT;EhHOaULz
check grabber 1095 oBlTAb!XBhKsyZVNgwGv;gJGcwFMdyG?;?OXUd%TwftNcTiXt+@vjrab!q%bGHuX&mc;WTDQreu.*Yh*b@m@R1bUdH?.+ScrRemAQm1.@PGeVFWjhTPpHDtp
check grabber 1215 EXE-*SV/!KL-%OVLajPUCt.uL+LOC1BFar&IfzUCYIPkG&JQVxN;jgrQ?SmT!PXFC?.L?jVH.Ucx?x@wQFur%?b/qtWVRZB?UF@vOhzspbucqy%/fzWAyiK&
check grabber 1335 sgTrwj*qwBN!+%uP?PM?QWPpgkZOfL%qKE/bj?o+S?k!L%@cSUNH@mUHdqXOQpZKeEQLxk1!&kFHy%Mhej&c@ZkA?1-%y!JIDpkuD;E!zlhZ.cUSoL!$sFxv
check grabber 1455 nWQZOSBy/O+c1Mbtjm&+P;/hI*oTEntU%/slSV;frYS-rLTi.jUjZUZH-zes/ZJ%F@zq.AMbfx$Jm+xjZvoARlSEDYKXIoRKQPK-X?sjH+gTxXT%nqrYoXd.
check grabber 1575 BclCs.J/kC&1!e1oiK@ytxNM@FgXAKD@pT%J$CrkNPBPgUgGcMN-@!R.&q@qgPHliA;Dp@Roc-eArxq?I$njqk.zpIk?fre?&twuf;F!+;G&1XCw.iFXy$?F
check grabber 1695 PHRDldV!E?bkKIbzJRwFOyFsg.f$XqEi/;%oIYGPJyEGpvPChmi$jfG%zWGnIJRB&Ys;@Fjkvq;W;EK!XioCpPU?xNyhywu%uDEfrIJ@WN.yk-uBTYq*AIa.
check grabber 1815 VXhu&Oqcsit&H.St.SJH1QicJDE;tm+Lp1&dskpRZ.gsvsG.UIwJ.lK;d$/bzjr1nm$BbxGaCTOJLBGoU!+bhcIQ@WtIm*xUvFOz/BnuLl1hEXmpRSr+%W-Y
check grabber 1935 BhG%.V/TomiN!fizN*A&%L.+-ShxEcw@$XTlGMsEukDeOzDc@qI@PnrS+;fnwKJQdqC?E?iSjsLFlF!SF+IqnRpysptCaorgYcq!xG&ZdNrTRDm;e&Fi%/XF
check grabber 2055 Vl+h*Ws*%DXsndx.A&ALVwRL.zroIU&uUTKkc1f1oiyaSQgaIYOD@JMV1H*Ai+eje*@QRjH.?.Itc%ubeweYhcwGkdb$B@gCiM;kSOD?bRHCu@mnoTlYJWnd
check grabber 2175 AqpHzTnd;sSTALnHs!RZeuFMNtUoX?Pnxcvk+drsFOMbHazNviDva;o!GHnQCrDJd$lzWiLRaTsFaIg+l+*be+XcOAS+Hgy*/aWEYD!G+JhMFX-*/iwBSt-d
check grabber 2295 FxS/H&i+pwth%dLIwzhouevTSZupaI*TwUXlqXUw/iwBLVjwS/bVK1/&iA-PqVLP%*lafG&$1rkrUE/Grdvig&ylFnd*nUrvw/ZXxqa!NcKW@m&dipJKvQkc
check grabber 2415 b.cjdoRfShktQSc;PS/s&fSJLqV$PiJlASu.1FPYKDMzSOpn!JCspFiye&pnhROoqe*bvM1QNSimn@?OiFU&zSEz.$oaQeimfXTx+ln@wmUBAUJiyKmhRxMF
check grabber 2535 fW1MGfkwsQTLCRuPeGdNtwHxDwsVdRiLi%-;vH?ocaYoc.@U.FeSf;nTbhojgsdVO-LUftX+-S$e-QhnHcGKyDOM+z1ujnbck1ShFBmfw;+$BZ@acO$p/KNG
check grabber 2655 &At!bVhgQIyuqgA328YzPtsLG*Po@iZfMohKtotnlb&o&CsPrWpoFl;LhYWruRfjB/V1%zbi/lADrHwnTk+Qq.BfQzE%etPHVy+oe;tJpt?LfT;yMLjCKOj1?
check grabber 3101 f&PG&;MEOV@&BS1!dWboMwSTwIMT?SKfDN+%xmL%Q;!KOIJItzgvw/gameWBirnjGWMrQDIaSgURN-tOaKaFlIZNwecY&oZei-RcjSHmkALW?nbw1ThWayng
check grabber 3221 mLQg+JxDMLwKphwuePyNnwoyigdxUufl@;W%r-;.HsBSyLC.OfGLNivtwRPwx1Y*UKe&@rWfNgV?mO.J@DMJazY!VGux;+qnW?.N&UuXdlI!sPOkJ$FWcuvf
check grabber 3341 a+TuT-ZrT@wzOG;-wogOD.-aL$E&Wo-G%poEqk%V&;!mGZ?ofoexRCFC$ziqErOZdUuLw+FUQNkePTa@HWPAvo*D!hGAda-cN-MdTdN-WdU%gE?jRp@DuGKF
check grabber 3461 nC!MCEfS%sBWkjnp*XhaTENwFrstNjDSvxozDlNorPnfI+-toSc&aiuglXQp%qplqKy/kH+yLU.MB;Cm?u;R%kRJcm@;-K%ogeSvYs!KwKQ%CVogeZqxGNqL
check grabber 3581 r?HND%eQ/?m!DsLsLTHKHNUrhG.zoaQ-Z&/XziSRrXjXecCHPGBMsEZNnq+Ccz1!ewasadLPMivT;qsHYt@YWI!Wgc?%epvFskI+i&jO;D+XISywTVn+rdan
check grabber 3701 VC;D1i.GU$uC%ROSwHWvrJHoMc@VBaJ/sEjYsmcXz%jNhuCdKkLXoQlYnOzci;e!%nZ+BOLxLXmbf/ypXUQ-j?mU1*&RP.zbxaf!DpoSEzcxzq@LS/tixGs+
check grabber 3821 -?hjZ+AWOi.;vszRXyJRYGoliAgt$;sHQrsx*teTmCR;+Yg!gEa.ZJnrcQJDUuLAoIgwQUjPO1F1vwzlhcyHJIh*tscCFisj*W@AnuyUDYNW%ZASPORMRkqr
check grabber 3941 z&kZPXP@xP@?aLMQuPvUtcdlhbGQ/XUqKIHc/q?M$PCv!w?CUuY-h?uIfUyTPp!-ZHv/EGYl-IFnB@/DbZ!dBqRgzlTcYOxztVTLtIC!TWkdBTFYvMFV$g1-
check grabber 4061 erCO$W/*SA!iTR%BPOrBK?ODEQKTsjdrdDitYN*jRSJCIKFxEqrsO.nzY&C@ihVBtPm&WbsSs;wpavHX;oeCatZTQrvQS$*JENUjdMnh%.DJae&y;b%ei@sj
check grabber 4181 ?qJrYOq@WflVDIzMr+vlsBYKLfqOsLPN$%!Tvm$rpFBAaUx%xOAb1ViNM&SL.Nz1kzH%upl*Dk/+W/WEZMPL%EXsxGWRQjSEjv%yt1/MaexFPCuzM;nu?ukm
check grabber 4301 kUGlOri1O/eHYFQtqlwv/RO$/mWMS%lFjlt+rHbXDrh@CbLJ/pcKz;UTd.iZ!$HoUei&jEqt-PtQ+;iHyNIzVKLKRSHxUE1MlV?@.fg1sLCTjBhkEQPx%gnr
check grabber 4421 xP!QiN?FoQr@.%sRt.BhH$Z1GxGqZAzVmFDlf1s.DSm*VakZPdLROK?MqJIzwJ.VfgHSR!iVHW;MdtSTBK&OG*;L;sksV?Ilc-$lainYKuIT@%nyR1yQM%+B
check grabber 4541 d.JfdbGSmb-cS*vtojasc+AVv@Vck-s.BSVARBhc!icl;v+crFYHrw*@Ee$PFo+WZOv!-JkWBhGZ+mXgGhS+ujvf;UtXaIPYwCwLc@l&OzuzE1MY-tOL-S!A
check grabber 4661 M%E$oKnJlYvUt-*hYy@QtnRhx1SO-hkOQFX1tk;%.-Hb$YBwsu$ox*PZ-VZf./HLyP;vcwEJLQVsSGDCikO;aYPN*@QcNU@flPXRJCk1ZEoFx.lwuKsqw@qv
check grabber 4781 qaPMyDHw@imJuhDbD+NnKPN;vy/e*T$zqTXAFjT1H$xhgm/hWr1;1@FCg1CRptT1eqCEusPNf@&;CKd@wobFPzQ!?EXqUDN/$JdDoOJRHETeBGfRqIeuZ?pl
check grabber 4901 uR.iHr1UousrdQjrS/!*I%&Jzy+rP*YFuNFvSu$/BKt!Ag@aC+c$ySOW$SCS.$mqxZu$ra&ft;EoIa*RmlRM!B1e.z+m-JpSfAlnTvEJGEAkBgGti&bF+aBD
check grabber 5021 %SyX?EAPW!LR1lwepv-onHZi1X.-*LRaugDTBOLsfQFGlKw;hTBvBdF?e%jWj$xtYG-FS%@xbfx!-k$kgmeh*T/bf;D/ZIUId&c@isTOFL;ZKF;f+R&l+byR
check grabber 5141 WcXteTR.;HB%+YvZU$-L+Y*X+R-whdX*kdZJ?%w%$ljXRoLBWV?.DJg@PEzP!GVugzEky%x+NfFljfWNfNEslJ;sc&FzWPunXg@gVOPSIqtntox*cJ-AVHhX
check grabber 5261 BEQJqfyJubNtyKCHYJtPTJv!YFNPk&OBPhQ&;sFbhM;k@unPRo1Zg@JaogUeDouQXLfKnsMCMUeOK&bwq1AoJboE?$iBS?mHguQFExIOdalAJl$bpaU$-GQ+
check grabber 5381 /T&Ye-$bgYxSPKhs1wlzrlT&!g$r+;YxbOxJdXjKMSZzwuZLisWM1w*@wo/UyhvL!/lq!&qBvB&YIFofBlu.Gy!ybFGezCf*.EC&ocpPrKQWSkLcQv1OxhCF
check grabber 5501 uiPFTFNU@puMKJan;UzgKnYn@M@Bj@GARcLnjEKWzkoe/FpZh/G.UJGpA
check race 0 m*67$95W162e146a151F161Y23%23p46g118;114$118N80P80t74Z100P36i23B58R65&47w47G102S102?205c47b47&102S102t78U30m28w46V252X83+
check race 3122 q7A317W119i223@111V25S27G121k47U47R102d205n102z280U102u276-78X127K69Q55l69j25U
check mover:0 0 FK43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C
check mover:0 4320 GH239K43GH239C43GH239K43GH239C43GH
check mover:1 0 FK43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C
check mover:1 4320 GH239K43GH239C43GH239K43GH239C43GH
check mover:2 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:2 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH
check mover:3 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:3 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH
check mover:4 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:4 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH
check mover:5 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:5 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH
check mover:6 0 FK43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C
check mover:6 3420 GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH
check mover:7 0 FK43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C
check mover:7 3420 GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH
check mover:8 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:8 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:9 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:9 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:10 0 F1689K58GH932A58EF
check mover:11 0 L&br&CXmSvfiR&Q+qYuWRyRiJmdPpvmh!Ufbynr%r$iXxZGrCGsqdI*enlHqovHt;+!&V*dbn*hc$-SAYhB+$*juNZbdUnWFMEeXepxeZYsBQkg%wc$%/?1O
check mover:11 120 F1569!ndQPVZGydyTPya!m$R@VgtoIzae/aE!v*RELdzht+1%@ZNcKBaNY$rwMh/C@mhEvSnFoPIq!RAsY@pXOC&XCrAhg.S;NzkiwOy%K%Gac@NKmhI/&Xr
check mover:11 1805 BvjuH&lQZLASwe.WScwv.sV!bW1.Gvf!H!TB@Hb-.kDMmFBpkn1x+CK;%nqtnD?mS+Ok+QiangByKMWJVy.$WZ+VC1PLQYVWRt?COPFJeD?P1fhbzbsenX$S
check mover:11 1925 W*xIFCeGuPsOwhsGhywbxFRVL/$/dbjqOQxhEIdI;yqnhWcfFd*puNRNtopJ&;ryP-1C?qtWuR;h%a!PQiAvMR!mc;RSAO@/u@1gxZSA&D!*@wHGU%Qy$sIG
check mover:11 2045 M/S/L*f?L!ehzSrhJzc+.Wdr;HBLejL*K+.RP&VEQAH%/!VMiY$eKlLWz1s/zGobAj%Kl%SEyuC@CHCh!1CmPBndsc.DfCoNeP/UmZbztQWgkVKuIW.iAqte
check mover:11 2165 G!$eTNtlDxR.1f!Ce2V@wj&+uQE?QejUWIchwmpR;gPSkZkPMrshISstXd!dxyDcQWrDU$RZlL?DS!wA$qnUF+vhku&sJyYKy-WwaLaLgpvp?&T1jEQcn@wn
check mover:11 2286 BgHqrAsEGFXjMte+XL/*-KDgvGnpnMhHCUzCl$ScbUtmja-eDl1QiUCn1F/au1PvjScs%.AjZjel-$GbXvN%ksIjreEUaPYMv-+Q$qwa@tRhGweyHNVnKrPZ
check mover:11 2406 afOEb.Fgsgd/d!npDhHWHpkJW-gfZ+d;.*-QVQ$H-Wp-aqiMyB$wfxNFGk@eLHelqKQZJCIY&$&!AYLj!xW!fuYZDouUX%-O.A+-sm+kwlUne!-&C/&$p%TG
check mover:11 2526 D.ucXTAwLpfOIdo&@$%rbJwegA?wpJPxG*iBoshXKOW&WAHJfYrCH;pob.gt$TWwYihkfwxWOpoRe-z1iGW@A!bKW-NTMnyZHXE!yLBGgpjuatbRzGRlk;wU
check mover:11 2646 VCRnH!@eN;SegLmiXgDWh1Rf@M/lmOLDP*FBsOcgfBi*Aj+OGL!D+1fk?g?LVhoySMsSN+BMHL/A@uHSfvZTUQJ-X$1FhH%-+GxSF&gFj$V?rdskyUpVd*Jv
check mover:11 2766 !eD1Xqw*gqrzuRbyjIu&Q*YdK.dEboLzoT-sN.LS-EFBL?+TFP/vmUp&Wopv+.opwjsJZAF@WGIV;d!;X-JIDjZK%YS.NYRMC/Yy+*QP!P+jHwzEMCZkCoUA
check mover:11 2886 T%Iw!xNB%LYL;W?Xlbs%!-on*1K;dISwLWIfl.sWjltpPHFVNA1kQco!rvt%bZvy;F
check mover:12 0 F2742K255A254EF
check mover:13 0 FK268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C
check mover:13 5220 GH59K268GH59C
check mover:14 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:14 4740 GH59K238GH59C238GH59K238GH
check mover:15 0 F4013K58GH1573A
check mover:16 0 HnANFI-YUCXDk?hyLaP$S%vZDFNCWCb-/*;l.YZIMeyZjT!cDH+wpUynGwzulIhWZfBb-armLK$B+pZ.1sjXCLEfAMuthBb+b@lY$m&+WfIu@BKAoL%DVzK;
check mover:16 120 F3893/EJCJN?XqCBfNvX$kQxHRUXKNYsV.yNBXm.u+caUnDNXD*MEd/?.VHKY/aX;aLACqa-LI.ip/;YQwtAlIBliS*se!gRkul/WugHzxtkbhYGkAbqI*QU
check mover:16 4129 g%WORjdC+vqX$ri&*ieoShkR%H*IZX.f&JmybGJRu$fYmaW@Tk.@LExU!mQRtHfeT!vtvsj+fz;dYv@JesCJ-ntDLXInfd.LeVsNZdAT;*o/oEt-IuqcT/lt
check mover:16 4249 VMnYhG@HZ.?SMT%yT;BMGVX&SqfB+jzbwu/du?Knve-O.PhVgEhUSOPfaqZKYmpyUHAhd-OtOh.qY1iNScauIo-WGI.kptejtrxsAaHjNjOAO&BzL&1Rxmna
check mover:16 4369 rDvcs+*!vugpT&mF;-*TgPziLUGoXNtUK-Im$g?ON+STqyNFMlAEr$YwiOa!Tn$sVDe.T1nsnbIoAVcw@weGhZtPUCxDSN*gLEYt&QpyGcX&jkNOjPonwYx-
check mover:16 4489 VkfNYhybC*cazvzdR1w&lZIVur-?kxCoRP+?UyPd-ciXpT-ydOvlax&qIEa%YrG+/OdlsVYGFmwpSGJMICE!DaMpgqyUSo+ThomH&jIrU$PsDrRFR.cwsDxy
check mover:16 4609 vcCKFqLQsgUSkFHAWtPbokwo?FyYDw@vWZM?mlDMGvQNq!rmyaFNTglFMHr$AJmvJXTJbFalIdAZRpGw+ZtJMQfms1kMEtG!qP-l*!XPN/K;%YdT+@?suVnz
check mover:16 4729 vAm*yiNByp/PY!RDIPRdVuHdlzbMKS*$YUde1jgks!;I%IuTNzMNF*pEV%&%j1IBuR.phW?OYAn/nMR%CZsOyCsKpv?UA$ZxzxI&xA-1AICziN-yWQIRrfrq
check mover:16 4849 eU&uBKtYoF;UNEFYgsYSTQYxK-OMc@PzhOaME+kTpbY-i+CSiKV-IbJZzM?bc.1aP*NmYFDroBhTNfWJS@+h%/s1$!-q*1pfN.Xg*m@Whjm/LlfUK*t+tH/O
check mover:16 4969 g1KBXlFL+nyGlBayJmI@dpu1Li+VxfNihKwbhPwqXCLt;FlzKkY;E-qYKJEYy!XDRSFMv$Nhjvz1vTg$/v-sjmRKuyDAD-ORW$+!ZJ*Cu@bcRkB&/mp1BdUM
check mover:16 5089 F.pEIvU@OsKz*b!X;lhVm?Ve/JflVSENG1jP+Jm*oD!U&mhmDoB-$STG$aD*LyBiQ?&QK+KNbxigjlXbFWyi%@-cHAYn*PXDo$1g@OF/IPq%Z-STwQyU/emr
check mover:16 5209 +W&wqjxva.*d-zV!*$%-pBvCQDpAfO%fcJsUTK!dWoxjI*UXLtYF&n?R$LTG%uZx1hzwcEP?yYbu@H-fEKuDbjrTBJyeVcINaWXRnQAQF*yG+Trti$Nha.!c
check mover:16 5329 xIo!GAhrtPmL+NdbrI%HW$1o?ereZ1ivpfvaspi!jcadIR*/abuEs*Glcvr-F$!dQ1&yqJDIkJglifqw.+?j1hWUqmLI+ulbeZ$ZY@;kezaqtZKi1CIfF+G$
check mover:16 5449 ysDvnGWEdaV@VZHhohHSaiRTURkEPz%WpUKjD+/-t$&X-nB@$a%yeiJjThbLgqjJGIFbdTtMbQG$eWK;*sZcqaLSe/qTV!K-vj+rZ&RUngozgtl?p1dCuad-
check mover:16 5569 LN!Y*a%Q@-ZTPjm?lzlztsSRPy$HhjLCRpt?OA&+HNX+yNrDrhYcjJBsrSBOxSHm1+yUjekpCfOETbLwFCWdqPjeB%ypce-Pvn?@r$qj?a;h$C
check mover:17 0 F4381V$359F
check mover:18 0 F4765V$359F
check mover:19 0 F5074V$359F
check mover:20 0 F5177V$359F
check mover:21 0 F5390V$
check mover:22 0 F5610K
check trigger:0 0 ?1688v902/&ki&c/GDWxvzFpbZ%gmW%FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:1 0 A2741Y255n
check trigger:2 0 a4012C1543-d&F@+t+QOIbTFAqSCRwmrkN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.KAcyegSoa
check trigger:3 0 g5609y
check prop:0 0 %FeoGHboS;a848KPMbKkwmCaKj-xXdQ&G+irNsu@Gk$!X*jOEJF!@$yvC$rE/xEm&Pw!;bjlCPqdx/UL*cKG$%g*sig/v/opRJ@adcbdNAJrpMZbsWwdfmIm
check prop:0 965 $kMW%YmtS$RujZPWcqxhaoMeYlKGYhctfMEpGMlukznKb@z&lzVyKPzjZfJh-CHZai*oSXHJ/FN%zBqLW1Z$%vVn%+CphQEdmq;gZfhilXBNoqJPruxb1fIz
check prop:0 1085 Pk*$kMNflO@HYF!/zoJl&1ZD$GhmtfisLSNPxt+knay/gwjs-yEPsqm!D;!Vpy@PjiwFc/eb+Q!1eYA+;rS&W%Mrfo%ThZuO.n%wFv*iO+MFCw1tS;?!ZTz;
check prop:0 1205 ZnzKxXStB-cHQL.YHXlvq1A@qcMOCB+ea.hiVg@VJi/ey$q.tQCkdE1.OKN$VceXKYgV?nckF*%b!Oduk$fSJiVuUinOB%eAZWTnAi-Ps+I.h/uDtNsOLusf
check prop:0 1325 CkT*VJCdA.FvKz?N?WrzdZpw%KuqCwcn&KL-w-dVljKm1hdphGcD@V$x;BV1PMn?1C@-MN*$drS@EMrScpNoY@L1/;Zd?GJYIPda%RsiKWtHOKP%c%W?kIlr
check prop:0 1445 pk.DPj/W1zJD&oxohxmH-s-JlwcNYguJWngLMP@IhMaBaxGQK/&RxzrGMaiAKG&MmumDuAkdLn-NXG.wU1cG-K+-JN!D+auDPvXyzer;lByOLhsnBm;qQcdP
check prop:0 1565 Hyaw-U1GmNQvZ;uW@SPfeVTnLuPHGHPfDcPNYLvKd+yvGXf1DC+seqShBA@&DpZ;kgW&eYlXr&@da;zhbTC@MbSQaxGXxW1&MEiC;iwvH1OwDPLvMs?!bMHE
check prop:0 1685 D+xdRmX&lyzXa%tlWzbiXlEGzZV1JHKl.r@ro+hkCt*XpLlh&nRAmGDvwq-1.1JEKre$DlPulj&PeR&oB%?$&%+n*$Supoh$N-?MyLmHTabITKaojqWkH!Mu
check prop:0 1805 M!;nC@w*JN?m+Gxa;h1?xbWAFrfYk+HTnwSusnKzmqFK-e%V+UV@%/@VEZUPhjDmhw$D@aP+Tyrsi&JL+zZbzTYjgMglfjZzrDiz.X&!MAEr%hdPRiCi&arg
check prop:0 1925 weaxns/.s-FntanucE@HOq?%F-uS&zvD*+UdMUluaTu@TupJk!jdA%EJh@yFbrTK;paM1ptz;SFvKTmD-YG%WZnZVMp.GO*!%.M!HaB/czangW;R%fK*QHwV
check prop:0 2045 ?.bLUvJwJGo!cLIy1$j*!ZVc$-kQ-AYBfl+1KgSCb;XsagvrCSoFOrusfUb%;TUu%uXwrAECFkf;dUZRZc$j%ajKnSbDG+/GzKhwmVhEV&VxVOD;wlGOyYyU
check prop:0 2165 *&cZz-BVX-UTs!BvMLctMkKas%+;/YPMnxDluczqRX$pzoWT/U?TDapLym-Nos*emTnTuvgD?CcaApQxtpd;.B$TYtrj%W&/ICYhH&kgCyQkrGWsW*trwEj@
check prop:0 2285 M;dRaDNiMA*;%KelG%R%MpiuZ-U/xaUSsX+Sbt!u1QAidbJyl$mo!-J!cUEid.ARO!1xC@owSyhxbdPgFbP1UQloJc;XFcDBfJPOEQrpNwgEevyH*1!Txkq?
check prop:0 2405 cEDstfKpVHzRAN;b&jMF&?&Pc/xP/rOLGIPWm.wGOoa&?1pz*Q$v.Ewj?VNv%QLJBIWIdQ;ZazCoBEiAmh&f&UV+El.GiWjicGIbpVWIxZTg/aGASA!Gi1!P
check prop:0 2525 XJjvB;+vkOahA;Oy-CINcKe;spct-/.sFkdab&S%xFUrpm1hbd+Xr@$gZi*Jhuz-+ZM&ZwsnlAqW$;opdjAXKCbA?fA!QVMW@1gTNP?IhcjF$*cmF+VoSrs!
check prop:0 2645 gmRlKOvx%/uHEoYcxPrGNCPiQR-bcrvm/+WZGtuzYgr!.DeQ&/pz*J*;dI!1OBNnwIVLYVPvuv-pH;&/EpZA%khPwPfL-dolv!vA.DjBAB/vXBugADKzGdS.
check prop:0 2765 jq.-nqhNo-uK&jKrU$aI+X+KJAEqu*LQ*I&w!THyl;BvXpYcy-aoqAcMgiF!dfAi%Vi&CmdDh.jcz$*j?u*N%@zKvFYDh@OKEAlFm-AsRJIfpSucUjQRPo*w
check prop:0 2885 CQtRzWb$espKHM!?cVGS@-aj&rdw?MG*bQEieXcjC1jW;!/KWAirqZNGeF1Iyqx*nXAxvnF;%;dPlSXi?SkVAFbdIAb@RAgfy%YuZV+jnjazHcmgTcFzEGlE
check prop:0 3005 frNfPhWpxpqsL%dpqhL*Up.jLiJSnJ&qxk?uPM;$Pzk+ns.yoTckh-KmO&NMclV1OD;uxiOdTLWFhbsrhcPg&uqkTV.lZ1Ue*mzj1ESn%KRrTX;EPQjCeP?i
check prop:0 3125 sYISN1.cLqI$zEbXv;1jCPgMV+LmItrF1GY!A%zDbOdiJbF&MSbDU.W+aJx+xYf;dIaVYnbhr1Pcd1gYhrNcZL@FVpTmE$Tqw%wHO/@jhk/?Hrl&KCsI?Q!O
check prop:0 3245 d&m/&+hph/dPt?HhYtPyhsw+ckemhHJ-L1nMwgtadngTge*EYAWEWwpi?a;/zOxgEKq!&x!IEwW$YnavwF/.ywQP1VGihR1uEKeaSD-1mB/FulHYoPwVCHVg
check prop:0 3365 d!iLZF-Hy1tbVAX.MuK.wRtPdm?VWhxNV$/FIDqzD$i%QbapgL;crVoOkImCoLBQ$vlqKB-&OGT?ctlL1EfajMdJq.loa$zAbiMNbju*VHAjsDBQKsNCzlSP
check prop:0 3485 YfLieDvFrlzs;S;udZcQ%NoZz?FlOwcIGbFLqbStVrVgqwEharAubGObI!NP/WcWBvwxbIYgijc@p-cRqgLSoUuPJmN1$BYh$@dLE-aIS!pDqnV-+IEoeTPj
check prop:0 3605 TyWMJtlbYdWJ;Hi*rph%ZzjXhVch@ZtpjCRzLk$qTU?BZ@kse1qPiMKC$nI/B;AqQEy+*HX%jktbDXimfy!%XEDbpD/Mec$Cw?th/joCBKoTW;?DOnu%Vsj;
check prop:0 3725 aATwovlRSuFoujLoVYkA1No+VcILR&@;jEuXSTWoyMHNK!?rOaRS1$a$exMKkQmvRaCYNZnPmJi@hUVrUIUwR%VvDaIgkLIt*dcwqZ!dU?zm;BQLHwFw&E*I
check prop:0 3845 Yjyr+GBvH?Y@Zcjh!agU&uf.z+sBYR%KBzweV@-buNwTs&cZU1dyYwfAk$1uf?tuDjx@.ga1AgWcQSkO%bVP!JoMT-+ugsvZQo1+$brVrDQWMmX-UgSIwjvn
check prop:0 3965 jm?pBm.sp/tbIeEpc*Xuk-V!TJjrbvRrAcn$USE*/b/1np&AOdltOSpmyt!fJGlkT?!JGSRIrn?cKfqeKwBl/1?;zI;RiuOFhau1XfemdGHrP/cz@w+LEARo
check prop:0 4085 eXsNtTZjkZQ%FINOGup?!ZP@M-xhuF;TzoLV/hgr$HIEkW!ZdgY$XPZ+DBYmvVUdL$gMxaDw$W%+gST1Owo*Mu1HfXu;C/NRtVz/bKWu.HZYtqzDRzd%BSoh
check prop:0 4205 FbaOEV!YX/jgZLXQX%qlN-/lsntZhxHgrlgeQc*n?Z*rlLWGDMY.DuIxzGOa!dA;EBmbT*oQ@$DlU%yuCyqk-X?Z&lKEQpv-axlcJNBj&AFGcqNWcXHrm&SR
check prop:0 4325 OU$-H&DyKzDqf;fGRhRLQtcf$/dBNhuoGtOpvbiCIdHBIRQXNpVzDm.E.hKvW.ysDs*y;xvKue!XGFxhIbR1sD@A%EahLd;uMoPnkHnpaTs.?@d/.kONTuMY
check prop:0 4445 NPYFtmZucREazc!nKcreIrB&lFdL+;1a+g&ikYhzHGwhu?.CsFQF;c%Bm!V/tke$JfleBXuwmxvFoiv.lSebZTWE1g!ibCYmOpZny;szwsKL;UbO1B/*jaE.
check prop:0 4565 orApLZcijyF/a;tTGst$W*+xoHhOm?YN.UYKkZWZMvNz&bQ1$ti!n*kE$YfIj&yzjlm/n%-BxfXwdbLVegRdYwe+Htz*n@O*WjOxrW-UnmysTxUCuAvfiDYI
check prop:0 4685 XSOE%k-YNAOLYPyDj@%ISOKoObpuntDlS1srAZIj%REBUYnWmlf!gMFL$DvUYJPx?i&!.aYTheS;T/Ldt$U@ThGTksbc+dU@LsjRycf&nSmPYfTGHgE/u/1&
check prop:0 4805 J*VkPthgRNjMoNoja.;M?podB;/qteoTa1k-*ujAvNofok*tHwAyneQ!LAJANXo;N.VlRUImNyKicpct@rOUFJG$qtJYbF-Kxaz.YDxouw+PVCyIQTfMGIui
check prop:0 4925 C*YvA!BmOjn?;aBy-R$XRlsRXhwC.JHps*W+$wyaeI%qcF-mFlRMfH?uHiLwAJKLAkgxq+&IUY?D1a!d1YI*qaq?G?WH+KE*CRSh&Rw-/yBs&DqSkbyIsz&n
check prop:0 5045 z!AVuQe1tP%x+Y!UMvFv!OouVegSTKcBWnV/rBy/c@pz-.1cVGfJDlWkw/uBKcJA1T;dwumacwNB1C.cqJOShlgXaEyFEJ;1FHsjJrcKEWaxnth-MxTikGx+
check prop:0 5165 fCUKwNpku&ZoLH1@iDn&;KbJuo!$Qp@m?/?IX.j!J$P/-LAjxR&qeTVwv;&WkchFzFpGBpT*MQdf%CpfKtrXpDeoiw!uB;WsiW.kSl&GA+1cut;-yF-HiobS
check prop:0 5285 szBH!fW1@;yJjiEdX.ab&k1t%&OX.CvZT+Y$Y;1VUSlvYjUvasac!yqsUbsVtkboSHYGxZNV.$L-twoek-.GnwrjRYQZ+?AuLx.Pm+qekvJkHNfCzXofaiNT
check prop:0 5405 q$NfaEaygeCQEJdDEL*tMzdkqMZSyG/V*sBxk+IxmwF.emSl-wdbm/Ff$H%bWG?/YkBQoDAKV$r;mRDT@MC.zLbBSz;DIQSgkX@/NVU+sgMhrDcVFbagxUnL
check prop:0 5525 td-D?o%QeFt!kg*v!KY1gDe+T@USlXiQ?H+1sBqUHQYW$YvGNz!e-LoODvNpDcSOE?vqtAehOEFPvW.u;HzxaL
end 0704f2c12f38b637
