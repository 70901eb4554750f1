pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=drifting_stones map=46bdbd72993c9927 tuning=ef1e4f7535ca0326 inputs=c0d332861e37c7c2 ode=bb85c73917633a6b
level drifting_stones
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
1 move=0,1 yaw=337 pitch=-8
5 move=0,1 yaw=338
5 move=0,1 yaw=339
5 move=0,1 yaw=340
5 move=0,1 yaw=341
5 move=0,1 yaw=342
1 move=0,1 pitch=-7
5 move=0,1 yaw=343
1 move=0,1 pitch=-6
3 move=0,1 yaw=344
4 move=0,1 pitch=-5
11 move=0,1 yaw=345 pitch=-4
8 move=0,1 yaw=346
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 yaw=347
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 yaw=348
5 move=0,1 pitch=-12
10 move=0,1 pitch=-13
13 move=0,1 yaw=349
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
3 move=0,1 yaw=350 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 pitch=-7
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
1 grab plant yaw=5 pitch=-49
1 plant
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
7 move=0,1 yaw=7 pitch=-11
9 move=0,1 pitch=-12
15 move=0,1 yaw=6
9 move=0,1 pitch=-11
5 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
6 move=0,1 pitch=-7
11 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
3 move=0,1 pitch=-12
4 move=0,1 pitch=-13
4 move=0,1 pitch=-14
6 move=0,1 pitch=-15
9 move=0,1 pitch=-16
11 move=0,1 pitch=-17
8 move=0,1 pitch=-16
5 move=0,1 pitch=-15
3 move=0,1 pitch=-14
3 move=0,1 pitch=-13
5 move=0,1 pitch=-12
9 move=0,1 pitch=-13
3 move=0,1 pitch=-14
1 move=0,1 pitch=-15
1 move=0,1 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
1 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 grab move=0,0.5 pitch=-28
1 move=0,0.5
40 charge move=-1,-0.13 yaw=126.89 pitch=79.78
10 move=-1,-0.13
169 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=68.52
1 move=0.26,0.35 yaw=74.23
1 move=0.26,0.35 yaw=79.94
1 move=0.26,0.35 yaw=85.65
1 move=0.26,0.35 yaw=91.36
1 move=0.26,0.35 yaw=97.07
1 move=0.26,0.35 yaw=102.78
1 move=0.26,0.35 yaw=108.49
1 move=0.26,0.35 yaw=114.2
1 move=0.26,0.35 yaw=119.91
1 move=0.26,0.35 yaw=125.62
1 move=0.26,0.35 yaw=131.33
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
1 move=0.26,0.35 yaw=165.32
1 move=0.26,0.35 yaw=171.03
1 move=0.26,0.35 yaw=176.74
1 move=0.26,0.35 yaw=182.45
1 move=0.26,0.35 yaw=188.16
1 move=0.26,0.35 yaw=193.87
1 move=0.26,0.35 yaw=199.58
1 move=0.26,0.35 yaw=205.29
1 move=0.26,0.35 yaw=211
1 move=0.26,0.35 yaw=216.71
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
1 charge move=0.26,0.35 yaw=182.18
1 charge move=0.26,0.35 yaw=187.89
1 charge move=0.26,0.35 yaw=193.6
1 charge move=0.26,0.35 yaw=199.31
1 charge move=0.26,0.35 yaw=205.02
1 charge move=0.26,0.35 yaw=210.73
1 charge move=0.26,0.35 yaw=216.44
1 charge move=0.26,0.35 yaw=222.15
1 charge move=0.26,0.35 yaw=227.86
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
52 charge move=0,1 yaw=136.27 pitch=-81.52
9 move=0,1
157 charge move=0,1
1 charge grab move=0,-1 yaw=0 pitch=-48.01
1 charge grab move=0,-1 yaw=359.37
1 charge grab move=0,-1 yaw=358.74
1 charge grab move=0,-1 yaw=358.11
1 charge grab move=0,-1 yaw=357.48
1 charge grab move=0,-1 yaw=356.85
1 charge grab move=0,-1 yaw=356.22
1 charge grab move=0,-1 yaw=355.59
1 charge grab move=0,-1 yaw=354.96
1 charge grab move=0,-1 yaw=354.33
1 charge grab move=0,-1 yaw=353.7
1 charge grab move=0,-1 yaw=353.07
1 charge grab move=0,-1 yaw=352.44
1 charge grab move=0,-1 yaw=351.81
1 charge grab move=0,-1 yaw=351.18
1 charge grab move=0,-1 yaw=350.55
1 charge grab move=0,-1 yaw=349.92
1 charge grab move=0,-1 yaw=349.29
1 charge grab move=0,-1 yaw=348.66
1 charge grab move=0,-1 yaw=348.03
1 charge grab move=0,-1 yaw=347.4
1 charge grab move=0,-1 yaw=346.77
1 charge grab move=0,-1 yaw=346.14
1 charge grab move=0,-1 yaw=345.51
1 charge grab move=0,-1 yaw=344.88
1 charge grab move=0,-1 yaw=344.25
1 charge grab move=0,-1 yaw=343.62
1 charge grab move=0,-1 yaw=342.99
1 charge grab move=0,-1 yaw=342.36
1 charge grab move=0,-1 yaw=341.73
1 charge grab move=0,-1 yaw=341.1
1 charge grab move=0,-1 yaw=340.47
1 charge grab move=0,-1 yaw=339.84
1 charge grab move=0,-1 yaw=339.21
1 charge grab move=0,-1 yaw=338.58
1 charge grab move=0,-1 yaw=337.95
1 charge grab move=0,-1 yaw=337.32
1 charge grab move=0,-1 yaw=336.69
1 charge grab move=0,-1 yaw=336.06
1 charge grab move=0,-1 yaw=335.43
1 charge grab move=0,-1 yaw=334.8
1 charge grab move=0,-1 yaw=334.17
1 charge grab move=0,-1 yaw=333.54
1 charge grab move=0,-1 yaw=332.91
1 charge grab move=0,-1 yaw=332.28
1 charge grab move=0,-1 yaw=331.65
1 charge grab move=0,-1 yaw=331.02
1 charge grab move=0,-1 yaw=330.39
1 charge grab move=0,-1 yaw=329.76
1 charge grab move=0,-1 yaw=329.13
1 charge grab move=0,-1 yaw=328.5
1 charge grab move=0,-1 yaw=327.87
1 charge grab move=0,-1 yaw=327.24
1 charge grab move=0,-1 yaw=326.61
1 charge grab move=0,-1 yaw=325.98
1 charge grab move=0,-1 yaw=325.35
1 charge grab move=0,-1 yaw=324.72
1 charge grab move=0,-1 yaw=324.09
1 charge grab move=0,-1 yaw=323.46
1 charge grab move=0,-1 yaw=322.83
1 charge grab move=0,-1 yaw=322.2
1 charge grab move=0,-1 yaw=321.57
1 charge grab move=0,-1 yaw=320.94
1 charge grab move=0,-1 yaw=320.31
1 charge grab move=0,-1 yaw=319.68
1 charge grab move=0,-1 yaw=319.05
1 charge grab move=0,-1 yaw=318.42
1 charge grab move=0,-1 yaw=317.79
1 charge grab move=0,-1 yaw=317.16
1 charge grab move=0,-1 yaw=316.53
1 charge grab move=0,-1 yaw=315.9
1 charge grab move=0,-1 yaw=315.27
1 charge grab move=0,-1 yaw=314.64
1 charge grab move=0,-1 yaw=314.01
1 charge grab move=0,-1 yaw=313.38
1 charge grab move=0,-1 yaw=312.75
1 charge grab move=0,-1 yaw=312.12
1 charge grab move=0,-1 yaw=311.49
1 charge grab move=0,-1 yaw=310.86
1 charge grab move=0,-1 yaw=310.23
1 charge grab move=0,-1 yaw=309.6
1 charge grab move=0,-1 yaw=308.97
1 charge grab move=0,-1 yaw=308.34
1 charge grab move=0,-1 yaw=307.71
1 charge grab move=0,-1 yaw=307.08
1 charge grab move=0,-1 yaw=306.45
1 charge grab move=0,-1 yaw=305.82
1 charge grab move=0,-1 yaw=305.19
1 charge grab move=0,-1 yaw=304.56
1 charge grab move=0,-1 yaw=303.93
1 charge grab move=0,-1 yaw=303.3
1 charge grab move=0,-1 yaw=302.67
1 charge grab move=0,-1 yaw=302.04
1 charge grab move=0,-1 yaw=301.41
1 charge grab move=0,-1 yaw=300.78
1 charge grab move=0,-1 yaw=300.15
1 charge grab move=0,-1 yaw=299.52
1 charge grab move=0,-1 yaw=298.89
1 charge grab move=0,-1 yaw=298.26
1 charge grab move=0,-1 yaw=297.63
1 charge grab move=0,-1 yaw=297
1 charge grab move=0,-1 yaw=296.37
1 charge grab move=0,-1 yaw=295.74
1 charge grab move=0,-1 yaw=295.11
1 charge grab move=0,-1 yaw=294.48
1 charge grab move=0,-1 yaw=293.85
1 charge grab move=0,-1 yaw=293.22
1 charge grab move=0,-1 yaw=292.59
1 charge grab move=0,-1 yaw=291.96
1 charge grab move=0,-1 yaw=291.33
1 charge grab move=0,-1 yaw=290.7
1 charge grab move=0,-1 yaw=290.07
1 charge grab move=0,-1 yaw=289.44
1 charge grab move=0,-1 yaw=288.81
1 charge grab move=0,-1 yaw=288.18
1 charge grab move=0,-1 yaw=287.55
1 charge grab move=0,-1 yaw=286.92
1 charge grab move=0,-1 yaw=286.29
1 charge grab move=0,-1 yaw=285.66
1 charge grab move=0,-1 yaw=285.03
1 charge grab move=0,-1 yaw=284.4
1 charge grab move=0,-1 yaw=283.77
1 charge grab move=0,-1 yaw=283.14
1 charge grab move=0,-1 yaw=282.51
1 charge grab move=0,-1 yaw=281.88
1 charge grab move=0,-1 yaw=281.25
1 charge grab move=0,-1 yaw=280.62
1 charge grab move=0,-1 yaw=279.99
1 charge grab move=0,-1 yaw=279.36
1 charge grab move=0,-1 yaw=278.73
1 charge grab move=0,-1 yaw=278.1
1 charge grab move=0,-1 yaw=277.47
1 charge grab move=0,-1 yaw=276.84
1 charge grab move=0,-1 yaw=276.21
1 charge grab move=0,-1 yaw=275.58
1 charge grab move=0,-1 yaw=274.95
1 charge grab move=0,-1 yaw=274.32
1 charge grab move=0,-1 yaw=273.69
1 charge grab move=0,-1 yaw=273.06
1 charge grab move=0,-1 yaw=272.43
1 charge grab move=0,-1 yaw=271.8
1 charge grab move=0,-1 yaw=271.17
1 charge grab move=0,-1 yaw=270.54
1 charge grab move=0,-1 yaw=269.91
1 charge grab move=0,-1 yaw=269.28
1 charge grab move=0,-1 yaw=268.65
1 charge grab move=0,-1 yaw=268.02
1 charge grab move=0,-1 yaw=267.39
1 charge grab move=0,-1 yaw=266.76
1 charge grab move=0,-1 yaw=266.13
1 charge grab move=0,-1 yaw=265.5
1 charge grab move=0,-1 yaw=264.87
1 charge grab move=0,-1 yaw=264.24
1 charge grab move=0,-1 yaw=263.61
1 charge grab move=0,-1 yaw=262.98
1 charge grab move=0,-1 yaw=262.35
1 charge grab move=0,-1 yaw=261.72
1 charge grab move=0,-1 yaw=261.09
1 charge grab move=0,-1 yaw=260.46
1 charge grab move=0,-1 yaw=259.83
1 charge grab move=0,-1 yaw=259.2
1 charge grab move=0,-1 yaw=258.57
1 charge grab move=0,-1 yaw=257.94
1 charge grab move=0,-1 yaw=257.31
1 charge grab move=0,-1 yaw=256.68
1 charge grab move=0,-1 yaw=256.05
1 charge grab move=0,-1 yaw=255.42
1 charge grab move=0,-1 yaw=254.79
1 charge grab move=0,-1 yaw=254.16
1 charge grab move=0,-1 yaw=253.53
1 charge grab move=0,-1 yaw=252.9
1 charge grab move=0,-1 yaw=252.27
1 charge grab move=0,-1 yaw=251.64
1 charge grab move=0,-1 yaw=251.01
1 charge grab move=0,-1 yaw=250.38
1 charge grab move=0,-1 yaw=249.75
1 charge grab move=0,-1 yaw=249.12
1 charge grab move=0,-1 yaw=248.49
1 charge grab move=0,-1 yaw=247.86
1 charge grab move=0,-1 yaw=247.23
1 charge grab move=0,-1 yaw=246.6
1 charge grab move=0,-1 yaw=245.97
1 charge grab move=0,-1 yaw=245.34
1 charge grab move=0,-1 yaw=244.71
1 charge grab move=0,-1 yaw=244.08
1 charge grab move=0,-1 yaw=243.45
1 charge grab move=0,-1 yaw=242.82
1 charge grab move=0,-1 yaw=242.19
1 charge grab move=0,-1 yaw=241.56
1 charge grab move=0,-1 yaw=240.93
1 charge grab move=0,-1 yaw=240.3
1 charge grab move=0,-1 yaw=239.67
1 charge grab move=0,-1 yaw=239.04
1 charge grab move=0,-1 yaw=238.41
1 charge grab move=0,-1 yaw=237.78
1 charge grab move=0,-1 yaw=237.15
1 charge grab move=0,-1 yaw=236.52
1 charge grab move=0,-1 yaw=235.89
1 charge grab move=0,-1 yaw=235.26
1 charge grab move=0,-1 yaw=234.63
1 charge grab move=0,-1 yaw=234
1 charge grab move=0,-1 yaw=233.37
1 charge grab move=0,-1 yaw=232.74
1 charge grab move=0,-1 yaw=232.11
1 charge grab move=0,-1 yaw=231.48
1 charge grab move=0,-1 yaw=230.85
1 charge grab move=0,-1 yaw=230.22
1 charge grab move=0,-1 yaw=229.59
1 charge grab move=0,-1 yaw=228.96
1 charge grab move=0,-1 yaw=228.33
1 charge grab move=0,-1 yaw=227.7
1 charge grab move=0,-1 yaw=227.07
1 charge grab move=0,-1 yaw=226.44
1 charge grab move=0,-1 yaw=225.81
1 charge grab move=0,-1 yaw=225.18
1 charge grab move=0,-1 yaw=224.55
1 charge grab move=0,-1 yaw=223.92
1 charge grab move=0,-1 yaw=223.29
1 charge grab move=0,-1 yaw=222.66
1 charge grab move=0,-1 yaw=222.03
1 charge grab move=0,-1 yaw=221.4
1 charge grab move=0,-1 yaw=220.77
1 charge grab move=0,-1 yaw=220.14
1 charge grab move=0,-1 yaw=219.51
1 charge grab move=0,-1 yaw=218.88
1 charge grab move=0,-1 yaw=218.25
1 charge grab move=0,-1 yaw=217.62
1 charge grab move=0,-1 yaw=216.99
1 charge grab move=0,-1 yaw=216.36
1 charge grab move=0,-1 yaw=215.73
1 charge grab move=0,-1 yaw=215.1
1 charge grab move=0,-1 yaw=214.47
1 charge grab move=0,-1 yaw=213.84
1 move=-0.39,1 yaw=310.8 pitch=-29.13
1 move=-0.39,1 yaw=311.63
1 move=-0.39,1 yaw=312.46
1 move=-0.39,1 yaw=313.29
1 move=-0.39,1 yaw=314.12
1 move=-0.39,1 yaw=314.95
1 move=-0.39,1 yaw=315.78
1 move=-0.39,1 yaw=316.61
1 move=-0.39,1 yaw=317.44
1 move=-0.39,1 yaw=318.27
1 move=-0.39,1 yaw=319.1
1 move=-0.39,1 yaw=319.93
1 move=-0.39,1 yaw=320.76
1 move=-0.39,1 yaw=321.59
1 move=-0.39,1 yaw=322.42
1 move=-0.39,1 yaw=323.25
1 move=-0.39,1 yaw=324.08
1 move=-0.39,1 yaw=324.91
1 move=-0.39,1 yaw=325.74
1 move=-0.39,1 yaw=326.57
1 move=-0.39,1 yaw=327.4
1 move=-0.39,1 yaw=328.23
1 move=-0.39,1 yaw=329.06
1 move=-0.39,1 yaw=329.89
1 move=-0.39,1 yaw=330.72
1 move=-0.39,1 yaw=331.55
1 move=-0.39,1 yaw=332.38
1 move=-0.39,1 yaw=333.21
1 move=-0.39,1 yaw=334.04
1 move=-0.39,1 yaw=334.87
1 move=-0.39,1 yaw=335.7
1 move=-0.39,1 yaw=336.53
1 move=-0.39,1 yaw=337.36
1 move=-0.39,1 yaw=338.19
1 move=-0.39,1 yaw=339.02
1 move=-0.39,1 yaw=339.85
1 move=-0.39,1 yaw=340.68
1 move=-0.39,1 yaw=341.51
1 move=-0.39,1 yaw=342.34
1 move=-0.39,1 yaw=343.17
1 move=-0.39,1 yaw=344
1 move=-0.39,1 yaw=344.83
1 move=-0.39,1 yaw=345.66
1 move=-0.39,1 yaw=346.49
1 move=-0.39,1 yaw=347.32
1 move=-0.39,1 yaw=348.15
1 move=-0.39,1 yaw=348.98
1 move=-0.39,1 yaw=349.81
1 move=-0.39,1 yaw=350.64
1 move=-0.39,1 yaw=351.47
1 move=-0.39,1 yaw=352.3
1 move=-0.39,1 yaw=353.13
1 move=-0.39,1 yaw=353.96
1 move=-0.39,1 yaw=354.79
1 move=-0.39,1 yaw=355.62
1 move=-0.39,1 yaw=356.45
1 move=-0.39,1 yaw=357.28
1 move=-0.39,1 yaw=358.11
1 move=-0.39,1 yaw=358.94
1 move=-0.39,1 yaw=359.77
1 move=-0.39,1 yaw=0.6
1 move=-0.39,1 yaw=1.43
1 move=-0.39,1 yaw=2.26
1 move=-0.39,1 yaw=3.09
1 move=-0.39,1 yaw=3.92
1 move=-0.39,1 yaw=4.75
1 move=-0.39,1 yaw=5.58
1 move=-0.39,1 yaw=6.41
1 move=-0.39,1 yaw=7.24
1 move=-0.39,1 yaw=8.07
1 move=-0.39,1 yaw=8.9
1 move=-0.39,1 yaw=9.73
1 move=-0.39,1 yaw=10.56
1 move=-0.39,1 yaw=11.39
1 move=-0.39,1 yaw=12.22
1 move=-0.39,1 yaw=13.05
1 move=-0.39,1 yaw=13.88
1 move=-0.39,1 yaw=14.71
1 move=-0.39,1 yaw=15.54
1 move=-0.39,1 yaw=16.37
1 move=-0.39,1 yaw=17.2
1 move=-0.39,1 yaw=18.03
1 move=-0.39,1 yaw=18.86
1 move=-0.39,1 yaw=19.69
1 move=-0.39,1 yaw=20.52
1 move=-0.39,1 yaw=21.35
156 charge move=0.79,1 yaw=114.2 pitch=0
12 move=0.79,1
22 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
1 move=0,1 yaw=20 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
4 move=0,1 pitch=-12
1 move=0,1 pitch=-13
3 move=0,1 yaw=21
5 move=0,1 pitch=-14
18 move=0,1 pitch=-15
2 move=0,1 yaw=22
1 move=0,0.5
4 move=0,0.5 pitch=-14
1 grab move=0,0.5 pitch=-13
1 move=0,0.5
4 grab move=0,1 yaw=70.98 pitch=54.81
2 grab move=-0.44,-0.5 yaw=180 pitch=0
6 charge plant move=0,1 yaw=135 pitch=-25.53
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
12 charge plant move=0,1 yaw=298.47 pitch=0
1 move=1,0.36 yaw=145.68
2 move=0,-0.85 yaw=131.71 pitch=-8.96
6 charge grab plant move=0.81,1 yaw=45 pitch=0
3 charge plant move=0,1 yaw=97.44 pitch=15.37
2 charge grab plant move=1,-0.06 yaw=45 pitch=-68
7 grab move=0,1 yaw=291.93 pitch=-9.68
3 charge move=0,-1 yaw=89.57 pitch=0
1 charge grab plant move=0,1 yaw=149.64 pitch=10.35
5 move=0.64,1 yaw=90 pitch=61.28
4 charge grab plant move=0,1 yaw=156.92 pitch=0
5 charge grab move=0,0.21 yaw=306.55
2 charge grab plant move=-0.98,1 yaw=207.79
2 charge plant move=0,1 yaw=76.12
10 grab move=0,1 yaw=65.02
teleport 5,-2.5,1.9375 at 2400
2 charge plant move=0,1 yaw=246.29 pitch=61.62
2 charge grab plant move=0,1 yaw=230.82 pitch=63.08
7 grab move=0,1 yaw=135.28 pitch=-54.65
3 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge plant move=0.15,-0.56 yaw=34.5
4 grab move=0,0.59 yaw=270
4 charge grab move=0,1 yaw=34.91
18 grab plant move=1,1 yaw=270 pitch=81.4
2 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0,0.46 yaw=339.38
2 plant move=-0.27,1 yaw=28.58
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
222 charge plant move=0.34,-0.39 yaw=134.48 pitch=0
8 plant move=0.34,-0.39
1 grab move=0,0.5 yaw=169 pitch=-10
1 move=0,0.5 pitch=-12
80 charge move=1,1 yaw=189.27 pitch=0
1 plant move=1,1 yaw=322.34
1 plant move=1,1 yaw=326.73
1 plant move=1,1 yaw=331.12
1 plant move=1,1 yaw=335.51
1 plant move=1,1 yaw=339.9
1 plant move=1,1 yaw=344.29
1 plant move=1,1 yaw=348.68
1 plant move=1,1 yaw=353.07
1 plant move=1,1 yaw=357.46
1 plant move=1,1 yaw=1.85
1 plant move=1,1 yaw=6.24
1 plant move=1,1 yaw=10.63
1 plant move=1,1 yaw=15.02
1 plant move=1,1 yaw=19.41
1 plant move=1,1 yaw=23.8
1 plant move=1,1 yaw=28.19
1 plant move=1,1 yaw=32.58
1 plant move=1,1 yaw=36.97
1 plant move=1,1 yaw=41.36
1 plant move=1,1 yaw=45.75
1 plant move=1,1 yaw=50.14
1 plant move=1,1 yaw=54.53
1 plant move=1,1 yaw=58.92
1 plant move=1,1 yaw=63.31
1 plant move=1,1 yaw=67.7
1 plant move=1,1 yaw=72.09
1 plant move=1,1 yaw=76.48
1 plant move=1,1 yaw=80.87
1 plant move=1,1 yaw=85.26
1 plant move=1,1 yaw=89.65
1 plant move=1,1 yaw=94.04
1 plant move=1,1 yaw=98.43
1 plant move=1,1 yaw=102.82
1 plant move=1,1 yaw=107.21
1 plant move=1,1 yaw=111.6
1 plant move=1,1 yaw=115.99
1 plant move=1,1 yaw=120.38
1 plant move=1,1 yaw=124.77
1 plant move=1,1 yaw=129.16
1 plant move=1,1 yaw=133.55
1 plant move=1,1 yaw=137.94
1 plant move=1,1 yaw=142.33
1 plant move=1,1 yaw=146.72
1 plant move=1,1 yaw=151.11
1 plant move=1,1 yaw=155.5
1 plant move=1,1 yaw=159.89
1 plant move=1,1 yaw=164.28
1 plant move=1,1 yaw=168.67
1 plant move=1,1 yaw=173.06
1 plant move=1,1 yaw=177.45
1 plant move=1,1 yaw=181.84
1 plant move=1,1 yaw=186.23
1 plant move=1,1 yaw=190.62
1 plant move=1,1 yaw=195.01
1 plant move=1,1 yaw=199.4
1 plant move=1,1 yaw=203.79
1 plant move=1,1 yaw=208.18
1 plant move=1,1 yaw=212.57
1 plant move=1,1 yaw=216.96
1 plant move=1,1 yaw=221.35
1 plant move=1,1 yaw=225.74
1 plant move=1,1 yaw=230.13
1 plant move=1,1 yaw=234.52
1 plant move=1,1 yaw=238.91
1 plant move=1,1 yaw=243.3
1 plant move=1,1 yaw=247.69
1 plant move=1,1 yaw=252.08
1 plant move=1,1 yaw=256.47
1 plant move=1,1 yaw=260.86
1 plant move=1,1 yaw=265.25
1 plant move=1,1 yaw=269.64
1 plant move=1,1 yaw=274.03
1 plant move=1,1 yaw=278.42
1 plant move=1,1 yaw=282.81
1 plant move=1,1 yaw=287.2
1 plant move=1,1 yaw=291.59
1 plant move=1,1 yaw=295.98
1 plant move=1,1 yaw=300.37
1 plant move=1,1 yaw=304.76
1 plant move=1,1 yaw=309.15
1 plant move=1,1 yaw=313.54
1 plant move=1,1 yaw=317.93
1 plant move=1,1 yaw=322.32
1 plant move=1,1 yaw=326.71
1 plant move=1,1 yaw=331.1
1 plant move=1,1 yaw=335.49
1 plant move=1,1 yaw=339.88
1 plant move=1,1 yaw=344.27
1 plant move=1,1 yaw=348.66
1 plant move=1,1 yaw=353.05
1 plant move=1,1 yaw=357.44
1 plant move=1,1 yaw=1.83
1 plant move=1,1 yaw=6.22
1 plant move=1,1 yaw=10.61
1 plant move=1,1 yaw=15
1 plant move=1,1 yaw=19.39
1 plant move=1,1 yaw=23.78
1 plant move=1,1 yaw=28.17
1 plant move=1,1 yaw=32.56
1 plant move=1,1 yaw=36.95
1 plant move=1,1 yaw=41.34
1 plant move=1,1 yaw=45.73
1 plant move=1,1 yaw=50.12
1 plant move=1,1 yaw=54.51
1 plant move=1,1 yaw=58.9
1 plant move=0,1 yaw=330.37
1 plant move=0,1 yaw=330.54
1 plant move=0,1 yaw=330.71
1 plant move=0,1 yaw=330.88
1 plant move=0,1 yaw=331.05
1 plant move=0,1 yaw=331.22
1 plant move=0,1 yaw=331.39
1 plant move=0,1 yaw=331.56
1 plant move=0,1 yaw=331.73
1 plant move=0,1 yaw=331.9
1 plant move=0,1 yaw=332.07
1 plant move=0,1 yaw=332.24
1 plant move=0,1 yaw=332.41
1 plant move=0,1 yaw=332.58
1 plant move=0,1 yaw=332.75
1 plant move=0,1 yaw=332.92
1 plant move=0,1 yaw=333.09
1 plant move=0,1 yaw=333.26
1 plant move=0,1 yaw=333.43
1 plant move=0,1 yaw=333.6
1 plant move=0,1 yaw=333.77
1 plant move=0,1 yaw=333.94
1 plant move=0,1 yaw=334.11
1 plant move=0,1 yaw=334.28
1 plant move=0,1 yaw=334.45
1 plant move=0,1 yaw=334.62
1 plant move=0,1 yaw=334.79
1 plant move=0,1 yaw=334.96
1 plant move=0,1 yaw=335.13
1 plant move=0,1 yaw=335.3
1 plant move=0,1 yaw=335.47
1 plant move=0,1 yaw=335.64
1 plant move=0,1 yaw=335.81
1 plant move=0,1 yaw=335.98
1 plant move=0,1 yaw=336.15
1 plant move=0,1 yaw=336.32
1 plant move=0,1 yaw=336.49
1 plant move=0,1 yaw=336.66
1 plant move=0,1 yaw=336.83
1 plant move=0,1 yaw=337
1 plant move=0,1 yaw=337.17
1 plant move=0,1 yaw=337.34
1 plant move=0,1 yaw=337.51
1 plant move=0,1 yaw=337.68
1 plant move=0,1 yaw=337.85
1 plant move=0,1 yaw=338.02
1 plant move=0,1 yaw=338.19
1 plant move=0,1 yaw=338.36
1 plant move=0,1 yaw=338.53
1 plant move=0,1 yaw=338.7
1 plant move=0,1 yaw=338.87
1 plant move=0,1 yaw=339.04
1 plant move=0,1 yaw=339.21
1 plant move=0,1 yaw=339.38
1 plant move=0,1 yaw=339.55
1 plant move=0,1 yaw=339.72
1 charge move=0,1 yaw=56.45
6 move=0,1
68 charge move=0,1
10 move=0,1
73 charge move=0,1
1 yaw=225
1 yaw=219.42
1 yaw=213.84
1 yaw=208.26
1 yaw=202.68
1 yaw=197.1
1 yaw=191.52
1 yaw=185.94
1 yaw=180.36
1 yaw=174.78
1 yaw=169.2
1 yaw=163.62
1 yaw=158.04
1 yaw=152.46
1 yaw=146.88
1 grab move=0,1 yaw=315
1 grab move=0,1 yaw=310.75
1 grab move=0,1 yaw=306.5
1 grab move=0,1 yaw=302.25
1 grab move=0,1 yaw=298
1 grab move=0,1 yaw=293.75
1 grab move=0,1 yaw=289.5
1 grab move=0,1 yaw=285.25
1 grab move=0,1 yaw=281
1 grab move=0,1 yaw=276.75
1 grab move=0,1 yaw=272.5
1 grab move=0,1 yaw=268.25
1 grab move=0,1 yaw=264
1 grab move=0,1 yaw=259.75
1 grab move=0,1 yaw=255.5
1 grab move=0,1 yaw=251.25
1 grab move=0,1 yaw=247
1 grab move=0,1 yaw=242.75
1 grab move=0,1 yaw=238.5
1 grab move=0,1 yaw=234.25
1 grab move=0,1 yaw=230
1 grab move=0,1 yaw=225.75
1 grab move=0,1 yaw=221.5
1 grab move=0,1 yaw=217.25
1 grab move=0,1 yaw=213
1 grab move=0,1 yaw=208.75
1 grab move=0,1 yaw=204.5
1 grab move=0,1 yaw=200.25
1 grab move=0,1 yaw=196
1 grab move=0,1 yaw=191.75
1 grab move=0,1 yaw=187.5
1 grab move=0,1 yaw=183.25
1 grab move=0,1 yaw=179
1 grab move=0,1 yaw=174.75
1 grab move=0,1 yaw=170.5
1 grab move=0,1 yaw=166.25
1 grab move=0,1 yaw=162
1 grab move=0,1 yaw=157.75
1 grab move=0,1 yaw=153.5
1 grab move=0,1 yaw=149.25
1 grab move=0,1 yaw=145
1 grab move=0,1 yaw=140.75
1 grab move=0,1 yaw=136.5
1 grab move=0,1 yaw=132.25
1 grab move=0,1 yaw=128
1 grab move=0,1 yaw=123.75
1 grab move=0,1 yaw=119.5
1 grab move=0,1 yaw=115.25
1 grab move=0,1 yaw=111
1 grab move=0,1 yaw=106.75
1 grab move=0,1 yaw=102.5
1 grab move=0,1 yaw=98.25
1 grab move=0,1 yaw=94
1 grab move=0,1 yaw=89.75
1 grab move=0,1 yaw=85.5
1 grab move=0,1 yaw=81.25
1 grab move=0,1 yaw=77
57 charge move=-0.72,0.28 yaw=135.92
12 move=-0.72,0.28
68 charge move=-0.72,0.28
10 move=-0.72,0.28
52 charge move=-0.72,0.28
117 charge grab move=0,-0.68 yaw=224.34
121 move=0,1 yaw=91.19
201 grab move=0,1 yaw=352.11
1 charge move=-1,-0.21 yaw=72.47 pitch=-16.68
1 charge move=-1,-0.21 yaw=77.56
1 charge move=-1,-0.21 yaw=82.65
1 charge move=-1,-0.21 yaw=87.74
1 charge move=-1,-0.21 yaw=92.83
1 charge move=-1,-0.21 yaw=97.92
1 charge move=-1,-0.21 yaw=103.01
1 charge move=-1,-0.21 yaw=108.1
1 charge move=-1,-0.21 yaw=113.19
1 charge move=-1,-0.21 yaw=118.28
1 charge move=-1,-0.21 yaw=123.37
1 charge move=-1,-0.21 yaw=128.46
1 charge move=-1,-0.21 yaw=133.55
1 charge move=-1,-0.21 yaw=138.64
1 charge move=-1,-0.21 yaw=143.73
1 charge move=-1,-0.21 yaw=148.82
1 charge move=-1,-0.21 yaw=153.91
1 charge move=-1,-0.21 yaw=159
1 charge move=-1,-0.21 yaw=164.09
1 charge move=-1,-0.21 yaw=169.18
1 charge move=-1,-0.21 yaw=174.27
1 charge move=-1,-0.21 yaw=179.36
1 charge move=-1,-0.21 yaw=184.45
1 charge move=-1,-0.21 yaw=189.54
1 charge move=-1,-0.21 yaw=194.63
1 charge move=-1,-0.21 yaw=199.72
1 charge move=-1,-0.21 yaw=204.81
1 charge move=-1,-0.21 yaw=209.9
1 charge move=-1,-0.21 yaw=214.99
1 charge move=-1,-0.21 yaw=220.08
1 charge move=-1,-0.21 yaw=225.17
1 charge move=-1,-0.21 yaw=230.26
1 charge move=-1,-0.21 yaw=235.35
1 charge move=-1,-0.21 yaw=240.44
1 charge move=-1,-0.21 yaw=245.53
1 charge move=-1,-0.21 yaw=250.62
1 charge move=-1,-0.21 yaw=255.71
1 move=-1,-0.21 yaw=260.8
1 move=-1,-0.21 yaw=265.89
1 move=-1,-0.21 yaw=270.98
1 move=-1,-0.21 yaw=276.07
1 move=-1,-0.21 yaw=281.16
1 move=-1,-0.21 yaw=286.25
1 move=-1,-0.21 yaw=291.34
1 move=-1,-0.21 yaw=296.43
1 move=-1,-0.21 yaw=301.52
1 move=-1,-0.21 yaw=306.61
1 charge move=-1,-0.21 yaw=311.7
1 charge move=-1,-0.21 yaw=316.79
1 charge move=-1,-0.21 yaw=321.88
1 charge move=-1,-0.21 yaw=326.97
1 charge move=-1,-0.21 yaw=332.06
1 charge move=-1,-0.21 yaw=337.15
1 charge move=-1,-0.21 yaw=342.24
1 charge move=-1,-0.21 yaw=347.33
1 charge move=-1,-0.21 yaw=352.42
1 charge move=-1,-0.21 yaw=357.51
1 charge move=-1,-0.21 yaw=2.6
1 charge move=-1,-0.21 yaw=7.69
1 charge move=-1,-0.21 yaw=12.78
1 charge move=-1,-0.21 yaw=17.87
1 charge move=-1,-0.21 yaw=22.96
1 charge move=-1,-0.21 yaw=28.05
1 charge move=-1,-0.21 yaw=33.14
1 charge move=-1,-0.21 yaw=38.23
1 charge move=-1,-0.21 yaw=43.32
1 charge move=-1,-0.21 yaw=48.41
1 charge move=-1,-0.21 yaw=53.5
1 charge move=-1,-0.21 yaw=58.59
1 charge move=-1,-0.21 yaw=63.68
1 charge move=-1,-0.21 yaw=68.77
1 charge move=-1,-0.21 yaw=73.86
1 charge move=-1,-0.21 yaw=78.95
1 charge move=-1,-0.21 yaw=84.04
1 charge move=-1,-0.21 yaw=89.13
1 charge move=-1,-0.21 yaw=94.22
1 charge move=-1,-0.21 yaw=99.31
1 charge move=-1,-0.21 yaw=104.4
1 charge move=-1,-0.21 yaw=109.49
1 charge move=-1,-0.21 yaw=114.58
1 charge move=-1,-0.21 yaw=119.67
1 charge move=-1,-0.21 yaw=124.76
1 charge move=-1,-0.21 yaw=129.85
1 charge move=-1,-0.21 yaw=134.94
1 charge move=-1,-0.21 yaw=140.03
1 charge move=-1,-0.21 yaw=145.12
1 charge move=-1,-0.21 yaw=150.21
1 charge move=-1,-0.21 yaw=155.3
1 charge move=-1,-0.21 yaw=160.39
1 charge move=-1,-0.21 yaw=165.48
1 charge move=-1,-0.21 yaw=170.57
1 charge move=-1,-0.21 yaw=175.66
1 charge move=-1,-0.21 yaw=180.75
1 charge move=-1,-0.21 yaw=185.84
1 charge move=-1,-0.21 yaw=190.93
1 charge move=-1,-0.21 yaw=196.02
1 charge move=-1,-0.21 yaw=201.11
1 charge move=-1,-0.21 yaw=206.2
1 charge move=-1,-0.21 yaw=211.29
1 charge move=-1,-0.21 yaw=216.38
1 charge move=-1,-0.21 yaw=221.47
1 charge move=-1,-0.21 yaw=226.56
1 charge move=-1,-0.21 yaw=231.65
1 charge move=-1,-0.21 yaw=236.74
1 charge move=-1,-0.21 yaw=241.83
1 charge move=-1,-0.21 yaw=246.92
1 charge move=-1,-0.21 yaw=252.01
1 charge move=-1,-0.21 yaw=257.1
1 charge move=-1,-0.21 yaw=262.19
1 charge move=-1,-0.21 yaw=267.28
1 charge move=-1,-0.21 yaw=272.37
1 charge move=-1,-0.21 yaw=277.46
1 charge move=-1,-0.21 yaw=282.55
1 charge move=-1,-0.21 yaw=287.64
1 charge move=-1,-0.21 yaw=292.73
1 charge move=-1,-0.21 yaw=297.82
1 charge move=-1,-0.21 yaw=302.91
1 charge move=-1,-0.21 yaw=308
1 charge move=-1,-0.21 yaw=313.09
1 charge move=-1,-0.21 yaw=318.18
1 charge move=-1,-0.21 yaw=323.27
1 charge move=-1,-0.21 yaw=328.36
1 charge move=-1,-0.21 yaw=333.45
1 charge move=-1,-0.21 yaw=338.54
1 charge move=-1,-0.21 yaw=343.63
1 charge move=-1,-0.21 yaw=348.72
1 charge move=-1,-0.21 yaw=353.81
1 charge move=-1,-0.21 yaw=358.9
1 charge move=-1,-0.21 yaw=3.99
1 charge move=-1,-0.21 yaw=9.08
1 charge move=-1,-0.21 yaw=14.17
1 charge move=-1,-0.21 yaw=19.26
1 charge move=-1,-0.21 yaw=24.35
1 charge move=-1,-0.21 yaw=29.44
1 charge move=-1,-0.21 yaw=34.53
1 charge move=-1,-0.21 yaw=39.62
1 charge move=-1,-0.21 yaw=44.71
1 charge move=-1,-0.21 yaw=49.8
1 charge move=-1,-0.21 yaw=54.89
1 charge move=-1,-0.21 yaw=59.98
1 charge move=-1,-0.21 yaw=65.07
1 charge move=-1,-0.21 yaw=70.16
1 charge move=-1,-0.21 yaw=75.25
1 charge move=-1,-0.21 yaw=80.34
1 charge move=-1,-0.21 yaw=85.43
1 charge move=-1,-0.21 yaw=90.52
1 charge move=-1,-0.21 yaw=95.61
1 charge move=-1,-0.21 yaw=100.7
1 charge move=-1,-0.21 yaw=105.79
1 charge move=-1,-0.21 yaw=110.88
1 charge move=-1,-0.21 yaw=115.97
1 charge move=-1,-0.21 yaw=121.06
1 charge move=-1,-0.21 yaw=126.15
26 charge move=0,-1 yaw=160.26 pitch=10.04
188 charge move=0,1 yaw=350.32 pitch=74.02
1 charge move=-1,0.7 yaw=267.45 pitch=-16.49
1 charge move=-1,0.7 yaw=261.58
1 charge move=-1,0.7 yaw=255.71
1 charge move=-1,0.7 yaw=249.84
1 charge move=-1,0.7 yaw=243.97
1 charge move=-1,0.7 yaw=238.1
1 charge move=-1,0.7 yaw=232.23
1 charge move=-1,0.7 yaw=226.36
1 charge move=-1,0.7 yaw=220.49
1 charge move=-1,0.7 yaw=214.62
1 charge move=-1,0.7 yaw=208.75
1 charge move=-1,0.7 yaw=202.88
1 charge move=-1,0.7 yaw=197.01
1 charge move=-1,0.7 yaw=191.14
1 charge move=-1,0.7 yaw=185.27
1 charge move=-1,0.7 yaw=179.4
1 charge move=-1,0.7 yaw=173.53
1 charge move=-1,0.7 yaw=167.66
1 charge move=-1,0.7 yaw=161.79
1 charge move=-1,0.7 yaw=155.92
1 charge move=-1,0.7 yaw=150.05
1 charge move=-1,0.7 yaw=144.18
1 charge move=-1,0.7 yaw=138.31
1 charge move=-1,0.7 yaw=132.44
1 charge move=-1,0.7 yaw=126.57
1 charge move=-1,0.7 yaw=120.7
1 charge move=-1,0.7 yaw=114.83
1 charge move=-1,0.7 yaw=108.96
1 charge move=-1,0.7 yaw=103.09
1 charge move=-1,0.7 yaw=97.22
1 charge move=-1,0.7 yaw=91.35
1 charge move=-1,0.7 yaw=85.48
1 charge move=-1,0.7 yaw=79.61
1 charge move=-1,0.7 yaw=73.74
1 charge move=-1,0.7 yaw=67.87
1 charge move=-1,0.7 yaw=62
1 charge move=-1,0.7 yaw=56.13
1 charge move=-1,0.7 yaw=50.26
1 charge move=-1,0.7 yaw=44.39
1 charge move=-1,0.7 yaw=38.52
1 charge move=-1,0.7 yaw=32.65
1 charge move=-1,0.7 yaw=26.78
1 move=-1,0.7 yaw=20.91
1 move=-1,0.7 yaw=15.04
1 move=-1,0.7 yaw=9.17
1 move=-1,0.7 yaw=3.3
1 move=-1,0.7 yaw=357.43
1 move=-1,0.7 yaw=351.56
1 move=-1,0.7 yaw=345.69
1 move=-1,0.7 yaw=339.82
1 move=-1,0.7 yaw=333.95
1 move=-1,0.7 yaw=328.08
1 charge move=-1,0.7 yaw=322.21
1 charge move=-1,0.7 yaw=316.34
1 charge move=-1,0.7 yaw=310.47
1 charge move=-1,0.7 yaw=304.6
1 charge move=-1,0.7 yaw=298.73
1 charge move=-1,0.7 yaw=292.86
1 charge move=-1,0.7 yaw=286.99
1 charge move=-1,0.7 yaw=281.12
1 charge move=-1,0.7 yaw=275.25
1 charge move=-1,0.7 yaw=269.38
1 charge move=-1,0.7 yaw=263.51
1 charge move=-1,0.7 yaw=257.64
1 charge move=-1,0.7 yaw=251.77
1 charge move=-1,0.7 yaw=245.9
1 charge move=-1,0.7 yaw=240.03
1 charge move=-1,0.7 yaw=234.16
1 charge move=-1,0.7 yaw=228.29
1 charge move=-1,0.7 yaw=222.42
1 charge move=-1,0.7 yaw=216.55
1 charge move=-1,0.7 yaw=210.68
1 charge move=-1,0.7 yaw=204.81
1 charge move=-1,0.7 yaw=198.94
1 charge move=-1,0.7 yaw=193.07
1 charge move=-1,0.7 yaw=187.2
1 charge move=-1,0.7 yaw=181.33
1 charge move=-1,0.7 yaw=175.46
1 charge move=-1,0.7 yaw=169.59
1 charge move=-1,0.7 yaw=163.72
1 charge move=-1,0.7 yaw=157.85
1 charge move=-1,0.7 yaw=151.98
1 charge move=-1,0.7 yaw=146.11
2 move=0,1 yaw=297 pitch=-36
1 move=0,1 yaw=296 pitch=-37
1 move=0,1 yaw=295
1 move=0,1 pitch=-38
1 move=0,1 yaw=294
1 move=0,1 pitch=-39
2 move=0,1 yaw=293
1 move=0,1 yaw=292 pitch=-40
2 move=0,1 yaw=291
2 move=0,1 yaw=290 pitch=-41
1 move=0,1 yaw=289
1 move=0,1 pitch=-42
2 move=0,1 yaw=288
2 move=0,1 yaw=287 pitch=-43
2 move=0,1 yaw=286
2 move=0,1 yaw=285 pitch=-44
2 move=0,1 yaw=284
2 move=0,1 yaw=283 pitch=-45
2 move=0,1 yaw=282
1 move=0,1 yaw=281
1 move=0,1 pitch=-46
1 move=0,1 yaw=280
2 move=0,1 yaw=279
1 move=0,1 yaw=278
1 move=0,1 pitch=-47
2 move=0,1 yaw=277
2 move=0,1 yaw=276
2 move=0,1 yaw=275
2 move=0,1 yaw=274 pitch=-48
2 move=0,1 yaw=273
1 move=0,1 yaw=272
2 move=0,1 yaw=271
1 move=0,1 yaw=270
1 move=0,1 pitch=-49
1 move=0,1 yaw=269
1 move=0,0.5
2 move=0,0.5 yaw=268
2 move=0,0.5 yaw=267
1 move=0,0.5 yaw=266
2 move=0,0.5 yaw=265
2 move=0,0.5 yaw=264
2 move=0,0.5 yaw=263
2 move=0,0.5 yaw=262
1 move=0,0.5 yaw=261
2 move=0,0.5 yaw=260
2 move=0,0.5 yaw=259
2 move=0,0.5 yaw=258
1 move=0,0.5 yaw=257
2 move=0,0.5 yaw=256
2 move=0,0.5 yaw=255 pitch=-48
1 move=0,0.5 yaw=254
2 move=0,0.5 yaw=253
1 move=0,0.5 yaw=252
1 move=0,0.5 pitch=-47
1 move=0,0.5 yaw=251
2 move=0,0.5 yaw=250
1 move=0,0.5 yaw=249 pitch=-46
2 move=0,0.5 yaw=248
1 move=0,0.5 yaw=247
2 move=0,0.5 yaw=246 pitch=-45
1 move=0,0.5 yaw=245
1 move=0,0.5 pitch=-44
1 move=0,0.5 yaw=244
2 move=0,0.5 yaw=243 pitch=-43
1 move=0,0.5 yaw=242 pitch=-42
1 move=0,0.5 yaw=241
1 move=0,0.5 pitch=-41
1 move=0,0.5 yaw=240
1 grab move=0,0.5 yaw=239 pitch=-40
1 move=0,0.5 pitch=-39
1 charge move=0,1 yaw=270 pitch=11.27
1 charge move=0,1 yaw=271.98
1 charge grab move=0,1 yaw=115.18 pitch=-23.1
1 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
1 charge plant move=0,0.11 yaw=304.3
1 charge plant move=0,0.11 yaw=306.28
1 charge move=-0.95,1 yaw=6.69 pitch=-11.86
1 charge move=-0.95,1 yaw=8.67
1 charge move=-0.95,1 yaw=10.65
1 charge move=-0.95,1 yaw=12.63
1 charge move=-0.95,1 yaw=14.61
1 charge move=-0.95,1 yaw=16.59
1 plant move=0.05,0.49 yaw=0 pitch=0
1 plant move=0.05,0.49 yaw=1.98
1 plant move=0.05,0.49 yaw=3.96
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
1 charge grab plant move=0,-1 yaw=62.62 pitch=0
1 charge grab plant move=0,-1 yaw=64.6
1 charge grab plant move=0,-1 yaw=66.58
1 charge grab plant move=0,-1 yaw=68.56
1 charge grab plant move=0,-1 yaw=70.54
1 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
1 charge grab plant move=-0.7,1 yaw=191.89
1 charge grab plant move=-0.7,1 yaw=193.87
1 charge grab plant move=-0.7,1 yaw=195.85
1 charge grab plant move=-0.7,1 yaw=197.83
1 move=-0.93,1 yaw=315 pitch=-71.84
1 move=-0.93,1 yaw=316.98
1 move=-0.93,1 yaw=318.96
1 move=-0.93,1 yaw=320.94
1 move=-0.93,1 yaw=322.92
1 move=-0.93,1 yaw=324.9
1 move=-0.93,1 yaw=326.88
1 move=-0.93,1 yaw=328.86
1 move=-0.93,1 yaw=330.84
1 move=-0.93,1 yaw=332.82
1 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 grab move=-0.06,1 yaw=211.16
1 grab move=-0.06,1 yaw=213.14
1 grab move=-0.06,1 yaw=215.12
1 charge plant move=0,1 yaw=131.86 pitch=0
1 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=-1,-0.72 yaw=269.24
1 plant move=-1,-0.72 yaw=271.22
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
1 grab plant move=-0.95,1 yaw=221.91 pitch=0
1 grab plant move=-0.95,1 yaw=223.89
1 grab plant move=-0.95,1 yaw=225.87
1 grab plant move=-0.95,1 yaw=227.85
1 grab plant move=-0.95,1 yaw=229.83
1 charge grab move=0.31,0.56 yaw=326.76
1 charge grab move=0.31,0.56 yaw=328.74
1 charge grab move=0.31,0.56 yaw=330.72
1 charge grab move=0.31,0.56 yaw=332.7
1 charge grab move=0.31,0.56 yaw=334.68
1 charge grab move=0.31,0.56 yaw=336.66
1 grab move=0,1 yaw=30.43 pitch=50.05
1 grab move=0,1 yaw=32.41
1 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab move=0,0.08 yaw=27.05
1 charge grab move=0,0.08 yaw=29.03
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
1 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
1 plant move=0.26,-0.9 yaw=126.13
1 plant move=0.26,-0.9 yaw=128.11
1 plant move=0.26,-0.9 yaw=130.09
1 charge move=-0.48,1 yaw=81.9 pitch=0
1 charge move=-0.48,1 yaw=83.88
1 charge move=-0.48,1 yaw=85.86
1 charge move=-0.48,1 yaw=87.84
1 grab plant move=-0.67,1 yaw=317.37
1 grab plant move=-0.67,1 yaw=319.35
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=351.81 pitch=0
1 charge move=0,1 yaw=353.79
1 charge move=0,1 yaw=355.77
1 move=0,-1 yaw=206.96 pitch=37.77
1 move=0,-1 yaw=208.94
1 move=0,-1 yaw=210.92
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
1 move=0.46,0.94 yaw=177.44 pitch=16.7
1 move=0.46,0.94 yaw=179.42
1 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
1 charge grab plant move=0,-0.74 yaw=223.45
1 charge grab plant move=0,-0.74 yaw=225.43
1 charge grab plant move=0,-0.74 yaw=227.41
1 charge grab plant move=0,-0.74 yaw=229.39
1 charge grab plant move=0,-0.74 yaw=231.37
1 charge grab plant move=0,-0.74 yaw=233.35
1 charge grab plant move=0,-0.74 yaw=235.33
1 charge grab plant move=0,-0.74 yaw=237.31
1 charge grab plant move=0,-0.74 yaw=239.29
1 charge plant move=0,-0.67 yaw=0 pitch=0
1 charge plant move=0,-0.67 yaw=1.98
1 grab move=0.63,-0.53 yaw=102.35
1 grab move=0.63,-0.53 yaw=104.33
1 grab move=0.63,-0.53 yaw=106.31
1 charge move=0.09,0.17 yaw=307.79
1 charge move=0.09,0.17 yaw=309.77
1 charge move=0.09,0.17 yaw=311.75
1 charge move=0.09,0.17 yaw=313.73
1 charge move=0.09,0.17 yaw=315.71
1 charge move=0,1 yaw=22.16
1 charge move=0,1 yaw=24.14
1 charge move=0,1 yaw=26.12
1 charge move=0,1 yaw=28.1
1 grab plant move=0.85,-1 yaw=122.4
1 move=0,0.65 yaw=149.92
1 move=0,0.65 yaw=151.9
1 move=0,0.65 yaw=153.88
1 move=0,0.65 yaw=155.86
1 move=0,0.65 yaw=157.84
1 move=0,0.65 yaw=159.82
1 grab plant move=-1,-0.31 yaw=315
1 grab plant move=-1,-0.31 yaw=316.98
1 grab plant move=-1,-0.31 yaw=318.96
1 grab plant move=-1,-0.31 yaw=320.94
1 grab plant move=-1,-0.31 yaw=322.92
1 grab plant move=-1,-0.31 yaw=324.9
1 grab plant move=-1,-0.31 yaw=326.88
1 grab move=0.16,1 yaw=149.75 pitch=4.79
1 grab move=0.16,1 yaw=151.73
1 grab move=0.16,1 yaw=153.71
1 grab move=-1,0.59 yaw=57.8 pitch=0
1 grab move=-1,0.59 yaw=59.78
1 grab move=-1,0.59 yaw=61.76
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
1 charge move=-1,1 yaw=61.5 pitch=0
1 charge move=-1,1 yaw=63.48
1 charge move=-1,1 yaw=65.46
1 charge move=-1,1 yaw=67.44
1 charge move=-1,1 yaw=69.42
1 charge move=-1,1 yaw=71.4
1 charge move=-1,1 yaw=73.38
1 charge move=-1,1 yaw=75.36
1 charge move=-1,1 yaw=77.34
1 charge move=-1,1 yaw=79.32
1 charge move=-1,1 yaw=81.3
1 charge move=-1,1 yaw=83.28
1 charge move=-1,1 yaw=85.26
1 charge move=-1,1 yaw=87.24
1 charge move=1,1 yaw=45 pitch=90
1 charge move=1,1 yaw=46.98
1 charge move=1,1 yaw=48.96
1 charge move=1,1 yaw=50.94
1 charge move=1,1 yaw=52.92
1 charge move=1,1 yaw=54.9
1 charge move=1,1 yaw=56.88
1 charge move=1,1 yaw=58.86
1 charge move=1,1 yaw=60.84
1 charge move=1,1 yaw=62.82
1 charge move=1,1 yaw=64.8
1 move=0,1 yaw=270 pitch=-12.78
1 move=0,1 yaw=271.98
1 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
1 grab plant move=-1,0.03 yaw=29.48
1 grab plant move=-1,0.03 yaw=31.46
1 grab plant move=0,1 yaw=109.73 pitch=0
1 grab plant move=0,1 yaw=111.71
1 grab plant move=0,1 yaw=113.69
1 grab plant move=0,1 yaw=115.67
1 grab move=-0.36,1 yaw=42.26
1 grab move=-0.36,1 yaw=44.24
1 grab move=-0.36,1 yaw=46.22
1 grab move=-0.36,1 yaw=48.2
1 grab move=-0.36,1 yaw=50.18
1 grab move=-0.36,1 yaw=52.16
1 grab move=-0.36,1 yaw=54.14
1 grab move=-0.36,1 yaw=56.12
1 plant move=0,1 yaw=47.42 pitch=-52.21
1 plant move=0,1 yaw=49.4
1 plant move=0,1 yaw=51.38
1 plant move=0,1 yaw=53.36
1 charge move=0.16,1 yaw=270 pitch=0
1 charge move=0.16,1 yaw=271.98
1 plant move=0,1 yaw=134.05
1 plant move=0,1 yaw=136.03
1 plant move=0,1 yaw=138.01
1 plant move=0,1 yaw=139.99
1 plant move=0,1 yaw=141.97
1 plant move=0,1 yaw=143.95
1 plant move=0,1 yaw=145.93
1 plant move=0,1 yaw=147.91
1 plant move=0,0.4 yaw=262.62
1 plant move=0,0.4 yaw=264.6
1 plant move=0,0.4 yaw=266.58
1 plant move=0,0.4 yaw=268.56
1 plant move=0,0.4 yaw=270.54
1 plant move=0,0.4 yaw=272.52
1 plant move=0,0.4 yaw=274.5
1 plant move=0,0.4 yaw=276.48
1 charge grab plant move=0,-0.14 yaw=270
1 charge grab plant move=0,-0.14 yaw=271.98
1 grab plant move=1,1 yaw=307.38 pitch=46.77
1 grab plant move=1,1 yaw=309.36
1 plant move=0,1 yaw=270 pitch=58.09
1 plant move=0,1 yaw=271.98
1 plant move=0,1 yaw=273.96
1 grab move=0,1 yaw=244.43 pitch=0
1 charge move=0,0.94 yaw=315
1 charge move=0,0.94 yaw=316.98
1 charge move=0,0.94 yaw=318.96
1 charge move=0,0.94 yaw=320.94
1 charge move=0,0.94 yaw=322.92
1 charge move=0,0.94 yaw=324.9
1 charge move=0,0.94 yaw=326.88
1 charge move=0,0.94 yaw=328.86
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
1 move=0,1 yaw=225 pitch=64.7
1 move=0,1 yaw=226.98
1 move=0,1 yaw=228.96
1 move=0,1 yaw=230.94
1 move=0,1 yaw=232.92
1 move=0,1 yaw=234.9
1 move=0,1 yaw=236.88
1 plant move=0.23,1 yaw=180 pitch=0
1 plant move=0.23,1 yaw=175.39
1 plant move=0.23,1 yaw=170.78
1 plant move=0.23,1 yaw=166.17
1 plant move=0.23,1 yaw=161.56
1 plant move=0.23,1 yaw=156.95
1 plant move=0.23,1 yaw=152.34
1 plant move=0.23,1 yaw=147.73
1 plant move=0.23,1 yaw=143.12
1 plant move=0.23,1 yaw=138.51
1 plant move=0.23,1 yaw=133.9
1 plant move=0.23,1 yaw=129.29
1 plant move=0.23,1 yaw=124.68
1 plant move=0.23,1 yaw=120.07
1 plant move=0.23,1 yaw=115.46
1 plant move=0.23,1 yaw=110.85
1 plant move=0.23,1 yaw=106.24
1 plant move=0.23,1 yaw=101.63
1 plant move=0.23,1 yaw=97.02
1 plant move=0.23,1 yaw=92.41
1 plant move=0.23,1 yaw=87.8
1 plant move=0.23,1 yaw=83.19
1 plant move=0.23,1 yaw=78.58
1 plant move=0.23,1 yaw=73.97
1 plant move=0.23,1 yaw=69.36
1 plant move=0.23,1 yaw=64.75
1 plant move=0.23,1 yaw=60.14
1 plant move=0.23,1 yaw=55.53
1 plant move=0.23,1 yaw=50.92
1 plant move=0.23,1 yaw=46.31
1 plant move=0.23,1 yaw=41.7
1 plant move=0.23,1 yaw=37.09
1 plant move=0.23,1 yaw=32.48
1 plant move=0.23,1 yaw=27.87
1 plant move=0.23,1 yaw=23.26
1 plant move=0.23,1 yaw=18.65
1 plant move=0.23,1 yaw=14.04
1 plant move=0.23,1 yaw=9.43
1 plant move=0.23,1 yaw=4.82
1 plant move=0.23,1 yaw=0.21
1 plant move=0.23,1 yaw=355.6
1 plant move=0.23,1 yaw=350.99
1 plant move=0.23,1 yaw=346.38
1 plant move=0.23,1 yaw=341.77
1 plant move=0.23,1 yaw=337.16
1 plant move=0.23,1 yaw=332.55
1 plant move=0.23,1 yaw=327.94
1 plant move=0.23,1 yaw=323.33
1 plant move=0.23,1 yaw=318.72
11 charge move=0,0.93 yaw=280.96
12 move=0,0.93
68 charge move=0,0.93
10 move=0,0.93
65 charge move=0,0.93
123 grab move=0.07,1 yaw=45 pitch=-12.73
teleport 49,54,8 at 4800
1 charge move=-0.72,1 yaw=294.1 pitch=-10.02
1 charge move=-0.72,1 yaw=288.76
1 charge move=-0.72,1 yaw=283.42
1 charge move=-0.72,1 yaw=278.08
1 charge move=-0.72,1 yaw=272.74
1 charge move=-0.72,1 yaw=267.4
1 charge move=-0.72,1 yaw=262.06
1 charge move=-0.72,1 yaw=256.72
1 charge move=-0.72,1 yaw=251.38
1 charge move=-0.72,1 yaw=246.04
1 charge move=-0.72,1 yaw=240.7
1 charge move=-0.72,1 yaw=235.36
1 charge move=-0.72,1 yaw=230.02
1 charge move=-0.72,1 yaw=224.68
1 charge move=-0.72,1 yaw=219.34
1 charge move=-0.72,1 yaw=214
1 charge move=-0.72,1 yaw=208.66
1 charge move=-0.72,1 yaw=203.32
1 charge move=-0.72,1 yaw=197.98
1 charge move=-0.72,1 yaw=192.64
1 charge move=-0.72,1 yaw=187.3
1 charge move=-0.72,1 yaw=181.96
1 charge move=-0.72,1 yaw=176.62
1 charge move=-0.72,1 yaw=171.28
1 charge move=-0.72,1 yaw=165.94
1 charge move=-0.72,1 yaw=160.6
1 charge move=-0.72,1 yaw=155.26
1 charge move=-0.72,1 yaw=149.92
1 charge move=-0.72,1 yaw=144.58
1 charge move=-0.72,1 yaw=139.24
1 charge move=-0.72,1 yaw=133.9
1 charge move=-0.72,1 yaw=128.56
1 charge move=-0.72,1 yaw=123.22
1 charge move=-0.72,1 yaw=117.88
1 charge move=-0.72,1 yaw=112.54
1 charge move=-0.72,1 yaw=107.2
1 charge move=-0.72,1 yaw=101.86
1 charge move=-0.72,1 yaw=96.52
1 charge move=-0.72,1 yaw=91.18
1 charge move=-0.72,1 yaw=85.84
1 charge move=-0.72,1 yaw=80.5
1 charge move=-0.72,1 yaw=75.16
1 charge move=-0.72,1 yaw=69.82
1 charge move=-0.72,1 yaw=64.48
1 charge move=-0.72,1 yaw=59.14
1 charge move=-0.72,1 yaw=53.8
1 charge move=-0.72,1 yaw=48.46
1 charge move=-0.72,1 yaw=43.12
1 charge move=-0.72,1 yaw=37.78
1 charge move=-0.72,1 yaw=32.44
1 charge move=-0.72,1 yaw=27.1
1 charge move=-0.72,1 yaw=21.76
1 charge move=-0.72,1 yaw=16.42
1 charge move=-0.72,1 yaw=11.08
1 charge move=-0.72,1 yaw=5.74
1 charge move=-0.72,1 yaw=0.4
1 charge move=-0.72,1 yaw=355.06
1 charge move=-0.72,1 yaw=349.72
1 charge move=-0.72,1 yaw=344.38
1 charge move=-0.72,1 yaw=339.04
1 charge move=-0.72,1 yaw=333.7
1 charge move=-0.72,1 yaw=328.36
1 charge move=-0.72,1 yaw=323.02
1 charge move=-0.72,1 yaw=317.68
1 charge move=-0.72,1 yaw=312.34
1 charge move=-0.72,1 yaw=307
1 charge move=-0.72,1 yaw=301.66
1 charge move=-0.72,1 yaw=296.32
1 charge move=-0.72,1 yaw=290.98
1 charge move=-0.72,1 yaw=285.64
1 charge move=-0.72,1 yaw=280.3
1 charge move=-0.72,1 yaw=274.96
1 charge move=-0.72,1 yaw=269.62
1 charge move=-0.72,1 yaw=264.28
1 charge move=-0.72,1 yaw=258.94
1 charge move=-0.72,1 yaw=253.6
1 charge move=-0.72,1 yaw=248.26
1 charge move=-0.72,1 yaw=242.92
1 charge move=-0.72,1 yaw=237.58
1 charge move=-0.72,1 yaw=232.24
1 charge move=-0.72,1 yaw=226.9
1 charge move=-0.72,1 yaw=221.56
1 charge move=-0.72,1 yaw=216.22
1 charge move=-0.72,1 yaw=210.88
1 charge move=-0.72,1 yaw=205.54
1 charge move=-0.72,1 yaw=200.2
1 charge move=-0.72,1 yaw=194.86
1 charge move=-0.72,1 yaw=189.52
1 charge move=-0.72,1 yaw=184.18
1 charge move=-0.72,1 yaw=178.84
1 charge move=-0.72,1 yaw=173.5

entity mover:0 drift1
entity mover:1 drift2
entity mover:2 tide1
entity mover:3 tide2
entity mover:4 barge
entity mover:5 weave1
entity mover:6 weave2
entity mover:7 door
entity trigger:0 door_pedestal
entity prop:0 moon
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 180 mover_arrived mover:2
event 180 mover_arrived mover:3
event 180 mover_arrived mover:5
event 180 mover_arrived mover:6
event 210 mover_arrived mover:1
event 240 mover_arrived mover:0
event 241 mover_started mover:2
event 241 mover_started mover:3
event 241 mover_started mover:5
event 241 mover_started mover:6
event 247 bounce default
event 253 grab prop:0
event 257 release prop:0
event 271 mover_started mover:1
event 301 mover_started mover:0
event 327 grab prop:0
event 329 release prop:0
event 334 miss meter=0.21 by=28
event 334 bounce penalty meter=0.21 released=-47
event 360 mover_arrived mover:4
event 411 bounce default
event 420 mover_arrived mover:2
event 420 mover_arrived mover:3
event 420 mover_arrived mover:5
event 420 mover_arrived mover:6
event 451 mover_started mover:4
event 480 mover_arrived mover:1
event 481 mover_started mover:2
event 481 mover_started mover:3
event 481 mover_started mover:5
event 481 mover_started mover:6
event 493 bounce default
event 540 mover_arrived mover:0
event 541 mover_started mover:1
event 575 bounce default
event 601 mover_started mover:0
event 658 bounce default
event 660 mover_arrived mover:2
event 660 mover_arrived mover:3
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 697 grab prop:0
event 721 mover_started mover:2
event 721 mover_started mover:3
event 721 mover_started mover:5
event 721 mover_started mover:6
event 740 bounce power meter=0.42 released=-1
event 750 mover_arrived mover:1
event 810 mover_arrived mover:4
event 811 mover_started mover:1
event 840 mover_arrived mover:0
event 900 mover_arrived mover:2
event 900 mover_arrived mover:3
event 900 mover_arrived mover:5
event 900 mover_arrived mover:6
event 901 mover_started mover:0
event 901 mover_started mover:4
event 928 killbox
event 928 respawn
event 928 prop_returned prop:0
event 928 release prop:0
event 929 bounce default
event 930 post_coyote_bounce power meter=0.01 released=1
event 961 mover_started mover:2
event 961 mover_started mover:3
event 961 mover_started mover:5
event 961 mover_started mover:6
event 1011 bounce power meter=0.71 released=-1 combo=1
event 1020 mover_arrived mover:1
event 1081 mover_started mover:1
event 1140 mover_arrived mover:0
event 1140 mover_arrived mover:2
event 1140 mover_arrived mover:3
event 1140 mover_arrived mover:5
event 1140 mover_arrived mover:6
event 1162 bounce power meter=1 combo=2
event 1201 mover_started mover:0
event 1201 mover_started mover:2
event 1201 mover_started mover:3
event 1201 mover_started mover:5
event 1201 mover_started mover:6
event 1260 mover_arrived mover:4
event 1290 mover_arrived mover:1
event 1351 mover_started mover:1
event 1351 mover_started mover:4
event 1380 mover_arrived mover:2
event 1380 mover_arrived mover:3
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1397 killbox
event 1397 respawn
event 1398 bounce default
event 1440 mover_arrived mover:0
event 1441 mover_started mover:2
event 1441 mover_started mover:3
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1480 bounce default
event 1501 mover_started mover:0
event 1560 mover_arrived mover:1
event 1567 bounce power meter=1 released=-6
event 1620 mover_arrived mover:2
event 1620 mover_arrived mover:3
event 1620 mover_arrived mover:5
event 1620 mover_arrived mover:6
event 1621 mover_started mover:1
event 1681 mover_started mover:2
event 1681 mover_started mover:3
event 1681 mover_started mover:5
event 1681 mover_started mover:6
event 1710 mover_arrived mover:4
event 1740 mover_arrived mover:0
event 1801 mover_started mover:0
event 1801 mover_started mover:4
event 1801 killbox
event 1801 respawn
event 1802 bounce default
event 1803 post_coyote_bounce power meter=0.01 released=1
event 1830 mover_arrived mover:1
event 1860 mover_arrived mover:2
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:5
event 1860 mover_arrived mover:6
event 1884 bounce default
event 1891 mover_started mover:1
event 1921 mover_started mover:2
event 1921 mover_started mover:3
event 1921 mover_started mover:5
event 1921 mover_started mover:6
event 1972 bounce default
event 2035 miss meter=1 by=51
event 2040 mover_arrived mover:0
event 2059 bounce penalty meter=1
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2100 mover_arrived mover:3
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2101 mover_started mover:0
event 2118 bounce default
event 2160 mover_arrived mover:4
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2161 mover_started mover:3
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2197 bounce default
event 2251 mover_started mover:4
event 2269 grab prop:0
event 2271 release prop:0
event 2280 plant
event 2283 bounce default
event 2287 post_coyote_bounce power meter=0.06 released=4
event 2340 mover_arrived mover:0
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:3
event 2340 mover_arrived mover:5
event 2340 mover_arrived mover:6
event 2364 bounce power meter=0.11 released=-1 combo=1
event 2370 mover_arrived mover:1
event 2401 mover_started mover:0
event 2401 mover_started mover:2
event 2401 mover_started mover:3
event 2401 mover_started mover:5
event 2401 mover_started mover:6
event 2431 mover_started mover:1
event 2431 plant
event 2443 bounce default
event 2446 post_coyote_bounce power meter=0.03 released=3
event 2454 grab prop:0
event 2458 release prop:0
event 2538 plant
event 2580 mover_arrived mover:2
event 2580 mover_arrived mover:3
event 2580 mover_arrived mover:5
event 2580 mover_arrived mover:6
event 2610 mover_arrived mover:4
event 2640 mover_arrived mover:0
event 2640 mover_arrived mover:1
event 2641 mover_started mover:2
event 2641 mover_started mover:3
event 2641 mover_started mover:5
event 2641 mover_started mover:6
event 2682 bounce power meter=1
event 2690 grab prop:0
event 2701 mover_started mover:0
event 2701 mover_started mover:1
event 2701 mover_started mover:4
event 2820 mover_arrived mover:2
event 2820 mover_arrived mover:3
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2857 plant
event 2881 mover_started mover:2
event 2881 mover_started mover:3
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2910 mover_arrived mover:1
event 2933 bounce default
event 2934 post_coyote_bounce power meter=0.01 released=1
event 2940 mover_arrived mover:0
event 2971 mover_started mover:1
event 3001 mover_started mover:0
event 3009 bounce power meter=0.71 released=-1 combo=1
event 3060 mover_arrived mover:2
event 3060 mover_arrived mover:3
event 3060 mover_arrived mover:4
event 3060 mover_arrived mover:5
event 3060 mover_arrived mover:6
event 3106 release prop:0
event 3121 mover_started mover:2
event 3121 mover_started mover:3
event 3121 mover_started mover:5
event 3121 mover_started mover:6
event 3151 mover_started mover:4
event 3180 mover_arrived mover:1
event 3218 killbox
event 3218 respawn
event 3219 bounce default
event 3220 post_coyote_bounce power meter=0.01 released=1
event 3236 prop_returned prop:0
event 3240 mover_arrived mover:0
event 3241 mover_started mover:1
event 3300 mover_arrived mover:2
event 3300 mover_arrived mover:3
event 3300 mover_arrived mover:5
event 3300 mover_arrived mover:6
event 3301 mover_started mover:0
event 3301 bounce power meter=0.71 released=-1 combo=1
event 3361 mover_started mover:2
event 3361 mover_started mover:3
event 3361 mover_started mover:5
event 3361 mover_started mover:6
event 3450 mover_arrived mover:1
event 3510 mover_arrived mover:4
event 3510 killbox
event 3510 respawn
event 3511 mover_started mover:1
event 3511 bounce default
event 3540 mover_arrived mover:0
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:3
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3592 bounce default
event 3601 mover_started mover:0
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3674 bounce default
event 3720 mover_arrived mover:1
event 3757 bounce default
event 3780 mover_arrived mover:2
event 3780 mover_arrived mover:3
event 3780 mover_arrived mover:5
event 3780 mover_arrived mover:6
event 3781 mover_started mover:1
event 3839 bounce power meter=0.39 released=-1
event 3840 mover_arrived mover:0
event 3841 mover_started mover:2
event 3841 mover_started mover:3
event 3841 mover_started mover:5
event 3841 mover_started mover:6
event 3901 mover_started mover:0
event 3958 bounce default
event 3960 mover_arrived mover:4
event 3990 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4020 mover_arrived mover:3
event 4020 mover_arrived mover:5
event 4020 mover_arrived mover:6
event 4051 mover_started mover:1
event 4051 mover_started mover:4
event 4081 mover_started mover:2
event 4081 mover_started mover:3
event 4081 mover_started mover:5
event 4081 mover_started mover:6
event 4128 killbox
event 4128 respawn
event 4129 bounce default
event 4140 mover_arrived mover:0
event 4201 mover_started mover:0
event 4211 bounce power meter=0.84 released=-1
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4260 mover_arrived mover:3
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4321 mover_started mover:3
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4353 grab prop:0
event 4357 release prop:0
event 4376 plant
event 4381 bounce power meter=0.04
event 4410 mover_arrived mover:4
event 4440 mover_arrived mover:0
event 4461 bounce power meter=0.13 released=-11 combo=1
event 4500 mover_arrived mover:2
event 4500 mover_arrived mover:3
event 4500 mover_arrived mover:5
event 4500 mover_arrived mover:6
event 4501 mover_started mover:0
event 4501 mover_started mover:4
event 4530 mover_arrived mover:1
event 4561 mover_started mover:2
event 4561 mover_started mover:3
event 4561 mover_started mover:5
event 4561 mover_started mover:6
event 4591 mover_started mover:1
event 4630 killbox
event 4630 respawn
event 4631 bounce default
event 4632 post_coyote_bounce power meter=0.01 released=1
event 4713 bounce power meter=0.71 released=-1 combo=1
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:3
event 4740 mover_arrived mover:5
event 4740 mover_arrived mover:6
event 4800 mover_arrived mover:1
event 4801 mover_started mover:0
event 4801 mover_started mover:2
event 4801 mover_started mover:3
event 4801 mover_started mover:5
event 4801 mover_started mover:6
event 4860 mover_arrived mover:4
event 4861 mover_started mover:1
event 4951 mover_started mover:4
event 4952 killbox
event 4952 respawn
event 4953 bounce default
event 4980 mover_arrived mover:2
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
pose rider position 0:-1,0,0 2:-1,0.02,0 14:-1,0.51,0 21:-1.02,0.8,0.31 32:-1.14,1.25,0.63 42:-1.32,1.62,0.78 53:-1.62,1.97,0.78
pose rider position 63:-1.96,2.2,0.64 74:-2.38,2.35,0.32 82:-2.67,2.37,0 97:-2.97,1.84,0 101:-3.03,1.68,0.22 112:-3.12,1.24,0.57
pose rider position 122:-3.08,0.86,0.75 132:-2.96,0.48,0.8 142:-2.76,0.11,0.7 153:-2.48,-0.25,0.44 163:-2.18,-0.54,0.05
pose rider position 164:-2.15,-0.57,0 179:-1.59,-0.86,0 184:-1.41,-0.95,0.25 195:-0.99,-1.14,0.59 205:-0.6,-1.29,0.76 214:-0.25,-1.42,0.8
pose rider position 225:0.19,-1.56,0.69 236:0.63,-1.68,0.41 246:1.03,-1.79,0.01 267:1.89,-1.98,0 271:2.05,-2,0.23 283:2.54,-2.08,0.6
pose rider position 293:2.91,-2.16,0.76 302:3.12,-2.25,0.8 313:3.24,-2.39,0.68 323:3.24,-2.55,0.43 334:3.15,-2.74,0 350:2.68,-2.95,0
pose rider position 354:2.54,-3,0.2 365:2.12,-3.14,0.5 374:1.75,-3.23,0.63 384:1.34,-3.32,0.65 395:0.89,-3.39,0.5 406:0.44,-3.45,0.19
pose rider position 411:0.23,-3.48,0 425:-0.35,-3.51,0 431:-0.6,-3.53,0.27 441:-1.02,-3.55,0.59 452:-1.47,-3.57,0.77 463:-1.93,-3.58,0.79
pose rider position 473:-2.35,-3.6,0.65 482:-2.72,-3.61,0.42 493:-3.18,-3.62,0 508:-3.81,-3.63,0 512:-3.97,-3.63,0.22 524:-4.46,-3.64,0.6
pose rider position 533:-4.72,-3.64,0.75 543:-4.85,-3.63,0.8 553:-4.83,-3.62,0.7 563:-4.7,-3.59,0.47 574:-4.45,-3.56,0.05
pose rider position 575:-4.42,-3.55,0 590:-3.8,-3.48,0 595:-3.59,-3.45,0.25 606:-3.13,-3.4,0.59 616:-2.72,-3.36,0.76 625:-2.35,-3.31,0.8
pose rider position 636:-1.89,-3.26,0.69 647:-1.44,-3.21,0.41 657:-1.02,-3.17,0.01 673:-0.36,-3.1,0 677:-0.19,-3.08,0.23
pose rider position 689:0.3,-3.03,0.6 699:0.72,-2.99,0.76 708:1.03,-2.99,0.8 719:1.28,-3.06,0.68 729:1.41,-3.2,0.43 740:1.47,-3.44,0
pose rider position 748:1.23,-3.85,0 752:1.09,-4.06,0 756:0.96,-4.27,0.36 769:0.49,-4.95,1.14 779:0.12,-5.46,1.59 789:-0.27,-5.96,1.9
pose rider position 799:-0.67,-6.45,2.07 809:-1.07,-6.93,2.11 819:-1.49,-7.41,2 829:-1.91,-7.88,1.76 839:-2.33,-8.35,1.38
pose rider position 850:-2.8,-8.86,0.8 861:-3.28,-9.37,0.05 872:-3.76,-9.87,-0.87 883:-4.24,-10.37,-1.95 894:-4.73,-10.87,-3.21
pose rider position 904:-5.17,-11.32,-4.49 914:-5.61,-11.77,-5.92 924:-6.05,-12.22,-7.48 927:-6.17,-12.36,-7.98 928:-1,0,0
pose rider position 942:-0.78,0.13,0 949:-0.68,0.22,0.31 959:-0.56,0.36,0.62 970:-0.48,0.48,0.8 981:-0.43,0.52,0.81 991:-0.34,0.54,0.67
pose rider position 1001:-0.22,0.57,0.4 1011:-0.09,0.64,0 1022:-0.21,1,0 1025:-0.25,1.09,0.34 1037:-0.41,1.44,1.34 1048:-0.54,1.68,2.09
pose rider position 1059:-0.61,1.9,2.67 1069:-0.64,2.13,3.05 1079:-0.7,2.4,3.29 1089:-0.79,2.68,3.4 1099:-0.9,2.92,3.36
pose rider position 1109:-1,3.09,3.19 1119:-1.12,3.29,2.88 1129:-1.31,3.55,2.43 1140:-1.59,3.91,1.77 1151:-1.89,4.25,0.95
pose rider position 1161:-2.17,4.57,0.05 1162:-2.19,4.6,0 1167:-2.48,4.88,0 1175:-2.99,5.39,0 1178:-3.18,5.58,0.42 1189:-3.88,6.28,1.57
pose rider position 1200:-4.58,6.98,2.56 1211:-5.29,7.68,3.38 1221:-5.93,8.31,3.98 1231:-6.57,8.94,4.44 1241:-7.22,9.57,4.77
pose rider position 1251:-7.86,10.19,4.95 1261:-8.5,10.82,5 1272:-9.21,11.51,4.89 1283:-9.93,12.2,4.61 1293:-10.57,12.83,4.21
pose rider position 1303:-11.22,13.45,3.67 1313:-11.87,14.08,3 1323:-12.51,14.7,2.18 1333:-13.17,15.32,1.23 1344:-13.94,15.94,0.02
pose rider position 1355:-14.74,16.52,-1.36 1365:-15.49,17.02,-2.76 1375:-16.25,17.51,-4.3 1385:-17.01,17.99,-5.97 1395:-17.76,18.48,-7.79
pose rider position 1396:-17.84,18.53,-7.98 1397:-1,0,0 1400:-1.04,0.04,0 1412:-1.4,0.39,0 1419:-1.6,0.59,0.31 1430:-1.91,0.94,0.63
pose rider position 1440:-2.17,1.26,0.78 1451:-2.42,1.64,0.78 1461:-2.62,2.01,0.64 1472:-2.8,2.43,0.32 1480:-2.91,2.75,0
pose rider position 1500:-2.99,3.58,0 1504:-3,3.74,0.22 1515:-2.99,4.2,0.57 1525:-2.93,4.61,0.75 1535:-2.84,5.02,0.8 1545:-2.7,5.41,0.7
pose rider position 1556:-2.5,5.83,0.44 1566:-2.27,6.17,0.05 1567:-2.24,6.2,0 1570:-2.07,6.24,0 1579:-1.39,6.25,0 1582:-1.17,6.26,0.42
pose rider position 1593:-0.34,6.26,1.57 1604:0.48,6.26,2.56 1615:1.31,6.28,3.38 1625:2.05,6.32,3.98 1635:2.8,6.41,4.44
pose rider position 1645:3.54,6.53,4.77 1655:4.26,6.73,4.95 1665:4.96,7.01,5 1676:5.69,7.4,4.89 1687:6.37,7.86,4.61 1697:6.94,8.34,4.21
pose rider position 1707:7.48,8.86,3.67 1717:7.99,9.42,3 1727:8.45,10,2.18 1737:8.89,10.61,1.23 1748:9.34,11.31,0.02 1758:9.71,11.96,-1.23
pose rider position 1768:10.07,12.62,-2.61 1778:10.4,13.29,-4.14 1787:10.68,13.9,-5.63 1797:10.98,14.59,-7.41 1800:11.07,14.8,-7.98
pose rider position 1801:-1,0,0 1804:-0.99,0.05,0 1815:-0.87,0.53,0 1822:-0.79,0.84,0.31 1832:-0.68,1.28,0.62 1843:-0.58,1.72,0.8
pose rider position 1854:-0.56,2,0.81 1864:-0.6,2.11,0.67 1874:-0.69,2.13,0.4 1884:-0.84,2.05,0 1904:-1.41,1.44,0 1909:-1.55,1.29,0.25
pose rider position 1921:-1.87,0.91,0.62 1932:-2.16,0.55,0.78 1943:-2.44,0.19,0.78 1953:-2.69,-0.14,0.63 1963:-2.94,-0.47,0.34
pose rider position 1971:-3.14,-0.74,0.01 1992:-3.65,-1.45,0 1996:-3.75,-1.59,0.23 2008:-4.04,-2,0.6 2018:-4.28,-2.34,0.76
pose rider position 2027:-4.49,-2.64,0.8 2038:-4.75,-3.02,0.68 2048:-4.93,-3.32,0.43 2059:-5.06,-3.61,0 2080:-5.06,-4.05,0
pose rider position 2087:-5.04,-4.18,0.16 2098:-4.95,-4.37,0.25 2108:-4.82,-4.53,0.19 2118:-4.64,-4.66,0 2130:-4.16,-4.73,0
pose rider position 2134:-4,-4.74,0.22 2146:-3.5,-4.78,0.6 2156:-3.08,-4.79,0.76 2165:-2.71,-4.78,0.8 2175:-2.29,-4.76,0.7
pose rider position 2186:-1.83,-4.72,0.44 2197:-1.38,-4.66,0 2212:-0.77,-4.54,0 2217:-0.56,-4.49,0.25 2228:-0.12,-4.38,0.59
pose rider position 2238:0.28,-4.28,0.76 2247:0.64,-4.17,0.8 2258:1.08,-4.04,0.69 2269:1.52,-3.89,0.41 2279:1.9,-3.74,0.01
pose rider position 2284:2.01,-3.69,0 2288:2.14,-3.61,0 2290:2.15,-3.51,0 2296:2.2,-3.26,0.3 2306:2.25,-2.86,0.66 2317:2.25,-2.43,0.89
pose rider position 2328:2.26,-1.99,0.96 2338:2.22,-1.63,0.87 2348:2.19,-1.38,0.64 2358:2.22,-1.21,0.28 2364:2.27,-1.1,0
pose rider position 2367:2.33,-1.16,0 2378:2.66,-1.58,0 2385:2.83,-1.82,0.37 2397:3.1,-2.19,0.81 2400:3.18,-2.26,0.89 2401:5,-2.5,1.94
pose rider position 2412:4.96,-2.51,1.83 2422:4.87,-2.49,1.59 2431:4.8,-2.49,1.25 2443:4.81,-2.51,1.25 2446:4.88,-2.58,1.25
pose rider position 2447:4.91,-2.58,1.25 2454:5.08,-2.6,1.57 2463:5.29,-2.64,1.87 2474:5.6,-2.69,2.08 2485:5.98,-2.75,2.12
pose rider position 2495:6.37,-2.8,2.01 2505:6.79,-2.86,1.77 2515:7.2,-2.91,1.38 2526:7.66,-2.96,0.8 2536:8.07,-3.01,0.12
pose rider position 2538:8.15,-3.02,0 2542:8.18,-3.02,0 2681:8.18,-3.02,0 2688:8.43,-3.04,0 2691:8.55,-3.05,0.45 2702:8.88,-3.04,1.59
pose rider position 2713:9.05,-2.97,2.57 2722:9.11,-2.86,3.25 2731:9.1,-2.7,3.83 2742:8.99,-2.44,4.37 2753:8.77,-2.11,4.75
pose rider position 2763:8.52,-1.77,4.94 2774:8.22,-1.44,5 2784:8.02,-1.24,4.9 2794:7.94,-1.12,4.67 2805:7.97,-0.97,4.25
pose rider position 2815:8.04,-0.73,3.72 2825:8.07,-0.4,3.06 2835:8.01,-0.03,2.25 2845:7.87,0.3,1.31 2855:7.69,0.52,0.23
pose rider position 2857:7.66,0.55,0 2932:7.66,0.55,0 2936:7.74,0.67,0 2940:7.84,0.82,0 2945:7.96,1.01,0.26 2957:8.26,1.46,0.63
pose rider position 2967:8.51,1.83,0.79 2977:8.76,2.21,0.82 2987:9.01,2.58,0.7 2997:9.26,2.96,0.45 3007:9.51,3.33,0.06 3009:9.56,3.41,0
pose rider position 3020:10.02,4.1,0 3024:10.18,4.36,0.44 3036:10.69,5.12,1.41 3046:11.12,5.76,2.09 3057:11.58,6.47,2.67
pose rider position 3067:12.01,7.1,3.05 3077:12.43,7.74,3.29 3087:12.85,8.38,3.4 3097:13.25,8.98,3.36 3107:13.56,9.45,3.19
pose rider position 3118:13.91,9.83,2.84 3129:14.19,10.06,2.32 3138:14.31,10.16,1.77 3148:14.32,10.26,1.03 3159:14.26,10.46,0.05
pose rider position 3169:14.18,10.71,-0.99 3179:14.03,10.93,-2.16 3190:13.78,11.13,-3.61 3201:13.45,11.29,-5.23 3211:13.06,11.39,-6.85
pose rider position 3217:12.82,11.44,-7.89 3218:-1,0,0 3221:-1.05,-0.02,0 3232:-1.4,-0.18,0 3239:-1.65,-0.3,0.31 3249:-2.03,-0.47,0.62
pose rider position 3260:-2.44,-0.66,0.8 3271:-2.86,-0.85,0.81 3281:-3.24,-1.03,0.67 3291:-3.62,-1.2,0.4 3301:-4,-1.38,0
pose rider position 3312:-4.75,-1.72,0 3315:-4.95,-1.82,0.34 3327:-5.79,-2.2,1.34 3338:-6.56,-2.55,2.09 3349:-7.32,-2.9,2.67
pose rider position 3359:-8.02,-3.22,3.05 3369:-8.69,-3.52,3.29 3379:-9.27,-3.75,3.4 3389:-9.76,-3.92,3.36 3399:-10.16,-4.03,3.19
pose rider position 3409:-10.48,-4.08,2.88 3419:-10.72,-4.08,2.43 3430:-10.89,-4.02,1.77 3441:-10.99,-3.91,0.95 3451:-11.03,-3.76,0.05
pose rider position 3462:-11.01,-3.54,-1.09 3473:-10.93,-3.25,-2.41 3483:-10.81,-2.94,-3.75 3493:-10.7,-2.54,-5.23 3503:-10.61,-2.13,-6.84
pose rider position 3509:-10.56,-1.89,-7.88 3510:-1,0,0 3512:-1,0.02,0 3524:-1.01,0.51,0 3531:-1.02,0.81,0.31 3542:-1.03,1.26,0.63
pose rider position 3552:-1.03,1.68,0.78 3563:-1.04,2.14,0.78 3573:-1.05,2.55,0.64 3584:-1.06,3.01,0.32 3592:-1.07,3.35,0
pose rider position 3607:-1.08,3.97,0 3611:-1.07,4.13,0.22 3622:-0.94,4.57,0.57 3632:-0.73,4.93,0.75 3642:-0.45,5.23,0.8
pose rider position 3652:-0.11,5.48,0.7 3663:0.3,5.68,0.44 3673:0.69,5.82,0.05 3674:0.73,5.83,0 3689:1.35,5.87,0 3694:1.56,5.88,0.25
pose rider position 3705:2.02,5.89,0.59 3715:2.44,5.88,0.76 3724:2.81,5.86,0.8 3735:3.27,5.83,0.69 3746:3.73,5.8,0.41 3756:4.14,5.76,0.01
pose rider position 3772:4.8,5.68,0 3776:4.97,5.66,0.23 3788:5.46,5.6,0.6 3798:5.88,5.54,0.76 3807:6.2,5.49,0.8 3818:6.47,5.38,0.68
pose rider position 3828:6.7,5.18,0.43 3839:7.04,4.9,0 3851:7.76,4.76,0 3855:8.01,4.73,0.33 3866:8.65,4.74,0.99 3875:9.06,4.8,1.41
pose rider position 3886:9.4,4.82,1.77 3897:9.68,4.73,1.96 3908:10.03,4.54,1.98 3919:10.46,4.38,1.84 3929:10.87,4.34,1.56
pose rider position 3939:11.22,4.38,1.14 3949:11.43,4.44,0.59 3957:11.51,4.45,0.04 3958:11.53,4.45,0 3982:12.48,4.18,0 3986:12.64,4.14,0.22
pose rider position 3998:13.13,4.01,0.6 4008:13.53,3.92,0.76 4017:13.9,3.84,0.8 4027:14.31,3.75,0.7 4037:14.71,3.67,0.46
pose rider position 4047:15.12,3.59,0.09 4057:15.53,3.52,-0.42 4067:15.94,3.44,-1.07 4078:16.39,3.36,-1.95 4088:16.8,3.28,-2.9
pose rider position 4097:17.17,3.22,-3.86 4108:17.62,3.14,-5.2 4119:18.08,3.06,-6.7 4127:18.4,3,-7.9 4128:-1,0,0 4131:-0.95,-0.01,0
pose rider position 4143:-0.45,-0.09,0 4150:-0.17,-0.14,0.31 4161:0.29,-0.22,0.63 4171:0.7,-0.29,0.78 4182:1.12,-0.45,0.78
pose rider position 4192:1.44,-0.67,0.64 4202:1.62,-0.85,0.35 4211:1.72,-0.9,0 4214:1.78,-0.81,0 4222:2.05,-0.29,0 4225:2.16,-0.1,0.38
pose rider position 4236:2.61,0.53,1.41 4246:3.01,0.98,2.2 4256:3.33,1.31,2.86 4266:3.67,1.54,3.38 4276:4.03,1.67,3.76 4287:4.46,1.68,4.02
pose rider position 4298:4.9,1.58,4.11 4309:5.31,1.37,4.03 4320:5.68,1.11,3.78 4331:6.03,0.81,3.37 4342:6.33,0.47,2.78 4352:6.57,0.13,2.11
pose rider position 4362:6.78,-0.22,1.29 4373:7.03,-0.56,0.24 4375:7.07,-0.62,0.02 4378:7.11,-0.69,0 4381:7.13,-0.69,0 4389:7.5,-0.7,0
pose rider position 4393:7.68,-0.71,0.24 4405:8.18,-0.74,0.65 4416:8.63,-0.82,0.86 4427:9.07,-0.91,0.9 4438:9.52,-0.95,0.77
pose rider position 4448:9.93,-0.95,0.51 4458:10.34,-0.94,0.11 4460:10.42,-0.93,0.01 4475:11.25,-0.68,0 4479:11.45,-0.6,0.26
pose rider position 4490:11.98,-0.33,0.71 4500:12.41,-0.02,0.98 4510:12.85,0.28,1.11 4520:13.26,0.6,1.11 4531:13.67,0.99,0.94
pose rider position 4541:13.99,1.35,0.64 4551:14.27,1.7,0.2 4561:14.54,1.95,-0.37 4571:14.82,2.12,-1.09 4581:14.98,2.25,-1.94
pose rider position 4592:15.1,2.5,-3.04 4603:15.26,2.85,-4.31 4613:15.49,3.2,-5.61 4622:15.75,3.46,-6.9 4629:15.97,3.6,-7.98
pose rider position 4630:-1,0,0 4633:-0.99,-0.05,0 4644:-0.9,-0.51,0 4651:-0.85,-0.79,0.31 4661:-0.77,-1.21,0.62 4672:-0.68,-1.66,0.8
pose rider position 4683:-0.59,-2.11,0.81 4693:-0.51,-2.52,0.67 4703:-0.43,-2.93,0.4 4713:-0.35,-3.35,0 4724:-0.19,-4.16,0
pose rider position 4727:-0.15,-4.38,0.34 4739:0.02,-5.29,1.34 4750:0.18,-6.11,2.09 4761:0.34,-6.94,2.67 4771:0.49,-7.7,3.05
pose rider position 4781:0.64,-8.45,3.29 4791:0.79,-9.19,3.4 4800:0.99,-9.78,3.37 4801:49,54,8 4811:49.05,54.05,7.91 4822:49.2,54.17,7.65
pose rider position 4832:49.42,54.36,7.27 4843:49.74,54.64,6.69 4854:50.08,54.94,5.94 4864:50.4,55.22,5.11 4874:50.71,55.49,4.15
pose rider position 4884:51.03,55.76,3.04 4894:51.34,56.04,1.8 4904:51.66,56.31,0.42 4915:52.02,56.59,-1.26 4926:52.4,56.77,-3.11
pose rider position 4936:52.66,56.83,-4.94 4946:52.77,56.86,-6.9 4951:52.78,56.9,-7.94 4952:-1,0,0 4955:-1.01,0.05,0 4967:-1.1,0.55,0
pose rider position 4974:-1.11,0.84,0.31 4985:-1.04,1.23,0.63 4994:-0.96,1.43,0.77 5000:-0.95,1.5,0.8
pose rider meter 0:0 254:0 261:0.07 262:0 270:0.04 286:0.21 287:0 698:0 738:0.42 739:0 750:0.02 845:1 927:1 928:0 941:0
pose rider meter 1009:0.71 1010:0 1021:0.02 1116:1 1161:1 1162:0 1172:0.02 1267:1 1396:1 1397:0 1494:1 1560:1 1561:0
pose rider meter 1646:0 1743:1 1800:1 1801:0 1814:0 1911:1 1983:1 1984:0 2276:0 2279:0.03 2281:0.01 2286:0.06 2287:0
pose rider meter 2296:0.09 2297:0 2309:0 2312:0.03 2315:0 2328:0.14 2329:0 2338:0.02 2348:0.13 2349:0 2362:0.11 2363:0
pose rider meter 2372:0.03 2373:0.04 2375:0 2384:0.06 2391:0.14 2392:0 2403:0.02 2405:0.04 2407:0 2415:0.03 2416:0.04
pose rider meter 2418:0 2424:0.04 2426:0 2442:0 2445:0.03 2448:0 2453:0.02 2461:0.02 2537:0.81 2538:0 2635:1 2681:1 2682:0
pose rider meter 2693:0.02 2771:0.83 2772:0 2932:0 2941:0.02 3007:0.71 3008:0 3019:0.02 3090:0.76 3091:0 3162:0 3217:0.57
pose rider meter 3218:0 3231:0 3299:0.71 3300:0 3311:0.02 3406:1 3478:1 3479:0 3800:0 3837:0.39 3838:0 3849:0.02 3944:1
pose rider meter 3969:1 3970:0 4128:0 4209:0.84 4210:0 4221:0.02 4250:0.32 4251:0 4354:0 4366:0.13 4367:0 4375:0.05 4376:0
pose rider meter 4380:0.04 4382:0 4394:0 4407:0.02 4411:0.06 4412:0 4417:0.04 4419:0 4425:0.04 4427:0 4431:0.03 4434:0
pose rider meter 4443:0.06 4449:0.13 4450:0 4461:0.09 4462:0 4481:0 4508:0.28 4509:0 4529:0 4531:0.02 4549:0.02 4557:0.02
pose rider meter 4563:0.08 4564:0 4620:0 4629:0.09 4630:0 4643:0 4711:0.71 4712:0 4723:0.02 4786:0.68 4787:0 4909:0 4951:0.44
pose rider meter 4952:0 5000:0.5
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 261:0.18 266:0 267:-0.05 272:0.01 334:0 340:0.2 346:0.13 350:-0.04 356:0.01 411:0.01
pose rider spring 417:0.18 422:0.12 425:-0.02 493:0.02 499:0.2 504:0.14 508:-0.04 514:0.01 575:0 581:0.2 586:0.14 590:-0.03
pose rider spring 602:0 657:0 663:0.19 668:0.16 673:-0.05 678:0.01 740:0 746:0.2 749:0.16 752:-0.06 756:0.01 932:0.01
pose rider spring 941:0.04 943:-0.01 1011:0.02 1017:0.22 1020:0.14 1022:-0.05 1027:0.01 1161:0 1166:0.33 1169:0.4 1172:0.26
pose rider spring 1175:-0.07 1179:0.02 1402:0.02 1411:0.04 1413:-0.01 1480:0.02 1486:0.2 1495:0.17 1500:-0.04 1506:0.01
pose rider spring 1567:0 1573:0.25 1576:0.23 1578:0.06 1579:-0.07 1583:0.02 1806:0.02 1814:0.04 1816:-0.01 1884:0.02 1890:0.2
pose rider spring 1898:0.19 1904:-0.03 1916:0 1971:0 1977:0.19 1986:0.18 1991:0 1992:-0.05 1997:0.01 2059:0.01 2065:0.2
pose rider spring 2074:0.13 2081:-0.01 2118:0.02 2125:0.13 2129:0.01 2130:-0.04 2136:0.01 2197:0 2203:0.2 2208:0.14 2212:-0.03
pose rider spring 2224:0 2279:0 2285:0.12 2289:0.04 2290:-0.02 2364:0 2369:0.2 2373:0.2 2378:-0.01 2432:0.03 2442:0.07
pose rider spring 2446:0.04 2447:-0.02 2538:0.03 2542:0.14 2567:0.12 2652:0.45 2681:0.45 2684:0.33 2687:0.03 2688:-0.09
pose rider spring 2692:0.03 2857:0 2860:0.17 2867:0.16 2885:0.04 2937:0.04 2939:0.02 2940:-0.04 2946:0.01 3009:0.03 3014:0.21
pose rider spring 3017:0.19 3020:-0.05 3025:0.01 3222:0.01 3231:0.04 3233:-0.01 3301:0.02 3307:0.22 3310:0.14 3312:-0.05
pose rider spring 3317:0.01 3514:0.01 3523:0.04 3525:-0.01 3592:0.02 3598:0.2 3603:0.14 3607:-0.04 3613:0.01 3674:0 3680:0.2
pose rider spring 3685:0.14 3689:-0.03 3701:0 3756:0 3762:0.19 3767:0.16 3772:-0.05 3777:0.01 3839:0 3845:0.2 3848:0.16
pose rider spring 3851:-0.04 3857:0.01 3958:0.03 3963:0.29 3973:0.28 3979:0.11 3982:-0.04 3988:0.01 4132:0.01 4142:0.04
pose rider spring 4144:-0.01 4211:0.02 4217:0.23 4219:0.21 4222:-0.06 4226:0.02 4375:0 4378:0.18 4383:0.2 4388:0.01 4389:-0.05
pose rider spring 4394:0.01 4461:0.03 4466:0.2 4471:0.16 4475:-0.05 4480:0.01 4634:0.01 4643:0.04 4645:-0.01 4713:0.02
pose rider spring 4719:0.22 4722:0.14 4724:-0.05 4729:0.01 4956:0.01 4966:0.04 4968:-0.01 5000:0
pose rider standing 0:0 2279:0 2280:1 2282:1 2283:0 2430:0 2431:1 2442:1 2443:0 2537:0 2538:1 2681:1 2682:0 2856:0 2857:1
pose rider standing 2932:1 2933:0 4375:0 4376:1 4380:1 4381:0
pose mover:0 offset 0:0,0,0 240:0,6,0 300:0,6,0 540:0,0,0 600:0,0,0 840:0,6,0 900:0,6,0 1140:0,0,0 1200:0,0,0 1440:0,6,0
pose mover:0 offset 1500:0,6,0 1740:0,0,0 1800:0,0,0 2040:0,6,0 2100:0,6,0 2340:0,0,0 2400:0,0,0 2640:0,6,0 2700:0,6,0 2940:0,0,0
pose mover:0 offset 3000:0,0,0 3240:0,6,0 3300:0,6,0 3540:0,0,0 3600:0,0,0 3840:0,6,0 3900:0,6,0 4140:0,0,0 4200:0,0,0 4440:0,6,0
pose mover:0 offset 4500:0,6,0 4740:0,0,0 4800:0,0,0 5000:0,5,0
pose mover:1 offset 0:0,0,0 210:0,-6,0 270:0,-6,0 480:0,0,0 540:0,0,0 750:0,-6,0 810:0,-6,0 1020:0,0,0 1080:0,0,0 1290:0,-6,0
pose mover:1 offset 1350:0,-6,0 1560:0,0,0 1620:0,0,0 1830:0,-6,0 1890:0,-6,0 2100:0,0,0 2160:0,0,0 2370:0,-6,0 2430:0,-6,0
pose mover:1 offset 2640:0,0,0 2700:0,0,0 2910:0,-6,0 2970:0,-6,0 3180:0,0,0 3240:0,0,0 3450:0,-6,0 3510:0,-6,0 3720:0,0,0
pose mover:1 offset 3780:0,0,0 3990:0,-6,0 4050:0,-6,0 4260:0,0,0 4320:0,0,0 4530:0,-6,0 4590:0,-6,0 4800:0,0,0 4860:0,0,0
pose mover:1 offset 5000:0,-4,0
pose mover:2 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:2 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:2 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:2 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,3
pose mover:3 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:3 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:3 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:3 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:3 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3
pose mover:4 offset 0:0,0,0 360:-16,0,0 450:-16,0,0 810:0,0,0 900:0,0,0 1260:-16,0,0 1350:-16,0,0 1710:0,0,0 1800:0,0,0
pose mover:4 offset 2160:-16,0,0 2250:-16,0,0 2610:0,0,0 2700:0,0,0 3060:-16,0,0 3150:-16,0,0 3510:0,0,0 3600:0,0,0 3960:-16,0,0
pose mover:4 offset 4050:-16,0,0 4410:0,0,0 4500:0,0,0 4860:-16,0,0 4950:-16,0,0 5000:-13.78,0,0
pose mover:5 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:5 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:5 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:5 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:5 offset 4980:0,5,0
pose mover:6 offset 0:0,0,0 180:0,-5,0 240:0,-5,0 420:0,0,0 480:0,0,0 660:0,-5,0 720:0,-5,0 900:0,0,0 960:0,0,0 1140:0,-5,0
pose mover:6 offset 1200:0,-5,0 1380:0,0,0 1440:0,0,0 1620:0,-5,0 1680:0,-5,0 1860:0,0,0 1920:0,0,0 2100:0,-5,0 2160:0,-5,0
pose mover:6 offset 2340:0,0,0 2400:0,0,0 2580:0,-5,0 2640:0,-5,0 2820:0,0,0 2880:0,0,0 3060:0,-5,0 3120:0,-5,0 3300:0,0,0
pose mover:6 offset 3360:0,0,0 3540:0,-5,0 3600:0,-5,0 3780:0,0,0 3840:0,0,0 4020:0,-5,0 4080:0,-5,0 4260:0,0,0 4320:0,0,0
pose mover:6 offset 4500:0,-5,0 4560:0,-5,0 4740:0,0,0 4800:0,0,0 4980:0,-5,0
pose mover:7 offset 0:0,0,0
pose prop:0 position 0:5,-2.5,0.94 252:5,-2.5,0.94 255:4.94,-2.47,0.97 257:4.88,-2.47,1.01 267:4.74,-2.49,1.01 275:4.63,-2.5,0.93
pose prop:0 position 294:4.45,-2.52,0.93 312:4.31,-2.52,0.87 323:4.19,-2.52,0.72 327:4.16,-2.53,0.61 329:4.16,-2.55,0.55
pose prop:0 position 342:4.09,-2.62,0.36 349:4.01,-2.64,0.32 365:4.02,-2.63,0.32 697:4.02,-2.64,0.32 700:3.93,-2.65,0.41
pose prop:0 position 703:3.75,-2.66,0.56 707:3.35,-2.68,0.88 711:2.96,-2.71,1.32 716:2.53,-2.77,1.91 721:2.16,-2.83,2.37
pose prop:0 position 726:1.85,-2.91,2.68 731:1.61,-3.01,2.87 736:1.45,-3.12,2.9 742:1.35,-3.29,2.75 746:1.18,-3.51,2.72 749:1.06,-3.68,2.79
pose prop:0 position 753:0.91,-3.9,3.02 764:0.52,-4.48,3.75 775:0.11,-5.05,4.31 785:-0.27,-5.55,4.68 796:-0.71,-6.09,4.92
pose prop:0 position 807:-1.15,-6.63,5 817:-1.56,-7.1,4.92 827:-1.98,-7.58,4.7 837:-2.41,-8.05,4.35 848:-2.88,-8.56,3.8 858:-3.31,-9.02,3.15
pose prop:0 position 868:-3.74,-9.48,2.37 878:-4.18,-9.93,1.44 888:-4.62,-10.39,0.38 898:-5.06,-10.84,-0.82 909:-5.55,-11.33,-2.3
pose prop:0 position 918:-5.94,-11.75,-3.65 921:-5.98,-11.85,-4.23 924:-5.98,-11.86,-4.93 927:-6.07,-11.78,-5.68 928:5,-2.5,0.94
pose prop:0 position 2268:5,-2.5,0.94 2279:4.89,-2.61,0.94 2453:4.89,-2.61,0.94 2459:4.94,-2.54,1.04 2469:4.94,-2.46,1.09
pose prop:0 position 2479:4.95,-2.38,0.99 2483:4.95,-2.35,0.93 2690:4.96,-2.36,0.95 2694:5.09,-2.51,1.06 2698:5.38,-2.69,1.29
pose prop:0 position 2702:5.8,-2.83,1.65 2706:6.3,-2.93,2.13 2710:6.7,-3,2.73 2715:7.1,-3.05,3.55 2720:7.38,-3.06,4.23 2724:7.52,-3.04,4.66
pose prop:0 position 2730:7.59,-2.95,5.13 2739:7.54,-2.76,5.64 2750:7.37,-2.45,6.07 2760:7.12,-2.11,6.31 2771:6.82,-1.76,6.41
pose prop:0 position 2775:6.82,-1.63,6.4 2778:6.93,-1.43,6.39 2781:7.15,-1.15,6.36 2786:7.65,-0.56,6.28 2790:7.92,-0.14,6.19
pose prop:0 position 2794:8.04,0.18,6.08 2798:8.01,0.39,5.95 2802:7.83,0.48,5.79 2805:7.59,0.46,5.66 2809:7.18,0.34,5.46
pose prop:0 position 2813:6.86,0.12,5.25 2817:6.65,-0.16,5.01 2821:6.57,-0.48,4.75 2825:6.63,-0.8,4.46 2829:6.8,-1.07,4.16
pose prop:0 position 2834:7.16,-1.29,3.75 2838:7.52,-1.35,3.39 2842:7.91,-1.29,3.02 2846:8.3,-1.1,2.62 2851:8.71,-0.71,2.09
pose prop:0 position 2856:8.99,-0.18,1.52 2858:9.05,0.05,1.29 2860:9.12,0.27,1.19 2864:9.15,0.72,1.26 2868:9.03,1.16,1.36
pose prop:0 position 2872:8.78,1.54,1.41 2876:8.43,1.83,1.43 2879:8.21,1.96,1.44 2882:8.08,1.99,1.44 2885:8.04,1.93,1.44
pose prop:0 position 2888:8.1,1.78,1.43 2891:8.25,1.53,1.43 2898:8.61,0.79,1.42 2904:8.83,0.33,1.41 2908:8.93,0.14,1.4 2914:9.01,0.02,1.4
pose prop:0 position 2930:9.06,0.02,1.4 2934:9.05,0.08,1.4 2937:9.01,0.32,1.39 2939:9,0.54,1.39 2947:9,1.63,1.73 2952:9.04,2.19,1.9
pose prop:0 position 2956:9.1,2.51,2.01 2963:9.25,2.89,2.15 2973:9.49,3.3,2.23 2982:9.71,3.64,2.19 2993:9.99,4.06,1.98 3004:10.26,4.47,1.6
pose prop:0 position 3011:10.45,4.75,1.3 3015:10.62,5.02,1.27 3018:10.75,5.22,1.34 3022:10.93,5.48,1.65 3031:11.31,6.05,2.44
pose prop:0 position 3041:11.73,6.69,3.18 3051:12.16,7.33,3.78 3062:12.62,8.04,4.29 3073:13.09,8.74,4.62 3083:13.51,9.38,4.78
pose prop:0 position 3091:13.84,9.88,4.81 3094:13.87,10.03,4.8 3097:13.79,10.25,4.78 3103:13.44,10.86,4.69 3105:13.37,11.06,4.65
pose prop:0 position 3115:13.32,11.21,4.54 3125:13.27,11.37,4.29 3136:13.22,11.54,3.86 3146:13.17,11.69,3.31 3155:13.12,11.83,2.71
pose prop:0 position 3166:13.07,12,1.82 3176:13.02,12.16,0.86 3186:12.97,12.31,-0.24 3196:12.92,12.47,-1.48 3206:12.87,12.62,-2.85
pose prop:0 position 3217:12.81,12.8,-4.52 3228:12.76,12.97,-6.36 3235:12.73,13.07,-7.62 3236:5,-2.5,0.94 4352:5,-2.5,0.94
pose prop:0 position 4358:5.13,-2.43,1.03 4368:5.25,-2.37,1.03 4377:5.36,-2.31,0.93 4398:5.51,-2.33,0.94 4426:5.67,-2.33,0.89
pose prop:0 position 4438:5.78,-2.33,0.77 4448:5.88,-2.33,0.53 4454:5.98,-2.29,0.43 4462:6.07,-2.19,0.43 4480:6.19,-2.15,0.48
pose prop:0 position 4502:6.34,-2.22,0.44 4521:6.54,-2.19,0.32 5000:6.54,-2.19,0.31
pose prop:0 turn 0:1,0,0,0 254:1,0,0,0 266:0.933,0,0,-0.359 276:0.786,0,0,-0.618 286:0.686,0.019,-0.018,-0.727 310:0.64,0.235,-0.215,-0.699
pose prop:0 turn 327:0.531,0.456,-0.417,-0.58 340:0.578,0.425,-0.454,-0.528 349:0.505,0.526,-0.492,-0.475 697:0.528,0.509,-0.476,-0.485
pose prop:0 turn 699:0.577,0.475,-0.447,-0.491 704:0.836,0.355,-0.336,-0.25 709:0.947,0.232,-0.219,-0.036 717:0.977,0.105,-0.099,0.158
pose prop:0 turn 730:0.963,0.027,-0.025,0.267 791:0.953,0,0,0.302 810:0.953,0,0,0.302 917:0.953,0,0,0.303 919:0.971,0,0,0.24
pose prop:0 turn 924:0.998,0,0,-0.063 927:0.988,0,0,-0.152 928:1,0,0,0 2455:1,0,0,0 2464:0.933,0,0,-0.359 2474:0.696,0,0,-0.718
pose prop:0 turn 2482:0.412,0,0,-0.911 2691:0.412,0,0,-0.911 2704:0.528,0,0,-0.849 2759:0.565,0,0,-0.825 2771:0.565,0,0,-0.825
pose prop:0 turn 2774:0.667,0,0,-0.745 2778:0.88,0,0,-0.475 2783:0.994,0,0,-0.112 2789:0.964,0,0,0.267 2797:0.771,0,0,0.637
pose prop:0 turn 2806:0.458,0,0,0.889 2815:0.105,0,0,0.994 2825:-0.285,0,0,0.959 2836:-0.656,0,0,0.755 2847:-0.908,0,0,0.419
pose prop:0 turn 2857:-0.999,0,0,0.049 2867:-0.945,0,0,-0.328 2877:-0.768,0,0,-0.641 2882:-0.848,0,0,-0.53 2891:-0.926,0,0,-0.378
pose prop:0 turn 2908:-0.951,0,0,-0.309 2932:-0.946,0,0,-0.325 2940:-0.779,0,0,-0.627 2949:-0.636,0,0,-0.772 2967:-0.546,0,0,-0.838
pose prop:0 turn 3091:-0.511,0,0,-0.86 3093:-0.415,0,0,-0.91 3097:-0.104,0,0,-0.995 3101:0.093,0,0,-0.996 3107:0.177,0,0,-0.984
pose prop:0 turn 3161:0.554,0,0,-0.832 3222:0.868,0,0,-0.497 3235:0.912,0,0,-0.41 3236:1,0,0,0 4354:1,0,0,0 4369:0.925,0,0,0.38
pose prop:0 turn 4383:0.742,0,0.007,0.67 4393:0.611,0.019,0.014,0.791 4420:0.573,0.186,0.136,0.786 4439:0.495,0.439,0.32,0.678
pose prop:0 turn 4452:0.386,0.609,0.469,0.51 4462:0.384,0.607,0.607,0.341 4483:0.312,0.617,0.684,0.234 4501:0.169,0.656,0.706,0.207
pose prop:0 turn 4518:0.041,0.673,0.737,0.044 4524:-0.013,0.674,0.738,-0.013 5000:0,0.674,0.739,0
pose prop:0 held 0:0 252:0 253:1 256:1 257:0 326:0 327:1 328:1 329:0 696:0 697:1 927:1 928:0 2268:0 2269:1 2270:1 2271:0
pose prop:0 held 2453:0 2454:1 2457:1 2458:0 2689:0 2690:1 3105:1 3106:0 4352:0 4353:1 4356:1 4357:0
check all 0 tW$pyPm$WxR*I/c%.po?utxAI%%$ArMNu!SE&BzFh;Y;*!rlr;CfC?apzyvE+ko+tQDFfyPhVpHLG&?W?WV!jPv.c;raXPLrS&Wyt/A&/QJ;!IY*.HHu/Ok?
check all 40 YowzS/i@cn-cus;aSXs.AOOjvPpTbnjW%*?drFTSRziJUcfLrtARzLyHexyDAxoV;n%XVWXUiPpPybudWnY+tV@qKS/pTcQNpv&eOc$-jmJ%h+HJwdfWdY$C
check all 80 SnK-XTFwZXmEx;L/twybPxiJNLPyLyKHOkvdB-cGKoUeImqSsp+W.&O$Tf?QpqUqZ-xwfXbvL-IivBi.Kyd/Gt?.JCnrRic+TZT.AJoY.@YnTby&aScmV+xE
check all 120 yRlboxUPuipGvDCfMTWGkuNGsZgCCKZt+I?cZbTxcxyYZi&@VRz-qEGrdrUspi.YP!.zW&ux@QriyyCw-JUBdJY+/W*hz&UpeABUteyRgwoM!BJYxAlniD&%
check all 160 jQpG&@dNEhMz&xuKLGDP/OV@AEu?$;-Fz/cJSEJ@cmvgOS!Zc@qeN%DMZGbTNgsP&-voafadMoKc.@uGxdDlo.yRoe.TY+;CI+iO+m%SFjFLnC+FfgPmBNjm
check all 200 zkqejyAmhihl?&by@GSoCDDMpcD!&+YVS?ONhwLNhvuwnuRzunwZTi+w*l*DdLLbeLruGgavk&zYOVbOabSBpVhLSeJ%@TrKX!eZ/lex;e@BdloOLKo?/hGc
check all 240 TFK@Zm&uUuHeuMUoZB.L$MRrq!EDuD-hOFWGvX?PTy/iPUK;CZKYF;FGMpYS/twKjF@;UhLIix%JOpQxignF+ns;grWI/i/SrTnJIt+HBTmdZyMqkqKbRqKB
check all 280 kgrd@X*dds-sjxCDp@NB+RTTL.fii!wBafcCXj;&X+sdPS&lq;qOS;dPayz&rfI.%Mc&tVl$$Javg%TKegVJo&c&opGgnKMQGrIyIbt**;qlmJtgw!Z+gdgI
check all 320 XqvjaGUJWEhdfbB+gE.JhzCzq;moSZYCcDPCdekKyMvCBNL&/cXsAxWC@mSbGLkZA/zh-tC@h@Ni%VBg-BVdbvDdc/icqGfLNEl@gBVDjKGXFZA!F*pzywTx
check all 360 *dGyZ?fMZuvn.HTKxayflE&vzx/Piwctpg@m$do%*bRU*vtRQVcksX+e!MkK--Yqkd;!awAWQg%X&KmmO;DW+yImCKKxCiSxLSLuzjHBgxmGn/Z/D.ScIucp
check all 400 jn/j.@klF$fo;YZkY+lOYe?&MErS@$QTqxie@QxgSROIFGtd?ZI;hVA+bnREfBh;wUVipU+IaRVfSkic@RcNUIvSBcnHVyW.H!GoPvCOWvra*;.szSxS*Zdc
check all 440 *owy%T+?!&h?rlNZPGKirKwYZFKvTu;ShYZCLT*+TvdeHhSOYDijxj$F?$@LpG*kL&saNiy+*qjbUbTdJf-jc/UXEaPduqPJdHQoOoOXwEyXpZyfACfTsOA&
check all 480 m*.sBwlFs.YFKM-M?J+OsdAGe%IV$VnKJq*aMfAHmA@k%vAdAAeAx+IVGrJP$/vTv*b?Woz%uOHLVTVJKfN*whS.VqRRXWPF@HEtYTWtxeqB@cffQMrMgApz
check all 520 Kh-w&DARFVOimok;aDw;CebQJrGMl*QeV@fp-Q@dR!Qnzv%?QB$EU-fzOL$WpqmEk&EMSpLPy*+aRFjvhvy-RwMhRGaI/plOzzmDAFhuMuW%D.k-N*kSMsd*
check all 560 At-@MT?OQ!BFxpb@wKgDWUsjCWZxl;VD/wplCiWCXGLS$o%CpaQ/yHkGyn%F!Dp?QYLw&;NyqR%Al+T!lm%WxSE-@ptVUskc;%ToYMx+l-RL%GYlXmA&BY;%
check all 600 nZ@V!PO*r@Cs!$F.U*IJ+TBym+BnSfrww&enWRxIvE-Y/oeW/T%oqOPLp.DcmIoi!Rd!?mFTd-uMwHiiJRn/kFmgfp%DE.ge&&fzzgV!WmCB+nb!RpMheKqp
check all 640 -cZaZDkZRBCoxMc!rhB&z$Ilg@Vxjjx&tGCtU*%gQmrxXct%@-ragiRdxO.TlLMnNYVV%LWirXMra&EhYLnpUUjKuk@yjtzBdeqnSK$k&V*.VOkP?oKoJbgS
check all 680 GL*xYXgcpxxTEliLtJR-k.tg-vrsVI*qGYVmg+a;.NXWy&!$x?@KLCxeAt$jn-?RI!ePU;OEE?aUlkdB!RGaWHY?JYG/gkzdjdKAflmvZwAMG*Hsr%jB@g$J
check all 720 K%SqQ$dTBuroHFktkz&kvZSoGbG&xRCTrgkdXRRQTEVwadANzi/Oti+P/DGanQrVJ%IUlJyvupOLubi*cu@+*d.$r.oZDHemyMCah?&TgJGgl!LvwDRpA?+$
check all 760 Gj/mF;s-G+fRg.sBWTdeJTh%$Ht%ycGpSr*P-WHWduMjz/L$bnxOOk?pUF$sSU;Mn;tAo?oWR$rMCjopedElUBjWtZiYwRVSTlWWuEXK$GKA.$JvXXyOdr+V
check all 800 hWDtTjB%qK%YUvnWYN;O?.p;SMIZbv/gD;uwZZ/DwaahhQQJ+gZsWbScA*hr%g&@i;VTn*?POjMfBSH?dR?**LLBixBsXQUp+RQcnZRoXI$XSN.+OKPZw;/b
check all 840 $-&YFFiNdVCtgqDufdtkEIg;kYh-F$hToiT%Lv.&rGLDQFQPVpNy-qfv/-vWXluCi*v&./LrEoTaeuIHpDU.VEjoBnko-HARxfBF;FTavHYMaZ!.iqttojT!
check all 880 -VSoo@pYChT?NjWTR+OVorKHA/penlxABy&LQOQTGrwnKMW;/x;.UkETjBpePuKJFoE;-DMYaOcwJ*wFe*d$PAE@%JwFDpB.UiWGVr%ltBfIjGCTG!Kdi;An
check all 920 KqvapdWUWOmEdPmGPMmxfw*+%qMeh%bDXsUuhj-TF&JllpVrW*IPDN-icbGQnAodajPL*Zo+WEYhnj@aQxaJriOuo*oFTSFUziqrvTZsxFdkgCwG+*Ro@MvJ
check all 960 /@$wxZRZZ.xy?zjY/ktWhD-D!WevIdQBHonUr&GvqzAgNCltRtLAOYSwmLuFSufVQ%bk.S+eAjl?LQL-?OvcB;Pmlwu/ymsLeOfIeAgcZOCbPSh&mezYM?DE
check all 1000 ff-yLv&yflpN;OSBQYwgBnuKZH$eeDWpsH.HGiiwM$yVFOuvdS.GkDZ*B@Bn/WbU@gobRSn!s!.-U!MlfXDsNPIB-swk.+dAX*E$&ZbuImJju@n*-CFiEwqV
check all 1040 sKPu.j$sxELL*HrKy$CsynbDd.zWkzAhxg??C+*&fUt-GXoIWW;fo@GC%pIGPwkDx-A&kKS@zONOPlnvS&Yok-Fyv&aB&dLsKRAEF+;zdnpXg!-/N*-.Y+uW
check all 1080 .M?qh!sdyIpqfVbuDyvwXdpDxtCNTpSlW%;EJ.%!WIDfrZfSszZTnUr!m?prb+HoVNYDzRnT%KpdfbQws.F!*MfVDAgUP/dYoIPzjsZcvQRIifrMoMSulxbl
check all 1120 NcoqG&LVNjEXIUR/CZXsl?by;yu@KXS$nRH.%RfAz?!JiDg@Nt;R+lRjtn$a;FwhaYfQfv/pb;B.raukg+SyAiOe/!UKDCPLxPJBksLWYOBTcBg-/M@zDeT+
check all 1160 CKz+UFx/&OlPOVX&FNzJ;$B;EfYXHtNIPgKDXSmPzd-cR-URs+L?prmVMSuFopUH.hOvqzlyi;mwpBE%vzv$@p$e-uBj?N@rahJhBxMR/ZDE*CDbGaq+bIYA
check all 1200 C./fzL/-Zlx;EheF@sfwgRPhlL&wY@TJ?BJclTHdF$TcaMzNIlBgGMwxfoHjnz&nlfCbxE/aIrUQ-K/VFudIfsweydWMYyF/ajfnxKlsgLxFzXkhyM-bRo!M
check all 1240 x%eaZYNeT+eqJL/*RP+VreumR$%N&VQ;aWyq@naLlbM*nRkNZQAMQYzKRMb/$f@$i$ye-o$QXu!T%*/.njAhytSomH/SDmCsoGTxC&wgy-NxnkajsTndwkYC
check all 1280 ypiT*fJhEGfNwQ@YIsMyYSk.wYOWzx&*wDDA*DNKzDkv%TSdfUeLDqbjwfW*pDRsYgXeUp;PUhQuLnqBnDZrdglCcZPWzVgoobrdJ&YxCYm.Cv@DM.cti+Gk
check all 1320 MmdUCqPSw-B?g?FzBGBjbNMjJOw/;TDR?*qYOEK*$@akBWBmVSvx@eZIcdJ$M@qfI%vR@QB.IbfP/%wAX%q$%i&wLFB+lGBjos!S-LW;;TspzymmtLT&uGGZ
check all 1360 p@yZwOxs%J@G!HlzCfxa-$;Kgja/R@/!eev+;OG?LqsSSIa.ri*NCve!+!ZP?xe%Aj/ZtQJdFdH/zw-CxJJMAMJpVYmrn.%WIYq@!o!N!dFD@jplZpdDHXfs
check all 1400 psHKsSlAJALH&;nESO.GOxsXy;u&zpROpWeS%rVkfbac!yc*LdKQ*@?%wGczaMVa&g/v!I!c!OdDnmhB-Oj+ugkKFOUFAkrhYljPhhXiYQVc$I*p&qzVxsVk
check all 1440 n$vrhNYlFbL!UfsIsR-&/oEC$DblL@sZJ-x?vVz@@C@i@OcQuLmHbMgFKTbsh/NwcIEADmlUpi%gVFcZw+ehFmmeKrUd$rJQXCodDA?VY;LIBHsiz;.G$akS
check all 1480 WgSUusfF/F$!!ZJjGrA*;%fn+XiZ/MOfVLipSZK*oVGCGabPS$;H%TutZh/f!A%F&;FqEhEDK*VQwG+cdhY!+i$VIFFueheTNZBRXjh*yO+gJxum$ajOCS@f
check all 1520 EjnmdPw+mqUdZkhn%mBaF@gPeqJtQ-.@VcDi.WhwGDRApQ*tcEfU@ATcovXVhAuBHppvpwICu.@gtt.z?rRSK%V-MY!ANLor-NdHP+/KQ-CoDpnYU-Y+cn++
check all 1560 ;TcoqOVbJHdhRLdDw?reK@kNwpEhI/PAjaRTLGuDzTGcFKi;-W?-pi&Nbd&GLHVNtRfoTWNRsLI%gDvZN?cPJ/kOJ?TMPyWZoKmLJvWS/ClpxojB?KE*rzJk
check all 1600 zEoAWjvRf!nQhKJZbQHog/y-SDf*xVOwZYfCJhoJcXMli!xW;XhYyijaRrPmPLxNAuS*jqEqcfoVHMge?Uwc?%&?Pycz%&hFUGGbpMhQ$Gx@k!pn;tjIrVTT
check all 1640 /atHbcRZ-j.iApyIczd$!EAgikuF*zqYlID$%TJh/ZOPjOlEYaULgWYl@nN*xsz;UnNBwDxfEEuYwjfwQIcfEZj@t&VN*pzf.BKEQuk?oiDJo;+MCYA;ICxD
check all 1680 CAuHTBbuAzjWF-+XoUPvVRGsbkPp&at/aw&Wb;&baP?efvyTXun-PBMaXg?iFg*@KTA*mSfEcFs;F?ii@a+@IaxaUu/CofACU@mqiR%$Vt?kjWdHU!a&VdZ&
check all 1720 C/IBi;BtnGPiibEJ-Q;NmSMbbFqSxMNK/qOn.a+t.atgfAK+DnlDFK;aDQywyeGqqNvdKcZ-CGbri&WDWH*Zu-WFyTQ%;**SypswOu$wrT$@XGCNUYBnKiTv
check all 1760 n?ypbPIb?YJVO@yETXHA%ujEvisdrYlfOZLi$GGLVbRa?-k/U+CV&B!euHb-eYfqeRpNxngyT?ZaiqWfSARVnMfhEqaRP&GVJF?!EaSF@K@WksZ@R%oRRMzd
check all 1800 UTEpdZ?fP;oUNwWVUnkJMTh?DlZikhgep$@!RnvneHk/uRyNbzE&HIBXPBXhh$M@fYhoZraSVWWqRXeUeVGnnzAfr@!J%kfcASOUmaNyKE%FkIMUPFVMsele
check all 1840 apB%lBr&zR%/-PNHmBI;TBDhV;lEVlrlhybDJaiwGx$jsUwbA.JWMWhbxDjL?tDVJJEgG.Lle--S*!RgTP/sHFX;TlT-Z.OzV&Yevxrhz&O&T.gAjHRjjust
check all 1880 MjxY!GTBsVaUPdJWhkq+cdDlYQv@YHT$+$E@lI!HVxxQHeMQ?dsyzIT;*ah+mOc$tOtPocsbs!f$A%LBsYymxldTjUYqrYjqlGnk;sZ%S*IsvFohnnLsD&Ka
check all 1920 ZOmZ+TIf*GVYKg+Bss;d&%XsCK+vKWgqatxqojHCYzyVdiE*siEuDXq?jHwk.%phvvTaOttSo.ofLCXjThAQ$&KdK!ADA?LAoT%VWPTnZ;SlAcDMcjES;z+d
check all 1960 *mhCdghaoc%pzUTjqC@d*ffcXIVb%uxXI+Ya$YrIVegGn*xgl?*Ckw!reZCdWBCmOy-UkMZrJ%AmN%&ymj+@BOElk/WJH./KWrACRqx/sqcIV-zEOKfRoSyg
check all 2000 VDhWIrKqWMiW!L;GntvSaU/lFKTiLs%xYXqzL*KTnqJWQ?ga?xnv%@IajbITK&%Jq/pVAIAc?Dkx%iukOlZQg@vgyrJVKgmgEZAApKGxCV*VctCnx?Y*Gsb-
check all 2040 TOq.Ncf!d+Sor@/AZpqRIU+KA?WHw!*wwpYWT+Ugxe%lhf-?k+rihTQVXL-wRmR!/BxzXvxd!ACptjXBRwk.i*ZfY!+qCK/NH?A*JBMlDY+-!Bpx$CO.w$OZ
check all 2080 XQPJj-yWiMArhu.qrfARFef/H%k*%y-/KkSZv$g!bjNX%H$chHcCNlPfvUSooVYbMkHLyCq*hGfS.+wwow.-CZjG.fWoqvaeourS;-v$!&wCQ.%Vis%/nuto
check all 2120 -sHiuK+I/fNISSY/mqkaIjajsrqT*&$T&Fe;LYcdFPPcnO@s@mN@wA?S+ZsLRLVeR!VMYw;LjMPx*cY@FRG*/mclgQpG+b*?@ZOcSj?H.iiuJ-XRbPs@yJJ+
check all 2160 tXnKfshG+@PO+@JcxDey!T&qov/jUMpqOJ@wN$bm%EnZETqhtkx!fATYVPdhAgMjiKh@p/STAVTsrMcSwY!c/VUeO&x/c&u.talPaLFKjU/eHAdfhu;MnL+g
check all 2200 gE*!dg?CVNauJ*/XDl-JXn?hrWHlKlrVGdJ*t.QhmwecBuMq-FoAWcgzk$@crRg.Wob;biqNCufyu-tnSN;.U$JXN?gYNisTLp+M@d$*@N*k+t/PpQ@-V!ca
check all 2240 &;TGUrny@uU;pKDvOui!iCe$v?M-MdmxBbUAeu%RGbYjOX/NUGFHnnb%I/YoYGWKyVTyhHB@wJkzxOnKh?N.c@atEbBRDnOBBTFgKaR*ru&IGl$Xdf;VVW@Z
check all 2280 +!cniwMXXWt!isqobU$RGG?+i$ui@cWg-I;u?JGM+Kat?*On.%CXW&XarukOvvRrbMT!MQ-CD!ikTINL$amZ?YT!b+j-yVXCOFTKe*B!hKIzUwUddOP+KUWQ
check all 2320 MtYCv/v@FA$vCYdHivlX!ym!Ho%CEB?sC$%?Q%n.rY@/+pNsd/uSfjNOp.mcB;oLxGPk+ME&HkdzYcWrfk/&kNIR@ykMNjnGunpQcG*sO*f?Itdv-cKXP+KK
check all 2360 R.YdyYsaSZ*TM$PUGVwXAZS?vdoirr%ac+cnvw!!p.F*Fgab/I.yQYVcDfZu!$yxnZWVEzxxs-kkM-n*-yQy;-Fkqon@M/tlZ-jhuQTg+@NPtxXDFyxqRBQK
check all 2400 k.HOBjyEcUtEiQyuRjQmfsjILEdmBGbBvv&hMWNGDVDPnkF-fOyyUFK!a$sy+zm;n$cmOxLk$Kv/hyGeJWA.b?%@/na.RUTyj!uZiqWruua$ST@MjA$XUDFm
check all 2440 gm.PSxn+PrjgSVotpChRuXavZ+lbEOT@XkgXrtMQ/hU%fo!KBPusVIqS@p!FvEHkd+p?F-*/!glbP-Bt&ZprniTCuegBUmJSQaNrXZRLM%fi!WseoOsBeVYz
check all 2480 zi;Fe%pTzw*UyGG@ZrwOJrvx!CVJrVTbSwUipZfgiZRj%aUmq!Y*GvOd&yaOh%ckpHrP.PfHlT!NoqmmlKTu*Z&pxp*-MrL;K**Xx?eeAxsveyVINXw&TPne
check all 2520 AxIQzxe&yxhnxuDQ*MbRAdcEkpYr*CJ%ylNVRF$rYWg*B%ZluAYSHR!JcIiGRsTkkdzA;!l%SgRENB.qgLqgmycdaXjtyGWApf$*bAxp!XA+/UincJuxGm%N
check all 2560 wO.sqvfNps/xjkYyQs+/IuHymFIUmM.G.zih$;TDsq-F%?@kXJwHL$N-jzh;iRW-LNB!CaRELWGjbzuUS/NjJscG%MLaqk?Ri-I/KcYR+K&geF%+ZerUUbC.
check all 2600 Rcu+@gP*rvfvnpcEXChkOn/iKCrZjcGsB+GD&GhNdwHjyZ!QDjURXAPzd&tuupIGHoa%vWGgqUWjZVgME&lB%bC!-a*RuDrlUhCbUHBqoDbf-qFWGhJ*$sfA
check all 2640 VZAy%LU-ewK/iyUuA%RbVZpD%mS/wlZ/dyONOSyw%.VxDtmIdDG@@umSv?!.TxociuWaoAyBN$jioSEFSAeNLsH@Yepx@&+q%$q%UM-Ls&FjZ*Ab*jadIys-
check all 2680 ;SB+Zs?hrlsVDbBYXQYtnW;v*shWeRONadLOdKT*RcpBVF&z*UUrVOX?b&MLgX&kwFQV;YgXJaE$NB@oM&FOCGzyDFOxuDK/aMBLtXjIlBOuU.YKyD/K-?TC
check all 2720 py%FccBy.TIOZkVi-/RGzYu+C/&RgPeKyS?YRmM*plTrLY!xrmevPaPKgOZKII!cbnh;fJhho%pGt%uzOx.doSxhPaL;FhQHpq%HoWiMzPan+esGQONnMEi%
check all 2760 kcdE;x;gEgfe-O;uhRPb!+JbjffoYV!Mum$YA%P@&Eq.rdE?gCoXpe@C/;et?$gpRSPxIyIpe-uFTN@sgcCuNvrIuDCAXamJiI*FryQqRppE-*LQowqfmZmt
check all 2800 Q;MXjIHZwYaTKmm!Y;?zO/znLt+InSuchEv@/SSvT@+G%JFbXjlwWqVuv?Cv/!hbZJZJmXLb$M@uQxleZMR;d*kbuheSIzb+msO$Xk?IcLZ%-?RLPtOHZGqW
check all 2840 /T&NV?qkvPCfRqemC?MtEV@O/UYRTYWUNJ-uZG&I+kiDMQ;f@m?jbzco+-ME?Fy.JMWerSkNwc&HIOskwiojpR..*Dyq?+Vs*TPL&L?FyUEVZLPQdqg&ClOb
check all 2880 $WppbGIJaGGSo-lJKQGrf+sHD.uLqtagpzb.Lv?&Jolgs$DQGBA.WdJ.UB&*sSgydpnarANWWJVvUmvUWRbqSspTdxql*E?W/@AEfmx?KrZKLDPuJogs.U@L
check all 2920 om*kT&IpiSE!siNSZ/zIF-JjTqhp!OQ/VY/YD?MuXjdPfkqAr!iqFmLhKayczKiTxzQGOPlvCn;f/++sGIcbVlBKIVC/Bb?S%$ySgbQKH+SeUk!wfTvNq&@%
check all 2960 Zwz%i-txtwmNFF!gi/iBKY+LMjGYi.-gA%BZeX*MBcDivVLsY&LgAwcgHO.uvcobnFw%vWxvmNShoI+/J;ZfXaVlXe?DyFTg?/a@H%lIcPDPm$ukgZ*xQr;h
check all 3000 mcPYurmncafO%-r?vNv$ylF-mz+Nbcjf-Q*QAy/Z*hYfKcUSIO&&p!K@ZKUZ!sfH.SKbNyzEbDUSOTAAM&nv+HzjlLBFmgtGwWM$LsCCAXYkkTdvRWGcq**u
check all 3040 $UaGoepKdP!ncjtPVpdQFvD.+-Ko%YgvjVhAbYIbjWg?GuYkEM+r-$sZB!l/co..I*JmzK$G$&D-RIcFEz*ZEObzxfQuryjta%c-sVVX$y-q$AYqPUMTK@Jr
check all 3080 RaoXn;WN+QQqwjgEdyACHJehCX/WDWQ@zZ&ucu%N;BEwD*eOAGhAhtk;z%S$mrkxDm;kpIBcWLXLtdgpB%b*bcHOblwKriPR?bDqq&MGytTu&XsgeQrhMiOX
check all 3120 vUH&TbDJcCBVFeRGElqYrKpnwEma%nHpIph%O!DJ%oP$@J*X/RQyjrtre*lw+&ntc/Heaap;Aw%Mxf%Kol;z+$NlSKbNgv/PmU!OnWSgDxAJownDZGYi@ldj
check all 3160 !oShC&AUT!MO;OdohGg%vY;Y-Y+SMBPWV$Y?nzif!eYBXdr-shuVdL;HpZmWn-*.%CwayEjXBxoiozostnzS!k&fsz+QNEIdGT*.dIHSfn%wkJ+BeNtEgHEn
check all 3200 B!M.&SwEL*A@BRMjrSD+xfvHZPWPRmrY+%SzYffDl;!QfawiX;pWYkBmjDwmOZRarTdPkHPhJypjRI;W@xjJJAe.Cb;lJ.PT@ZNePcHP.-qtiFir/XL/EwPc
check all 3240 Ap?XaVWwC!EXg@&GYlXaG.?HytW;TZkxrep!BsAzoaSVkRSHcI?BOsQZUeblp.BFSKtruOXQ-UFaqPPJdLUwGmr$KRislD+KSIMx?txYz!$B%oWymVT@fwD*
check all 3280 myTB-NagDPhSIn!-cWMWSMVusXVvbsin?GMmPjPBQ-Vc$NiDzUOMDfo-HZ?XlNph/s$DHmUcyIDvEbh/snnKeQE+zrTN&cZ*uQxmKyipWU@Tqb%F@tZDv/ob
check all 3320 DKWREW*y+p$;rp!LmrvlJHdUQrkDbTGlPuNV*cSbYNd.fRU$@;uKVXqXHTbUzTcoLzPZXPgqEMvnXoAa!eSuI+DXOX*ijNNGu/;XVHteNo/clo*IUMaJLY?N
check all 3360 .b/IS/bN-PT+HBIXxqSQ%-yi-Cce*zW!KWrqWttp?qsIzANeYwNDa&k!Upkd!nZtcdUvkv;LLW;@fjsSDbQ?cLThXwA%nFoGevQE.lcBiMgX!+AcMrpQshWf
check all 3400 CW*.SbUOukGTpe!r.BlqzMXGDN?.IyMsgCZiyyvtGL+k@.UIh.x+&P&pHIU+C;RzDiTyv?enyNb$OfTT@IOh%sO*-FFJ.jk/kQ$I@hrdDhwTX+/uHOYN%N+J
check all 3440 Xmb!XZ.TxA$@UqiQLIhHOh$jHHWknftEVNRcWeJEZPKoupt*x;GKGJUv*XTLl!OjtL@LCXJIBcnwGCLYaF?qMMunwTqYCtfYsBD&Dyl*d%xC?tBXa*uxd!ia
check all 3480 SIlKhcLOyB$e.s&cgVKdCoL-a.DO&lmZpeeWV!cYsfgzbbIssKFUCetDUDqT;H$LY%pb!USl!@dGSTrlh+JMy&z/bdB$%ziDrk&hrdx?h%ybFwX-tU$SZDab
check all 3520 -UAJIdbDs-oXJ;RZH!%Kyt&vpn!/XNT/Ba*Byqs+naF!kTdg&N!uWG%NxhlDdl.Ee?V-SESZNJ&?A%sZ*nAiy*hgOb%KVhuVN.yY/+;Vk?V$qbrwp/N%LtMW
check all 3560 lgXcJoiDo@VNqg/EPg;EYEIRUGk+xG@-cMVaVOOrzBcGM%XvNGUBh.nhpREAMkFiEjasrL%nCpD+tMAtuU-QmGOnVEXRiVWTNAqoKf*Ojs@DJ$HT$x%wT.%r
check all 3600 Io/VjVRlw?YCjBWMLe.FL/wQfn@Sx!CbopVbSFhD!GtRydZfshJtzmTUqM??cl?+eaVq$s-PWPavYiKT/eZLEu/GVhBPxE;rjFbGW;Cwxz$!lK%ZDu.Pj%js
check all 3640 DVHrpuxoYOxv&-VmHNMJZyhG-/rQ!PSCgPpirDB/!$X&tTcn*&*XgCTmESTy@!y&@PVqAOet!tMhhx!IgeEKxVoJoqgw$&HReJy+P/v.nmi%ncl!jJ.z-Wxd
check all 3680 pPYsCD+*+Y*XxscqWRtWDhtL@ofAhab!lZI-kU/!x-!FhoAy-?vpQ+f+tdg%r&rvPCt&XzLeC@msStf;Q-cASdzWRWdi$Vj@fK!ZdylCZadBlW?KePaFSZcH
check all 3720 zvx*!rzp!vdSUSEJzsstyv$+GVJyN;vEJRLyLjnINYXpDXPHiTRqrkkCigSk+AAQH;.ZsfD%&tHk;djvDSrQ+ZsdnMjsmXPRePWDVdYa$EmJySoX;mpWfrjD
check all 3760 FZv*&lJ$QuGsav;pC?IZ?RRSLwIq@HFqKZrMdmAtwEedhmA+$lfJSdNKM+lDDSE+Zaq+xxl.Pt;eE&%+wNwr-IVd/LpABRsIB.HyptMYShe@BUjCljauxOkw
check all 3800 OzEePS!vnRhneqCD/oeKhJ.rNUWdIesh+qBMQ@lzoKe&/N+CFhcbKevKJ-@yww@DkNIH%eK;IRWvBEUhKi@YdIt&qc@VOr!SZIwplG!rAG.pPpZDGuV@vQ?B
check all 3840 HNcHf&d!DfqT!v@wmwOrSLzT%ey*.a;%RjEXa$XAzTPqwZx.chaM;$CnUnRDEtfuFa&SeYE!Sg&zJWK&vmwPY@PZCVAxlFtYbFvzcf$l%ss$p+gpW!B$&B@W
check all 3880 ypx*o$uqESGnzP+/YqpUUiUSM+XOhuSsWqUxHzX$gBPB?Bokc;b$Z!/PacafqNfilkJslphaWYXFpx%;Nt%be+I@RsYq%&neyH*J-s!**lhXO!Oij-RwsZ&r
check all 3920 MfugX/kTbRmQx-PwFZt%sdojxcC@w-ivCKsXir;jfFC.yPtTM&A!gm?ZE&ZJZnpxcFphhBJ/cI+Ss*+L&bBwWamcbvsX.zmf&YhI$edNY&R+vkBRBT-iGdf!
check all 3960 %OqKahtywwZ+YC?f&yqU-%nPDEQVnzUsBXFjDNi;MR.Ifr?Nj+sIrzw*&bfh;z!Ob;VNSUO&N&+!.D;QM*lt;g@cexmGDGG/Rvy@VtAIDDkfwhKmertjmg@C
check all 4000 KSfjdRwtKK;W%;clPHVoIlFIbMnGwpt@Gk&vcrIAR;BDFolB!/kvxOJEfwbJVyf%K%QwCa*QFxRV*lQ*mj$FqZPbKYG*mzV%qkI%JOC$lHhjkYMPS@C-/rqc
check all 4040 bfJLqwOCIUxyqja+vxyVXAPcVxb%dKKw*HYnQQkb?kVGcHwyWVsbHE$OJ?nZIwoyAcwakPxd$ezBjjI&MRFTZuhBwIxYPKXaolF+BYIiwmwnibsJJjTtOr+S
check all 4080 kilOEQsydyquk;w/LkmcgVpMBromVcQPqJTSYevInvzPNb@%.YwpOztHOioT.Al@cBgUQAmpKr.ipfbJ;.Ay;Hmc&/RQ@PlwxAGuYtHQUgUy+-szqoq-Otrd
check all 4120 UsBjonIGPOx+Va+Ahh%qim;b/zIIGgRogdXI/EcKJLBdZUGXFNUs$jelHigXWvKqvW!OZStAV.vkHVlE;z?DthjKXyt+!E;;aEAjYRaCj@trzcPAqHUsmawJ
check all 4160 *e+kMvtplI!/-lUdgHwl;O;Pk-dPue-ekbPO%Sp.pSvlQ@JCDzFk%OlwBoP;sn*k!pKlXByB?G&dMeOdCYkgyuPrAB&AjTtWHM&mC$DCuPKElq$VVm;KKzMr
check all 4200 H/%gCnOuEPUp%fWG?BKY-dw*idxN/%%VHoIr/+WmsIel?D%bMTUZ@P+;lhsa-diPOh+uQSaJ-ykqAfCH?!KulMTiB/cmvd+R$gCnbz;p+jY?xgcYkmExSt/*
check all 4240 EpLvMmR$VhDoC&TEk*WqPTLTcauwuXvejuDz/LCEbrtEe@%ZfQOWcZyWmSJVyKuVhgBrqNUV;;bmYhjOj!s-+AgEZciJgXKYdxgY%NtIRAAv?wwPNvBeJlUx
check all 4280 BehWam;RkvD@PSjKp-%lZK;zZEgRv$+r-Ye?IZt$e.xj?H$qS@QbQ/+xEHEqILMigrKAeZXJ+uA&@t@xOmzWFar-j?Z/Fu-ACPbOt*tN*aLZZcAKoOHQRamG
check all 4320 pmqHPVRto+MO/b+rXMC*utefVpYxOum+CaYjP;ZQGzHsnI%dsOp$fg-sCD?+lgpbzB*eSuhP-fRRGMkcTSBsHNZdZ?FYXnFMqVrMcqrrpOeT$$**gyQqxGmv
check all 4360 %e&eYLVO&lCqA%nlVHXMjBPSPTRycGi;DtITIbSgRNTT$+Y!h?.VHKNN!nG@ziO+vZgKmTX.qK?@kipTHYoAdl.wZ%*INf*q?XIu-D+kOaWSKniUvT*db!Ac
check all 4400 rO!?vGtcCnOcKHiRqv&bAtflV.UEU;C.hxYl-$$lYcPpFEUU%n-BPdmn@fP*RW%pCldVmn!hMEYMFMWbWe&wC-KoKpBsbfjD*.PHD+Z+stlLAJ-N&y%xotNN
check all 4440 g/ogceLV@;cGF$xhIiKVlqY@Ix-OgDb!%P;%knH.vCWB/aG%%an?qPg?eNGEthL%u.oR;AWRN?YmHruBqNbg*F;KpHZRANda+uhw+lfHGm-hSA+!H%Kwp-N%
check all 4480 nHH+KXWn*bAt*Zuv/mZx-mnlghDQe+YXpmffU;&C$JgOAccOYz!*Hvd$S!&HkFz-tp@ojn*mP+uIjLg!KfxEdx%rRVH/$ZFkjG?BdjVnqC@WuY?.RxHUyV/?
check all 4520 SL;II!!-%lgsTdB/xjmUiwJE+DvLvajMjJxOtlssXkNcBtVxv/T%hUfNBL;QqWg+VkxBxYOxTejlAvhhRIpVpZK;WcychCaDDz*C&SHz/hWpjSLlcNMiZ?/C
check all 4560 ;MNgYDJ;vTHeT+TH+noylY?HRkxeA+txA.-FSJBYbJ*;Cmcs!!WsYkboijb%@TjVzbKI%pR%JIcZx&cVe/J@WTyCLU&akD@MaQ$X%n/RvvoAjxM*hFVppQka
check all 4600 p!&W.Elc+EZ@hEug?-AvhpnjFl!;g%bywv+GTDI*lbvvfLWCoC*tS;I+Cfr$LrGfQqO!ZU*Ms@?xsm*cBwHTzSsr%QkdeKeRwN-/S+Oue-X+ZPLNb+kBykKA
check all 4640 b+-FkjtqR@Dg+xmbBlgfcmhsZHSWyNka-nLW&qnY*B/gtGce$YRQCu&jWwm%EkDc.yoQ*gdyutkSCUXtFNfNyoZv?U&.-i$zbAMg@yV;VMXRrut$bTwPF;kO
check all 4680 +NqpeYq$%REes+-qu-NCNrkykOwqtxUNQ$vQfLbPwSWAFhzUWPXg/B/AW$GIa%U+ypvQ%J%jrntfJJls$ajjCO/BziWtXXbNrpYvYWLysE+@Q!OtiesULxfs
check all 4720 -B;EUe-.wDqNI-qc+QoA-b+AOaK/obBf$evrp+wrR%M@Sip%mzuVB+h*jHS;FmvcJBjSDEYl.WkHbJ/TH.VIyjBSwvb&IXkok.SPkMAh?GUFhjt?iZ;PIthK
check all 4760 ;?h!?@J$+PWYI/MBQSAlm?SGwtFO;WuWEP-butk*XrUzxOBXnJyt$Srz!G%JNQ!qtbeNJSKH*JNhRuv*A%@kLTPU%s*IbLeSgJjonlsG$!tgZ/r%ImLe;gaD
check all 4800 NqjwmEdag;+MXXBuXSfY$tfmUsVD*%d*C!YdUwzYsiRtJLY/jZi+X&U!bb@ubCcrfO%sAlYAgZpOzVqA&YREtuQu?*NzTV&PHZICflKdZxHb-EXt@TQwxs;A
check all 4840 kMq%-yPUlT$Ua%V&bY&qnLYLbMxOTQYP?-NUNR+mROIumLBSoufWpoKQhLzGALsy/OAoCJPS*Ea.w@P@!/?j+;xr/KkXLKj&xlVVwnWmiZ/dodXFQL&xXifl
check all 4880 %UrJGunefV/+.GJqefsd.QfxqpASKG!qdxsI.rBgnVYMz-YKJylRmPY&y;g%HwPGQ+LWoWneR?kEHJQqlKDMGUOhNyRU%GLnXNgF*mm!CjE$WJ.QGDpzHRcC
check all 4920 .uQgway?q/KpNju$MZ@YiPTtHi?AqqhHSnHQq-Zw@cqu!y-/rJcz+ScKiJU*FNLDGk&Bp*CpQ;GyDbYAzvIprPxeFpie?s+C!OUOx&uImam?agtSLa@Gy+*m
check all 4960 a;lw$!xWK/%%BJpIAQcHcNeDWwIiyuB-gdCgJXwftejc;jz*DI;l?gjXooRGFMSnmYvN?XNiRmc+&fKfWSymVueNpzxfn?/-n?hlLCBMiflAvFGq&sseZvZ@
check all 5000 zyy
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;Wa4x4b4m4f4sa4Rm2U3!10d7t1O1Bp1-2N3s2W1Y2P4D9%12f3U2F2W1g1*1;4*;GjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39De!.191s6x8N14;8k4&
check input 572 x3a5x10&1k2;3N2z3u3Z5U8%10U7Z4u2z2N4z8u2ZU%1w1GS1e1DE1q1@1b1j1NpRh38y9Rh167IoHedxm.slyCgIVtCoiqomP$l/;tCZYEnUyTdiM%X?LEv
check input 963 XDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!QP%*!xdwVlEJ?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%T1WzG
check input 1083 nh*knRtDBfvGLpC-DnNLqoaeFxdn51w8vn155lvlH%gGVZ!dBnrpq*k1$Jc/Yfl?JMDV$gZTsbZ+qJNwtqcv?/xO?IhnqpPU?/gxa!*gdxibwC!1YOBvtbeB
check input 1411 WrSeAz!jAgWQ.WG$kB!uLRUaG$tGeM1sSgGmvet@.DtLfIi.IKTIhrvgU!nhfB$SPksSJcfeEvFZ*Wc$G@O!PfLwMUNhBEYMjdFdkRvgsuZBbCXHbwKiuRwU
check input 1531 QE1*jujXUv%M*1!KGqO-Zgy@n*W&Olrljp*mb@UJtOPEAI?PIWmBtAEV?HrKC@H+dJBrTtTzlOrJGKG1SnaICDfoN&/Rc1g*Ixw-!/TBKAz.FAcagTjIZM154E
check input 1815 ZM20%197s181iZ1J2U1M2n2;3LD2L4+17g1JA3a$hU2s1yC4M2-*T6H1J7NF3RnFQ2Od3jh-m2j1w7Sw10NC1Ue4R2H@e6.t1bS4L!2O4voH1Vb8@vBrv6Y/
check input 2416 ;ca2Ro2TH16lDGyXk3WeVWg%EPIj220i7LiUX78aGDyv1juEkNlwl-wBkoO&UpFOlx1*%/K+cUYD%h.SDtxokDt-D*TXeXuVsJ!NpD/zdJUqv&;fQ1tq?R!;
check input 2853 CcmClMESlKNcBc+W+-W-gpEszZ$b+nh%!wIMVlIkjGOzML&VQqOn%i@p.dCAInYpQPK;Gg$jRvorRyAyEe5E/66e9E/71pnc;KFd*kHzFXVsoPxtWnDYlRDs
check input 3118 N!X%BZxjuKxcFWleQr!m!FUYSoOsmQIQ%odE1t+ztuVUXH+55Y11H+66Y9H+50Bs115m120jF199r%Ek@wLZXjFarN/psRwI-$UzG*?kN*@r$jeHCc@qMz?M
check input 3845 LUCO%C%fPDeRKPSBn+1GejTb*wrBo;GVmpBo1v$ZJ1K-tPHK-zaiFbgdIMHRh;I-Q;@/tCQSFbXJMbK-pLlo1qUWopUMCotXP;bNwBygwb/;hn25D187wdkj
check input 4172 .tCYZzgp%MOBxBXyUC+Db$DCvunXB1nejk/hJnmKA$gwJx.*$+QM1KB;alD.RMyR&Jl*f?ej%b1i$JxJ1wmv?vT1l!1u1giM1b1%1h1N1M1e1M$ei1avS1G1n
check input 4294 z1H1f-1YJpC*1K1Ry1.1X1g1LF1d1-1Lo1m1ki1sJIh1HL1eb1HrTC1wY?s1WCszTYNV?I%O@KcvmJ-ezDP+AT!1cF.$oS;1xvkG;vnBisXSqvpgD;.Ftod1s
check input 4415 ;$XeQO*1t$UcljyWuskMtwmwrf$hzmpAeviA&?Jft;?%Oxc&tgmxAI-F/@$%ADT%yJxhEy*fxF&zXcspkswud-Q+fzv-$yj1FkWq/?gUK&jPz%SzqpXEDS@p
check input 4535 &qwFNVrSGdEq&iMFfnLyb%cYjDCjxhzQc;rI*ngE%Dkf;Aa?VwPjkDNKJyFldm?a@CS+R.$JiWyRtLWtmnK*@vG-9P11G-66P9G-63!%121JV-F%1Zf-nHOm
check input 4923 opqUvkYM;gBPzcWTqmWZIX/XSagHzN-tK?lsqN&M*q?;K.Y?ieJehZozmX+j@Vm!LPzIPKYq/KetcR
check rider 0 j%nTKuFUP.KFJIEpgterGTkzjPzlJmuLyvKAVz1WySnYtjz%E/fjH*rnfqCuvXT$SJ$xLh.Xml.N.ONR%l/&*xqWGPtZ&olw!S$x-K*-;$!b;iW.MKW&LnKY
check rider 120 PhkYQ.yKAuCf$V-C!?GSPHERI/mg1lWfdU%COmQRsV!aDGJcwIxVCXnwC-Cu1CdQrB&HKHZT*&KP.ZswWAD.MNfw/.k-XlDqWZ?jH+sXFh@KH@zX$h/QeNuk
check rider 240 TzU-Tuz$uxbCzNGzZ.;&kx.ZfAbrERzyOFU*L;WlYR+.CGtzDlPfQESEZqoCWelX*zDVDk*DwZ$Wnt?+ctUweUg$!hBrAiOpqZvEWF-pNXKJ;Hb%i!dP1Q%x
check rider 360 qTtE*%.q;/!+uP@DFQx!.hSgRiZpRA?F?1EAdj-%iT/HJKpYz-E+p;S/XTaY!lr*ZVzT+JBKYr1RaYozp!jAMoZKQ-+HkKDED&bw@zwA%S+.Pd@%bUC1Igvu
check rider 480 i-&oDU*iBaZfkV!m&KsFcokVqa-KI%.S/kMCp@y/XwvwLH2OcxwcejDmVQ$AKNofFTmMpSLYDPXDlGhWMC/t*Ox+RtW&eJWnQr-ZNf/hu*1wUY?A&.UsZBpM
check rider 601 HNfZ*;UlYNvdKxKzq+mfG&?a;UDkhL%$RlaFvJlkFYc+-BKm&JEdHXDbNj./IkeM;wIrwtvVZ+Ma!bKDd-gUEu.aic+QS/whgGga-iy-vCryEU?Go;BQ?wbH
check rider 721 %FnFsU1nYfGDxZ?pqC+wDZqNI+SGzXP%NY1xf$Y?PzQEfN.WR/hjGi!bOxi!XLiLVq;UodHEMDgG%BhugWsbYhKFWwexfE&/DA1ZG;QYJlWhlFPK!lzm.moj
check rider 841 /LHVvV/JpU/njEeIx2bmyKF*J-Q&biKrhtomGLDcHiS1CYk!tw-OYswQX%RrDKbuO$.ajojM@FCnTnJILJbpyj1hgdcfKEBa+jzHduR/Yr$AoEvu.1bj@t!T
check rider 962 ZnKsTNeqzL&;kNxJg-ABk-pqpD/GrzvAT-IQhk.rBis-PnQkoNT-qMC@BZdIX*Mx!UsUwBUzsWUx@yVh$rRbe&Jg%mwsusr%Nq%Kpz;DkWIDM?@1pbwPCwBR
check rider 1082 SyE.mJFjeqF%oOISx-@CXji$Xo?nIBue$mad?B.Wk&rNndK1DYGCJ?w.Xu/!AmMyKqh;WDc%/MgkoFDYdqxH.l%GMIyoCtYzCJ%J+Jmkd2tFGLgR1+OzRETp
check rider 1203 O.$mauHMqlks/m/-ZaI1Xg1j;wmix%!L$mYI@TK;FA?wn!KeCNkDVLlP$r$xNj;iZikmH1.vMUXcrkgowbXCmZd*NLra?IXUozxrE&uqrohRAg-mbMTySUES
check rider 1323 PYAolHAUui1qLDMxUYZ@o/lk-dreEn.tQK1DOUo+AOWV2zszIEjts@vCnG!?CN@OSqni+yI*;j*SkiqGeKnMKmJmcOCcM!f@EM@+vyfsE/Q/@JXIE+fcW+b%
check rider 1444 HD+vbH!AXSU-ZlSU?cmSxhvt-$q$&icH.1wNrCXT!l;rDEUm+CX;WQe1X;mrBSHYqSMPTwbCnUS.Wj@ikFKA1WUjJbztOzFuj?IObnlopfpFs%n.pzobv%a&
check rider 1564 DvZD?kjBTwF@eGPWS@cfseGhUzWwEwCdqAsGu+rR-xd!APnLGD+XQTgpxKc-v1I-S%vZbj.A/1SkAFpE;zeNPtmpLgyga-FhnTWvdPUuCPNA@fDYwdLmPZ;.
check rider 1684 G*!k+T$yzBPVWg+-LPj+dLVpBN@DqTZDMt1-QI$@*XOZuqYRdbkQaAVAYPWvP./dNw!YtePBNWHmvUs.@rMPoWsEOEMnSQWyXFvET!LxgLdITpslKY/eZj1S
check rider 1804 JaoOxcW1K.fCOAgDlw/A@n%G.fzwNSOgYokF?U-mrP1BJv.$FdEmBiTH/JjmhfnQDWn@xF&PVw*KA/AQRTI?-abcZhN$R?q$@MLjJajEYkG.hHIcbFPsCX!?
check rider 1924 rdDeXhNFwxLGBcpJtG&mULWpc!oSWQ.YDzgKhFklKj?+LQZJwlyu&Tg!.lrspDu1kRsngubdTRsq%SqX1RmtG;NlAahpv.;o/Y-U+&eDeiypjvsb;whjyScX
check rider 2044 VjNdUs-HPvN+ln1phALm*IukCetdofHS;TVwuQWxUux@Qid%p1YfmnRhzIuf&vY?rJywZqoIo-NVX1B$*R@hMnSNuyC?;fG.%NuI/h?EXqR*rS.Tm1;Zs-T&
check rider 2164 .-ZOeG+$Ku!AYkZSGE-awvFs;M-dI%REDj!Iz/e&PvOHKvpwjoMV$PFVEPXDiKoft.?@P$BM1w;%gjlMIn-jJoUKtjAhgefGgFTr;R%UfsBqcvWep-TzLTzG
check rider 2284 l+CyhWSgKjbiLF%Vg1-qUF1KZmlWKe&VAzMD*lghdk;DEVwHVx$khSpUKCbcxJxA;ivSKFlcqjK$YJzQM.wVr&Lhr-SkHDtnUX$@eXWH@Yj.E$?hv.Bf+xrc
check rider 2404 HSmQ.uS1+KHCSw@oQ!Sp/E-v+FWVDhkSezJRfkGqrMG%D?$joUcYw.PGa%M&NKlm-uD/XqN-hcb;XgBIe.wBozyXPy$NQau.&@FKeHhboYWJcvcjVGMqkQ-h
check rider 2524 pJt1NxpiWRmbdrD;Jo&i$tRDytQxCOKJFfu+Zwk?Vpten*;y.eg&Voa-J%el;LVNGnhVZ!bYu*/NKoCltX-nS&zGXoWZ*yxdQs;UJrkgE$n%YSBur!UPj-@w
check rider 2644 R@L-SQEIyPi@;iYdERzPR+kZ;xmYGtOIX$xSkVTW!CH@c!TDN1HxNb.S+tdywzLOmDiuyh1xBblrQGgn$yDZgNsNdMrnZW+N&qCvyW*dn@gzQt+VvSVjlM$H
check rider 2764 $fbqr$LtyA!WVj?mrCatIdcKv.YQ%RDdHBpdhWcDkIUgH/sxQh*XYzg@DHj1I-ocldZ&TGI$oFGpJ/&!w1$ryCchtHzaoBc1+isXjsRFPeLqo1+Iy?GZjQr$
check rider 2884 t@TpSi$dM?RzB!dTsKjhB%?c@ai-AEyrOVCoWI%&iqx$+cd-CBrS%wSd-iDueJkK?v&yufRTkdvHvjF+Vo-LwEPHtC1dGb&iVnKpIYxRNWwzs+W!kcf!NpUN
check rider 3004 YUvA;Vma&%FKajdYjPMi$*gbErN!Emj1mH-pRCGQVnTWPEmZ$di@;fbBtd%w-pGDhbGyYf.lUIxVWy$Rr/!Y/r;odDZWolYVGPesKdrmRWE/tQap?L;%by;+
check rider 3124 PAmxsOrMKRCRTKqB;iIwcD*KPCO-kZAU@foSpu+ROeQVcToSWFRtmfk+.$SbzOIiWNl$&RxvHzxdQKwVtA+i.OmrNQqy1Ij@gPOTthP?vFtIrm;/psqWlweJ
check rider 3244 !Im%i?C@Ue+kV?%KnoGlbMX!@-jQXGk&UjBE.Y*/DZ&-+wu.Nguv1EezTK-zRCJyGlYTJVQ?$ZDhQ/gpA.E1p1N@LfjIQlhI$!f;tEGc/NnPG/+UZp+oplSp
check rider 3364 OQuUIyN1saGURGpWOV.$XeENWOwvtBENqQmgjU!;hQ+@KXtJ@hNUODG!%a@;jzWVuqt&Jp-WDM-gh/j.ayDTAEZ+aFXtUQTDF&s*WCLY!JDg;QoeqbYgIGQd
check rider 3484 h&%QIlkbcgYFcH&xqktcWmT%BEjIvVkXApuqOCewibWEfKGniRUYbrYX@mj/rBOCfxcrbDTl?anp@IpRK!Bj.HivzY.XTgHMVvftk;1KvVywQgU+MZY@ABXU
check rider 3604 *PIjk-mhAJWqho%HUTpHiW.fgvq*FVSyJynKqKU.Xj-KSmNolLkQRckzG./RZz/;OcpXBzZrnZTqWT%/&G*s%DAn/qfhQSBhcNFiurNLfQ*MlC.WSQRXWJoO
check rider 3724 Wd!I&jGZ+Gak@nMRZXuglp*zn-Uz/Om%mJkGu&wBqi%+BgUQuwd&RxSF!LH;YQ$-FyA%tXVKatw-xB&/?ZYizUTz&%Gl;YGuvcAyo$yCpU%j%Z;@;Vxy;ZA1F
check rider 3845 OeSoqa;Js+ZNCXUH-.FYXF@z/AqyQd!$xlVyAHDlTYT%i*.HLg&qS-@D+hYfSo1R/UB%znCUbPaitFI2&jkg@nAjyYg?+pNfuT$nL?INeFPVJGlnvcbcFnfF
check rider 3966 CUJWnLEwvX!CTBxNs.hb;va*uOkWwOW%LGtS?ks%!%onOafi$dfqXb@Qh+GC*dzciBfZl+?P/%IV;B+zqOfnSV/zN;cxdNp.qcOEKLvznEWYagSEzZNQxahc
check rider 4086 SlpMFcqRL&kvwZO*WA-S-Ii.eCk%1IHekik!RmUoKOjnsmF?rygRm%s@?cOfa&%pk1huMBRqw/IJj%rpkDc-KLAoasWwH/EG1PCrhT/R$H%gOASgN-djMFwx
check rider 4206 D.gLU/jXdrkSyRDqkRsb+zPZM;t;1@KxiqnRqFD%HN&x1NOyiwN*SRwS-QloOY;yfoDiQoe$UOQotwOL@!GLql+OcFntDC;ELMVQSsMKsS%wzh$EL/zy*lum
check rider 4326 E*ST%oZXI!tlaWjwn*-yzC?g+.T&qVEaUG%Os?@UjpudGovw/aQjIEGhKpmkq.*L?Qr$?+UFosLSBJ1*GIRHE-Wq-SCuv?sPIi*skvzPZL$D-FjqrJtwbpbm
check rider 4446 KGmCQ1ZB&eoit;LO+JAuLR+Nr.g$RAx?VZ*!BCUkf%L%lX%/?kXGvQVEdDb/nvjuL&Z?XrbKi&aqaLyhlPeUKFhJLJCz.FQcw$/aPQ1RjDfmf/?/*G*tEB?s
check rider 4566 KBR.+iNj;K$Pd&jtX&El+.!&KGqvjKTmrTcnoP%fwuKj@mbfAjis$+VcyohFckM*jrbGL?Q;TgluUgfZ?.HZCMlua@*sFVEzbdmyH$vN@caoQM?FY!yQu.?S
check rider 4686 Tkn;Jqg+SmrS@yWrDHBzFGJLG-FBwI$axMkVayn-NFTcBPmPC@EoK.yL$BViCKuq@DgjQiz1cAqmR$1gbxapyGThMVCDeKiOB?OfoJdf!ogv?u+AKILDKZTU
check rider 4806 &I%EBg*RODZT%YG?Ehs-J?$rx$RAaYwJE-xdtSRAYur$qDPj%ms&ZFOMBumpxQ$!donvYPawDYF-/YS;m$twTd1+TbwifAkdzj1uTHlXuCSLFx@!Bl@Mfdqv
check rider 4926 eg-$Utqg!z&DfSDc/MwuR;dxqBjQZh!NQ;gkfoSVCs*Nt?ta$LdJ&s%GOaW@*+frN?KWObhlTed
check timing 0 bukX?Xa/H!HgbH68qN/m*fN/JZ*j/69ZP-wdIY%@GmC-70WoRAhojRXJXpvmAQxoM*./lVR.B$ShX!CZxe.z/SZPfyKXjsm?O@35WTjsN$HRI.&KU64uo!vU
check timing 416 N/rvyG+a69Tw;mlA$G+qLOL69MRyX$+SvZFEr*70sTA;qDO$hEm/z28*@r/qH&SqwRnMKtQO$mSRAazGPY/MQ1nza-Mn/OztW8QjCAb/XO!$HAuQk@.s?cPU
check timing 771 Eki;XeB+aebWdf$VqBuqV-zjJ.G?eD*s-CgrcP.CSQsoz!.br/fyxYLJct?AwcvGAaf-AElHhm83bFq11nEsCVL%N/JrZO@DAg&?Kv&/?@ne+Qi&Xtu;*H1d
check timing 981 e+qrWgYyi.QSIkN;jET+Z$JKsIJK?Wy8!vcVHg/QFexK&wxBrczkeCnDAUGiW*DEVbqwYmXj!FGQL@MbC+EAVE$oxQp$oNa?yjExwu?-fk&bNhbnwA*BZ.zH
check timing 1108 mtkioBfX46j8i-X*SoDtYrjhcr+?hpcHoK+HWMEteCgwSPAyHcDjs@hcS&EBgUOpx+fVHwhiVmyFw&.wmiqwdQzlkNb$DKiqOdHMqurSoPHv130biOQ&JlJW
check timing 1406 IZOgVCvWdC?ZuA/NMKI;roRHfQYmBtGZ;oytYp.hihyHMsjD?RdC&rZc$ahmli@REeBST$?xZxMXm1i-YtKmZNbV67?!y+!Jk79pceTKCc;*aI$sfkHs%R@j
check timing 1669 r.CzIpg@EC!Xl*JDkDrHytUXtnscQr/$bHgjyA%tsBad1A/fIgEVqDvc@IXgElD?kAFDYNXM-d58b&v11OEfPn!D*diVj/pAd!fSv+cIyZpFKQKH&rpE%sb@
check timing 1854 .Kz*%J+.j&qk@*HyhY!ar-cBua1WA-pPlu;o-U@IJhruD1EChv+!FTuvn61OGl!pWlX&FKQx50q23y1xPSn;LIbRv47;K%!/uCok%Olx66LAW%zOxsQeXKv67s
check timing 2278 RDxBOCXLQvIkf-rbB-TA1$w@qZEfjDn1aSdEFe@VwlXRE?@-fyWk-1m1cyxn%Gmsz!R.aL.WFQb@/zkVarYw!*Y5qjafg!DPF?feYWXixfjp+*yp;UimDzcb
check timing 2402 Dz1eGXsEQdmvghKIpCKwA$bS1i-Eo.zLVhp?WBcBc/LA+5nPV&zdIPUWsNT-iBcHKStEO!sZx?%ol;EvEgps-T+EUOxP?*YOTSFC1YGD-;kUCkhYl%Q$F$d&
check timing 2526 F-nldft@&S$LVnAxCad.!oICmz%aLm*jBrHcu!BJm!GnuhpuF@-F1/CAD!wfrj%a1eJRdISalZ&exDOk@;aIjpg&-noV.xoghIBL!N-UsVvLbI?csaoAr;YG
check timing 2646 V+OHNiZ%DgcBngik$t@/.iNov.@VwFUkEz*g&9aIRosXAFBRyH*JI*.BHLOSkcbkX?mc;rcdQuK?GiMDa/y&ZS*kmXn?N$izckSFZl?taefglp&1XqPKeWQZ
check timing 2774 al.EFGWiVW73JKfx*NwIHkq&YlTk*pCZ*Cjz%yed1jAnxZh*;R+NxiVhZadltnUhxByu.UYVLKvVKHWGsoSbfBN$Z.5KyhWoD!k!U-a1Cmr;Urc?+lxcjUHc
check timing 2969 +/hMb%GeFa?TFcrKXZTygm1UCUQoBEj.cKV?Ir;?$8rNXpJ$I/Lc@qRUcSVaYZmuaWDToH;Syd?1z/s;LisuwLuzfHJSh2;SduqP@bhpn$yl+p?IOphXfHNK
check timing 3097 ;zqh%M60Oy!TY;wcZ&+1;?WgWJ/@e/OfR&$yRrdWKmt$c!%r.-Toxp@Jufi$%tEbHr11.GtHEfAUsSbW+pa$rvpIl!JHgSqS*A.Q!d&hozwt-Vt.krscgxXI
check timing 3284 Cz%nsTgohmM%wDyVyZ8LEn*nlMao@iUFePaE;LzBwyYTX1G%rT%N*J+VqypJx/bmsW/pYLCdQFmYqczkQ1LdVqvSwvoTQY;ciT+*zgM;$bPXg/&KOlr73K;/
check timing 3482 HKgYR?YWo19bchg/$x-Jbm@Qw68ETP!%J!SFyEc;69$D;B%tbafdkFo70&bG1z1LQwcJWv31Fcpo+xCb/gJ.@gB;OqMcolVgHSHyszu*kacr+YI8u%A.ew1i
check timing 3856 DoXgDLn?YTYkagZt&TsZH%VDn@+&KREDkw+rUCEtCA*hO$v*ngsEJGjAYD+vFftcLmOtHsZy1C;jTZIcK!&LcIou14JbEmhlYrXO+.D157buRpjTRykPiK1n
check timing 4142 sbc1$/%?KUG1M1hl-WQShOZcYt+;kckq*cKi+.qu%x.RiRmxVNwPt@s;Xf./SA?;.X1mTg8Vsq;*xS.tGzNXgrOUc+A1RKy1CY-dwBYCkOUsjwesYL92$ZTs
check timing 4359 iLq&OvL-rL.1GLVwDJAY*ak13+z*f&uwje+zy.i$%gnkl/TZ+XNKPjSZsy!IP@I.oHKw@mzjKIuj/Z.Z?QMW+%oHB$LIk&F;XWM.SuAN8rD*s+zKW;Xl.?LJ
check timing 4497 SnifborP&wdD;ltyoXetmOVr9pl-fOzt*bup&DX4CipruolBH!ZwicUtEkhupnGgtT;J45.pCknfiCsbT&11JRXYt%MDit.mSHdTkd%FJR$zOozf%s.xYx+m
check timing 4680 HTahq*G?YM-&XQ/tm@$EXszjBn$dgX.qQD8rhzSfuYSiZI$ej+Vi.Yc$*Wad1rXtM1rqUI+YupFDpyNHPk?cmw$HwIxHwEZxikw-@$ojhJfDXC%u2b108Dz1e
check timing 4914 YfQe!GihcXS&$gcjzlWXBCY;VRhjc@wFksPW$IbhVzHOBd?bq?/wemiVWBwXg*CvjJglvDUtMiE-.JjzJVGIivY
check grabber 0 A252INrfA69bfA367I$XKsqM-SmNrLILGSxB$TKu.x/wLkVYdczo1e.?TLK$no*%IGmpr$wWQ-/pDXpCjCjldnHK+D+V$TN;Ggj+!BhWbm@?&Mj-$*.oIrsY
check grabber 800 B!cev?sPbdv;Q?.mNtGNpMmEzlhHYtOtWParhxqn/HI%DnvEj*M$Z?!IAYX1.F*IHfhPSGcjUtYz%teAjp*Sh%C-Ze1WjwJB$NR?Z/%HEBZfJdTwtFSr@WgI
check grabber 920 *UD*YGOiA1340kJA182F&x-A231Bb&!?$U@aZOEXOPNI$@j$ck.VEhr+kP$s$MOx$Op;vDHZ;?Fdt-v?J+OceyLCZKrGs;AwSQjnu!k+!k1-g2YgiyxyRQFJ
check grabber 2784 &!b;SbUZBrjza!o!vtaed*oFHGv!hVrulq@eOnIOIc@VPHag$*HF1Dz+JZusiUzg;pfYZ?B&UzyArfQ.urTgweTd*mR;!*fgPflshs+e;IjQl@qB%j;.+I-D
check grabber 2904 P-i@TCwAjDiFR*vnj?oLWPyLR$Li/jcO!BmRMp@-LE?BXDl1yRWycUxpclSVIB!Oc?$m+f?SL;PmYlYQyvq+j.@hM%NcwMvLXNF-Ag?EOlq&wZagYPGhcWl;
check grabber 3024 SN%*HYl@;xIP-clnAYFxalpdG@On+Vy%Q@Z&WJ-y?AVg%Nhw!1+HC1zrmKR?Vb+t%iWm;dRc1!.OaL;CArA1246MEQcA
check race 0 Bc80Q81m82o86O76d81;81%82$81H187V$81O150p235n81p86Q233H$81a87R86b58-78S82e83q173H318v151t208mJ81n208*E80H81t82K81n118Q169N
check race 4129 ;81i164V84u168%o81c238aH
check mover:0 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:0 4740 GH59K
check mover:1 0 FK208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C
check mover:1 4260 GH59K208GH59C208GH59K
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:3 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:3 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:4 0 FK358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C
check mover:5 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:5 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:7 0 F
check trigger:0 0 c
check prop:0 0 PZr@VM!UB$l242?jJgWAcLzN/EXGgU*eb-$VUKVr!?v1VhwTt1GSOGcCZ$u.KLbzZ@j+jBUYKmO.1xcdjMli+@AlDTMI;G$gjmsjRFzYcJsVeAMfLxzX+*;o
check prop:0 359 LnAV&m!HKbSzaxytypIZboCw-Jl311$sHdcf-gN.RpBJ?YnCphj*!L!&tIkXPcK!qr*ZYvN@1HqYQmTr*sWUfm-NFAVGuW!V1RY?-w%foLg@rMaMz;oWEAmC
check prop:0 787 rJLK!lQgHDipE;Q.BcY+TKWvuZlTMm@AcUe.!Cb*pwAzqNct*.tfuv.m+OACSdAnQGdRhQUnq.%xomK.fYM@BnT@s-i!kX;&fuEVmJ;%rczB!bk!zNk1$ey%
check prop:0 907 GKwC;.NF/O/I*WqRYiBOrxBLjdCOkUIR1330?yVkZXk.YA+e/.i+$lgflz@z136&p-r+VW;eRtMQBJM$NP;@U/EiChxaCX&Sx/TZJ.CY1y*YBgj!TcfeaUig
check prop:0 2486 vp*MPmTh@QqVj191QmEAHZhkvMEUF@zWSUWb-1tT@ie@EuaOiYvm@FuJ%rhjdPFG?;Qi/.Qf/YGe;wnHGQEChXCxgq+sJAEvicjRQ-YRwa*IYZh1Mq.uFi%S
check prop:0 2794 MJawsSKIo.aU1z!zba&;gj!Fo;KQaP-T-pTHv-PVnlDGBc$nSZrBwx!?cgu*lHnGry&yaqBxeGZw%UgthpFO1ic@v/O!%Eh;Ny/SfzNJeTzPj/USuBKm;FjC
check prop:0 2914 EMa!MVFlpl?qNwt$+sh+eC!ExiNTSOfM&pPd*/s-c*XLGLv1SmZDK*+xP-s$PGeAbrsV+g&pbc-1/&pIx1a/YmhG.p-VoJYjBm?*DubFUuR-gH;jUvSovzUg
check prop:0 3034 mKEy$aMsHvBHo-N;?d/jF.RrZTa;jbDwsVx?CFJMqQbSB$OJT+gy&/UnqzMpeHh@WGpI+w+xj-*pM.@uBL@-ZMkn/oWwFtz!;-WotDA.MuS1bMT;dx+FsCe1k
check prop:0 3155 WXDiQ-lN;hXYlh.gupSk!d!Vh/;eDPDOC/BUSfv$lkiw.q!DncF$?wsutHPlU+ciNur*Wz&ROHhgVJu.%xbsYu-l!zZ$1106ZUEC*x/igfEoCWwDpSNTJYws
check prop:0 4377 woCI+tyuCrmz!+lktcyl+vdQ$nSPcnoCuFIK*EhBtir/j.DKRSTG$S$iNQq!WXeZqs.&XDEIYZCfc.T?Gte1g%jT+SGKFKX1xUjshuvrWXlm?%zgiTbRvqu.
check prop:0 4497 WyY.Z&;w+oCUxHCnKpcyKNqPeR/TP/h.WaIp%C;GyTUWR!yMhv;KN
end 288c26852e9b730f
