pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=vault map=ac42930f4a0b3afb tuning=f3a607abfcd6fa55 inputs=5b2494fdfa4d65cf ode=bb85c73917633a6b
level ../golden/maps/vault.map
mode custom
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
1 move=0,0.5 yaw=196 pitch=-53
1 move=0,0.5 yaw=194 pitch=-52
1 move=0,0.5 yaw=193
1 move=0,0.5 yaw=191 pitch=-51
1 move=0,0.5 yaw=189
1 move=0,0.5 yaw=187 pitch=-50
1 move=0,0.5 yaw=186
1 move=0,0.5 yaw=184 pitch=-49
1 move=0,0.5 yaw=182 pitch=-48
1 move=0,0.5 yaw=181 pitch=-47
1 move=0,0.5 yaw=179 pitch=-46
1 move=0,0.5 yaw=177 pitch=-45
1 move=0,0.5 yaw=176 pitch=-44
1 move=0,0.5 yaw=174 pitch=-43
1 move=0,0.5 yaw=173 pitch=-42
1 move=0,0.5 yaw=171 pitch=-41
1 move=0,0.5 yaw=169 pitch=-42
1 move=0,0.5 yaw=168 pitch=-43
1 move=0,0.5 yaw=166 pitch=-45
1 move=0,0.5 yaw=165 pitch=-46
1 move=0,0.5 yaw=163 pitch=-47
1 move=0,0.5 yaw=161 pitch=-48
1 move=0,0.5 yaw=159 pitch=-49
1 move=0,0.5 yaw=157 pitch=-50
1 move=0,0.5 yaw=156 pitch=-51
1 move=0,0.5 yaw=154 pitch=-52
1 move=0,0.5 yaw=152
1 move=0,0.5 yaw=150 pitch=-53
1 move=0,0.5 yaw=148 pitch=-54
1 move=0,0.5 yaw=146
1 move=0,0.5 yaw=144 pitch=-55
1 move=0,0.5 yaw=142
1 move=0,0.5 yaw=140 pitch=-56
1 move=0,0.5 yaw=138
1 move=0,0.5 yaw=136
1 move=0,0.5 yaw=134 pitch=-57
1 move=0,0.5 yaw=132
1 move=0,0.5 yaw=130
1 move=0,0.5 yaw=128
1 move=0,0.5 yaw=127
1 move=0,0.5 yaw=126
1 move=0,0.5 yaw=125
1 move=0,0.5 pitch=-56
1 move=0,0.5 yaw=124
1 move=0,0.5 yaw=123
1 move=0,0.5 pitch=-55
2 move=0,0.5 yaw=122
3 move=0,0.5 yaw=121 pitch=-54
2 move=0,0.5 yaw=120 pitch=-53
1 move=0,0.5 yaw=119
2 move=0,0.5 pitch=-52
1 move=0,0.5 yaw=118
2 move=0,0.5 pitch=-51
2 move=0,0.5 pitch=-50
3 move=0,0.5 yaw=117 pitch=-49
2 move=0,0.5 pitch=-48
2 move=0,0.5 yaw=116 pitch=-47
1 move=0,0.5 pitch=-46
2 move=0,0.5 pitch=-45
2 move=0,0.5 pitch=-44
1 move=0,0.5 pitch=-43
2 move=0,0.5 pitch=-42
1 move=0,0.5 pitch=-41
1 move=0,0.5 pitch=-40
1 move=0,0.5 pitch=-39
2 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-36
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-36
1 move=0,0.5 yaw=117 pitch=-38
1 move=0,0.5 pitch=-39
1 move=0,0.5 yaw=118 pitch=-40
1 move=0,0.5 pitch=-42
1 move=0,0.5 pitch=-43
1 move=0,0.5 yaw=119 pitch=-44
1 move=0,0.5 pitch=-45
1 move=0,0.5 yaw=120 pitch=-46
1 move=0,0.5 yaw=121 pitch=-47
1 move=0,0.5 pitch=-48
1 move=0,0.5 yaw=122 pitch=-50
1 move=0,0.5 pitch=-51
1 move=0,0.5 yaw=123 pitch=-52
1 move=0,0.5 yaw=124 pitch=-53
2 move=0,0.5 yaw=125 pitch=-54
1 move=0,0.5 yaw=126 pitch=-55
1 move=0,0.5 yaw=127 pitch=-56
1 move=0,0.5 yaw=128 pitch=-57
1 move=0,0.5 yaw=129 pitch=-58
1 move=0,0.5 yaw=130 pitch=-59
1 move=0,0.5 yaw=131 pitch=-60
1 move=0,0.5 yaw=133
1 move=0,0.5 yaw=134 pitch=-61
1 move=0,0.5 yaw=135 pitch=-62
1 plant yaw=137 pitch=-63
1 plant yaw=138
1 plant yaw=140 pitch=-64
1 plant yaw=141
1 plant yaw=143 pitch=-65
1 plant yaw=145
1 plant yaw=146 pitch=-66
1 plant yaw=148
1 plant yaw=149 pitch=-67
1 plant yaw=151
1 plant yaw=153
1 plant yaw=155
1 plant yaw=156 pitch=-68
1 plant yaw=158
1 plant yaw=160
1 plant yaw=161
1 plant yaw=163
1 plant yaw=165
1 plant yaw=166
1 plant yaw=168
1 plant yaw=170
1 plant yaw=171
1 plant yaw=173
1 plant yaw=174
1 plant yaw=176 pitch=-67
1 plant yaw=177
1 plant yaw=179
1 plant yaw=180
1 plant yaw=182 pitch=-66
1 plant yaw=183
1 plant yaw=184 pitch=-65
1 plant yaw=185
1 plant yaw=187 pitch=-64
1 plant yaw=188
1 plant yaw=189 pitch=-63
1 plant yaw=190 pitch=-62
1 plant yaw=191
1 plant yaw=192 pitch=-61
1 plant yaw=193 pitch=-60
1 plant yaw=194 pitch=-59
1 plant yaw=195 pitch=-58
330 plant yaw=196 pitch=-57
6 move=0,1 yaw=359 pitch=-5
6 move=0,1 pitch=-6
8 move=0,1 pitch=-7
16 move=0,1 pitch=-8
6 move=0,1 pitch=-9
15 move=0,1 pitch=-8
7 move=0,1 pitch=-7
8 move=0,1 pitch=-6
5 move=0,1 pitch=-7
5 move=0,1 pitch=-8
6 move=0,1 pitch=-9
10 move=0,1 pitch=-10
20 move=0,1 pitch=-11
8 move=0,1 pitch=-10
6 move=0,1 pitch=-9
4 move=0,1 pitch=-8
1 move=0,1 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
6 move=0,1 pitch=-13
7 move=0,1 pitch=-14
20 move=0,1 pitch=-15
7 move=0,1 pitch=-14
4 move=0,1 pitch=-13
3 move=0,1 pitch=-12
4 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
3 move=0,1 pitch=-19
3 move=0,1 pitch=-20
4 move=0,1 pitch=-21
1 move=0,1 pitch=-22
3 move=0,1 yaw=0
6 move=0,1 pitch=-23
11 move=0,1 pitch=-24
8 move=0,0.5
4 move=0,0.5 pitch=-23
1 grab move=0,0.5
1 move=0,0.5 pitch=-22
1 move=0,1 yaw=9 pitch=-7
8 move=0,1 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
5 move=0,1 pitch=-10
6 move=0,1 pitch=-11
1 move=0,1 pitch=-12
26 move=0,1 yaw=10
5 move=0,1 pitch=-11
4 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
4 move=0,1 pitch=-16
4 move=0,1 pitch=-17
6 move=0,1 pitch=-18
21 move=0,1 pitch=-19
4 move=0,1 pitch=-18
1 move=0,1 pitch=-17
3 move=0,0.5
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
2 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-31
2 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
2 move=0,0.5 pitch=-35
2 move=0,0.5 pitch=-36
2 move=0,0.5 pitch=-37
2 move=0,0.5 pitch=-38
2 move=0,0.5 pitch=-39
2 move=0,0.5 pitch=-40
2 move=0,0.5 pitch=-41
2 move=0,0.5 pitch=-42
1 plant
3 plant pitch=-43
4 plant pitch=-44
7 plant pitch=-45
4 plant pitch=-44
2 plant pitch=-43
18 plant pitch=-42
1 grab plant
1 plant
34 charge move=0,1 yaw=0 pitch=0
1 grab plant yaw=13 pitch=-68
1 plant pitch=-69
197 plant move=0.15,-0.68 yaw=45 pitch=52.74
66 charge move=0,0.06 pitch=-33.65
2 move=0,0.06
75 charge move=0,0.06
10 move=0,1 yaw=221 pitch=-22
9 move=0,1 pitch=-21
7 move=0,1 pitch=-20
6 move=0,1 pitch=-19
4 move=0,1 pitch=-18
5 move=0,1 pitch=-17
3 move=0,1 pitch=-16
4 move=0,1 pitch=-15
3 move=0,1 pitch=-14
3 move=0,1 pitch=-13
2 move=0,1 pitch=-12
3 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-9
1 move=0,1 pitch=-8
6 move=0,1 pitch=-9
8 move=0,1 pitch=-10
26 move=0,1 pitch=-11
7 move=0,1 pitch=-10
7 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
4 move=0,1 pitch=-13
4 move=0,1 pitch=-14
5 move=0,1 pitch=-15
7 move=0,1 pitch=-16
22 move=0,1 pitch=-17
6 move=0,1 pitch=-16
4 move=0,1 pitch=-15
3 move=0,1 pitch=-14
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
3 move=0,1 pitch=-21
2 move=0,1 pitch=-22
3 move=0,1 pitch=-23
3 move=0,1 pitch=-24
3 move=0,1 pitch=-25
3 move=0,1 pitch=-26
3 move=0,1 pitch=-27
1 move=0,1 yaw=222
1 move=0,0.5
5 move=0,0.5 pitch=-28
17 move=0,0.5 pitch=-29
4 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-27
3 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-33
1 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-36
1 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-39
1 move=0,0.5 pitch=-40
1 move=0,0.5 pitch=-41
1 move=0,0.5 pitch=-42
1 move=0,0.5 pitch=-43
1 move=0,0.5 pitch=-44
1 move=0,0.5 pitch=-45
1 move=0,0.5 pitch=-46
1 move=0,0.5 pitch=-47
1 plant pitch=-48
1 plant pitch=-49
2 plant pitch=-50
1 plant pitch=-51
1 plant pitch=-52
1 plant pitch=-53
2 plant pitch=-54
1 plant pitch=-55
2 plant pitch=-56
2 plant pitch=-57
1 plant pitch=-58
2 plant pitch=-59
3 plant pitch=-60
2 plant pitch=-61
3 plant pitch=-62
3 plant pitch=-63
6 plant pitch=-64
7 plant pitch=-65
5 plant pitch=-64
10 plant pitch=-63
1 grab plant
1 plant
1 charge move=-0.7,1 yaw=191.27 pitch=0
1 charge move=-0.7,1 yaw=191.62
1 charge move=-0.7,1 yaw=191.97
1 charge move=-0.7,1 yaw=192.32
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
1 move=-0.7,1 yaw=214.72
1 move=-0.7,1 yaw=215.07
1 charge move=-0.7,1 yaw=215.42
1 charge move=-0.7,1 yaw=215.77
1 charge move=-0.7,1 yaw=216.12
1 charge move=-0.7,1 yaw=216.47
1 charge move=-0.7,1 yaw=216.82
1 charge move=-0.7,1 yaw=217.17
1 charge move=-0.7,1 yaw=217.52
1 charge move=-0.7,1 yaw=217.87
1 charge move=-0.7,1 yaw=218.22
1 charge move=-0.7,1 yaw=218.57
1 charge move=-0.7,1 yaw=218.92
1 charge move=-0.7,1 yaw=219.27
1 charge move=-0.7,1 yaw=219.62
1 charge move=-0.7,1 yaw=219.97
1 charge move=-0.7,1 yaw=220.32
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
1 grab move=0,0.5 yaw=108 pitch=-25
1 move=0,0.5 pitch=-24
6 charge move=-1,-0.51 yaw=109.09 pitch=0
2 move=-1,-0.51
33 charge move=-1,-0.51
40 charge move=-0.62,1 yaw=203.47 pitch=17.04
2 move=-0.62,1
36 charge move=-0.62,1
160 plant move=0,-0.38 yaw=225 pitch=60.91
1 move=0,1 yaw=103 pitch=20
2 move=0,1 pitch=21
1 move=0,1 pitch=22
1 move=0,1 yaw=104
2 move=0,1 pitch=23
2 move=0,1 pitch=24
2 move=0,1 pitch=25
1 move=0,1 pitch=26
1 move=0,1 yaw=105
2 move=0,1 pitch=27
2 move=0,1 pitch=28
2 move=0,1 pitch=29
1 move=0,1 pitch=30
1 move=0,1 yaw=106
1 move=0,1 pitch=31
1 move=0,1 yaw=5 pitch=-3
89 charge move=-0.02,-0.21 yaw=3.4 pitch=0
18 move=0,1 yaw=322 pitch=-13
7 move=0,1 pitch=-12
6 move=0,1 pitch=-11
4 move=0,1 pitch=-10
3 move=0,1 pitch=-9
1 move=0,1 pitch=-10
5 move=0,1 yaw=321
10 move=0,1 pitch=-11
18 move=0,1 pitch=-12
8 move=0,1 pitch=-11
5 move=0,1 pitch=-10
6 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
4 move=0,1 pitch=-14
4 move=0,1 pitch=-15
5 move=0,1 pitch=-16
6 move=0,1 pitch=-17
21 move=0,1 pitch=-18
6 move=0,1 pitch=-17
3 move=0,1 pitch=-16
3 move=0,1 pitch=-15
4 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
1 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 pitch=-21
1 move=0,1 pitch=-22
2 move=0,1 pitch=-23
1 move=0,1 pitch=-24
1 move=0,0.5
3 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
3 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
3 move=0,0.5 pitch=-30
1 grab move=0,0.5 pitch=-31
1 move=0,0.5
5 move=0,1 yaw=144 pitch=-12
3 move=0,1 pitch=-11
6 move=0,1 yaw=143
6 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
6 move=0,1 pitch=-7
4 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
5 move=0,1 pitch=-11
7 move=0,1 pitch=-12
28 move=0,1 pitch=-13
6 move=0,1 pitch=-12
4 move=0,1 pitch=-11
3 move=0,1 pitch=-10
1 move=0,1 pitch=-9
2 move=0,1 yaw=144 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
4 move=0,1 pitch=-15
3 move=0,1 pitch=-16
4 move=0,1 pitch=-17
4 move=0,1 pitch=-18
6 move=0,1 pitch=-19
22 move=0,1 pitch=-20
4 move=0,1 pitch=-19
1 move=0,1 yaw=143
3 move=0,1 pitch=-18
3 move=0,1 pitch=-17
2 move=0,1 pitch=-16
1 move=0,1 pitch=-17
1 move=0,0.5
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
2 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
2 move=0,0.5 yaw=144 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-31
2 move=0,0.5 pitch=-32
2 move=0,0.5 pitch=-33
2 move=0,0.5 pitch=-34
3 move=0,0.5 pitch=-35
2 move=0,0.5 pitch=-36
2 move=0,0.5 pitch=-37
3 move=0,0.5 pitch=-38
3 move=0,0.5 pitch=-39
3 move=0,0.5 pitch=-40
4 move=0,0.5 pitch=-41
4 move=0,0.5 pitch=-42
1 move=0,0.5 pitch=-43
9 plant
3 plant pitch=-42
25 plant pitch=-41
1 grab plant
1 plant
65 charge plant move=0.37,-0.8 yaw=225 pitch=21.56
8 plant move=0.37,-0.8
214 move=0,-1 yaw=315 pitch=0
13 move=0,1 yaw=302 pitch=-12
18 move=0,1 yaw=303
5 move=0,1 pitch=-11
2 move=0,1 yaw=304
5 move=0,1 pitch=-10
5 move=0,1 pitch=-9
6 move=0,1 pitch=-8
4 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
4 move=0,1 pitch=-13
1 move=0,1 yaw=305
6 move=0,1 pitch=-14
26 move=0,1 pitch=-15
5 move=0,1 pitch=-14
4 move=0,1 pitch=-13
3 move=0,1 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
2 move=0,1 pitch=-19
3 move=0,1 pitch=-20
3 move=0,1 pitch=-21
4 move=0,1 pitch=-22
4 move=0,1 pitch=-23
6 move=0,1 pitch=-24
6 move=0,1 pitch=-25
12 move=0,0.5
1 move=0,0.5 pitch=-24
1 grab move=0,0.5
1 move=0,0.5
6 charge move=0.81,1 yaw=252.45 pitch=-38.81
2 move=0.81,1
73 charge move=0.81,1
2 move=0.81,1
30 charge move=0.81,1
4 move=0,1 yaw=1 pitch=-8
7 move=0,1 pitch=-9
4 move=0,1 yaw=2
10 move=0,1 pitch=-10
17 move=0,1 yaw=3
20 move=0,1 yaw=4
6 move=0,1 yaw=5
11 move=0,1 pitch=-9
3 move=0,1 pitch=-8
6 move=0,1 yaw=6
7 move=0,1 pitch=-7
6 move=0,1 pitch=-6
3 move=0,1 pitch=-5
2 move=0,1 yaw=7
4 move=0,1 pitch=-4
5 move=0,1 pitch=-3
4 move=0,1 pitch=-2
13 move=0,1 pitch=-3
30 move=0,1 pitch=-4
12 move=0,1 pitch=-3
2 move=0,1 pitch=-2
10 move=0,1 pitch=-3
7 move=0,1 pitch=-4
12 move=0,1 yaw=6
9 move=0,1 pitch=-5
6 move=0,1 pitch=-4
19 move=0,1 yaw=5
3 move=0,1 pitch=-5
10 move=0,1 yaw=4
10 move=0,1 pitch=-6
17 move=0,1 yaw=3
1 move=0,1 pitch=-5
12 move=0,1 yaw=2
5 move=0,1 pitch=-4
4 move=0,1 yaw=1
7 move=0,1 pitch=-3
1 move=0,1 pitch=-2
7 move=0,1 pitch=-3
3 move=0,1 yaw=0
16 move=0,1 pitch=-4
2 move=0,1 yaw=359
11 move=0,1 pitch=-5
7 move=0,1 pitch=-4
11 move=0,1 yaw=358
9 move=0,1 pitch=-3
1 move=0,1 yaw=357
1 move=0,1 pitch=-2
8 move=0,1 pitch=-3
13 move=0,1 pitch=-4
30 move=0,1 pitch=-5
2 move=0,1 pitch=-4
9 move=0,1 yaw=356
10 move=0,1 pitch=-3
8 move=0,1 pitch=-4
13 move=0,1 pitch=-5
11 move=0,1 pitch=-6
120 move=0.99,1 yaw=336.36 pitch=83.24
45 charge move=1,0.47 yaw=35.45 pitch=37.92
2 move=1,0.47
86 charge move=1,0.47
47 move=0,1 yaw=175.84 pitch=79.52
2 move=0,1 yaw=95 pitch=-11
4 move=0,1 yaw=94
3 move=0,1 yaw=93
2 move=0,1 pitch=-10
5 move=0,1 yaw=92
4 move=0,1 yaw=91
1 move=0,1 pitch=-9
4 move=0,1 yaw=90
3 move=0,1 yaw=89
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 yaw=88
4 move=0,1 pitch=-12
3 move=0,1 pitch=-13
1 move=0,1 pitch=-14
4 move=0,1 yaw=87
5 move=0,1 pitch=-15
1 move=0,1 pitch=-16
7 move=0,1 yaw=86
4 move=0,1 pitch=-17
13 move=0,1 yaw=85
1 move=0,1 yaw=84
7 move=0,1 pitch=-16
4 move=0,1 pitch=-15
3 move=0,1 pitch=-14
1 move=0,1 pitch=-13
3 move=0,1 yaw=83
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
3 move=0,1 pitch=-21
2 move=0,1 pitch=-22
3 move=0,1 pitch=-23
3 move=0,1 pitch=-24
4 move=0,1 pitch=-25
4 move=0,1 pitch=-26
4 move=0,1 pitch=-27
1 move=0,0.5
3 move=0,0.5 pitch=-28
17 move=0,0.5 yaw=82
4 move=0,0.5 pitch=-27
3 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-30
1 move=0,0.5 pitch=-31
1 move=0,0.5 pitch=-32
1 move=0,0.5 pitch=-33
1 move=0,0.5 pitch=-34
1 move=0,0.5 pitch=-35
1 move=0,0.5 pitch=-36
1 move=0,0.5 pitch=-37
1 move=0,0.5 pitch=-38
1 move=0,0.5 pitch=-39
1 move=0,0.5 pitch=-40
1 move=0,0.5 pitch=-41
1 move=0,0.5 pitch=-42
1 move=0,0.5 pitch=-43
1 move=0,0.5 pitch=-44
1 move=0,0.5 yaw=81 pitch=-45
1 move=0,0.5 pitch=-46
1 move=0,0.5 pitch=-47
1 move=0,0.5 pitch=-48
2 plant pitch=-49
1 plant pitch=-50
1 plant pitch=-51
2 plant pitch=-52
1 plant pitch=-53
1 plant pitch=-54
2 plant pitch=-55
2 plant pitch=-56
1 plant pitch=-57
2 plant pitch=-58
3 plant pitch=-59
2 plant pitch=-60
2 plant pitch=-61
1 plant yaw=80
4 plant pitch=-62
12 plant pitch=-63
3 plant yaw=79
4 plant pitch=-62
1 grab plant
1 plant
59 charge move=0.29,-1 yaw=220.03 pitch=15.5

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
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 plant
event 604 bounce default
event 671 bounce default
event 739 bounce default
event 807 bounce default
event 869 grab prop:3
event 875 bounce default
event 943 bounce default
event 1011 bounce default
event 1078 plant
event 1096 release prop:3
event 1098 bounce default
event 1132 grab prop:3
event 1176 plant
event 1331 bounce default
event 1398 bounce power meter=0.69 released=-1
event 1536 miss meter=0.78 by=-51
event 1536 bounce penalty meter=0.78 released=-62
event 1588 bounce default
event 1656 bounce default
event 1724 bounce default
event 1787 trigger_on trigger:2
event 1788 mover_started mover:3
event 1792 plant
event 1802 release prop:3
event 1804 bounce default
event 1872 bounce power meter=0.7 released=-1
event 1907 mover_arrived mover:3
event 2086 killbox
event 2086 respawn
event 2087 bounce default
event 2155 bounce default
event 2223 plant
event 2349 bounce default
event 2443 bounce default
event 2502 grab prop:4
event 2502 miss meter=1 by=47
event 2511 bounce power meter=0.06 released=-1
event 2586 bounce power meter=0.76 released=-1 combo=1
event 2804 killbox
event 2804 respawn
event 2804 prop_returned prop:4
event 2804 release prop:4
event 2805 bounce default
event 2860 bounce default
event 2930 miss meter=0.93 by=23
event 2930 bounce penalty meter=0.93 released=-35
event 2982 bounce default
event 3050 bounce default
event 3085 grab prop:3
event 3085 trigger_off trigger:2
event 3086 mover_started mover:3
event 3118 bounce default
event 3186 bounce default
event 3205 mover_arrived mover:3
event 3254 bounce default
event 3322 plant
event 3347 release prop:3
event 3414 bounce power meter=0.68
event 3550 bounce default
event 3618 bounce default
event 3686 bounce default
event 3754 bounce default
event 3813 grab prop:3
event 3822 bounce power meter=0.06 released=-1
event 3897 bounce power meter=0.76 released=-1 combo=1
event 4043 miss meter=0.31 by=-104
event 4043 bounce penalty meter=0.31 released=-115
event 4102 bounce default
event 4158 bounce default
event 4235 bounce default
event 4303 bounce default
event 4371 bounce default
event 4439 bounce default
event 4507 bounce default
event 4575 bounce power meter=0.47 released=-1
event 4688 trigger_on trigger:2
event 4689 mover_started mover:3
event 4691 miss meter=0.9 by=-18
event 4691 bounce penalty meter=0.9 released=-29
event 4704 trigger_off trigger:2
event 4705 mover_started mover:3
event 4720 mover_arrived mover:3
event 4720 trigger_on trigger:2
event 4721 mover_started mover:3
event 4733 bounce default
event 4739 trigger_off trigger:2
event 4740 mover_started mover:3
event 4758 mover_arrived mover:3
event 4801 bounce default
event 4869 bounce default
event 4937 plant
event 4940 release prop:3
event 4940 trigger_on trigger:1
event 4941 mover_started mover:2
event 4942 bounce default
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.94,-0.02,0.22 137:-1.92,-0.21,0 146:-2.12,-0.51,0.37 157:-2.42,-0.86,0.67
pose rider position 161:-2.52,-0.97,0.73 170:-2.52,-1.19,0.8 180:-2.52,-1.37,0.75 191:-2.52,-1.48,0.52 200:-2.52,-1.5,0.22
pose rider position 205:-2.52,-1.49,0 214:-2.52,-1.26,0.37 225:-2.52,-0.92,0.67 236:-2.52,-0.55,0.8 247:-2.52,-0.25,0.76
pose rider position 258:-2.52,-0.02,0.55 268:-2.52,0.15,0.22 273:-2.52,0.21,0 603:-2.52,0.21,0 612:-2.15,0.2,0.37 623:-1.69,0.2,0.67
pose rider position 634:-1.23,0.19,0.8 645:-0.77,0.18,0.76 656:-0.32,0.17,0.55 666:0.1,0.17,0.22 671:0.31,0.16,0 680:0.68,0.16,0.37
pose rider position 691:1.14,0.15,0.67 702:1.6,0.14,0.8 713:2.06,0.13,0.76 724:2.52,0.12,0.55 734:2.93,0.12,0.22 739:3.14,0.11,0
pose rider position 748:3.52,0.11,0.37 759:3.98,0.1,0.67 770:4.43,0.09,0.8 781:4.89,0.08,0.76 792:5.35,0.07,0.55 802:5.77,0.07,0.22
pose rider position 807:5.98,0.06,0 816:6.35,0.06,0.37 827:6.81,0.05,0.67 838:7.27,0.04,0.8 849:7.73,0.03,0.76 860:8.18,0.03,0.55
pose rider position 870:8.6,0.02,0.22 875:8.81,0.03,0 884:9.18,0.06,0.37 895:9.64,0.11,0.67 906:10.09,0.17,0.8 917:10.55,0.23,0.76
pose rider position 928:11,0.3,0.55 938:11.41,0.36,0.22 943:11.62,0.39,0 952:11.99,0.45,0.37 963:12.44,0.53,0.67 974:12.89,0.61,0.8
pose rider position 985:13.34,0.69,0.76 996:13.79,0.77,0.55 1006:14.2,0.84,0.22 1011:14.41,0.87,0 1020:14.78,0.94,0.37 1031:15.23,1.02,0.67
pose rider position 1042:15.68,1.1,0.8 1053:16.13,1.18,0.76 1064:16.55,1.25,0.55 1074:16.84,1.3,0.22 1078:16.94,1.32,0.06
pose rider position 1097:16.94,1.32,0.06 1105:16.88,1.32,0.47 1116:16.94,1.32,0.89 1127:17.12,1.32,1.14 1138:17.39,1.31,1.22
pose rider position 1148:17.58,1.25,1.15 1159:17.74,1.11,0.91 1169:17.84,0.92,0.55 1175:17.89,0.78,0.26 1178:17.89,0.75,0.25
pose rider position 1330:17.89,0.75,0.25 1339:17.91,0.77,0.62 1350:17.94,0.8,0.92 1361:17.97,0.83,1.05 1372:18.01,0.87,1.01
pose rider position 1383:18.05,0.91,0.8 1393:18.1,0.96,0.47 1398:18.12,0.98,0.25 1408:18.21,1.07,1.14 1419:18.3,1.16,1.96
pose rider position 1430:18.4,1.26,2.61 1441:18.51,1.37,3.09 1452:18.62,1.48,3.4 1462:18.73,1.59,3.54 1473:18.85,1.71,3.53
pose rider position 1483:18.9,1.76,3.37 1493:18.85,1.72,3.08 1503:18.72,1.62,2.65 1514:18.49,1.42,2.02 1525:18.17,1.14,1.21
pose rider position 1536:17.82,0.84,0.25 1546:17.58,0.63,0.49 1556:17.27,0.36,0.59 1565:16.98,0.11,0.56 1575:16.67,-0.16,0.4
pose rider position 1585:16.35,-0.43,0.1 1588:16.26,-0.51,0 1597:15.98,-0.76,0.37 1608:15.63,-1.06,0.67 1619:15.28,-1.36,0.8
pose rider position 1630:14.94,-1.66,0.76 1641:14.59,-1.96,0.55 1651:14.28,-2.24,0.22 1656:14.12,-2.37,0 1665:13.84,-2.62,0.37
pose rider position 1676:13.49,-2.92,0.67 1687:13.15,-3.22,0.8 1698:12.8,-3.52,0.76 1709:12.45,-3.82,0.55 1719:12.14,-4.1,0.22
pose rider position 1724:11.98,-4.23,0 1733:11.7,-4.48,0.37 1744:11.36,-4.79,0.67 1755:11.06,-5.06,0.8 1766:10.83,-5.26,0.76
pose rider position 1777:10.66,-5.42,0.55 1787:10.54,-5.52,0.22 1792:10.49,-5.57,0 1803:10.49,-5.57,0 1807:10.41,-5.65,0.18
pose rider position 1817:10.32,-5.82,0.53 1827:10.15,-6.06,0.75 1837:9.93,-6.39,0.82 1847:9.7,-6.74,0.76 1858:9.46,-7.12,0.53
pose rider position 1869:9.22,-7.52,0.13 1872:9.16,-7.63,0 1882:8.9,-8.27,0.9 1892:8.64,-8.92,1.65 1901:8.42,-9.5,2.22 1912:8.17,-10.23,2.75
pose rider position 1923:7.95,-10.96,3.12 1933:7.77,-11.63,3.3 1942:7.63,-12.24,3.35 1952:7.51,-12.92,3.28 1962:7.41,-13.61,3.06
pose rider position 1972:7.35,-14.3,2.71 1981:7.32,-14.87,2.27 1991:7.34,-15.38,1.65 2001:7.46,-15.86,0.89 2011:7.62,-16.32,0
pose rider position 2022:7.74,-16.85,-1.15 2033:7.75,-17.39,-2.46 2043:7.67,-17.8,-3.8 2052:7.59,-18.04,-5.13 2063:7.58,-18.21,-6.9
pose rider position 2074:7.69,-18.36,-8.84 2085:7.86,-18.6,-10.95 2086:0,0,0 2087:0,0,0 2096:-0.18,-0.33,0.37 2107:-0.47,-0.69,0.67
pose rider position 2118:-0.82,-0.95,0.8 2129:-1.12,-1.07,0.76 2137:-1.24,-1.11,0.62 2147:-1.26,-1.17,0.33 2155:-1.25,-1.28,0
pose rider position 2164:-1.3,-1.65,0.37 2175:-1.44,-2.08,0.67 2186:-1.67,-2.44,0.8 2197:-1.87,-2.63,0.76 2207:-1.95,-2.68,0.58
pose rider position 2218:-1.89,-2.69,0.22 2223:-1.82,-2.71,0 2348:-1.82,-2.71,0 2357:-1.59,-2.41,0.37 2368:-1.32,-2.05,0.67
pose rider position 2379:-1.04,-1.68,0.8 2390:-0.76,-1.39,0.76 2400:-0.49,-1.25,0.58 2401:20,0,1.25 2411:20.02,-0.06,1.17
pose rider position 2421:20.07,-0.22,0.94 2430:20.14,-0.45,0.62 2440:20.25,-0.79,0.14 2442:20.28,-0.86,0.02 2443:20.29,-0.9,0
pose rider position 2452:20.41,-1.26,0.37 2463:20.55,-1.7,0.67 2474:20.69,-2.13,0.8 2485:20.83,-2.57,0.76 2496:20.97,-3.01,0.55
pose rider position 2506:21.09,-3.4,0.22 2511:21.13,-3.6,0 2522:20.9,-4.1,0.49 2533:20.64,-4.59,0.8 2544:20.35,-5.06,0.95
pose rider position 2555:20.05,-5.52,0.93 2566:19.75,-5.98,0.74 2577:19.44,-6.43,0.38 2585:19.22,-6.77,0.01 2586:19.19,-6.81,0
pose rider position 2596:18.75,-7.45,0.94 2605:18.35,-8.03,1.67 2615:18.35,-8.67,2.34 2624:18.35,-9.24,2.83 2634:18.37,-9.85,3.25
pose rider position 2645:18.43,-10.47,3.54 2655:18.5,-10.98,3.66 2665:18.61,-11.46,3.64 2675:18.73,-11.9,3.48 2685:18.89,-12.29,3.19
pose rider position 2696:19.08,-12.69,2.7 2706:19.29,-13.01,2.11 2715:19.49,-13.28,1.46 2725:19.75,-13.54,0.61 2735:20.03,-13.78,-0.38
pose rider position 2745:20.34,-13.99,-1.51 2756:20.71,-14.19,-2.91 2767:21.12,-14.36,-4.48 2778:21.55,-14.49,-6.22 2789:21.99,-14.56,-8.13
pose rider position 2799:22.34,-14.52,-10.01 2803:22.47,-14.47,-10.8 2804:0,0,0 2805:0,0,0 2814:0.35,0.03,0.37 2825:0.74,0.07,0.67
pose rider position 2836:1.08,0.11,0.8 2847:1.39,0.15,0.76 2858:1.65,0.18,0.55 2860:1.69,0.19,0.5 2871:1.8,0.23,0.93 2882:1.87,0.26,1.2
pose rider position 2893:1.9,0.29,1.3 2904:1.96,0.27,1.23 2915:2.12,0.18,0.99 2925:2.35,0.03,0.63 2930:2.5,-0.07,0.41 2940:2.72,-0.23,0.62
pose rider position 2950:3.03,-0.47,0.69 2960:3.36,-0.72,0.62 2969:3.66,-0.95,0.44 2979:3.99,-1.21,0.11 2982:4.09,-1.28,0
pose rider position 2991:4.38,-1.52,0.37 3002:4.74,-1.8,0.67 3013:5.09,-2.09,0.8 3024:5.45,-2.38,0.76 3035:5.81,-2.67,0.55
pose rider position 3045:6.13,-2.93,0.22 3050:6.29,-3.06,0 3059:6.58,-3.3,0.37 3070:6.94,-3.58,0.67 3081:7.3,-3.87,0.8 3092:7.63,-4.14,0.76
pose rider position 3103:7.81,-4.29,0.55 3113:7.84,-4.33,0.22 3118:7.81,-4.31,0 3127:7.51,-4.08,0.37 3138:7.15,-3.81,0.67
pose rider position 3149:6.78,-3.53,0.8 3160:6.42,-3.26,0.76 3171:6.05,-2.98,0.55 3181:5.72,-2.73,0.22 3186:5.55,-2.61,0
pose rider position 3195:5.25,-2.38,0.37 3206:4.88,-2.11,0.67 3217:4.51,-1.84,0.8 3228:4.14,-1.56,0.76 3239:3.78,-1.29,0.55
pose rider position 3249:3.44,-1.05,0.22 3254:3.27,-0.92,0 3263:2.97,-0.7,0.37 3274:2.6,-0.42,0.67 3285:2.24,-0.15,0.8 3296:1.87,0.12,0.76
pose rider position 3307:1.5,0.39,0.55 3317:1.19,0.62,0.22 3322:1.06,0.71,0 3413:1.06,0.71,0 3423:1.27,1.29,0.88 3432:1.41,1.82,1.56
pose rider position 3443:1.48,2.48,2.23 3454:1.46,3.15,2.73 3465:1.36,3.81,3.07 3476:1.19,4.46,3.23 3486:0.99,5.04,3.24
pose rider position 3496:0.75,5.6,3.1 3505:0.51,6.09,2.87 3516:0.18,6.67,2.42 3526:-0.14,7.19,1.87 3535:-0.44,7.65,1.26
pose rider position 3546:-0.86,7.65,0.36 3550:-1.03,7.65,0 3559:-1.4,7.65,0.37 3570:-1.86,7.65,0.67 3581:-2.31,7.67,0.8
pose rider position 3592:-2.76,7.76,0.76 3603:-3.2,7.91,0.55 3613:-3.57,8.08,0.22 3618:-3.76,8.18,0 3627:-4.05,8.42,0.37
pose rider position 3638:-4.39,8.71,0.67 3649:-4.64,8.88,0.8 3660:-4.77,8.92,0.76 3671:-4.8,8.85,0.55 3681:-4.76,8.69,0.22
pose rider position 3686:-4.72,8.58,0 3695:-4.53,8.25,0.37 3706:-4.3,7.86,0.67 3717:-4.06,7.47,0.8 3728:-3.81,7.08,0.76
pose rider position 3739:-3.56,6.7,0.55 3749:-3.33,6.35,0.22 3754:-3.22,6.18,0 3763:-3,5.87,0.37 3774:-2.74,5.49,0.67 3785:-2.48,5.11,0.8
pose rider position 3796:-2.22,4.74,0.76 3807:-1.96,4.36,0.55 3817:-1.73,4.01,0.22 3822:-1.64,3.83,0 3833:-1.89,3.34,0.49
pose rider position 3844:-2.19,2.87,0.8 3855:-2.52,2.44,0.95 3859:-2.65,2.29,0.96 3870:-2.7,2.3,0.88 3881:-2.79,2.34,0.63
pose rider position 3892:-2.98,2.35,0.21 3896:-3.08,2.35,0.01 3897:-3.11,2.34,0 3907:-3.8,1.99,0.94 3917:-4.49,1.63,1.74
pose rider position 3926:-5.1,1.29,2.34 3935:-5.66,0.96,2.83 3945:-6.14,0.63,3.25 3955:-6.48,0.33,3.52 3966:-6.69,0.04,3.66
pose rider position 3976:-6.76,-0.18,3.64 3986:-6.72,-0.39,3.48 3996:-6.57,-0.59,3.19 4007:-6.3,-0.8,2.7 4017:-5.94,-0.98,2.11
pose rider position 4026:-5.59,-1.11,1.46 4036:-5.19,-1.21,0.61 4042:-4.94,-1.26,0.03 4043:-4.9,-1.27,0 4054:-4.48,-1.27,0.37
pose rider position 4065:-4.02,-1.26,0.56 4076:-3.56,-1.23,0.59 4081:-3.35,-1.22,0.54 4090:-3.35,-1.19,0.38 4100:-3.35,-1.14,0.06
pose rider position 4102:-3.35,-1.13,0 4111:-3.35,-1.04,0.37 4122:-3.35,-0.9,0.67 4133:-3.35,-0.75,0.8 4144:-3.35,-0.59,0.76
pose rider position 4155:-3.35,-0.42,0.55 4158:-3.35,-0.37,0.48 4168:-3.35,-0.19,0.88 4177:-3.35,-0.02,1.12 4186:-3.35,0.15,1.26
pose rider position 4197:-3.35,0.37,1.26 4207:-3.35,0.58,1.12 4216:-3.35,0.77,0.88 4227:-3.35,1.01,0.43 4235:-3.35,1.18,0
pose rider position 4244:-3.35,1.35,0.37 4255:-3.35,1.56,0.67 4266:-3.35,1.77,0.8 4277:-3.35,1.98,0.76 4288:-3.31,2.18,0.55
pose rider position 4298:-3.15,2.36,0.22 4303:-3.04,2.45,0 4312:-2.67,2.52,0.37 4323:-2.21,2.58,0.67 4334:-1.76,2.61,0.8
pose rider position 4345:-1.3,2.64,0.76 4356:-0.84,2.65,0.55 4366:-0.42,2.65,0.22 4371:-0.22,2.65,0 4380:0.16,2.63,0.37
pose rider position 4391:0.62,2.61,0.67 4402:1.07,2.58,0.8 4413:1.53,2.54,0.76 4424:1.97,2.41,0.55 4434:2.34,2.22,0.22 4439:2.51,2.11,0
pose rider position 4448:2.72,1.8,0.37 4459:2.97,1.41,0.67 4470:3.19,1.01,0.8 4481:3.4,0.6,0.76 4492:3.61,0.19,0.55 4502:3.78,-0.19,0.22
pose rider position 4507:3.87,-0.38,0 4516:4.01,-0.72,0.37 4527:4.19,-1.15,0.67 4538:4.39,-1.56,0.8 4549:4.65,-1.93,0.76
pose rider position 4560:4.95,-2.28,0.55 4570:5.24,-2.58,0.22 4575:5.4,-2.72,0 4585:5.93,-3.07,0.74 4596:6.53,-3.46,1.38
pose rider position 4606:7.08,-3.8,1.82 4616:7.62,-4.14,2.13 4627:8.23,-4.51,2.3 4637:8.78,-4.85,2.31 4647:9.33,-5.18,2.18
pose rider position 4657:9.89,-5.51,1.92 4667:10.41,-5.83,1.51 4676:10.76,-6.09,1.03 4686:11.02,-6.33,0.36 4690:11.08,-6.42,0.05
pose rider position 4691:11.09,-6.44,0 4701:10.9,-6.63,0.22 4711:10.6,-6.79,0.29 4720:10.32,-6.87,0.24 4730:10.01,-6.85,0.06
pose rider position 4733:9.92,-6.82,0 4742:9.76,-6.48,0.37 4753:9.62,-6.05,0.67 4764:9.51,-5.6,0.8 4775:9.43,-5.15,0.76
pose rider position 4786:9.39,-4.69,0.55 4796:9.36,-4.28,0.22 4801:9.35,-4.07,0 4810:9.38,-3.69,0.37 4821:9.41,-3.24,0.67
pose rider position 4832:9.45,-2.78,0.8 4843:9.5,-2.32,0.76 4854:9.54,-1.87,0.55 4864:9.59,-1.45,0.22 4869:9.61,-1.25,0
pose rider position 4878:9.66,-0.87,0.37 4889:9.71,-0.42,0.67 4900:9.77,0.01,0.8 4911:9.81,0.34,0.76 4922:9.84,0.58,0.55
pose rider position 4932:9.86,0.76,0.22 4937:9.87,0.83,0 4941:9.87,0.83,0 4951:10.12,1.03,0.41 4962:10.44,1.33,0.69 4973:10.77,1.66,0.81
pose rider position 4983:11.05,1.97,0.77 4994:11.34,2.32,0.56 5000:11.5,2.51,0.38
pose rider meter 0:0 1097:0 1131:0.35 1132:0 1330:0 1396:0.69 1397:0 1473:0.78 1474:0 1803:0 1870:0.7 1871:0 1969:1 1973:1
pose rider meter 1974:0 2348:0 2445:1 2454:1 2455:0 2503:0 2509:0.06 2510:0 2584:0.76 2585:0 2622:0.38 2623:0 2805:0
pose rider meter 2894:0.93 2895:0 3348:0 3413:0.68 3414:0 3814:0 3820:0.06 3821:0 3895:0.76 3896:0 3927:0.31 3928:0 4528:0
pose rider meter 4573:0.47 4574:0 4661:0.9 4662:0 4941:0 5000:0.61
pose rider standing 0:0 272:0 273:1 603:1 604:0 1077:0 1078:1 1097:1 1098:0 1175:0 1176:1 1330:1 1331:0 1791:0 1792:1 1803:1
pose rider standing 1804:0 2222:0 2223:1 2348:1 2349:0 3321:0 3322:1 3413:1 3414:0 4936:0 4937:1 4941:1 4942:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0 4940:0,0,0 5000:0,0,1.5
pose mover:3 offset 0:0,0,0 1787:0,0,0 1907:0,0,3 3085:0,0,3 3205:0,0,0 4688:0,0,0 4704:0,0,0.4 4720:0,0,0 4739:0,0,0.48
pose mover:3 offset 4758:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:1 on 0:0 4939:0 4940:1
pose trigger:2 on 0:0 1786:0 1787:1 3084:1 3085:0 4687:0 4688:1 4703:1 4704:0 4719:0 4720:1 4738:1 4739:0
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25 868:12,0,0.25 873:11.89,0.05,0.36 875:11.78,0.08,0.41 880:11.45,0.16,0.92 885:11.23,0.23,1.32
pose prop:3 position 890:11.13,0.29,1.61 895:11.19,0.33,1.78 904:11.47,0.4,1.89 915:11.91,0.47,1.87 925:12.32,0.53,1.72 939:12.91,0.62,1.32
pose prop:3 position 943:13.08,0.65,1.16 947:13.24,0.68,1.34 954:13.51,0.72,1.55 963:13.87,0.78,1.7 973:14.25,0.85,1.75 982:14.62,0.91,1.71
pose prop:3 position 993:15.07,0.99,1.54 1005:15.58,1.08,1.2 1011:15.84,1.13,1 1015:15.99,1.15,1.16 1027:16.39,1.22,1.31
pose prop:3 position 1037:16.73,1.28,1.34 1048:17.08,1.34,1.24 1062:17.55,1.42,0.96 1076:17.97,1.5,0.5 1078:17.98,1.5,0.5
pose prop:3 position 1081:17.99,1.51,0.56 1102:18.03,1.51,0.5 1131:18.03,1.51,0.5 1135:18.01,1.5,0.58 1139:18.08,1.58,0.78
pose prop:3 position 1144:18.18,1.65,1.21 1149:18.26,1.69,1.82 1153:18.32,1.7,2.28 1157:18.37,1.69,2.64 1161:18.41,1.67,2.88
pose prop:3 position 1165:18.45,1.62,3.01 1169:18.49,1.55,3 1174:18.52,1.44,2.85 1176:18.54,1.39,2.77 1190:18.53,1.39,2.84
pose prop:3 position 1330:18.53,1.39,2.85 1333:18.58,1.44,2.91 1336:18.63,1.49,2.86 1339:18.67,1.53,2.69 1345:18.74,1.6,2.21
pose prop:3 position 1351:18.79,1.65,1.87 1355:18.82,1.68,1.74 1374:18.9,1.76,1.56 1385:18.95,1.81,1.32 1395:18.99,1.85,0.96
pose prop:3 position 1398:19.01,1.87,0.82 1408:19.09,1.95,1.71 1418:19.18,2.04,2.46 1428:19.27,2.13,3.07 1437:19.35,2.21,3.5
pose prop:3 position 1447:19.45,2.31,3.85 1457:19.56,2.42,4.06 1467:19.67,2.53,4.13 1474:19.73,2.59,4.1 1477:19.67,2.53,4.11
pose prop:3 position 1480:19.5,2.36,4.1 1485:19.01,1.9,4.06 1492:18.39,1.35,3.92 1498:17.98,0.98,3.74 1503:17.75,0.78,3.54
pose prop:3 position 1513:17.45,0.52,3.03 1523:17.14,0.25,2.39 1533:16.8,-0.04,1.63 1536:16.7,-0.13,1.37 1542:16.57,-0.24,1.57
pose prop:3 position 1551:16.31,-0.47,1.7 1563:15.93,-0.8,1.7 1573:15.62,-1.07,1.56 1583:15.3,-1.35,1.31 1588:15.14,-1.49,1.14
pose prop:3 position 1594:14.95,-1.65,1.4 1604:14.65,-1.91,1.66 1615:14.32,-2.2,1.78 1623:14.08,-2.41,1.78 1634:13.73,-2.71,1.67
pose prop:3 position 1646:13.35,-3.04,1.38 1656:13.02,-3.33,1.03 1662:12.84,-3.48,1.27 1669:12.64,-3.66,1.42 1687:12.13,-4.1,1.55
pose prop:3 position 1697:11.84,-4.38,1.48 1710:11.45,-4.73,1.2 1722:11.05,-5.07,0.8 1724:10.98,-5.14,0.72 1727:10.91,-5.2,0.83
pose prop:3 position 1735:10.75,-5.34,0.94 1747:10.54,-5.53,0.99 1759:10.37,-5.68,0.93 1770:10.23,-5.8,0.77 1780:10.13,-5.89,0.51
pose prop:3 position 1788:10.04,-5.97,0.24 1792:10,-6,0.25 1796:9.99,-6.01,0.32 1806:9.97,-6.03,0.25 1825:9.91,-6.08,0.32
pose prop:3 position 1846:9.98,-6.03,0.26 3085:9.97,-6.01,0.26 3088:9.88,-5.91,0.33 3091:9.68,-5.72,0.47 3095:9.26,-5.33,0.69
pose prop:3 position 3103:8.31,-4.64,0.99 3110:7.63,-4.15,1.09 3116:7.15,-3.8,1.07 3118:7.01,-3.7,1.04 3122:6.69,-3.46,1.3
pose prop:3 position 3128:6.36,-3.22,1.56 3135:6.09,-3.01,1.73 3144:5.78,-2.78,1.86 3156:5.38,-2.48,1.86 3166:5.05,-2.23,1.73
pose prop:3 position 3177:4.68,-1.95,1.45 3186:4.37,-1.72,1.12 3190:4.22,-1.63,1.3 3197:4,-1.47,1.52 3208:3.65,-1.21,1.69
pose prop:3 position 3219:3.3,-0.95,1.73 3231:2.9,-0.66,1.61 3242:2.53,-0.39,1.36 3254:2.12,-0.06,0.96 3258:2,0.03,1.13 3272:1.6,0.31,1.31
pose prop:3 position 3282:1.32,0.51,1.33 3291:1.06,0.7,1.28 3300:0.8,0.9,1.14 3309:0.54,1.09,0.89 3322:0.15,1.38,0.4 3351:0.15,1.38,0.4
pose prop:3 position 3363:0.15,1.38,0.24 3813:0.14,1.39,0.26 3816:0.04,1.48,0.27 3822:-0.3,1.74,0.25 3825:-0.65,1.81,0.47
pose prop:3 position 3831:-1.39,1.87,0.79 3836:-1.89,1.86,1.01 3840:-2.21,1.81,1.15 3845:-2.48,1.67,1.28 3848:-2.6,1.57,1.33
pose prop:3 position 3855:-2.58,1.5,1.34 3858:-2.49,1.53,1.38 3860:-2.43,1.61,1.39 3863:-2.33,1.79,1.4 3866:-2.32,1.89,1.38
pose prop:3 position 3875:-2.57,2.13,1.25 3882:-2.71,2.27,1.12 3891:-2.86,2.32,0.79 3896:-3.03,2.29,0.52 3897:-3.08,2.28,0.46
pose prop:3 position 3901:-3.42,2.08,0.84 3905:-3.81,1.72,1.22 3910:-4.26,1.16,1.66 3914:-4.59,0.81,1.98 3920:-5.03,0.46,2.42
pose prop:3 position 3928:-5.58,0.13,2.94 3931:-5.68,0.1,3.18 3934:-5.68,0.16,3.44 3937:-5.57,0.24,3.69 3943:-5.3,0.36,4.11
pose prop:3 position 3950:-5.11,0.39,4.47 3957:-5.13,0.31,4.68 3966:-5.23,0.11,4.8 3976:-5.29,-0.09,4.78 3986:-5.25,-0.29,4.63
pose prop:3 position 3996:-5.1,-0.47,4.34 4006:-4.86,-0.66,3.92 4016:-4.5,-0.81,3.38 4026:-4.11,-0.96,2.7 4036:-3.7,-1.04,1.89
pose prop:3 position 4043:-3.41,-1.09,1.26 4047:-3.28,-1.09,1.45 4080:-3.27,-1.04,1.46 4082:-3.26,-1.04,1.46 4085:-3.32,-1.03,1.5
pose prop:3 position 4090:-3.28,-1.01,1.58 4095:-3.27,-0.99,1.53 4102:-3.26,-0.95,1.31 4113:-3.25,-0.83,1.75 4126:-3.25,-0.69,2.03
pose prop:3 position 4134:-3.25,-0.58,2.09 4146:-3.25,-0.41,2.02 4155:-3.25,-0.29,1.85 4158:-3.25,-0.24,1.76 4164:-3.28,-0.13,2.02
pose prop:3 position 4176:-3.26,0.06,2.38 4180:-3.25,0.14,2.44 4190:-3.25,0.32,2.52 4200:-3.25,0.51,2.48 4211:-3.25,0.72,2.3
pose prop:3 position 4223:-3.25,0.97,1.9 4233:-3.25,1.16,1.43 4235:-3.25,1.21,1.31 4241:-3.28,1.32,1.55 4246:-3.26,1.4,1.75
pose prop:3 position 4259:-3.25,1.64,2.03 4266:-3.25,1.75,2.08 4278:-3.25,1.97,2.03 4284:-3.23,2.13,1.94 4288:-3.17,2.32,1.85
pose prop:3 position 4291:-3.04,2.49,1.76 4294:-2.8,2.57,1.68 4300:-2.16,2.53,1.45 4303:-1.89,2.5,1.32 4307:-1.54,2.47,1.5
pose prop:3 position 4314:-1.14,2.47,1.75 4325:-0.64,2.51,2 4337:-0.14,2.54,2.08 4348:0.32,2.56,1.99 4359:0.78,2.56,1.75
pose prop:3 position 4370:1.24,2.55,1.36 4371:1.28,2.55,1.31 4378:1.57,2.53,1.61 4386:1.9,2.52,1.84 4397:2.36,2.49,2.03 4409:2.84,2.47,2.05
pose prop:3 position 4412:2.87,2.46,2.11 4415:2.81,2.45,2.23 4422:2.6,2.37,2.71 4426:2.55,2.31,2.91 4431:2.54,2.22,3.02 4436:2.63,2.11,2.94
pose prop:3 position 4439:2.71,2.04,2.84 4447:2.87,1.76,3.22 4457:3.09,1.41,3.52 4468:3.31,1.01,3.68 4478:3.51,0.64,3.68
pose prop:3 position 4489:3.71,0.23,3.52 4500:3.91,-0.18,3.19 4507:4.03,-0.45,2.89 4517:4.19,-0.83,3.3 4528:4.37,-1.26,3.58
pose prop:3 position 4531:4.48,-1.31,3.56 4535:4.77,-1.24,3.43 4541:5.21,-1.18,3.26 4547:5.49,-1.25,3.15 4560:5.9,-1.6,2.88
pose prop:3 position 4570:6.2,-1.89,2.54 4575:6.36,-2.03,2.32 4585:6.9,-2.39,3.06 4595:7.44,-2.74,3.66 4606:8.04,-3.12,4.15
pose prop:3 position 4617:8.64,-3.49,4.48 4628:9.25,-3.86,4.63 4638:9.8,-4.2,4.63 4649:10.41,-4.56,4.47 4659:10.96,-4.89,4.17
pose prop:3 position 4663:11.15,-5.05,4.04 4666:11.18,-5.27,4.01 4670:11.06,-5.56,3.96 4676:10.85,-5.92,3.78 4681:10.78,-6.14,3.54
pose prop:3 position 4689:10.84,-6.37,3 4691:10.85,-6.42,2.84 4699:10.69,-6.57,3.06 4708:10.43,-6.73,3.16 4711:10.37,-6.72,3.1
pose prop:3 position 4714:10.3,-6.6,2.92 4723:10.11,-5.97,2.03 4730:9.97,-5.59,1.46 4733:9.89,-5.47,1.28 4742:9.79,-5.03,1.52
pose prop:3 position 4754:9.67,-4.56,1.74 4766:9.59,-4.08,1.8 4779:9.53,-3.55,1.67 4790:9.52,-3.09,1.42 4801:9.52,-2.62,1.04
pose prop:3 position 4807:9.54,-2.38,1.28 4814:9.56,-2.12,1.43 4833:9.62,-1.4,1.56 4842:9.65,-1.05,1.48 4853:9.72,-0.6,1.28
pose prop:3 position 4867:9.79,0,0.82 4869:9.8,0.1,0.74 4872:9.81,0.2,0.86 4883:9.85,0.5,1.01 4897:9.9,0.83,1.01 4908:9.92,1.02,0.9
pose prop:3 position 4919:9.96,1.23,0.7 4931:9.98,1.42,0.32 4933:9.99,1.45,0.24 4937:10,1.45,0.25 4942:10,1.47,0.34 4952:10.02,1.63,0.39
pose prop:3 position 4960:10.04,1.75,0.35 4985:10.13,1.99,0.32 4994:10.17,2.08,0.25 5000:10.17,2.09,0.26
pose prop:4 position 0:20,0,0.25 2501:20,0,0.25 2505:20.06,-0.1,0.33 2509:20.21,-0.37,0.49 2511:20.28,-0.58,0.53 2514:20.3,-0.97,0.87
pose prop:4 position 2520:20.3,-1.84,1.43 2526:20.25,-2.54,1.86 2530:20.19,-2.88,2.06 2537:20.04,-3.3,2.26 2545:19.82,-3.68,2.36
pose prop:4 position 2549:19.57,-4,2.47 2553:19.28,-4.49,2.54 2559:18.9,-5.39,2.58 2565:18.58,-6.12,2.54 2569:18.41,-6.48,2.47
pose prop:4 position 2575:18.2,-6.86,2.29 2585:17.91,-7.33,1.86 2586:17.88,-7.37,1.81 2595:17.48,-7.95,2.69 2596:17.44,-8.02,2.76
pose prop:4 position 2599:17.3,-8.17,2.74 2603:17.23,-8.29,2.63 2606:17.29,-8.48,2.61 2610:17.58,-8.79,2.7 2613:17.74,-9.01,2.76
pose prop:4 position 2619:17.95,-9.44,2.75 2628:18.09,-10,2.75 2634:18.14,-10.36,2.78 2638:18.11,-10.62,2.92 2643:18.07,-10.89,3.27
pose prop:4 position 2647:18.05,-11.11,3.69 2651:18.05,-11.31,4.23 2656:18.06,-11.56,4.96 2660:18.08,-11.75,5.42 2665:18.11,-11.98,5.84
pose prop:4 position 2669:18.15,-12.16,6.05 2673:18.2,-12.33,6.11 2678:18.26,-12.54,6.07 2685:18.37,-12.81,5.89 2695:18.55,-13.17,5.46
pose prop:4 position 2705:18.75,-13.5,4.89 2715:18.97,-13.8,4.18 2725:19.23,-14.06,3.33 2736:19.54,-14.32,2.23 2746:19.85,-14.53,1.08
pose prop:4 position 2755:20.16,-14.69,-0.06 2766:20.56,-14.86,-1.62 2777:21,-14.99,-3.34 2783:21.25,-15.04,-4.37 2786:21.41,-14.97,-4.98
pose prop:4 position 2790:21.6,-14.71,-5.84 2797:21.89,-14,-7.34 2803:22.12,-13.52,-8.59 2804:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 870:1,0,0,0 893:0.997,0,0,0.072 1133:0.996,0,0,0.087 1142:0.967,0,0,0.255 1160:0.939,0,0,0.343
pose prop:3 turn 1473:0.934,0,0,0.358 1475:0.901,0,0,0.433 1479:0.687,0,0,0.727 1483:0.418,0,0,0.908 1489:0.091,0,0,0.996
pose prop:3 turn 1496:-0.126,0,0,0.992 1506:-0.257,0,0,0.966 1531:-0.321,0,0,0.947 1804:-0.334,0,0,0.943 1818:-0.334,-0.137,-0.049,0.931
pose prop:3 turn 1834:-0.334,-0.135,-0.048,0.932 1850:-0.337,0.013,0.005,0.941 3086:-0.337,0,0,0.941 3088:-0.26,0,0,0.966
pose prop:3 turn 3092:0.104,0,0,0.995 3097:0.482,0,0,0.876 3102:0.702,0,0,0.712 3109:0.842,0,0,0.54 3121:0.913,0,0,0.409
pose prop:3 turn 3153:0.935,0,0,0.356 3260:0.935,0,0,0.356 3814:0.932,0,0,0.362 3823:0.995,0,0,0.1 3834:1,0,0,-0.029
pose prop:3 turn 3864:0.996,0,0,-0.086 3876:0.996,0,0,-0.088 3883:0.981,-0.009,-0.002,0.193 3893:0.875,-0.009,-0.001,0.484
pose prop:3 turn 3897:0.764,-0.023,-0.023,0.644 3900:0.52,0.012,-0.017,0.854 3902:0.422,0.016,-0.012,0.906 3904:0.419,0.017,-0.008,0.908
pose prop:3 turn 3906:0.512,0.016,-0.006,0.859 3910:0.764,0.013,-0.005,0.645 3915:0.922,0.008,-0.003,0.386 3922:0.989,0.004,-0.002,0.147
pose prop:3 turn 3927:0.999,0.002,-0.001,0.052 3929:0.995,0.002,-0.001,0.102 3934:0.924,0.001,-0.001,0.383 3940:0.82,0.001,0,0.572
pose prop:3 turn 3950:0.713,0,0,0.701 3977:0.641,0,0,0.768 4062:0.631,0,0,0.776 4084:0.675,0,0,0.738 4092:0.657,0,0,0.754
pose prop:3 turn 4105:0.711,0,0,0.703 4158:0.703,0.001,0,0.711 4161:0.724,0.001,0,0.69 4170:0.684,0.005,-0.006,0.73 4235:0.704,0,0,0.711
pose prop:3 turn 4238:0.729,0.001,0,0.684 4250:0.697,0,0,0.717 4281:0.72,-0.008,0.008,0.694 4285:0.756,-0.042,0.041,0.652
pose prop:3 turn 4289:0.794,-0.069,0.073,0.599 4302:0.707,-0.018,0.019,0.707 4393:0.685,0,0,0.728 4409:0.698,0,0,0.716
pose prop:3 turn 4426:0.784,0,0,0.621 4528:0.8,0,0,0.6 4536:0.605,0,0,0.797 4547:0.467,0,0,0.884 4573:0.404,0,0,0.915
pose prop:3 turn 4661:0.4,0,0,0.917 4663:0.324,0,0,0.946 4667:0.002,0,0,1 4672:-0.306,0,0,0.952 4678:-0.516,0,0,0.857
pose prop:3 turn 4687:-0.65,0,0,0.76 4708:-0.719,0,0,0.695 4716:-0.425,0,0,0.905 4725:-0.221,0,0,0.975 4740:-0.094,0,0,0.996
pose prop:3 turn 4796:-0.016,0,0,1 4943:0.036,0.001,0.014,0.999 4960:0.153,0.022,0.253,0.955 4979:0.15,0.088,0.495,0.852
pose prop:3 turn 4994:0.12,0.125,0.709,0.683 5000:0.12,0.126,0.713,0.679
pose prop:4 turn 0:1,0,0,0 2503:1,0,0,0 2544:1,0,0,0.009 2546:0.996,0,0,0.09 2551:0.929,0,0,0.37 2557:0.832,0,0,0.555
pose prop:4 turn 2567:0.734,0,0,0.68 2595:0.676,0,0,0.737 2625:0.653,0,0,0.757 2641:0.548,-0.001,0.001,0.836 2782:0.522,0,0,0.853
pose prop:4 turn 2784:0.59,0,0,0.807 2788:0.802,0,0,0.597 2794:0.944,0,0,0.33 2802:0.991,0,0,0.131 2803:0.993,0,0,0.116
pose prop:4 turn 2804:1,0,0,0
pose prop:3 held 0:0 868:0 869:1 1095:1 1096:0 1131:0 1132:1 1801:1 1802:0 3084:0 3085:1 3346:1 3347:0 3812:0 3813:1
pose prop:3 held 4939:1 4940:0
pose prop:4 held 0:0 2501:0 2502:1 2803:1 2804:0
check all 0 E+SGgnjETDXHHOpXXJFGhTSXQCI.R+LxxNuAoAkUWk-UVRKQ*WV%Cd.gRVlhgFs-aDm*WQzruS%Ij.AmfcWuINaadSYGoX$fAZhN?Th$BRqnuoqA/q%Q%aus
check all 40 vWqYtliApcUEvZ+zEAJvGjeSjzM+-vw-cAi.LQ;!ZHJpy@UQhXOa*qW+MUXl;WioYzu-NZ$eDx%?EZ!bK?djG+YhgB%?nGCc.Lu+G.Xrg%h@hO*le?J+guvh
check all 80 j;cyxPaViqd$hPaJiWLB@QvX/$W!KE%djoj&lr!NeoLDjxs/ppcmNqb@Gcqdv.xMjkxsrCzghFgHGyVrkLuLah;XgwSNQHrDo!lC;jc.NvaFS$DA!&siE;WE
check all 120 TkVhMSY*CGi%OlF-EVtzDX?zEHDSV.wSmglaFuPg;kAIJJRgEb$OhMa*M+GQKW+jHkjBGpNoos?Uz?%WroFTDG-%%;VVwOQUClCJ&Bn.kzdXDXM!RA?FQKqI
check all 160 hbz$C-O+ElUS@.?%riBBa?KhSxSDq?WA??ICXHvvh&buSXaN&-OHklhLTX!UzEt+XHLv?.-Q%mVQwznZ/yHm.+IroOcUflk.-m;L$V%fnZloTHChPr-ijXhD
check all 200 GnZ-oGDUP$LTsqe?UBJuuq$@$eJUPSgM!mHrRzmAtJhmR@nu%QtbyXZBCYEShZDKCAP?PXDc?Gni-Lzbrv-zDhDBMFXI$AhuLn&U-NH.IroISXJBAquZ!pZO
check all 240 S!&qM@OVgl?$u!.$JgYUpNP?cDWpog%qM?c@a+JVjqv?mgepsb.!nfWc%&Wuq;MAnog**zTRHS/MAYOxj-GX*/XpyvlWpXbC&qOOfK?L/?KeH.-;qAdUPtSa
check all 280 VlbJVzJumpeUg.MkjJGJQamlalvb$GENc!glMOJU@NNpuNx$AIrq!rpFX-STskZN?+uuPRY-@DbN+MqIxqNHtdfbQT-WcCAXREYojZJ;g*L!XnjFhtKOXfnk
check all 320 xyuLGfq-pQcPo/$s!e!pSK-l-tbyUw?ACseRk&sUIMb?eUc!IF+?IMxBBdjaGgEkH@?j.Ic+xw%lBullDO-kZua;lUMf?WrHIY.*Yk%Anarb?pkvLjokDtj-
check all 360 kep+oYOC;kINGZ@UGlAKwdUFH@QWRgMuCFsLJpvKFme$AcE/rbNJfd/Z*UnfyC%IDx*DH;Wve%@-*LFfjeBMnmJCyI;E&!MLnmaeEmovEmsOMMCl+?fpZPFV
check all 400 J+FJG+U/HwRlvsLMrWQSMBLNe?h;lErKKYDsipndKqbbKIs!-mxzjTfyo%R!&N$wIl$JtOIGtYmQOZjN;/tNHyYCQTJ$!sCOxMRKTmZeLLbrmF!sYv;XlvD!
check all 440 i%-mYCTOZqnzeQvj$y&kYTOzFOkbAfv;h&Nw?X/gNRjvVHAQlCnIQiojmsptf&/OS/%k/B.R*znPTuNxUQzp/cR@ZSS!pI/G?s/I&Mj*&;m/S%IdubFsGkxP
check all 480 *+*bxcg;BCaSsJf!rx*ISyGxOvK%CF?%gtDPH*fd-mJYyaJ*?gcs*&gl$nBeDVAiMLaetMfhaz%e%FOFeHNGGmocecoTBmuFSaji?diIURSgdqT@jzMhBd@R
check all 520 gyVo+SriPm%iEyH$muOvy;%Pizdr/X;u;Fqbvmc@VwbLOOyegulitpxdeAfZQYvJaB/j&%wivcfPujrRsdwQMG;R%XMiE$o.MnVDxftDzaGtvvuK&h@Oqbgo
check all 560 pOZLMu!e.u@pJpxFwbbi%J?bB*T.qnRqV/aKtSF$?IlaCOejX%EjRbL*bMO/Ur@?vq&RuywhISQLFx!xai%hN;IGxaEa!Hp.GaKSNR$yb&sD;hlOcvl$Cd.x
check all 600 jncYWlDpsvwwMf;A$JtcwtqrU*wmajWE.hV%yDfR.YvpaJHOnX&A+xmkG?gUco+VSaKkDnPG/@cTLfqX@AavtZBoBNfQa@cqmLZ!CD/WsvYBQp.YC&eWkuop
check all 640 @NEHERif&%LJNrINlEB!U/$vgx&Rg/ux!yYhsS*sjxGq/od+uYtefWxLdEBS?CzCZ.CkwD?rhEpsIXKlngyXK@NYGFod@%oATRQUzfDRubfVENMWLqtn*PjE
check all 680 &J;Q@nE!r%bt?E-SZGff$Xwt+&Vt-/h%pEEOxk%byN*qGMV+/%Sy&UGJ-ueq?oqvuWlCqdiXG?s;oMm*ZEckDOnV%RZajjJvBfFmjJzVvEW%vdUv!PGUVFbZ
check all 720 AO&?uo?Nf.P?X;PHD%ZVJ;yiybR-myQsG$kEA+KAgyR?hwhfH&.W?prFHpV@XQIRVK*CW.cByCntDXtTHsjdkgyd/tlrBBbv?WUr+bDKjxaIWL!nJnsh*tQW
check all 760 WW%.!DeFJV@Fait@$-iRwfPTebtfGM?qs;X+Gf-iM$Wq%wbmdwfA%AmScYqNlmf$FnCEBWlOu;BEbyI!zaX@RID.l%exBi%q&;HV/c+?w;Y+n@pBE%AUrz%I
check all 800 arBcBYFhAFRCDcnW;mL;f%UBedpo+A*ASfIjf$%aMh?wSCQ*S+N?ymIotMI;XPWUUal*K;wjIyJcWAxTVkuFPWVzTaSbjz%-yagXs;kkaGWB.x!S?t&?sNAf
check all 840 +HgFA?Dc?$+;+E.aS+U@&QnVG%qnqdkSIJ*nEn*CpNJrhyrCOk!V%VOUJ!AuphV!HqOO-y$TPKZ@XCIv/BDr.aQ&@A;?BlyzMPYnIQ-oPjMFB/pJAHSl.SAs
check all 880 GAFL$qlamHHoFWzTP-CJtWi@MAKGaaGMZmY&ps-ZTK&rffU!l.*U/Pozhpl%erBw!GeZRff&IxACrQJYQbC@;m@$yJ*t+@vEzQPCeUcvAyldGlLJZ*pe-AU;
check all 920 FY?InJjMOhEnqoyKTFIGpmOZJ%SQFLKxREUymoXipboQgsbrGNYT$xCLzJainjIPLAjAB?$tze.Tolv.?qU%;BQ*WPfQrQNQ&;/QUK*OJLGaGAO*Po*jf@va
check all 960 QDxB;YYJvwV.TvBvYvmd-!Yiv%voOTJboo??!OUrWfPDW$gn&cW*LMxcOy?rUBxfycSuuiCBNVUFET@/vRTIrgvlUg;DLqcEaJeeo-G;NdRhsvfUKiD*pZkj
check all 1000 /FHuZqCPowb&fb;mPHGuG-AMiYqbiuvqSwv!SH/nsgEqjqa;V@zPWbVrdtXfpCxuKNjoVeGHaEvCKuh/tWXI;o+;$Vu&@FuEKskSUTP;ygbhY+xcLPo&@SK%
check all 1040 orIBAc&dv/PpZs.YczBiwFrZpmVBydso$P@pjRudXm/jDruZcw$GVElxcip/RzH;R.-m?LD.fFISZP+.slDmhOvwJUsHL.IJBVmus$TLVUBab;tPUNztpE+-
check all 1080 VG.+.wofoY$kz!Uooiphle;p+suYRpvk+wy%+%Ni&pR%XakL/@vs;hYC$&CkPi!nhZnRNP!eUxhv&hEIoA/tEwa.sOE&AO.A@SDv*sBJ?ozgviFrZQe.KhM.
check all 1120 X&vf%hdZ*j.cxTPQSqedP!-HW@a!H!vh$UZlbZIKjgVA&!yzsdfzhSoF./M.KJr&MVMMjxrwRmat+%IvOWvbfNYx+!sijtePlSWLTnQCqh.UHyf%FqcSWZ;V
check all 1160 rh-&ReRVwXtqhHAR$gezTQBDSWF-Ju&avzhj;YrcMuvCAwnPlq?sl&N?JlL?I@.fnjArFjAbM&XzXMbh$$xChs.te!SyO&RlUAsrPzuRiioAuI;*mLXAcLO;
check all 1200 fOeGDqc&ZUt!@c;N&Wm-!RkWvX.%zj-zSsskSI.RBr*Xrbmd!A%UKaE*WP*zxCtD!AvAAh%T@KDBJLK.wmU/VAjU*@LJwuCRzfD@n&++Q/kHmXmKdoyJt*p&
check all 1240 pR&E;*e-M+q!!*bz!DnO%ONr.qtxbVgyT+Lzep!MqzUmWjQ&-xNctz/id!XVgWbCMBzxWaT-QvvawUv&k.UJlqXCTvqYD+VsuqC?T$x@Ndl@TTXuwnzxicJy
check all 1280 t?VfDvqFbE/oo@GeROA+*-UdrP@Td*LrNx;E?dJtQb*+@guGKMGwecu-Sm@NSOKIvOvvCACdWLVgcDcitoNUtKfygX@&hkffsaVnyiccyH.a-k*x$pGkHuBg
check all 1320 YkZ.PukEr-@jQRVX&cicTZqDh&h$@A%T;BWAnnjBdrU*Cds.W*W!oUgBnlMCbeLdGIF&qA;;dmm;p?vj%amgzihBunZaiRfMez/B.%QnyeO%JitxRl?PiPIt
check all 1360 zCa$DTRZzt;--H+RxOtqgJgEzX.-mhEJT@pDjfdfPx;kDLcTLtlJWD?EkSiRIoRqfXb-EUBSzp?VP$nyMVWILNj*A*wGCEMZ!tSDaVbrsECBlVmt&pMF$HaW
check all 1400 xWx*+IFzFTzN$.kksY;N&Alaiz%x.A;%dsFok*-Ky&ks-ePdkOLF*thzsY@%KoE+Q+WCvJI?wr?Krr+VfkUd.eq+glCbsBcpq+ELKMz&P.yOrWvBHynuJ*OW
check all 1440 nuGboNrj@MeLC+diHX+wX&OGG?NBnrO@ODjyzmOPd!FY+lg%vAC*?tG%l%*QWg*B@JbH.n;%jRm-PaNVrlotFakMQat@Id--PFERO/yRi%GVd!KbLpUYP@.%
check all 1480 HZ*jStBwndgBnq*pqLaoB&SrnJ&u%pqomzOzcso$*XPXY+v?ZTVMxZHKGxVHcwe.qHgFYFTGLCgKRfA;UhRrI;DYyUJRQzlAiK@HqseZbUVheTRYgEyzJPs?
check all 1520 /Ktp;SnyViMV;Gur.AWoa?*vLKueHb+ncJhkS&Os.EzyAxa/HRoSy@k/OFcQV*@DBfS%@SWX*!*?dBTK$jqRbTK!wlhAekHUOVASu&G./KqHNCQbPSHjdaO$
check all 1560 o&FO?xGFgFiVhaRD*vMDXRVTX*;;UmqztASVWl*v%;ix*l&p&yRDstcnqsj?r&r/EjZP*L@$*NMDUX!*iFE+&$ogaDjJzWA;TAcaBxWqJeONaisYJQh-p*W@
check all 1600 m.?z;pVJvs-mTk*EPnhk*lOf!ihIVwoIxxzHXTURkRwWUqeisg.aUE;@VqN&mJa@K.;TOWiNj$i+t/h/BuOBUQiDx$FwUBpbYgGAW%oj-xlX/ndCg?zIsTl&
check all 1640 @YS%@.EqLQqlr?!thdIIbILls@-h-R-!GySvMK&Pwn&GEir-fgXQa-FNt/IbGRmfvog!vhYKQyoVKEIV$wdjIv*xAuuBRLlXQg;Mj%dXecpFry/-a;?Fsu?%
check all 1680 Uw/%BSXy?wkYaCccy-myBSEbM$SkirqsM/AlUK@/$$TXf!n%*SOEh/wVf*nxdgRJrhcIfGYrCTUQNW+NM?k;%tryztKiEBnPCte/TxdvDFjIsk-aQQRb-udw
check all 1720 E!;wYBGaTMinOt+F$oUapTsEreEAyhWHNdkAwwzlsGGuPtetXDdHUEGolBonV;PQefJwN@qc.c$H.yxTmsqncOAHrUIJiuup@NF+o.%wvSicrxG*ISUkLbYc
check all 1760 K;?mrGoyZx+ALGbvDPrEAUueynbxOC;RelyFf?G%;QLiWUYchZNIstl!yTkPZwn?MH-q!WJUwIR@OrTKSC$jONP+%iuGv!MhowBKFtjo+dsrqIOwkCyhjTy-
check all 1800 SAmgceg+vYD@Z+GgFIRXqdsONAZpR/o+jaST$lY+qlNKcGQTzI.SfP?/WII@gPKpLy.Xd.BlKGpTHP+ZWxjQq$XAm$WJvsU;iDHouob@$+*.JE-Vt&NOZDWQ
check all 1840 Fky/jPoqSdP$jzMDcFvvac$HO;FIWziSuefykOrW-J;ssJqZPkdBRyhJ?ESwky?iITaCCMr*SoO--$$dV/ZbYME?bNjleEgRjgd/Y@iKW&Oym;DzeafUQuJR
check all 1880 PmSNjBth*PHtQ%SK?ICtZFTyFcL%ojIEXiVpLxe/I/tgLeAqdn/jbSI$gfWtMaucrFhRlIqXOC*C&+uDpFm$.l%Lks?x;rG%-pwQFtUsstCpqCXe$a.lkrgS
check all 1920 EBkKV&sOL@MpTJJRCW+dqhdxr&GOcurzJYDwfzEDe@dsJxlNo%tmCXfSZAatWBDy!zXE+&kU&O.YIIce-JZMFuTopcSYDIjpJ!jlafaJsJMhKBH/cztH/ZL;
check all 1960 KKMNTbB!VMweSjxgzRiySJhv.QGP!lw!g?wafI+IOExL?mxCO!bmYHSWW;dmgDQ$AuvL&Za@/mLYv-W-dpNcEbrTc!ZtbFhp-syNNjLk/bK!xAv$I@J!l*jU
check all 2000 xIVYux*TnHSUjJ.N-!FJgq;KtxhCPt;QXe*-mxj*&KWumJyxPC&JYfXiQBDX!hwrPJZpw?@vSZvkW%ZP@fIWKAWp!xddSpc/G;;yBaGfAxls.tMqfLo$%?;H
check all 2040 V+iwE*c/!PxXY-mZtWXj!wW!TdmvDaS$n!erGXndcZBSQfBqZWSXvq/XOXlJmiY$YNgmffbt@tBCyXx;JC?iRrIZwCBJI+MRBQK;JqCFqnGTqGdtyfmBPLTD
check all 2080 oHZLtM@KdhKxPplMxWj*g!N*ZEdbc@dIgZze*scnJmAcRvyB%vz%jomag!tCP.edAzkHYvfm!fYRbKEEkJ!SMfHIp@wdBT%;@@cBaov@rLfgf@elWrKXwH*S
check all 2120 QlQU/@v&ztEzUC!Ryd&PsgyShUHsyqUAU$rpW+Bh-&RyljYGw%/&PwTaot?/lfOb%sHcfTXRVxBBoTCJIvUWkbR;kJRhsNAMTMum@;bbIE.vdKuPkRGirvCf
check all 2160 XqZMSL%i+Spm/AiCKxvXYhNTVoPRbxp.+Jjx%bDl;QkxwqymDR+zXGOzbRWLtSmTdWfYE&LR!M%r-ACCKhGaizKUeNakQrHHs%;Mys/D?bxVHnPo@wWlfAwp
check all 2200 LN?p/*GlEGBWduP%twGnYKMfHya%c@sXiwF@ZSn?bfiT-/SoSW+Mqy&dby;etlS%k+IFPMiBZMEnLfJh;*aA*MpEMDqk!SmxVOoCIvXf!LbKcvZj&;sMCiyp
check all 2240 /CTP;Hr&fIKyCsSUmuxgHI@DqdiTMHAxHOtuDtQb/.sxWnUi?B/zrhyz!AaHg$xZTAVEY;G&%*De!.;RjJRHT-YYPDdRl&JkzEBiOpnHmARX.?nr;wCfbNYV
check all 2280 s+fCSytqJ@DCaZY+UQCEqDCDLrZoeZP?OKoXRkfKqTdQPo!AGxhRIxMx.OjPE%RQWKtSEIcQQYnCne@*C.;QO/dQkS@cZ!GQcySn.ytG-mnh.w-eQ.a@k%GS
check all 2320 bsxNTSSrbyG*KtTGUKnjrnPfmJs.OjjSRjFfi?Cvi%/.OlfqXohNoAZJ.d@YE?hWm*zFtdl;J*ApoTDStVL;Y//-hfZKxpcE*qT$gF;*RlLFzvQiYhOx+lwF
check all 2360 B+Ov%iXAvFzAk$B!rnXoGvkyURJmxNCqGKv@PTbDFBFsXKepvJXNVpd?Lah!hIv*IhW-%bYjEgsyQ.%djhDCKI$+&Np*ItafBQUW?ixVg&b+?%Dz!+fjEjnF
check all 2400 $CQ@AgJPR&FlxkUVSVrvhcKT;euIXxWGETwhm!zOetH/F!HxwPM!hQjjzWtEta;Gsq.Qs&;ilZMOANHija?a?Zplos+TjJKqHWLx.OSXwCdAxrDyIJtzhIYg
check all 2440 UIyXI+X-JwD$Q?kl+pLz/gE&mQMXyq/XxnaDL/SswsOpk?TQSSDk/VIcHeln!zNnD?e+%Tjn+IyxwfUAcniMuuGRdrksXiC%SH*MDcF%k*/z*eUOUs@tU?Rr
check all 2480 zOYllvHcyti.nyqgXUovUKBzE?bq/wgj%Tpax;qYorOIwzEyFD-zaWH+f.v.gDUt-iFOtPo;IK*iidp+ACDzjTteb.-Kj-tR*ZDJUuAgGNAwsruYci-qlGCF
check all 2520 XhkrpYx!mzIEa*FEldmN+zA+rHioDPOgTsKjNPr/ycSifMNQCDgv;lFTjM?GW!Mi.IpeUATup%gDEaAKjGjwj.ltKI&vlf?EF/zfCRAeKPl+wXstmlx-PLQe
check all 2560 ;l%vVZUnc$NzfI$lL!mMd-sVoNKWkxNIjDCAEvtMx$;w@Om%X%OE@uxB/BCOikYHgeuuJPooLfy@YNECjUvFOS!gwnJAevC@nT%PU/Frt.saj&C;kPKbR$n?
check all 2600 fylqmzvEfYl++tDA?Qxbh?@YN;fhbX/Bp-Hh@wd!yN-A+oK$sIDk*iP?sFK;zyKX*szxBUTCn@HIF+/Sawxk&XtN!hwJsGbI-INBPgEQlrn/rQ;c&vOy@C?C
check all 2640 ABxtnyFGHHCKQvvo?jQbFFLdMxJIPmZUJeP-$&YmIOGytz;%HXYvX!nOrkY+o%hvaHAxNbi$sQfqiZLcXOZ?+PNH!ADIAZx@k*&Nnv+PfmJVTQt$YHTLj+a*
check all 2680 pifZziOybjysV+FddBfbEv/TXvW!C+!%ACj*EgAm%ZCZ;r/-ZnCvuvvQdIIYWEZmso+r@qrJufQbDQWNna$N*nlM$DJf*&Ihk?GMiGpzz%mksI$aUe$diGg%
check all 2720 j&cYg@hK-z*UJxlYmY-wCBgwRCF/g;vdCmWdy;SI/k.+&u%TK*x*qU+p+ueNtbq$VVPsuQTOyKnVenT/JtTn%D*C@lmWG/eDWx/eUtEGzbFCmngdOuUQtKD%
check all 2760 DOsExnPSP.j?nfXQFICx&x?hvdGJrx/Cio%x!E$@F?.k/;FQBvtYljXtgnL$dM/yco.wOd%cbeGFIz@YXf./GqpbPOZscJKOzj%-VE*bHHsm-S$QVPsA@lig
check all 2800 KAz-xffpWUIcPhlMBe%!.gJnBGleqS&SBxXgzOVtpSgUyG.!OhaqgREJ%tVVrE/GM.@WMGfVWiSCGsfI.+WbJkS+ZoA%R/R..c+VahN-bcKiYbzK!rBAibSV
check all 2840 oLaGFGq&g?Lj&ZyWsaOG+pjPSLBpaaTuhLxfLNYqWRK--HbgC-lh;GPT-Pza*fhz/lhyqJCo%BIAbV.?rpW%QsdIiEOal!@R$fiATL+r!UplZ@ZKcSTJIQdP
check all 2880 cb;RuO;*YO*Z$ql!Xm%&bMiL-q;RrMetwCnTdFcGQAZU-ct!Ox&t;EI&sDMzfVsw%G!xF-LAGlRC!NnJdP-/QTcYQ;d.A*EIfeE?RsffIZT&iD-!IhczKcES
check all 2920 o@h/%KJIOICs++yWncSB/p@hmdoE@$/Fu&uRbN*Kuy/&$nnlMH@ZCdRn/;%jw%mDz+*!oo%sAQS$?FPXzqqYPjtZ*NdRAsLzrGjXLSo&IBDeqOx@ttT&m!?t
check all 2960 VrcBWnkxY;N+cUtkDUJeBDmdbwORQ%pfL&spuaMWE@iuHv%w.JyxdUH-AkxbLiRx&/XSX+Vuk$BWS*viyZtsgJzt&AEohzHVuywtWq?A!Qz?qm$ofk&LC&vM
check all 3000 fBv/F@aesMcDbkB-JwqkBgL;/f$ft?cGSzXBxnZb-!%ILzvQGdolAQCEYicE@+jqvi%logQSybsmPOpEVTsgxWt-jpBryuU$U-L@uf-CWOURuG%of*EOipMP
check all 3040 zYdMFXVNlczhGP/tGyT$AMVtNw?-.PmRH-NIaB!UciCPh;F/e?dmrDDd*YGNlsVgcmjCJGEWGR.*LPDy*BLC/*;UQGCxxpXtE&QIpQ%%MB@pjyXlV*N@!kDT
check all 3080 Du-JZd%DB.wnr$Og?TBP$+HmbP-adwsjFSJBcM*o@?lpb&pyL/q@;Tpr%n!/Wi-HJiQdy%Q&&Glfn-GzLaTov/iFUiVrbna/&uc*@CGjp?hm-NEzvtb@Ypez
check all 3120 OK&vD$KdzaQ-wl$ffYgG-xAZ&j?Rr*coJv?d!rDo!O*.&KQovNV&jx;.UC+nDQ&@RHfNK**qUC%&ljHDf-@TKQNEDvl.eVe&XiF-AXtwntkFRPb$LDC*IV?q
check all 3160 E?BeKL%NAAKQEKkta!FOmgPkQwRWFw!ZPO@;K&uuiBBneJ$tvx!+*mM/eMSkcKlooo*L/ne**BhRQhGZx%c&DantR;vlfi;qUIX@@kkJLm!nvHa%WSXyOYXC
check all 3200 gGiud-BT@k-ThfHklF.UMHwry%u!pjCsSewwdCD/JWhJD@&Rvl&ZN%%Hh.eDco.UvS$bjPnN/m-ksesQRERbhsJjLUSvifztkZLOkifnKiqwckMf!Xli.dF/
check all 3240 ZzaR$IO!n/ScehywBunMpbU&@NKgNH?Zadp/mF*P;euJLX@EbnPZQO.VjMOUvzkS*HYv?shR&DUHNYmWeGeKEygVeFBmLUnjuIaRYmi.GcNJzBTAVf@IOv&g
check all 3280 i%+OemogP?WVNk%-pmI-*@fVqby@@WBy?pCMyx.zvXrreFyzwkp/$-tlVgpQLl;Xn@wFw?MgPGjgc.d&CzFYm.QSoj?V?*Y+-D/..hjnPg!tHgABYpGKKDKO
check all 3320 mJWIZ*ROtO*IytTy!X%SIB&*xRzu+A+W*DOp.$UhDkRzwnfBRCKYwSKCerBEyQb?.VOWdPp$fp*cLpK++NThD*EEgkwAB&e@E%Z-ALsBQjfr.fEV$isYkvUc
check all 3360 %a&/a-d!MUxlCAYVVMhdwgbY$KiwdTW/NqeNg!zFG+SyIOJQI!%krEgMZnvrAdCwXM%pbLxu$$t+VPgCeckbcre/RKuIsdunpuWcxj.M&r-ehIgihVQoLeRy
check all 3400 zkPK$axawI/X@-yMyabVIsxLZe$HRPLMyJ-y+pDhSgg$T?Pvn+%lwl-+AexXZTrs.+dG%@A?gcKlJTkLg;NCmfudscffeMh@WvOCWmfA!K.zvz+mTnhbznrJ
check all 3440 BF-ao-jvXX+WqLT-ij+ZcpqxOP.TKWXTinhBrEtMXnOTk+VorZwcMZ!ZFUaHWq%lM&jykDNxr?BL+ENRvaf.W+Ru++DG!ZYxuA*/rkroGbK@ogutCkJhEzvm
check all 3480 EuENezloKRVVxtF!kNANGNOTbqsnK+jXtO*hQAsfTIjgNPvTFymsdcTauztxlk!x+HncEHzHyxunMIfr;ca*%OObmzzDGD;bZYhHN&OJPl/dTlxGiFvHoJqB
check all 3520 GXdpTuT?zmpDaTpH?yAvVV&*mdoYCtu!Zf$KlEDopz%lyOox?WHUkXfUmPF;TB+j&Dx!E!He?.CxS-BKIfqYQZ%f!wZ/%?cBmk+SI$%qR-w/JUrX@wS-ORn&
check all 3560 ;dGHpy;o$FxH;g&;Tm?Sfex/zXsxhohsbZpW@!eykbaiSFDLZINNNi-TbU/U*MkYXE;ytktF;!dmpTiPUJXGOwI$e@/ZMulXr?e%IKfvfomdDF;?rST@kIb%
check all 3600 /AwY&LweEWTW.A*VYsKvbcQbTk!-QZohgHjDP!$gkSQ!vJUHXXWCVMAUGTf&okY@ltMznvU!p%Ao$bCu/fJhmYFMOTAhbpmupc!.H!qbvBGAKxbwa*nfT+Wa
check all 3640 $-V%/uMu%M?lsGPEx-byO/QJ?uHV/w$LQc-gOCqO!sbQ/dsPiV+QWR?Ax%&jmH!TuaK?U%ZrIgF@SmxMTz.aIrK@te$-Q&fpytGZ%D.%TIJCkM%jf@/Akbd!
check all 3680 vxhg@hls+wkPg!f.S&cRGdrpi%snzj%gO!RS-OS.xg$;PjQj%EPfjD?xuqDksLJm&t!q?bNeFH!uA.mHIRyYTaBsIPqAKxpQWSuC$nJ*QvxIol*D!*Ts@JdB
check all 3720 O&DfCvptxYFKGdyDfsQqvTeREhOnUvzQQ.!&S.CeziboWRqfhzH%$fy!O?YxJ&JPsAhlvyIda$dcy&**RptQE-.Z.SbEgVeyJjubYDjgL?ZTQ%NSAMD$;-Vx
check all 3760 mUcDg@CzcejITHXN*Os+x/jUu&WcPrrumgIblNbONUZaP*HMWejH@tYoqiG*;evKcKeoDP?qImbN+/HHoD+OWtB.l$+;eDYzMWtzN&V%SNlXI*bwf;TuykmD
check all 3800 se.MAzE*PkCo/ZeaHeHxHUwBV?&k&gDVdsPtg;dVISSpbbfRDhUE!BWwcn-t!SKgPRu!wWyDVXdkeXekcCWWh@MBErHavGWhG-YtIdP.$;bV%lFufosNWVdY
check all 3840 AtgZ!Hqsdalo.f@QtkAv/&PVYL+I/cvpMhpTMsnVU!.fqmFuiIz/-pzK!%KIsIEaP@rvq$Q%iTk-AMvvmPewWottVvoTKL.nmMol%Ihjn@QtR@DtzcGty+mG
check all 3880 s&BiUwE.i*CQavOTnp;gE&xRTb+RwRfDybisxLarLxr&nREtS+/?AL$@UgeHUKzmkBbC&Ctd$jRoQQjC&-NFBd%MifpjHeXSIY?jMVx;-jUAXaQT.RI%B$dP
check all 3920 UBWjOyTMNS.i&uEtqjYQhVzE@;qTNFi.ltSiXHUb&&cVjmL/TbKcoRGMsn!&@bJAvuYbf@G&E*zU-uhrfnfrZpZ%GL*.ntK%LLMHZs%Bu/G*XjlQGyzFPMbo
check all 3960 W-q?GqwtWDdpw*zMNVOXqInYeJmpb%msusYGQadAw@*;lC.%qetb-ZMJOar;SYrjDq&c;ckfoOmwEWt/;qplT%PAr!tF/peN%beE?s%I$;GXIqWqOb%.PU.Y
check all 4000 @W.pr/.Sftld*XOeqhy/plieYMZ@bUVx;q%WjtGj@Ox$yo;pBSuKg.T%UQlx$rGBaWfj$f.ynmZGH!.fp*jA%Fs?k.dig%w/FISEOjMWVueJEAlrnBRYsKmQ
check all 4040 E-Q?%rZZfEiJiI-/gsDBBCNiv$E.tYSQLgcKAKF-fAop!MSjsSHQ@-YCdfCm/;pK.EROGMuARNoI&D*JsN$Y@-C!+ikB-/pD;MkBixS?hHlhEuZza!/cIe-y
check all 4080 RlFzBBB!E%SqTV/kULY.qxyRFE$fPHFJIWIRE$ZVEznH/aPYw.Tqy$kPA+Wb&whDqrKfNbmahjH-x*s;/zZT$Fg@kdDDXfU!oFQ-wDTCaUxNzfKMCHtgTcgP
check all 4120 ULIUBbMIROo&sdPbOu/uycsvF!sNt/ZDMFzvlHklAzDA/*!phT;nVXDIxXf?%K;%RqaH?rdSUW.yyuVMjWZYuKXrtzzSKKKZdsLtowv@n@%DKKmBc$%.+kyn
check all 4160 gdyoemP&A.zZFA*wPxLcMEy!/zGXiF?wR!AdDOZ/WknMzeWOC+muLqRYX+R%DX&&bsYvoffEQepTdcunRsHIF&m?Nqac+ZH+uBFfa+nvZ!L.A;fiJMplsk;;
check all 4200 p@Ck%avxiLEbZOo%B%nBiiEfXllwyAHe&YmGIwj/sONuex$IDF$tV&REUYSV;iK!tl@HhzrvErymAb;Ose*%fgHBdpoYF?X+a?Yv+*P./HnmLG%zsSyvAHir
check all 4240 fdM&BfoEuLYilp*BdfOxPT%@*z%HV/aJ.sack*CmdNdpdNN.*qYe?rmdo?EeJujNO!?.UXwm.$.PthT&ATdPRFSmoDj&OlFtpe-pGPeeGWyhqTcj@cVGerpS
check all 4280 Lm+gSu;WsOZwbag@zYBIFmX&!nvoWSwpTzOLFUwAxrv-jyA!?WNZp;icTPoNY!/fFV+A.f%;x;TPTSbwRQO+Q*&ki%vdR?$gZ&R&rtJXzNZjAClxLJeWk$+i
check all 4320 RhZCFdT?!sXhvDitSdz.C-LNy&hx*H/GEeZZ+VyP%&lWl.NUm;-%nzfsupTCv?AE$abRQHh$YzGfiEhFaFgEUClx+byZ?DR@tgbLh?&u?iAGwmXw!htLGY-w
check all 4360 zYY.ucIisasx?HPFrnBo.HuaNTVCCJvWL?AMvDWAF+%;pNpzq&qSVn.?etUEbVliNt++$;q!kvfaUdaBFDwdwSi@wYVsynLmeemfXzaPQMQJjUpcoxZqhZit
check all 4400 Ifq.Ev%ZvWAV@$VM?xsreVxOWnPzsIpwKDXnDCHNBakItVLp%&&&&wDOfpZMuLQZ@CFt.MH&DuAnUs?qG;Xx@BdIXHs-W/SrggeJXOxjjtYyH/RqQQGHP/DJ
check all 4440 coks+fuYZBgo/EPnPlRkZSudvhHX%t%ZfVr&kcnWAGDU.QOcnmwza;&xfFjTy/nsL!.Fc@xLYsUqU@qP?GeKRQlmDAazzUQFJfWLWHwYKnh!NKDMe$@?Yite
check all 4480 gpHq$tX-kznb&urjcAq.SpcuiZAzraM;+d@YR&Xk.VnM*L*k$wyRYSpLTtXHKGbDLI!Or+.kVozT-Femqx!-$ZGmKMJ&+UFSIrPVhlZp-lxWIonuZeW.Vqu-
check all 4520 BPRRETW$SjsBYVNlf$Imxc&-OV*ZhDTSyAWpIu*.qE?ZquSkszqEd+?FBeZYVI/Bk;XHTihVcjmtVB+NrSONAgpjtsOOtJe!CiXCAeu%GEsxMrED+W!FM;gb
check all 4560 &hvyzLTEEY@Null?Ji$.S/U-saR/QCVyEa@Q@kwN!qsP!bUVhLPAKkDyvhNZJP!X*VXSstR&bvtpXzR&sGlEM;nH&kMb!UF?@mnfdCHamsJ/BZtst.!$Qai%
check all 4600 @uF?.iAzfZ@rXkZgW&eePsKNJI*gN.?QOfh$A!CWQjFLQsUGF$yN.CwcYnlFuSBmpPrT&uLLGl.bc$RlzjPnBh$n$P$/lEnESJ$Fz$bvsIO?-/usHsazxd/;
check all 4640 FBlkdznZ!ry&f&Xq@hhDLIVTp-SfB;oQzrtUHSOo;WIyOeosgkElKLJ/iRD;zbsYxo!knLUSTlcNNBbJdAM;q!pUtXoh/qfryyPTAEseL&UQe;/MCnSWHGoF
check all 4680 hdXatf!fHQnOV+UkafPPHRgvxL?cWyXm%?P!wmZWE@%jLG/jlnwgsG/KRZdxZSkwZVCpzzB@d%-IyMCOP@iB/xWnNaJaAMhUGcW.n+PipRNiWhX?Hy;@camn
check all 4720 &MYEY%ZNWzpmd*Qll?TI/t+RKkS+tGEcbcGJx@%BQlXW!Qdn;dhaUhMr!sNcfBpSHOAorOvuThrbz@lQzcTu?F-ENWS?VprZLCRJLTEI*/CrJsVZJ-vWCrBm
check all 4760 uLMUxjwcLP*JStXndeUPRtA+-G*dCguD-D.%yxKIbRQy*KNaxZPYwbNuu*LIoIGVlwnZIqkcTIKYJHWGTjxvFFOaOGbQd.p!lHtrYMfza$Yw.sZXEw.dcJAx
check all 4800 V&ok*+DrzjyhGKTgYScvKv.DOklFycMMdOKM;QzJnKxj*uaq+o/Io?vCZpj-%hXJKikScHrdz?OmREmnMehcHrgGuFz?Riq.BjKbWGnQ-NE&v.M%.&c/lwKz
check all 4840 ntHA-abVwsbKxe@qgvri@@qGmiMPlxNsbaC.MuNX.hPZFX@+VGujEdvzjBSziNsUAR$vD.aeoxYhGFWk@q@l*AJvHDKcI%tQvuWAcdS-$G$?.mhqVmkKLfhy
check all 4880 mCo*NncrQe+S-kEXlxq!OSkSMIMqEQOqNLexrXcAqmcvswcUnyU!MMTLjC%Dls!BY%iHbaVFT&oi?cwkjy%y$tLEe$wQ+BB-zi?qMUDPlIL.SRkAhVHna?If
check all 4920 /YGepB!Hd/?!nm.xnNmUus+a$iJr.Ck*tNzDKNP&sVzay$G?TD@?R*l@aB*km%OQrM/w&sYpl.nYFmvCgulvh!QvozG$phRgNDlMeyK-MWoyPKVc/Ni+UN&C
check all 4960 Ev+UZsiJrluitORnFLVjgLJA;jDHu!RTRXQDF%biMsDmRWM.ZpPoBKhLghXNdEpXcG;!m+L;ZWxS-m@htKTh-Y&z@%HKd$WADKN@p@W%e.tDx$apUQhD-sRc
check all 5000 @gm
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;/&EOFh1WA$zw%geZp%ZEOux@qgJIV*h1;DUE.Jgy/hFXtbf1n2H1BC1KT1/1H2E1@1aI1Q1xB1dTIk1i$W$DkDwV/TPhw1G@z-1ybgRcJHv;kBFWJWegZ
check input 242 Gx&A*p@&OSo/Eu*vmvchps-$zRHhIv&@x329%5U5D23n5D21U7D9n5p9@19p7n5D7n2p3@3a3!5k6!19k6!3a2@3a1!1k1!2N1;1&2u2o2p3zt2E5e10a7q3o
check input 870 UGd7G2v8u4%5ap25Y4D3?3g2?1D1Y2p1O2t2r2q3;3O30;a2D1w1b1wD1aSOJ1hV.F1RK1/.1ht1YX1wd1V1z1$1r1$1M1$1o1pU2Q3*6Q3U1B17FBsZ32gK
check input 1134 g196ck64n1ck73@9H8x6@5.3I4N2?3c2v2Z1/2S1g1Cg5S7/25S6g6S2/2Z2v3c3?4N6I21N5?3c2v1c1?1N1I1.1@1x1H2@1r2!2R2i2g2uLd4Z16d3L2u2L
check input 1727 dZLY!&I@e;q@EbxB!EYJHT1kawN1ui1u1rH1n2P1D2/2p5w6p4/9l/UZa?ynumpXJ*TLb!/Ev;FZJzV@wx1Jgj$gVCO&-tkK@cTbc*rmhF/-*t1&ZQeLM$KD
check input 1870 &lL!q@RPeJhW*w&?RZ.aqIwmVDqB;zQ$CSPqPv*DEo%sOdoSMtgGBg@a.;w*p/xLdYVMarLFSlDjs$YSMeQS-la*qCK;FOw;N+;xUGLsCuBGax+mV%gzeNXz
check input 1990 KHD?ej@Id.QxXhHj?NAsNbiJ!BbOet!EjWTinvwnsgtMBEtxhCVBKcSE&iwufBp?cQeaeErhMOqnNqjS$km+o;XlmVI+rm/1qeCkmWs%MpAiXSv1U?!auavG
check input 2110 klcZCacsD;*AP?S*zjQ+yeYeE1%XYdUwu$ZeuYEgeZ&zamy-qQ?l-qeyhwjPBL!;@ocG.TnMa1jHy+$ipMRN1z/oLsr/ogAhjbpvCIuPYp%n/vLaCa;@ExUf
check input 2230 WH1MgCmZUkbWdP@f.XoyKvDT-bZ;i-WKOK-hFZHiDe%Ztr+&?UVDWBCxcEZfUc@&;*K?a?vwTBC%aBeqBWaA.xDQ*lB+pRE!eZp!gwR1rU!x@AxSAxgvt1wU
check input 2350 A29.121AMS$4y1S$31/39h1u/34r@158-c1MsT1L1u1;V&1;1C1.qu*VK87H17-6O5i3d2ie4h9X17h7e4r5e1h2X2o2B3+3G4w5M20w5G2+2B3+G1w1MI1i
check input 3063 !1Cp1t1q2;1D1Q2u1O2dHW4D2;5q5c4*13c3q3;4O6A27O5;3q2ch1D1W2M2!1F3d2x3I3@5Q21@3Po2W2r1WaHlD1IL1Aq1TM1uo1d1s1hr1u1q1$2v1&1q
check input 3295 i2G2*3X3Qah7I2o24Eog/63+7n213E12V17G4J1G4O4Q5O3G2J3y3b3Tu5j25u4T3x2$1x1T1u1j1;2I1-2H1D2M2y3Z3X5M5q11hihzq4j1zq71j1zq32N6f
check input 3943 L9G16k19J5x10i2x5a6h5n2.1w3N4r3N12w29N11r1N9w6t11n8t5j18a2P9o9q16VR11l4U3a6Ra6f2K15R1%10R6u10e8lZl7I12A29I1D8G9D7M12c10W
check input 4529 Ca43j1Ca84!46O1k3v2q1Q4i3.k3I2w2J1M-3d2&n3N4Qf6o3Y12xM6C3i2j.2P1g1S1d1K1n1L1w2!1q2@2a3W3D3x?2W16b3T2r1TbW1-Ha!Y1UpLbH1Q+
check input 4889 Sbajw-?&AK1cC@1l1yz1.2U1z1sy3@11z2n3Wnsa
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!Jo;jS?oVtLtHFjQf+zqYnt!OudsEOXVWuv*+qAGuxGOD1dEoBzJkJgQ*@Teo&GwrbXvNcLHE+FJ%SWPf.Zjcj;Bo$LnwVuaoIvdfOovzgQ%zZajeyHW+kE
check rider 240 %?MuWQCiAmCP+lytnvYbDGYUT.VroPc$;R330sPa.S/?UgM?wlTrOxdyo%avOV@Z$SvF&!On+bN%sxs;n*dNZGMwE1iMLtipmEt%k%*pj*IJobx/DwBUfWDq
check rider 687 w@T/z-&FyLjbk?HTO+Ars-fKf!ipFA-rv*bzsTUHE/1R$Fam-@+lEbKfWwyc;CnpjQP.;mARwgPZDhGxYsa/iFamPWKtOcFOYgyfm?SsRxlc.$FBLKtROoZx
check rider 807 nOUvkRFBat?$ikGRDY!p@fa-o@Y$A?C+ypP!VnOLzeSHd.$NsMc-jN-XVEy&R!I/-Dem;oPEPoY/fn1qRzVa-?w+bV+P;avKv%TE&rIjvEoFyc@mxWCcVpfz
check rider 927 -Z/ivJPqfiwcgeGkX*@-O%cCJtiItQ.gj.ZNTb?eMNIkWc$ZRTC1PgtjtRmIydNpijqo;mAvo*lTf*cVgYanM-V%jWe/qCbNtjz?*cq&IwRgoY.sPY&t%tcs
check rider 1047 wlsDnYobVlrnZanxid%f+@;o/wP@wp%iX18KSiL/rECD@nhsHB%gXg/sDN.olS/JN/f-j!pmZflnO@Jf-hK-%DRTUQCYz;F!U*F!M%sMYZwEF?ebZb154GHk
check rider 1334 t@c%yb?boYBQh$uXPEgoXQSpPvu+NWs/mRBcxG.N!weRHe!cG.cHcJ.SLg?iFKw$oxnCplbLT*iM?JdheB!K*zkH.+PAfiY/1esKAv-GcCR*%+U/Rf?jeSH/
check rider 1454 dDfgGwbxXhyjGCRyLmT&JU-rwPwdwmVuvNwpIGjdtan?.K%FQA$xq+Gn?gtdKTYkdOsRd+i+yr-MLeCwtQyNDwzys$ldJuZT&zO&fupqNMYDceEYh.HKqkX1y
check rider 1575 gUWjMfjgYDgcdezK;V@xgfEWUVNts/rpZ&R?sdDRzqb;Cw+WATzCD1KnA*j!o$FfJEUXiYpHhyueUreiMEIAZ$kjKzdt1lpvBTPsbTDRU%*V%K.CaKaX%zAL
check rider 1695 T/F!JU/ZelyEDPygEHCS/zmDyf;m%aRxGgz/wORm;eoBIYB-Ag%MGb.J.ic/.PTyN1?M1CSWxvbSY-Ogn@w.U/RBhWxIV*Z@h*11iQr%hZxZS%fvADKt%?nr
check rider 1824 ;CTPK@uJBZ!1vGZJYDmOSMbtKWnPVJaM;b+%pbrB;IQsthfgLR;.dXESiXx$v1td@.AJ&vIw+-PZ*nQwQW?fa+xLaqIN.ge?;mTGtGgQaTyB?Riwb%DEqOYT
check rider 1944 yk1$S$JbeRyr@Wu1rEWBPGYSQRuLNzWwyj!Bw+Qao;XOn;wrmq1gkUt@jftUnYny-X@jhf+I*PtSRZlXNDicfO/I!w.XOyaStKC;RfExIDGpNRyKWQKQAiuZ
check rider 2064 @nlpw*VRS/DulD%vg1ZSRq.EhgqJ&qvS@LXJY&YRj$IvCvgXvJseJWUrdqmtms@;SnwfuckaZLcSOePjtsyuhl$oslM1N+cksJdoK+?nbiu.?j%qM;I*kltY
check rider 2184 v@QaWOgya-Sf/f@ctGk/JktvOuPLQtb-jid*QFou125!iuI.;N@hiwZXWTZb*b+HPn1xdAewlkDt&erNTzgunPZS1?XYX/tisfXKBh-MKBrAobvNgxRpj&X/
check rider 2426 LIYbV!qg.xBaJ?@OZqRkznzphYrCF+EbS-nyOG?k*pERkMhjTt@lFLrN-zHxe+OwtmxBoGnz;zXkh-;%*BVPRqDra1rTjRYVl%s.pifyhyujbEa*gw?BCmra
check rider 2546 ;hAkwjBSqBTfJq/IKTAQ1fGO-qPLvA+xocyogYzESo.bm1pbh;dQvGjfo?n.vZCY!%nO&gNV.dO*&kSxmWar-qYoQ1k$kq+JjwKwJa*EdwvX?@Q/bHrpZ*yL
check rider 2666 +n/ZhVGyA$ZnrxKHXWxEzwU&S+1g-y?nx%wHhgFwQbG$Px$KZhES$AyCrTZtY+&fyWwPNZEK+pmXtbADWoAevHwPNFdgTwQyNDIN&s&aDjBfj;k!bA1w*r&A
check rider 2786 LwARoE?rIxGaRxU.$z.T%h&?iewCkfGS&;.&%lZAh/yqdoG1M!Q+Ga+.z!CdUGouSvDTtSVcpMYN&B-Sk@z@GCGwIA1!nfdzihZMEaVlIpHUufzq*&%KN&gU
check rider 2906 dh!EDR?$;NxlPt1bMZMtnHMWlB&PEolN;WMJ@IxMwcEr@gRgGR-MRdeyUzh/P/CRPY;/kyRQ.-Qioh;@P%&wnYmQNYPqJq!TCRdRmuCP;RbwDyLBeOs+YNjx
check rider 3026 L-ZR&l.!dmxD&urSRd%OLz-pvpA.fL/IC$+F?kMFq%oG;JqL+H!huU;Sg&V-p@KRmnY!$shdLI@BV!@ywBy$QIxr&Nk-LlU&;JTHO!fOy/Mvm$vC-lpapgYG
check rider 3146 SLgo*O1Mp$!htfaSbsHdKL/w1xiwHN&h+%!$bP/!KBqfU$moKVOquWtUpIuvGHuF*v+B%-*1atIz*qCklcfvnA.pTOy+IqBsj*MlTQ+CoHUcPnPUx-&jpx!w
check rider 3266 LHO&fNKw1KS&+SQixzjrYNPAM1m$o@XCyrI-xGf@ct@1BDuxOyTwYVcHK91fF&PV%wX.MtFyPrFJZcMWwgCNnztmliSGLqThqWiLH-!EzS1h&nRaCO1V+;nY
check rider 3475 VQ1;KO-xuhHnyHTFMG*wKMvz@GJ1%bBoCWXYUHT?AbkTMTMlnOc.AWHcJevD?QdLPgOYl1wX&AQWYFjClYc+mZ-C*Uqhupb&;fPUM?.$@CQL&+m!Uk.@Cu*M
check rider 3595 PiDQqDuQ%BQXnhmsE$jb;$Wcf;Grit/Pnz1$vQYboGxgbUnEsxps%?FmHDPVTJdwlj?d?ho.ctzTjst*V.&!cBelJ&.NE/AJGj$wsynxXbFZ$JsixeYFdnJ*
check rider 3715 vcJvmXCrUjbolqHlo1mcjoC?QjQmp*NXnGfd&nNliJahaoSMgYX?*-zpHxR*P!YkJoRNC.Wo-jxjsMOHCMgJ?!cZbNB!LAymjlA-CzIXms&L;f-i?G%nFyqv
check rider 3835 C/d?s?hW1cHjNZI$z1m-bJSLOQcOasDHxoboHxsuC*Xtynuq;M@Bvzhx@.ns*YPOGSOfWUXdWVlO;&owC;K!1mpHTcoFg*f$TOTNEWSbvulIMpvqkM*sbsvK
check rider 3955 qM;geqQ*OrO$htp$WMURF+TAvjHFWhJOFfN$l/ESbh!EnKdmtsKkjN-WjzbX-hXtuMWMXCAdDLSCPpEL&jkNH$pHCTWCjSL1$IFBl%oIVXPBu?qENFWBQpLe
check rider 4075 JlND?R+*N%Dv*j+kwFx-TDnKIdni$UCa-+ayR.UPBgW1nxOEk1HYV;GyfrxS$Ja&+J.f?A-OTyWAEp@WhxgdBaVmKJAr*g?mMWUjLVsDl$;QKsbWSDNU@*e%
check rider 4195 *DAij!h.it;BzQB?&f.hLHnlPM&!jwy&vCsQ&VZD.fKNeV?CdIGyIv+&+XIWyNHDL&1y.bN?xmPFZ1ExXkFPNQ1XV&pu&DYDR!Fz;D@XG+Au+yHQ@DxE!NR%
check rider 4315 CwjyBsyBt/sm!tiaFolWfMtf@Vsw1@no1@R+e&%TSfWOmz?FTRiOPm$sS.UF&bI&mKALUwRJ$i*!koYljb&qQbqI@a*?vCnJqsBngfXBPib/TAgCEo@OT&H.
check rider 4435 &Yh.B;1dfQPxHsIbZIR@uRsFdfKHEFsyshBEQdngocPiM-rt.D.FEBrx+iO!yXCj!I$.vkQ$eGXVpfo;MOJq1OBdCh*z+vMG;dq;LgEnp*QpRyX/qKHSWA+*
check rider 4555 EZqtjGcTJoB*GiJuXIQOXD?yDXrpYSBkuDdkpjuIQ!oJykjMsx@UHEYtjqpkMnenqnl;gmah!N+Ibyk*uy$+jqYHGghW.T!L/RJWko-jKRGFCl$eG*ARQHZJ
check rider 4675 &lHbVG;%ZhJrjwehULikF+E;%Ty?hXcrCniR@ValP;DRxudW?fRdaB/hHkSxIjV?Jz@%/u.qSXUNOYrQ;Fb+qJObKMTLwX!zGMiG/HOZVn@FB;A/mel.VXHv
check rider 4795 +ov!adRrICwMIYs1mUJX&@$nFIdK.b%Ikgoqg.H+BFJsjR&LhWFSOc?FhTyLmKyd*1.kfvqOutL/c%KP@%aS%*b;nMldWyFU-wMva$L$s!nJ/uxTok.DE&1a
check rider 4915 FlmyTIYHU&Ag+TypTxUNIDY4UjpckjyDpfLMK+$bsklft-mNZ*XaW.CnX.NLyrTGOelgVudzsEBXc@$Jy*D
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj55GOrBtgFo+V+1.55/fw1gvck+IpgU55m330q?*H;lStHrxwN54*Cl?Q.okyfAfZ55+UoVYdJA@i*Wq55MX*/htcMU&
check timing 817 ml;55gCTB1bPw$*wIQ55kjmb;?kt+K$Ug55?Lhs$?hV?mkR&54Wz18!R/.q.BuVxKNk/JQKcRIryupgeJt+Zfy.@?-suCoQEtYiU32e154BUGFMfOYyoXouZ
check timing 1345 PF@BsY1guhyx$XjkWMl*KBmiVIVcYQDB%S&jQgAJXVA-TqS%z1XslWvX&@eLXm*ShHv-HCkl+kanwZdQbutv?DqlRHP1s&k?oH!s%f&qSd+FmaGsdtsHU&FB
check timing 1465 aS$kSrMtspzME;PU+kseS50U&GXBbJiQYVTD39PbvFYdmTLwgeZ55wRWE@MTIGZAwS56TIg*KRtyOYLQ55E11A@Wy-upxJzLGb$?de/*SJrgIKR+JzY-U/%o
check timing 1839 G/;O@D%LjsQkFE1GgHUK%cZ!o@i&J&r/gb/ct1SuHrPqxAkV!DjzvbIcK?tLVdamP@WUcxJeLRmorcS/!Gf$wKvuwcQoRWwgl/N$dxWpoVnyTz.WbFKv.U@l
check timing 1959 DrlG%@+%FI5QnpfKqAvowpY100b*hLcUeluc@/vw55Dt+U/Gjrxis+i55f125xV-bn!?Ba.F@kx%AxAXiE&AbEQm%Y$zCIKNTcL*$qfCET+IBFVAFi.*RmAo
check timing 2408 A-G1HpWzIx@o.L+/VEv/mcsOkiLBp;jf/mAN@vzDXMuHJp%E46G1WcIgJSIR+IjOeFTci%MGiL;CxrirPqN*s1c$NtM.uS-XMc?pswW;A?f;jiskyCd;gBTA
check timing 2572 $PIDTOF/JghYqF+ZtcjQ%M?pgRu$o*zVlnjw.Wn-;Psc%?IE&;HF-.R&soeuqTB169b?VDMSyKolXeQN;sx+mU/cZI1YHtPU%YHw.fRD%Is-Iglgk.SYoEab
check timing 2858 uZOI?cZT+b-CFN%lwauLQrG;-rCsIDGvrUSq!vUBfSuevPgqs23rADhlgnjxwNXe39XNR./pCS*GX.D55wmo1R%BYp1XnV55$ktevQkA.aB+a55EBhYmWbnK
check timing 3195 tF!g55K!YKvwpwf*YQF55A26H%E%wUsO@SAMHKUX+qHxKUIY1U@e.ZB!N*dal$DVTzf&SRvc&poThOErq$Scp1VyMW135dmKDiWe.vXGt&55t2FDUh*V;fVH
check timing 3686 Y$H*1i+mVcREi55WvVkEo-ce1c1l48cXSLo&?oMPB/DslcEh@lHdAUJyMGoJWIKl$DGBKSqeHLmgH?F&iAEY-nxaHxa%z*.qwR%ovSRTqZGLdq%FUHf1lKea
check timing 3905 hYivANaCP@P!Mb$TGOcyW1OG$/YWyp1/VdA103tf@1nG*EMZ@Bw46jiTAskxTs;kMU43D!Ro&E1U/ePdX64wsyqeQGamIYZF55XqpI%C;B$?-*I55XqxZw!?
check timing 4378 Y;VQse55*N*txmF!h/vpH55NoaDbRjmkXvIz9&dCxW-Zrtx.ft-%XWpZmPcwcUkPO*?*+hdty$B?Cu;1n%R.is/%pq!L+PaX@Maif%LgasvB/NzN?.RU%TnI
check timing 4612 HUR+Xm-pBDzsYHX%Nr@BXw!sAfuvmroQOnCY/+ERYvV&Z!ZmRy;&/bcSkHW&BI17siutB.PAldgDL29StHoY!z*xUx1N55la1UmdPhrkGlE55GrgYpfBlkxG
check timing 4880 BZ55z4lPU*i%UbRxQwy+hGAdejD+v@dzpyNkMDis1Hik.pzvl.t-wpuFI+nNTkvnw
check grabber 0 A868$LfmYFXHKbEAYPc&JEud!-aTRNsIX!@gHKvlby%!HSVPcRaqLZWwKo-$P$+jCXM*kmtsIfDkAOljhAPrGvAHiGg1*bVHld$tMfcipOGmqt-haH*zepts
check grabber 985 TJYInG;1iJqJij;TRzaGRM?ncdRVUcK?BTBEspbC*%yCY/%qAk-CVCrFuKnFKiGly+YOixI@&qVUPqA/bCxKYlFXFrZf%azO15A35psacxyOPsIuwgWHEmD-
check grabber 1151 !xeEYhAeO-Ko-LhZl&GrROL!prh153&i+APrGcI-HWHlJeuh/n+XeFIcM$&tun*&Jp.hfsYSNU@%gW1TveUJ&e!cWu%AYaIs@jiQ;%/Qe%uEWHf!bPWy;TGC
check grabber 1421 ZG$JVjdPqQBIlgMuackg@Q.GWpWen!uV*qdBbX!?UnZUpfOq&HYEVry1CtIOFLDqR&B-hLoZMfibGR/zs!aRGQKGXw@vXs;@NTq1Q@NOLdJGEk-fK.XYyQtL
check grabber 1541 yTdwSksiUjZO&T@ASWCbQpFbq+v%FWFuNUmw-Xo*&SASWLbJam;BqLSz*+ODWRZkoY%?UTq.RE!nG$TxyEc1mLDQ?FuwCiVQVIm;xbrEyIUxH;juvPgMpn$E
check grabber 1661 vq?DiSqMeROU!-/;NiITv/TCGD@HWx.XhD%kGB?FXe$vfaEyXCuenEkOXoYXQvBgN.d$YHlQfd1PmxCw%auKXRlpFl/kOY&XtkVO!Qs!ztwFLy;bdyJFHyGo
check grabber 1781 n!qIz&.+jhqbk8A699YtbfX@PeBytlvXY+LI+&y-1;1nwV1*YfbDE@TD/OQjDNtIhJPt$VdK*pjc.eiqB%?mu%vnt!xlBLGA?VRZmpHphgy*+hyu$gme1OTV
check grabber 2604 ;mdtJoIWiBw+ktVhn1$lpEiWiZ.Zlx!NJAf/r-FORAxzekXo.*V/oSAX@D-oEVOFWbQ?Gedz.q1Xy/qK*o*UwSsTHdfrU.gB*DxsBXMghuOzmYUqfw!%kK1.
check grabber 2724 JB/j*oScQ!z@&WM1g/B+VobrMAiNbxmL.SFW1/XGEM-xrRo+&$@We%DqbxmnGbVxY-m1Mi.ES?vgc.jEA280iBf$kqFpdCnLbpa$*Jb%VpkZkM@UpMCYCx$C
check grabber 3121 Fz*D?&r1NZpVv%oFAr@IsV+iZweiwCv!Uw.Udv.S%CvSNgdHwSIq.WMObuGwcbNxklOdbq;xASL/EJ!q;vPb?Vy%-1rSXSPaW.*HOjIwH$wqNzqgEJYu1Sue
check grabber 3241 RTA+JZbqm/YUT%imkpj-!a$Yx&lqhWhy-hYt!qp*cL?@wbJXE1pHgD-gx+dy-fKqQ!ymsiJomEaW.eqRlMX23A465-Ww@zJwfMdo.Hxe;cseIJNS.-h@Od1u
check grabber 3844 -o.OZVdPyB/GzhDYPuo?ns@F!Zps$hrSWxH?Wo!zER1wDyQk$Psv-GyXGXeSPv!CdiruGmQrgzV%YyZAF&mHgigiXylRrKZadDHcsDG$dfSxftfpminp!nhi
check grabber 3964 zhNpOD.cow!NmspNeFHXgbOrol?Xl&h?kdYvcVEbZ-UWv1jru*%eFNI-G+nSwsDTA.kph+$kIHvznUe?yQV%Je*m+HT.dq%;MBfzcv/U?y*/zqdRLjTUDSa$
check grabber 4084 g?GPYzO!O1rmJmvwUBlK.TQVS%ZTUv/sxUWu.yjo*Kd&BM*+1u%*KOktuvauTwP/iVfH1Qqg&;zV-fE@XxzQy$sdcRl$oVwt+WtEXdBiPT&;?RPiZY%$COrD
check grabber 4204 .dmZhGKZtE?t?a.*xKTMjrfTfcY;vkEmD@Gza1?DJIu!xp./qPjKvF@XSmGu/yTcErGKz.$RpxDs.GbRZVbYtcK-xUzHbItYS?xK!;nWlgvqCzXzkreE-HRd
check grabber 4324 wVSV*ZnROvwESDoXjQpPazR-?TY;Dj*laGzJM/CcsJ&qNbirNisP!hImyd?eIRchydtn&NDpFonqEJyl.NkCirxinGbUuGKGzZmCrTDSvx;O+ajLf$LQfTZk
check grabber 4444 K*iGKGXTPmB&.@aPdgGpdchrBEy*Eq-iC@ECNQMH?.rCugmcn%MWja!tuKLHZQbYCVfh!N&xK;NFV%+IOZYVpha$Tz-cNRXGhiAVfpwnplUNorIG!ec*aDi/
check grabber 4564 ?$.%RDP@E@$vjyz!?!EwyZBCv!mXoIPqLbnbcfBOV&bBS/TxWl?RGsWOEfRiobZTPD@RqAGmVgoZUap!nB%fT+%*BYj/zmox*T%Y@*OydO&%RcWT&$VwVm$P
check grabber 4684 DKav+qXQ!SUSJBxcHvB/?ZGRI&goQ%dz*%rEFSBa1k-;jdaiBh&EZbtEwce$@kxOUAy.1msfGvCF?kxiu.dZd&E/Zj;gdnKIidH+fkP/vI!aFDziRxkiDnuZ
check grabber 4804 &.LCRiqcoyJu.ScLYbWNs*H-N/z.Ja;ViMrW/.QENYf$u$ohealP*M/JoDvoNoMokDpmQ!lPcHLOv?xuyEYVIUKtedIMTpeihriRQxfcm%1t;H@JhMG$gZU1o
check grabber 4925 ZUDJ/lIcip+sXH1A
check race 0 CO67R135L67r397B67v67@67u67n67b576S67f67B67x79G213qR67X67.219k67Z74E217Lk176O67L67Q67h67t67h227a67Q67G67N67*74g145l58m132E
check race 4303 L67A67J67m67?115P41u67P67R67m
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F4940K
check mover:3 0 F1787K118GH1177A118EF1482K15A14EK18A17EF
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f4939b
check trigger:2 0 k1786-1297k1602-15k15-18k
check trigger:3 0 w
check prop:0 0 .tIkEos?&.*xbYO
check prop:1 0 Kf/cpI.xdF-
check prop:2 0 nSYveYlrgcgsu*L-
check prop:3 0 O%Ud/@ET$LA858EmWgFW+I%yUeo!NwtdS$aql1ayKFYfsSPLmv/BozgUF!qR%E/?biZ*dvDKZk.KULQd-YDUzXo1gaOlQVdPJdcr!pjBb-i-DmjnqzK*bL/P
check prop:3 975 +nk.-WBgUYwnDW!NA&FrTqB@WbIR%VQXExZtvW&ymNFg+jqYbjb+W!/Wk!OmKXw;lhZ&Up@dCs1@t$fp+?Bv;Nhf*NYD-swUs?YXgwy@xQ$ObPq;e?q+KI!R
check prop:3 1095 b.VTNjA@XptI;VYdNbil18rRqQZvA1by!ISiG.bi+MXHVBMcTQ-UkC*lcp+cfH@gh&FdsDfcH*OTMtkm-ClGcU;CaAZfjalKpJ@$qaFDcNK?W@FIBI+aXhxa
check prop:3 1231 ujy;?usHKIqarx/V-P&nmcgh@/FhJ+kZmDLwW?@QkglPoCWuKnVpbdeAC/PsuwsDFzi!&U-DYFQrS.DR&*RtAzIVRJyYsNA%dK?*HblILBhZ$IJVzOm*HbqG
check prop:3 1351 NK;Fr*BwtEW*gD/WLPYevKhcmfH@ZTMNkeJTL.$ox1;yCtZ%idKV!at$rFiLmLJbgt-QPfHw-BVMW?pl?hyT$h$OJirbEW/MHdjL-HrAxNt.idvD@TJV!h$%
check prop:3 1471 yQCh@yOKl!/SJwBcsv!Xfgh+eSfCZ!jv%z/J+jVJlNQsjK!pyh-BWCIxLsq1Jd@Wm/ZpkeSqwY+ba@HgLr1qNT?bRY*oma@kgi;otgdMDjrpcK;PvN%*jRxh
check prop:3 1591 gCL1DHAJcJbgsCF+*Vot+%e%jxjLEm;pXzd;?+/nNEi;x!g@bBU?HB.LQDq1KlkvM*IUVfebf?FzuSvm%dRQyVXc&VvN!XOWAkCn+*qyHRZtOn@oP%pzsdf@
check prop:3 1711 nmK+dwLYACtei@LkcERGnTiAroBWoAJ$zlgoGt1ZkK&VpbpOzm+GbkoRpLkAgq.ITORoAf*G@lmI*ndgJpX?kpuRIMoW!iu?@av$QKnY@zXHf-PkGI-mlwD?
check prop:3 1831 zZOHPqAigLZm!Ttz/zKEzvHAaqYLd*XTkqlajdkDV1213.f?By&izNg/Gesw+oZ.+*.vuOhKvndOG&iC!hmOsH1EfQ+ITcdJOArdkazx1JoFtzIcH!y@G+Zj
check prop:3 3160 .k1O.KjlJqe/AwAVG!iGagzHE!ZRMJm*co!ROW-hK%rFleH$N.U?cnth/n@+pyT&KxfGLhgZDisX1sQ1j%t1OqUtDLGNnLmfgcORK@%jayqC%+hM.ZV1BdAH
check prop:3 3280 RrOlwR$?scDpHl&XgG;*Ie&a?K1T&NwLU.GnHr$-LZ?KicQhbZxag@mshKnVq$;.%WZWkSc1HOe%*utqrD?tCTHZ+$nIhsMfIwqjBKz430$NHAPwFOlr@Ofu
check prop:3 3827 Sd-!yF.$uGVJZJDRZd+YEX./NLwSihzy@H?&$I%CtQ.;z@wnTRM%tv;fuolmKeQ@Tgk$1qOaUcsYSIMtWo+GE;KNHqgs$CBz.Q@f1VYMcFmQpK;!SzQCfobA
check prop:3 3947 EwtEd*strb;nsLpoeAsqc&zwPLwqpIzsBUlKzboWkWO@SKG&chftWLUxEiUjPsG?vA$+pMdS-oVOxuXmnQekV$sK*bA?kFyB&vdJ&?gk?qvJTuXpSbGYab%H
check prop:3 4067 *-ozVQUzOncXD$ZMWJ%hKB.xrBvHt;JftKbrT!bzXp*Kbm/IVWUAqsdTD?wA$/WVGKX.w-cWslsJzN%&zow*&f/X*NzE?jOfGQyF*/!gB.pH-P/bV+SEHe.P
check prop:3 4187 OJcpmWc1WTa1Gw&t?ok1c1rzAmnCSxUjwv-Bpu1wpJY%SZYzW@mlg?NCYv1&Al/sQxE!Sd-e&VXP1.?olYbiUl/DBmACpnAPqnWMvRaB$HPfjPeQBG$CIyR&
check prop:3 4307 gLa@xCHf-m+GxVXPYy&1?bjpDOraMHh1Do@S.BjtbHyS&tcDE;gxPp+BAtFrZI?A?zKbM+uCYKgAgfydo/*yfDZmqe@NS.bW+zueAyoaem@HnHNQ/hr@sesj
check prop:3 4427 hjCzva%WDfNRuouA1ZkaexFsq-$ZyYnjGZmCd!tn$%JK$jtramYXSFYw-mH+1JnaY-r-&GJ-Q/LWs1kcpiu&TDnS?!i+!uap$CktYIHnitneFDyi!xSf?iYQ
check prop:3 4547 &bzNkCJ!r&cV.BhwdFcyVOsuGofVLYC?+dWITEeT!-scmWBE!YMdGIz@w.XSZmEP*NRGlmdDWfcAKIXZ/%zCzRwsrDOa;aFRmweAXlRUdXQWtWR$K+CScwtl
check prop:3 4667 KaZRVKb1x;+QVagapiLA-QtmiJtvH.&+Kx?JWGtn&.$xdMsBOG%!CXYnlcOlcwXwkcgcp/.KLOwvViuXxhODX1wzaxjBO+O%MmBJsB$*qTP?ABZp.-NjGNBD
check prop:3 4787 RbyAuBjQy;$gBO!@G+Diw.Sw@NwORm+1cBgX@ec+GLv.ZtTh$!R+IHZ?gjiX-cqDP/!uOiUlpZOgyaLRDYWuDm+u-*HZGQ+sxkXKHSbmPL;ikjebGKcDY&?j
check prop:3 4907 dsCHkAUS;uEaP1KJ$vurc%o;Jnq/fcLnld%cadjsVSMHzcgZyPR-yhkuZiciVPUq@Pr/HCgR$P&mqUutjB*unpRgIXCIyF
check prop:4 0 +$zg?iKoI.p2491lWtMEtZm-/QXpLNi&BRuxMC1ZmRt.L$x/%sz*Eoz$vT&wefCug/.YmzHgJagCIJ+keyPHIPOGCUDf@zLac*?uQuPFJV?pcqaLU1VagkUk
check prop:4 2607 ckWqDh+HrHIpyBnqUB*N!cNXhxDgNIDpAt*&@Eu.YrLJogGfBpFgBQrSZjMVUrZyX1aSj%AsKtq%1+rOCb?w-wDqVMuhiq&opGsSY*QpE@/bmUnmrXfN.J*J
check prop:4 2727 qD@lek+PZG-Rg%SCyaE/Is/+LMUwZuMquz*!VlLEJ;pBv&SH@qar%HpCySTu$oTBTkO!Wh;!PoZNu?@-oWv%r;ufIh*fnKF@+
end da88a8a5ba6f700a
