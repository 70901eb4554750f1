pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=vault map=ac42930f4a0b3afb tuning=ef1e4f7535ca0326 inputs=afa61a3999f3ed8b ode=bb85c73917633a6b
level ../golden/maps/vault.map
mode solver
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

1 move=0,1 yaw=90
1 move=0,1 yaw=92.47
1 move=0,1 yaw=94.94
1 move=0,1 yaw=97.41
1 move=0,1 yaw=99.88
1 move=0,1 yaw=102.35
1 move=0,1 yaw=104.82
1 move=0,1 yaw=107.29
1 move=0,1 yaw=109.76
1 move=0,1 yaw=112.23
1 move=0,1 yaw=114.7
1 move=0,1 yaw=117.17
1 move=0,1 yaw=119.64
1 move=0,1 yaw=122.11
1 move=0,1 yaw=124.58
1 move=0,1 yaw=127.05
1 move=0,1 yaw=129.52
1 move=0,1 yaw=131.99
1 move=0,1 yaw=134.46
1 move=0,1 yaw=136.93
1 move=0,1 yaw=139.4
1 move=0,1 yaw=141.87
1 move=0,1 yaw=144.34
1 move=0,1 yaw=146.81
1 move=0,1 yaw=149.28
1 move=0,1 yaw=151.75
1 move=0,1 yaw=154.22
1 move=0,1 yaw=156.69
1 move=0,1 yaw=159.16
1 move=0,1 yaw=161.63
1 move=0,1 yaw=164.1
1 move=0,1 yaw=166.57
1 move=0,1 yaw=169.04
1 move=0,1 yaw=171.51
1 move=0,1 yaw=173.98
1 move=0,1 yaw=176.45
1 move=0,1 yaw=178.92
1 move=0,1 yaw=181.39
1 move=0,1 yaw=183.86
1 move=0,1 yaw=186.33
1 move=0,1 yaw=188.8
1 move=0,1 yaw=191.27
1 move=0,1 yaw=193.74
1 move=0,1 yaw=196.21
1 move=0,1 yaw=198.68
1 move=0,1 yaw=201.15
1 move=0,1 yaw=203.62
1 move=0,1 yaw=206.09
1 move=0,1 yaw=208.56
1 move=0,1 yaw=211.03
1 move=0,1 yaw=213.5
1 move=0,1 yaw=215.97
1 move=0,1 yaw=218.44
1 move=0,1 yaw=220.91
1 move=0,1 yaw=223.38
1 move=0,1 yaw=225.85
1 move=0,1 yaw=228.32
1 move=0,1 yaw=230.79
1 move=0,1 yaw=233.26
1 move=0,1 yaw=235.73
1 move=0,1 yaw=238.2
1 move=0,1 yaw=240.67
1 move=0,1 yaw=243.14
1 move=0,1 yaw=245.61
1 move=0,1 yaw=248.08
1 move=0,1 yaw=250.55
1 move=0,1 yaw=253.02
1 move=0,1 yaw=255.49
1 move=0,1 yaw=257.96
1 move=0,1 yaw=260.43
1 move=0,1 yaw=262.9
1 move=0,1 yaw=265.37
1 move=0,1 yaw=267.84
1 move=0,1 yaw=270.31
1 move=0,1 yaw=272.78
1 move=0,1 yaw=275.25
1 move=0,1 yaw=277.72
1 move=0,1 yaw=280.19
1 move=0,1 yaw=282.66
1 move=0,1 yaw=285.13
1 move=0,1 yaw=287.6
1 move=0,1 yaw=290.07
1 move=0,1 yaw=292.54
1 move=0,1 yaw=295.01
1 move=0,1 yaw=297.48
1 move=0,1 yaw=299.95
1 move=0,1 yaw=302.42
1 move=0,1 yaw=304.89
1 move=0,1 yaw=307.36
1 move=0,1 yaw=309.83
1 move=0,1 yaw=312.3
1 move=0,1 yaw=314.77
1 move=0,1 yaw=317.24
1 move=0,1 yaw=319.71
1 move=0,1 yaw=322.18
1 move=0,1 yaw=324.65
1 move=0,1 yaw=327.12
1 move=0,1 yaw=329.59
1 move=0,1 yaw=332.06
1 move=0,1 yaw=334.53
1 move=0,1 yaw=337
1 move=0,1 yaw=339.47
1 move=0,1 yaw=341.94
1 move=0,1 yaw=344.41
1 move=0,1 yaw=346.88
1 move=0,1 yaw=349.35
1 move=0,1 yaw=351.82
1 move=0,1 yaw=354.29
1 move=0,1 yaw=356.76
1 move=0,1 yaw=359.23
1 move=0,1 yaw=1.7
1 move=0,1 yaw=4.17
1 move=0,1 yaw=6.64
1 move=0,1 yaw=9.11
1 move=0,1 yaw=11.58
1 move=0,1 yaw=14.05
1 move=0,1 yaw=16.52
1 move=0,1 yaw=18.99
1 move=0,1 yaw=21.46
1 move=0,1 yaw=23.93
1 move=0,1 yaw=26.4
1 move=0,1 yaw=28.87
1 move=0,0.5 yaw=216 pitch=-53
1 move=0,0.5 yaw=215
1 move=0,0.5 yaw=214 pitch=-54
1 move=0,0.5 yaw=212
1 move=0,0.5 yaw=211
1 move=0,0.5 yaw=209 pitch=-55
1 move=0,0.5 yaw=208
1 move=0,0.5 yaw=206
1 move=0,0.5 yaw=205 pitch=-56
1 move=0,0.5 yaw=203
1 move=0,0.5 yaw=202
1 move=0,0.5 yaw=200
1 move=0,0.5 yaw=198
1 move=0,0.5 yaw=197 pitch=-57
1 move=0,0.5 yaw=195
1 move=0,0.5 yaw=193
1 move=0,0.5 yaw=192
1 move=0,0.5 yaw=190
1 move=0,0.5 yaw=188
1 move=0,0.5 yaw=186
1 move=0,0.5 yaw=184
1 move=0,0.5 yaw=182 pitch=-56
1 move=0,0.5 yaw=181
1 move=0,0.5 yaw=179
1 move=0,0.5 yaw=177
1 move=0,0.5 yaw=175
1 move=0,0.5 yaw=173 pitch=-55
1 move=0,0.5 yaw=171
1 move=0,0.5 yaw=169 pitch=-54
1 move=0,0.5 yaw=167
1 move=0,0.5 yaw=165 pitch=-53
1 move=0,0.5 yaw=164
1 move=0,0.5 yaw=162 pitch=-52
1 move=0,0.5 yaw=160 pitch=-51
1 move=0,0.5 yaw=158
1 move=0,0.5 yaw=156 pitch=-50
1 move=0,0.5 yaw=154 pitch=-49
1 move=0,0.5 yaw=153 pitch=-48
1 move=0,0.5 yaw=151 pitch=-47
1 move=0,0.5 yaw=149 pitch=-46
1 move=0,0.5 yaw=147 pitch=-44
1 move=0,0.5 yaw=146 pitch=-43
1 move=0,0.5 yaw=144 pitch=-42
1 move=0,0.5 yaw=142
1 move=0,0.5 yaw=141
1 move=0,0.5 yaw=139
1 move=0,0.5 yaw=137
1 move=0,0.5 yaw=136 pitch=-43
1 move=0,0.5 yaw=134
1 move=0,0.5 yaw=132
1 move=0,0.5 yaw=130
1 move=0,0.5 yaw=128
1 move=0,0.5 yaw=127
2 move=0,0.5 yaw=125 pitch=-42
1 move=0,0.5 yaw=124
2 move=0,0.5 yaw=123 pitch=-41
1 move=0,0.5 yaw=122 pitch=-42
1 move=0,0.5 pitch=-43
1 move=0,0.5 yaw=121
2 move=0,0.5 pitch=-44
2 move=0,0.5 yaw=120 pitch=-45
1 move=0,0.5 pitch=-46
2 move=0,0.5 yaw=119
1 move=0,0.5 pitch=-47
2 move=0,0.5 yaw=118
3 move=0,0.5 pitch=-48
2 move=0,0.5 yaw=117
5 move=0,0.5 pitch=-49
3 move=0,0.5 yaw=116
13 move=0,0.5 pitch=-50
3 move=0,0.5 yaw=117
7 move=0,0.5 pitch=-49
4 move=0,0.5 yaw=118 pitch=-48
1 move=0,0.5 pitch=-47
2 move=0,0.5 yaw=119
2 move=0,0.5 pitch=-46
1 move=0,0.5 pitch=-45
1 move=0,0.5 yaw=120
2 move=0,0.5 pitch=-44
1 move=0,0.5 yaw=121 pitch=-43
2 move=0,0.5 pitch=-42
1 move=0,0.5 yaw=122 pitch=-41
2 move=0,0.5 pitch=-40
1 move=0,0.5 yaw=123 pitch=-41
1 move=0,0.5 yaw=124 pitch=-42
1 move=0,0.5 yaw=125
1 move=0,0.5 yaw=126 pitch=-43
1 move=0,0.5 yaw=127
1 move=0,0.5 yaw=128 pitch=-44
1 move=0,0.5 yaw=129 pitch=-45
1 move=0,0.5 yaw=130
1 move=0,0.5 yaw=131 pitch=-46
1 move=0,0.5 yaw=132 pitch=-47
1 move=0,0.5 yaw=133
1 move=0,0.5 yaw=135 pitch=-48
1 move=0,0.5 yaw=136 pitch=-49
1 plant yaw=138 pitch=-50
1 plant yaw=139
1 plant yaw=141 pitch=-52
1 plant yaw=142 pitch=-54
1 plant yaw=144 pitch=-56
1 plant yaw=146 pitch=-57
1 plant yaw=147 pitch=-59
1 plant yaw=149 pitch=-60
1 plant yaw=151 pitch=-61
1 plant yaw=152 pitch=-62
1 plant yaw=154 pitch=-63
1 plant yaw=156
1 plant yaw=158 pitch=-64
1 plant yaw=159 pitch=-65
1 plant yaw=161
1 plant yaw=163 pitch=-66
1 plant yaw=165
1 plant yaw=166 pitch=-67
1 plant yaw=168
1 plant yaw=170 pitch=-68
1 plant yaw=171
1 plant yaw=173
1 plant yaw=175 pitch=-69
1 plant yaw=176
1 plant yaw=178
1 plant yaw=179
1 plant yaw=181
1 plant yaw=182
1 plant yaw=183
1 plant yaw=185
1 plant yaw=186
1 plant yaw=187
1 plant yaw=189
1 plant yaw=190
1 plant yaw=191
1 plant yaw=192
1 plant yaw=193
1 plant yaw=194
1 plant yaw=195
1 plant yaw=196
1 plant yaw=197 pitch=-68
1 plant yaw=198
1 plant yaw=199
1 plant yaw=200
1 plant yaw=201
1 plant pitch=-67
1 plant yaw=202
1 plant yaw=203
2 plant yaw=204 pitch=-66
1 plant yaw=205
2 plant yaw=206 pitch=-65
2 plant yaw=207 pitch=-64
2 plant yaw=208 pitch=-63
2 plant yaw=209 pitch=-62
1 plant yaw=210 pitch=-61
1 plant pitch=-60
1 plant yaw=211
1 plant pitch=-59
1 plant yaw=212 pitch=-58
1 plant pitch=-57
1 plant pitch=-56
1 plant yaw=213 pitch=-55
1 plant pitch=-54
274 plant pitch=-53
10 move=0,1 yaw=358 pitch=-5
7 move=0,1 pitch=-6
7 move=0,1 pitch=-7
14 move=0,1 pitch=-8
13 move=0,1 pitch=-9
12 move=0,1 pitch=-8
6 move=0,1 pitch=-7
21 move=0,1 pitch=-6
4 move=0,1 pitch=-7
4 move=0,1 pitch=-8
6 move=0,1 pitch=-9
6 move=0,1 pitch=-10
10 move=0,1 pitch=-11
15 move=0,1 pitch=-12
10 move=0,1 pitch=-11
5 move=0,1 pitch=-10
4 move=0,1 pitch=-9
11 move=0,1 pitch=-8
8 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
4 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,1 pitch=-16
6 move=0,1 pitch=-17
24 move=0,1 pitch=-18
5 move=0,1 pitch=-17
3 move=0,1 pitch=-16
3 move=0,1 pitch=-15
6 move=0,1 pitch=-14
8 move=0,1 pitch=-15
3 move=0,1 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
1 grab move=0,0.5 pitch=-27
1 move=0,0.5
3 move=0,1 yaw=9 pitch=-9
7 move=0,1 pitch=-10
13 move=0,1 pitch=-11
11 move=0,1 yaw=10
7 move=0,1 pitch=-10
4 move=0,1 pitch=-9
4 move=0,1 pitch=-8
14 move=0,1 pitch=-7
5 move=0,1 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,1 yaw=11
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,1 pitch=-16
6 move=0,1 pitch=-17
22 move=0,1 pitch=-18
4 move=0,1 pitch=-17
4 move=0,1 pitch=-16
2 move=0,1 pitch=-15
1 move=0,1 pitch=-14
1 move=0,0.5
5 move=0,0.5 pitch=-13
6 move=0,0.5 pitch=-14
6 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-30
2 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-36
2 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
2 move=0,0.5 pitch=-39
1 move=0,0.5 pitch=-40
2 move=0,0.5 pitch=-41
1 move=0,0.5 pitch=-42
2 move=0,0.5 pitch=-43
2 plant pitch=-44
2 plant pitch=-45
1 plant pitch=-46
1 plant yaw=12
2 plant pitch=-47
3 plant pitch=-48
3 plant pitch=-49
10 plant pitch=-50
20 plant pitch=-49
1 grab plant
1 plant
34 charge move=0,1 yaw=0 pitch=0
1 grab plant yaw=28 pitch=-67
1 plant
197 plant move=0.15,-0.68 yaw=45 pitch=52.74
5 move=0,0.06 pitch=-33.65
66 charge move=0,0.06
10 move=0,0.06
62 charge move=0,0.06
27 move=0,1 yaw=214 pitch=-19
4 move=0,1 yaw=215
9 move=0,1 pitch=-18
7 move=0,1 pitch=-17
5 move=0,1 pitch=-16
5 move=0,1 pitch=-15
4 move=0,1 pitch=-14
3 move=0,1 pitch=-13
3 move=0,1 pitch=-12
3 move=0,1 pitch=-11
3 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
32 move=0,1 pitch=-7
6 move=0,1 pitch=-8
7 move=0,1 pitch=-9
28 move=0,1 pitch=-10
19 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
4 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,1 pitch=-16
6 move=0,1 pitch=-17
26 move=0,1 pitch=-18
5 move=0,1 pitch=-17
3 move=0,1 pitch=-16
3 move=0,1 pitch=-15
2 move=0,1 pitch=-14
8 move=0,1 pitch=-15
7 move=0,1 pitch=-16
1 move=0,1 pitch=-17
1 move=0,1 pitch=-18
1 move=0,1 pitch=-19
1 move=0,1 pitch=-20
1 move=0,1 yaw=214
1 move=0,1 pitch=-21
2 move=0,1 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
2 move=0,0.5 pitch=-31
2 move=0,0.5 pitch=-32
3 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
3 move=0,0.5 pitch=-35
3 move=0,0.5 pitch=-36
3 move=0,0.5 pitch=-37
4 move=0,0.5 pitch=-38
4 move=0,0.5 pitch=-39
12 move=0,0.5 pitch=-40
5 plant
10 plant pitch=-39
1 grab plant
1 plant
1 charge move=-0.7,1 yaw=191.27 pitch=0
1 charge move=-0.7,1 yaw=191.62
1 charge move=-0.7,1 yaw=191.97
1 move=-0.7,1 yaw=192.32
1 charge move=-0.7,1 yaw=192.67
1 charge move=-0.7,1 yaw=193.02
1 charge move=-0.7,1 yaw=193.37
1 charge move=-0.7,1 yaw=193.72
1 charge move=-0.7,1 yaw=194.07
1 charge move=-0.7,1 yaw=194.42
1 charge move=-0.7,1 yaw=194.77
1 charge move=-0.7,1 yaw=195.12
1 charge move=-0.7,1 yaw=195.47
1 charge move=-0.7,1 yaw=195.82
1 charge move=-0.7,1 yaw=196.17
1 charge move=-0.7,1 yaw=196.52
1 charge move=-0.7,1 yaw=196.87
1 charge move=-0.7,1 yaw=197.22
1 charge move=-0.7,1 yaw=197.57
1 charge move=-0.7,1 yaw=197.92
1 charge move=-0.7,1 yaw=198.27
1 charge move=-0.7,1 yaw=198.62
1 charge move=-0.7,1 yaw=198.97
1 charge move=-0.7,1 yaw=199.32
1 charge move=-0.7,1 yaw=199.67
1 charge move=-0.7,1 yaw=200.02
1 charge move=-0.7,1 yaw=200.37
1 charge move=-0.7,1 yaw=200.72
1 charge move=-0.7,1 yaw=201.07
1 charge move=-0.7,1 yaw=201.42
1 charge move=-0.7,1 yaw=201.77
1 charge move=-0.7,1 yaw=202.12
1 charge move=-0.7,1 yaw=202.47
1 charge move=-0.7,1 yaw=202.82
1 charge move=-0.7,1 yaw=203.17
1 charge move=-0.7,1 yaw=203.52
1 charge move=-0.7,1 yaw=203.87
1 charge move=-0.7,1 yaw=204.22
1 charge move=-0.7,1 yaw=204.57
1 charge move=-0.7,1 yaw=204.92
1 charge move=-0.7,1 yaw=205.27
1 charge move=-0.7,1 yaw=205.62
1 charge move=-0.7,1 yaw=205.97
1 charge move=-0.7,1 yaw=206.32
1 charge move=-0.7,1 yaw=206.67
1 charge move=-0.7,1 yaw=207.02
1 charge move=-0.7,1 yaw=207.37
1 charge move=-0.7,1 yaw=207.72
1 charge move=-0.7,1 yaw=208.07
1 charge move=-0.7,1 yaw=208.42
1 charge move=-0.7,1 yaw=208.77
1 charge move=-0.7,1 yaw=209.12
1 charge move=-0.7,1 yaw=209.47
1 charge move=-0.7,1 yaw=209.82
1 charge move=-0.7,1 yaw=210.17
1 charge move=-0.7,1 yaw=210.52
1 charge move=-0.7,1 yaw=210.87
1 charge move=-0.7,1 yaw=211.22
1 charge move=-0.7,1 yaw=211.57
1 charge move=-0.7,1 yaw=211.92
1 charge move=-0.7,1 yaw=212.27
1 charge move=-0.7,1 yaw=212.62
1 charge move=-0.7,1 yaw=212.97
1 charge move=-0.7,1 yaw=213.32
1 charge move=-0.7,1 yaw=213.67
1 charge move=-0.7,1 yaw=214.02
1 charge move=-0.7,1 yaw=214.37
1 charge move=-0.7,1 yaw=214.72
1 charge move=-0.7,1 yaw=215.07
1 charge move=-0.7,1 yaw=215.42
1 charge move=-0.7,1 yaw=215.77
1 charge move=-0.7,1 yaw=216.12
1 charge move=-0.7,1 yaw=216.47
1 charge move=-0.7,1 yaw=216.82
1 move=-0.7,1 yaw=217.17
1 move=-0.7,1 yaw=217.52
1 move=-0.7,1 yaw=217.87
1 move=-0.7,1 yaw=218.22
1 move=-0.7,1 yaw=218.57
1 move=-0.7,1 yaw=218.92
1 move=-0.7,1 yaw=219.27
1 move=-0.7,1 yaw=219.62
1 move=-0.7,1 yaw=219.97
1 move=-0.7,1 yaw=220.32
1 charge move=-0.7,1 yaw=220.67
1 charge move=-0.7,1 yaw=221.02
1 charge move=-0.7,1 yaw=221.37
1 charge move=-0.7,1 yaw=221.72
1 charge move=-0.7,1 yaw=222.07
1 charge move=-0.7,1 yaw=222.42
1 charge move=-0.7,1 yaw=222.77
1 charge move=-0.7,1 yaw=223.12
1 charge move=-0.7,1 yaw=223.47
1 charge move=-0.7,1 yaw=223.82
1 charge move=-0.7,1 yaw=224.17
1 charge move=-0.7,1 yaw=224.52
1 charge move=-0.7,1 yaw=224.87
1 charge move=-0.7,1 yaw=225.22
1 charge move=-0.7,1 yaw=225.57
1 charge move=-0.7,1 yaw=225.92
1 charge move=-0.7,1 yaw=226.27
1 charge move=-0.7,1 yaw=226.62
1 charge move=-0.7,1 yaw=226.97
1 charge move=-0.7,1 yaw=227.32
1 charge move=-0.7,1 yaw=227.67
1 charge move=-0.7,1 yaw=228.02
1 charge move=-0.7,1 yaw=228.37
1 charge move=-0.7,1 yaw=228.72
1 charge move=-0.7,1 yaw=229.07
1 charge move=-0.7,1 yaw=229.42
1 charge move=-0.7,1 yaw=229.77
1 charge move=-0.7,1 yaw=230.12
1 charge move=-0.7,1 yaw=230.47
1 charge move=-0.7,1 yaw=230.82
1 charge move=-0.7,1 yaw=231.17
1 charge move=-0.7,1 yaw=231.52
1 charge move=-0.7,1 yaw=231.87
1 charge move=-0.7,1 yaw=232.22
1 charge move=-0.7,1 yaw=232.57
1 charge move=-0.7,1 yaw=232.92
1 charge move=-0.7,1 yaw=233.27
1 charge move=-0.7,1 yaw=233.62
1 charge move=-0.7,1 yaw=233.97
1 charge move=-0.7,1 yaw=234.32
1 charge move=-0.7,1 yaw=234.67
1 charge move=-0.7,1 yaw=235.02
1 charge move=-0.7,1 yaw=235.37
1 charge move=-0.7,1 yaw=235.72
1 charge move=-0.7,1 yaw=236.07
1 charge move=-0.7,1 yaw=236.42
1 charge move=-0.7,1 yaw=236.77
1 charge move=-0.7,1 yaw=237.12
1 charge move=-0.7,1 yaw=237.47
1 charge move=-0.7,1 yaw=237.82
1 charge move=-0.7,1 yaw=238.17
1 charge move=-0.7,1 yaw=238.52
1 charge move=-0.7,1 yaw=238.87
1 charge move=-0.7,1 yaw=239.22
1 charge move=-0.7,1 yaw=239.57
1 charge move=-0.7,1 yaw=239.92
1 charge move=-0.7,1 yaw=240.27
1 charge move=-0.7,1 yaw=240.62
1 charge move=-0.7,1 yaw=240.97
1 charge move=-0.7,1 yaw=241.32
1 charge move=-0.7,1 yaw=241.67
1 charge move=-0.7,1 yaw=242.02
1 charge move=-0.7,1 yaw=242.37
1 charge move=-0.7,1 yaw=242.72
1 charge move=-0.7,1 yaw=243.07
1 charge move=-0.7,1 yaw=243.42
1 charge move=-0.7,1 yaw=243.77
1 charge move=-0.7,1 yaw=244.12
1 charge move=-0.7,1 yaw=244.47
1 charge move=-0.7,1 yaw=244.82
1 charge move=-0.7,1 yaw=245.17
1 charge move=-0.7,1 yaw=245.52
1 charge move=-0.7,1 yaw=245.87
1 charge move=-0.7,1 yaw=246.22
1 charge move=-0.7,1 yaw=246.57
1 charge move=-0.7,1 yaw=246.92
1 charge move=-0.7,1 yaw=247.27
1 charge move=-0.7,1 yaw=247.62
1 charge move=-0.7,1 yaw=247.97
1 charge move=-0.7,1 yaw=248.32
1 charge move=-0.7,1 yaw=248.67
1 charge move=-0.7,1 yaw=249.02
1 charge move=-0.7,1 yaw=249.37
1 charge move=-0.7,1 yaw=249.72
1 charge move=-0.7,1 yaw=250.07
1 charge move=-0.7,1 yaw=250.42
1 move=0,1 yaw=93.43
1 move=0,1 yaw=88.39
1 move=0,1 yaw=83.35
1 move=0,1 yaw=78.31
1 move=0,1 yaw=73.27
1 move=0,1 yaw=68.23
1 move=0,1 yaw=63.19
1 move=0,1 yaw=58.15
1 move=0,1 yaw=53.11
1 move=0,1 yaw=48.07
1 move=0,1 yaw=43.03
1 move=0,1 yaw=37.99
1 move=0,1 yaw=32.95
1 move=0,1 yaw=27.91
1 move=0,1 yaw=22.87
1 move=0,1 yaw=17.83
1 move=0,1 yaw=12.79
1 move=0,1 yaw=7.75
1 move=0,1 yaw=2.71
1 move=0,1 yaw=357.67
1 move=0,1 yaw=352.63
1 move=0,1 yaw=347.59
1 move=0,1 yaw=342.55
1 move=0,1 yaw=337.51
1 move=0,1 yaw=332.47
1 move=0,1 yaw=327.43
1 move=0,1 yaw=322.39
1 move=0,1 yaw=317.35
1 move=0,1 yaw=312.31
1 move=0,1 yaw=307.27
1 move=0,1 yaw=302.23
1 move=0,1 yaw=297.19
1 move=0,1 yaw=292.15
1 move=0,1 yaw=287.11
1 move=0,1 yaw=282.07
1 move=0,1 yaw=277.03
1 move=0,1 yaw=271.99
1 move=0,1 yaw=266.95
1 move=0,1 yaw=261.91
1 move=0,1 yaw=256.87
1 move=0,1 yaw=251.83
1 move=0,1 yaw=246.79
1 move=0,1 yaw=241.75
1 move=0,1 yaw=236.71
1 move=0,1 yaw=231.67
1 move=0,1 yaw=226.63
1 move=0,1 yaw=221.59
1 move=0,1 yaw=216.55
1 move=0,1 yaw=211.51
1 move=0,1 yaw=206.47
1 move=0,1 yaw=201.43
1 move=0,1 yaw=196.39
1 move=0,1 yaw=191.35
1 move=0,1 yaw=186.31
1 move=0,1 yaw=181.27
1 move=0,1 yaw=176.23
1 move=0,1 yaw=171.19
1 move=0,1 yaw=166.15
1 move=0,1 yaw=161.11
1 move=0,1 yaw=156.07
1 move=0,1 yaw=151.03
1 move=0,1 yaw=145.99
1 move=0,1 yaw=140.95
1 move=0,1 yaw=135.91
1 move=0,1 yaw=130.87
1 move=0,1 yaw=125.83
1 move=0,1 yaw=120.79
1 move=0,1 yaw=115.75
1 move=0,1 yaw=110.71
1 move=0,1 yaw=105.67
1 move=0,1 yaw=100.63
1 move=0,1 yaw=95.59
1 move=0,1 yaw=90.55
1 move=0,1 yaw=85.51
1 move=0,1 yaw=80.47
1 move=0,1 yaw=75.43
1 move=0,1 yaw=70.39
1 move=0,1 yaw=65.35
1 move=0,1 yaw=60.31
1 move=0,1 yaw=55.27
1 move=0,1 yaw=50.23
1 move=0,1 yaw=45.19
1 move=0,1 yaw=40.15
1 move=0,1 yaw=35.11
1 move=0,1 yaw=30.07
1 move=0,1 yaw=25.03
1 move=0,1 yaw=19.99
1 move=0,1 yaw=14.95
1 move=0,1 yaw=9.91
1 move=0,1 yaw=4.87
1 move=0,1 yaw=359.83
1 move=0,1 yaw=354.79
1 move=0,1 yaw=349.75
1 move=0,1 yaw=344.71
1 move=0,1 yaw=339.67
1 move=0,1 yaw=334.63
1 move=0,1 yaw=329.59
1 move=0,1 yaw=324.55
1 move=0,1 yaw=319.51
1 move=0,1 yaw=314.47
1 move=0,1 yaw=309.43
1 move=0,1 yaw=304.39
1 move=0,1 yaw=299.35
1 move=0,1 yaw=294.31
1 move=0,1 yaw=289.27
1 move=0,1 yaw=284.23
1 move=0,1 yaw=279.19
1 move=0,1 yaw=274.15
1 move=0,1 yaw=269.11
1 move=0,1 yaw=264.07
1 move=0,1 yaw=259.03
1 move=0,1 yaw=253.99
1 move=0,1 yaw=248.95
1 move=0,1 yaw=243.91
1 move=0,1 yaw=238.87
1 move=0,1 yaw=233.83
1 move=0,1 yaw=228.79
1 move=0,1 yaw=223.75
1 move=0,1 yaw=218.71
1 move=0,1 yaw=213.67
1 move=0,1 yaw=208.63
1 move=0,1 yaw=203.59
1 move=0,1 yaw=198.55
1 move=0,1 yaw=193.51
1 move=0,1 yaw=188.47
1 move=0,1 yaw=183.43
1 move=0,1 yaw=178.39
1 move=0,1 yaw=173.35
1 move=0,1 yaw=168.31
1 move=0,1 yaw=163.27
1 move=0,1 yaw=158.23
1 move=0,1 yaw=153.19
1 move=0,1 yaw=148.15
1 move=0,1 yaw=143.11
1 move=0,1 yaw=138.07
1 move=0,1 yaw=133.03
1 move=0,1 yaw=127.99
1 move=0,1 yaw=122.95
1 move=0,1 yaw=117.91
1 move=0,1 yaw=112.87
1 move=0,1 yaw=107.83
1 move=0,1 yaw=102.79
1 move=0,1 yaw=97.75
1 move=0,1 yaw=92.71
1 move=0,1 yaw=87.67
1 move=0,1 yaw=82.63
1 move=0,1 yaw=77.59
1 move=0,1 yaw=72.55
1 move=0,1 yaw=67.51
1 move=0,1 yaw=62.47
1 move=0,1 yaw=57.43
1 move=0,1 yaw=52.39
1 move=0,1 yaw=47.35
1 move=0,1 yaw=42.31
1 move=0,1 yaw=37.27
1 move=0,1 yaw=32.23
1 move=0,1 yaw=27.19
1 move=0,1 yaw=22.15
1 move=0,1 yaw=17.11
1 move=0,1 yaw=12.07
1 move=0,1 yaw=7.03
1 move=0,1 yaw=1.99
1 move=0,1 yaw=356.95
1 move=0,1 yaw=351.91
1 move=0,1 yaw=346.87
1 move=0,1 yaw=341.83
1 move=0,1 yaw=336.79
1 move=0,1 yaw=331.75
1 move=0,1 yaw=326.71
1 move=0,1 yaw=321.67
1 move=0,1 yaw=316.63
1 move=0,1 yaw=311.59
1 move=0,1 yaw=306.55
1 move=0,1 yaw=301.51
1 move=0,1 yaw=296.47
1 move=0,1 yaw=291.43
1 move=0,1 yaw=286.39
1 move=0,1 yaw=281.35
1 move=0,1 yaw=276.31
1 move=0,1 yaw=271.27
1 move=0,1 yaw=266.23
1 move=0,1 yaw=261.19
1 move=0,1 yaw=256.15
1 move=0,1 yaw=251.11
1 move=0,1 yaw=246.07
1 move=0,1 yaw=241.03
1 move=0,1 yaw=235.99
1 move=0,1 yaw=230.95
1 move=0,1 yaw=225.91
1 move=0,1 yaw=220.87
1 move=0,1 yaw=215.83
1 move=0,1 yaw=210.79
1 move=0,1 yaw=205.75
1 move=0,1 yaw=200.71
1 move=0,1 yaw=195.67
1 move=0,1 yaw=190.63
1 move=0,1 yaw=185.59
1 move=0,1 yaw=180.55
1 move=0,1 yaw=175.51
1 move=0,1 yaw=170.47
1 move=0,1 yaw=165.43
1 move=0,1 yaw=160.39
1 move=0,1 yaw=155.35
1 move=0,1 yaw=150.31
1 plant move=0.11,1 yaw=135
1 plant move=0.11,1 yaw=131.17
1 plant move=0.11,1 yaw=127.34
1 plant move=0.11,1 yaw=123.51
1 plant move=0.11,1 yaw=119.68
1 plant move=0.11,1 yaw=115.85
1 plant move=0.11,1 yaw=112.02
1 plant move=0.11,1 yaw=108.19
1 plant move=0.11,1 yaw=104.36
1 plant move=0.11,1 yaw=100.53
1 plant move=0.11,1 yaw=96.7
1 plant move=0.11,1 yaw=92.87
1 plant move=0.11,1 yaw=89.04
1 plant move=0.11,1 yaw=85.21
1 plant move=0.11,1 yaw=81.38
1 plant move=0.11,1 yaw=77.55
1 plant move=0.11,1 yaw=73.72
1 plant move=0.11,1 yaw=69.89
1 plant move=0.11,1 yaw=66.06
1 plant move=0.11,1 yaw=62.23
1 plant move=0.11,1 yaw=58.4
1 plant move=0.11,1 yaw=54.57
1 plant move=0.11,1 yaw=50.74
1 plant move=0.11,1 yaw=46.91
1 plant move=0.11,1 yaw=43.08
1 plant move=0.11,1 yaw=39.25
1 plant move=0.11,1 yaw=35.42
1 plant move=0.11,1 yaw=31.59
1 plant move=0.11,1 yaw=27.76
1 plant move=0.11,1 yaw=23.93
1 plant move=0.11,1 yaw=20.1
1 plant move=0.11,1 yaw=16.27
1 plant move=0.11,1 yaw=12.44
1 plant move=0.11,1 yaw=8.61
1 plant move=0.11,1 yaw=4.78
1 plant move=0.11,1 yaw=0.95
1 plant move=0.11,1 yaw=357.12
1 plant move=0.11,1 yaw=353.29
1 plant move=0.11,1 yaw=349.46
1 plant move=0.11,1 yaw=345.63
1 plant move=0.11,1 yaw=341.8
1 plant move=0.11,1 yaw=337.97
1 plant move=0.11,1 yaw=334.14
1 plant move=0.11,1 yaw=330.31
1 plant move=0.11,1 yaw=326.48
1 plant move=0.11,1 yaw=322.65
1 plant move=0.11,1 yaw=318.82
1 plant move=0.11,1 yaw=314.99
1 plant move=0.11,1 yaw=311.16
1 plant move=0.11,1 yaw=307.33
1 plant move=0.11,1 yaw=303.5
1 plant move=0.11,1 yaw=299.67
1 plant move=0.11,1 yaw=295.84
1 plant move=0.11,1 yaw=292.01
1 plant move=0.11,1 yaw=288.18
1 plant move=0.11,1 yaw=284.35
1 plant move=0.11,1 yaw=280.52
1 plant move=0.11,1 yaw=276.69
1 plant move=0.11,1 yaw=272.86
1 plant move=0.11,1 yaw=269.03
1 plant move=0.11,1 yaw=265.2
1 plant move=0.11,1 yaw=261.37
1 plant move=0.11,1 yaw=257.54
1 plant move=0.11,1 yaw=253.71
1 plant move=0.11,1 yaw=249.88
1 plant move=0.11,1 yaw=246.05
1 plant move=0.11,1 yaw=242.22
1 plant move=0.11,1 yaw=238.39
1 plant move=0.11,1 yaw=234.56
1 plant move=0.11,1 yaw=230.73
1 plant move=0.11,1 yaw=226.9
1 plant move=0.11,1 yaw=223.07
1 plant move=0.11,1 yaw=219.24
1 plant move=0.11,1 yaw=215.41
1 plant move=0.11,1 yaw=211.58
1 plant move=0.11,1 yaw=207.75
1 plant move=0.11,1 yaw=203.92
1 plant move=0.11,1 yaw=200.09
1 plant move=0.11,1 yaw=196.26
1 plant move=0.11,1 yaw=192.43
1 plant move=0.11,1 yaw=188.6
1 plant move=0.11,1 yaw=184.77
1 plant move=0.11,1 yaw=180.94
1 plant move=0.11,1 yaw=177.11
1 plant move=0.11,1 yaw=173.28
1 plant move=0.11,1 yaw=169.45
1 plant move=0.11,1 yaw=165.62
1 plant move=0.11,1 yaw=161.79
1 plant move=0.11,1 yaw=157.96
1 plant move=0.11,1 yaw=154.13
1 plant move=0.11,1 yaw=150.3
1 plant move=0.11,1 yaw=146.47
1 plant move=0.11,1 yaw=142.64
1 plant move=0.11,1 yaw=138.81
1 plant move=0.11,1 yaw=134.98
1 plant move=0.11,1 yaw=131.15
1 plant move=0.11,1 yaw=127.32
1 plant move=0.11,1 yaw=123.49
1 plant move=0.11,1 yaw=119.66
1 plant move=0.11,1 yaw=115.83
1 plant move=0.11,1 yaw=112
1 plant move=0.11,1 yaw=108.17
1 plant move=0.11,1 yaw=104.34
1 plant move=0.11,1 yaw=100.51
1 plant move=0.11,1 yaw=96.68
1 plant move=0.11,1 yaw=92.85
1 plant move=0.11,1 yaw=89.02
1 plant move=0.11,1 yaw=85.19
1 plant move=0.11,1 yaw=81.36
1 plant move=0.11,1 yaw=77.53
1 plant move=0.11,1 yaw=73.7
1 plant move=0.11,1 yaw=69.87
1 plant move=0.11,1 yaw=66.04
1 plant move=0.11,1 yaw=62.21
1 plant move=0.11,1 yaw=58.38
1 plant move=0.11,1 yaw=54.55
1 plant move=0.11,1 yaw=50.72
1 plant move=0.11,1 yaw=46.89
1 plant move=0.11,1 yaw=43.06
1 plant move=0.11,1 yaw=39.23
1 plant move=0.11,1 yaw=35.4
1 plant move=0.11,1 yaw=31.57
1 plant move=0.11,1 yaw=27.74
1 plant move=0.11,1 yaw=23.91
1 plant move=0.11,1 yaw=20.08
1 plant move=0.11,1 yaw=16.25
1 plant move=0.11,1 yaw=12.42
1 plant move=0.11,1 yaw=8.59
1 plant move=0.11,1 yaw=4.76
1 plant move=0.11,1 yaw=0.93
1 plant move=0.11,1 yaw=357.1
1 plant move=0.11,1 yaw=353.27
1 plant move=0.11,1 yaw=349.44
1 plant move=0.11,1 yaw=345.61
1 plant move=0.11,1 yaw=341.78
1 plant move=0.11,1 yaw=337.95
1 plant move=0.11,1 yaw=334.12
1 plant move=0.11,1 yaw=330.29
1 plant move=0.11,1 yaw=326.46
1 plant move=0.11,1 yaw=322.63
1 plant move=0.11,1 yaw=318.8
1 plant move=0.11,1 yaw=314.97
1 plant move=0.11,1 yaw=311.14
1 plant move=0.11,1 yaw=307.31
1 plant move=0.11,1 yaw=303.48
1 plant move=0.11,1 yaw=299.65
1 plant move=0.11,1 yaw=295.82
1 plant move=0.11,1 yaw=291.99
1 plant move=0.11,1 yaw=288.16
1 plant move=0.11,1 yaw=284.33
1 plant move=0.11,1 yaw=280.5
1 plant move=0.11,1 yaw=276.67
1 plant move=0.11,1 yaw=272.84
1 plant move=0.11,1 yaw=269.01
1 plant move=0.11,1 yaw=265.18
1 plant move=0.11,1 yaw=261.35
1 plant move=0.11,1 yaw=257.52
1 plant move=0.11,1 yaw=253.69
1 plant move=0.11,1 yaw=249.86
1 plant move=0.11,1 yaw=246.03
1 plant move=0.11,1 yaw=242.2
1 plant move=0.11,1 yaw=238.37
1 plant move=0.11,1 yaw=234.54
1 plant move=0.11,1 yaw=230.71
1 plant move=0.11,1 yaw=226.88
1 plant move=0.11,1 yaw=223.05
1 plant move=0.11,1 yaw=219.22
1 plant move=0.11,1 yaw=215.39
1 plant move=0.11,1 yaw=211.56
1 plant move=0.11,1 yaw=207.73
1 plant move=0.11,1 yaw=203.9
31 charge move=-0.68,1 yaw=18.82
122 charge move=0.44,0.86 yaw=315 pitch=29.23
teleport 20,0,1.25 at 2400
1 grab move=0,0.5 yaw=123 pitch=-36
1 move=0,0.5 pitch=-35
21 charge move=-1,-0.51 yaw=109.09 pitch=0
10 move=-1,-0.51
10 charge move=-1,-0.51
78 charge move=-0.62,1 yaw=203.47 pitch=17.04
160 plant move=0,-0.38 yaw=225 pitch=60.91
8 move=0,1 yaw=90 pitch=-5
4 move=0,1 pitch=-6
5 move=0,1 pitch=-7
6 move=0,1 pitch=-8
7 move=0,1 pitch=-9
29 move=0,1 pitch=-10
5 move=0,1 pitch=-9
1 move=0,1 yaw=91
5 move=0,1 pitch=-8
3 move=0,1 pitch=-7
2 move=0,1 pitch=-6
14 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
1 move=0,1 pitch=-12
2 move=0,1 yaw=90
4 move=0,1 pitch=-13
4 move=0,1 pitch=-14
6 move=0,1 pitch=-15
17 move=0,1 pitch=-16
7 move=0,1 yaw=91
5 move=0,1 pitch=-15
3 move=0,1 pitch=-14
3 move=0,1 pitch=-13
2 move=0,1 pitch=-12
3 move=0,1 pitch=-11
9 move=0,1 yaw=90 pitch=-12
1 move=0,1 pitch=-13
4 move=0,0.5
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
2 move=0,0.5 pitch=-31
2 move=0,0.5 pitch=-32
2 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
2 move=0,0.5 pitch=-35
3 move=0,0.5 pitch=-36
3 move=0,0.5 pitch=-37
3 move=0,0.5 pitch=-38
3 move=0,0.5 pitch=-39
2 move=0,0.5 pitch=-40
5 plant
2 plant pitch=-41
5 plant pitch=-40
2 plant pitch=-39
2 plant pitch=-38
1 plant pitch=-37
1 plant pitch=-36
15 plant pitch=-37
1 grab plant
1 plant
3 respawn move=-0.33,0.75 yaw=207.29 pitch=0
1 grab move=0,0.5 yaw=1 pitch=-29
1 move=0,0.5 yaw=2
1 move=0,-0.5 yaw=180 pitch=0
3 grab plant move=0,-0.36 yaw=313.99 pitch=-90
3 charge move=0,1 yaw=15.72 pitch=0
1 charge plant move=0.28,1 yaw=351.25 pitch=52.57
1 plant move=-1,1 yaw=35.96 pitch=35.58
7 charge grab plant move=0,1 yaw=259.39 pitch=0
2 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
8 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab plant move=0,1 yaw=301.04 pitch=6.96
4 grab move=-0.28,-0.5 yaw=0 pitch=86.86
2 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
3 grab move=0,1 yaw=156.09 pitch=76.22
5 charge grab move=-0.73,1 yaw=13.29 pitch=0
2 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.86,1 yaw=351.9 pitch=90
3 charge move=0.66,1 yaw=90.21 pitch=-70.94
2 charge move=-1,0.03 yaw=117.42 pitch=0
8 move=0,1 yaw=192.35 pitch=-73.75
1 charge plant move=0,1 yaw=298.47 pitch=0
1 move=0.16,1 yaw=252.02
1 move=0.16,1 yaw=254.11
1 move=0.16,1 yaw=256.2
1 move=0.16,1 yaw=258.29
1 move=0.16,1 yaw=260.38
1 move=0.16,1 yaw=262.47
1 move=0.16,1 yaw=264.56
1 move=0.16,1 yaw=266.65
1 move=0.16,1 yaw=268.74
1 move=0.16,1 yaw=270.83
1 move=0.16,1 yaw=272.92
1 move=0.16,1 yaw=275.01
1 move=0.16,1 yaw=277.1
1 move=0.16,1 yaw=279.19
1 move=0.16,1 yaw=281.28
1 move=0.16,1 yaw=283.37
1 move=0.16,1 yaw=285.46
1 move=0.16,1 yaw=287.55
1 move=0.16,1 yaw=289.64
1 move=0.16,1 yaw=291.73
1 move=0.16,1 yaw=293.82
1 move=0.16,1 yaw=295.91
1 move=0.16,1 yaw=298
1 move=0.16,1 yaw=300.09
1 move=0.16,1 yaw=302.18
1 move=0.16,1 yaw=304.27
1 move=0.16,1 yaw=306.36
1 move=0.16,1 yaw=308.45
1 move=0.16,1 yaw=310.54
1 move=0.16,1 yaw=312.63
1 move=0.16,1 yaw=314.72
1 move=0.16,1 yaw=316.81
1 move=0.16,1 yaw=318.9
1 move=0.16,1 yaw=320.99
1 move=0.16,1 yaw=323.08
1 move=0.16,1 yaw=325.17
1 move=0.16,1 yaw=327.26
1 move=0.16,1 yaw=329.35
1 move=0.16,1 yaw=331.44
1 move=0.16,1 yaw=333.53
1 move=0.16,1 yaw=335.62
1 move=0.16,1 yaw=337.71
1 move=0.16,1 yaw=339.8
1 move=0.16,1 yaw=341.89
1 move=0.16,1 yaw=343.98
1 move=0.16,1 yaw=346.07
1 move=0.16,1 yaw=348.16
1 move=0.16,1 yaw=350.25
1 move=0.16,1 yaw=352.34
1 move=0.16,1 yaw=354.43
1 move=0.16,1 yaw=356.52
1 move=0.16,1 yaw=358.61
1 move=0.16,1 yaw=0.7
1 move=0.16,1 yaw=2.79
1 move=0.16,1 yaw=4.88
1 move=0.16,1 yaw=6.97
1 move=0.16,1 yaw=9.06
1 move=0.16,1 yaw=11.15
1 move=0.16,1 yaw=13.24
1 move=0.16,1 yaw=15.33
1 move=0.16,1 yaw=17.42
1 move=0.16,1 yaw=19.51
1 move=0.16,1 yaw=21.6
1 move=0.16,1 yaw=23.69
1 move=0.16,1 yaw=25.78
1 move=0.16,1 yaw=27.87
1 move=0.16,1 yaw=29.96
1 move=0.16,1 yaw=32.05
1 move=0.16,1 yaw=34.14
1 move=0.16,1 yaw=36.23
1 move=0.16,1 yaw=38.32
1 move=0.16,1 yaw=40.41
1 move=0.16,1 yaw=42.5
1 move=0.16,1 yaw=44.59
1 move=0.16,1 yaw=46.68
1 move=0.16,1 yaw=48.77
1 move=0.16,1 yaw=50.86
1 move=0.16,1 yaw=52.95
1 move=0.16,1 yaw=55.04
1 move=0.16,1 yaw=57.13
1 move=0.16,1 yaw=59.22
1 move=0.16,1 yaw=61.31
1 move=0.16,1 yaw=63.4
1 move=0.16,1 yaw=65.49
1 move=0.16,1 yaw=67.58
1 move=0.16,1 yaw=69.67
1 move=0.16,1 yaw=71.76
1 move=0.16,1 yaw=73.85
1 move=0.16,1 yaw=75.94
1 move=0,1 yaw=58 pitch=-16
2 move=0,1 yaw=59
3 move=0,1 yaw=60 pitch=-15
2 move=0,1 yaw=61 pitch=-14
1 move=0,1 yaw=62
2 move=0,1 pitch=-13
2 move=0,1 yaw=63 pitch=-12
4 move=0,1 yaw=64
3 move=0,1 yaw=65
4 move=0,1 yaw=66 pitch=-13
3 move=0,1 yaw=67
1 move=0,1 yaw=68
1 move=0,1 pitch=-14
1 move=0,1 pitch=-15
1 move=0,1 yaw=69
2 move=0,1 pitch=-16
1 move=0,1 pitch=-17
1 move=0,1 yaw=70
2 move=0,1 pitch=-18
2 move=0,1 yaw=71 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 yaw=72 pitch=-21
2 move=0,1 pitch=-22
1 move=0,1 yaw=73
2 move=0,1 pitch=-23
3 move=0,1 yaw=74 pitch=-24
1 move=0,1 pitch=-25
2 move=0,1 yaw=75
2 move=0,0.5 pitch=-26
1 move=0,0.5 yaw=76
3 move=0,0.5 pitch=-27
1 move=0,0.5 yaw=77
2 move=0,0.5 pitch=-28
3 move=0,0.5 yaw=78
1 move=0,0.5 pitch=-29
3 move=0,0.5 yaw=79
1 move=0,0.5 yaw=80
1 grab move=0,0.5
1 move=0,0.5
19 charge move=0.15,0.92 yaw=97.8 pitch=35.2
11 move=0.15,0.92
91 charge move=0.15,0.92
10 move=0.15,0.92
80 charge move=0.15,0.92
156 charge move=1,1 yaw=116.05 pitch=0
12 move=1,1
68 charge move=1,1
7 move=1,1
3 move=0,1 yaw=180 pitch=62.18
125 charge move=0,1
22 move=0,1 yaw=316.21 pitch=-90
4 move=0,1 yaw=270 pitch=-6
10 move=0,1 yaw=271
10 move=0,1 yaw=272
9 move=0,1 yaw=273
4 move=0,1 yaw=274
6 move=0,1 pitch=-7
9 move=0,1 yaw=275
9 move=0,1 yaw=276
3 move=0,1 yaw=277
10 move=0,1 pitch=-6
7 move=0,1 yaw=278
2 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
1 move=0,1 pitch=-10
4 move=0,1 yaw=279
6 move=0,1 pitch=-11
10 move=0,1 pitch=-12
8 move=0,1 pitch=-13
7 move=0,1 yaw=280
9 move=0,1 pitch=-12
5 move=0,1 pitch=-11
4 move=0,1 pitch=-10
13 move=0,1 pitch=-9
6 move=0,1 pitch=-10
1 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
2 move=0,1 pitch=-16
1 move=0,1 yaw=281
4 move=0,1 pitch=-17
4 move=0,1 pitch=-18
4 move=0,1 pitch=-19
7 move=0,1 pitch=-20
17 move=0,1 pitch=-21
6 move=0,1 pitch=-20
3 move=0,1 pitch=-19
3 move=0,1 pitch=-18
2 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-16
5 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 grab move=0,0.5
1 move=0,0.5
19 charge move=-0.61,1 yaw=71.16 pitch=0
2 move=0,1 yaw=354 pitch=-7
13 move=0,1 yaw=355 pitch=-8
2 move=0,1 pitch=-9
14 move=0,1 yaw=356
2 move=0,1 yaw=357
11 move=0,1 yaw=356 pitch=-8
7 move=0,1 pitch=-7
2 move=0,1 pitch=-6
19 move=0,1 yaw=355
6 move=0,1 pitch=-7
6 move=0,1 pitch=-8
7 move=0,1 pitch=-9
1 move=0,1 yaw=354
29 move=0,1 pitch=-10
7 move=0,1 pitch=-9
20 move=0,1 pitch=-8
2 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
4 move=0,1 pitch=-13
6 move=0,1 pitch=-14
9 move=0,1 pitch=-15
14 move=0,1 pitch=-16
8 move=0,1 pitch=-15
5 move=0,1 pitch=-14
4 move=0,1 pitch=-13
4 move=0,1 pitch=-12
7 move=0,1 yaw=353
7 move=0,1 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
3 move=0,1 pitch=-20
2 move=0,1 pitch=-21
3 move=0,1 pitch=-22
2 move=0,1 pitch=-23
3 move=0,1 pitch=-24
3 move=0,1 pitch=-25
4 move=0,1 pitch=-26
4 move=0,1 pitch=-27
1 move=0,0.5
6 move=0,0.5 pitch=-28
14 move=0,0.5 pitch=-29
5 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-25
3 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
3 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
2 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-39
1 move=0,0.5 pitch=-41
1 plant pitch=-42
1 plant pitch=-43
1 plant pitch=-45
1 plant pitch=-46
1 plant pitch=-47
1 plant pitch=-48
1 plant pitch=-49
1 plant pitch=-50
1 plant pitch=-51
1 plant pitch=-52
1 plant pitch=-53
1 plant pitch=-54
1 plant pitch=-55
1 plant yaw=354 pitch=-56
1 plant pitch=-57
1 plant pitch=-58
2 plant pitch=-59
1 plant pitch=-60
2 plant pitch=-61
1 plant pitch=-62
2 plant pitch=-63
2 plant pitch=-64
2 plant pitch=-65
3 plant pitch=-66
3 plant pitch=-67
3 plant pitch=-68
4 plant pitch=-69
17 plant pitch=-70
75 plant pitch=-69
1 grab plant
1 plant
7 move=0,1 yaw=352 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
5 move=0,1 pitch=-10
7 move=0,1 pitch=-11
15 move=0,1 pitch=-12
14 move=0,1 yaw=351
6 move=0,1 pitch=-11
4 move=0,1 pitch=-10
19 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
1 move=0,1 pitch=-13
1 move=0,1 yaw=352
3 move=0,1 pitch=-14
4 move=0,1 pitch=-15
3 move=0,1 pitch=-16
4 move=0,1 pitch=-17
5 move=0,1 pitch=-18
7 move=0,1 pitch=-19
16 move=0,1 pitch=-20
1 move=0,1 yaw=351
6 move=0,1 pitch=-19
3 move=0,1 pitch=-18
3 move=0,1 pitch=-17
7 move=0,1 pitch=-16
2 move=0,0.5
1 move=0,0.5 pitch=-17
5 move=0,0.5 yaw=352
1 move=0,0.5 pitch=-18
1 grab move=0,0.5
1 move=0,0.5
197 move=0,1 yaw=34.91 pitch=0
34 charge move=0,1 yaw=174 pitch=23.92
9 move=0,1
5 charge move=0,1

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 247 bounce default
event 329 plant
event 604 bounce default
event 676 bounce default
event 759 bounce default
event 841 bounce default
event 872 grab prop:3
event 924 bounce default
event 1006 bounce default
event 1084 plant
event 1102 release prop:3
event 1104 bounce default
event 1138 grab prop:3
event 1191 plant
event 1337 bounce default
event 1409 bounce power meter=0.69 released=-1
event 1558 miss meter=0.65 by=-67
event 1558 bounce penalty meter=0.65 released=-78
event 1634 bounce default
event 1715 bounce default
event 1797 plant
event 1797 trigger_on trigger:2
event 1798 mover_started mover:3
event 1807 release prop:3
event 1809 bounce default
event 1812 post_coyote_bounce power meter=0.03 released=3
event 1884 bounce power meter=0.73 released=-1 combo=1
event 1917 mover_arrived mover:3
event 2111 killbox
event 2111 respawn
event 2112 bounce default
event 2193 plant
event 2354 bounce default
event 2442 bounce default
event 2507 grab prop:4
event 2507 miss meter=1 by=53
event 2531 bounce power meter=0.22 released=-1
event 2634 plant
event 2788 bounce default
event 2860 bounce default
event 2943 bounce default
event 3025 plant
event 3042 release prop:4
event 3044 respawn
event 3044 prop_returned prop:3
event 3044 prop_returned prop:4
event 3044 bounce default
event 3044 trigger_off trigger:2
event 3045 mover_started mover:3
event 3047 grab prop:0
event 3050 release prop:0
event 3126 miss meter=0.01 by=-7
event 3126 bounce penalty meter=0.01 released=-18
event 3164 mover_arrived mover:3
event 3208 bounce default
event 3268 grab prop:0
event 3291 bounce power meter=0.2 released=-2
event 3392 bounce power meter=0.95 released=-1 combo=1
event 3635 killbox
event 3635 respawn
event 3635 prop_returned prop:0
event 3635 release prop:0
event 3636 bounce default
event 3637 post_coyote_bounce power meter=0.01 released=1
event 3718 bounce power meter=0.71 released=-1 combo=1
event 3869 miss meter=1 by=-6
event 3869 bounce penalty meter=1 released=-17
event 3940 bounce default
event 4021 bounce default
event 4103 bounce default
event 4111 grab prop:2
event 4186 miss meter=0.2 by=17
event 4186 bounce penalty meter=0.2 released=-54
event 4263 bounce default
event 4345 bounce default
event 4427 bounce default
event 4510 plant
event 4583 release prop:2
event 4585 bounce default
event 4657 bounce default
event 4740 bounce default
event 4754 grab prop:4
event 4822 bounce default
event 4905 bounce default
event 4988 bounce power meter=0.35 released=-1
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 132:-2.03,0.48,0.8 142:-2.03,0.09,0.7 153:-2.09,-0.34,0.44 163:-2.19,-0.72,0.05
pose rider position 164:-2.21,-0.76,0 175:-2.53,-1.02,0 179:-2.53,-1.12,0 184:-2.53,-1.23,0.25 195:-2.53,-1.39,0.59 205:-2.53,-1.47,0.76
pose rider position 214:-2.53,-1.47,0.8 225:-2.53,-1.42,0.69 236:-2.53,-1.31,0.41 246:-2.53,-1.16,0.01 262:-2.53,-0.63,0
pose rider position 266:-2.53,-0.5,0.23 278:-2.53,-0.18,0.6 288:-2.53,0.03,0.76 297:-2.53,0.17,0.8 308:-2.53,0.31,0.68 318:-2.53,0.4,0.43
pose rider position 329:-2.53,0.48,0 603:-2.53,0.48,0 609:-2.31,0.47,0 613:-2.14,0.47,0.22 625:-1.64,0.45,0.6 635:-1.22,0.43,0.76
pose rider position 644:-0.85,0.42,0.8 654:-0.43,0.41,0.7 664:-0.02,0.39,0.46 674:0.4,0.38,0.09 676:0.48,0.37,0 691:1.11,0.35,0
pose rider position 696:1.32,0.35,0.25 707:1.77,0.33,0.59 717:2.19,0.31,0.76 726:2.57,0.3,0.8 737:3.02,0.29,0.69 748:3.48,0.27,0.41
pose rider position 758:3.9,0.26,0.01 774:4.56,0.23,0 778:4.73,0.23,0.23 790:5.23,0.21,0.6 800:5.65,0.19,0.76 809:6.02,0.18,0.8
pose rider position 820:6.48,0.17,0.68 830:6.9,0.15,0.43 841:7.35,0.13,0 856:7.98,0.11,0 860:8.15,0.11,0.21 871:8.6,0.09,0.57
pose rider position 881:9.02,0.08,0.75 891:9.44,0.09,0.8 902:9.89,0.11,0.69 913:10.35,0.15,0.41 923:10.77,0.19,0.01 939:11.43,0.29,0
pose rider position 943:11.59,0.31,0.23 955:12.08,0.39,0.6 965:12.5,0.46,0.76 974:12.87,0.52,0.8 985:13.32,0.6,0.68 996:13.77,0.68,0.4
pose rider position 1006:14.18,0.76,0 1021:14.79,0.87,0 1025:14.96,0.9,0.21 1036:15.41,0.99,0.57 1046:15.82,1.06,0.75 1056:16.23,1.14,0.8
pose rider position 1067:16.62,1.22,0.69 1078:16.92,1.27,0.41 1084:17.06,1.3,0.19 1103:17.06,1.3,0.19 1107:17.19,1.3,0.25
pose rider position 1114:17.48,1.3,0.26 1118:17.62,1.3,0.25 1124:17.87,1.3,0.53 1135:18.33,1.3,0.86 1145:18.72,1.29,1.02
pose rider position 1156:19.08,1.21,1.04 1166:19.35,1.08,0.9 1175:19.56,0.91,0.67 1185:19.76,0.66,0.27 1190:19.84,0.51,0.02
pose rider position 1193:19.87,0.47,0 1340:19.87,0.47,0 1342:19.88,0.48,0 1346:19.89,0.49,0.22 1358:19.91,0.51,0.6 1368:19.94,0.54,0.76
pose rider position 1377:19.97,0.57,0.8 1387:20.01,0.61,0.7 1397:20.05,0.65,0.46 1407:20.09,0.69,0.09 1409:20.1,0.7,0 1420:20.19,0.79,0
pose rider position 1426:20.24,0.84,0.57 1437:20.33,0.93,1.44 1448:20.42,1.02,2.15 1458:20.52,1.12,2.64 1468:20.61,1.21,3
pose rider position 1478:20.72,1.32,3.22 1488:20.76,1.37,3.3 1499:20.7,1.35,3.23 1510:20.54,1.25,2.99 1521:20.27,1.08,2.58
pose rider position 1531:19.94,0.86,2.06 1541:19.59,0.63,1.41 1552:19.21,0.38,0.53 1558:19,0.24,0 1586:18.43,-0.16,0 1591:18.3,-0.24,0.18
pose rider position 1603:17.91,-0.51,0.38 1613:17.57,-0.75,0.4 1623:17.23,-0.99,0.28 1632:16.92,-1.2,0.06 1634:16.85,-1.25,0
pose rider position 1647:16.41,-1.56,0 1651:16.27,-1.65,0.21 1662:15.9,-1.92,0.57 1672:15.55,-2.16,0.75 1682:15.21,-2.39,0.8
pose rider position 1693:14.84,-2.66,0.69 1704:14.46,-2.92,0.41 1714:14.12,-3.16,0.01 1730:13.57,-3.54,0 1734:13.44,-3.64,0.23
pose rider position 1746:13.03,-3.92,0.6 1756:12.69,-4.16,0.77 1767:12.31,-4.42,0.79 1777:11.97,-4.66,0.66 1787:11.62,-4.89,0.4
pose rider position 1797:11.3,-5.12,0 1809:11.27,-5.14,0 1813:11.15,-5.27,0 1821:10.92,-5.53,0.36 1831:10.7,-5.84,0.67 1842:10.44,-6.22,0.85
pose rider position 1852:10.2,-6.56,0.87 1863:9.96,-6.95,0.73 1873:9.74,-7.31,0.46 1884:9.52,-7.71,0 1895:9.22,-8.48,0 1903:9.01,-9.06,0.76
pose rider position 1914:8.73,-9.86,1.63 1923:8.52,-10.52,2.23 1934:8.29,-11.34,2.8 1944:8.1,-12.09,3.17 1954:7.95,-12.84,3.41
pose rider position 1965:7.81,-13.68,3.51 1976:7.72,-14.52,3.44 1986:7.67,-15.24,3.23 1997:7.68,-15.88,2.84 2008:7.8,-16.48,2.28
pose rider position 2018:7.95,-17.03,1.63 2029:8.05,-17.64,0.75 2040:8.04,-18.24,-0.3 2049:7.96,-18.66,-1.28 2058:7.88,-18.96,-2.38
pose rider position 2068:7.86,-19.17,-3.72 2079:7.96,-19.4,-5.37 2089:8.11,-19.69,-7.01 2098:8.22,-20.03,-8.6 2109:8.26,-20.48,-10.7
pose rider position 2110:8.26,-20.51,-10.9 2111:0,0,0 2114:-0.04,0.03,0 2125:-0.41,0.31,0 2132:-0.62,0.51,0.31 2143:-0.85,0.88,0.63
pose rider position 2153:-0.94,1.14,0.78 2164:-0.99,1.26,0.78 2174:-1.07,1.26,0.64 2185:-1.28,1.25,0.32 2193:-1.47,1.31,0
pose rider position 2354:-1.47,1.33,0 2368:-1.12,1.79,0 2372:-1.02,1.92,0.22 2384:-0.72,2.32,0.6 2394:-0.47,2.59,0.76 2400:-0.31,2.69,0.8
pose rider position 2401:20,0,1.25 2411:20.02,-0.06,1.16 2422:20.08,-0.24,0.9 2432:20.16,-0.51,0.52 2442:20.28,-0.86,0 2464:20.56,-1.74,0
pose rider position 2468:20.61,-1.89,0.23 2480:20.77,-2.37,0.6 2490:20.89,-2.77,0.76 2499:21.01,-3.12,0.8 2510:21.15,-3.56,0.68
pose rider position 2520:21.21,-3.97,0.43 2529:21.2,-4.34,0.09 2531:21.19,-4.43,0 2544:20.84,-5.08,0 2548:20.73,-5.28,0.28
pose rider position 2560:20.38,-5.87,0.85 2571:20.05,-6.41,1.2 2581:19.75,-6.89,1.37 2591:19.44,-7.38,1.41 2601:19.13,-7.86,1.3
pose rider position 2611:18.82,-8.34,1.06 2621:18.5,-8.81,0.68 2632:18.16,-9.33,0.1 2634:18.1,-9.42,0 2637:18.07,-9.46,0
pose rider position 2787:18.07,-9.46,0 2792:18.07,-9.29,0 2793:18.07,-9.24,0 2797:18.07,-9.08,0.22 2809:18.07,-8.58,0.6
pose rider position 2819:18.07,-8.16,0.76 2828:18.07,-7.79,0.8 2838:18.07,-7.37,0.7 2848:18.07,-6.95,0.46 2858:18.07,-6.54,0.09
pose rider position 2860:18.07,-6.45,0 2875:18.07,-5.83,0 2880:18.06,-5.62,0.25 2891:18.06,-5.16,0.59 2901:18.05,-4.74,0.76
pose rider position 2910:18.05,-4.37,0.8 2921:18.05,-3.91,0.69 2932:18.04,-3.45,0.41 2942:18.04,-3.04,0.01 2958:18.03,-2.37,0
pose rider position 2962:18.03,-2.2,0.23 2974:18.02,-1.7,0.6 2984:18.02,-1.29,0.76 2993:18.01,-0.91,0.8 3004:18.01,-0.45,0.68
pose rider position 3014:18.01,-0.06,0.43 3025:18.01,0.28,0 3043:18.01,0.29,0 3044:0,0,0 3058:-0.29,-0.36,0 3065:-0.45,-0.59,0.31
pose rider position 3076:-0.7,-0.96,0.63 3086:-0.97,-1.28,0.78 3097:-1.22,-1.55,0.78 3107:-1.49,-1.8,0.64 3118:-1.81,-2.12,0.32
pose rider position 3126:-2.01,-2.39,0 3141:-2.14,-2.97,0 3145:-2.16,-3.13,0.22 3157:-2.14,-3.63,0.59 3168:-2,-4.06,0.77
pose rider position 3178:-1.77,-4.41,0.78 3189:-1.44,-4.72,0.64 3199:-1.07,-4.92,0.36 3208:-0.71,-5.01,0 3223:-0.15,-4.73,0
pose rider position 3227:-0.01,-4.65,0.22 3238:0.36,-4.37,0.57 3248:0.65,-4.08,0.75 3258:0.92,-3.76,0.8 3269:1.19,-3.39,0.69
pose rider position 3280:1.43,-3,0.41 3290:1.61,-2.62,0.01 3304:1.75,-1.86,0 3308:1.79,-1.63,0.28 3320:1.89,-0.96,0.83 3331:1.97,-0.35,1.16
pose rider position 3341:2.04,0.21,1.32 3352:2.1,0.83,1.33 3362:2.15,1.39,1.19 3371:2.19,1.9,0.95 3381:2.22,2.47,0.56 3391:2.26,3.03,0.02
pose rider position 3396:2.28,3.4,0 3403:2.3,3.97,0 3408:2.31,4.38,0.59 3420:2.35,5.36,1.76 3431:2.38,6.26,2.66 3441:2.41,7.07,3.33
pose rider position 3451:2.44,7.89,3.87 3462:2.47,8.78,4.3 3473:2.5,9.68,4.56 3484:2.53,10.57,4.65 3494:2.58,11.39,4.59
pose rider position 3505:2.67,12.28,4.36 3516:2.78,13.17,3.96 3527:2.92,14.06,3.4 3537:3.06,14.86,2.74 3548:3.24,15.74,1.85
pose rider position 3559:3.43,16.62,0.8 3570:3.63,17.49,-0.42 3581:3.85,18.36,-1.81 3592:4.07,19.23,-3.37 3602:4.28,20.02,-4.93
pose rider position 3613:4.52,20.88,-6.81 3624:4.77,21.74,-8.86 3634:5,22.52,-10.87 3635:0,0,0 3638:0.02,0.05,0 3649:0.18,0.52,0
pose rider position 3656:0.28,0.82,0.31 3666:0.43,1.25,0.62 3677:0.59,1.71,0.8 3688:0.75,2.18,0.81 3698:0.9,2.61,0.67 3708:1.04,3.04,0.4
pose rider position 3718:1.19,3.46,0 3729:1.46,4.25,0 3732:1.52,4.46,0.34 3744:1.69,5.31,1.34 3755:1.7,6.08,2.09 3766:1.59,6.85,2.67
pose rider position 3776:1.39,7.52,3.05 3786:1.09,8.15,3.29 3796:0.72,8.74,3.4 3806:0.28,9.29,3.36 3816:-0.22,9.78,3.19
pose rider position 3826:-0.76,10.22,2.88 3836:-1.35,10.61,2.43 3847:-2.02,10.99,1.77 3858:-2.67,11.3,0.95 3868:-3.14,11.48,0.05
pose rider position 3869:-3.18,11.49,0 3902:-3.87,11.49,0 3911:-4.06,11.41,0.18 3921:-4.25,11.21,0.25 3931:-4.44,10.9,0.18
pose rider position 3941:-4.58,10.51,0 3953:-4.64,10.02,0 3958:-4.65,9.81,0.25 3969:-4.67,9.35,0.59 3979:-4.67,8.93,0.76
pose rider position 3988:-4.66,8.56,0.8 3999:-4.63,8.1,0.69 4010:-4.59,7.64,0.41 4020:-4.54,7.23,0.01 4036:-4.45,6.57,0
pose rider position 4040:-4.42,6.41,0.23 4052:-4.35,5.91,0.6 4062:-4.28,5.5,0.76 4071:-4.22,5.13,0.8 4082:-4.14,4.68,0.68
pose rider position 4092:-4.07,4.27,0.43 4103:-3.98,3.82,0 4118:-3.87,3.2,0 4122:-3.84,3.07,0.21 4132:-3.8,2.84,0.54 4142:-3.71,2.67,0.74
pose rider position 4153:-3.49,2.47,0.8 4163:-3.18,2.3,0.7 4173:-2.96,2.4,0.47 4183:-2.63,2.49,0.1 4185:-2.55,2.51,0.01
pose rider position 4201:-2.02,2.55,0 4209:-1.71,2.57,0.31 4220:-1.25,2.58,0.57 4231:-0.79,2.57,0.67 4241:-0.38,2.56,0.61
pose rider position 4252:0.08,2.54,0.38 4263:0.54,2.51,0 4277:1.12,2.46,0 4284:1.41,2.44,0.31 4295:1.87,2.39,0.63 4305:2.28,2.35,0.78
pose rider position 4316:2.74,2.31,0.78 4326:3.15,2.27,0.63 4335:3.52,2.23,0.39 4345:3.94,2.19,0 4360:4.56,2.13,0 4364:4.73,2.11,0.22
pose rider position 4376:5.22,2.05,0.6 4386:5.64,2.01,0.76 4395:6.01,1.97,0.8 4405:6.42,1.92,0.7 4416:6.88,1.86,0.44 4427:7.33,1.81,0
pose rider position 4442:7.96,1.74,0 4447:8.16,1.71,0.25 4458:8.57,1.66,0.59 4468:8.86,1.63,0.76 4477:9.06,1.6,0.8 4488:9.26,1.58,0.69
pose rider position 4499:9.4,1.56,0.41 4509:9.51,1.55,0.01 4585:9.53,1.55,0 4590:9.73,1.52,0 4594:9.9,1.5,0.22 4606:10.39,1.43,0.6
pose rider position 4616:10.8,1.37,0.76 4625:11.17,1.32,0.8 4635:11.59,1.26,0.7 4645:12,1.2,0.46 4655:12.41,1.14,0.09 4657:12.49,1.13,0
pose rider position 4672:13.11,1.03,0 4677:13.32,1,0.25 4688:13.77,0.93,0.59 4698:14.18,0.87,0.76 4707:14.55,0.81,0.8 4718:15.01,0.75,0.69
pose rider position 4729:15.46,0.68,0.41 4739:15.87,0.62,0.01 4755:16.53,0.52,0 4759:16.7,0.5,0.23 4771:17.2,0.52,0.6 4781:17.61,0.59,0.76
pose rider position 4790:17.97,0.69,0.8 4801:18.4,0.84,0.68 4811:18.79,1,0.43 4822:19.2,1.2,0 4837:19.73,1.52,0 4841:19.88,1.61,0.21
pose rider position 4852:20.26,1.85,0.57 4862:20.61,2.08,0.75 4872:20.96,2.31,0.8 4883:21.34,2.56,0.69 4894:21.73,2.82,0.41
pose rider position 4904:22.07,3.05,0.01 4920:22.62,3.43,0 4924:22.76,3.52,0.23 4936:23.17,3.81,0.6 4946:23.51,4.04,0.76
pose rider position 4955:23.81,4.26,0.8 4966:24.05,4.5,0.68 4977:24.14,4.73,0.4 4987:24.12,4.94,-0.01 4990:24.04,5.01,0
pose rider position 4999:23.53,5.22,0 5000:23.47,5.24,0.09
pose rider meter 0:0 1103:0 1137:0.35 1138:0 1341:0 1407:0.69 1408:0 1419:0.02 1479:0.65 1480:0 1808:0 1811:0.03 1813:0.01
pose rider meter 1882:0.73 1883:0 1894:0.02 1978:0.9 1979:0 2353:0 2450:1 2453:1 2454:0 2508:0 2529:0.22 2530:0 2541:0.02
pose rider meter 2627:0.92 2628:0 3052:0 3056:0.04 3057:0 3066:0.09 3067:0 3079:0 3082:0.03 3085:0 3098:0.14 3099:0 3269:0
pose rider meter 3288:0.2 3289:0 3301:0.02 3390:0.95 3391:0 3402:0.02 3497:1 3634:1 3635:0 3648:0 3716:0.71 3717:0 3728:0.02
pose rider meter 3823:1 3851:1 3852:0 4112:0 4131:0.2 4132:0 4952:0 4986:0.35 4987:0 4997:0.02 5000:0.05
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 334:0.08 405:0.03 605:0.03 608:0.01 609:-0.04 615:0.01
pose rider spring 676:0 682:0.2 687:0.14 691:-0.03 703:0 758:0 764:0.19 769:0.16 774:-0.05 779:0.01 841:0 847:0.2 852:0.14
pose rider spring 856:-0.03 868:0 923:0 929:0.19 934:0.16 939:-0.05 944:0.01 1006:0.01 1012:0.2 1017:0.14 1021:-0.03 1032:0
pose rider spring 1083:0 1091:0.07 1106:0.07 1116:0.05 1118:-0.02 1191:0.03 1196:0.11 1232:0.03 1338:0.03 1341:0.01 1342:-0.04
pose rider spring 1348:0.01 1409:0 1415:0.23 1417:0.21 1419:0.09 1420:-0.02 1558:0.02 1562:0.32 1565:0.4 1576:0.28 1586:-0.03
pose rider spring 1600:0 1633:0 1641:0.16 1646:0.02 1647:-0.03 1658:0 1714:0 1720:0.19 1725:0.16 1730:-0.05 1735:0.01
pose rider spring 1797:0.01 1803:0.08 1812:0.04 1814:-0.01 1884:0 1889:0.22 1892:0.22 1894:0.1 1895:-0.01 2117:0.03 2124:0.04
pose rider spring 2126:-0.01 2193:0.02 2199:0.09 2247:0.03 2355:0.03 2367:0.01 2368:-0.04 2374:0.01 2442:0 2447:0.23 2456:0.24
pose rider spring 2462:0.06 2464:-0.05 2469:0.01 2531:0 2537:0.2 2541:0.14 2544:-0.04 2550:0.01 2634:0.03 2639:0.12 2672:0.03
pose rider spring 2789:0.03 2792:0.01 2793:-0.04 2799:0.01 2860:0 2866:0.2 2871:0.14 2875:-0.03 2887:0 2942:0 2948:0.19
pose rider spring 2953:0.16 2958:-0.05 2963:0.01 3025:0 3030:0.08 3043:0.05 3045:0 3057:0.04 3059:-0.01 3126:0.02 3132:0.2
pose rider spring 3137:0.14 3141:-0.04 3147:0.01 3208:0.01 3214:0.2 3219:0.14 3223:-0.04 3229:0.01 3290:0 3296:0.19 3300:0.17
pose rider spring 3304:-0.05 3309:0.01 3391:0 3397:0.26 3400:0.24 3402:0.09 3403:-0.03 3414:0 3637:0 3648:0.04 3650:-0.01
pose rider spring 3718:0.02 3724:0.22 3727:0.14 3729:-0.05 3734:0.01 3868:0 3873:0.33 3876:0.4 3890:0.28 3903:0 3940:0
pose rider spring 3948:0.13 3952:0.02 3953:-0.03 3965:0 4020:0 4026:0.19 4031:0.16 4036:-0.05 4041:0.01 4103:0 4109:0.2
pose rider spring 4114:0.14 4118:-0.03 4130:0 4185:0 4191:0.19 4196:0.17 4201:-0.01 4263:0.01 4269:0.19 4274:0.12 4277:-0.02
pose rider spring 4345:0.02 4351:0.2 4356:0.14 4360:-0.04 4366:0.01 4427:0 4433:0.2 4438:0.14 4442:-0.03 4454:0 4509:0
pose rider spring 4514:0.1 4557:0.03 4586:0.03 4589:0.01 4590:-0.04 4596:0.01 4657:0 4663:0.2 4668:0.14 4672:-0.03 4684:0
pose rider spring 4739:0 4745:0.19 4750:0.16 4755:-0.05 4760:0.01 4822:0 4828:0.2 4833:0.14 4837:-0.03 4849:0 4904:0 4910:0.19
pose rider spring 4915:0.16 4920:-0.05 4925:0.01 4988:0.03 4992:0.18 4995:0.19 4998:0.05 4999:-0.03 5000:-0.02
pose rider standing 0:0 328:0 329:1 603:1 604:0 1083:0 1084:1 1103:1 1104:0 1190:0 1191:1 1336:1 1337:0 1796:0 1797:1 1808:1
pose rider standing 1809:0 2192:0 2193:1 2353:1 2354:0 2633:0 2634:1 2787:1 2788:0 3024:0 3025:1 3043:1 3044:0 4509:0 4510:1
pose rider standing 4584:1 4585:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1797:0,0,0 1917:0,0,3 3044:0,0,3 3164:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:2 on 0:0 1796:0 1797:1 3043:1 3044:0
pose prop:0 position 0:2,0,0.25 3046:2,0,0.25 3052:1.9,-0.06,0.32 3063:1.77,-0.13,0.29 3068:1.73,-0.15,0.25 3267:1.73,-0.15,0.25
pose prop:0 position 3270:1.73,-0.21,0.3 3274:1.68,-0.43,0.47 3278:1.64,-0.64,0.77 3283:1.61,-0.84,1.21 3288:1.59,-0.95,1.51
pose prop:0 position 3292:1.59,-1,1.66 3298:1.58,-0.85,1.92 3307:1.63,-0.45,2.46 3315:1.69,-0.02,2.89 3325:1.77,0.53,3.27
pose prop:0 position 3335:1.83,1.09,3.51 3344:1.89,1.6,3.61 3355:1.95,2.22,3.58 3366:2,2.83,3.38 3377:2.04,3.45,3.01 3388:2.08,4.07,2.47
pose prop:0 position 3394:2.1,4.43,2.14 3397:2.11,4.69,2.09 3400:2.12,4.94,2.14 3402:2.13,5.1,2.25 3417:2.18,6.33,3.76 3428:2.21,7.23,4.7
pose prop:0 position 3438:2.24,8.04,5.42 3448:2.27,8.86,5.99 3457:2.29,9.59,6.39 3467:2.32,10.4,6.71 3477:2.34,11.22,6.88
pose prop:0 position 3481:2.34,11.55,6.9 3484:2.26,11.83,6.8 3491:2.05,12.46,6.32 3496:1.99,12.89,6.08 3511:2.07,14.11,5.58
pose prop:0 position 3522:2.2,15,5.08 3533:2.35,15.89,4.43 3544:2.51,16.77,3.6 3554:2.68,17.57,2.71 3565:2.88,18.44,1.56
pose prop:0 position 3576:3.09,19.31,0.25 3586:3.29,20.1,-1.09 3596:3.49,20.89,-2.57 3606:3.71,21.68,-4.19 3616:3.93,22.46,-5.95
pose prop:0 position 3626:4.16,23.25,-7.84 3634:4.34,23.87,-9.46 3635:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25 4110:-3.25,0,0.25 4112:-3.28,0.03,0.29 4116:-3.29,0.19,0.54 4120:-3.28,0.44,0.86 4124:-3.27,0.82,1.15
pose prop:2 position 4128:-3.27,1.32,1.41 4132:-3.27,1.9,1.61 4134:-3.24,2.11,1.65 4137:-3.17,2.3,1.7 4140:-3.05,2.37,1.79
pose prop:2 position 4143:-2.82,2.38,1.87 4148:-2.4,2.37,1.94 4153:-2.12,2.34,1.96 4163:-1.72,2.19,1.88 4173:-1.48,2.29,1.67
pose prop:2 position 4184:-1.11,2.4,1.29 4188:-0.96,2.41,1.14 4192:-0.83,2.41,1.12 4200:-0.57,2.42,1.3 4210:-0.19,2.44,1.57
pose prop:2 position 4219:0.18,2.45,1.74 4227:0.51,2.43,1.81 4238:0.97,2.41,1.79 4249:1.42,2.39,1.61 4260:1.89,2.36,1.29
pose prop:2 position 4266:2.14,2.35,1.09 4270:2.31,2.33,1.08 4276:2.55,2.31,1.23 4285:2.92,2.28,1.5 4293:3.24,2.25,1.69 4303:3.65,2.21,1.81
pose prop:2 position 4313:4.05,2.17,1.81 4324:4.5,2.13,1.67 4334:4.92,2.08,1.44 4345:5.4,2.04,1.05 4349:5.56,2.01,0.96 4353:5.73,1.98,0.98
pose prop:2 position 4362:6.09,1.94,1.21 4383:6.87,1.85,1.53 4392:7.22,1.82,1.56 4403:7.66,1.77,1.44 4416:8.18,1.7,1.12 4430:8.8,1.63,0.63
pose prop:2 position 4434:8.94,1.62,0.56 4444:9.29,1.58,0.77 4457:9.51,1.55,0.83 4471:9.62,1.54,0.87 4481:9.71,1.53,0.8 4491:9.84,1.52,0.63
pose prop:2 position 4501:9.94,1.51,0.34 4504:9.97,1.5,0.24 4516:10.04,1.5,0.25 4548:10.05,1.49,0.26 5000:10.05,1.49,0.25
pose prop:3 position 0:12,0,0.25 871:12,0,0.25 875:11.94,0.03,0.33 879:11.75,0.1,0.54 885:11.46,0.19,1.03 890:11.32,0.24,1.41
pose prop:3 position 894:11.28,0.28,1.63 898:11.3,0.33,1.73 904:11.47,0.36,1.73 912:11.77,0.4,1.57 922:12.19,0.45,1.24 927:12.4,0.47,1.09
pose prop:3 position 932:12.6,0.5,1.12 944:13.09,0.57,1.43 960:13.71,0.7,1.73 971:14.15,0.77,1.78 983:14.64,0.86,1.66 995:15.14,0.95,1.39
pose prop:3 position 1009:15.74,1.06,0.94 1012:15.85,1.08,0.9 1019:16.13,1.13,1.05 1023:16.29,1.16,1.16 1041:16.86,1.27,1.28
pose prop:3 position 1054:17.24,1.34,1.2 1065:17.55,1.41,1 1076:17.83,1.47,0.73 1083:18,1.5,0.49 1114:18.04,1.51,0.51 1118:18.19,1.52,0.57
pose prop:3 position 1132:18.83,1.61,0.62 1138:19.09,1.64,0.58 1142:19.22,1.66,0.66 1146:19.38,1.71,0.85 1151:19.55,1.74,1.27
pose prop:3 position 1155:19.68,1.75,1.74 1159:19.8,1.74,2.25 1164:19.94,1.7,2.73 1169:20.07,1.65,3.03 1172:20.14,1.6,3.12
pose prop:3 position 1176:20.23,1.52,3.12 1182:20.35,1.38,2.97 1192:20.52,1.1,2.52 1196:20.52,1.09,2.51 1208:20.51,1.11,2.61
pose prop:3 position 1337:20.52,1.12,2.58 1340:20.57,1.17,2.47 1345:20.64,1.24,2.22 1351:20.71,1.31,1.79 1357:20.76,1.36,1.5
pose prop:3 position 1362:20.79,1.39,1.4 1381:20.87,1.47,1.36 1392:20.91,1.51,1.18 1402:20.95,1.55,0.87 1412:21.01,1.61,0.46
pose prop:3 position 1416:21.04,1.64,0.43 1418:21.05,1.65,0.49 1421:21.08,1.68,0.71 1433:21.18,1.78,1.72 1444:21.27,1.87,2.49
pose prop:3 position 1455:21.37,1.97,3.09 1466:21.48,2.08,3.52 1476:21.58,2.18,3.76 1481:21.6,2.2,3.86 1484:21.49,2.09,3.95
pose prop:3 position 1487:21.28,1.89,4.01 1494:20.55,1.32,4.09 1501:19.95,0.88,4.07 1506:19.63,0.65,3.99 1510:19.47,0.5,3.9
pose prop:3 position 1519:19.18,0.31,3.61 1529:18.83,0.09,3.16 1541:18.39,-0.21,2.45 1551:18.03,-0.45,1.73 1560:17.73,-0.65,1.02
pose prop:3 position 1562:17.69,-0.68,0.94 1565:17.63,-0.72,0.97 1572:17.49,-0.82,1.17 1588:17.16,-1.04,1.39 1593:17.03,-1.13,1.45
pose prop:3 position 1602:16.74,-1.33,1.54 1613:16.36,-1.6,1.55 1623:16.02,-1.83,1.43 1635:15.6,-2.12,1.13 1640:15.43,-2.24,1.07
pose prop:3 position 1644:15.3,-2.34,1.13 1650:15.1,-2.48,1.32 1663:14.67,-2.78,1.64 1671:14.41,-2.96,1.75 1683:14.01,-3.24,1.75
pose prop:3 position 1694:13.63,-3.5,1.61 1706:13.22,-3.79,1.3 1718:12.8,-4.09,0.88 1722:12.66,-4.18,0.89 1729:12.43,-4.34,1.06
pose prop:3 position 1732:12.33,-4.41,1.14 1747:11.89,-4.69,1.32 1758:11.57,-4.91,1.34 1768:11.27,-5.12,1.31 1779:10.93,-5.36,1.09
pose prop:3 position 1792:10.5,-5.65,0.66 1798:10.3,-5.79,0.4 1802:10.3,-5.79,0.38 1813:10.32,-5.78,0.45 1821:10.31,-5.78,0.4
pose prop:3 position 1825:10.26,-5.81,0.34 1841:10.27,-5.94,0.35 1867:10.27,-5.94,0.35 1892:10.38,-5.86,0.28 1900:10.42,-5.83,0.25
pose prop:3 position 3043:10.42,-5.83,0.25 3044:12,0,0.25
pose prop:4 position 0:20,0,0.25 1187:20,0,0.25 1192:19.96,-0.13,0.3 1204:19.88,-0.49,0.41 1214:19.84,-0.77,0.37 1227:19.7,-1.11,0.32
pose prop:4 position 1231:19.67,-1.2,0.28 1246:19.67,-1.29,0.32 1258:19.67,-1.29,0.32 1279:19.64,-1.19,0.25 2506:19.64,-1.19,0.25
pose prop:4 position 2509:19.69,-1.23,0.31 2512:19.83,-1.31,0.45 2515:20.02,-1.49,0.65 2520:20.29,-1.98,0.99 2525:20.48,-2.44,1.18
pose prop:4 position 2529:20.58,-2.75,1.24 2533:20.61,-3.02,1.2 2538:20.5,-3.32,1.23 2542:20.39,-3.54,1.37 2550:20.17,-3.97,1.81
pose prop:4 position 2553:19.99,-4.21,2.03 2557:19.68,-4.68,2.32 2564:19.22,-5.76,2.71 2569:18.94,-6.42,2.93 2573:18.75,-6.85,3.06
pose prop:4 position 2579:18.52,-7.29,3.18 2588:18.22,-7.79,3.26 2592:18.24,-7.9,3.25 2601:18.25,-8.41,3.15 2605:18.25,-8.61,3
pose prop:4 position 2608:18.24,-8.76,2.83 2612:18.15,-8.96,2.56 2616:17.89,-9.15,2.41 2621:17.44,-9.39,2.36 2625:17.18,-9.58,2.25
pose prop:4 position 2629:17.01,-9.75,2.11 2633:17.01,-9.92,2.08 2636:17.11,-10.03,2.14 2643:17.4,-10,2.5 2648:17.5,-9.99,2.65
pose prop:4 position 2657:17.55,-9.98,2.71 2788:17.57,-9.97,2.7 2790:17.62,-9.86,2.64 2793:17.7,-9.58,2.48 2796:17.78,-9.21,2.37
pose prop:4 position 2802:17.9,-8.33,2.18 2808:17.99,-7.6,2.05 2813:18.04,-7.13,1.97 2819:18.06,-6.75,1.96 2833:18.07,-6.11,1.92
pose prop:4 position 2843:18.07,-5.68,1.75 2854:18.06,-5.22,1.44 2864:18.05,-4.8,1.08 2868:18.04,-4.63,1.09 2881:18.04,-4.1,1.47
pose prop:4 position 2894:18.05,-3.57,1.74 2904:18.05,-3.17,1.82 2916:18.05,-2.68,1.76 2927:18.03,-2.22,1.55 2939:18.02,-1.7,1.19
pose prop:4 position 2946:18.02,-1.4,0.97 2949:18.03,-1.28,0.95 2960:18.03,-0.83,1.22 2975:18.02,-0.3,1.37 2988:18.02,0.15,1.37
pose prop:4 position 3003:18.01,0.69,1.18 3014:18.01,1.09,0.87 3025:18.01,1.47,0.49 3027:18.01,1.52,0.5 3043:18.01,1.49,0.51
pose prop:4 position 3044:20,0,0.25 4753:20,0,0.25 4756:19.94,0.05,0.32 4759:19.78,0.2,0.47 4763:19.5,0.48,0.77 4769:19.19,0.84,1.35
pose prop:4 position 4775:19.02,1.13,1.79 4780:18.98,1.32,2.03 4786:19.1,1.46,2.16 4794:19.37,1.58,2.17 4804:19.75,1.74,2.03
pose prop:4 position 4815:20.17,1.92,1.7 4824:20.5,2.1,1.32 4828:20.64,2.18,1.27 4833:20.82,2.29,1.37 4850:21.42,2.66,1.93
pose prop:4 position 4861:21.81,2.91,2.15 4872:22.19,3.16,2.21 4882:22.54,3.39,2.11 4892:22.89,3.63,1.88 4902:23.23,3.86,1.51
pose prop:4 position 4906:23.37,3.95,1.33 4910:23.51,4.05,1.28 4915:23.68,4.17,1.35 4933:24.29,4.59,1.94 4944:24.67,4.85,2.15
pose prop:4 position 4953:24.97,5.06,2.22 4956:24.97,5.04,2.29 4959:24.86,4.99,2.37 4962:24.65,4.97,2.42 4970:23.81,4.94,2.44
pose prop:4 position 4976:23.31,4.96,2.36 4981:23.01,5,2.23 4990:22.76,5.16,1.89 4994:22.5,5.25,1.88 4997:22.31,5.32,1.97
pose prop:4 position 5000:22.12,5.39,2.14
pose prop:0 turn 0:1,0,0,0 3047:1,0,0,0 3050:0.998,0,0,0.057 3064:0.901,0,0,0.433 3067:0.876,0,0,0.483 3269:0.876,0,0,0.483
pose prop:0 turn 3283:0.812,0,0,0.584 3394:0.791,0,0,0.612 3480:0.791,0,0,0.612 3495:0.707,0,0,0.707 3634:0.684,0,0,0.73
pose prop:0 turn 3635:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0 4112:1,0,0,0 4114:0.997,0,0,0.081 4118:0.995,0.033,-0.004,0.095 4133:0.999,0.008,0.001,0.034
pose prop:2 turn 4136:0.994,0.03,-0.003,-0.108 4139:0.98,0.027,-0.005,-0.197 4141:0.986,0.023,-0.007,-0.164 4147:0.983,0.014,-0.005,0.183
pose prop:2 turn 4153:0.921,0.008,-0.003,0.389 4162:0.85,0.003,-0.001,0.527 4182:0.8,0,0,0.599 4226:0.8,0,0,0.599 5000:0.804,0,0,0.595
pose prop:3 turn 0:1,0,0,0 873:1,0,0,0 892:0.997,0,0,0.083 1113:0.993,0,0,0.122 1126:0.884,-0.093,0.346,0.301 1137:0.652,-0.167,0.648,0.357
pose prop:3 turn 1139:0.672,-0.14,0.616,0.386 1146:0.781,-0.074,0.326,0.527 1154:0.802,-0.033,0.144,0.579 1168:0.799,-0.007,0.033,0.6
pose prop:3 turn 1241:0.797,0,0,0.604 1479:0.797,0,0,0.604 1481:0.745,0,0,0.667 1485:0.462,0,0,0.887 1489:0.165,0,0,0.986
pose prop:3 turn 1494:-0.114,0,0,0.994 1500:-0.311,0,0,0.95 1510:-0.456,0,0,0.89 1533:-0.526,0,0,0.85 1757:-0.526,0,0,0.85
pose prop:3 turn 1819:-0.525,-0.001,0,0.851 1825:-0.442,-0.209,-0.001,0.872 1844:-0.316,-0.263,-0.113,0.905 1860:-0.287,-0.289,-0.091,0.909
pose prop:3 turn 1881:-0.295,-0.2,-0.063,0.932 1896:-0.301,-0.005,-0.001,0.954 1906:-0.301,0.009,0.003,0.954 3043:-0.301,0,0,0.954
pose prop:3 turn 3044:1,0,0,0
pose prop:4 turn 0:1,0,0,0 1187:1,0,0,0 1195:0.957,0.216,0.029,0.189 1204:0.776,0.496,0.048,0.386 1215:0.393,0.744,0.051,0.539
pose prop:4 turn 1228:-0.023,0.713,0.024,0.7 1232:-0.125,0.705,0.011,0.698 1246:-0.219,0.707,-0.024,0.672 1265:-0.186,0.707,0.011,0.682
pose prop:4 turn 1278:-0.091,0.699,0.107,0.701 2507:-0.11,0.693,0.088,0.707 2514:-0.08,0.399,0.045,0.912 2521:-0.05,0.198,0.023,0.979
pose prop:4 turn 2532:-0.029,0.063,0.007,0.998 2549:-0.021,0.01,0.001,1 2551:-0.102,0.009,0,0.995 2556:-0.38,0.006,0,0.925
pose prop:4 turn 2562:-0.563,0.003,0,0.826 2572:-0.687,0.001,0,0.727 2595:-0.741,0,0,0.671 2598:-0.701,-0.003,-0.003,0.713
pose prop:4 turn 2627:-0.739,0.002,-0.003,0.673 2641:-0.833,0,-0.001,0.553 2694:-0.858,0,0,0.514 2787:-0.858,0,0,0.514
pose prop:4 turn 2789:-0.813,0,0,0.582 2793:-0.588,0,0,0.809 2798:-0.323,0,0,0.946 2805:-0.085,0,0,0.996 2815:0.066,0,0,0.998
pose prop:4 turn 2837:0.139,0,0,0.99 2877:0.139,0,0,0.99 2890:0.139,0,0,0.99 2945:0.139,0,0,0.99 3043:0.147,0,0,0.989
pose prop:4 turn 3044:1,0,0,0 4755:1,0,0,0 4763:0.979,0,0,0.205 4775:0.947,0,0,0.321 4817:0.931,0,0,0.365 4952:0.931,0,0,0.366
pose prop:4 turn 4954:0.898,0,0,0.44 4959:0.657,0,0,0.754 4964:0.418,0,0,0.908 4971:0.199,0,0,0.98 4981:0.059,0,0,0.998
pose prop:4 turn 5000:-0.007,0,0,1
pose prop:0 held 0:0 3046:0 3047:1 3049:1 3050:0 3267:0 3268:1 3634:1 3635:0
pose prop:2 held 0:0 4110:0 4111:1 4582:1 4583:0
pose prop:3 held 0:0 871:0 872:1 1101:1 1102:0 1137:0 1138:1 1806:1 1807:0
pose prop:4 held 0:0 2506:0 2507:1 3041:1 3042:0 4753:0 4754:1
check all 0 e%!cWzhX;jF&meBgvo+oVoGJT@!muEFg&lt%P%HAjLLI*t!bMSy+Ajw-$x!EySUKqKSIv$dnXHYUuuKsBq-E*p/jPkYHyq$GOPqVpO?@asZ+GaJb!R!nBkMi
check all 40 $v;mren@AEjJazTTu!nPoIyyfJYxlR.V?WLRBh@g.ByTaaclSTJDS-?.ziPWjquCoFPVgQT%W?JclO%@ncp%osdb&%KEsweZHL/vfZ%vDD-@bUg-gnwBN%.S
check all 80 igZcphBGHrMNpwWRyUpu;ztyWPrbFup?GdyYRsNpIXCDMh-dwQrfiEd$sZkXrp.Dk.tgFdLFKm;qj.dxpILcahQx!&qEHaIagtnhvdkGm-/BtlHs!$b-pdsj
check all 120 qqEBXOp$wF.X;qVBqzFZ.mQM@ZcqhgM**FNoJyGrSUTMb?R.SpbmWqLubHJDsSiJrl;C!GUdZY.hDKHRrSpMOEG!YOBgRVs.SZwchL.lSblRDOlRGOmYP%%.
check all 160 gZ@TTXCVBEOTvnI?JsT+dcpGRvpDtvfBLSsBk!JN/dCr/;XuRelvGVWHJ.JKI!A?YvUcN%fMAB?YhBEDU*n$tXMw-zy;upSvLV$CzQjQDvuEOaHqeEbKAui;
check all 200 fA/mUfV-XM/.WsJMcWREz.ItUw&bPAgpJ&c*YvK!K%SCBNLFO$afp+PiPP?vaSCYm-&SfeZhR%;tK$f$jppsXvxLvxWTnz&yEMJuaeaPyeKRY&Ga?*ciRZQN
check all 240 BRiUXZBFIXXQlRUZWgyOBmdfQADxXzHq.fLSl-IoNEI%Vc+/Opo?K--jAz/L/-@NiRdIHLJPVeaMUPw$EXgf&;oGIYCl?FsXKy*GA!KYIeYQ.?IPGge*ovf+
check all 280 BWOvQOa-Zbbrul&nbGJs;fQgM.Zrhy%/nIPSHx+-zX?WJyOol+!fxxRYOwYuOx&e$Fj&pmadXPZItYiC%DSk&NFkb+Wmkbbly$P-yVysAk-MTVfhqvylRNgH
check all 320 ?joSwAiaOoThgeKkrgzPBYkr.wzb$AjkXK@UAFU?cUXA;Sw!RpumPaW@JzGACwP@Dg.Q@N$kcPo?MDnRDvq-wzvxxHUMGm%p@.zRDzdbnvy&+uHyAMB$StP-
check all 360 vFkzxGH;ui?sJLQ$knVrpU@QctSbzlhjpcOTd?mVENVsF+g$rJPD&*fA!Ll$TQMEJn*-frD$P?fBUkH!lIfcpyIp?uPixb!LKD?yuZmX.xdGPdUhkFKqtEpq
check all 400 AKF/DZgK!qO&pMzH?e&anCvsEAU.bcWEL%.YLJDvWB!/gcISBLOyPYuJPTC/XWL*mcvfaxSW;oWfC/U-UilpVb!k&hAp&fRWzqSsJv-NRfJdyCwJajaH&gGL
check all 440 x-h%MLuPAeDZntLUuP!BRC;RQr?CSzaeEWYXVBh*J.sIk?rvlb-rxqvB$HHOlWPhbtChhecvnN?xIYft%Qq&jDLQLCkJXfNSz.jtOGZA.CUI/F/$IgOmOU!a
check all 480 /UZkqaKHhRUvHLmSrUfSfsKEDSDseGCxZrE-h&lNnkcLtzmcqL;es!.uZz;;!+l-+uVub&$++FvljjMYqs?*/vu$amVt%BnptGByKPEOHliQchvfrKQniM!F
check all 520 $eJS!Plq;+TJRBrtWa;LjKHBk?QNzOJBjc!/U;xr$OTWhePdrCICUwZccQBj*tKBVT?VJVOFgYrrSxEV--j!;GZHW-DQiwE.XlsStCBCva;X%oTU?RhY*cDq
check all 560 .NJ/.B.YuT*LzeD!DQQy*MhhMdj@Zdu-?kLUSmB?;D.HCqsF@oeGY.??iDnf$Wq*yoszv*xrbWkH@JXNIX-oZM!Sgk*jntvQeCeeC&TsDhSRW%GfBqIBEJdI
check all 600 tatJrWAl$?govus%-zmt@WbflTF%kjsHm+.aTyAVTL.XDE@jAsC;svtgrOV*xISMrSgyy;xQGszsPGMh%?INyhnppDGy/s@ez/RHBL*kdiKIP$ZKbiBMXaDt
check all 640 YdznwqvfRtId&nVq!beZOVM+osGTM;g&o?-vveSPgWKr.jKAtczMUMFtnqWV.TnPmI!QwE@P$SAPK*KOVMsEpDCE?jqRLZLbh-TM!qbRa*R?CQ%dN?HKUp**
check all 680 HQiDiq?QEWYDvumwDmcOTzJ?Ur/iuyv$zCIkuMqQPuIPX?cb.NT.?;arQDniMjfZhVJaYaMplSHcExhoXExkcPxy%JXivSXC/J%FRnxAECpJJaKXZJW&YTyS
check all 720 gAFZeIFzyeyZuiSkbz?pH?a!zJiuqd%+EaML%PpeqgWlWpBhacu;AZgbAHdARiRgj@+Y%*;Wy&CHvJtfDvtQTiDqZddLQsZp/ghXTIBfXJuAuEVeY?&aS.Br
check all 760 wb;dg*Gm!BeZgnK+KIfmrtJHb$$VOUnSsF%kKXqAAlZWfTVJc.PRHI-tckUaiErHI;yM$HHXE.gu.pMeVXZ*pQY..nqu/CAKkRb+ZjZ*xEAI!eFwfPy/LQl%
check all 800 *DXkzclwwLsDGSZEwSCzW%JBIgYKL%I@NbXXjGkopK;WgiG.oeESHAAJZsAiBNvBkFSlbISIRgvxwLencZI.g?--BGePmrYV!W&Wv-Pk+OMZXP*.*.m*EcK-
check all 840 OBaQ+KHK$ddPNfznBJvlClQT+pnR$Dp@?Fkz%iBgDJpCS&CbOjdOpRGVgVr-?pbKCmZffEJP/Lrwvxnh*ymI-xX&p.oX+LCxk%bsBryOW*FPOL-KvNUU$.@c
check all 880 C!hVsS&knWDSDIxnBmm$onmtb;wRznoGf.b?AdaQNJ@d!L$PKxH!/qzFwHMIXrjMBFQmoFqf*rTlXr-qmnJzdPcp;T/-jv+cEVnxL.W!lvJyK*V.RIhEsXjw
check all 920 t*CHB&lN./T-gNLDpztQA-ntBMtc%nJ?SC.UevzgI;qXCMZl@qLI@yDTkWr$AX/QB;UX%vTPK&g!uPnQxn.cCXgLhSXd!*qF/@J*fbNLVPA.**$yCz%SUSf%
check all 960 fxN/iUeWiRYdv$$vQJWO+VYfr&KHWjSsi@&$esuJUMVTVSu;&Bw%OKHJuZbSCJboJuw-mr*aW!eSWmxN-sRRZOJltduN?D/KN;&n.FvJVbTns&/fHchf@Wnu
check all 1000 /A+.fZg%XzHaAbOy%ySdSfd.AjxTSL+isUag-N-qxNS$%uy&EchWUeWCj*DVPCxU-xgYqVH;jBQ.ed?bUnpw.k%&xXf&D!gAlDqNLD!@-qwTx/fs;ECXougy
check all 1040 ZlNOW?hq/IkNZueOdwGaPfPGgbOUvXwdRhhJ@JjW!FtOd$;HkJ.d-MlMeeGrDY+Plvf;B%GGXHo.Om*rnZqkFzrjtzV*lE%JpWMzwQb!seh+EkTXTcJiUQJ*
check all 1080 uq!ygEK&bQLcxiCHwBGDEFjLFQ%xTSUO%ulRl%%G//suqu.EU*FHx/mR$NXKL%BHH*J+?FtcaSgZvMCsOsGYBRSBTgXIpGDIMN*!r&FSVQPXWQ?RUJnoVyJM
check all 1120 %p%lMQ%@CFM/o@.kN+dsJmJnHWjm?FrJ?*Q!aJxGQdsdDnErFu%tWQjCKvGIv%ksFF&.XliouCdbjNlMg?ExqC*?JFowQjAzkgy&xOSH/DDOKB/AIM!Uj!hV
check all 1160 PFSA**mm%.QXc&os+tow&j;%;RvBg.te%!-K!hAOLkVR;/w;T$VzX*M%Nerx!BoQZsLuueDr+aTK+tFcghM@$!lcUyxiyaq$UNCG%JK?CAvlQ?$OfR.BZQS$
check all 1200 Xd?kJUUx*IM%*VkG/giAylbrGlHNm?-$wG&-KffiEKD;;/vMaT%nxH;yGGS..&w@LFl$yj;Mc@DejGEEi+xopwGrQ&wA-z*U.KNL;hOINAu%dr?kXflvUBOZ
check all 1240 RCUFDrrpCkvRAC@MRcDfhD?GOMIggqwDLl-KG?*+HHLudCuJ&WqfPe@rdGKwGKiZq!Jnb!vsoc?rOshZcIBDzNnibqFB.tGyZP@Oi%RKN@.JYwFYiAn-ALM*
check all 1280 M@Ki!fS%KbqaYNsInUgYxwrz.+GyCVigPN!izggCHF*XoARik$ltu*!L+a!bgHdaCBDoezThKJvB%uDAp-FSsfm*+r@?eG?R;X;vwvh@+nQJh-Lrzzej-E..
check all 1320 igSnCR%%;&DdggDupbaCcBWBYaPfm%NTOp&MsOGSBbFzDjXDoE%iYsVgjqAtRTr!v$?mcm-hZAucl.H-XOxOCj*Ef+bd+x@wYvu/%C@%%rDT+Yj*%bPu+tLQ
check all 1360 fRXYXdt/nacoUhJPnHumEYnsCtgn;gnOFOO-caHBKPYrmG;cF+kYwDhOchNseOLmxet-n?PIPkQkdO+iVeTPE&Jg$zncQ+Gp%pTv-I@KTSmjmwMNY+-i?aNI
check all 1400 JOevTjeK%QHYpPNhB?GkZp+meD!At.W/w%neQQVjPyZ*OUdptTVfnSfwCi+s*D.drETX;IBYMmEHfxr!Ho*r!iTX/u-;pkfZHwILiBr-UoEAYZL&W$&DmLXs
check all 1440 nMHEKLeKLTqcZovuljm/h.MgNPGzVfmbZY/hEJplN*DXR&fEuh*qEPOzEM-I?yHmf!;CZz;LDjZaPA.u+ayBQ;YwKAd/R/vrfcDGVgRAkiliPm&C./MdBCYK
check all 1480 lJnnYIY;mDe?vlg?FLmj-LsbN+r-VHqtMM!XuQXW&%mEOnHPzecFP!uFgx$ylo+gV*bPdLDY@HVcku?N$?TCZk;M&VtE.!OEMytkfhPR$DfquGsG-SA@nJ!K
check all 1520 nKs/L-FZ$ugFSY%&oS?bXY*uKf.TK!?QL&lbEatmdrogwlgrmkRsu?eACIF%;@CuGZMolKhfNL?@hDxFGDfiFONUeVV!cm$f?My!p?ri/mmiKEUhjhedl$gU
check all 1560 ztD?fCWVCc?ffA%IXvplopen;-&Aq@*nZQim*/c/yzeB!ut.@+VpwI&XkR?PsISzg.S*a/MCEKAiuSW$TwCcVhu;g;WQXHUPWj!@TJkRvYosDavb?nG&hpVq
check all 1600 p!bXmukYHdw/Y&aNxrWb!lmGXsbQf$KGA%Pbhwk+*IljRnKTYesleG@vTtVTifjaDm/ymJVMgNy-bYSwzfYc!%jMn.vKF;sGTSMJw/AVIdJ*o$N*CD$pl@+S
check all 1640 DrFMdJadq?jHplJn&vc-CS-$PeEwRGX&wvSJHpWMjNM;i*BltdgStn%L@Cg&%rRtc&BwYdT;BjI%mkDQGvGsmRcDK@P&sJZSfAIbn@D/FABEI+KbYPOPr!-z
check all 1680 XgFffXxI+bCzLovKGYIc%.ky;CLU?dOWOVIjdP.&ynxrIa*QlktQzX@MT+%Avep+EDWKR%*cDTt-WNt/yP$+nthPokuo?XgHYxOaHf$&QF.InJ&jjVPiKxpz
check all 1720 YZsXU;HCjVBkeOM@J&TsAgZLFxCna*DROhbESuUcMhzuoYDOUhCl$!Uvny&ATiHGGt.Oj@vXf;!g*-qcvm*I*wuU%+T$.?tAlXyDp&TznYjQDZ/qyeuZJ*ep
check all 1760 nfZg@L.VOEE/ka!&GIGAhUZFZXu%veSyRTlQpDq%UoiA!sDTQBcdDs+xHhSizvOEBMLJMNqyePcE-cHp@hjBdUexiZiDLtT@Avj.wjplJw/Hh$GWUshbrewd
check all 1800 PD$Rl@h+-;wrU%%&QmuTHir;F*VqGeDr%*-IwZmJr.XPdRsfozsNDNFzBUUBpQF%izMLTCojY$QU?dLVB/gMGbO$nhnXNMXU&lkT$URpkeRJA@%XNcuMDcaL
check all 1840 .uRq+Aof;ttIh&JCnAm%EJXLe&mdijOV+f+VIaSOxLWXGVYXyatbb.?-xlStDiPhzD&zzypCqZe!TFvwW%&SQXGm%gS.;!rfVxSPPsf%aaDfwFgTCWms;q;p
check all 1880 F*e?%JV.W-lcleSHplhGS!TSK%%A%iULCLMlvyD?cN;t?fz?kpX!V;/EN&N;IYKFqv/cIch?kvAYIvv*RkKToxSZAQnJlleFbJ$DURg+-U!ps/I!l&N!&JrD
check all 1920 ;?E+STCQR&ZQ;Oen?t/aqm-.xfWaHAvaqQOYIqGRAR?bm;&OMyVlAwcnXa.yiVt.Dbxnbg.jjet+dFGZTG.EcjI/@FzCr*wKnGGpKb@HwOInX.Xid/w!QQB@
check all 1960 EQGztXBw%n?yU+%?xwazsTzjs;PU/n.s;yVbkgMQwYTeeBeQLiwFtZf!IS*SOP?NSTxrgQ+ymOHQNjdq.sp;X$m+GodF.rrBjBXwED&CEVnJTzsFcb+ZQy./
check all 2000 gpINsgWeX-*VDtwNArMruAx&tE+xiKw.aIAtiKl$dQgGg@/?RfLEDVlnEamgVC&vf@!pOGZpnxFVS-PixSmYbRrFTGHMKhO?DQQuojc.IxAmaRvBfKgPTYMk
check all 2040 w-MqOLYzIpUbZnjWmIkczExOraa@B/FMcONTBY?cBx%QNYAD*H@ggDWnIi!wFNskXG@Kn;+HUDX%iBoV;e.n;aqebSzxA*YTi/eVhsaLnHaiyTLJbFXL?tNU
check all 2080 NXOQoE/YhVNi@rRuNXw.qYWluXJxZLEAowdztCBoUzDkrlSQdaxjKTAqL.IayRarNRNmZnKxrC*!@XNQEM-;TN.$Q%XtiDwUCXPgHpjJ@e;Sl/?iHZp!VAAR
check all 2120 udTLXikWfXlZwFr%aEm+!AY&q*x*/*DCl+AtR;V/W@bJRtO!*OR;!ZXT*twGZr&D.QQ*VyloPRtY%L++KTbDp@Wmac;pRDUujTVjNdtetRSDL+XwivdnN/Ci
check all 2160 ?@FqRTCoh-dQ-hUqHC@AEXSSeBAdcPn-HsiNEmN!uSP+ptpSWEXAb-&x&esxbHM+$MHZ;tIBOwUeAwpvF$pOXxhVXLldNDb*?ItMCMwS-?rEX!niylAIv+Y/
check all 2200 *lKwzP.EWQvSjZU$Wn$XVDwiiPePQ%G/*iNdgOdKRAwJio!xmyAOh*PLHfBkKDPjQcdjjSyiw?lpjLfSXmS+PKzIQ*/uhqFJUVWQ??k%Ra*sSFUJaQOrx/+v
check all 2240 ;PefkLYCvfr*oNiTTdkca+*EkIRTrUr-TDpfJ$hVpxqnC&qWC?q*WzTpIHdsnAVolWlSLThlM+Akh/M-;eHrm$ZR@N;/pOjnfA/tzDktGSfwuKrRnl@@/+Lq
check all 2280 duLpy.GXFih%unTlwJQwLZellbnxVLRGWfrCKRv+$tcr?.EDlQLRqcWpkms+Mlt!CHlbSlDVKBFPhB;mH%AYGAaaSzAqR?uTGJ$jsOx*CHeyJJd/F&hBvl*f
check all 2320 &MVjd@YecaQ-f?STdEv;nCAk/YOS-jD&-eNIFX?MBEPpnsWTnNaWIr$JhM?HPSEPZspFqcuhha!BiiDJTHNgy.-LMti$sDwpMgZZBEYJuFSCzgA&JP$;S+Dq
check all 2360 gRQFgKrqN.;OkhHmuEG$wGQBC+-rrhmmBANnABx&hvyPJHF.cEwRkJkdA$eGHU-obO/h%NoylxGO;GvWcqgnaNctiBPSD.d*iCzZF-LLzEpLmhfyvNPRkEUm
check all 2400 *pEgq@zFoV&amiVpWtNI-DFVh+pdUxbA/lkuUrxPXXLq&+Ar;/pnXxWn*?W;SVVlazOc&PEXmeaTErVQCOv$n/h&AJpKv*eK%RWX**fb.iCXrx-M;lR;M;ky
check all 2440 EzP.u;Y+RRkAOSJRZWeEQCnQOYFYRCJybU-FnSrQ+$jd$l/H*tpPknAz?bvNd!*j@HLFqWrpxOTeOh;BP@O$m-cQhyP%aQCAheYkrvBUqTxgSWkVtNUMud!%
check all 2480 HFKzb-DluHKX/PuXBn.KW;q@W.BXSZpHs@uTEDg%;zoPx/!HQWpq&Hs+WiXq@Rf-/DzKFXpSJvE&MuQ+ho-YyFWQGPbwA+TOLO&.cOOCztrc-ym%InwQuzZJ
check all 2520 fQ&tTnRA&UxUa/JhbZjGmJwGgvKGXqveGWXrlPgj*ssUD+N@riNZFy*eDVSfi$NmHQXaug$$*mpeQJV&O*JjW+GOq;+!RoyDlE$pbqPfVTGeSxTIF?;LJKBs
check all 2560 bwCUTQZaA;XB*OwTzwDM.hF+gpeS$fdPRxIAmTPWVhgvQUE.cDN$b!QdRLg;?KyWvxUvOD;jqGo;.lSyDQCqaShZWqITS@cfApECbTuxdp+KlHPKDUxsp&cA
check all 2600 UP/xasJ%Ioxf@aJNGmdNA!fJYRUhUygMZYYSxM+OucQSy?vMsPf+.lQ*vkEsm@KGqzTkBXUsMZlGSEWy$A$@$wNmWplauxX@dG&WNSlZKxPj$yoDvyCeeVrx
check all 2640 UTShN?ZcO!bgUSz&+pJHwE&U*zpZJh@LyayetlzDOH$J;dtcADAdMjhNG%IeRIXQMDGGCpAydN+rB&HzhQNgsfvtTvz;GQDf?UxIwoS;IBbgRRbDxRnZkZjC
check all 2680 SiAWzx%!rM?yt%TdjXPLmSIuy.FAH.prltY!Xt.y!@bcLVakuEoDw;j+-cQaFgJFxw!TF*zW/Q!+RYyx.I$E+wPvJFCuVosp*gflVouChfqiTKw?Tagq!$ge
check all 2720 LJW*FbRqKEoVguQBmL.+/TxMkWcWpvWBghKl.aBXiiXH$yLyn?.*zfo%;gWruu%LdKA/*N*fgSluaP%gdUNifk?Hdp&JiyQVktIwoVEnHg&CpwLWOGUHfaiD
check all 2760 RTNiuEeYsUi?ofEo;Qy!wWzZvPywRibGZW-OQ/!ux.ObgNbgNm!wHhEqYZ--TZyUfyGulurl+JzT*dyDrl@eTdnnfuttk/CzdVJk$a@QjQs!-y%IxHPpHr?x
check all 2800 TydnECYXLcwFMhO!%xDpgRu+ZjOh*guJM;M/ANCARTlKBxXwA*IWX?;tijV*fLUefyUxYtZM-@+-vV?ktS/dLTC!%wNl-PdYj.Xnxc$udjGEGoklje*m?SYt
check all 2840 TrWlXeZ*R;k.nZkPMGC-JDKUXGbdBkDxps$W&VmLMR-$T$NOlfgrVvhAL&Y+/goNoCv-!roV$!EAQbPmRgcOEwgXLiXngkRYRiMCInDo!OEyUgvvGXiwsd!I
check all 2880 r%JyWcbMPEOx+dzsaFDAYxH*j@fIF-zbWRVRKcEGalYYE.H?i+Di@wUZjTeWJbdz&l*MekHzWQW@nm-H&r%rvAUVFyfSdRkXWYvpR*Rj;LqolLCBXMsgCCVj
check all 2920 vJEtVJWB+jB&MlzjXvDbTJVJ;CcQAbZzkrBKkvIs;IvdrpDyA?Bws%AORWxOs+*-pdQfBFocXxERACltzD?niWtMA&FgffrHkWITxzj@mGbjO+STIsMhpDOW
check all 2960 v-jsbMn$wY?PsROjRv$HBLHuNwMNeOscX;ANJmRJ-GbAY+I.Vxd+/SII!BSUfnI-algqVUewCHewbIn;+roKIz/;EsVinfO?Yasvm/bf%sWone*NbjdngcwV
check all 3000 +ruz.UW?eq*TmDRzXxaYS-;RiY!;Y!cA+YOz.EQzm+iwvCbUNZji&LoIaaPQpPOvL.@tCBtdj!y.jCNVWQLgWEdnS;ghs$k$hf!iiITY@es+vxv+ZyL$DnWy
check all 3040 WmxwSdos.gX*xQCJ&AfOyd;OToMposlSTiMoLCmxNWsNTAVcs.@TMjQGnePa+QdoZFgthy%U$EGOve!vwxuHEIcOB/.%CAkPhrtn!sRQCPZfV%@NcriItK.Y
check all 3080 LvIcCvmyelPYrWuEo?uDQin$SbKmk%XvjEpBvxoTJ.fZaZBcsk?AT!oGcisnFCmWekAzgxUTR%D$rV??MUqpKjnirWBCy;OulMxE.eD?kNg/YhCT!%%nx+k/
check all 3120 -*LAhG.vmYHTJHrgmhiw+JUs!hjuLbUUEgBWSNS!?D;LvaBSAXK;oxWv&EKLmVZxhbE;?Z*ykpfz?GDMacWLy!M/+iifp%MbzYdP!MYbK.bXEX.KMWNOLetN
check all 3160 xeat;KbxYm+YLE/nJcXrfSENRuIM&Rrpg!Fv*tWnpOonuog-i+MMzt!r$nMCddTW%N@i-Sr!DL@sZIeAIrPuWMZ$ShF@.m@QLpDwvkTwLhwLsIuqDGl%zh$-
check all 3200 M;CNJ@KfLrwfQHQT*QLOduCD%%Y%%rL*?tmWSvcUgnEJ!nZ;orZwyF*U/rHH-w;Tfs;k;Tc;sdFcEzSxCrG%pEkBZTR@FNw+WPZ&dSOSar.XYkgJaLeUtjOC
check all 3240 ADQFe!@mRHs%Wbqr!HxfvkxwqoAtnnVVqzN@$FfdypM@T-!cAU.F/qSc-xG?o@!GQOJZPhkxhXcGS$rdMH&Q?tjsQDM?xmpPSOYDHd%XISHD$hTP%!O+p;VT
check all 3280 GmcjNvs-NDw.spnQCqfliEEZu-Z;zwP-R*mghlK.*mMEKvgLZdavkpYJ*zGW-AWLfLMIBPqaMfSCmoCBYAz@A+TgcCVo!/aDrlqeWuGPJv$tWbTCZ**m+@Pm
check all 3320 ZQOVoaK*yJiLF/p-BSfLsDKqTXXt-aRLN$y-TkX+cs*!yjdCXJfOD/l.?ob*.xr&PK?*TeUoDqlBOZdrreVgnG;vwfdrAIBGMhdBXpoO*yCy%HBpiG$ufnlm
check all 3360 hJXCoQNqthXGHFv!hzHLuxXaOjaXAHGcVcqfBzmamqPcGLs.cfcMI-ZkWMt@@rQBf;Hku/X-Vl.z$dZKrTEQmdWO&ufKNxMRF%GTV%xYdGMytLA!%qrIM//N
check all 3400 TDuznni.qHs;RUsm%S@!BT+tcFUJdxYDkd$W-V-rOQ@l;+!zacs?sZPcCWgL/Xyg+.n?arN!@Lt&vdIT&H.Hz.avLnHQ!QkskGxEf?rtv;leIDKxqgzgx?ZO
check all 3440 DPIKS?gRQxW;GQr-*zz*tvgYK!JsGhtZ?t@dKq;MU&HArz&cfjEcigqCLcj;zablI.!FniyPISZqC/ICEr%SYGh--?m*@uAXYnlH+XBf@OoFJJ/q*@ymEAaj
check all 3480 ZmHayhml!dKGc+CGOc$q?.enLo-@E?Gg*/RhM$A$RsAWZAQkZrth/$YEEyRDgbW@k.r*N$mdn*nEjo;?GYFaY.gYmZMnzYfGu@hhbGE!!vP;cf+tp;E$*ibT
check all 3520 dVwiCmUkouCCD-jCVOQH!cyJFvmadH;+iBro/?Tb&-Vszl@X%@u!+zKjM$/aFSqwpolHTsaAeFBxiB.DHMpKgQdBFDjgF?DBWxUs/kgBUJ&TikMH+LOHduaJ
check all 3560 bqTjgHLTzgKKkmhVP@NuJYnMtz$n;ZslbLKrqXVc/de@/gZ/jFqs$HPjqC%fPUBaBDr$TpfREOCQfnwreHgXB/rtU$EIGSbp@lvA?xDNTrc+WDPN&ScOa@!s
check all 3600 &SraaN*GGumJ@Ei%zh+EWPBIPQ-bbiICJf&seNWXabzpoUUAiZnNfJdxr.VwDlpvrCFweiHRc?CIpPnK%.*uzDG.lnaecck*QwVR.aOG-bxEp-tKlHJSdc*y
check all 3640 TCOR?hfZWIsVU%GwgQsoKWm/M!crD!HGAbYrhkvJLjZJjqSYeZL?f@mQ.+wNdRiuwNuJ$nv?mqrAx-ejzkbjcQX+Z.gNENqoBFkp;eraPav!W/O!YW.Z&Yov
check all 3680 I-mjXkt+XNXo-ALYZsHsmUn!MImGEawur+i-p-aNgYrWT$ObBm$iJpZ!LcU%qf@cLsaFMLaxRY?Cp+zVvTkkkW$rV.GaiQzKcgac?QjK/.n;Z&AeFUb/KdYn
check all 3720 K/qBZu&/S/RoRkJuuxxCUvriZmzwSdd/yHDgGCdAvlA/IdLyMsXs-PXFTsT%UDpk%NYEpZd*rUCqLJh@O!&OFUervbgMGe/cwoMTqD!;DkiKkrldYdKrYEUG
check all 3760 aRUFeEgb?gissw*JNqNrWt-ayi$t!xegZT+.+VLjkAZjHy%QQHEv/zmo!ngpZB;B*&MSW.xR/l%t$QCqKpPtI/Rt;CfGhLJQVo+!kpeKbWhEhLu+Swv&ym+G
check all 3800 TCiZFQW!qJoAVcF&Xog$pAsCY@ISvThIL?VS*B.FfVHXskLPGTXqAsXRc-NIF@EC?.FdmxQ;QPp+P?BRtzD.w;ZPFwireyMUGKjl-uh;d.JkFTCLuB!IJ?T?
check all 3840 mdvvwFJ+UUhbBXRYMNhS?qjJ+HWkw&;mO/M-oYO@qJ*LQlCKBqcYygE@iq!@oGYOu.qrCkNjI.FE+B&SWkx!PJ*sLHwR&Nd@Ebecb%eFqo$ezQJgnsaTV;+z
check all 3880 Qj%pCJ!QjRZq%uzvDiZitPTxyq?QvVk-!!ahIa!kW%*GsobhVttWOgIBRRgJ!wK*&%@jxT;PDH/&r/zGQPHwnv@kSGhcdYaToWp$!e.DNjfPQP/M$AcaBBhM
check all 3920 ?/-%sjjromXsX$&T?PE%m&Sc+l*pW-WITK;&Hd?&oLOpIBa?t.t@zrqDXlT/ZvR@swzI;EppEffxAoY$oH+pHtjHNWmGgvavSO;lneWbLFmqFkV?-cZhlyCI
check all 3960 BQIfiXw?$LlhaZpQdaAsjfPvawhBFejTweF?JMU%MlbeeFvHw?xrPXOjvqBqp?N&$QFROebh-opHtZeglsLTz*BGANDKVcw@+e$OJysEADO?QLDtBUo@sTIl
check all 4000 aEIQtv@*GdPTmffnpo$&WnwmNXcoMl%m.lgm;UxczjDpaNy-ZgkDqdhNPxIutxbftJrSpt-cwd-FheN%!Azv;DNP?QrqGgL@g?j*S/m?%ROBZcnJMPLjmvHC
check all 4040 EAsmaIbqiaXthE?mMORplrUfzPsj@qdvu;gR;+acwbSjNJcEki!h$Ya/HbVyv?+DNOZb%kTJMd/gIbwUfePhcdc%YhAbyTUxYhbNwxXk@uTnBUn*/ppcWW/+
check all 4080 yOH$Gn+PE?AmTYMbPGVtfbq!*g@H-!Zc+FAHIjQJHTv/sT!wmNIbz.qRSI$hTZR*bXa&wnupdvrx.hf+DapUjV@VbQwFMtOmsrLtlcrVl/a?blInSsFTqleV
check all 4120 ;xw+/-e-Qu;W?m?fgdFrvmVw&-yDMK%?jaj!wM*LoTaKCAaSXJ?BBEJBn.sZSgwtCWVz?PR+TWmUDQbrfTJq$bk?.&hdcVwQG;rNben/s.Q&JzaCd+kmrFrn
check all 4160 fCynPGtbSdFcTnezCndF.f*M/@iSiUJ%bv-XxClnSg?TwD%&N?zkdwDPKZS+DR@X.mlUe*rD?wTVpiNNO/Vm@XNChNqPDP$WfDBF.T/Lx*!*$%;TM$Jjb%hr
check all 4200 +IEUMehLkoZiQga+NNlxyAjOYlZ%h%q?EGv;gpz&O+ZqJBopR/bh&ZAdCB-&vbSvPSN*cPfhVzV$LtWHsMbGwCemH%tznOIAhTI+xS-jZz!Dd&?UaDP@MoOD
check all 4240 LwbKNxBDkWfI.Bg@R$.&RoYx*AqmODOgp-wZdj+JQZjUn%p+fSVhi?BTdpNntg&%bU$KD%+PI;Ite+QkbMJZNIFBGHXjd*s*gToMiYVk.IXFma*JCZI%Me&D
check all 4280 S@Hp?i*XjNNtIH.zY/mUUc-+bdnomkRUn&pjJ%Np!QryAFGKTlEmn.OIwytKwbGwww+*vm.VT&zm-*;ABnNZKtgPzX/hb%WGpSdzIOjdpN+IVvkpU@bERPCV
check all 4320 **FbVGPXjzUvaNGfVxdYETmh?&s*fBHbT%?e!ZffhbwfmSiHiZ-q?W!bfJYWRVIqcLNx?bOcASUn%.BGsQE+v-iLzngVO!Mzf+CL/uJZru&GE$$%@ThvFVPP
check all 4360 bj/nX+IwXRig@GHcfN..fVcn$lMP!RYmcCeEPaQTdFDpnskNDlgaraOcLZuxcBkszyYZOFw@EwUj@xAsFTbGvpOGQ?+pRo$!$Mn*S&hJYA/obcFnCK!cxiTy
check all 4400 fXyETEepmp$?oIk/U*kTfYEOKeMhSHS*?/r@bQkjrAduCECYNfeaH+@CRJTxR%lfPpATnBru*WiABDd%DXr+GDh+RZUIiXe.zNYnpyMnJR&bF@?rRZh@V*WS
check all 4440 ?pdKBzzxwu?LfmQ/lIqjpN@c/lniQszNdOvkiNmlNOQvehehhP---nWPLuC$zCcrwm/jWdT%nYILoZl.bdIQ;tPeOBHuk%V/oqGx&%VbVQUIVtiAeGvWrIWJ
check all 4480 VPmqvCsY$wDBJtf$AR?*N!.@eLXcNgX-unx@ntFMdbDsTcFkjLAp!+G.Y!!yOcwH?ypeeg/K/&aQRMj/fzdBbBDux?dueOReFE/vGB+phHE?O;KnemTw!?zY
check all 4520 rR?Ojobg!@&Eo+AsZGadpfr.?uOfGrl.e*z@%k$Nq@bQYIPIQXkFllh&FyWtRl&%&&clNmzh@oODXGrwZxLk!@v/GLjtMctyK.%F?opfj%ECVA!*!meskASV
check all 4560 el%fsAkSPK&pGofawe/aiKSH/mv/Tkv/vaRquUsMoa.K+LfH?icD+$ewIcon&XmRRgnoCdX;j.VfLB?tAhIda!NeTVFpZI&-@?bplMADa+T?/BmG&GiPbIdS
check all 4600 LsrPXCMSPHaCJwFxerOCNVPDKxlASy;wKMJ@bKPoAnV;aubHwqqpF@qEWSmCgaY./?H%QKruzthILcTKv-J$EodZtPHjq@uXG-rea+ENKlfTayYP;QfV!PDH
check all 4640 UIpmvp$ePv.Xeo/*Et$-XMAkntisV+eQBL*B+RicbmH+GJ@kPdkGQpOOzDfg@Q%jfrDZhORQt-rfdXWcuQ&.IWwV%VLlfb.hW@JpgOeYGFbja-wXNgAAzCPZ
check all 4680 -X?/JJ%jz.wTDr.&KndCUdwxxo@&EKHvA&JL%.EaEX*SWGbWJcsys.VztbVWZPcbmmqWiK&WhqcGtvSNk-Tzp-sZoSqNyKZ?JPHT&zRonrc.OWPZ+;/azQ++
check all 4720 HhH$uIN*ojZw?$FusipqJNpRuBG;E.KTr*k*E+jx&IElvNu/Q@nRzTA$-&f.u&ZLWCm;YrJ?&&?icvYLg?xGjgtegO*DyLfGcvJBbdfgOsm;%F;hGQ;eerG!
check all 4760 *&srx.mhwNd$$Q&zkQE!qnO;yMMfCQ&oQODBqgrElnvAY/*PLDvecEiRHpGlnoPSRJN&iANYOT*kOc.h;mdRvpr+?azB--pgSzXEx;iP!H!k.fx+&DgsBSvD
check all 4800 +B.Wt*GCgU*.!+Gf;ChyZcETjo.luQLS.J@@yPM-w!Wt$+%zGrrSWQFN/Xsp&h%b&h;ks+zVTakyC+aE-cEbchqBc+oe&Puy%UX%YO.ttv+oMbmdvJBIw?/e
check all 4840 pj&KaJA-cKcZEnaw;aiAnCp?b-IftLwj/.O?s&twhBdrX;hTU%RDz&%OK;BnEetmn$-wTp&BVE!mov$S&gKzCwhv;T$WBxipMvovgNOrURjB.IBJb?@rmyXB
check all 4880 EfKAJogrxpZoMq%jfGN/X+&PKKphmdLc;Tdw%hxNmgfiD;FgnbdT$?s-na/h+UZ!UJ?.o;+c@C?UZ-JyKGPcpvX.HI*$&HF;as+osLTjCEfzQRAnempoQ$xn
check all 4920 YQE;jc@VaiFV-EW$vPLNSwtXp@jjCVR;fMhYNv?ssKksysTsNjoJzwPxN@S@aULTKufgYryfqktdledIoJjJEH%KEVAPce?pq.v&voqvOxwal-TCWdMwxOpl
check all 4960 IOENxXEaSo-OA!I;deEiWnnJjvGhS+liod+yUgiqBG+AEtun+FoPxXwgMrKHgM/jflJaeAHmlPIoXs&+qdYT%wowR@iL*vIRhxtHZjYEkhkFJH!pZBWh&%As
check all 5000 -LQ
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;iFSI@$k$q/%@r@ykGiCbtGabaKkZfskSxKH+%lJqlQXtF.I.q?zvQy1Rl1jiNK1N1PS2Q1h2E1H4E2$12!2H6h3QS3TNf1NC1!$1lRy?Q!fLZSezvY*uN
check input 266 &KcQJeI!UmqJW+-/EuGfrUFHET-BAH-HGvyt1n&Q+h1H*1Vp1r1D1i1s%ijkb;MKH273y9R6&6p13@12p11&5R20&3p3@5N5S9M14S9N4@3p10@7N1S2M2a2e
check input 792 U3Y3y5!23y4Y2U2e5U7Y2ZTW1rMq1By1LM1yJv2u6%12Y10D6?3g3I13g4?1DfF2l2S2.2$3K3k5Z21k3K3$1.yL4y5p5LEMq*1/$LqYF1!/uE1QaM1zta1y
check input 1050 m1NO1ci1XBG1sT$1Z2d2.9d19/dsZ32@?g196n4ck64n9ck60W26G3V8o6L4S4u3x2?2+2s2o1l1N31l5o6s27o18s1+2?2x2u3S3L3o5V25o4L2S2u1S7L6o
check input 1733 VGEvHq1So1p1S1cn1W1i1D1l1E2V1Z2R2G2?3I3P11A@3/9;/UZasZnumpXJ*TLb!/Ev;FZJzV@wx1Jgj$gVCO&-tkK@cTbc*rmhF/-*t1&ZQeLM$KD&NASq
check input 1880 @RPjeJh%@vn1OWaqIwmVDqB;zQ$CSPqPv*DEo%sOdoSMtgGBg@a.;w*p/xLdYVMarLFSlDjs$YSMeQS-la*qCK;FOw;N+;xUGLsCuBGax+mV%gzeNXzKHD?e
check input 2000 j@Id.QxXhHj?NAsNbiJ!BbOet!EjWTinvwnsgtMBEtxhCVBKcSE&iwufBp?cQeaeErhMOqnNqjS$km+o;XlmVI+rm/1qeCkmWs%MpAiXSv1U?!auavGklcZC
check input 2120 acsD;*AP?S*zjQ+yeYeE1%XYdUwu$ZeuYEgeZ&zamy-qQ?l-qeyhwjPBL!;@ocG.TnMa1jHy+$ipMRN1z/oLsr/ogAhjbpvCIuPYp%n/vLaCa;@ExUfWH1Mg
check input 2240 CmZUkbWdP@f.XoyKvDT-bZ;i-WKOK-hFZHiDe%Ztr+&?UVDWBCxcEZfUc@&;*K?a?vwTBC%aBeqBWaA.xDQ*lB+pRE!eZp!gwR1rU!x@AxSAxgvt1wUA29.121N
check input 2508 pS$19y9S$8/77r@158E7H3S4q5k6R28k4.c4u2d1u13c2.1i2t3&A1n3H3x5R16C6Q4?2v2&1t2A8n!3;qhQE1ew1P%2v1ql1!d1L1Z1B1.1D1r1K1s2X2?2Z
check input 3007 L1ec3k1c4Y1o1PRP14IPha1Ii&VY1ZM1-*T6H1J7NF3RnFQ2Od3jh-m2j1w7SDA+M$ZT%z+$ptcLvJsDSc;AvO/oTk%oslf+oD&gw$pbusQrqPn-VPMDXcAe
check input 3167 +$+*ld$Won$YuqkFf&s+SiHLfzpEA?nx1w2h1ft1$1/3p2B3V2AZSTA1FLA1R1o1c1Q1SN1o2Ax1?1pn2BU1S2ts2MVMVq17S10Vq89S9Vq78e155Q11ge66Q
check input 3724 .2+m123S21Q3&9I9g8C3?5m8X8*2i9B6!1j3B4ZV3n5*9v7c6g8i4K3x12K5ig2c2A1&2c1&Z3A3f3K6J16K5f2A2G1RG4aCaBz17@1p12!1.13E1?10o6c1m
check input 4204 P5p5!6cx28c6z19c1x3H3x3u3/5j8X13j7/4u3x3E6!6Cw1k1S1Y1;1S2V1!2e1B2E2.3Y3vV5C13V4v2.1/.2v1V2C1R1D1&p-Q%PuzO/waBrhUbLUBcEKY
check input 4468 Dd1UV1+1-1G2+2P2J3-16J74EJ@6K2o3j4G4k6J14h13l5e3/18e1l1h2StV2Z3v2/8K6l15P6.2A2I6F1aB4LFLG196SR32i8SR
check rider 0 %/1gb;Yc&zU.WYVCfVGeYDou;uvbg@YIN.L1$Y@qNkq/?t1k-*oaEjdinvJhX/rPDRpwUFA1GidNhnvLIwzfP?JYUfCPC%?JA@/IjqiY@GQIR?a$Ufcr.Qy&
check rider 120 UXhELAfqrgkqd!jR1WnvK*kjOc!m.oltJDUqLpojK@XQ$hA/$q-X/ADQzCtasfGp!UdJ%LH.DYM!Y1AP/&BMPBQgC1;mrN!wG!kN*-Ixa1malJ%Yqcfse?JA
check rider 240 N1&lDXS+;HSZmB&lYhVtPI;$&aiRrIv%tSyaXIYd@.La*i@aI&Upqwg;uayFYMay%efLM-gBhzx+Rye%?RyFGyw&wLX@bcaithN.XMlIMX&yEOaoq@n!.xub
check rider 360 i/;PK!;f/yXO.FQBI.hx1K?DUIXk?.lm;Otu$o?BX1V.emMi%y+;&!&bAVZ.yI?DrqnSa.fBidCK/YyKjM1FNW;-mE&RIi;QCqtM/?GwgC?ZYeNDhbUCw+B?
check rider 480 !S+*wXci-eFI*yzaSe+HxTZXWqODfGxNbya*&emS*/1hdmASPwh/fRxjd+JOG&uVzK;c;hs$P+uhYRARs1b/g+iUpkt/RwqIpKF+./Hsk%-jBenmxpP%RXk;
check rider 600 sdbvOkPem.pUQ;OY+w@vi/yhLUZkezp+w*Wy/ge;bp&rTFjcopJjLoz1Y-/c@*O@$ZTAV&hE!*voTHLVO+Wu-;gNm*cfvgitXrbKPJoPqT!YD1-hPAkQ1Y$l
check rider 720 ;M&rGJHvOMsWi$XnHFUeDuHYzcVxahbkDi1of&n?rMzoyZwD;prxiOkzF-TI%cPcZ;Dd+ZiraTSQ%xv@U;kVORkg-uleN?Npk/u$uaF.X;awckibVIzUoJkG
check rider 840 LpdVYk&C@qenGMjNrMNszL-.gL;+vcuTtOUuXZe-fSYWv?JpHwE.C.Ojfu.+MxTre.VvYekPuC1FAiFvolIOznTc-IJjU?oxrnD@Kp1OdI-epdVY?1u-U$Q?
check rider 960 PtUV*@x+xEmDRxF1/ZaULQJw@R*KDWp?S&CHEzQhMRjhIBz!e*E.KFQtT-hy@GCJRCqLC*wc+O.khD?Lmbe1xgDe+yRnsDcZ%iJNYtTRtuJ$+Ib-VXVZHay%
check rider 1080 Dbjg?oz+XbgtFf$yX&CuouaEu*HQ/StJ&dGLryrhDVid;mQmelSAj@AnPl?xO*+ZRFb@wlxSTmfTlnCqQ*Q&*&m*JvIxwD.G1djNsOm!sIAmnwUikzkjgcov
check rider 1200 xZK!gqluBvqEAhXyj@%y%rU/*BXZzUe?WGTbr&MvaZLqN1T@n/riIQPTAqfPnZVKkr?xwm&BE+T.QE.rPT+$gEuyjxObSU.FVYtvj/;H$kSyMw$VIwpx%T$c
check rider 1320 LHFt1z?Rv$ABR&zNCNOW%nGnkN1phQI?opgPV@jnYMFSvHlmygN$/uJEz.s%KQjchGrWLzb+MrBEMIH?/NYdYB@vXYH%csrVM&wqu@N1Y1ds-l%xPsuqPlYM
check rider 1440 O!$adaGIZWakDeRzT&Fw%ntDKmgEHK*/+gKrPRpJGqcsI+$+Q+Wd-HwEfeubOEavlodT1*L1SPHvujTbF1&!r?tJ+1jdy+I+OBKQigO@okNlnULpdKY%uJs@
check rider 1560 /MTqJ+@I!Ly?&%+gMC!OaIJ.nmFARAvOqa-lGViMSAbpidmHSCE+/;yPmHvUONitBvfz1QxwqNWzdzTR+wx%1P-%Hw-FVDETAfiMobZQ+YzVUd+SZqSZVaS&
check rider 1680 /.S;i!JpsZNxDvEy&$Sp.ekvlfelx@HptzJuCBwb1iLfVBaW%ynCF?iNpfPDUdVE&EY+f*RPYl/hU?Gfs!.qm;-Az@jKfJY%R$ckCwZlPzG&trZxpMmyg&$s
check rider 1800 hvYP@m*hVyOn$+bHZnpsn!BT?-C%&;*FRNITkcsbvVZVvTZWw;&f&MBavNGfHUCksXKgFD!&1-Ok/AKeP;FhJxSw.E1!g&KUIMSY.Sq*YGrcWq?+UCBZFQvi
check rider 1920 XSw;GE.pNUl/yLWQRXyMGH*QDjgGqK+ANZ%yabo-FBDFy;jTOcA$!F/cvO;S%/UiRvyFExVmEkYS.pVC1YVGtdbvQ&poipvS*/KM-V!1*my!+TbycfoNioei
check rider 2040 sRHPHDr@UqN%fxOGMr;Ue;ynAgVX+X$hbDahE/$%fCRqk1Do@MVwbN&*OYwXbXy$rVIK;tm%x!zu*vS1TAQkBO+C?cCLihWQW$J$j.cKsA&o!-RZTisN?x&J
check rider 2161 AF-GXcdhAbZSE+EziPwHFqXK*TMbl%@$xp$@gUuBzodjwvU%Rje!Zv.LK&OZiaKtFRUerdIiCApL?Y/p%HUxPLnNLFQkcTsUmgQraKELoOXJRhM/GU;w?LSO
check rider 2281 YOrGYpNLRCL*Z$b%-*h;DtDd/Ch.eFcWd.DLVWDItUB.HxiN-JjFxrN&InLjNI-bBFRiYFYnKTo-E/.kiIzxGgTfPa!B!MpGL&DisiXnwfkZRJU!%qyWJdnN
check rider 2401 goKkF.dME?UZRljMyTqPucut*ovqdhkl*aZqfz1!pPULhIciuFEdRrd/RXYpgoxwYHAoCFwqEfvL*GXYxn$m!wgAlFMSF?bo1m?htYCwXEDe1OLpNR%rmidL
check rider 2521 e@hndIZgiuXDdk-B?YseI.?%l/X!BW$1YKxMxru2Tkg*BP;E@WXpkZ-N1kcjzwD$U1gemBFl-pXEY.BJSvG?A.WuLQDBAr+yFaF&AzkuxrR;BMCYDJyrZOxM
check rider 2642 v;ZShjEiHbnDn@ey?1tdHRvHsuEJGO.DsaIF%&i2MRQWusBbd;BsdehwXg/.vVnRe?RCmOyB?HnT*tzg?jBd+ZKeVFEvLRLCK@N1$Ix*Wy!O+HDZdRfvQAaP
check rider 2763 ziFH$kvT?mkEXa!&zGJ*@Q?Tk$!iwnfY*M+ksl-d$ylDlfdEZsnSEFDeAue/zaQwMUhE?vLbDWw*YE+!yIwIhD$;FjQ&@y&mpsJbo-F&mkieGltCK%JeAtfl
check rider 2883 WfzYMT*IfhCpFJMpA-JFbl$tQGw?tpT*rJW1YFQgVEsbAnij?Of?SG?txXpA+p-YLFuItao/QKao%X$G%1V/o%a@Ab@EDl?LlV$t1UX?W!iTc.oK;r&yjfD.
check rider 3003 dR!r*!He/EBx/bfzDBTgstRNCt@TrIxvw1aAIxs-;H;rHzXzYk1QwSgRoScutx.j+.-c&?beQPUapRbC.IaZPh@bMgFE1VLTeYc/omIC-L/yKm;sqloXBQcS
check rider 3123 ;v$X.jBnsDhFrnTRV%HWylSd.Lvf/kfit+-&/&F%viZ+P-K$/T%;xEU+;vjenLBjSLZWnRZaU1RNxCZgbywam.IGzLpgsuQxAWqvwaZ?f&HXr-/y-SvsaNrI
check rider 3243 AHd.&J?w+%pGh1OlCFCO*TxflV?*m*g/T$ktRYlGNBM-UGbq!RAnOVJ$I;TRPrFGd.NeoSPV!SZ.LyKmnf;CfwIPTfwiPbDazxqGU?Fgu&hJmYTS%;LE+GM!
check rider 3363 @PTEuUr1RWp-N-o?EiXKoFKj1YiRA@s?IqOu;i$rA;TyEufbIhl*/rQhzAofEnNfyxNOCzweCtHuxYWE%+bxqGFTzdBvWMIyDr*?RAgAxGkOWq$ZwFDc$*p%
check rider 3483 *%XgHW;o!Nhn/*htumKbsAr%WGfyG;fBy@nwqXlMu@GFGaSoxrQ@diORv.Y%d.+Dapr1cZjTAgFpcES@zZpjSmrFpY@psTwPx+%gKHpxqBlIKgnvN@Xi1R/W
check rider 3603 cj-SJKl-RnEP/Szf@%Ojc%vwIJ&QK/g!%zO?;prW-SWJsVdL*CDzl*mdDLBbPjJTHxk/sbisBs+&YxU-t&lKRazesilr+kzoez!fsXkPwui-@jwpcNV;wIph
check rider 3723 RUncqv&CO%dqOeof/zbLeihBeNoOCwJ/kEq&tywdhtIvaHRP1fv?GA$@zbEAGDnRk*LZFXmktFYL$vOo&OYv;tmacAjGW!J2-AlrxmnoJa1tF*hnkrQ+FVRx
check rider 3844 e+$*hdjYnTlSrTkCwbNJ/dznM.yiDmf-+.dXW@uHOJM*Icv&?Jto/kJBXpbJeVPE*-/dfDc*.ONu-EFYArdG.r?cZ.rD*+breb&bDIkfm.c/j@k@Zn+i/R;R
check rider 3964 UhT-gd*BtOZlhceGPOcFSsPfIABL!kCXA1sb!FsAHUBJO;buID+fZrYJ@uT.u;JW;Yb+jSXdetKtV/+YhSE+WTuB-dRjEcLQAT;gsIdQnzUBPm-R@QHOq?Xa
check rider 4084 TRHP;&IX@aOg@Lube.FSesT.WuAk1ICWKJAfX;OLsrRlhzesumbQO%lt;po1C/;yp&+WrwA1x;pY;yjT*O&fg?*M+nPT!ADYgvDLIiVCvgZbxUzhB.1Aikx1/
check rider 4205 R1WMYOiOYM&HcWacKtL!KG;Vq&vwSapfvmtV?Tct&?WYdwrT!CB?-phwsYDfVDHSmS-Au?aCyVXQiKW.QwVHe$jUab%AiLY%&*akbFAW.MHMsqURTRqIHS%r
check rider 4325 vAGZXwNyo$1siXL?%.fWRHANy&/GVxaMsY*nTmc/jW;LOnNpmn;iJGsw@WVjvNrchnLRyAY-qoOx.PzeW!Q.IO/u$1VyHhS%Zpf+mpM?SGPGAZxbehW*bRrQ
check rider 4445 /kU.BA!DEZhl*1mPAKV1*%uYgweSBmf*sekXgX!W?*EVBY%OUQPQPgldZdsAIidN1FUy&BpiNyhitezCQnrbn+R1&Ud1QlHC-FA?x?YBJ.R.RENcD1!UQVdB
check rider 4565 $V1+UfK$csKuXVubT;Pn@s&XKwv!MThTA$retI@AMhMV?zklcPLcjrgViQ&R1GHKG$ZSA-?$QvcyMwo-ghk$u$P&ZgHRqvXRrHy%-.zRwXxJehdXY%eiC&$q
check rider 4685 &;Wtzcw.&@XC@nOT+LRwdapYntL?FQqzuOl*ThjkuGOtZeHMJu+zDFvAI-LtadhWV&buIbRN%@.1fyeTvENELS/q!JR.F@jezQ*aS.nJkhlRY!$ztf@B;?rZ
check rider 4805 Glxp?asvGaQhkJX+MHoKclbn;F?Mj?xS-NTKI@FlINSVo-wk&SBKRLWY%oelqtILe!g/VHEZq&s@Ff-XWiIZ@;T-xnZ?ILuIf.IDF*PSUCSHZ!dmLwUlWuB!
check rider 4925 i-*Qzs1$.omzZHjPAW.K+TLfSY!%qsHpyEPHpFldOjkyCSbmL/&f?/K+opihGMdbCmg.X-%MoLZ&
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@69VuhWqV-MCwE$Q70FSHZlzQ?S-RfK69N$ae-+KVEUnSnChvaVoHIxN%PXgCA1nhNFrt?sh@goRAWIqfHzsuSkL-m@?
check timing 388 sPhK$vUzNsuS/gWRh*JceP1-A;f!zDHjsf*UKpivDUZ*PJaqVBTM.%RyijOqFo/l;?epNFIR&LPLs.j1%TexrW1XNtOlaGmlFI&@?Q&ShjazWbx;rslnjfIt
check timing 508 @X$UbpxH&C*UZEsYSQy-t@Ve@SY/K&mApCBSHfuJj@ct.rgXQsOM*rd.rYGS?$nv+Pfy1whzvLcLI$%DTjC?qRlW*xpKURJe-?nbSp66w.FvjtgYhHn%!70C
check timing 760 Va@+TxJbcBTA69K*UYfMdjgwEjE70/$LVI.H1npDc%69gaX?PxcQLxbCs65/gJPLzR&yf?poVy.Z&ibNu$jiuOnp1J$!%aBX.satMAnqEG-PAr;zbCiO/$gP
check timing 1145 IWxKs41Pji-oKOXDGNJBzsS@MztGc/O%EwJjBS&MiNeNuSfah%BdFg.@zHmi!ANTvtwlFAZIn.Ony1uqw-ELjfF%oio;YPlXYTbe1jkyrBap$!Yr/zBYrO*x
check timing 1304 o/G?WLrmySR;uEJBAyjB*KJrDmiocxZ+*qSuzZY;lobG&cNkF*p.cN?ruIAHvsFRu@tM?G?Co@-jxbLAQ1!?qdgWMgKal$fphdEkUcb.gA8-/fpLCpNy+iYx
check timing 1431 OQuw;x*n&JMZ+RphSqZdSvKt/DfKBNJA?woJ;sczui&NLUHUOQmrXO1&Mmq?K66hg;-raFsLVDXx63T*nFYzrYCTHts68J.?b/dYndTf;r69*dRAQ-bh&wyH
check timing 1809 %iuj%/qXcreU*%zXEGDoVEtXV?Svq-LWoaIWSAD$OTymCb;.RtroXlJwgnCi$ml?wpBUzaWJBkVA9*dM/FJUYvqe.WynXC@*G1EZQEmzSODQrCTbQR*PRQS-
check timing 1937 AHRUIU@jYe/avLhe.cZPr@fJq%FW&OBVMEfMN&I;RvOpHGJs@KqTFm120bCqzZWdocnGbXe68fp1qmaD1%1lWq;%PkT%ieL&f@Ia!qZ@./dnfLnURaNbk@?F
check timing 2240 JfOwQO+!a+%JX+LaKBsZcoP;@KUuxSMgBLq%sVMbBuIzmGfsBy*aX$ITFMYce!tsy-j?qtWgnOwfQmf@ehlDasi&a!LvSHT%@Y!ikrqVhsieGZAxELJBioMu
check timing 2360 iMbcsVkGXMVRkfQDpUV1psicz*$xrOyYK1PLH@t%rkKyJQi.*RmAoA-G1HpWzIx@o.L+/VEv/mcsOkiLBpzJOxLNnCvA;$s52D1dGD?iR*%&PZ-fLm;E*-N&
check timing 2531 ?8lJH1?$%Jj*MYqv/%wed%t1y;1&oYBqlHYlNwVwaOBd$iXpj;JVpP/K*XkrcTuEcEh.WiCMosdQseZDkM!cpzHh$w%a%Yu!/Do&js.ACI-UwJs&iysOphtp
check timing 2658 UAc/W;xa-EtEGmh.vMRPTVmK;sghQPmlhDf.QHv%$k.tr+sdvx&Sk@W$WZSQSbnqazH.rKMUZghb-xqKfL%;Bqt%;w&kpHsVBh*Oo&R/xMzSvGVLuXQ!Bpzw
check timing 2778 WrT?&R/$BiXr.2i66QpYmd;HT-uRz.70ESof;ItJYcSxt69X;@RgmGwMBUVIGuUm+RAYHVhf/Nf/da!;vUgc1x+WDUs/t%e*/aDtK1f@;D+XGIzhQepGxchP
check timing 3098 %$WRdq@jrugf/AFbLAN/*i6!E/W+YwIokm?p69rQ+hQCkL@T;Hv49K?Pp%!j;UAekwhNsj1$GeE8fmXqynD*elkcuEDQGjg*%-XONIsbXr@DXbNlmkt1Q;JU
check timing 3344 pfKQ$?AJLe!QAjKAW-i;RZv-abmUhaNMEHeW&EBb?LOj%&KJg8H.@Av@wEzP+Pil.gGrnuvcYZhmjEVBQquLpNjWV%Fk*qPfY/&p%vwyGAO?.g&QgCGg-zmf
check timing 3471 js?YyMlhbBklNTMqBcZJC?xGlQ138bvt11x@zp1KhCPLTc$q%FGAlxK?L%ENIseJrxrqJZDM1eleDvPKQGSUYwXvOgz@e-rpAdm*hXEf8U;.lcK.v@vcTJd%
check timing 3742 wuE;a%JDkwsKMTCNnbNdTGAgi-jKjmG?PYvoT.v/cUMiQyfUVymbJl;oOYf$N$W/opCYkhqPKEFT*&v;H29zBM%a;ZhSZ+Z5EI$LQ&XH;&a@&58wfpPpa@Jb
check timing 3949 OEo-68FlX-vhJoHQOIp69QjbfrRDlb.ClsDTBhf1tFmNkLIbwPS%sbUEDgkC?S42T*pNHrMjnZ1.?64H/l/oMgSw!ey?69olofn%hnBN!g;69ZbE;+&XHTNk
check timing 4438 m;70iKCJg1*Mym?NyIxacjRpn1+%y/MRLDbO$yELEUK@zW?AN*OP%gaXCq$roDexXAPtZsdNQJQhKPe;-vODI66bt/o.VuP.iuOp70@aNv1GZ/XOYBD69bQv
check timing 4825 SGtzgGjguO70Ep?FB-;+SXJf;35?.MimTH1WjcoSKopDH*wQ*Jr%bgsfg/lM*mM7fYtLt
check grabber 0 A871+?Ax+gcQh/&A%WzqQuHhpvqCZr.ejl*LtX1-jt%vTQqr$rzOGAg*R@OAJavQ/Fv-.F%*thAJ?mCLNd-HNt@bFdaTruOtgnt/LzN.PJTKYH1p1JjVcXpM
check grabber 988 ao@uQvHWDmZH!aUkKd!OK*SBymL+RvGwhnNBCsNIoxDzR*U/!v1U&SOftND.HGmTt/i/ksA*?@elLm;HvWbPcPS&QnmFCOJqh@dxT@GiWuAYH*ngX?A35uwp
check grabber 1141 q%@w?pyfOzJxkFeNy*/&wzrdsycaqFw/c.Ow+.H$;htnbLSMjWLKpRbhuspWRuLXuMAal1MvX$JdGkxXYsuEOTjchbXbopZkpJUi;kejaVYnyneDqS+DMO%r
check grabber 1261 CLjuZ%WG+xyfdPl&aKpN$tNlT;jIbd/zExIyAioFs;k!DRqpAqWp!I+KfHQFIpnLJ+SlhmIKteLb&@FSv1AbvZrR1OlTcKzIVjG&Ueb+g!bzjeHvkarQA@IQ
check grabber 1381 Fk1M-Z@pGSPcEBfaNvdf%P%OBj-Ri+uiVXS$hP%c/&SvIgP*/*1OaqanFwJdxkU&+/eOypzrfEFq&/tnXMKRFhWN+nqxFUAZbimljDSnMx;vkhl&1O&oS1;l
check grabber 1501 G.LB.$nBcelT-JNYGgma$qkzDMHoRrbgw/R1pGCcs-R$Na%*bBt+mewX-nFPKNuSZRp!$kS&%DsToNW1;hrAtV!Cz%.LAQKN&s?;rchfvT;1-GfLQTw-OLim
check grabber 1621 AP;&-/cTJhFOEXoXYEz*AurkrHWmkVHDZKb;+bSlfJr%po*f@DG-%wum$Er.$%yj+?a/VCKHgjR;L!SbJdU1cvM/Cv$X!QBdWlKpaZW?FeRNRM@K?Y$?JahJ
check grabber 1741 NEMwJydv&jGyDOTOGydNauHO!W$Op1!RYXN;iKqamcrVhrnJk*fG+p1dMu%*eEuo@mA699G1sLNzScGJRHag%uV.k/%WZDwkE+XMzpjkIQ.YczsAn!&lDs+G
check grabber 2557 oERFlGkuzV?WRvCeTkzsSo&*?FJwDA+uLrhDI1BNGsrMmrjpXpGB-Q-B&HYA&KMpZwR%MIDOVCR/XY$hS!ia.*ef-KyDsMI1$dKAV%XuZbRxXVhaPCDjqS;p
check grabber 2677 X$r!h$Xlpls$!yZfW%&1fse&l*GO-HdM*Ou%LOXBfdG%.ThbW.RSzgvUx!pf+oyE-gwL/qatufv@chb.mXv!ZovgkN@AN?mE-DVLMg-aeDM*i%mf?@zR;%Tw
check grabber 2797 gDoQOwBCp1qdjm@r!GdGvXCW&dJw@vFqpWoKClVKXwhAH-SP;u&D*O1%SvbplbNs!E/Hl+T@aJa%WYH%1I!ATeCz@UQ?;t$LkNl;?aNAFCouZ.PxQh*kRmGO
check grabber 2917 *tbeBtLl+MBYz*SHL/Wsmyg1jJFSfWFlkoFOKHF;mxB%NFkPIDwrxuScf$R&X+Ka@Omg+xIEWNRFbCdhjVjkjRPD+NZWCN!NgClDMbvjA-MWECl%KPt/B!ry
check grabber 3037 .-*+1A4QuoA217OFxf;.+Ux&+.1O+yF!EOD!-iGkq@WrQqDT+FuEq;Hw!Y/iBG&m-D@Vl+L;eGZQhYy1V@yH@lC;sTBNoR$?D$ROj;m*yUXV-Ww&BGDlKik$
check grabber 3374 iajTETYUnzyjbXMVLbmXD$HRxZFKSvrfOCTD1X?BE-VkVKSDvBNGsahquO*R1xGOE&jWJ.RIHq$JRTNDgHoE/LMeHZCWo&dZPglQfPnI&$WSTtT%?Xx@IySg
check grabber 3494 !;@N-Rxm+bVeM-N&Sn*u%*.AKXJb-lBkExKCkrHmlaqx%1z1ie.A;LhRCzhKN*hAMmlDxK-boYzdpRa@YVJpPyQyh*A?GIOdbrsBrb&bj@jbvEpHpf&saxcJ
check grabber 3614 z.@+hWZMVZoO;kPk!D!GmA475GD%j/aGbwa%C$bpJugWh;QkSeX.IUoJiA!wjtsEU$SIgURZymK-iASd;G1/JhIOC$rIdVwfBSUiP1XoIcvkJWqLsxWeYfAz
check grabber 4206 I+HQUWB&O+L/m/dfnY&Unost.pFWfzj*rzNYfyF!sI.P+w1?E1$bfhjSN1-HAphfvzqf%N!oAOK&vZiLRBKfRSsk1.AnM$o-+A$tJFacvNmUDT*$/lWNXEl$
check grabber 4326 t?W/TaHbVZz*m?@PCqwnSd$ajUJ*@k%EMw%+QLzxJkq@/fD.vjXL.ulAU?Vh&Ba&f+-MgS?KM1/sVKixIaRrXaejDEU@uolF.ZPIqo1EuxPpfFW?ewF1prpf
check grabber 4446 WLq+b.xZeh&O%VXV%Hy*r$1woCz@YaWy@QS/s?cWYlNLm2cUzKT1;WQqdcQd.LnTiw/C&;wsnUtFPhYacY*xp/VXCsz%s/yR?az.*bwjY;?nq/b!TWB!Frvt
check grabber 4567 S$xEmn%;oMZQUqurA170iayXf-mcr?MPSeUYCwW+%x+KlwXlAKcT1m*k*jxi@nsnGWHiYH;nAMO$I@QU@r%RXjox.KVI+%wHQbg@Klrn@XK&fdHh&.eBHXMK
check grabber 4854 Rzw;vY?oUE-*HkJnDau-&g+ZbsFxGn&Pe%LWvBrtsJqYsZkYn&AIqcbwX?gUGR1fsi;DmWPsOI/KeqcSPJRC1Hx*DhobAQj*uxNzIvu-$AH;$E-sGUj+Ojaf
check grabber 4974 -wQiJ&?LrLrvyEmJczqRW.+ErcP
check race 0 C%80A81K82x81n346U82G164j81b184Q217U148H75f80v81B86K226qz80K248y88q102Q225U82t81b18p81K81Z183B242bq81-150q70O80J81w82n76-
check race 4345 M81+82K146N82K81M82/82+
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F1797K118GH1126A118EF
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k1796-1246k
check trigger:3 0 w3041nw
check prop:0 0 .*gyEPXKW1K685%kgi$-XVUiLCs%a*qE&aw+*2328OyXwfhlsjiWbBEK!WlYIpBmUmjhU-F&i189ni%xnqK;V%Zl.1ro+MeNzhmrefCVpMTG+az;hrn-LRUs
check prop:0 3312 moCtC&tVwfxN*aimcdBupqND.YIYL-$W@?tOVZtF%eBt.ktLIYIeq&fvlaoGAwTpkvNSFUQxQv@!wtu*GN*wcMeFwvNtd.-@KQ*Ii!TYvFjM&XobG$M*.qk1H
check prop:0 3433 dqlktvc?HDpMd&*l@DPG+XRM&cox%Ie!YUAgLiG;ufTVD%QE/*qNoZXPOo!ubjEylKgdKc&XkeVDZ?xI*yJ1$kOvBRiKr@fmW.KxM*jOVSeEJ/mIPsQ1&M%/
check prop:0 3553 OHShMs-1ONCU;HiCOFhTqe-eu/yokbDjqJOXi.Lfon?CRSKYz/$Y-/V-Q-q@Dg&%@bFIUqkalf-g+@dWOF.%t*!%X?JIp
check prop:1 0 KzZhpx*HS%Z
check prop:2 0 nj/*g&mBDq%4100KwrTYZAQEgeYkZprTijhWivFOAr;$zOdoOBvsJxRQcodpvNqZxOsaGJGQS$JvPF&uyuCfdbt?NLyXQHIfmu&VebAX@eV.O+tAO$ip$te1+
check prop:2 4217 PHT*wLq?$Dx.Rt!IBSlPp.vIMDpWfRShN+BH*HACIYSekDcGn/tz-tFwJi$hrjplf-PD@Plh*tdQ&GK-ZG?Zsx*mrQRNkapfayIdgProcaT&R;Ea+f*+H+SO
check prop:2 4337 skJPcFmkgyjT-lFuhY.vEXPXokesY/!gO-BtM;FBVZGMDKNaSpqSLSFlCpqic+RG-LD!WbRAOBbFPbWMT+xJj/*pTmHyj;BNr1?xP?SX!oK!?f%moXBP-siq
check prop:2 4457 gJ.L?QA.AKU@%!b.@IQIiVR1Eg?&doQrK%XP1ImzIDMw*J-xpBvyrViZcHriXYqWtrTe%ZLWrQnG;lUYXT%V?b/LrX&i!K@Qokoem&dZfDpBh*$tTIZiveD;
check prop:2 4577 fQsFxrDkvN@H*raOUGZ7&rCzDodgDx;aTgF
check prop:3 0 O*XBzZFlXSy861LuVrcD?JgyXG*DCRczF$.sMimlglwrGd?cKunbDINr?A$s!yG+IxMX-JSN;Jemwfjs&nw!hgMX*wM;uEVtIZ.&Y&dMHi.gqldIocx!/?jr
check prop:3 978 XNOu?!Lz.jO-%qeilS$gO.NK;c.@yiZkMzxnohZv+Upol/MYFEbMVK?@S%k1rnlanaXQ&z+/@loHawCveXbBiPzx!IkR$lSXBj1Iy@.SHPeXaGylAZ1zpnaY
check prop:3 1098 dAmumTUpfv1%WjcML$gp$VkqxzIzx&EZSuM$DCoCSGqJAuQhaotfN+y.gHwEa1p+hS+bf;@?p@RB@/NYdaejtlQkYkzUIsKJg1e%GvWh%KzevfthE&%xfT@C
check prop:3 1218 lycyk$D1wfzkEjJwl./@lErJ!BrNgzk&2F?SZoXGkFGrA-+&aqbqEc*yxSlGA%GUzGJfFthPMdmHCh-lvV1T$dikUkZMIMj.ySaVvoSHXsYzARk!?&nsYiB.
check prop:3 1339 ad!/KgVH@;rcFCLtOs!P?I%ArejAeNoMHD;DUyLBcDybmntRsR;b@-LXCzmrsGXAPINSsJZyQYe$pB?VNIdpV.zEzm/Y?&!-/+1-XMLeTW&y;B%FMrTCmY!j
check prop:3 1459 thqQXR-x%mRqpjMHR/TVH;l*d+gzbgDNvLPBJ1dzy;gnb&Ptg;1b/MjIf%YiNOZufc&O*&VS;GEKZe?+jkF%b.?gn1%;zkVfGW&Xhel1bPbiWKoWmx;d$BuT
check prop:3 1579 H1DZ%oy$Che;qng-Zo+RPlTYtxmX%QfNzc$M$oyP+gAev@zEGEdzA?WN.ZL$IGaMPenVpjtvHrY1gWur;K1PKp&CVGs1e!XsAFYieSblNki!;+Znvl-SX*fj
check prop:3 1699 fBG!$kO1TWGxsSBExFSz?pTrCJP1Ml+RXqL+EjDfvmawZcogE&FGf;bOn1leA*s%?*f-YpvaE!x2YrJkazCJHQ;taB.;WFJIdzE+dxqA;D1gNM.CiOGQmbfs
check prop:3 1820 RO$%.zMbGB?NeUms/tJl!NKbVz.M/BK1;ekNZGw!%ZXQcaY*OyVGV@fr+fM-kFGqHWeFZeDEY/iWhi@JlBznyqa;!e;-cNLX;YUeYHtU1120y;WvEeBq+d
check prop:4 0 +JdxR-T@CDM1174EW/BvrbiHEha*BWPw!aeiqVOQyeo;xDoMLSVPTpNBzWqSOFqaL+;z/g$UnDb!?uVmSj-y@JprwVLd+jiHVJqDgU+puqdw-*?r$dkG;tTP
check prop:4 1290 /cfxDC@LrU1137GWfRjtiJELM+styED;iTWk1.slOx42gtR&Nz*jxm1PfAljmMymjKJq/%+xN?jlk!awfXoElD1*%&oueL+mKfShI%uil+H-gBvXsgbwkoTe
check prop:4 2583 Yqouk%oMaTDunP?$-YINCrlMRUC;k*B+?v.XlSCzhwJZDTnrLXey;W*PtaeUy+BXh!mNcxa%Yh1fSB$Qz?b?;MWJBCO;Ze.bmsagvRVmrOJ$wdzphb1ep*Zy
check prop:4 2703 XAk@-MsCgSEL@W.zvY/ghQ.Mo$TBlPiNYSnq;Me$UnvpLEQF?UN;w*suc$mvBAbVMl?%ndvZV!cNpo.CUFXTlKG-?U&@dMDLcgXS-bhmJTX&urgZw.i@NS-p
check prop:4 2823 Kvo;%JGQvGHU.;prL*t%S;/nCIauOTNIjYH!$+maAfCVZKPpatb*Ut/1Ey-rXjrIuZpYFudpVRi1@XeLqdtDA1@syuXERvfK-xb@tqzkfrHi-Q&W/SiEuPYr
check prop:4 2943 KNXvErzPifRYm&irewNRGIR;auPArHalYBjrz1/shfamnbAQjpQ-th;nBVdL&xvMADkyN%wXstX1GqTQEOZUV%XGyD/IA!vdGoR.+v*gpOiY+?k1700.Iaeg
check prop:4 4759 LQ.gy.1MHFuD&KW1qgn-kWaq1*r-dZvnJgMkNDkfWquGSmUBSq1gfbuxXzUzn+eFPIKHCQYnoeUt/aS.mbdJIKawCSnm!k&oDnY%aOY+tmt!GJp+GfBIDyH@
check prop:4 4879 E!1tGODs.&VEg&hr%HuIPyDSZCATtILH1f.gNYBTDtzGBls1IlaAt!ihGnVTbJa$ZgRsR*vxgTC!/dR1p%qEq$z.DRayncIsAosRV%edC.DceO1*LaFJwK?@
check prop:4 4999 hm
end 382367f57dd05bbd
