pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=the_spire map=81c4f09d4bb779ce tuning=ef1e4f7535ca0326 inputs=fcf5b32df75f62f2 ode=bb85c73917633a6b
level the_spire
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
1 move=0,1 yaw=11 pitch=-8
1 move=0,1 yaw=12
2 move=0,1 pitch=-9
4 move=0,1 yaw=13
4 move=0,1 yaw=14
4 move=0,1 yaw=15
1 move=0,1 yaw=16
3 move=0,1 pitch=-8
4 move=0,1 yaw=17
2 move=0,1 yaw=18
2 move=0,1 pitch=-7
4 move=0,1 yaw=19
4 move=0,1 yaw=20 pitch=-6
4 move=0,1 yaw=21 pitch=-5
6 move=0,1 yaw=22 pitch=-4
8 move=0,1 yaw=23
5 move=0,1 yaw=24
2 move=0,1 pitch=-5
3 move=0,1 yaw=25 pitch=-6
3 move=0,1 pitch=-7
2 move=0,1 pitch=-8
1 move=0,1 yaw=26
4 move=0,1 pitch=-9
4 move=0,1 pitch=-10
4 move=0,1 yaw=27 pitch=-11
6 move=0,1 pitch=-12
1 move=0,1 yaw=28
10 move=0,1 pitch=-13
6 move=0,1 yaw=29
6 move=0,1 pitch=-12
1 move=0,1 pitch=-11
3 move=0,1 yaw=30
3 move=0,1 pitch=-10
2 move=0,1 pitch=-9
2 move=0,1 pitch=-8
2 move=0,1 pitch=-7
1 move=0,1 pitch=-6
4 move=0,1 yaw=31
1 move=0,1 pitch=-7
3 move=0,0.5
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
1 grab plant yaw=335 pitch=-51
1 plant yaw=337 pitch=-50
193 grab move=-0.68,-0.6 yaw=49.35 pitch=8.11
19 move=0,1 yaw=3 pitch=-12
10 move=0,1 pitch=-11
6 move=0,1 pitch=-10
5 move=0,1 pitch=-9
4 move=0,1 pitch=-8
18 move=0,1 pitch=-7
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
3 move=0,1 pitch=-10
4 move=0,1 pitch=-11
4 move=0,1 pitch=-12
5 move=0,1 pitch=-13
5 move=0,1 pitch=-14
10 move=0,1 pitch=-15
10 move=0,1 pitch=-16
9 move=0,1 pitch=-15
4 move=0,1 pitch=-14
4 move=0,1 pitch=-13
3 move=0,1 pitch=-12
5 move=0,1 pitch=-11
10 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
1 move=0,1 pitch=-15
2 move=0,1 yaw=2 pitch=-16
2 move=0,1 pitch=-17
2 move=0,1 pitch=-18
2 move=0,1 pitch=-19
2 move=0,1 pitch=-20
2 move=0,1 pitch=-21
2 move=0,1 pitch=-22
2 move=0,1 pitch=-23
1 move=0,1 pitch=-24
1 move=0,0.5
3 move=0,0.5 pitch=-25
2 move=0,0.5 pitch=-26
3 move=0,0.5 pitch=-27
1 move=0,0.5 pitch=-28
1 grab move=0,0.5
1 move=0,0.5
32 charge move=-1,-0.13 yaw=126.89 pitch=79.78
10 move=-1,-0.13
105 charge move=-1,-0.13
9 move=-1,-0.13
63 charge move=-1,-0.13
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
1 charge move=0.26,0.35 yaw=182.18
1 charge move=0.26,0.35 yaw=187.89
1 charge move=0.26,0.35 yaw=193.6
1 charge move=0.26,0.35 yaw=199.31
1 charge move=0.26,0.35 yaw=205.02
1 move=0.26,0.35 yaw=210.73
1 move=0.26,0.35 yaw=216.44
1 move=0.26,0.35 yaw=222.15
1 move=0.26,0.35 yaw=227.86
1 move=0.26,0.35 yaw=233.57
1 move=0.26,0.35 yaw=239.28
1 move=0.26,0.35 yaw=244.99
1 move=0.26,0.35 yaw=250.7
1 move=0.26,0.35 yaw=256.41
1 move=0.26,0.35 yaw=262.12
1 move=0.26,0.35 yaw=267.83
1 move=0.26,0.35 yaw=273.54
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
51 charge move=0,1 yaw=136.27 pitch=-81.52
10 move=0,1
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
132 charge move=0.79,1 yaw=114.2 pitch=0
12 move=0.79,1
46 charge move=0.79,1
198 charge move=-1,1 yaw=190.21 pitch=-60
182 grab move=-0.27,-0.4 yaw=234.16 pitch=0
1 move=0,1 yaw=44 pitch=-10
7 move=0,1 yaw=45
7 move=0,1 yaw=46
8 move=0,1 yaw=47
5 move=0,1 yaw=48 pitch=-9
4 move=0,1 pitch=-8
3 move=0,1 yaw=49 pitch=-7
3 move=0,1 pitch=-6
4 move=0,1 pitch=-5
14 move=0,1 yaw=50
1 move=0,1 pitch=-6
1 move=0,1 pitch=-7
2 move=0,1 yaw=51 pitch=-8
2 move=0,1 pitch=-9
2 move=0,1 pitch=-10
2 move=0,1 pitch=-11
3 move=0,1 pitch=-12
2 move=0,1 pitch=-13
2 move=0,1 pitch=-14
2 move=0,1 pitch=-15
1 move=0,1 yaw=52
3 move=0,1 pitch=-16
3 move=0,0.5 pitch=-17
2 move=0,0.5 pitch=-18
1 grab move=0,0.5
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
6 grab move=0,1 yaw=291.93 pitch=-9.68
teleport 11,22,14.5 at 2400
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
1 plant move=0.91,0.19 yaw=235.87 pitch=62.97
222 charge plant move=0.34,-0.39 yaw=134.48 pitch=0
8 plant move=0.34,-0.39
2 move=0,1 yaw=23 pitch=-8
2 move=0,1 pitch=-9
1 move=0,1 pitch=-10
1 move=0,1 yaw=24
1 move=0,1 pitch=-11
2 move=0,1 pitch=-12
2 move=0,1 pitch=-13
1 move=0,1 pitch=-14
2 move=0,1 yaw=25
2 move=0,1 pitch=-15
2 move=0,1 pitch=-16
2 move=0,1 yaw=26 pitch=-17
3 move=0,1 pitch=-18
2 move=0,1 pitch=-19
1 move=0,1 yaw=27
3 move=0,1 pitch=-20
3 move=0,1 pitch=-21
1 move=0,1 pitch=-22
2 move=0,1 yaw=28
5 move=0,1 pitch=-23
1 move=0,1 pitch=-24
5 move=0,1 yaw=29
3 move=0,1 pitch=-25
4 move=0,1 yaw=30
4 move=0,0.5
5 move=0,0.5 yaw=31
1 grab move=0,0.5
1 move=0,0.5
22 charge move=1,1 yaw=189.27 pitch=0
10 move=1,1
48 charge move=1,1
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
5 move=0,1 yaw=56.45
66 charge move=0,1
14 move=0,1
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
8 charge move=-0.72,0.28 yaw=135.92
12 move=-0.72,0.28
68 charge move=-0.72,0.28
10 move=-0.72,0.28
101 charge move=-0.72,0.28
117 charge grab move=0,-0.68 yaw=224.34
1 move=0,1 yaw=21 pitch=-5
2 move=0,1 pitch=-6
2 move=0,1 pitch=-7
1 move=0,1 yaw=20
2 move=0,1 pitch=-8
3 move=0,1 pitch=-9
2 move=0,1 pitch=-10
1 move=0,1 yaw=19
3 move=0,1 pitch=-11
4 move=0,1 pitch=-12
5 move=0,1 yaw=18 pitch=-13
4 move=0,1 pitch=-14
2 move=0,1 yaw=17
7 move=0,1 pitch=-15
9 move=0,1 yaw=16
1 move=0,1 pitch=-14
4 move=0,1 yaw=15
1 move=0,1 pitch=-13
2 move=0,0.5
3 move=0,0.5 pitch=-12
1 grab move=0,0.5 pitch=-11
1 move=0,0.5 yaw=14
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
1 move=-1,0.7 yaw=208.75
1 move=-1,0.7 yaw=202.88
1 move=-1,0.7 yaw=197.01
1 move=-1,0.7 yaw=191.14
1 move=-1,0.7 yaw=185.27
1 move=-1,0.7 yaw=179.4
1 move=-1,0.7 yaw=173.53
1 move=-1,0.7 yaw=167.66
1 move=-1,0.7 yaw=161.79
1 move=-1,0.7 yaw=155.92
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
1 charge move=-1,0.7 yaw=20.91
1 charge move=-1,0.7 yaw=15.04
1 charge move=-1,0.7 yaw=9.17
1 charge move=-1,0.7 yaw=3.3
1 charge move=-1,0.7 yaw=357.43
1 charge move=-1,0.7 yaw=351.56
1 charge move=-1,0.7 yaw=345.69
1 charge move=-1,0.7 yaw=339.82
1 charge move=-1,0.7 yaw=333.95
1 charge move=-1,0.7 yaw=328.08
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
2 move=0,-1 yaw=230.31 pitch=0
3 grab plant move=0,-0.15 yaw=126.04
5 plant move=-0.53,0.28 yaw=190.74 pitch=90
3 charge plant move=0,0.11 yaw=302.32 pitch=-65.03
6 charge move=-0.95,1 yaw=6.69 pitch=-11.86
3 plant move=0.05,0.49 yaw=0 pitch=0
1 grab plant move=0.81,1 yaw=298.41 pitch=-7.45
5 charge grab plant move=0,-1 yaw=62.62 pitch=0
5 charge grab plant move=-0.7,1 yaw=189.91 pitch=62.12
10 move=-0.93,1 yaw=315 pitch=-71.84
4 grab move=-0.06,1 yaw=209.18 pitch=-85.12
1 charge plant move=0,1 yaw=131.86 pitch=0
3 plant move=-1,-0.72 yaw=267.26 pitch=-73.05
1 plant move=0,0.12 yaw=234.27 pitch=0
1 grab move=-0.98,1 yaw=45 pitch=21.05
5 grab plant move=-0.95,1 yaw=221.91 pitch=0
6 charge grab move=0.31,0.56 yaw=326.76
2 grab move=0,1 yaw=30.43 pitch=50.05
3 charge grab move=0,0.08 yaw=25.07 pitch=0
1 charge grab plant move=0.73,1 yaw=270 pitch=37.13
4 plant move=0.26,-0.9 yaw=124.15 pitch=-73.15
4 charge move=-0.48,1 yaw=81.9 pitch=0
2 grab plant move=-0.67,1 yaw=317.37
1 plant move=-0.51,1 yaw=338.17 pitch=-56.43
3 charge move=0,1 yaw=351.81 pitch=0
3 move=0,-1 yaw=206.96 pitch=37.77
1 plant move=0.11,0.66 yaw=316.43 pitch=-70.87
2 move=0.46,0.94 yaw=177.44 pitch=16.7
10 charge grab plant move=0,-0.74 yaw=221.47 pitch=34.51
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
6 grab plant move=-1,-0.31 yaw=315
1 charge move=0,-0.22 yaw=188.62 pitch=-22.26
1 charge move=0,-0.22 yaw=189.38
1 charge move=0,-0.22 yaw=190.14
1 charge move=0,-0.22 yaw=190.9
1 charge move=0,-0.22 yaw=191.66
1 charge move=0,-0.22 yaw=192.42
1 charge move=0,-0.22 yaw=193.18
1 charge move=0,-0.22 yaw=193.94
1 charge move=0,-0.22 yaw=194.7
1 charge move=0,-0.22 yaw=195.46
1 charge move=0,-0.22 yaw=196.22
1 charge move=0,-0.22 yaw=196.98
1 charge move=0,-0.22 yaw=197.74
1 charge move=0,-0.22 yaw=198.5
1 charge move=0,-0.22 yaw=199.26
1 charge move=0,-0.22 yaw=200.02
1 charge move=0,-0.22 yaw=200.78
1 charge move=0,-0.22 yaw=201.54
1 charge move=0,-0.22 yaw=202.3
1 charge move=0,-0.22 yaw=203.06
1 charge move=0,-0.22 yaw=203.82
1 charge move=0,-0.22 yaw=204.58
1 charge move=0,-0.22 yaw=205.34
1 charge move=0,-0.22 yaw=206.1
1 charge move=0,-0.22 yaw=206.86
1 charge move=0,-0.22 yaw=207.62
1 charge move=0,-0.22 yaw=208.38
1 charge move=0,-0.22 yaw=209.14
1 charge move=0,-0.22 yaw=209.9
1 charge move=0,-0.22 yaw=210.66
1 charge move=0,-0.22 yaw=211.42
1 charge move=0,-0.22 yaw=212.18
1 charge move=0,-0.22 yaw=212.94
1 charge move=0,-0.22 yaw=213.7
1 charge move=0,-0.22 yaw=214.46
1 move=0,-0.22 yaw=215.22
1 move=0,-0.22 yaw=215.98
1 move=0,-0.22 yaw=216.74
1 move=0,-0.22 yaw=217.5
1 move=0,-0.22 yaw=218.26
1 move=0,-0.22 yaw=219.02
1 move=0,-0.22 yaw=219.78
1 move=0,-0.22 yaw=220.54
1 move=0,-0.22 yaw=221.3
1 move=0,-0.22 yaw=222.06
1 charge move=0,-0.22 yaw=222.82
1 charge move=0,-0.22 yaw=223.58
1 charge move=0,-0.22 yaw=224.34
1 charge move=0,-0.22 yaw=225.1
1 charge move=0,-0.22 yaw=225.86
1 charge move=0,-0.22 yaw=226.62
1 charge move=0,-0.22 yaw=227.38
1 charge move=0,-0.22 yaw=228.14
1 charge move=0,-0.22 yaw=228.9
1 charge move=0,-0.22 yaw=229.66
1 charge move=0,-0.22 yaw=230.42
1 charge move=0,-0.22 yaw=231.18
1 charge move=0,-0.22 yaw=231.94
1 charge move=0,-0.22 yaw=232.7
1 charge move=0,-0.22 yaw=233.46
1 charge move=0,-0.22 yaw=234.22
1 charge move=0,-0.22 yaw=234.98
1 charge move=0,-0.22 yaw=235.74
1 charge move=0,-0.22 yaw=236.5
1 charge move=0,-0.22 yaw=237.26
1 charge move=0,-0.22 yaw=238.02
1 charge move=0,-0.22 yaw=238.78
1 charge move=0,-0.22 yaw=239.54
1 charge move=0,-0.22 yaw=240.3
1 charge move=0,-0.22 yaw=241.06
1 charge move=0,-0.22 yaw=241.82
1 charge move=0,-0.22 yaw=242.58
1 charge move=0,-0.22 yaw=243.34
1 charge move=0,-0.22 yaw=244.1
1 charge move=0,-0.22 yaw=244.86
1 charge move=0,-0.22 yaw=245.62
1 charge move=0,-0.22 yaw=246.38
1 charge move=0,-0.22 yaw=247.14
1 charge move=0,-0.22 yaw=247.9
1 charge move=0,-0.22 yaw=248.66
1 charge move=0,-0.22 yaw=249.42
1 charge move=0,-0.22 yaw=250.18
1 charge move=0,-0.22 yaw=250.94
1 charge move=0,-0.22 yaw=251.7
1 charge move=0,-0.22 yaw=252.46
1 charge move=0,-0.22 yaw=253.22
1 charge move=0,-0.22 yaw=253.98
1 charge move=0,-0.22 yaw=254.74
1 charge move=0,-0.22 yaw=255.5
1 charge move=0,-0.22 yaw=256.26
1 charge move=0,-0.22 yaw=257.02
1 charge move=0,-0.22 yaw=257.78
1 charge move=0,-0.22 yaw=258.54
1 charge move=0,-0.22 yaw=259.3
1 charge move=0,-0.22 yaw=260.06
1 charge move=0,-0.22 yaw=260.82
1 charge move=0,-0.22 yaw=261.58
1 charge move=0,-0.22 yaw=262.34
1 charge move=0,-0.22 yaw=263.1
1 charge move=0,-0.22 yaw=263.86
1 charge move=0,-0.22 yaw=264.62
1 charge move=0,-0.22 yaw=265.38
1 charge move=0,-0.22 yaw=266.14
1 charge move=0,-0.22 yaw=266.9
1 charge move=0,-0.22 yaw=267.66
1 charge move=0,-0.22 yaw=268.42
1 charge move=0,-0.22 yaw=269.18
1 charge move=0,-0.22 yaw=269.94
1 charge move=0,-0.22 yaw=270.7
1 charge move=0,-0.22 yaw=271.46
1 charge move=0,-0.22 yaw=272.22
1 charge move=0,-0.22 yaw=272.98
1 charge move=0,-0.22 yaw=273.74
1 charge move=0,-0.22 yaw=274.5
1 charge move=0,-0.22 yaw=275.26
1 charge move=0,-0.22 yaw=276.02
1 charge move=0,-0.22 yaw=276.78
1 charge move=0,-0.22 yaw=277.54
1 charge move=0,-0.22 yaw=278.3
1 charge move=0,-0.22 yaw=279.06
1 charge move=0,-0.22 yaw=279.82
1 charge move=0,-0.22 yaw=280.58
1 charge move=0,-0.22 yaw=281.34
1 charge move=0,-0.22 yaw=282.1
1 charge move=0,-0.22 yaw=282.86
1 charge move=0,-0.22 yaw=283.62
1 charge move=0,-0.22 yaw=284.38
1 charge move=0,-0.22 yaw=285.14
1 charge move=0,-0.22 yaw=285.9
1 charge move=0,-0.22 yaw=286.66
1 charge move=0,-0.22 yaw=287.42
1 charge move=0,-0.22 yaw=288.18
1 charge move=0,-0.22 yaw=288.94
1 charge move=0,-0.22 yaw=289.7
1 charge move=0,-0.22 yaw=290.46
1 charge move=0,-0.22 yaw=291.22
1 charge move=0,-0.22 yaw=291.98
1 charge move=0,-0.22 yaw=292.74
1 charge move=0,-0.22 yaw=293.5
1 charge move=0,-0.22 yaw=294.26
1 charge move=0,-0.22 yaw=295.02
1 charge move=0,-0.22 yaw=295.78
1 charge move=0,-0.22 yaw=296.54
1 charge move=0,-0.22 yaw=297.3
1 charge move=0,-0.22 yaw=298.06
1 charge move=0,-0.22 yaw=298.82
1 charge move=0,-0.22 yaw=299.58
1 charge move=0,-0.22 yaw=300.34
1 charge move=0,-0.22 yaw=301.1
1 charge move=0,-0.22 yaw=301.86
1 charge move=0,-0.22 yaw=302.62
1 charge move=0,-0.22 yaw=303.38
1 charge move=0,-0.22 yaw=304.14
1 move=0,-0.22 yaw=304.9
1 move=0,-0.22 yaw=305.66
1 move=0,-0.22 yaw=306.42
1 move=0,-0.22 yaw=307.18
2 move=0,-0.49 yaw=45 pitch=37.93
1 move=1,0.22 yaw=237.43 pitch=-90
14 plant move=-0.95,-0.63 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
3 plant move=0,1 yaw=47.42 pitch=-52.21
1 move=0,1 yaw=124.8 pitch=-18.16
1 move=0,1 yaw=125.29
1 move=0,1 yaw=125.78
1 move=0,1 yaw=126.27
1 move=0,1 yaw=126.76
1 move=0,1 yaw=127.25
1 move=0,1 yaw=127.74
1 move=0,1 yaw=128.23
1 move=0,1 yaw=128.72
1 move=0,1 yaw=129.21
1 move=0,1 yaw=129.7
1 move=0,1 yaw=130.19
1 move=0,1 yaw=130.68
1 move=0,1 yaw=131.17
1 move=0,1 yaw=131.66
1 move=0,1 yaw=132.15
1 move=0,1 yaw=132.64
1 move=0,1 yaw=133.13
1 move=0,1 yaw=133.62
1 move=0,1 yaw=134.11
1 move=0,1 yaw=134.6
1 move=0,1 yaw=135.09
1 move=0,1 yaw=135.58
1 move=0,1 yaw=136.07
1 move=0,1 yaw=136.56
1 move=0,1 yaw=137.05
1 move=0,1 yaw=137.54
1 move=0,1 yaw=138.03
1 move=0,1 yaw=138.52
1 move=0,1 yaw=139.01
1 move=0,1 yaw=139.5
1 move=0,1 yaw=139.99
1 move=0,1 yaw=140.48
1 move=0,1 yaw=140.97
1 move=0,1 yaw=141.46
1 move=0,1 yaw=141.95
1 move=0,1 yaw=142.44
1 move=0,1 yaw=142.93
1 move=0,1 yaw=143.42
1 move=0,1 yaw=143.91
1 move=0,1 yaw=144.4
1 move=0,1 yaw=144.89
1 move=0,1 yaw=145.38
1 move=0,1 yaw=145.87
1 move=0,1 yaw=146.36
1 move=0,1 yaw=146.85
1 move=0,1 yaw=147.34
1 move=0,1 yaw=147.83
1 move=0,1 yaw=148.32
1 move=0,1 yaw=148.81
1 move=0,1 yaw=149.3
1 move=0,1 yaw=149.79
1 move=0,1 yaw=150.28
1 move=0,1 yaw=150.77
1 move=0,1 yaw=151.26
1 move=0,1 yaw=151.75
1 move=0,1 yaw=152.24
1 move=0,1 yaw=152.73
1 move=0,1 yaw=153.22
1 move=0,1 yaw=153.71
1 move=0,1 yaw=154.2
1 move=0,1 yaw=154.69
1 move=0,1 yaw=155.18
1 move=0,1 yaw=155.67
1 move=0,1 yaw=156.16
1 move=0,1 yaw=156.65
1 move=0,1 yaw=157.14
1 move=0,1 yaw=157.63
1 move=0,1 yaw=158.12
1 move=0,1 yaw=158.61
1 move=0,1 yaw=159.1
1 move=0,1 yaw=159.59
1 move=0,1 yaw=160.08
1 move=0,1 yaw=160.57
1 move=0,1 yaw=161.06
1 move=0,1 yaw=161.55
1 move=0,1 yaw=162.04
1 move=0,1 yaw=162.53
1 move=0,1 yaw=163.02
1 move=0,1 yaw=163.51
1 move=0,1 yaw=164
1 move=0,1 yaw=164.49
1 move=0,1 yaw=164.98
1 move=0,1 yaw=165.47
1 move=0,1 yaw=165.96
1 move=0,1 yaw=166.45
1 move=0,1 yaw=166.94
1 move=0,1 yaw=167.43
1 move=0,1 yaw=167.92
1 move=0,1 yaw=168.41
1 move=0,1 yaw=168.9
1 move=0,1 yaw=169.39
1 move=0,1 yaw=169.88
1 move=0,1 yaw=170.37
1 move=0,1 yaw=170.86
1 move=0,1 yaw=171.35
1 move=0,1 yaw=171.84
1 move=0,1 yaw=172.33
1 move=0,1 yaw=172.82
1 move=0,1 yaw=173.31
1 move=0,1 yaw=173.8
1 move=0,1 yaw=174.29
1 move=0,1 yaw=174.78
1 move=0,1 yaw=175.27
1 move=0,1 yaw=175.76
1 move=0,1 yaw=176.25
1 move=0,1 yaw=176.74
1 move=0,1 yaw=177.23
1 move=0,1 yaw=177.72
1 move=0,1 yaw=178.21
1 move=0,1 yaw=178.7
1 move=0,1 yaw=179.19
1 move=0,1 yaw=179.68
1 move=0,1 yaw=180.17
1 move=0,1 yaw=180.66
1 move=0,1 yaw=181.15
1 move=0,1 yaw=181.64
1 move=0,1 yaw=182.13
1 move=0,1 yaw=182.62
1 move=0,1 yaw=183.11
1 move=0,1 yaw=183.6
1 move=0,1 yaw=184.09
1 move=0,1 yaw=184.58
1 move=0,1 yaw=185.07
1 move=0,1 yaw=185.56
1 move=0,1 yaw=186.05
1 move=0,1 yaw=186.54
1 move=0,1 yaw=187.03
1 move=0,1 yaw=187.52
1 move=0,1 yaw=188.01
1 move=0,1 yaw=188.5
1 move=0,1 yaw=188.99
1 move=0,1 yaw=189.48
1 move=0,1 yaw=189.97
1 move=0,1 yaw=190.46
1 move=0,1 yaw=190.95
1 move=0,1 yaw=191.44
1 move=0,1 yaw=191.93
1 move=0,1 yaw=192.42
1 move=0,1 yaw=192.91
1 move=0,1 yaw=193.4
1 move=0,1 yaw=193.89
1 move=0,1 yaw=194.38
1 move=0,1 yaw=194.87
1 move=0,1 yaw=195.36
1 move=0,1 yaw=195.85
1 move=0,1 yaw=196.34
1 move=0,1 yaw=196.83
1 move=0,1 yaw=197.32
1 move=0,1 yaw=197.81
1 move=0,1 yaw=198.3
1 move=0,1 yaw=198.79
1 move=0,1 yaw=199.28
1 move=0,1 yaw=199.77
1 move=0,1 yaw=200.26
1 move=0,1 yaw=200.75
1 move=0,1 yaw=201.24
1 move=0,1 yaw=201.73
1 move=0,1 yaw=202.22
1 move=0,1 yaw=202.71
1 move=0,1 yaw=203.2
1 move=0,1 yaw=203.69
1 move=0,1 yaw=204.18
1 move=0,1 yaw=204.67
1 move=0,1 yaw=205.16
1 move=0,1 yaw=205.65
1 move=0,1 yaw=206.14
1 move=0,1 yaw=206.63
1 move=0,1 yaw=207.12
1 move=0,1 yaw=207.61
1 move=0,1 yaw=208.1
1 move=0,1 yaw=208.59
1 move=0,1 yaw=209.08
1 move=0,1 yaw=209.57
1 move=0,1 yaw=210.06
1 move=0,1 yaw=210.55
1 move=0,1 yaw=211.04
1 move=0,1 yaw=211.53
1 move=0,1 yaw=212.02
1 move=0,1 yaw=212.51
1 move=0,1 yaw=213
1 move=0,1 yaw=213.49
1 move=0,1 yaw=213.98
1 move=0,1 yaw=214.47
1 move=0,1 yaw=214.96
1 move=0,1 yaw=215.45
1 move=0,1 yaw=215.94
1 move=0,1 yaw=216.43
1 move=0,1 yaw=216.92
1 move=0,1 yaw=217.41
1 move=0,1 yaw=217.9
1 move=0,1 yaw=218.39
1 move=0,1 yaw=218.88
1 move=0,1 yaw=219.37
1 move=0,1 yaw=219.86
1 move=0,1 yaw=220.35
1 move=0,1 yaw=220.84
1 move=0,1 yaw=221.33
1 move=0,1 yaw=221.82
teleport 10.5,14,34
1 move=0,1 yaw=222.31
1 move=0,1 yaw=222.8
1 move=0,1 yaw=223.29
1 move=0,1 yaw=223.78
1 move=0,1 yaw=224.27
18 charge move=0.35,-1 yaw=180 pitch=0
135 charge move=-0.64,1 yaw=157.53 pitch=46.33
42 charge plant move=0,1 yaw=75.86 pitch=40.48

entity mover:0 north
entity mover:1 door
entity trigger:0 door_pedestal
entity prop:0 sun
event 1 mover_started mover:0
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 180 mover_arrived mover:0
event 241 mover_started mover:0
event 247 bounce default
event 256 grab prop:0
event 260 release prop:0
event 270 grab prop:0
event 281 release prop:0
event 329 miss meter=0.21 by=-28
event 329 bounce penalty meter=0.21 released=-39
event 330 grab prop:0
event 332 release prop:0
event 406 bounce default
event 420 mover_arrived mover:0
event 481 mover_started mover:0
event 488 bounce default
event 570 bounce default
event 653 bounce default
event 660 mover_arrived mover:0
event 700 grab prop:0
event 721 mover_started mover:0
event 735 bounce power meter=0.33 released=-1
event 849 bounce power meter=1 combo=1
event 900 mover_arrived mover:0
event 961 mover_started mover:0
event 1082 killbox
event 1082 respawn
event 1082 prop_returned prop:0
event 1082 release prop:0
event 1083 bounce default
event 1084 post_coyote_bounce power meter=0.01 released=1
event 1140 mover_arrived mover:0
event 1165 bounce power meter=0.71 released=-1 combo=1
event 1201 mover_started mover:0
event 1374 killbox
event 1374 respawn
event 1375 bounce default
event 1380 mover_arrived mover:0
event 1441 mover_started mover:0
event 1457 bounce default
event 1544 bounce default
event 1564 miss meter=1 by=8
event 1620 mover_arrived mover:0
event 1632 bounce penalty meter=1
event 1681 mover_started mover:0
event 1780 killbox
event 1780 respawn
event 1781 bounce default
event 1782 post_coyote_bounce power meter=0.01 released=1
event 1860 mover_arrived mover:0
event 1863 bounce default
event 1921 mover_started mover:0
event 1951 bounce default
event 2038 bounce penalty meter=1
event 2097 bounce default
event 2100 mover_arrived mover:0
event 2161 mover_started mover:0
event 2176 bounce default
event 2259 bounce default
event 2304 grab prop:0
event 2306 release prop:0
event 2340 mover_arrived mover:0
event 2341 bounce power meter=0.09 released=-9
event 2401 mover_started mover:0
event 2460 plant
event 2478 bounce default
event 2481 post_coyote_bounce power meter=0.03 released=3
event 2580 mover_arrived mover:0
event 2641 mover_started mover:0
event 2691 killbox
event 2691 respawn
event 2692 plant
event 2717 bounce power meter=0.25
event 2787 grab prop:0
event 2812 bounce power meter=0.23 released=-1 combo=1
event 2820 mover_arrived mover:0
event 2881 mover_started mover:0
event 2918 plant
event 3030 bounce default
event 3060 mover_arrived mover:0
event 3103 bounce power meter=0.69 released=-2
event 3121 mover_started mover:0
event 3203 release prop:0
event 3266 killbox
event 3266 respawn
event 3267 bounce default
event 3268 post_coyote_bounce power meter=0.01 released=1
event 3300 mover_arrived mover:0
event 3303 prop_returned prop:0
event 3349 bounce power meter=0.71 released=-1 combo=1
event 3361 mover_started mover:0
event 3540 mover_arrived mover:0
event 3558 killbox
event 3558 respawn
event 3559 bounce default
event 3601 mover_started mover:0
event 3635 grab prop:0
event 3641 plant
event 3755 bounce power meter=1
event 3780 mover_arrived mover:0
event 3841 mover_started mover:0
event 3930 bounce default
event 4020 mover_arrived mover:0
event 4023 bounce default
event 4081 mover_started mover:0
event 4111 bounce default
event 4197 miss meter=1 by=74
event 4198 bounce penalty meter=1
event 4260 mover_arrived mover:0
event 4272 release prop:0
event 4321 mover_started mover:0
event 4347 killbox
event 4347 respawn
event 4348 plant
event 4351 bounce default
event 4354 post_coyote_bounce power meter=0.03 released=3
event 4380 prop_returned prop:0
event 4433 bounce power meter=0.36 released=-1 combo=1
event 4500 mover_arrived mover:0
event 4550 bounce power meter=1 combo=2
event 4561 mover_started mover:0
event 4740 mover_arrived mover:0
event 4784 killbox
event 4784 respawn
event 4785 bounce default
event 4801 mover_started mover:0
event 4801 bounce default
event 4980 mover_arrived mover:0
pose rider position 0:-24,-26,0 2:-24,-25.98,0 14:-24,-25.49,0 21:-24.02,-25.2,0.31 32:-24.14,-24.75,0.63 42:-24.32,-24.38,0.78
pose rider position 53:-24.62,-24.03,0.78 63:-24.96,-23.8,0.64 74:-25.38,-23.65,0.32 82:-25.67,-23.63,0 97:-25.97,-24.16,0
pose rider position 101:-26.03,-24.32,0.22 112:-26.12,-24.76,0.57 122:-26.08,-25.14,0.75 132:-25.95,-25.49,0.8 142:-25.72,-25.81,0.7
pose rider position 153:-25.38,-26.11,0.44 163:-25.01,-26.31,0.05 164:-24.97,-26.32,0 179:-24.35,-26.32,0 184:-24.14,-26.32,0.25
pose rider position 195:-23.68,-26.27,0.59 205:-23.27,-26.19,0.76 214:-22.91,-26.1,0.8 225:-22.47,-25.96,0.69 236:-22.04,-25.81,0.41
pose rider position 246:-21.65,-25.65,0.01 262:-21.06,-25.35,0 266:-20.92,-25.28,0.23 278:-20.48,-25.03,0.6 288:-20.12,-24.86,0.76
pose rider position 297:-19.83,-24.73,0.8 307:-19.66,-24.65,0.7 317:-19.64,-24.64,0.46 327:-19.73,-24.67,0.09 329:-19.76,-24.68,0
pose rider position 345:-20.24,-24.87,0 349:-20.38,-24.91,0.2 360:-20.81,-25.04,0.5 369:-21.18,-25.12,0.63 379:-21.59,-25.2,0.65
pose rider position 390:-22.04,-25.26,0.5 401:-22.5,-25.32,0.19 406:-22.7,-25.34,0 420:-23.29,-25.37,0 426:-23.53,-25.39,0.27
pose rider position 436:-23.95,-25.41,0.59 447:-24.41,-25.42,0.77 458:-24.87,-25.44,0.79 468:-25.28,-25.45,0.65 477:-25.66,-25.46,0.42
pose rider position 488:-26.12,-25.47,0 503:-26.74,-25.48,0 507:-26.91,-25.49,0.22 519:-27.41,-25.5,0.6 529:-27.8,-25.5,0.76
pose rider position 538:-28.02,-25.5,0.8 547:-28.12,-25.5,0.72 558:-28.07,-25.49,0.47 569:-27.9,-25.48,0.05 570:-27.87,-25.48,0
pose rider position 585:-27.25,-25.45,0 590:-27.04,-25.44,0.25 601:-26.59,-25.41,0.59 611:-26.17,-25.39,0.76 620:-25.8,-25.37,0.8
pose rider position 631:-25.34,-25.35,0.69 642:-24.88,-25.32,0.41 652:-24.46,-25.3,0.01 668:-23.8,-25.26,0 672:-23.63,-25.26,0.23
pose rider position 684:-23.13,-25.23,0.6 694:-22.72,-25.21,0.76 703:-22.34,-25.2,0.8 714:-21.99,-25.24,0.68 724:-21.78,-25.35,0.43
pose rider position 735:-21.64,-25.54,0 741:-21.78,-25.84,0 747:-21.96,-26.16,0 753:-22.14,-26.48,0.42 763:-22.46,-26.99,0.97
pose rider position 773:-22.8,-27.5,1.38 783:-23.16,-27.99,1.65 792:-23.49,-28.43,1.78 803:-23.91,-28.95,1.78 813:-24.3,-29.42,1.64
pose rider position 824:-24.74,-29.93,1.32 835:-25.18,-30.43,0.83 845:-25.59,-30.88,0.24 848:-25.72,-31.01,0.04 849:-25.76,-31.06,0
pose rider position 861:-26.45,-31.76,0 864:-26.62,-31.94,0.46 877:-27.37,-32.7,1.78 887:-27.95,-33.29,2.66 897:-28.54,-33.87,3.4
pose rider position 908:-29.18,-34.52,4.05 919:-29.82,-35.16,4.53 929:-30.38,-35.74,4.82 939:-30.89,-36.3,4.97 949:-31.37,-36.81,4.99
pose rider position 959:-31.87,-37.27,4.86 969:-32.38,-37.71,4.6 979:-32.88,-38.17,4.2 990:-33.4,-38.7,3.6 1000:-33.81,-39.17,2.9
pose rider position 1010:-34.19,-39.58,2.07 1020:-34.57,-39.95,1.1 1031:-35.02,-40.33,-0.13 1041:-35.42,-40.69,-1.39 1052:-35.83,-41.1,-2.94
pose rider position 1063:-36.17,-41.51,-4.66 1073:-36.44,-41.82,-6.37 1081:-36.67,-42.04,-7.84 1082:-24,-26,0 1096:-24.25,-25.97,0
pose rider position 1103:-24.39,-25.98,0.31 1113:-24.57,-26.02,0.62 1124:-24.81,-26.01,0.8 1135:-25.14,-25.92,0.81 1145:-25.51,-25.77,0.67
pose rider position 1155:-25.88,-25.57,0.4 1165:-26.24,-25.36,0 1176:-26.87,-24.84,0 1179:-27.05,-24.69,0.34 1191:-27.75,-24.09,1.34
pose rider position 1202:-28.39,-23.54,2.09 1213:-29.03,-22.99,2.67 1223:-29.6,-22.48,3.05 1233:-30.17,-21.97,3.29 1243:-30.74,-21.46,3.4
pose rider position 1253:-31.31,-20.94,3.36 1263:-31.88,-20.42,3.19 1273:-32.44,-19.91,2.88 1283:-33,-19.38,2.43 1294:-33.62,-18.81,1.77
pose rider position 1305:-34.24,-18.24,0.95 1315:-34.8,-17.71,0.05 1326:-35.42,-17.13,-1.09 1337:-36.04,-16.57,-2.41 1347:-36.65,-16.1,-3.75
pose rider position 1357:-37.29,-15.67,-5.23 1367:-37.93,-15.26,-6.84 1373:-38.33,-15.03,-7.88 1374:-24,-26,0 1377:-24.05,-25.97,0
pose rider position 1389:-24.49,-25.74,0 1396:-24.75,-25.6,0.31 1407:-25.14,-25.36,0.63 1417:-25.47,-25.12,0.78 1428:-25.83,-24.82,0.78
pose rider position 1438:-26.12,-24.53,0.64 1449:-26.42,-24.18,0.32 1457:-26.6,-23.9,0 1477:-26.91,-23.13,0 1481:-26.97,-22.97,0.22
pose rider position 1492:-27.09,-22.53,0.57 1502:-27.15,-22.12,0.75 1512:-27.18,-21.7,0.8 1522:-27.16,-21.29,0.7 1533:-27.08,-20.83,0.44
pose rider position 1543:-26.97,-20.43,0.05 1544:-26.96,-20.39,0 1564:-26.52,-19.68,0 1569:-26.39,-19.52,0.25 1580:-26.05,-19.22,0.59
pose rider position 1590:-25.69,-19.01,0.76 1599:-25.34,-18.87,0.8 1610:-24.91,-18.72,0.69 1621:-24.47,-18.59,0.41 1631:-24.07,-18.46,0.01
pose rider position 1652:-23.64,-18.29,0 1661:-23.45,-18.14,0.18 1671:-23.21,-17.87,0.25 1681:-22.96,-17.53,0.18 1691:-22.75,-17.17,-0.03
pose rider position 1701:-22.56,-16.8,-0.38 1710:-22.4,-16.46,-0.81 1720:-22.25,-16.07,-1.42 1730:-22.1,-15.68,-2.17 1741:-21.95,-15.25,-3.16
pose rider position 1752:-21.81,-14.82,-4.31 1762:-21.69,-14.42,-5.51 1772:-21.57,-14.02,-6.84 1779:-21.49,-13.74,-7.86
pose rider position 1780:-24,-26,0 1783:-23.99,-25.95,0 1794:-23.87,-25.47,0 1801:-23.79,-25.16,0.31 1811:-23.68,-24.72,0.62
pose rider position 1822:-23.56,-24.24,0.8 1833:-23.44,-23.76,0.81 1843:-23.33,-23.34,0.67 1852:-23.29,-23.06,0.43 1863:-23.31,-22.87,0
pose rider position 1883:-23.86,-23.32,0 1888:-24.01,-23.46,0.25 1900:-24.37,-23.81,0.62 1911:-24.68,-24.15,0.78 1922:-24.98,-24.49,0.78
pose rider position 1932:-25.25,-24.81,0.63 1942:-25.51,-25.14,0.34 1950:-25.71,-25.4,0.01 1971:-26.23,-26.11,0 1975:-26.32,-26.24,0.23
pose rider position 1987:-26.62,-26.65,0.6 1997:-26.86,-26.99,0.76 2006:-27.08,-27.29,0.8 2017:-27.34,-27.67,0.68 2027:-27.58,-28.01,0.43
pose rider position 2038:-27.84,-28.38,0 2059:-28.03,-28.78,0 2066:-28.07,-28.89,0.16 2077:-28.07,-29.04,0.25 2087:-28.02,-29.15,0.19
pose rider position 2097:-27.92,-29.23,0 2109:-27.54,-29.25,0 2113:-27.41,-29.25,0.22 2125:-26.96,-29.23,0.6 2135:-26.54,-29.2,0.76
pose rider position 2144:-26.17,-29.16,0.8 2154:-25.76,-29.11,0.7 2165:-25.3,-29.04,0.44 2176:-24.85,-28.96,0 2191:-24.25,-28.81,0
pose rider position 2196:-24.05,-28.76,0.25 2207:-23.6,-28.64,0.59 2217:-23.2,-28.53,0.76 2226:-22.84,-28.42,0.8 2237:-22.42,-28.23,0.69
pose rider position 2248:-22.02,-28.01,0.41 2258:-21.68,-27.78,0.01 2274:-21.18,-27.34,0 2278:-21.06,-27.22,0.23 2290:-20.7,-26.87,0.6
pose rider position 2300:-20.41,-26.57,0.76 2309:-20.16,-26.3,0.8 2320:-19.87,-25.94,0.68 2330:-19.64,-25.66,0.43 2341:-19.41,-25.41,0
pose rider position 2355:-19.49,-24.93,0 2359:-19.51,-24.81,0.24 2370:-19.61,-24.49,0.67 2380:-19.72,-24.29,0.92 2390:-19.76,-24.19,1.03
pose rider position 2400:-19.72,-24.1,1.01 2401:11,22,14.5 2411:11.01,21.97,14.41 2422:11.01,21.98,14.15 2432:11.01,22.01,13.77
pose rider position 2443:11.04,22.1,13.19 2454:10.99,22.21,12.44 2459:10.97,22.26,12.04 2460:10.96,22.27,12 2477:10.96,22.27,12
pose rider position 2482:11.07,22.17,12 2489:11.24,22.15,12.33 2500:11.51,22.1,12.67 2510:11.8,22.06,12.84 2521:12.18,22,12.87
pose rider position 2531:12.58,21.95,12.74 2540:12.95,21.9,12.52 2550:13.37,21.85,12.13 2560:13.78,21.8,11.6 2570:14.19,21.75,10.94
pose rider position 2580:14.61,21.71,10.14 2590:15.02,21.66,9.2 2601:15.48,21.62,8 2612:15.93,21.57,6.64 2622:16.35,21.53,5.25
pose rider position 2632:16.76,21.49,3.72 2641:17.14,21.46,2.23 2650:17.51,21.42,0.63 2661:17.97,21.38,-1.48 2672:18.42,21.34,-3.76
pose rider position 2683:18.88,21.3,-6.21 2690:19.17,21.28,-7.86 2691:-24,-26,0 2716:-24,-26,0 2719:-23.92,-26.01,0 2722:-23.83,-26.01,0.26
pose rider position 2735:-23.33,-26.02,0.9 2746:-22.87,-25.98,1.27 2757:-22.42,-25.89,1.47 2767:-22.02,-25.79,1.51 2778:-21.58,-25.65,1.39
pose rider position 2788:-21.19,-25.51,1.14 2799:-20.83,-25.32,0.7 2810:-20.6,-25.07,0.09 2811:-20.58,-25.04,0.02 2814:-20.59,-24.93,0
pose rider position 2827:-20.99,-24.22,0 2830:-21.09,-24.05,0.25 2841:-21.48,-23.47,0.79 2852:-21.89,-22.91,1.18 2863:-22.34,-22.38,1.39
pose rider position 2873:-22.75,-21.92,1.44 2883:-23.08,-21.59,1.35 2893:-23.28,-21.32,1.13 2904:-23.39,-20.98,0.72 2915:-23.47,-20.54,0.14
pose rider position 2917:-23.49,-20.45,0.01 2920:-23.5,-20.38,0 3029:-23.5,-20.38,0 3034:-23.41,-20.24,0 3035:-23.38,-20.2,0
pose rider position 3039:-23.29,-20.06,0.22 3051:-23.02,-19.65,0.6 3061:-22.78,-19.3,0.76 3070:-22.58,-18.99,0.8 3080:-22.35,-18.64,0.7
pose rider position 3090:-22.12,-18.29,0.46 3100:-21.89,-17.94,0.09 3106:-21.71,-17.72,-0.13 3112:-21.48,-17.67,-0.22 3114:-21.4,-17.67,-0.23
pose rider position 3115:-21.36,-17.65,-0.29 3117:-21.29,-17.61,-0.28 3122:-21.1,-17.5,-0.01 3133:-20.72,-17.23,0.38 3143:-20.39,-16.95,0.6
pose rider position 3154:-20.04,-16.62,0.67 3164:-19.75,-16.31,0.6 3175:-19.43,-15.96,0.35 3185:-19.16,-15.63,-0.02 3195:-18.91,-15.32,-0.52
pose rider position 3206:-18.69,-15.06,-1.24 3216:-18.48,-14.93,-2.04 3226:-18.32,-14.91,-2.98 3236:-18.3,-14.93,-4.05 3247:-18.38,-14.93,-5.4
pose rider position 3257:-18.52,-14.84,-6.77 3265:-18.65,-14.73,-7.96 3266:-24,-26,0 3269:-24.05,-26.02,0 3280:-24.4,-26.18,0
pose rider position 3287:-24.65,-26.3,0.31 3297:-25.03,-26.47,0.62 3308:-25.44,-26.66,0.8 3319:-25.86,-26.85,0.81 3329:-26.24,-27.03,0.67
pose rider position 3339:-26.62,-27.2,0.4 3349:-27,-27.38,0 3360:-27.75,-27.72,0 3363:-27.95,-27.82,0.34 3375:-28.79,-28.2,1.34
pose rider position 3386:-29.56,-28.55,2.09 3397:-30.32,-28.9,2.67 3407:-31.02,-29.22,3.05 3417:-31.72,-29.55,3.29 3427:-32.42,-29.87,3.4
pose rider position 3437:-33.11,-30.19,3.36 3447:-33.81,-30.51,3.19 3457:-34.51,-30.83,2.88 3467:-35.16,-31.12,2.43 3478:-35.79,-31.36,1.77
pose rider position 3489:-36.3,-31.53,0.95 3499:-36.68,-31.62,0.05 3510:-37,-31.66,-1.09 3521:-37.22,-31.63,-2.41 3531:-37.35,-31.56,-3.75
pose rider position 3541:-37.42,-31.44,-5.23 3551:-37.44,-31.28,-6.84 3557:-37.43,-31.15,-7.88 3558:-24,-26,0 3565:-23.89,-25.89,0
pose rider position 3573:-23.72,-25.73,0 3580:-23.55,-25.57,0.31 3591:-23.2,-25.3,0.63 3601:-22.86,-25.07,0.78 3612:-22.46,-24.84,0.78
pose rider position 3622:-22.09,-24.65,0.64 3633:-21.67,-24.46,0.32 3641:-21.37,-24.34,0 3658:-21.35,-24.34,0 3754:-21.35,-24.34,0
pose rider position 3757:-21.35,-24.44,0 3761:-21.35,-24.74,0 3764:-21.35,-24.96,0.46 3777:-21.3,-25.94,1.78 3787:-21.16,-26.67,2.66
pose rider position 3797:-20.95,-27.31,3.4 3806:-20.78,-27.76,3.94 3816:-20.67,-28.16,4.41 3826:-20.67,-28.55,4.75 3836:-20.71,-28.96,4.94
pose rider position 3846:-20.71,-29.38,5 3857:-20.61,-29.82,4.9 3867:-20.44,-30.15,4.66 3877:-20.29,-30.34,4.29 3887:-20.25,-30.42,3.78
pose rider position 3897:-20.32,-30.5,3.12 3906:-20.42,-30.65,2.42 3916:-20.5,-30.9,1.5 3926:-20.49,-31.19,0.45 3930:-20.47,-31.3,0
pose rider position 3955:-19.53,-31.25,0 3963:-19.32,-31.24,0.34 3974:-19.15,-31.29,0.65 3985:-18.92,-31.4,0.79 3995:-18.61,-31.53,0.77
pose rider position 4005:-18.22,-31.69,0.62 4016:-17.79,-31.84,0.29 4023:-17.51,-31.93,0 4043:-16.7,-32.12,0 4047:-16.54,-32.15,0.22
pose rider position 4058:-16.09,-32.25,0.57 4068:-15.68,-32.34,0.75 4078:-15.28,-32.42,0.8 4089:-14.83,-32.5,0.69 4100:-14.38,-32.59,0.41
pose rider position 4110:-13.97,-32.66,0.01 4131:-13.1,-32.82,0 4135:-12.94,-32.85,0.23 4147:-12.45,-32.93,0.6 4157:-12.04,-33,0.77
pose rider position 4168:-11.59,-33.08,0.79 4179:-11.13,-33.16,0.64 4190:-10.68,-33.24,0.33 4198:-10.37,-33.35,0 4219:-10.06,-33.67,-0.01
pose rider position 4224:-10.02,-33.71,0.13 4235:-9.94,-33.69,0.24 4246:-9.77,-33.61,0.19 4257:-9.5,-33.58,-0.03 4267:-9.27,-33.66,-0.38
pose rider position 4277:-9.09,-33.76,-0.86 4288:-8.88,-33.88,-1.55 4298:-8.66,-33.99,-2.33 4309:-8.45,-34.18,-3.34 4319:-8.2,-34.36,-4.41
pose rider position 4329:-7.97,-34.54,-5.62 4339:-7.7,-34.77,-6.96 4346:-7.51,-34.95,-7.99 4347:-24,-26,0 4351:-23.98,-26,0
pose rider position 4354:-23.86,-26,0 4362:-23.53,-25.83,0 4368:-23.27,-25.7,0.29 4379:-22.83,-25.46,0.65 4389:-22.43,-25.27,0.83
pose rider position 4399:-22.08,-25.05,0.87 4409:-21.73,-24.82,0.78 4419:-21.37,-24.6,0.54 4428:-21.05,-24.41,0.22 4433:-20.87,-24.3,0
pose rider position 4445:-20.3,-23.93,0 4450:-20.07,-23.78,0.37 4460:-19.59,-23.46,0.95 4470:-19.13,-23.14,1.4 4480:-18.67,-22.81,1.71
pose rider position 4491:-18.17,-22.44,1.89 4502:-17.69,-22.05,1.9 4512:-17.26,-21.68,1.76 4522:-16.84,-21.3,1.49 4532:-16.44,-20.9,1.07
pose rider position 4542:-16.05,-20.49,0.52 4550:-15.75,-20.15,0 4562:-15.44,-19.44,0 4565:-15.37,-19.27,0.44 4578:-15.13,-18.55,1.77
pose rider position 4589:-14.87,-17.99,2.73 4600:-14.64,-17.43,3.52 4611:-14.44,-16.85,4.14 4621:-14.35,-16.31,4.56 4632:-14.34,-15.71,4.86
pose rider position 4642:-14.41,-15.16,4.99 4653:-14.56,-14.57,4.97 4664:-14.8,-14.02,4.78 4674:-15.07,-13.54,4.46 4684:-15.4,-13.09,4.01
pose rider position 4695:-15.81,-12.65,3.35 4706:-16.27,-12.26,2.52 4717:-16.78,-11.92,1.52 4727:-17.26,-11.66,0.47 4738:-17.83,-11.44,-0.85
pose rider position 4748:-18.36,-11.29,-2.2 4757:-18.84,-11.19,-3.52 4768:-19.45,-11.13,-5.3 4778:-20,-11.13,-7.06 4783:-20.27,-11.15,-7.99
pose rider position 4784:-24,-26,0 4787:-24.05,-26.03,0 4798:-24.42,-26.29,0 4800:-24.49,-26.34,0.1 4801:10.5,14,34 4815:10.09,13.63,34
pose rider position 4822:9.93,13.46,34.31 4833:9.69,13.22,34.63 4843:9.36,12.99,34.78 4854:8.97,12.76,34.78 4864:8.59,12.59,34.64
pose rider position 4875:8.16,12.41,34.32 4885:7.77,12.28,33.88 4895:7.37,12.15,33.31 4906:6.93,12.03,32.52 4917:6.49,11.92,31.56
pose rider position 4927:6.08,11.82,30.54 4937:5.68,11.73,29.38 4947:5.27,11.64,28.09 4958:4.82,11.55,26.5 4969:4.4,11.52,24.75
pose rider position 4979:4.06,11.61,23.01 4990:3.71,11.82,20.93 5000:3.43,12.11,18.9
pose rider meter 0:0 257:0 264:0.07 265:0 273:0.04 289:0.21 290:0 701:0 733:0.33 734:0 745:0.02 840:1 848:1 849:0 859:0.02
pose rider meter 954:1 1081:1 1082:0 1095:0 1163:0.71 1164:0 1175:0.02 1270:1 1373:1 1374:0 1471:1 1555:1 1556:0 1649:0
pose rider meter 1746:1 1779:1 1780:0 1793:0 1890:1 1962:1 1963:0 2311:0 2321:0.1 2322:0 2331:0.09 2332:0 2344:0 2347:0.03
pose rider meter 2350:0 2363:0.14 2364:0 2373:0.02 2383:0.13 2384:0 2397:0.11 2398:0 2406:0.03 2407:0.04 2409:0 2418:0.06
pose rider meter 2425:0.14 2426:0 2438:0.02 2440:0.04 2442:0 2450:0.03 2451:0.04 2453:0 2459:0.04 2461:0 2477:0 2480:0.03
pose rider meter 2483:0 2488:0.02 2496:0.02 2591:1 2690:1 2691:0 2716:0.25 2717:0 2788:0 2810:0.23 2811:0 2822:0.02 2868:0.5
pose rider meter 2869:0 3034:0 3100:0.69 3101:0 3114:0 3187:0.76 3188:0 3259:0 3265:0.06 3266:0 3279:0 3347:0.71 3348:0
pose rider meter 3359:0.02 3454:1 3557:1 3558:0 3575:0.18 3576:0 3636:0 3640:0.04 3641:0 3738:1 3754:1 3755:0 3972:0
pose rider meter 4069:1 4122:1 4123:0 4206:0 4269:0.66 4270:0 4281:0.02 4288:0.09 4289:0 4298:0.06 4302:0.1 4303:0 4316:0
pose rider meter 4329:0.02 4333:0.06 4334:0 4339:0.04 4341:0 4346:0.03 4349:0 4353:0.03 4356:0 4365:0.06 4371:0.13 4372:0
pose rider meter 4383:0.09 4384:0 4396:0 4431:0.36 4432:0 4443:0.02 4538:1 4549:1 4550:0 4570:0 4581:0.11 4582:0 4805:0
pose rider meter 4902:1
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 341:0.13 345:-0.04 351:0.01 406:0.01 412:0.18
pose rider spring 417:0.12 420:-0.02 488:0.02 494:0.2 499:0.14 503:-0.04 509:0.01 570:0 576:0.2 581:0.14 585:-0.03 597:0
pose rider spring 652:0 658:0.19 663:0.16 668:-0.05 673:0.01 735:0 741:0.2 744:0.17 747:-0.02 849:0.03 854:0.29 857:0.29
pose rider spring 860:0.03 861:-0.1 864:0.02 1087:0.02 1095:0.04 1097:-0.01 1165:0.02 1171:0.22 1174:0.14 1176:-0.05 1181:0.01
pose rider spring 1378:0.01 1388:0.04 1390:-0.01 1457:0.02 1463:0.2 1472:0.17 1477:-0.04 1483:0.01 1544:0 1550:0.2 1558:0.19
pose rider spring 1564:-0.03 1576:0 1631:0 1637:0.19 1646:0.14 1653:0 1782:0 1793:0.04 1795:-0.01 1863:0.02 1869:0.2 1877:0.19
pose rider spring 1883:-0.03 1895:0 1950:0 1956:0.19 1965:0.18 1970:0 1971:-0.05 1976:0.01 2038:0.01 2044:0.2 2053:0.13
pose rider spring 2060:-0.01 2097:0.02 2104:0.13 2108:0.01 2109:-0.04 2115:0.01 2176:0 2182:0.2 2187:0.14 2191:-0.03 2203:0
pose rider spring 2258:0 2264:0.19 2269:0.16 2274:-0.05 2279:0.01 2341:0 2347:0.2 2351:0.16 2355:-0.04 2361:0.01 2459:0
pose rider spring 2464:0.16 2481:0.04 2482:-0.02 2702:0.03 2717:0.07 2719:-0.06 2723:0.02 2811:0 2817:0.25 2821:0.24 2825:0.07
pose rider spring 2827:-0.07 2831:0.02 2917:0 2921:0.12 2959:0.03 3031:0.03 3034:0.01 3035:-0.04 3041:0.01 3103:0.01 3113:0.23
pose rider spring 3114:0.19 3116:0 3119:0 3268:0 3279:0.04 3281:-0.01 3349:0.02 3355:0.22 3358:0.14 3360:-0.05 3365:0.01
pose rider spring 3562:0.01 3572:0.04 3574:-0.01 3641:0.02 3648:0.1 3665:0.1 3754:0.45 3757:0.33 3760:0.03 3761:-0.1 3764:0.02
pose rider spring 3930:0.01 3934:0.39 3937:0.49 3946:0.36 3954:0.04 3956:0 4022:0 4029:0.2 4038:0.17 4043:-0.04 4049:0.01
pose rider spring 4110:0 4116:0.19 4125:0.18 4130:0 4131:-0.05 4136:0.01 4198:0.01 4204:0.2 4213:0.13 4219:-0.02 4355:0.03
pose rider spring 4361:0.03 4362:-0.02 4433:0.01 4438:0.19 4441:0.2 4444:0.06 4445:-0.02 4550:0.02 4555:0.3 4558:0.3 4561:0.05
pose rider spring 4562:-0.08 4566:0.02 4789:0.02 4797:0.04 4799:-0.01 4814:0.04 4816:-0.01 5000:0
pose rider standing 0:0 2459:0 2460:1 2477:1 2478:0 2691:0 2692:1 2716:1 2717:0 2917:0 2918:1 3029:1 3030:0 3640:0 3641:1
pose rider standing 3754:1 3755:0 4347:0 4348:1 4350:1 4351:0
pose mover:0 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:0 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:0 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:0 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:0 offset 4980:0,5,0
pose mover:1 offset 0:0,0,0
pose prop:0 position 0:-18,-23.5,0.94 255:-18,-23.5,0.94 258:-18.06,-23.56,1.01 260:-18.11,-23.61,1.07 270:-18.22,-23.72,1.09
pose prop:0 position 273:-18.32,-23.84,1.15 276:-18.4,-24.05,1.28 280:-18.6,-24.47,1.56 290:-18.67,-24.59,1.58 301:-18.75,-24.72,1.44
pose prop:0 position 311:-18.82,-24.84,1.16 322:-18.9,-24.97,0.7 329:-18.95,-25.05,0.31 699:-18.95,-25.05,0.31 703:-19.06,-25.05,0.39
pose prop:0 position 706:-19.26,-25.04,0.54 710:-19.67,-25.04,0.83 714:-20.07,-25.06,1.25 719:-20.51,-25.09,1.78 724:-20.9,-25.14,2.17
pose prop:0 position 729:-21.21,-25.22,2.43 734:-21.46,-25.31,2.55 737:-21.59,-25.39,2.57 743:-21.92,-25.72,2.69 748:-22.11,-26,2.97
pose prop:0 position 757:-22.42,-26.47,3.54 767:-22.75,-26.98,4.03 777:-23.1,-27.48,4.39 787:-23.47,-27.97,4.61 797:-23.84,-28.45,4.68
pose prop:0 position 806:-24.19,-28.88,4.64 816:-24.58,-29.35,4.45 827:-25.02,-29.85,4.09 838:-25.46,-30.35,3.55 848:-25.88,-30.8,2.92
pose prop:0 position 851:-26.01,-30.95,2.74 854:-26.19,-31.13,2.68 857:-26.37,-31.31,2.72 860:-26.55,-31.49,2.92 873:-27.3,-32.25,4.29
pose prop:0 position 884:-27.94,-32.9,5.3 894:-28.52,-33.49,6.07 903:-29.04,-34.01,6.66 913:-29.63,-34.59,7.17 921:-30.08,-35.07,7.47
pose prop:0 position 924:-30.16,-35.22,7.46 927:-30.21,-35.27,7.33 931:-30.4,-35.19,7.08 934:-30.65,-35.04,6.92 937:-30.99,-34.95,6.78
pose prop:0 position 941:-31.58,-34.98,6.6 945:-32.26,-35.17,6.51 948:-32.67,-35.41,6.46 952:-33.08,-35.87,6.41 955:-33.27,-36.32,6.37
pose prop:0 position 958:-33.38,-36.87,6.32 961:-33.39,-37.5,6.25 964:-33.31,-38.17,6.17 967:-33.14,-38.74,6.09 970:-32.88,-39.22,5.98
pose prop:0 position 974:-32.38,-39.71,5.83 977:-32,-39.97,5.7 980:-31.71,-40.14,5.56 984:-31.47,-40.23,5.36 988:-31.39,-40.15,5.13
pose prop:0 position 991:-31.43,-39.98,4.95 994:-31.57,-39.72,4.75 997:-31.79,-39.37,4.54 1000:-32.1,-39.04,4.32 1003:-32.5,-38.81,4.09
pose prop:0 position 1006:-32.99,-38.66,3.84 1009:-33.57,-38.6,3.58 1013:-34.45,-38.66,3.21 1017:-35.19,-38.88,2.82 1020:-35.65,-39.15,2.52
pose prop:0 position 1023:-36.01,-39.52,2.2 1026:-36.28,-39.97,1.87 1030:-36.5,-40.67,1.4 1033:-36.55,-41.12,1.04 1036:-36.51,-41.48,0.67
pose prop:0 position 1040:-36.3,-41.81,0.16 1043:-36.03,-41.95,-0.25 1047:-35.59,-42,-0.8 1051:-35.28,-41.88,-1.38 1054:-35.16,-41.69,-1.83
pose prop:0 position 1057:-35.12,-41.39,-2.29 1061:-35.21,-40.92,-2.92 1064:-35.38,-40.64,-3.41 1067:-35.64,-40.46,-3.91
pose prop:0 position 1070:-35.99,-40.37,-4.43 1073:-36.44,-40.36,-4.95 1076:-36.95,-40.44,-5.49 1079:-37.4,-40.61,-6.05 1081:-37.65,-40.78,-6.42
pose prop:0 position 1082:-18,-23.5,0.94 2303:-18,-23.5,0.94 2313:-18.11,-23.61,0.98 2321:-18.18,-23.67,0.93 2787:-18.19,-23.69,0.95
pose prop:0 position 2790:-18.28,-23.78,1.02 2793:-18.48,-23.96,1.1 2796:-18.78,-24.15,1.16 2803:-19.74,-24.49,1.18 2809:-20.46,-24.69,1.08
pose prop:0 position 2814:-20.97,-24.77,0.96 2817:-21.33,-24.72,0.97 2820:-21.67,-24.64,1.06 2826:-22.22,-24.43,1.41 2833:-22.61,-24.11,1.82
pose prop:0 position 2843:-23.02,-23.61,2.28 2853:-23.41,-23.1,2.61 2863:-23.82,-22.62,2.8 2869:-24.06,-22.34,2.85 2872:-24.09,-22.18,2.85
pose prop:0 position 2875:-24.02,-21.93,2.85 2878:-23.85,-21.61,2.83 2883:-23.42,-20.93,2.77 2887:-23.21,-20.45,2.7 2891:-23.15,-20.06,2.6
pose prop:0 position 2895:-23.23,-19.79,2.48 2899:-23.47,-19.64,2.33 2903:-23.86,-19.62,2.17 2907:-24.32,-19.7,1.98 2911:-24.68,-19.88,1.78
pose prop:0 position 2915:-24.9,-20.13,1.55 2919:-25,-20.42,1.31 2922:-24.96,-20.75,1.29 2926:-24.77,-21.18,1.35 2931:-24.38,-21.6,1.4
pose prop:0 position 2935:-23.97,-21.81,1.42 2939:-23.51,-21.88,1.42 2943:-23.06,-21.82,1.42 2947:-22.65,-21.62,1.41 2952:-22.25,-21.21,1.41
pose prop:0 position 2956:-22.06,-20.79,1.4 2960:-22.01,-20.34,1.4 2964:-22.09,-19.89,1.4 2968:-22.31,-19.48,1.4 2972:-22.63,-19.16,1.4
pose prop:0 position 2975:-22.89,-19,1.4 2979:-23.09,-18.94,1.4 2983:-23.12,-19.04,1.4 2987:-22.98,-19.31,1.4 2995:-22.56,-20.14,1.4
pose prop:0 position 3000:-22.36,-20.53,1.4 3004:-22.25,-20.76,1.4 3009:-22.18,-20.89,1.4 3021:-22.12,-20.93,1.4 3030:-22.11,-20.89,1.4
pose prop:0 position 3032:-22.13,-20.78,1.4 3034:-22.15,-20.61,1.39 3037:-22.18,-20.28,1.51 3044:-22.19,-19.33,1.8 3049:-22.16,-18.79,1.95
pose prop:0 position 3054:-22.09,-18.42,2.07 3063:-21.9,-18,2.19 3073:-21.68,-17.64,2.19 3083:-21.45,-17.29,2.05 3092:-21.24,-16.97,1.81
pose prop:0 position 3103:-20.99,-16.59,1.36 3107:-20.85,-16.43,1.19 3111:-20.69,-16.41,1.06 3114:-20.58,-16.41,1.06 3123:-20.24,-16.23,1.45
pose prop:0 position 3134:-19.85,-15.95,1.82 3144:-19.52,-15.67,2.02 3155:-19.18,-15.34,2.08 3165:-18.89,-15.03,1.99 3176:-18.57,-14.67,1.73
pose prop:0 position 3186:-18.3,-14.34,1.35 3189:-18.25,-14.27,1.21 3192:-18.3,-14.19,1.05 3196:-18.52,-13.94,0.83 3200:-18.82,-13.61,0.59
pose prop:0 position 3202:-18.91,-13.46,0.45 3211:-18.97,-13.36,0.3 3221:-19.03,-13.24,-0.01 3231:-19.09,-13.13,-0.45 3242:-19.16,-13,-1.1
pose prop:0 position 3252:-19.23,-12.89,-1.84 3262:-19.29,-12.78,-2.71 3273:-19.36,-12.65,-3.83 3283:-19.42,-12.54,-5 3294:-19.49,-12.41,-6.44
pose prop:0 position 3302:-19.54,-12.32,-7.6 3303:-18,-23.5,0.94 3636:-18,-23.5,0.94 3641:-18.07,-23.57,0.94 3643:-18.15,-23.64,0.94
pose prop:0 position 3647:-18.54,-23.79,0.93 3651:-19.02,-23.91,0.91 3657:-19.85,-24.06,0.71 3662:-20.41,-24.17,0.56 3667:-20.84,-24.25,0.44
pose prop:0 position 3671:-21.09,-24.29,0.37 3676:-21.24,-24.32,0.32 3685:-21.33,-24.33,0.31 3755:-21.35,-24.34,0.31 3757:-21.35,-24.4,0.36
pose prop:0 position 3760:-21.35,-24.62,0.53 3764:-21.32,-24.98,0.84 3768:-21.13,-25.46,1.25 3771:-20.87,-25.77,1.65 3775:-20.4,-26.02,2.28
pose prop:0 position 3778:-20.1,-26.1,2.78 3781:-19.88,-26.09,3.24 3784:-19.75,-25.98,3.64 3787:-19.7,-25.83,3.96 3791:-19.78,-25.72,4.33
pose prop:0 position 3794:-19.94,-25.73,4.57 3797:-20.19,-25.82,4.78 3800:-20.53,-25.99,4.99 3803:-20.98,-26.23,5.17 3807:-21.6,-26.69,5.4
pose prop:0 position 3811:-22.07,-27.29,5.6 3815:-22.39,-28,5.78 3818:-22.53,-28.53,5.9 3821:-22.59,-29.03,6.01 3825:-22.54,-29.61,6.13
pose prop:0 position 3828:-22.39,-29.96,6.21 3831:-22.16,-30.22,6.27 3834:-21.83,-30.39,6.33 3837:-21.41,-30.46,6.37 3840:-20.89,-30.44,6.39
pose prop:0 position 3844:-20.13,-30.27,6.41 3848:-19.52,-29.93,6.4 3852:-19.06,-29.52,6.38 3856:-18.75,-29.15,6.32 3860:-18.59,-28.87,6.25
pose prop:0 position 3863:-18.57,-28.73,6.19 3866:-18.65,-28.68,6.11 3869:-18.82,-28.7,6.01 3872:-19.08,-28.81,5.91 3875:-19.45,-29,5.79
pose prop:0 position 3878:-19.91,-29.27,5.66 3881:-20.46,-29.62,5.52 3885:-21.08,-30.19,5.31 3889:-21.55,-30.76,5.07 3893:-21.87,-31.29,4.81
pose prop:0 position 3896:-22.01,-31.62,4.61 3900:-22.06,-31.94,4.31 3904:-21.95,-32.11,4 3908:-21.67,-32.13,3.66 3911:-21.35,-32.05,3.39
pose prop:0 position 3914:-20.93,-31.88,3.11 3918:-20.25,-31.51,2.72 3922:-19.68,-31.08,2.3 3926:-19.27,-30.65,1.86 3930:-19,-30.3,1.4
pose prop:0 position 3932:-18.92,-30.15,1.19 3934:-18.83,-30,1.06 3937:-18.77,-29.84,1.03 3941:-18.83,-29.78,1.15 3945:-19.07,-29.89,1.27
pose prop:0 position 3948:-19.35,-30.08,1.37 3951:-19.73,-30.36,1.46 3955:-20.22,-30.88,1.58 3960:-20.63,-31.58,1.71 3964:-20.8,-32.09,1.82
pose prop:0 position 3967:-20.84,-32.39,1.9 3971:-20.76,-32.67,2 3975:-20.63,-32.8,2.13 3978:-20.56,-32.79,2.23 3981:-20.48,-32.69,2.3
pose prop:0 position 3985:-20.37,-32.41,2.37 3992:-20.13,-31.75,2.42 3997:-19.94,-31.44,2.4 4000:-19.79,-31.33,2.4 4003:-19.54,-31.32,2.46
pose prop:0 position 4006:-19.19,-31.39,2.59 4012:-18.37,-31.64,2.79 4017:-17.79,-31.8,2.84 4022:-17.33,-31.93,2.77 4027:-17.02,-32.02,2.68
pose prop:0 position 4033:-16.73,-32.08,2.75 4041:-16.38,-32.17,2.9 4057:-15.73,-32.31,3.4 4067:-15.32,-32.4,3.59 4077:-14.91,-32.48,3.65
pose prop:0 position 4087:-14.5,-32.56,3.57 4098:-14.05,-32.64,3.32 4108:-13.64,-32.72,2.95 4112:-13.48,-32.75,2.77 4116:-13.31,-32.78,2.72
pose prop:0 position 4127:-12.86,-32.86,2.85 4138:-12.41,-32.94,3.2 4149:-11.96,-33.02,3.5 4160:-11.51,-33.09,3.64 4170:-11.1,-33.16,3.62
pose prop:0 position 4180:-10.69,-33.24,3.47 4187:-10.41,-33.3,3.27 4190:-10.38,-33.41,3.06 4193:-10.45,-33.5,2.73 4196:-10.61,-33.51,2.31
pose prop:0 position 4200:-10.96,-33.39,1.77 4203:-11.21,-33.18,1.46 4206:-11.36,-32.88,1.25 4209:-11.42,-32.56,1.15 4212:-11.39,-32.32,1.1
pose prop:0 position 4216:-11.2,-32.15,1.1 4220:-10.84,-32.15,1.14 4224:-10.33,-32.29,1.19 4228:-9.68,-32.57,1.23 4231:-9.2,-32.88,1.25
pose prop:0 position 4234:-8.81,-33.28,1.25 4237:-8.51,-33.76,1.25 4241:-8.24,-34.45,1.23 4244:-8.14,-34.87,1.2 4248:-8.13,-35.28,1.15
pose prop:0 position 4252:-8.28,-35.53,1.08 4255:-8.5,-35.62,1.01 4258:-8.8,-35.63,0.93 4262:-9.31,-35.51,0.81 4265:-9.62,-35.31,0.7
pose prop:0 position 4268:-9.84,-35.03,0.57 4271:-9.98,-34.72,0.47 4282:-10.04,-34.56,0.33 4293:-10.1,-34.39,0.02 4304:-10.16,-34.23,-0.46
pose prop:0 position 4316:-10.2,-34.22,-1.06 4326:-10.22,-34.22,-1.7 4336:-10.25,-34.23,-2.48 4346:-10.27,-34.23,-3.4 4357:-10.3,-34.24,-4.57
pose prop:0 position 4368:-10.33,-34.24,-5.91 4378:-10.35,-34.25,-7.28 4379:-10.36,-34.25,-7.42 4380:-18,-23.5,0.94
pose prop:0 turn 0:1,0,0,0 257:1,0,0,0 266:0.933,0,0,-0.36 270:0.868,0,0,-0.496 277:0.85,0,0,-0.527 280:0.747,0,0,-0.664
pose prop:0 turn 286:0.396,0,0,-0.918 291:0.043,0,0,-0.999 296:-0.316,0,0,-0.949 301:-0.633,0,0,-0.774 307:-0.901,0,0,-0.434
pose prop:0 turn 312:-0.996,0,0,-0.084 317:-0.961,0,0,0.276 322:-0.8,0,0,0.6 328:-0.47,0,0,0.882 329:-0.405,0,0,0.914
pose prop:0 turn 702:-0.426,0,0,0.905 705:-0.589,0,0,0.808 709:-0.787,0,0,0.616 715:-0.925,0,0,0.381 723:-0.979,0,0,0.203
pose prop:0 turn 737:-0.995,0,0,0.095 812:-0.998,0,0,0.062 920:-0.998,0,0,0.062 922:-0.992,0,0,0.127 926:-0.926,0,0,0.376
pose prop:0 turn 930:-0.867,0,0,0.499 935:-0.859,0,0,0.512 942:-0.925,0,0,0.38 952:-1,0,0,0.017 960:-0.943,0,0,-0.333
pose prop:0 turn 968:-0.753,0,0,-0.658 977:-0.402,0,0,-0.915 985:-0.02,0,0,-1 993:0.368,0,0,-0.93 1001:0.699,0,0,-0.715
pose prop:0 turn 1009:0.922,0,0,-0.388 1017:1,0,0,0 1025:0.922,0,0,0.388 1034:0.662,0,0,0.749 1042:0.319,0,0,0.948 1050:-0.074,0,0,0.997
pose prop:0 turn 1058:-0.455,0,0,0.891 1067:-0.796,0,0,0.605 1075:-0.969,0,0,0.249 1081:-0.999,0,0,-0.048 1082:1,0,0,0
pose prop:0 turn 2788:1,0,0,0 2790:0.998,0,0,0.065 2794:0.923,0,0,0.385 2798:0.766,0,0,0.643 2803:0.569,0,0,0.822 2811:0.363,0,0,0.932
pose prop:0 turn 2823:0.239,0,0,0.971 2859:0.19,0,0,0.982 2869:0.168,0,0,0.986 2871:0.06,0,0,0.998 2875:-0.282,0,0,0.96
pose prop:0 turn 2880:-0.619,0,0,0.786 2886:-0.868,0,0,0.497 2893:-0.989,0,0,0.148 2901:-0.976,0,0,-0.217 2911:-0.805,0,0,-0.593
pose prop:0 turn 2922:-0.481,0,0,-0.877 2932:-0.114,0,0,-0.993 2942:0.267,0,0,-0.964 2953:0.639,0,0,-0.77 2964:0.898,0,0,-0.441
pose prop:0 turn 2974:0.995,0,0,-0.095 2977:0.986,0,0,-0.165 2984:0.94,0,0,-0.341 2996:0.897,0,0,-0.443 3029:0.896,0,0,-0.443
pose prop:0 turn 3032:0.945,0,0,-0.328 3038:0.997,0,0,-0.08 3046:0.996,0,0,0.091 3061:0.981,0,0,0.194 3187:0.975,0,0,0.22
pose prop:0 turn 3189:0.959,0,0,0.283 3194:0.78,0,0,0.626 3198:0.643,0,0,0.766 3206:0.563,0,0,0.827 3261:0.18,0,0,0.984
pose prop:0 turn 3302:-0.13,0,0,0.992 3303:1,0,0,0 3635:1,0,0,0 3639:0.999,0,0,-0.042 3642:0.989,0,0,-0.151 3647:0.902,0,0,-0.431
pose prop:0 turn 3653:0.789,0.005,-0.008,-0.615 3663:0.677,0.002,-0.003,-0.736 3689:0.613,0,0,-0.79 3765:0.624,0,0,-0.782
pose prop:0 turn 3774:0.773,0,0,-0.635 3785:0.959,0,0,-0.283 3794:0.996,0,0,0.086 3803:0.889,0,0,0.457 3813:0.611,0,0,0.792
pose prop:0 turn 3822:0.256,0,0,0.967 3831:-0.139,0,0,0.99 3840:-0.513,0,0,0.858 3850:-0.832,0,0,0.554 3859:-0.982,0,0,0.187
pose prop:0 turn 3868:-0.978,0,0,-0.21 3877:-0.819,0,0,-0.574 3887:-0.492,0,0,-0.87 3896:-0.115,0,0,-0.993 3905:0.281,0,0,-0.96
pose prop:0 turn 3914:0.632,0,0,-0.775 3924:0.904,0,0,-0.428 3933:0.999,0,0,-0.042 3942:0.937,0,0,0.35 3951:0.727,0,0,0.687
pose prop:0 turn 3960:0.402,0,0,0.916 3969:0.014,0,0,1 3973:-0.141,0,0,0.99 3975:-0.122,0,0,0.993 3982:0.097,0,0,0.995
pose prop:0 turn 3993:0.236,0,0,0.972 3999:0.287,0,0,0.958 4002:0.478,0,0,0.879 4006:0.758,0,0,0.653 4010:0.912,0,0,0.41
pose prop:0 turn 4016:0.991,0,0,0.133 4024:0.998,0,0,-0.064 4037:0.984,0,0,-0.176 4093:0.977,0,0,-0.214 4186:0.977,0,0,-0.214
pose prop:0 turn 4188:0.961,0,0,-0.277 4194:0.782,0,0,-0.623 4201:0.459,0,0,-0.888 4208:0.084,0,0,-0.996 4215:-0.289,0,0,-0.957
pose prop:0 turn 4223:-0.655,0,0,-0.756 4231:-0.904,0,0,-0.427 4238:-0.997,0,0,-0.08 4245:-0.961,0,0,0.276 4253:-0.771,0,0,0.637
pose prop:0 turn 4261:-0.453,0,0,0.891 4268:-0.112,0,0,0.994 4270:-0.031,0,0,1 4305:0.246,0,0,0.969 4316:0.261,0.199,-0.342,0.88
pose prop:0 turn 4328:0.229,0.378,-0.649,0.619 4340:0.152,0.483,-0.829,0.237 4351:0.055,0.496,-0.852,-0.156 4362:-0.051,0.428,-0.735,-0.523
pose prop:0 turn 4374:-0.157,0.274,-0.47,-0.824 4379:-0.193,0.192,-0.329,-0.904 4380:1,0,0,0
pose prop:0 held 0:0 255:0 256:1 259:1 260:0 269:0 270:1 280:1 281:0 329:0 330:1 331:1 332:0 699:0 700:1 1081:1 1082:0
pose prop:0 held 2303:0 2304:1 2305:1 2306:0 2786:0 2787:1 3202:1 3203:0 3634:0 3635:1 4271:1 4272:0
check all 0 BtJWWS-YItYGf!wMyKR?OSItD-.ZHD?AtElPSvg$yTmcDfeqIOstI-gfHES%EjirLJMn?!Jhzk$yTke;jQMBm.;+eNJ-GAw&zvamYtD-ITZFRFo$teAvoLQU
check all 40 +l!OtUJO-ndo%RBXW@&lvRgm*iLhS;MIbBe@NlReRrr%jWzIsRroQPWiRib$XiIt;I-BkWiot;wF$uWyynLHfa!g*@.!jlAJjLqE&xJ!rr/X*z;qOGG!fI.O
check all 80 aN*QfvpjIyXaO.MzfiKKxWSoSYBSKBx;LszhKlAcwHodkttyE$uACBtjzCQaRAs&NunB&/XS.Z?x@ZWNYANuP.rsyq!xZgVwdvogrVtprQgMdsROLR/JtvhX
check all 120 XYye%bK?VqLz&p/tLn@-*@aBTvNG?KIQ!XBCxsL!koNRwCNTNkhgoRldeTo!vGD+?UliDD%SJ@vS@pmctdqkvitXiCAzugJbu-m$*PZ%&eUMuGVsyrFKFz/p
check all 160 YSbvUTrvJkm.R/srDf!MO*DKx&EqkVIesny?+;UCJInK$yBpuColzSqwQJt?+Xg-etrDCaBwDeBU%%*vjSFQYEEt$%C@jqvXeHHCwRjPzuw-wP.-X+IoLYuw
check all 200 BdmJZVCd@SspSJm@R.k-tqCfSmNVGSHCNsX$i;Hiivcu!.P./F%gQkgCZOVoXREm!tdE?C$iBVkOB-VyMsQKjlfvPU;tOGF?HWn+-T@NMgueuN%flGCAxMhs
check all 240 Dex-lzXFI%EvtPAELL-KRNjuq?xgc$le@aRCQlFjFRqMjMvtXYQLGL-MV@-w.kYVInMmFhLxdfQ.r;FwvQ$xx/xTcHhUIjvlgm+Z@PG?ah;NpdtQEzicbeKz
check all 280 /WGgM%$o$YrstyWkkN?LqIWw;!PI-/dc;rdODoCGjWiG.n+a@TeOpVdV%aFXVai.%;F*&Q$n?Am%JAoUcr!J;KpvjSzLMEoh$/Cx.uAEXPxyc?@+?+A?miTt
check all 320 tSR&@nFFzC.ZOUWYWfDBWGnM+upL;?O$Xa@qolkwofmhnvg.O/TleBfj@rj+RfB@D-AHogu%iKs/uvvcRhYrJqa%Bzg+nXbhnPji?oyWL$z&dPFZQSRW!NC;
check all 360 w!Y@QorQ/nmu$wVL@SVE*UzU%iGiJ/qUUdPJEQn;vJveZDEMyCBDxsfdeE?rX.ajJT;&@eWxKEH+u?Ri%-!ZfrjD-HcD&AeEfkQ$;yaGv/o-QbnLI!ajoCiW
check all 400 TnURvAEJui$XOXBHUDRUvkNytUPyY+INlYhg.nlp@VGH!sQa@Vn%OwgTQpzged@QD+?/e+g/BoTSJkXiLh&Tjr$$xdrs!YibL?M*isQ!aE@maCwP$ls.BBOB
check all 440 Y*oq*+V-c%LNhWNImVqlAl%g&sMhyiEnHEQxqcNEndknoL?BQaxpqpe$HhavEWqySFuD;Epy/jqqxV/%$laqCMGUQi?/L?r@CU-lxAPH?DPl$xXuEC?zfrrH
check all 480 EfotdeZDMWKLmNzRBToJpepWR*g*R+ZE*sksas?ORF.Qrh/v/;nHQfpdOTh%kGrT&pXBjo!LJO?vTWaUl;NjPgpYPb/fhBxK$EFetGQea+@ltHP.CvAGL&F;
check all 520 FOyP/gHi+xNE.E.QEI!b;rJBJd?edYqwzlINJuVlJFEnmRDmQvrkhpKDKgM@bLHkMNa;pDTZqL-BzFNJQ@Af?-$c@@fD$!Q-Es$nXxr!KYNffF%Rkp.qhQiq
check all 560 -%WYAjavqgAqfJFCatdpG.fP+;.UHDecbPqhmPlzEkLaT;LDiDq?WpUEkKXMgqYhck/hMFQdKvOFIfzSonN-JTeOdjKEUkX?ELvI%Gy/fEHsxMvcmJK%@GK@
check all 600 V%!yvSG-lsgdfBpKTLBiEmDTKnUzwvTB?DGbjWfvM$UxPztIZNoIA&onNANaBvNk%h/qzAEgs;sALkDCW%Z@*-F/fQ.Z&-qhFs!DzsPINJjqcwhSpi&pvoDl
check all 640 U$exESnIblmhVH?@Z-RxrrYHWzPkcCxPyJTlsmPnf%-FSdZk+tYkCBwmfQxecEipLS$R!okZXMQ@wm&ZFzBgMXzf;UlfR*EX;i+*KRhW?jtehz/dVdw%qS-v
check all 680 ;G+&FpH%jZyXbAyFD+FARDesdaSzHY*LpsmsPcqoqErcUtwVRX%v-Wt/DvEnngh!KpGPpGSUNIayXQMwyrHV*PPkbEMw+DqnQD;%nIf$FXeoZVJPQD+$+?VH
check all 720 QSiTU&Ea$FUxuqA%rgUREYeXoXx!EPShWwC/S.qYHC*?oyKO;;x$%@*AfrBZ?JVvEInAIGYlrLjOFlbUPGtGmMHF/oPohXCzW/B?KeG+wlKR+@vvUysGHzgN
check all 760 OXsaAD%sWrnMkHjmpUtAtDVB+r&Ze;dpus@EZ.NAH-sjKrYXNpRLvGvQ+DnhuyPwEJ/Z/nuvp-!?xINBiUaCYjl*$MqeZOox&lPM?ZaT!ujVG;qvjlTtbcoy
check all 800 TzXjNcvT&lVqKv;*KrPPxTLa/G-suSlzP%CJYDcFOM%Urt/g&q%jWrTFsmzbg&@cClvCT;qJpyFn*LVnG@Rsx&ScHks.I?Hj/K*JAFmonVeJmwiZJRXC?qar
check all 840 X&*OtGiOEk!zUEZZGmCQ!&KyLk-mzw-yyghqudj?vqnoRyeEY@+oyjEjpPexBCsgATXnPH;PqkRnHpsaX&SgF-dsEg%HWeX+YFbvQy!GyFaWf?kL.klicjQU
check all 880 ei-MgFb&xW*GnYdnaLxWCvhXys%JB$H%MvjAN/$lgGFYjOdp.fwjC/k*LX!T-NOVFrMFayH;L%Ys@nOFj/ireOhgTR/iwKLKuR@k%/ebandGMyqHWSdoVaoG
check all 920 .NYScaoiepAPs%ImZ?Ek;@P-rfpYjrIKZpvru**VOetc@R%iWlTLsoweI%sW@w$gErIGY/OulHjfD?P!LJr?tUa$/Zwbi;JFiYX/&r*GFbO$+C/EMocmchxN
check all 960 u%U;Vmq%guYX!RdcjtV.eLhAbetSL/uQLotrHolX.?lcdOyvQlyRWfwLUGVfP%JpGKSWPPBZKj/TB$Sutumrr.nCouXb/K@rMizDdwyxV?izeYGaie%%daQy
check all 1000 pJtps@KOBEZQtVe/D!oB/t?KQCP-u-mUf&KCDSgv?F/yC!JDzCZnGmACmro-xP@HlRzLf%QSvXbNtotP.K-uNbOb@BNwC*!/cyFFEqtQXagi+UuD%EgozJzq
check all 1040 @A+%NYTf&-K@uvReVswC/Z.-JGEUtIIAEiO@?TgDQq*BSFM&emrnbpjVC?c+IS*el%+BcRztOBRJXgEYqkG-LMCG/M;zBfivlX&qjLtwxdW;nhtlrWT$C%HW
check all 1080 ldtOWwkabJ;GZa?UdMeDlT/@nCEL;?GhOdCDKsfhU%S@%yaYw&-bN/k&qViDJ*;RvGynKoxZiF-SM+L$-YH$oZUIqPjnQ%SWAelHkKZc&ggT-uD&!uKisHbZ
check all 1120 ;Fi@ziViYpgJ$BtsV.@wrTwPgfxRhhCqAohzRJtzJ*WqqEH//qTdqgZFItpAmYO?+Y$YHXn+*ZjqO*ObhlhYSM/YwP&u/mM.j-feYkRgpQo/pJIVIjlu!.n-
check all 1160 NzAtXOwIKlxT%qIO-emf*eTP&wEVzjgrF-*ZUxFbekO!TIwIzxmEpgwPFOP.aX+&WZxUXbMh-skRf%CQUONcBfItWgVBAoo/BRWK/v*vdQlqPs?UI-h.vY*e
check all 1200 w;XgH.pMH$u;nltjU$A.eZGvNqhKtDu&iIxV?%YbeljfzjTjilL%mQgdH?QY;TR$MZB*pCNPE+mCBM+@wTihVQ%Bdau?PvF?KYRNSQM&K/OVLJj!qxF*w;lF
check all 1240 E%@xyu-vGk/uu@N!JO*ZdzbZvV@g/c&!WeKVj@mo+BKTta;T+Sqrrb-%s.tvzSCOY@DMc@e*Uhv./++S!F!NdPkfwvH?Z$lFimzNGKLrUbHIaDpQqA&iBV*Z
check all 1280 aDVtTMeWigicoYWCfat?vuAtdMDMB;WU-MNuL/!U+R;cZEeEUJ?Q@O%JaQgpOROo/y/HBed%dOanDcSN@.%.-higYa.a$%AXIG.vqhEgIyap!?Rqlv.KFjVv
check all 1320 @xEDkKYJt-e.ablSvZEwcq@ldXy-cMPztHXvKVjWihmWchi;W?RUXyPUhl-yG$WXn!Zilmd/BkmbVCRmNVKJWdMmIYwKsvH!QVVOGFb/OfIpYo+/och.pxwR
check all 1360 Ky%XqB!b$%@;?FYkWilFYCE/g@C!YNggKxk%JHvOVhepQ@uAgSpmzaDpLXnowQYEgPBXreTAmBkxlf*Lgcu@$vZDSU/xjMaSNtjA%.QJpAOwGcKMDZ!-fbr*
check all 1400 nbZL-rXK?CZR.Gj!tOcCPoscV/sFdVwJ-NrVhg*VX-;&c$Qov+egDG/c;/szOjDBXIJkiYq&@%L!VUd!F-zC!lgMOxs/wfBZGs*HjJx.QDoVJAmuUCet?b/i
check all 1440 W?$X&WXHZYdeBb&E&-UYe?Euk&I!NMshpoVze!IaxGG&nUD*T%SqnxYkcBsesOPie;xmz$SPybVCRy&ZSDM*.FNXyEo@crDalu&zKqjN@dtErJHP+VLHUkui
check all 1480 Y?cmkFCDSxjuYZubU!l-A&+PzYQL?/bC!bwS$-ma!r.qRhQCeKHTtHGYoQKgm/DZHZ-LyR*KxrRoLyvVGA.;sxA+AbRaH@QlrArk-aV/vs!MDztRbJXpPXU;
check all 1520 eZzFYDepe-;VeLEs&dDYYK@BSBN%RUUi*krfybh*@qRVCEG?/MEvXNW$;-bF@IbdsILdFV!Jp.$g.zK!+E!bGhBCD;ytio.PXMr.t*IE&cm!oJBcGqVx$-z@
check all 1560 awuzaEyCkKmQJebr-N@d!zWLCRA;OJxbh?u/W*.KhlZLJww/aEXbBmcWtEvueoHgibgg%zwqz+ZFps.q*pF.KXIl;p*dGDRl/saLZ-NRyN.Eye+.Aqq$wJZ!
check all 1600 adRe@Zo!x-*KVx&DRTuISbRuJTnKpHnL@AA?CmNlFMa@opyU;CY?n/*VwSWJHwMua@$X$O@?!P&Nq.CKycNqdFVQTja@@$;Z.FRh/bXXjXezWrUmzvpnWqEr
check all 1640 GDz%j;o.oYk!?C&*CwAnoeMKzX.HwbcAeQSoSf!$JTfT!zZ?XZFlR/xBrlhGRnyNJaXDRUO@O.sVm-OETx?yQPeNFbJVGNKfWISqNdUF.XhWm/wkRV??k+ra
check all 1680 ZJiD&IxUQxbfyRtJwfN!neI-+@FO.!xBK/XmyGslSKnuaqwcmZNS&PHW!u+z/%uIyTwqFJBSH@bby@FeuIgpxOFPTPsngZswOSW.El@eXukPM;UkER%p*Iru
check all 1720 wQAp+pIHQKe;VZidF.?qUvezQ!!FoYTK*;BZFOFTvRbyJjXQouOl?zR.e;I*d@WJr*iEeEd@cLMQBxl*&$&fKvBDTIeOCz/IIuqXmqa*VYZYyDZW-S%pxzZ+
check all 1760 gyvnbxiu/yyeaOAE?vU@oTg$uKZBdH!tMHrl!qFZgNnyTbDENbMPl@/wEkyoQ*qHBiIbqTU&QCwZK$!IrKytACNm%W?oyyASEP!d!Wf.FMvZbcjntq?MB*VD
check all 1800 nMslty.ekEsBW*@M%?bZkX&%$lyDrYvKOJTQsgzhYiXKISsu!HRXiDOEqvUg&xm%!tWx+W*C%AxeaelZByoj!bGVdQrtotC;gh$*e.;qE&fzJZKH%UOnH;Fi
check all 1840 Va-UiULCJkZ/$hMBtD@jF&f$uMr$!rHSmkCNEJd$PSCP%-SRGHa+yoePlEqHT?;+T$TjZHZYsaKtiZPsLgLK%K.?JenBWQ+eC!aOZcXk*/Zv-AduSIhPdhdV
check all 1880 y&%xdIWmOdRFjdhRRvSqZdtWod@PqeSGd;Y!FVQNozvhK-bFHRr/*taokp?tniPCOnv;JMB?vfeNjOJmaLJaHqDyvNooWHuE&yTDSyVydH/aRM$FcIXkmZyG
check all 1920 qKeEctMUfzKr?;-DkUMT;zdtGiQ*nguLYRkMfq/aeDiee.c;dFzlkyF*iyH!;ICSmL$LMa+d-$ZQYQq?uX%OQQIDk+j.!dd?;DiPhgTuGLf!DCqg%LlSvt$O
check all 1960 r?+StiF@p&Q!n%XBhLA%ZqsBpJpWHBpcYW!Q-z%LDzY%KG*Rn%H-K-BcarpylRGktnW&*/fByMn$KWyV-?abVU$gE$md%CdwFq-W$HIM*g$vsuuEs+Vy!Iex
check all 2000 N%U!JLazpP+DFTmwizi*RVBcBD?m?WhaF&fVOoFGQrS-FbGtJeDWPHVJ%H?/YjpSOe+ckxk*Dp!NvFc.f&FcUZ*YtjdQ&+RWVX.mOrUMBOq?r%y.-sI&cuLs
check all 2040 Tj$EiHP?pgGGTC%jgKWf@NR@ycDB$jspv-Mg/ZkNYlVV!CB-YdqR;/T;GiiU+c+WIo!Om+x&YxnA!Kn/zxkfOh$RATdE/%NzMnFYbT;xmw@QW;tShdVer@Rr
check all 2080 jC/$fgeZIZ;@Qk-sCMoC/Dz!AX$P+urpuQGDw.YPqC/?XPO*&NGlNB?q@ayJJaGinmXb&i.fS!/qYLM$Bsfbvzi*cpcepzjk$XWiV?lcfscC-ZTesDzCnqLL
check all 2120 YgFGLkG&mI?.RsFgMHXbnAuC*zLnFouh!eQTGzXUoB.qC!f.?EImw%D-lQOeD$gF-i-DVw%GoZZhdBaT?tsHpD%+sOQiaciBmUuiVB.sXGH+IcIycxgl@dLE
check all 2160 PVEKF&ns*oQK%kVLMKrJR@vaXGQlWprrWpPKZJOg;/MBLY$Q?U%Kua%ujhavQ;tOffPS!b*MOrpWQbtL;VTN+wOWB;i?J@ckacW$Jh;I$UBgZGMinyKHx*kG
check all 2200 NbrGTFXhTsU@eBcbVhVnJ+*aHHHZOiwZVUrp@DsEA$dtBJAxoea/?gpDSYvzXCX-U/cH?KBwndByb-qgBcXQLAuV.ZN%Svf!PVsR.;Wj;a.k$wwZygpocZn&
check all 2240 lipuYDzE/;hVCTuoCxT$b%Tin?Z$ZRETs+z*Fn$lvIXcQ@IToMqQodrVUllXpO@dnUbsuTz-BJ?bSY!-ZX+z$edewTqCxi/ADytJEeDEVLCYSjqWye+eQ!hD
check all 2280 +F!AinxwvXGCIAV;Uo.-gd.-%gbFZs!Pxp@wlTIERy-PuiGoZMLbvOPASPjc!CEonAmmI.*Rba&CRf@th!Z@D.nY%X%Yr?jQRLl%iPOEhpHfvCkhYHFU@H!e
check all 2320 ;YfkvJMVrTF?e.pGClaC&XnlIfXbN?khmQHMtj%&/$KhFU!VRnad@q+FXLybghXZ@ycG&gaedAoZhr?eKHa/PjMSsi&ODMdmezYRtpyrYRe.Qr.Umy*viLHr
check all 2360 FnX&ji-U*VEtaLL-%kdr.NMaX$*RBE@bfZZOb/wavia!cXsyuIiUPo+qHFQhbCOYZT*FW;E/Fre;XKNE;MXIBHE/Cvd;dl@TNPzESQHuKx/%IoUhWLdntwcE
check all 2400 ravgfd@*Y;wHi;duu.!l*ZAEzgYK*?TyJaR%BjfUERHjQomcDxsj%M%+&!q@.OZ+ANvFEHBlx-MDIPI%le$?.rr?Yv$WTwj.DTIMxfv*vytMqvUMHeMf-dhQ
check all 2440 fOsH$$NViub@bRC;+!xO!BNIKzcZAEZB&amOd;CfWgPn?!qb.!.aBxQgwbxISv?lQ-rOmPP!jj&kOdlRnPFJ;*FvxSd.zgfRceHzj*i/T+Mhlm+D!sBhB%Aa
check all 2480 f*f?nw/SS@MG+zAb!dACozd&yCkHqmxZmW$i$$e?fDiZzB*j;wWiH!CjTeNZRQDERJGxL;hEpDykZZMpx*+oaV@w/aykLeoMpyjiP&%QOcdD/T@/xeLXgJYm
check all 2520 c;CDt.p?IgTFgFuypNyfcGnq&v@TVo+AYShKCgTWswOnJuEGyRjr+CQzFcDlaQwgLMukuSnq&er*DLNL.!SqkHP/W;CeJ/$sbOROyll!KXemH-wJ%lOEAwkF
check all 2560 kUQ$zz*YDnMxmAyzZuvoZ@y*qQHkiAz.&iQk*hUnxogQEAFZL!xrSF*ZVZfiFOYLAmLvMoWP?EuiH&ln$knD;UEGapFQ@ZNaK*rRiN.-SvlX%nHQRmikvUR+
check all 2600 gicMu+Ven/p*kqvpxP;XC?WRJv.tAoedvW!sHhkyPLq+-%PLJHd%sLg+IO@MxgxV.Kgsi&rTO+ZusDF@fUBC!?bTPpE$SgsLXUI+bk-OWyofV-FzZsE*opQu
check all 2640 *.-OCU-XURIl*nk@./-.Z%ppd+jD!xxh&xQ*xdAX.AbtfR+iBHMU/S&o&OROl*CxjwdpcDLtJk.vCjAiYJy@PmD!u-l/!UciD!PZkUnhdJSx%o.cIegMJ!sn
check all 2680 ORZOozneSkcjVo.%%EA?i&be&vy+XkaccLlXE?jYj?Hw%g?HsVYvTVmz%d&ND!e!/bfBgygGeROyM%vr!c$abehSszy?Z&r$TSWIYqTuVcSH/aTJpkQ/iHgS
check all 2720 PpKKDVY$xUEQkyG.QCLUPoIo@OpWiJ;QhSsfDqP&GN;yDrgp?uZAeXZFNSMcJ?e;ei-/T!NWEo!$JaQB+Oth.CEDn!;Ja;%v+PqxCLh+UmUYwcLhr;CqzYPs
check all 2760 .ukFK$GvouTYYwNdZ;Wsw!xQh-Us$saCSbT-Cj;zlCi;VvbclfN+yVgmq+QLeZihBsa*VUMFQ?-/*Yk$VVCgHfcyJ*XVPuU-uNYVTASOC@MIHXDhF-Qe!RDW
check all 2800 H/.&kbDQwrFgR@d+xRTxYEFyaq$iBrk+-%TxKhUadSaJuiBF%kBYCI!.FVJpPoNoseBI;jnB?*AD/y/.!HakJcpvJ;VbDvo?J;Bm.mW*$lgLfPiLfx;tRSED
check all 2840 ANVvYmhUvt@J?GqXnSO&yIhE;%$hUwxh@?DhzDhx;$HJ/rbJRDEdIE$@VDgZ.Kk.&zvXmvF;gvdDQJc%cWlK/bvX*KSMN%Pq@kHcCzC@Rl$wBGOgv*dct/fN
check all 2880 -NJ-phhQZLwD&?QMSIZFdWkX+swiVAIlXEU@CedfU$MNBEzFhevqgLrdw/mw&IDbr??%wCbiw+XIqSa/A!DRB*Xs!FQFhFQe.E.!lAdjCJ-yzoczpcm*szbc
check all 2920 jGo&L%Fr-YQPRJMnfK?J@ZNNXBh-evcEF?T.QV.EgBQRL$@-rQNZmU$!OPx/$Xa$ZkDZiJbJOoZ$rH.*-!fyGOhzpeWMkWvnGetD/cC?DsBHvYiCRpfYPa+j
check all 2960 kjf+ohVrZXO&tfx%G/oQeMfuD@PDrtJp+SgdBWdX+GZtzsF!K;%LaaApoq@dXOw.AQxRsev.oo.yCBLcGDva&&HYoQ?LZiT?iTitHswMxstoPJytFMu&gaVV
check all 3000 auFENr$EnxtDX.VU&?CBvtbobfwxVrJ+-OtEfvTjBqBORU@$ieq@RUYA!E$zPFYL%RjfQqlYjzqCzBS!??/&rmVH*HYeXCMvETxXlGtVULTgTzV*XIxFOnMg
check all 3040 Z;m-t?eNL;MBblX?*xX+NOsPAoItWDRPaInDvMVpK/G&WXbC.Nh/cglmhxDj%BCi!RggaJ@rbFKSmQAkWmn-SR*LH!B+pDmTznJij%CLH;RjzicKlsysFJfh
check all 3080 hg&nyDMp?TGDLnouLC.yITKi?nDqbRHYICNpqN.heJmYZH%-R%JLWGcxEmaTs*Yoen;WHAH-UXqFCeLV.Rl-URLaLvT/sWa+CGuQCf$nNqE*aHnv.dv+?JL!
check all 3120 aTZQRX!ZhcVwmdVeee;RCe&f@YKEzp;wJOxzZIFfzbNmARlwSdovJlDs-fr&Y&S;WEqHlqPtwJZG;ybHX!ZRs-qWtHd!MH$Xw+*C@fDaEtzPwds!YIeLFUXU
check all 3160 ;RKv*ND$WcMKahDD;W$mbeGJ?kmfvsUBJgYQribmSw!;nxMdlk*ojnItMSoyv$?Ew/oVvlOf+n@rLIsSMUuUOkFawhYTbr*V!GwntubXhm?cUT%gu!xbBDT/
check all 3200 jmR?kUEk!$Slzhmrj;H$jUdTrIYtEmxATKZNL!lqD;oaDLsNlz$M!hMqiAfKigjiNTAok@rPXwiDCTK.xUAm;UJsnW.rawIwi%;pw-L@?$LAsv.tWbvE?Rlb
check all 3240 /;!QaO/*IuB!JPYSIklDvVg%s+KvjG+OhaX@oY+WqA/Q&AB*ijoKK+kt%u/edcBlVe;&sdY@Hk!/SbfrqQJV?ncpmdDUny;&/Z?$i$XrUpWBTOc-f.ALt/ER
check all 3280 pJrOthhEIIcS&T!EpPV!VnmG$jRX!Wtsz/IEwdwzH@U-A&eEQCyFqTxz!jrwGNmgUxtM?xdccfDWKZa/ko$?Pnh;eCdYqfb&Fcb&SIPSlfOZRhiVEwSQ@Rq/
check all 3320 JYKtD+Ue.bJ-tvnKj;U&WqhUAEYqh;fboBxSnLGNwMRirPqF!sNH@qiYv+?rbyUC!aM;edvXX!YFEjPrt*u+d*lyPIvl*DNyFqJvlwhBOVTUeNPAfGmRRUIO
check all 3360 kjzLGTrXm+hXj-jXGXvmTTxKJ*DXAT@gfCq@p-mtk$E?@PUtODW!nCbK.K-LfOcrUny/?W.rbnAV+qHwl/@;cV-kybYu*sC$fEDfRN/rIpYbOKtHjvsvTx!h
check all 3400 Pz;insSWfV%VZDN**XTwKH&AKgf-@WAXjTOUNZaBF;/M&D?pjnQfvYOn%LNH*FkEfv/n&qWFWy&@m*hg&SM;ZsyEfkkQLWnl-WhREqeU!XEissDdNc+uF*I.
check all 3440 RZXtkZUd%;%+ZYryrNKhgocYFelprCkpC?@NVox.xz+mBCciV&!tP+KqAl?h%u+eMZQ+l$G.KBMPGX!fx+*f/y*&;w$kV&*zUyumN$hj-C%ksP.k/uG$DBZZ
check all 3480 svjJ%kV/Aw@hUJB.iBWR+IlHcY!v?K.?SEfLF*dIgk.Gjqz-zBRJ?vggjakmlxiC*cFLBn!jDYPXkHvNtZVfy*%gIQVpfkT!rofjPAu@kSVYJCpU/aE+wXg;
check all 3520 uHzSQRc-p/vqQ!hzxZ+Bfr-y!npHiH+OK*zFdwzRjW/witFAHeGcvzsLDiJz;hFpgBsMJsGmcFv%/wDR.AX*TxJazP@qllB!s.MrSwJgUx/MVSI/plIZ+BSB
check all 3560 m&qUJcgvsOOBbM!Hif$hA%vEEhk?WxZ/*H;&VVPyqIleH$&E.txc+fBym$-bnd+N+MEdSwCBJGGV+&Fr@zQl.W!R&CZPFNY!keLZf&nANdm-gKKKkKG$-jey
check all 3600 -mZNonDHlC-/nc+XfjXy;yNBCUY?WfS;mWOO*UzLbXm!;EhV.YT/QWYMNV-JH&!ATOfBO;*QAJhZkAVqzA-+??wG%LqRAxPopMxRu*kVZCPJVbv!ozytq-kB
check all 3640 iSWLGX$FgXdVwPkYy&r/rTaL@%%Fe*/bw.aQQMF+TTf;PX-thEVwO/iCiHXUX??xR+cDEb&gmxTV-nzh&YJP-MBwONcppX*oVS+gCT!XZSCUHFI;Z@QsmyIy
check all 3680 fTN@svg$yK.V-mgJBt?;gFxJeTVYzyMYryv*H--Qcy%OoGPpRs!oeusDEqd/q%koRtl!RbocI@LThoF.r!VS*qkiTLSlIW.&diwHQSN-/$uBTBX%S+gT.QnO
check all 3720 jvVMCPL.UUNSKmB.;Qd%FwZIa-lVAzPT.wdCUubSK;Eb/TENcznnlj*ULHfKUEdAhF+MSjj+?OGpu.Yj?xRnJ;DxV*@hBGeS+c%$%/j@?hTtiqLH+.*qUv*G
check all 3760 jxWb.swK@EnjZ+GSUfvaZOtlg?BiaR.ve-bY/i.SKkuYZzUBDGekvJwJNdKLlm/YSQvtxfi?$cCkqF/KllLobRcJPi$px$xWNJ@V/&oom/iOghXhPjUO&L+s
check all 3800 .FUCv/&kC!bGEYOwBl+roy.kjucNWHwSucHvgWwA-!sknEn?rlfoOI;cetuyDj?hy;TRtQTEoyZmGmGx+;zkj@gMI+yn!EChcRtILAY@z?ZyoCrxYcfNPFAp
check all 3840 tfZzPEIzJ.xLkl;%fvAA!PdqNLsN;Kt;?zLLlEzS$tKz%*d;SnQ!jgWTxoTR/H*ETTYrig&m;$LfcHvXmuAiMpqI?p*@g?huQnHBgOqjIzsSLDLl%JNjbJSR
check all 3880 ix&YJCKISrPB&en-!$RsCVUm&tBGLTANn*vux+@iHHj/RcaPNqv@CyNodmN@@isAx-MBCKcV+pkq$spX;o-gaM&Z$&jRCnwT;nl.kGp+ITTfKz/ec!lOoNtu
check all 3920 $u*@+.d!Z%iBqltDPbAt+bgDs;Jlheu/h%hitZ?;f+sGh?jk;?fEtWwCstzfdGhzislwtgXL.?XoKoW;KpY/CCo&Eqy;qE+YvtEAlq*slglgV-ccn$RtMDlz
check all 3960 azH&YcXHwZ%Gp!euePwqD?S@+??vGutuqi;-KpqLPPDF.@SqCHprjFIcMzi$N?lfiB;zQrxaXjKHnOqTBvJqFK!+LqK.mURnmEXnz.e;ARqnD/ga;%LwHkcN
check all 4000 vr!PCdQuB$RbH@G?qJl+H-SuhJOqI$BTl&RG!U-V*W/MBB/rBNytVil!fBbnrKBxBF;tbKj/IrfMbtCZhzXNMuzIdOOoHjnhlC*NSC?Kk-Ua.FpJJmOsKpMc
check all 4040 WPqSlyEokXfGUEJ$IYN;HGvt$iE?Nd$H.qXzekKELWCBl-%m??+pJEYw!D/NE&+kkaCqJWB!aT%C!-%YNcG;O*?wzfmvjI%LgGQFgdxsXGiH;Q+MjMYS/%bM
check all 4080 Y&cStnelFuDTHZYBn$ekcNgLAv.CVnq!!JQDcC;gMyZ%bKDU!mqD.E*ZXFkjYWbMUOoLQpvyPEzHdlrURA$$yN%Gwv*+wwxmw@HfY+LHNU;ikqsnAmosc!SR
check all 4120 uF!uUT*!BFAA!Lgis+wGGJ&zsf%A?FGZVKaKTfe%ZqqWvvrORwldd?Z;gHOccNPyHn*ZZhbcH.fZCr*Qo..X@c/h;+$DSToBq?EpfFlWVl!lrIZcOYxCR&$s
check all 4160 mGDAT!o;dog;wFrlQXG&!I$luw/SCZ.sQF@$fXYBWQENpulV$-fY&Fvn-WePqkRszCKgW-%vyCemuGybwMBc+YDTf.BHMCjCHfux@+Uyk$oI+ZQZxE?QQr.I
check all 4200 !Q*/rWPL@ssozHGDVviJriGPZ$xmGxZVX;U!uevNn/z@QKhfRsXwa-Ya&a&QnbPbmJoSi!RJ-Vfg$%+Nur;Atxa+@H-BpZoPDGoXHguhtBh.KVffF$j/hfJt
check all 4240 e+j%!qGxym&kKTmi;Gp@pjVAOXPoZ%;xw*Csj.jGVusraMgXpP/GTWSaOM$NR;rc;E..YKCcSp?jYAcgwujaYh+-hgr?Kft$+XYIk$YQL$edMXTMhepU&Mej
check all 4280 !dyRrMF$rWnAtCAwIhOz%olGZv.tTg-FXLzyp!fcQnez$.bdxn;KOULg&BLYmpqCZkM!k!PEn.IKDW-dYwU&VFoSNGw.Q;BLiOUUNMkMRMfhoF/syNsWKpwB
check all 4320 Te;lkC?.ZTLFHkVwauApYG&HE*SgfpaJfjtcbQsPEQH?ROs.hpRz+g+f.UTFauvrx+rT/CWgCtUSHShWy$;--NUHC;!@y$f*hPRrSpE?Sz?KgHYCuEuyX+Vk
check all 4360 g-mj@$lvTBQDvwERru!YrdeuarTmcNWW.isTvWpZbPu@g?E?Yf&JEcIfwcfZJJynzgpPuQYsxSnGbDbQoWOJhUgWLOolu-VudEnoAYauxYWd!/-BUIBq$QCb
check all 4400 byFX-Xn*cQOY%!xDRHnICW!RWA;*/@/T/UiJ/Pt@ityMMufrcFVC.aWkjnshUVJK/@A-CBTVcCdo$qPeXhBT.kKcKfT!fjEu&AzHhBB;*r*E%WFRoaoosGRN
check all 4440 ;PMToe;-U+z@$xFK;wNSood-UnDjl;?sFRGBYJv*qWxddYxp&nj!/clsI?K&*h;OlxZkZ@W?H@sdBPwES@pCX+MtBuotTCjLVgEzvVwq/&KcKpO/?NsR$$gE
check all 4480 FNSitmC/$dAv@mbd-MGdH$t;guF@iaD-DULzoFxW+zg+STLjNPuopYucbHqNe/kRtVmWeasBfNPrZSZwtHjghvLQSo&J-ErAJDOj$NyHqWIt&tKzqSNawRcp
check all 4520 KqvCb$qJtRXjet!cp;oNAlYD%.rDkAmxn@QoXYBSErQvIkyLBDspsb*/!eaBiD.!rJUS&bnjqsU.$TgYlOwMPg$C+xM.+i*z;vuuLeQ?JLQsZ;azH@E?bMBF
check all 4560 GVdwLHkfHBVbIreiZT?oOLQKvuRWpIgXF.InpLpyBVjDXK$qFJbpH.A@/!!w%zW;kxkEn+fuNDxBZRSmrKbKAwwSR.YooanLlp!&&LsSUKaEgQwBv.uyVrVU
check all 4600 G.uZhgfO*Dkc.-m/lhUv%sD%wi!BW?@LFSLo?eCWcxjHC-kUPitwzOl/OG-KIbOHD-.EA!cQXjg&xYHTLIfXFjJ-%fxJlx.MVM!VIAaHb?D;?IzqLO;lOndF
check all 4640 lMkBdZzdxV/.uIqf%&kFBsMUglGjbbIEsR&B!POPcyuaWDeUQyVDRaK?Ad;KwqU%NXgf;ebaQuQgAo/pfvIyfb/JV-/VYQ@!+tdp*$?gTSryCU-xYU$nq?rO
check all 4680 fCbJKwvBDP!IziUsYWCgMnbqG/cpav;ZZZCilk;RXPgOluekwciHx&F%Jkt*cwic.yfmy-!t.*uyUaQuGyYpEwKe*Y;*trdVYF+BeRvtacrRR+d+cMebV.hI
check all 4720 PlE*f+iqU/CiLcZf&fOo&K!BHw&cnkupOZqUk&!tGo%$UQN%ifYAWkq@seyjYUuCsKR&@xyRdQX;@&-u&BB@s/e@J&yb&n&%iewcEo$rePKDwt@v.KLHhgs/
check all 4760 zQH++mTKWOiwUymahIMdtee/Rj!*Pqewrx!HHjhAFMe;ctUbkRjgHU@D+YoA;R;hCcBK@GUm-UrldA/VXVjmnTzZ!;--yKiSvtHcwl&q?AK.A%vn!*pL?SWN
check all 4800 NjNOg@GIt+;pT*aO;RvD&TqPhFqLbZ*bf-H%jbSMiPdaL;uIAGwmz-+LQtevjeJ-;bzWL-A@%%EvUd/!rvb-astQ-jMCz;Hm&TFkEkFeh..&NVUp.@H-mlJO
check all 4840 GaO+vpmfK+DWUwStYt;ye/xabQo;pP?AakcfFZvqXhaIvnBK@iJn?&TW&nL/QgzsHdw+.qqvdu!+!z$*FriqpLZNRabIWMX&QVn;$TnFcqdbzC*YIPO/wG&?
check all 4880 JwS-Fslhek$UYGmyfg%hzc;?DZBotSLafQSriQ@kJE+SUxHPk-Pw?TgCwWscq?FNVFz;utQJ?OM;cSbggcGbRyhCWVXGEXzbEK*vnwlpuuQ/U?okNpD$?Wha
check all 4920 svx?V%$QrfR-.hczrOL@RcMzSa+SVIah$yyOBJOI?xuRCKAKWo.cpRJalj%dqGXHIklFSRqRMo;lKvz.lo-HtfJy%/UOWFdLyhR;xd.zBDVp-Kds%LOMItEY
check all 4960 lX/Wg.@jtIUGahWXDB+IVTWiiamj$EObO&bW*+UVu+TRr/uzgUw@NNt+VdatoX*cYLj.GpJm!qW+mxWXKTTkqZNhHyxXp@UW!BvsAeOQ!tUFA&RGtz?Vw+c;
check all 5000 eks
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;FKZ1b3S3L3;c2j3W1$1k3i3M3n5z7l4f1/2x2;1TH3D3g3r5g@9Z5K5Bl2%2$1e1i1M*3yp2KpGjVcK@c?CVidwSFB;o!-z&;ldUR?&cWiy39NV!.191S
check input 544 s9G5Z4O3q17O1Z2G2s3S3M4m4;9y9;8m3M3S2s4S9M1m1;M1t1r1I1U1%1y1z1dxk2*1q2ErERh30y9Rh103y8Rh61IoHedxm.slyCPgdSVqPKqXvmW/;tCZ
check input 951 YEnUyTdiM%X?LEvXDxK!fZs1P/jOwtiywkxME.O&WtJmt-Vz+eKw+OgIfF%f$!GNB/yTMd.E$J?yhNZ%YPwQywD/bC!ZHe+WDuz-EQBv.FgO@+L;czksDSOI
check input 1071 wAtpPD!Sc%T1WOZuO$HPEFiXjkGLpC-DnNLqoaeFxdn50w9vn155lvlH%gGVZ!dBnrpq*k1$Jc/Yfl?JMDV$gZTsbZ+qJNwtqcv?/xO?IhnqpPU?/gxa!*gd
check input 1399 xibwC!1YOBvtbeBWrSeAz!jAgWQ.WG$kB!uLRUaG$tGeM1sSgGmvet@.DtLfIi.IKTIhrvgU!nhfB$SPksSJcfeEvFZ*Wc$G@O!PfLwMUNhBEYMjdFdkRvgs
check input 1519 uZBbCXHbwKiuRwUQE1*jujXUv%M*1!KGqO-Zgy@n*W&Olrljp*mb@UJtOPEAI?PIWmBtAEV?HrKC@H+dJBrTtTzlOrJGKG1SnaICDfoN&/Rc1g*Ixw-!/TBK
check input 1639 Az.FAcagTjIZM130E11ZM44%197s181Cm6/6R7r4B3$2-2G3s13Tz.1W1h1+1;2u1B1R1Uk2z2Y1&YhU2s1yC4M2-*T6H1J7NF3RnFQ2Od3jh-m2j1w7Sw10N
check input 2385 C1Ue4R2H@e5.t1bS4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPIj220i7%1s1UnHm1c1eM1f1n1L1$2k1in2I2VP1o4;d4M2V3H3U4%U1X
check input 2811 y9UX46aGDyv1juEkNlwl-wBkoO&UpFOlx1*%/K+cUYD%h.SDtxokDt-D*TXeXuVsJ!NpD/zdJUqv&;fQ1tq?R!;CcmClMESlKNcBc+W+-W-gpEszZ$b+nh%!
check input 2983 wIMVlIkjGOzML&VQqOn%i@p.dCAInYpQPK;Gg$jRvorRyAye4E/64e13E/71pnc;KFd*kHzFXVsoPxtWnDYlRDsN!X%BZxjuKxcFWleQr!m!FUYSoOsmQIQ%
check input 3248 odE1t+ztuVUXH+6Y11H+66Y9H+99Bs115Mv1S1ZJ1U2M1$R2t3+4w3y1u6L8%w3B%1*2rm$N116?7$we&oPMyqk+rG-Le$RKc@*st*qu-zknb/cFGysCv-?D
check input 3806 /GhsN!iIpQz@tIJrj&-P!VZM*qrk$*PnRFyoL$TCEBaJYc!o&hS+RKrO.wsAUzZaCdSgdYC?+bOU!mlPr1;KoyhxNf1XVgO&EOq;aK.srPm!SyXfrN+?HCrk
check input 3926 X@yKdJqJp?IQ%;an;!KhKXtG-1sh&VUIUH*aqLAiIuPr?TnJn24D187wdkj.tCYZzxidYjTP-?H&C+Db$DCvunXB1nejk/hJnYlHqxKHT*SJ+QM1KB;alD.R
check input 4252 MyR&Jl*f?ej%b1i$Jx3v1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4d1s%1Xe3*M2c.jyP1s2tw2X8v1A.1Jp3%3&t5-s4ijmUhQm;HVzSAPaZIXqnTWoDJ;-
check input 4424 uC-OE+OkYNswPMJDc.H!A*ISLE?T1MaPY&qjSKJW$T/noYDCxNaSXEjKg+KzQ!I+HnUvsnIw%Fsj-fmRzRhuM;Pv@wq&HpUzvy!TXHjMhsgY.UimvfGXJTpT
check input 4544 QVR;QZynso@1y1n12iu9j1F2q3U7zu1TQk!s+.j/?tGL;pL;JvKpCtUrXVKEchRkSOVXyC*zG&HE.X/CM+-TJHh$JRb&.TJsmdaPirBvHNnFxb!.ISC?-doM
check input 4691 grjrZW$NOWMFoZP-%q&D!B@QlFBVU-;nu?tGEQvlec&aXUMjw&MjwlyCj$GLBxtIPT?JwX%NnsbCnBFBYzct1vJorWLxf-PwD*/!jrpCI%g.sWDp@JFMu16M
check input 4959 lv
check rider 0 EiB!hOZKwF!v-jzfBmKuy%tmKBXErsY&N?PHGkyk@SZseEHY@HOUMvS$UnlAQ@!RPEvc+ckJkhWcGTMxN.T&fKA/U-wy%ykLvz*LnDt;HdYLYu1L&dA;!%Do
check rider 120 NptRis.JFiqkAhG-MZGAspdB+&ynWmFTG@q1G@OZ*EUK$@D!EXKV1X.Jyg+dD-!wJW1VM!oaeCgMori%Vonbmay%dUuoha+*ifVp.!Z%UkpwroSa.Yz%K.@-
check rider 240 qcsYZUPfQKWOUhvGXhTlcRBkP?R;RpCkAGYFBWId@TPnXRaBVhgT?EMy%;%gP+HQ;eVq@/KGnT-iYkYTwL%UOJgdCX?oTCt$CoF&Ddmdh-YFHBPyYsEG@*!R
check rider 360 qgmh1rOsjTY;f/OmcUYyslCZ&l-IAqNdAYhr*wbg;+HDR1x?lxsKfC-1tAOvfbPSEU.R!jYRngJo-f@V%Z%;TKSwz*ZeUIbcZAQ.GTV1&DIs@c+qiLGsmRCw
check rider 480 KMzInHyY;YK!U$E&GdJHmkd-czTAcdVEreS!a.g+nL/NC-AhIzXNxFiNe*C+Wyam-@$VK.fQK;.zR;WIo/oA@yR-jWd/itO.1E;C@zcEFBKMKwxtiOZRaHQe
check rider 600 vhgpPLCNlZwL@uRhzsCwts-jlT;.KXo;x+dpvXBdquaNc;S*Xo@U;CYwaxZbpjHJ!kW%@/MSBGzpz1j-gnqDlLuhAwHdjbRh+nDGQ;KSRLO!WcUOEg@%o?*I
check rider 720 asuRf&;LfLQy*Cqk%mI&fBcdXIPFquRTMVj*OSpsfF&vKlDAFyWUkRARX!dJl/Ldwe.QZNC@%dTLwoTo&FbQ+xFxJejHXn&RBaE-s!ncSoniGVTloAyucPMx
check rider 840 tG;XPc?h&dJkxDJXzQNcLV%vuwH1WXhZnasvX1RgNMKtA/nkfPErOZD@IPcFMmjPphkMm?h.?H*1nAHaiqMqp/eOtTj*V.TjpMb?hI?TaTidoRi-Jor$MIki
check rider 960 d@s%zYPJOS!Gpg?jObc1-ycVbW?IEPkTA*pXID&NnZSqhJARqdnPNFP*t.EsBW;RqMa1lbqnwfoHz-o1?ds?u*dsSWkhrGSpB*GEX$t@T;ugeI$.1gsA.sFi
check rider 1080 wBEZ+G?@X/t!PqoGmvtaSlf!xCqZQoF;+H%VdVeD*wF?!M&jD*naBC.e+Z-!kFDHRZvA+HeucAPD;BGDcuwcveLnpNu-MhsQ@Z+dqZ*%bu%kJbmnq;LPvl?p
check rider 1200 +YDAIMejsgWz/j!?ntZV?+kX%LbyOLlYTB+*/CsXkB.JNcBtBRusihZtHCyXeCp@n&*/FqWQsc+-Tcy;frZTYgJCg*khyQB$NUjLKq?JKoBiMtTM+;$W+.%Q
check rider 1320 wA?KerhqK!trSlQGNBtxNI$ArBDYR?/Wayv!Fq+mdfmasD-FvYkRdXEwiTUbpz/nOiU@rlVNL+ufvHkZj&%CulUpG1FIoAIH@&PrlXI+pzulJCopnT;%DUmG
check rider 1440 .Qpn-Z;BRPdeyElWB$n?vSnQFe$duj.Jpshn;Enl?FAdxExph/kcbqv1UjAU%f*dLsxQk?OWHOyh;UakjPWYMDUdMgJVHSXO*Tcqr@&ewGZT-P;DXUScbnfc
check rider 1560 $kr!WcMW&@+RCwfC*OfV/mBCoTk&MvmaYFg*uc%o@+z+uR%LNCUOBLyY1H&PsMVUm!m$cs1LAmWvmNkoPkHo@QYan;?uAHe%si%YK-b%Pl-U.$QX/a$nGSWG
check rider 1680 bTn&Jjz.m?tWXRzw@UjsYR?cFtxKheYAsicakUB&BYrAWTaNrREgSj+SCkzOE@;-H;LKWfH$JAFqfnRqhUcCgHiw!wUY-b%fg%wgELbzZDWdrebv;S!a;-KE
check rider 1800 T&P?r1YBSOLxMCsST-1+RrMZjkatbm$NfqkWJlhgF?zlko&$WJMvW?!Qjpmxz;U.mqvEzoQw&vdLVoerGedyTwUcNMFYFPw+gyvJzV-KXr@!HpDrI*ZiUSey
check rider 1920 i+EJZ1nGe$duzWUolJjKkvY1sy?FY?iy*yJ;piy1IWCSEMeVs&Rkf%ErKw.o*%gXO+1-B.hgz&sodP/EglYi%Mh/?Pv/yacg!NGph!eW1Lyb!oaAryxKsKAG
check rider 2040 tvXOH&mKNhD&-;yzQe$TzyYzvorJBrdzeu%aCiryhj1SsWTqUSzi!tmbfP?nv$eYgrStsr?RLeV%XKsLqCf@p%pr-V2bartmR1J*J-+RNw/xK&cksQqv?*uF
check rider 2161 ?ph%*yOlg@?-bcF.CgCvKtY!Fcks@ks.vpmWqlUPT?Y*R-u!s.nhXbU.KhHTVgFk@Ny/Fc+f/qunuzuUWHTFvgCcFGLH1@ADdIEPCAsKHw?o!F&kVPz!QTcm
check rider 2281 !lk@KerJ+%aZxaiuVZLJy$.goAI+syVmg*jkO.lSBZyCqtQnSH/kCtP+yOKx!QnFBS/frwOYpkWi@FecbGcDs!FH$fzHDr/zi!ecJfPh*pByC;eQuyVjFGBI
check rider 2401 QTEmLMg@V*gJMq.WCiluW-xfs$Dw/&ETVjnpZwkmxVSHPJhJdA*;tdoVKAk%ICtd;H@Nx.OxnzwARg%C.XvDFg-GwEbzKIrq@AIUL$WKue1niP-S!ijNCTcu
check rider 2521 ga1B.sUKE$EyQb$GHXAGFRfdcNrin$Xdy*afdSFxIOSmQXuOrYbEcBOs.W?eG?HzsJklvs$*hBDkzs-La$X+@Ve!jBy%.x;HUnXaHxLRfgI+tlTCLJQ1qiSP
check rider 2641 aRKRFAha1NI/$v?fqg-sL%Vg;WDhNw;v-RukscRT%;F!jlE!PjE?!wjUD.tUrJ+h?cpu?KLmJcShqfavRF!B;T%f!dn$X!fV$tkhIg;s;BpRHL.UKy1Nz%-B
check rider 2761 rjdo$.!Y$@;?lnBc+.iR%scZT@Kq@Izbha*wscv$Yj;L%XlBL+TrE1YJIYKgH+Ui/&L-l;sjna-XKBTP&d%do/ECj.UYvMRP@?bw+N?dOQ-$fcWnYCA/x1JF
check rider 2881 cAU*m.BD%oGVQ$!rKs$nk;Km@+ZXYCVyK.1mH*m&AcrIukjIl/MVGS@QJMBonUo1&BO;sX@iJYjr$kK&!teLIvYm/nudwFcEw-nHSwXqXRx.QAm;Biw%-jv@
check rider 3001 *kQ;jvHDCYvA/M+sOEk;hX-cXEPnXutLQej$r!i1mVQV1!T-ntiBR$sOy1$uPxy!zfMhWGBXVliLuOF$J@b&*Z1G@JRBofU?klgAKpZqr?LNJ.h*R-HTFjeH
check rider 3121 jAakYT;WGRsEgF&HUo$;/dg%u-hWIHgjej*PB@$;eZJH1JXrwtjSFZa-ZmqlYdOWiy/FoD*ZGbJNEgc.Bo*PiSvNDtCeE!ASMDv&oEM@Fg-Zgi!?!WihVpRo
check rider 3241 iBySslndtl@ZrCgmnQdF1XTWlE!ZFOqJOa&wNTFB.*FSAaTBt+aYan;t/w1Tg./oj&gFEsB%!-yA&h1fWytumUszyfEzchZAVe%x!GZsa.K+WXNms-!r/Jgh
check rider 3361 pYpqrnlNgmtRKyqat%Hf/+Kw%VkTF@byaPVzlXSeDV-&kXC.Yz/h&CzUPG$!gN&HOMwd$IeX-;HDwfNLBPqG-bkT.VbfLv-+fYsMYlJbLpzIC/n.wset/j;O
check rider 3481 B&vBP*Lvxfb1E$oprfZfWc-gfZ*DvTXYrTs.+v;/N;TPMX-*zruiFE$DX@wPjJDpxDWDoDcMp1+OBE%bWyrcjbGLGE*hKZrtKbheIHKiOHOMQ!VTgojFlBKl
check rider 3601 *Q1aslMD&hm-yvM*MaEjqztI1Wj&T$soTsq!ChNmcxB;BIyRh!iG*lWdOyYwQlYZTiwXLh?wDo.eNwoQZJg.hwDX!R*VjWiTlGNML1cX%Q?Nex/TNm-MUJyh
check rider 3721 $YuViRVyIqphzT;bPLlJCWVLsphsKj?hTMS?WT.qGnPrJ-qtH+.PmCFjrvsJpQlOUf$r&Zx;J%jGkw;%TAH?Mk*ZIF%bUXweVQVMJco&mdPpsqMa;g@xIb*E
check rider 3841 w.x1wNz*C/sXc.*GRbuMdzEb*HLzUQ*OpC*c?n&Vz.KmgNVWsf?UShodlXTHD%MqAWTz?l.Vdv;lrw*Ng$nM1mZenIX@LRTrVy1TxIjgMx@?OsfSA?@gGpiw
check rider 3961 dxQexAwahMOMN-CN@q!oEY.L+mzBTmvqY-w!dQV%mB?ksdzlytTnyUVR%ckVEUzof&ATtraoYNZeKRr?SOMjdL;uASfamGPbcS$sQA;ldK@wvKE@UEh-YS1n
check rider 4081 VczrROmSQTbkRND@piyf?AzrMVAx*jF+BiMEJoO+kbRz*Ms!m;MewcySvXbKqzOX-VPxrIGrXL;Nwlv1-vWXZXIS*aXn$YnmMR;NrA&;Vi$e;i;kiAOxGcYf
check rider 4201 cMkhCVThJeOHgCJsG/-%QMfkQoC%K%gWtStgZFzWBCFsN!s@aJE%CMrOvkdxOTBiE1Sgog*SWR%uo/K!jhmiSLUlsYpCn!cP@mu/qvGuxzfPZ2%U/Dqg&Wze
check rider 4322 Dp?SYRhG?%yGFWFnQ;QbFExN$EajDJMjo*KuwT?VgPwt*Qy3nb?TecgrMLgBlmz&zvYC!?Jbr%N/aUVGiHBoghPryFcuYzLZElklroJ-KbWlK.Wgd!+yHg&z
check rider 4444 GKCzhnA+eUktiX?YBYDtXRdwdI%*Mc;DxWLbuA*n.reRGxQ*kf-Un@EqbRXtNdmZiWLgLqheYn/XvHGYAXITmeVEebzXqK1I.Nux/.Z1PpNfn@GlsJIXb!*Y
check rider 4564 xcvr.VWxp-Jv1gzr-jS-e?cBktbXPjJIpN*n&+TqEnwcamT!PKAXpRHzeDL?R%R!Ul&SQv/d!ui*/TfPkyx%H+/zKUAHpR.vaj+%VKjHRiBAih&bwUNt.;Zb
check rider 4684 mMiAbHwaDrI%P@ZzreoAxKPZhdY%T/FYaOhsnF*aXJ.zSTiaDxy!.f!c*qcn1.eTjOUL@Xzc;iLYDywAS$-AK/zuIRSw?KhX@eBAEzmyrZt-W+%@Xfez;wU.
check rider 4804 e!F*e+u?atlpfx!Ld.mJfAI?c.IO%l&CifNFNF;baO%rm+i@Dl/NIEz!ql-+JgJnoTM+JkiNOoaYmJ.Gx$OR+pu1xSi/.@Ibj%j/f&VMd;cKsFfs@*Vx&!KE
check rider 4924 eC%eQlHvdHDu*L!$MLTBx%E&E;*%A;xYKSpwBCGFZeHj@Q+QjULHQfgRJEDi;aLxWlXnTATrD!Oiv
check timing 0 bnJ%O/Gw-ZrfP69C;rP$Bu+ClKVI69cLoLOqCZco&La70zrEA%DaXr$&JDWxi-y-PMlGfqMLj?RCZqAod*dqXzU/m!pTWa?!KHGL27fcWk;RoP@%+G/64Nem
check timing 409 -rZBTMwP-B69-g&WH*ejkGJhO69KmhNzNJ*QoEvA70@CjKuP@fDVfYQ36qMPHFDWNvCX$eJBUHZ?T@kUM;Nbzj;ZED-8luxUwPe*Z&y$rhj*zxDKTbveYEpw
check timing 772 fhFBZ;v*go*GpVgLvpwiumpKytd-LVQisTZYAJxcCumohksrW$q&jPpCm/$RUr&1UQh?9M8Nw@QrW/SFku/qZlFJ;FP&JoagVhIT-!K.-yJQ;*W%fTl?@bQ!
check timing 907 yE*Izq@?F1ptVufRMREp-Zx-TVLJ%jDVcno$%O+AzVkBWOV128bhe11Xwtol%Nq%rNDb/SsIEMTYKp?;MqzEZ.Fzs$?UJ?*vD!zN!ivmlC;bNJCS+MDmqTWL
check timing 1161 N&j%a8MvmfFdz%q$sEmws!$SG%AC%qQ&M.!KlPk$Ij$%$Tea/wNLz;bnujSqrcbLtuk/SilraRgPpLhkPd+N%YOrcimBuJNFWiIj.Y104biMgVARrT1bg.g+
check timing 1389 rYsZWcSk.e+jMPEzQD/aCr/SXFvg+MTbIxunzdH%nf?t;zx!UxUioAIiIu!flAivQ@hg-j+dDpePfkROm;73ihRyw@PsgTgRz7D67orJoCsj!b%hfZ5xZhyI
check timing 1655 a?cylVz1Wyiyi-1vu/eznm/+o/iPvsNh%UmivflLO?.oHZPM;eH.IzrvULSf+w&1dEAlf!.R&%RM?!CczLKM1$&YzNc34bjc11GIoJNQpINfdAw&mMDpnBi@
check timing 1816 Mx%JBN$x1Mjy!aiNv$Y;Tjf&-xe?N-?.JnYPV-li-$DLDJmNSIJZ*tnkqdSm$rz;dWGCsLtpqO61Y&YcQzItdeDwD74ESxbcnVY1;M;W46O@dWGX?+-t&r-66Y
check timing 2177 eN+CTD!Em%$f70G$RSB1P-SAVbB40MHX-STj&?HrhUZw@b!iZ@rqv+FqNmJ3XeLPLJQ*IRojC!Ii1wJh%M@qU.AU*rTu$1mc+vLBm;kT-MVj1t;/GL@ob2Dz
check timing 2407 epCXG$h/aZanpqsHqj@nCoI;OGDzc&v&af$pHK?A%X;H?tNRULJb-ZieVNMsYPOTUVBYxJapD$i5Ch*I$jDb+dx/!fXrpOR;BAmCms-VzDlEB.DUvbxEyBO?
check timing 2531 I-JAeTYxGTGQaOMeQ;neSgtjb+iZrXAWTtwdRo/JfEz;+Rzp*oXGY%LNkfKz100b/sIVFGdWC.oCjs-zYg/Rs%WBkr71ZBzEmBOG/+Bon.iwkwP*i&XH8k/t
check timing 2824 KsX!GMDN$VdzxaAo!qiNupraG;PnPIyOeLCRCUAvuqREm$Ri?SV/WKQxW37PWYFUCPFIOaXyYo*!zFcGhaE;kK?pq?FE1wqsjvusXpzIRQsHYyJWlg+?+cZt
check timing 2979 NZ1bG.vUYEQWysEK?NRK@MtJDyYodqQ;uVeJRcwj-YxSyXfCu%;Wiqv?@W.tEriKe;%!zySuYUiNIRvyXLXUxW@Ejymyp+pLZIvDJlBCij$sORZsldC@*laC
check timing 3099 hgJIe11%EczFbqs.kSlHoc.?CAYs-Qw@1gwkfmU1S@%eJA*1q&Q&$kFdsQMJ+DA!p.;L*HC/QawPMmxM1K@+OkrUk+xe60iSMbpob/.11FvRef1tGgkptlc%
check timing 3295 E-vlg/mF@E!YSRKah-%Im*T@b/!@%ZWcy.$/dkmspdTGLyfuBa%Vnr+8-GoFIWC.kSLCaVrB/*c;p%a*LmyvpsyiJ/SAS?+Lj.HKFqoW?lmP%Jv-a-UeN.r/
check timing 3422 mt-f;iDxdEh$rE&GwnReb*va.ztXJrq105b!u?YDmoAM*kN&BMvDhj+XazE+wjsM49IMsQxogKgUgPLdDa%PZephH!*Ni1xouQUOy%z?Ij-MG1IiqQu1NvE?
check timing 3691 fSCq$Mg.bJd;qIcgIF&a1s*ef?YyQsTk&FEKVyNT@s!DzuYMfGiuWVFNJ?/GhxEzh174R+vTHa+&GmSw-30VUOMNCPsx/XmMxwXg/tAWEjJhPdqweTYmX1CO
check timing 4010 XCP&F-iVYzm@ydMPdBHwOjKq/rOwshKn1&j*xqjGwG1sjwqMP$NZDny&Q$Z42G%?QoUSWAnVsk73p+*@p?OcPJz1PwnjnjLvnQcBvTcGRYUF1B+OM+gPrqb+
check timing 4241 EYSFlEhA*epVDZm/WiKBWzX-kAufdA%GQBZNdrd.kFI-a!K/kPKrz*&Us$zuacbySU;LTE%/Bk2wuvWhRAsUmRkgKOCVH+BDa$wCQ+WhWbSoQaxzO5VgH*B1/
check timing 4367 TIwGKH@&ligL$.ksuyeG-CApLzJ*L1%eh+UWyz@fTsu@k$T/FRDLo/uPm+im$m&Vpqn8SIXWaTHZXl?kLODG@CA@ySOcnVozoDcatCFM;s-kiUiJN%IUoywN
check timing 4494 ?aVYFqjRtjarmT.;bhO/-PcxNbI@h;kFdRgw&;Jzqh*r12c20bU1.r%lF.VjpaWM-AqfNRl@190bY1KsedZ$l*?nd3b*/RFUrnP;pTU*+tj@.EJgkcV;qpWh
check timing 4832 y/c+M1qxSW/vO?n!RE*mtLK@MjfJlwda;NvcwB?QkSEO&-R$rU;hbAmMRkvsoLN?JF-KdD
check grabber 0 A255C?YZA9FPf1FfT$ThiA48dBA367TqDECtcv/g+iOvQdDBd.%-VDMq@%/JzTyE@w!hwsr-ThBsYP?dF/PYJZSU+YQ$HLM%lOdlGKID;yh!mpGnXTwU-RYV
check grabber 790 ;lKh*plnEuGzZvbn?x;D*J$V1Se1sShbf;-$pkYUsvusUso!qrQTuM.?DpzHf1m@LHbJ;*joC@+Q.LFPms/RAF.;Az&uQ/DP.bq$so.*F1gN*Kdh?vwa&uP/
check grabber 910 ijVGCqMfcv*LZkIqCqJRxYLiVD;.CkGsT/+KC-Rb&zK1iTgoWpU.BAbHqwIiAoWvxd.?s;@!S!fw!BI$*miqktMJOr;VgkCPqTbB-JztHadPy@p1YhVCK?Yn
check grabber 1030 SKHWGpMpd&OnuxjbN?v$a/i;P;c!FCRSFy%!/FrqUefjBbWRwOqJA1221;DA480Jg%HdhM!dyBqGnMuVDl*1FnRhvnyIPDw%*fvQzfszomZ+HDpCgARliHrO
check grabber 2844 C?uMst&zS?$+ZAQz-DKIPO%SL;XTd$p%rCdo/E-cOGgT?IXFJ1xXG@/EWdEjurWo.+bOAR!b.y!;AnUaHSQGRQF-lN+lCkO1CUwaMvlZnPc;cmdOIskVl;Uj
check grabber 2964 cewUa;bNSRDT&C-oQs&kQYRI&XM-jPn/hDqklay.aHUgOmrHrvf!FNPoWP$iMvWDIUjsMhnrzG;bQ*urp/qa1-OJSXli?irFlj$UfjNcpgh-WT;lo?XTA?R;
check grabber 3084 fgSiPOQSfEjX1fIB?pCxI?/-VtwEYg%b.iFWI;Fac-xbz/ZEKNHAGw/ykD+ZpM!bkfxouV/iyHcPBqkS/v@ohLsYz;nwyL@VTygTf/@cfkawSKar!&lzsHmA
check grabber 3635 I&UFuTWV?L*wlWjpQ1dq!jFIODMS&AXLrbLzMYk?VeLSUgwHK;YyxUuY1*lowJSNoWo%ArJvOtSma&/gtU;dpWyc*Ge+H-xYomnTc.K$ietMY-t?BmRXYzJf
check grabber 3755 grsQFw!k@Fkwf?PlWPaK+sdVzv&*Ylf*fd?1+gy$UJ&St$OwHjDV-!Nq-D$x!Gn;kAR!N?rxXaRAfToElJH1I%+SWZnlxWZ-haQ!$c.w-p@mJKBPFstWJBWG
check grabber 3876 /W@lZBzIrPbJMsubQIPgS1.BN*;.YIK@IYQb*PqJeMZM/XUBn;&aLXviV%pPJQUxsK$BcAX%NLSD1;NT/B!@QV&YAM-cGBNKkDCAOoLVRgd;aqZrjkb.mQ.J
check grabber 3996 NRkUZuivDAf+*fo+l%zHtI!Lx1jE%COW/pm!YcLZpvYA.fomNu%GK%R?-q/L$x?!x+PmPgN$PI&CY!cLM*HYwJxUWdfacIJm&Ef-bS-@OTeBft%rKnm!UKAc
check grabber 4117 jRfqjNQeCaf&JgXUI@MetgamH&s?/BOAwyXEOHgmjJC%cFIseFRzZTbedymUgcd/CItZPCKaGaWrDrTQFEe/vGvPIrQdDi/DYvOXgm&mhy@Oe1chx%myWqgb
check grabber 4237 &+;uqxWraD%mjwXhK%*3jtcI?FH.zV&zVA
check race 0 YD80i81q82;81U76d81F81p82-81p113V232/O81?208%&81i86V87a147D*81u87M86e58A78w82v81?118Q230xQ119G105q184-162WZ81v208Yp81-288b
check race 4023 /174O148Ng84k116M233YK15j
check mover:0 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:0 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:1 0 F
check trigger:0 0 $
check prop:0 0 gesQ&FUQKlm245+-cSnPKo@/W%lQw1mLsOFKiUdeWk;*MJVYgd-o/JzyiA!TQzcK+FxUlqeTiC*y1Z.+FXnOxJS;zp%QXlHgkEVETk356iRJr+v+!avHncJo
check prop:0 715 shmwBeNwCrwD?crhAY@quO$*$y1JR.wTvfG%WiHGNozJrLGbdQ1XWx!gB?cpWEB1tz?ADokQYR1soCLgc&VZdVGvIsgSTb?kdzwN1CmSAoWQoLZ.SnJYzTS@
check prop:0 835 hykp-GVOoMLJOe+@-iCjuZf+kQ!rpr2uAm.vkVKeIBwZHWq+tD*s;yWjKfjZeKBt;d&%a1Qx$pEdVDU1Bczvz;mE*DyGxBx&UpsQDfZk.YJ$-WFJTuhfi%BA
check prop:0 956 GMY1OcUFgoEpOieoIvjG/VyhRY+hq.J$.MUP%QVirTK-J1IXA;t@sI$FlT?&Cr$IxAbgbdmlYru;HjmZC-Ch!x.-+djOVRNPSH$YRpiruTeWrE/nzb.jRaDe
check prop:0 1077 KqCWZ+V1XKN/%j+X1211czkcG%Z/exOrPyCVZrzJZTOi$z$jBrSbA450ryzhIuIk%.qTJBiRtKGYUR?IAxzyzPhWZ*;cd+&zksnPXi-oGMZbn+p.t/C?tAHf
check prop:0 2851 iGC@+/R;rS-xRljaf;E+wgbkFg/jCMnr;tfrUNplJXWNQ;nkrpI!Qs.aYk;gCGrRUiLd$TZiNe%ci;ZvCHnWI?qplMgoUzLBkl@-oBNgTkhWcQpq&AwVprYk
check prop:0 2971 vmUn+CRnOXF1luvFMTdpnktI?wxVuhiS%fF1OK$zBN1KAfZD1u;sPh.tj+J!UVCvUZMHSL1b&RoZx?fJ/Hlgd$Zkpl!JEtwnlFdwRSK/Wuym@iH1q?DHS-d$
check prop:0 3091 vp/*bRVpdm!R;$dVS%X;zV&XraRQkEhmbkJjxISU!aQ*LCiHAg&h&H1zlh.VLkW?xMwXm&1BgnpPbUeJzWAuUWa;IbZAQdqYxhi*ir$h$sxolsiTGoDWZvV!
check prop:0 3211 yh*NLz&BM;TwUt+jkrBhfYAMFeOcfStOUAQVJYiW/R?FUuolUZkz!.ckEos@.UM;@BguI-zGgdW*hjrs*%v*Ov/x+lbA+US-chZU*za321!@G?VJ?L1JmRZo
check prop:0 3649 tSXvzCKIAt1DBbjWH1eiNyOZvO-S*Ey!d?Ykd!B/mvfcCAaz?n/dhYWoHuX;U$TQ!eyVYjVbI%WOHLtlskWZg/%1+dBSGBaL-Irdp/dSCXyAoJGCxO+cLQqD
check prop:0 3769 wlJ%yPYFoS.nMnIf/X!q$GhyNrTk/kqYLf/w@L&zRCqPpL-R.A%p/pft+SVnPYIPEuIpAsdFUKjyDG$MjmWH.O%szMbc+h!MFDchztojTYxNm;u+SshLGJl.
check prop:0 3889 U?Nvwh;DpvxlPfQdZSEKCajSnSYBiHC$LHnE?fKP;jMn&S+u?TFgRl&XJDp;GD$&!XRzGtwR@zrXQigtTKV+AiDmL;Q1mexoIDjNOwKCyXzEXks*C*LVtH?m
check prop:0 4009 X;NprWtAkd.Lmb%G$mbINeDF+ndNf?C!gbmHeIH&RuGvdjUQ!cUhHKn*p&goJey;+Z+rdP%u*PYgp;I/xuyX%wy@h.BHRBktEbVsjtn.EwmpXsLdoVM*Ta!h
check prop:0 4129 .wH1RGohd;MqPMcmHLOJx1%vqXDz!I!xmGMXlYQ*.mFqreMJFrjiHv!POcIjpimKSZD;vOSUDR$+V@qc$;.jbZebN&nJILlhKBHEgsRQXeB.%!Haux+Lf+s&
check prop:0 4249 !smz&evQdiRmZKHFAaD!+qDCmRV&hfivS?uTbPqG*zP@FvNlP/KE!uhuTWcIW1UKBi@$ZKvnGBY$Yxwrv-SeLjZ*ZbLwbPVpkgp*n+ctAX;BKj+zvDVAQG+n
check prop:0 4369 brltPchPMhT+jIYdGcF-Yy
end ef068d2c40053b70
