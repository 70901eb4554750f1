pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=borrowed_key map=a6dd3758e23d3896 tuning=f3a607abfcd6fa55 inputs=5718af092038a020 ode=bb85c73917633a6b
level borrowed_key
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
1 move=0,1 yaw=342 pitch=-6
3 move=0,1 yaw=343
2 move=0,1 pitch=-5
3 move=0,1 yaw=344
2 move=0,1 pitch=-4
2 move=0,1 yaw=345
4 move=0,1 pitch=-3
1 move=0,1 pitch=-4
3 move=0,1 yaw=346
4 move=0,1 pitch=-5
4 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 yaw=347
6 move=0,1 pitch=-8
8 move=0,1 pitch=-9
20 move=0,1 yaw=348
1 move=0,1 pitch=-8
4 move=0,1 yaw=349
4 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
2 move=0,1 pitch=-5
3 move=0,1 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
3 move=0,1 pitch=-12
5 move=0,1 pitch=-13
6 move=0,1 pitch=-14
17 move=0,1 yaw=350 pitch=-15
4 move=0,1 pitch=-14
1 move=0,0.5
3 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-12
1 grab move=0,0.5 pitch=-11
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
1 grab move=0,0.5 yaw=316 pitch=-10
1 move=0,0.5 pitch=-9
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
3 move=0,1 yaw=347 pitch=-4
2 move=0,1 pitch=-3
2 move=0,1 yaw=348
1 move=0,1 pitch=-2
4 move=0,1 pitch=-3
5 move=0,1 pitch=-4
5 move=0,1 pitch=-5
6 move=0,1 pitch=-6
1 move=0,1 yaw=349
14 move=0,1 pitch=-7
4 move=0,1 pitch=-8
8 move=0,1 pitch=-7
6 move=0,1 yaw=350
5 move=0,1 pitch=-6
5 move=0,1 pitch=-5
3 move=0,1 pitch=-4
2 move=0,1 pitch=-3
3 move=0,1 pitch=-4
4 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
5 move=0,1 pitch=-8
5 move=0,1 pitch=-9
10 move=0,1 pitch=-10
10 move=0,1 pitch=-11
9 move=0,1 pitch=-10
4 move=0,1 pitch=-9
4 move=0,1 pitch=-8
1 move=0,1 pitch=-7
2 move=0,1 yaw=351
2 move=0,1 pitch=-6
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,1 pitch=-16
4 move=0,1 pitch=-17
1 move=0,1 pitch=-18
1 move=0,0.5
5 move=0,0.5 yaw=350
1 grab move=0,0.5
1 move=0,0.5 yaw=351
23 charge move=-1,-0.13 yaw=126.89 pitch=79.78
2 move=-1,-0.13
157 charge move=-1,-0.13
1 move=-1,-0.13
36 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=39.43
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
111 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
106 charge move=0,1
2 move=0,1 yaw=2 pitch=-13
4 move=0,1 yaw=1
2 move=0,1 pitch=-12
6 move=0,1 yaw=0
1 move=0,1 yaw=359
5 move=0,1 pitch=-11
3 move=0,1 yaw=358
3 move=0,1 pitch=-10
3 move=0,1 yaw=357
4 move=0,1 pitch=-9
2 move=0,1 yaw=356
4 move=0,1 pitch=-8
1 move=0,1 yaw=355
4 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 yaw=354
4 move=0,1 pitch=-5
1 move=0,1 pitch=-4
3 move=0,1 yaw=353
3 move=0,1 pitch=-3
2 move=0,1 pitch=-2
1 move=0,1 yaw=352
17 move=0,1 pitch=-1
11 move=0,1 yaw=351 pitch=-2
17 move=0,1 pitch=-1
9 move=0,1 pitch=-2
16 move=0,1 pitch=-3
13 move=0,1 pitch=-4
9 move=0,1 pitch=-3
5 move=0,1 yaw=350
8 move=0,1 pitch=-2
6 move=0,1 pitch=-1
7 move=0,1 pitch=-2
9 move=0,1 pitch=-3
34 move=0,1 pitch=-4
8 move=0,1 pitch=-3
6 move=0,1 pitch=-2
3 move=0,1 pitch=-1
5 move=0,1 pitch=-2
6 move=0,1 pitch=-3
6 move=0,1 pitch=-4
2 move=0,1 yaw=351
32 move=0,1 pitch=-5
7 move=0,1 pitch=-4
5 move=0,1 pitch=-3
7 move=0,1 pitch=-2
3 move=0,1 pitch=-3
1 move=0,1 yaw=350
5 move=0,1 pitch=-4
5 move=0,1 pitch=-5
8 move=0,1 pitch=-6
24 move=0,1 pitch=-7
6 move=0,1 pitch=-6
3 move=0,1 pitch=-5
2 move=0,1 yaw=351
3 move=0,1 pitch=-4
3 move=0,1 pitch=-3
2 move=0,1 pitch=-2
3 move=0,1 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 yaw=350 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
9 move=0,1 pitch=-10
10 move=0,1 pitch=-11
1 move=0,1 pitch=-10
6 move=0,1 yaw=351
5 move=0,1 pitch=-9
3 move=0,1 pitch=-8
2 move=0,1 pitch=-7
3 move=0,1 pitch=-6
2 move=0,1 pitch=-5
3 move=0,1 pitch=-4
1 move=0,1 pitch=-5
1 move=0,1 yaw=350
1 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
1 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,0.5
2 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-12
2 move=0,0.5 pitch=-13
2 move=0,0.5 pitch=-14
2 move=0,0.5 pitch=-15
3 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
3 move=0,0.5 pitch=-18
4 move=0,0.5 pitch=-19
4 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,1 yaw=315 pitch=0
1 move=0,1 yaw=315.83
1 move=0,1 yaw=316.66
1 move=0,1 yaw=317.49
1 move=0,1 yaw=318.32
1 move=0,1 yaw=319.15
1 move=0,1 yaw=319.98
1 move=0,1 yaw=320.81
1 move=0,1 yaw=321.64
1 move=0,1 yaw=322.47
1 move=0,1 yaw=323.3
1 move=0,1 yaw=324.13
1 move=0,1 yaw=324.96
1 move=0,1 yaw=325.79
1 move=0,1 yaw=326.62
1 move=0,1 yaw=327.45
1 move=0,1 yaw=328.28
1 move=0,1 yaw=329.11
1 move=0,1 yaw=329.94
1 move=0,1 yaw=330.77
1 move=0,1 yaw=331.6
1 move=0,1 yaw=332.43
1 move=0,1 yaw=333.26
1 move=0,1 yaw=334.09
1 move=0,1 yaw=334.92
1 move=0,1 yaw=335.75
1 move=0,1 yaw=336.58
1 move=0,1 yaw=337.41
1 move=0,1 yaw=338.24
1 move=0,1 yaw=339.07
1 move=0,1 yaw=339.9
1 move=0,1 yaw=340.73
1 move=0,1 yaw=341.56
1 move=0,1 yaw=342.39
1 move=0,1 yaw=343.22
1 move=0,1 yaw=344.05
1 move=0,1 yaw=344.88
1 move=0,1 yaw=345.71
1 move=0,1 yaw=346.54
1 move=0,1 yaw=347.37
1 move=0,1 yaw=348.2
1 move=0,1 yaw=349.03
1 move=0,1 yaw=349.86
1 move=0,1 yaw=350.69
1 move=0,1 yaw=351.52
1 move=0,1 yaw=352.35
1 move=0,1 yaw=353.18
1 move=0,1 yaw=354.01
1 move=0,1 yaw=354.84
1 move=0,1 yaw=355.67
1 move=0,1 yaw=356.5
1 move=0,1 yaw=357.33
1 move=0,1 yaw=358.16
1 move=0,1 yaw=358.99
1 move=0,1 yaw=359.82
1 move=0,1 yaw=0.65
1 move=0,1 yaw=1.48
1 move=0,1 yaw=2.31
1 move=0,1 yaw=3.14
1 move=0,1 yaw=3.97
1 move=0,1 yaw=4.8
1 move=0,1 yaw=5.63
1 move=0,1 yaw=6.46
1 move=0,1 yaw=7.29
1 move=0,1 yaw=8.12
1 move=0,1 yaw=8.95
1 move=0,1 yaw=9.78
1 move=0,1 yaw=10.61
1 move=0,1 yaw=11.44
1 move=0,1 yaw=12.27
1 move=0,1 yaw=13.1
1 move=0,1 yaw=13.93
1 move=0,1 yaw=14.76
1 move=0,1 yaw=15.59
1 move=0,1 yaw=16.42
1 move=0,1 yaw=17.25
1 move=0,1 yaw=18.08
1 move=0,1 yaw=18.91
1 move=0,1 yaw=19.74
1 move=0,1 yaw=20.57
1 move=0,1 yaw=21.4
1 move=0,1 yaw=22.23
1 move=0,1 yaw=23.06
1 move=0,1 yaw=23.89
1 move=0,1 yaw=24.72
1 move=0,1 yaw=25.55
1 move=0,1 yaw=26.38
1 move=0,1 yaw=27.21
1 move=0,1 yaw=28.04
1 move=0,1 yaw=28.87
1 move=0,1 yaw=29.7
1 move=0,1 yaw=30.53
1 move=0,1 yaw=31.36
1 move=0,1 yaw=32.19
1 move=0,1 yaw=33.02
1 move=0,1 yaw=33.85
1 move=0,1 yaw=34.68
1 move=0,1 yaw=35.51
1 move=0,1 yaw=36.34
1 move=0,1 yaw=37.17
1 move=0,1 yaw=38
1 move=0,1 yaw=38.83
1 move=0,1 yaw=39.66
1 move=0,1 yaw=40.49
1 move=0,1 yaw=41.32
1 move=0,1 yaw=42.15
1 move=0,1 yaw=42.98
1 move=0,1 yaw=43.81
1 move=0,1 yaw=44.64
1 move=0,1 yaw=45.47
1 move=0,1 yaw=46.3
1 move=0,1 yaw=47.13
1 move=0,1 yaw=47.96
1 move=0,1 yaw=48.79
1 move=0,1 yaw=49.62
1 move=0,1 yaw=50.45
1 move=0,1 yaw=51.28
1 move=0,1 yaw=52.11
1 move=0,1 yaw=52.94
1 move=0,1 yaw=53.77
1 move=0,1 yaw=54.6
1 move=0,1 yaw=55.43
1 move=0,1 yaw=56.26
1 move=0,1 yaw=57.09
1 move=0,1 yaw=57.92
1 move=0,1 yaw=58.75
1 move=0,1 yaw=59.58
1 move=0,1 yaw=60.41
1 move=0,1 yaw=61.24
1 move=0,1 yaw=62.07
1 move=0,1 yaw=62.9
1 move=0,1 yaw=63.73
1 move=0,1 yaw=64.56
1 move=0,1 yaw=65.39
1 move=0,1 yaw=66.22
1 move=0,1 yaw=67.05
1 move=0,1 yaw=67.88
1 move=0,1 yaw=68.71
1 move=0,1 yaw=69.54
1 move=0,1 yaw=70.37
1 move=0,1 yaw=71.2
1 move=0,1 yaw=72.03
1 move=0,1 yaw=72.86
1 move=0,1 yaw=73.69
1 move=0,1 yaw=74.52
1 move=0,1 yaw=75.35
1 move=0,1 yaw=76.18
1 move=0,1 yaw=77.01
1 move=0,1 yaw=77.84
1 move=0,1 yaw=78.67
1 move=0,1 yaw=79.5
1 move=0,1 yaw=80.33
1 move=0,1 yaw=81.16
1 move=0,1 yaw=81.99
1 move=0,1 yaw=82.82
1 move=0,1 yaw=83.65
1 move=0,1 yaw=84.48
1 move=0,1 yaw=85.31
1 move=0,1 yaw=86.14
1 move=0,1 yaw=86.97
1 move=0,1 yaw=87.8
1 move=0,1 yaw=88.63
1 move=0,1 yaw=89.46
1 move=0,1 yaw=90.29
1 move=0,1 yaw=91.12
1 move=0,1 yaw=91.95
1 move=0,1 yaw=92.78
1 move=0,1 yaw=93.61
1 move=0,1 yaw=94.44
1 move=0,1 yaw=95.27
1 move=0,1 yaw=96.1
1 move=0,1 yaw=96.93
1 move=0,1 yaw=97.76
1 move=0,1 yaw=98.59
1 move=0,1 yaw=99.42
1 move=0,1 yaw=100.25
1 move=0,1 yaw=101.08
1 move=0,1 yaw=101.91
1 move=0,1 yaw=102.74
1 move=0,1 yaw=103.57
1 move=0,1 yaw=104.4
1 move=0,1 yaw=105.23
1 move=0,1 yaw=106.06
1 move=0,1 yaw=106.89
1 move=0,1 yaw=107.72
1 move=0,1 yaw=108.55
1 move=0,1 yaw=109.38
1 move=0,1 yaw=110.21
1 move=0,1 yaw=111.04
1 move=0,1 yaw=111.87
1 move=0,1 yaw=112.7
1 move=0,1 yaw=113.53
1 move=0,1 yaw=114.36
1 move=0,1 yaw=115.19
1 move=0,1 yaw=116.02
1 move=0,1 yaw=116.85
1 move=0,1 yaw=117.68
1 move=0,1 yaw=118.51
1 move=0,1 yaw=119.34
1 move=0,1 yaw=120.17
1 move=0,1 yaw=121
24 charge move=0.79,1 yaw=114.2
2 move=0.79,1
92 charge move=0.79,1
2 move=0.79,1
70 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
teleport 49,-7.3125,3.40625 at 2421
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
245 grab move=-0.79,0.71 yaw=246.47 pitch=-1.1
51 charge move=0.21,1 yaw=45 pitch=0
2 move=0.21,1
92 charge move=0.21,1
2 move=0.21,1
29 charge move=0.21,1
1 move=-0.73,0.22 yaw=338.11 pitch=-63.84
1 move=-0.73,0.22 yaw=333.51
1 move=-0.73,0.22 yaw=328.91
1 move=-0.73,0.22 yaw=324.31
1 move=-0.73,0.22 yaw=319.71
1 move=-0.73,0.22 yaw=315.11
1 move=-0.73,0.22 yaw=310.51
1 move=-0.73,0.22 yaw=305.91
1 move=-0.73,0.22 yaw=301.31
1 move=-0.73,0.22 yaw=296.71
1 move=-0.73,0.22 yaw=292.11
1 move=-0.73,0.22 yaw=287.51
1 move=-0.73,0.22 yaw=282.91
1 move=-0.73,0.22 yaw=278.31
1 move=-0.73,0.22 yaw=273.71
1 move=-0.73,0.22 yaw=269.11
1 move=-0.73,0.22 yaw=264.51
1 move=-0.73,0.22 yaw=259.91
1 move=-0.73,0.22 yaw=255.31
1 move=-0.73,0.22 yaw=250.71
1 move=-0.73,0.22 yaw=246.11
1 move=-0.73,0.22 yaw=241.51
1 move=-0.73,0.22 yaw=236.91
1 move=-0.73,0.22 yaw=232.31
1 move=-0.73,0.22 yaw=227.71
1 move=-0.73,0.22 yaw=223.11
1 move=-0.73,0.22 yaw=218.51
1 move=-0.73,0.22 yaw=213.91
1 move=-0.73,0.22 yaw=209.31
1 move=-0.73,0.22 yaw=204.71
1 move=-0.73,0.22 yaw=200.11
1 move=-0.73,0.22 yaw=195.51
1 move=-0.73,0.22 yaw=190.91
1 move=-0.73,0.22 yaw=186.31
1 move=-0.73,0.22 yaw=181.71
1 move=-0.73,0.22 yaw=177.11
1 move=-0.73,0.22 yaw=172.51
1 move=-0.73,0.22 yaw=167.91
1 move=-0.73,0.22 yaw=163.31
1 move=-0.73,0.22 yaw=158.71
1 move=-0.73,0.22 yaw=154.11
1 move=-0.73,0.22 yaw=149.51
1 move=-0.73,0.22 yaw=144.91
1 move=-0.73,0.22 yaw=140.31
1 move=-0.73,0.22 yaw=135.71
1 move=-0.73,0.22 yaw=131.11
1 move=-0.73,0.22 yaw=126.51
1 move=-0.73,0.22 yaw=121.91
1 move=-0.73,0.22 yaw=117.31
1 move=-0.73,0.22 yaw=112.71
1 move=-0.73,0.22 yaw=108.11
1 move=-0.73,0.22 yaw=103.51
1 move=-0.73,0.22 yaw=98.91
1 move=-0.73,0.22 yaw=94.31
1 charge move=0.28,1 yaw=351.25 pitch=52.57
1 charge grab plant move=0,0.46 yaw=315 pitch=0
1 charge grab plant move=0,1 yaw=285.08
1 charge grab plant move=0,1 yaw=284.83
1 charge grab plant move=0,1 yaw=284.58
1 charge grab plant move=0,1 yaw=284.33
1 charge grab plant move=-0.58,1 yaw=328.17 pitch=-90
1 charge grab plant move=-0.58,1 yaw=327.92
1 grab move=0,-0.5 yaw=349.13 pitch=-5.81
1 grab move=0,-0.5 yaw=348.88
1 grab move=0,-0.5 yaw=348.63
1 grab move=0,-0.5 yaw=348.38
1 grab move=0,-0.5 yaw=348.13
1 grab move=0,-0.5 yaw=347.88
1 grab move=0,-0.5 yaw=347.63
1 grab move=0,-0.5 yaw=347.38
1 grab plant move=0,1 yaw=301.04 pitch=6.96
1 grab move=-0.28,-0.5 yaw=0 pitch=86.86
1 grab move=-0.28,-0.5 yaw=359.75
1 grab move=-0.28,-0.5 yaw=359.5
1 grab move=-0.28,-0.5 yaw=359.25
1 charge plant move=0,1 yaw=195.34 pitch=89.26
1 charge plant move=0,1 yaw=195.09
1 charge grab move=0,0.49 yaw=246.95 pitch=28.34
1 grab move=0,1 yaw=156.09 pitch=76.22
1 grab move=0,1 yaw=155.84
1 grab move=0,1 yaw=155.59
1 charge grab move=-0.73,1 yaw=13.29 pitch=0
1 charge grab move=-0.73,1 yaw=13.04
1 charge grab move=-0.73,1 yaw=12.79
1 charge grab move=-0.73,1 yaw=12.54
1 charge grab move=-0.73,1 yaw=12.29
1 charge plant move=0.36,1 yaw=270 pitch=-42.65
1 charge plant move=0.36,1 yaw=269.75
1 charge plant move=0.86,1 yaw=351.9 pitch=90
1 charge move=0.66,1 yaw=90.21 pitch=-70.94
1 charge move=0.66,1 yaw=89.96
1 charge move=0.66,1 yaw=89.71
1 charge move=-1,0.03 yaw=117.42 pitch=0
1 charge move=-1,0.03 yaw=117.17
1 move=0,1 yaw=192.35 pitch=-73.75
1 move=0,1 yaw=192.1
1 move=0,1 yaw=191.85
1 move=0,1 yaw=191.6
1 move=0,1 yaw=191.35
42 charge move=0,1 yaw=298.47 pitch=0
2 move=0,1
12 charge move=0,1
44 move=0,0.52 yaw=180.41
174 plant move=0,1 yaw=120.43
212 move=0.81,1 yaw=45
108 plant move=0,1 yaw=97.44 pitch=15.37
102 move=0,1 yaw=106.9 pitch=0
79 grab plant move=-0.13,1 yaw=303.04 pitch=12.21
8 plant move=-0.13,1
86 move=0,1 yaw=52.92 pitch=0
1 move=0,1 yaw=268.37
1 move=0,1 yaw=268.7
1 move=0,1 yaw=269.03
1 move=0,1 yaw=269.36
1 move=0,1 yaw=269.69
1 charge grab plant move=0,1 yaw=156.92
1 charge grab plant move=0,1 yaw=157.25
1 charge grab plant move=0,1 yaw=157.58
1 charge grab plant move=0,1 yaw=157.91
1 charge grab move=0,0.21 yaw=306.55
1 charge grab move=0,0.21 yaw=306.88
1 charge grab move=0,0.21 yaw=307.21
1 charge grab move=0,0.21 yaw=307.54
1 charge grab move=0,0.21 yaw=307.87
1 charge grab plant move=-0.98,1 yaw=207.79
1 charge grab plant move=-0.98,1 yaw=208.12
1 charge plant move=0,1 yaw=76.12
1 charge plant move=0,1 yaw=76.45
1 grab move=0,1 yaw=65.02
1 grab move=0,1 yaw=65.35
1 grab move=0,1 yaw=65.68
1 grab move=0,1 yaw=66.01
1 grab move=0,1 yaw=66.34
1 grab move=0,1 yaw=66.67
1 grab move=0,1 yaw=67
1 grab move=0,1 yaw=67.33
1 grab move=0,1 yaw=67.66
1 grab move=0,1 yaw=67.99
1 grab move=0,1 yaw=68.32
1 charge plant move=0,1 yaw=246.29 pitch=61.62
1 charge plant move=0,1 yaw=246.62
1 charge grab plant move=0,1 yaw=230.82 pitch=63.08
1 charge grab plant move=0,1 yaw=231.15
1 grab move=0,1 yaw=135.28 pitch=-54.65
1 grab move=0,1 yaw=135.61
1 grab move=0,1 yaw=135.94
1 grab move=0,1 yaw=136.27
1 grab move=0,1 yaw=136.6
1 grab move=0,1 yaw=136.93
1 grab move=0,1 yaw=137.26
1 charge grab plant move=0.46,-1 yaw=315 pitch=0
1 charge grab plant move=0.46,-1 yaw=315.33
1 charge grab plant move=0.46,-1 yaw=315.66
1 charge plant move=0.15,-0.56 yaw=34.5
1 grab move=0,0.59 yaw=270
1 grab move=0,0.59 yaw=270.33
1 grab move=0,0.59 yaw=270.66
1 grab move=0,0.59 yaw=270.99
1 charge grab move=0,1 yaw=34.91
1 charge grab move=0,1 yaw=35.24
1 charge grab move=0,1 yaw=35.57
1 charge grab move=0,1 yaw=35.9
1 grab plant move=1,1 yaw=270 pitch=81.4
1 grab plant move=1,1 yaw=270.33
1 grab plant move=1,1 yaw=270.66
1 grab plant move=1,1 yaw=270.99
1 grab plant move=1,1 yaw=271.32
1 grab plant move=1,1 yaw=271.65
1 grab plant move=1,1 yaw=271.98
1 grab plant move=1,1 yaw=272.31
1 grab plant move=1,1 yaw=272.64
1 grab plant move=1,1 yaw=272.97
1 grab plant move=1,1 yaw=273.3
1 grab plant move=1,1 yaw=273.63
1 grab plant move=1,1 yaw=273.96
1 grab plant move=1,1 yaw=274.29
1 grab plant move=1,1 yaw=274.62
1 grab plant move=1,1 yaw=274.95
1 grab plant move=1,1 yaw=275.28
1 grab plant move=1,1 yaw=275.61
1 charge move=0.28,1 yaw=321.39 pitch=0
1 charge move=0.28,1 yaw=321.72
1 charge move=0,0.46 yaw=339.38
1 plant move=-0.27,1 yaw=28.58
1 plant move=-0.27,1 yaw=28.91
1 plant move=0.86,1 yaw=258.7
1 plant move=0.86,1 yaw=259.03
1 plant move=0.86,1 yaw=259.36
1 plant move=0.86,1 yaw=259.69
1 charge move=0,1 yaw=343.3
1 charge move=0,1 yaw=343.63
1 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=1,1 yaw=33.28
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 plant move=0.91,0.19 yaw=236.2
1 plant move=0.91,0.19 yaw=236.53
1 plant move=0.91,0.19 yaw=236.86
1 plant move=0.91,0.19 yaw=237.19
1 plant move=0.91,0.19 yaw=237.52
1 plant move=0.91,0.19 yaw=237.85
1 plant move=0.91,0.19 yaw=238.18
1 plant move=0.91,0.19 yaw=238.51
1 plant move=0.91,0.19 yaw=238.84
1 plant move=0.91,0.19 yaw=239.17
1 plant move=0.91,0.19 yaw=239.5
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
1 grab plant move=1,1 yaw=242.75 pitch=-78.33
1 grab plant move=1,1 yaw=243.08
1 grab plant move=1,1 yaw=243.41
1 grab plant move=1,1 yaw=243.74
1 grab plant move=1,1 yaw=244.07
1 grab plant move=1,1 yaw=244.4
1 plant move=0.07,1 yaw=160.27 pitch=0
1 plant move=0.07,1 yaw=160.6
1 plant move=0.07,1 yaw=160.93
1 plant move=0.07,1 yaw=161.26
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
1 charge grab move=0.48,1 yaw=135 pitch=0
1 charge grab move=0.48,1 yaw=135.33
1 charge grab move=0.48,1 yaw=135.66
1 charge grab plant move=0,1 yaw=42.73
1 charge grab plant move=0,1 yaw=43.06
1 charge grab plant move=0,1 yaw=43.39
1 charge plant move=0,1 yaw=281.67 pitch=27.75
1 charge plant move=0,1 yaw=282
1 charge plant move=0,1 yaw=282.33
1 charge plant move=0,1 yaw=282.66
1 charge plant move=0,1 yaw=282.99
1 charge plant move=0,1 yaw=283.32
1 charge grab plant move=0,1 yaw=101.33 pitch=0
1 charge grab plant move=0,1 yaw=101.66
1 charge grab move=-1,1 yaw=347.24 pitch=71.99
1 charge grab move=-1,1 yaw=347.57
1 charge move=0,1 yaw=0 pitch=0
1 charge move=0,1 yaw=0.33
1 charge move=0,1 yaw=0.66
1 charge move=0,1 yaw=0.99
1 charge move=0,1 yaw=1.32
1 charge move=0,1 yaw=1.65
1 charge move=0,1 yaw=1.98
1 charge move=0,1 yaw=2.31
1 charge move=0,1 yaw=2.64
1 grab plant move=0.36,1 yaw=159.23
1 grab move=0,1 yaw=307.41 pitch=-59.39
1 grab move=0,1 yaw=307.74
1 charge move=1,1 yaw=17.52 pitch=35.21
1 charge move=1,1 yaw=17.85
1 charge move=1,1 yaw=18.18
1 charge move=1,1 yaw=18.51
1 charge move=1,1 yaw=18.84
1 charge move=1,1 yaw=19.17
1 grab move=0,-0.22 yaw=225 pitch=-62.75
1 grab move=0,-0.22 yaw=225.33
1 grab move=0,-0.22 yaw=225.66
1 charge grab plant move=0,-1 yaw=160.26 pitch=10.04
1 charge grab plant move=0,-1 yaw=160.59
1 charge grab plant move=0,-1 yaw=160.92
1 charge grab plant move=0,-1 yaw=161.25
1 charge move=-0.07,1 yaw=358.56 pitch=90
1 charge move=-0.07,1 yaw=358.89
1 charge move=-0.07,1 yaw=359.22
1 charge move=-0.07,1 yaw=359.55
1 charge move=-0.07,1 yaw=359.88
1 charge move=-0.07,1 yaw=0.21
1 charge move=-0.07,1 yaw=0.54
1 plant move=-0.39,1 yaw=277.31 pitch=48.59
1 plant move=-0.39,1 yaw=277.64
1 plant move=-0.39,1 yaw=277.97
1 charge grab move=-0.96,-0.41 yaw=158.21 pitch=0
1 charge grab move=-0.96,-0.41 yaw=158.54
1 charge grab move=-0.96,-0.41 yaw=158.87
1 charge grab move=-0.96,-0.41 yaw=159.2
1 charge grab move=-0.96,-0.41 yaw=159.53
1 charge grab move=-0.96,-0.41 yaw=159.86
1 charge grab move=-0.96,-0.41 yaw=160.19
1 charge grab move=-0.96,-0.41 yaw=160.52
1 charge grab move=-0.96,-0.41 yaw=160.85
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
66 charge move=0,0.93 yaw=280.96
2 move=0,0.93
98 charge move=0,0.93
123 grab move=0.07,1 yaw=45 pitch=-12.73
teleport 40.25,-4,-1 at 4821
2 move=0,1 yaw=358 pitch=-6
2 move=0,1 pitch=-7
3 move=0,1 yaw=357
5 move=0,1 pitch=-8
1 move=0,1 yaw=356
8 move=0,1 pitch=-9
1 move=0,1 pitch=-10
10 move=0,1 yaw=355
13 move=0,1 yaw=354
4 move=0,1 yaw=353
7 move=0,1 pitch=-9
1 move=0,1 pitch=-8

entity mover:0 door1
entity mover:1 back1
entity mover:2 door2
entity mover:3 back2
entity mover:4 door3
entity mover:5 back3
entity mover:6 door4
entity trigger:0 door1_pedestal
entity trigger:1 back1_plate
entity trigger:2 door2_pedestal
entity trigger:3 back2_plate
entity trigger:4 door3_pedestal
entity trigger:5 back3_plate
entity trigger:6 door4_pedestal
entity prop:0 heart
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 267 grab prop:0
event 271 release prop:0
event 273 plant
event 274 bounce default
event 276 post_coyote_bounce power meter=0.02 released=2
event 341 grab prop:0
event 343 release prop:0
event 344 miss meter=0.21 by=-32
event 344 bounce penalty meter=0.21 released=-43
event 406 bounce default
event 474 bounce default
event 542 bounce default
event 610 bounce default
event 678 bounce default
event 720 grab prop:0
event 746 bounce power meter=0.24 released=-1
event 819 bounce default
event 904 bounce power meter=1
event 1074 bounce power meter=1 combo=1
event 1244 bounce power meter=1 combo=2
event 1414 miss meter=1 by=-52
event 1414 bounce penalty meter=1 released=-63
event 1452 bounce default
event 1520 bounce default
event 1588 bounce default
event 1656 bounce default
event 1724 bounce default
event 1792 bounce default
event 1860 bounce default
event 1910 bounce default
event 1990 bounce default
event 2058 bounce power meter=0.25 released=-1
event 2152 bounce power meter=0.96 released=-1 combo=1
event 2318 bounce default
event 2368 bounce penalty meter=1
event 2421 release prop:0
event 2492 bounce default
event 2560 bounce default
event 2628 plant
event 2820 bounce power meter=1
event 2989 bounce default
event 3057 bounce default
event 3125 bounce power meter=0.53 released=-1
event 3219 bounce power meter=0.96 released=-1 combo=1
event 3314 bounce power meter=0.08 released=-3 combo=2
event 3391 bounce power meter=0.44 released=-1 combo=3
event 3504 plant
event 3622 bounce default
event 3689 bounce default
event 3757 bounce default
event 3825 bounce default
event 3893 plant
event 3942 bounce default
event 4009 bounce default
event 4077 plant
event 4131 bounce default
event 4198 bounce default
event 4266 bounce power meter=0.04 released=-5
event 4339 plant
event 4343 bounce default
event 4354 post_coyote_bounce power meter=0.15 released=11
event 4428 miss meter=0.1 by=-2
event 4428 bounce penalty meter=0.1 released=-13
event 4430 post_coyote_bounce power meter=0.01 released=2 combo=1
event 4497 bounce power meter=0.09 released=-1 combo=2
event 4575 plant
event 4584 bounce power meter=0.02
event 4653 plant
event 4655 bounce default
event 4722 bounce power meter=0.69 released=-1
event 4870 killbox
event 4870 respawn
event 4871 bounce default
event 4939 bounce default
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.86,-0.02,0.22 137:-2.75,-0.2,0 146:-2.43,-0.4,0.37 157:-2.03,-0.61,0.67 168:-1.61,-0.8,0.8
pose rider position 179:-1.18,-0.97,0.76 190:-0.75,-1.12,0.55 200:-0.35,-1.25,0.22 205:-0.15,-1.31,0 214:0.21,-1.39,0.37
pose rider position 225:0.66,-1.49,0.67 236:1.11,-1.59,0.8 247:1.55,-1.68,0.76 258:2,-1.78,0.55 268:2.41,-1.86,0.22 273:2.61,-1.9,0
pose rider position 275:2.56,-1.89,0.09 284:2.8,-1.54,0.45 294:3.09,-1.19,0.72 305:3.39,-0.84,0.85 315:3.55,-0.6,0.82 325:3.6,-0.44,0.65
pose rider position 335:3.54,-0.34,0.35 343:3.44,-0.29,0.01 344:3.42,-0.29,0 354:3.03,-0.26,0.36 364:2.61,-0.23,0.58 374:2.2,-0.22,0.66
pose rider position 384:1.78,-0.2,0.6 394:1.36,-0.19,0.41 406:0.86,-0.19,0 415:0.49,-0.19,0.37 426:0.03,-0.19,0.67 437:-0.43,-0.19,0.8
pose rider position 448:-0.89,-0.2,0.76 459:-1.35,-0.2,0.55 469:-1.76,-0.21,0.22 474:-1.97,-0.21,0 483:-2.35,-0.21,0.37
pose rider position 494:-2.8,-0.22,0.67 505:-3.26,-0.22,0.8 516:-3.72,-0.23,0.76 527:-4.18,-0.24,0.55 537:-4.59,-0.24,0.22
pose rider position 542:-4.75,-0.25,0 551:-4.56,-0.36,0.37 562:-4.21,-0.53,0.67 573:-3.78,-0.7,0.8 584:-3.35,-0.85,0.76
pose rider position 595:-2.91,-0.98,0.55 605:-2.51,-1.1,0.22 610:-2.31,-1.15,0 619:-1.94,-1.22,0.37 630:-1.49,-1.32,0.67
pose rider position 641:-1.04,-1.4,0.8 652:-0.59,-1.49,0.76 663:-0.14,-1.57,0.55 673:0.27,-1.65,0.22 678:0.47,-1.69,0 687:0.84,-1.75,0.37
pose rider position 698:1.29,-1.82,0.67 709:1.75,-1.9,0.8 720:2.2,-1.97,0.76 731:2.59,-2.08,0.55 741:2.85,-2.25,0.22 746:2.94,-2.36,0
pose rider position 755:2.74,-2.84,0.52 765:2.47,-3.35,0.97 775:2.18,-3.85,1.28 785:1.87,-4.34,1.44 794:1.57,-4.77,1.48
pose rider position 805:1.19,-5.29,1.37 815:0.84,-5.74,1.12 819:0.69,-5.92,0.99 829:0.41,-6.23,1.4 840:0.1,-6.56,1.68 850:-0.19,-6.86,1.79
pose rider position 861:-0.51,-7.19,1.75 871:-0.8,-7.49,1.57 877:-0.98,-7.65,1.39 887:-1.32,-7.65,0.99 897:-1.72,-7.65,0.45
pose rider position 904:-2.01,-7.65,0 914:-2.66,-7.65,1.11 924:-3.32,-7.65,2.08 934:-3.97,-7.65,2.91 943:-4.56,-7.65,3.54
pose rider position 953:-5.15,-7.65,4.11 963:-5.7,-7.62,4.54 974:-6.28,-7.54,4.85 984:-6.81,-7.46,4.99 995:-7.4,-7.41,4.98
pose rider position 1000:-7.65,-7.4,4.92 1011:-7.62,-7.41,4.66 1020:-7.57,-7.42,4.33 1031:-7.48,-7.39,3.77 1041:-7.42,-7.32,3.11
pose rider position 1051:-7.41,-7.26,2.32 1062:-7.42,-7.26,1.29 1072:-7.4,-7.3,0.2 1074:-7.4,-7.31,0 1084:-6.98,-7.32,1.11
pose rider position 1094:-6.57,-7.3,2.08 1104:-6.19,-7.25,2.91 1113:-5.9,-7.2,3.54 1123:-5.63,-7.18,4.11 1133:-5.34,-7.2,4.54
pose rider position 1144:-5.11,-7.18,4.85 1154:-5,-7.09,4.99 1165:-4.97,-6.91,4.98 1176:-5.03,-6.64,4.8 1186:-5.17,-6.32,4.49
pose rider position 1196:-5.36,-5.96,4.04 1206:-5.59,-5.61,3.46 1216:-5.83,-5.27,2.73 1226:-6.08,-4.94,1.87 1236:-6.35,-4.62,0.87
pose rider position 1243:-6.54,-4.4,0.08 1244:-6.57,-4.36,0 1254:-7.2,-3.73,1.11 1261:-7.65,-3.28,1.8 1271:-7.65,-2.65,2.68
pose rider position 1282:-7.65,-1.95,3.48 1293:-7.65,-1.25,4.11 1303:-7.65,-0.61,4.54 1314:-7.65,0.08,4.85 1324:-7.65,0.72,4.99
pose rider position 1335:-7.65,1.41,4.98 1346:-7.65,2.11,4.8 1356:-7.63,2.74,4.49 1366:-7.51,3.36,4.04 1376:-7.29,3.95,3.46
pose rider position 1386:-6.99,4.51,2.73 1396:-6.61,5.01,1.87 1406:-6.17,5.46,0.87 1413:-5.83,5.74,0.08 1414:-5.78,5.78,0
pose rider position 1424:-5.49,5.86,0.2 1435:-5.06,5.92,0.25 1445:-4.64,5.95,0.15 1452:-4.35,5.96,0 1461:-3.98,5.93,0.37
pose rider position 1472:-3.52,5.88,0.67 1483:-3.07,5.83,0.8 1494:-2.61,5.77,0.76 1505:-2.16,5.71,0.55 1515:-1.74,5.65,0.22
pose rider position 1520:-1.54,5.62,0 1529:-1.17,5.55,0.37 1540:-0.72,5.48,0.67 1551:-0.26,5.4,0.8 1562:0.19,5.32,0.76 1573:0.64,5.25,0.55
pose rider position 1583:1.05,5.17,0.22 1588:1.25,5.14,0 1597:1.62,5.07,0.37 1608:2.08,5,0.67 1619:2.53,4.92,0.8 1630:2.98,4.84,0.76
pose rider position 1641:3.43,4.76,0.55 1651:3.84,4.7,0.22 1656:4.05,4.66,0 1665:4.42,4.6,0.37 1676:4.87,4.53,0.67 1687:5.32,4.46,0.8
pose rider position 1698:5.77,4.38,0.76 1709:6.23,4.3,0.55 1719:6.64,4.23,0.22 1724:6.84,4.2,0 1733:7.21,4.14,0.37 1744:7.66,4.06,0.67
pose rider position 1755:8.12,3.99,0.8 1766:8.57,3.91,0.76 1777:9.02,3.83,0.55 1787:9.43,3.76,0.22 1792:9.64,3.73,0 1801:10.01,3.67,0.37
pose rider position 1812:10.46,3.59,0.67 1823:10.91,3.52,0.8 1834:11.36,3.44,0.76 1845:11.8,3.32,0.55 1855:12.2,3.18,0.22
pose rider position 1860:12.39,3.11,0 1869:12.74,2.97,0.37 1880:13.17,2.82,0.67 1891:13.62,2.7,0.8 1902:14.07,2.62,0.76
pose rider position 1910:14.4,2.59,0.63 1920:14.81,2.68,1.03 1930:15.21,2.79,1.29 1940:15.6,2.93,1.42 1950:15.98,3.11,1.4
pose rider position 1960:16.33,3.33,1.25 1971:16.69,3.62,0.92 1981:16.98,3.91,0.47 1989:17.18,4.18,0.02 1990:17.21,4.21,0
pose rider position 1999:17.31,4.57,0.37 2010:17.4,5.02,0.67 2021:17.44,5.48,0.8 2032:17.43,5.94,0.76 2043:17.41,6.4,0.55
pose rider position 2053:17.43,6.81,0.22 2058:17.44,7.02,0 2068:17.55,7.59,0.58 2069:17.56,7.65,0.63 2078:17.65,7.65,1.02
pose rider position 2088:17.65,7.65,1.32 2098:17.65,7.65,1.48 2108:17.65,7.65,1.51 2118:17.65,7.65,1.39 2128:17.65,7.65,1.14
pose rider position 2139:17.65,7.65,0.7 2150:17.65,7.65,0.09 2151:17.65,7.65,0.02 2152:17.65,7.65,0 2162:17.65,7.65,1.08
pose rider position 2172:17.65,7.65,2.02 2181:17.65,7.65,2.75 2192:17.65,7.65,3.49 2203:17.65,7.65,4.06 2214:17.65,7.65,4.46
pose rider position 2225:17.64,7.64,4.69 2235:17.59,7.57,4.76 2246:17.47,7.39,4.67 2257:17.27,7.11,4.41 2268:17.02,6.74,3.99
pose rider position 2278:16.78,6.4,3.46 2289:16.52,6.02,2.71 2300:16.26,5.65,1.8 2311:16,5.27,0.72 2317:15.85,5.06,0.06
pose rider position 2318:15.83,5.03,0 2327:15.62,4.72,0.37 2338:15.35,4.35,0.67 2349:15.09,3.97,0.8 2360:14.83,3.59,0.76
pose rider position 2368:14.64,3.32,0.63 2378:14.47,3.07,0.82 2388:14.23,2.73,0.88 2399:13.97,2.36,0.78 2410:13.71,1.98,0.51
pose rider position 2420:13.47,1.64,0.12 2421:13.45,1.6,0.07 2422:49,-7.31,3.41 2433:49.04,-7.3,3.31 2444:49.13,-7.26,3.04
pose rider position 2454:49.26,-7.22,2.65 2464:49.45,-7.15,2.12 2474:49.68,-7.06,1.46 2485:49.98,-6.95,0.56 2491:50.17,-6.88,0
pose rider position 2492:50.21,-6.87,0 2501:50.56,-6.74,0.37 2512:50.99,-6.58,0.67 2523:51.42,-6.42,0.8 2534:51.85,-6.27,0.76
pose rider position 2545:52.28,-6.11,0.55 2555:52.67,-5.97,0.22 2560:52.87,-5.89,0 2569:53.22,-5.76,0.37 2580:53.65,-5.61,0.67
pose rider position 2591:54.08,-5.45,0.8 2602:54.51,-5.29,0.76 2613:54.92,-5.08,0.55 2623:55.27,-4.85,0.22 2628:55.45,-4.75,0
pose rider position 2819:55.45,-4.75,0 2829:55.65,-4.03,1.11 2839:55.87,-3.42,2.08 2849:56.13,-2.93,2.91 2858:56.38,-2.6,3.54
pose rider position 2868:56.69,-2.34,4.11 2878:57.03,-2.18,4.54 2889:57.45,-2.12,4.85 2899:57.87,-2.16,4.99 2910:58.3,-2.3,4.98
pose rider position 2921:58.71,-2.51,4.8 2931:59.04,-2.76,4.49 2941:59.35,-3.04,4.04 2951:59.63,-3.34,3.46 2961:59.89,-3.67,2.73
pose rider position 2971:60.14,-4.01,1.87 2981:60.37,-4.35,0.87 2988:60.52,-4.6,0.08 2989:60.54,-4.64,0 2998:60.71,-4.97,0.37
pose rider position 3009:60.91,-5.38,0.67 3020:61.12,-5.79,0.8 3031:61.31,-6.21,0.76 3042:61.51,-6.62,0.55 3052:61.69,-7,0.22
pose rider position 3057:61.78,-7.19,0 3066:61.93,-7.53,0.37 3069:61.99,-7.64,0.47 3080:62.22,-7.63,0.72 3090:62.52,-7.55,0.8
pose rider position 3100:62.9,-7.42,0.75 3111:63.32,-7.25,0.52 3120:63.66,-7.09,0.22 3125:63.85,-7,0 3135:64.42,-6.66,0.78
pose rider position 3145:64.98,-6.32,1.42 3155:65.54,-5.97,1.92 3166:66.16,-5.59,2.31 3169:66.33,-5.49,2.38 3178:66.43,-5.15,2.25
pose rider position 3187:66.58,-4.82,1.98 3198:66.77,-4.45,1.43 3201:66.84,-4.41,1.25 3206:66.96,-4.41,0.93 3217:66.96,-4.41,0.09
pose rider position 3218:66.96,-4.41,0 3219:66.96,-4.41,0 3229:66.96,-4.41,1.08 3233:66.96,-4.41,1.47 3239:66.96,-4.67,1.75
pose rider position 3249:66.96,-5.04,2.08 3257:66.96,-5.28,2.24 3268:66.96,-5.59,2.15 3278:66.96,-5.92,1.93 3288:66.95,-6.32,1.57
pose rider position 3295:66.92,-6.59,1.23 3305:66.82,-6.59,0.64 3314:66.76,-6.58,0 3324:66.36,-6.51,0.46 3333:66,-6.45,0.76
pose rider position 3344:65.61,-6.35,0.97 3355:65.2,-6.29,1.01 3365:64.91,-6.34,0.9 3375:64.67,-6.47,0.65 3385:64.49,-6.7,0.27
pose rider position 3390:64.42,-6.85,0.02 3391:64.4,-6.88,0 3400:64.6,-7.6,0.65 3401:64.63,-7.65,0.71 3411:64.84,-7.65,1.29
pose rider position 3422:64.97,-7.65,1.76 3433:65,-7.65,2.06 3444:64.95,-7.65,2.19 3454:64.85,-7.62,2.16 3463:64.72,-7.53,2.02
pose rider position 3472:64.54,-7.36,1.77 3483:64.27,-7.05,1.31 3494:63.98,-6.7,0.68 3503:63.75,-6.4,0.04 3505:63.72,-6.37,0
pose rider position 3621:63.72,-6.37,0 3630:64.1,-6.33,0.37 3641:64.55,-6.28,0.67 3652:65.01,-6.23,0.8 3663:65.46,-6.18,0.76
pose rider position 3674:65.92,-6.14,0.55 3684:66.34,-6.09,0.22 3689:66.54,-6.07,0 3698:66.92,-6.03,0.37 3700:66.96,-6.02,0.44
pose rider position 3710:66.96,-5.97,0.69 3721:66.96,-5.91,0.8 3732:66.96,-5.83,0.75 3743:66.96,-5.73,0.52 3752:66.96,-5.65,0.22
pose rider position 3757:66.96,-5.59,0 3766:66.96,-5.46,0.37 3777:66.96,-5.29,0.67 3788:66.96,-5.11,0.8 3799:66.96,-4.91,0.76
pose rider position 3810:66.96,-4.7,0.55 3820:66.96,-4.5,0.22 3825:66.96,-4.41,0 3834:66.96,-4.41,0.37 3845:66.95,-4.41,0.67
pose rider position 3856:66.92,-4.41,0.8 3867:66.88,-4.41,0.76 3878:66.82,-4.41,0.55 3888:66.75,-4.41,0.22 3893:66.71,-4.41,0
pose rider position 3941:66.71,-4.41,0 3950:66.55,-4.36,0.37 3961:66.31,-4.19,0.67 3972:66.04,-3.89,0.8 3983:65.77,-3.53,0.76
pose rider position 3994:65.53,-3.14,0.55 4004:65.33,-2.77,0.22 4009:65.23,-2.59,0 4018:65.1,-2.23,0.37 4029:64.95,-1.8,0.67
pose rider position 4040:64.8,-1.37,0.8 4051:64.68,-0.98,0.76 4062:64.66,-0.75,0.55 4072:64.7,-0.67,0.22 4077:64.75,-0.66,0
pose rider position 4130:64.75,-0.66,0 4139:64.98,-0.36,0.37 4150:65.26,0,0.67 4161:65.53,0.37,0.8 4172:65.81,0.73,0.76
pose rider position 4183:66.09,1.1,0.55 4193:66.34,1.43,0.22 4198:66.46,1.6,0 4201:66.52,1.67,0.14 4212:66.49,1.7,0.53 4223:66.46,1.71,0.75
pose rider position 4234:66.4,1.69,0.8 4244:66.38,1.74,0.7 4254:66.36,1.8,0.46 4264:66.27,1.89,0.09 4266:66.25,1.91,0 4271:66.4,2.07,0.24
pose rider position 4282:66.35,2.32,0.63 4293:66.27,2.46,0.85 4303:66.22,2.53,0.9 4312:66.14,2.6,0.84 4323:65.95,2.69,0.6
pose rider position 4334:65.71,2.8,0.2 4338:65.63,2.84,0.01 4342:65.62,2.84,0 4351:65.95,3.03,0.37 4353:66.02,3.06,0.44
pose rider position 4364:65.63,3.4,0.86 4375:65.37,3.68,1.11 4384:65.26,3.84,1.19 4394:65.16,3.91,1.15 4405:65.09,4,0.94
pose rider position 4415:65.03,4.01,0.6 4425:65.04,4.01,0.13 4427:65.04,4.01,0.02 4428:65.03,4,0 4429:65.01,3.98,0.05 4439:65.39,4.21,0.44
pose rider position 4449:65.78,4.38,0.7 4459:66.17,4.52,0.82 4470:66.6,4.67,0.79 4473:66.65,4.71,0.75 4483:66.65,4.9,0.54
pose rider position 4494:66.65,5.09,0.14 4497:66.65,5.14,0 4507:66.29,5.53,0.47 4518:65.93,5.97,0.83 4529:65.61,6.42,1.01
pose rider position 4539:65.36,6.81,1.04 4550:65.18,7.23,0.9 4560:65.04,7.63,0.63 4570:64.94,7.65,0.23 4574:64.89,7.65,0.03
pose rider position 4577:64.87,7.65,0 4583:64.87,7.65,0 4593:64.82,7.18,0.42 4604:64.81,6.67,0.72 4615:64.71,6.2,0.85 4625:64.58,5.89,0.82
pose rider position 4636:64.5,5.73,0.63 4647:64.55,5.65,0.27 4653:64.62,5.59,0 4654:64.62,5.59,0 4663:64.69,5.22,0.37 4674:64.78,4.77,0.67
pose rider position 4685:64.87,4.32,0.8 4696:64.95,3.87,0.76 4707:65.04,3.42,0.55 4717:65.12,3.01,0.22 4722:65.16,2.81,0
pose rider position 4732:65.29,2.12,0.89 4743:65.44,1.38,1.71 4754:65.58,0.63,2.36 4765:65.73,-0.12,2.84 4776:65.87,-0.87,3.15
pose rider position 4786:66,-1.55,3.29 4797:66.15,-2.3,3.28 4807:66.28,-2.98,3.12 4817:66.14,-3.58,2.83 4821:66.09,-3.82,2.68
pose rider position 4822:40.25,-4,-1 4832:40.3,-3.95,-1.08 4842:40.43,-3.84,-1.31 4851:40.62,-3.68,-1.63 4861:40.89,-3.44,-2.11
pose rider position 4869:41.15,-3.22,-2.6 4870:-1,0,0 4871:-1,0,0 4880:-0.72,0.25,0.37 4891:-0.37,0.55,0.67 4902:-0.02,0.85,0.8
pose rider position 4913:0.32,1.15,0.76 4924:0.67,1.45,0.55 4934:0.98,1.72,0.22 4939:1.14,1.86,0 4948:1.43,2.1,0.37 4959:1.82,2.34,0.67
pose rider position 4970:2.24,2.52,0.8 4981:2.68,2.65,0.76 4992:3.13,2.74,0.55 5000:3.46,2.78,0.29
pose rider meter 0:0 268:0 272:0.04 273:0 275:0.02 282:0.02 300:0.21 301:0 721:0 744:0.24 745:0 843:1 903:1 904:0 1001:1
pose rider meter 1073:1 1074:0 1171:1 1243:1 1244:0 1341:1 1350:1 1351:0 2032:0 2056:0.25 2057:0 2150:0.96 2151:0 2249:1
pose rider meter 2329:1 2330:0 2602:0 2627:0.26 2628:0 2725:1 2819:1 2820:0 3072:0 3123:0.53 3124:0 3217:0.96 3218:0
pose rider meter 3248:0.3 3249:0 3302:0 3310:0.08 3311:0 3323:0 3326:0.03 3329:0 3342:0.14 3343:0 3351:0.04 3389:0.44
pose rider meter 3390:0 3403:0.13 3404:0 4221:0 4234:0.14 4235:0 4247:0.02 4249:0.04 4251:0 4259:0.03 4260:0.04 4262:0
pose rider meter 4268:0.04 4270:0 4286:0 4289:0.03 4292:0 4297:0.02 4330:0.02 4338:0.1 4339:0 4353:0.15 4354:0 4362:0.06
pose rider meter 4363:0 4376:0.11 4377:0 4400:0.22 4401:0 4410:0.06 4414:0.1 4415:0 4428:0 4441:0.02 4445:0.06 4446:0
pose rider meter 4451:0.04 4453:0 4459:0.04 4461:0 4465:0.03 4468:0 4477:0.06 4483:0.13 4484:0 4495:0.09 4496:0 4515:0
pose rider meter 4542:0.28 4543:0 4563:0 4565:0.02 4583:0.02 4591:0.02 4597:0.08 4598:0 4654:0 4720:0.69 4721:0 4819:1
pose rider meter 4820:1 4821:0
pose rider standing 0:0 272:0 273:1 274:0 2627:0 2628:1 2819:1 2820:0 3503:0 3504:1 3621:1 3622:0 3892:0 3893:1 3941:1 3942:0
pose rider standing 4076:0 4077:1 4130:1 4131:0 4338:0 4339:1 4342:1 4343:0 4574:0 4575:1 4583:1 4584:0 4652:0 4653:1 4654:1
pose rider standing 4655:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose prop:0 position 0:6,-2.5,0.94 268:6,-2.5,0.94 279:5.89,-2.62,0.94 299:5.89,-2.65,0.94 341:5.89,-2.65,0.94 351:5.82,-2.58,0.94
pose prop:0 position 719:5.82,-2.58,0.94 722:5.76,-2.51,0.99 725:5.6,-2.44,1.11 729:5.22,-2.36,1.37 735:4.54,-2.28,1.84 741:3.98,-2.26,2.15
pose prop:0 position 746:3.6,-2.28,2.28 752:3.04,-2.53,2.96 756:2.75,-2.71,3.31 761:2.5,-2.95,3.63 769:2.22,-3.35,3.98 780:1.87,-3.89,4.26
pose prop:0 position 791:1.51,-4.42,4.36 801:1.17,-4.89,4.31 812:0.79,-5.39,4.09 819:0.53,-5.71,3.86 828:0.28,-5.99,4.24
pose prop:0 position 838:-0.01,-6.29,4.52 848:-0.29,-6.59,4.66 859:-0.61,-6.92,4.65 869:-0.91,-7.22,4.49 877:-1.14,-7.45,4.27
pose prop:0 position 887:-1.47,-7.44,3.87 897:-1.88,-7.44,3.33 904:-2.17,-7.44,2.86 906:-2.3,-7.47,3.1 915:-2.89,-7.44,4.09
pose prop:0 position 925:-3.54,-7.44,5.05 935:-4.2,-7.44,5.87 941:-4.58,-7.45,6.28 944:-4.68,-7.41,6.37 947:-4.74,-7.29,6.34
pose prop:0 position 950:-4.89,-7.07,6.25 954:-5.22,-6.65,6.16 958:-5.71,-6.33,6.1 961:-6.19,-6.2,6.07 965:-6.89,-6.16,6.11
pose prop:0 position 969:-7.44,-6.28,6.19 971:-7.65,-6.4,6.23 973:-7.7,-6.54,6.24 977:-7.65,-6.82,6.28 979:-7.67,-7,6.32
pose prop:0 position 983:-7.54,-7.31,6.37 987:-7.23,-7.5,6.4 992:-6.73,-7.61,6.4 996:-6.43,-7.63,6.37 999:-6.31,-7.65,6.34
pose prop:0 position 1002:-6.2,-7.67,6.29 1005:-6.13,-7.61,6.22 1008:-6.16,-7.47,6.15 1012:-6.34,-7.13,6.03 1015:-6.58,-6.76,5.93
pose prop:0 position 1019:-7.04,-6.26,5.78 1023:-7.58,-5.92,5.6 1024:-7.69,-5.86,5.55 1028:-7.67,-5.89,5.51 1032:-7.67,-6,5.33
pose prop:0 position 1037:-7.68,-6.29,4.94 1041:-7.68,-6.64,4.62 1045:-7.54,-6.96,4.35 1050:-7.57,-7.33,3.88 1053:-7.54,-7.48,3.59
pose prop:0 position 1056:-7.42,-7.55,3.3 1059:-7.2,-7.6,3.01 1063:-6.78,-7.63,2.6 1067:-6.33,-7.59,2.17 1070:-6.08,-7.46,1.84
pose prop:0 position 1073:-5.93,-7.24,1.49 1074:-5.9,-7.14,1.38 1077:-5.75,-6.79,1.73 1080:-5.7,-6.41,2.07 1083:-5.74,-6.11,2.4
pose prop:0 position 1086:-5.87,-5.91,2.71 1089:-6.1,-5.79,3.01 1092:-6.42,-5.77,3.3 1095:-6.72,-5.83,3.57 1098:-6.94,-5.99,3.83
pose prop:0 position 1101:-7.11,-6.23,4.08 1105:-7.23,-6.67,4.39 1109:-7.2,-7.04,4.68 1112:-7.07,-7.24,4.88 1115:-6.86,-7.36,5.07
pose prop:0 position 1119:-6.43,-7.46,5.31 1123:-5.84,-7.53,5.52 1127:-5.1,-7.57,5.7 1130:-4.59,-7.52,5.83 1133:-4.18,-7.39,5.93
pose prop:0 position 1136:-3.86,-7.32,5.93 1139:-3.66,-7.27,5.8 1142:-3.55,-7.21,5.65 1145:-3.55,-7.16,5.53 1148:-3.65,-7.11,5.42
pose prop:0 position 1151:-3.86,-7.06,5.33 1158:-4.49,-6.93,5.14 1164:-4.88,-6.8,4.99 1170:-5.06,-6.66,4.86 1181:-5.23,-6.34,4.59
pose prop:0 position 1192:-5.44,-5.95,4.16 1202:-5.65,-5.59,3.63 1213:-5.91,-5.22,2.89 1224:-6.19,-4.85,1.98 1235:-6.48,-4.5,0.9
pose prop:0 position 1240:-6.61,-4.34,0.35 1241:-6.64,-4.31,0.3 1244:-6.72,-4.22,0.31 1247:-6.91,-4.02,0.94 1250:-7.1,-3.83,1.45
pose prop:0 position 1253:-7.29,-3.64,1.85 1256:-7.49,-3.45,2.12 1258:-7.61,-3.32,2.24 1262:-7.59,-3.17,2.24 1265:-7.45,-2.98,2.3
pose prop:0 position 1269:-7.41,-2.67,2.48 1276:-7.59,-2.19,2.99 1282:-7.56,-1.86,3.3 1290:-7.63,-1.31,3.78 1296:-7.67,-0.91,4.14
pose prop:0 position 1304:-7.68,-0.4,4.49 1315:-7.68,0.3,4.79 1326:-7.69,1,4.92 1337:-7.69,1.69,4.88 1348:-7.69,2.39,4.67
pose prop:0 position 1352:-7.65,2.62,4.58 1355:-7.51,2.78,4.59 1358:-7.27,2.95,4.67 1363:-6.78,3.22,4.78 1368:-6.36,3.49,4.79
pose prop:0 position 1372:-6.1,3.7,4.7 1377:-5.87,3.96,4.48 1384:-5.6,4.32,4.04 1395:-5.17,4.85,3.18 1405:-4.74,5.26,2.25
pose prop:0 position 1414:-4.3,5.59,1.31 1421:-4.11,5.63,1.51 1429:-3.83,5.68,1.61 1442:-3.29,5.71,1.56 1452:-2.87,5.73,1.38
pose prop:0 position 1460:-2.54,5.7,1.7 1468:-2.21,5.66,1.92 1479:-1.75,5.61,2.1 1489:-1.34,5.56,2.1 1500:-0.88,5.5,1.98
pose prop:0 position 1511:-0.43,5.42,1.7 1520:-0.06,5.36,1.36 1528:0.27,5.3,1.69 1539:0.72,5.23,1.98 1552:1.25,5.13,2.1 1562:1.66,5.06,2.06
pose prop:0 position 1575:2.2,4.97,1.81 1586:2.65,4.89,1.43 1588:2.73,4.88,1.35 1595:3.02,4.83,1.65 1604:3.38,4.76,1.89 1612:3.72,4.73,2.02
pose prop:0 position 1623:4.17,4.65,2.08 1633:4.58,4.59,1.99 1645:5.07,4.5,1.72 1655:5.49,4.44,1.37 1656:5.53,4.43,1.33 1663:5.82,4.38,1.63
pose prop:0 position 1673:6.22,4.29,1.89 1683:6.62,4.22,2.01 1695:7.12,4.14,2.01 1705:7.53,4.07,1.87 1716:7.99,4,1.59 1724:8.32,3.96,1.31
pose prop:0 position 1730:8.57,3.92,1.57 1740:8.97,3.83,1.82 1750:9.37,3.76,1.94 1761:9.81,3.69,1.93 1774:10.36,3.61,1.76
pose prop:0 position 1787:10.9,3.53,1.43 1792:11.11,3.49,1.25 1796:11.27,3.46,1.44 1802:11.51,3.41,1.56 1814:11.97,3.33,1.67
pose prop:0 position 1828:12.51,3.24,1.7 1833:12.67,3.18,1.65 1837:12.79,2.97,1.71 1842:12.97,2.71,1.84 1847:13.18,2.59,1.82
pose prop:0 position 1854:13.51,2.55,1.64 1860:13.79,2.56,1.39 1870:14.24,2.61,1.81 1881:14.71,2.69,2.09 1891:15.11,2.8,2.2
pose prop:0 position 1901:15.49,2.94,2.17 1910:15.81,3.1,2.03 1921:16.16,3.41,2.47 1932:16.47,3.74,2.73 1942:16.71,4.05,2.83
pose prop:0 position 1952:16.92,4.37,2.79 1963:17.1,4.75,2.58 1973:17.21,5.1,2.24 1982:17.28,5.42,1.83 1990:17.31,5.71,1.36
pose prop:0 position 1998:17.23,6.03,1.73 2008:17.1,6.41,2.03 2019:16.92,6.8,2.19 2029:16.72,7.13,2.19 2033:16.65,7.26,2.15
pose prop:0 position 2038:16.71,7.52,2.07 2042:16.75,7.7,1.98 2052:16.8,7.66,1.66 2058:16.82,7.66,1.4 2067:16.9,7.66,1.84
pose prop:0 position 2069:16.93,7.66,1.94 2073:16.98,7.53,2.17 2078:17.04,7.59,2.4 2086:17.03,7.66,2.67 2096:17.03,7.66,2.86
pose prop:0 position 2106:17.03,7.66,2.92 2116:17.03,7.66,2.83 2126:17.03,7.66,2.6 2136:17.03,7.66,2.24 2146:17.03,7.66,1.73
pose prop:0 position 2152:17.03,7.66,1.36 2153:17.02,7.67,1.43 2156:16.97,7.54,1.66 2160:17,7.5,2.07 2166:17.02,7.62,2.8
pose prop:0 position 2173:17.03,7.66,3.49 2183:17.03,7.66,4.3 2194:17.03,7.66,5.01 2205:17.03,7.66,5.55 2216:17.03,7.66,5.92
pose prop:0 position 2223:17.02,7.65,6.05 2226:16.99,7.61,6 2229:16.96,7.57,5.87 2238:16.85,7.43,5.17 2243:16.78,7.33,4.94
pose prop:0 position 2256:16.56,7.01,4.56 2267:16.31,6.64,4.14 2277:16.07,6.3,3.62 2287:15.83,5.96,2.96 2297:15.59,5.62,2.17
pose prop:0 position 2307:15.35,5.27,1.23 2316:15.14,4.97,0.3 2318:15.09,4.9,0.31 2321:15.02,4.8,0.72 2324:14.95,4.69,1.01
pose prop:0 position 2327:14.88,4.59,1.19 2330:14.81,4.49,1.25 2333:14.73,4.38,1.19 2337:14.64,4.25,1.02 2343:14.5,4.04,0.94
pose prop:0 position 2356:14.19,3.6,0.95 2368:13.92,3.21,0.94 2371:13.87,3.14,1.02 2382:13.64,2.81,0.97 2392:13.4,2.46,0.97
pose prop:0 position 2402:13.16,2.12,0.89 2409:13,1.88,0.68 2416:12.83,1.64,0.41 2429:12.91,1.56,0.33 5000:12.92,1.57,0.31
pose prop:0 turn 0:1,0,0,0 268:1,0,0,0 274:0.989,0,0,-0.148 287:0.97,0,0,-0.245 721:0.969,0,0.001,-0.247 723:0.983,0,0.001,-0.182
pose prop:0 turn 728:0.98,0,0,0.201 733:0.882,0,0,0.471 739:0.765,0,0,0.644 750:0.647,0,0,0.762 780:0.589,0,0,0.808 941:0.604,0,0,0.797
pose prop:0 turn 947:0.84,0,0,0.543 952:0.895,0,0,0.445 958:0.871,0,0,0.492 967:0.705,0,0,0.709 971:0.584,0,0,0.812 973:0.713,0,0,0.702
pose prop:0 turn 976:0.747,0,0,0.665 981:0.588,-0.021,0.027,0.808 986:0.252,-0.015,0.02,0.967 991:-0.093,-0.01,0.013,0.996
pose prop:0 turn 992:-0.158,-0.009,0.012,0.987 995:-0.118,0.031,0.002,0.993 1002:-0.036,0.022,-0.001,0.999 1004:-0.079,0.021,-0.006,0.997
pose prop:0 turn 1006:-0.203,0.019,-0.007,0.979 1010:-0.552,0.017,-0.006,0.834 1014:-0.808,0.014,-0.005,0.589 1018:-0.955,0.011,-0.004,0.298
pose prop:0 turn 1023:-0.998,0.008,-0.003,-0.067 1024:-0.991,0.007,-0.003,-0.135 1036:-1,-0.001,-0.001,-0.031 1040:-1,-0.001,0,-0.001
pose prop:0 turn 1042:-0.995,-0.001,0,0.102 1046:-0.906,-0.001,0,0.422 1050:-0.797,-0.001,0,0.603 1055:-0.744,0,0,0.668
pose prop:0 turn 1062:-0.805,0,0,0.593 1065:-0.785,0.009,-0.013,0.619 1072:-0.934,0.005,-0.007,0.356 1080:-1,0.002,-0.003,-0.021
pose prop:0 turn 1088:-0.916,0.001,-0.001,-0.401 1096:-0.691,0.001,-0.001,-0.723 1104:-0.358,0,0,-0.934 1112:0.032,0,0,-0.999
pose prop:0 turn 1120:0.417,0,0,-0.909 1129:0.77,0,0,-0.638 1133:0.891,0,0,-0.454 1137:0.996,0,0,-0.09 1142:0.952,0,0,0.306
pose prop:0 turn 1147:0.831,0,0,0.556 1154:0.686,0,0,0.727 1167:0.564,0,0,0.826 1208:0.519,0,0,0.855 1259:0.498,0.01,-0.016,0.867
pose prop:0 turn 1276:0.513,0.002,-0.003,0.859 1286:0.258,0.001,-0.005,0.966 1289:0.125,0.001,-0.002,0.992 1296:0.033,0.001,0,0.999
pose prop:0 turn 1331:0.003,0,0,1 1336:0.014,-0.001,0.006,1 1351:-0.017,-0.001,0,1 1353:-0.124,-0.001,0,0.992 1358:-0.53,-0.001,0,0.848
pose prop:0 turn 1362:-0.736,-0.001,0,0.677 1368:-0.886,0,0,0.463 1377:-0.956,0,0,0.294 1392:-0.976,0,0,0.218 1410:-0.976,0,0,0.218
pose prop:0 turn 1724:-0.97,0,0,0.243 1778:-0.97,0,0,0.243 1800:-0.97,0,0,0.243 1832:-0.963,0,0,0.268 1840:-0.916,0,0,0.401
pose prop:0 turn 1854:-0.91,0,0,0.414 1905:-0.996,0,0,0.092 1960:-0.954,0,0,-0.301 2019:-0.743,0,0,-0.669 2037:-0.675,0,0,-0.738
pose prop:0 turn 2174:-0.675,0,0,-0.738 2223:-0.658,0,0,-0.753 2229:-0.486,0.003,0.002,-0.874 2237:-0.26,0.001,0.001,-0.965
pose prop:0 turn 2249:-0.127,0,0,-0.992 2283:-0.075,0,0,-0.997 2397:-0.074,0.014,0.017,-0.997 2402:-0.074,0.064,0.074,-0.992
pose prop:0 turn 2409:-0.072,0.163,0.194,-0.965 2417:-0.076,0.074,0.107,-0.989 2432:-0.116,-0.008,0,-0.993 5000:-0.114,0.001,0,-0.993
pose prop:0 held 0:0 266:0 267:1 270:1 271:0 340:0 341:1 342:1 343:0 719:0 720:1 2420:1 2421:0
check all 0 %WvvX%mVtkQYT;h@zZAWl&%Jn%ia@&KQe-ZLPUl/LH.KTvSZwWzdNg;;Wg@TYN.KlytSzpohKUE@wkuDahkod/!lW+Txk*qV;-NPa&!vY/@dQZ-P.XSbD.ZP
check all 40 EIT?NzFLD**s*uNFkCe/eCwQLvbMUMjx-Mpn+cz?BQPRMiLqhiyo@mrHO%Z/wqyKPVkJ/QQqY-GmXyHpgapIMQK.Pc;gf%ZQaWSvuDbtttksjYLvc%RRVkxJ
check all 80 c%m-dVE/mjQC.a+KMDowX/mmthpeF;@OHAstkV&pznA-sHMN$-*JDKY&mJAxTEFF;L!ol&Zod%M+iLsQ?jFoohXJQL.NBd@fVfUy-&?b-ZsGGcBiwQCiTp%n
check all 120 @Yw@B&-GuZ;D$I/VDdGu/GLInCXh&TVKOYzprGpVXt/KTCLxJm$rCG*wjJeyk*gzfK&xDSs*QInIEDs-FQU.pEZVqjW!uPe/TzzaTLVmIz+WMgeOeOCHKpl-
check all 160 OxRTJyPgOG+?/CV/tr?VXEkZ&XLWHiKW.y;vw!uKfVVvYUHIkWyc@UW?B;h;Q.kS&TsQuUIl*AhXQg$V.nSOBFAt+vnH-Y!yHWipYoXK/YPhSnzPzMMBdK-W
check all 200 zUnfEt;UYHW%QdjgGZQKuQNMXJW/zrwhAUf@fRhax/aiYBnfB?KJO+mQ&&by%JWSHXvontWFZtGHqkrjdH*pOBkL@XQj.?jxXkd*d*+Z%DbDFa!QOYCU+;cT
check all 240 GkVzrcSTgufoBjf%wIpcLa.iSV&bH-CJXxpC%ipoaye+uvbbZnZBzujRqHwMjPh@rGSFkcKqRAR!kCCK@DeWZ$??B+TBa;UxcHdQJjGxbaDlMk;AySlpwUcM
check all 280 lcDAAaz@E.%WNcHvEVhyZlt!CmkqSr?nOIVhesWDIUg@H+bENDq&T;pUUnn@qyrVk-O/bgUfvYIA-.sBIXC!xKOWxnm+kVTTg$&fsaxzfOZZE*hcFYY&&G.S
check all 320 /NjPgEedwcf@-m-OeDTM+B;$TEudkS/oB*&O!xvEUviXxq*&eAZRsvUMaW-vtjsIxmT*th-f?utfV;*cysh+O.vq&rBqPnnK!?iOProH-iD$IfgS+PCeAPQG
check all 360 i-m$PSVCP$*D@OqVNv?RFPo$pz!fiuqXeMzCLs%CM$WrbNRgqFIhJnekXy+/B+olNKbtFR+Jh;nrSHHsRXms/j+-P;Fh-*ykkdgwcphFOd&a/;d;qD?UAyv*
check all 400 XRJa@tS$fPLF@Zj$Yd%fL?wlI*dRthqF!KIey?nyQ?JUlaz?UPD%kmn+@K&&+Xzk&zzU@Oth+.zFF@pP+kucxtk+kLdt.VGp%$anfYurshqT?@da*u$Samuk
check all 440 nITpp?.wHcFg/PX&nvAI/qsL?-ahZ-?j?Foa*PeVUamDobp.*auTwOfkh/ZG.&NQYUD%s;fCVd;R;R-G/WD/@gL%+BxpRdyViWo*h+?I;/kyMW*SH!xygRJl
check all 480 mqPFgo;XPzAeTHqiPUpOvTY?hkZlDiujk-XxJAJbrfxDu*ovHbMzXOvRtz?fmZTiE;jsMs-AAit@rqjZGIqnypWzoeV@!OMCEZEUAk%PQLV*TiwiE&bqBV@+
check all 520 jjY&+&pin?iheNAIfJ?xFrBMmVktcwax;Ax?fxlNGj?SoykEvAHyPQKGhx+zB%dJJ@fz/wpVkRwzev&nUs+IpISw@PsbpZJXGQUJDBAoB?iVa%mwgC!CHBs?
check all 560 jHLd&IIQfaOHS-GJAiFFK$;Em@QWmhIHkELI-%EaCb.ygIgpR@zxhfbZlcLWDnbTYnCBCvgMXqKz!YRrjQYb%%HwcyM$!eYzLIaZaTng.%g%WCglSUkeW.GI
check all 600 LprPJzt?!/eyK;%%fQUi&PJRKWDRNSQ+IGCOvY/OFjOPu;VIaUn*R?n/nkRUO$mm;qDd*ddbYtBMfPhadWKIeQ&z;k-bb*o+faVqJvkdodH-%soQeUSg;QLB
check all 640 kUse/+Jx*L@pma!Z%+QAq*luZehua!e;vhN$Q!f&ELqx?DMCu!iBHnvial%DrkHiCEzH+SbTwm.C&NN$m?aS!rLZeTJL*dfseCnQQICiDVCOtxXNBlAfGda;
check all 680 SIfMAebJEMIW-aH!vdfQWJf+Hg;MjaVhgzBfeM.zPRojeCNyfGEaNzbb-vaoN!j.ZdcYdsYuBK?uTuFzEBDDJWJeVBb%m;Qz@Ld?HKl+houafqWOAqmNKM!v
check all 720 lRP$vJ+kpf%k!%kVOlAPDTkfgAOvNMLHwDRBvMtz.Wzzgy?nbQEqa*&tQRMTlSOfZNxOJQY/wRon&C*&Zheinba?tYMaztFeYJjvY.&SPAsrr$hrgDIH$R$%
check all 760 I!kSY-;NfLxUJwmrjC/BWAwZGkUTg-twuB/NElZXJv$lY*&w&$kxz$bBfgsl&HsLA-%isiDRpcHCRMHugR!+uwuhRqGaNC@lTU-/RGQZ&wiIyzGL@vSBDN-q
check all 800 %D!SoiQ*i@HyF&+YrKT?XjB*ef.-EjB.!/NYaF;/p*H%jyD+PNOtefqqM%STaZVmPCM$ZRmV/&aOE&QsJm@uuO!DJSvFq*+TxietDEX?CinS;Z*uDgtDeQH-
check all 840 xe!Aey.VG*bL-Ub+RkVFbG?JoAbtHl%bqzZB@D.X$s?&YE@rg-;cXU@ypRPf-+rTXa?PlUbtzmG/ThJQBwJWv;!dDaKyMJI*C?YKMzUTqb/AwiHdMRKFF;YP
check all 880 -vw$KQih%qysueUfO$%hxZxSyOH%Nze@NptEuFXlKDE%!xwtmALa@EevQv;+XEbynTiLNkT!Cje.$dDtAJUwZ+CXCrgjp!-wgRgV@hknqpR.CLbvGIXzdldl
check all 920 WlNlkNbM@WqbWCtWFViRjJG*QjMDJFehfidvbUxs?rrdnerQceKAoldh&l%%ZTjFMyn$*UpjVpTctHwwGwuMHEjRWb.G+Tz*Q%$WsUcwjnS@Lpmw?yJbzc/d
check all 960 ?vikL*eP+!iWOl*%rSOqbujgnj$mfhideYoG@AaMeUWEdNir?+kiTqSAJKargM&GKLrpk!xymOreG%wlvx.atwu*%tnAGQ/CXDqJaqQCXGXFWEhcd&-jHGSE
check all 1000 iv*z!jqWa*hlOhrAzU+DlNAs%?c;zrawmUYL&c@kIS%$RcKuzv*R/&rzFGKT!fyk+oDtqGi&au-mGSdDi&qejcy;&zMeNy*$.BM@id%gRn$T/kT/iUsLUxuT
check all 1040 %$S@klrH!tfI$LXl$GLLPKl+EGo!rxXywJxCNdjQV-c$A%b&fs/ndRMaDnXiCwOXZttOgA@gQx.be?CYE;q+eQFS.fPW?pzRDlH-BJGnlgkaN;zXxoWKpmuu
check all 1080 rARUfHc*RwJnEuD!x/IuTMYXXay?NLBUm;%?BwnMNF/s*pzZ@pr/KtvMLCG-P*mYVVRi@$Y?/Te@vPLeU/u@XKEhGOnN.zR&@kBg.bRzYBCDv?;gpBhM*fqG
check all 1120 PpjuNw+hnWNyYiOYnzEPbsRIg%r@h/dTSxzfKN$wZQZ@qtZLll+Lhg&;g-hNbXclUdwLsUEvZmg%sQqI-P&WZ/;h*bhS;/nxiuXSM;SsTIeLlvTKOf;p@MfO
check all 1160 TEjqxJhVsr;uX.FBUA*A%G-I*jMw%nK-SGKmohuCjymOzB--OGtjrJbOZEdbosjuAoLRTSwS@vUxjGRt+CuyZQkVvMQmB/glbkzPiWIcus*OP&-%xN!B-@wR
check all 1200 UOxLRSKWQMHha&*o**!T?ynBRqVCB$mgKAkOiQ@jw.d+e*LtUypqRpHYedT&k/S&rqmh*OOkgCfHhcPFr;ssoYdtRFhdIkMqqbfGqWIB-cm-+F!ZMylwG+MJ
check all 1240 w.-kAVGP@;S+r?r!pZuY?j.IJVKNmHsi+-.*XN!+JFZvt%I;sYXqnehfU%ZknGJhAGqNt-b+x.LNDP+WOK;E/baddUXSsm&V+dsNqDuyPVjwzfcRkW%EZobF
check all 1280 x%mVhA?oa!TSDpWFpVLohekBh?F*p/Zc?gsCoT/xqR?/PitEwBbLCJRuIjgvqgpxmEQpfznrcKDVujYVRtlghcDoVGzebVsNnLZwUltkhzOhLYuUfnJowpO*
check all 1320 nBgkuRn@lNumD@DDTx!FcMKydISZI*@fmlqQOXzJ+/KvbUqpGqfQkSImxOiZ;/lu?WjnVY.umhUlLLQmqJXAT;slCek$X&pGEwJb/RMXUVkxqPp$CdOKUO/y
check all 1360 &/zyYm%!clqz@Bka%IxGOGGg;U@BVH/hDAwOTSITY@QfltHMRFCAzoLxc@-KARB&t@DLMH*$oRicQennSE.eseVf$OIX!JCXnLauFvGGd.+VMg/X%A/c/fWi
check all 1400 ?!/AD+hao;YNdp*hIumyoEQSg/tReRSeCnLoF.DegVpYWCbOy-erxaWbSiLFFCYGsetEjAjxb.pKJozgQrJk*TXxTCv+x.@CDl!xhiZ*yiAbtF!fgWYFLMQL
check all 1440 oBQ?*dc!/%E@Aog+f@W@jA%P*ed-z.TJETyginoxx;oa.h+W+vCjcWnj!AJgpJfzsb!eg@.gUYdTGTQysTLE&&qK?TGtGOUpGkHgq&Anbir.k/z$kcMutB%v
check all 1480 fuW$Q*w?huc?MGORXpZ/@gjb-JAzD$C/$lTal;hizLRK@f&SdLfFWv!+DFj+pC?TAx$&tiUeHsgIqZDf+@otCKqDEtUW+r/;uk!GuNdQ@bjg@i/sA-B$lxhT
check all 1520 dHpXgd-X;R*@G?t-akyk++XLKcZpOJ.kp+WHi.Q-rZxUYTLZ!f/;;W/HBPDbY;f*MJv.YWc-hISp/viPPkg+wxCgmsxAkYm!tQWB%oQyuYfP%TktRydCplWL
check all 1560 WBAxpB%j+TsEyWmcjhoqQ/zgS!u&?Ryk!.tMs;EzIaxr-LfMabtdgoWWfpQVRYHgqxgE.V?nkSjiT/XAWU;pT/mKmEBt-cJ-akWoTR@V@GZG;j&BzUWwCkGw
check all 1600 JvZLkiLk?ScBi!+j/.jGSQ$B&$IfSLUoQoUf+r!w;R!NeiSSzcKNhk@xFad&mG?@vdRao/-ilTqFowl!CF.dfAJh.Uv!R@CKWoZWwaoiJAC%%SiLk?&zL@nf
check all 1640 hS%CpSUJPL?B@Rg.IT&V+RB/c$qrkcqiX-JgXzSI*PK%M@%bw/Csx%rAuhXdotsj!thnIrdHNDt?Z+!AlJJva$wf+M$MaW*w!HoBPXe?.Cn$sFFv/xsZDa@T
check all 1680 opoK.lskpEU-YOkcom?.BMJ!vgESxVHoYqzY@I.AptQ@qcbkEleGxigh;rxjSp&MlANPsZwEFL*bqpaydWhJeS@T@NYZe$&cxGYaAwHIvScqyMd@oCDnE$Ls
check all 1720 tcn;?V$Dp+GMf$zeIMtijous/GPozeb$!%h!yQIxjWeenTz%Zaa-oxLpbC-ZuzvGzN-*/PKWeZ+QBwth?XIQGE.xzmz@ZrMJP.qnBfoo&BHgZZnkY?*PoEGK
check all 1760 C&qXa-D&;K&rL+wYZ;g;adUtYvBfwdQMLzmf*g$EPYXRwVsC%jrcSENrXzLM&hPKeJSK-oIQhuIy-Ay-lwBoIgtQ?&McXOBZ?yYrUbmRqpXxbkgLV?cmYqPa
check all 1800 @vezeHBK!oEXBa/njZW++WcNoSh?GbKEzYecInCocRUTsDVrdae.DaPQbPotJaAy%YbIa!JoSR$JgWZPCFJdNYbrmZ;$NRxLqxFsgCXL-PJzJVzf.%eI$PgG
check all 1840 $mVd-fwFyVB@o%jTmgAWFQ&Cia**/?bLDnT*Zpi$D-kZyOjE/fTlNOeyZfv.Phh/EHInnGtEUaQzva&ksJq&.BGLJisVxqrWNH+/lM+nP-;DUJnNpEJYMuyZ
check all 1880 jTchfKN&!Lpl%sYbXtAyaN@gEC/Iug*Xz-APxI;HIDMwZqU!r*T+!aWo.svQ&ZSO!h%fNg++B/A;fYfMLv!.HbOluuICdms-lG@rzlDPUs+yRAl%%jRH;&Y$
check all 1920 ENpRcXdj$?WGditmHTuAxv-rYzAWWfPoe*fQDguYFLg/Guge.Ok*-L.oN!VmczquTv;CGeG!pEjrDRS*wbr&H@HVw@;j$PPRLNbch%$ZluW?kTXtnB%U;Wc*
check all 1960 KDjh@Yo?L-$XmNYyrsm/ZaMXsyYQ/ba%$RyKWMtOtxrs*kanP?+zNiuxMPu/kf+;HkhMTFQtZgSYroX+@F?$Mog@pzQu$%@rOndzRe!jZGHWNRnDevPqU&Pq
check all 2000 ?DmjaQ*b%j;sMy.F!$GBhkSg.TvTKPvE&&a&&-fyR.?LJSt.k@?U.fWU%*GVXoV?Xjcw!JxKdh&usSt*wyiHLiR*ekgREADsqB!MlKNjoEHlIh+XxjpSEzdv
check all 2040 !-G?YrnBX&oayd@SuJ;/kwBD!WP/!AmgnNFfkY%BbRXX&SVtdYj@jvyCu$@Co!ibbxxFHCmG.?fcUEDNezV/doBZw*VHZlRaRFyhCyqh!L;l?KmXJgaMg/ZX
check all 2080 @za.KFygQlejSIMqovUiH*vIneZh@+NG$HC.a;%-m%Fvb%jUrTZVSovVB!AZ%BmcGmCYRNT/dgP?JreqldvEDrfz?TtXSaKRXRGUPZ/fn$!YfDOO+bi*sVUU
check all 2120 HM/Nn!qW-wBIzAOnsUV-XOnBaodFgttqk&Tiiw&AAZf//YiBcAKQtP$wH;x.M!q.pjL/*nzKkrwg?gXQh!e@r?dg*WwkAJTySzqOHOjDthnC?g*;hCchEEj@
check all 2160 t&Qp!NG!Mv*@cbDFKej@i!IcvBkDxdRR!ybp;;xNl-a&JW-;evQtbD?ZM?QxDbPOBqtTrllMaHWmbFWp$-ypie+%gGcbGhhupks+kmLaybfkBWZqpnBnTQI$
check all 2200 lSuHb?!uQYqrD.wK&gmkHn%KOkdFRRx%xjCULIdPHFUmlDeGPKzlo@*q*aTj.D@HfSSfgSBmir;WUWKoozw.vSa/tFuvk!vhxbVkiJVHF/yllJ!TVONWbca*
check all 2240 PnZ@LWHJewl!CUl$WakJrXWActGXzcs!SQuemlpCZRJO%+jkSGdK*&+uwuiSjiJco@/PySp$;pF.uP-PF*?hmZggU+gjvwwyHIs;+YUoDWUrcxiFrBNh-AUG
check all 2280 D+cGThepbJAT;eooD;FH--@srOTxOMQ;fqfJhUWfk+Mk%!+rQsIOlL.IxGrDYVHKYiKj-.UIMma.Yg!jHwm+rzyhH?gUbpfQ..%CQ%UBBb%@-$$S+-kdMyX+
check all 2320 ftQwoEJmdQI;RT&u@ZVcLrlfGqy!VsUoNJBX/QSQXQzXEp%x?uTWuisPIfgpEMtRM&!M/Ac/C;%za-BHau&OXwJFIjNLSv$l%EGyLRi;SqtB/JOjvcul?*?I
check all 2360 ;O?.@R$;k+-gJR!%svX-YVWggY@XnBTx/MdPILDRkUh@AmZ/*-wsCgJajz?*FlQy-twhrDR@CErpW+/DGEjnDWZ/%jM?TgZZhX@HeN*naaecw@wkyG.Or;p%
check all 2400 Zj-WMG.H.qItDZevV;T.EULwt%fV/r.xnS!IBxWsqltIn;FgKRTteVgXYa*Rv+ZOKx%bLfsU-HJX&GWuqdfPzEpXy;mgP.EC/-PoaccKZm*yUg$/&*!?sG*a
check all 2440 +B&iIdWBktPMq!lt/$SWgH!*jYsvMzj%vNklm%cyRy@MqLh%b+P/vqHmd.hpa!WYVyyKOalw+L-mLbfNj/Ps+xX?tI?OnT$$hrw?Lezvws;Y?Y/yr&Yidc+-
check all 2480 ?c/Z%A@ueuaEm.LKukkikQXyShSuQKH-/ocgmIR?OYyXmSsaiM&&H.dF;E+QWv+TjiZvhYBgwqx+ICf@fv;M@yBY$ko$Jm@Fry-Xv$*&kt@/sk?JP-KJy!LA
check all 2520 AR;pFdOFHjuAvntAVJhOuG/we-?ZnZQIzzxe;jpM%+%iOJpsI;k;YELgMSXswtMAzgaiyCwea/LI+GNCfIARJF$mUW@WQN;BRRaG;&!W/!f?Si%$H$psC?!i
check all 2560 yhzhzr%!+ARKH/;uA;i&bvTm?vkK/F$zQmsIrabE@sRUTYoPp.VzQ+*ykAMFcyKxIaXTYTdADcZkZX.Hg*IqlIIgW.SkGEbrGAwy+z%.jn&!urwPS?lDN-zm
check all 2600 j/y&gtNDVxRa.pHN&Cv+&wmHhTvhjMwsnurpsZrf/KOQgz/Oo.ufoB.t?ICxWhg-xf+$Kz.rbaXeN/E+ElzTaXzYV*R%LWR!-E!ddBGoazCYyQbSfRwUPJ+s
check all 2640 ;H$GeM!N+xmU!WVjhYC?FUcpzNkSOyokSf-NiQ.@YjwmOygWL;RotVzMMeUCrCQ%hIfm&OYn-fd;UORDIE+AnzjAxkCABsaLG;GkgkGXjD@fxdgzvD$H.Ccx
check all 2680 +FzurMUyCyAGIJoTc&+H%eAY;h/pleL/HkX&l;jStKN&WHSHYQgm+L.obQ*bX&yFf%nPa$WWVWIBA?$TudbKMh*KIbyAfAQRPmLpvYizj$Oa$?XDjeege!mp
check all 2720 .DS%sgtRyAUMRjTFNwjI@Mro*cZfxQ&wBroUR;Yz!WhtNRVxIbbgOYVlzLs/!!Q?@UeKlqVhrxAZ/hwZIFs$WSWH&PYReAPVnApyyhZM?;DGmXKIedpML/ls
check all 2760 LNnIpR*RIg?CzAUt$/ui.pt.daVNDdIff.ySlBzdIk.AV$fJh%@Zm&Pmv$YsjNhzyiG*.mYBC$IFKlgXsWzijQ&lT!oHrAHCHhogL@Uo@O+ojjnxDc;QYGA+
check all 2800 xNmkt$AeXD.J.R$UwV+zHj.bidB%/%zR+AdmZbmRdkfxD+%.L%o!/$;kpnJBQDU%;!*BI!.O*SL/!mFbN%opNkmuSZ?NbO!ED%pwzy@sIxJEXvrXhowVCB$f
check all 2840 cJTbKKQ;PxCuyutE.wgqQm&iU$jFMM%OzV*Tsp$yAi.iq.OebKl*.X/mPs-Vtf$.Tyo-H?gr$Ja!wtP/I$hg-Th/CfWfAF*SMxRgffFkyfH$/NZ-voThbS?K
check all 2880 /i-AfqPXA.*mYoXp-hdYxqvAsCd?FtsKUj&EpaPTnucBzoH!OdxfKvWeIWOKTmVRdAWho?lrJOwodKg;yMElsZwqlS!OO+hGuqaqp$sD!%C+F@Bvdc&pWQHj
check all 2920 h-dAmdjM%&*LLITJ$gtPa.V&fHfHEAZniXbeR!RqkVr?zhlCtAN&EsWDlpp&s%pYyds*D&*GVFVWD?iKivGQx/XVduf.cl/XQwhf/Y&YnVMnocwbBR+/bdlV
check all 2960 c+rBkWvT@KSF&xluCFpdhrnpVbMGYsqKS+aZfWe@Qe@?U%W??e;-q$svR+GwkX$nTgzkjRAISswf-e!ugTVrZM;u*@-+/.OKlnprWTN$K+?JuoArrISzNSAu
check all 3000 .l?HghHEXerZR-JtF;NGxXAxiD//%USVaC&ni+G$zZkr@;&plihj;nS!vOyYbBYDnysccT+J/gPq**nbA&$?matsMRcUf%um/+clU$rnpKV.T$ZoKaaMf;.o
check all 3040 .qNowjQjTIGKNTZrXsIrZZj&GBpWw%mSzX.NU&uIy.xLNn+ypFvSOxJXEHXSeKi%X$LOVRFop!n.qrerIKlXunixDVJ%&R/ACuoPslGk$FqM**CFuUCn!mEo
check all 3080 DTfggXwS?wtl.VI*rilS;lklU$uyb-ziWIf%WZs!UY?YFV/E@AgzpG+tCoRtEiuAwlVqVmFbMgmTuCfI/iqJpgusdScty/hFfl?qu/i-jemUjMfcpD*Cz;&N
check all 3120 yc;aI-Pdy/SVOZStkhmn%HSMgt.cY%j@@$Ixnzdp+E;Nd!VZo$!!XnkHlJnTLbeYrokA$A$&lQ*BrH-LyaAsHPL;bNeSjlUSDBzZMpG.xTIhmtt*TEuIN**H
check all 3160 rCauNaAafOMWTp.LW?KfrGPquwlKPUgZ&yjrSNYndrEIqbdQr*nM$gCTgE&FDdjhaLFKTLTHhMT?QxxIUIWndO.?*EepQ-k;zmueEwfNAPKtHYzzICZwFODS
check all 3200 YiJk@NdbjMoA%JqYNiIpBDXi!*AMKOIpw;iXxceeB&evZBaxI-l/v!V$ChErk?&ZgcMxoM++Ct;noNZxk!/MlI/WMLvQVSRfIivoVquTAIHMnDmGXB-Ydgo;
check all 3240 wbo$PStSLhrqrrv+ZN%jMhSybcjfmHSlWeA&siyzyv!wSYemTJXcKw&!HXZhRQrs&l;LmeY+QcrqAk-@&lv?W+OekNfwC.IDDL!mfUWWlwWbExM%.OdC.geC
check all 3280 HmEr/b@F/xNNbgvijqhpH-opG?@bRXzWUHKOUCS/%bi&;VihJeeavfQf/LkU**Ujb$d&ZwY&AGXxghoN.CIuCWnoJX-kvlaQaBbF$vTjRhxrih?@U$&waB;H
check all 3320 PaVDARq?xyi-vejG.L%DuFk+VGbJw@;RL-e@h*bMhEe!W%w/!mIOmsWisUC%jOo/e;EBTAEa%nc-yOVDHrJgdaajmXpes.RUgQ&zd?W-fqUWtyDBRNXAWhKU
check all 3360 gkVURqCfWE!zgpydJp.Wn;!+L&hAKHbbL--qmlPY.gIAlEC$LwiZFG;ljdz@&&eV/eP@EWyN!a/s+DBaS-i!NBijwACS&nK!CNqeILW.nqpnxnuc/X?bBA$t
check all 3400 gVmen@cn/zRlXbyXpwf-Wzj.q&taFoO!%tYDtWg/Tq!PYdjPaTDm%.e+/UVL..swR./tuOxS@JTpHM$llQPT+i!XitWhQkKOqTLNTBcCDyl$/o!orNORCtbZ
check all 3440 TZ.n!MHIr!vhUuRNhI/LNwTi;%N.VQ!BIPXbkp*&g%zvWz/TgKooxyMUl+n?@!R.KOA;.LTuEONOtBgr+x!m$-i!K;PHAf@DuluXs?r&rsZc!@tkjfPtbK/j
check all 3480 ;cA!nVGQKRRCWOLdF!EU$QPaCsW&eDdHtQvfoIj.yhprwWcG&V?JA/JuSpT$lvcoExybLxX/G$xzzYMnZms%?$DI@CPajLBoR//qK&i;!oVDruKoRia&WLL-
check all 3520 NiG%HNbDgbdXo@xGhqMqUDxeVu*gBHkjZflhqr*bEAH?jn!zSiROJ+Pj*fitoqUc$..?IYAeZqYgPsa.FFsSOpXLwFnbE@*C*Ceeq;UiqKklcEslxPr.ByyX
check all 3560 D*tARddnDsu+hHayrqy$nQ/ZML+ESEOd.g/IXAyvHeIDptX$dfMSuZa@KpGZgaJcADIiJytphEeE@NqZvzJnF%GUYtfDiZXdOmAkP;fTghyo%zteXslRVFUR
check all 3600 d.FH%ETiAuJ&DaNyeJIsmG-Z?WtrOBilLQqqWL*v?IpVAtezH+byai?XtgruQRg$GYvvVNrH*@VAVPfT%kgjaoYPFZ?yl&MF$UbkcvNnO%Jy+OWFaJWfCQCN
check all 3640 WKJ!+mPE+PFYZpn*Q-cZsE;xmjbuYgHvoyNq/HtjD;GKdU;;+TjmS*Q*%bAEDoGPwKWr&XpV/PSrtU%tYOA!NJuCH-IrmB;qeobTh;QbKI&N%dJCRKIm.a/m
check all 3680 vD$Gg-+hzHQNhmYYYlRUJgmPMTUjUW;vEAxz;rvuvdFSIKu-Ly.@o$za&EHfy%aLhUd$PcBIcVFL+-tLPn@R@SMkeBfYuyEQ/Dv?p-yDNq!gdnYjVUqVJpfr
check all 3720 @yve*tSj&vbPY%-*yafcXcDJMSn%C@UcrsbURz-d@%*BfgUcNjOLL%gQCSZETLbt+cXCB+fSMeCntTvVnkZQ!EmribtP!-;ba;vKxmza@HP+cHAB.zOwrWLQ
check all 3760 A@zlTwdzAPIR*rvodQYlqFqedDEDTSZKdIuEYYb+r+v.p;v%Z+SMhnDv%oeYUGBvc+o%Fj;xjNaqh+sfzUi/vFQ%TcJMMLdCuk@Kp&C&tdZJaclQ+gX*N+BU
check all 3800 $WjmxpMlM&&l*lr&CD*j.TirV*DFKh?V+D@spmIHN?VhpTo+!GIBxVsdM$aXMBhUfOdJSaKmNawhHFTVzPXGz-wxkWRwHEhU$;cjZQUhgHSgBZqBT%-;m&w@
check all 3840 *ingKossXj*UkGaEPV$%TvDGNkLtUgY+jt&*dDQHvA*zUW-+z;SUBtwSRstMLaMjRfmBSnYomUhASwC/XxEFF$;zYa;VOAJHUGOqUfLb%@jdr*;KVnmSk/vH
check all 3880 *HeYy@fqfJwAW;KmjUW/JLGEMKH;c$MOwKd+*!NP?OTMKX@dvy.rTdv+Qr;A*yNHR!CUw?RKxi-w+guYBs+soCvlZGvebhpDu?Q-ln*f%TIp*ofK;@ihJ+NZ
check all 3920 oJhNTiLH!DHHg;@jw;nTd;?RX;sOaRIotN?o$ruvcaw/Zlt$d.AOEPLW-D?Qvf!g!&md@ChxHBvUaDy*oIRc*wSqKdjTso;PcmKaeYiLg*yelelvThflS+Lx
check all 3960 pZkk%vEVcTXRs$kIWsVNpoUMYQ!VZQ+TNJKdSXfFkhyRS+fNC!UErKqhgRq%i+o&GNL@*q.NpKNyrw&JdHzKFiI.B*&%VEel/sMaM/Y+edHhZq!BlfWxmlym
check all 4000 j$EHRM&Ty.UGa@V*X+Cac;lgXTPu&QaDdx%D?SPeNcIDnZf*+Zxd-k-ObkmdrwcUu?*WzW&d%!rD+EphWJQiz+sGlWvA@wbQH.dBRAuVcixasj;cj/wlwU+S
check all 4040 FjO+bHQeWyvuq;t-kd+@sbgHPEbiYhCQZILwkjCB&!zVl*Uf*&yYF%;vS$lO!Nu.Vs%G@--J$hdai%mqFvo/qrkVx+sj+YGGW&OT%MD;*uNqJzLjbiFqoICA
check all 4080 EqXbkJlsWgnAMNL.UDicDsb@UQFAy*zjLv%eRP;+E.qKWR&t-*?@&IRpMTslbcCTjVDCNNG@FYrDCyfjRZFHHRvR?OeAFIr/HVYcuIBbtHZzn&*hYbnGoz!q
check all 4120 awD$J-Xbn*zU.XbOp$PvPhOXsTN!xHpqzuBjQtn!VvbcudFTeSZs/bO&UqmsjF*bzlzzeBs!*PxrNrPiNJz+cCK@&RolUP%;Yg!oUlc;loghaKhiIufNWBg@
check all 4160 RUwTdbbMlaueQY+$xArZezTfgcAQdcqEqfjepjG+U-al*&HJL$OjWl!hsdd*m+JCUu.IUllRuyrrpAa+auFuEBXgqJ;/NAzDhXTli?ZNb/cu+v+JGC!?b+zh
check all 4200 ZO.Pf.Tq-Q*kC/.@o+gZta.iqgYq$oFK!CwpJVn.KdkO;-YldepktmtWdLMn$m!kCz*ZfimTjF$jmKrsYylBJs.C%OAU-Zl.FAFOkVANKXYzCJWy%s+jE@MY
check all 4240 f-EGSGLAsvQVDJqO!lTzIXaIelJjg*M@GB@Ga+ry.XNZsLSVIwfKxZFcZ@dCAvpz$iVsaJiVz&SORarpj+QApe%.rvmc$@VnGatJDDZ.n%x/h.PQdEdJffzN
check all 4280 Oo/vXTzYLiLiWdtdUMJuK*QuvbTviX;S-M-hO?StzggFCzr/Iuhb%uOl!AzRKjtlRm*opoazJCoqkiX.OVMUySlpgRgwUtu;nkqVg%+UVgMkcITKVfU..gTG
check all 4320 mgTA+dMXa-uSm;uw$W/%jSHzrM?T!QUWR+@lv&tKwuZPUCp?aNPnNhFf/xogmIFgd!wYJ@-TPr@mu.u%VuUFuznoNHUsbNV-EU+c/GQGHnOWUowJqy+&+OkM
check all 4360 ++Rm!ow-MBagaRachjwY%PpSitQ?LiL&D$Ngi@GcVMuvu*@sndMLWlg;*SG*j*?AZVVDLQmiBvGIJgdATpvLXBzb/Q/qlzqpcdh*IvaxDpj@$!u/Hw%kHkd@
check all 4400 uKTlqutTDK.tjrdGPjSpnwg?K/b..TrUa-ndEfpfCVjtV?HleOmxDA.UKIDvEF/B$$mcgpZbXHYhnQwmw@inxQY.GRI&utSrJi;XaV%/N/fN*!kfcr*JHqt.
check all 4440 O+vrIPMEntW;Q?+vl-hMnu?.sVKx-nByiJYw%DwFf&rlvvjmvt.yO*?hC-x*GGiEpA-A;ssv*D?HHF$Q!gfO/UxvrQQuC+Sx+vyUaencOCYn!McRKMReAfpN
check all 4480 l!q+hYIzqCoNKxplOVR!vuu%rBj!O/@YafxKTfZcJ/XXj?UjO;PRD+bWeSXPDq!eT&nqTFd-uE?JQNCmG*hTVhaTbn*IdTCogLTxTvoonFJWBcw*$MtTrVOW
check all 4520 wv!xW%Q;xQaWODZYeC%MDCX-B!W&n%KYORX/Psc;qNqQ&YEZXFgZ*DDllYIQ+hAqvoV!VGsAdFWZlDQ%E+MvjUDAMaQExEpodTWih%tpgp.of-t..mVyEwK&
check all 4560 X.nLuoXG!VpyaVKaE$ompfJmxmYcFsEB-bshKRWgdSPJdc;sq!?BDFfJ-ry$DDI@!qKPiNLyllb&+tZKfB&DREv?eno$V%Y+cx%rrj%Bm/%ErS%dBtT@bWa/
check all 4600 mmGWz&px-%Av%;Ybzi+FX&dUu+M.W?hNEkRyD?+%ej/BICod+Ilsk?EvQ-hJ;C.Ruwqtoh/fhuyDwaNY$YashOkePJWtbqU@SnQ$bN&Dn&dIRzd@qem*Ajcz
check all 4640 v-%vj?GVamqQe&UT?Rwo@v%WiE!SNny&bwOrVAiZGGuQp@a@*eBK?uTWHof.rJA+R&K;%Ew$$Zt!aPkhphkFTsjXzjQIIXXWJ*mpNPah!-Ojnpouxe?o!.Ow
check all 4680 %tQE.IHbBB/*DU/Drl%-ynYJNo?$rbNuJPPoMPP.l!ERiiApvzuliBR/-PwuJfXNTK.kKPQjJ;s/gfDQvWK-!cx+j*DRhDR/RnLdjbPoZEUnM%-;.oV*Rlrk
check all 4720 &RPdqARniKFJn.Wq!CsLpppwYDACQ%SToy!jwu;NupDXMcOh&RJdmLREEqUyfU&;UqQCjmHA;WRivwJk/M%vjgbhtWS&VmY!lga&McDMcOaFWfH.nOYq!IsR
check all 4760 MIV/Zt@skZ%DNG.tuGQ*kSD+YcVGCiAXGSxghwgqxIvLqdKY.;d&Ng$Nf;hYRIdpepmQluwaKoAvYmjYVaAc@qwincM+-uCXgVQHifVgGgZxDadbscPBkEm?
check all 4800 Y-Zv?.xIcObBkIY&Ss+@%mzrUAihpI;VTwh-gKZILPtCGPxIcryVw/p@GCJm@+hNU!Le&vr;CgaVtyOoWttGbWmq+GOhijtGG;/O;.eVlNGAaK$Hb!OtZV@G
check all 4840 vFxf%-E%T*XWpKpPbbzb+tQB$TW.;dqkS%jR;UKczt/tSq-$o/uxQOZVDEahBr;hmbhG*kW.axCqn-EHwGLK!!zIhg;i&s!$nyBffAO@VesG-c;;uuLaF?BN
check all 4880 RtybvsYnYZHPVxgWxNFRySfWyyAMW?h*FLKazIG;i$sriHLWeG.kjVR/!XYlJJYrsJavMDbMqvxUlLflPFpvW/qUqGN$osruALSM+ZdgNsLfkdNQ.Yv.yqPg
check all 4920 !FaBAVJ!wkpj-&XEYZqHVWpPcTpYEusjP@G?o$;H@Y.&-H&!PdeHYT&SVW@YMBEJBMOXxlmMk/RMU?;hHj*ZiJpTpM;HoynNWGvPeR;.qMf;@ry/*LLIxEUZ
check all 4960 $*HB&?zxmjGLoBnGOMOqIpV.uAHh.y;iSZomjG$!reQSwLUOwXPz!mLQqCC*eeeHKLbMo.&V!K-iqp*&%r;AlsNC;UHjxTaetJGbUBHGam$wYJKJ*;nr-/ka
check all 5000 afX
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;!R2+1U2d1!1&3!d2t3O3B1p2-5N7R19;u3k3!2W2xW1!2k1u2A1h2U3f2%4q5M16b3TS2%1oHGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39ck!.191$2z
check input 541 d1ad3&4K4Z5!k13u3k7*5d4e4T2!1T2e3d2*3g4W4F9E9F8W3g3*l1n1c2n1l1A1/1e1l1h2S2W1m3I3A3.$F4+$Rh21y1Rh155yRh34IoHedxm.slyCPgdS
check input 957 VqPKqXvmW/;tCZYEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBKLF
check input 1077 gO@+L;czksDSOIwAtpPD!Sc%T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn110wvn104G1R3*1e5a@4S2N5E3.1?3pP3m1f1I3bu2M2b1h17B10M16B8C15h12C
check input 1505 !4P7M5P6!8T33!7P5M2P4!5T5h1c31h6C4B6C2!T4e4d7*23d5e2c1h2C2B1C2h2e2d2*3g3W4F8E9Fe5/4A2l1n2c1h2ced*1g1WFeH1%1S1T1f1?2P1F2b
check input 1827 N3kK!DfRqRil/MZB;pmgzQ1@!gR*nQSGx&.GvBrZe1I.toKeNw;aZ/Wmx&Ndu*n*oKkyd?%/d/bovNShJRJUmC-dRy+I;dck/lQ*uIcV-tScd&y%GECNzvGL
check input 1949 WO*gaiZ!UbVDkVvHVPCP;brIT@cNnoGKSKNaXOiJuRZ-GzG-?ckBl.%D+yGgBQ.&g-oiTeg@p+Lgw&AcRc+nZM22E1ZM90E1ZM68%197s181Tn@ov/N&H$Xq
check input 2615 F*GQMTBGIcmflGmQTgh!Ob!Xtsc?EMzdS?u/bxqyoIJ@GBP?SUstRHs+iG$*gHQDFvzHNfhXWZuNXISHslSdoIrbq*sqd@SsDm-x/Fw!LypCdR@LNWx!mOE.
check input 2735 zs*x$CUidbiB?hYJ?rejp@UvrTS?wq./qHIJ/tJv@;HC%+M&gdYIRHq/ABRacCyNk;+lAoxmAa@PyWCzj-kP1o-bk@EupUa243R?49a1R?90a1R?27BKPQvM
check input 3255 Wv-W!P!fSXTFkXJLpZYCRHu!zwHAenDcZtEM-S%gKfzUVQGN!LDfxnHWJlUkFxS+NFRKDRxFQI-OmcyKj?-mXgjlwI*;cyK40n1yK10%43-q172l211M.106N
check input 4044 ub77K7e85hiJmgLtVJOthiqvkHRVGv&YPW&taL@dBv1n;K-$JYrz;cswKR+BiTd+fHKcuPWad?Kpyoel+Gyfkvc@WlVsg%EP$*@EhCAZ!LIOYZ$sc-bD$UgP
check input 4328 RAZM%g!@nQn&N.wxTZVmN$JoK;izCse%&orMbduli&KSmuIenKxYMwBsE*jEs2zTYNV?I%O@KcvmJ-ezDP+AT!1cF.$oS;1xvkG;vnBisXSqvpgD;.Ftod1s
check input 4449 ;$XeQO*1t$UcljyWuskMtwmwrf$hzmpAeviA&?Jft;?%Oxc&tgmxAI-F/@$%ADT%yJxhEy*fxF&zXcspkswud-Q+fzv-$yj1FkWq/?gUK&jPz%SzqpXEDS@p
check input 4569 &qwFNVrSGdEq&iMFfnLyb%cYjDCjxhzQc;rI*ngE%Dkf;Aa?VwPjkDNKJyFldm?a@CS+R.$JiWyRtLWtmnK*@vG-64P1G-96!%121R1&1f2I4?.7fn9x12n3D
check input 5000 a
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWghynP*mAa/E%C-QcfB*el/DZ&bdZfv1d/ZOCRBFbC%TwvsLCODwozhwZwZ!AWvwk&iRYZKYltudfN!kA&fHqAawZ/a@uGYm&ZK$Gs@*Z?ScKMWopI!g!M/
check rider 240 nEamb*RzpBu!zsNft/WJ@rJw+ZAuDpjXu/1kJfW@u+SoG.jv1AeIn?p&lu1zw&XEV.eGtkxNJIYKgZ1f-/%Lw&.i1*e?RDnxBjae.YjHfhrd%NDfZ&?vZpX%
check rider 360 vU*UtoYBkvjyIubXMtrPnbMDa+*rBkedcOAnbt+NcvF*zP%*yMaTqZNUj1By+R*bx*peNHVnlYZYrxitqBD/jONkEcveHOhQCt-*;Emof@EBQloUqmD1yKhw
check rider 480 tgTgVtVAGJcAPlVo-DQ;kusU@M$MT+?JuV?DejYJHLfjoRWmRGv;.oS;JRgYa?+/SfaRycVMacB/Wcp@1Verfa;XSWpi;B?.-1fBaMAQn./IBDLF@i/?Ls!Z
check rider 600 ?/&zQOhRtLdaY*%oVGieDeLSYIX@J?p1g-AGdmws-RBaqY/NdGNFAu$!JbpMukpSDbKnp+fqSTHa+;k+;PkVJYlNWSFTAyGIip;!UHTBgBx@avgU*tbXBsYn
check rider 720 Sq/jn*UD1fFcrEXHhzWkjr.BbTxmes!vlPsELUJdjyLbhB1QU&;!FKp$*AUR*y!Gbpi/oqsl+EBj1AuEPdamBhSs1Fn%jNGQZY@cE%e&aJCjVCYLKP./;XI$
check rider 840 ELotJEywJojxd$/lq&1fSjmcrZ*lIrsbIoWl@GNX%J&wrKp1ZpuxaDtsnPej-o-cZTBlOF$C&%av&;lbDedOWlMBAwteUsZPRwuOgF%o1@?KRVPni@MkwvNh
check rider 960 AidaCyIF%sc;vVidDvW+;Zt*vWSigqVz.?wjQghHz&SUV%tscsdqrk-K?uj!OwcR/IhS.s;ene;i$YaopS*s$XHJmG!.Y.qdP!$x?Y?l1LQqocqm@BUNRVYL
check rider 1080 cksumC?gul!Gr.EFGihB*W+nWXiYo*cqOj/jkn%*vp-Yz*+grh+janBk!y/cU&Gc*!;.cOE;N-!CPvbybFZ.kph&lWAXc$iCOgboYizTzAfsonlhD$QEU?lZ
check rider 1200 +qNFOUHjxPjHQHbxEgBPrvXtjASDSWXy!1qEQ&Yf-GR?s1-TC$fUNoR@w-tZlUG*e-cZqkAOy*fzTDWR1i*iUoNE%$/imvN/RqfJkmNh1jUudFqjTXOYgb!R
check rider 1320 ScCGDml+shagsUY*JGt/u*HoCrBtFCscofevsiqXmQIEKr.qF$Cxcn@Y&!FmSIJKsxMbc@hVAk+&F@sKQ*j?EG&mW%zyomJ;ent&IAwcqtCo-WIGFqu@h!GH
check rider 1440 ?J@$V-!A-rWj*QRfstUFfpcAvdyKPCBhONzr1b+GUOFcXYfIfEBysJvSUzIBsSQ&eInEWdZLbrKWPXnmr+tu.otdCaouRl$Lb*RjyjBqUNmcEYOq+zHFgOg*
check rider 1560 -gbHlrbCQULZnDBj*dZfsFlWu+SRKtClLknuTMBUR;wW$LD*EGAtu@JKJPelgXFj$l.zla%q.eLk-jVQBRbn%EDRsGQrpSzyp*SNmv$NBygI!%bEiAt$TW?j
check rider 1680 A1Z1+rKNW*BO%PpqdZ-;U+rX.By&!iNfFRJ*j1B!Bfm?!/y$!%m.KUg-IuFS$EVRzRisaRIBGrcA.ON&lNW%S@lYC/Sdx%l$jakg1Ew1U/S%-aB%AfWGUWdO
check rider 1800 Cps-DG*1zKza1EYP;SM?vmWiRGWOMgMfgN&eHeaYmqnd1uElYk/qYNyMKybwr$eWwhSK@q!ejmshNytUSCavOdOvNcrQ&kM@s+rdZHai?frXdeTgxGPq;jcK
check rider 1920 MGkHoPdZyjLg.pRN?cmD;nszYezgyuBnIG.%kWbn*VgF!fUvnA/nNW?i;-CSZqvWj+ewrQuGlBXfweExT;$EaXLwqLU-XJXlg&h@n$y$v.RPtDJk+CRWL@NX
check rider 2040 FIZnBUI/K*%*EgRGuMTlAlV%WCm/SnYJFEiD%fMVuQLcG-O;@rXSf&/%&MVra1DEi&t!HQNtntZ+FlxSEXUA/vsdFyRN&*$zaMTcU;X%sRHcFhZjcKvqtK%o
check rider 2160 hs%qBXjhadjODJcd*vRmsWFpZpDf!rDZP%1pDWfZq$nNGzQrsULp?wyci?YlKmtoYhnaJzxg*qxTXhe/o-oytSoFbwsRSLjD+wXJtsXzunHFA+IJf;%zgnbE
check rider 2280 fSo/Ur&FMo;zFaH!eJ!;IyO1sPST&M;HrnJvu%pdXdnoBj/1TbKcUZWwawGUTie?mrdayGA1KIjlr-*WJID?PMJ;calVfUSFf1QV%MqH*sCfMXnlvACPJZm$
check rider 2400 t%*&P*EAack*SLZfEYfYxJzGcHLm+YvA-sVLZrGuGbf.GLowNqfCpGXZsAcIV?PmB!cl-gUeyYd$TFCPd1uKfM$@fu.x.BMwPXT?+hvPD$plpa!/r@vnGgjt
check rider 2520 @BmWXD&vzgBygQB*T?I!PkaLkpk&aFy@zxrCzFuWBJwEWUMjqS!%Yx!G/-idTLWycCVGFN@gwuZO$kBogPDRT@ldXTUHj.k?WcUpJk!x.F.;X191QuIZXQK%
check rider 2828 kImdFaYtyoRST*1;%rtwP$h-;NW!f@&nY!XyPO&JcmU;&bBD*c.CgrSKjN*jSz!OkSXre;Sjuepeye1?Zc-iMhi.pnbofzs-sJPUctSCH.kd;sCLSDoN1oIq
check rider 2948 -$WwKY*;fl@Vvh?&phImwhZR;yncCagcRXH;Mdlkx$UJltkR$x*FsYpb!UCSGBx@bcKYtBgMOZGjUS$+POhF-K.gJ*Del%&o/mFv%Zeo?pWojaFpIpITBFNs
check rider 3068 a@zuMOaCpkKdiUbV!;l*nSfp1Iak&-ka-ZhklZlBjklerPo+-IQ.TNZ;M@Tkp/bzw*iJS1T.@LF-UKTSBEvuTqaL.jW-L&ELD?KsFphTwh&DoEkNeAW$QN/c
check rider 3188 +W*SLflS$HXxLhHXA*YwgwJOMZI@bLC$BERjGlDvfr-@ovThsIZjdlhzTxPRgIKGHT@f-.eDF@l/k-xODfLVOs+G;PnP;Wfi/1m1J$;rWx+/Fxs/pTUg?JKy
check rider 3308 gplM&a/jJ*Ylyk;$;PSEXoyDMaL;/$BftjWH@btE;XxdjzH/-+aBWAZAUaB1Yz;AqkIQgyBQBf1Zl?@d@GQ%z?kFAPzBlIqy/FUAiygKTkG&fP.p$IKt%eiO
check rider 3428 /HsWboMPcpcbqysbh!nD*tdL.+1rY.k&s?iwipeVQW&Cz&T?dA+X&GsWJpe&AYZSLDWV;ls&1Hf1b117guKlP?y.;bFjx&nWGk1Ei&?aTVhTHXU1vZonEnm!
check rider 3662 rYUt/QdhOf*+jWv!bnvEJ.C+t+z;HEHUa/iRD$ElBOinGQ?WjEFHCdvEBMu-TS&JwXG!oQfwfbGpwDklAw+s-osU*KrnoqytWYMPz/x*CUJ?QYBkgIgcfv+l
check rider 3782 PrXJnWBWDk-kgyhL*R.Or+;JkMyH%JwYos+zY-vDFNvUlv1MPc.1%sKJVr-o&@G&Yh@UK.ySIHtprvzKdxy.t.NF?rl/1r/1@gEFquiflvLkui+g48nDfrEf
check rider 3948 ?H.VoFx.;JjJ$rZm$/VsyzlZQyWAdEgPzNf-miLJkwA1p%O/aEVyJKTpsyEUAQf&STv$1*Hy+UdT/ZeDfzDpMFzue1QMFj1eSRnLKiGyboNMjJF.F!hCzrsJ
check rider 4068 ZQq;X!AHhU53Oe%J!/N%ELdMhX.MWEWtjh.!jYGgX*/xftiqPjJuI-twBtAuapkzZ.tASN+e%$YHwrd1x?c+HC!SrZkXw%K;QVd!jWr*ifl/;/MNDObZgav?
check rider 4239 La!?1Jm$jIa*CExoceFeILKQXMy-UKYSQogQBq$/IgvB&zmaQE%ocLp!FldVripekJ;RFIXTVZ;v1E/Lyr.EQ+QsVBtJKl$.-PzPt3qbqNUxsZXs@jAQICXR
check rider 4361 +YFfLOX/$guwoT1kPn$@y;&tlWf*j$-lYf.lU-x.zpRzJcUhDGTB/$nQyPbMzFaF!upyr%wXNu;?GNxjQ.N%x!&n?OTmNZMdDpClDZm/OjCUo%Q*s$rxhft%
check rider 4481 cSUIqAJf.VnX%odPwJmHrq@MZC?XDfjmnqP*?Ukzeg.CiKYI/?1MiXh?*VCqzpzU%TNb?goYMuCNcDhXeZiQEo;B!&pYC%&8yT?@vlL;IsAsyJMWD.rSJLbg
check rider 4608 ARfOt1nuDjWwP$TpwQcmIG.Hm$HvK1COVfHx2CjczKPVLjeJpUF&RWl!f$JLracQOpkXevUZQ+&JnWw+!?QH1I/BDZD!aG*.sHZmX1HCLhsmaARP&dLN$*pi
check rider 4729 fqMvzyeBAT1uyLUSUYLFBVt*DH-o*BsHouPwnE!pQxOkwAUfWzaAV1hO1PJ&xQjAOD*A!NWVTQTcAZdLmUHnWbHuBMH1$oHnjSYu-VIJKYLFnksiUBYawEvd
check rider 4849 -Bp;iuy.RVtdvZFQ&ON;I/V/?k%.yBtyJV!loULEit.fBjzsW?Y$KSOagBvVsCeZgR*dxuPar+jLsS/qSicvH&Ng$&xNnShJfQBY+qGO.1mBW$ThoA1+v-.V
check rider 4969 EAk*gaL1dap%LvAEG*y&wli%.GBw%tRi
check timing 0 bOLmk@gOL+gr%a55HU+J$yX-tcUPK55qg?z1*ZVrqGh&55OcjW?mdPpVL+/51sc%QU*tb1Mmz-Gv;cWq!hT@lqBrnw/Zf./UirgkzaCYL31ai?oPpyaTxDWy
check timing 406 aN-N+PKSjFNT@55N?HUwaqcZV!EL55FibC@DqzE/hVi55UCAnrilbTg*Iq55GOvLSvxmKcQti31yeJfRvHiWGareF&ilRlFvboArsY/O.NXMO;AIfILAqDAJ
check timing 767 $O.;w&OWB&DFKJB/u@zVAOUafYSvwy-Rs;C!L-FHaY%!WDUCn$R+eaMDMjQneP!VA+LtGWfYpZvD61oVB%DQMdmKDUgrwCw.ri*DERpcGTtYI-?%CpAMv!Hw
check timing 946 k+yvFJ$*@aeCF-ZKhCNcqwng+QcZ.%UXuXWoJvylY@Npln!C/NPaoZU73Sy.QAE1*Bs1t*KxjyU?Uo*sGrkB$&.gXdnY&exosEcYzObIv&CvwZWy/l+O!fVK
check timing 1137 Vgzob;?nfqG.orBaYb1iXmu%Z*ljFQBihe73ANLBTPcu@.tjGDK&;aZ$w%rsNTSMv1N.kzKurtUOeoJ&VIjdFif&y?rnfnP$exUiA?@vz1v/%McvoG&FnY?u
check timing 1328 xnq1pbKCRH.Uc11xkZMIFh$hL%51z.OlCLmd*qMAi25oVfbZ*Atnrqi$55jdEX&$@OF!?/r55RGzHmDLlbpCx-55Kn$rxCbTXcSBD55umBuFtnQNTuQa55rJ
check timing 1794 uSdGupj$jfi55lSWNiupvY?$lv37gUAuKzlUX%nrq67i&.*Il%&+H.xG30UwOzCXOaDHN!gbD1wmx/OzRbfS$Slkd?B;rAxEBe@WkqxfUDpHlabHX@*p*txG
check timing 2095 fyFprqTECza@dy@QgTw*@hKI1!@rjGSiPvOZkBvg%-CF!dzV$j?bFwD-kcUy/tdGeAcxaZzvHVAmBmvdwmJOM$%Fz!RtIQ*m@1mlNkuy+zPRWvYT-XcuR-Nn
check timing 2215 ZbpNxKT@puCLiEViIoGQ*g.TMoxWoI@mdb69B&kXHiV;clUtK37aWw@1IlxzcaXk40Wb69il$QfpaDle?e?55E.HQUovx+dcwy30bU1?Ccn%WTdLowN%u1;t
check timing 2623 xFfbo@xiyYfcqavtYHsoORwcRAw1*-jv.tHbARVCe&/bCojX*;St.+g;ycqXDg+-Lp-i?NZ@XwJdFCxR&kB-!tQGt&HXUJjfQjPWT96$168o1t+r?ENZQCew
check timing 3057 -@VuckLWmb/lk3MQwTcRBqu@HwTjEJmqyCvarwvj%UnRUsWSdfBpva@Ir/ghd/d?LC%La?OLnHUz&G1PaDlrXehxtGqK&PvspMsSPgrLl@$&bNW@Qfn%P;FT
check timing 3179 FfVlQlV;UrIKSNBS.SQjFfWFSHQhNsSh?yXEGy.O;sqDfcQ$zmCdMhmwWz!DAkQIQznftau/%*ekwVu.Mr42j@D?E;ZQV$ks9N;iZaZiF.VFJ.iuBahNXrQz
check timing 3347 ;TRzvkgrM1iNGKoWkWDfwB/WpOwl*pr@YxSPpxsHAO.GQJASUqD/jOHNOTiZ.RcjIBPCO88d117bEnEQAgikNmRg54xt-NzQnlKV%sC55LKeUiY&x%Nblg55/
check timing 3826 +1kL&zTeDk&l55R48gQwLTf*mYWb?L54y?awFsYfazlo@55V53XCUwSpLQSt*Q-54phMgmtK.&VRk*11uCkf-OJFy1zE*B&zfRogO?NXRvz1V/qdeEp.QyLY
check timing 4262 TMO?%AqH%cA@ZJbvL1H6cauN%n$KzFd+BFuzfeIWUI&5@1lIuIiSd-jPqgwj?Aoi-Gm?G./%rWYZYeZL-K%r2qxueg.WxeRMhNnrw;RmQ+omNcIC$1gPh.Xj
check timing 4392 JIi.$Genjae@&jHDGsviNJ+PcCizYSbScfs1!bI9?kdTF$eCmrtkLy;kiEM/Jaoe!bEwD@xp;bXcwdR*Oexzh?gOWE.$NSKF/t18ECEZ.*usM;pkhERM/+NS
check timing 4536 YW.qdqvgO1+isp?@cvh9lspBOIC-sKZ@6O!i5QXNzpum*$%JvUq!oxUX/43?+*kaeg&X+@uIgBO*SPqcJuEepwCuvos;sqkhxiCPrk&UtK%rU!1wJCg%JGwk
check timing 4714 zhgYHXn+e;YTXWY.WcM@$jTJPLjNxLFozl+QWe?etjuOML/&fi%rWpHL?E+!*jegPlbK;bg/HlOA$l$du%frMFlgwl/$cTNPkng?c@?ha2Lb48xRkpn*WB?W
check timing 4881 SG@55QwF;KQEwIGnMt
check grabber 0 A267lHA70BvA376qD&-uVHZpj1Mp+mLHaWXDjS@&ypCe;Cel;D%A?ZFroOrAJWNtl@qFxug.Vt!A@OBKBcVJ1Z?nfDuv+moRWt1uX.o?bLUTo.qeftnQmjUX
check grabber 825 Ss/TUcM+BLJT@JV$ZNg@O.W-eTVYk&ovGTmbqLO.Y&lVO!WThfw!eYfDwiqvkevpU.wRtXApYrs$VxAXxQj!Q&gtQpsdQCYTMhoxG+v1hbwQG-hip+-1Ndm1U
check grabber 946 JnBwo*Y.Doy-mumiNM/.Oi?oUEvghP*Jg*XZv+l*lDTQgKzrmtla/Kj!VDpdkqhWbjwBNQE+x*$l*DGp1F!Bo$Dlrtx&AxfmIh/rFSC/RPwMerOw!JIkYaIK
check grabber 1066 x+z;/bgWs1!A$A$nAca.SFiApOEjNunrG-VsMo?xI;%nBiF?&nQ+U!yVgWCDxgoEI+;paXNUSU*rf.Tft!ipBCRim/m1*LgrsgrM!FqfNgyLSk%kQHcSl$@m
check grabber 1186 LH/qpUqOKG-+IPeA1fwpMYQBbY!lmB&Lr-GqkZiT$/Wfd;AXdxrnIitWFnPy*mpYNj;*;py!njs+VvXIekgljLwxOmjJxdvl?UWTNMnOYtBqu$rCjKe$-mHR
check grabber 1306 .tI1COWEu-OPluxKI&*udDbSotjT$NswFEWQL@Yx$1APfum?b$ipm/qk$GC;fnDI%D@PoJ+.uxtpG.rTkYMy.w&JC;SN/g;h-HnYWwf$T.Ew$YObolM!nmVA
check grabber 1426 v?BhyUSC?G+QS$Y*%gpcswCgSBoWjt&KJTIRw/M-NqhI?*1%UzI+Mfe%kyr$PRjVRylDuvK-B&LCzXUorm$osByj@fQtrnefcjPRncRbXrORqIU*Md?tL+kA
check grabber 1546 sFdGR!?Wr?S?ReY&QWVFGOfojPgFudRB/-ebq@CytgPH+JAwbw%;wgQh$FdmTyMR?WNCmzU!azEaUiNQMH*?-Jcbx@eCTSz.GA$o/-fDNne@;ysGwHlesO%o
check grabber 1666 qRuLX$vAZIxqKPqAwnVzjr1JDBm.ZvxRXs.Kj.vqL1KETc!p$KYZSpbPw!TMUJBe;svE?Kz1mr/Z!2-1D!zQ;BwJaXexzjPcLyK/QI.Jmk-?Rxse$DmF;Smg
check grabber 1787 $JEbr&yOlFAveJmiFUbuocnKriRr+Gc1yrLxDAi$Yra/xB!sPKw%vRFY1&hZI*z$J/ajcKLPRhiqctez%eb+&Iuj&+%kDxlKBz;.y!?VMLR@kaxnjU&Lfbx@
check grabber 1907 akw.JBzSf-i.CHXxmNVTj@;Pdl.*vrWob-F$&bWR%RutSWU?.Ck&Y.?ilgEFA-eAiA?dIHLV/YUhdSo!+qQPSxK!qoyIB;uFhSa1XeHmeFjQpkILwCvXNtD&
check grabber 2027 RswcMV$BEVOxEJrLAW*ClFU*!yL@b/1.uo;YOIlH%avtNRUQkQSj.+K?+bnEPEdeLZG+Np-TReQRQ$KpEQ!xRYN%.PfRZ.Aq&d1PqiYWLbV@VcEK@wvwHxlz
check grabber 2147 DsQd$/hDaEXeygJuLx$h1oPVAcyX$gV&XBWMeEdDzJqRpnFBuCHKCx*JZhpLpZ!uZap?mfBTwO*NIot%h-av&xKTVhdU-bdiOEmNFsKuqRjZqFVEM+N.xCjV
check grabber 2267 fAUbAg?-!P!1;sOlW!mRU$Nb?vS;1L@yBuIx$CTLZcaBeF+nrHsIoLGXsSJbVY?huOaKcbuXJrfM;WOKip!EVIyRGug.C+1Ja?%N;vcTVUayrKaVP&QVr@GA
check grabber 2387 i1h%TGOLm&!%+QhC;Qjbki%1S-FSVXlbKtA
check race 0 B68O67g135y70B61D67i67e67T67l67b72P84K169G169&169E37P67c67T135U67J67$49N79B67m93K165m49O123L67E67+360@67M67o93+94u76X112I
check race 3689 ;67-67W67Q115t67O120D67x72F88$68-77z77M68H147Vh67-
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check mover:5 0 F
check mover:6 0 F
check trigger:0 0 u
check trigger:1 0 $
check trigger:2 0 f
check trigger:3 0 k
check trigger:4 0 w
check trigger:5 0 L
check trigger:6 0 b
check prop:0 0 yg@FvlXiFAz257iBlPgRt%K%gc@pzr&WgP/.PgzhuHonW$41c.LR-Z!NpMxsymhmHIYVGCNaSzhvnyt348zZ@%.V*qi;VJpRBZMJcNW+TWBIDC$KEZNUq.wq
check prop:0 758 Qnl!UPVbComnxQv.NdL.%.ijM%lWn1Wdzdj@eZY1cRGghj*UsuVbgh@SGns;OFc.;k.jba$bUJ$IiI+KlUJv@md&gunGD?Wtgza+J1Khkir.Kx;EobyRb%Aq
check prop:0 878 VfcShzjsYMeFUYFgGcIfz1Q/V*oMQ1iM!./KPXdvEcYb.nxodFpQ$J$mWRB@dE-fq+-OaXYoY-MwcFfAd$dHm*RO@&$RVvMSQt!u!$*k;ejJf+geFc+Wi$cN
check prop:0 998 mKGx;aj1sZlPdW?+LVp-FSekUVpNE/&DVWMCeknwmhRakXwkAPotTguX/QoQDc*NZ@$B1;D+-U-QcxGbr-G.VyQt@bcFE&uzsXziP-nsxn;.*pI!WNUMUTam
check prop:0 1118 BPhWZf/PfFVX%owZA.Ru?EivC+bGcqz*-$iC&%!aiNUYaWlvFKDBeiMyQPQbOuocJnc;x-MlCcKWlXgzGrMOQiDGBcUsfCk$eo/QJd*!eDIvGPkzlJ!fNeYc
check prop:0 1238 YhQP-zF%ftqdAJ/OLI?HK!usk.eG@YVsc-G!.NVkQqbcn+FGXBtBOK!umASxmgMX?NqxnLzOI!vkcA.OAqnMPKvfTA&zDZRnQc!WU1lNqfwAyJc$mr&Kqazn
check prop:0 1358 qfwxLo@LjJH+.rY%nXbKvEKt?rmtw.ku&wfq.q/Hq@e;F$AGSxsYx+p@&rap!RmF&i$fTsZV&zvSD-lL;xtLlExj/vcQ?EGLIaqr@M1o1hpgiNws+ulyISZP
check prop:0 1478 awFflkV?lz.JoaEWynRHa@BiucUw1mxhM.&tlsOqxIOXMho;NQ@1*h-Xi;VXvM?QhM%DTEGnhHtTN?c&TP?gf;mIEVFGuLmM;ALy1RvWxkzbWDjLj@/bYtLq
check prop:0 1598 @GmAI*E!-TLWRNX+&%@h-Th$B?cWNQRMf!-UMJdjNE?T+Fc*bS!.QIXFSGBFvf.nG-jLY!tXo%!&BUYJ&FL@hzh/vkCts$cwZ*DRGHi%UK/CS@c.goP!$SfS
check prop:0 1718 *+@Z+qYeWvKqWYFCx!MzHjPKvS%zyu*Xio+v.+tmOGWObl;WkEUwWGUf%@I@Td%EUXEh$A/CJzRM!;r@TQL&J?.iBic;*UhbTDAUrpzkowchrAJqZYWyniVn
check prop:0 1838 taU*KnhDBMlCHo-L1FEsFeWrRSH;/b$C@cdaPgRycFG@ewxzuRtHlgGS1AGQO$yz%.LQFaQG!QKamJiQ.Mxah-?PXldDNJD*ul/Q?!Zvk%GkE&UK?Tdfj?Ib
check prop:0 1958 r@ocfZyufaCMdo.zSs&ajYB!Gy@X+M?$.rlaMeOGcDaGbzeCITo/bQPOASRf-B1!pjQatQFUnLxPG1uiLiXAslIaQ$/UgnmwZVe&C$P@F+FvnH$y&Io;dW@c
check prop:0 2078 iZFJNDLQyjPKCahqgAkuo+kW@aCM$LR*biLoeuhvkZBVEGh;QnGbpJepq@TmISXkrjkElbSnyLCZxT%CIEkskinmpmjct&lwSIU/e.pnjugiAtzAOG*t.yKP
check prop:0 2198 fDrcG*TX$D$AJFWzVL%-tbNaS%nEmW@jp.lZLYGWCIQyQLU.eKVsGKCUKocr?jn.U/hTCSdGjuaq!rKYHzYrCGZVdaz%J1qojk+BPQqASI?Z&$ks!E&fvlnc
check prop:0 2318 DPM?ekqlUz;jYRC*?ZA!wP-SrOrJNyFfSlvwIheh?vtHX!WTkhZP;*uz&f.x-JZg%-GXYFyJLJ?;HVlNqBaory@x@sEhAH+$;Cy+zs*XoPwJFS/xEZliN;Uh
check prop:0 2438 TSlReZHh1SCv
end c57b1d5ceeb14705
