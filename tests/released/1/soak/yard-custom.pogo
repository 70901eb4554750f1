pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=autopilot
identity name=yard map=fa8b928a483fdbea tuning=f3a607abfcd6fa55 inputs=c0ef7738f76488b5 ode=bb85c73917633a6b
level ../golden/maps/yard.map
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
1 charge move=-1,0.4 yaw=45
1 charge move=-1,0.4 yaw=45.14
1 charge move=-1,0.4 yaw=45.28
1 charge move=-1,0.4 yaw=45.42
1 charge move=-1,0.4 yaw=45.56
1 charge move=-1,0.4 yaw=45.7
1 charge move=-1,0.4 yaw=45.84
1 charge move=-1,0.4 yaw=45.98
1 charge move=-1,0.4 yaw=46.12
1 charge move=-1,0.4 yaw=46.26
1 charge move=-1,0.4 yaw=46.4
1 charge move=-1,0.4 yaw=46.54
1 charge move=-1,0.4 yaw=46.68
1 charge move=-1,0.4 yaw=46.82
1 charge move=-1,0.4 yaw=46.96
1 charge move=-1,0.4 yaw=47.1
1 charge move=-1,0.4 yaw=47.24
1 charge move=-1,0.4 yaw=47.38
1 charge move=-1,0.4 yaw=47.52
1 charge move=-1,0.4 yaw=47.66
1 charge move=-1,0.4 yaw=47.8
1 charge move=-1,0.4 yaw=47.94
1 charge move=-1,0.4 yaw=48.08
1 charge move=-1,0.4 yaw=48.22
1 charge move=-1,0.4 yaw=48.36
1 charge move=-1,0.4 yaw=48.5
1 charge move=-1,0.4 yaw=48.64
1 charge move=-1,0.4 yaw=48.78
1 charge move=-1,0.4 yaw=48.92
1 charge move=-1,0.4 yaw=49.06
1 charge move=-1,0.4 yaw=49.2
1 charge move=-1,0.4 yaw=49.34
1 charge move=-1,0.4 yaw=49.48
1 charge move=-1,0.4 yaw=49.62
1 charge move=-1,0.4 yaw=49.76
1 charge move=-1,0.4 yaw=49.9
1 charge move=-1,0.4 yaw=50.04
1 charge move=-1,0.4 yaw=50.18
1 charge move=-1,0.4 yaw=50.32
1 charge move=-1,0.4 yaw=50.46
1 charge move=-1,0.4 yaw=50.6
1 charge move=-1,0.4 yaw=50.74
1 charge move=-1,0.4 yaw=50.88
1 charge move=-1,0.4 yaw=51.02
1 charge move=-1,0.4 yaw=51.16
1 charge move=-1,0.4 yaw=51.3
1 charge move=-1,0.4 yaw=51.44
1 charge move=-1,0.4 yaw=51.58
1 charge move=-1,0.4 yaw=51.72
1 charge move=-1,0.4 yaw=51.86
1 charge move=-1,0.4 yaw=52
1 charge move=-1,0.4 yaw=52.14
1 charge move=-1,0.4 yaw=52.28
1 charge move=-1,0.4 yaw=52.42
1 charge move=-1,0.4 yaw=52.56
1 charge move=-1,0.4 yaw=52.7
1 charge move=-1,0.4 yaw=52.84
1 charge move=-1,0.4 yaw=52.98
1 charge move=-1,0.4 yaw=53.12
1 charge move=-1,0.4 yaw=53.26
1 charge move=-1,0.4 yaw=53.4
1 charge move=-1,0.4 yaw=53.54
1 charge move=-1,0.4 yaw=53.68
1 charge move=-1,0.4 yaw=53.82
1 charge move=-1,0.4 yaw=53.96
1 charge move=-1,0.4 yaw=54.1
1 charge move=-1,0.4 yaw=54.24
1 charge move=-1,0.4 yaw=54.38
1 charge move=-1,0.4 yaw=54.52
1 charge move=-1,0.4 yaw=54.66
1 charge move=-1,0.4 yaw=54.8
1 charge move=-1,0.4 yaw=54.94
1 charge move=-1,0.4 yaw=55.08
1 charge move=-1,0.4 yaw=55.22
1 charge move=-1,0.4 yaw=55.36
1 charge move=-1,0.4 yaw=55.5
1 charge move=-1,0.4 yaw=55.64
1 charge move=-1,0.4 yaw=55.78
1 charge move=-1,0.4 yaw=55.92
1 charge move=-1,0.4 yaw=56.06
1 charge move=-1,0.4 yaw=56.2
1 charge move=-1,0.4 yaw=56.34
1 charge move=-1,0.4 yaw=56.48
1 charge move=-1,0.4 yaw=56.62
1 charge move=-1,0.4 yaw=56.76
1 charge move=-1,0.4 yaw=56.9
1 charge move=-1,0.4 yaw=57.04
1 charge move=-1,0.4 yaw=57.18
1 charge move=-1,0.4 yaw=57.32
1 charge move=-1,0.4 yaw=57.46
1 charge move=-1,0.4 yaw=57.6
1 charge move=-1,0.4 yaw=57.74
1 charge move=-1,0.4 yaw=57.88
1 charge move=-1,0.4 yaw=58.02
1 charge move=-1,0.4 yaw=58.16
1 charge move=-1,0.4 yaw=58.3
1 charge move=-1,0.4 yaw=58.44
1 charge move=-1,0.4 yaw=58.58
1 charge move=-1,0.4 yaw=58.72
1 charge move=-1,0.4 yaw=58.86
1 charge move=-1,0.4 yaw=59
1 charge move=-1,0.4 yaw=59.14
1 charge move=-1,0.4 yaw=59.28
1 charge move=-1,0.4 yaw=59.42
1 charge move=-1,0.4 yaw=59.56
1 charge move=-1,0.4 yaw=59.7
1 charge move=-1,0.4 yaw=59.84
1 charge move=-1,0.4 yaw=59.98
1 charge move=-1,0.4 yaw=60.12
1 charge move=-1,0.4 yaw=60.26
1 charge move=-1,0.4 yaw=60.4
1 charge move=-1,0.4 yaw=60.54
1 charge move=-1,0.4 yaw=60.68
1 charge move=-1,0.4 yaw=60.82
1 charge move=-1,0.4 yaw=60.96
1 charge move=-1,0.4 yaw=61.1
1 charge move=-1,0.4 yaw=61.24
1 charge move=-1,0.4 yaw=61.38
1 charge move=-1,0.4 yaw=61.52
1 charge move=-1,0.4 yaw=61.66
1 charge move=-1,0.4 yaw=61.8
1 charge move=-1,0.4 yaw=61.94
1 charge move=-1,0.4 yaw=62.08
1 charge move=-1,0.4 yaw=62.22
1 charge move=-1,0.4 yaw=62.36
1 charge move=-1,0.4 yaw=62.5
1 charge move=-1,0.4 yaw=62.64
1 charge move=-1,0.4 yaw=62.78
1 charge move=-1,0.4 yaw=62.92
1 charge move=-1,0.4 yaw=63.06
1 charge move=-1,0.4 yaw=63.2
1 charge move=-1,0.4 yaw=63.34
1 charge move=-1,0.4 yaw=63.48
1 charge move=-1,0.4 yaw=63.62
1 charge move=-1,0.4 yaw=63.76
1 charge move=-1,0.4 yaw=63.9
1 charge move=-1,0.4 yaw=64.04
1 charge move=-1,0.4 yaw=64.18
1 charge move=-1,0.4 yaw=64.32
1 charge move=-1,0.4 yaw=64.46
1 charge move=-1,0.4 yaw=64.6
1 charge move=-1,0.4 yaw=64.74
1 charge move=-1,0.4 yaw=64.88
1 charge move=-1,0.4 yaw=65.02
1 charge move=-1,0.4 yaw=65.16
1 charge move=-1,0.4 yaw=65.3
1 charge move=-1,0.4 yaw=65.44
1 charge move=-1,0.4 yaw=65.58
1 charge move=-1,0.4 yaw=65.72
1 charge move=-1,0.4 yaw=65.86
1 charge move=-1,0.4 yaw=66
1 charge move=-1,0.4 yaw=66.14
1 charge move=-1,0.4 yaw=66.28
1 charge move=-1,0.4 yaw=66.42
1 charge move=-1,0.4 yaw=66.56
1 charge move=-1,0.4 yaw=66.7
1 charge move=0,1 yaw=352.01 pitch=90
1 charge move=0,1 yaw=350.72
1 charge move=0,1 yaw=349.43
1 charge move=0,1 yaw=348.14
1 charge move=0,1 yaw=346.85
1 charge move=0,1 yaw=345.56
1 charge move=0,1 yaw=344.27
1 charge move=0,1 yaw=342.98
1 charge move=0,1 yaw=341.69
1 charge move=0,1 yaw=340.4
1 charge move=0,1 yaw=339.11
1 charge move=0,1 yaw=337.82
1 charge move=0,1 yaw=336.53
1 charge move=0,1 yaw=335.24
1 charge move=0,1 yaw=333.95
1 charge move=0,1 yaw=332.66
1 charge move=0,1 yaw=331.37
1 charge move=0,1 yaw=330.08
1 charge move=0,1 yaw=328.79
1 charge move=0,1 yaw=327.5
1 charge move=0,1 yaw=326.21
1 charge move=0,1 yaw=324.92
1 charge move=0,1 yaw=323.63
1 charge move=0,1 yaw=322.34
1 charge move=0,1 yaw=321.05
1 charge move=0,1 yaw=319.76
1 charge move=0,1 yaw=318.47
1 charge move=0,1 yaw=317.18
1 charge move=0,1 yaw=315.89
1 charge move=0,1 yaw=314.6
1 charge move=0,1 yaw=313.31
1 charge move=0,1 yaw=312.02
1 charge move=0,1 yaw=310.73
1 charge move=0,1 yaw=309.44
1 charge move=0,1 yaw=308.15
1 charge move=0,1 yaw=306.86
1 charge move=0,1 yaw=305.57
1 charge move=0,1 yaw=304.28
1 charge move=0,1 yaw=302.99
1 charge move=0,1 yaw=301.7
1 charge move=0,1 yaw=300.41
1 charge move=0,1 yaw=299.12
1 charge move=0,1 yaw=297.83
1 charge move=0,1 yaw=296.54
39 charge move=0,1 yaw=151.97 pitch=0
218 move=0,0.36 yaw=199.02 pitch=-58.29
159 plant move=0,0.85 yaw=271.77 pitch=0
1 charge move=0,1 yaw=315 pitch=65.39
1 charge move=0,1 yaw=309.05
1 charge move=0,1 yaw=303.1
1 charge move=0,1 yaw=297.15
1 charge move=0,1 yaw=291.2
1 charge move=0,1 yaw=285.25
1 charge move=0,1 yaw=279.3
1 charge move=0,1 yaw=273.35
1 charge move=0,1 yaw=267.4
1 charge move=0,1 yaw=261.45
1 charge move=0,1 yaw=255.5
1 charge move=0,1 yaw=249.55
1 charge move=0,1 yaw=243.6
1 charge move=0,1 yaw=237.65
1 charge move=0,1 yaw=231.7
1 charge move=0,1 yaw=225.75
1 charge move=0,1 yaw=219.8
1 charge move=0,1 yaw=213.85
1 charge move=0,1 yaw=207.9
1 charge move=0,1 yaw=201.95
1 charge move=0,1 yaw=196
1 charge move=0,1 yaw=190.05
1 charge move=0,1 yaw=184.1
1 charge move=0,1 yaw=178.15
1 charge move=0,1 yaw=172.2
1 charge move=0,1 yaw=166.25
1 charge move=0,1 yaw=160.3
1 charge move=0,1 yaw=154.35
1 charge move=0,1 yaw=148.4
1 charge move=0,1 yaw=142.45
1 charge move=0,1 yaw=136.5
1 charge move=0,1 yaw=130.55
1 charge move=0,1 yaw=124.6
1 charge move=0,1 yaw=118.65
1 charge move=0,1 yaw=112.7
1 charge move=0,1 yaw=106.75
1 charge move=0,1 yaw=100.8
1 charge move=0,1 yaw=94.85
1 charge move=0,1 yaw=88.9
1 charge move=0,1 yaw=82.95
1 charge move=0,1 yaw=77
1 charge move=0,1 yaw=71.05
1 charge move=0.12,-0.63 yaw=328.78 pitch=0
1 charge move=0.12,-0.63 yaw=332.61
1 charge move=0.12,-0.63 yaw=336.44
1 charge move=0.12,-0.63 yaw=340.27
1 charge move=0.12,-0.63 yaw=344.1
1 charge move=0.12,-0.63 yaw=347.93
1 charge move=0.12,-0.63 yaw=351.76
1 charge move=0.12,-0.63 yaw=355.59
1 charge move=0.12,-0.63 yaw=359.42
1 charge move=0.12,-0.63 yaw=3.25
1 charge move=0.12,-0.63 yaw=7.08
1 charge move=0.12,-0.63 yaw=10.91
1 charge move=0.12,-0.63 yaw=14.74
1 charge move=0.12,-0.63 yaw=18.57
1 charge move=0.12,-0.63 yaw=22.4
1 charge move=0.12,-0.63 yaw=26.23
1 charge move=0.12,-0.63 yaw=30.06
1 charge move=0.12,-0.63 yaw=33.89
1 charge move=0.12,-0.63 yaw=37.72
1 charge move=0.12,-0.63 yaw=41.55
1 charge move=0.12,-0.63 yaw=45.38
1 charge move=0.12,-0.63 yaw=49.21
1 charge move=0.12,-0.63 yaw=53.04
1 charge move=0.12,-0.63 yaw=56.87
1 move=0.12,-0.63 yaw=60.7
1 move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 charge move=0.12,-0.63 yaw=79.85
1 charge move=0.12,-0.63 yaw=83.68
1 charge move=0.12,-0.63 yaw=87.51
1 charge move=0.12,-0.63 yaw=91.34
1 charge move=0.12,-0.63 yaw=95.17
1 charge move=0.12,-0.63 yaw=99
1 charge move=0.12,-0.63 yaw=102.83
1 charge move=0.12,-0.63 yaw=106.66
1 charge move=0.12,-0.63 yaw=110.49
1 charge move=0.12,-0.63 yaw=114.32
1 charge move=0.12,-0.63 yaw=118.15
1 charge move=0.12,-0.63 yaw=121.98
90 grab move=-1,1 yaw=197.22 pitch=58.4
1 charge move=0,1 yaw=325.96 pitch=0
1 charge move=0,1 yaw=322.32
1 charge move=0,1 yaw=318.68
1 charge move=0,1 yaw=315.04
1 charge move=0,1 yaw=311.4
1 charge move=0,1 yaw=307.76
1 charge move=0,1 yaw=304.12
1 charge move=0,1 yaw=300.48
1 charge move=0,1 yaw=296.84
1 charge move=0,1 yaw=293.2
1 charge move=0,1 yaw=289.56
1 charge move=0,1 yaw=285.92
1 charge move=0,1 yaw=282.28
1 charge move=0,1 yaw=278.64
1 charge move=0,1 yaw=275
1 charge move=0,1 yaw=271.36
1 charge move=0,1 yaw=267.72
1 charge move=0,1 yaw=264.08
1 charge move=0,1 yaw=260.44
1 charge move=0,1 yaw=256.8
1 charge move=0,1 yaw=253.16
1 charge move=0,1 yaw=249.52
1 charge move=0,1 yaw=245.88
1 charge move=0,1 yaw=242.24
1 charge move=0,1 yaw=238.6
1 charge move=0,1 yaw=234.96
1 charge move=0,1 yaw=231.32
1 charge move=0,1 yaw=227.68
1 charge move=0,1 yaw=224.04
1 charge move=0,1 yaw=220.4
1 charge move=0,1 yaw=216.76
1 charge move=0,1 yaw=213.12
1 move=0,1 yaw=209.48
1 charge move=0,1 yaw=205.84
1 charge move=0,1 yaw=202.2
1 charge move=0,1 yaw=198.56
1 charge move=0,1 yaw=194.92
1 charge move=0,1 yaw=191.28
1 charge move=0,1 yaw=187.64
1 charge move=0,1 yaw=184
1 charge move=0,1 yaw=180.36
1 charge move=0,1 yaw=176.72
1 charge move=0,1 yaw=173.08
1 charge move=0,1 yaw=169.44
1 charge move=0,1 yaw=165.8
1 charge move=0,1 yaw=162.16
1 charge move=0,1 yaw=158.52
1 charge move=0,1 yaw=154.88
1 charge move=0,1 yaw=151.24
1 charge move=0,1 yaw=147.6
1 charge move=0,1 yaw=143.96
1 charge move=0,1 yaw=140.32
1 charge move=0,1 yaw=136.68
1 charge move=0,1 yaw=133.04
1 charge move=0,1 yaw=129.4
1 charge move=0,1 yaw=125.76
1 charge move=0,1 yaw=122.12
1 charge move=0,1 yaw=118.48
1 charge move=0,1 yaw=114.84
1 charge move=0,1 yaw=111.2
1 charge move=0,1 yaw=107.56
1 charge move=0,1 yaw=103.92
1 charge move=0,1 yaw=100.28
1 charge move=0,1 yaw=96.64
1 charge move=0,1 yaw=93
1 charge move=0,1 yaw=89.36
1 charge move=0,1 yaw=85.72
1 charge move=0,1 yaw=82.08
1 charge move=0,1 yaw=78.44
1 charge move=0,1 yaw=74.8
1 charge move=0,1 yaw=71.16
1 charge move=0,1 yaw=67.52
1 charge move=0,1 yaw=63.88
1 charge move=0,1 yaw=60.24
1 charge move=0,1 yaw=56.6
1 charge move=0,1 yaw=52.96
1 charge move=0,1 yaw=49.32
1 charge move=0,1 yaw=45.68
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=38.4
1 charge move=0,1 yaw=34.76
1 charge move=0,1 yaw=31.12
1 charge move=0,1 yaw=27.48
1 charge move=0,1 yaw=23.84
1 charge move=0,1 yaw=20.2
1 charge move=0,1 yaw=16.56
1 charge move=0,1 yaw=12.92
1 charge move=0,1 yaw=9.28
1 charge move=0,1 yaw=5.64
1 charge move=0,1 yaw=2
1 charge move=0,1 yaw=358.36
1 charge move=0,1 yaw=354.72
1 charge move=0,1 yaw=351.08
1 charge move=0,1 yaw=347.44
1 charge move=0,1 yaw=343.8
1 charge move=0,1 yaw=340.16
1 charge move=0,1 yaw=336.52
1 charge move=0,1 yaw=332.88
1 charge move=0,1 yaw=329.24
1 charge move=0,1 yaw=325.6
1 charge move=0,1 yaw=321.96
1 charge move=0,1 yaw=318.32
1 charge move=0,1 yaw=314.68
1 charge move=0,1 yaw=311.04
1 charge move=0,1 yaw=307.4
1 charge move=0,1 yaw=303.76
1 charge move=0,1 yaw=300.12
1 charge move=0,1 yaw=296.48
1 move=-0.58,1 yaw=199.35 pitch=-12.61
1 move=-0.58,1 yaw=194.72
1 move=-0.58,1 yaw=190.09
1 move=-0.58,1 yaw=185.46
1 move=-0.58,1 yaw=180.83
1 move=-0.58,1 yaw=176.2
1 move=-0.58,1 yaw=171.57
1 move=-0.58,1 yaw=166.94
1 move=-0.58,1 yaw=162.31
1 move=-0.58,1 yaw=157.68
1 move=-0.58,1 yaw=153.05
1 move=-0.58,1 yaw=148.42
1 move=-0.58,1 yaw=143.79
1 move=-0.58,1 yaw=139.16
1 move=-0.58,1 yaw=134.53
1 move=-0.58,1 yaw=129.9
1 move=-0.58,1 yaw=125.27
1 move=-0.58,1 yaw=120.64
1 move=-0.58,1 yaw=116.01
1 move=-0.58,1 yaw=111.38
1 move=-0.58,1 yaw=106.75
1 move=-0.58,1 yaw=102.12
1 move=-0.58,1 yaw=97.49
1 move=-0.58,1 yaw=92.86
1 move=-0.58,1 yaw=88.23
1 move=-0.58,1 yaw=83.6
1 move=-0.58,1 yaw=78.97
1 move=-0.58,1 yaw=74.34
1 move=-0.58,1 yaw=69.71
1 move=-0.58,1 yaw=65.08
1 move=-0.58,1 yaw=60.45
1 move=-0.58,1 yaw=55.82
1 move=-0.58,1 yaw=51.19
1 move=-0.58,1 yaw=46.56
1 move=-0.58,1 yaw=41.93
1 move=-0.58,1 yaw=37.3
1 move=-0.58,1 yaw=32.67
1 move=-0.58,1 yaw=28.04
1 move=-0.58,1 yaw=23.41
1 move=-0.58,1 yaw=18.78
1 move=-0.58,1 yaw=14.15
1 move=-0.58,1 yaw=9.52
1 move=-0.58,1 yaw=4.89
1 move=-0.58,1 yaw=0.26
1 move=-0.58,1 yaw=355.63
1 move=-0.58,1 yaw=351
1 move=-0.58,1 yaw=346.37
1 move=-0.58,1 yaw=341.74
1 move=-0.58,1 yaw=337.11
1 move=-0.58,1 yaw=332.48
1 move=-0.58,1 yaw=327.85
1 move=-0.58,1 yaw=323.22
1 move=-0.58,1 yaw=318.59
1 move=-0.58,1 yaw=313.96
1 move=-0.58,1 yaw=309.33
1 move=-0.58,1 yaw=304.7
1 move=-0.58,1 yaw=300.07
1 move=-0.58,1 yaw=295.44
1 move=-0.58,1 yaw=290.81
1 move=-0.58,1 yaw=286.18
1 move=-0.58,1 yaw=281.55
1 move=-0.58,1 yaw=276.92
1 move=-0.58,1 yaw=272.29
1 move=-0.58,1 yaw=267.66
1 move=-0.58,1 yaw=263.03
1 move=-0.58,1 yaw=258.4
1 move=-0.58,1 yaw=253.77
1 move=-0.58,1 yaw=249.14
1 move=-0.58,1 yaw=244.51
1 move=-0.58,1 yaw=239.88
1 move=-0.58,1 yaw=235.25
1 move=-0.58,1 yaw=230.62
1 move=-0.58,1 yaw=225.99
1 move=-0.58,1 yaw=221.36
1 move=-0.58,1 yaw=216.73
1 move=-0.58,1 yaw=212.1
1 move=-0.58,1 yaw=207.47
1 move=-0.58,1 yaw=202.84
1 move=-0.58,1 yaw=198.21
1 move=-0.58,1 yaw=193.58
1 move=-0.58,1 yaw=188.95
1 move=-0.58,1 yaw=184.32
1 move=-0.58,1 yaw=179.69
1 move=-0.58,1 yaw=175.06
1 move=-0.58,1 yaw=170.43
1 move=-0.58,1 yaw=165.8
1 move=-0.58,1 yaw=161.17
194 move=0.5,1 yaw=330.82 pitch=-90
1 move=0,-1 yaw=315 pitch=0
1 move=0,-1 yaw=313.19
1 move=0,-1 yaw=311.38
1 move=0,-1 yaw=309.57
1 move=0,-1 yaw=307.76
1 move=0,-1 yaw=305.95
1 move=0,-1 yaw=304.14
1 move=0,-1 yaw=302.33
1 move=0,-1 yaw=300.52
1 move=0,-1 yaw=298.71
1 move=0,-1 yaw=296.9
1 move=0,-1 yaw=295.09
1 move=0,-1 yaw=293.28
1 move=0,-1 yaw=291.47
1 move=0,-1 yaw=289.66
1 move=0,-1 yaw=287.85
1 move=0,-1 yaw=286.04
1 move=0,-1 yaw=284.23
1 move=0,-1 yaw=282.42
1 move=0,-1 yaw=280.61
1 move=0,-1 yaw=278.8
1 move=0,-1 yaw=276.99
1 move=0,-1 yaw=275.18
1 move=0,-1 yaw=273.37
1 move=0,-1 yaw=271.56
1 move=0,-1 yaw=269.75
1 move=0,-1 yaw=267.94
1 move=0,-1 yaw=266.13
1 move=0,-1 yaw=264.32
1 move=0,-1 yaw=262.51
1 move=0,-1 yaw=260.7
155 charge grab move=0.67,1 yaw=17.74
11 charge move=0,-0.68 yaw=96.41 pitch=-72.58
2 move=0,-0.68
34 charge move=0,-0.68
4 move=0,-0.68
37 charge move=0,-0.68
55 charge move=0,0.13 yaw=225 pitch=0
3 move=0,0.65 yaw=154.97 pitch=-77.85
5 charge grab plant move=0.38,1 yaw=170.47 pitch=0
3 move=0,1 yaw=215.12 pitch=-58.62
7 plant move=0,1 yaw=134.19 pitch=0
4 grab plant move=-1,1 yaw=45 pitch=24.4
2 charge grab move=-0.19,-0.39 yaw=270 pitch=0
3 move=-1,1 yaw=82.02
3 plant move=-0.48,1 yaw=257.33
2 charge grab move=-1,1 yaw=190.21 pitch=-60
9 charge plant move=0,-1 yaw=135 pitch=0
2 charge grab move=0,0.75 yaw=207.29
3 charge grab move=0,1 yaw=135
3 plant move=-0.79,0.71 yaw=246.47 pitch=-1.1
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
1 move=0,-0.85 yaw=131.71 pitch=-8.96
45 charge move=0,1 yaw=200.14 pitch=70.72
2 move=0,1
107 charge move=0,1
64 move=-0.6,0.2 yaw=337.69 pitch=0
83 move=-0.88,-0.37 yaw=43.87
1 charge move=0.16,1 yaw=45
5 grab move=-0.92,1 yaw=110.68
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
2 charge grab move=-1,1 yaw=347.24 pitch=71.99
9 charge move=0,1 yaw=0 pitch=0
1 grab plant move=0.36,1 yaw=159.23
2 grab move=0,1 yaw=307.41 pitch=-59.39
6 charge move=1,1 yaw=17.52 pitch=35.21
1 grab move=0,-0.22 yaw=225 pitch=-62.75
119 move=-1,-0.14 yaw=198.07 pitch=90
75 charge move=0,1 yaw=313.24 pitch=14.81
156 plant move=0.7,0.63 yaw=150.32 pitch=0
2 move=0,-1 yaw=230.31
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
1 move=0,-0.22 yaw=199.26
1 move=0,-0.22 yaw=200.02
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
1 charge move=0,-0.22 yaw=215.22
1 charge move=0,-0.22 yaw=215.98
1 charge move=0,-0.22 yaw=216.74
1 charge move=0,-0.22 yaw=217.5
1 charge move=0,-0.22 yaw=218.26
1 charge move=0,-0.22 yaw=219.02
1 charge move=0,-0.22 yaw=219.78
1 charge move=0,-0.22 yaw=220.54
1 charge move=0,-0.22 yaw=221.3
1 charge move=0,-0.22 yaw=222.06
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
1 move=0,-0.22 yaw=262.34
1 move=0,-0.22 yaw=263.1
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
1 charge move=0,-0.22 yaw=304.9
1 charge move=0,-0.22 yaw=305.66
1 charge move=0,-0.22 yaw=306.42
1 charge move=0,-0.22 yaw=307.18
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
1 move=0,1 yaw=222.31
1 move=0,1 yaw=222.8
1 move=0,1 yaw=223.29
1 move=0,1 yaw=223.78
1 move=0,1 yaw=224.27
1 charge move=1,0.27 yaw=223.66 pitch=0
1 charge move=1,0.27 yaw=222.72
1 charge move=1,0.27 yaw=221.78
1 charge move=1,0.27 yaw=220.84
1 charge move=1,0.27 yaw=219.9
1 charge move=1,0.27 yaw=218.96
1 charge move=1,0.27 yaw=218.02
1 charge move=1,0.27 yaw=217.08
1 charge move=1,0.27 yaw=216.14
1 charge move=1,0.27 yaw=215.2
1 charge move=1,0.27 yaw=214.26
1 charge move=1,0.27 yaw=213.32
1 charge move=1,0.27 yaw=212.38
1 charge move=1,0.27 yaw=211.44
1 charge move=1,0.27 yaw=210.5
1 charge move=1,0.27 yaw=209.56
1 charge move=1,0.27 yaw=208.62
1 charge move=1,0.27 yaw=207.68
1 charge move=1,0.27 yaw=206.74
1 charge move=1,0.27 yaw=205.8
1 charge move=1,0.27 yaw=204.86
22 charge move=-0.64,1 yaw=157.53 pitch=46.33
2 move=-0.64,1
111 charge move=-0.64,1
141 charge plant move=0,1 yaw=75.86 pitch=40.48
8 plant move=0,1
4 move=0,0.76 yaw=80.11 pitch=0
8 charge move=0,0.94 yaw=315
1 grab plant move=0,1 yaw=240.29 pitch=-4.47
10 move=0,1 yaw=225 pitch=64.7
1 charge move=0.23,1 yaw=180 pitch=0
5 plant move=-0.88,-0.72 yaw=231.08
5 charge plant move=1,1 yaw=315
1 charge move=-0.17,0.31
1 charge grab plant move=0.51,-0.22 yaw=294.1 pitch=-10.02
1 charge grab plant move=0,-0.94 yaw=90 pitch=-16.66
1 charge grab move=0.5,1 yaw=135 pitch=-79.58
1 grab move=0.3,0.49 yaw=246.72 pitch=-28.23
2 charge grab plant move=1,-0.61 yaw=27.41 pitch=0
2 grab plant move=0,1 yaw=93.17 pitch=-43.02
2 plant move=0,1 yaw=225 pitch=8.9
12 move=0,1 yaw=180 pitch=-72.33
6 grab move=0,-0.76 yaw=315 pitch=8.95
2 charge move=0,1 yaw=51.44 pitch=0
151 move=0,-1 yaw=25.04 pitch=36.11
23 charge plant move=0,1 yaw=90 pitch=0
8 plant move=0,1
68 charge move=0,1 yaw=324.49 pitch=-32.14
2 move=0,1
100 charge move=0,1
39 charge move=0.25,1 yaw=155.7 pitch=56.1
2 move=0.25,1
208 charge move=0.25,1
1 grab move=0.95,-1 yaw=173.39 pitch=17.94
1 grab move=0.95,-1 yaw=172.39
1 grab move=0.95,-1 yaw=171.39
1 grab move=0.95,-1 yaw=170.39
1 grab move=0.95,-1 yaw=169.39
1 grab move=0.95,-1 yaw=168.39
1 grab move=0.95,-1 yaw=167.39
1 grab move=0.95,-1 yaw=166.39
1 grab move=0.95,-1 yaw=165.39
1 grab move=0.95,-1 yaw=164.39
1 grab move=0.95,-1 yaw=163.39
1 grab move=0.95,-1 yaw=162.39
1 grab move=0.95,-1 yaw=161.39
1 grab move=0.95,-1 yaw=160.39
1 grab move=0.95,-1 yaw=159.39
1 grab move=0.95,-1 yaw=158.39
1 grab move=0.95,-1 yaw=157.39
1 grab move=0.95,-1 yaw=156.39
1 grab move=0.95,-1 yaw=155.39
1 grab move=0.95,-1 yaw=154.39
1 grab move=0.95,-1 yaw=153.39
1 grab move=0.95,-1 yaw=152.39
1 grab move=0.95,-1 yaw=151.39
1 grab move=0.95,-1 yaw=150.39
1 grab move=0.95,-1 yaw=149.39
1 grab move=0.95,-1 yaw=148.39
1 grab move=0.95,-1 yaw=147.39
1 grab move=0.95,-1 yaw=146.39
1 grab move=0.95,-1 yaw=145.39
1 grab move=0.95,-1 yaw=144.39
1 grab move=0.95,-1 yaw=143.39
1 grab move=0.95,-1 yaw=142.39
1 grab move=0.95,-1 yaw=141.39
1 grab move=0.95,-1 yaw=140.39
1 grab move=0.95,-1 yaw=139.39
1 grab move=0.95,-1 yaw=138.39
1 grab move=0.95,-1 yaw=137.39
1 grab move=0.95,-1 yaw=136.39
1 grab move=0.95,-1 yaw=135.39
1 grab move=0.95,-1 yaw=134.39
1 grab move=0.95,-1 yaw=133.39
1 grab move=0.95,-1 yaw=132.39
1 grab move=0.95,-1 yaw=131.39
1 grab move=0.95,-1 yaw=130.39
1 grab move=0.95,-1 yaw=129.39
1 grab move=0.95,-1 yaw=128.39
1 grab move=0.95,-1 yaw=127.39
1 grab move=0.95,-1 yaw=126.39
1 grab move=0.95,-1 yaw=125.39
1 grab move=0.95,-1 yaw=124.39
1 grab move=0.95,-1 yaw=123.39
1 grab move=0.95,-1 yaw=122.39
1 grab move=0.95,-1 yaw=121.39
1 grab move=0.95,-1 yaw=120.39
1 grab move=0.95,-1 yaw=119.39
1 grab move=0.95,-1 yaw=118.39
1 grab move=0.95,-1 yaw=117.39
1 grab move=0.95,-1 yaw=116.39
1 grab move=0.95,-1 yaw=115.39
1 grab move=0.95,-1 yaw=114.39
1 grab move=0.95,-1 yaw=113.39
1 grab move=0.95,-1 yaw=112.39
1 grab move=0.95,-1 yaw=111.39
1 grab move=0.95,-1 yaw=110.39
1 grab move=0.95,-1 yaw=109.39
1 grab move=0.95,-1 yaw=108.39
1 grab move=0.95,-1 yaw=107.39
1 grab move=0.95,-1 yaw=106.39
1 grab move=0.95,-1 yaw=105.39
1 grab move=0.95,-1 yaw=104.39
1 grab move=0.95,-1 yaw=103.39
1 grab move=0.95,-1 yaw=102.39
1 grab move=0.95,-1 yaw=101.39
1 grab move=0.95,-1 yaw=100.39
1 grab move=0.95,-1 yaw=99.39
1 grab move=0.95,-1 yaw=98.39
1 grab move=0.95,-1 yaw=97.39
1 grab move=0.95,-1 yaw=96.39
1 grab move=0.95,-1 yaw=95.39
1 grab move=0.95,-1 yaw=94.39
1 grab move=0.95,-1 yaw=93.39
1 grab move=0.95,-1 yaw=92.39
1 grab move=0.95,-1 yaw=91.39
1 grab move=0.95,-1 yaw=90.39
1 grab move=0.95,-1 yaw=89.39
1 grab move=0.95,-1 yaw=88.39
1 grab move=0.95,-1 yaw=87.39
1 grab move=0.95,-1 yaw=86.39
1 grab move=0.95,-1 yaw=85.39
1 grab move=0.95,-1 yaw=84.39
1 grab move=0.95,-1 yaw=83.39
1 grab move=0.95,-1 yaw=82.39
1 grab move=0.95,-1 yaw=81.39
1 grab move=0.95,-1 yaw=80.39
1 grab move=0.95,-1 yaw=79.39
1 grab move=0.95,-1 yaw=78.39
1 grab move=0.95,-1 yaw=77.39
1 grab move=0.95,-1 yaw=76.39
1 grab move=0.95,-1 yaw=75.39
1 grab move=0.95,-1 yaw=74.39
1 grab move=0.95,-1 yaw=73.39
1 grab move=0.95,-1 yaw=72.39
1 grab move=0.95,-1 yaw=71.39
1 grab move=0.95,-1 yaw=70.39
1 grab move=0.95,-1 yaw=69.39
1 grab move=0.95,-1 yaw=68.39
1 grab move=0.95,-1 yaw=67.39
1 grab move=0.95,-1 yaw=66.39
1 grab move=0.95,-1 yaw=65.39
1 grab move=0.95,-1 yaw=64.39
1 grab move=0.95,-1 yaw=63.39
1 grab move=0.95,-1 yaw=62.39
1 grab move=0.95,-1 yaw=61.39
1 grab move=0.95,-1 yaw=60.39
1 grab move=0.95,-1 yaw=59.39
1 grab move=0.95,-1 yaw=58.39
1 grab move=0.95,-1 yaw=57.39
1 grab move=0.95,-1 yaw=56.39
1 grab move=0.95,-1 yaw=55.39
1 grab move=0.95,-1 yaw=54.39
1 grab move=0.95,-1 yaw=53.39
1 grab move=0.95,-1 yaw=52.39
1 grab move=0.95,-1 yaw=51.39
1 grab move=0.95,-1 yaw=50.39
1 grab move=0.95,-1 yaw=49.39
1 grab move=0.95,-1 yaw=48.39
1 grab move=0.95,-1 yaw=47.39
1 grab move=0.95,-1 yaw=46.39
1 grab move=0.95,-1 yaw=45.39
1 grab move=0.95,-1 yaw=44.39
1 grab move=0.95,-1 yaw=43.39
1 grab move=0.95,-1 yaw=42.39
1 grab move=0.95,-1 yaw=41.39
1 grab move=0.95,-1 yaw=40.39
1 grab move=0.95,-1 yaw=39.39
1 grab move=0.95,-1 yaw=38.39
1 grab move=0.95,-1 yaw=37.39
1 grab move=0.95,-1 yaw=36.39
1 grab move=0.95,-1 yaw=35.39
1 grab move=0.95,-1 yaw=34.39
1 grab move=0.95,-1 yaw=33.39
1 grab move=0.95,-1 yaw=32.39
1 grab move=0.95,-1 yaw=31.39
1 grab move=0.95,-1 yaw=30.39
1 grab move=0.95,-1 yaw=29.39
1 grab move=0.95,-1 yaw=28.39
1 grab move=0.95,-1 yaw=27.39
1 grab move=0.95,-1 yaw=26.39
1 grab move=0.95,-1 yaw=25.39
1 grab move=0.95,-1 yaw=24.39
1 grab move=0.95,-1 yaw=23.39
1 grab move=0.95,-1 yaw=22.39
1 grab move=0.95,-1 yaw=21.39
1 grab move=0.95,-1 yaw=20.39
1 grab move=0.95,-1 yaw=19.39
1 grab move=0.95,-1 yaw=18.39
1 grab move=0.95,-1 yaw=17.39
1 grab move=0.95,-1 yaw=16.39
1 grab move=0.95,-1 yaw=15.39
1 grab move=0.95,-1 yaw=14.39
1 grab move=0.95,-1 yaw=13.39
1 grab move=0.95,-1 yaw=12.39
1 grab move=0.95,-1 yaw=11.39
1 grab move=0.95,-1 yaw=10.39
1 grab move=0.95,-1 yaw=9.39
1 grab move=0.95,-1 yaw=8.39
1 grab move=0.95,-1 yaw=7.39
1 grab move=0.95,-1 yaw=6.39
1 grab move=0.95,-1 yaw=5.39
1 grab move=0.95,-1 yaw=4.39
1 grab move=0.95,-1 yaw=3.39
1 grab move=0.95,-1 yaw=2.39
1 grab move=0.95,-1 yaw=1.39
1 grab move=0.95,-1 yaw=0.39
1 grab move=0.95,-1 yaw=359.39
1 grab move=0.95,-1 yaw=358.39
1 grab move=0.95,-1 yaw=357.39
1 grab move=0.95,-1 yaw=356.39
1 grab move=0.95,-1 yaw=355.39
1 grab move=0.95,-1 yaw=354.39
1 grab move=0.95,-1 yaw=353.39
1 grab move=0.95,-1 yaw=352.39
1 grab move=0.95,-1 yaw=351.39
1 grab move=0.95,-1 yaw=350.39
1 grab move=0.95,-1 yaw=349.39
1 grab move=0.95,-1 yaw=348.39
1 grab move=0.95,-1 yaw=347.39
1 grab move=0.95,-1 yaw=346.39
1 grab move=0.95,-1 yaw=345.39
1 grab move=0.95,-1 yaw=344.39
1 grab move=0.95,-1 yaw=343.39
1 grab move=0.95,-1 yaw=342.39
1 grab move=0.95,-1 yaw=341.39
1 grab move=0.95,-1 yaw=340.39
1 grab move=0.95,-1 yaw=339.39
1 grab move=0.95,-1 yaw=338.39
1 grab move=0.95,-1 yaw=337.39
1 grab move=0.95,-1 yaw=336.39
1 grab move=0.95,-1 yaw=335.39
1 grab move=0.95,-1 yaw=334.39
1 grab move=0.95,-1 yaw=333.39
1 grab move=0.95,-1 yaw=332.39
1 grab move=0.95,-1 yaw=331.39
1 grab move=0.95,-1 yaw=330.39
1 grab move=0.95,-1 yaw=329.39
1 grab move=0.95,-1 yaw=328.39
1 grab move=0.95,-1 yaw=327.39
1 grab move=0.95,-1 yaw=326.39
1 grab move=0.95,-1 yaw=325.39
1 grab move=0.95,-1 yaw=324.39
1 grab move=0.95,-1 yaw=323.39
1 grab move=0.95,-1 yaw=322.39
1 grab move=0.95,-1 yaw=321.39
1 grab move=0.95,-1 yaw=320.39
1 grab move=0.95,-1 yaw=319.39
1 grab move=0.95,-1 yaw=318.39
1 grab move=0.95,-1 yaw=317.39
1 grab move=0.95,-1 yaw=316.39
1 grab move=0.95,-1 yaw=315.39
1 grab move=0.95,-1 yaw=314.39
1 grab move=0.95,-1 yaw=313.39
1 grab move=0.95,-1 yaw=312.39
1 grab move=0.95,-1 yaw=311.39
1 grab move=0.95,-1 yaw=310.39
1 grab move=0.95,-1 yaw=309.39
1 grab move=0.95,-1 yaw=308.39
1 plant move=-0.42,-0.57 yaw=90 pitch=0
1 plant move=-0.42,-0.57 yaw=87.26
1 plant move=-0.42,-0.57 yaw=84.52
1 plant move=-0.42,-0.57 yaw=81.78
1 plant move=-0.42,-0.57 yaw=79.04
1 plant move=-0.42,-0.57 yaw=76.3
1 plant move=-0.42,-0.57 yaw=73.56
1 plant move=-0.42,-0.57 yaw=70.82
1 plant move=-0.42,-0.57 yaw=68.08
1 plant move=-0.42,-0.57 yaw=65.34
1 plant move=-0.42,-0.57 yaw=62.6
1 plant move=-0.42,-0.57 yaw=59.86
1 plant move=-0.42,-0.57 yaw=57.12
1 plant move=-0.42,-0.57 yaw=54.38
1 plant move=-0.42,-0.57 yaw=51.64
1 plant move=-0.42,-0.57 yaw=48.9
1 plant move=-0.42,-0.57 yaw=46.16
1 plant move=-0.42,-0.57 yaw=43.42
1 plant move=-0.42,-0.57 yaw=40.68
1 plant move=-0.42,-0.57 yaw=37.94
1 plant move=-0.42,-0.57 yaw=35.2
1 plant move=-0.42,-0.57 yaw=32.46
1 plant move=-0.42,-0.57 yaw=29.72
1 plant move=-0.42,-0.57 yaw=26.98
1 plant move=-0.42,-0.57 yaw=24.24
1 plant move=-0.42,-0.57 yaw=21.5
1 plant move=-0.42,-0.57 yaw=18.76
1 plant move=-0.42,-0.57 yaw=16.02
1 plant move=-0.42,-0.57 yaw=13.28
1 plant move=-0.42,-0.57 yaw=10.54
1 plant move=-0.42,-0.57 yaw=7.8
1 plant move=-0.42,-0.57 yaw=5.06
1 plant move=-0.42,-0.57 yaw=2.32
1 plant move=-0.42,-0.57 yaw=359.58
1 plant move=-0.42,-0.57 yaw=356.84
1 plant move=-0.42,-0.57 yaw=354.1
1 plant move=-0.42,-0.57 yaw=351.36
1 plant move=-0.42,-0.57 yaw=348.62
1 plant move=-0.42,-0.57 yaw=345.88
1 plant move=-0.42,-0.57 yaw=343.14
1 plant move=-0.42,-0.57 yaw=340.4
1 plant move=-0.42,-0.57 yaw=337.66
1 plant move=-0.42,-0.57 yaw=334.92
1 plant move=-0.42,-0.57 yaw=332.18
1 plant move=-0.42,-0.57 yaw=329.44
1 plant move=-0.42,-0.57 yaw=326.7
1 plant move=-0.42,-0.57 yaw=323.96
1 plant move=-0.42,-0.57 yaw=321.22
1 plant move=-0.42,-0.57 yaw=318.48
1 plant move=-0.42,-0.57 yaw=315.74
1 plant move=-0.42,-0.57 yaw=313
1 plant move=-0.42,-0.57 yaw=310.26
1 plant move=-0.42,-0.57 yaw=307.52
1 plant move=-0.42,-0.57 yaw=304.78
1 plant move=-0.42,-0.57 yaw=302.04
1 plant move=-0.42,-0.57 yaw=299.3
1 plant move=-0.42,-0.57 yaw=296.56
1 plant move=-0.42,-0.57 yaw=293.82
1 plant move=-0.42,-0.57 yaw=291.08
1 plant move=-0.42,-0.57 yaw=288.34
1 plant move=-0.42,-0.57 yaw=285.6
1 plant move=-0.42,-0.57 yaw=282.86
1 plant move=-0.42,-0.57 yaw=280.12
1 plant move=-0.42,-0.57 yaw=277.38
1 plant move=-0.42,-0.57 yaw=274.64
1 plant move=-0.42,-0.57 yaw=271.9
1 plant move=-0.42,-0.57 yaw=269.16
1 plant move=-0.42,-0.57 yaw=266.42
1 plant move=-0.42,-0.57 yaw=263.68
1 plant move=-0.42,-0.57 yaw=260.94
1 plant move=-0.42,-0.57 yaw=258.2
1 plant move=-0.42,-0.57 yaw=255.46
1 plant move=-0.42,-0.57 yaw=252.72
1 plant move=-0.42,-0.57 yaw=249.98
1 plant move=-0.42,-0.57 yaw=247.24
1 plant move=-0.42,-0.57 yaw=244.5
1 plant move=-0.42,-0.57 yaw=241.76
1 plant move=-0.42,-0.57 yaw=239.02
1 plant move=-0.42,-0.57 yaw=236.28
1 plant move=-0.42,-0.57 yaw=233.54
1 plant move=-0.42,-0.57 yaw=230.8
1 plant move=-0.42,-0.57 yaw=228.06
1 plant move=-0.42,-0.57 yaw=225.32
1 plant move=-0.42,-0.57 yaw=222.58
1 plant move=-0.42,-0.57 yaw=219.84
1 plant move=-0.42,-0.57 yaw=217.1
1 plant move=-0.42,-0.57 yaw=214.36
1 plant move=-0.42,-0.57 yaw=211.62
1 plant move=-0.42,-0.57 yaw=208.88
1 plant move=-0.42,-0.57 yaw=206.14
1 plant move=-0.42,-0.57 yaw=203.4
1 plant move=-0.42,-0.57 yaw=200.66
1 plant move=-0.42,-0.57 yaw=197.92
1 plant move=-0.42,-0.57 yaw=195.18
1 plant move=-0.42,-0.57 yaw=192.44
1 plant move=-0.42,-0.57 yaw=189.7
1 plant move=-0.42,-0.57 yaw=186.96
1 plant move=-0.42,-0.57 yaw=184.22
1 plant move=-0.42,-0.57 yaw=181.48
1 plant move=-0.42,-0.57 yaw=178.74
1 plant move=-0.42,-0.57 yaw=176
1 plant move=-0.42,-0.57 yaw=173.26
1 plant move=-0.42,-0.57 yaw=170.52
1 plant move=-0.42,-0.57 yaw=167.78
1 plant move=-0.42,-0.57 yaw=165.04
1 plant move=-0.42,-0.57 yaw=162.3
1 plant move=-0.42,-0.57 yaw=159.56
1 plant move=-0.42,-0.57 yaw=156.82
1 plant move=-0.42,-0.57 yaw=154.08
1 plant move=-0.42,-0.57 yaw=151.34
1 plant move=-0.42,-0.57 yaw=148.6
1 plant move=-0.42,-0.57 yaw=145.86
1 plant move=-0.42,-0.57 yaw=143.12
1 plant move=-0.42,-0.57 yaw=140.38
1 plant move=-0.42,-0.57 yaw=137.64
1 plant move=-0.42,-0.57 yaw=134.9
1 plant move=-0.42,-0.57 yaw=132.16
1 plant move=-0.42,-0.57 yaw=129.42
1 plant move=-0.42,-0.57 yaw=126.68
1 plant move=-0.42,-0.57 yaw=123.94
1 plant move=-0.42,-0.57 yaw=121.2
1 plant move=-0.42,-0.57 yaw=118.46
1 plant move=-0.42,-0.57 yaw=115.72
1 plant move=-0.42,-0.57 yaw=112.98
1 plant move=-0.42,-0.57 yaw=110.24
1 plant move=-0.42,-0.57 yaw=107.5
1 plant move=-0.42,-0.57 yaw=104.76
1 plant move=-0.42,-0.57 yaw=102.02
1 plant move=-0.42,-0.57 yaw=99.28
1 plant move=-0.42,-0.57 yaw=96.54
1 plant move=-0.42,-0.57 yaw=93.8
1 plant move=-0.42,-0.57 yaw=91.06
1 plant move=-0.42,-0.57 yaw=88.32
1 plant move=-0.42,-0.57 yaw=85.58
1 plant move=-0.42,-0.57 yaw=82.84
1 plant move=-0.42,-0.57 yaw=80.1
1 plant move=-0.42,-0.57 yaw=77.36
1 plant move=-0.42,-0.57 yaw=74.62
1 plant move=-0.42,-0.57 yaw=71.88
1 plant move=-0.42,-0.57 yaw=69.14
1 plant move=-0.42,-0.57 yaw=66.4
1 plant move=-0.42,-0.57 yaw=63.66
1 plant move=-0.42,-0.57 yaw=60.92
1 plant move=-0.42,-0.57 yaw=58.18
1 plant move=-0.42,-0.57 yaw=55.44
1 plant move=-0.42,-0.57 yaw=52.7
1 plant move=-0.42,-0.57 yaw=49.96
1 plant move=-0.42,-0.57 yaw=47.22
1 plant move=-0.42,-0.57 yaw=44.48
1 plant move=-0.42,-0.57 yaw=41.74
1 plant move=-0.42,-0.57 yaw=39
1 plant move=-0.42,-0.57 yaw=36.26
1 plant move=-0.42,-0.57 yaw=33.52
1 plant move=-0.42,-0.57 yaw=30.78
1 plant move=-0.42,-0.57 yaw=28.04
1 plant move=-0.42,-0.57 yaw=25.3
1 plant move=-0.42,-0.57 yaw=22.56
1 plant move=-0.42,-0.57 yaw=19.82
1 plant move=-0.42,-0.57 yaw=17.08
1 plant move=-0.42,-0.57 yaw=14.34
1 plant move=-0.42,-0.57 yaw=11.6
1 plant move=-0.42,-0.57 yaw=8.86
1 plant move=-0.42,-0.57 yaw=6.12
1 plant move=-0.42,-0.57 yaw=3.38
1 plant move=-0.42,-0.57 yaw=0.64
1 plant move=-0.42,-0.57 yaw=357.9
1 plant move=-0.42,-0.57 yaw=355.16
1 plant move=-0.42,-0.57 yaw=352.42
1 plant move=-0.42,-0.57 yaw=349.68
1 plant move=-0.42,-0.57 yaw=346.94
1 plant move=-0.42,-0.57 yaw=344.2
1 plant move=-0.42,-0.57 yaw=341.46
1 plant move=-0.42,-0.57 yaw=338.72
1 plant move=-0.42,-0.57 yaw=335.98
1 plant move=-0.42,-0.57 yaw=333.24
1 plant move=-0.42,-0.57 yaw=330.5
1 plant move=-0.42,-0.57 yaw=327.76
1 plant move=-0.42,-0.57 yaw=325.02
1 plant move=-0.42,-0.57 yaw=322.28
1 plant move=-0.42,-0.57 yaw=319.54
1 plant move=-0.42,-0.57 yaw=316.8
1 charge move=0.19,1 yaw=135 pitch=-62.72
1 charge move=0.19,1 yaw=140.54
1 charge move=0.19,1 yaw=146.08
1 charge move=0.19,1 yaw=151.62
1 charge move=0.19,1 yaw=157.16
1 charge move=0.19,1 yaw=162.7
1 charge move=0.19,1 yaw=168.24
1 charge move=0.19,1 yaw=173.78
1 charge move=0.19,1 yaw=179.32
1 charge move=0.19,1 yaw=184.86
1 charge move=0.19,1 yaw=190.4
1 charge move=0.19,1 yaw=195.94
1 charge move=0.19,1 yaw=201.48
1 charge move=0.19,1 yaw=207.02
1 charge move=0.19,1 yaw=212.56
1 charge move=0.19,1 yaw=218.1
1 charge move=0.19,1 yaw=223.64
1 charge move=0.19,1 yaw=229.18
1 charge move=0.19,1 yaw=234.72
1 charge move=0.19,1 yaw=240.26
1 charge move=0.19,1 yaw=245.8
1 charge move=0.19,1 yaw=251.34
1 charge move=0.19,1 yaw=256.88
1 charge move=0.19,1 yaw=262.42
1 charge move=0.19,1 yaw=267.96
1 charge move=0.19,1 yaw=273.5
1 charge move=0.19,1 yaw=279.04
1 charge move=0.19,1 yaw=284.58
1 charge move=0.19,1 yaw=290.12
1 charge move=0.19,1 yaw=295.66
1 charge move=0.19,1 yaw=301.2
1 charge move=0.19,1 yaw=306.74
1 charge move=0.19,1 yaw=312.28
1 charge move=0.19,1 yaw=317.82
1 charge move=0.19,1 yaw=323.36
1 charge move=0.19,1 yaw=328.9
1 charge move=0.19,1 yaw=334.44
1 charge move=0.19,1 yaw=339.98
1 charge move=0.19,1 yaw=345.52
1 charge move=0.19,1 yaw=351.06
1 charge move=0.19,1 yaw=356.6
1 charge move=0.19,1 yaw=2.14
1 charge move=0.19,1 yaw=7.68
1 charge move=0.19,1 yaw=13.22
1 charge move=0.19,1 yaw=18.76
1 charge move=0.19,1 yaw=24.3
1 charge move=0.19,1 yaw=29.84
1 charge move=0.19,1 yaw=35.38
1 charge move=0.19,1 yaw=40.92
1 charge move=0.19,1 yaw=46.46
1 charge move=0.19,1 yaw=52
1 charge move=0.19,1 yaw=57.54
1 charge move=0.19,1 yaw=63.08
1 charge move=0.19,1 yaw=68.62
1 charge move=0.19,1 yaw=74.16
1 charge move=0.19,1 yaw=79.7
1 charge move=0.19,1 yaw=85.24
1 charge move=0.19,1 yaw=90.78
1 charge move=0.19,1 yaw=96.32
1 charge move=0.19,1 yaw=101.86
1 charge move=0.19,1 yaw=107.4
1 charge move=0.19,1 yaw=112.94
1 charge move=0.19,1 yaw=118.48
1 charge move=0.19,1 yaw=124.02
1 charge move=0.19,1 yaw=129.56
1 charge move=0.19,1 yaw=135.1
1 move=0.19,1 yaw=140.64
1 move=0.19,1 yaw=146.18
1 charge move=0.19,1 yaw=151.72
1 charge move=0.19,1 yaw=157.26
1 charge move=0.19,1 yaw=162.8
1 charge move=0.19,1 yaw=168.34
1 charge move=0.19,1 yaw=173.88
1 charge move=0.19,1 yaw=179.42
1 charge move=0.19,1 yaw=184.96
1 charge move=0.19,1 yaw=190.5
1 charge move=0.19,1 yaw=196.04
1 charge move=0.19,1 yaw=201.58
1 charge move=0.19,1 yaw=207.12
1 charge move=0.19,1 yaw=212.66
1 charge move=0.19,1 yaw=218.2
1 charge move=0.19,1 yaw=223.74
1 charge move=0.19,1 yaw=229.28
1 charge move=0.19,1 yaw=234.82
1 charge move=0.19,1 yaw=240.36
1 charge move=0.19,1 yaw=245.9
1 charge move=0.19,1 yaw=251.44
1 charge move=0.19,1 yaw=256.98
1 charge move=0.19,1 yaw=262.52
1 charge move=0.19,1 yaw=268.06
1 charge move=0.19,1 yaw=273.6
1 charge move=0.19,1 yaw=279.14
1 charge move=0.19,1 yaw=284.68
1 charge move=0.19,1 yaw=290.22
1 charge move=0.19,1 yaw=295.76
1 charge move=0.19,1 yaw=301.3
1 charge move=0.19,1 yaw=306.84
1 charge move=0.19,1 yaw=312.38
1 charge move=0.19,1 yaw=317.92
1 charge move=0.19,1 yaw=323.46
1 charge move=0.19,1 yaw=329
1 charge move=0.19,1 yaw=334.54
1 charge move=0.19,1 yaw=340.08
1 charge move=0.19,1 yaw=345.62
1 charge move=0.19,1 yaw=351.16
1 charge move=0.19,1 yaw=356.7
1 charge move=0.19,1 yaw=2.24
1 charge move=0.19,1 yaw=7.78
1 charge move=0.19,1 yaw=13.32
1 charge move=0.19,1 yaw=18.86
1 charge move=0.19,1 yaw=24.4
1 charge move=0.19,1 yaw=29.94
1 charge move=0.19,1 yaw=35.48
1 charge move=0.19,1 yaw=41.02
1 charge move=0.19,1 yaw=46.56
1 charge move=0.19,1 yaw=52.1
1 charge move=0.19,1 yaw=57.64
1 charge move=0.19,1 yaw=63.18
1 charge move=0.19,1 yaw=68.72
1 charge move=0.19,1 yaw=74.26
1 charge move=0.19,1 yaw=79.8
1 charge move=0.19,1 yaw=85.34
1 charge move=0.19,1 yaw=90.88
1 charge move=0.19,1 yaw=96.42
1 charge move=0.19,1 yaw=101.96
1 charge move=0.19,1 yaw=107.5
1 charge move=0.19,1 yaw=113.04
1 charge move=0.19,1 yaw=118.58
1 charge move=0.19,1 yaw=124.12
1 charge move=0.19,1 yaw=129.66
1 charge move=0.19,1 yaw=135.2
1 charge move=0.19,1 yaw=140.74
1 charge move=0.19,1 yaw=146.28
1 charge move=0.19,1 yaw=151.82
1 charge move=0.19,1 yaw=157.36
1 charge move=0.19,1 yaw=162.9
1 charge move=0.19,1 yaw=168.44
1 charge move=0.19,1 yaw=173.98
1 charge move=0.19,1 yaw=179.52
1 charge move=0.19,1 yaw=185.06
1 charge move=0.19,1 yaw=190.6
1 charge move=0.19,1 yaw=196.14
1 charge move=0.19,1 yaw=201.68
1 charge move=0.19,1 yaw=207.22
1 charge move=0.19,1 yaw=212.76
1 charge move=0.19,1 yaw=218.3
1 charge move=0.19,1 yaw=223.84
1 charge move=0.19,1 yaw=229.38
1 charge move=0.19,1 yaw=234.92
1 charge move=0.19,1 yaw=240.46
1 charge move=0.19,1 yaw=246
1 charge move=0.19,1 yaw=251.54
1 charge move=0.19,1 yaw=257.08
1 charge move=0.19,1 yaw=262.62
1 charge move=0.19,1 yaw=268.16
1 charge move=0.19,1 yaw=273.7
1 charge move=0.19,1 yaw=279.24
48 charge move=0,1 yaw=82.99 pitch=0
1 move=0,1
38 charge move=0,1
1 charge move=1,1 yaw=209.21 pitch=22.41
1 charge move=1,1 yaw=205.23
1 charge move=1,1 yaw=201.25
1 charge move=1,1 yaw=197.27
1 charge move=1,1 yaw=193.29
1 charge move=1,1 yaw=189.31
1 charge move=1,1 yaw=185.33
1 charge move=1,1 yaw=181.35
1 charge move=1,1 yaw=177.37
1 charge move=1,1 yaw=173.39
1 charge move=1,1 yaw=169.41
1 charge move=1,1 yaw=165.43
1 charge move=1,1 yaw=161.45
1 plant move=-0.83,-0.18 yaw=196.89 pitch=0
1 plant move=-0.83,-0.18 yaw=192.91
1 plant move=-0.83,-0.18 yaw=188.93
1 plant move=-0.83,-0.18 yaw=184.95
1 plant move=-0.83,-0.18 yaw=180.97
1 plant move=-0.83,-0.18 yaw=176.99
1 charge move=0,1 yaw=135 pitch=33.17
1 charge move=0,1 yaw=131.02
1 charge move=0,1 yaw=127.04
1 charge move=0,1 yaw=123.06
1 charge move=0,1 yaw=119.08
1 charge move=0,1 yaw=115.1
1 charge move=0,1 yaw=111.12
1 charge move=0,1 yaw=107.14
1 charge move=0,1 yaw=103.16
1 grab move=0,1 yaw=343.29 pitch=86.55
1 grab move=0,1 yaw=339.31
1 charge move=1,-0.74 yaw=16.7 pitch=0
1 charge move=-0.83,1 yaw=107.85
1 move=1,1 yaw=333.92
1 move=1,1 yaw=329.94
1 charge grab plant move=0,1 yaw=270
1 charge grab plant move=0,1 yaw=266.02
1 charge move=-0.43,1 yaw=165.7
1 charge move=-0.43,1 yaw=161.72
1 charge move=-0.43,1 yaw=157.74
1 charge move=-0.43,1 yaw=153.76
1 charge move=-0.43,1 yaw=149.78
1 charge move=-0.43,1 yaw=145.8
1 charge move=-0.43,1 yaw=141.82
1 charge move=-0.43,1 yaw=137.84
1 charge move=-0.43,1 yaw=133.86
1 charge move=-0.43,1 yaw=129.88
1 charge move=-0.43,1 yaw=125.9
1 charge move=-0.43,1 yaw=121.92
1 charge move=-0.43,1 yaw=117.94
1 charge move=-0.43,1 yaw=113.96
1 charge move=-0.43,1 yaw=109.98
1 charge move=-0.43,1 yaw=106
1 charge grab plant move=-0.73,1 yaw=53.47
1 charge grab plant move=-0.73,1 yaw=49.49
1 charge move=0,1 yaw=270 pitch=30.83
1 charge move=0,1 yaw=266.02
1 charge move=0,1 yaw=262.04
1 charge move=0,1 yaw=258.06
1 charge move=0,1 yaw=254.08
1 charge move=0,1 yaw=250.1
1 move=0,1 yaw=270 pitch=-42.59
1 move=0,1 yaw=266.02
1 charge grab plant move=0,1 yaw=0 pitch=69.29
1 charge grab plant move=0,1 yaw=356.02
1 charge grab plant move=0,1 yaw=301.76 pitch=0
1 charge grab plant move=0,1 yaw=297.78
1 charge grab plant move=0,1 yaw=293.8
1 charge grab plant move=0,1 yaw=289.82
1 charge grab plant move=0,1 yaw=285.84
1 charge grab plant move=0,1 yaw=281.86
1 charge grab plant move=0,1 yaw=277.88
1 charge grab plant move=0,1 yaw=273.9
1 move=-0.51,1 yaw=180
1 move=-0.51,1 yaw=176.02
1 move=0.09,-0.02 yaw=343.79
1 move=0.09,-0.02 yaw=339.81
1 move=0.09,-0.02 yaw=335.83
1 move=0.09,-0.02 yaw=331.85
1 move=0.09,-0.02 yaw=327.87
1 move=0.09,-0.02 yaw=323.89
1 move=0.09,-0.02 yaw=319.91
1 move=0.09,-0.02 yaw=315.93
1 move=0.09,-0.02 yaw=311.95
1 move=0.09,-0.02 yaw=307.97
1 move=0.09,-0.02 yaw=303.99
1 move=0.09,-0.02 yaw=300.01
1 charge move=0,-0.66 yaw=125.05
1 charge move=0,-0.66 yaw=121.07
1 charge grab plant yaw=258.2
1 charge grab plant yaw=254.22
1 charge grab plant yaw=250.24
1 charge grab plant yaw=246.26
1 charge grab plant yaw=242.28
1 charge grab plant yaw=238.3
1 charge grab plant yaw=234.32
1 charge grab plant yaw=230.34
1 charge grab plant yaw=226.36
1 plant move=0,1 yaw=315 pitch=-24.74
1 charge plant move=-0.17,1 yaw=270 pitch=0
1 charge plant move=-0.17,1 yaw=266.02
1 charge plant move=-0.26,-0.43 yaw=126.23
1 charge plant move=-0.26,-0.43 yaw=122.25
1 charge grab move=-0.52,-0.09 yaw=185.3 pitch=-80.07
1 charge grab move=-0.52,-0.09 yaw=181.32
1 charge grab move=-0.52,-0.09 yaw=177.34
1 charge grab move=-0.52,-0.09 yaw=173.36
1 charge grab move=-0.52,-0.09 yaw=169.38
1 charge grab move=-0.52,-0.09 yaw=165.4
1 charge grab move=-0.52,-0.09 yaw=161.42
1 charge move=-0.26,1 yaw=218.74 pitch=-54.15
1 charge move=-0.26,1 yaw=214.76
1 charge move=-0.26,1 yaw=210.78
1 grab move=0.43,0.89 yaw=315 pitch=0
1 grab move=0.43,0.89 yaw=311.02
1 grab move=0.43,0.89 yaw=307.04
1 grab move=0.43,0.89 yaw=303.06
1 grab move=0.43,0.89 yaw=299.08
1 grab move=0.43,0.89 yaw=295.1
1 grab move=0.43,0.89 yaw=291.12
1 grab move=0.43,0.89 yaw=287.14
1 grab move=0.43,0.89 yaw=283.16
1 charge grab plant move=0.17,1 yaw=225
1 charge grab plant move=0.17,1 yaw=221.02
1 charge grab plant move=0.17,1 yaw=217.04
1 move=0.53,1 yaw=135 pitch=-68.06
1 move=0.53,1 yaw=131.02
1 move=0.53,1 yaw=127.04
1 move=0.53,1 yaw=123.06
1 move=0.53,1 yaw=119.08
1 move=0.53,1 yaw=115.1
1 charge plant move=0,0.33 yaw=304.85 pitch=0
1 charge plant move=0,0.33 yaw=300.87
1 charge plant move=0,0.33 yaw=296.89
1 charge plant move=0,0.33 yaw=292.91
1 charge plant move=0,0.33 yaw=288.93
1 charge plant move=0,0.33 yaw=284.95
1 charge plant move=0,0.33 yaw=280.97
1 charge plant move=0,0.33 yaw=276.99
1 charge plant move=0,0.33 yaw=273.01
1 charge plant move=0,0.33 yaw=269.03
1 charge plant move=0,0.33 yaw=265.05
1 move=0,1 yaw=166.52
1 move=0,1 yaw=162.54
77 charge move=0,1 yaw=160.21 pitch=-55.46
1 move=0,1
45 charge move=0,1
18 charge move=-0.22,1 yaw=225.58 pitch=0

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 240 mover_arrived mover:1
event 273 bounce default
event 301 mover_started mover:1
event 341 bounce penalty meter=1
event 379 bounce default
event 447 bounce default
event 480 mover_arrived mover:0
event 481 mover_started mover:0
event 515 bounce default
event 540 mover_arrived mover:1
event 583 plant
event 601 mover_started mover:1
event 739 bounce default
event 806 bounce power meter=0.69 released=-1
event 840 mover_arrived mover:1
event 901 mover_started mover:1
event 944 bounce power meter=0.33 combo=1
event 960 mover_arrived mover:0
event 961 mover_started mover:0
event 1046 miss meter=0.78 by=-15
event 1046 bounce penalty meter=0.78 released=-26
event 1091 bounce default
event 1140 mover_arrived mover:1
event 1159 bounce default
event 1201 mover_started mover:1
event 1227 bounce default
event 1295 bounce default
event 1363 bounce default
event 1431 bounce default
event 1440 mover_arrived mover:0
event 1440 mover_arrived mover:1
event 1441 mover_started mover:0
event 1498 miss meter=1 by=55
event 1499 bounce penalty meter=1
event 1501 mover_started mover:1
event 1537 bounce power meter=0.35 released=-3
event 1726 killbox
event 1726 respawn
event 1727 plant
event 1728 bounce default
event 1733 post_coyote_bounce power meter=0.05 released=5
event 1740 mover_arrived mover:1
event 1801 mover_started mover:1
event 1801 bounce power meter=0.47 released=-1 combo=1
event 1917 bounce power meter=1 released=-8 combo=2
event 1920 mover_arrived mover:0
event 1921 mover_started mover:0
event 2040 mover_arrived mover:1
event 2087 bounce power meter=0.14 released=-7 combo=3
event 2101 mover_started mover:1
event 2169 plant
event 2171 bounce default
event 2172 post_coyote_bounce power meter=0.01 released=1
event 2239 miss meter=0.06 by=-20
event 2239 bounce penalty meter=0.06 released=-31
event 2306 bounce default
event 2340 mover_arrived mover:1
event 2374 bounce default
event 2400 mover_arrived mover:0
event 2401 mover_started mover:0
event 2401 mover_started mover:1
event 2442 plant
event 2559 bounce default
event 2626 bounce power meter=0.06 released=-3
event 2640 mover_arrived mover:1
event 2701 mover_started mover:1
event 2701 bounce power meter=0.15 released=-1 combo=1
event 2784 bounce power meter=0.84 released=-1 combo=2
event 2880 mover_arrived mover:0
event 2881 mover_started mover:0
event 2938 miss meter=0.11 by=-56
event 2938 bounce penalty meter=0.11 released=-67
event 2940 mover_arrived mover:1
event 3001 mover_started mover:1
event 3003 bounce default
event 3071 bounce default
event 3139 bounce power meter=0.45 released=-1
event 3240 mover_arrived mover:1
event 3253 plant
event 3301 mover_started mover:1
event 3360 mover_arrived mover:0
event 3361 mover_started mover:0
event 3392 bounce power meter=1
event 3540 mover_arrived mover:1
event 3561 miss meter=0.02 by=-85
event 3561 bounce penalty meter=0.02 released=-96
event 3601 mover_started mover:1
event 3629 plant
event 3639 bounce power meter=0.09
event 3716 bounce power meter=0.71 released=-1 combo=1
event 3840 mover_arrived mover:0
event 3840 mover_arrived mover:1
event 3841 mover_started mover:0
event 3857 bounce power meter=1 released=-1 combo=2
event 3901 mover_started mover:1
event 4094 killbox
event 4094 respawn
event 4095 bounce default
event 4140 mover_arrived mover:1
event 4163 bounce default
event 4201 mover_started mover:1
event 4231 bounce default
event 4299 plant
event 4320 mover_arrived mover:0
event 4321 mover_started mover:0
event 4440 mover_arrived mover:1
event 4473 bounce default
event 4501 mover_started mover:1
event 4540 bounce power meter=0.69 released=-1
event 4678 bounce power meter=1 combo=1
event 4740 mover_arrived mover:1
event 4800 mover_arrived mover:0
event 4801 mover_started mover:0
event 4801 mover_started mover:1
event 4817 plant
event 4819 bounce default
event 4829 post_coyote_bounce power meter=0.11 released=10
event 4937 bounce power meter=0.8 combo=1
pose rider position 0:0,0,0 1:0,0,0 10:-0.01,0.38,0.37 21:-0.06,0.83,0.67 32:-0.19,1.27,0.8 43:-0.42,1.67,0.76 54:-0.74,1.99,0.55
pose rider position 64:-1.1,2.21,0.22 69:-1.29,2.27,0 78:-1.58,2.03,0.37 89:-1.85,1.67,0.67 100:-2.03,1.25,0.8 111:-2.08,0.79,0.76
pose rider position 122:-2.02,0.35,0.55 132:-1.94,0.07,0.22 137:-1.93,-0.01,0 146:-2.1,0.29,0.37 157:-2.33,0.69,0.67 168:-2.55,1.09,0.8
pose rider position 179:-2.78,1.49,0.76 190:-3.01,1.88,0.55 200:-3.22,2.24,0.22 205:-3.33,2.42,0 214:-3.53,2.73,0.37 225:-3.79,3.11,0.67
pose rider position 236:-4.05,3.49,0.8 247:-4.32,3.86,0.76 258:-4.6,4.23,0.55 268:-4.85,4.55,0.22 273:-4.99,4.72,0 282:-5.22,4.99,0.37
pose rider position 292:-5.38,5.24,0.65 302:-5.42,5.39,0.79 313:-5.38,5.45,0.78 324:-5.26,5.42,0.6 335:-5.25,5.41,0.26 341:-5.3,5.43,0
pose rider position 351:-5.57,5.58,0.2 362:-5.96,5.79,0.25 372:-6.34,5.97,0.15 379:-6.61,6.08,0 388:-6.98,6.13,0.37 399:-7.44,6.18,0.67
pose rider position 410:-7.89,6.21,0.8 421:-8.35,6.22,0.76 432:-8.81,6.22,0.55 442:-9.23,6.21,0.22 447:-9.43,6.2,0 452:-9.64,6.17,0.22
pose rider position 462:-9.65,6.1,0.55 472:-9.65,6.02,0.75 483:-9.65,5.92,0.8 493:-9.65,5.81,0.7 503:-9.65,5.7,0.46 513:-9.65,5.57,0.09
pose rider position 515:-9.65,5.54,0 524:-9.65,5.36,0.37 535:-9.65,5.13,0.67 546:-9.65,4.88,0.8 557:-9.65,4.62,0.76 568:-9.65,4.34,0.55
pose rider position 578:-9.65,4.08,0.22 583:-9.65,3.93,0 738:-9.65,3.93,0 747:-9.39,3.66,0.37 758:-9.15,3.27,0.67 769:-9.02,2.88,0.8
pose rider position 778:-8.99,2.66,0.78 789:-8.98,2.52,0.6 800:-9.05,2.35,0.26 806:-9.11,2.23,0 816:-9.32,1.58,0.89 827:-9.51,0.85,1.71
pose rider position 835:-9.65,0.32,2.19 845:-9.65,-0.33,2.68 855:-9.65,-0.99,3.03 866:-9.65,-1.71,3.25 877:-9.65,-2.44,3.3
pose rider position 887:-9.65,-3.09,3.2 896:-9.65,-3.68,2.99 905:-9.65,-4.27,2.68 916:-9.64,-5,2.13 926:-9.58,-5.65,1.49
pose rider position 935:-9.53,-6.24,0.8 944:-9.53,-6.83,0 948:-9.65,-7.05,0.27 958:-9.65,-7.59,0.86 969:-9.65,-8.1,1.34
pose rider position 979:-9.65,-8.42,1.63 990:-9.62,-8.58,1.79 1001:-9.5,-8.65,1.78 1012:-9.27,-8.73,1.6 1022:-8.98,-8.86,1.29
pose rider position 1032:-8.76,-9.04,0.85 1043:-8.68,-9.17,0.2 1046:-8.67,-9.17,0 1056:-8.75,-8.86,0.24 1066:-8.78,-8.46,0.34
pose rider position 1075:-8.73,-8.09,0.31 1085:-8.59,-7.75,0.15 1091:-8.5,-7.61,0 1100:-8.47,-7.91,0.37 1111:-8.51,-8.34,0.67
pose rider position 1122:-8.5,-8.8,0.8 1133:-8.43,-9.25,0.76 1144:-8.31,-9.69,0.55 1154:-8.17,-10.09,0.22 1159:-8.09,-10.28,0
pose rider position 1168:-7.91,-10.61,0.37 1179:-7.68,-11,0.67 1190:-7.44,-11.39,0.8 1201:-7.19,-11.78,0.76 1212:-6.94,-12.17,0.55
pose rider position 1222:-6.72,-12.51,0.22 1227:-6.6,-12.69,0 1236:-6.39,-13,0.37 1247:-6.14,-13.38,0.67 1258:-5.88,-13.76,0.8
pose rider position 1269:-5.63,-14.14,0.76 1280:-5.37,-14.52,0.55 1290:-5.13,-14.86,0.22 1295:-5.02,-15.04,0 1304:-4.82,-15.33,0.37
pose rider position 1313:-4.68,-15.54,0.63 1323:-4.61,-15.62,0.78 1333:-4.55,-15.59,0.79 1342:-4.44,-15.56,0.68 1351:-4.24,-15.55,0.46
pose rider position 1361:-3.93,-15.56,0.09 1363:-3.86,-15.57,0 1372:-3.49,-15.64,0.37 1383:-3.04,-15.74,0.67 1394:-2.6,-15.85,0.8
pose rider position 1405:-2.15,-15.96,0.76 1416:-1.71,-16.08,0.55 1426:-1.31,-16.19,0.22 1431:-1.11,-16.24,0 1440:-0.74,-16.34,0.37
pose rider position 1451:-0.3,-16.47,0.67 1462:0.14,-16.59,0.8 1473:0.58,-16.72,0.76 1484:1.02,-16.85,0.55 1494:1.41,-16.98,0.22
pose rider position 1499:1.6,-17.07,0 1509:1.76,-17.28,0.2 1520:1.95,-17.59,0.25 1530:2.13,-17.95,0.15 1537:2.25,-18.22,0
pose rider position 1546:2.38,-18.76,0.6 1557:2.53,-19.42,1.17 1567:2.66,-20.02,1.54 1577:2.78,-20.62,1.78 1588:2.9,-21.29,1.88
pose rider position 1599:3.01,-21.95,1.81 1609:3.1,-22.56,1.6 1619:3.18,-23.17,1.25 1629:3.24,-23.78,0.77 1640:3.26,-24.42,0.07
pose rider position 1650:3.2,-24.9,-0.71 1659:3.13,-25.25,-1.53 1669:3.07,-25.66,-2.57 1679:3.04,-26.06,-3.75 1689:2.99,-26.43,-5.07
pose rider position 1700:2.96,-26.83,-6.68 1711:2.91,-27.25,-8.46 1722:2.8,-27.65,-10.41 1725:2.78,-27.75,-10.97 1726:0,0,0
pose rider position 1727:0,0,0 1732:0.11,0.17,0.22 1743:-0.41,0.05,0.63 1754:-0.88,-0.15,0.86 1764:-1.28,-0.35,0.93 1774:-1.69,-0.54,0.86
pose rider position 1783:-2.05,-0.7,0.68 1793:-2.46,-0.88,0.35 1801:-2.79,-1.02,0 1811:-3.46,-1.27,0.74 1822:-4.18,-1.55,1.38
pose rider position 1832:-4.85,-1.8,1.82 1842:-5.51,-2.05,2.13 1853:-6.24,-2.33,2.3 1863:-6.91,-2.58,2.31 1873:-7.57,-2.82,2.18
pose rider position 1883:-8.24,-3.07,1.92 1893:-8.9,-3.32,1.51 1903:-9.57,-3.57,0.97 1904:-9.63,-3.59,0.9 1914:-9.64,-3.83,0.21
pose rider position 1917:-9.63,-3.89,0 1927:-9.22,-3.63,1.11 1937:-8.83,-3.35,2.08 1947:-8.44,-3.06,2.91 1956:-8.1,-2.79,3.54
pose rider position 1966:-7.73,-2.48,4.11 1976:-7.37,-2.17,4.54 1987:-7.09,-1.79,4.85 1997:-6.93,-1.42,4.99 2008:-6.86,-0.97,4.98
pose rider position 2019:-6.9,-0.51,4.8 2029:-7.02,-0.11,4.49 2039:-7.21,0.26,4.04 2049:-7.44,0.6,3.46 2059:-7.71,0.92,2.73
pose rider position 2069:-7.97,1.24,1.87 2079:-8.22,1.55,0.87 2086:-8.38,1.79,0.08 2087:-8.4,1.83,0 2097:-8.33,2.49,0.5
pose rider position 2108:-8.34,3.19,0.89 2119:-8.35,3.82,1.11 2130:-8.43,4.32,1.16 2141:-8.54,4.72,1.04 2151:-8.62,5.04,0.79
pose rider position 2162:-8.8,5.41,0.35 2169:-8.96,5.65,0 2170:-8.96,5.65,0 2173:-8.93,5.62,0.14 2184:-8.91,5.65,0.54 2194:-8.86,5.66,0.75
pose rider position 2205:-8.72,5.67,0.83 2216:-8.49,5.61,0.74 2227:-8.22,5.44,0.48 2238:-7.89,5.16,0.05 2239:-7.86,5.13,0
pose rider position 2249:-7.62,4.79,0.39 2259:-7.4,4.44,0.64 2270:-7.16,4.05,0.76 2280:-6.95,3.69,0.71 2289:-6.77,3.36,0.56
pose rider position 2299:-6.57,2.99,0.25 2305:-6.46,2.77,0 2306:-6.44,2.74,0 2315:-6.27,2.4,0.37 2326:-6.06,1.99,0.67 2337:-5.84,1.59,0.8
pose rider position 2348:-5.6,1.2,0.76 2359:-5.34,0.82,0.55 2369:-5.09,0.49,0.22 2374:-4.97,0.32,0 2383:-4.72,0.04,0.37
pose rider position 2394:-4.42,-0.3,0.67 2405:-4.11,-0.63,0.8 2416:-3.86,-0.85,0.76 2427:-3.67,-0.92,0.55 2437:-3.55,-0.87,0.22
pose rider position 2442:-3.49,-0.81,0 2558:-3.49,-0.81,0 2567:-3.25,-0.54,0.37 2578:-2.96,-0.22,0.67 2589:-2.68,0.05,0.8
pose rider position 2600:-2.44,0.22,0.76 2611:-2.17,0.38,0.55 2621:-1.93,0.48,0.22 2626:-1.81,0.51,0 2637:-1.48,0.58,0.49
pose rider position 2648:-1.09,0.68,0.8 2659:-0.66,0.81,0.95 2670:-0.23,0.94,0.93 2681:0.19,1.08,0.74 2692:0.6,1.27,0.38
pose rider position 2700:0.9,1.41,0.01 2701:0.94,1.43,0 2711:1.44,1.65,0.51 2721:1.94,1.87,0.87 2731:2.44,2.09,1.1 2741:2.94,2.32,1.19
pose rider position 2752:3.48,2.59,1.13 2762:3.97,2.84,0.92 2772:4.44,3.11,0.58 2782:4.92,3.39,0.1 2784:5.01,3.44,0 2794:5.49,3.93,1
pose rider position 2804:5.96,4.43,1.86 2815:6.46,5,2.65 2825:6.89,5.52,3.21 2834:7.28,6.01,3.61 2844:7.68,6.55,3.91 2854:8.01,7.08,4.08
pose rider position 2865:8.27,7.61,4.1 2876:8.58,8.09,3.95 2887:8.85,8.57,3.64 2897:9.07,9.02,3.2 2906:9.21,9.45,2.7 2916:9.28,9.95,2
pose rider position 2926:9.27,10.46,1.17 2938:9.15,11.05,0 2948:8.9,11.37,0.38 2959:8.59,11.7,0.64 2969:8.27,11.97,0.72
pose rider position 2979:7.93,12.21,0.67 2989:7.57,12.42,0.48 3000:7.16,12.62,0.11 3003:7.04,12.66,0 3012:6.67,12.72,0.37
pose rider position 3023:6.21,12.76,0.67 3034:5.76,12.77,0.8 3045:5.3,12.75,0.76 3056:4.84,12.7,0.55 3066:4.43,12.62,0.22
pose rider position 3071:4.23,12.57,0 3080:3.9,12.4,0.37 3085:3.71,12.35,0.53 3096:3.26,12.35,0.75 3107:2.8,12.4,0.8 3117:2.4,12.5,0.7
pose rider position 3127:1.99,12.58,0.46 3137:1.58,12.64,0.09 3139:1.49,12.64,0 3149:0.85,12.58,0.72 3159:0.22,12.52,1.3
pose rider position 3169:-0.42,12.44,1.74 3180:-1.12,12.36,2.07 3190:-1.75,12.27,2.22 3201:-2.14,12.53,2.22 3211:-2.52,12.71,2.08
pose rider position 3222:-2.97,12.86,1.76 3232:-3.38,12.95,1.33 3243:-3.85,13.01,0.69 3252:-4.23,13.03,0.04 3253:-4.27,13.04,0
pose rider position 3391:-4.27,13.04,0 3401:-4.09,13.77,1.11 3411:-3.89,14.46,2.08 3421:-3.7,15.04,2.91 3430:-3.57,15.49,3.54
pose rider position 3440:-3.42,15.9,4.11 3450:-3.31,16.26,4.54 3461:-3.32,16.65,4.85 3471:-3.38,17.03,4.99 3482:-3.54,17.38,4.98
pose rider position 3493:-3.82,17.69,4.8 3503:-4.16,17.91,4.49 3513:-4.55,18.07,4.04 3523:-4.96,18.16,3.46 3533:-5.37,18.19,2.73
pose rider position 3543:-5.79,18.18,1.87 3553:-6.2,18.13,0.87 3560:-6.49,18.08,0.08 3561:-6.53,18.07,0 3571:-6.92,17.93,0.4
pose rider position 3582:-7.35,17.77,0.68 3593:-7.78,17.6,0.79 3604:-8.2,17.43,0.73 3615:-8.62,17.24,0.5 3625:-8.99,17.14,0.15
pose rider position 3628:-9.1,17.13,0.01 3630:-9.14,17.13,0 3638:-9.14,17.13,0 3648:-9.13,17.65,0.47 3658:-9.07,18.1,0.8
pose rider position 3668:-8.93,18.46,0.99 3678:-8.71,18.76,1.04 3687:-8.43,18.98,0.97 3698:-8.02,19.17,0.73 3709:-7.57,19.27,0.32
pose rider position 3715:-7.32,19.28,0.02 3716:-7.28,19.28,0 3725:-6.65,19,0.82 3735:-5.96,18.66,1.6 3745:-5.28,18.31,2.24
pose rider position 3756:-4.54,17.91,2.78 3766:-3.87,17.54,3.13 3777:-3.14,17.12,3.35 3787:-2.48,16.73,3.4 3796:-1.89,16.37,3.34
pose rider position 3807:-1.17,15.93,3.1 3817:-0.52,15.52,2.74 3827:0.04,15.17,2.24 3838:0.5,14.9,1.53 3848:0.77,14.75,0.74
pose rider position 3856:0.89,14.7,0 3857:0.9,14.7,0 3867:0.26,15.25,1.11 3877:-0.39,15.79,2.08 3887:-1.04,16.33,2.91 3896:-1.62,16.82,3.54
pose rider position 3906:-2.27,17.36,4.11 3916:-2.92,17.89,4.54 3927:-3.64,18.48,4.85 3937:-4.3,19.02,4.99 3948:-5.02,19.6,4.98
pose rider position 3959:-5.74,20.19,4.8 3969:-6.4,20.72,4.49 3979:-7.05,21.25,4.04 3989:-7.71,21.77,3.46 3999:-8.37,22.3,2.73
pose rider position 4009:-9.03,22.83,1.87 4019:-9.69,23.36,0.87 4030:-10.41,23.94,-0.39 4041:-11.14,24.52,-1.82 4052:-11.87,25.1,-3.42
pose rider position 4063:-12.59,25.67,-5.19 4074:-13.28,26.27,-7.12 4085:-13.83,26.92,-9.23 4093:-14.15,27.4,-10.86 4094:0,0,0
pose rider position 4095:0,0,0 4104:0.37,0.05,0.37 4115:0.83,0.09,0.67 4126:1.29,0.1,0.8 4137:1.74,0.06,0.76 4148:2.19,-0.04,0.55
pose rider position 4158:2.58,-0.18,0.22 4163:2.77,-0.27,0 4172:3.03,-0.54,0.37 4183:3.31,-0.91,0.67 4194:3.54,-1.3,0.8
pose rider position 4205:3.72,-1.72,0.76 4216:3.84,-2.16,0.55 4226:3.89,-2.58,0.22 4231:3.88,-2.79,0 4240:3.73,-3.13,0.37
pose rider position 4251:3.51,-3.53,0.67 4262:3.24,-3.9,0.8 4273:2.92,-4.23,0.76 4284:2.55,-4.5,0.55 4294:2.19,-4.71,0.22
pose rider position 4299:2.01,-4.81,0 4472:2.01,-4.81,0 4481:1.79,-4.51,0.37 4492:1.46,-4.19,0.67 4503:1.08,-3.99,0.8 4513:0.83,-3.91,0.77
pose rider position 4522:0.72,-3.86,0.62 4532:0.69,-3.76,0.33 4540:0.66,-3.6,0 4550:0.21,-3.08,0.89 4561:-0.36,-2.57,1.71
pose rider position 4572:-0.92,-2.2,2.36 4582:-1.31,-1.96,2.8 4593:-1.6,-1.69,3.13 4604:-1.84,-1.32,3.29 4615:-2.12,-0.95,3.28
pose rider position 4625:-2.43,-0.68,3.12 4635:-2.77,-0.47,2.83 4645:-3.07,-0.18,2.4 4656:-3.34,0.19,1.77 4667:-3.54,0.6,0.96
pose rider position 4678:-3.68,1.03,0 4688:-3.68,1.86,1.11 4698:-3.67,2.68,2.08 4708:-3.64,3.51,2.91 4717:-3.61,4.25,3.54
pose rider position 4727:-3.63,5.07,4.11 4737:-3.68,5.85,4.54 4748:-3.76,6.66,4.85 4758:-3.85,7.31,4.99 4769:-4.03,8,4.98
pose rider position 4778:-4.19,8.5,4.84 4787:-4.32,8.9,4.6 4797:-4.45,9.26,4.19 4807:-4.59,9.59,3.65 4816:-4.69,9.83,3.04
pose rider position 4818:-4.7,9.85,3 4827:-4.64,9.62,3.37 4834:-4.54,9.3,3.64 4844:-4.41,8.81,3.93 4855:-4.29,8.35,4.09
pose rider position 4865:-4.22,7.96,4.08 4876:-4.26,7.6,3.92 4887:-4.42,7.29,3.58 4897:-4.67,7.04,3.13 4907:-5.01,6.84,2.55
pose rider position 4918:-5.44,6.67,1.74 4928:-5.84,6.59,0.86 4936:-6.17,6.55,0.05 4937:-6.22,6.55,0 4947:-6.98,6.72,0.97
pose rider position 4958:-7.82,6.92,1.88 4968:-8.59,7.12,2.55 4977:-9.27,7.3,3.05 4982:-9.65,7.41,3.27 4992:-9.65,7.54,3.61
pose rider position 5000:-9.65,7.55,3.79
pose rider meter 0:0 122:0 219:1 284:1 285:0 738:0 804:0.69 805:0 821:0.16 822:0 911:0 943:0.33 944:0 1019:0.78 1020:0
pose rider meter 1331:0 1428:1 1442:1 1443:0 1499:0 1533:0.35 1534:0 1543:0.06 1629:0.96 1630:0 1637:0.05 1638:0 1651:0
pose rider meter 1653:0.02 1661:0.02 1675:0.17 1676:0 1684:0.04 1690:0.1 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0
pose rider meter 1725:0.06 1726:0 1732:0.05 1733:0 1742:0.02 1752:0.13 1753:0 1799:0.47 1800:0 1898:1 1908:1 1909:0 2055:0
pose rider meter 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0 2131:0
pose rider meter 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0 2568:0
pose rider meter 2577:0.09 2578:0 2587:0.06 2591:0.1 2592:0 2605:0 2618:0.02 2622:0.06 2623:0 2628:0.04 2630:0 2636:0.04
pose rider meter 2638:0 2642:0.03 2645:0 2654:0.06 2660:0.13 2661:0 2672:0.09 2673:0 2685:0 2699:0.15 2700:0 2782:0.84
pose rider meter 2783:0 2842:0.6 2843:0 2859:0 2870:0.11 2871:0 3094:0 3137:0.45 3138:0 3236:1 3252:1 3253:0 3350:1 3391:1
pose rider meter 3392:0 3405:0.02 3411:0.08 3412:0 3428:0 3437:0.09 3438:0 3440:0.02 3464:0.02 3617:0.02 3628:0.14 3629:0
pose rider meter 3638:0.09 3639:0 3648:0.02 3714:0.71 3715:0 3813:1 3855:1 3856:0 3954:1 4065:1 4066:0 4472:0 4538:0.69
pose rider meter 4539:0 4637:1 4677:1 4678:0 4729:0.53 4730:0 4738:0.03 4744:0.09 4745:0 4748:0.02 4752:0.02 4776:0.27
pose rider meter 4777:0 4788:0.1 4789:0 4802:0 4813:0.11 4814:0 4816:0.02 4819:0.02 4828:0.11 4829:0 4839:0.02 4840:0.03
pose rider meter 4843:0 4852:0.06 4857:0.11 4858:0 4936:0.8 4937:0 5000:0.66
pose rider standing 0:0 582:0 583:1 738:1 739:0 1726:0 1727:1 1728:0 2168:0 2169:1 2170:1 2171:0 2441:0 2442:1 2558:1 2559:0
pose rider standing 3252:0 3253:1 3391:1 3392:0 3628:0 3629:1 3638:1 3639:0 4298:0 4299:1 4472:1 4473:0 4816:0 4817:1 4818:1
pose rider standing 4819:0
pose mover:0 offset 0:0,0,0 480:8,0,0 960:0,0,0 1440:8,0,0 1920:0,0,0 2400:8,0,0 2880:0,0,0 3360:8,0,0 3840:0,0,0 4320:8,0,0
pose mover:0 offset 4800:0,0,0 5000:3.33,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 542:0,0,0 600:0,0,0 842:0,0,2 900:0,0,2 1142:0,0,0 1200:0,0,0 1442:0,0,2
pose mover:1 offset 1500:0,0,2 1742:0,0,0 1800:0,0,0 2042:0,0,2 2100:0,0,2 2342:0,0,0 2400:0,0,0 2642:0,0,2 2700:0,0,2 2942:0,0,0
pose mover:1 offset 3000:0,0,0 3242:0,0,2 3300:0,0,2 3542:0,0,0 3600:0,0,0 3842:0,0,2 3900:0,0,2 4142:0,0,0 4200:0,0,0 4442:0,0,2
pose mover:1 offset 4500:0,0,2 4742:0,0,0 4800:0,0,0 5000:0,0,1.67
check all 0 Onbvw+n!UoyxyQf!$!ym.lREdKkmDFY.ImcN&oQCeXB?Ef%wenL*%;/HGyCIvWLfPNo@R@?Xchxwyr-lPYsfR-i!YNJhxz$fOwkXukbRq?dcQa.B.*/rSG$v
check all 40 u.o-FYln$$@tG&ygpIHiME+.hCZha+lmfuuz*!!X*g@IRJlHe!byb.L*gJNk/jJaGK/h?CM!xJxaftRkIgNfkMRVFWBkKSJey!oHx?COvT.EU*XPCiiHG-sP
check all 80 sDxcg-nfm/W+fWBm?t;uKZLnsPdf@%Q%&HVfDl+yWaO%-aGF.bfrf@TtrKVkQeTn@B$ROFc++n-bI@f.BQiZ+pQ;JmdfQXLM*OAht.zem/ga.xKJCCAzC.hf
check all 120 %M?eKYrKspk-BR&qGS.F/eaxK/tD+$W-AugCog&JTSGqvLIaz!de&tiF-Hc-/b$FcXAqK@&gAae/NGDNJs.QZdm!sGvpQTV*BehnR/LWQnluaV/PgDcRm%BO
check all 160 rUpxSAn%Evv.$&t$kP+f*!nJTwM-FcW?GAslJmnz&?xfFIHVpFruSiKcJ++oUY*-gFYzsLDVDqt&;/tygEdfqpFzwaOo%UeUUe+UP-x%UxkFo+oydD/XJChC
check all 200 rFzKqrdi-NpTGojiuZ@P-s&pn-$D!p?;aQj+Y.L.iQjgi!tZeDGs/sjsVOOnXObRBEEfkoLKpkAc++*u+o!Xc?fD!rn?HXOUvEWtXJdbATZa/E@l.e*E/!Qs
check all 240 plJ%wIPui%eaOl?jYs.coVvmW%@RKcUuTUT?!DvxO*OE.hfZDaPewXv;zXzHWYz$*oDPoszTTKkHKGQz/CiDAVPPeZ&vtZXEbLALokW!;VY?I?N@nckR.-LN
check all 280 EqqWMuJs%WWI*BmYxSpbxQuVUZD@oZ$$ERFFAh-BjqUKoToNHKibeeZncjMXjs?No.tfGsSk-%sD%zdv-P-InKLw@MgcVY@VmPK!IbvGGSK+d*VU+YVbDFhC
check all 320 IeY*DmiCN&OlMFcvcJ?XrM/Sh*;QxvQgTIlCuQPWJ!;EemluNCOlLzJInve;-Bj$L*Dwe+qT?w?ozhDJdb/EjAqBYlLFZdfTTHaeNKbQCEIWM%eWS@;zsIuE
check all 360 toBjvoZzZQFmxfzbaPkucJT;&ycylbyIqJhUGpheNL@c-;U.efqNGB+xjn/U@uJ?Tc;dDxC/;uscLKTzbv%S$Z;iCckjW-xC&emKqFkPcVGN&uRQiGV-v@r;
check all 400 $DUj*fE;beQf%QXFuVDJW*PE/zcbtQMJxsG$Z;dyOLpSR@zYWSwm+FP;iOha-Xy-mkN?kub*grKZahLRgbFeUiib.T/*loeAC%XaLTkfMsBmjcZHi-XIEPU@
check all 440 b@*YklJvSnXxgxZYlDzxCFk/pYYdL/HVP;um!MxTDqqFE@vtTIdFeHNDb!?xG%hngHgsOeTy@E/FK;dOvQmNiM%V?qYEAlbpVpcpHfqnETr@xzRsRir!Fr&i
check all 480 $*nTorkQPAirTB@O/XwRvd;CDqtSka.pcpuP@LY?NEh!yDGweDHfgUm@U?wq!mA+.mULyGqsA$/uxLma-k+a@Flt+BAry@?zBpkv/Gow.OEfS/aWe.J!Og/X
check all 520 g.EHndrsaCmt.Ox&VTduRbgb-AeMFCYZiPA?Ycpm+tb%bJQqrMiGCuUCbnAP%@yIaj@hkHKjEoItcoPOuk+%X-mFDSKFKopogODHw$ICTDv%eborNfs-mBpR
check all 560 TiGClsaueGfuKFPjuMz+pFLl/owd/rcwfYOEvrSJGditeSVU?t?gYNL-kuOTkl!j@mnR/fqiYl-IPyfp!tp++DrLEUGfrXPWFjv&kadCMUiVsj@INUXRRzaQ
check all 600 o*FP+CrnFDFhm&c*EeePsvFqHAF-!jC.EoEa-FDGKfh@mnSHVoRZSgj.psM;RgbHC!hdrrkoBdJyrOgOn!vsLPUBCcdJqL+-;g;PXmS.jXUxHayauQmrrZOG
check all 640 @!J+ap&dZtNw&jOMrR%eU$nvOx;bZ;amP&kTc?HbUNls!jTbp$ucXNRlBzQye&*TEFNZ!kxuIOLctqyfzWM+kLH?iloJrpiZhwVEmEXq.CgRGoAMR.noIFqN
check all 680 tUESG;pXLyrxA*eBACZRf$XYdbF&H%TkCsZMe-*;d;x?mE+.%CDFkrhRt;I*%NDyTdcIP!C&fJAcVuoAPkrqFQG-S$aXN@R?-Gien!Ba?Y@f.bf+Dc*kxUKT
check all 720 ieoUriJ.uqVE!ROAHt$v-gwsOhWZm*JZEAxJhprW*yvVoPD-wpZPg!.*aVQDplZ%a.cyFI%!vRQFOaMkD/vn-sugZq&-*YBRVSEjlGS;sV.uXtdFvzBZxC;d
check all 760 Ns@tu%;wLRAx+/IDaKVLqCWhi&zbYRMLdLpRE*-KPqhpdwuivcZljORBAP;KNyxvUSmMbCbUq-tmkBnKoF@KhxYaeiEmBhqAP;khkwV.vTmaZEzI*LUGLIBv
check all 800 @rxNeu*b?dxr;oBjo!MpsJs*tZI-BGHhpE+ksxJoTFasfzpxbwc+kSCPRqMOPRCcPXuAJXkFjwz$QKRES*vNRgLS/x%bR;%OpFQJJpUB&!GDpsY*ayjXzIf&
check all 840 RAwyxced&gMg+VHj!agWi&q+A$Wyyxp-W+tDubFSS/!LwEslm*c!v+JJvxmIqQrRkPH.LBQRnTh-%n&/PdPI+*xnM-fheM?n?KeqK$HTYkDndaHVEWqaCWxI
check all 880 @y;@AXvJZm/JNjjfkg$dokEmcxqsyEYHHXJr%yg%ViMcjvtPUF?kE+x%zXT%&ThFTjDdvQHtHFlEmnSh*nKAWTKnFpUUPfPlcOBuyQ!DOUVB-U?%.-@i.bt!
check all 920 TvifkcdD&N?/rQJoTPUYFysiSZyYarN$hbph*UfZo.%kPYpkIGvKifLnpUODcfcL+oRdY?F?XJ@/t!o@dd+@iIkz%BVsOHHt/iqO?mno+dDfEY$eKM?kGtu+
check all 960 D.vwoM-ynU@%GBFXkAUsh&migsPCNvmPm;hBmmDZ!-Nj.mIPexcOX$sSm*YmbOogHIsdNUoGymWAguyM@qnF?LlLQxqKtWyO%v?MxSYtX%UK/d.sfn&uWwAr
check all 1000 iC@pJRUtWKbmIvhvr%y-xPmx+ZPKeH*ArcOSUqzj/YGjMKV/*GPbBT+weyGM@qjkEJaoU!Z*!w!-tEFAACY+j&ab-j!b*%QgjbaTZHvDUr-pK@hf$hCPLW$Y
check all 1040 !Of.!HyVq.m&Le+lRBndj-Rh.pizRBpT-rF!-&zVZ?opMpzME-j/ew!osnkmCGQnHSmoOpHUV!YUcyacJvBCwhY&offF.JDRtN;kEHLW/LwpH.$mQwCNpFfm
check all 1080 R.hed.Wi-ZIQcOn&fumTjjVjIEd/CZj&rRCPEM.D+nWWtYiZEzBECKCD!uXiiLJVt%gnM.ZDiXQqriuGOYNtsycq;pd+@prhglNr$NwTlNt$&sYm?wymy@CH
check all 1120 GopfVoJdhI%j;wphYUVCzEqs%TeBAw*/seHw/+/O.GbaKGuMnw-nL-kxYMVIxxBr+.vAKvspQOoN%k*!KtHzuAQ%fVUweOKUr/Tdvz!iub@;SbRsfg!?Pupl
check all 1160 ?;yEwh*dBqcyjxIssq-T-/ZF.%EVpx-RlT?$ahvsswKRxYB!YRA%OrOVAF&F!$LJTQqoi/-CfJbE+qdhgfe%q?$/zlTwx@mg@fb+&A&pIUIlZu*nboDGSJ%n
check all 1200 fgoZBgnkkzRZOF-LoVQkIFM@uz*p.-VBlaYAAOBM.-O?D%Pzvz*@DOYQm?*tY.$b?g;dnYnxZhMuO@.$$agq&!ogcvBX?okmPxeSeNjqqh&HsLMAdUIrlhho
check all 1240 Wo-%p;fB%YnzkCg-KXWMGYqS*B;-NnzSfubSxE?gClaLxj!GVHSpjP@.h+oU*lpcTuD*thErC$j/FirlbIjvYUHrfJz*B&ADD/DxnUSPG-Th?yLt!kVNhTfr
check all 1280 b&fVO!FaJi/jkGGw*m@.uY%UMKQSOMD/N.JQkYWU!!EbYI$enX*g?eAKXHzZxQQLs%lQWngZZ/leCw!UvlsEYfT/Z.DvgwWEU@uAQM*/wl+C.sMIisWA$Fn*
check all 1320 Cupy?VNDcKmYxaT*EKU*puLriz.qbDpdkWNBFNgGgZR+-UVJWjYgxy%;@/jd*tX?TixcCg@IL+NBM%T/NgOlWWA/L!tzqc&wS&o-CA+jawvnn/Z+tKphg;kk
check all 1360 *T@alT@pz+NRfpo/gbdZf$-AJMHqsSerz@VKU&OvBiBwUBAlymlcQW@bBUkF@Hc!+icEIYhPnOCxmHnoUNgYUV%.tQg!H?elhQYVVQyBkN..vD;iRfhUrO*+
check all 1400 x%nXwqmTZukOWD-%DCUfdiZPGpIhL!eCJ?BrL?;BKjRvdC!kciUJ$sG*k?vc*JnmqhDgbOQ&cwnoDCBrwQwKziwk!XEye-ehMG!uatTcdExtk-dYDZ-/PGcv
check all 1440 IQ$fQl;yhJP;Qgf/Y.Jsr/.UXSz@jmRB$gzxi+fSc;zfsX?Icj.D.Fa!q/TZrgjek-Q!;swpLCqhRDj;wAGJy!.HeIhI-mfbucmkhcOTU?%;lRryH/wQIjzJ
check all 1480 cgEgqp$Jxg;zfCFFbET&-+sXMPCRWYPZ.+se@&KknY+FjeY!nbkIfqLKvWaXyoqzq&bW%OcAROA+sMSc*m-/dyi@iPNXiFD+hZnnp%ghuI/+A@nmAI/sE.a%
check all 1520 ZQ.GSih$OoO/BamB$zaXPqx*KqD$$gGVyWWJbNZ;oUpTdic/z&QP%rzH.fgydSeJNQb?Fjg%YuUol-pniaGuRcZmJLFPv-uD@*dzpigrb;rEmdnu@TD/D!L&
check all 1560 jn.LL?q!IStjFVeckJDvxTcwyznai$&pAFIScMmO!+T;Sdnk*Snz@j;-d$*OyjmupvDDO!Z?PyFj?EROecFPG+p$hKRkeUTebpeEnw&igMloW%jIX?WW;-mO
check all 1600 tEfmoow.kz@/ioLycceku-F!BTRQDC*tSWtuO!*$Kz%K;MUK+WiE?@ez.TQ&fURRnoF!%HFEO*KcaNWAs-ZR@g;&/HtuJYFZpJCDVsJtqWe;yDqG?%BPl%EO
check all 1640 wSFHfN*utQVQOJXQdYXPFXn/CsjGy%$n/NFyF+cSOn@s.VPpqm&PmT.k?yUD++.Mc!IsKgZDH@r$sXyQ-m+z+K&B;kTU$!J;qz$TaesWBX&qstr+IhYg%Xr$
check all 1680 uiuI%-R-WQKt*qA+mfX.;ZmyfsON+Onpx!KGsKoXivP?OBlXbB.CfNWK+XMRsK!z;u.zLP?cc*jZBU?rUmau;+CEZXEKchG.zZLYYxRRZgpHGmtUQJzl-RQR
check all 1720 e;OFsbqNIXq;hr-XEJUP%NKa*y/wiykONFog/WRhCbJOegy@R&e!fNjJVtFDmwDEcUnxdJyTiT;oxJJndOOyZ/KPTvYj*Y;;BIpYRBduXwONcWicCZWPFPiK
check all 1760 pkTxJSiPfkTFUxXAcVsGr!JzGJAM&!DKzzx&TExRTC%?kjUuhLmQR/KPRjc/IocKWwDKAEVYHS&%DBTwvv.oegjXSfBakObpJUScvv?E$yBzDmK.i@nxps-%
check all 1800 v$hqtROHKfkFmZuO&;AFaGKBrekNbCNxlCcLIbOBaBVecLGsi-g/%Ua@%@B.UmvpS?emVHOJJfUUghYSTu&ToPWvlGn&KsJuyIEznvfO%XT%MX*p/qCwbfwW
check all 1840 Vk/QH/ScpuWzSoUX$k?GW;-;r/A/.Oz-qXMfTeTWwBzK&pRn@Ppf%zUWfpAGY;xAPxLC.IsMx!wDO@dRcaZma*aSePnW%IjbVWt.vW-YvZGP%CwcRMyluZqO
check all 1880 JjbqxnFxU%gVLwZJgKfx%MnFqhX?uCMao&-;l-SIgjlQuGi?LuMNyecyJ%XXSo@IjlT%Ax%zMWalhajes?!GDcogb-dq;icQk%HC+@$cggRLjuJuBzBQ&QPX
check all 1920 ENZn?w%FRCFaPWgjSkN?&k$/%EqugajbNrMY*qaJ!Udktpcz&frGF&dzxV-CVQ;XMAMnRQsQB$YoCbAVgkbhyWnMl;PLw$j$xTbdm@q$wgSea&r$%O%qSfb!
check all 1960 jyAupiv&tuTtLVESllw!TZVHCiI;GUA+mnGMY%Z.Gh&!A+MXNT/yVZ$!ie%XdQZM;QAsR!yUVAzwCLkUhRN&V?eKwc*GA;rN+fFKI.MMQU%ec!/WpDUG+kqq
check all 2000 m%JGD%$bMwknOa+**;mdfJVhxWGNwyBQAfp*aEZ@$aHEADgl!Zijlm%lX/?Y/y@ExCMppEMgAQKE*Pe;raKx*PmC%.vx%lnre!xkpkNn!AbwlXGc+.fJrEqZ
check all 2040 O!VVRehWYljRKbyHmgxChd+qAPucqRPYtusNpPNq*;xtb$DFPd//dNmvCab!;!mzjOWFsNaF$KVZ-RxCZ$OcOa*dF*fqpPNyZYYlEPhA;Pt+.yNYKUKspCAn
check all 2080 SJrbSDK&fpBqKNKupoPUS$R%IgC!Foz$+.k%-U/!BRwjsJjKMKmbczAThql+vs;XLFTUDET&Qj+d!jHJYTw@WHhi@l/TbEH$z?wk*D;bvj$WQSvz/*/qM;J%
check all 2120 *-;YmygJHAKSvqwQq*zhbQYPBk*Lh?QPW?NFeOnWgRRFje?!uU@-rfbDQkRQDaIyPvnNWcHB+Aqhl*K/UJ-Nq;qMthG.vsx?CjwBFOqZELAD*kgw%FNb*.Wl
check all 2160 $UEaDBlf@.%yrExudvOcx.tIzffGXgYjSoMZ*KyNBFdcM@/M.sQPyEMriI-bnCsUO;tIuGIaNgcUdv*/w@qpwWprmt$Z-BGjRZzkCoJgTMAkMI@YJYOztu*%
check all 2200 q+;k$/%Br$/RGTQIWztJJp%NhciGv;CzBS;uvL!xJhOSS&bbSEmuR;tM$mevJeaK@RzOZkEhJxNpEdUgyZFUPOWJaqk*?UQ%Cj@;BZz!&MrA*bG%jAD@bJYD
check all 2240 jWCUKfPAyC;P-Dn+dXcYbPLsWPGRv.b*hSSoabbj-VQw+vlv.oMRKLXdw%;HnDWNABfe+ShCAldMjt?g?*/PqfdmGWUTgouOA?Xated*CXXehSY-@?mtQWMv
check all 2280 CUsMFOJVEj@hCICvfHDCGqINqSyBKxhrBna-p+vfeOEcQEaFZ$zeWzaVgYaRUCRqdjYOtqK$MMOgOsKYayoQfY$LwoxaUFDf&HrLp/qC/ApECfmxPqHvg?fH
check all 2320 ljQ;bKzP%weU-.AKokyXClPx*Ua+jWdxvqOMRbqOmKzuo&HGVzJShgQOxfboSlXNjSBysIWsGfP**%wwfe.-uCHy;zLNH-KlfgF!RCzS.PaOS&vbq+zpSf;I
check all 2360 BN%ZRxwwRIsdXqZk$/SdrH&nRJsI+Dtjjvar%LdfyOWpqp?KXC/M&ZZttAg+aUQL$;MMsMpVn/KDrOzRwzwzJc+/nSQcx*E&BSc&-SAD-@Y.pdRTZvEdiJ@-
check all 2400 /%B$MA/SdP@Jf&j.fZTq&Ov.bwZZ$@b*PmOrB/fWxYwlFKjq.IfkdzleA-a&ZHScMZ;ygWXDtXbWg!TGae&@kL;*&OXStZeuSyOl/o/EBLD?wjVjTQozOUFj
check all 2440 Ys+WMRgpYE/Qx@gVuT@!UoalNztOYvEMpkXGOAeDZLdmOsWTmUjRZWOB&IDruhDtDPYrQMEYENw@sZTCI@FTcIA$G;rANYjKKx/@juYC%.;qtK.MTFTI$aQP
check all 2480 VwY&w/XI%hz/zBnn$owdUz?ubOWyieMQhrz;.ay&yRUhWnldbjF+n!*YM-Sib/+k.gHx?gMKiws$hMCBbWZdwVyeRPrJYWjpOcHBaITehkYWVn/IJBJbxI!f
check all 2520 ;yp/iXjnX?Ppj*Gj*OPagfIYvsU/XvllklpAvzhJzkn&J/P?I/DPkeqP&GPrkkZ!Ynx.vN$QIk?eo.PM*;jW?ZolmLj+zBx@/VZxD@MXDJoB!@FE;gdYvP+/
check all 2560 B+XZ$JLvfnLkHqVZoJsMzH!.@EuXVAz%J?&*/VEPyuTIdi*eTCfRXYahyrU?$fvOmF;MhjgVp*$iXWHDSYbrY/!kXkZWpvgCVllBLwVF-X.&Rp/??kQXiJke
check all 2600 BVtjdT!I%OZsc%nyrXkeZrHnAAAk/Sl@ESU$&@;X+K?aAOHOQJ;/AiYFemz-JFe-BIMhx*BElRJ*-ILMb-Th&fietEcDGucDr.lPEQlF/VoNxnPiUk@qZCMP
check all 2640 -?l;dkvjKj%y/H&O?uAfKQzwXsrx;!+U$lzAn*mVDGMxnK@.h?EFkg?@nEJBu+ejeeAFN-*c@.EuM%pyRKUrnDWePefO-+m!nA+Klas.A%yMX.*StnDm.krb
check all 2680 N$Hi$j?&BcOp/I-SNAodemRCeEpd!uucFGN-xLK$cylXi/ltUA&+KQX@OprQya*Lzf.KIiVVpp*M;n.srU&vuXoxAfxqfsQhzpirDhNUxyoep@HNJLbZkl@D
check all 2720 cL&n@sfMTk?%L*dKIXxSgGVxncrG;KLNNZFVOcYfoRV;OOnSSiHfvZpGquirMbS%zvr$&vafYHFqdqv!&.uYBpUf?$YcGr*AmgLLW+fDUXUjyE;YNQVfm@l!
check all 2760 D+tFNJGtlLnYseFChFnZ?GOkX*F-OfZ&mb+&KSvORMQKJjZn$;V%.UVKH?sb&iDgJZt+$RkMidRf!qK@XMuUlP/GwwVdN?n+!LlF*I-PdRyezaDivpicJ?YM
check all 2800 K;&sJsrfeNGoiaLKtE%XagpKE@UDWQ+b;L/DL/nprRhdrOPpfLW?cXGc?XNLBx/h/Lsmsl@NSs$I%efKncFHfaeTcM*sHTEMhPB+fd+@bII&k%&A-GQLnHGM
check all 2840 $QqUICvm?sKQVYbjwbAQww?/EpOZWn-%LCgSaHwxP&pNadZ;mWmjmYbmH&%LFYWbQ$smWag%n$URLNxPw@v?SkdHpPp/mEo&&EMo@Mzy!lUaKtP$X;iuHW+a
check all 2880 PcZfcCkMEq/BgEC&TDC%.llaLyGx/FJ+dcYGKDrjgj-RQRc!ihI@kFDkaJbsCjKkdEOktzzUAJrr;f*.N$gfqUapfPCz/H&zFvKQsdiw%Qz-DX!sGpX?J$*W
check all 2920 VSVPSqCdK@ixdZ*KxwYLuCMCU!cifDsXpJbe&u?I.&kRVEqNBaobN+tZtISYun%HxIKgFAAIpNbQrl/Zypw@Onyp$ch.mnc.zhfetpzZrejJJSVEjsqxfUHl
check all 2960 ZKAQWUhI@H%qK*OydwGQng%M!ZdPd&+aDsOqdCSixhXutObjQXm@V/vnyrwQ;Iv.GgzY.QrEqftFz$j!yuKNTRRQCAtRaZgrusMnUwYLIJZFp-nF?EAwqQp+
check all 3000 F/VF!Xb!*I+;g&v!YgAezj$*R;p?meXzdGwvt/tphLac.TiSfwQG!&uBNDKLYnm/Rc!kHBnf?CLB*pOn*fGDvr*N@T./N@aGvee;xTGPgIbS+ff.VMDH?fXu
check all 3040 Sj%HldnK*FbBLZIFXfWfwG!AdMyOLedBQ.gkqPFx/IbcrJQVFVuSwc@oPAihJDLxlx;WTHot;uaAdwxT+nV!J@-bTNQ-aujYDKCU!myJurNDKShx?nbNz*CL
check all 3080 HW&%ws.WuPR.BHWBa!GvLMQ*AcgjArEfQ&GVvyk+VWrgpwEKTF+MywM!OZ@tjEGuYW!e-UBk*avkcOASUgMYON/QxSn/D;-mH@Q!jhezE&KkTve&X@Y%vBH.
check all 3120 sajhla*L.cspdPrWhSjQSnkMcUPNLH*/gjLbSTriAauMPk!*%Mj@yA@G&JXFy+DRz-vjmDEHyh*XgAyd&eYFUhJOUiVXAtuWNlUDUZbqqb.-dRSmxrtekWMs
check all 3160 &$khNMKuro.hkh-R+IUpQBSZY/FdA;fviNV$%?e*vHWg-VYWAXDY@;fBm@+zuc?.ITXeowZjMologaFG&y@cO@/@iILLO&LOSVDZiuWfx.blVl*m*I?vqyOD
check all 3200 w!FrCQWDMkmv%!Dno+t*$mCTeGZkvLbDEW$baf+-M/M?CVjW;DAfdiENaWtw*?cUSAdyLojmeBWm-e$REgq.kL&aVqNQKgxeXmwJ/s;tXkfizjRkFu%eof;p
check all 3240 dK*?R$DewiLFbNLvp@&wd$gtJuAFUzy@tLlih.MSDJ/jYChew;e?i&AkNYaRe;T*pM./?;+IbFVqd$!Y*m*vn%OcntCLoUiEXLewuPzRuD*avDvQbLpdUae&
check all 3280 m/%%-IbiCwEIN$BD;ozavI?y@z-;mckH&$WDciqJzC.@hfOWDS-wtV?MVLC$-x*tHFGBQeVKHFactbsO!BpJRkbBO&RCIAuEDYaP!hb+Qa@SP@zO@A*rZWw-
check all 3320 lV?ku!ZdnygSk*Sbs?xuGnwXaTPcXPK!vgSTv--inVr?bY*ry*v$PcWjxz;xLlQ&k!P!TcbmobzGnHOinpF&rAqN%o+mczfHznbQKu$L%/QvIvdcDGq-yyyv
check all 3360 %KfAiRkqWdOmP&h-zdT*vrM/I-rwVe!Hzp.Q*bqd&iuNEbaGqESHN%lMFnMwxzddR-zlrwh!JfEtIp$iZC&wWSdCNfjzyVQlAJYi$UgHJC%Xrbo%q;;k;dcN
check all 3400 /VevBe?hm$Yxme!Bx%pklI/Fjvyl%aJwYoLG!QVWy.hurY.bVIKCygirOm/-?aO.J&tfp&nS!!+?ddKrD+z.B?WnnbJ*!?FFXTx?IasstHjfOvhej?DwSpee
check all 3440 hxzfQ-C*;uh*BGCKUIvCLDLwG?wZgYOBnKUs*R+g@+*xFyCb-DNwFAErf;VLceGeUPTxOrpw.hNTvwL&NWSq!rgtV!eswPX%-@Mt/gfSmC%$HVGFZZGGXnbA
check all 3480 UvQehzz/IxhyKNJxLLREUZxI$!PveVYPrc?y.Klp?nu-&NgeCJHTM!gfRtL-jNl;DVFdsL$iyr&xrPFu+nB@.YkjE?YXYF.dkEp.fqNx&RLtVuH&SZGSemRh
check all 3520 fz/xOcEklSB;!gcO@tr*MWEB$gUstT?sZQTJA*hilbMStxwPDUM?j$*Oam-UQJAN@+tZMdweN/vZYdU!vKCZHkf$mTL-pScBKrdAru!kIKruQDDSJ*QrMvb;
check all 3560 YaaD&eYj%toasTMIlqy@YgLUc$PuBjbmpeRsztUkGm!BV$mSHmbllPWKCH&z/sNXo*?lVIPnNDhR%xii&phDbRmapznhNr-MoHpWbe$URMCHNSRm/?BaaiV?
check all 3600 QbvyYl-gKJRx/BcBYU&qRWhqjD.%J&f;uaXr?x+AfkcMc.R@wGd!ElT!OXKS$HAFjT%;wGYLWnkJl+HycznSBviaJcM@m@GLZutOMRh!UOrIQGi.IREQ//@P
check all 3640 ck-sqFRTiWxTAZEAw&FpEYUZl.rK-Urkx+?C/rN%OJdj.zCoNbn@XX@DKdfqlnWuXr+%nU$os;!eu&yCyy&!EW%HqgVtKj%gmGa/rejY;LQsi*jOGNUrWi/-
check all 3680 fQc/ngChGQarNhmLg*SyDfwX%OP;GNxP!LWKsT*LohapmlItLu!;KbkV+wUTQLCxaUClozLD&gyKQ+fHO!qtIOZF+?jgCTl&GZ%YYbdwMFuwl-vicBnxgoUr
check all 3720 XeXVG*NR+J!inPoNIQJzq!hcSWgAq;+%b$HgBhFHM%Pt@G/y&J!%xP!RKexWuZhSQVzG*OWSPNoAZuIEcTm+?dzHqOiAKjWrWkQreZ;m-sHP/ZU&rXMjZhyP
check all 3760 @++TZzutqAGeUdKOMRBlnJR&ZkvmGGE@L&hO$/iJeWj-h.mAb$vh$rTYWbptuNF%-%.T*&joQHsyQBhUCnvvMmEQn&fB%Ulaj.bk.Tq%%gzrnwS%!KlyMW*v
check all 3800 rlz-EMIgu$*P%tpOYpa-B@tSj!CkliwgffsD.G/A$MjPyy!+fdGk--EdawJMpk/rwwk&KZKY?uvI;yKvmo+-TdJmfktRlr$qvfet$RVSA;IYlO!Pj!+lvdBd
check all 3840 .JtagDb!w;dvXOyL.LToS;X/&fUfI%zd+$PLc;JWyug!JTbXVilWJeIPZOh?ZyA-ds&k+V?$xk;CbpRTCaUY@QtTYuoF?q&VTwjEph!nHrxUe?@*+tElcXMe
check all 3880 fZUrmtoj@fkJtaK?./brSsz/bBNKcER@$cZgIGFk+mrLEj&$G$dlTaTOa%q?j*/lwS?v.qPQ!iW%DZvqZhv/kfpVB&-CCJIA&+Om.y;qGjmkO+RHWD;/eKtB
check all 3920 D+R/Br%unWLCtu/IA.+xg/+QXXAlS/!-UUP!Tc*Q$Q!aemTOTWTVgUtC$dtY?ZsEmatkzoIxGUm@iICTSIqcYN.xYoKo$+qN!R/jFMcbULfl%w!yxtnFvQtW
check all 3960 tm&xlnmIHwofYYGVdrWJdozkMuTefVKbzLoTic&rzO%mKbWW$&mxaGynqjXqwp-iZ%hSEbP!uU/eq%jwK?bD!Rdd%kwyM;qedbCR!f-RfF%xNg-KXtEds+y-
check all 4000 @%WYYcW?GSMjO?&ZHZkFPL+HYalA&VLW+Y%lkzVP;%/$hnKNNP!jqproa;Bpc*T?oTgReziGmAtdjw$TPfATLjF$cfXmRfgsXfS!Uwc$EYSDwqZRcq.JzLW%
check all 4040 $pdxEPAYFhziJEgQ-xe&Zu$Fq@SN&&Z$d+qT@iu*qImGRYPfxxO.K-tZdmj-sozQ!bn/%&y&EI-qwMZFJhhIdhI.PG&@QArCfqAnQAXQQSjlveH!C-svMibB
check all 4080 yTsm++PBFpJ!vZYRbuG.PaqHl@OHQrtF!CBBwFcqZWwLgtyjupy+E*R?!@fd%Pf.e%Ug-mZ@q&PYW+vOzBoBeQKmsm@MfqrwYnlI%*%pvvoKWcDBLyS*zM;v
check all 4120 Z$XeHq$YxSlwnsmwz@o+Tq%gOAsFRKYRiJblow;MbwyWOBrCazLH/G$UzJf$BUOMW*z?J!etTwE@AIIOyHbyqOMynKQSJXki%U?*EWAyDdrBnmtbyTdm%Fig
check all 4160 @uGPEZPyH.VkDmPIr&wanGetLR&?Lxla.hP$kITOItxC&NZe+fM.QtWjboG*wzocdvgzFZSyDRn%FTUJAdBMSCV!vX+.SlrNbDpXt+-JICQEaeaRGlL$SwCQ
check all 4200 SZ*MteZs?.tmRgMK!WZItyAeilmmosQ/l&TDkNEP$hlW*OcqIYHaas/$sRxWQTExB.Jc*VDxmWgX%q+ut&CqdH.?MaXxsFGwm.naQU$*L!uDjQ$MayN!IU&;
check all 4240 M@@SPwSxm.AolxhgvqvMVS/-VyvCjfxnJOz/atqgD!WUYtyk$&kjHYAGwvC@VcMuzCFyPx.wFNw.AX+*n@yDzRYLSVbyjOyesSK&X&Q+FGB%cAJuetwMjRkV
check all 4280 OHBSCV/ce/RLlnvBgVYWXpUmczXvOU*AsHjxZRV@vlfq?.UPc@g-&KTbsZZNYLOYuToL?zVZcM;RO-OCEZ?avbljaqiQQokV*PUXmTjGqSMAt@sxHMpEMGyy
check all 4320 +ctCTMbd@!giOhg+DWqj/bCCoT*PavwoztskwLxv&EIOnCdpYL/$.GW.Fo$kSMMSQMo.sCRnmsmSgJkplUDHHqEi/To+czzkDjors%pUtif**YSt@Qk!AJxa
check all 4360 jbuspHOZEXpiJCDH;CQBRPtiZtiYaYPmYsM?Y&o@J-VNkrArkHv?puqgxbgig*ZweqIX$*;YwF/Bvj!Ll!Peel+IX&HGCiK?hsqr.c.%AtNovfrXdqVi!&cN
check all 4400 DRBmFFIAD/yJftVkmB@s*tv!yShXdkjZkdgLvtrZuews$vndyPzT&q%H-AQ$xFLVtKADPxXgKJJhQSMSBfOF!?l/?tB+@iIXO*utLjsqGyCH.tfklTFkgNvD
check all 4440 GCP**/OatTX+KbgeuDN/qt-lI%w%imj/rzlrIdLfZblF&LgIsYZoXo+YpIfpVKQ%d-UdlqlkgGaebfUWtsDvioIACprzfHlXQjgwIId;GN&L?cFHeqokQ%oc
check all 4480 LlNY.kWtx%U*%ZNTt$?vqKVYjZusGelzHtRI-klOUCEw@Vx!kW*xPu;EzoONWau--%h?khoISungr+EFGnMUEmsgWEh/x@?ajtxrS+NiXsFAx/d?bL/G@P@y
check all 4520 TgCOgOaJh+lWw.GfOHRCeD-uNxe*RnA?$!JsdIqqYwDY.eL.PdxKGRBXZzBrlqMKo+W!$wOVkr!L*;+ds&x/QCZwdFYQII&xBpC.tiGqW/;Jry;R!M+cR;e+
check all 4560 *r..SE+;YfUlWGRXjnfNMmBzjA+a/swNMk&AFlCA!qNRpu$Lnw&j+gsOALeAAMGDPFuOSJOKxQ?;yq.ejKiLmZMj;VwIbLDpQ;F%uYbdAKWMrlsfEbs?XbhZ
check all 4600 QiuzcW/zHhGagoSI&S+uFfebabnNK.Uq%UiKAGvVshky%RLh/$?ph/O@tJyXBpNOMEqXtX$wAfHGq/VVSdxucbrp*/e$aEwFL.ge+nBehCBtXm$V+&MhLmw.
check all 4640 hQgj$W@&QLw!+ib@mTUDBBdQiHa@k@PI.tqVQ?NovlDlhmRG$@I/EMwpBb$ycqaWka-Sxep!SMPXN$qvnLKKtI@YmZzFOmxZzVELByS$PWbWVl*EOaPRndLj
check all 4680 /Q$G*JTyvxkLfzLQfeYkRe@ptUeaNO?.pFRRr?H.dpQpWhg+vvxmFXqU!XCpvdEHVVSVyzS%h.vB+.Rqi!A%t+hQAAMyzDaRksH/XFGdBi!.$qBT+UePh.YY
check all 4720 R&dsobi*VUvScwP+yoWeAvLtlyb-n/Lw!aPIZ+eQks@yfdkDzzYTSNn;C+H;-GB&oqZtQEHvvUWMChwG/kddnVBBofVa$gcbOskykyU@TwZ*DwMnD*gVGq/Q
check all 4760 f@eZCoXtMIikEeK&UzYXUe$dlJD@$dpF*xdI$dduD.bb?Vod*rAU*%iQUVhJNNTdmalLNtM+kiaQTS/weALnYJZkIDfjSGjLoHE-+sFO;NyN!FA!+gOoVCC?
check all 4800 SjPmDgpwpaPIkn$KmyYun$L/MuDPdlIxf?UlizEx!*oN%T;N&iH!ysj!nuWJhd!v$kP+&AviAyeEkeiYLted!fmp&ngOVpY+vH%WxZ/Rg%PNHt%d+k+W*nGe
check all 4840 q+n%!@TJqf;zoL-YWUjNFxZouAjsa$VSIhfX.WETH&mxUA@nspfgudx!Mk+gQMMn-uQtg/yLHjsUL!-aTGQ%Q*PRYSWhRJol+tgfLtJS&I@g?HSjeiKq+*OM
check all 4880 PbONrRWIVZ&dtqkcIleSIx&KzYcnb?-KKiWYEH.@LY+l&bajlwj&qpsnXfxLycmaDlfGaE?ldCbFTC*YjXkjneamGR-S$dPmGBuI!ok@%RrHVyae/.hO?CZg
check all 4920 bd*$&vDzKVo;O*br&HbmpiIN$?W?%Nn%eG!Lr&meDZk%*!!CtTOEirCcSZJ%@qH@zorqjKHZiGNWDgN/ck;LrfKktCmXmWrm%-xPU&*xXr!OCtpLtI$pYD!s
check all 4960 Xo!odaxlVG!ZRI!Klq?c?smsZ?dM?K-zXFtPGsCAmDLiMu+CFoL!wA%lVqtjuAZf+cwtehz&PYGLipjm/uTt.TBAVpj?fPM@nfGHEnyc+MidgipcpHisp/%t
check all 5000 .yK
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157GgfoSwI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@qGe*$n/rKaoNLQ-@XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Ir!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAvmtqvfVvbwmY$Tq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153p10A1mp32A3mp35?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J
check input 1709 NF3RnFQ2Od3jh-m2j1w7Sw10NCOd43&1Od105*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z
check input 2199 iz1sP4Ms118nx73.Y154x2v1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4d1s%1Xe3*M2c.jyP1s2tw2X8v1A.1Jp3%3&t5-s4ijmUhQm;HVzSAPSBSXqnTWoD
check input 2710 J;-uC-OE+OkZYKxkAw;.?&!A*ISLE?T1MaPY&qjSKJW$T/noYDCxNaSXEjKg+KzQ!I+HnUvsnJfF1sj-fmRzRhuM;Pv@wq&HpUzvy!TXHjMhsgY.UimvfGXJ
check input 2830 TpTQVR;QZd1ot@1y1n12iu9j1F2q3U7zu1TQk!s+.j/?tGL;pL;JvKpCtUrXVKEchRkSOVXyC*zG&HE.X/CM+-TJHh$JRb&.TJsmdaPirBvHNnFxb!.ISC?-
check input 2977 doMgrjrZW$NOWMFoZP-%q&D!B@QlFBVU-;nu?tGEQvlec&aXUMjw&MjwlyCj$GLBxtIPT?JwX%NnsbCnBFBYzct1vJorWLxf-PwD*/!jrpCI%g.sWDp@JFfA
check input 3097 ueEL$PG&ebaFWCfzID.M21%1/M109lv139u7x3%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nST150Kq21p7kY66W1kY98D38/1kD206b.O+/RJGC&z?SL%JwHdC
check input 4086 qFYyeybAD@NGRzu$VyujRzXbyVvesJ+UZaPbLesVBvqEB&;yL!zXw?KaYU$T1&gX%YzE1jldhND.YnoX*cWvZqAk/Rhs?@msVsUI$d*jp/&vYhi1.mpuFQJC
check input 4206 kD-aXP?-MJSwqPH1hceL@nzbViwjY@*vwX1@VtLcJPinrLl-y?bFrt*Jh!EqrYqB@ikF?Y/I@ryb?EzCi.LudRiWvTtjbYQItZuWBpdb/hF+VezpKFYn%lAU
check input 4326 RhQ$;CVtbfbWaKHu-OqPmG.urSAkQXJuCFSQqFErBFp.YNfK!imRDHwlUqkBraJ%M;CuVdvkI-WIymnk.1%Q-gri?Krpw.omq;eUrzt+xcXDjNPJm-1G?Q.$
check input 4446 tNPCYLo1cNOoKuK!fnzFlmQtbewRefquRk.tuA?edVcPacEbA/%-e1EGLd-aWa?RWxjOurQpbeao?adSOhSKCj%tWQlqiGxFbNJsd.z-EkJQiUHhbtTv/IHu
check input 4566 NT;jqIYEh$fYfJuBXJ?btfrR/y@nB&lZM1zkl-MFN*m*IgEfIg2TE?QxYrxupKyV47whV36%YBq1U;wojmXpAWhb&TJaAZ&JetkJcveEHfWR1YMPA%lVwmcC
check input 4766 TNwRpDNlh!oLBuO?e;@JDCUR1Fh-OdW-ZBb;D&bM!rwb;nlvGPbDi!rAVt-t;&v*/ckNIKc%BM/CHq+/KS@HdbhtRwF/RN;R75D;R43e
check rider 0 .c$uSKhd1jl*mbzTlLcaNxZ%mUpcJ+@OmRW@.FlQfX&DHBNnEpmONYRTKEJYs!-VLIrjguvj?qmOQj?;gTk@;QImqYZF*wxT1ufpX@/Fn+jOw+CItNYeWC*l
check rider 120 D!JcYkaLJsTys@MSlRVz.IJxW-TrKznr@nTqU&+W%/QNoPYLaQkoqBX-MWezxiVd!YJp$p&ZGuqWdzwW!ovx$t@k&YOQ+;jpfDKz+lDKxpFbQyYnfqjTnS;v
check rider 240 ;SeZFNTaPg/PgZ;qmyg*VrX/xZwvK&CFpOtewlJuVS1yYxaOKRU-IXsTB*g;hGyx$D1SKdPSMmXFiXOhF.VzYejLmVlKw%VEihbR-A1vgoElz/PnEgnLrkjR
check rider 360 UyPI!Txvs@liZG@+SjA/IURazaFpuRJR&Lf!bEnaLqgOV$.vw%BSOWF?TwqGC;PQqgEypw1O;fMZcIgxn*%PcW?*j!oEVeRGsQV!q;jPSqyZ%QuJ!c1mMpRW
check rider 480 /WAVNUVxQ*lt1KH+uP-fo-rgvg+eSA.&In?baJ;@zjs$Q?QFr$CoOtPjngVKMm1xS@cJ@$cL/uB.Fn@BEKeAHOjLmbwn?fYS?lebA!ic155@SasY&kQgLk$w
check rider 752 pktcHynmwe+CiAK&Xweu1OvB@BITHjyM.$QVd;ZBRpWNrGTlTUXwpe&ksCZehMGB!sImFtV.zlzhV;jiR?-@hxw$kMzPpakMG+.q$IyUkSR*zPzhY*oaWQxW
check rider 873 oW-;%lKOeNTNzYER*+WoInHFrIquspc*AxStqHxIX*Xv+wY*iGxMRilAxM;FmOXzkR1W%@Tvog!s1chcQA1c$y&Rn1Ms@XQfIFzF?@Volr/q-gKzhcakLa1G
check rider 993 zJN1SRemw?Nq@hIF?Y@Ck$sW$a@+ZwHtwa+tVcGIPAVhp?SGoCQEH%J&n%RuG.oT&Hkfm.gC$RnBIkZglHRURZ;wdxyhksJXETcmsmXSKUamFaMsh-wvKMk?
check rider 1113 iaSIgP@+mYtCFD?!hEnKgq+NHdCPOgQ%mrhpsD-wtMs;AiJYCkckP;NHh+ahFGmoL&m/hRZps;ErlsC1dkKJ%fUrz.gqWyDqCOHaqHVxshD@?eOFMGgz!lEj
check rider 1233 eh@Oh;rU1+PteWQaufRpN&Xb*n&XdYJuh*!b&SBerIZI&oxtKCOUqe?pmr?LsAiTQnFnFk+KRoq-lW/oCTdI*jcMUfF%CE?xz@/cMs!qHK/!jPX.r+Btfjxt
check rider 1353 o!y-yXrKO&cacf!;*fhD$GFdRY1Q2KlpBQGUloaWDO;JWXSEnFf.u*Fh!cvbibeORarjYRhn&YTVXVK?mVWachY/!hmEe$pghOrM;h/pyP*YrF/gt;JyKSdY
check rider 1474 +OBwpH1qcqCpW.eRMZ*iPjcE/Ho*diQtMsTLr/L;SjiR$-JA@;yGCi!D&E?OqMG*1GhA%noDKp@ue-elsfvgkAFeqK-ASGmWURWIbzAQyMwQtDdtfMUq*TfX
check rider 1594 S+fa1.ELNPDAcY+MCg$vHs$.qX-KD;KEXc$RxNqFB%H*VQ;Rk?ze*ft?.VIrUq@kfB!Ph*&@lr@LIriUwSWVYdw+Kb%wHozV+*OocWLm%xn?WFOzKuT;&nca
check rider 1714 sKrYArEwzDRy.ASLuU-ZQlz/h1OCsoJeI&wkPz1xV&F/G;G;.u$FKozAWSHqVkbL@;*kFUo*+T*$SRAkVIYBWoBQ*?fPU*jBbRTbRpyJjPuD&/AqwBEAiK/$
check rider 1834 A;gQ;1oTUc*&Yx;YCVjIYqL/vMYAeEHXmoFe;&HKs/NIkstZY*Drjr$YfViZJx.DFolMisWywj*AENnfOrU+DhxjvMTNUYPqCOUQh/W-ogfYO2YVqGSU$sDv
check rider 1955 $+vIcHjEp%L-Uut;Wp+.B&a$TSB/ZJ@;fAo&AR&QAazdHhPL-@w!AHAQKQ%XKVc?d%roFKcMuj&aM$nd-ifl$c@GNEjUJv+RaqlxVF;YageomGIzXFJ$MuAN
check rider 2075 l@R?pCvQh-V*RywD$u.Gqb+!hnhuWephN$WP*yag?ZUXMeErqoWKNofMGXnfCiC*/rlqiUalfwGKBW.z&G;i!dozmxdtmWI1uR.KvK*jIQIcXrFqk@.!dVtJ
check rider 2195 t@h;KJ/oPVkDKQRNcrQ*QMfdUPz./nz+;FvuSa?ZNs@GVs;IVewAJB?&!sQ.-ChqsDbWVKtS/uIi?1l-a/SWEqmi/xvF$dypv*Uobcilf+C%mtluiN+;hxO$
check rider 2315 px%Fw$lXnMXNOCqDTxtE?bAkR-EjBrTSkoeULZTutECfkadkzUPXnNhjqCXKFC1fMdxHD@uh.g$knxRtdwZDGqivhtEQk*$oNT+PTWnQ/HVXfZlHpTpOXKur
check rider 2435 B@$QGq%g116uGRBT!+;TvgS%CzY.f&JXFGrL@XiNzbVs*!b+/kG/1hkQuD$gk&U1Q&VeoGQ!wZmNI;1-1YD.YF&L;-cMPKlxof.z$1oXGDawAPEm&d;pG*s&
check rider 2668 obNBqlVgb-;ZUma1GkAhln?ANmeguJMOhiS&NkQu$Tcm!xcNoYHStaB/oVsWY*jKBrWnFqipdeDek!%xf%C/&dez&wP.KO-H%RbMKwNdcvL+?pWA*P*1bY*?
check rider 2788 oYcjtfT%qEASLFV/kLW-Ly.pij1ZqbO;ez%iEzuYlyzaxBoMqaZ?*HC@-eadU&*esVWvL1sgONJ&+SnKdl/&McDC$Jv!cgn@-m?OrV?fOfgUPQOsQaAYOoMP
check rider 2908 OWoIa@Rpkl%XEBl&;Mv%rq@q.rTn!L-X*gyVmM+zE$BWl&tBOH@*bN+-oYsQ&tnYwXj*YHszfdEhp$m$lfsmgP!&dVZgnEwjhEwAbQDHbL%hFe-R-xUcq-pD
check rider 3028 &U?*mfTuiaU+TWPcSjIWOPj&FWy$NTqlTmfMEt&Ko-+iHrY?kTHLw&zOQeHhV;FRAdF*/bmE$!FKMCj*Ii;wpJ@NAgLtbj!Y;zEXhmg-Iab@l&1WH$rBVRj$
check rider 3148 !JstD+vFOi;j!vCKrND%LRLEApY?AXOvnNRVzJGXFK!-*S1B!SQ?QB+Jv1k!+gKuSx*zepDLacp1o@$*q1DhP.*x@/aDlySzLqMx*bTDm139NcHADh-qjuFD
check rider 3404 s/PQxFx*F?oQUDvwdq@wIUYs/YIVw@*ZFjL!cU+O@WS!CudAq&fQIxovkOlvz*jav;ePGfzd1KcB;OiNVXz+!jvyDJTRUtyhaeZv1?pU%A*pOSsiyjElrzFi
check rider 3524 r$iCBT@!c$1-BLnXYu;nIl1ASJZiA-/STlODZyiYEnLZ.Rjp?sxufAD&;%OBySQPtMhSGsUdf/DB?HM&gqsr!TCXC*rA$!win?SuA.pdg@9Fx*lqP$nT@xr.
check rider 3652 otHtdnNdpNIRzWTnZ!N.d+RDPy&.BEa?hZtmbCs1QjBJU$znIOuDZXsOVF;E+JmbZXgh$ltXl*Kie?J!KIcmT?EYH+?o%IDJPO/PaAH/IEO$wk.n%iZU-mEK
check rider 3772 AkwArzFZTa*%sAyDlejCm?h%b!kELMqrhWnAVLfB-w@yrfjKuAmXEX;$.%RMIL%X1mt%uYZ/fELzK$VPkRns-MmFZW*QE;FQD1&nFIP.BefmvHz.slRKA*Rw
check rider 3892 XFw+;Djpm?gI&cCtsuvd$msqrh*wPUt?zx$uU!kaDvzUca@hqz1VaKBH!TzDPagAuaEWMPs!SgHVwbzD-Q%JLYKP+VFa.GArmJqF+b!@yuCB/vHTcLTdcSPd
check rider 4012 DS-dp!osO1aD%O!Mb&YwAVvqrzdfvC!pza-Bz+Eymv+rEF@zrzqxYtH?&hNt.c/oc-BZATFXsv/d+HFQi+.V+rt1hxQ.ienHmZB1QSCXQF@-zX1CnLWL*cnN
check rider 4132 $nxgnESO1tuUou%xhL.deqaXupcVrta1SqGJUYO?@GS;sYCJuI/wcBTRlUtcIUNPZFNrjd+t@%L%GWnzDHl*kFb*%A.xoftWtvycCc-@M.GkWXZXkNBq?bSc
check rider 4252 pyRQ%$ZwR.%DMiHpQgKQockqLVSAKSBic.mKx%QJv@?LE+gf173w!cBQp1feL$hIbB?uOx@?iHw@VQhOLZhrQwiyLN@%fRktSsfm-r*Zsnj-Qm.d*okH*hRM
check rider 4542 bG?LPRr?!+*x;qt+NGPQN;j%eKEujsSwD+PVqNnwROXoQ?UEeKNcXAF1BkTdKdHjHsp?pGtbjw?hadTbMLPStmWLe*t/Cd@pB;n;i&HaMqgMY&Fq%V%YdL?e
check rider 4662 vn%OgP.WA&Tna/@gHTdMBM*U-p+rAvKnj$bxBfSQ/KyqazJuMXixNwuvAix.TnDtDJ-s$TABJZWpmP.-X@KS1hk;?%QCX@YsLoFJPaU1HNvprEjFcMumzPSr
check rider 4782 /TtlDEmiu+/H%U*zfPawvJ%FuNqkIM?T/s*l1xmxkVLW%W&*q%CZkofdWTArBbDuye&Hf.tI$hfsiIZFCnGNtdRPZgFburThHgqZDGr/ohKiG.qtq.isiaPc
check rider 4902 kdJW!/UdIqeQ1-txD/Y@D?f?dvzOcF/ixRoVNHGQoyO;Wy%!JdKf@wJfmbSaq;MA*MogBRJuwW1ZpDKwOSPS/$BKTuYkzvjuQut
check timing 0 bM*+BNiVFOb.@P55fCrKb?zPd-mCj41wu&Vl@QFXxjMwrXLA-O/QxKbB&RlIYRl+smAsLzYKVIe+!;BGr+$dPks;Qq&q%@jVuK*iZs/bPczMn-hFwYF+um!W
check timing 212 tGOuqBW55S@XRFilyxuFp55SLEbA$1zhq$QX8a16YiVSw;IZg-aP/55CFBJIYFYtuqnQ55Trs+%Ci?ynhfL55B155%RAu*Bj/CcN!cvE/$rOWoZEcgLW%oIv
check timing 770 DeyLjKz&+cV-LZu$AxgBxlx;CfM!Wvf%ZtYwz?cpcKXaZm.gcQBT*vigtRuOxeMs78-pjXjzKROlMNzxBf/CzBd!L;FNe%DJxwjmZoYG-1NP1hxb/ZUd?sMs
check timing 966 aoyj/MFVrEydNWLvjCZc*ZxU.dTl.drDaMnke%nmhK!JdMP!LDC%EFLWLCgwC;B@j-14yYNY$*fHUHbvA32;HnIf1SNHkIUZ55kNHIM@LUOCDnV55Ead%caJ
check timing 1234 PpPB$n55lcmkYndf@1/xc24;@fIpqCnmNgrzkecRTk&TpkU/ASNvnETfOG?X?SxzKqYEM*ZMrZrxkcQF*qt1IwvHKu;Uxb-irUxK%hW+Vc1e-Bgt;+SEx5C*
check timing 1433 i/rgnaIT%?H54NzmhYJ$*plwOlMudBF$cPyi&.UqL?nOp1bFqAXRJMfPo!Eoq1WlavNA@bM!VIZj;U$te+SvTEb?%xNOVoyJnbE.Z@wV$YTw%fJ?hMwq!*u@
check timing 1605 FSbE*JpjSKBnevDgb!ifDctWP*dpaAjYvnZC&c-l;Jas?2kbJkd%WjQI/1zAvunasneDIue1aZNpLBto+ld;RsRLx1&Q?WqcK1VWTOUwQf@1XlhrnY+fiQ+n
check timing 1726 beWQA1xG7pjd%OtoBNQPVr1CA/1Lzkm+1kxrpfVYUD1UqMvX+exuPgNZtXyEGR;Xd!lgbt/cX%jycJ;epytEb!lNlGs1hofUka1xwDnVf%uDTQ1V1vOTdFXU
check timing 1852 /RJqm!nCKXlkBL;H*@pne;SgPRaALd1PHtAB/YZbAcjCzW11-CxqhIPJO138o1VQny-GAR-SHuCYZb/x&v$&ILI$wCw?3pB&$yUb@pxcBGzW?/%UZXrGidSv
check timing 2118 t.+XCXo.6oEb%TBgZ%1br;.wcxNbBiUl5WjD-puIYzo1Og1m+L+!TEwN-nSoz/XDQjIqm@mkVFZJeYBV%ymRJ!n;1sKQc19QEMU&fvI?xG!s54xnP$dm?rhS
check timing 2316 bGd9zVKNvAMJ/DqXqF*x$spzofwPCS%yi&QOlCbK1zmoJ%Lu!/rq+NVlCFUIY!lhJ/BK;rYEGE!PYCtLHJKg+YBp$Nl27;116WLQrNw.BMJMyjbWvEzb-fap
check timing 2582 lsznDigTvM/?-%uSmayqIa2xJh;StN+VnFQfeVEiHZDdr&1NDcRVN+WT.BuQb-!cyBsYE/KNH%?yLahwZRCPsTunNr?NFYotAORepx1SnG$pWgSAd$ctQwrX
check timing 2703 gbPNr1qrLRvL;xi$hz*eSMFBwGqBMntp$SXaOla@zld@WLwB.F!aV;WA/tIvoXj%y%X!foZX1JvHx-ETKNmEzgbS;Wf/zk;!i-c?anf&El.?UuB.bnQFzNdn
check timing 2823 TBDWCevBvG?-eW*+*L.Lj1fzuD$;sIxA5a*s*K-ncz&iEvZk$fXPwjdH55mJdlrek/oBxHD52ZBLbgUw%Ve;Dt55YHij*LGM-MzEQ11b+UZCbtLplVOtidoP
check timing 3112 ZLTYQNzU$zJDWu!Vojdu-YGH*QYJaTs/Ch&khgab!kOxh?eSG;dv%QZv!uzb$zUwo-czFgocuJ%fgFfD@?mNx-q&pFVBSykMos$TZRrdabIRTvoSjBlyFPAS
check timing 3232 s+wS17zpax1FkVxR-Vf?xK1@;HBEWiM%a!xvrJLQUiVhbieWrzepidqMI/nu;Z%+;mtI;LnaDEyhITNOW/LaJuaixJHv%othA/qU%W*42i11ESwaJ;/RHhtM
check timing 3416 XuidOtiQ?QAQV*!?zwVXuvbKdEvzjQefubsLv10sw?Ty/TwUWZDCx84Hvs%!q;CulQjf42IoF1YmoSBwgzo1U+tBITCspA7SzCnKMXI/B$e-v*MK*YPcgBOo
check timing 3672 %XvAwH+CjgU!dq+GhaeIy$yjzLq*FhwcJ?jEmjMD%FUf*!nXMOQUo&vQFALScARLlXLAjKfwIcF@-DuJKDHWL@Lv+CUVIxMDBf$AFWlZcQnbN!bBXwrkVzUs
check timing 3792 vAoYnALbHMlifLYoqUdBU43vnC+-xBL%AHtA;nyWGwcmsZHW+oKnHqyQgvjqgdDRaYlIpUVQJz!qWHhLimeflI*%iuQiKIUIDLwWbAxBQSfdck*mEV%yO/;M
check timing 3953 J112yYxMCWoNtfoJ16boIEwbKO%zKtnP55;PqoMb$dvDJNr55jOpWT&fq$NP&K55%173TLS$tFT$;vgHO%OmB-K@U!circEK-VIMDuviqKgYpLE1HrPCjGDT
check timing 4525 rZda+g%AYMBM;d$ISAtEN!mkA@rljq/nH-Qh/&Rl.ziwKSia@XjnPlKBHJnqUKyQa&YJSyh*RDzayGqYwQ*bYkMKLz.D?k;o&OFacodAJa?gSb%K41GKyLYy
check timing 4684 mHA.SJz-jvP+Lk*e$wNEoLwWt%vOA+fQLYs?pm;UXY+Sh+HBlCBn@OYRsXpzo?N@M$gpNn+GIx!ov?h?BLiIHx*Z$AUzeBoK;kcXQYK.K@YINAylE/sEn2l.
check timing 4805 unGErvgq$efK%qNdPW/Bvh1lP8@SZJNYfsAEO@ky.Nd/OSO-sgboXWpTjKdX+w/kcd!.%VxZ$qb;@soXZYWQ/dt-CBvf$?bpWEln+GL/nuKvcfioCqmNO*XA
check timing 4932 UpVJ.?MGxjOa*YUsyWxb%jud@W1Tij.dj@D;+fZ$pDPcgQ?cyczJZ.xWV1Lk.R+hXW?rh
check grabber 0 A
check race 0 CO67R67H67;67V67J37M67/67I67x222l137T146Z67X67o67I67Y67o67k37b188qr73Z115w169H81v69+66e67G67W183v74q82f153y64A67b67J113;
check race 3561 j67!86l140y236LO67v67C67P240F137y138Y119B
check mover:0 0 FK478GC478GK478GC478GK478GC478GK478GC478GK478GC478GK
check mover:1 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:1 4740 GH59K
end 8ca843047fbd9e40
