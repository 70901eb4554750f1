pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=the_lift map=c2e040f0d7349853 tuning=f3a607abfcd6fa55 inputs=9286f0cb96023e88 ode=bb85c73917633a6b
level the_lift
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
1 move=0,1 yaw=340 pitch=-7
1 move=0,1 yaw=341
4 move=0,1 pitch=-6
1 move=0,1 yaw=342
3 move=0,1 pitch=-5
1 move=0,1 yaw=343
4 move=0,1 pitch=-4
1 move=0,1 yaw=344 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 pitch=-5
4 move=0,1 pitch=-6
1 move=0,1 pitch=-7
3 move=0,1 yaw=345
4 move=0,1 pitch=-8
5 move=0,1 pitch=-9
2 move=0,1 pitch=-10
6 move=0,1 yaw=346
10 move=0,1 pitch=-11
6 move=0,1 yaw=347
7 move=0,1 pitch=-10
4 move=0,1 pitch=-9
3 move=0,1 pitch=-8
1 move=0,1 pitch=-7
2 move=0,1 yaw=348
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
4 move=0,1 pitch=-16
4 move=0,1 pitch=-17
6 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-19
1 grab move=0,0.5
1 move=0,0.5 yaw=349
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
1 move=0,0.5 yaw=4 pitch=-20
1 move=0,0.5 yaw=5 pitch=-19
2 move=0,1
2 move=0,1 pitch=-18
1 move=0,1 yaw=6
3 move=0,1 pitch=-17
2 move=0,1 pitch=-16
1 move=0,1 yaw=7
2 move=0,1 pitch=-15
3 move=0,1 pitch=-14
2 move=0,1 pitch=-13
2 move=0,1 yaw=8 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 yaw=9 pitch=-7
3 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
1 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 yaw=10 pitch=-15
2 move=0,0.5
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
1 grab move=0,0.5
1 move=0,0.5 pitch=-19
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
13 move=0,1 yaw=2 pitch=-11
7 move=0,1 pitch=-12
14 move=0,1 pitch=-11
7 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
4 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
5 move=0,1 pitch=-12
6 move=0,1 pitch=-13
27 move=0,1 pitch=-14
5 move=0,1 pitch=-13
4 move=0,1 pitch=-12
3 move=0,1 pitch=-11
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
2 move=0,1 pitch=-18
4 move=0,1 pitch=-19
3 move=0,1 pitch=-20
5 move=0,1 pitch=-21
5 move=0,1 pitch=-22
13 move=0,1 pitch=-23
7 move=0,0.5
3 move=0,0.5 pitch=-22
1 grab move=0,0.5
1 move=0,0.5 pitch=-21
4 charge move=-1,-0.13 yaw=126.89 pitch=79.78
2 move=-1,-0.13
159 charge move=-1,-0.13
2 move=-1,-0.13
52 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=308.07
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
95 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
122 charge move=0,1
1 move=0,1 yaw=357 pitch=-14
1 move=0,1 yaw=356
4 move=0,1 pitch=-13
2 move=0,1 yaw=355
2 move=0,1 pitch=-12
3 move=0,1 yaw=354
1 move=0,1 pitch=-11
3 move=0,1 yaw=353
1 move=0,1 pitch=-10
3 move=0,1 yaw=352
1 move=0,1 pitch=-9
3 move=0,1 yaw=351
1 move=0,1 pitch=-8
3 move=0,1 yaw=350
1 move=0,1 pitch=-7
2 move=0,1 yaw=349
2 move=0,1 pitch=-6
1 move=0,1 yaw=348
3 move=0,1 pitch=-5
1 move=0,1 pitch=-4
2 move=0,1 yaw=347
2 move=0,1 pitch=-3
1 move=0,1 yaw=346
3 move=0,1 pitch=-2
9 move=0,1 pitch=-1
24 move=0,1 pitch=-2
7 move=0,1 pitch=-1
2 move=0,1 yaw=345
7 move=0,1 pitch=-2
9 move=0,1 pitch=-3
35 move=0,1 pitch=-4
8 move=0,1 pitch=-3
5 move=0,1 pitch=-2
3 move=0,1 pitch=-1
5 move=0,1 pitch=-2
6 move=0,1 pitch=-3
3 move=0,1 pitch=-4
5 move=0,1 yaw=346
8 move=0,1 pitch=-5
5 move=0,1 yaw=347 pitch=-6
3 move=0,1 pitch=-7
4 move=0,1 yaw=348
5 move=0,1 pitch=-8
5 move=0,1 yaw=349
3 move=0,1 pitch=-9
9 move=0,1 yaw=350
8 move=0,1 yaw=351
5 move=0,1 yaw=352
2 move=0,1 pitch=-8
7 move=0,1 yaw=353
2 move=0,1 pitch=-7
4 move=0,1 yaw=354
5 move=0,1 pitch=-6
1 move=0,1 pitch=-5
3 move=0,1 yaw=355
3 move=0,1 pitch=-4
3 move=0,1 pitch=-3
3 move=0,1 pitch=-2
4 move=0,1 yaw=356
5 move=0,1 pitch=-3
5 move=0,1 pitch=-4
6 move=0,1 pitch=-5
8 move=0,1 pitch=-6
8 move=0,1 pitch=-7
11 move=0,1 yaw=357
8 move=0,1 pitch=-6
5 move=0,1 pitch=-5
4 move=0,1 pitch=-4
3 move=0,1 pitch=-3
3 move=0,1 pitch=-2
2 move=0,1 pitch=-3
3 move=0,1 pitch=-4
4 move=0,1 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 pitch=-7
5 move=0,1 pitch=-8
7 move=0,1 pitch=-9
19 move=0,1 pitch=-10
6 move=0,1 pitch=-9
3 move=0,1 pitch=-8
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-4
1 move=0,1 pitch=-3
1 move=0,1 pitch=-4
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,0.5 pitch=-13
3 move=0,0.5 pitch=-14
3 move=0,0.5 pitch=-15
3 move=0,0.5 pitch=-16
3 move=0,0.5 pitch=-17
5 move=0,0.5 pitch=-18
5 move=0,0.5 pitch=-19
10 move=0,0.5 yaw=358
4 move=0,0.5 pitch=-18
2 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-16
2 move=0,0.5 pitch=-15
1 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-13
1 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-11
1 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-9
1 move=0,0.5 pitch=-8
1 move=0,0.5 pitch=-10
1 move=0,0.5 pitch=-11
1 plant pitch=-13
1 plant pitch=-15
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-21
1 plant pitch=-23
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-27
1 plant pitch=-29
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
1 move=-0.93,1 yaw=340.73
1 move=-0.93,1 yaw=341.56
1 move=-0.93,1 yaw=342.39
1 move=-0.93,1 yaw=343.22
1 move=-0.93,1 yaw=344.05
1 charge move=-0.93,1 yaw=344.88
1 charge move=-0.93,1 yaw=345.71
1 charge move=-0.93,1 yaw=346.54
1 charge move=-0.93,1 yaw=347.37
1 charge move=-0.93,1 yaw=348.2
1 charge move=-0.93,1 yaw=349.03
102 charge move=0.79,1 yaw=114.2
2 move=0.79,1
86 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
teleport 108.3125,54.75,12.40625 at 2400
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
2 move=0,1 yaw=3 pitch=-11
1 move=0,1 yaw=2 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 yaw=1 pitch=-14
2 move=0,1 yaw=0 pitch=-15
1 move=0,1 pitch=-16
2 move=0,1 yaw=359 pitch=-17
2 move=0,1 yaw=358 pitch=-18
1 move=0,1 pitch=-19
1 move=0,1 yaw=357
1 move=0,1 pitch=-20
1 move=0,1 yaw=356
2 move=0,1 pitch=-21
2 move=0,1 yaw=355 pitch=-22
1 move=0,1 yaw=354
2 move=0,1 pitch=-23
2 move=0,1 yaw=353 pitch=-24
1 move=0,1 pitch=-25
2 move=0,1 yaw=352
2 move=0,1 yaw=351 pitch=-26
1 move=0,1 pitch=-27
2 move=0,1 yaw=350
2 move=0,1 yaw=349 pitch=-28
1 move=0,1 pitch=-29
2 move=0,1 yaw=348
2 move=0,1 yaw=347 pitch=-30
1 move=0,1 yaw=346
2 move=0,1 pitch=-31
1 move=0,1 yaw=345
1 move=0,1 pitch=-32
2 move=0,1 yaw=344
1 move=0,1 pitch=-33
2 move=0,1 yaw=343
3 move=0,1 yaw=342 pitch=-34
1 move=0,1 yaw=341
1 move=0,1 pitch=-35
2 move=0,1 yaw=340
1 move=0,1 pitch=-36
2 move=0,1 yaw=339
1 move=0,1 yaw=338
1 move=0,1 pitch=-37
3 move=0,1 yaw=337
2 move=0,1 yaw=336 pitch=-38
2 move=0,1 yaw=335
1 move=0,1 yaw=334
2 move=0,1 pitch=-39
2 move=0,1 yaw=333
1 move=0,1 yaw=332
1 move=0,1 pitch=-40
2 move=0,1 yaw=331
2 move=0,1 yaw=330
1 move=0,1 yaw=329
2 move=0,1 pitch=-41
2 move=0,1 yaw=328
2 move=0,1 yaw=327
1 move=0,1 yaw=326
1 move=0,1 pitch=-42
2 move=0,1 yaw=325
2 move=0,1 yaw=324
2 move=0,1 yaw=323
2 move=0,1 yaw=322
1 move=0,1 yaw=321
1 move=0,1 pitch=-43
2 move=0,1 yaw=320
2 move=0,1 yaw=319
2 move=0,1 yaw=318
2 move=0,1 yaw=317
2 move=0,1 yaw=316
2 move=0,1 yaw=315
1 move=0,1 yaw=314
2 move=0,1 yaw=313
2 move=0,1 yaw=312
1 move=0,1 yaw=311
2 move=0,1 yaw=310
2 move=0,1 yaw=309
1 move=0,1 yaw=308 pitch=-42
2 move=0,1 yaw=307
2 move=0,1 yaw=306
1 move=0,1 yaw=305
1 move=0,1 yaw=304
1 move=0,1 pitch=-41
1 move=0,1 yaw=303
1 move=0,1 yaw=302
1 move=0,1 yaw=301
1 move=0,1 pitch=-40
1 move=0,1 yaw=300
2 move=0,1 yaw=299
1 move=0,1 yaw=298 pitch=-39
1 move=0,1 yaw=297
2 move=0,1 yaw=296 pitch=-38
1 move=0,1 yaw=295
1 move=0,1 yaw=294 pitch=-37
1 move=0,0.5 yaw=293
1 move=0,0.5 yaw=292 pitch=-36
1 move=0,0.5 pitch=-35
1 move=0,0.5 yaw=291
1 move=0,0.5 yaw=290 pitch=-34
1 move=0,0.5 yaw=289 pitch=-33
1 move=0,0.5 yaw=288
1 move=0,0.5 yaw=287 pitch=-32
1 move=0,0.5 yaw=286 pitch=-31
1 move=0,0.5 yaw=285 pitch=-30
1 move=0,0.5 yaw=284 pitch=-29
1 move=0,0.5 yaw=283 pitch=-28
1 grab move=0,0.5 yaw=282 pitch=-27
1 move=0,0.5 yaw=281 pitch=-26
3 charge move=0,1 yaw=45 pitch=0
1 move=0,1
69 charge move=0,1
2 move=0,1 yaw=353 pitch=-4
2 move=0,1 pitch=-3
2 move=0,1 pitch=-4
2 move=0,1 yaw=352 pitch=-5
3 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 yaw=351 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
1 move=0,1 pitch=-12
1 move=0,1 yaw=350
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
1 move=0,1 pitch=-16
2 move=0,1 yaw=349
2 move=0,1 pitch=-17
3 move=0,1 pitch=-18
1 move=0,1 pitch=-19
2 move=0,1 yaw=348
2 move=0,1 pitch=-20
2 move=0,1 yaw=349
4 move=0,1 pitch=-21
2 move=0,1 yaw=350
3 move=0,1 pitch=-22
6 move=0,1 yaw=351
5 move=0,1 yaw=352 pitch=-23
6 move=0,1 yaw=353
5 move=0,1 yaw=354
5 move=0,1 yaw=355
1 move=0,1 yaw=356
4 move=0,1 pitch=-22
3 move=0,1 yaw=357
2 move=0,1 pitch=-21
3 move=0,1 yaw=358
2 move=0,1 pitch=-20
1 move=0,1 yaw=359
3 move=0,1 pitch=-19
1 move=0,1 pitch=-18
1 move=0,1 yaw=0
2 move=0,1 pitch=-17
2 move=0,1 pitch=-16
2 move=0,1 yaw=1 pitch=-15
2 move=0,1 pitch=-14
1 move=0,1 yaw=2 pitch=-13
1 move=0,1 pitch=-12
2 move=0,1 pitch=-11
1 move=0,1 yaw=3 pitch=-10
3 move=0,1 pitch=-9
1 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 yaw=4 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 pitch=-16
3 move=0,1 pitch=-17
2 move=0,1 yaw=5 pitch=-18
2 move=0,1 pitch=-19
2 move=0,0.5 pitch=-20
3 move=0,0.5 pitch=-21
3 move=0,0.5 pitch=-22
3 move=0,0.5 yaw=6 pitch=-23
4 move=0,0.5 pitch=-24
4 move=0,0.5 pitch=-25
1 move=0,0.5 yaw=7
9 move=0,0.5 pitch=-26
6 move=0,0.5 yaw=8
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
2 move=0,0.5 yaw=7 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 yaw=6
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-29
4 move=0,0.5 yaw=5 pitch=-30
3 move=0,0.5 pitch=-31
7 move=0,0.5 yaw=4
7 move=0,0.5 yaw=3
4 move=0,0.5 yaw=2 pitch=-30
3 move=0,0.5 pitch=-29
2 move=0,0.5 yaw=1 pitch=-28
3 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-26
2 move=0,0.5 yaw=0 pitch=-25
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-21
1 move=0,0.5 yaw=359
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 yaw=358 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 yaw=357 pitch=-24
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
1 move=0,0.5 yaw=356
2 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-30
2 move=0,0.5 yaw=355
7 move=0,0.5 pitch=-31
9 move=0,0.5 yaw=354
2 move=0,0.5 pitch=-30
2 move=0,0.5 yaw=353
3 move=0,0.5 pitch=-29
3 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-23
1 move=0,0.5 yaw=352
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 yaw=353
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
1 move=0,0.5 pitch=-29
2 move=0,0.5 yaw=354
5 move=0,0.5 pitch=-30
5 move=0,0.5 pitch=-31
10 move=0,0.5 yaw=355
1 move=0,0.5 yaw=356
4 move=0,0.5 pitch=-30
3 move=0,0.5 pitch=-29
1 move=0,0.5 pitch=-28
1 move=0,0.5 yaw=357
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-24
1 move=0,0.5 yaw=358 pitch=-23
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-17
1 move=0,0.5 yaw=359 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 yaw=0
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
1 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
1 move=0,0.5 pitch=-27
1 move=0,0.5 yaw=1
3 move=0,0.5 pitch=-28
3 move=0,0.5 pitch=-29
4 move=0,0.5 yaw=2 pitch=-30
3 move=0,0.5 pitch=-31
8 move=0,0.5 yaw=3
6 move=0,0.5 yaw=4
2 move=0,0.5 pitch=-30
2 move=0,0.5 yaw=5
3 move=0,0.5 pitch=-29
2 move=0,0.5 pitch=-28
2 move=0,0.5 pitch=-27
2 move=0,0.5 yaw=6 pitch=-26
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-23
1 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-20
1 move=0,0.5 pitch=-19
1 move=0,0.5 yaw=7 pitch=-18
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-16
1 move=0,0.5 pitch=-17
1 move=0,0.5 pitch=-18
1 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-21
1 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 pitch=-24
2 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
2 move=0,0.5 pitch=-27
2 move=0,0.5 pitch=-28
3 move=0,0.5 yaw=6 pitch=-29
2 move=0,0.5 pitch=-30
1 charge move=1,1 yaw=289.14 pitch=0
1 charge move=1,1 yaw=288.89
1 charge move=1,1 yaw=288.64
1 charge move=1,1 yaw=288.39
1 charge move=1,1 yaw=288.14
1 charge move=1,1 yaw=287.89
1 charge move=1,1 yaw=287.64
1 charge move=1,1 yaw=287.39
1 charge move=1,1 yaw=287.14
1 charge move=1,1 yaw=286.89
1 charge move=1,1 yaw=286.64
1 charge move=1,1 yaw=286.39
1 charge move=1,1 yaw=286.14
1 charge move=1,1 yaw=285.89
1 charge move=1,1 yaw=285.64
1 charge move=1,1 yaw=285.39
1 charge move=1,1 yaw=285.14
1 charge move=1,1 yaw=284.89
1 charge move=1,1 yaw=284.64
1 charge move=1,1 yaw=284.39
1 charge move=1,1 yaw=284.14
1 charge move=1,1 yaw=283.89
1 charge move=1,1 yaw=283.64
1 charge move=1,1 yaw=283.39
1 charge move=1,1 yaw=283.14
1 charge move=1,1 yaw=282.89
1 charge move=1,1 yaw=282.64
1 charge move=1,1 yaw=282.39
1 charge move=1,1 yaw=282.14
1 charge move=1,1 yaw=281.89
1 charge move=1,1 yaw=281.64
1 charge move=1,1 yaw=281.39
1 charge move=1,1 yaw=281.14
1 charge move=1,1 yaw=280.89
1 charge move=1,1 yaw=280.64
1 charge move=1,1 yaw=280.39
1 charge move=1,1 yaw=280.14
1 charge move=1,1 yaw=279.89
1 charge move=1,1 yaw=279.64
1 charge move=1,1 yaw=279.39
1 charge move=1,1 yaw=279.14
1 charge move=1,1 yaw=278.89
1 move=1,1 yaw=278.64
1 move=1,1 yaw=278.39
1 charge move=1,1 yaw=278.14
1 charge move=1,1 yaw=277.89
1 charge move=1,1 yaw=277.64
1 charge move=1,1 yaw=277.39
1 charge move=1,1 yaw=277.14
1 charge move=1,1 yaw=276.89
1 charge move=1,1 yaw=276.64
1 charge move=1,1 yaw=276.39
1 charge move=1,1 yaw=276.14
1 charge move=1,1 yaw=275.89
1 charge move=1,1 yaw=275.64
1 charge move=1,1 yaw=275.39
1 charge move=1,1 yaw=275.14
1 charge move=1,1 yaw=274.89
1 charge move=1,1 yaw=274.64
1 charge move=1,1 yaw=274.39
1 charge move=1,1 yaw=274.14
1 charge move=1,1 yaw=273.89
1 charge move=1,1 yaw=273.64
1 charge move=1,1 yaw=273.39
7 move=0,1 yaw=220.23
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
11 grab move=0,1 yaw=65.02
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
1 plant move=0.86,1 yaw=258.7
68 move=0,1 yaw=343.3
1 grab move=0,0.5 yaw=196 pitch=-32
1 move=0,0.5 yaw=195
1 move=0,1 yaw=0 pitch=-2
10 move=0,1 pitch=-1
2 move=0,1 pitch=0
10 move=0,1 pitch=-1
18 move=0,1 pitch=-2
29 move=0,1 yaw=1
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
14 move=0,1 pitch=-2
33 move=0,1 yaw=0
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
10 move=0,1 pitch=-1
1 move=0,1 pitch=0
10 move=0,1 pitch=-1
47 move=0,1 pitch=-2
8 move=0,1 pitch=-1
198 charge move=0.24,-1 yaw=184.65 pitch=-90
6 charge move=0.45,-1 yaw=51.63 pitch=0
2 move=0.45,-1
34 charge move=0.45,-1
4 move=0.45,-1
58 charge move=0.45,-1
1 charge move=-0.14,1 yaw=92.95
1 charge move=-0.14,1 yaw=92.47
1 charge move=-0.14,1 yaw=91.99
1 charge move=-0.14,1 yaw=91.51
1 charge move=-0.14,1 yaw=91.03
1 charge move=-0.14,1 yaw=90.55
1 charge move=-0.14,1 yaw=90.07
1 charge move=-0.14,1 yaw=89.59
1 charge move=-0.14,1 yaw=89.11
1 charge move=-0.14,1 yaw=88.63
1 charge move=-0.14,1 yaw=88.15
1 charge move=-0.14,1 yaw=87.67
1 charge move=-0.14,1 yaw=87.19
1 charge move=-0.14,1 yaw=86.71
1 charge move=-0.14,1 yaw=86.23
1 charge move=-0.14,1 yaw=85.75
1 charge move=-0.14,1 yaw=85.27
1 charge move=-0.14,1 yaw=84.79
1 charge move=-0.14,1 yaw=84.31
1 charge move=-0.14,1 yaw=83.83
1 charge move=-0.14,1 yaw=83.35
1 charge move=-0.14,1 yaw=82.87
1 charge move=-0.14,1 yaw=82.39
1 charge move=-0.14,1 yaw=81.91
1 charge move=-0.14,1 yaw=81.43
1 charge move=-0.14,1 yaw=80.95
1 charge move=-0.14,1 yaw=80.47

entity mover:0 vault
entity mover:1 door1
entity mover:2 back
entity mover:3 lift
entity mover:4 door2
entity mover:5 barge
entity mover:6 door3
entity trigger:0 sun_pedestal
entity trigger:1 back_plate
entity trigger:2 moon_pedestal
entity trigger:3 star_pedestal
entity prop:0 sun
entity prop:1 moon
entity prop:2 star
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 246 grab prop:0
event 250 release prop:0
event 273 plant
event 278 bounce default
event 280 post_coyote_bounce power meter=0.06 released=2
event 352 bounce default
event 378 grab prop:0
event 380 release prop:0
event 420 bounce default
event 488 bounce default
event 556 bounce default
event 624 bounce default
event 692 bounce default
event 753 grab prop:0
event 760 bounce power meter=0.04 released=-1
event 829 bounce default
event 921 bounce power meter=1 released=-1
event 1091 bounce power meter=1 combo=1
event 1261 bounce power meter=1 combo=2
event 1431 miss meter=1 by=-36
event 1431 bounce penalty meter=1 released=-47
event 1469 bounce default
event 1537 bounce default
event 1562 bounce default
event 1646 bounce default
event 1714 bounce default
event 1782 bounce default
event 1850 bounce default
event 1900 bounce power meter=0.32 released=-4
event 2010 bounce power meter=1 released=-1 combo=1
event 2108 bounce default
event 2176 bounce penalty meter=1
event 2214 bounce default
event 2282 bounce default
event 2295 release prop:0
event 2350 bounce default
event 2494 killbox
event 2494 respawn
event 2495 plant
event 2694 bounce power meter=1
event 2858 grab prop:0
event 2863 bounce power meter=0.03 combo=1
event 2935 bounce power meter=0.72 released=-2 combo=2
event 3049 bounce default
event 3117 bounce default
event 3185 bounce default
event 3253 bounce default
event 3321 bounce default
event 3389 bounce default
event 3457 bounce power meter=0.44 released=-1
event 3485 release prop:0
event 3551 grab prop:0
event 3563 release prop:0
event 3570 plant
event 3573 bounce default
event 3582 post_coyote_bounce power meter=0.11 released=9
event 3654 miss meter=0.03 by=-6
event 3654 bounce penalty meter=0.03 released=-17
event 3708 grab prop:0
event 3721 bounce default
event 3789 bounce default
event 3857 bounce default
event 3925 bounce default
event 3993 bounce default
event 4061 bounce default
event 4129 bounce default
event 4197 bounce default
event 4265 bounce default
event 4333 bounce default
event 4401 bounce default
event 4469 bounce default
event 4537 bounce default
event 4605 bounce default
event 4673 bounce default
event 4741 bounce default
event 4809 bounce default
event 4876 miss meter=1 by=55
event 4877 bounce penalty meter=1
event 4915 bounce power meter=0.35 released=-3
pose rider position 0:-1,0,0 1:-1,0,0 10:-1.01,0.38,0.37 21:-1.06,0.83,0.67 32:-1.19,1.27,0.8 43:-1.42,1.67,0.76 54:-1.74,1.99,0.55
pose rider position 64:-2.1,2.21,0.22 69:-2.29,2.27,0 78:-2.58,2.03,0.37 89:-2.85,1.67,0.67 100:-3.03,1.25,0.8 111:-3.08,0.79,0.76
pose rider position 122:-3.02,0.35,0.55 132:-2.86,-0.02,0.22 137:-2.75,-0.2,0 146:-2.44,-0.41,0.37 157:-2.04,-0.63,0.67
pose rider position 168:-1.63,-0.83,0.8 179:-1.2,-1.01,0.76 190:-0.78,-1.17,0.55 200:-0.38,-1.31,0.22 205:-0.18,-1.37,0
pose rider position 214:0.18,-1.47,0.37 225:0.62,-1.58,0.67 236:1.07,-1.68,0.8 247:1.52,-1.78,0.76 258:1.93,-1.89,0.55 268:2.34,-1.94,0.22
pose rider position 273:2.54,-1.97,0 277:2.54,-1.97,0 279:2.57,-2.05,0.09 288:2.15,-2.21,0.48 299:1.63,-2.41,0.8 310:1.12,-2.61,0.95
pose rider position 321:0.61,-2.81,0.93 331:0.25,-2.98,0.77 341:0.04,-3.1,0.46 350:-0.02,-3.17,0.07 352:-0.02,-3.18,0 361:0.36,-3.16,0.37
pose rider position 372:0.82,-3.12,0.67 383:1.26,-3.08,0.8 393:1.53,-3.04,0.77 403:1.65,-3.02,0.6 414:1.63,-3.01,0.26 420:1.57,-3.01,0
pose rider position 429:1.19,-3.01,0.37 440:0.74,-3.01,0.67 451:0.28,-3.01,0.8 462:-0.18,-3.01,0.76 473:-0.64,-3.02,0.55
pose rider position 483:-1.06,-3.02,0.22 488:-1.26,-3.02,0 497:-1.64,-3.03,0.37 508:-2.1,-3.03,0.67 519:-2.56,-3.04,0.8
pose rider position 530:-3.01,-3.04,0.76 541:-3.47,-3.05,0.55 551:-3.89,-3.06,0.22 556:-4.1,-3.06,0 565:-4.47,-3.06,0.37
pose rider position 576:-4.91,-3.07,0.67 584:-5.13,-3.07,0.78 592:-5.25,-3.07,0.8 602:-5.25,-3.07,0.7 612:-5.14,-3.06,0.46
pose rider position 622:-4.93,-3.06,0.09 624:-4.87,-3.05,0 633:-4.49,-3.04,0.37 644:-4.04,-3.02,0.67 655:-3.58,-3.01,0.8
pose rider position 666:-3.12,-2.99,0.76 677:-2.66,-2.98,0.55 687:-2.24,-2.96,0.22 692:-2.04,-2.95,0 701:-1.66,-2.94,0.37
pose rider position 712:-1.2,-2.92,0.67 723:-0.75,-2.91,0.8 734:-0.29,-2.89,0.76 745:0.17,-2.88,0.55 755:0.59,-2.86,0.22
pose rider position 760:0.77,-2.87,0 769:0.7,-3.24,0.4 780:0.56,-3.67,0.73 791:0.36,-4.09,0.89 802:0.14,-4.49,0.88 813:-0.11,-4.87,0.71
pose rider position 823:-0.36,-5.21,0.4 829:-0.51,-5.4,0.16 839:-0.89,-5.41,0.71 849:-1.3,-5.48,1.12 860:-1.74,-5.61,1.41
pose rider position 870:-2.12,-5.78,1.53 880:-2.49,-5.97,1.5 889:-2.81,-6.17,1.37 899:-3.15,-6.4,1.08 910:-3.52,-6.67,0.61
pose rider position 920:-3.85,-6.93,0.03 921:-3.88,-6.96,0 931:-4.43,-7.46,1.11 935:-4.65,-7.65,1.52 945:-5.2,-7.65,2.43
pose rider position 956:-5.81,-7.65,3.28 966:-6.36,-7.65,3.9 976:-6.9,-7.65,4.38 986:-7.39,-7.65,4.73 992:-7.65,-7.64,4.87
pose rider position 1003:-7.65,-7.58,5 1014:-7.65,-7.48,4.96 1025:-7.65,-7.41,4.75 1035:-7.64,-7.41,4.41 1045:-7.61,-7.45,3.94
pose rider position 1056:-7.53,-7.47,3.26 1067:-7.43,-7.44,2.41 1078:-7.39,-7.39,1.39 1088:-7.39,-7.38,0.32 1090:-7.39,-7.38,0.08
pose rider position 1091:-7.39,-7.38,0 1098:-7.39,-7.65,0.79 1107:-7.37,-7.65,1.71 1118:-7.29,-7.64,2.68 1129:-7.2,-7.58,3.48
pose rider position 1140:-7.14,-7.48,4.11 1150:-7.14,-7.42,4.54 1161:-7.14,-7.43,4.85 1171:-7.14,-7.44,4.99 1182:-7.22,-7.36,4.98
pose rider position 1193:-7.39,-7.2,4.8 1203:-7.63,-6.98,4.49 1213:-7.65,-6.69,4.04 1223:-7.65,-6.32,3.46 1233:-7.65,-5.9,2.73
pose rider position 1243:-7.65,-5.49,1.87 1253:-7.65,-5.07,0.87 1260:-7.65,-4.78,0.08 1261:-7.65,-4.74,0 1271:-7.65,-3.98,1.11
pose rider position 1281:-7.65,-3.22,2.08 1291:-7.65,-2.46,2.91 1300:-7.65,-1.78,3.54 1310:-7.65,-1.02,4.11 1320:-7.65,-0.26,4.54
pose rider position 1331:-7.65,0.57,4.85 1341:-7.65,1.33,4.99 1352:-7.65,2.16,4.98 1363:-7.65,3,4.8 1373:-7.65,3.75,4.49
pose rider position 1383:-7.65,4.51,4.04 1393:-7.59,5.26,3.46 1403:-7.43,5.99,2.73 1413:-7.17,6.7,1.87 1423:-6.82,7.37,0.87
pose rider position 1427:-6.66,7.62,0.43 1430:-6.53,7.65,0.08 1431:-6.49,7.65,0 1441:-6.18,7.6,0.2 1452:-5.74,7.53,0.25
pose rider position 1462:-5.33,7.45,0.15 1469:-5.05,7.39,0 1478:-4.68,7.31,0.37 1489:-4.24,7.2,0.67 1500:-3.79,7.09,0.8
pose rider position 1511:-3.35,6.97,0.76 1522:-2.9,6.86,0.55 1532:-2.5,6.76,0.22 1537:-2.3,6.7,0 1546:-1.93,6.61,0.37 1551:-1.73,6.55,0.53
pose rider position 1562:-1.71,6.42,0.75 1572:-1.89,6.19,1.17 1582:-1.95,5.94,1.45 1592:-1.91,5.68,1.6 1603:-1.75,5.36,1.6
pose rider position 1614:-1.46,5.03,1.43 1625:-1.11,4.74,1.09 1635:-0.76,4.51,0.64 1646:-0.35,4.31,0 1655:0.01,4.23,0.37
pose rider position 1666:0.46,4.14,0.67 1677:0.92,4.07,0.8 1688:1.37,4.01,0.76 1699:1.83,3.96,0.55 1709:2.24,3.91,0.22 1714:2.45,3.89,0
pose rider position 1723:2.82,3.87,0.37 1734:3.28,3.84,0.67 1745:3.74,3.81,0.8 1756:4.19,3.78,0.76 1767:4.65,3.76,0.55 1777:5.07,3.73,0.22
pose rider position 1782:5.28,3.72,0 1791:5.65,3.7,0.37 1802:6.11,3.68,0.67 1813:6.57,3.65,0.8 1824:7.02,3.63,0.76 1835:7.48,3.61,0.55
pose rider position 1845:7.9,3.59,0.22 1850:8.11,3.58,0 1859:8.46,3.56,0.37 1870:8.84,3.54,0.67 1881:9.29,3.54,0.8 1892:9.75,3.55,0.76
pose rider position 1900:10.08,3.59,0.63 1910:10.64,3.82,1.26 1921:11.23,4.14,1.79 1932:11.76,4.53,2.16 1943:12.26,4.98,2.35
pose rider position 1952:12.62,5.38,2.39 1963:13.04,5.9,2.28 1973:13.38,6.4,2.03 1983:13.69,6.92,1.65 1993:13.98,7.45,1.13
pose rider position 2002:14.23,7.94,0.54 2009:14.41,7.96,0 2010:14.44,7.96,0 2020:14.86,7.96,1.11 2030:15.28,7.96,2.08 2032:15.35,7.96,2.24
pose rider position 2043:15.13,7.96,2.41 2053:14.97,7.96,2.41 2064:14.84,7.96,2.26 2075:14.76,7.96,1.93 2085:14.73,7.96,1.49
pose rider position 2095:14.74,7.96,0.91 2105:14.73,7.92,0.2 2107:14.72,7.9,0.04 2108:14.71,7.89,0 2117:14.5,7.58,0.37 2128:14.25,7.2,0.67
pose rider position 2139:13.99,6.82,0.8 2150:13.73,6.44,0.76 2161:13.48,6.06,0.55 2171:13.24,5.72,0.22 2176:13.12,5.55,0
pose rider position 2186:12.95,5.29,0.2 2197:12.69,4.93,0.25 2207:12.46,4.58,0.15 2214:12.29,4.34,0 2223:12.08,4.04,0.37
pose rider position 2234:11.81,3.66,0.67 2245:11.55,3.28,0.8 2256:11.29,2.91,0.76 2267:11.03,2.53,0.55 2277:10.79,2.19,0.22
pose rider position 2282:10.67,2.02,0 2291:10.46,1.71,0.37 2302:10.22,1.35,0.67 2313:10.05,1.03,0.8 2324:9.95,0.75,0.76
pose rider position 2335:9.91,0.52,0.55 2345:9.92,0.34,0.22 2350:9.95,0.26,0 2359:10.21,0.19,0.37 2370:10.59,0.13,0.67 2381:11.03,0.09,0.8
pose rider position 2392:11.48,0.07,0.76 2400:11.82,0.07,0.62 2401:108.31,54.75,12.41 2412:108.35,54.76,12.31 2423:108.44,54.8,12.04
pose rider position 2433:108.58,54.85,11.65 2439:108.65,54.89,11.35 2449:108.65,54.96,10.74 2460:108.65,55.07,9.91 2471:108.65,55.19,8.91
pose rider position 2482:108.64,55.36,7.74 2493:108.65,55.63,6.4 2494:-1,0,0 2693:-1,0,0 2703:-0.8,0.72,1.11 2713:-0.52,1.42,2.08
pose rider position 2723:-0.16,2.08,2.91 2732:0.23,2.63,3.54 2742:0.73,3.18,4.11 2752:1.3,3.67,4.54 2763:1.98,4.14,4.85
pose rider position 2773:2.64,4.49,4.99 2784:3.41,4.79,4.98 2795:4.21,5,4.8 2805:4.95,5.11,4.49 2815:5.7,5.15,4.04 2825:6.45,5.11,3.46
pose rider position 2835:7.19,4.99,2.73 2845:7.91,4.81,1.87 2855:8.62,4.56,0.87 2861:9.03,4.41,0.2 2863:9.08,4.45,0 2873:9.45,4.82,0.43
pose rider position 2883:9.82,5.19,0.71 2893:10.19,5.56,0.86 2904:10.6,5.97,0.86 2914:10.97,6.34,0.71 2924:11.34,6.71,0.43
pose rider position 2934:11.71,7.08,0.01 2935:11.75,7.11,0 2946:12.66,7.26,1 2957:13.58,7.38,1.82 2967:14.41,7.45,2.43 2974:15,7.48,2.76
pose rider position 2983:15.5,7.11,2.84 2994:16.14,6.7,2.78 3005:16.81,6.33,2.55 3016:17.49,6,2.15 3026:18.13,5.73,1.64
pose rider position 3035:18.72,5.52,1.07 3046:19.45,5.29,0.21 3048:19.58,5.25,0.04 3049:19.65,5.24,0 3058:20.02,5.2,0.37
pose rider position 3069:20.48,5.16,0.67 3080:20.94,5.15,0.8 3091:21.4,5.13,0.76 3102:21.85,5.13,0.55 3105:21.96,5.13,0.46
pose rider position 3115:21.96,5.14,0.09 3117:21.96,5.14,0 3126:21.96,5.19,0.37 3137:21.96,5.25,0.67 3148:21.96,5.31,0.8
pose rider position 3159:21.96,5.38,0.76 3170:21.96,5.46,0.55 3180:21.96,5.53,0.22 3185:21.96,5.56,0 3194:21.96,5.62,0.37
pose rider position 3205:21.96,5.68,0.67 3216:21.96,5.74,0.8 3227:21.96,5.78,0.76 3238:21.96,5.82,0.55 3248:21.96,5.84,0.22
pose rider position 3253:21.96,5.85,0 3262:21.96,5.82,0.37 3273:21.96,5.79,0.67 3284:21.96,5.75,0.8 3295:21.96,5.7,0.76
pose rider position 3306:21.96,5.64,0.55 3316:21.96,5.59,0.22 3321:21.96,5.56,0 3330:21.96,5.51,0.37 3341:21.96,5.44,0.67
pose rider position 3352:21.96,5.37,0.8 3363:21.96,5.31,0.76 3374:21.96,5.26,0.55 3384:21.96,5.22,0.22 3389:21.96,5.2,0
pose rider position 3398:21.96,5.2,0.37 3409:21.96,5.21,0.67 3420:21.95,5.2,0.8 3431:21.88,5.07,0.76 3442:21.75,4.84,0.55
pose rider position 3452:21.57,4.54,0.22 3457:21.46,4.36,0 3466:21.13,3.89,0.65 3477:20.72,3.32,1.29 3488:20.3,2.77,1.76
pose rider position 3499:19.88,2.24,2.06 3510:19.43,1.76,2.19 3520:19.08,1.4,2.16 3529:18.76,1.1,2.02 3538:18.48,0.77,1.77
pose rider position 3549:18.23,0.36,1.31 3560:18.06,-0.04,0.68 3569:17.95,-0.36,0.04 3571:17.93,-0.39,0 3572:17.93,-0.39,0
pose rider position 3581:17.99,-0.47,0.37 3591:18.21,0.01,0.75 3601:18.4,0.45,0.99 3611:18.5,0.89,1.1 3622:18.6,1.29,1.05
pose rider position 3632:18.62,1.54,0.86 3641:18.61,1.68,0.57 3651:18.69,1.81,0.12 3653:18.71,1.83,0.01 3654:18.73,1.84,0
pose rider position 3664:19.15,1.81,0.4 3674:19.56,1.76,0.65 3683:19.93,1.7,0.77 3694:20.38,1.61,0.75 3705:20.83,1.52,0.57
pose rider position 3715:21.23,1.43,0.25 3721:21.48,1.38,0 3730:21.85,1.36,0.37 3733:21.96,1.35,0.47 3744:21.96,1.32,0.72
pose rider position 3754:21.96,1.3,0.8 3764:21.96,1.28,0.75 3775:21.96,1.26,0.52 3784:21.96,1.24,0.22 3789:21.96,1.24,0
pose rider position 3798:21.96,1.23,0.37 3809:21.96,1.23,0.67 3820:21.96,1.24,0.8 3831:21.96,1.24,0.76 3842:21.96,1.25,0.55
pose rider position 3852:21.96,1.26,0.22 3857:21.96,1.26,0 3866:21.96,1.28,0.37 3877:21.96,1.3,0.67 3888:21.96,1.32,0.8
pose rider position 3899:21.96,1.35,0.76 3910:21.96,1.37,0.55 3920:21.96,1.39,0.22 3925:21.96,1.4,0 3934:21.96,1.42,0.37
pose rider position 3945:21.96,1.44,0.67 3956:21.96,1.47,0.8 3967:21.96,1.49,0.76 3978:21.96,1.51,0.55 3988:21.96,1.53,0.22
pose rider position 3993:21.96,1.54,0 4002:21.96,1.56,0.37 4013:21.96,1.58,0.67 4024:21.96,1.59,0.8 4035:21.96,1.59,0.76
pose rider position 4046:21.96,1.59,0.55 4056:21.96,1.59,0.22 4061:21.96,1.59,0 4070:21.96,1.59,0.37 4081:21.96,1.59,0.67
pose rider position 4092:21.96,1.59,0.8 4103:21.96,1.59,0.76 4114:21.96,1.59,0.55 4124:21.96,1.59,0.22 4129:21.96,1.59,0
pose rider position 4138:21.96,1.59,0.37 4149:21.96,1.59,0.67 4160:21.96,1.59,0.8 4171:21.96,1.59,0.76 4182:21.96,1.59,0.55
pose rider position 4192:21.96,1.59,0.22 4197:21.96,1.59,0 4206:21.96,1.59,0.37 4217:21.96,1.59,0.67 4228:21.96,1.59,0.8
pose rider position 4239:21.96,1.59,0.76 4250:21.96,1.59,0.55 4260:21.96,1.59,0.22 4265:21.96,1.59,0 4274:21.96,1.59,0.37
pose rider position 4285:21.96,1.59,0.67 4296:21.96,1.59,0.8 4307:21.96,1.59,0.76 4318:21.96,1.59,0.55 4328:21.96,1.59,0.22
pose rider position 4333:21.96,1.59,0 4342:21.96,1.59,0.37 4353:21.96,1.59,0.67 4364:21.96,1.59,0.8 4375:21.96,1.59,0.76
pose rider position 4386:21.96,1.59,0.55 4396:21.96,1.59,0.22 4401:21.96,1.59,0 4410:21.96,1.59,0.37 4421:21.96,1.59,0.67
pose rider position 4432:21.96,1.59,0.8 4443:21.96,1.59,0.76 4454:21.96,1.59,0.55 4464:21.96,1.59,0.22 4469:21.96,1.59,0
pose rider position 4478:21.96,1.59,0.37 4489:21.96,1.59,0.67 4500:21.96,1.59,0.8 4511:21.96,1.59,0.76 4522:21.96,1.59,0.55
pose rider position 4532:21.96,1.59,0.22 4537:21.96,1.59,0 4546:21.96,1.59,0.37 4557:21.96,1.59,0.67 4568:21.96,1.59,0.8
pose rider position 4579:21.96,1.59,0.76 4590:21.96,1.59,0.55 4600:21.96,1.59,0.22 4605:21.96,1.59,0 4614:21.96,1.59,0.37
pose rider position 4625:21.96,1.59,0.67 4636:21.96,1.59,0.8 4647:21.96,1.59,0.76 4658:21.96,1.59,0.55 4668:21.96,1.59,0.22
pose rider position 4673:21.96,1.59,0 4682:21.96,1.59,0.37 4693:21.96,1.59,0.67 4704:21.96,1.59,0.8 4715:21.96,1.59,0.76
pose rider position 4726:21.96,1.59,0.55 4736:21.96,1.59,0.22 4741:21.96,1.59,0 4750:21.96,1.59,0.37 4761:21.96,1.59,0.67
pose rider position 4772:21.96,1.59,0.8 4783:21.96,1.59,0.76 4794:21.96,1.59,0.55 4804:21.96,1.59,0.22 4809:21.96,1.59,0
pose rider position 4818:21.96,1.59,0.37 4829:21.96,1.59,0.67 4840:21.96,1.59,0.8 4851:21.96,1.59,0.76 4862:21.96,1.59,0.55
pose rider position 4872:21.96,1.58,0.22 4877:21.95,1.55,0 4887:21.88,1.25,0.2 4898:21.77,0.81,0.25 4908:21.66,0.41,0.15
pose rider position 4915:21.59,0.13,0 4924:21.46,-0.41,0.6 4935:21.29,-1.07,1.17 4945:21.14,-1.66,1.54 4955:20.99,-2.26,1.78
pose rider position 4966:20.83,-2.91,1.88 4977:20.66,-3.56,1.81 4987:20.51,-4,1.6 4996:20.39,-4.27,1.29 5000:20.34,-4.35,1.12
pose rider meter 0:0 247:0 254:0.07 255:0 263:0.04 272:0.14 273:0 279:0.06 280:0 754:0 758:0.04 760:0 857:1 919:1 920:0
pose rider meter 1018:1 1090:1 1091:0 1188:1 1260:1 1261:0 1358:1 1383:1 1384:0 1864:0 1895:0.32 1896:0 1904:0.04 1997:1
pose rider meter 2008:1 2009:0 2107:1 2119:1 2120:0 2476:0 2493:0.18 2494:0 2592:1 2693:1 2694:0 2859:0 2862:0.03 2864:0.01
pose rider meter 2932:0.72 2933:0 3413:0 3455:0.44 3456:0 3477:0.21 3478:0 3486:0.02 3501:0.02 3502:0.03 3505:0 3518:0.14
pose rider meter 3519:0 3528:0.02 3538:0.13 3539:0 3552:0.11 3553:0 3562:0.03 3563:0.04 3565:0 3573:0.03 3581:0.11 3582:0
pose rider meter 3594:0.02 3596:0.04 3598:0 3606:0.03 3607:0.04 3609:0 3615:0.04 3617:0 3633:0 3636:0.03 3639:0 4671:0
pose rider meter 4768:1 4820:1 4821:0 4877:0 4911:0.35 4912:0 4921:0.06 5000:0.89
pose rider standing 0:0 272:0 273:1 277:1 278:0 2494:0 2495:1 2693:1 2694:0 3569:0 3570:1 3572:1 3573:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose prop:0 position 0:5,-2.5,0.94 245:5,-2.5,0.94 250:4.88,-2.46,1.03 260:4.75,-2.46,1.04 271:4.62,-2.47,0.93 378:4.6,-2.48,0.95
pose prop:0 position 387:4.49,-2.59,0.98 396:4.41,-2.65,0.93 411:4.26,-2.65,0.85 421:4.16,-2.65,0.68 432:4.03,-2.67,0.37
pose prop:0 position 441:3.97,-2.78,0.38 457:4,-2.83,0.4 471:4.05,-2.77,0.34 489:4.04,-2.76,0.31 752:4.04,-2.76,0.31 756:3.94,-2.75,0.4
pose prop:0 position 759:3.75,-2.74,0.56 760:3.67,-2.74,0.63 765:2.92,-2.92,1.42 771:2.08,-3.14,2.22 777:1.38,-3.37,2.86
pose prop:0 position 783:0.82,-3.59,3.33 788:0.47,-3.77,3.59 793:0.25,-3.95,3.72 800:0.05,-4.21,3.76 810:-0.2,-4.56,3.65
pose prop:0 position 820:-0.44,-4.9,3.39 829:-0.67,-5.19,3.03 839:-1.04,-5.19,3.59 849:-1.46,-5.26,4 860:-1.9,-5.4,4.29 870:-2.28,-5.56,4.41
pose prop:0 position 880:-2.65,-5.76,4.38 889:-2.97,-5.95,4.25 900:-3.35,-6.21,3.93 911:-3.72,-6.48,3.44 921:-4.04,-6.74,2.84
pose prop:0 position 929:-4.48,-7.15,3.77 935:-4.81,-7.45,4.39 945:-5.36,-7.44,5.31 956:-5.97,-7.44,6.16 966:-6.52,-7.44,6.78
pose prop:0 position 974:-6.95,-7.45,7.17 977:-7.01,-7.41,7.19 980:-7.04,-7.29,7.09 984:-7.22,-6.98,6.89 987:-7.45,-6.65,6.76
pose prop:0 position 989:-7.66,-6.47,6.68 991:-7.7,-6.33,6.66 994:-7.55,-6.28,6.62 997:-7.45,-6.32,6.53 1000:-7.44,-6.45,6.49
pose prop:0 position 1004:-7.54,-6.76,6.46 1008:-7.57,-7.13,6.44 1013:-7.62,-7.44,6.39 1019:-7.66,-7.6,6.29 1023:-7.64,-7.64,6.2
pose prop:0 position 1026:-7.54,-7.65,6.13 1029:-7.41,-7.56,6.07 1032:-7.17,-7.54,5.96 1036:-6.74,-7.59,5.79 1039:-6.47,-7.54,5.65
pose prop:0 position 1042:-6.29,-7.4,5.51 1045:-6.2,-7.16,5.35 1048:-6.2,-6.83,5.18 1051:-6.29,-6.47,4.99 1054:-6.47,-6.2,4.8
pose prop:0 position 1057:-6.74,-6.01,4.59 1061:-7.09,-5.91,4.3 1064:-7.27,-5.94,4.06 1067:-7.38,-6.06,3.81 1070:-7.45,-6.27,3.55
pose prop:0 position 1078:-7.58,-7.05,2.79 1082:-7.62,-7.34,2.38 1085:-7.57,-7.49,2.06 1088:-7.43,-7.57,1.72 1091:-7.29,-7.52,1.44
pose prop:0 position 1093:-7.16,-7.58,1.67 1096:-7.01,-7.53,1.9 1099:-6.77,-7.53,2.2 1102:-6.49,-7.48,2.54 1106:-6.26,-7.26,2.98
pose prop:0 position 1109:-6.19,-6.99,3.28 1113:-6.24,-6.53,3.65 1117:-6.45,-6.19,3.99 1121:-6.82,-6.01,4.31 1125:-7.14,-6,4.61
pose prop:0 position 1128:-7.29,-6.09,4.82 1131:-7.39,-6.27,5.01 1135:-7.48,-6.65,5.25 1140:-7.57,-7.11,5.52 1144:-7.62,-7.38,5.7
pose prop:0 position 1148:-7.52,-7.53,5.87 1151:-7.36,-7.57,5.96 1157:-7.02,-7.59,6.08 1161:-6.69,-7.62,6.2 1165:-6.28,-7.55,6.29
pose prop:0 position 1168:-6.08,-7.49,6.27 1171:-5.98,-7.45,6.14 1174:-5.98,-7.4,5.9 1177:-6.08,-7.36,5.69 1180:-6.28,-7.31,5.49
pose prop:0 position 1188:-7.03,-7.17,5.05 1193:-7.37,-7.07,4.81 1198:-7.59,-6.96,4.62 1203:-7.59,-6.83,4.52 1212:-7.64,-6.57,4.04
pose prop:0 position 1224:-7.68,-6.13,3.32 1234:-7.68,-5.71,2.58 1245:-7.69,-5.25,1.6 1255:-7.69,-4.84,0.57 1257:-7.69,-4.75,0.35
pose prop:0 position 1258:-7.69,-4.71,0.3 1261:-7.69,-4.64,0.31 1262:-7.7,-4.59,0.51 1265:-7.62,-4.38,1.04 1268:-7.62,-4.12,1.46
pose prop:0 position 1270:-7.64,-3.95,1.67 1273:-7.65,-3.71,1.84 1279:-7.67,-3.23,2.02 1286:-7.68,-2.69,2.41 1298:-7.69,-1.78,3.32
pose prop:0 position 1308:-7.69,-1.02,3.93 1318:-7.69,-0.26,4.38 1328:-7.69,0.5,4.7 1338:-7.69,1.26,4.88 1349:-7.69,2.09,4.92
pose prop:0 position 1359:-7.69,2.85,4.8 1369:-7.69,3.6,4.55 1379:-7.69,4.36,4.16 1384:-7.68,4.73,3.92 1387:-7.57,4.9,3.84
pose prop:0 position 1390:-7.36,5.07,3.83 1394:-6.97,5.31,3.87 1399:-6.52,5.61,3.81 1404:-6.16,5.91,3.64 1409:-5.91,6.22,3.35
pose prop:0 position 1417:-5.6,6.71,2.69 1425:-5.29,7.18,1.94 1428:-5.17,7.34,1.63 1431:-5.03,7.32,1.31 1439:-4.81,7.26,1.53
pose prop:0 position 1450:-4.37,7.18,1.6 1459:-4,7.11,1.55 1469:-3.59,7.03,1.37 1476:-3.31,6.94,1.66 1488:-2.83,6.82,1.98
pose prop:0 position 1501:-2.3,6.69,2.1 1511:-1.9,6.59,2.06 1522:-1.46,6.47,1.85 1532:-1.05,6.37,1.55 1537:-0.85,6.32,1.35
pose prop:0 position 1544:-0.57,6.24,1.65 1552:-0.25,6.16,1.87 1560:-0.27,6.08,2.01 1562:-0.26,6.06,2.03 1569:-0.4,5.91,2.32
pose prop:0 position 1580:-0.5,5.68,2.62 1588:-0.49,5.49,2.75 1599:-0.37,5.22,2.79 1610:-0.12,4.93,2.68 1620:0.19,4.67,2.45
pose prop:0 position 1630:0.54,4.46,2.11 1642:0.99,4.24,1.53 1646:1.14,4.18,1.3 1651:1.34,4.15,1.54 1658:1.63,4.1,1.78 1668:2.03,4.03,1.97
pose prop:0 position 1676:2.36,3.97,2.03 1687:2.82,3.93,1.99 1697:3.23,3.89,1.84 1709:3.73,3.84,1.5 1714:3.95,3.82,1.32 1721:4.23,3.8,1.6
pose prop:0 position 1728:4.52,3.78,1.79 1738:4.93,3.75,1.93 1747:5.3,3.73,1.96 1758:5.75,3.7,1.88 1770:6.26,3.67,1.64 1782:6.77,3.64,1.26
pose prop:0 position 1786:6.93,3.64,1.45 1792:7.18,3.62,1.62 1800:7.49,3.61,1.69 1814:8.04,3.58,1.77 1825:8.48,3.56,1.67
pose prop:0 position 1839:9.08,3.55,1.38 1846:9.4,3.53,1.2 1850:9.59,3.52,1.15 1853:9.7,3.52,1.34 1856:9.79,3.51,1.41 1861:9.9,3.51,1.32
pose prop:0 position 1865:9.94,3.5,1.22 1869:10.04,3.35,1.23 1873:10.21,3.14,1.36 1877:10.4,3,1.61 1882:10.64,2.91,1.95 1887:10.89,2.93,2.1
pose prop:0 position 1894:11.23,3.04,2.11 1900:11.52,3.18,2.02 1907:11.94,3.49,2.48 1910:12.03,3.72,2.66 1913:12.02,4.04,2.82
pose prop:0 position 1916:11.91,4.36,2.97 1923:11.55,5.04,3.28 1929:11.4,5.53,3.48 1933:11.39,5.81,3.59 1940:11.57,6.18,3.72
pose prop:0 position 1950:11.94,6.65,3.79 1960:12.32,7.12,3.73 1968:12.6,7.5,3.58 1974:12.8,7.79,3.41 1975:12.83,7.85,3.37
pose prop:0 position 1979:12.88,7.82,3.26 1985:13.03,7.83,2.97 1995:13.41,8.01,2.41 2003:13.63,8,1.87 2006:13.71,7.9,1.65
pose prop:0 position 2010:13.82,7.86,1.32 2011:13.83,7.83,1.38 2014:13.9,7.59,1.59 2017:14.06,7.44,1.88 2021:14.25,7.39,2.37
pose prop:0 position 2025:14.44,7.51,2.87 2030:14.66,7.79,3.43 2032:14.75,7.85,3.62 2038:14.61,7.94,3.74 2048:14.42,7.99,3.83
pose prop:0 position 2058:14.28,8,3.76 2067:14.19,8,3.59 2078:14.13,8,3.22 2088:14.11,8,2.74 2096:14.12,7.99,2.25 2099:14.1,7.95,1.98
pose prop:0 position 2102:14.07,7.9,1.64 2108:14.01,7.81,0.74 2111:13.93,7.69,0.69 2116:13.8,7.49,0.5 2120:13.7,7.35,0.47
pose prop:0 position 2124:13.61,7.21,0.56 2130:13.47,7,0.77 2138:13.28,6.72,0.89 2148:13.04,6.38,0.88 2158:12.81,6.03,0.73
pose prop:0 position 2169:12.55,5.65,0.4 2172:12.48,5.55,0.3 2176:12.39,5.42,0.31 2179:12.35,5.36,0.45 2182:12.29,5.28,0.48
pose prop:0 position 2189:12.15,5.07,0.37 2202:11.84,4.62,0.33 2214:11.61,4.27,0.31 2217:11.52,4.15,0.48 2227:11.25,3.77,0.65
pose prop:0 position 2237:11.02,3.44,0.83 2247:10.91,3.09,0.94 2257:10.93,2.88,0.93 2262:10.95,2.71,0.89 2268:10.91,2.48,0.69
pose prop:0 position 2273:10.76,2.25,0.51 2275:10.65,2.17,0.43 2282:10.5,1.93,0.44 2285:10.37,1.81,0.64 2288:10.14,1.7,0.73
pose prop:0 position 2293:9.82,1.52,0.7 2295:9.76,1.47,0.71 2305:9.63,1.37,0.63 2316:9.48,1.26,0.4 2332:9.4,1.08,0.4 2348:9.41,1.06,0.42
pose prop:0 position 2364:9.48,1.16,0.31 2860:9.49,1.16,0.32 2861:9.51,1.18,0.31 2863:9.5,1.34,0.3 2866:9.62,1.69,0.73 2869:9.81,2.13,1.04
pose prop:0 position 2873:10.07,2.86,1.33 2878:10.38,3.87,1.63 2883:10.66,4.75,1.87 2888:10.93,5.5,2.05 2893:11.18,6.12,2.18
pose prop:0 position 2897:11.36,6.52,2.24 2902:11.57,6.86,2.26 2911:11.92,7.27,2.17 2913:11.99,7.35,2.14 2917:12.14,7.37,2.08
pose prop:0 position 2927:12.51,7.46,1.73 2933:12.74,7.46,1.45 2935:12.87,7.41,1.34 2941:13.59,7.16,1.84 2947:14.17,7.12,2.29
pose prop:0 position 2956:14.93,7.14,2.84 2964:15.58,7.19,3.23 2974:16.39,7.21,3.67 2984:16.94,6.82,3.71 2994:17.51,6.49,3.61
pose prop:0 position 3005:18.18,6.16,3.37 3017:18.94,5.86,2.93 3028:19.67,5.62,2.39 3042:20.64,5.38,1.54 3049:21.13,5.29,1.1
pose prop:0 position 3052:21.25,5.28,1.26 3060:21.56,5.28,1.45 3070:21.93,5.28,1.57 3091:21.94,5.28,1.52 3102:21.95,5.31,1.3
pose prop:0 position 3105:21.96,5.31,1.21 3109:21.9,5.32,1.12 3114:21.94,5.33,1.04 3117:21.94,5.34,0.97 3120:21.94,5.35,1.1
pose prop:0 position 3135:21.96,5.39,1.23 3149:21.99,5.43,1.28 3156:21.99,5.45,1.37 3166:22,5.49,1.31 3177:22,5.52,1.16 3185:22,5.55,0.98
pose prop:0 position 3188:21.99,5.55,1.1 3207:22,5.61,1.32 3223:22,5.64,1.41 3236:22,5.66,1.3 3249:21.99,5.66,1.08 3253:21.99,5.66,0.98
pose prop:0 position 3256:21.99,5.65,1.1 3269:21.99,5.64,1.24 3294:21.98,5.59,1.3 3310:21.97,5.54,1.23 3321:21.96,5.51,0.98
pose prop:0 position 3324:21.97,5.51,1.12 3341:21.95,5.45,1.23 3377:21.93,5.37,1.21 3386:21.93,5.36,1.06 3389:21.93,5.36,0.98
pose prop:0 position 3391:21.94,5.36,1.09 3406:21.93,5.37,1.24 3414:21.94,5.35,1.26 3417:21.95,5.25,1.32 3421:21.93,5.01,1.5
pose prop:0 position 3427:21.96,4.66,1.85 3431:21.98,4.51,1.99 3436:21.98,4.42,2.02 3446:21.98,4.39,1.89 3452:21.81,4.37,1.65
pose prop:0 position 3457:21.58,4.36,1.42 3460:21.43,4.31,1.64 3466:21.31,4.15,2.04 3470:21.13,3.92,2.3 3474:20.95,3.52,2.53
pose prop:0 position 3479:20.7,2.85,2.79 3483:20.33,2.44,2.97 3484:20.21,2.35,3.01 3495:20.07,2.25,2.97 3506:19.93,2.14,2.76
pose prop:0 position 3517:19.78,2.03,2.38 3528:19.64,1.93,1.83 3539:19.5,1.82,1.12 3549:19.37,1.72,0.32 3550:19.34,1.74,0.3
pose prop:0 position 3553:19.24,1.7,0.38 3556:19.11,1.57,0.49 3561:18.89,1.17,0.62 3562:18.82,1.11,0.67 3572:18.71,1.01,0.66
pose prop:0 position 3582:18.59,0.91,0.52 3590:18.49,0.83,0.33 3594:18.47,0.79,0.32 3612:18.45,0.74,0.37 3634:18.48,0.81,0.31
pose prop:0 position 3707:18.48,0.81,0.31 3710:18.54,0.87,0.36 3714:18.77,0.95,0.5 3718:19.17,1.02,0.58 3721:19.58,1.06,0.62
pose prop:0 position 3727:20.44,1.15,1.14 3733:21.12,1.23,1.55 3739:21.58,1.28,1.85 3743:21.79,1.3,1.99 3746:21.88,1.3,2.06
pose prop:0 position 3766:21.87,1.3,2.04 3775:21.87,1.28,1.88 3784:21.87,1.27,1.62 3789:21.87,1.26,1.39 3790:21.9,1.26,1.43
pose prop:0 position 3795:21.86,1.26,1.59 3801:21.86,1.26,1.77 3813:21.87,1.26,1.88 3840:21.87,1.27,1.87 3851:21.87,1.28,1.65
pose prop:0 position 3857:21.87,1.29,1.39 3861:21.81,1.29,1.48 3864:21.84,1.3,1.62 3867:21.89,1.3,1.73 3883:21.87,1.33,1.97
pose prop:0 position 3897:21.87,1.34,2.09 3906:21.87,1.36,1.99 3920:21.87,1.39,1.62 3924:21.9,1.4,1.43 3925:21.89,1.4,1.41
pose prop:0 position 3930:21.81,1.41,1.57 3934:21.88,1.42,1.73 3949:21.87,1.45,1.9 3975:21.88,1.51,1.91 3993:21.88,1.5,1.89
pose prop:0 position 3996:21.85,1.51,1.93 4003:21.89,1.5,1.9 4061:21.88,1.5,1.9 4065:21.84,1.5,1.92 4069:21.89,1.5,1.89 4129:21.87,1.5,1.89
pose prop:0 position 4130:21.91,1.5,1.95 4133:21.88,1.49,1.96 4145:21.87,1.5,1.92 4197:21.87,1.5,1.91 4201:21.84,1.5,1.93
pose prop:0 position 4208:21.88,1.5,1.9 4265:21.87,1.5,1.88 4268:21.84,1.5,1.93 4276:21.88,1.5,1.9 4333:21.87,1.5,1.9 4336:21.85,1.5,1.94
pose prop:0 position 4345:21.88,1.5,1.9 4401:21.88,1.5,1.9 4403:21.85,1.5,1.94 4409:21.87,1.51,1.9 4469:21.88,1.51,1.9 4472:21.85,1.5,1.94
pose prop:0 position 4479:21.89,1.51,1.9 4537:21.89,1.51,1.9 4540:21.86,1.51,1.94 4548:21.89,1.51,1.9 4605:21.89,1.51,1.9
pose prop:0 position 4607:21.87,1.51,1.95 4621:21.9,1.52,1.91 4671:21.9,1.52,1.91 4673:21.9,1.53,1.88 4675:21.95,1.55,1.99
pose prop:0 position 4678:21.94,1.55,2.05 4742:21.92,1.55,2.05 4745:21.87,1.54,2.01 4750:21.9,1.52,1.86 4753:21.88,1.52,1.77
pose prop:0 position 4769:21.88,1.5,1.7 4775:21.88,1.5,1.57 4787:21.89,1.5,1.08 4793:21.85,1.48,1.02 4809:21.84,1.49,1.01
pose prop:0 position 4811:21.88,1.52,1.12 4842:21.88,1.51,1.1 4877:21.88,1.51,1.1 4880:21.9,1.52,1.29 4885:21.91,1.53,1.49
pose prop:0 position 4892:21.93,1.55,1.62 4902:21.94,1.57,1.63 4911:21.95,1.56,1.5 4915:21.95,1.51,1.41 4924:21.95,1.08,2
pose prop:0 position 4932:21.95,0.55,2.43 4942:21.95,-0.24,2.85 4953:21.93,-0.95,3.15 4960:21.83,-1.37,3.25 4963:21.7,-1.56,3.27
pose prop:0 position 4968:21.53,-1.68,3.24 4975:21.42,-1.79,3.22 4978:21.27,-1.9,3.19 4983:20.91,-2.22,3.1 4988:20.72,-2.5,2.97
pose prop:0 position 4996:20.61,-2.78,2.7 5000:20.6,-2.87,2.52
pose prop:1 position 0:14,15,0.94
pose prop:2 position 0:102,-2,9.94
pose prop:0 turn 0:1,0,0,0 246:1,0,0,0 249:0.999,0,0,-0.05 262:0.905,0,0,-0.425 270:0.791,0,0,-0.612 308:0.772,-0.001,0,-0.636
pose prop:0 turn 377:0.772,-0.001,0,-0.636 396:0.783,0.019,-0.023,-0.621 413:0.753,0.193,-0.252,-0.576 431:0.572,0.425,-0.551,-0.435
pose prop:0 turn 440:0.44,0.552,-0.534,-0.465 457:0.42,0.569,-0.477,-0.521 469:0.483,0.507,-0.473,-0.535 480:0.493,0.496,-0.515,-0.497
pose prop:0 turn 753:0.501,0.487,-0.497,-0.515 755:0.551,0.454,-0.463,-0.524 760:0.823,0.341,-0.352,-0.285 765:0.944,0.224,-0.231,-0.066
pose prop:0 turn 772:0.98,0.112,-0.116,0.119 784:0.969,0.032,-0.033,0.241 823:0.958,0.001,-0.001,0.287 973:0.958,0,0,0.288
pose prop:0 turn 975:0.974,0,0,0.225 980:0.997,0,0,-0.078 984:0.983,0,0,-0.181 989:0.985,0,0,-0.171 991:1,-0.004,-0.001,0.026
pose prop:0 turn 994:0.995,-0.004,0,0.101 1002:0.959,-0.002,0,0.284 1005:0.924,-0.001,0,0.383 1010:0.967,0.011,0.002,0.255
pose prop:0 turn 1014:0.994,0.01,-0.001,0.105 1021:1,0.007,-0.005,0.028 1023:0.999,0.007,-0.005,0.03 1025:0.999,0.007,-0.004,-0.053
pose prop:0 turn 1027:0.988,-0.04,-0.013,-0.151 1032:0.884,-0.029,-0.011,-0.466 1036:0.804,-0.019,-0.007,-0.594 1042:0.793,-0.01,-0.004,-0.61
pose prop:0 turn 1050:0.894,-0.005,-0.002,-0.448 1061:1,-0.002,-0.001,-0.031 1069:0.944,-0.001,0,0.329 1077:0.753,0,0,0.658
pose prop:0 turn 1081:0.612,0,0,0.791 1084:0.571,0.018,-0.034,0.82 1087:0.424,0.014,-0.026,0.905 1088:0.387,-0.004,0.011,0.922
pose prop:0 turn 1090:0.4,0.013,0.082,0.913 1092:0.334,0.014,0.074,0.94 1093:0.306,0.037,0.029,0.951 1095:0.332,0.023,-0.029,0.942
pose prop:0 turn 1097:0.278,0.017,-0.028,0.96 1102:-0.086,0.012,-0.02,0.996 1108:-0.479,0.007,-0.013,0.878 1115:-0.801,0.004,-0.007,0.599
pose prop:0 turn 1122:-0.969,0.002,-0.004,0.246 1129:-0.992,0.001,-0.002,-0.124 1137:-0.859,0.001,-0.001,-0.512 1146:-0.544,-0.01,-0.01,-0.839
pose prop:0 turn 1150:-0.366,-0.007,-0.007,-0.931 1153:-0.417,0.056,0.023,-0.907 1160:-0.601,0.033,0.02,-0.798 1163:-0.594,0.033,0.014,-0.804
pose prop:0 turn 1167:-0.439,0.026,0.015,-0.898 1170:-0.49,0.019,0.015,-0.871 1175:-0.703,0.012,0.01,-0.711 1182:-0.839,0.006,0.005,-0.545
pose prop:0 turn 1194:-0.908,0.002,0.001,-0.418 1198:-0.917,0.001,0.001,-0.4 1205:-0.829,0.002,-0.001,-0.559 1207:-0.847,0.001,-0.001,-0.532
pose prop:0 turn 1214:-0.747,0.008,0.001,-0.665 1239:-0.71,0,0,-0.704 1261:-0.71,0,0,-0.704 1264:-0.638,-0.025,0.02,-0.769
pose prop:0 turn 1270:-0.778,-0.014,0.01,-0.628 1285:-0.716,-0.005,0.003,-0.698 1384:-0.695,0,0,-0.719 1387:-0.543,0,0,-0.84
pose prop:0 turn 1391:-0.21,0,0,-0.978 1396:0.133,0,0,-0.991 1401:0.349,0,0,-0.937 1408:0.501,0,0,-0.865 1421:0.584,0,0,-0.812
pose prop:0 turn 1594:0.611,0,0,-0.792 1727:0.666,0,0,-0.746 1824:0.666,0,0,-0.746 1865:0.657,0,0,-0.754 1873:0.512,0,0,-0.859
pose prop:0 turn 1886:0.476,0,0,-0.88 1907:0.588,0,0,-0.809 1910:0.74,0,0,-0.672 1914:0.9,0,0,-0.435 1920:0.987,0,0,-0.163
pose prop:0 turn 1928:1,0,0,0.031 1941:0.99,0,0,0.143 1967:0.984,0,0,0.178 1974:0.954,0.233,-0.044,0.182 1981:0.929,0.321,-0.061,0.176
pose prop:0 turn 1988:0.808,0.558,-0.111,0.153 1992:0.723,0.666,-0.129,0.133 1998:0.693,0.697,-0.13,0.129 2004:0.71,0.681,-0.125,0.129
pose prop:0 turn 2008:0.826,0.53,-0.108,0.158 2010:0.846,0.497,-0.104,0.165 2016:0.943,0.273,-0.055,0.183 2025:0.977,0.108,-0.022,0.183
pose prop:0 turn 2035:0.986,0.017,-0.004,0.168 2044:0.999,-0.001,0.006,0.037 2088:1,0,0,0.004 2097:0.999,0,0,0.042 2103:0.97,-0.001,-0.005,0.244
pose prop:0 turn 2108:0.885,-0.001,-0.003,0.465 2116:0.773,0,-0.001,0.635 2132:0.686,0,0,0.728 2234:0.664,0,0,0.748 2237:0.709,-0.047,-0.045,0.702
pose prop:0 turn 2247:0.677,-0.211,-0.206,0.674 2259:0.692,-0.177,-0.172,0.678 2265:0.773,0.005,-0.198,0.602 2270:0.802,0.143,-0.252,0.523
pose prop:0 turn 2276:0.807,0.134,-0.207,0.537 2279:0.779,0.186,-0.269,0.535 2283:0.706,0.277,-0.337,0.558 2293:0.696,0.118,-0.137,0.695
pose prop:0 turn 2315:0.595,-0.139,0.162,0.775 2329:0.589,-0.092,-0.111,0.795 2342:0.577,-0.043,-0.16,0.8 2357:0.563,-0.029,-0.076,0.823
pose prop:0 turn 2366:0.556,0.008,0.014,0.831 2860:0.538,0,0,0.843 2863:0.384,0,0,0.923 2868:0.061,0,0,0.998 2874:-0.188,0,0,0.982
pose prop:0 turn 2882:-0.35,0,0,0.937 2898:-0.446,0,0,0.895 2913:-0.463,0,0,0.887 2920:-0.672,0.003,-0.004,0.74 2925:-0.704,0.002,-0.002,0.71
pose prop:0 turn 2933:-0.557,0.001,-0.001,0.83 2940:-0.3,0,0,0.954 2949:-0.131,0,0,0.991 2967:-0.023,0,0,1 3000:-0.018,0,0,1
pose prop:0 turn 3079:-0.123,0,0,0.992 3107:-0.089,0,0,0.996 3116:-0.107,0,0,0.994 3160:-0.007,-0.001,0,1 3284:-0.033,0,-0.001,0.999
pose prop:0 turn 3389:-0.129,-0.001,0,0.992 3392:-0.125,0.034,-0.005,0.992 3414:-0.106,0.003,0,0.994 3418:0.09,0.002,0,0.996
pose prop:0 turn 3420:0.061,0.002,-0.035,0.998 3422:0.118,0.002,-0.029,0.993 3425:0.094,-0.002,0.025,0.995 3437:0.028,-0.002,0.007,1
pose prop:0 turn 3450:0.004,-0.017,0,1 3454:-0.045,-0.021,0.002,0.999 3457:-0.039,-0.018,-0.001,0.999 3461:-0.137,0.054,0.001,0.989
pose prop:0 turn 3467:-0.283,0.049,0.029,0.957 3469:-0.235,0.04,0.03,0.971 3475:0.139,0.024,0.019,0.99 3479:0.366,0.017,0.014,0.93
pose prop:0 turn 3484:0.618,0.011,0.009,0.786 3493:0.893,0.001,0,0.449 3501:0.997,-0.009,-0.007,0.077 3509:0.951,-0.017,-0.014,-0.308
pose prop:0 turn 3517:0.763,-0.023,-0.019,-0.646 3526:0.417,-0.025,-0.021,-0.908 3534:0.04,-0.023,-0.019,-0.999 3542:-0.342,-0.018,-0.015,-0.939
pose prop:0 turn 3549:-0.637,-0.011,-0.009,-0.771 3551:-0.646,0.063,0.041,-0.759 3554:-0.695,0.055,0.047,-0.715 3559:-0.893,0.037,0.033,-0.447
pose prop:0 turn 3562:-0.915,0.037,0.017,-0.402 3588:-0.85,0.009,-0.088,-0.519 3593:-0.845,-0.004,0.03,-0.533 3611:-0.842,-0.056,0.09,-0.529
pose prop:0 turn 3632:-0.847,0.003,-0.004,-0.532 3710:-0.836,0,0,-0.549 3713:-0.716,0,0,-0.698 3717:-0.432,0,0,-0.902
pose prop:0 turn 3722:-0.117,0,0,-0.993 3728:0.129,0,0,-0.992 3736:0.291,0,0,-0.957 3748:0.368,0,0,-0.93 3789:0.412,0.005,-0.002,-0.911
pose prop:0 turn 3791:0.412,-0.067,0.03,-0.908 3813:0.417,-0.004,0.002,-0.909 3879:0.391,0,0.001,-0.921 3919:0.336,-0.001,0.001,-0.942
pose prop:0 turn 3923:0.344,-0.035,0.013,-0.938 3935:0.38,-0.004,0.002,-0.925 3986:0.292,0,0,-0.956 3998:0.29,0,0,-0.957
pose prop:0 turn 4009:0.309,0,-0.001,-0.951 4026:0.309,0,-0.001,-0.951 4066:0.305,-0.003,0.001,-0.952 4071:0.337,-0.003,0,-0.941
pose prop:0 turn 4129:0.33,0.001,0,-0.944 4131:0.328,-0.076,0.012,-0.942 4142:0.354,-0.007,0.006,-0.935 4203:0.357,-0.002,0.001,-0.934
pose prop:0 turn 4209:0.384,-0.001,0.001,-0.923 4271:0.399,0.002,0,-0.917 4277:0.424,0,-0.001,-0.906 4339:0.424,0,0,-0.906
pose prop:0 turn 4348:0.448,0,0,-0.894 4401:0.448,0,0,-0.894 4408:0.45,-0.001,0,-0.893 4414:0.479,-0.001,0,-0.878 4475:0.474,0,0.001,-0.881
pose prop:0 turn 4483:0.501,0,0,-0.866 4540:0.484,-0.003,-0.002,-0.875 4562:0.511,-0.001,0,-0.86 4611:0.502,0,0,-0.865
pose prop:0 turn 4617:0.53,0,0,-0.848 4671:0.53,0,0,-0.848 4674:0.61,0,0,-0.792 4677:0.797,0,0,-0.604 4746:0.819,-0.001,0.007,-0.574
pose prop:0 turn 4752:0.841,0.015,-0.016,-0.541 4760:0.842,0.023,-0.045,-0.538 4781:0.871,-0.019,-0.011,-0.491 4786:0.872,-0.003,-0.008,-0.489
pose prop:0 turn 4788:0.872,0.063,-0.004,-0.485 4806:0.867,0.081,-0.047,-0.49 4809:0.868,0.063,-0.053,-0.49 4811:0.876,-0.029,0.013,-0.482
pose prop:0 turn 4825:0.87,0.001,-0.001,-0.492 4878:0.859,0,0,-0.512 4896:0.784,-0.006,0,-0.621 4963:0.766,0,0,-0.643
pose prop:0 turn 4966:0.822,-0.095,0.005,-0.561 4968:0.848,-0.088,0.001,-0.523 4973:0.932,-0.057,-0.013,-0.358 4999:0.917,-0.004,-0.001,-0.398
pose prop:0 turn 5000:0.916,-0.003,-0.001,-0.401
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:0 held 0:0 245:0 246:1 249:1 250:0 377:0 378:1 379:1 380:0 752:0 753:1 2294:1 2295:0 2857:0 2858:1 3484:1 3485:0
pose prop:0 held 3550:0 3551:1 3562:1 3563:0 3707:0 3708:1
check all 0 A**mRbiZzogNE.oOOcu?%I+qmMH;@&&cf!nFfy+OA/ZJjO%?tsS.Fm?&I-qdjmPUB@vB-p;ybhMDpHIBplGFc@gVdCCGX?iCQkn-l$BwGdRria+d;QsuK-Wf
check all 40 YReJxVvrFIvP%bLgB*i+RsHPvP&oQbVI@-$SFV/v+wG;dfVnckYFbpQ;@?rrV;qa!xEsrsjtjzW/!/f/%zdf*H&StSa+eXg%a%y$+O*+*yUi@!moEvn!B+hA
check all 80 OdEE!GkkA@*!-;L&%coddte-sd%Gdga$lkUb*sDdgC$XFshdUbT&$+;eMoeUVlsS%WIw%Zqyxq;Bvaps@DMCzig/?pb!z$SY%cbjODPjxT;Nuhn%KB%Qdyfo
check all 120 ml@c.CQyJjZCS*@l&A?hAfVEMsKmgBWjLVknn+qFVPK%OMpPMTJYVF!bAWeaMcixH@CAbvxW;CDjmkf$P?Mx*uBwHp+*P%%$ZKhBvp$.A+GnRHJdoDugCqAx
check all 160 EDzG?OyM//@nHdrL*QLCUK*haKVCR/;rlxS/l;u-$TWlGhmxK-W*fU+fw/.WPfzddrw!afIHDESh/+EqkmT;tkOM!b+ScA%D*AmHEWNiP$jc+ZHeU?fWSL$S
check all 200 vn-fDPnTXRXSYF*KHKJjAloPYGvIIt%OlgE/E?rS/P@wuphEBaVmToUYvhWC%ceMBWLnG?Fk/kAGkgsqYzDU.JYJSlh@AfPIpkBYxjqEYDCzxiS/uAFg%fwX
check all 240 wS%x?jO;UtF*qRk.Dg!/!WlywEQ&ztxXrbiFzLRR+AEfDuxwkh!ND*UZHmbUK-BzylHpnLagOto;og+ug&Zbyy**%qTIjXOtLOrp/@L-RPoXs$mZUk;Dor.?
check all 280 lNaoldvm+MbKJvdvCPR$hHu/KqVRpWDOTs&tYW+/@Yjfb.TcRP;yxhMzr&%KrHqmZivm.q*tPHQ@sd/c+xqAzrum+P/J-&SpEDgoiiaxn+yg!jyh;vciw$T*
check all 320 xDAN&dHDuvsLZXFMD&aSepgDaXMChtZW;xCiBU;%XVX;@?P!aRt@dF%OG*xJqpDdGZV!qqAqJ?EPENCb!i+ySgjbNtqbEJhtY!nXhk!vWcExEuaK!fNytScK
check all 360 fj;IddKnu?kqB-?KdRxXdXNSJEE-uzoqAEAXqDVcqNkmvexT&FE*-KwyukfvSPWPjKV;@*ykwkohpc.iQlKp!L@pVyWG+X.jM!mUvfpgJ!pfta/$UZhZx+OC
check all 400 N;DqUdiR;*Adx?HqT!N/aXggnYMA*WhqS.u@$&RtIERzo$j&%HxoXUN$uudOsDUUWMarVLSDNY&ouyzfnfB$WfI/afnvTzoCfDbAD@-Zm%E$D+EMGWqPtoQt
check all 440 EJNqHhkWiymMxZSPnuViJ*d?wu;YOHIX%iJoBcXphEc/KWoUhqIWn-yvkQLPXbdn$%QjohsfnjJ+fxQK!&J?v!OJ;TsgROUjxo.IUxGhEOFmiAgiJwdCp?p-
check all 480 *+yR+CmDa@fmY-$f/YPnZfpN/Zc$qd@wmTgp..t;ibJ%CJCciu@zuCdrZropfvyLq?Wacttwlbjh.WU;VEf&OjuEE+$EyvfDq+bFUMq!KnZLbPxe&!-D/rmJ
check all 520 HTNarEJgWMSbV/MVlxS&l/uAra.l+d?Nzk!ML&kFipBLtN+IpD-QVP@p@UqjQKnfehFkLkJIhEXbPfX*LgLbil-?H*GzaokpaWqgMVDkwMG;ZfCfPFwFGmmn
check all 560 Ouv*?plr-xu?CqV@t/EH%BKOLeO/n+Z&$X*;$Rigmk+tEdWQChcUWZI$gnXbJY$o$HyFmr.G;yRvbKxxoWhlV$*kmNccuH$Sp!!w@uS*vaH.r!slJl*AR@Ov
check all 600 /s*np?SKEZuSX%zYauURTiR.h*dZ&P$l-k*iL&O!P*k-F+SWslYlIYUdmgrVAaNmvWgNgS&uYuXdV&jYtIYVuIqNsRwjC*sVUDWwuqvbwzE+FxnpL$HJBX%E
check all 640 dV%*BRTE.gqIhAJaMUSPNBL%yxMw!soppGJzHr+Pc?jD/Q&fGHf?AN$vMyP?MncHrKXD%TifOqG.Pg@Lt;G*pM/$UPGL*RcjonLU$uE;jGksEi;m$vp+sUcU
check all 680 vkHOOaCCnQ?aiETnztu/eHQpXe*QmKpT?i?WJz?LlgmxySMXoBwsYDejRbSJu.Qlj%x/NpnYBGMvqVSkFyHSroRtaASp*soFuA//*DQ*XH/s!BuXGXQRcjk?
check all 720 shjyT-DioGDA!%hnkKdexmC?e&-QEDkPek$+VzT&;QcP/zoXFU?xfENTaqwhPzxmDuNg$hymlR-Zhhx&h/Bd-BkXtZeqyAZUgCJw@S?IE%@wwcHrlMgefk/@
check all 760 @XVYFT+ebckqurC!.q/gAVubDh!;a-ncfUOsZorXP%NP&RZURd@PAuHdzdhnYgvLcxPcnkOWNxM/xghruL?sxQ$rXJLnVab$eyEoRcH$MznBM-XXUPFWP$ZK
check all 800 jkxOpHC+F;qTsPWRTeEzllOxLQl!nqUNM.oxOtNMN&fV&KEF*oaocxa$*mZ@OfaDfnN+@tpp@lSDxO-LoTAaZieA-cr!GQfbyS;j&o$W+iRPB@d?GQVPFxDv
check all 840 oC!b@?gXwEU.gu&+h+PW$vo?RMGURYROkQBNtUj@l!nBxGhqpYXm!Wq$IRDr!sTbzudDhEXITj@;y/P;ImTTk+XJ.PQf+kxaiYT%hMLfeJupl+hc-xGkVevi
check all 880 r.c;W+/RNkoi+z/GcXynfUFYzhHuYrvgYg@+*IKKFSCdr!RvTC+yU;dBAbjJ*LuUMIBsM!Y*namt%Gj$jIHIvJpsEgedtVBlk?QAXgSYeOT&HTwXv@jrXKkj
check all 920 Q??GHWUQ?ykE%DsGtXUNcrC/RIVIey!B+vFEFB;JatV.h?UL.BywXqEVNHSg%jU?zA$eMin!av+JJqcQTzBKC@BhdjsBHd*ZFDU&HGj!F&INLBLIh?ba!z!y
check all 960 &SDqP%BKi&AuLkikaqUlMj!uB&%*?C$XA$dRvwZINNfgEJjDaupPwZj-iSxPhzudBRbJpnm@nk.Adl+yYjm.uI;L?$JxuWdjcSKhUDH!Qd*HT%woWOij+*.o
check all 1000 QSGuEsPhdIsqtaMOMO!bz+ToGP*iDD.d;MZbnx/MlMASGZtGFD?!YA/VCZqbv*V&px!KYX!I+NK*.tsqncvDBJs@VOxHFedu?hMJTMDoFs?kVaHtXf-/!wEf
check all 1040 CBq%HUaHD*qprDdi+LqGwCqN&GXvEr&inz.MlO@dj/HoXsdeS&jcwVoZy-cUwxR$adBHYKtLKlCNhjblMU?WqLeUXroaQ$RyZ.*WcGbmbjeIY+FTQjJp@MQg
check all 1080 e%.in;kdCr$p%bQ;J@gl!w;x-Jesoud!TGCrGrwiXDDlJL/Cz*IZaE%AjaD&WfkBAbvvTLOXnGL+Db*/lyopZWIuttX/v;WlzCXSLAD*jnGfUcQSzGzaJUkw
check all 1120 N.WRLDs?.kxf?kCv@%uaEZi%taOczzbBf%ycIBfMUychhjiunzcXjK/caeewGvgmZjLncbhiWZe/Plnf%PcOIO+uJkE&fgJEuzdvG;Ekzuxt%%K%&!AB@rFB
check all 1160 j/vJw*obVgBHTBP@usO;?xy/gLytfl!hIgXj$flfqWiiHebdiqqLOWeox.*SjyEdARZD?XIuOTu+ZDxPYjsRFkBJSJ;uhd%hnr/A%SYyk;QKJI?Eq!?+jLmk
check all 1200 W!JlfFpf@YBlSmfoQpm.lEch&?o-SZzPkIc&IQavI@iipYKH-!;tX-JPZvKufHcgopxbdTnBaVU+GnyNyP@g!yVmDaWVhIw&hYsdBbAOxGWyxQueJSqDNKjG
check all 1240 $%C-K@PKK&lGFcoPSU*b*p+oL-eC*fIEo+leulf!tlIUn!NCw.hLrSvtPRyTq/Sf/tdXLOoav%Q;dVUJv%tA@gq@kT&mP-jOsA$@!Yw$zSx.sFlycJivDuJq
check all 1280 fcpLz@!*RLKi/?HMqrZjbX?FA.JVUUPe&l!Vpi;/.eCpIUFsyP/oiVxlgUrvySPRRoesMg..lfYKnlVGCXZr.c?m!NthBaGRMBr+wzB/XNSG?dSzHvOuLoxW
check all 1320 oQmiQj@dVFocn%LBFdqKmyMiK.TxVs*.pzBOl-+MLOI;UvbH!KnHnQQhAhml$QTjlXG@SFWC.X+!PjaIPfLmRn?@MneVTdmvP-zsZi%foPviO+*Z@cQnShi!
check all 1360 gFMTeVzvOuqmlmYnSpTMWu/pO.wu.J+*gq?.IaDf?+y$Ef;.g*@!XK%bxDIudJtXNx/e?FJcWfmce+LPDQTNfUF&ghXvXhT.yR@AUYZkoKXSeE+VogQd!vbo
check all 1400 EgU+!WjtlxJm*fxdPLuY;@&FRNugssNmf%&YRwTVfNqW*$NWOwzoFbBbnx@y%MAv+wdnzSYnFqR!waeF%cTJtPff%Ajk$/PP!tFfm&rxmsKPjpTTtoBHtI!p
check all 1440 C;SbsDQ%&?ilCkNtfOw/*+bVB&gs?wNNSZ*Hf$SvJQ;AcwLkIfRWLUR&ZfRxPzLiIZbEIz-HYUOv!jAxFe@.rw%CUONXagHzwh-ULATf-?$bnfENjA&shqXM
check all 1480 tIJVedSoFO$rmqE/iB*zamR%xwjyJ.!Zgr/-HZNHAN@-*WmDlNzD*;vcvFDY;mmmUuHzvizBtBPKPTpXv&L!-u/..IU%tjHeG!T%VbxMt$?quZPP/Pm%.QFp
check all 1520 x/%wjhjz$m@gcfss&sjoaHsUMNbjpiNAGzwm/IQFnjNIBZk*TJPFJW@Gaz@vIZimPUXLmWSpA-kbfZdNK@Uj!$yqGJs@FVtUcF+CVzBgsdbK*xtcPyn/zHMz
check all 1560 L*jUy*d@;Ur?%rW-ORt/!kKgFWxBIWufuJj*lmFT/Nas!knAkZTwQu-bwpq;WCig/XNhLVbLbIPcqIcczb@qFqqRx&SfXqag*YXfvqmDP*@POqWKC@oD$QpZ
check all 1600 !CkuLMAdSSTGYihKHOUPwpeuqVAzn!n@AxtHciMpHZkaiaL?kC-laKlTrD@;jqj;ZFIghriHFCpFlJ$VGd$LYkRFqMrwBG?@wuuU@RsukKsBL!QTjLTJA;bT
check all 1640 uDZpvWeDBG+!dD;piZlFz?vW/NsPby/@XfYd/hNRm@Ho*aBVuKigr$Wz%TtUznmPnG?pKwkFmGKShXsSnD.Vwah+rHKzXboG$gcdk!ISpgBSDBgu!UBZ*M%y
check all 1680 mvZUjd+%%Lb+&?ChEmzc;X;*B%Z-;$ikfL!*?xT%r.vtbLS?IFJJ-Ju$Z+ftnuXcTvIeYg&vD@s*-xNqk*b*IcUkagh&TCku%@Q$g/cQyz&b*x!oisRE+*?.
check all 1720 gPBKyrYnWDpQEWpuSu*lOVvQx.tpqlcE*bkPwD&AG+eLyYmn@l%/r$vkETkqz+V.-fOvabt&/FPVjPkWlSHB/@hH$Y&mqrUJyKAbdTeUjw!uXsV-qGacEKM.
check all 1760 mH;LT;heiZucF*vkCArzJLFAaz/vDq!vlk+c%nYOJMUSbfkHeFIiyNEqvJEXdkRtxdBeaIwC*DaPmBZpkmi&RImIiG%hZeFbjz;ngA%cQpDTWrOr-ZZi.B$J
check all 1800 -k!P-fU%QjojTNKA!GhXHvTUBNaT/KgpAJjbGJygS;/aWcV?YJswYhoK&CVMnGsv.HJrSDHGOti@TWOqfWYrwlGRx?DKdwyQrmTjjle+z@CRfXVdid;h!n+Y
check all 1840 -S$ss-gyski*;i@v-ukHRDcU@R+fcjsW%xASqb?sbEmHjbp!-crQqcyJ+erGajpv!D*+@KnDZPZCMFFDdJ-;HQ!OEjo?*pOJIvwAn;.VJd.BQPlHmHZNROcu
check all 1880 yfjsrepCT?Sm!kEtAVekaeepXWzweAYDk&A!DUZEojAkX.ge%FAqyf%Ov%PiWeJ%+TI-CRza&LMpeUM+&!vPlm*@XqXo.ro+GgS!ngsHJas+qP/h!!!bHpTU
check all 1920 JM%V-?sND!KDTvGDlMxVTYlYa&eWWeVsk;os.T%LeXsK$%/WrK-n&e!GyrtmzKg%e+WXvdsUMl$+Nx/-?D&CQSdc?FTaLFR$cB?nVgoWS%p+CZ*arjLHk+MF
check all 1960 SB?iJbQwINuIPLOsQwkg@$ycR;XvBLjm+w!eEy@tHQP&/s-*b?HXi%$K;UlmUQPXJKOBsDdyMNuTvMeLzwbD$uW*FyjKZONQ/;tIMS?b&Ud&LRUtSG;njp-/
check all 2000 .zIhCNEEJCE+MPdjbMlkTXe$dRGR/el%yQDF.oO/aiwbCp/YI!;XoCikvkG$-@zLwxqNC+koN;lj+P&zMF.lmG*!whZoo@OmHmHScP$EbIQRuRrxXulGV@hG
check all 2040 w@aLV/wUqBeTc/zRW-duFbmS&mL+IRxc;P&sXEeNlPSI;pGpmHe?X/kKvcjF@xX@YvKIwBZCirlfhtUpSDUGiYvA*vs;DUHmQ.i/RLc$H/Ca.xJ!aUtdBB!O
check all 2080 I%w*icthgGEae&KLBvvW;CgOFxBBPOweHfdEV+?gt&b*AiJPyQXkK%FJhnpXR*sDg;mMDnhSvWiHwwACjPUQgrai+Ox+nqewPKCilMuIpDCCoI;;bu$I;PkO
check all 2120 &hZnvjy+wLJn+IJOA%lRQGzDmkXpPJXMn?bJbLJ/bTMQWCpp;wxjE@kJo+Pl!VpLjSIW@@SIwpDBn-VMItR;ZrPgIUbsTKtJa.BqGWftf$PNrwMEXX.aDjNU
check all 2160 kMPQL$gpqYuRclFfU?khtEYJ.reA?mXp&.QqidWg?r%B!o/MveYu&bXMjUZ;ckAimynW%jSAZXSOpUgwGwiW.jxPz-kEu?uzRZFmKzzaPJhupU.d@RDs+gw%
check all 2200 QthzNjHzVTAH?M-p!!/V;eWC?oDh;GpuoYZZVeIlJeiJ?ekRhlyJrnl&pTsEGSQq-y&PqTYcl?TiAib?qPDTh+j*jXligInI-jwFL-R/SGg+?/ogCt+rC.W$
check all 2240 wxJcBVPuyMTyIa@-oNbMT@G!Z-J*ZaLZJBu%uQsEol&+jHS?.uOUWVRidbULrANp;$nvjBJGJZQ%jWCY/oXWWGzqxRy.Co?aeM%ISdK%H+gNWZgPohQZQ.R/
check all 2280 Tunv?@Cz/UzYKa*K%LHczx!lYWoGaYWL?Vz?%TgjS!bG&BWoc&JtXfm?gZuoHOD+&hrTAZQil.xzXoznol&Pl$juO+uBGQW!kLgDjBec?&rqqthJ?iZATzzx
check all 2320 OhcRLuhuscKzJZKBO%$$BiNQLCXgRAGMz?p$aZb!u/wEsyXCtBqazTDtwQUrrFWo$Gt*yskKHfXEkcJ?a?xGROSQEnBYIc;Qfa/Q?*vickRH.SM%kZUuba-r
check all 2360 i*zAZBSHDAZ*-sfS/czIcdaeEvLysA&JYiJx+VqBvGUeEbrXFZAa*$JJnRWGzM-+W/Ne@;cadh!DHP&lyjEoJErTiJpHziUKganXyE&DT-KJjd@uQBNrIK&a
check all 2400 FUP-gD+y/QTOR.sEZ*m@UH-FaIT@%R-N&OR!&S&E&g+nX*cr;a+Ozas%xvWp%cGBHutAhdCw@azodPBWGEHVDiiO/Ma%RKQdr$WYndwgv?uaeOwvTM&/RPX;
check all 2440 LV$Pmxtr.LWxrFNdcE+XLRPv*qZb%eo-i?Ui;yRiLuLSSnUOd&RAFhv/gY@&SaAeTZ%aEPYkSge*;kPvrTdoqBKcGOmb;S;&WR;qLtjk&Rk;$lf@FhEF.%T$
check all 2480 &sDPg@Duu-o?wplMtAOk&?aQCJDM+HW?NJuSh!EKitf+h+BcmNg/wtLKknAKZLvc?qfjB$jXK!GAi-YTa?m/%HXKRTYmZ!nkkrSgFnoot!JZNNX-vJRH/+Vg
check all 2520 !Csv/W&/nflGSLh*Sig%mJNdsGeVE@pGGyzMn&vksn@eodEDuoTYwNDWkMsz-xBLn$oGUigpQWtJxvPV&kkVs?Ur&uzLjG$nPVLw%A&@e!d$?Xxf-$EgOOZK
check all 2560 GECHMvTIxRAijBqFJv@hEWLfWM%LrYWWF$pXXBe?kOFFkGBfl$$p%?ISBjyxm&-v!Xcf&D-*!IE;amvPig&*VqLIJmVeeeqpYqDdlxm-RzQCFzyLRmUMOYXh
check all 2600 JJTuvmhVdSyPIyzVBp$LofBzUpSfnpz@b@VnbxNqKY*uVlfZsq&&VFNGYEZy%NR+ESQ+s*TB.qnWfzXjIwcEDQEx+NMbW?D*DoAVPw$svziAL*vtmAwAI;Sb
check all 2640 a$-dAVW$E?;Y/-+EiyXVguFZdv!+QxV$TqT*CTijaKRVyaDSyJr*D@-uUiSxVV$QiGIYNNpdYUoeNt!NABYrpOzf+Fq/fCwlFO$rnDrL$py;D.YrT&csON$u
check all 2680 TAoVeeC.hIRuq?SUu%wPJJRuj@Cc@HfxjoAVUEOJU.o?/hFxFLD&bRUTsti;HUPgnOXALcUWnvI&X&&&%;xhE$krcyM/m?bf/ObXH&DOOred-hMC-y$HLOmg
check all 2720 PsnLm;;LytzDj*!P?*sGE$hrKxZ$Osg@YtKQgcutwp-T@MCLu$V!qdVwix!+zfC!MuR?MS;B-t*T@bnf!p%stkfq!krlKRoKPgUbXEGqMhDhs!TblFafw;tC
check all 2760 S+Di;n%E/kZhhhZqxZiioylS%CAxuqlXN$JoDw&kHU@/+GeiLWxyvjxL.qLRDNWjIiYO+ikq?L%OJN?YVDjiIe+sgdDCb&lESqLfCVu%rZCAINzVDq-Bszgt
check all 2800 +Ya*njC%qYf;S&Ua-Te&PETa/.MefcSQsnJfZgv%wTi!yjMkGrDzLopMI*POrknGGQeyqC/xsBf&A/yROYoEiaAoWByzTQKDmaAgjOjo%*b!Uac*XrpzciS&
check all 2840 TevGHVLrEs%Hv@v/SrJBHdg.LPp+YiiPpJ$ve*hr;hWGLSSQHFD$&Rt+jW!;*?Filg-iAqk$QHHSzrYT-NqBuKrcKdZZVxDlaXxhZSwwXzUITUtveOni+iqH
check all 2880 !BzWwmW/wi@oxGeVXR.ofk%qiADOyMiH+uNCzunUdjeV-lK?/;aBs!!..djt.e!O$w@xPPpeJLm-sbw.fy;hsCHorM+Qo.&+eD$/Uo*-RvTIQe&lF/by!!cq
check all 2920 olcTMRUblnGJsnqxvHszQzsydponeqXLM/HljnwhPRgKffAfMIsteANp@ilf%aM*eXS$EL!b$JDfDb-rYlhNj+UZwK-OXDFKQU!d;v@pEfnMi!yuMJ%?;VOI
check all 2960 *%&hBfRKT!MTMxJCnCkjPW*N@zPW&/hH?+N!RWYXtc.yP/MvUyj$paTStAzq-Cgoirtgu?C+/Eb-zdsAHyybyb;;W&XJp+HMTs/M$y+ZqqNghW!N!rIWzacp
check all 3000 uHn.cedltfEagSPCTJJe%QVvIE?usHlYslQPaNL$pX%dNbjgLMXmYfSapLjYYLPy$viwCXI-HSkJ+cxwJY%cceOplc@QFgt.*j?VuzinUdASv.R$QNIOK+en
check all 3040 WrT!DxzsQl@k-AdQzH-GI%vpy!@LgfZkQ.u@!lRTokCKbWWNY@U?QmBKkK.isFaNcieMofQqH&N+*X;k!m$ZDEDA!vZuF-wss/Z$@frDK@TsfgqQ@p-/yme@
check all 3080 @*muGh+?*D-M&$BAznJXZ?oeV*ypL.SdIV$uZrw?vccEVq?YrAA-tx+%YWf-zBf%HbQQtFe@ikYB/%vQfmkhuURyoeZEVYVNj@/q;yzi*+S/$hJWtONbF.uE
check all 3120 .jqusvSX-F$Vemw.Vj&Cjo?aBIQwE!jSvBvJQIa;juq@.KZvKCaHbqlTlZVtxUnFRPA$mW/WMgni+YYzH.og$Ybb%WELWlx/+pfDxRhkJWTFCNwesl*%oqmM
check all 3160 eWV&$QvUwQ;YOTD*yCgj$-w@jNJt;qxPKPRba!LsScdsewZBoy&i/aZA&cAgkXRdw*yDXbhjoQBUyuzbOlwEGe-fxMnll*yDt!!opLc+CoaJdJIe*pJjfSFq
check all 3200 ?l;LSa+BPD$k/EKfCiia.@I&$b/pcJ;wi&$h$B$FNeUgkZa&pgu*eBhPj@$vQHc;EJEGxihD$CicU/NkgSFxpeUZK*Wbs-jir@g/czv?izVN/DDVo;*!u!PC
check all 3240 VYq%Lbqqz.lXFLAJ&UNd!Kltd%.Vm*&yYSnZ!V!GDeC&n&bN%WGm!!lnv/Gs.f*GKU-/VRQolLNjP%xiyvfTgoSTGLpB?Wu&KpELWTSZl*$jbQbgUbHOyAgt
check all 3280 !xvyUvgTW*?-hZBQVRkaEd$CNRkoz$@Prel;jooHRnDi/k;eS/JJstBabm$C!?&PDCNsrqGUWz/swZzbOE;YiML&+sKVsBSImACB?-gts+Gb@r%aCDJzaOK$
check all 3320 Wng.q.wc.yKU-?pVVDVnSBSPeEpwy*BA@yhNNQYiARyP;zECinKVqTixowpZFwt-mIAOYTAoEUl@.F+.wXsMtWF/Hu+lZ+IArkhSF--lGuTwpbgjclvwmf*-
check all 3360 q.ycdSEXHvGQiv$jSrcb?LH./sLDeev%sWpZOdtSnxiPfcbwLYpcwvbcASvpv!*bKwfJD/FdPFIPhZD&CenzYPg&GEAuEL.IJEnLWuB;nMfQp!j$yLQ!FRMx
check all 3400 qpZ?kZUvTLM$%NvHUGbZZymYX!sJYPkjLfvFTWvwQ*FTbIHD*cOFeaGihMWhIxBO/L*SZBiksDfg@TppfNoo$Z@?Kes*jqK@eFN;&-SkEuxd/Kh--xEUxDSr
check all 3440 ZleP+$TRlp.yXWcNMfxwnwN.LDmu-E;GMo;@HOqwshy@C-;czJuof.e;/m*T+YlI;qeQN+b?oT+FDi!oO@Sxf$rhYWz.m.uCIFuAG%nk;HjULBpP+Xah@&Qn
check all 3480 ;.vyxJen%LGHDONoT-!rP@.Q/C%XIh-b$?XXqQnrmPsgwApTm+CCRfnwK@GhK!+aPtW/nKy-iGMJB*cQ?yafl+Kv-*x-uzEApnEVOlaEbhcYPywY%Z&qqUGN
check all 3520 mP?aYQ;H-*@TZ@y?eQr%!!LO%Eg-akSbUBkvU?*;mxUle$kuQxGBm;&YhIH/GTSAWWoeeQx&gM@DMFCfSF%PsXtX.UHnGyqzqpkOgGrgtONB-HTpW*ebIKNg
check all 3560 kcjhezdODnysKkOLx;!TUSORrcRmg!Cl@qxaAipg;P%VQFMVytJh&Hz@j@QPvNjDSOp+wGSRGWA$H*tBj-o%KhOEolLz.hj+SvCvzTxSrof.tTEELTXDnzt$
check all 3600 !DzwBKbGC$LrZLOgEyabpIvcZzgZ-A@KaOX.WhHA/uNKDIPophuef!l@WJ.sRxvBZRM&MGH!&vUCKHR./CEyzhC!WDqudDDzKqtm+rbdTjMw@d+stdwROUCQ
check all 3640 JKNTxFJVYdttw-?!LAS.MVTLuFqHVQjk*G&hVDmE$VkmVeGgs*%J.CEqCiLp;pWkyyLmLG/?Hz-/wmx;dRof@@K@vLaYqi;J$DNJ;ZoSo%W&wjz$Y!RcPkDt
check all 3680 .UhmgIi&afn$mWLIPjCLDGZuL+-.Zu+cEa--@@r%Uf/B+CJiV/QO&osHDOIzNbz&SUG*qzFNDI*X?a;x&dCRa/p.Z%GoRHkiIZt?Xgth-g*d&tVvxmTpgA%?
check all 3720 cy$Diq;oXbg?D%bIm@?Shl*PzRV&Uz**o+QszB?ub?.*z+$!q!iPTwLEacMtC+M?*OT.efmSzn&umW&gWP.kHghO?Zs%efH!i$Cf.V+GStH*E/OFVztTP+gD
check all 3760 xNStDG/MbRJuy/!@&TqSYw%vqS&?a-MRR$rm;Jb.ctyNTrA+jszmZRMrODrLM&Ftv@dcp&tx+-nF!cBWWQ&raBDFn$ioLPNoYPcZaL;HXNqDogHwIDu$L&?M
check all 3800 ufBMhFR;GyWxvw@tJYD!shn?ZIPonTwAi+%VEhE%*aR&PM.$C@+QaaLpZej-&vpEdoM$ygGY&dHlQH.lzg$ypY.dp-DOLOh*rA&HJdggANgC@KYe$Xkuluv/
check all 3840 +isDAOCoOOuWtjykrZ%BFuTRXtyIZvwFbO@cItC*J.LCdtmmx%aZicG?/SkVG/eRZ@/z+cYmEVNfvAcEdqj@$X*&vbjcT%hfg;zf%acSiIoRUdtMaOGl/vPX
check all 3880 TRDBXcDqtWplpydGA/wwhOb-mAT/QVE$d/FZONQlrP+Y*aAbpAuOpM+Hlh&VQ;Dc+$!x!/*pk?-GtonYtKhYIWvMq.-pRq..FVJCD+g/alVN%EvPrGaw-$U%
check all 3920 jKOsuO-cSj!rtxhGLvfO%NqEyBejG*pf+GKmxTLOMMFZ%PUM?kbMz+XWP$gRih*bZzk!*ho!tGHlQAVg??@bSLjVf@%JkUE@OckFz@ecOw.tJhAPiTAtInZQ
check all 3960 GTrnO!qzThOA&u%iDAdGBIqP&%cEttOYcpfpcMY/YXUHL*tAarY.p!Eo@LIq%KUVPHGwAh?zkzjWTYDpchlka;.ghq$BAZaRNTfjh+dLkxSLUOsJIKuTXRsB
check all 4000 saQn.*gFTWb-q!jqtFwanbj/yuc/*sRQ;hfIt+?KUD@z-GCBdpjfnCkAM;-NvO!nQm!OJ&NmjgqmOWho&v&;jvRAExQQJ;FkRIBuk.bHXVWvcegksLxANoB$
check all 4040 V@X.E%QB?VVUorbH@pXqLPcNpzwK-ItPIg-rGU*QP?sCY?oBhMpTXacSnhVvCdC.RYnQxAzjZl/E@Z%epIv/HzIWSFG-?jEVnZ*.!CockNaB$Tw$R+EkSUcL
check all 4080 F+DDeS@?mVAQreHBuxGK.g%Tiy&$NSocw$ppSmL%RjAd??hxkkXQyl*%Wyyo*yjUFFf%kVp*VhIRldJkznXbsowE&+PePrOXcIwQB%HNYSGDB*gqFq;M*tZW
check all 4120 @wYEBk$/LL;&QNaaeRavO!X!y;Z.Zq.EqS;iqWLibC&xtNhM&TDk%lExkZPsQ&vPQ$mzXFTy*oAMpH$IfROD-tMRZi@my*?IzK-a&wywhoyQhs%mp&kdQ/hI
check all 4160 ltKcshon+Dm%MIXb!eJyZkSgrlQO/oEplcE-q$;oMdXmm+mZm@$*uKWbquGX&paUH.UoyNfxCtPgrnGhrb@JDHPJxyk&Pi!BQh-mQMQn.qI?CnttGUG!GJ;k
check all 4200 *B*v-&GUfN*dMbWNaBnyTeq&VSD@KEdFKLetNMknEnC/%FWaqNQR$gXb;w$uOXF*hvCpf?pYYNqBqE-kvikjEP%m?f@zN%DNFQmNNInBPprGPTF-aesmxFT$
check all 4240 umCGkFoONT$Hf;fsHDnYZFQ/&Dxq?LTY*;ktEaHl;ROsn$KKRALZd@bZrKeChppyN@.EPL-Jbr$j;Rl&ciZbq@RXycTkAaAl!MTAhsfaFfpWz$DBt%rwpl@f
check all 4280 $JFdHteCZ.MCaMRmHXCl.eqtDAUgTaa+.-dSdyKIdP;ppEqoQPmvVSZmQynCrVy*/C?+qmxk;Qm&Abz%*PIaP-EJ%wEpUkKa*NTHqApzYhZyG$M;T?dUwn&j
check all 4320 rRkRp&-@NsFln@aiygRNrg!HHS+GEEdC%WcofjI;HTp?zejFZ%x$g;&mzg&$V!Sxndq@?XL;nYqjJSTz?+?MhCfc+te;./X%cDaTpzoBrE+DV/lqLvLjg/t*
check all 4360 EhSEPCd%*MmrO;E-e$xbRYS*d@husb+nS%MBTNj@iPU;FlIMt/PdAtZDtqyAEwyWSC!rxuGmzzyjIkxDUhrD%j%SZB!ubps*R%wvlfVPtWrkBnHKdKx%;;Ja
check all 4400 $ndpbL!PJtpw/TXHLZuIc@Mz@$?bCjJG*e-oMtLLely$Put@zSXHdEk@UrkqozhVhvJmEgeVrPgGCNTFuRWIZE%DHYEOASovhKtZFrqvFyPD/@L/ljEXiYme
check all 4440 glb++.z;jtezaAx%KXzTSkt%;&eofNHszwu@WbbR.yKrgJkAHPf?.*Z*Dt*s;qioa-sRfwOYuTxucrz$njD!Nto-Nj%e*-opYLxjdYqSunuTw/XaBxKPd-WL
check all 4480 BNTAk@veaxBUwZf?I?*E!MPzgq-XLsIgBHRt$RLQJzsA+++*Irg-l@yOc!jdBM@zd@EMqVAMPG/sNhahQXBecXdp*&lN!bXKP$LSDkkh!d+b/CPeHySG&LXH
check all 4520 eETRTC.JezvBPtXPrywA-nmJwsvgEXy/sU?G&LZcyvRR?Ou$xZ&u/.-PruyNjn/SE/fgt%NEv$TG$osSc;CgAwrdwCPMJNUUk@OJm!;+eiY%KSOYYBKJ+.V+
check all 4560 if%&lr$ooIT%QQyib!E.jwhd%Cw-Es!VaGYLFmiThrLXWwQcox*vnFtLAhzXItt$Guheo$j.ihrp*UBWXI;GVLmfk/vgJ/KSIpwhGFPmHboRbEwWV@ThLXHL
check all 4600 JmyFF&!w?D!+tl$iqTjng%?*PASwWwsy*kfif!*LjMH@EnY%eOcoiHWspWZx+ylLTgO.Rsj%U&JfP!mCdHA/m-V-QpsuecWPENc.Gdtw-jKAXwVs-O/hH;EI
check all 4640 ePRwwH/HXyepK%M*!a+sI!PVH*$*eNz&vCJLu;;V;q-rb.!+MjJHE;dcu+PwaRIOtj%CzD$$EB-@cGE@UpG/R&HBm-qiJPFLCcY?IWc!Boz$kZphOhzpOGjy
check all 4680 ih$?sjvVCtvUQ;Fc+d!dNS*M$;&JZEGysQsnokPWvjod/S/xw+M-ZydgFOb-RCJVfZAq-zdS+!/vZBEj@PKE!nJRuD!xbwtXxnbMf*?b%@ipqe-GIrOiEmax
check all 4720 DGyRqzw!.DrxcQooPwk;*dZ!%f!RT+Hoku;WWbGGIDUFeOP@!-Mpwmt$XJeuIX?k+*n!*$&!$!y&y!NUyDQggc/sJb.AnQZB-WcnqVoskK$dg-!OLQgArlLJ
check all 4760 bPFBsA+/ZLHni@jRalAn**y$vAw-d+wN!CbF-KIOOCK;ZiqKZPAflQTO*LfFWHWiQ$oP.iShPKOlnFXUNIgSFMAaHs.xdIGdVNVz.W@vjaf+&DnALsLFr!rL
check all 4800 IAdZBwORJN.FDQ&.Pvo$@-G?k!*JyVjG/WRewf.&;vnHmGrU-g;!qSSdpVuktNyqz$X;DQjhrYn*/+E*?/sJHklWMHWFYRwweHzq@lYaD.n+agMBgzORYmMP
check all 4840 tQTk@VzRcKhujP!?TYMgAYDA%?pEGb*sYjMdK.N.DlAlA%bLzNLW?GBt!@DzPAxueTDlrg/Lg-+Fs&D?tCkNgPKfHezgTI&Y&d&Tak-MD.Cv@T!BjQ@LeGD%
check all 4880 fyAALWeHh;-$oniD!zmkDNsn-fIuPkTcZj?PpKlpXP%g?auCtY*aOOpvfKXDE@Pa&zXiHSe-V.WEV?A?jAQr?Cu@nFG!G$fmFoS%yP-Cc-yudJo%uMwrxEma
check all 4920 iT%tq$MN;U/aSyjmPGcwebbsdjYLJoyUePVLupplfDakHFn.csYNtzIvgkaqZf&bI&TfL;Xd?CvJANoJFcanSvp*eS@hLMnbIKo!yRFEQbzJhOpOUdYupZkD
check all 4960 @RBRVDEpOLKRQ?-RQr.h-yWkSxIJ$.LoSyTykrVPPVNU-x%*/rGQH&GndOnRhxkHQBalWfApUu$iyaVjKnkD!x;sTfqmZa+sWQuuFRt?vdNhCKK..VbkgsvG
check all 5000 z+J
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;$qp3!/2+P3.d2U2m3QA2w3f4I1*5v9W5s6N3-2pY1Z1K1Z1Y1;1R1?1Y2P1D2y1H2R3C3H5$1gkGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39zn2*1w%
check input 330 U1YI1n2P1A1*1v1k1y1G1d2Gv3u1%a1e1L1rw1D1a1S1iO!.191M12j6M13L6f4@3J3@2f3L3M3j4G5*26G4j3M2L1M1j1G2*1F1M2t2r1I3U2%4y4z12;6r
check input 753 YjRh2y1Rh157y1Rh50IoHedxm.slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E
check input 1076 $J?yhNZ%YPwQywD/dC!ZHe+WDuz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn94wvn120-TL3x1G1x2Hx2nG2j/2Ag
check input 1413 *k1!1ZK2&$1z1Vb2Z8b23Z6y1u6&8!34&7u4y2u4&5!2d4t7w4p2Y3;4u4A2W8/7j4o1a6K1@3f4Ii2$2?2b2H3G4D4M5c7o7f10@7A4I3l2Z2l1I2A3@2f3I
check input 1738 E6N18E5I2f2@2A1I1lIA1@1f1I1E1N1D1t1g1G2K2@2K2g4m4W9T3Z1*1K1vQZKESAEKaRlPA*bR+jL.Ojc?ItAzPVqkg$sH!kISsqdyODj@+cltnRNsw%&!
check input 1906 dM101E1ZM84%197s181Tn@ov/N&H$XqF*GQMTBGIcmflGmQTgh!Ob!Xtsc?EMzdS?u/bxqyoIJ@GBP?SUstRHs+iG$*gHQDFvzHNfhXWZuNXISHslSdoIrbq
check input 2578 *sqd@SsDm-x/Fw!LypCdR@LNWx!mOE.zs*x$CUidbiB?hYJ?rejp@UvrTS?wq./qHIJ/tJv@;HC%+M&gdYIRHq/ABRacCyNk;+lAoxmAa@PyWCzj-kP1o-bk
check input 2698 @Eups1jG1Y1a1/;1!1wcXVG1$1Fe1B1EL1-1l%1P1yM1w1D2WZs1hV1M2*zw1sc1ORd2%1q1aR1o1cuy1C1UZ1j1x1OUE1q1f1P1lOm1S1L1H1v1m1cV1y1B
check input 2821 q1;1NQ1c1p-!%gwF+p1@1A1vbvhtfqOnMXc+k-FZ$1XZ$67u1M1u1g1@2K1o1/1e2l1h@P2b1M1nO1v1t2a.1C1+1S3e1j2Z5f4e10v4%X3R2z1w2C1ou2&h
check input 3036 y1/1y1Y1GjM1GZ2Gs1c1E1J1Uy1!2*1n1&1S2Y2E2q3@3XL8r5D1/U1Nk1ZsIGEGIsZ-1!z@1X1Lbj1p1O2K3q2k6B6N3i2&1O2gS1a1qUnE*Ev/w/TWrMq1B
check input 3195 c1b1aR1yL1/2G1l1A6N8s1R1C2V2v1.1/1l!-kB1+GLBFBLG+BTi!l1/1.1v1V1C$1s4N4A9IG3/2LCR1a1b1c1BqM1rWTZw/vE*E-Uqa1S2qO&2E2N3.2B7k
check input 3365 C1K1+2Z1+1b1@1qE1De1DX*FkF*Ed-1!z@1X1L1m1V1O2t1bYHGi$yzmx?scKShP!/N.O-@K-XTwN*&GWiA+oVq-UENZXCBMj@boiqc+oI-UhIgx6rHJ7NF3R
check input 3501 nFQ2Od3jh-m2j1w7Sw10NC1Ue4R2H@e6.t1bS4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXkE67Hgdc9z1c9d17R28u9Ru9R46u9Ru9R13d32c9zc9d46c
check input 3994 zc9d46c9zc9d46c9zc9d46c9zc9d46c9zc9d46c9zc9d46c9zc9d46c9zc9d46c9zc9d46c9zc9d46c8y196.5-1F.32-3F.56?%ch/gmAj.iH?Z@paP+TAp
check input 4996 dTRNu
check rider 0 /YDlF+!ln.hJspmxq$rmOB.&yEFEbZXRvgvQUZ$HZuDQKSBXBHCbmCVJSyoiCXaJDIvIOenl?LtNJin!bivPpYrusN$PJzoDRazEkZXwrEa@SkRWz-TzWVPn
check rider 120 iWgbV;/RUgRIWzrbGJG/%T.X@m/?yT1BwTyEZAy?QLX1iH$KOf;X1T.AcMOtEjVBvHAMpsVLgwM&?oF%NUwONHD*%FDUNtvqF?bnIe*?xJYBMqRelOw;Pp?k
check rider 240 pxV&DT/bm;.HBDkXHIBOcNUT*@OgLkZsg-4AEHFyuAUPlze.*oladiPRpr1PZ.BDuZDUJQMSC$FLZ*k1ZAobBgIViAQBbibK?XvTFLD@hL/UjC.b.xfZzqEi
check rider 363 W1LKXtBX!VNpL%bpS;-FqdFr;Yp!bDmK%dhlB/KRkjgXrY+zSJOC;rqBkWHKB+fxyIz@alR/RG.J!Vbmf?1iJH.ws?&mOjs.+JdeUkIdWoVcp!pI*zGSX;Nn
check rider 483 yqf-w1%o@!ZOHTi&DTEIWfV%nS*bSZQVgEqW!idn-C@Z@E;r*ZqixaY!eJsuCYa?$u?wBTFJjLbvXsefNUlAb-ub$ubX@g;KLA*PgzPJMfxd/GOTshiOcXQi
check rider 603 R+qxPhtFSljqJfApXPU$squOK+hwNJfz1FntGsyLzgVhs!&b.&*@mLK-cnKdwVpbQmLJgYCFnC1bjhtfnoc$dJLQEkLxR*%+%s@Prp-hHFlU?t+PHICsWB+W
check rider 723 S&$?%PuB*jUIMk/q&PlBuD-tzxtCTjR&roOTbLhbVrLs&kvu*C+&f%$lasVqlKM-?PsxsaYQxhyFPYB+rmr;pPv$qpIRTNCAs/jDpcwkyjF+Slu*%JwkeO*K
check rider 843 ZtjY$&gPg.q;@Dh*T?pIqSwM*;GLQCNV&gQPKXw/yZFchKLDVh@oxpr.H1vRauhRDpP+gag;NOvfZuA@YcWAZOEufzdqx%RSO?GLQHIjZcaRy@XNIzb&dEHJ
check rider 963 FZ/SteRTZqbOreiVLiXbHSkvZjiSBCfvphENi;y/pfaeOBu/d?*Uov$&X;DCBMZsoRYiutLhyVUZzTtoGweXxLsuXJXGuz*K+uQ!%CckNyKbfiWiGq-AgrS&
check rider 1083 hdOAUaS@MCi$QIrWOoPSrzu$kAlzj.m$oE%;IhTIqtnLgY$CPZg.LEbSiBZLYghrg$vyp@RYuWQU&xbLQnCTX!c1.KHPDRC;R!tidiNh&t$xs;Fne!Wk@fzs
check rider 1203 RlTposUBhv/wYve!jLipq?xuf*C3g@xM.!;j$EdHc-Bf$YPr%mkxhQMO-gS1gz%j?rhqzrcUH/UMz*sobNTkvyJMmHQZ?O+H%!Q1T*1Dz;LniH$Olur.luXl
check rider 1325 qmq$1iU&@usNjRrzcbqE&.vQGs/X/uX1dfqMm%t$vKGa+ZDgHGWu$ru;mKQz-QTZv&pZinXQ?adamhoQYiM-AfyFQf!$bLvW1l%a&v%FXcMUk-FhNUt1$bFa
check rider 1445 JvTv/MGySaIz$-r+DVfvdkb@yT-+r-RZQ@NHamrMQMbBYfrsiXMk$ju*!QlHw-ied*-ocCK?%evqwE?R;/$o@E*GEiE/PJji$Xmz1Zz.N+Uuen$iqz+L-wSv
check rider 1565 uCujKz@/?OhJPhiWLlh!CjcQiXnzLy-L?xol-KN*CIhY*w?Zu;ye?;.iog+b1vnf+?HIoEeYUtSqnGtxYdBTV-DSmFqlqvgx+hYbXMxkU$gkiZePhL*qQv!a
check rider 1685 lXuYfP.xksE?/1H1NaImToIWHMPMKQfHB&jKGL.THJKkK-Jr-AHOKXNI@keLRH@NxYd-HkzUTzWo&TfbwoZaOAmhGeKEifvF!LBJepmt$*AuJ;wR+o%UNsJi
check rider 1805 %H!ogIug&g;%U&lEzrWgUOQ%.eFYFT;BaSO%Uj;ePyMFBVhHYtJ*yGSK.JfS&x/MZUhdMauoOiQrW;CAw$ZPdGRX&MUwWUkorykNu+FwTKc!m/EjZNH$Inkf
check rider 1925 j$ATlYt+edVeIn*WMiAW@A/iseGR%aD@XpCU?sPJGSwLkK$ltfG+zXg@+oEsfHaVpLz/e@bxFi&y+nZHnM!Kz&TzN1%!QtM;hm.XARGxfMuX%h1mj;.UzWr@
check rider 2045 xQUyUlNQvntTJsRf%s-auaxj*JUyNgRfgJvqyBWPNrLFQMJvUu@hG@+asR*oEHBbx&p-lts@hdBePzGatNJpOTQ.;-l*cl1YvXKmxUkupRojBwOTVI&xPASO
check rider 2165 *cMUTSg*FscH%pmZ@Pq?KCQWR?+HdD&Qo+bx-pVMcYfoQLzu;-$UmPWdNjFMWVSciS*i$rivw*IX/-Ocwx1r*gl?mPFtkRhw/XnPxgHl*lrbNfzn!EhWphz@
check rider 2285 k?DmOA;Q!*H!ve-+?z-YdEjAu!VHLnNmdN;jk/DQyU%FRoqyg;jtWdPudFeUlIxn.IhGoCiuYqUj@xHBsUvsvW&UMlWE+hvKmniwTVKONnzOSZRaFBsF?vmI
check rider 2405 UoOZ&DHzsmuOWnKqemg*if&VLbaco%tg&bnNx&IJCvB;RtdH&pBzth@WwpCEipsbctRiNDiRrlKZropgWSgSwaXZg/V198PArmXTwu?yhj-U.gUEsykrgb@s
check rider 2720 HKbOinNlDCihpPG-fiK/ihso!NpfzYRhq-B1i&vmNMo*F-1PsKw/kRtkjTD+njQRzGVK&/VA%Z?c?WjYJsLWf1x@M*/Q+!fnMDexESIGD$QME-rGzEXYRMRz
check rider 2840 mwYrfCXAsEzF1WKf;rlIbG-NTDL@!ktanQmUm*LDGh&e@Hilzus/zsNVSFTd?+XLI/DHdVxUR.EHRd1PnHZTyGTQPVP!-FNAWDVoCwl1rI$ZmzimrMdiOIMq
check rider 2960 ziWA@W-Q-moUm%hDQqrWN1I&/b*bmbxel!OynNZibKZQ-urQEpA!siXJ*AlTyY@KJHLnVlGwBPef.ZdiwVOWgGbdklPcbqf%!ha;$oum@UTCJYwEBc&tctxY
check rider 3080 gCaMolWSbVxkAxNdzMP$EBcxSiphWepncwOPUjLh;bpyHbUixVIeIgZvhg%VJr-/bRqC-Ezjzvi-roTGYBeTt@PIduz+-TCrMYw%VtdxYQpuT1b/ji&D+@$;
check rider 3200 M$xof.fcCSvZjhPu.fNpEnAPH@n+Uas+W%dkc/fFjhSYWOtoUj1t!@!$!;./gy%y;LDRCSyLBLRH@uLG?gbQ.cO&JDblyeoWRW./HtwmTPFUlBRQqTXlfMta
check rider 3320 R;FM&BOLXKGwkhyz+CGbGISD%@ZxBE+K?xXJN$cgdCloJd%zsr;Lna;GkW!OUYbMyr-Izvc@GXliL1kIQ$*;ukIXahExKr$fIrH$k$uP-uElT?cOenkj$c&T
check rider 3440 pSa+W?ZtYgNIYzT&ujTBcgrsIYuc/tYseTOue&LwmTANM$tKRG+$oKoz?c@zrJ%D%+-gHoace*M$ntoL%S;KJGrNxCav%lLVQb-OoXpbDe;SeJBEuwKsDcZg
check rider 3560 L!+jmwZncG%2rSsUdUlPZmqMq/v.UJRQqYtIlAn.MDioqToRCaMOqZjDPf1W?kaAXiPz%e/PgotojAg?dUEQEFVG1HLSWvPiuQ?%kIR;rQcFmtAO?BPntfS*
check rider 3681 gjI?tdwpUR-%rqhonNuPy*mc1%DIUiQPQ$%TukwR%pbsib!oINH-xpr/EGk%gwXicitLFzF!FCOLQSbV!z;JbRTjeMwGNMv@orQq?CnICqMRaM.-pfg;qZMj
check rider 3801 BcSqaN.HWQq!hDgH1BqceprCH;.lemD$.E.Mvi+xO?Nh?1-%bC?cgQFP@u1joAX%X-utRiNwJ/rBdHIVTUmuiCi!jwU%O!NrzxtChx;kPDlh-;rCI$J@-@r!
check rider 3921 Soy;$XYbzVjGpy*pD/rRzf1I-Mc*?KUaZKbJ&ID%1bdLF%iRrvtBC%a1CdZhzUg%!XnvMgbkvw.ZXQn;pbn/ge&YZla-nqsmil$XW-MEI/eox1yI*MvHhr/L
check rider 4041 NF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-ME
check rider 4161 I/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.E
check rider 4281 zN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFE
check rider 4401 NvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?
check rider 4521 FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eox1yI*MvHhr/LNF@?FiEkgH-HulPryRFENvAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/eo
check rider 4641 x1yI*MvHhr/LNF@?FiEkgH-HulPryRFL$vAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/KsK$kv+OWH?PxTfsPqs&XbknH&kCYI!&SL$vAM.fJ%v.BoTr.EzN*z
check rider 4761 wtsmil$XW-MEI/KsK$kv+OWH?PxTfsPqs&XbknH&kCYI!&SL$vAM.fJ%v.BoTr.EzN*zwtsmil$XW-MEI/KsK$kv+OWH?PxTfsPqs&XbknH&koDrFt;WBVtD
check rider 4881 K!IWC!$ec;1DLitlbf1h%dsJdFHLAOP+hwuXS.;NfRm+;iBqA%E1hP+1Js%JZ*%DQ!LAVzBr.&.iRT.KRQX1tjrCFEmDKXM*s*EAWKI1iUzXzXbV.+TAeWb.
check timing 0 bCFHczTVLGISkK55hPT?UoDj$wDCd55gbdDqnXp&*glg55QWzWzegQ?FG+Y30akJr1XlZntzQw@P-HjSeQN&tEnjGkFBA*71Pia$;URsRcnMt55-+iKrbXpD
check timing 429 lJIy55liQ-lAZtSkhLn55$p+?DimB-Zt$F55fU/SmXW+&D%;l55JLQuHPSag.LOT50Sh?SlGqA/-lCvQaSn/lK.!1N%jJOrZ.Jex/;mo+TOhFA&D*G%j$IFV
check timing 809 cdBYs!+f&sm1$we/%k?!@M/CIEB&/PuXSe+!hFSi?L1fyQs!63qyz$frUeUcFEswl$jN-URHpgkL+Z&grjRscxlnTFHLpxjC.H-%kxNJdIGbEiIPatxNsaYC
check timing 990 gF@PgyqAK1Wp/HRNzuwFGuXcrGwy73C1;.c%1ipODP;FIB;rf.sjzgS.AKL*DV.y@dHg/ylBlmE/J/g/TL@A%evcHEr1$jJoImsto1WM.Uzc!W%yUzLOcgzh
check timing 1181 sVGXIH.73K/w/*CDVd1-syrYfWugme!R*l-BAKePtzqbF!IPT.VOn/ufv+fTQkYNJX.-nQFG$Ux;x%yRTYCc/Ut1vAHiS+oXnlN/E$-auJ26/B%IlfzJrTbN
check timing 1431 j%HtcqnqYxoAs25RUTn@QD.S;QjI55/mnkVwtE-SBaL12YysWmVD&t1&*O71FfH.*FVBDsQ@g55RXICkYOGBMNsD55JaBVAh!mD@DPE55Bdl?S;gN&%rSZ2I
check timing 1866 RQDauGmOWDSzZ$Z1hxiCjAJueUF/;gtbVal!/Fy%NDN1rVTD*Op@avIR-Ay1z%kn!&*uQcv%CWvkP?YHqWjIpcLdXcjP1bquSL/kDG*fXLqgeNm@HdBCbGqb
check timing 1986 T;D*lstoaMi12@bI!e+LyxHi?yRiyo+*Ufnw;PH@HmotSunquS!eL/foAv@;dqOPxGC?ILRJMjW/fJ-di/nARUS&kZfqo*amXTuL$pCHo%;TSIU1fEd-sedg
check timing 2116 Ix-V.55wWKOAzaiJhxm@25UoMG+/gpu;NiB55jIO?bjBQ*rYrYa54U+Mc?zSsnhjTu38b75Dz1eYfQe!GihcXS&$b/ZRXu@B1DLsYV1./U$CoLoUd!%Hpk%w
check timing 2526 ;*o&?!Qdq+Sd*trqP;L;CbFeCoGXgNSTerwEmAjOla&njaN;MJslOqYqc@i!HB&h$H102s165dh&@u$yOyxHg!i&CjJCaeSBD;/qd%GCsvbpHX;ZaJLSMDB$
check timing 2907 PgwkFKOKSWcUpb1HdAlrt@KfFHeU!113RIU+i*$E.k+1k55wEfF+zme.bL%W55PaHQgDxsbfArT55m$qK.&Qv1RNwh55x-GC%;TcF+O*H55EW$oQBK$&MZJC
check timing 3414 !1YQ/-THqaTlH%IUxAfyeRwNX.nQaEoRs;.zjW&p.Pjw@JZmwanPtH!exk$X&a-gA-@!axhmptx!XhSvrX1lM1HGkBOsov;NSzA+RBRWueJqogxBi?kXBZ+X
check timing 3534 ;tOINZW&Ya@R+QJWJyfV/m-pO$IVdyDbCsZV.AnXHragj@-HB10gnb1*@vnigdf!pd+Sxedb1+VXGk!V!mxqU&6!LQSOJG!LkAUtJI5T%J+dmeY%!z*E54%.
check timing 3723 dE+KurZIZyf55UgvTnqrhiXc/G55E.-*gVFwYIwQ56zD&Wm?Uatwa?U55mNiAqcEFxn/i;55uPC$ur+&MAs/V55AhsgnXz;Sfxw!55wjVOJCuP!AOKk55VX+
check timing 4268 nC;sOvePVn55Zxw.MI/KyqOce55X.@TQe$S.+WyD55RlIonOGhwhieP55kJr$HPkalnJ$g55iMrXwKsFaomXP54hDKO-$GNE+x*ewY?di*A&dWqejaHRd@+b
check timing 4705 MKU*sUK.ksHcup*tJVQ%tHN*IuZ;MOeSZE1A1R*SynX@R;RaOgV?;CksH*D+N1L41oW/g/sYScj%L.54bZ@/ZU1Cpz-iNwmQHfzYFTburvX%rxQ/%x$;KI@T
check timing 4917 dRQPqv+zYos%RKm?cAIfQ/*DPzCuwWNn*owtXbdSywocYPjiznTZxvItfwphGQib.%MzNAbcKNSM%OiEkUhu
check grabber 0 A245T-ZaA127RPA372U$MpwebJsoO$MBqBatBj$st1aLiKTn.$SKhD$+A?DMK-fxtpVyGzd%jMg/Td1E&W+Hqm+kvDc%PFD/vyDzLd*u*Ci!fZx@?y*yRuGu
check grabber 855 $d-IjcxjCBmXdVlJXP.YzKTstPNzEZejasF/ZyJBXplC/SzOEsOJf@&h$eyJL$Ybd?xchfRjVtoJeEjx?;m+-FlI&k.?ELTHE%LEMU$jnbfZ1UAwgiRBN1mE
check grabber 975 OqPbG*@vLIUmkBG@yc/Y;R;r&Koq*YoHE!kFwAj!gGr-EXmI@hiMjaZwCc*+kNScGz!JrY+/Bg/t%prHqSGHpoSLvOl;@%!sDhRqlVPiNv%mNzQwh!nIw$jh
check grabber 1095 cel?$JMjw&uOGHhu-iv!sgoWZB1izM@nJZUWBQALd.*KfgMUh-wVgnqANZUF@HM@hVxcBpw+kvgS;QghWB%Oqj$v.ndWfcsFXPyWGXkByvGwQOrvDc&VYern
check grabber 1215 Xz@fMpkY@LAHY@dktfmT1gLswaHI1msnCAzwMAKSgjZwpWBQmRiHAXVARC!/iPiC.BDnU-I$IYxk?/!;%gMJCaiZQTEHbPL@n%bfKqm;?gOjXtXQkgjfVx@L
check grabber 1335 XNCS/E@VApvMAcyZWOyBIaMNyN.rNBOQeicpf-WGVxzXChdcRUMAlgo+ne/NhOuePLMY*nWgOZSJ.spTAvPxQT+DTNga%hVbc.KI/MxO?tJEurzCZFS%!I@q
check grabber 1455 RfsXV/CjzkMue1lM/ghJp*m@m-PoqZjtRCHdRl@EhRmb$Q*WUv!nDs!?RYk%av/YMcelfeUszHzbc@$/F$/LqGLpgQn$LbXfvE&FmIkQ-svU-M1ZCWq+qtf%
check grabber 1575 $lVszTvAw;DSUCDE.!pOakA!fb-uUMzq/i*GyQ1nW@+ph$uSywMzLl@Kg/x%QFhjzbXsn%Fp+vg+!q$Se?uOX?Ig*@lY%wlcrv%.tWRqD/@-PSIW&-CZHWh1@
check grabber 1696 .eu;tUiICbXNXsM?G?&WVRgLfUDpBVX1jLcz$bE?TZsrRZxLjg-%LXkGjtL?S/;DzMvgDc?Av*ePl+UIWTuWqG!d&JtLkcgYNVrw@nU.-*pg@tEV?MtAvoPL
check grabber 1816 dgd.rdsEQRxjvRtQRe*FZK.COs;xEYJAEp!dNjN@O&QkfGoyRhoRu/noUdYK/wZ;UMuaLy&W&s+msb%T?YOae.gsaDmBtqo&;Su!?qObxwMXKbcCEQE-DS1p
check grabber 1936 rsGDSPvp&-H$!aWj-JvoSOynhGh!.GOevIPavGoC.bJGOM!Oi-&.T@*fCT;eQX/wbHYprJX+zAlR*SCrOjNH*E-zGMEaQdJ?iytVNkDs;$*J;MQb*%lQnhyK
check grabber 2056 pFBHQdL%KC%!jLTMhVOCK$-nk*DaJMV-q/Z1TF/@hiSn;HLOjYBCqSmiXm.W;R?CLm.kJI/Jc1q&MFbSo*wOc+zM+Q@yz-PbBUqi1Dh@JqwY!xC!/uVzGhBH
check grabber 2176 hTHI@FBGRtvbh&oy%WrAZDvPxUc@g@LAX*QpdkA*IDpR.KPzN&s/jMNDfA;IsEl!ZJjwk@ZHsFBcAUGhwdCcRJLI*.ur&G.D*Cyd$R*RAPLwvSI1?+yuj-fA
check grabber 2858 t$.lyG&mFraIkGp%MrJm%iU+rjGeny-CF@AgXdihQ*wl&RcXYXvP&xF?vHNyViEFD.MzUAqIpvQ1ySgv*yEl;Qc.AqTqjor@Z/1f!Ha-LZglwQj&vSb$G1At
check grabber 2978 Y*zxZGCQho&+eAu-rczG/ENjG%BCZFoz*Lv?d@VOpBg%HCTL?LoBxSepFg.X?PGfxYr$.AHBtB!/VbFPC1vuwzG1*XqXdXnkRzmr@ehythueiJmDr$dx1yRw
check grabber 3098 /QLIBu?xMsNa!@L.fishymB*ftFl!JUjt/!qVkR$B.v;cOJ!uhB1*KEIBnBoJr*MXp;QAR/p%$aiVWziTcPZqVtCNWST!dsJjg%.Zf.nNzkTBCcBSEKh%qa?
check grabber 3218 @T/ZUlwiNsFPrUEwg+HCG*&V+jXmKkEp+nPmJA$Mj@td*brfhqAekEXBEYzf+yhIAc-L.qsRtYW-%S.Wn;znFNqk*pVMLVbA%B!QG+MA!kjrEPgu$aI/SJjg
check grabber 3338 R&NoJg-EqTalzhF/z1Sulk*JrX&Qrpn1cGdTyZ/?SMajp@pmJmM;qkPG%LYqoXxdNS!LfnipBR&nAz;.IFJ?B$lYQBPn1FJOqg%xQmazMpxcRdJivysikd;F
check grabber 3458 UL/G/AKtUELEbLuRvLVFtZO%dlDA65k%kI%os;KVElA144pJK?@EhNpGXzEBQiCD;OCbEdsLVb%ixMgeqKPiIPR.nR;rGatTpGiWPi;kfZRcf+ab/o!$u$L?
check grabber 3782 qMICyTpc1&HVLP*eIJRpvnSVxXwPVdfxOF?UQO.Ob+MLc;-TEg+t&iVlE@ciJRPe;UiWGYkq.O-$klr@rqsmS&yFe;xDl&1qofsfV+TEe%GNyd.;1tTG;KzN
check grabber 3902 s;KmS+IrjPfF1NI1FVyh@ygvQxKEZwImQzldp?uU;HJaEXFG&yK1bHY*pOmzWGSTURjZJyFz/R;?@yiER+C;CEDs-*VIOPmXvK1sifSprqtKLcvbn;Asn1Nx
check grabber 4022 ivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgt
check grabber 4142 azWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1i
check grabber 4263 S*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.d
check grabber 4383 gf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$
check grabber 4503 &KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iS*pL+;rMkpCvpgtazWq/
check grabber 4623 IgmJVAsn1NxivyE$&KeHjNVhNtMODu.dgf%+.OTedkz+YS1iSyE/tcrQhL.O?$Nj*Cob-!PApGhar?aEMXv%uUnORPXLAxDYEW?@oxHyiLNGMFGalhJswmE/
check grabber 4743 tcrQhL.O?$Nj*Cob-!PApGhar?aEMXv%uUnORPXLAxDYEW?@oxHyiLNGMFGalhJswmE/tcrQhL.O?$Nj*Cob-!PApGhar?aEMXv%uUnORPXLAxDYEW?@oxHy
check grabber 4863 iLNGMFGmw?zyNCZUi/gEROfN&fipAV!tqBzIwPY/obv?S&Erv!DMu!z&ZRXJE&D@QkALT$Cl.JpAi-lQbVGYgXxkM-hGAn?qTt&FxZyFTlHDnqnCb%jkndNs
check grabber 4983 fE!SPbXmZr*PV%lJyQ
check race 0 B68O67k67Z67m78o67A67B67&67k67j67*330r169D169x37+67e108$67-67t67e49$109n97M67i37J67+67R143VR367S71c113k67A67D67S67M67i67a
check race 3570 L83+66A67*67!67L67k67f815h37s
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check mover:5 0 F
check mover:6 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 L
check prop:0 0 PTX%BnhH*SJ235fhavSCM.H$kNRCzZwGZKNRwMzL?+j/!/nzeqn%r+WlCKRTE&/JvpgTbaC75o/CdX!k/TPxW.HZqMky;a+%CTUx.bEqAZrixn*je*sUNG@;
check prop:0 425 W/T*mh*zqkzaJCuAGa%KtSq1SPa/vD$dVTpT+cKu&HO%cCKmSWQ1TsBFbGsVwYdp*AaWeNbezoW253jxYHRY1*;@DPYhg%POL+jsAXHjUE;.cS@wLi;YlZtE
check prop:0 795 b;ZEb.x$GFXyfzetTaPj!xzlSyrxjZg!KlAnztJxev*;?lFeuTUMA$xQMIsWBpqGh?*@/ijO&ljeNwa.riQKtpdCq/xH!yk%?DycpftE-YifGkszSBh+nctC
check prop:0 915 sqN-kNLT?FHuOjlg%weLlCHINcMliOXvGn*nCSv!.?s-.B/FA1pGOtg-;oe!;+zZ*d+ngPXPqW$hmvIWChObef*tZVHuOH!+;GL?*FhJIlmasaVRS*?W/wCu
check prop:0 1035 x-HwlPYGhcLT?OJ@GM%IX*mu+@QTKFP-j-YlizVu&FBjQE?NHPZjoSoGCkwP?zPulSdEDGHMCpj1Ct.+z*$qUvy/fz-R+JhFH+V;%j.PtxCGoZP%HtGusCeT
check prop:0 1155 DKaVk*Av$vE;iC1cOALd?rjQsAzqFq?hGpu/%v!+W1-RvM+KEfDwL*EcZPsceWXS-Zpe@zNkIYb1p;Lq@*hyxXKJGiDEwKurAR/IE@I@YDc?-@n*zQ/g&PWb
check prop:0 1275 XIMI*IXMQR@&FkQOF?FVHtUHthcuiFNYOeUcsfx?cYAERt&*VRIauIbmydobSuLe$gZP?+tRcgCmwxbxR/GeRbrm-UZ/roay*uBy*CIrFc&RUj+Wqx/F*e%I
check prop:0 1395 GL1VGPmQn$GtxbWSpzGgRLOR;/Th*NHB+WRAvE&jEKy/gvoXBLVrf!/GvKMPjRWLt1&fvOAgZGXEXcdJYmo;*Du$i*!J1CSKeN$YI1tK?QtjgkEYSyTFf;.G
check prop:0 1515 QoUt-x@dla-bZOeFvaLOB!vHdTUSMACh/eIZ$sRUzcIiKk/RY%o;vgDASrYL$yMnvy-;vnh?JriDUOdQBN.f.xIqT.FbX1cxAi$v$byWJRlbXu;1PBRA%y?i
check prop:0 1635 OPdKtDEzSGVaupCIKC.ylq-v?wlbBk$X+XSx/hDlnSgdp&*Lq.!&t1agtriLphc?TIoBLBYzmPCS1D%Xoh-wBmHxN+@%KXOezXNX%jMma-p1AqDkXYhRLmH/
check prop:0 1755 &COR/w;/N+a&xHCx1pMPtIKyPy/u@+Dx$wbe%Ob&1?jNqWU-PSUOK%qxSsMcCKwZAQ&IxDEOZIN-yNwhjHSgQUlpXLTc;pwBQIy?hfqJPxe;c1BhtnOslA&v
check prop:0 1875 rARGYjh.D&.xXkY?u+qLOGIK$bsjgm!FxOJML-u1nkoT.WY1BcF/jrZIxG$RYJ/%yiU@$yzQa-J;!J/HB*c+P%rDOMl+Y*LGsvjIMzYZ.cCkba;QpJBq.TNt
check prop:0 1995 C1czuxNk$FxOFfiMOL.qp&jOq%mgNPzlFTIGp$QWclDV-CTZ-%NBSNwef%oMAhWFSyV!-!.-cY/1aV+WKzJp?r&+F?H%KC$BEYZUv-mYdWeup1*UZXRtzla&
check prop:0 2115 qXYZkT&ym/jH;sYr@QOJwm/?1rZEC$VnEfxsAy$a*DEuBnUxemNB-$@mtMqXxg%?sxLpDOC&YMK$wueGepUGlDSoVFKXBjA/qRdaTZBcvkH?-Q1ZxpXcyton
check prop:0 2235 RKqPpr!QL/bwmpIUjbC!WVPWel!CxSCZwz&psYNYIcGN&Qu!ndSE!C%Df+xNG@ei1uouyjENHgQB.C.kPM$KHfR!SKsCINHhTR&mpg&1?eHX&q%tcOJaqDts
check prop:0 2355 anlqo-!NKBU?Y?m.LEaZYOhpnSbjTBRrcK+2Ro.U462!QGx%iIEDT/CHdF@rLrCQopay-Ie*igKSx;-K*b&GtIHjcaSLTHwD@TUTZLyMFOP1aVn?!qxZX;.U
check prop:0 2935 nG%Tg?&*jtKh-cQGB&vxXWXZNWN@ec!1$P-BL*TwWeN*Mf!tYSFuHIm;cQORegLwBiq&PIv*?M*xcVQ!tIlHrgi$TZeVIEhRqGX@.WIZsVB?Qjn$tgebK$FG
check prop:0 3055 AiGW-aLyGd@.qcgkDxCL%hNA+TpwBbZ.IDFmtC@xq?yt&O@bS$AiK+AsIrAijXVkQevq-MPD;ch1Lo-pPV$XoeleIsylxhBev%k%VQ;aLMomMZlxc&z1Gd@n
check prop:0 3175 ijX!H%U?sh?$+Ex!@adUWnjqJ?-AXDQ%!cEV/t+vxIfbIkwecgw%FJK1X@$aq/t;KXVKFuTEQRhmVBecGQ%l?+J@XPmIx-sgSFm$OvLE+$JIh%alMvVv!A*d
check prop:0 3295 ?P/lf!T-MGABbHZkv*Va$iyYZyjv%vPlTwVaDt-$lIEmdNCp?MEK&fFC$K/fT%qH;DJlV*-TidxGyeKpAEK!;%;xbwIRnGjk;xPT$HOmtdYhs%?WEKZJ;s%?
check prop:0 3415 SbnKDYECWgWoNk.d/njS&bSjg$Uo*cWojU%ynQPgBvougPQp/-LTzcnFVEzLutITMYyMcXI&IY%.*/vb$j1SX+RkE+fOlY-IxGTZhi?.KZW!$CB;UQnRbls;
check prop:0 3535 gGExm?hwrKRngN*.FJ%Bl-.cJvhsj&G-dbq!psfDYv+1L@ZwELDevD/WTgrOspa$nYnKpixGQNL1Ofhs1w;dFlRmqxvjJ/M%zvUsD/sCTVCqFj$62FybuGMU
check prop:0 3715 !WdjbcI*VpGtmezLudwp&+*GBSbL*Pui&PDjFO;rG*PQh/jbhYtAMrLV/$mc@w+EGqJX/to.%y+gAmt*oCu*-bRBnki$hRNYOSGRSBEC!Qr$-kYy+;OhP+y&
check prop:0 3835 +Gkd-Jade*MpjQhs$HFjMorkR/FodHafNFdeC.ZQK&.SR1aCGgQRM+rEj%L1cZhstgdxWXIJhyYfMkIbFoEc+cFNqrvbXTlVPJqH$@ue$sYNi@;mlRt1Jyj%
check prop:0 3955 Iz!wDmHo@v?YJavQM.zskD!-GkoWfBTiF*qo?W$xIw!bt;Da%QJ@z!MupBcl+CpEDHMUV-mrLQGqgOu;%SNtJFfvTD$Us?gCRmc;eyAZAtHp%VipN@zTdLhj
check prop:0 4075 ow&ha.&/kfoy?PTPuhphF$xegHR@xoV&EoFK/JcPzQXC+VWPs?Cnun?zPKaVu+tQl!xd*v1PlxAUGe/Hh;PJLRhIqFo.permM;IJ$WCB.!;%am/PAQfG./dZ
check prop:0 4195 hqPWG*-lrYnyTe*s1D;e?S%yjyeYtiSewp*!NtGD1Oqz+IJ@R*gZmCFt1EKcwXf&!pNdigadI1Ugjd!*NxHtqSQ;eqMekl?okG;vRp1/ojxRlW+r.W!o@lA@
check prop:0 4315 pyTmgSQ&-XqmM+DkEBR&$CuvUCPMHB?aEsItRvkgV+o!PadutQ1upNScgKyCRTYmJjZXfZBJUw/q&rjGbBnfVOlIAGQp@wEh.L/ODP1UilnaY1NRtjXi.BKm
check prop:0 4435 i-jW+zS?N/Bk.$twDPHGZPCDOvz!$ELK;FJIo/jM!/j$W/VG;.J$J-1VKk+qNG!MoRh$R*Ibg*r-VXSLWe;flIHYgNvGNLl1NX;MnD@BSF!RoVf.cIwxb/Yu
check prop:0 4555 SbrVCiTngQA$%Vp1JuT?1V;KJZfRIKA-ZRdXMpTwLMdsW-?./DhcewTZcExryksFXt/kQaR$qJmtWsLqk;wRp@vfl/+wq-/iupbaSrocLliTXmqRtcFzybo&
check prop:0 4675 .GiGsvQYwpzCVspNUZa1GX@IV@RHg*Bd&!vyGDrNwVRKTSChY;H+*-Qlwx/S1p-x+Jx/$OqmSOa-A*IhaY.HIBduVEjX&rhLAs;n%LeNCvJoYziKg$kx*MsS
check prop:0 4795 ucxDHcjCNAdkwvEM%*i-bPp;1z?glmVUSpvm.HpXMcJerzGYMoYJgfa?AfJkjbVu1iOpm-xdV?WongSd.U;BlncbMIb@urML@ADGTq!G.yZbv*AyUC$yUIXs
check prop:0 4915 BNGLlFmtTRMy!YKxo?QncxEoigchd%nNwJGD-B;VFZ$GeRWgxQ!MtJ+OGbZC$A&lV!yMu?NPh!a$!FSLsg+EeK
check prop:1 0 OCiwdFjJ+tr
check prop:2 0 dqLqOFWf&mG
end fba5401681b12aaf
