pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=the_spire map=81c4f09d4bb779ce tuning=f3a607abfcd6fa55 inputs=2c1873fb0aed62b2 ode=bb85c73917633a6b
level the_spire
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
2 move=0,1 yaw=15 pitch=-7
1 move=0,1 yaw=16
3 move=0,1 pitch=-6
1 move=0,1 yaw=17
3 move=0,1 pitch=-5
1 move=0,1 yaw=18
3 move=0,1 pitch=-4
1 move=0,1 yaw=19
1 move=0,1 pitch=-3
3 move=0,1 pitch=-4
4 move=0,1 yaw=20 pitch=-5
3 move=0,1 pitch=-6
4 move=0,1 yaw=21 pitch=-7
4 move=0,1 pitch=-8
1 move=0,1 yaw=22
6 move=0,1 pitch=-9
1 move=0,1 pitch=-10
9 move=0,1 yaw=23
1 move=0,1 pitch=-11
6 move=0,1 yaw=24
5 move=0,1 pitch=-10
5 move=0,1 yaw=25
5 move=0,1 pitch=-9
2 move=0,1 pitch=-8
1 move=0,1 yaw=26
3 move=0,1 pitch=-7
3 move=0,1 pitch=-6
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
3 move=0,1 pitch=-11
2 move=0,1 yaw=27 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
4 move=0,1 pitch=-15
4 move=0,1 pitch=-16
6 move=0,1 pitch=-17
5 move=0,0.5 pitch=-18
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
9 move=0,1 yaw=20 pitch=-22
6 move=0,1 yaw=19
4 move=0,1 pitch=-21
2 move=0,1 pitch=-20
2 move=0,1 pitch=-19
2 move=0,1 pitch=-18
2 move=0,1 pitch=-17
2 move=0,1 pitch=-16
1 move=0,1 pitch=-15
2 move=0,1 pitch=-14
2 move=0,1 pitch=-13
3 move=0,1 pitch=-12
1 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
1 move=0,1 pitch=-16
1 move=0,1 yaw=20
1 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,0.5 pitch=-19
1 move=0,0.5 pitch=-20
2 move=0,0.5 pitch=-21
2 move=0,0.5 pitch=-22
1 move=0,0.5 pitch=-23
2 move=0,0.5 yaw=21 pitch=-24
1 move=0,0.5 pitch=-25
1 grab move=0,0.5
1 move=0,0.5
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
6 move=0,1 yaw=1 pitch=-10
28 move=0,1 pitch=-11
8 move=0,1 pitch=-10
6 move=0,1 pitch=-9
5 move=0,1 pitch=-8
5 move=0,1 pitch=-7
3 move=0,1 pitch=-8
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 pitch=-11
6 move=0,1 pitch=-12
8 move=0,1 pitch=-13
20 move=0,1 pitch=-14
6 move=0,1 pitch=-13
5 move=0,1 pitch=-12
3 move=0,1 pitch=-11
4 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
2 move=0,1 pitch=-14
3 move=0,1 pitch=-15
3 move=0,1 pitch=-16
3 move=0,1 pitch=-17
3 move=0,1 pitch=-18
4 move=0,1 pitch=-19
4 move=0,1 pitch=-20
6 move=0,1 pitch=-21
18 move=0,1 pitch=-22
1 move=0,1 pitch=-21
4 move=0,0.5
3 move=0,0.5 pitch=-20
1 grab move=0,0.5 pitch=-19
1 move=0,0.5
1 charge move=-1,-0.13 yaw=126.89 pitch=79.78
2 move=-1,-0.13
67 charge move=-1,-0.13
2 move=-1,-0.13
147 charge move=-1,-0.13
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
1 move=0.26,0.35 yaw=313.78
1 move=0.26,0.35 yaw=319.49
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
66 charge move=0,1 yaw=136.27 pitch=-81.52
1 move=0,1
151 charge move=0,1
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
190 charge move=0.79,1 yaw=114.2 pitch=0
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
1 move=0,1 yaw=51 pitch=-7
4 move=0,1 yaw=52
3 move=0,1 pitch=-6
3 move=0,1 yaw=53
4 move=0,1 pitch=-5
4 move=0,1 yaw=54 pitch=-4
1 move=0,1 pitch=-3
3 move=0,1 pitch=-4
3 move=0,1 pitch=-5
1 move=0,1 pitch=-6
3 move=0,1 yaw=55
4 move=0,1 pitch=-7
4 move=0,1 pitch=-8
6 move=0,1 pitch=-9
6 move=0,1 pitch=-10
2 move=0,1 yaw=56
14 move=0,1 pitch=-11
7 move=0,1 pitch=-10
5 move=0,1 pitch=-9
3 move=0,1 pitch=-8
1 move=0,1 pitch=-7
2 move=0,1 yaw=57
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
2 move=0,1 pitch=-8
2 move=0,1 pitch=-9
3 move=0,1 pitch=-10
2 move=0,1 pitch=-11
2 move=0,1 pitch=-12
3 move=0,1 pitch=-13
3 move=0,1 pitch=-14
3 move=0,1 pitch=-15
3 move=0,1 pitch=-16
4 move=0,1 pitch=-17
1 move=0,1 pitch=-18
2 move=0,0.5
teleport -23,8,20 at 2400
19 move=0,1 yaw=279 pitch=-33
29 move=0,1 pitch=-32
14 move=0,1 pitch=-31
10 move=0,1 pitch=-30
8 move=0,1 pitch=-29
7 move=0,1 pitch=-28
6 move=0,1 pitch=-27
6 move=0,1 pitch=-26
5 move=0,1 pitch=-25
4 move=0,1 pitch=-24
4 move=0,1 pitch=-23
4 move=0,1 pitch=-22
4 move=0,1 pitch=-21
4 move=0,1 pitch=-20
3 move=0,1 pitch=-19
3 move=0,1 pitch=-18
3 move=0,1 pitch=-17
3 move=0,1 pitch=-16
3 move=0,1 pitch=-15
3 move=0,1 pitch=-14
2 move=0,1 pitch=-13
3 move=0,1 pitch=-12
2 move=0,1 pitch=-11
2 move=0,1 pitch=-10
3 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 pitch=-7
2 move=0,1 pitch=-6
2 move=0,1 pitch=-5
2 move=0,1 pitch=-4
2 move=0,1 pitch=-3
2 move=0,1 pitch=-2
2 move=0,1 pitch=-1
2 move=0,1 pitch=0
2 move=0,1 pitch=1
2 move=0,1 pitch=2
2 move=0,1 pitch=3
1 move=0,1 pitch=4
2 move=0,1 pitch=5
2 move=0,1 pitch=6
1 move=0,1 pitch=7
2 move=0,1 pitch=8
2 move=0,1 pitch=9
1 move=0,1 pitch=10
2 move=0,1 pitch=11
2 move=0,1 pitch=12
1 move=0,1 pitch=13
2 move=0,1 pitch=14
2 move=0,1 pitch=15
1 move=0,1 pitch=16
1 move=0,1 pitch=17
2 move=0,1 yaw=23 pitch=-4
3 move=0,1 pitch=-5
2 move=0,1 pitch=-6
3 move=0,1 pitch=-7
3 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
3 move=0,1 pitch=-11
5 move=0,1 pitch=-12
5 move=0,1 pitch=-13
7 move=0,1 pitch=-14
14 move=0,1 yaw=22
5 move=0,1 pitch=-13
3 move=0,1 pitch=-12
2 move=0,0.5 pitch=-11
2 move=0,0.5 pitch=-10
1 grab move=0,0.5 pitch=-9
1 move=0,0.5
222 charge move=0,-0.79 yaw=278.65 pitch=0
62 charge move=-0.44,-0.5 yaw=180
241 charge move=-0.33,-0.73 yaw=210.13 pitch=87.84
1 move=0,1 yaw=158 pitch=-8
2 move=0,1 pitch=-7
1 move=0,1 yaw=159 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 pitch=-8
1 move=0,1 yaw=160 pitch=-9
1 move=0,1 pitch=-10
1 move=0,0.5
2 move=0,0.5 yaw=161 pitch=-11
1 move=0,0.5 pitch=-12
1 move=0,0.5 pitch=-13
1 move=0,0.5 yaw=162
2 move=0,0.5 pitch=-14
1 move=0,0.5 pitch=-15
1 move=0,0.5 yaw=163
1 move=0,0.5 pitch=-16
1 grab move=0,0.5
1 move=0,0.5 yaw=164
1 charge plant move=0,1 yaw=35.96 pitch=35.58
1 charge plant move=0,1 yaw=30.8
1 charge plant move=0,1 yaw=25.64
1 charge plant move=0,1 yaw=20.48
1 charge plant move=0,1 yaw=15.32
1 charge plant move=0,1 yaw=10.16
1 charge plant move=0,1 yaw=5
1 charge plant move=0,1 yaw=359.84
1 charge plant move=0,1 yaw=354.68
1 charge plant move=0,1 yaw=349.52
1 charge plant move=0,1 yaw=344.36
1 charge plant move=0,1 yaw=339.2
1 charge plant move=0,1 yaw=334.04
1 charge plant move=0,1 yaw=328.88
1 charge plant move=0,1 yaw=323.72
1 charge plant move=0,1 yaw=318.56
1 charge plant move=0,1 yaw=313.4
1 charge plant move=0,1 yaw=308.24
1 charge plant move=0,1 yaw=303.08
1 charge plant move=0,1 yaw=297.92
1 charge plant move=0,1 yaw=292.76
1 charge plant move=0,1 yaw=287.6
1 charge plant move=0,1 yaw=282.44
1 charge plant move=0,1 yaw=277.28
1 charge plant move=0,1 yaw=272.12
1 charge plant move=0,1 yaw=266.96
1 charge plant move=0,1 yaw=261.8
1 charge plant move=0,1 yaw=256.64
1 charge plant move=0,1 yaw=251.48
1 charge plant move=0,1 yaw=246.32
1 charge plant move=0,1 yaw=241.16
1 charge plant move=0,1 yaw=236
1 charge plant move=0,1 yaw=230.84
1 charge plant move=0,1 yaw=225.68
1 charge plant move=0,1 yaw=220.52
1 charge plant move=0,1 yaw=215.36
1 charge plant move=0,1 yaw=210.2
1 charge plant move=0,1 yaw=205.04
1 charge plant move=0,1 yaw=199.88
1 charge plant move=0,1 yaw=194.72
1 charge plant move=0,1 yaw=189.56
1 charge plant move=0,1 yaw=184.4
1 charge plant move=0,1 yaw=179.24
1 charge plant move=0,1 yaw=174.08
1 charge plant move=0,1 yaw=168.92
1 charge plant move=0,1 yaw=163.76
1 charge plant move=0,1 yaw=158.6
1 charge plant move=0,1 yaw=153.44
1 charge plant move=0,1 yaw=148.28
1 charge plant move=0,1 yaw=143.12
1 charge plant move=0,1 yaw=137.96
1 charge plant move=0,1 yaw=132.8
1 charge plant move=0,1 yaw=127.64
1 charge plant move=0,1 yaw=122.48
1 charge plant move=0,1 yaw=117.32
1 charge plant move=0,1 yaw=112.16
1 charge plant move=0,1 yaw=107
1 charge plant move=0,1 yaw=101.84
1 charge plant move=0,1 yaw=96.68
1 charge plant move=0,1 yaw=91.52
1 charge plant move=0,1 yaw=86.36
1 charge plant move=0,1 yaw=81.2
1 charge plant move=0,1 yaw=76.04
1 charge plant move=0,1 yaw=70.88
1 charge plant move=0,1 yaw=65.72
1 charge plant move=0,1 yaw=60.56
1 charge plant move=0,1 yaw=55.4
1 charge plant move=0,1 yaw=50.24
1 charge plant move=0,1 yaw=45.08
1 charge plant move=0,1 yaw=39.92
1 charge plant move=0,1 yaw=34.76
1 charge plant move=0,1 yaw=29.6
1 charge plant move=0,1 yaw=24.44
1 charge plant move=0,1 yaw=19.28
1 charge plant move=0,1 yaw=14.12
1 charge plant move=0,1 yaw=8.96
1 charge plant move=0,1 yaw=3.8
1 charge plant move=0,1 yaw=358.64
1 charge plant move=0,1 yaw=353.48
1 charge plant move=0,1 yaw=348.32
1 charge plant move=0,1 yaw=343.16
1 charge plant move=0,1 yaw=338
1 charge plant move=0,1 yaw=332.84
1 charge plant move=0,1 yaw=327.68
1 charge plant move=0,1 yaw=322.52
1 charge plant move=0,1 yaw=317.36
1 charge plant move=0,1 yaw=312.2
1 charge plant move=0,1 yaw=307.04
1 charge plant move=0,1 yaw=301.88
1 charge plant move=0,1 yaw=296.72
1 charge plant move=0,1 yaw=291.56
1 charge plant move=0,1 yaw=286.4
1 charge plant move=0,1 yaw=281.24
1 charge plant move=0,1 yaw=276.08
1 charge plant move=0,1 yaw=270.92
1 charge plant move=0,1 yaw=265.76
1 charge plant move=0,1 yaw=260.6
1 charge plant move=0,1 yaw=255.44
1 charge plant move=0,1 yaw=250.28
1 charge plant move=0,1 yaw=245.12
1 charge plant move=0,1 yaw=239.96
1 charge plant move=0,1 yaw=234.8
1 charge plant move=0,1 yaw=229.64
1 charge plant move=0,1 yaw=224.48
1 charge plant move=0,1 yaw=219.32
1 charge plant move=0,1 yaw=214.16
1 charge plant move=0,1 yaw=209
1 plant move=0,1 yaw=203.84
1 plant move=0,1 yaw=198.68
1 plant move=0,1 yaw=193.52
1 plant move=0,1 yaw=188.36
1 plant move=0,1 yaw=183.2
1 plant move=0,1 yaw=178.04
1 plant move=0,1 yaw=172.88
1 plant move=0,1 yaw=167.72
1 plant move=0.65,-0.14 yaw=337.9 pitch=-31.43
1 plant move=0.65,-0.14 yaw=332.97
1 plant move=0.65,-0.14 yaw=328.04
1 plant move=0.65,-0.14 yaw=323.11
1 plant move=0.65,-0.14 yaw=318.18
1 plant move=0.65,-0.14 yaw=313.25
1 plant move=0.65,-0.14 yaw=308.32
1 plant move=0.65,-0.14 yaw=303.39
1 plant move=0.65,-0.14 yaw=298.46
1 plant move=0.65,-0.14 yaw=293.53
1 plant move=0.65,-0.14 yaw=288.6
1 plant move=0.65,-0.14 yaw=283.67
1 plant move=0.65,-0.14 yaw=278.74
1 plant move=0.65,-0.14 yaw=273.81
1 plant move=0.65,-0.14 yaw=268.88
1 plant move=0.65,-0.14 yaw=263.95
1 plant move=0.65,-0.14 yaw=259.02
1 plant move=0.65,-0.14 yaw=254.09
1 plant move=0.65,-0.14 yaw=249.16
1 plant move=0.65,-0.14 yaw=244.23
1 plant move=0.65,-0.14 yaw=239.3
1 plant move=0.65,-0.14 yaw=234.37
1 plant move=0.65,-0.14 yaw=229.44
1 plant move=0.65,-0.14 yaw=224.51
1 plant move=0.65,-0.14 yaw=219.58
1 plant move=0.65,-0.14 yaw=214.65
1 plant move=0.65,-0.14 yaw=209.72
1 plant move=0.65,-0.14 yaw=204.79
1 plant move=0.65,-0.14 yaw=199.86
1 plant move=0.65,-0.14 yaw=194.93
1 plant move=0.65,-0.14 yaw=190
1 plant move=0.65,-0.14 yaw=185.07
1 plant move=0.65,-0.14 yaw=180.14
1 plant move=0.65,-0.14 yaw=175.21
1 plant move=0.65,-0.14 yaw=170.28
1 plant move=0.65,-0.14 yaw=165.35
1 plant move=0.65,-0.14 yaw=160.42
1 plant move=0.65,-0.14 yaw=155.49
1 plant move=0.65,-0.14 yaw=150.56
1 plant move=0.65,-0.14 yaw=145.63
1 plant move=0.65,-0.14 yaw=140.7
1 plant move=0.65,-0.14 yaw=135.77
1 plant move=0.65,-0.14 yaw=130.84
1 plant move=0.65,-0.14 yaw=125.91
1 plant move=0.65,-0.14 yaw=120.98
1 plant move=0.65,-0.14 yaw=116.05
1 plant move=0.65,-0.14 yaw=111.12
1 plant move=0.65,-0.14 yaw=106.19
1 plant move=0.65,-0.14 yaw=101.26
1 plant move=0.65,-0.14 yaw=96.33
1 plant move=0.65,-0.14 yaw=91.4
1 plant move=0.65,-0.14 yaw=86.47
1 plant move=0.65,-0.14 yaw=81.54
1 plant move=0.65,-0.14 yaw=76.61
1 plant move=0.65,-0.14 yaw=71.68
1 plant move=0.65,-0.14 yaw=66.75
1 plant move=0.65,-0.14 yaw=61.82
1 plant move=0.65,-0.14 yaw=56.89
1 plant move=0.65,-0.14 yaw=51.96
1 plant move=0.65,-0.14 yaw=47.03
1 plant move=0.65,-0.14 yaw=42.1
1 plant move=0.65,-0.14 yaw=37.17
1 plant move=0.65,-0.14 yaw=32.24
1 plant move=0.65,-0.14 yaw=27.31
1 plant move=0.65,-0.14 yaw=22.38
1 plant move=0.65,-0.14 yaw=17.45
1 plant move=0.65,-0.14 yaw=12.52
1 plant move=0.65,-0.14 yaw=7.59
1 plant move=0.65,-0.14 yaw=2.66
1 plant move=0.65,-0.14 yaw=357.73
1 plant move=0.65,-0.14 yaw=352.8
1 plant move=0.65,-0.14 yaw=347.87
1 plant move=0.65,-0.14 yaw=342.94
1 plant move=0.65,-0.14 yaw=338.01
1 plant move=0.65,-0.14 yaw=333.08
1 plant move=0.65,-0.14 yaw=328.15
1 plant move=0.65,-0.14 yaw=323.22
1 plant move=0.65,-0.14 yaw=318.29
1 plant move=0.65,-0.14 yaw=313.36
1 plant move=0.65,-0.14 yaw=308.43
1 plant move=0.65,-0.14 yaw=303.5
1 plant move=0.65,-0.14 yaw=298.57
1 plant move=0.65,-0.14 yaw=293.64
1 plant move=0.65,-0.14 yaw=288.71
1 plant move=0.65,-0.14 yaw=283.78
1 plant move=0.65,-0.14 yaw=278.85
1 plant move=0.65,-0.14 yaw=273.92
1 plant move=0.65,-0.14 yaw=268.99
1 plant move=0.65,-0.14 yaw=264.06
1 plant move=0.65,-0.14 yaw=259.13
1 plant move=0.65,-0.14 yaw=254.2
1 plant move=0.65,-0.14 yaw=249.27
1 plant move=0.65,-0.14 yaw=244.34
1 plant move=0.65,-0.14 yaw=239.41
1 plant move=0.65,-0.14 yaw=234.48
1 plant move=0.65,-0.14 yaw=229.55
1 plant move=0.65,-0.14 yaw=224.62
1 plant move=0.65,-0.14 yaw=219.69
1 plant move=0.65,-0.14 yaw=214.76
1 plant move=0.65,-0.14 yaw=209.83
1 plant move=0.65,-0.14 yaw=204.9
1 plant move=0.65,-0.14 yaw=199.97
1 plant move=0.65,-0.14 yaw=195.04
1 plant move=0.65,-0.14 yaw=190.11
1 plant move=0.65,-0.14 yaw=185.18
1 plant move=0.65,-0.14 yaw=180.25
1 plant move=0.65,-0.14 yaw=175.32
1 plant move=0.65,-0.14 yaw=170.39
1 plant move=0.65,-0.14 yaw=165.46
1 plant move=0.65,-0.14 yaw=160.53
1 plant move=0.65,-0.14 yaw=155.6
1 plant move=0.65,-0.14 yaw=150.67
1 plant move=0.65,-0.14 yaw=145.74
1 plant move=0.65,-0.14 yaw=140.81
1 plant move=0.65,-0.14 yaw=135.88
1 plant move=0.65,-0.14 yaw=130.95
1 plant move=0.65,-0.14 yaw=126.02
1 plant move=0.65,-0.14 yaw=121.09
1 plant move=0.65,-0.14 yaw=116.16
1 plant move=0.65,-0.14 yaw=111.23
1 plant move=0.65,-0.14 yaw=106.3
1 plant move=0.65,-0.14 yaw=101.37
1 plant move=0.65,-0.14 yaw=96.44
1 plant move=0.65,-0.14 yaw=91.51
1 plant move=0.65,-0.14 yaw=86.58
1 plant move=0.65,-0.14 yaw=81.65
1 plant move=0.65,-0.14 yaw=76.72
1 plant move=0.65,-0.14 yaw=71.79
1 plant move=0.65,-0.14 yaw=66.86
1 plant move=0.65,-0.14 yaw=61.93
1 plant move=0.65,-0.14 yaw=57
1 plant move=0.65,-0.14 yaw=52.07
1 plant move=0.65,-0.14 yaw=47.14
1 plant move=0.65,-0.14 yaw=42.21
1 plant move=0.65,-0.14 yaw=37.28
1 plant move=0.65,-0.14 yaw=32.35
1 plant move=0.65,-0.14 yaw=27.42
1 plant move=0.65,-0.14 yaw=22.49
1 plant move=0.65,-0.14 yaw=17.56
1 plant move=0.65,-0.14 yaw=12.63
1 plant move=0.65,-0.14 yaw=7.7
1 plant move=0.65,-0.14 yaw=2.77
1 plant move=0.65,-0.14 yaw=357.84
1 plant move=0.65,-0.14 yaw=352.91
1 plant move=0.65,-0.14 yaw=347.98
1 plant move=0.65,-0.14 yaw=343.05
1 plant move=0.65,-0.14 yaw=338.12
1 plant move=0.65,-0.14 yaw=333.19
1 plant move=0.65,-0.14 yaw=328.26
1 plant move=0.65,-0.14 yaw=323.33
1 plant move=0.65,-0.14 yaw=318.4
1 plant move=0.65,-0.14 yaw=313.47
1 plant move=0.65,-0.14 yaw=308.54
1 plant move=0.65,-0.14 yaw=303.61
1 plant move=0.65,-0.14 yaw=298.68
1 plant move=0.65,-0.14 yaw=293.75
1 plant move=0.65,-0.14 yaw=288.82
1 plant move=0.65,-0.14 yaw=283.89
1 plant move=0.65,-0.14 yaw=278.96
1 plant move=0.65,-0.14 yaw=274.03
1 plant move=0.65,-0.14 yaw=269.1
1 plant move=0.65,-0.14 yaw=264.17
1 plant move=0.65,-0.14 yaw=259.24
1 plant move=0.65,-0.14 yaw=254.31
1 plant move=0.65,-0.14 yaw=249.38
1 plant move=0.65,-0.14 yaw=244.45
1 plant move=0.65,-0.14 yaw=239.52
1 plant move=0.65,-0.14 yaw=234.59
1 plant move=0.65,-0.14 yaw=229.66
1 plant move=0.65,-0.14 yaw=224.73
1 plant move=0.65,-0.14 yaw=219.8
1 plant move=0.65,-0.14 yaw=214.87
1 plant move=0.65,-0.14 yaw=209.94
1 plant move=0.65,-0.14 yaw=205.01
1 plant move=0.65,-0.14 yaw=200.08
1 move=0,1 yaw=110.14 pitch=0
1 move=0,1 yaw=111.44
1 move=0,1 yaw=112.74
1 move=0,1 yaw=114.04
1 move=0,1 yaw=115.34
1 move=0,1 yaw=116.64
1 move=0,1 yaw=117.94
1 move=0,1 yaw=119.24
1 move=0,1 yaw=120.54
1 move=0,1 yaw=121.84
1 move=0,1 yaw=123.14
1 move=0,1 yaw=124.44
1 move=0,1 yaw=125.74
1 move=0,1 yaw=127.04
1 move=0,1 yaw=128.34
1 move=0,1 yaw=129.64
1 move=0,1 yaw=130.94
1 move=0,1 yaw=132.24
1 move=0,1 yaw=133.54
1 move=0,1 yaw=134.84
1 move=0,1 yaw=136.14
1 move=0,1 yaw=137.44
1 move=0,1 yaw=138.74
1 move=0,1 yaw=140.04
1 move=0,1 yaw=141.34
1 move=0,1 yaw=142.64
1 move=0,1 yaw=143.94
1 move=0,1 yaw=145.24
1 move=0,1 yaw=146.54
1 move=0,1 yaw=147.84
1 move=0,1 yaw=149.14
1 move=0,1 yaw=150.44
1 move=0,1 yaw=151.74
1 move=0,1 yaw=153.04
1 move=0,1 yaw=154.34
1 move=0,1 yaw=155.64
1 move=0,1 yaw=156.94
1 move=0,1 yaw=158.24
1 move=0,1 yaw=159.54
1 move=0,1 yaw=160.84
1 move=0,1 yaw=162.14
1 move=0,1 yaw=163.44
1 move=0,1 yaw=164.74
1 move=0,1 yaw=166.04
1 move=0,1 yaw=167.34
1 move=0,1 yaw=168.64
1 move=0,1 yaw=169.94
1 move=0,1 yaw=171.24
1 move=0,1 yaw=172.54
1 move=0,1 yaw=173.84
1 move=0,1 yaw=175.14
1 move=0,1 yaw=176.44
1 move=0,1 yaw=177.74
1 move=0,1 yaw=179.04
1 move=0,1 yaw=180.34
1 move=0,1 yaw=181.64
1 move=0,1 yaw=182.94
1 move=0,1 yaw=184.24
1 move=0,1 yaw=185.54
1 move=0,1 yaw=186.84
1 move=0,1 yaw=188.14
1 move=0,1 yaw=189.44
1 move=0,1 yaw=190.74
1 move=0,1 yaw=192.04
1 move=0,1 yaw=193.34
1 move=0,1 yaw=194.64
1 move=0,1 yaw=195.94
1 move=0,1 yaw=197.24
1 move=0,1 yaw=198.54
1 move=0,1 yaw=199.84
1 move=0,1 yaw=201.14
1 move=0,1 yaw=202.44
1 move=0,1 yaw=203.74
1 move=0,1 yaw=205.04
1 move=0,1 yaw=206.34
1 move=0,1 yaw=207.64
1 move=0,1 yaw=208.94
1 move=0,1 yaw=210.24
1 move=0,1 yaw=211.54
1 move=0,1 yaw=212.84
1 move=0,1 yaw=214.14
1 move=0,1 yaw=215.44
1 move=0,1 yaw=216.74
1 move=0,1 yaw=218.04
1 move=0,1 yaw=219.34
1 move=0,1 yaw=220.64
1 move=0,1 yaw=221.94
1 move=0,1 yaw=223.24
1 move=0,1 yaw=224.54
1 move=0,1 yaw=225.84
1 move=0,1 yaw=227.14
1 move=0,1 yaw=228.44
1 move=0,1 yaw=229.74
1 move=0,1 yaw=231.04
1 move=0,1 yaw=232.34
1 move=0,1 yaw=233.64
1 move=0,1 yaw=234.94
1 move=0,1 yaw=236.24
1 move=0,1 yaw=237.54
1 move=0,1 yaw=238.84
1 move=0,1 yaw=240.14
1 move=0,1 yaw=241.44
1 move=0,1 yaw=242.74
1 move=0,1 yaw=244.04
1 move=0,1 yaw=245.34
1 move=0,1 yaw=246.64
1 move=0,1 yaw=247.94
1 move=0,1 yaw=249.24
1 move=0,1 yaw=250.54
1 move=0,1 yaw=251.84
1 move=0,1 yaw=253.14
1 move=0,1 yaw=254.44
1 move=0,1 yaw=255.74
1 move=0,1 yaw=257.04
1 move=0,1 yaw=258.34
1 move=0,1 yaw=259.64
1 move=0,1 yaw=260.94
1 move=0,1 yaw=262.24
1 move=0,1 yaw=263.54
1 move=0,1 yaw=264.84
1 move=0,1 yaw=266.14
1 move=0,1 yaw=267.44
1 move=0,1 yaw=268.74
1 move=0,1 yaw=270.04
1 move=0,1 yaw=271.34
1 move=0,1 yaw=272.64
1 move=0,1 yaw=273.94
1 move=0,1 yaw=275.24
1 move=0,1 yaw=276.54
1 move=0,1 yaw=277.84
1 move=0,1 yaw=279.14
1 move=0,1 yaw=280.44
1 move=0,1 yaw=281.74
1 move=0,1 yaw=283.04
1 move=0,1 yaw=284.34
1 move=0,1 yaw=285.64
1 move=0,1 yaw=286.94
1 move=0,1 yaw=288.24
1 move=0,1 yaw=289.54
1 move=0,1 yaw=290.84
1 move=0,1 yaw=292.14
1 move=0,1 yaw=293.44
1 move=0,1 yaw=294.74
1 move=0,1 yaw=296.04
1 move=0,1 yaw=297.34
1 move=0,1 yaw=298.64
1 move=0,1 yaw=299.94
1 move=0,1 yaw=301.24
1 move=0,1 yaw=302.54
1 move=0,1 yaw=303.84
1 move=0,1 yaw=305.14
1 move=0,1 yaw=306.44
1 move=0,1 yaw=307.74
1 move=0,1 yaw=309.04
1 move=0,1 yaw=310.34
1 move=0,1 yaw=311.64
1 move=0,1 yaw=312.94
1 move=0,1 yaw=314.24
1 move=0,1 yaw=315.54
1 move=0,1 yaw=316.84
1 move=0,1 yaw=318.14
1 move=0,1 yaw=319.44
1 move=0,1 yaw=320.74
1 move=0,1 yaw=322.04
1 move=0,1 yaw=323.34
1 move=0,1 yaw=324.64
1 move=0,1 yaw=325.94
1 move=0,1 yaw=327.24
1 move=0,1 yaw=328.54
1 move=0,1 yaw=329.84
1 move=0,1 yaw=331.14
1 move=0,1 yaw=332.44
1 move=0,1 yaw=333.74
1 move=0,1 yaw=335.04
1 move=0,1 yaw=336.34
1 move=0,1 yaw=337.64
1 move=0,1 yaw=338.94
1 move=0,1 yaw=340.24
1 move=0,1 yaw=341.54
1 move=0,1 yaw=342.84
1 move=0,1 yaw=344.14
1 move=0,1 yaw=345.44
1 move=0,1 yaw=346.74
1 move=0,1 yaw=348.04
1 move=0,1 yaw=349.34
1 move=0,1 yaw=350.64
1 move=0,1 yaw=351.94
1 move=0,1 yaw=353.24
1 move=0,1 yaw=354.54
1 move=0,1 yaw=355.84
1 move=0,1 yaw=357.14
1 move=0,1 yaw=358.44
1 move=0,1 yaw=359.74
1 move=0,1 yaw=1.04
1 move=0,1 yaw=2.34
1 move=0,1 yaw=3.64
1 move=0,1 yaw=4.94
1 move=0,1 yaw=6.24
1 move=0,1 yaw=7.54
1 move=0,1 yaw=8.84
1 move=0,1 yaw=10.14
1 move=0,1 yaw=11.44
1 move=0,1 yaw=12.74
1 move=0,1 yaw=14.04
1 move=0,1 yaw=15.34
1 move=0,1 yaw=16.64
1 move=0,1 yaw=17.94
1 move=0,1 yaw=19.24
1 move=0,1 yaw=20.54
1 move=0,1 yaw=21.84
1 move=0,1 yaw=23.14
1 move=0,1 yaw=24.44
1 move=0,1 yaw=25.74
1 move=0,1 yaw=27.04
1 move=0,1 yaw=28.34
1 move=0,1 yaw=29.64
1 move=0,1 yaw=30.94
1 move=0,1 yaw=32.24
1 move=0,1 yaw=33.54
1 move=0,1 yaw=34.84
1 move=0,1 yaw=36.14
1 move=0,1 yaw=37.44
1 move=0,1 yaw=38.74
1 move=0,1 yaw=40.04
1 move=0,1 yaw=41.34
1 move=0,1 yaw=42.64
1 move=0,1 yaw=43.94
1 move=0,1 yaw=45.24
1 move=0,1 yaw=46.54
1 move=0,1 yaw=47.84
1 move=0,1 yaw=49.14
1 move=0,1 yaw=50.44
1 move=0,1 yaw=51.74
1 move=0,1 yaw=53.04
1 move=0,1 yaw=54.34
1 move=0,1 yaw=55.64
1 move=0,1 yaw=56.94
1 move=0,1 yaw=58.24
1 move=0,1 yaw=59.54
1 move=0,1 yaw=60.84
1 move=0,1 yaw=62.14
1 move=0,1 yaw=63.44
1 move=0,1 yaw=64.74
1 move=0,1 yaw=66.04
1 move=0,1 yaw=67.34
1 move=0,1 yaw=68.64
1 move=0,1 yaw=69.94
1 move=0,1 yaw=71.24
202 charge plant move=0,0.6 yaw=215.67
8 plant move=0,0.6
1 move=-0.64,0.99 yaw=225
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
4 plant move=0.86,1 yaw=258.7
2 charge move=0,1 yaw=343.3
2 grab plant move=1,1 yaw=32.95 pitch=-68.35
1 grab plant move=0,1 yaw=233.04 pitch=-13.36
1 plant move=1,1 yaw=225 pitch=0
1 grab move=0.58,1 yaw=45.9
12 plant move=0.91,0.19 yaw=235.87 pitch=62.97
1 charge plant move=0,0.03 yaw=6.95 pitch=-40.8
6 grab plant move=1,1 yaw=242.75 pitch=-78.33
4 plant move=0.07,1 yaw=160.27 pitch=0
1 charge grab move=0,1 yaw=322.34
1 grab plant move=0,-0.04 yaw=339.05
1 grab move=0,-1 yaw=180 pitch=-60.72
3 charge grab move=0.48,1 yaw=135 pitch=0
3 charge grab plant move=0,1 yaw=42.73
6 charge plant move=0,1 yaw=281.67 pitch=27.75
2 charge grab plant move=0,1 yaw=101.33 pitch=0
63 grab move=0,1 yaw=90 pitch=-52.18
1 move=0,1 yaw=12 pitch=-19
2 move=0,1 yaw=11
2 move=0,1 yaw=10
2 move=0,1 yaw=9
1 move=0,1 yaw=8
1 move=0,1 pitch=-20
2 move=0,1 yaw=7
2 move=0,1 yaw=6
3 move=0,1 yaw=5
2 move=0,1 yaw=4
1 move=0,1 yaw=3
1 move=0,1 pitch=-19
2 move=0,1 yaw=2
2 move=0,1 yaw=1
2 move=0,1 yaw=0
1 move=0,1 yaw=359
2 move=0,1 pitch=-18
2 move=0,1 yaw=358
1 move=0,1 yaw=357
1 move=0,1 pitch=-17
2 move=0,1 yaw=356
1 move=0,1 yaw=355
2 move=0,1 pitch=-16
1 move=0,1 yaw=354
1 move=0,1 pitch=-15
1 move=0,1 yaw=353
1 move=0,1 pitch=-14
3 move=0,1 yaw=352
1 move=0,1 pitch=-15
2 move=0,1 yaw=351 pitch=-16
1 move=0,1 pitch=-17
1 move=0,1 pitch=-18
1 move=0,1 yaw=350
2 move=0,1 pitch=-19
1 move=0,1 pitch=-20
1 move=0,1 pitch=-21
1 move=0,1 yaw=349
2 move=0,0.5 pitch=-22
2 move=0,0.5 pitch=-23
2 move=0,0.5 yaw=348 pitch=-24
2 move=0,0.5 pitch=-25
1 move=0,0.5 pitch=-26
1 move=0,0.5 yaw=347
2 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 move=0,0.5 yaw=346
1 grab move=0,0.5
1 move=0,0.5 pitch=-29
118 charge plant move=0,1 yaw=270 pitch=-90
8 plant move=0,1
1 move=0,1 yaw=272.52 pitch=0
1 move=0,1 yaw=277.61
1 move=0,1 yaw=282.7
1 move=0,1 yaw=287.79
1 move=0,1 yaw=292.88
1 move=0,1 yaw=297.97
1 move=0,1 yaw=303.06
1 move=0,1 yaw=308.15
1 move=0,1 yaw=313.24
1 move=0,1 yaw=318.33
1 move=0,1 yaw=323.42
1 move=0,1 yaw=328.51
1 move=0,1 yaw=333.6
1 move=0,1 yaw=338.69
1 move=0,1 yaw=343.78
1 move=0,1 yaw=348.87
1 move=0,1 yaw=353.96
1 move=0,1 yaw=359.05
1 move=0,1 yaw=4.14
1 move=0,1 yaw=9.23
1 move=0,1 yaw=14.32
1 move=0,1 yaw=19.41
1 move=0,1 yaw=24.5
1 move=0,1 yaw=29.59
1 move=0,1 yaw=34.68
1 move=0,1 yaw=39.77
1 move=0,1 yaw=44.86
1 move=0,1 yaw=49.95
1 move=0,1 yaw=55.04
1 move=0,1 yaw=60.13
1 move=0,1 yaw=65.22
1 move=0,1 yaw=70.31
1 move=0,1 yaw=75.4
1 move=0,1 yaw=80.49
1 move=0,1 yaw=85.58
1 move=0,1 yaw=90.67
1 move=0,1 yaw=95.76
1 move=0,1 yaw=100.85
1 move=0,1 yaw=105.94
1 move=0,1 yaw=111.03
1 move=0,1 yaw=116.12
1 move=0,1 yaw=121.21
1 move=0,1 yaw=126.3
1 move=0,1 yaw=131.39
1 move=0,1 yaw=136.48
1 move=0,1 yaw=141.57
1 move=0,1 yaw=146.66
1 move=0,1 yaw=151.75
1 move=0,1 yaw=156.84
1 move=0,1 yaw=161.93
1 move=0,1 yaw=167.02
1 move=0,1 yaw=172.11
1 move=0,1 yaw=177.2
1 move=0,1 yaw=182.29
1 move=0,1 yaw=187.38
1 move=0,1 yaw=192.47
1 move=0,1 yaw=197.56
1 move=0,1 yaw=202.65
1 move=0,1 yaw=207.74
1 move=0,1 yaw=212.83
1 move=0,1 yaw=217.92
1 move=0,1 yaw=223.01
1 move=0,1 yaw=228.1
1 move=0,1 yaw=233.19
1 move=0,1 yaw=238.28
1 move=0,1 yaw=243.37
1 move=0,1 yaw=248.46
1 move=0,1 yaw=253.55
1 move=0,1 yaw=258.64
1 move=0,1 yaw=263.73
1 move=0,1 yaw=268.82
1 move=0,1 yaw=273.91
1 move=0,1 yaw=279
1 move=0,1 yaw=284.09
1 move=0,1 yaw=289.18
1 move=0,1 yaw=294.27
1 move=0,1 yaw=299.36
1 move=0,1 yaw=304.45
1 move=0,1 yaw=309.54
1 move=0,1 yaw=314.63
1 move=0,1 yaw=319.72
1 move=0,1 yaw=324.81
1 move=0,1 yaw=329.9
1 move=0,1 yaw=334.99
1 move=0,1 yaw=340.08
1 move=0,1 yaw=345.17
1 move=0,1 yaw=350.26
1 move=0,1 yaw=355.35
1 move=0,1 yaw=0.44
1 move=0,1 yaw=5.53
1 move=0,1 yaw=10.62
1 move=0,1 yaw=15.71
1 move=0,1 yaw=20.8
1 move=0,1 yaw=25.89
1 move=0,1 yaw=30.98
1 move=0,1 yaw=36.07
1 move=0,1 yaw=41.16
1 move=0,1 yaw=46.25
1 move=0,1 yaw=51.34
1 move=0,1 yaw=56.43
1 move=0,1 yaw=61.52
1 move=0,1 yaw=66.61
1 move=0,1 yaw=71.7
1 move=0,1 yaw=76.79
1 move=0,1 yaw=81.88
1 move=0,1 yaw=86.97
1 move=0,1 yaw=92.06
1 move=0,1 yaw=97.15
1 move=0,1 yaw=102.24
1 move=0,1 yaw=107.33
1 move=0,1 yaw=112.42
1 move=0,1 yaw=117.51
1 move=0,1 yaw=122.6
1 move=0,1 yaw=127.69
1 move=0,1 yaw=132.78
1 move=0,1 yaw=137.87
1 move=0,1 yaw=142.96
1 move=0,1 yaw=148.05
1 move=0,1 yaw=153.14
1 move=0,1 yaw=158.23
1 move=0,1 yaw=163.32
1 move=0,1 yaw=168.41
1 move=0,1 yaw=173.5
1 move=0,1 yaw=178.59
1 move=0,1 yaw=183.68
1 move=0,1 yaw=188.77
1 move=0,1 yaw=193.86
1 move=0,1 yaw=198.95
1 move=0,1 yaw=204.04
1 move=0,1 yaw=209.13
1 move=0,1 yaw=214.22
1 move=0,1 yaw=219.31
1 move=0,1 yaw=224.4
1 move=0,1 yaw=229.49
1 move=0,1 yaw=234.58
1 move=0,1 yaw=239.67
1 move=0,1 yaw=244.76
1 move=0,1 yaw=249.85
1 move=0,1 yaw=254.94
1 move=0,1 yaw=260.03
1 move=0,1 yaw=265.12
1 move=0,1 yaw=270.21
1 move=0,1 yaw=275.3
1 move=0,1 yaw=280.39
1 move=0,1 yaw=285.48
1 move=0,1 yaw=290.57
1 move=0,1 yaw=295.66
1 move=0,1 yaw=300.75
1 move=0,1 yaw=305.84
1 move=0,1 yaw=310.93
1 move=0,1 yaw=316.02
1 move=0,1 yaw=321.11
1 move=0,1 yaw=326.2
1 move=0,1 yaw=331.29
1 move=0,1 yaw=336.38
1 move=0,1 yaw=341.47
1 move=0,1 yaw=346.56
1 move=0,1 yaw=351.65
1 move=0,1 yaw=356.74
1 move=0,1 yaw=1.83
1 move=0,1 yaw=6.92
1 move=0,1 yaw=12.01
1 move=0,1 yaw=17.1
1 move=0,1 yaw=22.19
1 move=0,1 yaw=27.28
1 move=0,1 yaw=32.37
1 move=0,1 yaw=37.46
1 move=0,1 yaw=42.55
1 move=0,1 yaw=47.64
1 move=0,1 yaw=52.73
1 move=0,1 yaw=57.82
1 move=0,1 yaw=62.91
1 move=0,1 yaw=68
1 move=0,1 yaw=73.09
1 move=0,1 yaw=78.18
1 move=0,1 yaw=83.27
1 move=0,1 yaw=88.36
1 move=0,1 yaw=93.45
1 move=0,1 yaw=98.54
1 move=0,1 yaw=103.63
1 move=0,1 yaw=108.72
1 move=0,1 yaw=113.81
1 move=0,1 yaw=118.9
1 move=0,1 yaw=123.99
1 move=0,1 yaw=129.08
1 move=0,1 yaw=134.17
1 move=0,1 yaw=139.26
1 move=0,1 yaw=144.35
1 move=0,1 yaw=149.44
1 move=0,1 yaw=154.53
1 move=0,1 yaw=159.62
1 move=0,1 yaw=164.71
1 move=0,1 yaw=169.8
1 move=0,1 yaw=174.89
1 move=0,1 yaw=179.98
1 move=0,1 yaw=185.07
1 move=0,1 yaw=190.16
1 move=0,1 yaw=195.25
1 move=0,1 yaw=200.34
1 move=0,1 yaw=205.43
1 move=0,1 yaw=210.52
1 move=0,1 yaw=215.61
1 move=0,1 yaw=220.7
1 move=0,1 yaw=225.79
1 move=0,1 yaw=230.88
1 move=0,1 yaw=235.97
1 move=0,1 yaw=241.06
1 move=0,1 yaw=246.15
1 move=0,1 yaw=251.24
1 move=0,1 yaw=256.33
26 charge move=0,-1 yaw=160.26 pitch=10.04
188 charge move=0,1 yaw=350.32 pitch=74.02
teleport -13.5,23,16 at 4800
1 move=0,0.7 yaw=267.45 pitch=-16.49
1 move=0,0.7 yaw=261.58
1 move=0,0.7 yaw=255.71
1 move=0,0.7 yaw=249.84
1 move=0,0.7 yaw=243.97
1 move=0,0.7 yaw=238.1
1 move=0,0.7 yaw=232.23
1 move=0,0.7 yaw=226.36
1 move=0,0.7 yaw=220.49
1 move=0,0.7 yaw=214.62
1 move=0,0.7 yaw=208.75
1 move=0,0.7 yaw=202.88
1 move=0,0.7 yaw=197.01
1 move=0,0.7 yaw=191.14
1 move=0,0.7 yaw=185.27
1 move=0,0.7 yaw=179.4
1 move=0,0.7 yaw=173.53
1 move=0,0.7 yaw=167.66
1 move=0,0.7 yaw=161.79
1 move=0,0.7 yaw=155.92
1 move=0,0.7 yaw=150.05
1 move=0,0.7 yaw=144.18
1 move=0,0.7 yaw=138.31
1 move=0,0.7 yaw=132.44
1 move=0,0.7 yaw=126.57
1 move=0,0.7 yaw=120.7
1 move=0,0.7 yaw=114.83
1 move=0,0.7 yaw=108.96
1 move=0,0.7 yaw=103.09
1 move=0,0.7 yaw=97.22
1 move=0,0.7 yaw=91.35
1 move=0,0.7 yaw=85.48
1 move=0,0.7 yaw=79.61
1 move=0,0.7 yaw=73.74
1 move=0,0.7 yaw=67.87
1 move=0,0.7 yaw=62
1 move=0,0.7 yaw=56.13
1 move=0,0.7 yaw=50.26
1 move=0,0.7 yaw=44.39
1 move=0,0.7 yaw=38.52
1 move=0,0.7 yaw=32.65
1 move=0,0.7 yaw=26.78
1 move=0,0.7 yaw=20.91
1 move=0,0.7 yaw=15.04
1 move=0,0.7 yaw=9.17
1 move=0,0.7 yaw=3.3
1 move=0,0.7 yaw=357.43
1 move=0,0.7 yaw=351.56
1 move=0,0.7 yaw=345.69
1 move=0,0.7 yaw=339.82
1 move=0,0.7 yaw=333.95
1 move=0,0.7 yaw=328.08
1 move=0,0.7 yaw=322.21
1 move=0,0.7 yaw=316.34
1 move=0,0.7 yaw=310.47
1 move=0,0.7 yaw=304.6
1 move=0,0.7 yaw=298.73
1 move=0,0.7 yaw=292.86
1 move=0,0.7 yaw=286.99
1 move=0,0.7 yaw=281.12
1 move=0,0.7 yaw=275.25
1 move=0,0.7 yaw=269.38
1 move=0,0.7 yaw=263.51
1 move=0,0.7 yaw=257.64
1 move=0,0.7 yaw=251.77
1 move=0,0.7 yaw=245.9
1 move=0,0.7 yaw=240.03
1 move=0,0.7 yaw=234.16
1 move=0,0.7 yaw=228.29
1 move=0,0.7 yaw=222.42
1 move=0,0.7 yaw=216.55
1 move=0,0.7 yaw=210.68
1 move=0,0.7 yaw=204.81
1 move=0,0.7 yaw=198.94
1 move=0,0.7 yaw=193.07
1 move=0,0.7 yaw=187.2
1 move=0,0.7 yaw=181.33
1 move=0,0.7 yaw=175.46
1 move=0,0.7 yaw=169.59
1 move=0,0.7 yaw=163.72
1 move=0,0.7 yaw=157.85
1 move=0,0.7 yaw=151.98
1 move=0,0.7 yaw=146.11
1 move=0,0.7 yaw=140.24
1 move=0,0.7 yaw=134.37
1 move=0,0.7 yaw=128.5
1 move=0,0.7 yaw=122.63
1 move=0,0.7 yaw=116.76
1 move=0,0.7 yaw=110.89
1 move=0,0.7 yaw=105.02
1 move=0,0.7 yaw=99.15
1 move=0,0.7 yaw=93.28
1 move=0,0.7 yaw=87.41
1 move=0,0.7 yaw=81.54
1 move=0,0.7 yaw=75.67
1 move=0,0.7 yaw=69.8
1 move=0,0.7 yaw=63.93
1 move=0,0.7 yaw=58.06
1 move=0,0.7 yaw=52.19
1 move=0,0.7 yaw=46.32
1 move=0,0.7 yaw=40.45
1 move=0,0.7 yaw=34.58
1 move=0,0.7 yaw=28.71
1 move=0,0.7 yaw=22.84
1 move=0,0.7 yaw=16.97
1 move=0,0.7 yaw=11.1
1 move=0,0.7 yaw=5.23
1 move=0,0.7 yaw=359.36
1 move=0,0.7 yaw=353.49
1 move=0,0.7 yaw=347.62
1 move=0,0.7 yaw=341.75
1 move=0,0.7 yaw=335.88
1 move=0,0.7 yaw=330.01
1 move=0,0.7 yaw=324.14
1 move=0,0.7 yaw=318.27
1 move=0,0.7 yaw=312.4
1 move=0,0.7 yaw=306.53
1 move=0,0.7 yaw=300.66
1 move=0,0.7 yaw=294.79
1 move=0,0.7 yaw=288.92
1 move=0,0.7 yaw=283.05
1 move=0,0.7 yaw=277.18
1 move=0,0.7 yaw=271.31
1 move=0,0.7 yaw=265.44
1 move=0,0.7 yaw=259.57
1 move=0,0.7 yaw=253.7
1 move=0,0.7 yaw=247.83
1 move=0,0.7 yaw=241.96
1 move=0,0.7 yaw=236.09
1 move=0,0.7 yaw=230.22
1 move=0,0.7 yaw=224.35
1 move=0,0.7 yaw=218.48
1 move=0,0.7 yaw=212.61
1 move=0,0.7 yaw=206.74
1 move=0,0.7 yaw=200.87
1 move=0,0.7 yaw=195
1 move=0,0.7 yaw=189.13
1 move=0,0.7 yaw=183.26
1 move=0,0.7 yaw=177.39
1 move=0,0.7 yaw=171.52
1 move=0,0.7 yaw=165.65
1 move=0,0.7 yaw=159.78
1 move=0,0.7 yaw=153.91
1 move=0,0.7 yaw=148.04
1 move=0,0.7 yaw=142.17
1 move=0,0.7 yaw=136.3
1 move=0,0.7 yaw=130.43
1 move=0,0.7 yaw=124.56
1 move=0,0.7 yaw=118.69
1 move=0,0.7 yaw=112.82
1 move=0,0.7 yaw=106.95
1 move=0,0.7 yaw=101.08
1 move=0,0.7 yaw=95.21
1 move=0,0.7 yaw=89.34
1 move=0,0.7 yaw=83.47
1 move=0,0.7 yaw=77.6
1 move=0,0.7 yaw=71.73
1 move=0,0.7 yaw=65.86
1 move=0,0.7 yaw=59.99
1 move=0,0.7 yaw=54.12
1 move=0,0.7 yaw=48.25

entity mover:0 north
entity mover:1 door
entity trigger:0 door_pedestal
entity prop:0 sun
event 1 mover_started mover:0
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 180 mover_arrived mover:0
event 205 bounce default
event 241 mover_started mover:0
event 248 grab prop:0
event 252 release prop:0
event 273 plant
event 280 bounce default
event 282 post_coyote_bounce power meter=0.08 released=2
event 356 bounce default
event 379 grab prop:0
event 381 release prop:0
event 420 mover_arrived mover:0
event 424 bounce default
event 481 mover_started mover:0
event 492 bounce default
event 560 bounce default
event 628 bounce default
event 660 mover_arrived mover:0
event 696 bounce default
event 721 mover_started mover:0
event 760 grab prop:0
event 764 bounce power meter=0.01 released=-1
event 833 bounce power meter=0.7 released=-1 combo=1
event 900 mover_arrived mover:0
event 961 mover_started mover:0
event 1031 killbox
event 1031 respawn
event 1031 prop_returned prop:0
event 1031 release prop:0
event 1032 bounce default
event 1100 bounce power meter=0.7 released=-1
event 1140 mover_arrived mover:0
event 1201 mover_started mover:0
event 1239 bounce power meter=1 combo=1
event 1380 mover_arrived mover:0
event 1441 mover_started mover:0
event 1461 killbox
event 1461 respawn
event 1462 bounce default
event 1530 bounce default
event 1598 bounce default
event 1620 mover_arrived mover:0
event 1624 miss meter=1 by=14
event 1666 bounce penalty meter=1
event 1681 mover_started mover:0
event 1704 bounce default
event 1851 killbox
event 1851 respawn
event 1852 bounce default
event 1860 mover_arrived mover:0
event 1920 bounce default
event 1921 mover_started mover:0
event 1988 bounce default
event 2056 bounce penalty meter=1
event 2094 bounce default
event 2100 mover_arrived mover:0
event 2161 mover_started mover:0
event 2162 bounce default
event 2230 bounce default
event 2298 bounce default
event 2340 mover_arrived mover:0
event 2366 bounce default
event 2401 mover_started mover:0
event 2580 mover_arrived mover:0
event 2601 killbox
event 2601 respawn
event 2602 bounce default
event 2641 mover_started mover:0
event 2667 grab prop:0
event 2670 bounce default
event 2738 bounce default
event 2806 bounce default
event 2820 mover_arrived mover:0
event 2881 mover_started mover:0
event 2953 killbox
event 2953 respawn
event 2953 prop_returned prop:0
event 2953 release prop:0
event 2954 bounce default
event 3022 bounce default
event 3060 mover_arrived mover:0
event 3090 bounce default
event 3121 mover_started mover:0
event 3158 bounce penalty meter=1
event 3196 bounce default
event 3214 grab prop:0
event 3264 plant
event 3300 mover_arrived mover:0
event 3323 bounce power meter=0.6
event 3361 mover_started mover:0
event 3452 plant
event 3506 bounce default
event 3540 mover_arrived mover:0
event 3573 bounce default
event 3601 mover_started mover:0
event 3641 bounce default
event 3709 bounce default
event 3777 plant
event 3780 mover_arrived mover:0
event 3841 mover_started mover:0
event 3956 bounce power meter=1
event 3967 release prop:0
event 4020 mover_arrived mover:0
event 4081 mover_started mover:0
event 4125 plant
event 4128 bounce power meter=0.01
event 4196 miss meter=0.15 by=-30
event 4196 bounce penalty meter=0.15 released=-41
event 4260 mover_arrived mover:0
event 4260 bounce default
event 4288 grab prop:0
event 4321 mover_started mover:0
event 4328 plant
event 4408 bounce power meter=0.82
event 4500 mover_arrived mover:0
event 4559 bounce default
event 4561 mover_started mover:0
event 4706 killbox
event 4706 respawn
event 4706 prop_returned prop:0
event 4706 release prop:0
event 4707 bounce default
event 4740 mover_arrived mover:0
event 4775 bounce default
event 4801 mover_started mover:0
event 4801 bounce default
event 4801 checkpoint 1
event 4840 miss meter=1 by=27
event 4980 mover_arrived mover:0
pose rider position 0:-24,-26,0 1:-24,-26,0 10:-24.01,-25.62,0.37 21:-24.06,-25.17,0.67 32:-24.19,-24.73,0.8 43:-24.42,-24.33,0.76
pose rider position 54:-24.74,-24.01,0.55 64:-25.1,-23.79,0.22 69:-25.29,-23.73,0 78:-25.58,-23.97,0.37 89:-25.85,-24.33,0.67
pose rider position 100:-26.03,-24.75,0.8 111:-26.08,-25.21,0.76 122:-26.02,-25.65,0.55 132:-25.85,-26,0.22 137:-25.73,-26.17,0
pose rider position 146:-25.36,-26.23,0.37 157:-24.9,-26.25,0.67 168:-24.45,-26.23,0.8 179:-23.99,-26.17,0.76 190:-23.54,-26.08,0.55
pose rider position 200:-23.14,-25.98,0.22 205:-22.94,-25.92,0 214:-22.59,-25.77,0.37 225:-22.17,-25.59,0.67 236:-21.75,-25.41,0.8
pose rider position 247:-21.34,-25.21,0.76 258:-20.93,-25.04,0.55 268:-20.56,-24.85,0.22 273:-20.38,-24.77,0 279:-20.38,-24.77,0
pose rider position 281:-20.35,-24.85,0.09 291:-20.83,-25.04,0.53 301:-21.31,-25.23,0.83 311:-21.79,-25.42,0.99 322:-22.31,-25.62,1
pose rider position 332:-22.69,-25.77,0.87 342:-22.91,-25.86,0.59 351:-22.97,-25.9,0.23 356:-22.96,-25.89,0 365:-22.6,-25.77,0.37
pose rider position 376:-22.17,-25.62,0.67 386:-21.8,-25.49,0.79 396:-21.58,-25.38,0.78 406:-21.48,-25.3,0.62 416:-21.5,-25.23,0.33
pose rider position 424:-21.58,-25.18,0 433:-21.95,-25.15,0.37 444:-22.41,-25.12,0.67 455:-22.87,-25.09,0.8 466:-23.33,-25.08,0.76
pose rider position 477:-23.78,-25.06,0.55 487:-24.2,-25.06,0.22 492:-24.41,-25.05,0 501:-24.78,-25.06,0.37 512:-25.24,-25.06,0.67
pose rider position 523:-25.7,-25.06,0.8 534:-26.16,-25.06,0.76 545:-26.62,-25.07,0.55 555:-27.03,-25.07,0.22 560:-27.24,-25.08,0
pose rider position 569:-27.62,-25.08,0.37 580:-28.03,-25.09,0.67 590:-28.24,-25.09,0.79 600:-28.28,-25.09,0.78 611:-28.19,-25.09,0.6
pose rider position 622:-27.97,-25.08,0.26 628:-27.8,-25.08,0 637:-27.42,-25.07,0.37 648:-26.96,-25.06,0.67 659:-26.5,-25.06,0.8
pose rider position 670:-26.05,-25.05,0.76 681:-25.59,-25.04,0.55 691:-25.17,-25.03,0.22 696:-24.96,-25.03,0 705:-24.59,-25.02,0.37
pose rider position 716:-24.13,-25.01,0.67 727:-23.67,-25.01,0.8 738:-23.21,-25,0.76 749:-22.75,-24.99,0.55 759:-22.34,-24.98,0.22
pose rider position 764:-22.14,-24.99,0 774:-22.17,-25.38,0.41 784:-22.26,-25.79,0.68 794:-22.4,-26.18,0.81 804:-22.57,-26.56,0.81
pose rider position 815:-22.8,-26.96,0.64 825:-23.03,-27.31,0.34 833:-23.23,-27.58,0 843:-23.75,-28.14,0.9 853:-24.27,-28.69,1.65
pose rider position 862:-24.75,-29.19,2.22 873:-25.33,-29.8,2.75 884:-25.91,-30.4,3.12 894:-26.45,-30.95,3.3 903:-26.93,-31.44,3.35
pose rider position 913:-27.47,-31.98,3.28 923:-28.01,-32.53,3.06 933:-28.55,-33.07,2.71 944:-29.14,-33.66,2.16 955:-29.74,-34.26,1.44
pose rider position 965:-30.28,-34.79,0.64 976:-30.88,-35.39,-0.4 986:-31.41,-35.93,-1.49 997:-31.94,-36.51,-2.85 1007:-32.38,-36.98,-4.23
pose rider position 1018:-32.88,-37.44,-5.91 1029:-33.39,-37.88,-7.76 1030:-33.44,-37.92,-7.94 1031:-24,-26,0 1032:-24,-26,0
pose rider position 1041:-24.04,-26.19,0.37 1052:-24.06,-26.46,0.67 1063:-24.04,-26.71,0.8 1074:-24,-26.88,0.76 1085:-24.01,-27,0.55
pose rider position 1095:-24.06,-27.12,0.22 1100:-24.09,-27.2,0 1110:-24.06,-27.66,0.9 1120:-24,-28.12,1.65 1129:-23.91,-28.5,2.22
pose rider position 1140:-23.82,-28.89,2.75 1151:-23.78,-29.24,3.12 1161:-23.77,-29.59,3.3 1170:-23.77,-29.94,3.35 1180:-23.77,-30.3,3.28
pose rider position 1190:-23.84,-30.56,3.06 1200:-23.98,-30.72,2.71 1211:-24.22,-30.82,2.16 1222:-24.55,-30.83,1.44 1232:-24.93,-30.77,0.64
pose rider position 1239:-25.21,-30.69,0 1249:-25.88,-30.2,1.11 1259:-26.54,-29.71,2.08 1269:-27.2,-29.2,2.91 1278:-27.78,-28.74,3.54
pose rider position 1288:-28.42,-28.22,4.11 1298:-29.05,-27.7,4.54 1309:-29.75,-27.12,4.85 1319:-30.38,-26.58,4.99 1330:-31.06,-25.99,4.98
pose rider position 1341:-31.74,-25.39,4.8 1351:-32.36,-24.84,4.49 1361:-32.98,-24.29,4.04 1371:-33.59,-23.74,3.46 1381:-34.2,-23.18,2.73
pose rider position 1391:-34.81,-22.63,1.87 1401:-35.45,-22.1,0.87 1412:-36.18,-21.57,-0.39 1423:-36.94,-21.08,-1.82 1434:-37.72,-20.6,-3.42
pose rider position 1445:-38.5,-20.14,-5.19 1456:-39.27,-19.66,-7.12 1460:-39.55,-19.49,-7.87 1461:-24,-26,0 1462:-24,-26,0
pose rider position 1471:-24.27,-25.73,0.37 1482:-24.58,-25.4,0.67 1493:-24.88,-25.05,0.8 1504:-25.16,-24.69,0.76 1515:-25.4,-24.3,0.55
pose rider position 1525:-25.6,-23.93,0.22 1530:-25.68,-23.74,0 1539:-25.75,-23.37,0.37 1550:-25.8,-22.92,0.67 1561:-25.83,-22.46,0.8
pose rider position 1572:-25.81,-22,0.76 1583:-25.75,-21.55,0.55 1593:-25.66,-21.14,0.22 1598:-25.6,-20.94,0 1607:-25.4,-20.63,0.37
pose rider position 1618:-25.14,-20.25,0.67 1629:-24.83,-19.91,0.8 1640:-24.46,-19.64,0.76 1651:-24.05,-19.45,0.55 1661:-23.65,-19.32,0.22
pose rider position 1666:-23.45,-19.26,0 1676:-23.15,-19.2,0.2 1687:-22.71,-19.11,0.25 1697:-22.31,-18.99,0.15 1704:-22.04,-18.9,0
pose rider position 1713:-21.72,-18.7,0.37 1724:-21.37,-18.4,0.67 1735:-21.07,-18.05,0.8 1746:-20.81,-17.68,0.76 1757:-20.58,-17.28,0.55
pose rider position 1767:-20.4,-16.91,0.22 1778:-20.21,-16.49,-0.31 1788:-20.06,-16.1,-0.94 1798:-19.92,-15.71,-1.7 1809:-19.77,-15.27,-2.7
pose rider position 1820:-19.63,-14.83,-3.87 1831:-19.5,-14.39,-5.21 1841:-19.39,-13.99,-6.57 1850:-19.29,-13.63,-7.92 1851:-24,-26,0
pose rider position 1852:-24,-26,0 1861:-23.91,-25.64,0.37 1872:-23.8,-25.19,0.67 1883:-23.68,-24.75,0.8 1894:-23.57,-24.3,0.76
pose rider position 1905:-23.48,-23.89,0.55 1914:-23.45,-23.66,0.26 1920:-23.47,-23.58,0 1929:-23.74,-23.84,0.37 1940:-24.05,-24.17,0.67
pose rider position 1951:-24.35,-24.52,0.8 1962:-24.64,-24.87,0.76 1973:-24.93,-25.23,0.55 1983:-25.18,-25.56,0.22 1988:-25.31,-25.73,0
pose rider position 1997:-25.53,-26.03,0.37 2008:-25.79,-26.4,0.67 2019:-26.06,-26.78,0.8 2030:-26.32,-27.15,0.76 2041:-26.59,-27.53,0.55
pose rider position 2051:-26.83,-27.87,0.22 2056:-26.95,-28.04,0 2066:-27.12,-28.29,0.2 2077:-27.38,-28.66,0.25 2087:-27.62,-29,0.15
pose rider position 2094:-27.78,-29.24,0 2103:-27.98,-29.54,0.37 2114:-28.17,-29.87,0.67 2125:-28.28,-30.15,0.8 2136:-28.33,-30.39,0.76
pose rider position 2147:-28.32,-30.59,0.55 2157:-28.26,-30.76,0.22 2162:-28.22,-30.83,0 2171:-27.91,-30.88,0.37 2182:-27.49,-30.93,0.67
pose rider position 2193:-27.03,-30.95,0.8 2204:-26.57,-30.95,0.76 2215:-26.12,-30.93,0.55 2225:-25.7,-30.9,0.22 2230:-25.49,-30.88,0
pose rider position 2239:-25.13,-30.8,0.37 2250:-24.68,-30.7,0.67 2261:-24.23,-30.59,0.8 2272:-23.79,-30.48,0.76 2283:-23.35,-30.36,0.55
pose rider position 2293:-22.96,-30.2,0.22 2298:-22.78,-30.1,0 2307:-22.51,-29.84,0.37 2318:-22.19,-29.51,0.67 2329:-21.89,-29.16,0.8
pose rider position 2340:-21.6,-28.81,0.76 2351:-21.31,-28.45,0.55 2361:-21.06,-28.12,0.22 2366:-20.93,-27.96,0 2375:-20.72,-27.65,0.37
pose rider position 2386:-20.46,-27.27,0.67 2397:-20.21,-26.89,0.8 2400:-20.14,-26.78,0.8 2401:-23,8,20 2411:-22.99,7.94,19.92
pose rider position 2421:-22.96,7.79,19.69 2430:-22.93,7.55,19.38 2441:-22.86,7.16,18.83 2450:-22.81,6.79,18.26 2460:-22.74,6.38,17.5
pose rider position 2470:-22.68,5.97,16.6 2480:-22.61,5.55,15.56 2491:-22.54,5.1,14.25 2502:-22.47,4.65,12.78 2512:-22.4,4.24,11.29
pose rider position 2522:-22.34,3.83,9.66 2532:-22.27,3.41,7.9 2542:-22.21,3,6 2552:-22.14,2.59,3.96 2563:-22.07,2.14,1.55
pose rider position 2573:-22,1.73,-0.78 2584:-21.93,1.27,-3.51 2594:-21.87,0.86,-6.14 2600:-21.83,0.62,-7.78 2601:-24,-26,0
pose rider position 2602:-24,-26,0 2611:-23.65,-25.85,0.37 2622:-23.23,-25.67,0.67 2633:-22.81,-25.49,0.8 2644:-22.39,-25.32,0.76
pose rider position 2655:-21.97,-25.14,0.55 2665:-21.58,-24.98,0.22 2670:-21.39,-24.89,0 2679:-21.22,-24.56,0.37 2690:-21.06,-24.13,0.67
pose rider position 2701:-20.94,-23.69,0.8 2712:-20.85,-23.24,0.76 2723:-20.8,-22.78,0.55 2733:-20.77,-22.37,0.22 2738:-20.76,-22.16,0
pose rider position 2747:-20.79,-21.79,0.37 2758:-20.82,-21.33,0.67 2769:-20.87,-20.87,0.8 2780:-20.91,-20.42,0.76 2791:-20.97,-19.96,0.55
pose rider position 2801:-21.02,-19.55,0.22 2806:-21.04,-19.34,0 2815:-21.09,-18.97,0.37 2826:-21.16,-18.52,0.67 2837:-21.22,-18.06,0.8
pose rider position 2848:-21.29,-17.61,0.76 2859:-21.36,-17.16,0.55 2869:-21.42,-16.74,0.22 2880:-21.49,-16.29,-0.31 2890:-21.55,-15.88,-0.94
pose rider position 2900:-21.58,-15.51,-1.7 2911:-21.55,-15.19,-2.7 2922:-21.47,-14.94,-3.87 2933:-21.32,-14.77,-5.21 2943:-21.14,-14.66,-6.57
pose rider position 2952:-20.93,-14.6,-7.92 2953:-24,-26,0 2954:-24,-26,0 2963:-23.64,-25.96,0.37 2974:-23.18,-25.92,0.67
pose rider position 2985:-22.73,-25.87,0.8 2996:-22.27,-25.82,0.76 3007:-21.82,-25.78,0.55 3017:-21.4,-25.74,0.22 3022:-21.2,-25.71,0
pose rider position 3031:-20.82,-25.68,0.37 3042:-20.37,-25.63,0.67 3053:-19.91,-25.58,0.8 3064:-19.45,-25.54,0.76 3075:-19,-25.49,0.55
pose rider position 3085:-18.58,-25.45,0.22 3090:-18.38,-25.43,0 3099:-18,-25.39,0.37 3110:-17.55,-25.34,0.67 3121:-17.09,-25.3,0.8
pose rider position 3132:-16.64,-25.25,0.76 3143:-16.18,-25.2,0.55 3153:-15.76,-25.16,0.22 3158:-15.56,-25.14,0 3168:-15.27,-25.11,0.2
pose rider position 3179:-14.85,-25.07,0.25 3189:-14.44,-25.03,0.15 3196:-14.17,-24.99,0 3205:-14.29,-24.77,0.37 3216:-14.5,-24.48,0.67
pose rider position 3227:-14.65,-24.17,0.8 3237:-14.69,-23.97,0.77 3248:-14.7,-23.92,0.58 3259:-14.79,-23.98,0.22 3264:-14.88,-24,0
pose rider position 3322:-14.88,-24,0 3332:-15.5,-24.26,0.83 3342:-16.12,-24.52,1.52 3352:-16.76,-24.76,2.07 3362:-17.41,-24.93,2.49
pose rider position 3373:-18.08,-25.05,2.78 3383:-18.6,-25.12,2.9 3393:-19.02,-25.22,2.88 3402:-19.37,-25.35,2.75 3413:-19.79,-25.55,2.43
pose rider position 3423:-20.17,-25.71,1.99 3433:-20.58,-25.82,1.42 3443:-20.97,-25.86,0.71 3451:-21.22,-25.86,0.04 3453:-21.24,-25.86,0
pose rider position 3505:-21.24,-25.86,0 3514:-21.38,-25.51,0.37 3525:-21.56,-25.09,0.67 3536:-21.78,-24.69,0.8 3547:-22.05,-24.32,0.76
pose rider position 3558:-22.37,-23.99,0.55 3568:-22.71,-23.75,0.22 3573:-22.89,-23.65,0 3582:-23.27,-23.66,0.37 3593:-23.72,-23.71,0.67
pose rider position 3604:-24.16,-23.84,0.8 3615:-24.58,-24.03,0.76 3626:-24.95,-24.3,0.55 3636:-25.23,-24.6,0.22 3641:-25.35,-24.77,0
pose rider position 3650:-25.37,-25.15,0.37 3661:-25.34,-25.6,0.67 3672:-25.24,-26.05,0.8 3683:-25.07,-26.47,0.76 3694:-24.81,-26.85,0.55
pose rider position 3704:-24.52,-27.15,0.22 3709:-24.36,-27.28,0 3718:-23.98,-27.31,0.37 3729:-23.53,-27.3,0.67 3740:-23.08,-27.21,0.8
pose rider position 3751:-22.65,-27.05,0.76 3762:-22.28,-26.86,0.55 3772:-22.03,-26.74,0.22 3777:-21.94,-26.7,0 3955:-21.94,-26.7,0
pose rider position 3965:-22.31,-26.97,1.11 3975:-22.67,-27.2,2.08 3985:-22.98,-27.39,2.91 3994:-23.3,-27.57,3.54 4004:-23.62,-27.84,4.11
pose rider position 4014:-23.85,-28.11,4.54 4025:-24.04,-28.41,4.85 4035:-24.18,-28.71,4.99 4046:-24.35,-28.98,4.98 4056:-24.45,-29.15,4.82
pose rider position 4066:-24.54,-29.24,4.53 4076:-24.7,-29.31,4.09 4085:-24.81,-29.37,3.59 4095:-25,-29.49,2.89 4105:-25.23,-29.68,2.05
pose rider position 4115:-25.43,-29.88,1.08 4124:-25.65,-30.05,0.08 4125:-25.68,-30.06,0 4127:-25.68,-30.06,0 4137:-26.11,-30.19,0.41
pose rider position 4147:-26.51,-30.29,0.68 4157:-26.88,-30.38,0.81 4167:-27.24,-30.39,0.81 4178:-27.63,-30.28,0.64 4188:-27.99,-30.08,0.34
pose rider position 4196:-28.24,-29.86,0 4205:-28.36,-29.52,0.34 4215:-28.47,-29.12,0.59 4225:-28.53,-28.71,0.7 4236:-28.48,-28.26,0.66
pose rider position 4247:-28.31,-27.83,0.45 4258:-28.04,-27.46,0.07 4260:-27.98,-27.4,0 4269:-27.62,-27.31,0.37 4280:-27.17,-27.24,0.67
pose rider position 4291:-26.71,-27.2,0.8 4302:-26.26,-27.24,0.76 4313:-25.83,-27.41,0.55 4323:-25.49,-27.64,0.22 4328:-25.34,-27.79,0
pose rider position 4407:-25.34,-27.79,0 4417:-25.34,-28.51,0.99 4428:-25.3,-29.3,1.91 4438:-25.18,-30,2.6 4448:-24.99,-30.64,3.15
pose rider position 4457:-24.8,-31.09,3.53 4467:-24.68,-31.47,3.82 4477:-24.66,-31.82,3.97 4486:-24.7,-32.19,3.99 4497:-24.72,-32.65,3.86
pose rider position 4508:-24.64,-33.1,3.56 4519:-24.47,-33.48,3.09 4529:-24.32,-33.68,2.52 4540:-24.27,-33.77,1.73 4551:-24.35,-33.87,0.77
pose rider position 4558:-24.43,-33.98,0.07 4559:-24.44,-34,0 4568:-24.43,-34.38,0.37 4579:-24.34,-34.82,0.67 4590:-24.15,-35.2,0.8
pose rider position 4601:-23.97,-35.41,0.76 4612:-23.93,-35.49,0.55 4622:-23.99,-35.58,0.22 4633:-24.07,-35.76,-0.31 4643:-24.04,-35.96,-0.94
pose rider position 4653:-23.92,-36.19,-1.7 4664:-23.66,-36.48,-2.7 4675:-23.3,-36.76,-3.87 4686:-22.91,-37,-5.21 4696:-22.54,-37.19,-6.57
pose rider position 4705:-22.2,-37.34,-7.92 4706:-24,-26,0 4707:-24,-26,0 4716:-23.63,-26.06,0.37 4727:-23.18,-26.14,0.67
pose rider position 4738:-22.73,-26.22,0.8 4749:-22.27,-26.29,0.76 4760:-21.82,-26.37,0.55 4770:-21.41,-26.44,0.22 4775:-21.21,-26.48,0
pose rider position 4784:-20.84,-26.54,0.37 4795:-20.38,-26.62,0.67 4800:-20.18,-26.65,0.75 4801:-13.5,23,16 4810:-13.13,22.94,16.37
pose rider position 4821:-12.68,22.86,16.67 4832:-12.23,22.78,16.8 4843:-11.78,22.7,16.76 4854:-11.38,22.56,16.55 4864:-11.12,22.45,16.22
pose rider position 4875:-10.91,22.41,15.69 4885:-10.68,22.43,15.06 4895:-10.39,22.45,14.3 4906:-10.03,22.4,13.3 4917:-9.74,22.29,12.13
pose rider position 4928:-9.56,22.22,10.79 4938:-9.45,22.23,9.43 4949:-9.27,22.29,7.77 4959:-9.04,22.33,6.11 4968:-8.82,22.31,4.51
pose rider position 4979:-8.62,22.23,2.39 4990:-8.54,22.2,0.11 5000:-8.5,22.24,-2.12
pose rider meter 0:0 249:0 256:0.07 257:0 265:0.04 272:0.11 273:0 281:0.08 282:0 761:0 770:0.06 831:0.7 832:0 930:1 1030:1
pose rider meter 1031:0 1098:0.7 1099:0 1197:1 1238:1 1239:0 1336:1 1460:1 1461:0 1558:1 1609:1 1610:0 1709:0 1806:1
pose rider meter 1850:1 1851:0 1948:1 1999:1 2000:0 2668:0 2765:1 2817:1 2818:0 2953:0 3050:1 3101:1 3102:0 3215:0 3263:0.5
pose rider meter 3264:0 3322:0.6 3323:0 3753:0 3776:0.24 3777:0 3874:1 3955:1 3956:0 3966:0.02 3967:0.03 3970:0 3983:0.14
pose rider meter 3984:0 3993:0.02 4003:0.13 4004:0 4017:0.11 4018:0 4027:0.03 4028:0.04 4030:0 4039:0.06 4046:0.14 4047:0
pose rider meter 4059:0.02 4061:0.04 4063:0 4071:0.03 4072:0.04 4074:0 4080:0.04 4082:0 4098:0 4101:0.03 4104:0 4109:0.02
pose rider meter 4142:0.02 4154:0.15 4155:0 4289:0 4327:0.4 4328:0 4407:0.82 4408:0 4625:0 4705:0.83 4706:0 4803:1 4812:1
pose rider meter 4813:0
pose rider standing 0:0 272:0 273:1 279:1 280:0 3263:0 3264:1 3322:1 3323:0 3451:0 3452:1 3505:1 3506:0 3776:0 3777:1 3955:1
pose rider standing 3956:0 4124:0 4125:1 4127:1 4128:0 4327:0 4328:1 4407:1 4408:0
pose mover:0 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:0 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:0 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:0 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:0 offset 4980:0,5,0
pose mover:1 offset 0:0,0,0
pose prop:0 position 0:-18,-23.5,0.94 247:-18,-23.5,0.94 252:-18.11,-23.62,1.03 263:-18.23,-23.73,1.01 270:-18.3,-23.81,0.93
pose prop:0 position 287:-18.37,-23.98,0.94 311:-18.43,-24.16,0.89 323:-18.51,-24.26,0.76 334:-18.6,-24.34,0.49 336:-18.62,-24.36,0.45
pose prop:0 position 341:-18.68,-24.39,0.43 360:-18.76,-24.42,0.48 378:-18.75,-24.33,0.44 385:-18.85,-24.4,0.5 394:-18.91,-24.48,0.5
pose prop:0 position 414:-18.83,-24.64,0.49 428:-18.71,-24.75,0.43 442:-18.66,-24.93,0.34 445:-18.64,-24.95,0.31 457:-18.64,-24.95,0.31
pose prop:0 position 760:-18.65,-24.94,0.33 763:-18.71,-24.92,0.4 764:-18.75,-24.92,0.45 767:-19.04,-25,0.91 770:-19.43,-25.11,1.35
pose prop:0 position 775:-20.2,-25.29,2.01 781:-21.01,-25.51,2.65 787:-21.67,-25.72,3.14 793:-22.19,-25.94,3.47 798:-22.48,-26.13,3.62
pose prop:0 position 805:-22.71,-26.39,3.65 814:-22.93,-26.71,3.54 825:-23.19,-27.09,3.22 833:-23.38,-27.36,2.88 843:-23.91,-27.92,3.78
pose prop:0 position 853:-24.43,-28.48,4.53 862:-24.91,-28.98,5.1 873:-25.49,-29.58,5.63 883:-26.02,-30.13,5.97 893:-26.55,-30.68,6.17
pose prop:0 position 902:-27.04,-31.17,6.23 912:-27.57,-31.72,6.17 922:-28.11,-32.26,5.97 933:-28.71,-32.85,5.59 944:-29.3,-33.45,5.04
pose prop:0 position 955:-29.9,-34.04,4.32 965:-30.44,-34.58,3.52 975:-30.98,-35.12,2.58 981:-31.3,-35.45,1.94 984:-31.36,-35.59,1.5
pose prop:0 position 987:-31.39,-35.62,0.94 990:-31.51,-35.57,0.33 994:-31.81,-35.36,-0.46 997:-32.14,-35.27,-1.04 1000:-32.55,-35.26,-1.6
pose prop:0 position 1003:-33.06,-35.34,-2.12 1006:-33.52,-35.51,-2.6 1010:-33.99,-35.87,-3.22 1013:-34.23,-36.25,-3.69 1016:-34.39,-36.72,-4.17
pose prop:0 position 1020:-34.45,-37.49,-4.81 1023:-34.39,-38.15,-5.32 1026:-34.24,-38.74,-5.83 1029:-33.99,-39.24,-6.35
pose prop:0 position 1030:-33.89,-39.38,-6.53 1031:-18,-23.5,0.94 2667:-18,-23.5,0.94 2670:-18.04,-23.55,0.94 2673:-18.2,-23.61,1.15
pose prop:0 position 2677:-18.57,-23.84,1.39 2683:-19.23,-24.32,1.69 2689:-19.77,-24.66,1.92 2695:-20.18,-24.87,2.08 2701:-20.46,-24.94,2.17
pose prop:0 position 2706:-20.57,-24.88,2.19 2715:-20.59,-24.58,2.12 2726:-20.56,-24.14,1.87 2737:-20.54,-23.68,1.45 2738:-20.53,-23.64,1.4
pose prop:0 position 2748:-20.56,-23.23,1.81 2759:-20.6,-22.77,2.09 2769:-20.64,-22.36,2.2 2779:-20.68,-21.94,2.17 2788:-20.73,-21.57,2.03
pose prop:0 position 2799:-20.78,-21.11,1.7 2806:-20.82,-20.82,1.4 2816:-20.87,-20.41,1.81 2827:-20.94,-19.96,2.09 2837:-21,-19.55,2.2
pose prop:0 position 2847:-21.06,-19.13,2.17 2856:-21.11,-18.76,2.03 2867:-21.18,-18.31,1.7 2878:-21.25,-17.86,1.2 2888:-21.31,-17.44,0.6
pose prop:0 position 2892:-21.37,-17.25,0.32 2895:-21.5,-17.01,0.1 2899:-21.83,-16.56,-0.21 2905:-22.37,-15.92,-0.73 2911:-22.74,-15.44,-1.3
pose prop:0 position 2915:-22.88,-15.21,-1.71 2922:-22.93,-14.97,-2.47 2932:-22.84,-14.78,-3.68 2942:-22.66,-14.66,-5.03
pose prop:0 position 2952:-22.43,-14.59,-6.51 2953:-18,-23.5,0.94 3213:-18,-23.5,0.94 3217:-17.9,-23.56,1.02 3220:-17.7,-23.68,1.16
pose prop:0 position 3223:-17.41,-23.89,1.37 3229:-16.61,-24.46,1.86 3233:-16.22,-24.76,2.12 3237:-15.98,-24.95,2.33 3240:-15.91,-25.01,2.45
pose prop:0 position 3243:-15.92,-25,2.54 3247:-15.98,-24.86,2.61 3252:-16.04,-24.52,2.62 3258:-16.09,-23.94,2.49 3263:-15.98,-23.45,2.3
pose prop:0 position 3265:-15.87,-23.26,2.26 3269:-15.54,-22.97,2.27 3273:-15.13,-22.8,2.27 3277:-14.69,-22.79,2.27 3281:-14.28,-22.94,2.27
pose prop:0 position 3285:-13.94,-23.22,2.27 3289:-13.73,-23.6,2.27 3292:-13.66,-23.92,2.27 3296:-13.71,-24.35,2.27 3300:-13.91,-24.74,2.27
pose prop:0 position 3304:-14.23,-25.03,2.27 3307:-14.53,-25.17,2.27 3310:-14.86,-25.22,2.27 3314:-15.29,-25.15,2.27 3318:-15.67,-24.93,2.27
pose prop:0 position 3322:-15.94,-24.59,2.27 3325:-16.25,-24.37,2.54 3329:-16.52,-24.03,2.87 3332:-16.62,-23.82,3.07 3335:-16.65,-23.69,3.15
pose prop:0 position 3338:-16.74,-23.67,3.13 3341:-16.93,-23.73,3.11 3345:-17.31,-23.96,3.11 3352:-18.07,-24.62,3.16 3356:-18.45,-24.82,3.19
pose prop:0 position 3360:-18.74,-24.84,3.22 3363:-18.89,-24.74,3.25 3368:-19.01,-24.39,3.33 3373:-18.95,-24.05,3.42 3377:-18.78,-23.87,3.47
pose prop:0 position 3381:-18.54,-23.82,3.51 3385:-18.29,-23.92,3.53 3389:-18.08,-24.16,3.53 3393:-17.94,-24.53,3.5 3397:-17.93,-24.99,3.46
pose prop:0 position 3401:-18.07,-25.49,3.39 3404:-18.26,-25.86,3.32 3408:-18.65,-26.31,3.22 3412:-19.14,-26.65,3.09 3416:-19.7,-26.87,2.93
pose prop:0 position 3420:-20.3,-26.93,2.76 3424:-20.86,-26.83,2.56 3428:-21.36,-26.6,2.35 3432:-21.74,-26.25,2.11 3436:-21.98,-25.85,1.84
pose prop:0 position 3439:-22.06,-25.54,1.63 3443:-22.03,-25.15,1.33 3447:-21.86,-24.83,1.01 3451:-21.58,-24.64,0.66 3452:-21.5,-24.61,0.57
pose prop:0 position 3455:-21.17,-24.59,0.59 3458:-20.85,-24.65,0.6 3462:-20.46,-24.85,0.61 3466:-20.16,-25.18,0.62 3470:-20,-25.58,0.62
pose prop:0 position 3474:-19.97,-26.02,0.62 3478:-20.1,-26.44,0.62 3482:-20.36,-26.79,0.62 3486:-20.73,-27.03,0.62 3490:-21.15,-27.14,0.62
pose prop:0 position 3493:-21.48,-27.12,0.62 3497:-21.89,-26.97,0.62 3501:-22.23,-26.68,0.62 3505:-22.45,-26.3,0.62 3509:-22.57,-25.71,0.89
pose prop:0 position 3514:-22.56,-25.1,1.33 3519:-22.59,-24.61,1.68 3524:-22.68,-24.25,1.94 3529:-22.82,-24.06,2.09 3536:-23.07,-23.94,2.19
pose prop:0 position 3546:-23.45,-23.89,2.17 3556:-23.8,-23.92,2 3566:-24.12,-24,1.7 3573:-24.32,-24.09,1.4 3583:-24.6,-24.41,1.81
pose prop:0 position 3594:-24.83,-24.77,2.09 3604:-24.97,-25.1,2.2 3614:-25.04,-25.42,2.17 3623:-25.06,-25.7,2.03 3634:-25.01,-26.02,1.7
pose prop:0 position 3641:-24.95,-26.21,1.4 3651:-24.66,-26.5,1.81 3662:-24.32,-26.74,2.09 3672:-24,-26.89,2.2 3682:-23.69,-26.98,2.17
pose prop:0 position 3691:-23.41,-27,2.03 3702:-23.09,-26.97,1.7 3709:-22.91,-26.92,1.4 3719:-22.61,-26.63,1.81 3730:-22.36,-26.3,2.09
pose prop:0 position 3740:-22.2,-25.99,2.2 3750:-22.11,-25.68,2.17 3755:-22.11,-25.56,2.11 3758:-22.23,-25.6,2.05 3761:-22.39,-25.73,1.98
pose prop:0 position 3764:-22.52,-25.96,1.9 3771:-22.76,-26.66,1.66 3777:-22.91,-27.1,1.4 3782:-23.05,-27.38,1.4 3788:-23.13,-27.51,1.4
pose prop:0 position 3802:-23.16,-27.57,1.4 3955:-23.16,-27.58,1.4 3964:-23.48,-27.82,2.41 3966:-23.5,-27.87,2.65 3977:-23.51,-27.89,2.74
pose prop:0 position 3988:-23.52,-27.92,2.66 3999:-23.52,-27.94,2.41 4010:-23.53,-27.96,2 4020:-23.54,-27.99,1.47 4029:-23.55,-28.01,0.89
pose prop:0 position 4036:-23.55,-28.02,0.35 4037:-23.55,-28.02,0.3 4288:-23.56,-28.02,0.32 4291:-23.66,-27.93,0.35 4294:-23.84,-27.8,0.41
pose prop:0 position 4298:-24.24,-27.67,0.47 4303:-24.73,-27.57,0.5 4309:-25.15,-27.51,0.47 4314:-25.37,-27.51,0.38 4318:-25.44,-27.54,0.31
pose prop:0 position 4328:-25.42,-27.6,0.31 4331:-25.45,-27.6,0.38 4339:-25.37,-27.74,0.33 4365:-25.34,-27.79,0.31 4407:-25.34,-27.79,0.31
pose prop:0 position 4410:-25.34,-28,0.59 4416:-25.33,-28.44,0.94 4419:-25.23,-28.75,1.19 4422:-25.04,-29.09,1.52 4425:-24.75,-29.33,1.91
pose prop:0 position 4428:-24.39,-29.48,2.37 4431:-24.11,-29.54,2.85 4435:-23.85,-29.46,3.42 4439:-23.75,-29.29,3.87 4443:-23.8,-29.17,4.21
pose prop:0 position 4447:-24.01,-29.17,4.46 4451:-24.38,-29.3,4.67 4454:-24.77,-29.5,4.81 4457:-25.25,-29.77,4.93 4460:-25.68,-30.12,5.03
pose prop:0 position 4464:-26.12,-30.73,5.15 4468:-26.41,-31.41,5.25 4472:-26.55,-32.08,5.32 4475:-26.56,-32.55,5.36 4478:-26.48,-32.97,5.38
pose prop:0 position 4481:-26.31,-33.32,5.4 4484:-26.06,-33.58,5.4 4487:-25.71,-33.74,5.39 4490:-25.26,-33.81,5.37 4493:-24.72,-33.79,5.33
pose prop:0 position 4497:-23.98,-33.62,5.26 4500:-23.53,-33.38,5.2 4504:-23.07,-32.97,5.09 4507:-22.81,-32.68,5 4511:-22.61,-32.35,4.85
pose prop:0 position 4514:-22.56,-32.16,4.73 4517:-22.59,-32.06,4.59 4520:-22.72,-32.03,4.44 4523:-22.94,-32.08,4.28 4527:-23.39,-32.28,4.05
pose prop:0 position 4531:-24.02,-32.62,3.79 4535:-24.73,-33.11,3.51 4539:-25.3,-33.68,3.21 4543:-25.71,-34.26,2.89 4547:-25.98,-34.76,2.54
pose prop:0 position 4551:-26.09,-35.15,2.17 4555:-26.04,-35.4,1.79 4558:-25.9,-35.48,1.48 4559:-25.83,-35.49,1.37 4562:-25.53,-35.52,1.52
pose prop:0 position 4565:-25.14,-35.46,1.65 4568:-24.64,-35.31,1.76 4572:-23.94,-34.97,1.89 4576:-23.39,-34.57,2 4579:-23.07,-34.29,2.07
pose prop:0 position 4583:-22.79,-33.98,2.14 4586:-22.67,-33.82,2.17 4590:-22.66,-33.74,2.2 4593:-22.76,-33.77,2.21 4596:-22.96,-33.88,2.2
pose prop:0 position 4599:-23.26,-34.08,2.18 4602:-23.66,-34.36,2.15 4605:-24.15,-34.72,2.11 4609:-24.74,-35.29,2.03 4613:-25.17,-35.87,1.93
pose prop:0 position 4616:-25.4,-36.27,1.84 4619:-25.54,-36.61,1.74 4622:-25.6,-36.89,1.62 4626:-25.56,-37.12,1.46 4629:-25.55,-37.19,1.37
pose prop:0 position 4632:-25.55,-37.18,1.25 4636:-25.53,-37.01,1.07 4640:-25.5,-36.69,0.85 4644:-25.46,-36.34,0.6 4649:-25.39,-36.03,0.26
pose prop:0 position 4653:-25.29,-35.91,-0.02 4656:-25.1,-35.92,-0.16 4659:-24.81,-36.03,-0.23 4665:-24.06,-36.35,-0.45 4671:-23.42,-36.63,-0.81
pose prop:0 position 4676:-23.02,-36.81,-1.24 4682:-22.71,-36.97,-1.89 4690:-22.37,-37.15,-2.9 4700:-21.99,-37.33,-4.31 4705:-21.79,-37.41,-5.07
pose prop:0 position 4706:-18,-23.5,0.94
pose prop:0 turn 0:1,0,0,0 249:1,0,0,0 258:0.933,0,0,-0.36 268:0.696,0,0,-0.718 279:0.4,0.017,-0.005,-0.916 290:0.073,0.032,0.047,-0.996
pose prop:0 turn 302:-0.289,0.042,0.171,-0.941 314:-0.596,-0.03,0.324,-0.734 325:-0.755,-0.175,0.474,-0.419 335:-0.779,-0.297,0.548,-0.069
pose prop:0 turn 340:-0.694,-0.297,0.654,0.043 358:-0.535,-0.08,0.834,0.109 378:-0.396,0.225,0.886,0.085 384:-0.638,0.146,0.725,0.214
pose prop:0 turn 390:-0.823,0.041,0.461,0.329 399:-0.912,-0.084,0.314,0.249 416:-0.931,-0.349,0.097,0.038 426:-0.869,-0.49,-0.042,-0.057
pose prop:0 turn 438:-0.775,-0.615,-0.086,-0.118 446:-0.686,-0.71,-0.111,-0.113 760:-0.705,-0.691,-0.103,-0.121 763:-0.722,-0.659,-0.058,-0.202
pose prop:0 turn 768:-0.673,-0.489,-0.032,-0.554 773:-0.567,-0.318,-0.021,-0.76 781:-0.433,-0.143,-0.009,-0.89 795:-0.338,-0.033,-0.002,-0.941
pose prop:0 turn 868:-0.308,0,0,-0.951 980:-0.308,0,0,-0.951 983:-0.429,0,0,-0.903 987:-0.631,0,0,-0.775 992:-0.715,0,0,-0.699
pose prop:0 turn 999:-0.661,0,0,-0.751 1008:-0.418,0,0,-0.909 1017:-0.048,0,0,-0.999 1025:0.318,0,0,-0.948 1030:0.535,0,0,-0.845
pose prop:0 turn 1031:1,0,0,0 2667:1,0,0,0 2670:0.998,0.006,0.001,-0.06 2676:0.914,0.004,0,-0.405 2682:0.802,0.002,0,-0.597
pose prop:0 turn 2692:0.69,0.001,0,-0.724 2717:0.625,0,0,-0.78 2891:0.603,0,0,-0.798 2897:0.298,0,0,-0.955 2904:0.049,0,0,-0.999
pose prop:0 turn 2913:-0.098,0,0,-0.995 2932:-0.178,0,0,-0.984 2952:-0.189,0,0,-0.982 2953:1,0,0,0 3214:1,0,0,0 3216:1,0,0,-0.02
pose prop:0 turn 3218:0.992,0,0,-0.126 3223:0.852,0,0,-0.523 3228:0.601,0,0,-0.799 3233:0.309,0,0,-0.951 3239:-0.036,0,0,-0.999
pose prop:0 turn 3246:-0.395,0,0,-0.919 3255:-0.748,0,0,-0.664 3264:-0.954,0,0,-0.301 3272:-0.998,0,0,0.061 3281:-0.892,0,0,0.452
pose prop:0 turn 3291:-0.605,0,0,0.796 3300:-0.242,0,0,0.97 3308:0.116,0,0,0.993 3317:0.498,0,0,0.867 3327:0.826,0,0,0.564
pose prop:0 turn 3331:0.905,0,0,0.426 3334:0.878,0,0,0.479 3338:0.738,0,0,0.675 3343:0.636,0,0,0.771 3350:0.661,0,0,0.751
pose prop:0 turn 3359:0.816,0,0,0.577 3371:0.985,0,0,0.172 3380:0.981,0,0,-0.193 3389:0.84,0,0,-0.542 3400:0.504,0,0,-0.864
pose prop:0 turn 3409:0.142,0,0,-0.99 3418:-0.242,0,0,-0.97 3427:-0.59,0,0,-0.807 3437:-0.873,0,0,-0.488 3446:-0.993,0,0,-0.122
pose prop:0 turn 3455:-0.965,0,0,0.262 3464:-0.795,0,0,0.607 3474:-0.469,0,0,0.883 3483:-0.101,0,0,0.995 3492:0.282,0,0,0.959
pose prop:0 turn 3501:0.623,0,0,0.782 3506:0.789,0,0,0.614 3510:0.944,0,0,0.331 3515:0.998,0,0,0.058 3521:0.993,0,0,-0.115
pose prop:0 turn 3530:0.983,0,0,-0.182 3547:0.997,0,0,-0.08 3583:0.952,0,0,0.305 3620:0.745,0,0,0.667 3659:0.388,0,0,0.922
pose prop:0 turn 3694:0.002,0,0,1 3729:-0.385,0,0,0.923 3754:-0.645,0,0,0.764 3757:-0.798,0,0,0.602 3761:-0.95,0,0,0.312
pose prop:0 turn 3767:-1,0,0,-0.028 3774:-0.969,0,0,-0.248 3785:-0.923,0,0,-0.384 3814:-0.898,0,0,-0.441 3965:-0.899,0,0,-0.439
pose prop:0 turn 3988:-0.998,0,0,-0.061 4011:-0.945,0,0,0.327 4036:-0.724,0,0,0.69 4290:-0.69,0,0,0.724 4297:-0.431,0,0,0.902
pose prop:0 turn 4306:-0.245,0,0,0.97 4321:-0.147,0,0,0.989 4416:-0.122,0,0,0.993 4423:-0.232,0,0,0.973 4433:-0.528,0,0,0.849
pose prop:0 turn 4443:-0.816,0,0,0.578 4453:-0.982,0,0,0.189 4462:-0.979,0,0,-0.202 4471:-0.825,0,0,-0.565 4481:-0.504,0,0,-0.864
pose prop:0 turn 4490:-0.128,0,0,-0.992 4499:0.268,0,0,-0.963 4508:0.622,0,0,-0.783 4518:0.898,0,0,-0.44 4527:0.998,0,0,-0.056
pose prop:0 turn 4536:0.942,0,0,0.337 4545:0.736,0,0,0.677 4554:0.415,0,0,0.91 4563:0.028,0,0,1 4572:-0.363,0,0,0.932
pose prop:0 turn 4581:-0.697,0,0,0.717 4590:-0.921,0,0,0.389 4599:-1,0,0,0 4608:-0.921,0,0,-0.39 4617:-0.697,0,0,-0.717
pose prop:0 turn 4625:-0.404,0,0,-0.915 4627:-0.382,0,0,-0.924 4635:-0.59,0,0,-0.807 4647:-0.703,0,0,-0.711 4652:-0.735,0,0,-0.678
pose prop:0 turn 4654:-0.809,0,0,-0.588 4658:-0.966,0,0,-0.258 4663:-0.994,0,0,0.112 4668:-0.935,0,0,0.355 4675:-0.846,0,0,0.534
pose prop:0 turn 4688:-0.763,0,0,0.646 4705:-0.737,0,0,0.676 4706:1,0,0,0
pose prop:0 held 0:0 247:0 248:1 251:1 252:0 378:0 379:1 380:1 381:0 759:0 760:1 1030:1 1031:0 2666:0 2667:1 2952:1 2953:0
pose prop:0 held 3213:0 3214:1 3966:1 3967:0 4287:0 4288:1 4705:1 4706:0
check all 0 Dtg+rCoUCFUEYLU-+rtHdj$v-DUsSAbyISDyqzfFlXfJm-SG/RoeJpaDkbiJzzwErCr@E+DlFDSFz;AORZfKCCY@rhH&hPDOkY.FXekqgf!wRdcQV+*?Ohhd
check all 40 ?/mPd.HJsIDm;J/b-P+YlU.nKwUo%iJNP.bun.QR/DaVAClu/*ZdQe-KNB*y;wSAhQOfvqss%TiuTXcg/T-SPyeLAF@O;EJAWsRw!;--U$flKr.tY+.T?@eA
check all 80 RAijKYDwZK/Hd;e$gPdK+y&XYvSDcRtuDA+*?ghKD.PE+q%E&;xcWGPpbYRU?Zv+QyR/RwYlrLoDJPG!CfyU&VPP-aXiPq?@RectE+v!aKMr%cocTFhLd.**
check all 120 m*v$lcS?gmCeOR+JKMAkS!e+/ZOSfOxGdjyRY!$?msoChIcc&dHR.N.vr*UR%w*RIO&vdtVG+!mYyg;tGLjCT?E?ZywbKwfuIBhSaTUQMZrAELYxFwqR?A*U
check all 160 GD*/pXjMg%CaOR!j&T*K$/nf.a@r+YDKigLrELY$%Z&zC/ASQ.abxX+W;p$/M&zlj!KC?*UhfmkMSpKyKVp/R&V&n/.lE*fhLCcAwPPA/Vfwu?Yok&qv@UpP
check all 200 SEYyDYRNU-!ta*Q-CbnUCjToVw.XyZMMbS$!;HxHjY;?inzl&RM?lbAl!ViXTXyFW*VkY*%GW.TzJ+agPn!hPdZniKXb+gC+?CftzqchyhMy;WMBszZ-ySGj
check all 240 cZH%E!ZjHT.*kVNrdp+-otDt.$lrH.hnV//tQjuv.DsIgmUh*+QTdvGblzbf%cbkWoWN@A*g*YdbnILo+*;zMo%Nolo+Py$r+BosjV/GwtPHx*&oOmBkL$yq
check all 280 VMxSMVsLNKDY-LZwNU+@hU!qbpUkbIfkHBfG@+hgPf.Mm;lxwXll;/bjGu*q%@?WW/QsGUMYqrSsXMSMcGwZUNmsAfgDOq.hu?a/!MLAFRFuVBgeR&uo-xe@
check all 320 -I@qsq/EnTLwDOCW-js/h&*W;LGT+NK$F+/+XGrW!j;M*P&pxJvsyhUG$ZUc@Lk$ug+tDFmRWOvy?YA$-i@Y*l@RLwQIwwXa/%FuOXXktRFxrlo*ZoyZBYFh
check all 360 idl;@+k.mfhp!JPZ&rJ*aZg+dhD.w+gHd%GvvWrMzn.*U@MGTYPBOesG;yutV.x$pour%frLyqXVWwYUGKtdQadxPY;$RgQf-$dh$zaF&Mwe*FDLCeun/!ys
check all 400 $tEIoKi?gBILpZ@ZFKR?Nq%OYUko--jc&W@Sik;aFfGdB?-wTbLKjbghQtfh-Q-?ItSXtAeXnGHl%OaHNut!Z&-P.&/XkwOfk%U*ihol/WdKoJqEzZPHqlSQ
check all 440 DZ@Q%;k$-kyJdozct?fotV/lODeHvhnCMmh%I-*f/O?Wb/;kEOFJnNZVYtqb*$niZIJtMzQvEOfoMbUoGVUAAzQwds&bBPtmC?RbPCoYrkPITOv?DXe.YkKn
check all 480 ahSHiLdfBNZw@/YExccLBZag*qyRTHpzmkIWPLlennaDe*wOYnUsDrSOW&htxX/UPFCkmoS$!bR@S!LvRx;XsmOR&kSEqWsLtFqjwkgFi/pYB&bXo-ihfaiV
check all 520 oLRuWJFQCmyWgAtTwePVwo?/upPw*DtTwCPSlQGO/Gxipzzx!HMdoECDOkYluLd+BKRsPkm-e/lBCkcmtGMwxtsFBbKyQU.y-&/At$Fjl@?JNY/&wUZ@OAug
check all 560 /ZrdZZbuxqDlHisVmuP&/q-PuWGUJ*HXKsxSgue;&lGh-!vXmHpgqmzWr&a;AGq+gGn;HO/HtWFncLZzN?Xo;cHJmYVGVGZKjhwMhb?uUEu!Tq+ANJsWfwZX
check all 600 cD$VaY&/wnsP&i*NV&noLWTNzykHX?nci@f?@qnVtZrKie.UhxKXynplpW!mf.KpFEBVwTJYr$o?B@J;o$$rFn@kFQ$yi&uzP$pUhi+cS!Nuj.!jRW@l*Qrs
check all 640 j&dN@+*OL/rEG?&CzEY*/.sx%%t*&gOaKZduAufGezBq/FiJK%hTswCRpQpnJ$aKXTL/vG&mDJHqmNOTKZMDyelc/;bpu/-LhrrJHm+xu?VE;ljnrNEe%NQ$
check all 680 xE*sVc@Wv?Hqm+whbSy;FZSqgkBwwhn&EfIbAsrTEYrvSJcBnRWA;BkNyjMMoWKAEJ%BczUGsupoTbnuvi%YBb%TlnvCMl$igpmgmI;PNUG!XSpbVIQLtk;l
check all 720 -.y*k!r@XGCqPrhiP%mL!HfhTEfq.KTpRHOVuNBXJBeoH$mGJYO@Wr?Qr!iTnHfKPPznFxffzK.CmHyvXtVisuvpAVGaqlhpk;DUWmftU-m+Ddi;%@QXaRbk
check all 760 .fspnf;ndeMKpWs/qWcBZrVaNv%lJNHu$vVk!.tXHjd+Cei.I%n;n?QQGQFSmNZKoXz-ZL+@zFCyAhhfoVaLHo+YyS$?K.qy.aaLtq+rV?dhs%DXhNWjDD%T
check all 800 xExlYE&UAoU!UbHSIn+rIY-V.GPQ$KT!qU&OYVc$j%GYTIYEc@/%eiLGZbLXO%E!Enq?ylGhyjzU;mP*kKltJ%/yAPdDGOdKNSvXLoNOyPf$z.U;rhgkR-Tc
check all 840 /IZzXhhEqK&XALlVYhMWTM?cuRVBhzXM+%zpz+*SY/tgXK.PC!TY!lbKK$@s/v?BZ$$$HG?;hpir&Z%NengpIgtyvc;ft;XFLj*+ad%twigAkh.L!Q!-ccHL
check all 880 tW-tuc$y@unDV/dVY+I.-*w$IgWo@p*VcHHUcMh@*NdNk-my?WWa/-Ke.STObKqsTkM$kp$Wt@KRyHOY.HBb++@r/Xcf-yCtYvRpUXavI.jmviRdmkTBwcFT
check all 920 JkbYghgb$QwQ%nuUJ/GxUxAjCBtF@.y$LemArb+jFXp@arNWtqQlUkCXgFXMMUHRFtgFzXaax;E.E/W*!&TzzHoVvH/+*.oZTctbh&Zm!@s;Awg+;cbTndHC
check all 960 $QBWeJ;&KQYwlSlsp-cuxbWbz&DB!DQYMlvBkRh$Cy&NdgeulYilWz@D%mRBHIOYynpQMga+J+A*?.s;tyimGNoFZVtnI.TBFXh-@lN+iNchOTM-JpwrVOI-
check all 1000 Jsp%mYBk;SpBmyCcmRM.OuJ$iH&qKhXodj.tbDJ$DBThPnbmTe/Z/A-JStLycpSub/+YA*;FvQlkmUpf?e-KFvf;R@bgIgfzrFxG%sm*O$auADmitHe$/WiW
check all 1040 snCgiwHIt!YvwjGqxnBANQxBctLTU$stpg/xvMwo.J?sDzRjTtpn@Pc&c-kP/XZqX!&mboFR-toUr.EigMeOjZVdUofhpXyqMYtmzJTPZnWPf%BbPvtRKPDK
check all 1080 .l?yvd@qsvqVaw!LbXtDMRXQE+$NC+uTTlCscQHj*mXON;TwABrfJCYJA%iNd@&AP@/b$cLDkKkEdzUY$a+fWu?QQaaM/p/YzNBYNZPCrDRCd?tzwqJxBV!@
check all 1120 /ei+biMMspq$*rnguQ$tlnIBc@FU%oY?;LT@WuhcieYBu-VTzhWMtzatm&GGjAOCQhn*/DQyBtiotpO*tWkwDrj%&wmA!rzZOfZhwPQnLo/sbYzkC%tTyD%A
check all 1160 HDtCpFejfSHgYI*/jtBunQWc/l%YOJmtpR?.rwaY-QzjwpP;eCVww-JpB.$x@dA$qk!sstHWFRSF*.WycW+NjiiRodCH$hPldnnauhChpfMMn?+cDA@lrZRf
check all 1200 mvDaciOid*ZYq;FbWNLg.qQZG+HW@diE@w.$WfubebCZSaZh.SMlyh/+nBsO.+u%-mvRQXTDMeGC.Oi!ntl-JNA@qhdS%Vbg/%&+jtVCjZTQ/.I&d%aHNQVf
check all 1240 q&tJh;.G&NQZGpZqC?gKtGyHJnoydyzQLfG%PbKVLVF?K/;kJgvYlaw$!HejS?+LZZzFUVpD?XTuqfAHgzb!AD.U;+Ok?-FdJeB/j!$ovKTWssYt+qByOJxy
check all 1280 ku!%fJfY.zyPFlWTUsJWnfIcrPcgkQr-L&HJO$hxstVM$BlvLCBQjqvP?TE+y@vJ%pPtf&ilKK&RASPgSeGNybTwNoTDY&UdjAjsYkPm+;btTar.GL.%;u;-
check all 1320 sJetk&z*J*WjHyj&%HbQHsxE!YCz*U$ynGHMZGsHhLmlNAvGvwSuSf$Cd?ir.XqWLtfMSVi&mIdHGRevwerK;XWmDIIKaq;-bhr+m;ZrMkXbVOUbz@EfAN%@
check all 1360 r*Mh?tEsWtaCsEIFIoLsEAsorm+lRiMavS.jP@gVmhcZvj@ImCij?&iPqo/zz+BUOo-F@pDGaaoKHwi*L&Cn!b@dcaNLnUEsjC%@D$orrR@jTGDCqzHoi-Av
check all 1400 QOFWMsnkYVRXkLhn$!&-nawYZXU$ID!RvKN@HpyE$&p*XDRDkoqYi$S.VMe@D&f;A@&tdzwPluqtSw?XnCmIzdXzDwHz%zwpAw@TYcs;aiLK*K;sYXzoDpxP
check all 1440 bt$v?AKTAkfJfj?XurJnEZoqWpknwD$rODcozbf;AkYKDH!kA&IKyhrgdev!-WK@;&zQrt*G+AOSMPoNxOu@yrMPKVP;lg;d;IrKz%b*k$MLfgnEGn-ZleDx
check all 1480 ;;&wE&nu-F$A;eW.JNXSxMog$c@yES!KnccvHKwBsLPcbnZP;/mAZSWDrMJxfwZVn@OwG?-heBy/HUiqoDMzoDqeKmx%.W?R&mS$yw@suUoU%QLncxjxGzfu
check all 1520 Z+IwciNVbMNCokZ;uEwrTXUosQ@$/nSRTfOHKGuuLzwCsXLq-L&grnnAM$/N$Oz.FhJkbRk+oVT.k$VTM*vEFhzg-qJstTOwzl*O$xXowZ!++YZ.RS$xIQCn
check all 1560 ZG*ZhWpsN.JmPyIyyWmGglCgwTcjvuZHfJf!qY;;+tvikmHM!xKAYFOz%wgQJ*g+hegI!hVmGv;eY@tR&ZetS!-tdldBhCI!vHdj@X?;SlbS.NJ&+hhKqquM
check all 1600 owG&+eXmBrekTl+lpKH;rIR;xsnIGlTZzAXRIXu?Yq+W$aGMY%dCDDNXsDEH*SDsrVomVE/$FOD.F@+OVQaGF/p-YjoDrOlL@RuwpR?+HmM;yUiOGQppelCq
check all 1640 rbGSQJg!J+bHI/?PxdP-RaNmFFxaR?qkzENEz?G!uK.ECIdeSJHZQkNdgS+AMh$lPLE&lVNNxL*+Aq%jQgj&&xNS-+Ok;LgsZE-rW/mQi%$kDottHA!wDbQC
check all 1680 wxMiDDkI?&.XQz-dHCuvmVlIDImF?AVs%s-I&tNVOF%%zfUUISg+kNVW@Q%H*X@PNZ@kBCkmTgAbsSUxzxD/SqyS.$vqCJZQeiuT$FStUL@.xZMnThctMJ&H
check all 1720 rNqBIZTvE.+@FGRjsEaGIIihlS%;ElxY*qtxqsC!xXMwhOnh.cZf/kCi@U.y+%tA%RMpwLwikMiSlge*Mvblwe?bQwHytdFFV?JezWY-JTIjY.-A$NyA&mYr
check all 1760 Fto%tFvcZZgl.dr/WwMdKmskcYX%$o&ceNuQoFVw?&;ExxTSLLh*Gr$Ty;%exKKaET$RpU-Ypf.SfLppw-@riyEQy&DbvdpyM;@&OuGaEdDw!IUdzCn@xYlD
check all 1800 qgFJUnFMB?f%my*coJ/dcz%EFFsSGsPyz!XffG+PMobn+Iuhg+jLo?vNoXjk&TihXubhccsWpTys+xFjnnRTgek.wlks*V%HLpX*Gtbco@Z&KU@FRnHOo/-X
check all 1840 lZYLiQC%K*t@U&PoHneL.x?IRn;vLVunxoRgf-iGuC+DgSCfsJdSnUiMjTAe-EGViGPOVX+LIIIsBrBElzDaqojqx+MLNNTAeMFdEEpZ&YlcLsCBjxuQx*Ap
check all 1880 zWMgMrRhXqA-GthOOhvGx*Km;LPrMYZIT@;dT;c/%NLq;hCxpLTlcEZUCSIa*%iRTh+-QGQ%csB;.wKOpcB.ZPtz$NAl!zhY;@THIBgXDE%sogxFWRi.kgWD
check all 1920 vRUtVJpuQO;jAdr-wl%xqwolQbI&t.!Nk&HnNIkj%W;V!nAq+&aCgsNPoZJL+/U%L&GgG*qH&/ZwgtX*LFgTwzweX%mkB-Vy/*mIegsRGXKEwcseETPgDbve
check all 1960 -AxH*aIlZ*LCZscn-LZ+.q&Bj?GvQ%EOeoKWm@QqHUIfNWPNGx?j?IQAcYat%mfbkmemUPwyFN-bhJB+HF.qbxpxC/IE?@RVEkxSbEHOqlIgXT;gJMkNJKqn
check all 2000 exbSKyugy+dYbEzE&ay?lULDbWyhqk%LfQWkBPjVe;*XF&rIBPN!Zis%/;Ep@hEgiSnf%PPDvSNi%v$TcOY/mLTbtudv+w/+zq%QBrCIa;mcZ$Nya;A/+C!R
check all 2040 $apwKDSpO@lN@lbuo.o-kiDnHkxvxz%m%E&QoIIcLHoAm&XwnsKI!eFto+gltmOJ-?XHvTwKhzban&R&tIoOym?MZrWmywHqf+UKy.BNEAIc$rVRC/?PMsTP
check all 2080 F+KVdrwp?uSFFyR%PzeD+?KYFh;mRYKkGSmm@.FuIOy;vAFjlmcnfILleV!fKsWz/olsWaWV%XPScm+eYi;ilWSorJQD%FbsTj-jgBobEBwucQYfOjjbGE;-
check all 2120 EncAz$RYRBpUdvugSHDcGhSlfrpl/yjZ/W&UofLYvQCqLKEZARrwa!?*!mSBLRkUMexc.HM/cnzAFAG&ng;-g$Ghqc%ayYh$eEbzJnuaazotSXE*M*-pqoFL
check all 2160 bCzxn/bPuOQd;UNZkRU/Dyvvv?mvQzs&tybeDv+a.Hm*IvO@!faDYQ/LyDnuqymzFMF!wsg%JLFMOTplS$XfWaFcZ!meP-LkthPmHbgQW.fdth%!kiWIggWl
check all 2200 C@HtJPc!!$cLej@p!$NOyFP;PWHr&CHK$M-jlhF/PtMdtoLOOHOXCxKFTWrwhreScwaTCb-EnmeyN!sBZe&Q%TLukr.fNL*RjCv;uEB@zqhPAf@Gh.X*$Sen
check all 2240 PJLPaQLucMWArb!*uZIWBHeEXjzxUysjZyLcK*ITWgapt&H-FRWnzNxOqxpwMjNLo*S-?ntpS!@@*Jf@mNz@qWhjEuKjr!%ekkNsPLQERKmdxVsAtn&a;iwj
check all 2280 e$RNQjyU$&RtTal&LaN-oURIzHRVsw!M*Cwcr?ThFVKmfugVkI/p@vIp%f/B.$-DiDjqXl%sDJ--;uRncUrNOJD*anAFizfuHD.@sxx%XxGq@?zx!yWZN/%C
check all 2320 k?QJSovgDTcqMNE$*Pbt*.Pj-ig?s@VTIN.@FA$.;i;@CImfMeJldL?/J@wRMCHuTd!IwXh+LVNhS?v&+BhEJdSzEOHYOc+Ft$tGyzF%UMPdGx/YeeIQNfj+
check all 2360 .wByo*C*iGQM;w+!SeA&.UvQD*CHHPOsDfAGaAyLhaQUdaOvKRb;;tX&cg@Vz+e@OtEW?LM/eEyd*sBJav-AGpsBKT!tsfx+mPeWjmyaXhlVC/lurzsvg*kO
check all 2400 BC?A.XZ$hsed&aSCdAjcpvr?Yjkrg*MJYqH;OWfzD;VkJLfY?kNfrqtfMAvcIn*%%OMl?Ew@MmtnQzWjN/PFf?Flz&A$+bYy+SHMz+bT?%eL;!LotCixY-jQ
check all 2440 p.&dyWfrLib;Tzmke$&LK.bFkctCmRwfc.WtzR/nDeUQZ.QR@NLG.Y.KVpeebqNydxgfYxc!jhxcFv/sir$Un-!+K$AsSlAX-jOyyng@SovZn+KsJI+-fZ&k
check all 2480 TAbfa/U@;V?gme.tYXtuYOOBWyfeaEknSJ?d;NPrFVGN?oA%BWbIeEjDHIr+?VgdVU-e!xCdvRGiTpHqNDBv.+Vbgx&&-rkevgAf@ophDqfgVxFVPFx?JQ&L
check all 2520 vzrc*SUuB%%Ra*PDnLKqBuzT%MAZE!?L;RTN/NiWUlFLI&Kyl*gyZrwTbN$k-Fah;ityyC&RMLXTOptHe.enh@aVX&B%&;juYZTbvxW*koM/fk+cb*VAl?%P
check all 2560 dFfrgaG$Vg&bHwcWODfIgYUlcjsiUTNM!GYnPK?jV$HY+F*yEEIXtthq@oPwwoWewRcoXwVMsCJX-jtvLVEWlacC-GsI?k!?VFFB$CBVkNOPkOGn$v*ZSY&m
check all 2600 DIHA%IvWN.E%JxMFT$Azqzga?Cm.Rj?U+ZSl?-EGJtOzDssLsgreM/bGkj?ff/F*KYyZjGCMYMg+lzLR&OXuJCuPQ.ZP.xXYSBL@lIHIji*-Tu;xGfpC;?d&
check all 2640 .L$LcR@*sPeCzdnjuHDaClZYkMtmdnXDImhS?bLnBljHUqaY$NFCquFCVk-DGrAkZ&.&ZYrA;JaHYM@r;ygCKZgaIMG+A%s@%LJUxYBhD@?RmsTfeaSaSicx
check all 2680 RVrtd;MQXyED&SnN%-LVZhcKZdzHP+eO@h$HTuLjqhvkwIe$QERWvekWtrj&clvmechsGB%pXV;$U&.MDJqyJulqAGM&m/rFwNgUhbK!vFQ?PS+gMMsDrNyV
check all 2720 TzK%!L/inJHy%*k$sINkFGuIEfJLIelUwU-IxsUAdlJuUBTFt+xXHKE/&nqEvnrtbHMiAJOCh.//;G.r%Y.po$nFGlY?ObHcjZaqHKO./Yt*jwFVTWdG-+KE
check all 2760 d*zbgRd?aLLXH.BFhAu;y@dsXTtQBsJ&G-NGRbx!HhEqwtfTBll%cJjeOkSz.@UjjFXHvtx&wNTU+hW&-tsFpweCKOkHdPs&l$d+ZTtVwWwm?*DOAetZ$zp?
check all 2800 VFzelEHIpHZJoP*.EzhjkM;W;qLb+&sFzVtiNBomZIMIKG$!MnPg.zm;$UY/iUJqD.!vByMJ?hUcQz/yyGsKCTvpUyUPWy@IrVRR&utw.iiNifHzbCtk@A!a
check all 2840 fPBgPaijZqFwhxqTrC%fnp;sd+HEKmjjmC*;KoWhXGJK%mSO.TcnR?J%rCt/n.$iDpJA.l!m!AbVEFnhSV-hVHLlJM-ZsmFZvYvn&MAWzVjI$Tcxb@@%!Geb
check all 2880 ?Xp!&*@eQyx@qsJHhWuVOx;?BIJNl/T@+Fz.ASTtQrPMTZ*elhZyUmP.nUtM;wau/J&kO.tGfLDi%ze%barTsO%LVedKdKEDIGKxVSWjmp;C-UFz%?NXvY.!
check all 2920 dctCsNukEbIemjKMPWea$-/abE&zDoGR;&t%%NvLsYfmRxIiPQbnfI?j!.Qrj&m%VvxDwoJtc-qzrLy@zWgEn%biK.w?jfykgbUkuIHOc+pbZqFXXIQBlj/U
check all 2960 Umlgxv/.pL&Bf;JR;us?@&!GzPdSBFZFvET*nnSQ%ac-tNoz-&?u?cR@yQF!I&HaCCq+rBj%Ys?XNxujrj?-qXxxZ$$%HV&oeEDtBpgJHdG;TrjZb@OdRpVw
check all 3000 WhfA.L/rp&W@p$ER$!Mm!LzkRQizbl%ybM*qaVCqjrJCwoSxtcA@BNdHhjBIb*hrAbEVeMfMmuSCZO;PPt!?Gfy$tMqe?@vgzVtrGDmlg%DMUOQ;+tffbfjk
check all 3040 C-IoZpMc-$mMF;JNt/?a!EP+IMEoTXRQClu?C;AIb&sefRCSIobw*VwIwOlF?-!cCN.djJ-teiEpJmREbQyYPp@rJjxHsu&TSbVc-isLywe%S!mvU!WldcGr
check all 3080 QdV%ebaSyqr&kFAnRSeZ..vDGqceKC?gYSJKTSvo.@UW!Qme*+x?skTX.RO&BBcBfI?HoCmgs??diiLemN?+LZjaKvJ$DD!;$LlOYdhk/GmrIrwOYYcT;hT!
check all 3120 zwrMD**uLTuw&bNSuDPG/t;fMBC?EoVBGU!mEzMWZ+hLaN-PKESuhE*dUXbADonqmlAF-ANxFECLxO*lQTFngqyUIDTk-ssjt%v.!;e+*wr;*G+qWRrownW.
check all 3160 cTQmYyo?&/ZfeqH.paetYoFg/blM-&gDl;NiZwCISdmkj/&IYXsjJ%vMVZRG-qjJL/n/nO+NLj-WUC$pNTxuYoIsMQfkZATHAAgqpx-JFFFosfl@DgqtdTjc
check all 3200 emNP.ZaXIhwQFl$j?jfS&rQoDi@KxNg+b;vxzr?-HZ!wCar%hgLbCN*JrLcG+@JZ%AR!dQ/Re-Sb&m@Oz+eXeMY+v;fCcbyQX;OFNJU@jpi.YBl*?tb+d/aY
check all 3240 ?*BxkvDAwCR!-xURpBHZEahGCDTDCdYjX&MziGgcBF?F+TO$%QzVF&Cmk/*/OwBzZ&wejEJnnavjfPE?kD$H.*pYU@vxdv-YNEvMZzN%n$SCNc-eS+WX&DeL
check all 3280 @$yWL!FcX&BQostmRvrY&&X?v?FnZ*vEdwHiypxULgLdQI.vq+ij;aoGrG?L//KnH.Lat/Vg-mIYkVbN/?vJ$YKliE%ZI.;qcszEAZ$C/lh%+;ui!eZFK/Fi
check all 3320 ABIiTWuAnU+I@cckM/YKwmRAZWrvsaADeX@d%Xwy$G-?UjW?Nfz$vGRr$*XMKgH.sz*lMXlCK*p+hr&d@SiLQsPCoUww?!tYuaSEKZHaHzsKoSuSOrRyTGF!
check all 3360 ftFdhoxWf$LMrZCUNLCu-*@sJbkP/Ny*b/Wg$VU.PuEoDx%uC-tq*odbCdPCcZOnfQzMbcqdjcyOtDXnhTGOCacI*d/Fh;%X@FWptwIAtYjRzIwru&LqaxDv
check all 3400 l/Rk?jILJsjOgGlR.haYF!I&l-v&+AkL/@B-Crgs?;jPwg-Io;NV.RFB@SBDuvWyZ;$EJSP@PxsMxw/IiStFJuBphARavwvI&UhBNq%Yuc+!*KObflHu@hvy
check all 3440 gv%+vh.dp!.W.RX*KxNqYmD&ykhoR@kW;dV!peecv%i!JLbevPQQBO?R&CssF/kTdFIopEWOIHGza!BOjDKA@MRV;TeWM!xRP;;K&Ordi@T!-MC&JSQeGB-H
check all 3480 HQr!Ju!!Al?WU?zO$XJzF@ymcFHjNaNkJI$ZjK&*t.df&Fj/JpoBvOuB.D+?UkAzBSOktrmBp/+mf%feg!bgC?.qCB/zAyN$dWn/kUb%GlxtDU%LAPNUnhKF
check all 3520 Bs-;.jqgRoXmAoiMflSAszx&zsvHF%SakddIHVkR?UeFteozB-IlY/np@wNE$SDSmqY$@Ha%vHTxonFyRwjhN@&ETx*XqiWYdw&YnJzIsRD%BShIBoe@WJhe
check all 3560 E?bfVuayGTHZ/BgC%YHSuxic+@!G+P&&AMEd;m*GrsbU/?Ta!;R;gIWeQPnDL+xhboD-ULfMsYuXAvT&oYz.P/D.+W-Qb/TJe!Mg?gjEesG?yAqkE$TZCjFg
check all 3600 XmDH/yRdKscP;%tDSBHSBK&BPMoxOWU;wN*CzACWaCBNLSzO$;QtEcUHSlrSQB*?Mh*dH*a;IO&fMWRPhF?&brFDnFK&z*JuCDYnmt@%Ze+lEOJRr?&b-Doj
check all 3640 SnXe/aJGNtSXomuyzlq?llZnJse!ieNw.m/mqz-.Dsm-wzcDXDxVbDkAKsM@kzf@shMKw***+-ojLPBo?zr%TkcxS/Rh;ZjQuTMF-;EDXW?VvmIOH+CIDCl%
check all 3680 IJt.e%n*N%R%KTQ;RKCbNVGVydvUDRIn!IfO?/YW?+CF$mRKvusMCKgrznwSte$l++*uhH++dMpznwcOUXmQrRi;J;p%eF$MgfdH-!h$*/VPepsiDP$cc/q$
check all 3720 ZYFoImSsL@o!t?em/Wbeawt&TI;DPa%m/n!ARQFsZ-NSOm?pBCFDooRygI-XQj.frqnjL;V+@$TXvK!kMNgEARHLeuRU+giDzie?U*?zY.mMTQR/Gw!eaTCQ
check all 3760 S.UHw+HO.HB!tYP.Lq$rYW;PC-AAZNHvlbv!MDTjhDNDCnb+wMguTsJzWOsNBUiRP-$EluQKlOzsFYn?bq$tjY+kshERBtya!jMfLvCWf%BAfGmGxRzloBTL
check all 3800 xy.fG%cx/ILzHaFiPM!TRyf&a-qB?NImZNoEx!rWRaEkI!FsQjnnELS!imxJ%OX&O/t/yv@gKPKd/mNS;dw!@K+H!lui-x/$WX.FBh@UZViARuBxXRQxgK?C
check all 3840 UZrMvL!lxCCIWWW-&nq*mYYmBE-Kr;LFGhztslnT@JOu%gFQCSSpMX;RtO@RnPS;XNoXncr%R*gFgyAznScj*I$ykuAD$*UVK@$WmkkjaPByzIM/p!QONs+*
check all 3880 jYjHMUKxIrCFtf!h-rMSvpJ$a&.n*EOuLOefbnN%IuPgGTog-.hML.DCLKuBkNfsu.aopHvscspReNa?TfRxfcKuJRU$oL-oqofAsolyxFJr-RjV;B!pzE?W
check all 3920 ApXds%V&GpuSLz%lx!qwVSnbjb-Q.?NBV*RtxS@io*R+SrAMGahkCn.xeuRJEn;cnfs&icakHUouJtJdedhawoF.m!xrVvND/@ldTCzBtPo$u!xR//FzPbPv
check all 3960 .-T+yhZr-/+$*YJUhfHWmwlNQlTr/gYhZHkiCiDQqDqzNJivNotpNtQX+%sZBOPAUl?u%tPaFzONfOLUoJIj-HPNK&yDTxOm.Apc+q%RvMkj!%.MYSJGwfrP
check all 4000 nQvNI%A@K$gtHx$@G-dXoeIYpNDC&z$iAfW.mdcXj*fwrmjWrGiyXCDWvtGPb*/nBvr-k!eq%LqOt?qBC-QLYc%/mjubbqIC$My%gjTKG$CVrJv?iPcHoIY/
check all 4040 LxW-ZTynILIeVV@oDF/SKYf@qfl!T/hjfRKY!ETQAGi.l$kqU;ROmzt;Oej%MaqSxKk$HodtEISZI*NKV;ozmDBTwliNDOB&MfwkyZgAKY$h&et.yPBMwsld
check all 4080 jMp%DPjVhgA?XbLGUiolrDL/!yNc?E/EJi;mp?fPWlejp..&--lcOasrMwxyMmgBZchFldQEQCwL%@cZ%BmKD%Q/?GXhDbZYHexMNMpzFhfIJkH?Dl@yQ@;/
check all 4120 wjoGGGlD-.xzydXTkddPgsYYbbyo-eAguAlDj@BH%DHrhRnvMDIgD&dAQxJ%jnaFztphPzymLtImFyUPR!*H@nbD&w;j$MfRBGj%bLj.-e?qgKs;NxePzGNk
check all 4160 uOx;qv&e@XRVOlUCXvRQrBTZMCS*B/NpzTkgO/e&IRpdjDv+-$cHPhC;Pg$fGckgDNK+kf%XqqEvcGjF/bFTilHu&OOgmesYeDVie&qMFVpJWlrL+c/dwJf+
check all 4200 wnYCwSWQ@kkK;iudTP$gdjVNbJZCfKnxlOFkFFX&avkfYmvXUAvmJTsda%-j%IDy?iCHLWRPRKfjZCBpPHXPGFsYFlgo@xv.CvteVpYOHKwGXH!nwfMXQmw%
check all 4240 %MNNqUxaARRsvlePDPZ*kQvL%zLv-j.hcyOpazj@%S&iNCP/MBc@OnIv&&Xwn%?nGijN--;h%v;ENqhu/GHfr%Oov&D.miS*nu$-dBrulEKDA&@eSlXyNZRK
check all 4280 qCZzeaz$W;GpXJevl+jERQhJitQZPt%u/EpsWekXoBfVWYeFoaRJbzmyBdZNhafpHynnMhPJUglO-;gwhM%uhR/w/&Hn-jqybszUm@XQdMvHhQLz+wIeG-Y;
check all 4320 cUYiYkKgXXIfdURdog&Oapl%dcF+oADuPYEFHm+nC!VM$AGBscVhIyHBn-eG@aPcEMrRiJrSkzLZMBA*I--@vGnq/SrphDo+CW!MmnT&Kxzfyeikb@gUeHCM
check all 4360 TGMqKe!KHfYPPnvIh+fwmGgnUVkreDWAcQGGGusuD%!&rEAO!KftL/N/ByYs/gUyOhvNprAGch%MzRUQwHLb&jdMFgzUNdGQSEkSagQwieIkzATnXUJ%HaiQ
check all 4400 Mt-ZrRL+eHpApqU?XsMGW!/J?CLQLuVrd$t!XEeaRDdo?kWK!IpWqtvG-@&Pw?rqO+CfEDzAss@m-gjgD+naB+eXnZipHpKB?urHe&KR?wgPozrxJWJOO*Ez
check all 4440 R$qdgQB!/%HHbgFzVXGiJsIDal!jyjP;@/NHfjsvlhU*L.EPh;QNktDYG@O+!TTSHtloQNkAjr!?ZN/nH%OxQQUmqYtkPFkduzW%eSlFrZkNZwKpfaNWh&oF
check all 4480 xl?qaCXUgwRVcfej?EXpi?QRXDhdbNZ@RelDVno-k!psK/CyIUr-%IdrS@IMY;kjSduUXmyVLR@nXbLkFqs?$rHIv+Tqyv?xvyhx/Hem/hD@BhoISpbo$Nvt
check all 4520 BVOgfSyibsGjUIrY?%om%ZAKB*tRzUUyIsHt+xT.mV!m$xdb+kOhpqeLqCFa/?SCM%MvIai-iFdfT+pQMGpMdKzMRnchLhAoUpuA$lwgmzgwykfcmyIs$$UI
check all 4560 *SLL%hQEHVsEt!-UdoT;I-YC;&RRdiGxWCKB!ktw-+.?RQESbUi@iGAWpxCADEEl+NQrQLTfSLAVZC*koFAY&uyR;NJlWW@?Q+-DudSNYesgUZnzACW@+uGr
check all 4600 YOcDFj*Q/fJYAZh++MSciJ?HElS%%KT@p&ToQqhpeUqgFX!Il*urkp@JM%$iXs@CRWGTlKObDbhDII+zvJuDnHtBwcF&BVX$B?ulzO?VhurvyeLF$zFFrDbp
check all 4640 cOvjPRdTnkrTBfXX!rH@/+Rf!PnNQSr*Wu+Xf*?ueiX%ATMgIwwBHRP+&/SBTcEnoHLUcwV!wyu-TEMolAfNRSfJbzn?&bNpL/ttaPGzs!@!F*&WsKoCE;lh
check all 4680 Ydpqp&u&FaGhJa$/*+heKe!hoFgZX%B@PqUMkEooX-OXB?ulxCuVoBMPtqsKRkbmH?&BNTCObQr.CzT+X.$&skaTbzLA*ytwOhq*hRN+dgap&XhuGXcddUZk
check all 4720 tcBq@-L$+c%LII$Z;cuxYli?i!?Jh+qVNmNzBjFh&chuZTNEhdQvY;rYmLP*KSuX?JtLOVgm@OBbC.&tAXvtWBwS@Hy?nB/u!iOAwulrozXeSzITG.jOTjla
check all 4760 xFuGjSu+Px+MExET&JIlnLRVoO@?ZcBFAniPNtaFUiLvjwVcZ*WVSMg$d.TkJwtJUNz%YFSOov/S-OPpVSJtdbYV%X+ZOyPvCT*VQKxqt@IKSqY?C/VstLsY
check all 4800 SfEcR%F&RSy?&rp$AJYyhJkLuA@!&ERCFynTAJuAVzL$rZR+znpBexdEiMxOwvF-Qs&SSC&dWTpaJr-WJFxsDv;m.WC!?iZSK@QzPIrVRsasSXGlWYpawcSX
check all 4840 zbnA-EM@hvmOlUxBVtLWFoENjlHCeTCPVLPR?gdUIr!Lo@aaHvixY$x%@etm+olh*UrGGymVDc%YNKMsAweHvtLH%bwcbderWu-TezJfeXGxkrWm&VVs;eQT
check all 4880 Xwgi@H-rZTZNn$!RoB+dJlppajzk;PP@eLMky/CVdqrjbk/cH++UKNFwiNc$lfOfDsI@JsuTMH?VOq%piZWiixTLfhc+PFG;JWQYkenGM@?@nTBMJtHcjUQe
check all 4920 Hg.hGM/-&?KDFpaUuzPXqqADbKJd!xdxLPwIyK*mYHsyvHorpohP*.ZA.kbQScf*KJyBh%Q$rKWL?IIoIGGaiGu@v@o*u$mqMpGXpBu*eHMA;VVRpOB$qLbn
check all 4960 cYA!QtGGm!AsnO$PUjYY%@?..ST@TIGyr;MoGB$e*mby*PEGeqJeEydwTc.xFlyiqyQR$YrsxwmWBWrqObH?QkOFR&OYZTJTc*OHonLBupeBT?q;J/wqo-OC
check all 5000 CqY
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;*1&%2Vb2gW2GJG2X3i2S3g3Px5XU8vH5n4P4Y4;1TV2b2V2b1V1T1H1D1L2r1A2u2$3&3s5E4!EGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39-8;5f3w
check input 343 /1E1q1J1Ee1B1t2Be1EJicT1O1CB1l1h@1B@B!.191T5K27T7N5q4v4q2N3T3K3*5R7Y19R5*4K2T3K1*1R2Y1y2p2A2/2G3+3i5u17ic3O2;xRy1Rh65y1R
check input 835 h145IoHedxm.slyCPgdSVqPKqXvmW/;tCZYEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQyw
check input 1097 D/&aUZHe+WDuz-EQBv.FgO@+L;czksDSOIwAtpPD!Sc%T1WzGnh*knRtDBfvGLpC-DnNLqoaeFxdn65wvn149lvlH%gGVZ!dBnrpq*k1$Jc/Yfl?JMDV$gZT
check input 1426 sbZ+qJNwtqcv?/xO?IhnqpPU?/gxa!*gdxibwC!1YOBvtbeBWrSeAz!jAgWQ.WG$kB!uLRUaG$tGeM1sSgGmvet@.DtLfIi.IKTIhrvgU!nhfB$SPksSJcfe
check input 1546 EvFZ*Wc$G@O!PfLwMUNhBEYMjdFdkRvgsuZBbCXHbwKiuRwUQE1*jujXUv%M*1!KGqO-Zgy@n*W&Olrljp*mb@UJtOPEAI?PIWmBtAEV?HrKC@H+dJBrTtTz
check input 1666 lOrJGKG1SnaICDfoN&/Rc1g*Ixw-!/TBKAz.FAcagTjIZM188%197s181;t3%2&2O3p3Pp2f2PE2l3Q3R5K5p1b13p6j4;2Ad1T1m1T1d1!1I1f2v1b1d2%2H
check input 2392 L2Y3UI1$18x28P13I9$7a6O5q5;4T3J3B3.3o6W2Q2V2m2*2v1*2n1V1*2B1n1p1P1D1P1L1i1*1K1+1M1Fw1p1as1F1dC1a1jz1&1v&z1A2k1-2%2s2U2v2t
check input 2629 R4q6b13.4;2X1k1b;Ha220u61a240qH1tiC1dbh+1s&fR1ielzXF.sxUtblFBUJK%XJ%ANFmXlDyhCZEGdeOgfIFRnqveGcR*Zjpetc*Vfzq+wxrkIKTzI/g
check input 3285 VEAI$m+&eIgZfQDZKZjluKliU.sDqZo$?&WwxjOD/LC&EZMXQyq-@PUC!%jy-EdsgSh-c*PdaCKSNUrd!cYmoBTbkRpaUcbu$qvVIG!xsRMd/hvXghfSOj$I
check input 3405 SY$aUlQw%r&Yw+WzaG%LnX$PCayj?tqGowLIMjk-.CGdXyowrECrA/;LhCaRIX/%guBYNvemyQmFABR+ZvGySiG?*muzTu%YhYUhJKkdPLg*xJYUw-$1ZHK@
check input 3525 rlyPDHfUxJVSZsW*zKLAmai/hwgr!PgCMvyFPS.O+B!izsNbi%Fm1&hymHQf$?jb;FDqi;+pbzF*1L1OYtEjmY$VhD.MvRo@rsOUxpOKTzHEXLusDE@jaRw/
check input 3645 ;euI&ci&JjiwuZ.jwZPp!Wl@a!ZAWsB*!Qz.MZi$+Fdu/BgdRbNz;EsMQLEQVO/ro&atmTzK$Bu*CrZ&1hqa/HJ1oTnHvWE&abKNPmYqkP/$nMQ200N7lRnF
check input 3968 Q2Od3jh-m2j1w7Sw10NC1Ue4R2H@e6.t1bS4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.QZ62ci1O1!1V?L1S
check input 4231 z2H1xeI1G1W1u&1!1ldp1TS1XjwCV2ZI1A.!X1ueS2c1J1M1.yX1DIs!$N116?7$we&oPMyqk+rG-Le$RKc@*st*qu-zknb/cFGysCv-?D/GhsN!iIpQz@tI
check input 4473 Jrj&-P!VZM*qrk$*PnRFyoL$TCEBaJYc!o&hS+RKrO.wsAUzZaCdSgdYC?+bOU!mlPr1;KoyhxNf1XVgO&EOq;aK.srPm!SyXfrN+?HCrkX@yKdJqJp?IQ%;
check input 4593 an;!KhKXtG-1sh&VUIUH*aqLAiIuPr?TnJn24D187Wkwvq+PKMIf@ozSKMxsqPyvXQyk&zE+v%M!ykE*K+MsqRHTlXOca.eTGT;!?*1YpmyWJcpYQZK%gbdm
check input 4919 nt.W!AhK.SWwAilfrL?Twq?Qf1oa1Uw/R%ZKuT1zZWC%g;*XMoVEHvby.&d*ariel?lYwdBC$ET?E+leQj
check rider 0 a1yg1OIGoOb!DZeMlThSDAuOe.hMtgh/.p@bJP-P-Qga%AoQJ/JZFaOMIJOhoTzK%iBDI1q@GmKbPuwXfXGjlGs%EgnS%@/SOzGNY1;gCNJF.KDleikEpfeR
check rider 120 GwHUlI%oKNhEzichp!SmtpWC;cXtWkpoH%vjtosGE$UqfX?.%M-ZEJRkmH;EtqbeGfhK@OyBmW!Ogdwoi1j%UhZ/!$R-S-mryUaJyb@eneCrG@YZKRvSo$W?
check rider 240 yvi;*Opc$&?gfAOX-gdM+Xq?eT&TBEft*X6Mfunquvt+Elb&t.*mxPRGJPF+gSlOCTsOSnYZac+vrO$fD%GIf-RlL+@&Eq&VRmY+VES*tyEMDIHG-nVMFw/Y
check rider 365 /JDFLu-oi?DKp&Kh1NyP.h*wut.z%eaXD*?rjlyte/Yx&lhL.LJsuScHiZ.dJtJf+XdY%uCRpqd1Sudz1PuVB@T-1bLF*aMNV+&GW;g@/ZUs;pqGqadr;D1c
check rider 485 gU@wJAe-FG?eWKmWSErhe@JQYl-dAU+s@sImgTROAiOFrCiQ1M1mS*ZFM$tjaGbK-xg;h&Pg&BsXopEx&Nb.*hapj?gJR!pCnXrtZuH+%kqfi!fVD$?UuG%V
check rider 605 A$bRi;/W?uFszcOBfMUjqTs@K&hkS!zQkZIjsN-Fj+txu@yFCNmLy.ePXjri+pltq@W&WzZsRbJ*UkDfu;YbS%RHh%MKM+mPFezAOxm@%Y*lv.u?X*J-&-bA
check rider 725 QDmSEuHZqE%EhgMWTq;HrIDaUog?e*kYnS%e%lhm!M&bmognvs$O?/;lk$C$HY$W-duQ@yz@&nhbhz!Q$-ITrnOlDRcjI%c%tbUsKrTbTUt$vVjBIYQ-tlWM
check rider 845 n;sLGmJG.tWkaXh@ywjZJ-Am-V%kK/pnUpyBzieP;OyRZet$smhwN*MkMkMTpF?+Wi.lsre?+DOPMsC1ueMu@$Wx%@FNem$;kXFvbcHI-ZQcr$M?Y&OAeDva
check rider 965 /QD1mVt!go-W?ImLxszvhr1-O!NisXYMlDzRHp+r.qw?akPhRi*yJPfEJh?hfm1+&TaXwQcBdgMR*-CF%iy;Fl-GfX!J&Sz%FQHos?SO/X-LxOA$R$1qQS%Z
check rider 1085 ywYWL$LdfY/W;bhN!ZycQyIfeYDruZ+xdkUICgkYhbBLvUFL&VgoFAFjqHkoA-wc/*Qi+TgX$-dfg;U&?Vkpd%+GjPnxNaGSXO?JdNy/oAhj?sw!yqOxhwEj
check rider 1205 -hriz-tlxf!iRLJ!?GEekRu1wQnFHaXIvix$dsBKBnq+!OLZniFhoqyEVkPV!CsCDxkbjQd+W;bAph%aIUpnmAYtaDS*&Afin@;C&kVTlLuMDiZ?oWR-rbDY
check rider 1325 F&IYoG1?&lnLip&!bdhwTys*!yJMIsXGexntcQTWXAkpXo;Zt?@AGLi@DrExg+zYGO1nxwsMC$Zj/F$EfWh%YeO;?p.NPg$AwZ/.@vZA%OnPC$.iOMrOZ.Fy
check rider 1445 M/$vc%!$K.zQaZOWaju@vfU*UgthS/E;KtmPW?@GxzxRj$XO1pVANv-!TAnhn@cFpJFJDxI;e*SuMzdskFNToOL&!Dhwy$&RHlSLRkSs.x+&BkeWmgufKVBv
check rider 1565 @POE@-gq+FeT?ZsOurgNQe/vdOKk/qM;d+dQ$Atr@WHM*uFePs1+zqT/LXiCrS@pta+PShRr$f/fHGyIZnJ@qyBY.vHtrCbonYWVYcx1gGT*GJG?-vWZvH/T
check rider 1685 KNPnb$DYB+tjSiZ?kuz+pbDsXd.lQOc;BHIoVaovO%m*ZKtcdew!lswzYgB%lFOZiJQiN@*$A?WNdjA/.JEMSyBYJiwyicG&dq?arDSXyOd;s!ZsxF%xKI+B
check rider 1805 @N-Zy@/u;aCa.V1X-IBGTSrhIrGBWBjaXrP-pbNhUNt@lBaEXVD%N.ZAZ?qaHwnM+bv@DwbSOol-Nv!M/VPHUNShXPK;Lht&tGmq*e?&!gFuIUPDEHM!AuZ*
check rider 1925 rvubSElfFi/tbzI%hwmAepi;ZGi+QOv!ILyN!RUhQb-V-.qgYsy/qkf;Qrtb!D*Awk;c$LGNmCsTiPsQDzIuFxcjAeINs!amk;/NndAbsdAaY!.BdWF@zIVu
check rider 2045 q@mDkouhd1*F$d-TP?tS+!$s!ELq;o!C*Soh;bv.Qk@DfcQCQLzQY&c;ki*IyjLYiGCNF@upcWBlLuYKCH/kiJRA+yT1eIvoDc1KYWZBP&W+Raz@rN&w/.!b
check rider 2165 iA$S%J;wTVjbC?HzS$kYtcDnu$aHqk!vDIqN$-u@UVF-cXsJbwjPcdSFOukFlOnBXBCZl-y1j&r&fTXo;oHp?UL%!RsDELzjkczy%&@i&sgd1lU%tX%XEiX?
check rider 2286 e-+z-vjnwbFEB1yUgnpW@Qt@Pv!$%TNJroRm1c?*&XjVvoD/?D@ez@&GywiBMyi$GOaBkLyTALqtJ.RsQPI*j-*I*$SPM%HtUHXyASe?so?IiQ$cP;-DCOz@
check rider 2406 Ytp;vcuYMdw/zWhBWuSGbaLFdSKuLNMQKxPOfe&LtktqpifqCoyUfmeWDQs/!vOfNd%*b.PGHDkbLbckn*T%iXLR1ujmDmo+KrIolB@MeVnoQhSXSo/wtzmv
check rider 2526 OUWEo?h+h/UKuiVJd/WnhWKuyWRAYrT!y-Wfp+&HeJUD;um+pFZlL*.&o/f!h*irCuV%ypoOJzraOKHmQZ&r1.e&GBDpmZpHQkGKX;kKF-y@HykuSlnuBg;j
check rider 2646 gwLMzak;gfeHQRrOwiFbXSAUTGf?bqI%n$jSf/fWiyMHGC!%yxcw;yN?%lF/o&A$.i%PJQ.%1/.nok$+wcr/ZUD$iRhgcOCZeuDoLUoMp&PGftaN+PgY%D?/
check rider 2766 rmYcnA!e-Fdj%;resEfiCExdrXhoQ%-LysVSrBQxbg.sNPL!NAvjh.QDWmQ&nVwx&*e*z-b!SZbnGxli;JbF+MBIM?THRajHoFPyPNmM*YwmTCrMY&mont*Q
check rider 2886 EnKjIDn?eUn+rq1SCp+qPgFEZ.kOum.bWvSwmTJp&i+g@JFrjqfb*X&mYRxTvTpOElgaNywmoS$-RfT1+lbYGKB&eZTGCVRiuxQTzCHhLVm@n1E/r+@mIpC*
check rider 3006 LFdU@W-@oHJgPxmtec@E+pidPO;FsQEjEpgfqOh1pZbB1ABKjVSjYnwRDn@Dvy@%QE$V+gYQaTdDBv!fTFJHsDpx?slZwTlJy@JiILO-$&XP.1N!IAjPoLHK
check rider 3126 cP.ZvDqdKoSeM;R!cnOnPyhrs!FXmZ!dj&ShlMj@$C$*m.nb!pKDoLMjbqTe%@EQqL%nKhBDJFRMcb%KN/yq;HldPnMDE;hSsdHNBpfjoPcAt&Ywx/jGaiqH
check rider 3247 rs1K?D%V-.%KMB!xeA58CrXSpfs+JaolRGSyA.PUCabWdhNUejRYjT%XynN$QvFAT*uMTQDTB/XKUgJSHhTYRPe.WqkF&Ku*gKQj$zAU$nFoCxtT1mNOoSHa
check rider 3423 XQ+x+kIWvjc1km?*Lg;-1TZ?wdZjZf53CmVctS@KwMVfip.GgCc*EGZNlk/kvyDfuqcfNE+xteE*MkO.LAL-1ONVAzxwepj.tJefbDb-o-BZzFG!UmRWGoPv
check rider 3594 pvZQ;Xj-;*x@xS-%zhN?;j*fghJrJhljwvC!Jx%BlIj+h%jS1uVC-sCdt.Oatzmkj.FHx%rGsGSp/ghAvFyD-mkd/jPixzbSXri+vmZFw$wNOk&l@GuSt/bC
check rider 3714 ;YJ?v+M$MmiWh!DUK;%k+P-qobh.jiNS&uYk*EUk1-HUHOb&KfgX+fFZn%F;x&!r178fMrAunz&i&MmKtjRN%r!-%Lg-J?WSV%XEmgbgPTWYpSfe+DV%I+Ix
check rider 4009 zZyZU+Oep&fEP.SGPu.XKoeGTLsDwAlMS+l/diPn&L1CpqfCgkw?Bvq@aLVhB+YfTVQC+HnqnkdwWS&$LG*iorujQ.z.sUYwGHs&TR/q*Dvj2ztQKLUB2A;z
check rider 4131 XW$b+H-Bf.lNUlM1Dz%qM-nw;sjDsy?@%HchALT%!wIHc;SxDFEP/@XUz$Rfl/pFThQGStXl.UA1;%/Fy-JY&*W*YIvqyVC;oLcle/ibrceWkj+rA-xbUdvg
check rider 4251 PlsI-U-/QP+wukX.IdfLATaviLA!rm1DA&mkQjhc-EfYNXSzArlkwhol&Mkwkxtk$/!1h$k;Vj+dwF79qJzjJ/yTLlfYUz1QfyTeLNty/loRFA%zbfxBZfHJ
check rider 4448 /+wIAZXkB?ZPFz./Vy-rn1e*;tQtmsn;$GL$UnAt!e;RsuJwJWAK-JgzQy%tE-z/p!gK?!BvS*qOtdfiSmdFa;jvlFH!iCFenHRhs$ACkGA-gqNQ%KU+1gNS
check rider 4568 Q?xaF%SYUm1ev&%@BdeiQVayCIKFCjiQlO*WyYCrKBaJK+BNTOcJ.Wk+$JI1tCpEk!imYwav&1;y?bf+hjSiExKOTVjWfdnMZyD1c1SJoUeGhH&*y1XpGMZs
check rider 4688 BmFMHKpTtZ-AMAMtj!aFGvXVr!M?KaygxcsMg;LTDOPJV?v.bVyjgdzWPa-GgmV*XJ&YPnRI!YLO&$MK!XInEG/K?CYj!BwtK$J*+jHQScdDamL.l+oV!jbo
check rider 4808 FYOJGkU1N@MfV.zhbLfZlBqgSd?eoAv;gRrWysBmG;&Gi%/Gi@z@G-e@VB?K$xFYWbup%gr+$&FXU$s%?g&JT!irzD-@H+N?ghMbcaBNUNELrg%Lql;@XovQ
check rider 4928 Z1qH!JTnWk+m2KVu&SCVqeifvKtQfDAuUpX?CbIo&!xOhi&W/h-vGJMyFXEBRbXcmWc%@iU@
check timing 0 bZO-RtMAaOCRX%55*1+aQKlK;TgHg55@eXNQpIxBWQgy55tx1@mx$hSfiLv32YnMkDoupzMLQaDtanBmQ!YDyjhNW;YTc/73tl+lXJaO+s$*U55SvYQfufzv
check timing 433 h!tp55ux+W.vW.eIOCj55HkGSmgmadYaQ!55XpObsR/a!@cmV55aAMXxEFP*TJeQ53;&?k?M+eKIxbt;uT$*GMj/wAxbKsuV$UV!HOX@AxcpQJuzjwtMzg1/
check timing 816 %Xik1s&ZCcIZCLV+yMFV1Mz;wycHKAzbKws1L*OvRgICnQ;VWV/A1HTb-ZJTr@ut.;uC1PX@X;pHT1&bXE@WO1d+cKl&gpVIxWketdskd-ocgl?Sjo101bW*
check timing 1034 LtFBwuaAmZ&rSx@AzIUdB@N1Ri-&Ua*eTNf1%@LJLtEHjs+paz?xTPVPiTvywOhc1wbczZx!Uk!osgprYu+eKT&FH/tIubE+UV*dgkoBi!ObEQRFU2BrbwOb
check timing 1155 ?aGBCvL&Lp1O;p;-.djvy1?QBG/FCfSHzgJwAxXHGq42UXi*LDt1uZHyZO*+Sr-e@TiV1v%ifMe.U*LT-GdyS;XJ+d1L-RtXilu%UIS!cgVfWU.lNeEOW*GD
check timing 1315 .cLeM1nt!kzDYNqhV+G/e125bunG-c%BiQcNL!I*cLpe!oUHzILko?CiPUQE1r/P/ia@VgboBNSmI$qsQ%qRbqyGRSoRWeYCIGKr!$/g/tUKjVD/V&/eHV1N
check timing 1557 !40DIcDvz/oXTt$!13$41;/mK.-M!Wq;?e25Qi?epRfp?@OoxJPqhdET?lsYfYduC+br-DSUOxzJK$FONPQ-@DbzYNv1D&xe!Jdtvl/h;PDrLSHzK;GqAZni
check timing 1788 +w@jBA1O?zWvjxlaXo45baXqz.biy;lYOtP?mZxDWju1lbrx;j&fbExUmTkR@SOpicmd!iZ;lhE$rRG%@OsarVfcWQeJT+hLnunyGXR;!Ah*IW@&?PsBK40;
check timing 1989 &r1YgyPo!yZL55CDorWXFUTqpuA25xrIXAUt*uMlUr55zqzni&1%*tb/B55$XVonBX;-p?fA55otYvY@;OZQZkW55yZp1$@FXSyFEt22b200eMy%iMkANhPr
check timing 2614 m54IWnDnkxvCDbvwdx!iC!arlsUSPIiAWL*VkDEoNFp;LcJmjQJw!OkCmD.QnNncgh1RbzXzsm/Ef.g?1BXY1-PCEHsgKhkGUhG41U.AaBz1jymUw*134b;I
check timing 2956 /MW.K;*1KQimHA$CM%vTR1rBrGhahAFw&s$uKE&Exbni-FRmsBTEHfyRks%xdpFqYgbqtrfRVqTETdpysR&OVEJ&.dw-SG40$KQm?tUzYl+Aq55KFl-dh1B+
check timing 3167 GUJp23/1D*WpuwuWjLwLb7.$thxTO?XUkdcbwAcyb*Grj+JH.rVnQoT*BORF?%g;SKJ/&ORgurZzrJ-J@VX$N%PpnfXxRpw!aV?*%QadV%1zwJzBjT%btn1t
check timing 3314 @JAf$aiSRP128L53TGJj?MF;FEFMu54JXePABz%PmkPA55EdcNZre.r$U?&56P/tZzH$G.lte32XLOFByImUMteYOLR%CU&owuvMYupkuGCNxOIV/exohm.&
check timing 3799 LML%/*RrnJLS$ZQn;xDv+JCLCH@cHJqQqHngFB$?+DJMEqA%yxFcpk?+c$igP-%bvXl+QX/MKx/82K8l;TMFRGMBY@q+EINBRQBoWdtUS?Pmf+@xq!qYD.dm
check timing 4006 QvkUQBcbyESM&.$m!t@!BteXAYijAFiOSbh1j?XDwnDUhO;G1FyYOlPH$FZarOUZJRLF1skx$XpKbRwKRSZbvad6XzUQwOUFWkNk*e+Vj+aEWdV3p1SQ9RfL
check timing 4141 Wsob%.R?HiKvbykXPQoM%obj/g29K;xMveS+s$dV&51%mdEtcB!garHk17sgstn*B$&i$UgqiMFWxaPivmoHwYRYkV!T;S?pB/bRcUXq%WT?lmNVXhRvDBtl
check timing 4352 EAXWGid%+jlKhMz-afpfpB%V;OFc%TKGXC!/UZVy/iwoej&deqLkmcSB-150p.1wsdOL!WUY&54qk;MSC@dcJpmZbVeV$Vtc;rmTgbIZaitfAzVwbCNGPrN-
check timing 4671 v$EyfCU@ZRzkWIbJ&IEfg*v+FrU.mFau;AEbi+vfPXOg1lFQOJxvbGTiEXvRqLfYUG?FOky%qT@p/+%-OsAB/OvVSrsMAcVmrztAEFhEpeCIYyIM;dmPylf*
check timing 4791 bc@AXIVQlma%OIx1ZdPs%Zc26T
check grabber 0 A247*xL/A126$NA379FZ1EeqyXKHSqNhMF+UB/cB.?Jp/TG-fuWhj%-/SuvtA/CQe@CWq.aJ/@RI*a@kTYi@tnbNgPZOZinCGl$LJWiZg!do@Wa+WUmlkSJV
check grabber 863 NE$jCqarO-q;?edg&ayr/?pb&I1F-tsdSXCM.@WZtwWEW&GWIKdPi$Vo.@eiKV%i$Y;LHpoawtakv1n%Mv!YfL+/W?qKjXsAZ*d%EXiLy-uEVUM@taOrocYA
check grabber 983 n%IJjMrPuPgsUl;gkO%Wui+qGyzXhZNPB?jbHfrb%kfah/FeA1635gnqgj/onEMABnhncsj@jMv!fTMdCi*D;RMWdyhsEvlC.lFP+m*ZIheD.C$kZxax+PIp
check grabber 2734 XoMj&XTNvOrGR+uPkqUTWN!BbwAXjWeJQdF-WOBb@RWTg;GqcxbmnzrYx$.?NeRMzt.@$*.N1/zuRJZqbZU&%PSjLwZX*KCLYDjTre.lz+tBbKAda1/KwsiW
check grabber 2854 T.hFLhDutHevtuGvmkqGu?iKc/vkgpm%BboG;fbpj+xgTNp?gkcK/pj/DP!o$/nGfFbkcmXpK@ywpo/fOZOlbVrAw@uCOGDYILOA260Mn-+lDNVKMv?gLtn?
check grabber 3231 /MHJKDgnQZqFe!CsZ?vLjpMJej-dk-iyx.VKA?!znBs?aiTYMB-qhdG-myXmdo%fj;p;AMoq*$1c1FsXScZTXfyhMiX$GyQ&KISMczev1gUa;lLe*Ik%vpog
check grabber 3351 Yek%uVb*r&ajv!a!yA+DV!UybEg%G/m1zQv/QStshN!NewX+/%NXd!1DX.PofIuJUWD.XRgXC+mleMqfGzkgyli-kVLHATzMvQaercuWt?/x@Y?FdkGJ/l*u
check grabber 3471 lnAcKrWfD%ehMqw@c&iHTB*ixn*NdGn;ufKrKDy@jHfyBbMpX!$i%TNJ/Bpn$qE1+YjxHxj&pTRMgiqKfOx*bjea;RTCmpjbxVS?1M?Vq+hph?aXMAa+H@gN
check grabber 3591 YEQNpcwuesIpxBkoIhBTNhrMi+kKTniY?NZRDo/1qf?U*.&z@Yu;?/CzSAIFnagulZln%ApHVL;mbfYbxXPUwgRL$mFDgzSjQe?sr!&GkZ.doxYqNuQfFg;i
check grabber 3711 AfOgrq+GdmYauMiXqVOBcC-eqJoT-q?LfL!l&MaFRlIOTvAuVxQT-Xoi!vChnUgjpukA177IC&!mDQs-deA320?nYe$H*YpUTlxOg;NlfxF.pa;VtSqxEGIR
check grabber 4322 PcChZ+Si78JzLv;WseTcZb!beTB;BY%UkHI-sc+rgvEzkr.CSNOVjAQIg*sNzn!fnopWCDtj/T$!I!IePlKczr+Rd%MkF.k/Gjh*m!lD@IrR+*AhkqwHn1tX
check grabber 4518 ;/kcrXUk?Yvy1r1IdURqIPcZ/TeJPSjhaFjUmPFsShe2+ZsJBK%pUJM/erVpJk?MvZNvGPwBM!NZnPZvfCSzqzqo-ZkIqKuYWjxKhdpc-Js.QazJxMWqCElw
check grabber 4639 @ZuULBEVxfSXpPpW?W-C*I;Q&R1o.KQWSMwhzPFUmxnPRIEgWVlO-W&JZaomxGfPE+zA
check race 0 Yn67C67!67X67i82a67b67X67I67q67u67U68c197/l67&360%F67G67i67Y37$146Dj67r67u105O67A67H67q67E234xY67j67A67G146WV67?67D67&37t
check race 3264 w187H120t67v67$67-347A70E63/67m230q146YW67&25+
check mover:0 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:0 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:1 0 F
check trigger:0 0 $
check prop:0 0 gfU!KbWMOL/237lXgvNb.SJnY&1.KENoH!htTads-tYjrtrLPmTB?/A!WQjNPMs$r@kF&MlhRqEWqODMYP$auZe/zUkSaIAhIrDM.1QXIRvyAkt%CN-UoAwX
check prop:0 354 xmLz%dYk&Wu;Aka$%L1XUI%@!&hZCq&g&H.tP/nwRQjJYbuiuSKnhu$DecJ!c.dfwOCoZxWCG/Pf.hRDu&gJoSPXi?hr-c-&I?aSZz/BCjXZrQFZnxfJ+JFD
check prop:0 474 A$284pb!EXWeHMwQjTxI.uVfK1BiWmGf?WYH1xmF$ASFi-n.OHTfl+T&lnovICAQPAB%e-fxvyg*Tb!&hd&PwZtvtFBF&UtQ+IpJ%sHY1GPuah;qmuypdtLN
check prop:0 875 $W&JEzUy+yLcH$mTXqX-d;Gg!oGmyXo@A.N-p&/;EHtk.Pi@zvtJe@o?ueED&tOP?eKioMaBcaWzSJ+mHIQ&Vk-qS!Eq/i&%L&rLvAb@O1o-tsZneoSTawQH
check prop:0 995 z+L-IszC;RZjWZfcQMYc?qjRq;IjZKStcEPQ+bn-L;gvAP.1625QMSgqOlJy1SuOXAMfVT&ZDzIFXeKB1lKe1D.tirLFVCUSagEtp;oP$FgEfQRwAknMdesj
check prop:0 2736 Hbwv1za;1@yduHqfwALuJ;Iu1IjK&cLId;$JNZMYZDs-p.SX;jOf%/dG$RXUbYA1KFMNb!i1GR+TGHiGUwi&lh?zmxI?L-jYO;ajbYjAkAHRO;&x?au/CDub
check prop:0 2856 VFwkx.L$cptQCQjWo/!Zc%KBlpQlUn./Nbn/XKAbB@c&Xa*FRC*wjMLKRwupI;lx%mV!cDbmvYWnGFcxYVFyYUpyDrd*JBr$Q+/XNlCGfRxo250QF?%-Nrtb
check prop:0 3223 z$e.gUw%-q?nwck.LcNthQtK$Z!lRnr;gYbzYqBTE?!UpL@tinokTbFeHLFL;&UNaof;WGhH+&*f%iWFZV!Nwx1excXVyJCZnpV/usYWVa*R@1Lu*Qtf!?U/
check prop:0 3343 R-VGpkt+r-@;VWPR&gNOk&j?-/bQK$eZsfcFBIW%oI$WPT+?&LhMkGIDOzIWZN+jNE@GBT!nhkiPX!lSJcEN!c@p@D!OTDC-*M!uVQq+K*uqGQz$PjJRpHhf
check prop:0 3463 ;+Ks-zp*mGiKJgAZWSn;OR?!-/;rbv!-ToxI?F+/yZqGc!QR&DAbU.DxZ.;QwxfzjyreHy+Nopvcrhw!;1OFJAKodSbus+bCqHVcrJDoizNi@%.pL/!1Y/OH
check prop:0 3583 ChgacOcjsPES!ZiOg.kxD$cQNEKXoEHVqmLKAG*jxQhB+YLdFnt/nCy?gqdChKmKSt/ihxvNAx1tGHSjq.E&Q-gq$GbjpUuZ%qZ%cWGse/1Wq/WaqiZhNoRD
check prop:0 3703 ZVXd*E/pJnjnhIkc?GtXy*jSHowV+qSx;c+OmlzRMqJM&rMT!y.ZE!FKvr&%xdbZaNuTFlbc*NzTb+oVKg+iY/UD;*w+rKuHZI/!zBW!XlraI$DsjLuK-qly
check prop:0 3823 UOuLut!GyZjnXUSk%uQ1C1Kq.&pl!IdHuRiqQDlBWMQD%TlFDzmGlzPX$1b/UGes1qhlb;ur&/@JYPQ$.qCIi@CSmgSzBogjcKw!REh$ZoTUt1HaytjZibg.
check prop:0 3943 IN+RDOai?@SNaLH!dDyh1XajfqHWXYO!kEMdu+BkTmXUXjo@D*LhLy-ADc@2im-1lK@UZUmjNOycOVI1E/mGKnRZJSHGDxhbgMN+amn.pLno%lhmV*230AHd
check prop:0 4291 u.gzvkJ;qCA&Qn+jJAVc/BY%-VwA+ahfk.lfUnlS/maXOpAnw!zaEGBscFpqSrWfnZquxPl?WFGHqIu@yaG/a$kMpdQcGrcyLi.X$h/%*.*JLHMsLo+LWTYS
check prop:0 4411 Ps-Xj*VvUm;$fn1lKXd;IzRD$DXFQPgNzpChPAY.1;pxMtlXd!D!pbFPxmDiEOhadBodJpPJ@1%GkSP$zGFjte;nPwx@O!.luoItGqVBmixZ!*X!F;/T-1mk
check prop:0 4531 SExoaxSCSc&qFMglZcE1uo@tZvUGwlnMfmDmK&MGt?qXPWlI&J1ON%&SLN1PyYGAsvBzAws?joxL&H&yf!QU+O+kr$IkCFcfZAGkqXrHUNtSpe;d+z%KslVn
check prop:0 4651 CYg&;cScFQJSeJEaxpkJn!E?dUyu-nv$I/-DZxSjXPTzUMA;/NYD1dc+pUgR*KybWO
end 7b8312d576f79784
