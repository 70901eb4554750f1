pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=sun_and_moon map=607e8f0dbc03c0fc tuning=ef1e4f7535ca0326 inputs=473671125730a447 ode=bb85c73917633a6b
level sun_and_moon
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
3 move=0,1 yaw=12 pitch=-7
5 move=0,1 yaw=13
5 move=0,1 yaw=14
5 move=0,1 yaw=15
3 move=0,1 yaw=16
1 move=0,1 pitch=-6
5 move=0,1 yaw=17
3 move=0,1 yaw=18
2 move=0,1 pitch=-5
3 move=0,1 yaw=19
3 move=0,1 pitch=-4
2 move=0,1 yaw=20
4 move=0,1 pitch=-3
11 move=0,1 yaw=21
4 move=0,1 yaw=22
3 move=0,1 pitch=-4
3 move=0,1 pitch=-5
1 move=0,1 yaw=23
4 move=0,1 pitch=-6
5 move=0,1 pitch=-7
2 move=0,1 pitch=-8
4 move=0,1 yaw=24
11 move=0,1 pitch=-9
17 move=0,1 yaw=25
1 move=0,1 pitch=-8
4 move=0,1 yaw=26
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
10 move=0,1 pitch=-4
5 move=0,1 pitch=-5
3 move=0,1 yaw=27
1 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
4 move=0,1 pitch=-15
5 move=0,1 pitch=-16
6 move=0,1 pitch=-17
5 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5
1 charge move=0,1 yaw=312.18 pitch=0
1 charge move=0,1 yaw=310.89
1 charge grab plant move=-0.4,1 yaw=151.97
1 charge grab plant move=-0.4,1 yaw=150.68
1 charge grab plant move=-0.55,0.58 yaw=304.29 pitch=24.71
1 charge grab move=0,0.5 yaw=164.13 pitch=0
1 charge grab move=0,0.5 yaw=162.84
1 grab move=0.85,0.66 yaw=109.36
1 grab move=0.85,0.66 yaw=108.07
1 charge grab plant move=0.75,1 yaw=155.2 pitch=-35.61
1 plant move=0,1 yaw=0 pitch=0
1 plant move=0,1 yaw=358.71
1 charge grab plant move=-0.2,0.81 yaw=17.93
1 charge grab plant move=-0.2,0.81 yaw=16.64
1 charge grab plant move=-0.2,0.81 yaw=15.35
1 charge grab plant move=-0.2,0.81 yaw=14.06
1 charge grab plant move=-0.2,0.81 yaw=12.77
1 charge grab plant move=-0.2,0.81 yaw=11.48
1 charge grab plant move=-0.2,0.81 yaw=10.19
1 charge move=-0.33,1 yaw=306.74 pitch=11.89
1 charge move=-0.33,1 yaw=305.45
1 charge move=-0.33,1 yaw=304.16
1 charge move=0.69,1 yaw=257.86 pitch=53.16
1 charge grab plant move=0,0.06 yaw=45 pitch=-33.65
1 charge grab plant move=0,0.06 yaw=43.71
1 charge grab plant move=0,0.06 yaw=42.42
1 charge grab plant move=0,0.06 yaw=41.13
1 charge grab plant move=0,0.06 yaw=39.84
1 charge grab plant move=0,0.06 yaw=38.55
1 charge grab plant move=0,0.06 yaw=37.26
1 charge move=0.57,1 yaw=313.74 pitch=38.32
1 charge move=0.03,1 yaw=2.41 pitch=0
40 move=-1,1 yaw=156.43
1 grab plant yaw=5 pitch=-62
1 plant
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
4 move=0,1 yaw=6 pitch=-8
9 move=0,1 yaw=5 pitch=-7
3 move=0,1 pitch=-8
5 move=0,1 pitch=-9
7 move=0,1 pitch=-10
9 move=0,1 pitch=-11
21 move=0,1 pitch=-12
9 move=0,1 pitch=-11
5 move=0,1 pitch=-10
5 move=0,1 pitch=-9
18 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
3 move=0,1 pitch=-12
4 move=0,1 pitch=-13
3 move=0,1 pitch=-14
4 move=0,1 pitch=-15
5 move=0,1 pitch=-16
7 move=0,1 pitch=-17
18 move=0,1 pitch=-18
6 move=0,1 pitch=-17
4 move=0,1 pitch=-16
3 move=0,1 pitch=-15
2 move=0,1 pitch=-14
2 move=0,1 pitch=-13
8 move=0,1 pitch=-14
1 move=0,1 pitch=-15
4 move=0,1 yaw=4
2 move=0,0.5
1 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 grab move=0,0.5
1 move=0,0.5 pitch=-22
56 charge move=-1,-0.13 yaw=126.89 pitch=79.78
10 move=-1,-0.13
123 charge move=-1,-0.13
15 move=-1,-0.13
15 charge move=-1,-0.13
1 charge move=0.26,0.35 yaw=0 pitch=0
1 charge move=0.26,0.35 yaw=5.71
1 charge move=0.26,0.35 yaw=11.42
1 charge move=0.26,0.35 yaw=17.13
1 charge move=0.26,0.35 yaw=22.84
1 charge move=0.26,0.35 yaw=28.55
1 charge move=0.26,0.35 yaw=34.26
1 charge move=0.26,0.35 yaw=39.97
1 charge move=0.26,0.35 yaw=45.68
1 charge move=0.26,0.35 yaw=51.39
1 charge move=0.26,0.35 yaw=57.1
1 charge move=0.26,0.35 yaw=62.81
1 charge move=0.26,0.35 yaw=68.52
1 charge move=0.26,0.35 yaw=74.23
1 charge move=0.26,0.35 yaw=79.94
1 charge move=0.26,0.35 yaw=85.65
1 charge move=0.26,0.35 yaw=91.36
1 charge move=0.26,0.35 yaw=97.07
1 charge move=0.26,0.35 yaw=102.78
1 charge move=0.26,0.35 yaw=108.49
1 charge move=0.26,0.35 yaw=114.2
1 charge move=0.26,0.35 yaw=119.91
1 charge move=0.26,0.35 yaw=125.62
1 charge move=0.26,0.35 yaw=131.33
1 charge move=0.26,0.35 yaw=137.04
1 charge move=0.26,0.35 yaw=142.75
1 charge move=0.26,0.35 yaw=148.46
1 charge move=0.26,0.35 yaw=154.17
1 charge move=0.26,0.35 yaw=159.88
1 charge move=0.26,0.35 yaw=165.59
1 charge move=0.26,0.35 yaw=171.3
1 charge move=0.26,0.35 yaw=177.01
1 charge move=0.26,0.35 yaw=182.72
1 charge move=0.26,0.35 yaw=188.43
1 charge move=0.26,0.35 yaw=194.14
1 charge move=0.26,0.35 yaw=199.85
1 charge move=0.26,0.35 yaw=205.56
1 charge move=0.26,0.35 yaw=211.27
1 charge move=0.26,0.35 yaw=216.98
1 charge move=0.26,0.35 yaw=222.69
1 charge move=0.26,0.35 yaw=228.4
1 charge move=0.26,0.35 yaw=234.11
1 charge move=0.26,0.35 yaw=239.82
1 charge move=0.26,0.35 yaw=245.53
1 charge move=0.26,0.35 yaw=251.24
1 charge move=0.26,0.35 yaw=256.95
1 charge move=0.26,0.35 yaw=262.66
1 charge move=0.26,0.35 yaw=268.37
1 charge move=0.26,0.35 yaw=274.08
1 charge move=0.26,0.35 yaw=279.79
1 charge move=0.26,0.35 yaw=285.5
1 charge move=0.26,0.35 yaw=291.21
1 charge move=0.26,0.35 yaw=296.92
1 charge move=0.26,0.35 yaw=302.63
1 charge move=0.26,0.35 yaw=308.34
1 charge move=0.26,0.35 yaw=314.05
1 charge move=0.26,0.35 yaw=319.76
1 charge move=0.26,0.35 yaw=325.47
1 charge move=0.26,0.35 yaw=331.18
1 charge move=0.26,0.35 yaw=336.89
1 charge move=0.26,0.35 yaw=342.6
1 charge move=0.26,0.35 yaw=348.31
1 charge move=0.26,0.35 yaw=354.02
1 charge move=0.26,0.35 yaw=359.73
1 charge move=0.26,0.35 yaw=5.44
1 charge move=0.26,0.35 yaw=11.15
1 charge move=0.26,0.35 yaw=16.86
1 charge move=0.26,0.35 yaw=22.57
1 charge move=0.26,0.35 yaw=28.28
1 charge move=0.26,0.35 yaw=33.99
1 charge move=0.26,0.35 yaw=39.7
1 charge move=0.26,0.35 yaw=45.41
1 charge move=0.26,0.35 yaw=51.12
1 charge move=0.26,0.35 yaw=56.83
1 charge move=0.26,0.35 yaw=62.54
1 charge move=0.26,0.35 yaw=68.25
1 charge move=0.26,0.35 yaw=73.96
1 charge move=0.26,0.35 yaw=79.67
1 charge move=0.26,0.35 yaw=85.38
1 charge move=0.26,0.35 yaw=91.09
1 charge move=0.26,0.35 yaw=96.8
1 charge move=0.26,0.35 yaw=102.51
1 charge move=0.26,0.35 yaw=108.22
1 charge move=0.26,0.35 yaw=113.93
1 charge move=0.26,0.35 yaw=119.64
1 charge move=0.26,0.35 yaw=125.35
1 charge move=0.26,0.35 yaw=131.06
1 charge move=0.26,0.35 yaw=136.77
1 charge move=0.26,0.35 yaw=142.48
1 charge move=0.26,0.35 yaw=148.19
1 charge move=0.26,0.35 yaw=153.9
1 charge move=0.26,0.35 yaw=159.61
1 charge move=0.26,0.35 yaw=165.32
1 charge move=0.26,0.35 yaw=171.03
1 charge move=0.26,0.35 yaw=176.74
1 charge move=0.26,0.35 yaw=182.45
1 charge move=0.26,0.35 yaw=188.16
1 charge move=0.26,0.35 yaw=193.87
1 charge move=0.26,0.35 yaw=199.58
1 charge move=0.26,0.35 yaw=205.29
1 charge move=0.26,0.35 yaw=211
1 charge move=0.26,0.35 yaw=216.71
1 charge move=0.26,0.35 yaw=222.42
1 charge move=0.26,0.35 yaw=228.13
1 charge move=0.26,0.35 yaw=233.84
1 charge move=0.26,0.35 yaw=239.55
1 charge move=0.26,0.35 yaw=245.26
1 charge move=0.26,0.35 yaw=250.97
1 charge move=0.26,0.35 yaw=256.68
1 charge move=0.26,0.35 yaw=262.39
1 charge move=0.26,0.35 yaw=268.1
1 charge move=0.26,0.35 yaw=273.81
1 charge move=0.26,0.35 yaw=279.52
1 charge move=0.26,0.35 yaw=285.23
1 charge move=0.26,0.35 yaw=290.94
1 charge move=0.26,0.35 yaw=296.65
1 charge move=0.26,0.35 yaw=302.36
1 charge move=0.26,0.35 yaw=308.07
1 charge move=0.26,0.35 yaw=313.78
1 charge move=0.26,0.35 yaw=319.49
1 charge move=0.26,0.35 yaw=325.2
1 charge move=0.26,0.35 yaw=330.91
1 charge move=0.26,0.35 yaw=336.62
1 charge move=0.26,0.35 yaw=342.33
1 charge move=0.26,0.35 yaw=348.04
1 charge move=0.26,0.35 yaw=353.75
1 charge move=0.26,0.35 yaw=359.46
1 charge move=0.26,0.35 yaw=5.17
1 charge move=0.26,0.35 yaw=10.88
1 charge move=0.26,0.35 yaw=16.59
1 charge move=0.26,0.35 yaw=22.3
1 charge move=0.26,0.35 yaw=28.01
1 charge move=0.26,0.35 yaw=33.72
1 charge move=0.26,0.35 yaw=39.43
1 charge move=0.26,0.35 yaw=45.14
1 charge move=0.26,0.35 yaw=50.85
1 charge move=0.26,0.35 yaw=56.56
1 charge move=0.26,0.35 yaw=62.27
1 charge move=0.26,0.35 yaw=67.98
1 charge move=0.26,0.35 yaw=73.69
1 charge move=0.26,0.35 yaw=79.4
1 charge move=0.26,0.35 yaw=85.11
1 charge move=0.26,0.35 yaw=90.82
1 charge move=0.26,0.35 yaw=96.53
1 charge move=0.26,0.35 yaw=102.24
1 charge move=0.26,0.35 yaw=107.95
1 charge move=0.26,0.35 yaw=113.66
1 charge move=0.26,0.35 yaw=119.37
1 charge move=0.26,0.35 yaw=125.08
1 charge move=0.26,0.35 yaw=130.79
1 charge move=0.26,0.35 yaw=136.5
1 charge move=0.26,0.35 yaw=142.21
1 charge move=0.26,0.35 yaw=147.92
1 charge move=0.26,0.35 yaw=153.63
1 charge move=0.26,0.35 yaw=159.34
1 charge move=0.26,0.35 yaw=165.05
1 charge move=0.26,0.35 yaw=170.76
1 charge move=0.26,0.35 yaw=176.47
1 move=0.26,0.35 yaw=182.18
1 move=0.26,0.35 yaw=187.89
1 move=0.26,0.35 yaw=193.6
1 move=0.26,0.35 yaw=199.31
1 move=0.26,0.35 yaw=205.02
1 move=0.26,0.35 yaw=210.73
1 move=0.26,0.35 yaw=216.44
1 move=0.26,0.35 yaw=222.15
1 move=0.26,0.35 yaw=227.86
1 charge move=0.26,0.35 yaw=233.57
1 charge move=0.26,0.35 yaw=239.28
1 charge move=0.26,0.35 yaw=244.99
1 charge move=0.26,0.35 yaw=250.7
1 charge move=0.26,0.35 yaw=256.41
1 charge move=0.26,0.35 yaw=262.12
1 charge move=0.26,0.35 yaw=267.83
1 charge move=0.26,0.35 yaw=273.54
1 charge move=0.26,0.35 yaw=279.25
1 charge move=0.26,0.35 yaw=284.96
1 charge move=0.26,0.35 yaw=290.67
1 charge move=0.26,0.35 yaw=296.38
1 charge move=0.26,0.35 yaw=302.09
1 charge move=0.26,0.35 yaw=307.8
1 charge move=0.26,0.35 yaw=313.51
1 charge move=0.26,0.35 yaw=319.22
1 charge move=0.26,0.35 yaw=324.93
1 charge move=0.26,0.35 yaw=330.64
1 charge move=0.26,0.35 yaw=336.35
1 charge move=0.26,0.35 yaw=342.06
1 charge move=0.26,0.35 yaw=347.77
1 charge move=0.26,0.35 yaw=353.48
1 charge move=0.26,0.35 yaw=359.19
1 charge move=0.26,0.35 yaw=4.9
1 charge move=0.26,0.35 yaw=10.61
150 charge move=0,1 yaw=136.27 pitch=-81.52
8 move=0,1
60 charge move=0,1
1 move=0,1 yaw=340 pitch=-10
6 move=0,1 yaw=339
1 move=0,1 yaw=338
10 move=0,1 pitch=-11
43 move=0,1 yaw=337
11 move=0,1 pitch=-10
8 move=0,1 pitch=-9
6 move=0,1 pitch=-8
6 move=0,1 pitch=-7
5 move=0,1 pitch=-6
4 move=0,1 pitch=-5
4 move=0,1 pitch=-4
4 move=0,1 pitch=-3
4 move=0,1 pitch=-2
44 move=0,1 pitch=-1
29 move=0,1 pitch=-2
27 move=0,1 pitch=-1
10 move=0,1 pitch=-2
40 move=0,1 pitch=-3
9 move=0,1 pitch=-2
22 move=0,1 pitch=-1
7 move=0,1 pitch=-2
9 move=0,1 pitch=-3
32 move=0,1 pitch=-4
9 move=0,1 pitch=-3
6 move=0,1 pitch=-2
17 move=0,1 pitch=-1
5 move=0,1 pitch=-2
6 move=0,1 pitch=-3
7 move=0,1 pitch=-4
2 move=0,1 pitch=-5
14 move=0,1 yaw=336
3 move=0,1 pitch=-6
15 move=0,1 pitch=-5
6 move=0,1 pitch=-4
5 move=0,1 pitch=-3
17 move=0,1 pitch=-2
4 move=0,1 yaw=337
4 move=0,1 pitch=-3
4 move=0,1 pitch=-4
4 move=0,1 pitch=-5
6 move=0,1 pitch=-6
5 move=0,1 pitch=-7
1 charge move=-0.93,1 yaw=315 pitch=0
1 charge move=-0.93,1 yaw=315.83
1 charge move=-0.93,1 yaw=316.66
1 charge move=-0.93,1 yaw=317.49
1 charge move=-0.93,1 yaw=318.32
1 charge move=-0.93,1 yaw=319.15
1 charge move=-0.93,1 yaw=319.98
1 charge move=-0.93,1 yaw=320.81
1 charge move=-0.93,1 yaw=321.64
1 charge move=-0.93,1 yaw=322.47
1 charge move=-0.93,1 yaw=323.3
1 charge move=-0.93,1 yaw=324.13
1 charge move=-0.93,1 yaw=324.96
1 charge move=-0.93,1 yaw=325.79
1 charge move=-0.93,1 yaw=326.62
1 charge move=-0.93,1 yaw=327.45
1 charge move=-0.93,1 yaw=328.28
1 charge move=-0.93,1 yaw=329.11
1 charge move=-0.93,1 yaw=329.94
1 charge move=-0.93,1 yaw=330.77
1 charge move=-0.93,1 yaw=331.6
1 charge move=-0.93,1 yaw=332.43
1 charge move=-0.93,1 yaw=333.26
1 charge move=-0.93,1 yaw=334.09
1 charge move=-0.93,1 yaw=334.92
1 charge move=-0.93,1 yaw=335.75
1 charge move=-0.93,1 yaw=336.58
1 charge move=-0.93,1 yaw=337.41
1 charge move=-0.93,1 yaw=338.24
1 charge move=-0.93,1 yaw=339.07
1 charge move=-0.93,1 yaw=339.9
1 charge move=-0.93,1 yaw=340.73
1 charge move=-0.93,1 yaw=341.56
1 charge move=-0.93,1 yaw=342.39
1 charge move=-0.93,1 yaw=343.22
1 charge move=-0.93,1 yaw=344.05
1 charge move=-0.93,1 yaw=344.88
1 charge move=-0.93,1 yaw=345.71
1 charge move=-0.93,1 yaw=346.54
1 charge move=-0.93,1 yaw=347.37
1 move=-0.93,1 yaw=348.2
1 move=-0.93,1 yaw=349.03
8 move=0.79,1 yaw=114.2
113 charge move=0.79,1
9 move=0.79,1
60 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
teleport 72,18.5,-1 at 2400
1 charge plant move=0.2,1 yaw=120.34 pitch=-49.91
1 charge plant move=0.2,1 yaw=115.21
1 charge plant move=0.2,1 yaw=110.08
1 charge plant move=0.2,1 yaw=104.95
1 charge plant move=0.2,1 yaw=99.82
1 charge plant move=0.2,1 yaw=94.69
1 charge plant move=0.2,1 yaw=89.56
1 charge plant move=0.2,1 yaw=84.43
1 charge plant move=0.2,1 yaw=79.3
1 charge plant move=0.2,1 yaw=74.17
1 charge plant move=0.2,1 yaw=69.04
1 charge plant move=0.2,1 yaw=63.91
1 charge plant move=0.2,1 yaw=58.78
1 charge plant move=0.2,1 yaw=53.65
1 charge plant move=0.2,1 yaw=48.52
1 charge plant move=0.2,1 yaw=43.39
1 charge plant move=0.2,1 yaw=38.26
1 charge plant move=0.2,1 yaw=33.13
1 charge plant move=0.2,1 yaw=28
1 charge plant move=0.2,1 yaw=22.87
1 charge plant move=0.2,1 yaw=17.74
1 charge plant move=0.2,1 yaw=12.61
1 charge plant move=0.2,1 yaw=7.48
1 charge plant move=0.2,1 yaw=2.35
1 charge plant move=0.2,1 yaw=357.22
1 charge plant move=0.2,1 yaw=352.09
1 charge plant move=0.2,1 yaw=346.96
1 charge plant move=0.2,1 yaw=341.83
1 charge plant move=0.2,1 yaw=336.7
1 charge plant move=0.2,1 yaw=331.57
1 charge plant move=0.2,1 yaw=326.44
1 charge plant move=0.2,1 yaw=321.31
1 charge plant move=0.2,1 yaw=316.18
1 charge plant move=0.2,1 yaw=311.05
1 charge plant move=0.2,1 yaw=305.92
1 charge plant move=0.2,1 yaw=300.79
1 charge plant move=0.2,1 yaw=295.66
1 charge plant move=0.2,1 yaw=290.53
1 charge plant move=0.2,1 yaw=285.4
1 charge plant move=0.2,1 yaw=280.27
1 charge plant move=0.2,1 yaw=275.14
1 charge plant move=0.2,1 yaw=270.01
1 charge plant move=0.2,1 yaw=264.88
1 charge plant move=0.2,1 yaw=259.75
1 charge plant move=0.2,1 yaw=254.62
1 charge plant move=0.2,1 yaw=249.49
1 charge plant move=0.2,1 yaw=244.36
1 charge plant move=0.2,1 yaw=239.23
1 charge plant move=0.2,1 yaw=234.1
1 charge plant move=0.2,1 yaw=228.97
1 charge plant move=0.2,1 yaw=223.84
1 charge plant move=0.2,1 yaw=218.71
1 charge plant move=0.2,1 yaw=213.58
1 charge plant move=0.2,1 yaw=208.45
1 charge plant move=0.2,1 yaw=203.32
1 charge plant move=0.2,1 yaw=198.19
1 charge plant move=0.2,1 yaw=193.06
1 charge plant move=0.2,1 yaw=187.93
1 charge plant move=0.2,1 yaw=182.8
1 charge plant move=0.2,1 yaw=177.67
1 charge plant move=0.2,1 yaw=172.54
1 charge plant move=0.2,1 yaw=167.41
1 charge plant move=0.2,1 yaw=162.28
1 charge plant move=0.2,1 yaw=157.15
1 charge plant move=0.2,1 yaw=152.02
1 charge plant move=0.2,1 yaw=146.89
1 charge plant move=0.2,1 yaw=141.76
1 charge plant move=0.2,1 yaw=136.63
1 charge plant move=0.2,1 yaw=131.5
1 charge plant move=0.2,1 yaw=126.37
1 charge plant move=0.2,1 yaw=121.24
1 charge plant move=0.2,1 yaw=116.11
1 charge plant move=0.2,1 yaw=110.98
1 charge plant move=0.2,1 yaw=105.85
1 charge plant move=0.2,1 yaw=100.72
1 charge plant move=0.2,1 yaw=95.59
1 charge plant move=0.2,1 yaw=90.46
1 charge plant move=0.2,1 yaw=85.33
1 charge plant move=0.2,1 yaw=80.2
1 charge plant move=0.2,1 yaw=75.07
1 charge plant move=0.2,1 yaw=69.94
1 charge plant move=0.2,1 yaw=64.81
1 charge plant move=0.2,1 yaw=59.68
1 charge plant move=0.2,1 yaw=54.55
1 charge plant move=0.2,1 yaw=49.42
1 charge plant move=0.2,1 yaw=44.29
1 charge plant move=0.2,1 yaw=39.16
1 charge plant move=0.2,1 yaw=34.03
1 charge plant move=0.2,1 yaw=28.9
1 charge plant move=0.2,1 yaw=23.77
1 charge plant move=0.2,1 yaw=18.64
1 charge plant move=0.2,1 yaw=13.51
1 charge plant move=0.2,1 yaw=8.38
1 charge plant move=0.2,1 yaw=3.25
1 charge plant move=0.2,1 yaw=358.12
1 charge plant move=0.2,1 yaw=352.99
1 charge plant move=0.2,1 yaw=347.86
1 charge plant move=0.2,1 yaw=342.73
1 charge plant move=0.2,1 yaw=337.6
1 charge plant move=0.2,1 yaw=332.47
1 charge plant move=0.2,1 yaw=327.34
1 charge plant move=0.2,1 yaw=322.21
1 charge plant move=0.2,1 yaw=317.08
1 charge plant move=0.2,1 yaw=311.95
1 charge plant move=0.2,1 yaw=306.82
1 charge plant move=0.2,1 yaw=301.69
1 charge plant move=0.2,1 yaw=296.56
1 charge plant move=0.2,1 yaw=291.43
1 charge plant move=0.2,1 yaw=286.3
1 charge plant move=0.2,1 yaw=281.17
1 charge plant move=0.2,1 yaw=276.04
1 charge plant move=0.2,1 yaw=270.91
1 charge plant move=0.2,1 yaw=265.78
1 charge plant move=0.2,1 yaw=260.65
1 charge plant move=0.2,1 yaw=255.52
1 charge plant move=0.2,1 yaw=250.39
1 charge plant move=0.2,1 yaw=245.26
1 charge plant move=0.2,1 yaw=240.13
1 charge plant move=0.2,1 yaw=235
1 charge plant move=0.2,1 yaw=229.87
1 charge plant move=0.2,1 yaw=224.74
1 charge plant move=0.2,1 yaw=219.61
1 charge plant move=0.2,1 yaw=214.48
1 charge plant move=0.2,1 yaw=209.35
1 charge plant move=0.2,1 yaw=204.22
1 charge plant move=0.2,1 yaw=199.09
1 charge plant move=0.2,1 yaw=193.96
1 charge plant move=0.2,1 yaw=188.83
1 charge plant move=0.2,1 yaw=183.7
1 charge plant move=0.2,1 yaw=178.57
1 charge plant move=0.2,1 yaw=173.44
1 charge plant move=0.2,1 yaw=168.31
1 charge plant move=0.2,1 yaw=163.18
1 charge plant move=0.2,1 yaw=158.05
1 charge plant move=0.2,1 yaw=152.92
1 charge plant move=0.2,1 yaw=147.79
1 charge plant move=0.2,1 yaw=142.66
1 charge plant move=0.2,1 yaw=137.53
1 charge plant move=0.2,1 yaw=132.4
1 charge plant move=0.2,1 yaw=127.27
1 charge plant move=0.2,1 yaw=122.14
1 charge plant move=0.2,1 yaw=117.01
1 charge plant move=0.2,1 yaw=111.88
1 charge plant move=0.2,1 yaw=106.75
1 charge plant move=0.2,1 yaw=101.62
1 charge plant move=0.2,1 yaw=96.49
1 charge plant move=0.2,1 yaw=91.36
1 charge plant move=0.2,1 yaw=86.23
1 charge plant move=0.2,1 yaw=81.1
1 charge plant move=0.2,1 yaw=75.97
1 charge plant move=0.2,1 yaw=70.84
1 charge plant move=0.2,1 yaw=65.71
1 charge plant move=0.2,1 yaw=60.58
1 charge plant move=0.2,1 yaw=55.45
1 charge plant move=0.2,1 yaw=50.32
1 charge plant move=0.2,1 yaw=45.19
1 charge plant move=0.2,1 yaw=40.06
1 charge plant move=0.2,1 yaw=34.93
1 charge plant move=0.2,1 yaw=29.8
1 charge plant move=0.2,1 yaw=24.67
1 charge plant move=0.2,1 yaw=19.54
1 charge plant move=0.2,1 yaw=14.41
1 charge plant move=0.2,1 yaw=9.28
1 charge plant move=0.2,1 yaw=4.15
1 charge plant move=0.2,1 yaw=359.02
1 charge plant move=0.2,1 yaw=353.89
1 charge plant move=0.2,1 yaw=348.76
1 charge plant move=0.2,1 yaw=343.63
1 charge plant move=0.2,1 yaw=338.5
1 charge plant move=0.2,1 yaw=333.37
1 charge plant move=0.2,1 yaw=328.24
1 charge plant move=0.2,1 yaw=323.11
1 charge plant move=0.2,1 yaw=317.98
1 charge plant move=0.2,1 yaw=312.85
1 charge plant move=0.2,1 yaw=307.72
1 charge plant move=0.2,1 yaw=302.59
1 charge plant move=0.2,1 yaw=297.46
1 charge plant move=0.2,1 yaw=292.33
1 charge plant move=0.2,1 yaw=287.2
1 charge plant move=0.2,1 yaw=282.07
1 charge plant move=0.2,1 yaw=276.94
1 charge plant move=0.2,1 yaw=271.81
1 charge plant move=0.2,1 yaw=266.68
1 charge plant move=0.2,1 yaw=261.55
1 charge plant move=0.2,1 yaw=256.42
1 charge plant move=0.2,1 yaw=251.29
1 charge plant move=0.2,1 yaw=246.16
1 charge plant move=0.2,1 yaw=241.03
1 charge plant move=0.2,1 yaw=235.9
1 charge plant move=0.2,1 yaw=230.77
1 charge plant move=0.2,1 yaw=225.64
1 charge plant move=0.2,1 yaw=220.51
1 charge plant move=0.2,1 yaw=215.38
1 charge plant move=0.2,1 yaw=210.25
1 charge plant move=0.2,1 yaw=205.12
1 charge plant move=0.2,1 yaw=199.99
1 charge plant move=0.2,1 yaw=194.86
1 charge plant move=0.2,1 yaw=189.73
1 charge plant move=0.2,1 yaw=184.6
1 charge plant move=0.2,1 yaw=179.47
1 charge plant move=0.2,1 yaw=174.34
1 charge plant move=0.2,1 yaw=169.21
1 charge plant move=0.2,1 yaw=164.08
1 charge plant move=0.2,1 yaw=158.95
1 charge plant move=0.2,1 yaw=153.82
1 charge plant move=0.2,1 yaw=148.69
1 charge plant move=0.2,1 yaw=143.56
1 charge plant move=0.2,1 yaw=138.43
1 charge plant move=0.2,1 yaw=133.3
1 charge plant move=0.2,1 yaw=128.17
1 charge plant move=0.2,1 yaw=123.04
1 charge plant move=0.2,1 yaw=117.91
1 charge plant move=0.2,1 yaw=112.78
1 charge plant move=0.2,1 yaw=107.65
1 charge plant move=0.2,1 yaw=102.52
1 charge plant move=0.2,1 yaw=97.39
1 charge plant move=0.2,1 yaw=92.26
1 plant move=0.2,1 yaw=87.13
1 plant move=0.2,1 yaw=82
1 plant move=0.2,1 yaw=76.87
1 plant move=0.2,1 yaw=71.74
1 plant move=0.2,1 yaw=66.61
1 plant move=0.2,1 yaw=61.48
1 plant move=0.2,1 yaw=56.35
1 plant move=0.2,1 yaw=51.22
1 move=0,1 yaw=353 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 yaw=352 pitch=-7
2 move=0,1 yaw=351 pitch=-8
1 move=0,1 pitch=-9
1 move=0,1 yaw=350
3 move=0,1 pitch=-10
2 move=0,1 yaw=349 pitch=-11
1 move=0,1 pitch=-12
2 move=0,1 yaw=348
2 move=0,1 pitch=-13
1 move=0,1 yaw=347
2 move=0,1 pitch=-14
1 move=0,1 yaw=346
2 move=0,1 pitch=-15
1 move=0,1 yaw=345
3 move=0,1 pitch=-16
3 move=0,1 yaw=344 pitch=-17
3 move=0,1 yaw=343 pitch=-18
1 move=0,1 pitch=-19
3 move=0,1 yaw=342
3 move=0,1 yaw=341 pitch=-20
1 move=0,1 pitch=-21
3 move=0,1 yaw=340
4 move=0,1 yaw=339 pitch=-22
1 move=0,1 yaw=338
2 move=0,1 pitch=-23
2 move=0,1 yaw=337
2 move=0,1 pitch=-24
3 move=0,1 yaw=336
1 move=0,1 pitch=-25
3 move=0,1 yaw=335
1 move=0,1 yaw=334
3 move=0,1 pitch=-26
3 move=0,1 yaw=333
1 move=0,1 yaw=332
3 move=0,1 pitch=-27
4 move=0,1 yaw=331
3 move=0,1 yaw=330 pitch=-28
4 move=0,1 yaw=329
4 move=0,1 yaw=328
3 move=0,1 yaw=327 pitch=-29
4 move=0,1 yaw=326
3 move=0,1 yaw=325
4 move=0,1 yaw=324
4 move=0,1 yaw=323
3 move=0,1 yaw=322
4 move=0,1 yaw=321
4 move=0,1 yaw=320
1 move=0,1 yaw=319
2 move=0,1 pitch=-28
4 move=0,1 yaw=318
2 move=0,1 yaw=317
1 move=0,1 pitch=-27
4 move=0,1 yaw=316
3 move=0,1 yaw=315 pitch=-26
2 move=0,1 yaw=314
2 move=0,1 pitch=-25
1 move=0,1 yaw=313
2 move=0,1 pitch=-24
1 move=0,1 yaw=312
3 move=0,1 pitch=-23
2 move=0,1 yaw=311 pitch=-22
1 move=0,1 pitch=-21
1 move=0,1 yaw=310
2 move=0,1 pitch=-20
2 move=0,1 yaw=309 pitch=-19
1 move=0,1 pitch=-18
1 move=0,1 yaw=308
1 move=0,1 pitch=-17
2 move=0,1 pitch=-16
7 move=0,1 yaw=307 pitch=-17
2 move=0,1 yaw=306
5 move=0,1 pitch=-18
7 move=0,1 yaw=305
1 move=0,1 yaw=304
1 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 pitch=-21
1 move=0,1 pitch=-22
1 move=0,1 yaw=303
3 move=0,1 pitch=-23
2 move=0,1 pitch=-24
1 move=0,1 pitch=-25
2 move=0,1 yaw=302
3 move=0,1 pitch=-26
3 move=0,1 pitch=-27
3 move=0,1 yaw=301 pitch=-28
4 move=0,1 pitch=-29
1 move=0,1 pitch=-30
3 move=0,1 yaw=300
5 move=0,1 pitch=-31
1 move=0,1 pitch=-32
8 move=0,1 yaw=299
2 move=0,1 pitch=-33
5 move=0,1 yaw=298
4 move=0,0.5
1 move=0,0.5 pitch=-32
6 move=0,0.5 yaw=297
2 move=0,0.5 pitch=-31
1 grab move=0,0.5
1 move=0,0.5 yaw=296 pitch=-30
13 charge move=0,1 yaw=45 pitch=0
10 move=0,1
50 charge move=0,1
2 move=0,1 yaw=265 pitch=-12
2 move=0,1 yaw=264 pitch=-11
3 move=0,1 yaw=263
4 move=0,1 yaw=262
3 move=0,1 yaw=261 pitch=-10
2 move=0,1 yaw=260
1 move=0,1 pitch=-9
4 move=0,1 yaw=259
3 move=0,1 yaw=258 pitch=-8
4 move=0,1 yaw=257 pitch=-7
3 move=0,1 yaw=256 pitch=-6
1 move=0,1 pitch=-5
2 move=0,1 yaw=255
2 move=0,1 pitch=-4
3 move=0,1 yaw=254 pitch=-3
6 move=0,1 yaw=253 pitch=-2
6 move=0,1 yaw=252
7 move=0,1 yaw=251
2 move=0,1 yaw=250
3 move=0,1 pitch=-3
1 move=0,1 pitch=-4
3 move=0,1 yaw=249
2 move=0,1 pitch=-5
4 move=0,1 yaw=248
2 move=0,1 pitch=-6
5 move=0,1 yaw=247
6 move=0,1 yaw=246 pitch=-7
6 move=0,1 yaw=245
3 move=0,1 yaw=244
4 move=0,1 pitch=-6
3 move=0,1 yaw=243
4 move=0,1 pitch=-5
3 move=0,1 yaw=242 pitch=-4
6 move=0,1 pitch=-3
10 move=0,1 yaw=241
1 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 yaw=240 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,0.5 yaw=239 pitch=-13
3 move=0,0.5 pitch=-14
3 move=0,0.5 pitch=-15
3 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
2 move=0,0.5 yaw=238
5 move=0,0.5 pitch=-18
4 move=0,0.5 pitch=-19
8 move=0,0.5 yaw=237
2 move=0,0.5 pitch=-18
2 move=0,0.5 yaw=236
3 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-15
1 move=0,0.5 yaw=235
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-10
1 move=0,0.5 yaw=234 pitch=-9
2 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-9
4 plant
4 plant yaw=233 pitch=-10
2 plant pitch=-11
1 plant yaw=232
2 plant pitch=-12
1 plant pitch=-14
1 plant yaw=233 pitch=-17
1 plant pitch=-19
1 plant pitch=-21
1 plant pitch=-22
1 plant pitch=-23
1 plant pitch=-25
1 plant pitch=-26
1 plant yaw=234 pitch=-27
1 plant pitch=-28
1 plant pitch=-29
1 plant pitch=-30
1 plant pitch=-31
1 plant pitch=-32
2 plant pitch=-33
1 plant pitch=-34
2 plant yaw=235 pitch=-35
2 plant pitch=-36
2 plant pitch=-37
4 plant pitch=-38
1 plant pitch=-39
11 plant yaw=236
3 plant pitch=-38
2 plant pitch=-37
2 plant pitch=-36
2 plant pitch=-35
2 plant pitch=-34
1 plant pitch=-33
1 plant pitch=-32
1 plant pitch=-31
1 plant pitch=-30
1 plant pitch=-29
1 plant pitch=-28
1 plant pitch=-27
1 plant pitch=-26
1 plant pitch=-25
1 plant pitch=-23
1 plant pitch=-22
1 plant pitch=-20
1 plant pitch=-19
1 plant pitch=-17
1 plant pitch=-16
1 plant pitch=-14
1 plant pitch=-12
1 grab plant
1 plant
1 charge move=-0.62,1 yaw=274.62 pitch=0
1 charge move=-0.62,1 yaw=277.91
1 charge move=-0.62,1 yaw=281.2
1 charge move=-0.62,1 yaw=284.49
1 charge move=-0.62,1 yaw=287.78
1 charge move=-0.62,1 yaw=291.07
1 charge move=-0.62,1 yaw=294.36
1 charge move=-0.62,1 yaw=297.65
1 charge move=-0.62,1 yaw=300.94
1 charge move=-0.62,1 yaw=304.23
1 charge move=-0.62,1 yaw=307.52
1 charge move=-0.62,1 yaw=310.81
1 charge move=-0.62,1 yaw=314.1
1 charge move=-0.62,1 yaw=317.39
1 charge move=-0.62,1 yaw=320.68
1 charge move=-0.62,1 yaw=323.97
1 charge move=-0.62,1 yaw=327.26
1 charge move=-0.62,1 yaw=330.55
1 charge move=-0.62,1 yaw=333.84
1 charge move=-0.62,1 yaw=337.13
1 charge move=-0.62,1 yaw=340.42
1 charge move=-0.62,1 yaw=343.71
1 charge move=-0.62,1 yaw=347
1 charge move=-0.62,1 yaw=350.29
1 charge move=-0.62,1 yaw=353.58
1 charge move=-0.62,1 yaw=356.87
1 charge move=-0.62,1 yaw=0.16
1 charge move=-0.62,1 yaw=3.45
1 charge move=-0.62,1 yaw=6.74
1 charge move=-0.62,1 yaw=10.03
1 charge move=-0.62,1 yaw=13.32
1 charge move=-0.62,1 yaw=16.61
1 charge move=-0.62,1 yaw=19.9
1 charge move=-0.62,1 yaw=23.19
1 charge move=-0.62,1 yaw=26.48
1 charge move=-0.62,1 yaw=29.77
1 charge move=-0.62,1 yaw=33.06
1 charge move=-0.62,1 yaw=36.35
1 charge move=-0.62,1 yaw=39.64
1 charge move=-0.62,1 yaw=42.93
1 charge move=-0.62,1 yaw=46.22
1 charge move=-0.62,1 yaw=49.51
1 charge move=-0.62,1 yaw=52.8
1 charge move=-0.62,1 yaw=56.09
1 charge move=-0.62,1 yaw=59.38
1 charge move=-0.62,1 yaw=62.67
1 charge move=-0.62,1 yaw=65.96
1 charge move=-0.62,1 yaw=69.25
1 charge move=-0.62,1 yaw=72.54
1 charge move=-0.62,1 yaw=75.83
1 charge move=-0.62,1 yaw=79.12
1 charge move=-0.62,1 yaw=82.41
1 charge move=-0.62,1 yaw=85.7
1 charge move=-0.62,1 yaw=88.99
1 charge move=-0.62,1 yaw=92.28
1 charge move=-0.62,1 yaw=95.57
1 charge move=-0.62,1 yaw=98.86
1 charge move=-0.62,1 yaw=102.15
1 charge move=-0.62,1 yaw=105.44
1 charge move=-0.62,1 yaw=108.73
1 charge move=-0.62,1 yaw=112.02
1 charge move=-0.62,1 yaw=115.31
1 charge move=-0.62,1 yaw=118.6
1 charge move=-0.62,1 yaw=121.89
1 charge move=-0.62,1 yaw=125.18
1 charge move=-0.62,1 yaw=128.47
1 charge move=-0.62,1 yaw=131.76
1 charge move=-0.62,1 yaw=135.05
1 charge move=-0.62,1 yaw=138.34
1 charge move=-0.62,1 yaw=141.63
1 charge move=-0.62,1 yaw=144.92
1 charge move=-0.62,1 yaw=148.21
1 charge move=-0.62,1 yaw=151.5
1 charge move=-0.62,1 yaw=154.79
1 charge move=-0.62,1 yaw=158.08
1 charge move=-0.62,1 yaw=161.37
1 charge move=-0.62,1 yaw=164.66
1 charge move=-0.62,1 yaw=167.95
1 charge move=-0.62,1 yaw=171.24
1 charge move=-0.62,1 yaw=174.53
1 charge move=-0.62,1 yaw=177.82
1 charge move=-0.62,1 yaw=181.11
1 charge move=-0.62,1 yaw=184.4
1 charge move=-0.62,1 yaw=187.69
1 charge move=-0.62,1 yaw=190.98
1 charge move=-0.62,1 yaw=194.27
1 charge move=-0.62,1 yaw=197.56
1 charge move=-0.62,1 yaw=200.85
1 charge move=-0.62,1 yaw=204.14
1 charge move=-0.62,1 yaw=207.43
1 charge move=-0.62,1 yaw=210.72
1 charge move=-0.62,1 yaw=214.01
1 charge move=-0.62,1 yaw=217.3
1 charge move=-0.62,1 yaw=220.59
1 charge move=-0.62,1 yaw=223.88
1 charge move=-0.62,1 yaw=227.17
1 charge move=-0.62,1 yaw=230.46
1 charge move=-0.62,1 yaw=233.75
1 charge move=-0.62,1 yaw=237.04
1 charge move=-0.62,1 yaw=240.33
1 charge move=-0.62,1 yaw=243.62
1 charge move=-0.62,1 yaw=246.91
1 charge move=-0.62,1 yaw=250.2
1 charge move=-0.62,1 yaw=253.49
1 charge move=-0.62,1 yaw=256.78
1 charge move=-0.62,1 yaw=260.07
1 charge move=-0.62,1 yaw=263.36
1 charge move=-0.62,1 yaw=266.65
1 charge move=-0.62,1 yaw=269.94
1 charge move=-0.62,1 yaw=273.23
1 charge move=-0.62,1 yaw=276.52
1 charge move=-0.62,1 yaw=279.81
1 charge move=-0.62,1 yaw=283.1
1 charge move=-0.62,1 yaw=286.39
1 charge move=-0.62,1 yaw=289.68
1 charge move=-0.62,1 yaw=292.97
1 charge move=-0.62,1 yaw=296.26
1 charge move=-0.62,1 yaw=299.55
1 charge move=-0.62,1 yaw=302.84
1 charge move=-0.62,1 yaw=306.13
1 charge move=-0.62,1 yaw=309.42
1 charge move=-0.62,1 yaw=312.71
1 charge move=-0.62,1 yaw=316
1 charge move=-0.62,1 yaw=319.29
1 charge move=-0.62,1 yaw=322.58
1 charge move=-0.62,1 yaw=325.87
1 charge move=-0.62,1 yaw=329.16
1 charge move=-0.62,1 yaw=332.45
1 charge move=-0.62,1 yaw=335.74
1 charge move=-0.62,1 yaw=339.03
1 charge move=-0.62,1 yaw=342.32
1 charge move=-0.62,1 yaw=345.61
1 charge move=-0.62,1 yaw=348.9
1 charge move=-0.62,1 yaw=352.19
1 charge move=-0.62,1 yaw=355.48
1 charge move=-0.62,1 yaw=358.77
1 charge move=-0.62,1 yaw=2.06
1 charge move=-0.62,1 yaw=5.35
1 charge move=-0.62,1 yaw=8.64
1 charge move=-0.62,1 yaw=11.93
1 charge move=-0.62,1 yaw=15.22
1 charge move=-0.62,1 yaw=18.51
1 charge move=-0.62,1 yaw=21.8
1 charge move=-0.62,1 yaw=25.09
1 charge move=-0.62,1 yaw=28.38
1 charge move=-0.62,1 yaw=31.67
1 charge move=-0.62,1 yaw=34.96
1 charge move=-0.62,1 yaw=38.25
1 charge move=-0.62,1 yaw=41.54
1 charge move=-0.62,1 yaw=44.83
1 charge move=-0.62,1 yaw=48.12
1 charge move=-0.62,1 yaw=51.41
1 charge move=-0.62,1 yaw=54.7
1 charge move=-0.62,1 yaw=57.99
1 charge move=-0.62,1 yaw=61.28
1 charge move=-0.62,1 yaw=64.57
1 charge move=-0.62,1 yaw=67.86
1 charge move=-0.62,1 yaw=71.15
1 charge move=-0.62,1 yaw=74.44
1 charge move=-0.62,1 yaw=77.73
1 charge move=-0.62,1 yaw=81.02
1 charge move=-0.62,1 yaw=84.31
249 plant move=0,0.29 yaw=315
1 charge plant move=0,-0.41 yaw=0
1 charge plant move=0,-0.41 yaw=358.14
1 charge plant move=0,-0.41 yaw=356.28
1 charge plant move=0,-0.41 yaw=354.42
1 charge plant move=0,-0.41 yaw=352.56
1 charge plant move=0,-0.41 yaw=350.7
1 charge plant move=0,-0.41 yaw=348.84
1 charge plant move=0,-0.41 yaw=346.98
1 charge plant move=0,-0.41 yaw=345.12
1 charge plant move=0,-0.41 yaw=343.26
1 charge plant move=0,-0.41 yaw=341.4
1 charge plant move=0,-0.41 yaw=339.54
1 charge plant move=0,-0.41 yaw=337.68
1 charge plant move=0,-0.41 yaw=335.82
1 charge plant move=0,-0.41 yaw=333.96
1 charge plant move=0,-0.41 yaw=332.1
1 charge plant move=0,-0.41 yaw=330.24
1 charge plant move=0,-0.41 yaw=328.38
1 charge plant move=0,-0.41 yaw=326.52
1 charge plant move=0,-0.41 yaw=324.66
1 charge plant move=0,-0.41 yaw=322.8
1 charge plant move=0,-0.41 yaw=320.94
1 charge plant move=0,-0.41 yaw=319.08
1 charge plant move=0,-0.41 yaw=317.22
1 charge plant move=0,-0.41 yaw=315.36
1 charge plant move=0,-0.41 yaw=313.5
1 charge plant move=0,-0.41 yaw=311.64
1 charge plant move=0,-0.41 yaw=309.78
1 charge plant move=0,-0.41 yaw=307.92
1 charge plant move=0,-0.41 yaw=306.06
1 charge plant move=0,-0.41 yaw=304.2
1 charge plant move=0,-0.41 yaw=302.34
1 charge plant move=0,-0.41 yaw=300.48
1 charge plant move=0,-0.41 yaw=298.62
1 charge plant move=0,-0.41 yaw=296.76
1 charge plant move=0,-0.41 yaw=294.9
1 charge plant move=0,-0.41 yaw=293.04
1 charge plant move=0,-0.41 yaw=291.18
1 charge plant move=0,-0.41 yaw=289.32
1 charge plant move=0,-0.41 yaw=287.46
1 charge plant move=0,-0.41 yaw=285.6
1 charge plant move=0,-0.41 yaw=283.74
1 charge plant move=0,-0.41 yaw=281.88
1 charge plant move=0,-0.41 yaw=280.02
1 charge plant move=0,-0.41 yaw=278.16
1 charge plant move=0,-0.41 yaw=276.3
1 charge plant move=0,-0.41 yaw=274.44
1 charge plant move=0,-0.41 yaw=272.58
1 charge plant move=0,-0.41 yaw=270.72
1 charge plant move=0,-0.41 yaw=268.86
1 charge plant move=0,-0.41 yaw=267
1 charge plant move=0,-0.41 yaw=265.14
1 charge plant move=0,-0.41 yaw=263.28
1 charge plant move=0,-0.41 yaw=261.42
1 charge plant move=0,-0.41 yaw=259.56
1 charge plant move=0,-0.41 yaw=257.7
1 charge plant move=0,-0.41 yaw=255.84
1 charge plant move=0,-0.41 yaw=253.98
1 charge plant move=0,-0.41 yaw=252.12
1 charge plant move=0,-0.41 yaw=250.26
1 charge plant move=0,-0.41 yaw=248.4
1 charge plant move=0,-0.41 yaw=246.54
1 charge plant move=0,-0.41 yaw=244.68
1 charge plant move=0,-0.41 yaw=242.82
1 plant move=0,-0.41 yaw=240.96
1 plant move=0,-0.41 yaw=239.1
1 plant move=0,-0.41 yaw=237.24
1 plant move=0,-0.41 yaw=235.38
1 plant move=0,-0.41 yaw=233.52
1 plant move=0,-0.41 yaw=231.66
1 plant move=0,-0.41 yaw=229.8
1 plant move=0,-0.41 yaw=227.94
213 charge move=0,1 yaw=315
2 move=0,1 yaw=149 pitch=-10
3 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-7
3 move=0,1 pitch=-6
23 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
6 move=0,1 pitch=-8
15 move=0,1 pitch=-9
3 move=0,0.5
1 grab move=0,0.5
1 move=0,0.5 pitch=-8
136 charge move=0,1 yaw=336.36 pitch=83.24
37 charge move=1,0.47 yaw=35.45 pitch=37.92
10 move=1,0.47
47 charge move=1,0.47
12 move=1,0.47
27 charge move=1,0.47
47 move=0,1 yaw=175.84 pitch=79.52
1 move=0,1 yaw=139 pitch=-29
4 move=0,1 yaw=138
3 move=0,1 yaw=137
3 move=0,1 yaw=136 pitch=-28
3 move=0,1 yaw=135
1 move=0,1 pitch=-27
3 move=0,1 yaw=134
1 move=0,1 yaw=133 pitch=-26
2 move=0,0.5
1 move=0,0.5 pitch=-25
2 move=0,0.5 yaw=132
1 move=0,0.5 pitch=-24
1 move=0,0.5 yaw=131
2 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-22
1 move=0,0.5 yaw=130
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 move=0,0.5 yaw=129
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 yaw=128 pitch=-17
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-15
1 move=0,0.5 yaw=127 pitch=-14
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-12
1 move=0,0.5 yaw=126 pitch=-11
1 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-9
1 move=0,0.5 yaw=125 pitch=-7
1 move=0,0.5 pitch=-6
4 move=0,0.5 yaw=124 pitch=-5
1 move=0,0.5 pitch=-6
4 move=0,0.5 yaw=123
4 move=0,0.5 yaw=122
3 move=0,0.5 yaw=121
4 move=0,0.5 yaw=120
2 move=0,0.5 yaw=119 pitch=-7
1 move=0,0.5 pitch=-8
1 move=0,0.5 yaw=118 pitch=-9
1 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-11
1 move=0,0.5 yaw=117 pitch=-12
1 move=0,0.5 pitch=-13
1 move=0,0.5 yaw=116 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-16
1 move=0,0.5 yaw=115 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 yaw=114 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 yaw=113
1 move=0,0.5 pitch=-21
1 move=0,0.5 yaw=112 pitch=-22
1 move=0,0.5 pitch=-23
1 plant yaw=111 pitch=-24
1 plant pitch=-25
1 plant yaw=110 pitch=-26
1 plant yaw=109
1 plant pitch=-27
1 plant yaw=108 pitch=-28
1 plant pitch=-29
1 plant yaw=107
2 plant yaw=106 pitch=-30
1 plant yaw=105 pitch=-31
1 plant yaw=104
1 plant pitch=-32
1 plant yaw=103
2 plant yaw=102 pitch=-33
1 plant yaw=101
1 plant yaw=100
1 plant pitch=-34
1 plant yaw=99
1 plant yaw=98
2 plant yaw=97
1 plant yaw=96 pitch=-33
2 plant yaw=95
1 plant yaw=94
2 plant yaw=93 pitch=-32
1 plant yaw=92 pitch=-31
1 plant yaw=91
1 plant yaw=90 pitch=-30
1 plant pitch=-29
1 plant yaw=89 pitch=-28
1 plant yaw=88 pitch=-27
1 plant pitch=-26
1 plant yaw=87 pitch=-24
1 plant pitch=-23
1 plant yaw=86 pitch=-21
1 plant yaw=85 pitch=-19
1 plant pitch=-18
1 plant yaw=84 pitch=-16
1 grab plant pitch=-14
1 plant
6 move=0,0.75 yaw=169.54 pitch=90
7 charge move=0,0.75
1 move=0,0.75
58 charge move=0,0.75
94 charge grab move=-0.65,-0.92 yaw=333.94 pitch=0
243 move=0,0.05 yaw=180
teleport 65.5,14.6875,3.40625 at 4800
72 move=-1,0.85 yaw=131.92

entity mover:0 sun_door
entity mover:1 moon_door
entity mover:2 last_door
entity trigger:0 sun_door_pedestal
entity trigger:1 moon_door_pedestal
entity trigger:2 star_pedestal
entity trigger:3 heart_pedestal
entity prop:0 sun
entity prop:1 decoy_heart
entity prop:2 decoy_sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 247 bounce default
event 307 grab prop:0
event 311 release prop:0
event 321 grab prop:0
event 329 bounce power meter=0.01 released=-10
event 332 release prop:0
event 381 grab prop:0
event 383 release prop:0
event 413 miss meter=0.21 by=-61
event 413 bounce penalty meter=0.21 released=-72
event 490 bounce default
event 572 bounce default
event 654 bounce default
event 737 bounce default
event 760 grab prop:0
event 819 bounce power meter=0.58 released=-1
event 958 bounce power meter=1 released=-7 combo=1
event 1139 bounce power meter=1 combo=2
event 1323 bounce power meter=1 combo=3
event 1506 miss meter=0.63 by=-104
event 1506 bounce penalty meter=0.63 released=-115
event 1585 bounce default
event 1666 bounce default
event 1748 bounce default
event 1831 bounce default
event 1913 bounce power meter=0.42 released=-1
event 2035 bounce power meter=1 combo=1
event 2217 bounce default
event 2302 release prop:0
event 2302 miss meter=1 by=73
event 2314 bounce penalty meter=1
event 2373 bounce default
event 2448 killbox
event 2448 respawn
event 2449 bounce default
event 2530 plant
event 2701 bounce power meter=1
event 2868 bounce default
event 2958 grab prop:0
event 2974 bounce power meter=0.14 released=-1
event 3072 miss meter=0.52 by=-28
event 3072 bounce penalty meter=0.52 released=-39
event 3143 bounce default
event 3224 bounce default
event 3306 plant
event 3308 release prop:0
event 3310 bounce default
event 3332 trigger_on trigger:0
event 3333 mover_started mover:0
event 3393 bounce default
event 3472 miss meter=1 by=67
event 3476 mover_arrived mover:0
event 3481 plant
event 3785 bounce power meter=0.67
event 3925 bounce default
event 4006 miss meter=1 by=69
event 4019 bounce penalty meter=1
event 4073 grab prop:0
event 4073 trigger_off trigger:0
event 4074 mover_started mover:0
event 4077 bounce default
event 4162 bounce default
event 4217 mover_arrived mover:0
event 4248 miss meter=1 by=74
event 4249 bounce penalty meter=1
event 4308 bounce power meter=0.49 released=-3
event 4436 miss meter=0.28 by=-81
event 4436 bounce penalty meter=0.28 released=-92
event 4517 plant
event 4518 release prop:0
event 4520 bounce default
event 4543 trigger_on trigger:0
event 4544 mover_started mover:0
event 4597 miss meter=0.07 by=1
event 4597 bounce penalty meter=0.07 released=-64
event 4682 bounce default
event 4686 post_coyote_bounce power meter=1 released=4
event 4687 mover_arrived mover:0
event 4870 bounce default
event 4960 bounce default
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-2.95,0.51,0.8 142:-2.72,0.19,0.7 153:-2.38,-0.11,0.44 163:-2.01,-0.31,0.05
pose rider position 164:-1.97,-0.32,0 179:-1.35,-0.34,0 184:-1.14,-0.34,0.25 195:-0.68,-0.3,0.59 205:-0.27,-0.23,0.76 214:0.1,-0.15,0.8
pose rider position 225:0.54,-0.04,0.69 236:0.98,0.1,0.41 246:1.37,0.24,0.01 262:1.98,0.5,0 266:2.14,0.56,0.23 278:2.59,0.77,0.6
pose rider position 288:2.97,0.94,0.76 297:3.31,1.1,0.8 308:3.72,1.3,0.68 318:4.09,1.46,0.43 329:4.5,1.66,0 344:5.17,1.58,0
pose rider position 348:5.32,1.55,0.22 357:5.57,1.48,0.53 368:5.71,1.36,0.76 378:5.73,1.22,0.82 388:5.67,1.06,0.75 398:5.51,0.9,0.54
pose rider position 408:5.27,0.75,0.19 412:5.14,0.68,0.01 428:4.64,0.55,0 437:4.29,0.47,0.33 446:3.92,0.41,0.55 457:3.47,0.35,0.66
pose rider position 468:3.02,0.3,0.6 478:2.6,0.26,0.4 487:2.23,0.23,0.1 490:2.1,0.22,0 504:1.52,0.2,0 510:1.27,0.19,0.28
pose rider position 521:0.81,0.17,0.61 531:0.39,0.16,0.77 542:-0.06,0.15,0.79 552:-0.48,0.14,0.65 561:-0.85,0.13,0.42 572:-1.31,0.12,0
pose rider position 587:-1.94,0.11,0 591:-2.08,0.11,0.22 600:-2.29,0.11,0.52 609:-2.36,0.12,0.71 619:-2.32,0.13,0.8 629:-2.17,0.15,0.74
pose rider position 639:-1.92,0.17,0.55 650:-1.52,0.21,0.18 654:-1.36,0.23,0 669:-0.74,0.29,0 674:-0.53,0.31,0.25 685:-0.07,0.35,0.59
pose rider position 695:0.34,0.39,0.76 704:0.72,0.42,0.8 715:1.17,0.46,0.69 726:1.63,0.5,0.41 736:2.04,0.54,0.01 752:2.71,0.6,0
pose rider position 756:2.87,0.61,0.23 768:3.34,0.63,0.6 778:3.61,0.58,0.76 787:3.76,0.48,0.8 798:3.87,0.27,0.68 808:3.89,0.01,0.43
pose rider position 819:3.82,-0.36,0 830:3.41,-0.97,0 837:3.14,-1.35,0.6 848:2.7,-1.94,1.38 859:2.24,-2.52,1.99 870:1.78,-3.09,2.43
pose rider position 880:1.34,-3.61,2.69 891:0.86,-4.16,2.81 901:0.41,-4.66,2.77 911:-0.04,-5.16,2.6 922:-0.54,-5.7,2.25
pose rider position 933:-1.05,-6.24,1.73 941:-1.42,-6.63,1.24 950:-1.84,-6.65,0.59 957:-2.16,-6.65,0.01 962:-2.46,-6.65,0
pose rider position 969:-2.96,-6.65,0 974:-3.32,-6.65,0.6 985:-4.11,-6.65,1.73 995:-4.76,-6.65,2.61 1005:-5.37,-6.61,3.36
pose rider position 1016:-6.03,-6.53,4.02 1027:-6.69,-6.44,4.51 1038:-7.35,-6.4,4.83 1043:-7.65,-6.4,4.92 1053:-7.63,-6.41,5
pose rider position 1064:-7.57,-6.4,4.93 1074:-7.51,-6.35,4.71 1084:-7.48,-6.27,4.36 1094:-7.49,-6.22,3.87 1105:-7.51,-6.22,3.17
pose rider position 1116:-7.48,-6.26,2.3 1126:-7.42,-6.28,1.36 1136:-7.35,-6.25,0.29 1138:-7.34,-6.25,0.06 1139:-7.33,-6.24,0
pose rider position 1152:-7.65,-5.91,0 1153:-7.65,-5.88,0 1156:-7.65,-5.81,0.4 1168:-7.65,-5.57,1.65 1179:-7.64,-5.39,2.63
pose rider position 1189:-7.65,-5.15,3.37 1199:-7.65,-4.84,3.97 1210:-7.65,-4.42,4.48 1221:-7.65,-3.96,4.81 1231:-7.65,-3.54,4.97
pose rider position 1242:-7.65,-3.08,4.99 1253:-7.65,-2.63,4.83 1263:-7.65,-2.21,4.55 1273:-7.65,-1.79,4.12 1283:-7.65,-1.38,3.56
pose rider position 1293:-7.65,-0.96,2.86 1304:-7.65,-0.5,1.93 1315:-7.65,-0.04,0.83 1322:-7.65,0.25,0.04 1323:-7.65,0.29,0
pose rider position 1329:-7.65,0.69,0 1336:-7.65,1.26,0 1339:-7.65,1.5,0.41 1350:-7.65,2.4,1.56 1360:-7.65,3.22,2.47 1371:-7.65,4.11,3.31
pose rider position 1382:-7.65,5.01,3.98 1393:-7.64,5.9,4.48 1403:-7.56,6.65,4.79 1413:-7.39,6.63,4.96 1422:-7.14,6.58,5
pose rider position 1433:-6.74,6.48,4.89 1443:-6.35,6.36,4.64 1453:-5.95,6.23,4.26 1464:-5.52,6.07,3.68 1475:-5.09,5.92,2.93
pose rider position 1486:-4.66,5.75,2.01 1496:-4.27,5.6,1.03 1505:-3.92,5.46,0.03 1507:-3.86,5.44,0 1536:-3.18,5.16,0 1543:-2.98,5.08,0.22
pose rider position 1554:-2.57,4.91,0.39 1564:-2.18,4.75,0.41 1575:-1.76,4.57,0.27 1585:-1.37,4.41,0 1598:-0.88,4.2,0 1603:-0.68,4.12,0.25
pose rider position 1614:-0.26,3.94,0.59 1624:0.12,3.77,0.76 1633:0.47,3.63,0.8 1644:0.89,3.45,0.69 1655:1.31,3.27,0.41
pose rider position 1665:1.7,3.11,0.01 1681:2.31,2.85,0 1685:2.46,2.78,0.23 1697:2.92,2.59,0.6 1707:3.31,2.42,0.76 1716:3.65,2.28,0.8
pose rider position 1727:4.07,2.1,0.68 1737:4.46,1.94,0.43 1748:4.88,1.76,0 1763:5.45,1.51,0 1767:5.61,1.45,0.21 1778:6.03,1.27,0.57
pose rider position 1788:6.41,1.11,0.75 1798:6.8,0.94,0.8 1809:7.22,0.76,0.69 1820:7.64,0.58,0.41 1830:8.02,0.41,0.01 1846:8.63,0.14,0
pose rider position 1850:8.78,0.07,0.23 1862:9.24,-0.13,0.6 1872:9.62,-0.29,0.76 1881:9.97,-0.42,0.8 1892:10.42,-0.54,0.68
pose rider position 1903:10.87,-0.6,0.4 1913:11.29,-0.6,0 1925:11.99,-0.34,0 1929:12.22,-0.24,0.36 1942:12.94,0.15,1.14
pose rider position 1952:13.45,0.53,1.59 1962:13.92,0.95,1.9 1972:14.35,1.41,2.07 1982:14.75,1.91,2.11 1992:15.11,2.42,2
pose rider position 2002:15.45,2.96,1.76 2012:15.76,3.51,1.38 2023:16.07,4.13,0.8 2035:16.39,4.81,0 2047:16.7,5.75,0 2050:16.78,5.99,0.41
pose rider position 2058:16.98,6.61,1.25 2059:17.01,6.65,1.36 2070:17.3,6.65,2.38 2080:17.59,6.65,3.16 2090:17.9,6.65,3.81
pose rider position 2101:18.27,6.65,4.36 2112:18.63,6.61,4.74 2123:18.88,6.48,4.95 2133:19.05,6.27,5 2144:19.17,5.93,4.89
pose rider position 2154:19.22,5.54,4.65 2165:19.2,5.09,4.22 2176:19.12,4.64,3.62 2186:19.01,4.23,2.93 2196:18.87,3.84,2.1
pose rider position 2206:18.71,3.46,1.14 2216:18.53,3.08,0.03 2218:18.49,3.01,0 2247:17.87,1.97,0 2251:17.79,1.83,0.23 2263:17.52,1.4,0.6
pose rider position 2273:17.3,1.05,0.77 2284:17.05,0.66,0.79 2294:16.82,0.32,0.66 2304:16.59,-0.03,0.4 2314:16.42,-0.34,0
pose rider position 2335:16.33,-0.77,0 2342:16.32,-0.9,0.16 2353:16.37,-1.07,0.25 2363:16.45,-1.21,0.18 2373:16.59,-1.33,0
pose rider position 2385:17.02,-1.37,0 2389:17.17,-1.39,0.22 2400:17.62,-1.41,0.57 2401:72,18.5,-1 2411:72.03,18.51,-1.09
pose rider position 2422:72.12,18.54,-1.35 2432:72.25,18.59,-1.73 2443:72.45,18.66,-2.31 2447:72.53,18.7,-2.57 2448:-1,0,0
pose rider position 2462:-0.76,0.09,0 2469:-0.6,0.14,0.31 2480:-0.32,0.25,0.63 2490:-0.03,0.39,0.78 2501:0.33,0.64,0.78
pose rider position 2511:0.68,0.85,0.64 2522:1.11,1,0.32 2530:1.42,1.03,0 2701:1.44,1.04,0 2704:1.48,1.2,0 2707:1.53,1.41,0
pose rider position 2710:1.59,1.63,0.45 2723:1.96,2.53,1.78 2733:2.34,3.18,2.65 2743:2.81,3.76,3.39 2753:3.34,4.29,3.99
pose rider position 2763:3.94,4.74,4.45 2774:4.65,5.16,4.8 2784:5.33,5.47,4.96 2793:5.97,5.68,5 2803:6.71,5.84,4.9 2814:7.52,5.94,4.64
pose rider position 2825:8.35,5.96,4.2 2835:9.1,5.91,3.66 2845:9.84,5.8,2.98 2854:10.5,5.65,2.25 2864:11.21,5.43,1.31 2867:11.43,5.35,1
pose rider position 2868:11.49,5.32,0.97 2876:11.78,5.15,1 2889:12.24,4.87,0.97 2890:12.28,4.84,0.96 2893:12.38,4.78,1.16
pose rider position 2905:12.78,4.47,1.55 2916:13.12,4.16,1.74 2927:13.43,3.83,1.76 2938:13.73,3.48,1.61 2948:13.99,3.15,1.33
pose rider position 2958:14.23,2.82,0.91 2967:14.48,2.54,0.42 2973:14.68,2.39,0.02 2976:14.81,2.38,0 2990:15.55,2.54,0 2995:15.81,2.61,0.3
pose rider position 3007:16.42,2.82,0.78 3017:16.91,3.04,1.03 3027:17.39,3.29,1.15 3038:17.89,3.56,1.12 3049:18.35,3.71,0.92
pose rider position 3060:18.75,3.73,0.55 3071:19.12,3.62,0.01 3091:19.4,3.16,0 3095:19.45,3.05,0.17 3106:19.55,2.67,0.4
pose rider position 3115:19.59,2.3,0.47 3125:19.59,1.88,0.42 3136:19.54,1.43,0.2 3142:19.5,1.18,0.01 3156:19.31,0.63,0 3162:19.22,0.4,0.28
pose rider position 3173:19.05,-0.03,0.61 3183:18.88,-0.41,0.77 3194:18.68,-0.82,0.79 3204:18.5,-1.2,0.65 3213:18.33,-1.53,0.42
pose rider position 3224:18.12,-1.94,0 3238:17.82,-2.44,0 3239:17.81,-2.45,0 3243:17.8,-2.45,0.22 3255:17.77,-2.43,0.6 3265:17.75,-2.42,0.76
pose rider position 3274:17.74,-2.41,0.8 3284:17.74,-2.41,0.7 3294:17.74,-2.41,0.46 3303:17.74,-2.41,0.13 3306:17.74,-2.41,0
pose rider position 3311:17.77,-2.43,0 3319:17.97,-2.6,0 3326:18.14,-2.82,0 3330:18.25,-2.94,0.22 3342:18.65,-3.25,0.6 3352:19.03,-3.41,0.76
pose rider position 3361:19.36,-3.46,0.8 3371:19.66,-3.43,0.7 3381:19.83,-3.37,0.46 3391:19.85,-3.33,0.09 3393:19.84,-3.34,0
pose rider position 3413:19.19,-3.83,0 3418:19.04,-3.97,0.25 3429:18.78,-4.34,0.59 3439:18.64,-4.71,0.76 3448:18.61,-4.99,0.8
pose rider position 3457:18.64,-5.19,0.72 3467:18.68,-5.27,0.5 3476:18.69,-5.25,0.19 3480:18.7,-5.25,0.01 3785:18.71,-5.23,0
pose rider position 3789:18.77,-5.13,0 3793:18.83,-5.03,0.42 3805:19.07,-4.79,1.36 3815:19.35,-4.67,2.01 3826:19.74,-4.63,2.56
pose rider position 3837:20.19,-4.67,2.94 3848:20.64,-4.78,3.15 3858:21.03,-4.93,3.2 3869:21.44,-5.14,3.09 3875:21.65,-5.26,2.96
pose rider position 3885:21.65,-5.51,2.63 3895:21.65,-5.84,2.17 3905:21.65,-6.24,1.56 3915:21.65,-6.65,0.82 3924:21.65,-6.65,0.03
pose rider position 3926:21.65,-6.65,0 3951:21.65,-6.65,0 3958:21.65,-6.65,0.31 3969:21.65,-6.65,0.63 3979:21.65,-6.65,0.78
pose rider position 3990:21.65,-6.65,0.78 4000:21.65,-6.65,0.64 4011:21.63,-6.64,0.32 4019:21.55,-6.59,0 4040:21.17,-6.36,0
pose rider position 4046:21.03,-6.27,0.15 4057:20.68,-6.06,0.25 4067:20.32,-5.84,0.19 4076:20.01,-5.65,0.03 4079:19.98,-5.62,0
pose rider position 4094:20.11,-5.6,0 4099:20.17,-5.6,0.25 4110:20.4,-5.64,0.59 4120:20.71,-5.72,0.76 4129:21.06,-5.82,0.8
pose rider position 4140:21.49,-5.96,0.69 4144:21.65,-6.02,0.61 4155:21.65,-6.2,0.27 4161:21.65,-6.31,0.01 4173:21.65,-6.65,0
pose rider position 4182:21.65,-6.65,0 4186:21.65,-6.65,0.23 4198:21.65,-6.65,0.6 4208:21.65,-6.65,0.76 4217:21.65,-6.65,0.8
pose rider position 4228:21.65,-6.65,0.68 4238:21.65,-6.65,0.43 4249:21.65,-6.65,0 4270:21.65,-6.65,0 4277:21.65,-6.65,0.16
pose rider position 4288:21.65,-6.65,0.25 4298:21.65,-6.65,0.19 4308:21.65,-6.65,0 4318:21.65,-6.65,0 4323:21.65,-6.65,0.42
pose rider position 4334:21.65,-6.65,1.15 4345:21.65,-6.65,1.72 4355:21.56,-6.64,2.08 4364:21.4,-6.63,2.3 4374:21.12,-6.61,2.4
pose rider position 4385:20.69,-6.57,2.36 4395:20.28,-6.53,2.17 4405:19.87,-6.44,1.84 4415:19.48,-6.31,1.38 4426:19.05,-6.13,0.71
pose rider position 4435:18.72,-5.97,0.03 4437:18.66,-5.93,0 4457:18.15,-5.58,0 4465:17.94,-5.42,0.29 4475:17.64,-5.17,0.52
pose rider position 4485:17.38,-4.93,0.61 4494:17.2,-4.76,0.57 4503:17.05,-4.63,0.43 4508:16.98,-4.6,0.32 4517:16.88,-4.63,0.02
pose rider position 4520:16.86,-4.63,0.02 4532:16.49,-4.58,0.05 4533:16.46,-4.58,0 4534:16.43,-4.58,0 4544:16.06,-4.61,0.37
pose rider position 4554:15.64,-4.62,0.59 4564:15.23,-4.62,0.67 4574:14.81,-4.6,0.62 4585:14.35,-4.57,0.4 4596:13.9,-4.52,0.01
pose rider position 4616:13.3,-4.12,0 4624:13.05,-3.91,0.33 4634:12.75,-3.62,0.6 4643:12.49,-3.34,0.73 4654:12.2,-2.99,0.73
pose rider position 4664:11.95,-2.66,0.58 4674:11.71,-2.32,0.3 4682:11.52,-2.04,0 4693:11.25,-1.66,0 4695:11.19,-1.59,0.33
pose rider position 4697:11.14,-1.52,0.59 4711:10.76,-1.03,1.98 4721:10.48,-0.69,2.82 4730:10.23,-0.39,3.47 4740:9.95,-0.05,4.05
pose rider position 4750:9.67,0.28,4.49 4760:9.38,0.61,4.8 4770:9.09,0.94,4.97 4781:8.77,1.3,4.99 4791:8.47,1.62,4.86 4800:8.2,1.91,4.63
pose rider position 4801:65.5,14.69,3.4 4810:65.5,14.69,3.33 4821:65.49,14.69,3.09 4831:65.47,14.69,2.72 4841:65.46,14.69,2.21
pose rider position 4851:65.43,14.69,1.56 4861:65.4,14.69,0.78 4869:65.37,14.69,0.05 4870:65.37,14.69,0 4892:65.25,14.69,0
pose rider position 4897:65.22,14.69,0.25 4908:65.15,14.69,0.59 4918:65.08,14.69,0.76 4927:65.01,14.69,0.8 4938:64.87,14.69,0.69
pose rider position 4948:64.63,14.68,0.44 4958:64.29,14.67,0.06 4960:64.21,14.67,0 4975:63.58,14.66,0 4979:63.41,14.65,0.23
pose rider position 4991:62.92,14.64,0.6 5000:62.54,14.63,0.75
pose rider meter 0:0 308:0 315:0.07 316:0 324:0.04 340:0.21 341:0 761:0 817:0.58 818:0 829:0.02 924:1 950:1 951:0 965:0
pose rider meter 1062:1 1138:1 1139:0 1149:0.02 1244:1 1322:1 1323:0 1332:0.02 1390:0.63 1391:0 1871:0 1911:0.42 1912:0
pose rider meter 1923:0.02 2018:1 2034:1 2035:0 2045:0.02 2140:1 2228:1 2229:0 2483:0 2529:0.48 2530:0 2627:1 2700:1
pose rider meter 2701:0 2959:0 2972:0.14 2973:0 2984:0.02 3032:0.52 3033:0 3309:0 3404:0.99 3405:0 3720:0 3784:0.67 3785:0
pose rider meter 3794:0.02 3889:1 3936:1 3937:0 4074:0 4171:1 4173:1 4174:0 4257:0 4304:0.49 4305:0 4318:0.02 4343:0.28
pose rider meter 4344:0 4525:0 4532:0.07 4533:0 4630:1 4685:1 4686:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 340:0.14 344:-0.04 350:0.01 412:0 418:0.19
pose rider spring 424:0.15 428:0 489:0 496:0.18 501:0.12 504:-0.02 572:0.02 577:0.19 582:0.16 587:-0.04 593:0.01 654:0
pose rider spring 660:0.2 665:0.14 669:-0.03 681:0 736:0 742:0.19 747:0.16 752:-0.05 757:0.01 819:0 824:0.19 827:0.2 830:-0.01
pose rider spring 957:0 962:0.31 964:0.35 967:0.21 969:-0.03 984:0 1138:0 1141:0.25 1144:0.44 1147:0.46 1150:0.29 1153:-0.05
pose rider spring 1158:0.01 1322:0 1327:0.41 1329:0.47 1332:0.36 1335:0.07 1336:-0.06 1340:0.02 1505:0 1510:0.41 1513:0.46
pose rider spring 1524:0.34 1536:-0.01 1585:0.01 1592:0.16 1597:0.02 1598:-0.03 1611:0 1665:0 1671:0.19 1676:0.16 1681:-0.05
pose rider spring 1686:0.01 1748:0 1754:0.2 1759:0.14 1763:-0.03 1775:0 1830:0 1836:0.19 1841:0.16 1846:-0.05 1851:0.01
pose rider spring 1913:0.01 1919:0.2 1922:0.16 1925:-0.06 1929:0.02 2035:0.03 2039:0.28 2042:0.34 2045:0.18 2047:-0.05
pose rider spring 2052:0.01 2216:0 2221:0.41 2225:0.47 2235:0.4 2243:0.15 2247:-0.05 2252:0.01 2314:0.01 2320:0.2 2329:0.13
pose rider spring 2336:-0.01 2373:0.02 2380:0.13 2384:0.01 2385:-0.04 2391:0.01 2452:0.01 2461:0.04 2463:-0.01 2530:0.02
pose rider spring 2537:0.1 2554:0.1 2644:0.45 2700:0.45 2703:0.33 2706:0.03 2707:-0.09 2711:0.03 2867:0 2871:0.34 2874:0.43
pose rider spring 2882:0.31 2888:0.06 2890:-0.06 2894:0.02 2973:0 2979:0.27 2984:0.25 2989:0.03 2990:-0.03 3003:0 3071:0
pose rider spring 3077:0.22 3083:0.2 3091:-0.04 3097:0.01 3143:0.03 3149:0.16 3154:0.08 3156:-0.02 3224:0.02 3229:0.19
pose rider spring 3234:0.16 3239:-0.04 3245:0.01 3307:0.03 3316:0.1 3323:0.08 3326:-0.04 3332:0.01 3393:0 3399:0.2 3407:0.19
pose rider spring 3412:0.02 3413:-0.03 3425:0 3480:0 3485:0.1 3528:0.03 3726:0.03 3785:0.25 3788:0.06 3789:-0.05 3794:0.01
pose rider spring 3924:0 3929:0.33 3934:0.38 3942:0.32 3949:0.09 3951:-0.02 4019:0.02 4025:0.2 4034:0.13 4040:-0.02 4078:0.02
pose rider spring 4085:0.13 4091:0.1 4094:-0.03 4107:0 4161:0 4167:0.19 4176:0.18 4181:0 4182:-0.05 4187:0.01 4249:0 4255:0.2
pose rider spring 4264:0.13 4271:-0.01 4308:0.02 4315:0.15 4318:-0.03 4331:0 4435:0 4440:0.28 4444:0.33 4452:0.19 4457:-0.01
pose rider spring 4518:0.03 4526:0.12 4532:0.11 4534:0 4596:0 4603:0.19 4612:0.15 4616:-0.01 4682:0.02 4688:0.22 4690:0.19
pose rider spring 4692:0.01 4693:-0.12 4696:0.03 4869:0 4875:0.37 4881:0.36 4889:0.12 4892:-0.03 4905:0 4959:0 4966:0.2
pose rider spring 4971:0.13 4975:-0.05 4980:0.01 5000:0
pose rider standing 0:0 2529:0 2530:1 2700:1 2701:0 3305:0 3306:1 3309:1 3310:0 3480:0 3481:1 3784:1 3785:0 4516:0 4517:1
pose rider standing 4519:1 4520:0
pose mover:0 offset 0:0,0,0 3332:0,0,0 3476:0,0,-4.56 4073:0,0,-4.56 4217:0,0,0 4543:0,0,0 4687:0,0,-4.56
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose trigger:0 on 0:0 3331:0 3332:1 4072:1 4073:0 4542:0 4543:1
pose prop:0 position 0:7,3,0.94 306:7,3,0.94 309:6.94,2.94,0.99 311:6.89,2.88,1.03 321:6.77,2.77,1.03 324:6.66,2.64,1.07
pose prop:0 position 328:6.52,2.35,1.1 331:6.35,2.03,1.1 341:6.26,1.89,1.04 352:6.17,1.73,0.81 355:6.19,1.69,0.72 363:6.4,1.57,0.41
pose prop:0 position 376:6.57,1.33,0.51 381:6.63,1.24,0.5 390:6.58,1.12,0.53 399:6.53,1,0.45 404:6.51,0.95,0.38 424:6.56,0.92,0.37
pose prop:0 position 436:6.64,0.9,0.31 760:6.62,0.9,0.32 763:6.52,0.89,0.39 766:6.32,0.89,0.53 770:5.91,0.88,0.83 774:5.49,0.85,1.25
pose prop:0 position 781:4.87,0.79,2.15 786:4.51,0.72,2.67 791:4.21,0.64,3.05 796:3.98,0.54,3.3 800:3.86,0.45,3.38 806:3.78,0.29,3.33
pose prop:0 position 815:3.71,0,3.05 821:3.63,-0.24,2.79 825:3.46,-0.47,2.74 828:3.34,-0.64,2.8 832:3.18,-0.86,3.08 842:2.78,-1.41,3.86
pose prop:0 position 853:2.34,-1.99,4.56 863:1.92,-2.52,5.05 873:1.49,-3.04,5.41 883:1.05,-3.55,5.62 894:0.57,-4.1,5.7 904:0.12,-4.6,5.62
pose prop:0 position 915:-0.38,-5.14,5.38 925:-0.84,-5.64,5.01 935:-1.3,-6.12,4.5 942:-1.63,-6.46,4.06 945:-1.76,-6.47,3.85
pose prop:0 position 955:-2.23,-6.44,3.07 959:-2.41,-6.44,2.74 961:-2.53,-6.44,2.65 964:-2.75,-6.44,2.65 966:-2.89,-6.44,2.73
pose prop:0 position 969:-3.11,-6.44,2.97 981:-3.98,-6.45,4.22 984:-4.1,-6.42,4.4 987:-4.18,-6.29,4.46 990:-4.35,-6.07,4.48
pose prop:0 position 994:-4.71,-5.65,4.54 998:-5.23,-5.33,4.61 1002:-5.91,-5.18,4.73 1005:-6.45,-5.16,4.86 1008:-6.9,-5.24,5.02
pose prop:0 position 1011:-7.25,-5.4,5.19 1014:-7.51,-5.66,5.35 1015:-7.58,-5.76,5.4 1018:-7.56,-6.03,5.48 1021:-7.45,-6.26,5.63
pose prop:0 position 1025:-7.16,-6.47,5.82 1031:-6.56,-6.61,6.05 1035:-6.26,-6.64,6.16 1038:-6.13,-6.66,6.23 1042:-6.1,-6.66,6.31
pose prop:0 position 1044:-6.13,-6.63,6.34 1048:-6.09,-6.43,6.38 1052:-6.21,-6.07,6.41 1055:-6.4,-5.69,6.41 1058:-6.69,-5.32,6.4
pose prop:0 position 1062:-7.18,-4.98,6.36 1065:-7.49,-4.83,6.32 1066:-7.58,-4.8,6.3 1071:-7.56,-4.76,6.25 1077:-7.58,-4.83,6.06
pose prop:0 position 1081:-7.61,-4.98,5.92 1084:-7.62,-5.17,5.79 1086:-7.63,-5.35,5.7 1089:-7.54,-5.58,5.63 1093:-7.44,-5.97,5.39
pose prop:0 position 1097:-7.17,-6.26,5.14 1100:-6.86,-6.4,4.94 1104:-6.36,-6.53,4.66 1107:-6.07,-6.53,4.44 1110:-5.87,-6.45,4.21
pose prop:0 position 1114:-5.75,-6.19,3.88 1117:-5.76,-5.88,3.63 1121:-5.92,-5.39,3.26 1124:-6.14,-5.11,2.98 1128:-6.57,-4.88,2.58
pose prop:0 position 1132:-6.96,-4.81,2.15 1136:-7.22,-4.9,1.7 1140:-7.37,-5.15,1.25 1143:-7.47,-5.4,1.05 1146:-7.53,-5.7,1.03
pose prop:0 position 1149:-7.58,-5.97,1.18 1154:-7.64,-6.34,1.64 1157:-7.56,-6.47,1.95 1161:-7.31,-6.56,2.37 1164:-7.02,-6.58,2.68
pose prop:0 position 1168:-6.55,-6.45,3.07 1171:-6.28,-6.26,3.35 1174:-6.1,-6.01,3.58 1177:-6.02,-5.83,3.7 1180:-6.05,-5.66,3.71
pose prop:0 position 1183:-6.17,-5.51,3.72 1186:-6.37,-5.36,3.76 1193:-7.02,-5.03,3.89 1198:-7.36,-4.79,4.01 1203:-7.56,-4.58,4.17
pose prop:0 position 1207:-7.61,-4.42,4.29 1222:-7.59,-3.77,4.56 1238:-7.59,-3.1,4.68 1254:-7.58,-2.43,4.67 1262:-7.58,-2.1,4.49
pose prop:0 position 1271:-7.58,-1.72,4.14 1281:-7.58,-1.31,3.61 1292:-7.58,-0.85,2.86 1302:-7.58,-0.43,2.03 1312:-7.58,-0.01,1.07
pose prop:0 position 1319:-7.58,0.28,0.31 1326:-7.58,0.29,0.31 1331:-7.58,0.39,0.33 1334:-7.58,0.47,0.46 1338:-7.58,0.63,0.77
pose prop:0 position 1345:-7.58,0.97,0.93 1354:-7.58,1.56,1.06 1363:-7.58,2.32,1.13 1372:-7.58,3.25,1.15 1381:-7.58,4.35,1.15
pose prop:0 position 1389:-7.58,5.29,1.15 1392:-7.55,5.58,1.17 1396:-7.36,5.85,1.31 1400:-7.14,6.1,1.57 1404:-6.93,6.35,1.95
pose prop:0 position 1408:-6.73,6.3,2.45 1412:-6.54,6.23,3.08 1417:-6.29,6.17,3.94 1422:-6.04,6.09,4.65 1426:-5.83,6.03,5.09
pose prop:0 position 1430:-5.62,5.97,5.43 1434:-5.41,5.91,5.65 1437:-5.26,5.87,5.73 1442:-5.04,5.8,5.72 1449:-4.76,5.7,5.53
pose prop:0 position 1457:-4.43,5.59,5.2 1466:-4.07,5.47,4.72 1478:-3.6,5.29,3.9 1488:-3.2,5.14,3.07 1497:-2.85,5,2.23 1507:-2.46,4.85,1.18
pose prop:0 position 1509:-2.42,4.83,1.06 1511:-2.38,4.81,1.02 1519:-2.2,4.74,1.3 1532:-1.9,4.61,1.49 1543:-1.6,4.49,1.63
pose prop:0 position 1551:-1.31,4.37,1.73 1561:-0.92,4.21,1.78 1572:-0.49,4.03,1.68 1582:-0.11,3.87,1.46 1589:0.16,3.76,1.28
pose prop:0 position 1594:0.35,3.68,1.31 1609:0.93,3.43,1.82 1617:1.23,3.3,2 1629:1.69,3.11,2.13 1640:2.11,2.93,2.08 1651:2.54,2.75,1.86
pose prop:0 position 1660:2.88,2.6,1.58 1668:3.19,2.47,1.27 1672:3.34,2.41,1.25 1678:3.57,2.31,1.38 1692:4.11,2.08,1.82 1702:4.49,1.92,2.02
pose prop:0 position 1713:4.91,1.74,2.1 1723:5.3,1.58,2.05 1735:5.76,1.38,1.81 1745:6.14,1.22,1.47 1751:6.37,1.12,1.26 1755:6.53,1.06,1.24
pose prop:0 position 1772:7.18,0.78,1.74 1782:7.56,0.62,1.97 1795:8.05,0.38,2.08 1808:8.54,0.17,1.98 1820:9,-0.03,1.7 1830:9.39,-0.2,1.35
pose prop:0 position 1833:9.5,-0.25,1.24 1838:9.69,-0.34,1.23 1847:10.05,-0.47,1.48 1859:10.5,-0.66,1.82 1869:10.88,-0.83,1.97
pose prop:0 position 1873:11,-0.92,2.03 1878:11.11,-1.16,2.14 1884:11.36,-1.26,2.17 1894:11.84,-1.22,2.05 1905:12.38,-1.06,1.74
pose prop:0 position 1914:12.79,-0.85,1.36 1917:12.89,-0.64,1.26 1921:12.87,-0.21,1.23 1924:12.75,0.09,1.36 1930:12.49,0.62,1.8
pose prop:0 position 1936:12.39,1.07,2.2 1941:12.43,1.38,2.49 1950:12.77,1.8,2.92 1960:13.22,2.23,3.26 1971:13.7,2.73,3.47
pose prop:0 position 1982:14.13,3.27,3.52 1992:14.5,3.79,3.41 2003:14.87,4.38,3.14 2014:15.2,4.99,2.69 2024:15.49,5.55,2.14
pose prop:0 position 2034:15.75,6.12,1.46 2037:15.83,6.32,1.26 2040:15.91,6.56,1.18 2042:15.96,6.7,1.2 2045:16.03,6.68,1.35
pose prop:0 position 2059:16.4,6.67,2.66 2064:16.52,6.47,3.19 2067:16.6,6.45,3.49 2075:16.82,6.62,4.19 2085:17.12,6.67,4.91
pose prop:0 position 2096:17.48,6.67,5.54 2104:17.75,6.66,5.87 2108:17.85,6.59,5.82 2111:17.92,6.55,5.69 2117:18.04,6.46,5.35
pose prop:0 position 2122:18.14,6.38,5.2 2137:18.37,6.03,5.1 2149:18.47,5.62,4.9 2160:18.48,5.16,4.54 2170:18.43,4.75,4.08
pose prop:0 position 2181:18.33,4.3,3.4 2190:18.22,3.94,2.73 2201:18.05,3.52,1.75 2212:17.86,3.1,0.6 2214:17.83,3.02,0.37
pose prop:0 position 2215:17.81,2.99,0.3 2223:17.65,2.7,0.33 2227:17.56,2.55,0.38 2235:17.39,2.27,0.36 2249:17.09,1.76,0.53
pose prop:0 position 2254:16.98,1.59,0.45 2258:16.9,1.44,0.51 2266:16.72,1.16,0.76 2275:16.52,0.85,0.89 2285:16.29,0.5,0.89
pose prop:0 position 2295:16.06,0.15,0.75 2301:15.92,-0.06,0.6 2311:15.81,-0.17,0.43 2315:15.74,-0.21,0.32 2958:15.73,-0.21,0.32
pose prop:0 position 2961:15.7,-0.12,0.39 2965:15.75,0.16,0.51 2969:15.81,0.62,0.55 2975:15.95,1.42,0.52 2979:16.12,1.97,0.59
pose prop:0 position 2983:16.3,2.45,0.8 2989:16.59,3.05,1.24 2994:16.83,3.42,1.58 3000:17.13,3.67,1.91 3009:17.58,3.9,2.25
pose prop:0 position 3020:18.12,4.17,2.49 3031:18.64,4.45,2.57 3034:18.74,4.5,2.53 3037:18.75,4.45,2.47 3040:18.68,4.29,2.4
pose prop:0 position 3043:18.63,4.03,2.32 3051:18.53,3.19,2.09 3057:18.52,2.72,1.89 3062:18.55,2.45,1.7 3071:18.74,2.22,1.31
pose prop:0 position 3075:18.79,2.12,1.19 3079:18.81,2.03,1.21 3092:18.92,1.73,1.48 3098:18.96,1.57,1.55 3106:19,1.29,1.67
pose prop:0 position 3114:19,0.98,1.71 3125:18.96,0.54,1.65 3136:18.88,0.1,1.46 3146:18.76,-0.3,1.22 3151:18.67,-0.49,1.24
pose prop:0 position 3159:18.55,-0.79,1.46 3176:18.25,-1.4,1.71 3187:18.07,-1.79,1.77 3196:17.9,-2.1,1.71 3209:17.62,-2.57,1.47
pose prop:0 position 3219:17.39,-2.96,1.22 3230:17.13,-3.36,1.05 3236:16.99,-3.55,1.15 3240:16.9,-3.65,1.25 3243:16.93,-3.6,1.24
pose prop:0 position 3249:16.98,-3.52,1.16 3262:17.07,-3.4,1.21 3275:17.09,-3.37,1.25 3289:17.05,-3.44,1.14 3307:16.92,-3.63,1.01
pose prop:0 position 3320:16.85,-3.73,0.93 4073:16.86,-3.74,0.94 4076:16.96,-3.84,1 4078:17.08,-3.96,1.08 4081:17.44,-4.21,1.26
pose prop:0 position 4087:18.31,-4.65,1.71 4092:18.93,-4.95,2.1 4099:19.65,-5.29,2.75 4105:20.14,-5.52,3.19 4110:20.44,-5.64,3.42
pose prop:0 position 4117:20.73,-5.74,3.6 4125:21.05,-5.83,3.69 4135:21.46,-5.97,3.66 4138:21.58,-6.01,3.62 4143:21.58,-6.04,3.57
pose prop:0 position 4146:21.55,-6.09,3.48 4150:21.54,-6.16,3.35 4152:21.59,-6.2,3.28 4157:21.58,-6.28,3.12 4163:21.58,-6.42,2.84
pose prop:0 position 4167:21.58,-6.54,2.77 4169:21.58,-6.6,2.78 4177:21.58,-6.58,2.81 4186:21.58,-6.58,2.88 4210:21.58,-6.58,2.88
pose prop:0 position 4215:21.61,-6.51,2.88 4219:21.64,-6.34,2.94 4223:21.67,-6.15,3 4229:21.68,-6.03,2.96 4238:21.68,-5.98,2.76
pose prop:0 position 4248:21.69,-5.97,2.37 4252:21.69,-5.96,2.22 4256:21.69,-5.96,2.2 4281:21.69,-5.96,2.55 4291:21.69,-5.96,2.58
pose prop:0 position 4302:21.69,-5.96,2.45 4312:21.69,-5.96,2.24 4316:21.69,-5.96,2.25 4318:21.69,-5.96,2.35 4329:21.69,-5.96,3.17
pose prop:0 position 4340:21.69,-5.96,3.81 4345:21.65,-5.99,4.07 4349:21.53,-6.18,4.4 4354:21.38,-6.43,4.78 4360:21.24,-6.55,5.05
pose prop:0 position 4369:21.01,-6.59,5.24 4378:20.71,-6.57,5.29 4389:20.26,-6.54,5.18 4392:20.1,-6.5,5.09 4395:19.86,-6.36,4.87
pose prop:0 position 4398:19.64,-6.19,4.54 4406:19.1,-5.76,3.39 4412:18.76,-5.49,2.66 4416:18.56,-5.32,2.28 4421:18.34,-5.17,1.92
pose prop:0 position 4426:18.15,-5.02,1.66 4437:17.78,-4.7,1.15 4440:17.72,-4.64,1.06 4442:17.69,-4.6,1.04 4456:17.42,-4.31,1.36
pose prop:0 position 4461:17.33,-4.21,1.38 4477:17.07,-3.85,1.32 4485:17.04,-3.68,1.24 4504:16.99,-3.35,1 4508:17,-3.27,0.95
pose prop:0 position 4521:17.1,-3.16,0.98 4531:17.18,-3.08,0.94
pose prop:1 position 0:85,-9,0.94
pose prop:2 position 0:94,-10,0.94
pose prop:3 position 0:96,0,3.94
pose prop:4 position 0:61.5,23,0.94
pose prop:5 position 0:108.5,23,0.94
pose prop:0 turn 0:1,0,0,0 308:1,0,0,0 317:0.933,0,0,-0.36 321:0.868,0,0,-0.496 328:0.85,0,0,-0.527 331:0.747,0,0,-0.664
pose prop:0 turn 337:0.396,0,0,-0.918 342:0.043,0,0,-0.999 347:-0.316,0,0,-0.949 352:-0.633,0,0,-0.774 355:-0.745,-0.019,-0.017,-0.666
pose prop:0 turn 363:-0.803,-0.201,-0.184,-0.53 380:-0.651,-0.599,-0.143,-0.444 384:-0.701,-0.507,-0.108,-0.489 396:-0.804,-0.104,0.02,-0.586
pose prop:0 turn 403:-0.789,0.147,0.094,-0.589 424:-0.799,0.08,0.059,-0.593 436:-0.803,-0.012,-0.009,-0.596 762:-0.79,0,0,-0.613
pose prop:0 turn 765:-0.661,0,0,-0.751 770:-0.384,0,0,-0.924 777:-0.12,0,0,-0.993 786:0.039,0,0,-0.999 804:0.125,0,0,-0.992
pose prop:0 turn 980:0.14,0,0,-0.99 982:0.075,0,0,-0.997 986:-0.182,0,0,-0.983 990:-0.314,0,0,-0.949 995:-0.329,0,0,-0.944
pose prop:0 turn 1002:-0.186,0,0,-0.983 1012:0.185,0,0,-0.983 1015:0.311,0,0,-0.951 1017:0.226,-0.034,-0.094,-0.969 1019:0.226,-0.047,-0.104,-0.967
pose prop:0 turn 1022:0.375,-0.042,-0.08,-0.922 1029:0.739,-0.024,-0.045,-0.671 1031:0.814,-0.02,-0.038,-0.579 1032:0.828,0.013,-0.011,-0.561
pose prop:0 turn 1035:0.781,0.056,-0.06,-0.619 1042:0.736,0.045,-0.047,-0.674 1045:0.813,0.034,-0.05,-0.579 1049:0.967,0.029,-0.044,-0.249
pose prop:0 turn 1053:0.994,0.023,-0.036,0.102 1058:0.876,0.017,-0.026,0.482 1063:0.652,0.012,-0.018,0.758 1066:0.49,0.009,-0.014,0.871
pose prop:0 turn 1072:0.446,0.005,-0.01,0.895 1083:0.628,0.007,-0.006,0.778 1086:0.79,0.007,-0.006,0.614 1090:0.936,0.006,-0.004,0.352
pose prop:0 turn 1094:0.98,0.004,-0.003,0.199 1099:0.987,0.002,-0.001,0.163 1106:0.956,0.001,-0.001,0.293 1115:0.814,0,0,0.581
pose prop:0 turn 1124:0.528,0,0,0.849 1132:0.177,0,0,0.984 1140:-0.208,0,0,0.978 1148:-0.568,0,0,0.823 1155:-0.8,0.011,0.009,0.6
pose prop:0 turn 1163:-0.972,-0.008,-0.001,0.234 1170:-0.993,-0.004,0,-0.118 1175:-0.932,-0.003,0,-0.362 1179:-0.735,-0.003,0,-0.678
pose prop:0 turn 1183:-0.487,-0.002,0,-0.873 1189:-0.181,-0.001,0,-0.984 1196:0.027,-0.001,0,-1 1208:0.17,0,0,-0.985
pose prop:0 turn 1244:0.219,0,0,-0.976 1390:0.22,0,0,-0.975 1392:0.157,0,0,-0.988 1396:-0.172,0,0,-0.985 1401:-0.513,0,0,-0.859
pose prop:0 turn 1406:-0.706,0,0,-0.709 1414:-0.841,0,0,-0.541 1428:-0.904,0,0,-0.428 1490:-0.92,0,0,-0.392 1784:-0.92,0,0,-0.392
pose prop:0 turn 1871:-0.92,0,0,-0.392 1880:-0.953,0,0,-0.302 1898:-0.939,0,0,-0.343 1914:-0.889,0,0,-0.457 1917:-0.777,0,0,-0.629
pose prop:0 turn 1921:-0.567,0,0,-0.824 1927:-0.311,0,0,-0.95 1935:-0.12,0,0,-0.993 1948:-0.009,0,0,-1 2000:0.029,0,0,-1
pose prop:0 turn 2103:0.03,0,0,-1 2109:0.253,0.013,-0.002,-0.967 2115:0.441,0.007,-0.001,-0.897 2125:0.573,0.003,0,-0.819
pose prop:0 turn 2151:0.635,0,0,-0.773 2309:0.658,0.016,-0.019,-0.753 2317:0.686,0.033,-0.039,-0.726 2328:0.658,0,0,-0.753
pose prop:0 turn 2960:0.672,0,0,-0.74 2964:0.833,0,0,-0.554 2970:0.96,0,0,-0.279 2977:0.996,0,0,-0.09 2989:0.999,0,0,0.038
pose prop:0 turn 3025:0.996,0,0,0.088 3033:0.998,0,0,0.067 3035:0.999,0,0,-0.041 3040:0.905,0,0,-0.426 3045:0.751,0,0,-0.66
pose prop:0 turn 3052:0.576,0,0,-0.818 3064:0.423,0,0,-0.906 3090:0.324,0,0,-0.946 3196:0.205,0,0,-0.979 3262:0.168,0,0,-0.986
pose prop:0 turn 4074:0.184,0,0,-0.983 4076:0.12,0,0,-0.993 4080:-0.218,0,0,-0.976 4084:-0.521,0,0,-0.853 4089:-0.749,0,0,-0.662
pose prop:0 turn 4096:-0.887,0,0,-0.462 4107:-0.949,0,0,-0.316 4133:-0.968,0,0,-0.251 4165:-0.968,0,0,-0.251 4201:-0.974,0,0,-0.228
pose prop:0 turn 4212:-0.977,0,0,-0.211 4222:-0.999,-0.003,0.002,-0.044 4249:-1,0.001,0,-0.004 4343:-1,0,0,-0.004 4345:-0.998,0,0,0.061
pose prop:0 turn 4350:-0.908,0,0,0.419 4355:-0.757,0,0,0.654 4362:-0.591,0,0,0.807 4367:-0.535,0.001,0,0.845 4379:-0.493,0,0,0.87
pose prop:0 turn 4391:-0.412,0,0,0.911 4400:-0.213,0,0,0.977 4416:-0.076,0,0,0.997 4491:0.179,0,0,0.984 4533:0.392,0,0,0.92
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose prop:0 held 0:0 306:0 307:1 310:1 311:0 320:0 321:1 331:1 332:0 380:0 381:1 382:1 383:0 759:0 760:1 2301:1 2302:0
pose prop:0 held 2957:0 2958:1 3307:1 3308:0 4072:0 4073:1 4517:1 4518:0
pose prop:0 pinned 0:0 3331:0 3332:1 4072:1 4073:0 4542:0 4543:1
check all 0 ela?mgcPn&JeR*W@RFsssIcX$PS%&.&XHLD/l&BBEh&o!whynDZAVevrohayMQRuR-sq@pA$!VhJaq$iZIauS*zWB@LPivSSC$OcysNQQE$PI!MgV@ipDLJn
check all 40 WnN*JZ$QjyBLsAA-LnMY.$inxGSO@jKZPtWAYVTAwwwqZ.hxdznMv$P&b?qgmyDgIpowb&b/dOKYU+aE?.i@OhZvturoZ%ngyVxsyF-g$je+BYeUHBQL%nfP
check all 80 DROXBPE&ZKk&NTJd+$&IQP*T-PR*-Qch+IGFV.nLxD%vCb@oi-Jsw/LDfUQpLp!uCfH%nL.BuXagsFTGzxdd?qYkLN*tVwx;-tUtdLM%nfAhcIrzqw+lBiAB
check all 120 ZD?XpGrwpAZoL*hivnwHxhYe-XJ.szNQNwsRCzool-ScZ%cjfGHQBadqGJ$zs-de*+q?bHBnV&en/ZcigZwoX.L/IKL*TiA$FLOrTf;bQXui&FrGMjPBWG;d
check all 160 MM@mhlG.lysiFzd$*voxM&SqEHnOxakTmNnb/+icteOFwoUiSzMdmqavSakoodNoQJcTyuPsaqaMAu$QZriKkVV++e+@FRnsCor&UvDDZyeZNOwFntQZc?M.
check all 200 IfiRxs?xZzei&KUxjT-YjaMEKOP/Kt*ahUG+tloMbhm!;BUeuL*B/PaVINZmPchrxmMDkU*oVphTAi!kpUm-qEOTwsIGdgBurioLd$IapR.IIYieWK+$Cyf*
check all 240 &MiVxqHjCQOnPXxbFHwLmslL@$rWeBUE&+zAUHB-?ZSTNn.Yh*QtfJZNOn*DGmON-jQ.Tr-q@fmnoz@*peIeqNE?qp!?jaVrClv&Ppyo+uC*gxnuFlA$.sA$
check all 280 reMq.HTEGkoQNPn;DXMiuhMCqhnoUGI$@LTyPAy;QVnE@ym-Cq;qtnlLBuH+-Mn.xPZsfLbQB%i$MD!VwWOF*RKpKr.lx?+K*QADNj;+XWyKj/fDteGvPCaL
check all 320 fB+a!!H-ygj&JbGKjRm-+qmuaUL+xJfmKMqR@VGwde/HgrXpXCZthlBgBNLsV$Ic&ExILEs+;ylJ*gUbA-*edBO!@meNh/$B!YtXZAfuMhzb*mLdxmbPOBHs
check all 360 &*BGDnDOVHTasQHRnlqrRPMLdKx.IM.XdjFcpfL++d*JzbDdZ!JIs&c.RRqQhelsvCWLrbAYSDwudtyL!.!+D@U.TlpgE?XbrwfMbUIdvvWnVuL!VngI;fM.
check all 400 p/*qk$gFTX%C/rIO-&Xff@cfCOogOs%cLDYJhoQBUwt.LLyGgUW.DaawAA+JNWkq.AwmzU.bntbDr*AWCAdoShnQJADcmFb+WZCGk?%C*g!kV&D&M!&;hybE
check all 440 r-Ku@*SiNCuOc!sVFidJi+rlNczq.xWJxRtVMaVRrdTUYEVwWFwgytSFjqIWHs;qbvfmRRrnem&*S*xUcW?MnS?sCOSrtb+eCPIVq@ovP?h%;;bkFpiJs$gG
check all 480 LL+HqW!USNvduZ/!ctY%BwD/rVvhGus$GeG?fPDNiaVAvJ/Vn*Rw$kw-EnX%WCJs;XTgG-yn-XWZOXGAxWVLsrQ/T&P?u.ikirz%ShcHrvNI@MVfJaJtW?Zu
check all 520 GgzcwXK$HUYmjDTp-nkQrLTct&ePglr-Uwr!yeXAFexOr@/gBNHFuDXBYCVjQLSi/c$o+yAoQxhM+CClCXhDy!Y+PDWClVbOSCwpl/smJYmsqI&iCKXY/nRw
check all 560 eY@ytU*j&SXPiFPeEtX??!dmBs/Xj/tzeWnQd%.;YRfAlli;-Ov+T-Ayo@FV?jP/sr;VeQ*Po*nOw!eOTZMCouPrumNeaodmy@kzaqDozr/UqnyGFW+WjtoW
check all 600 tQ@O?g.iI+rEvBw;mPdq*u$dNfRgAxE@GwWBFJMFRfXOf?Mhe;AVqOWTXTU+gkx@F&ETo%WiqM%b*Ztn$ZpwKFfDCZ.-%%/vQH&PrxRiUqDTaCu!./N.A+iy
check all 640 CllNrHhDD/Yj+Dx*XSXVnOIuzm-NEEKCP?aP@oD@B!e-XmUEPnDn!GtJC!CBW.ES+Uo*jJaelKz?X/wJeFOlcSZKaKYsTXbQa-DnS*+nBW;a?;E/aNYbiRiX
check all 680 jEkANpbaPnedLg-eug!tvQvHPvg%VKdY+YHOha.sBML@V&CsMpISsv&SCKBUUWuMO$Vjhc?eK@hf.yl+-/XlslC+-Nk/ZSLLbsXN?vuPdDMH%DXWGCxP*&pX
check all 720 KNGBTbPdOZLDns*Edl/-c/P&uoT+y;b&lWgQ$-WL*%gfTQQXPN.+gCG*TykfEF&EvhK!uJ?;VLOReqxcGkVAqZAqJxC.jBIh@P!u/I$ZcfBmlxMPwiPgGVMi
check all 760 M-cVuiUOCb.!!FjdyD@lt!ypm/P*QJOC;VB;ZpZ/BaDzJfVu.QzhDyArSHyvxwN;rmzIXD*DFkNg!HVtwyDaS.gYCmNCtYYs!v-e$.ijgEq%xM&-GqmplaXH
check all 800 -%GFDF;-SC!waNWjRLTqzmnCjBwUxaRvn/LaZANUKBzbFgqOfzaXP/%OblCh@le@I$NSJ!lGKgOnLLk@lItTzvpggKFKBujABmmE!&sAACDOyAC%S/v*WY-n
check all 840 a$syIywOV$g%$voDaaRzZ-WiXpdj!l/P%Y%pXCqyXHiBaXuwTBJvZLfloIEojnOQnbIvuxO+%!%ZfNvtLHP/-vHq.$oUcP?dDprwMFhpCV;H;J!oJnBCJIkv
check all 880 QaaUnBXDlXa.U?OgrQfM.pvty*IavlIpBQMfKNyiuTu$fnsTXDhVx%t+%RLwptUA%juLRDnsIJsrORDEoIlqq@o.$hjBTfM$qWIBo%UG&YiesYW$pE!zYkIr
check all 920 *PrEyDXmoB;vBttlBVKhlDwO%oS;NVMli*OD?xFODMzebJoJEBptHZT/aQQji*.rGZGy.cBJ@oJAGGI.uyHf*RZsZ%%FBZ?KMYNQc/p?HyuJdhmJosAv$B+n
check all 960 -CihL%GmOHvchYeqe;fB$PrPL!bCCxVecm@lgkyuZ-!*l;e-KN;t-+GXUiho?%$cu.R/X$w-YEm*kmrsKn!V%cPLPolgp$MppNiTWkeJRovKibGyfXBi/XP-
check all 1000 mjeJi/BVPadIjjcTyglFJdE@;HwD@pb$qXWjaLnzCQjfSSBNVw@ATC/ZgFalikQfccwbkpXL+MfoTpbg.SpapkQsZYh@eVyuLEHItNZydBbZZTS;eIdnTAqL
check all 1040 e!z/X+ZTBSdrsTj;q$DCIFLEeP@QL*;B*MKiAtd&gRXqMAg.L&IMIM%%iih*LLxWsEsn/%hqEKLXp$*fFbWMgYHSkn$W;N%-EnSGEUgvwx;GRygw;UJfKSUI
check all 1080 &@%;OeSNBSHB?Hyh?;K-LAmTJA+&l*nEUL?Qpkxj?E+fClh&byVraZa@+TQ+&AdTanOCH!-.CQeCj;idWyMngCg&GwplD;QLfC/lFBbH$l?lQp!NE!LJ!vj@
check all 1120 apEJYo;NHaHHOJXTO!ASnlq.xaV+-klzRLBwdrcjwYEGMrWTTGGKnza&?L.Zmy!B-DNUOzIwnqxnFWQG.b?!oepXjH/.vl&SUQS?.+hWQXhP%ZORtAw;WHyB
check all 1160 $UT-ei/WKmGuskg;wQ@XizDpieZPPR$eFf!lTKxGQmV-HB;LSOeUbyKSHZg?DuJP?YosAmMofAcUJuWc/Erti@DFEZuOUP;!N?zcWtGN*%?SacQX%$U-eQPQ
check all 1200 JIqyg;IEuKf!lc-krIBQTNFMPjk@&rswoItjm%N?Pyo.!sTZ+lMZTaIkUUhxDK$a.T*!hKBZvP?;uQV@ggN$;HNs;fUaK-WZtx.r*I%ujGN&ZkE%mYX+MCdy
check all 1240 o/cGF--ELYy-E%iNMJpFUtUeWdr?EGUABGRElcWKM/aKmXlrKINfuhMdv+BWyW?Fdee.ioDzK%U$Rzor%deIU@btiGxeQIUlJWcEfqO+nrVFnvt*cpVhVwK-
check all 1280 hfjjTlprlB-Z%UuCSu?ll%P/K*dhXmPQ&cXj/e+zYqkZNbpS.rOmk?HlutfVEOCXVvIFhK!dSYZ-*EU.;LTvZAH*z+hRPpgGjHM?Cz*;/*xm;CXG$Z$IENF&
check all 1320 L%K*?ysXcDuG?dXjQoAslk.tuboe.rIVOnGdK?cUTt-qhH.ETNWEwr+F?mfTEGHkFbuTzT;ss-VwshhQIS.Dvu*mCGLwrPaF%dpFYCmS*ENpSjMOCKisscLZ
check all 1360 @xsofBUr.+lrpWR;fvv+pn-*WfxMmJ;LoiJdLoScW@QU*VUtF$RQ-XlWsvn%+Gx.NA-Is@IF;umkP/yEW%LPROQK/aQCd@!ev/XxPY%Y?LmcSVvf!KZSVnEV
check all 1400 ?!hDgYAYRXkjBx-fFbxZ@f.Ngc%rLUgYj@HfRlElhLz.%*uzSefrRp$;g@-xIy-JX$pBv&vhaFZ?VM+?d;Cny$ZuerAjZn?CZ-@XODApZ&hyw&+Gk$DfVVB+
check all 1440 F/*!rvJ;aXTPRI?qfmk/+PPlP%sTifcYgZ-u@!l&JibNgJ*pxRFGIh!i%K-cHAVc/ZehrpkZFuNVuuQjPzs!-$Rt;F!ZXgPEtgXSGee@o+mtyEMph%GtcQqm
check all 1480 QvPWU+*;nDZbZJUgrRmKir-G@k.BsxcquDAQda.-@tGEBViRqURUJNrSG$sq/$ILW*ADDDi;&fwFumBTsZaPGCYWJjCZWYa%Vc;e.FZCzb-VuR.@weWM&Ed;
check all 1520 !np!vPVhDvinG%@*ZlDnzE-iSxEPezjziXM!SyOY*%GDNtQhwFUqPG@v%TdhMRJwT.ltH!-HNXK;-+KvundZBN@sWTNoNHoZk?ggCxsj@fy?$Ez/kdyBHLGd
check all 1560 -RjNObkuHbnpI@?$l;vhD!loPiZC&vVpxttlYe;w!%Ijbz?mdsDj$?Gm@QyG%tsyn@Y*?EyLKbHFkZlJ.?@XYZexbL;nsZ./yETBC/JcJ-mAEUGIX$hFNJ&Z
check all 1600 v;Q.ZbXda!.;$pMEBJ?$l%JT$YY/!GDLbX@cdlKXFIKI-.EKaH.lj?+cxxwYnC*cgAqbFLHUcgWwG!+awAlFrAhESaUQDR+dw+Lgi.KDmJ.eKe.AvBDhMnLJ
check all 1640 xqnb-J$jKujb.gNSs+yHLxjK@Sh&JU$$j.IgXlzK?VYPNmmePVX+/UguFsuxjOL!@DIM&xHrW%&ImZmJovpOwZX+wq.gAjft.N.mCdY%IVUTkW@$mo$AM/t$
check all 1680 iyXWdcbNnJSs-KBJRhZq?JqLIsGYFiQ?qslLdRHs;?%XdSCypmOh%O$d-%zhk!*KheTxobcxUSSWo!WwtY!aECS/uP;@Dw&+ftTgrE!csezw/+u/Tajw@$Nu
check all 1720 ?T*plTbc!GwSqNTNBhcZbvUSsWi?T@wmUoHKnD;ABhenVyO/q@k+AK**YZhZ+HoXlu%IttMwWcdM/QlTXaDGdq.RrKT$@sDRlnqITnB&&!VwWUCmektqb?Q-
check all 1760 wiJ;CO?+zkCikZEidpb;jGMVnZZP;eqXEBLiSabjzgBL/me;%nbZGULoPoLwZ@O?dHXgO&t;rhFYCplMPwwt&lT*AtiUFBu-YeiI?IPrx%AXqpvmBX?ClO.W
check all 1800 VTA;QVUe@&LbfcErEYeSvvXaF&UagmCwzTN;tr&KGML;VJTluV+noeDNlCUNOC+b$*!/W!vjWcoEjtF@Zrki/rXH;ErbuzzlHqfdgnB/mTv?RT$+Z/LlQ*KQ
check all 1840 zKPI+osvciflQs-GscLWd*Q+pwd;J%R@rzk;oo?kWggaay@xjxaGHxSp$O*cvDNcUe@HweJD!bQGWtnSTNWxoBLlBi%jxq;Pq@wpDw-fg.R?EMWvic;!Pyc@
check all 1880 FiZzvqJStPb;kjGCE.lzMwOw;s!szA@noEnNMY$*j?WoKr.f.zXKLVzcNj/bvDkDKH?-r?AO*hvCN$YHc!cgRHV&WSKOE/D/JyCmQjJcB.hgfuQP@ZqBaSCO
check all 1920 vAcUDIzlBr$I/orPBH*xCt.p$T$itWg*goMCwbnaTkHA&+jTqf$NQvi-txMopScILGl$Qh&A%+dHzDzVRxaTfjVnK*!o-!mGR.nJIJ!DqGtlkvHOxhRQmzcV
check all 1960 GpbivpUaCgLeC&mRixD/nDcoBT?dbNHXCkDjtWcXuW?RZ/$;@DjtrSVjvBJf!MChYoBb;E-vwqhmcDKNtstlUhPJzXLsMZk$IJL-iuPmP!uJnxIUIy-QAn&k
check all 2000 xN;RVXFmYIQrKEiYi.q.S@vWnPStPWDYvYBsLHty.Wh*m.KSUvnIvJT$KrUmD@SfH%Lf;-@fmB*vfa.LmjicGQwctN*XF/;nMXGrwq/X?tQLAzhuB%IhxcVA
check all 2040 IKGIBSjQTPMWnKbsZHl*RGITebVPj&KK&FDqpKr-+MLrsYDoVO*D@mkxGh$/Q-iDZZj%gj.QBOUpyt/v&EixFszhP?B&/ILSILl!pZGlHEExjF%S%huqyIbs
check all 2080 H%qKkSmEhKIgAYe+zkyFzbmforpoO*&wItu/kf/ih@YRCnZSSrd$Y!Gb/gD%Cu%FpGsRIrCYOuanfP*N%R*uxmJ*eZ%OtM@Ae@tmroQhDCQEl&SnIA!.xBJ-
check all 2120 TN?NFaPfrCuwRM-mEYWyySvQBw@hzXw/ViHJA/oMUOK%tVdczQNYS&sJkhTs@oA?cZc&JCoLpPuRQ-wZ&J!VLALJ-WRPwxHhKqbzsGkvFtGueKWdm+x*fn*s
check all 2160 QPxxaO-qZ-P-b/HIGNYi*fBf$xbvHE.+VGKeAhzgn.LFNOo;.zTM&QTVIsNV!rkag.KZ/?B?VQ!zd$iBO&.m&*K%FHuZOc?L/;.ACIpjYmqigZhzIqNa%.Y+
check all 2200 JRhaVM!&-Brg?AwIvuH$MuIaq/xkUVl@*+yiEkItK*jT$k&$NrpKKj%Vmlp&jYSOHBTB/U;&MaUbCeC?MbhWhhZX?UFrbtfUxmYMjcadiFZV$QJqLdZ!cQHB
check all 2240 r?mQQzOY+?PXcfLTn-?Zvr-xtY-BPSGwtUDdBlH@SRfniAG&YEQCub-SwZfVancQ-!;xfnaBTS;dgTc!Zy?PrySxCZqDMmndUmJ%@vNzLOL$G.CIWBzwRWi+
check all 2280 MwmgWg!j;&%sSeVUcwimIZYLZJ?eHVaEyON!yqvJj-fSGFd!*;EJGtnFfpjerDzgC!hWOqigwnorchSVl/MQHD$uqyy$Evd.Px$C/vrDMcrgPeRmmvbSHktx
check all 2320 MYKQfSyKIcNhCgO+phJiMLGeAiuorJRKQrWbjuW&Z&v/y*gcCIRLSZ!Q/UgrqMxJwfA/Yre&-Kiw%WrT/zYWSw@Yaq.TwLw.n?RcoeX&m.dQeJt;a/+Ulr*T
check all 2360 &fXVAXe.+fZMY+IUlK.?@T@+reKFzwF;fpOrjOV/rJxbxRc*/KX!oiVRC&$CmW$G/xK/lpIDLLWlJSfk@Nr/!ci&d/TLItiYFHKjr!&hAviS/xShWmYltgf.
check all 2400 SGWeU!%of;csfl$-GqnrWlf@..BLP@SiiN$.ivC?RYAF?wP*$EuDPs*u%fjV?%s$Kjb.w&FTGdjJ.LEZDdNZvkRgWC*ngSLfgCQPBTbYwOMykPx+ZoqCyRd+
check all 2440 oNlxCNRWBCRA??--Skx@+HqSPrx+qSJ!nbTUdDFqQuwilw@o;Ut*zuJVtQWKeRht-+/pd;IzK$t+AZkpTY+i;wEB?cHvmYmARbK@JoY$Npn-jg;&IyUaQ%Ds
check all 2480 OfFXRMgOdCA/CSeJ;?%crCsxyqip/fGe$XTNA%G%T@/FcqSLtZOT.bUHHcLuErrKo-C.jy*&SacljxcSVCk;MNUk+i-*xnO.u$-Q+*xZBp-a$tdXyiwvPhSK
check all 2520 JHOD+&kfzhVuHKm@LoYdSu!u;ukZ?TLzXkC-frZBPh-%JyR%c+p?.FS$Wb-?&Xp.UY+vqYs;TzdJwHxlhFC!siOX%ucvJyj!HlqCnQf$Qe;eLFR@.yOTwPNA
check all 2560 &BBv*.toP.Wy!iKnnPjJqbqYBjDh*@Kfzr*do.RcnrVAHgsCo-&QBbZ/Zupfq$X&o@deGDz$AHSpcI;UZtIbAJ?!hFBn&lfYlOw@c+XK?q+.AYqux;K!ntRx
check all 2600 ttqkEJbc-*SYVUMFxtPLe!j;hMQ-/QUqupwmGWtugwaXUIRyD@xGTUWhXljw+JFODDRAZK.Tb@@;.Cd;Y;EPHqRotBpA%dM&m!r;jwAzygs?vt*v;VQC!eJG
check all 2640 Y@t*MNmCdLBem/xvDcpAiiyUYO.kgNFnYbnPzsgPRSNHrm.YwoEKzcp*&DMqQdX&+qFid%*HUQbbOSEdYlq/hAMrLNqcvxiVjaRdXGhuqwUVSasw&AQto?**
check all 2680 C$W&xonpchUaIMuPF%%esmfDf..$XcnjmiBX?U*d*OEtZypYmnQpIAvgsQc+ympIt!n%.bYVoI+p&iyJktk-Yaol-OE%cry;y%*ZyMzsCMw.%yc+&npm?-wy
check all 2720 %uegFvUQJCkbiCB@JbRFyAX-m!AMG!.Tfhs@s+CieHEv.s?fzUxy/z+LKR&KE@fkkp*%CbAUHnjVcGk&?woUXTh$AtRpUacAOYFNxZHPZkIMAWXwtRCZciFa
check all 2760 qT@.ZVVr$UDkvg/%x-kYz!MxCG!oISgLYZ!&zupncogwkcH?bCH%!NMU/tYXhgnP*xLV%WjEorP/PVmqbwWk.?sFKsh!OTiX.!;F?cbJ!apFX*tTHxGoxr!d
check all 2800 rrpMD-oXk-kwX&.;mnrw@*Y&FXQ;K&ukzUPjhAWL?EYDr;./v;SJgtTYpLXuK;!HOOtG@XnCyx.pL-BgmkJ!cjZ$DiLFI$LxbeGMCnShhP/rhhFBMCN.kQBO
check all 2840 &gp&%x&%h%vD.js+Ua!kebZbU/-;IJP;v-Hr+UkZJvaG!xstXcnrmP$XsuibZAzBwh*He&y!!&%UlkESVgVFJM!/i?k+W@P?JtZmXnjtjJfSYD&YNb;Vq%i/
check all 2880 +@ImKgNFavnu.jh!CEw/mnTfsSuf?&.ER*p/*jVu%EThjjfvLE+ppuvL?EXKCXafz$IP@yE@fFlr@Wad.cK*H!ECTEw/q@/HFZqrMyal.jeQXw@Qjqx&&I@w
check all 2920 fLpU-KxAHDEA%eNdlbQoQTtg.L%FGamBA$A.qzg@JofntxFsDBgwmHdiGPoc;foqUL?RWlxLJAwwNWqDgCWozmjavzo*epOD-fndaeJspfbDJ/CHcbqdPOxB
check all 2960 .-cRBjrLu&W;@Ez.*QPQ!rfYe*fgAvHRunWoSno?yqSyNe$wHEKyHbmBTWWXrRncThXsFoaybU$?&*wIoHmFfKeclon%@CU.w$btaALnRNkJJ&J?CVhR-xIH
check all 3000 ts@lUA;pk&Bb@T?$CQuvqksyfSPq$Rh@-eeiNLqPwUQujlVbnM;sY$yA-$UFoavaNcfqVUAxhbDBKsWns!ZzwIBBDEBXz@QdoEQaJVAXbWDFayqmT!qC*V%o
check all 3040 *fBukHppIJ*$xqrla&%RoPnGHRRUUbytewvKnZ/%qdXito$-jn.%P%Z+Czc!ErYfvRIDfzK-hrFgLBSXRBxJWHa&BsV*MDr+PaSFIvTSWb;VgYrh*txAZ;*y
check all 3080 mH*Dukwc;-Ncc%U!bIq/zkfbIp$Nc@ykC@Mie?rbcAZIRMTAnMID-xVPCoCMKx&fZPRcZ-yFy@lQI!MydUyr!TXHmmAF!epvRnLkKBk;Tcjvf@@HGizssWc%
check all 3120 q+Ajsqbq&SdZQL$F!xu.UqmcKnBKPU.ODybrNl.WPZiDB?INp?WK;TFJvhht-gfVGme*iSehVjKZerGdJe?M*u;Nh;!H&a%tAAFIsXRYigV+afdfdlOMGTKx
check all 3160 ;%//a&my%D@!.+Z+R/A*xzp&Pn;FIR;yGyOuhxdhtT@kkCkWMoBxtNVccs;$gf-In*LJGg&fcx&@UphjtwE*iWntdrKqvPyJlvOTEEDcob@@oZgkeNfkShOB
check all 3200 GgyGIJcWQ$AJxi@bLCv-z/Bi.;Gah&xkS&v+Z.Z.G!Q%Ow+hfw&FO@a/mdISLYc@B$ZVHC$?PLE.wvXnKV+jVxDcssFeb+;z;HPtI%FCEzYEhdoQ.F.kfl?A
check all 3240 sPuowVSTFhf&wD.WPzZTOs@YWZ-;qcBM/MfxeWR/dHTEXGHuVlqXqsbiNcctsvgUK@w%RAJe?&Fu-z+rMgyRd@-lu@@.M@EPUm%FmkTf%Xyi;CQIMJWAUiod
check all 3280 ix@EOYlQarX%RYklDgf.P/cxxD*-ql;UXZUKGulqaENCKl&mtO-pWGJLs/HnE?NcXyrr$/&FKu.@KQNg%@MQhfIBFLtIhw+Nk$X!eyCCGzdic.yCkH*VBdyl
check all 3320 -XF!c+*DLfWscrFdilhFKK?q&Yh!Me%Zngc$%lg;gtBNkRQwW?-@tpov%p?JojPBEEWA;PT/UCUUQi$evHBl!PaP?*RLm-sv.*KLV@yofScOj$!Ga.*UKfUY
check all 3360 QACPrJqXxjqWywbB@K$whLH+vFLSfFNJsoW-c*LDDnM$+zBOoyrVmyScWa-FzfN$USIpfHfSCUL*$ntEsd*XbwhZwpng.hkjqsZR-L!VMIcZMK&qtK$sLXam
check all 3400 BwPw/EbDhEyNA+@ptissWz.qzjSVWOO!aKj;neli@S.ykg!IeynWEHRvlsHgZjSoQNPA@otR+tN&pxwR;D+F&Tw%OrIepevV/Akkr%Z/DIzGpOCbrzfbdAq$
check all 3440 zChKTkTDdrNl.SHCHl;oSQI$uEQFyzaQEriJ?hHCmH@&so+Whly/@GpObz&/FlZFRIqhvivxzVI/-Obr&f*@dffR%L%hqbUOdskwCGGHDWCdLzSvwBRMYUFe
check all 3480 V;Qlpt+QyDcZ@ijaBnm&InwHQYymcCg$AISMGOF%@zDQV&RV!cOVIt%DIwhpLyOd*UlZe-RV@gs?QbkDdu%shMkF!JxoAHDjvMcwCcVKPSXGcVxXaLcsx-s;
check all 3520 Vs;qP&V%yfAgGSp*zK/BRihDtEPRqv?TGOdzAKz/JL$.pwBYfvuEoBB@fZH%mKOMHpVj$wGPtXsglIVbz&URKWvT%ne$G.-OFNQYapT%%F&su-CZD+/xZ.Yp
check all 3560 mVsbGk&bdWeh$gE*lHLQlqXpUoTWI&&IBRNjrqdkLMjezqpBEo@ZNbj!DTknflkPJgmDl$rMvsYcsWW$nVNGzZlQgepQaz?fLTl@*I??WUCmbmb%ZbyOH.+/
check all 3600 ;YoX/-JKo-hoyNgnpeue!rAiE+Oz$pKLzhZSkBjsGtrN?SAEF-xWfISqSKKAZuD%LaidLc!npuyUONkJRvDA.RIppeuE&dN@akm&dSbPQ*nNXGwARCLIjQTo
check all 3640 jcbJgY;GetIfJlTDOzHqzAcoM?F/zaA*CABpbg/ID!/yTx!UKCW&&NVG!mHYtcJmC;GylRtEZx%kstFrpxtM.O;xwke;klJ.qIXrNoAx!YdMzK$VLqNWJFPu
check all 3680 -nPLDY!lWqjdfvRDVIWVgNjEeYB/WEDa;mZHsf*/cT?ncaW@ws$ZyCYfbVumhfcCJPCi$EHHqQJwWlcHs&dcNf-Pm&*ZPXMCFbzvA!CNzIcbWnTuT/G%%Yud
check all 3720 XTbgdYgYA/V/?ltVCFBSbVVkhxNr+-cQpIgi!LgL@bffSn@mlsIMbCsTzYFg$&vhOQhzLUBgPgQwWFntSlXmEoVrmDDWf*%zbGzb%FXLEE/ZDf;IE-hF!pij
check all 3760 VMqKi.fBrTHqyjftwgnH@dy;UK&C+aq@wvpJ*VdIpnWY?cczHMPxDiu/dXp-tJ/l/VtJB?QHiNKyIHegtkdW??X-Digb&RMSrw%MqPFh$FoNmmisT@wmkGRJ
check all 3800 sqMsN-thTsyIb!dgVpUjEYZhCUk!TPXrtrAdkLePTNVjdW;off+Vu.d%zkDSU$xmczP-V.g-g;SwWbgHolh*uoG@Zrg$hZjA/K%Ue/N@?S%@CtHpMR%HtR/@
check all 3840 IXZpFOBSlZh$Zpdzn@NVTbXLQD/D?m;@r;wR$jIMnqs.pN-XZXYwmy?PQIdYUcc.rzF**S&PLSnntbplRzOGVS?VvzkYTjPhZvBxvmcmt/pklN?QPaik.dHM
check all 3880 cX!ouuJNulsjSacbo&Ev&V;TRx*pyhq*W;;TyD+cNFHttj&SxBUBJ&wuX.yK!dETa@DD-iKDoeR%kUPSAUsIP!AKFpbvZFeM;gU&H+CEqi$wOuqjRLtA!z*o
check all 3920 *rUv/Z.K%!rPYJ!W%y&Y/%zSJcD$bHdMzDRYoKsIOVmLozwOxdEQ;%ckWgkxVTQmn*UypSVm$abbhe.yyU?ZcOSa+SaSqznbL!%$s!xh!NC;ublCjF&bhyBi
check all 3960 iY@ibQCeglatw@CvGllk+hEHl@.p!s&$gosotaQXmt$vHG&$RVliA$VcaWGWLLfjrYT%RuNQhflKepII-C%PouK-DVZd%ioNh.-PhlVO*DCEAGsrlLwpq&i;
check all 4000 %&hCGRcA/Dv$t&mjaGqRhwsYXQ-!$sIyzYpoJx-kQUH-&kh@lbUngxHRdJ-f$-B*Qr.rHAKrp@.WExhCw.ENhDfjZP$uJanD?U.Mr*a&BHe$h+L?!PqO&;!?
check all 4040 EPSQH&I/isUmOfZL.;;RYXxr@?lOusAxCtnRMqiL%bFSV.WYBW%LLBwQxc.PiZXkgUwC@ZwGhh;%stwlu*/i?oavf-KXHWnWQe-m-wu&$dF/TQ$iGxA*.UCf
check all 4080 ?rRB.;QFmYwMJ-j@vWnEDL-HO@dk/r/nOk!aGsdj%qKQJGyx&HuGTVr+HCq*zwMfbG%ajxfmtZ*$IsGdUd;.MFVy&/s@yTjS$rdYtss;&DdWd;npC@VE*i-I
check all 4120 t/yUO+QH&ZzXaGudM?bGNUt?%BQ%@-Ac/g?+ZJaZZVIOn+Ft;-AG?%sMLPXpN?Q*OFoQsDvZEWmVn-SYlJtd-PsuviBJ/VrC+tKaFQJHZyO+NlrLFUU@-GeC
check all 4160 ATXx%oc?vKpnT%DNMFclYEeX.BXdB+vq-xlVDnqtfOoItYfIRfleflEgjAAJ/dnugG.etycBojoW-fCLjzdfIjZGBqcw!&by*bpLO.iWQizZK@fgQxzIkdD%
check all 4200 UZVlFeRaGkV/Q&i-J%c!TU!GdQmvMRNFylGy%eVc.AWmrHgGJeJP.qUrR;t/zhG;gZf+v%hwVwfCO!tZuhjRRf!pACOoFqFu;DqPkuP%Cel$$rwCdH/$xxTS
check all 4240 bicdWGAIC&lfC@yrbbwaoyfBg%u*$iuh!QsFDGHrohFi%KowXKyUFwCtvH-?MiNfvpBV;suiYVuPJP&ziQSem.-c!tJ;%oQen!k*oCbGorFV?%XPGOiSVBCF
check all 4280 AZasTs?UIrU-WseLnL$E!MGwa%ai*fwYumCESAUVGO/Dmfa@REPB$MDq.+YJtGq+Ke?yY!?yvnmcZbrnj/FeqHGA!E$GcsfWzLEhIRAmVDwJtuu@bVwu%xhW
check all 4320 cObwbDvLnFGf@GsLSayf;LKN&J.oY%GvkWvRgt%XhdQagTtys.xbcVWLbQ+FLutoR/Nx?x./DvASDe/&AOMm@HhzQJrG+KyY@+l!luLzjnX;bTXO-t%HBmlA
check all 4360 gvnrnUG+VbqNapRPg@Q@nvmlKMIRkhqJMV?ATYy@Nxb+%qKq-;SMnKnTGzKQQ/.pTnuR!H-&CPFtizYni?fFIRlTkNoYuTTKrkkpvktOcDeEFXhF@bZarV%*
check all 4400 zpAR/%vKATNsSoFXaK&*Muj*scJ?rtdEt;D?b.c%VT-AmwnMpipa.-dCt+BQToG/TBxvZMrmOop*IZirzmdl?ecj;J&f!EB&QlVOBoAYDIOUdNgtOVYYtSAt
check all 4440 rXIt-TLA!j*!Qdm-Coy+DZIXjSOUOh$rGdF&GdsQqHdC!xUEASlf??*lBgqNoFZciqJYYj/;d.z!QB?CwBagKEIxywedglmMOp!be/fYmsQF@*Ylts-;ooff
check all 4480 Xa%RQdNE;tvTa+$/Vihkekdp.C@numdLOHArSEMjmIdpECfuFciVhSVF.@sQgVtpsuik?aWb*s+mrq@oILraF&/STw$RJoTh-xOFFI$YC?Clr%S%wHGa!O;?
check all 4520 IAERnESvj@rmG;pLvcQJqPGZ-qD-pUUEtflvH+E-RQjW$S$PbXP;L*ZNZw?ouTPNpyZBjExfjXBKEg?VwUH-gNfYEVu%yu/xenjWlRxnk+aERib.JGy%AanZ
check all 4560 To?yUjoK@.IjWZiSa/GPtFIjupFaNJYR!KfqV+v@.HmirSPnjf?MZTmm%iKULdXkTK!jFhQuZFSTnjJbD!XsP;GY$FXTnHaCNCuAO?A*vbbDs.xKY*WGu@Yv
check all 4600 jR@qx&guTpyAryYK.kJf$qxLGbZ!m/ZebXLOCZU;h@rIxdyJNbjgnGbUTretubRqjoppa-CSexJ/@gZQ%ISb-&gWUbgASOOyD&uahYSP?$!datS&xphsoTyJ
check all 4640 FkP.$/m%e/CNRLprLOfivabyE.FhgaueDkJmpICZM*dFUXtxCteAzNUcrUphleyzjPUPPDBH/UPXe%Rv.Bly%fKxfFRruzEaim&MuuS%PIVH+q&a@w-QNSFW
check all 4680 &xlXZJIgKm?Pk-wlYi%caNnuC?Kms+dXzmbC!V?sF%Pts&d?cuO-BeQEHd/*p&OJgHnqKW!*eFat;YsHinrfenAyzwauFycANHHmJxpC+n$!nCeBGN;i%et$
check all 4720 ZX-Ju?d&bVdgc@@+YeJG/v/bPaqXD*iIySolFpKH%/+Tigq*KWf/+iP-/EIna$WMzcap$FomuPgTeYN&o;e?EHYTTALCr$wzZVKZoqIqKtj;vbT!UqXpYhuz
check all 4760 *m*??YPcl*fe/lHVlxBI%wXczOdYnUGuAlAGJJa.aUoSA!dTghM/.o;UtcS-I*y+vJ+lIuQW!DMgZ.ZEzjuFebyUyiEAXTxk!eOyfi@X;o&NspWDKAsqm.;V
check all 4800 $/%XN*m@k@y+;bNy;S;v?t.U-AD?G@$MtGoSDC@qk+&a;KvkslGcytqtFn/Uc?BVq.YqC!eNK-F-$UJOLf;.&kPD%KiTqdjugFveKgXu*EhzOEarCz$LcoUr
check all 4840 wpqCkOKTcch-DAj;.Nmqhn&sYjXslCKvEwWPc;DxBkRf/e%+ycRi!MhalcqnpUv@N/C@uNdBrBpwuiscXucuIAqNSywWxsDp@@VAFvnzpydNJ;P!ykTXXZa?
check all 4880 Yjod.ba*p?mWsiBct!Zdml?&*kuzr!NGu*tJEHQ?V*?IG$e*!+ipv$*f$iXRwcMvzTyKvkl%J++VKDr@VDlYodyjeEVpgbG!c./@aQGSdYYL&FxXWnlvVwZb
check all 4920 ErXSOtjh!zirdmoUrJkHWXSninkxUvgvIlqjTz+;E?EKaSQRy!&J*F;N-?RlY..;*BOlW$insnaKovnpxev$Oi?Gi.YuyPJqIH!znOPCNT%ebOXpXpiNAxJO
check all 4960 H+Aetn;OxGd@gG/loVcxgpKWRK$jAuj@fxMral$&S@Gzu!FubWWBsOwUETrtUAAHdvTJ.$ZljIe&N$$opXBqBjPYRlMFXJjqZaDIiAw!%faIheCHH;B.T!GY
check all 5000 t+a
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;3N4p4*4&2%V4&2g1A2G2N1.3m10c3n2I2Ak3-4%1L3H10Y16;T3V3b2V2&9V4W2nl1n1z2;1g2r2A2u2$3&4s5?4-?GjVcK@c?CVidwSFB;o!-z&;ldUR
check input 336 ?&cWiy39KI!.191x3V8i2x4J15t20J13x4i17x1J4t2/3a2/3Y4!6*17!5Y3/2a1/1a7/U3r1O/1qzTAiRh54y9Rh121y14Rh13IoHedxm.slyCPgdSVqPKq
check input 1002 XvmW/;tCZYEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBv.FgO@+L
check input 1122 ;czksDSOIwAtpPD!ScOb?NOZuOuknRtDBfvGLpC-DnNLqoaeFxdn149w7vn58a.5e%9S42b10x7W5?5j4B3u3c3;3!43;28!26;9c39;8!21;6c8u31c8;5!
check input 1765 ;4c5u6B1p13W2p14Y5C4-16;3c3u3B3j5?4.Ojc?ItAzPVqkg$sH!kISsqdyODj@+cQOWfWsw%&plE7ZM111E8ZM58%197s181Tn@ov/N&H$XqF*GQMTBGIc
check input 2506 mflGmQTgh!Ob!Xtsc?EMzdS?u/bxqyoIJ@GBP?SUstRHs+iG$*gHQDFvzHNfhXWZuNXISHslSdoIrbq*sqd@SsDm-x/Fw!LypCdR@LNWx!mOE.zs*x$CUidb
check input 2626 iB?hYJ?rejp@UvrTS?wq./qHIJ/tJv@;HC%+M&gdYIRHq/ABRacCyNk;+lAoxmAa@PyWCzj-kP1o-bk@EupAb1K2A1/WF2U1fP1D1*A1qM1Vk2%2?2do2q2y
check input 2753 /2W3Jk1a1+1A2lv2c$2y2a$2d3U2E3%3x2y3m2*3-3J2K3u3Dd1/3?1gR3V2I1M1P/1Jj2%1ySI1L1Vj.q1K6q1u4-6wJR1m1RZh2M1/N1d2x2l2Z3vH2t5k
check input 2938 ;1d4M3EU5o1YGZ$11X9Z$48t1h1t2b3+2?1;M3@2I3v2xb1&1B8i5j8Y2l;2y1O3$1J4x5O5g2j3R2J3g2N5b9&@1+1;.1t1P1e2;1/1a2R2e2d1W1Z4Q3u7n
check input 3209 N1-2w1IubJ!1o$vM1vKH2P3&1GD1ClmYMmEJWsOZtfq1IH1&1G1/3Gp10P2s1!1E1l1+s-Nykr/BsVgtDghJ/JGOjTRmPIS!NKMtgLDOknujvPaf$mJN/igy
check input 3344 k;1sBdtQqIKAzK.nKNdtmKN&G$eX1lcrzqpCA%stEg/L+jYreqSwob/om.NPzK!Ts*XfMKvPv%yQwSyXvpea%SytsBZoR!.hYroE!%KyWr+yZDj;cmpkSoJu
check input 3464 tcAW.A@PAN247EP;FUKw-NQ;M!QaDyIfq;fPoPBv.OVGkiyOz;+DtEvrt$&g*LNH1d-*GWvn+PjDYJCKIxIuIn&211!1T2A2t1u2K22u2t3A5T14Y2orKQ134a
check input 4248 j9Ca45j11Ca25!46iZ3W2f2p2;G2.u1qS1vzQ1UBui?n%kmH/FK1EoKVT3sE3i3b2n3O1l;L.!QSQ%WSM*Mv!OoaPDez+iu1Bm%Kb1ExAmNs1FS1TZ1KpXci
check input 4510 .PGae1?@TJH5MW5HMW56Pv92N242-
check rider 0 jFL-Y@F-Pam/&vmUbLV&YesPHPzlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhklVJmi;%pr.i$HAyT;VAjl1*&q.BAlXpwFu?vg-uH?Yw+chqJoM-YvFcJGLRdGO$jRlHM$?.-KmVxHwy*RZFgVMl%f&jxIYTOvGLwtygNqQ*Q/u$B;xUWj
check rider 240 h*vIdKZAaT*j$LdEO$@Vj/yrbIFz+ICE%zvWAn$u*XARYrXD.tKDjuE1lSJPy;Iwf1!scL/urNp!FujPA-EhVnzqD?ZXRTnr$+dhlTtI.o!dCqiN&T!oB.?u
check rider 360 Z*fXoMePC&rnzN!XsaZEUAD?DHiKEmMV.oHl?qo*?QS*EhF;eMQzB@DjOL+B1G+ALMnDfEFx.eCmayqedIDdkQHJnTlgB?zqxt&xGaltqRoXtJ!lfdsufqF-
check rider 480 DFc?1.xUgJWOnoEAhke!1m/yeSUf;FCmTNZjHZopdQCncQpxPSvybQrMIaxdpATsmS&!%s-$?.DYW.FtmcE;l.ao!aDtl-eJB@B-HM&XCNwviM%rCaK*OCXs
check rider 600 ZSGCWRdysC%XZXBq%jJaxpgPrOs&bRXp1NMkLyoqIDiAasyB$;WQZsAbzD*%Rf+pLCkq@Sv!M?rlFbcmc1vA&Fju%af;?pUrdUQiHac.+vWljDOklidIE&un
check rider 720 cKhCKV$;MxjMt;NkDghveL?hGoculoTaCkyvWDQi;IyepS?TzdbAljErwQ1%HQg*oB$CzwdIzcwd?&klvs&WmF/CDbKOdMawqZ;Uopv*xQq?IYD@da/UCaCj
check rider 840 w/pkpAN.1ZviMOF+VRZS$z%NQX!XCD!Jwk&1Cnu-.hoG/mKR@k+PeXVsD+v-ndiCslc+%jKRBVBMN%P&WF-sye+.1s.dGiQu+ukYumt-oXceU?eA@M.Qana;
check rider 960 tCzv@rqUhKZ&KolVcxMVW.SAj;E%F+/RL&dCWHEuj&D1gua-tlNpt%IGcNJg/Eg1@pEpE+$+fRiKzhP.AI1C;tvhL&F$mg!.Ts1UpYn;iBAf&jMnxHlU-aN?
check rider 1080 MhEzGtVOi?*+@+OhFQW$lwz1*yZqyzneSejzIYSySsWH/wNQsO?%cfF;pE;gxvg+;XgpHag*uIVlirVEQP+&l$/ZkqngtKjfiW*WZzmnZuB@ym;sc1&D.X!R
check rider 1200 ;ofB+K.&-Khmy+kDLpCaqK@eTIVKsSFniKFKj/L-woCdz-@fbIYomiWpxi?aWOm!ZLu&?E;nHTzJXWCk%kzldgxozR!fz%b?excW;zjwQvk*+W;y+IPA-pMz
check rider 1320 kjSN!A*k@TuHbRFU;PjzxJYyUgop@!FkxOzjNWlCnTS&ZiRugrlnSHWlJXtocX.%@+Zay%rA!Jndb@meHZjPfc;A%uRaKeH&esBLIjt&+Ck-cjUhJ/mLSTIm
check rider 1440 rv@GUI-rA?l*dL$e&-/.jbuZe*hUECWG+QMbo.VBm$IgJ.hxT&w-cUuNqQaMewW/KEKWGXruw1!%gCduM$wr+@JfmNQVL-A?ATiKdDRm.B$@tlvwIGOSd-S&
check rider 1560 iH1mO*@URr-SFxA?zioQuVujAZDvrto.+*;qL!XKRwD-nVZmwO$HZCHrBOoC/!Lf%mdm1?zuaVv;idk-xAl&hUsjXbxutNqPVorPwD?OyxYrwEGJfKIM!*V+
check rider 1680 mK%Z$@1RmHOPjkm?CX!flwClBCXrKymGnr*!NltAYjdjzhxqjxpKNV@ZWAmCyIdoMzAtSPLW1RYji!tlL@/pU/KLbUV-VFbLzj&oMQyiv+WL/UoMrv-JK@lT
check rider 1801 RvWpaYEe$@Py!UNKc?.Nn;Q.+FiMTr;Znr.itH.dPhaX%@KCyhOoFXUSveDd.gU%-vpdc;H*RZgaH/BWXZRFJH1W!@NE$W/LMe?ZLJGa/ix+vqK@1DJUO!AT
check rider 1921 +kM;NWaDh+YI+M%YN$rwaQ-XEo?NYUf;.r+RWMU&-Gm@1omVY.SbIaLnBidc&jhnghyUPumlBXTszOfGU-dNZ1v*Gmo$.svS$1zKoMnwV+untuO/syHKz/IG
check rider 2041 @bvRNcGbSegAfW.c*gvGYD;UupcGBRDpeGy.VG1irBpKo;M$mQ-YZqowhNXzU;wnInFD-f@zsA$SzU&JiNyYQbUG$b+O*oJYVBhuF-UnIAfPILeUS?+C1v1O
check rider 2161 tLnMxk1hvIwqzk1cYCnNmI@1$hLN+CeBxTDGHuB;q@+-JA/?D+nldXIRTkX;%CsKDT?@tdfYq$xX$;EtmHO!$.+RjcbpKUv/JIkSvLEygcHqFpypYBduipcV
check rider 2281 @BpROmM/mESZlK-%dOoGSov*pIoezm.sNKcLqzLRlGoaAHc$X&OfMUNhzrDOiLX$AVomON+q+oFE;-HoBPXhTpjoj.-VbHJPzpxq-bVTLSHlpR+UnM1JvPcQ
check rider 2401 FiduN;wXK?DCK.Vsw%&wZwaqPor/Xo1nxixV;wFK?Cdozg-j/M;ZSvtQVl!HArzgTNB@d$1!WyrT$cX%xuZpRB&PTQpdwpGDkghpZ@zGEVP/xUru$U;EJxv/
check rider 2521 ygP%@lXa?fvVbaMj+A-/dJQiZaQSXRMsK&rwLGFXhxkhizTobCum%XKqJVkAlDucXF;hBu-mXfyP/wF&@ySR-MP-i&-JLv;WaKhfi+PWQVqY?@1cbw*oUvSO
check rider 2641 &LNQDt$AfVDPZVf?.Fyx*FSUsQyT+YaWBbtifaovJfNCoEe&AR$wyhu@T!gPKCSZNj;cGYcDMCsgTLQmfn%pBYhAkCoA?yaiN$LG+KoIUb$aJ1-uiSHxKo+@
check rider 2761 lcbjL$rcNTeqYmJ?1dHzWDrjf@xUDKnK;1PqJeXQYlzY$yRu%BiBnNU$%RDMjTjlAbLJI!KYfSBXu;HzW*BHsSvtlsRjt&fO@1opuo%AmNfrzhsc-1ZWoCXd
check rider 2881 v$*Dp&VSu.xc.kbHUtb/GTYzXLhwktM&/nX/;?IMITeltVGU%F/&JYc+M;ZCgeB/VRtAESiA%Qt%MIUYURGjN/WhlNminxm1tdxZrTdG!%bykxP.VyPX?g;e
check rider 3001 Eo!z?k@dSOTK/kKNEvdxlPxgR&+Ql1u*k%lVbUVeJRqDLtyC+K!1byiGTW$*akxdP$1y-n*AxQPTxbwhtDcZp$Ksng/OwCKtr?;ASJ!tSzftF.Hq*LHRf$PZ
check rider 3121 WXPzUXJMqMnHQh$VyM+.bfShzsgr&vwdJvJy.q!@1*f*-rQcrcCEvoXZR.zTUfgtCGyFS*uw+afe1/FPuwGY1JjGd%q%mR?+vu/t*A&h/!czPKcFgI+?-Xli
check rider 3241 obpOdjIRbqkGDjP&L1/lF/hz;fVB@dLucH@VY%l+@x?biI+.nB.QYxSguPp?LbO!otYLPG?OHc?HqlREIqmvOtcYFwsR%JgGe-wALcNznKP%-imoeYkNMDbA
check rider 3361 -fPYHr$@YzHf/yF?ul!KBxU1CiY%BoklQnCKWeGjwClo!F-aL&wXmd;vLjBoiZUwWERmnX-LeXUcp@oJlfFitkEr1o&FjEz+1$u1sc-jl%a%J;1lHxfzKtZ@
check rider 3481 NjVMB%eJB.eZE@S/+stlDNkftqo;XjtnC!cPoHhUckPnGYgQ;PNfumu$CS&NvGMZnLg+!AEbvtoVS@R@hATVcJGDRSdRnGC/NBaBTMsdxAlUOYR.ur-RcdWo
check rider 3601 rV1NHVacZ1.oPko/HPg?De&l.nO1fZSWmYZEyeAXa-Es&Ail@%E$;KsykQVCfGCnKNMyTDPbgdtgqvn@iq/jygy-ravw+q*ON$vAy&ioPT%&!yjcdFgvxkxS
check rider 3721 NdPkNUREiS?cmtxYnHtVzC.pNCPhw@snwebx-rdSjdbxQGQ?merSn@.jTneZ1mhWfz+PmFtu@+$DpQ%1T%?xM@wv@p&BhqfjSGS.wfpgy@;ylGKWMDsL%no$
check rider 3841 N%HcxI+GeR!yad@ps@%xJNGhYXS!/qv1Or!Jf%jzP;wBGZdhJAu;1EjKhvowPuRSJ?Tn*BNDiGevbO%gGjPktfkvNimv.ArYcZ*mHre1/%qkRFdzp$lDMB!h
check rider 3961 %mObu/nm;XT.pXAIc1agRDjsIWhWQygb?o;SdTCy?+*sTcI&;Xl1@M-B*TFLw1WOnmKqvJF$I!xYOf*CxRbBuy+QiVLhRF?wMHCzmqw*sM$%&puy$1gL+oDO
check rider 4081 iJVvPv;*$K+i+Gt%CUoXCvXZRwjr+XfOelCR;DczJC*Cp+xjKJVEdm.X%wazL@SK;fviL-rbefY1/*!p*&VrsIwX;sqRnH/wH&KIJlovfJF!szCDn+yS!YcI
check rider 4201 wFg?uLK&Byv%BxcWOWh*ZlxDns?fQG$ptIQj*$roG;k%!xosvDZR!cVW+WiFEFKODGMAQw%/nZsUD*nhLmeHekaY?YGoCaFd;WNOzbwgIUO?Qchr1&y+CgcC
check rider 4321 -oRbLQtvJDPlHPaNi;wNxiGTlr%JVpyqtKn1d%?Fu-BoaXmnyhbXmvAGYLgUJX1dBjhtDqRiB%bBIpJatUZDg+ciUgKEbIh$+nmpVYBUo1-A?1xp+XmdYPOs
check rider 4441 n/KNHYKtK*PMRV*KnvDbKEzjIXuIScLAg&z$doh%CdHz+f?k%m;wr+sCu!gKfgGo!vUaDKHlIZ*qG$KRSk;jv.gLQpgWDYHFBJGbPFCO?hi$eOBnt/qSmoGp
check rider 4561 AVOW&FKjc&D*fZYWTXOjIiTM%WXAnLM&sVlXIBAmUS*QB1gQ/fVs&/Zf+vfOxrblcaxvsQsxlGRG$tjhPixMWkJrMOXPdNyR!D1GZ*$;!TcN$CQY$p!lB$v;
check rider 4681 v-xdHrC&HXmi.QEUJxw?ZqM+NkO*Vs$?GuFNDFJ;oBdhdG/n;jqVBE?*WLEBi?yBI/+vpyQTMslqKrlgaX+%qHQnf$se.ZUsl@PNif;FRKqveLXNJbBi.kEs
check rider 4801 NYSiyr@cIRiuZuRzBeTeSpn.@iF!;EfZ?zKl%YdlwrWgl@pZJPBI%Cpl%LUh.rHOQn/DGwvIvqxaFS&g%q.QyCQNaETQlDjskFv&inV?eh1ImYSTDNnWALrW
check rider 4921 Usk?Vr/OD+&aSQ;bW/g-ksyGXFrXNp;Or*1-ukY*vAfN2dOwmEL1uprAeDGrcAKgHE*dSdJPNVPS1OB
check timing 0 ba%rtvhCBA?z*X68xzXkYkrpFPNWj69+iXDf!qvejv/l70+rondMB1!PjGy49E./DPg&XQLty1VtNqb@ziAseQPrikrkdI.EqD+GlU%ge60SJjCFPy/o&N+W
check timing 491 COfACwyNv+k%69PyMaNa%NMd-Cw69RobAJseBrvruV70TiJopJgmpiGhD12&.KhLwdWx?pMXALMp*zAFUrI&cC&XwiIvx-1GXz;mJlVT&Vr-Jv.Abv?/q8Vj
check timing 830 PJqzJXdJfq.$n@wjSLelgwA?bxdStPf1oci1&Tu-No.Qzme*YRENuL1DnQ1Vn-HGAGbKLbMtxk+1VBlbA.ew.u+zBXBKTX27CD;/*I1Q7?KWKi.Dts@!v?zv
check timing 981 WeFfJgSufpthAxEo.i.qsx*QYIjBuJu@zi;G%viMEh*V$k;O$?PNpQC*NTUHLbjbXPTyPczOns$Z@zhAz77C8$v1E$ORl*-%mLtT-rQVrY;OWh.OKpKrA-Kb
check timing 1183 xJ-yWK.;xDYbfG&;OWNIeBUZHZtxkT+QnXaIe%.MQVtVtlaMQkeWD1-PzjwcC79d7Fy1D&XqO+XZf$HmHBbYkZ$S-Lyqu.$+iohqDY1RHGjrg%Hsk%U;Dp*;
check timing 1386 DPKW?+xH?VXn%AXqe103dsM1$WOrTJM$y66u&*zPvuv*Pkiv68Ot-Z*ljM.MURy69*?NxfpLFEFDgX70+xKHku@*ejD$-28WDp?Lrj.nEtykbqRopEY$bo?o
check timing 1898 zShljLOmyz+$C*wX8EegLnHgACZIdTLRco.N&nMq-%&URXlRq.GEoDAda/VsIcK-JeGVD@$ZrXOQjRgwq*XvMh/c$qrprDmWjL*oUfhoABc1wQjcg17x8RNn
check timing 2047 -T.PKAW*+NX+UXtpRmcE$cGj+JCc;i!wET@xwQRDgRCv1pjCjKp-DzD.CMXGKLzD-1hBPjT&jJIH;qn%gHJ+FAmx+ipot77rpJrunFNDgkG.72&11GfpDGmw
check timing 2321 cMLlX.46FkfJW%lzS/tMw15b47i%Wn;Uy/osecO22s?Yg+jBLXyx+B.cs!Oph!ZSB%Dr$!p+vCbEnIHkPsQuWKu/a?jwncrn;M-.-eWVFVjdHYiYZ!koCT.f
check timing 2563 $IYZEzv1cYnKNeAMSWBSTiTg$ZA*WcLYE&u?uGh1vrlkA-f.qtRvP1Ymbtk;RWHYfBXNt1de;+moNqV1QRhreGAD!bV+o!IXbP/OluQJmSj/WMx&k&nF!Ows
check timing 2683 k/JtVd+pJfz;JqzpXtD166isOjX?D?Fm$LA79qcVflW&elfVlOyj8iAL?+wUEsi@Qct/myEg+nKDR;rlzIiGls1OEkd1PsCTWf+wBKsUuc?ZiV-$MPg27WTW
check timing 3075 hvu$@YzIH+58GPG!r*F;UPvmO68NrlWQn%/iFcPc69umaVEKSn&N/ewe$IaiWnOY.cDaXv;myp1ZQlsc@ZGXkoCY&e.N;%&oVM-mcXG/Xx+?cq.vdvfx@FDz
check timing 3384 Vlc/1nfoJ+1oJGgVK.gAkn66h8YupyFf.Iu?WAFpqrfPnEXq;QVdDK+Up.BeVTZJ!SVZPdNyXNTBRQv&;cKN.Bt!YeJ@odYOFSdBuhQVyrbIeymAxL@gKgJ.
check timing 3575 FtWw-FCpbpD/oPRo-*ZVzJTazO+;qwyWVk?&iTctqcf%pRxRciO+GBLTsvoixNl*M&SMAo*rg$i!tAuqcjTGehRwN@JwkiKW@-?;bdwlc.*M!/Z%ZI/A-/fD
check timing 3695 jw!JAGIy-T1cqBVrZKiyCzDYSzqSi-1eqywCXzX;t;w!ITSy1TNQy%a&gUjIDxJIof.@gFwFgyeWnvzQ$.E+gObtqwe7DPAtg$Sbu;%GSYhl?TFp+OurVWxF
check timing 3821 kX$+kOgst%CObZQRg@/X*m*smxEC@KwgVFvMWnmSY+YvntPG.JjiWa!?TUl$!cqKzWeu36JjdYwFr*1WfKR68O12Mu.lOvQclM@t44dJKJAPcKA/uiVdk%ts
check timing 4093 UXdZR&!/?QOGZkYWDu!DB%LNYcl?DB-dMp;-PjTW$eY-+J!ciAIkiYFCSQUYlus+1XigCkJ1dq$A&Qpzdj73xyWCjrOh./.bwWZfOKsd;Bbl@aLXNH.XVyWR
check timing 4284 jwXKCRY?qC*wy@ZfeXlF1G?Sc8@/OF*FQUQLVOWE+@kL@cXme/%TSDf$YrCrLXeYJ80P1HyJ$DG?q/rn68?;EXxiljNhiF$@.jZOwQ+;ix%fFkpdxizaeSN-
check timing 4555 LHj-MgRB;BHMbQI;IzjVB@h?ZF$TzaLoKrReoJLXrP.1Ys&ZiEQHZpgqQSiVk*aPeq+GwvNdzji52Gqj+!114b68@edp+nRApvU-U77HaeW!JRmFA;@N
check grabber 0 A306dhTjA9otvCP-gL?/BA48TkA376vFNz-fiwC.aSNZFlVRKqrQcrmzqJHBjvNyz;XTvHOelWVGce-ob-cHbC%kznT@Rli?Tg*bD%-t+wcbmuVK.hk.uKvJ
check grabber 850 wI?fuKeO?Fs&ZBifLRvDWzBZjX;MeNg@?XjedM&WJc&N-%Q&vg!iwDI*meFPBbgUWurApU/mnXnxpI-Q-av1evBApNVT&gdbzG*rKIGsKEQ?BAnsUdMZ&iwD
check grabber 970 N@v-MOiet$ADmR.buc@yrmp1REHtFJge+@fYqerpic/+ZNTO*PnpjriXojhE!SvbD;BQ$KNEc*Rd;KgaLIs&eIYNUL.T&Jg*YTONanE@C$-?MoXEX!HrTIn*
check grabber 1090 yn$elx@iMOuj*UwIjVRYva@B;jzItTjMGprkJsL?tT-1AGNP*dariT!C$iRJBtxrE-zq1emKxtnfAEc1TXwehe@vg$+U/am$gkgNDvHwbYnUxQsCvR1ASo1q
check grabber 1210 gfIzbIsWTHibv1eKhCadFb-uFzXpQGF+nj+uz$nmArx&vU&M@A%XfdXhowaKHSl;Estu/Dd%s?xvkGMucvxObnuL?JT-Dn-*;xT$bB?;+INTwOiTy1dTjduE
check grabber 1330 $YOMFhKxd-BUkLRNCK&rNkVGK%l?lV$.HdTs.ItGnzWlZXjRz%t*IeIpJnONs/fK@DAuM/Igvx?t&zx!Jz*C&rbUTF?nCzTj-erScH$tUL&wp-MSuFt1V$E?
check grabber 1450 HCvWTJo+ShfEqOJBY1ZxDIePhtVtzKAmq.HmH.EiFnlJuOIdP.VCYGM&.ELx+.F&!aU-ZI1KtMbXsAi-i-XV+IlrJF*eQqbhSzjAaJbjsf.A%XQbG$PLhIBU
check grabber 1570 zh.S$hIzJV+m%Xntm;wi*RucWYjlTGjA@ouUG*WKS*e*EmED;glRvwcXebn!uOTqzJaNwSQY-uYB;pGT@UIu!-Y$YhOEIqxMzaNrC.KWDlRf+wevAI.SdT$p
check grabber 1690 uk!y/VRPnrVHZ!rAU%x!QtjR;PpLz%?v;xsEjfQKlHFW%DfWeijQGZy?QWYRefwein&LbQKV/%MqdMkbHP$muNpGhnDE*tfO-goxEK?KJ&cCrh/iWA-kj.AR
check grabber 1810 jkiwuFn%j/$BgTbDCbNa1!$g!%-HxMntvqrvU;Un@nJsTLn-sN&x-bT/aDV$y+;Y@W?lMNa%SplTU%&a-fwyTm.yYQ@M-EgzZD@megeso+V?;CEzS%-ecSDa
check grabber 1930 SUBC&nUmc;BOpCXzShrOCnDiEKaipISBPoK;inSfSfiAJsagnarHYcJfD+-*1.jgYWhthKo/batjp?nFnK&GnXU&%xl%LWB!LZFv$PYKodxHWzSZvmZFvGI;
check grabber 2050 NFKaIrchfaNHIvl?qS/plq%buOfOos&FnhOkqEuFo$pZHpVGVNAdzsTjiYJ?Qs;*?K;KC-Wglhcyw&VT*Qix+/SYGnuEWuBrGFao+D1O;qVIs@nf1abO1tFc
check grabber 2170 ?TtEg;S&FDdot-LQI+RtcS*&yUOt1%nDOwrLQWnNcSHaG.vz+O.Z;UdICzc*QLfmMkJ?&CbE1J?CBLHtbX-KuIU@PfQR1FgrqXF*g1f;?O$&HFubDMfZ*;RP
check grabber 2290 k&V+spjdaDjrA655Bwh-FNPfOd*uw*mGSnj-JTvgANvCjho.CUKYJSjhyITG&*CaBrEvlKYEcEN-J$NUfrjElDxDAx+eGVHiTtToLrZDuk+zm?wIM?azXwTO
check grabber 3062 BKTS+ef1%Zq/K$vU!@oq;-Df-cMAuJAqLKrETqgZo@$zbdEuC*;fPbiji/MTK?@pArT$vQCurcWRZXwXu*POd+.izUSmWyI.*EGa+wBlr*+qkhLtyW-bL-oF
check grabber 3182 WoeTtZHKRfpAXKTeb/HjWcoUDaU*poykBDdTrou/hDhAsOhBiuRM*Eptown&yC*dQkNGWedRdu@ePuvxZY@WxmxsC%ihltyRNZ&/u!OIlGg@/;+I?/nDgBVY
check grabber 3302 e$.-nmA764y@BT/uYghLaKboHBruZzdWMZeQGqj.mqcpztyog/Em@DRfeR1xZ&m-?m$/vsuQdCtNhngmyP;SXKmzMq/qx%IyFPEgv$A?p+NK&;?fpyDJXDBF
check grabber 4183 !c!Av-dmpyE-NVexAGucD/sT/VRBF.RjWFHWcYorH+1s?HX?RwEfhQPTKFKgU-x-Y@/fiqmnJMvB.yeY*MOjW?/BikO;j@m*lvmZwj&RDG*Wr@-iv@+hFEMD
check grabber 4303 z$Mna.m-@oPGJxJ-/N!$@OR+;umI%kMu?iSn!fhkA@gTBvqJ+GCHw@YxtM/fbkVk!aLIeik-DGNO!cR/uZAJGKUeLmdRLYQFVWRWLH%WcU-DAj*e;+DZAOW!
check grabber 4423 GHXWYm1ShaeYQ&TutpQFWL;HgVE/MGbiOUxvGNCn*ifN;$UgksSl%1BiqD+.Er@DlnDBPEh/KZbPmgrjc%W?rYP%Zs-;VJjA
check race 0 Bc80Q81Z82@81J83x76F81X81q82V81*138D180l183P182b78R80v81@82!81L121@181A96u58P74VS80P337Y105y97-70z80*81A86v87b443r93u57!
check race 4162 L86j58p127V80s79j84/187r89k
check mover:0 0 F3332K142GH596A142EF325K142GH
check mover:1 0 F
check mover:2 0 F
check trigger:0 0 u3320v+iY+D!BnTKt740p458ldmXeMGsO1dy
check trigger:1 0 $
check trigger:2 0 f
check trigger:3 0 f
check prop:0 0 *VbdA$1cU!E296TIuy$wb@$PvamZcvdMt!au@TVlodpbwdq@$XVb.@SnHL&@&deVlYkwpX/EA$DFm*-xqrIAMgJIsHVFSigfOMHKY!wJRH!AOgwlEXNfWH.q
check prop:0 413 $k-NutZBES%aUhxWzvNtsW-zZs*IL1SY$ysEXywzg.bR303d/KgF*kVW&YEpFI!jge!GbofBIG;Fcqfgdgmz;/WVm/oDh/fbha$xgvSdVcZnzi$AdXaTX/NO
check prop:0 833 X%OcJTfk@gfIFhYm*Qn*UtAVLRlSUjX;$hV/O*jCJ*VOmMW?%c$A+EfzLkIqNhepasvoKQGTQosQRbWdBTMKN/OCJe$lKH@UhR.uYFU!nUuTpG.1XwcU+mrB
check prop:0 953 czlnX@qiW&@&n$bhP$cmV!mn+-b-Iju1kie+@SOniKjhA/$x/XFhROrOjoHW.v@Cn*MwNpC&OB1i+1SDJPuWeQEYZA/On.;yxML?I.TvwX&-@?rmhQnE%l/x
check prop:0 1073 aOrKn*kdM;osF%A+QRcCkSmsgOTyx.Jeh1UOynyeEIed;&MyFB-JMpR$-$a-byeX?Z-KzmyVQhLNC-NH.KR.z+ixwX;MIuzlkUPgETWcUGLStHj%cl-$QTem
check prop:0 1193 KrONd%y/EhPaWT-BHLHlZcUVNKigU+uXPbr*OsnAn%xK;Nesd!%Ni+@+WpeSqC%jmaZPisSs+LwXS?QW@tq%tza/Oso;jVR;Ciz-B$&*sISVkV?F%R.Q*oO1P
check prop:0 1314 fjLxRNLXI+y?dGK-QKwL/V+JZuQJXQriPz%+t1yAi&FP$WqVeKv-?oJ%R@EsA%exEZJMYsdmWKhxMvroEcjmaq/sot+xsTME+fpx?KjxBhKdhYomiw-D&Euh
check prop:0 1434 mQxAolbGZocWsoc&mjs1NcWl%oVqGk/qZEtyI/r%Q&%RrkaWe%-X.vxVcatZwhg$WG$.Dd$SzmNdmhsEZS%/FqFTDbmg*1%eu.VahaeT?pcNMo&yofz/.eCm
check prop:0 1554 wycG@pavT/aVo@FWRWpemEfpMn@QY-X/OVFc-kn@V*U.bV&i*SyTLgBzJzYvSIriEfAgdDwXCqtnSsrlRJbGMW@GdMD1tThBdKTkmjNzCMgSHuk-W1chrP1g
check prop:0 1674 -AMDGONWGq-kUEb+tKj!m?fF!PFu&b-QCPxA;sYawN%laMOTjSqksQYFmqFldlPf*HrE!KlMW-dm&yCpuKx*UBp?iJKn1l!dAKvUfj%yloCxg;I$soOYOF@r
check prop:0 1794 pmhjf%GuxbhRYDlOHg?GZfT2gm?xna%aGx$S;/ATQ$aXP;-ZG@OV.g;xpVEDj-rs$tFzhDWHO$gBxsZi$ctw+KLei&rITwQ!.THvKCtyFRIAkr-LBiofVhWD
check prop:0 1915 U$m!.uKzxKZ*%N*&M+MV%!F.zdyStki?wg&wrwtIMY-n;.BsvuhDoblnsfUIcIOgGH.aMcSYNxtel*j*?zU;RjD!f@.htRpIn*XP;&UXl%TiC@Xs/BPQ!/z+
check prop:0 2035 tmqJcodbhzrqkiMOVaA*/HGfbZiKXTiugExIt*rbAxN/grmrH1J+kjCBAxaSgIkAu.vC%yfeGxvH+nG?-.vsWrxRbH$HLcmdqE!LMagmd+*ej&NcHsa1G-i&
check prop:0 2155 fnhZdbPf+MLv+q&hAWZpXiEi$Q?A&seAmAQu.mFXw@OlKRruNaNk@lDhRo$mWXo&HE@al;Js?KZVhyO*dAz;-cVxJubHxlz&uMFPJs+KAoCOXzewyKsD&zim
check prop:0 2275 JdP?mo$;tdmXJg-eDCP1lbu-O$jJkQJ$bDClGU1A*PZKmv@g.UFEo/L-?oPRoKBwqEUtT/ou1-aAGZc604sdgKeKPBmZ.Qgc?psVaeG+/.MARG1Zm%kIYgJy
check prop:0 2996 bOHvznM%L.cwW/bG;pmxL$yK$PHjD.ENR!U&XtLYIhv1tfXnJlE*/fXv;jfuOyuOWa@NJXJkJWYuHOrTZwX-*1T-CgSzFAjimq&kmy.jVj/hnEj!TIeVqYVL
check prop:0 3116 V;rbvZ!dhESb-eD-XECyGsyv+DP1ShjBu!R+o*ixeID&ial1T!gNvrT.Wi$Ac!NrhxQ$G%&y%Tq&nI1&!*itK1QW$SPRTy&!AEXjTCgJrG+kuEdge.*IY/ah
check prop:0 3236 YxIJ+SR;KkL-bJV+/RywSTrXbAXj;y;iGkeGw/gGUEDq!+m*gFwRsKZEQSRN@.%kTDCkMITNUxPL*iMPN!/%Mxwp@uy*TSXlA740DvbEC!QC?@x?PIo&uPcN
check prop:0 4093 I$QueRs$NrURs*sOfn-cga!nGt&*ySiH.SHrdupQP/Ut+e1F+eThj*ihVFhxpnQGod-/I?mveUqYCPnFoQZ.xdPKgElcaGw+%@e&/KDfS&b.!tTpxva1HaqU
check prop:0 4213 iGTA$NFCIGXmjV$?Tn@wxS*WJ-Hu?YBVjyNr+cwU/.j&ZPkM?.dGOcuVX!VsTsA!bXjnQ%iuFg!A-WqX/Df.1W$GBTGFb%xcEIVAcK/XI?uOflxziUFySNJD
check prop:0 4333 MC&ek/AF.jkNz&wyxZBouCzM$JFP&PiYR*bRnDp1BWdakZTwCBv-.ClT%FAl1-yYADmBQhJXf$@+WDE$pBHRd&VNnrUhl/WMXzOt-oTsZeVqPH&EeqD?Os;U
check prop:0 4453 iA-FR*WP+SR&NIqE&$aLrCLdu*cFInVv%yrRLZHdoZWO-L-p!*qgyd;c.HgZRlcCmU?ERmjvKkvrVdInUR.ucfnemlE
check prop:1 0 bR/*y&AqVYN
check prop:2 0 !boWmSFypVL
check prop:3 0 qpPeMpAwI/O
check prop:4 0 ZJDbld.b!Nf
check prop:5 0 ?*jVmiND.O-
end 7271839df05befb3
