pogo-replay 1
recording rules=1 ticks=5000 finish=0 carrots=0 facing=0 marks=tuned,autopilot
identity name=bank_shot map=d5d5e8c6092a69c4 tuning=ef1e4f7535ca0326 inputs=ec8284952343f683 ode=bb85c73917633a6b
level bank_shot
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
1 move=0,1 yaw=315 pitch=65.39
1 move=0,1 yaw=309.05
1 move=0,1 yaw=303.1
1 move=0,1 yaw=297.15
1 move=0,1 yaw=291.2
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
1 charge move=0.12,-0.63 yaw=60.7
1 charge move=0.12,-0.63 yaw=64.53
1 charge move=0.12,-0.63 yaw=68.36
1 charge move=0.12,-0.63 yaw=72.19
1 charge move=0.12,-0.63 yaw=76.02
1 move=0.12,-0.63 yaw=79.85
1 move=0.12,-0.63 yaw=83.68
1 move=0.12,-0.63 yaw=87.51
1 move=0.12,-0.63 yaw=91.34
1 move=0.12,-0.63 yaw=95.17
1 move=0.12,-0.63 yaw=99
1 move=0.12,-0.63 yaw=102.83
1 move=0.12,-0.63 yaw=106.66
1 move=0.12,-0.63 yaw=110.49
1 move=0.12,-0.63 yaw=114.32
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
1 charge move=0,1 yaw=209.48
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
1 move=0,1 yaw=60.24
1 move=0,1 yaw=56.6
1 move=0,1 yaw=52.96
1 move=0,1 yaw=49.32
1 move=0,1 yaw=45.68
1 move=0,1 yaw=42.04
1 move=0,1 yaw=38.4
1 move=0,1 yaw=34.76
1 move=0,1 yaw=31.12
1 move=0,1 yaw=27.48
1 move=0,1 yaw=23.84
1 move=0,1 yaw=20.2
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
6 move=0,-0.68 yaw=96.41 pitch=-72.58
82 charge move=0,-0.68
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
16 charge move=0,1 yaw=200.14 pitch=70.72
10 move=0,1
89 charge move=0,1
9 move=0,1
30 charge move=0,1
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
teleport 92.5,64,4.5 at 2400
2 move=0,0.63 yaw=150.32 pitch=0
5 grab move=0.58,-1 yaw=230.31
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
1 grab move=0,1 yaw=30.43 pitch=50.05
86 move=0.86,1 yaw=353.58 pitch=0
8 move=0,1 yaw=135 pitch=-90
11 charge move=0,1
120 move=0,1 yaw=53.65 pitch=75.46
178 charge move=0,1 yaw=87.46 pitch=0
1 charge move=0,1 yaw=338.17 pitch=-56.43
1 charge move=0,1 yaw=336.1
1 charge move=0,1 yaw=334.03
1 charge move=0,1 yaw=331.96
1 charge move=0,1 yaw=329.89
1 charge move=0,1 yaw=327.82
1 charge move=0,1 yaw=325.75
1 charge move=0,1 yaw=323.68
1 charge move=0,1 yaw=321.61
1 charge move=0,1 yaw=319.54
1 charge move=0,1 yaw=317.47
1 charge move=0,1 yaw=315.4
1 charge move=0,1 yaw=313.33
1 charge move=0,1 yaw=311.26
1 charge move=0,1 yaw=309.19
1 charge move=0,1 yaw=90 pitch=-90
6 grab move=0,1 yaw=315 pitch=0
1 move=0,0.46 yaw=309.89
14 charge grab plant move=0,0.03 yaw=157.99 pitch=-57.15
2 charge plant move=0,-0.67 yaw=0 pitch=0
3 grab move=0.63,-0.53 yaw=102.35
5 charge move=0.09,0.17 yaw=307.79
4 charge move=0,1 yaw=22.16
1 grab plant move=0.85,-1 yaw=122.4
6 move=0,0.65 yaw=149.92
7 grab plant move=-1,-0.31 yaw=315
3 grab move=0.16,1 yaw=149.75 pitch=4.79
3 grab move=-1,0.59 yaw=57.8 pitch=0
1 charge move=0.49,0.96 yaw=340.28
1 charge grab move=-1,-0.38 yaw=225 pitch=49.43
14 charge move=-1,1 yaw=61.5 pitch=0
11 charge move=1,1 yaw=45 pitch=90
2 move=0,1 yaw=270 pitch=-12.78
3 grab plant move=-1,0.03 yaw=27.5 pitch=-69.34
4 grab plant move=0,1 yaw=109.73 pitch=0
8 grab move=-0.36,1 yaw=42.26
4 plant move=0,1 yaw=47.42 pitch=-52.21
2 charge move=0.16,1 yaw=270 pitch=0
8 plant move=0,1 yaw=134.05
8 plant move=0,0.4 yaw=262.62
2 charge grab plant move=0,-0.14 yaw=270
2 grab plant move=1,1 yaw=307.38 pitch=46.77
3 plant move=0,1 yaw=270 pitch=58.09
1 grab move=0,1 yaw=244.43 pitch=0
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
4 charge move=0,1 yaw=51.44 pitch=0
6 move=0,1 yaw=34.12
4 charge move=0,0.74 yaw=270.18
6 charge grab move=1,1 yaw=201.12
8 charge move=0,1 yaw=151.88 pitch=19.5
5 grab plant move=-1,1 yaw=311.82 pitch=-78.84
6 charge move=0,1 yaw=172.69 pitch=0
7 grab move=0,1 yaw=219.8
1 plant move=1,-0.67 yaw=148.2 pitch=75.66
2 grab move=1,1 yaw=82.99 pitch=0
1 charge grab plant move=0,1 yaw=131.94 pitch=79.85
10 charge grab move=0.59,0.5 yaw=219.94 pitch=-90
32 charge move=0,-0.18 yaw=196.89 pitch=0
9 move=0,-0.18
62 charge move=0,-0.18
234 plant move=0,1 yaw=135 pitch=33.17
160 charge plant move=-0.83,1 yaw=45 pitch=0
8 plant move=-0.83,1
1 charge move=1,-0.74 yaw=16.7
1 charge move=1,-0.74 yaw=10.87
1 charge move=1,-0.74 yaw=5.04
1 charge move=1,-0.74 yaw=359.21
1 charge move=1,-0.74 yaw=353.38
1 charge move=1,-0.74 yaw=347.55
1 charge move=1,-0.74 yaw=341.72
1 charge move=1,-0.74 yaw=335.89
1 charge move=1,-0.74 yaw=330.06
1 charge move=1,-0.74 yaw=324.23
1 charge move=1,-0.74 yaw=318.4
1 charge move=1,-0.74 yaw=312.57
1 charge move=1,-0.74 yaw=306.74
1 charge move=1,-0.74 yaw=300.91
1 charge move=1,-0.74 yaw=295.08
1 charge move=1,-0.74 yaw=289.25
1 charge move=1,-0.74 yaw=283.42
1 charge move=1,-0.74 yaw=277.59
1 charge move=1,-0.74 yaw=271.76
1 charge move=1,-0.74 yaw=265.93
1 charge move=1,-0.74 yaw=260.1
1 charge move=1,-0.74 yaw=254.27
1 charge move=1,-0.74 yaw=248.44
1 charge move=1,-0.74 yaw=242.61
1 charge move=1,-0.74 yaw=236.78
1 charge move=1,-0.74 yaw=230.95
1 charge move=1,-0.74 yaw=225.12
1 charge move=1,-0.74 yaw=219.29
1 charge move=1,-0.74 yaw=213.46
1 charge move=1,-0.74 yaw=207.63
1 charge move=1,-0.74 yaw=201.8
1 charge move=1,-0.74 yaw=195.97
1 charge move=1,-0.74 yaw=190.14
1 charge move=1,-0.74 yaw=184.31
1 charge move=1,-0.74 yaw=178.48
1 charge move=1,-0.74 yaw=172.65
1 charge move=1,-0.74 yaw=166.82
1 charge move=1,-0.74 yaw=160.99
1 charge move=1,-0.74 yaw=155.16
1 charge move=1,-0.74 yaw=149.33
1 charge move=1,-0.74 yaw=143.5
1 charge move=1,-0.74 yaw=137.67
1 charge move=1,-0.74 yaw=131.84
1 charge move=1,-0.74 yaw=126.01
1 charge move=1,-0.74 yaw=120.18
1 charge move=1,-0.74 yaw=114.35
1 charge move=1,-0.74 yaw=108.52
1 charge move=1,-0.74 yaw=102.69
1 charge move=1,-0.74 yaw=96.86
1 charge move=1,-0.74 yaw=91.03
1 charge move=1,-0.74 yaw=85.2
1 charge move=1,-0.74 yaw=79.37
1 charge move=1,-0.74 yaw=73.54
1 charge move=1,-0.74 yaw=67.71
1 charge move=1,-0.74 yaw=61.88
1 charge move=1,-0.74 yaw=56.05
1 charge move=1,-0.74 yaw=50.22
1 charge move=1,-0.74 yaw=44.39
1 charge move=1,-0.74 yaw=38.56
1 charge move=1,-0.74 yaw=32.73
1 charge move=1,-0.74 yaw=26.9
1 charge move=1,-0.74 yaw=21.07
1 charge move=1,-0.74 yaw=15.24
1 charge move=1,-0.74 yaw=9.41
1 charge move=1,-0.74 yaw=3.58
1 charge move=1,-0.74 yaw=357.75
1 charge move=1,-0.74 yaw=351.92
1 charge move=1,-0.74 yaw=346.09
1 charge move=1,-0.74 yaw=340.26
1 charge move=1,-0.74 yaw=334.43
1 charge move=1,-0.74 yaw=328.6
1 charge move=1,-0.74 yaw=322.77
1 charge move=1,-0.74 yaw=316.94
1 charge move=1,-0.74 yaw=311.11
1 charge move=1,-0.74 yaw=305.28
1 charge move=1,-0.74 yaw=299.45
1 charge move=1,-0.74 yaw=293.62
1 charge move=1,-0.74 yaw=287.79
1 charge move=1,-0.74 yaw=281.96
1 charge move=1,-0.74 yaw=276.13
1 charge move=1,-0.74 yaw=270.3
1 charge move=1,-0.74 yaw=264.47
1 charge move=1,-0.74 yaw=258.64
1 charge move=1,-0.74 yaw=252.81
1 charge move=1,-0.74 yaw=246.98
1 charge move=1,-0.74 yaw=241.15
1 charge move=1,-0.74 yaw=235.32
1 charge move=1,-0.74 yaw=229.49
1 charge move=1,-0.74 yaw=223.66
1 charge move=1,-0.74 yaw=217.83
1 charge move=1,-0.74 yaw=212
1 charge move=1,-0.74 yaw=206.17
1 charge move=1,-0.74 yaw=200.34
1 charge move=1,-0.74 yaw=194.51
1 charge move=1,-0.74 yaw=188.68
1 charge move=1,-0.74 yaw=182.85
1 charge move=1,-0.74 yaw=177.02
1 charge move=1,-0.74 yaw=171.19
1 charge move=1,-0.74 yaw=165.36
1 charge move=1,-0.74 yaw=159.53
1 charge move=1,-0.74 yaw=153.7
1 charge move=1,-0.74 yaw=147.87
1 charge move=1,-0.74 yaw=142.04
1 charge move=1,-0.74 yaw=136.21
1 charge move=1,-0.74 yaw=130.38
1 charge move=1,-0.74 yaw=124.55
1 charge move=1,-0.74 yaw=118.72
1 charge move=1,-0.74 yaw=112.89
1 charge move=1,-0.74 yaw=107.06
1 charge move=1,-0.74 yaw=101.23
1 charge move=1,-0.74 yaw=95.4
1 charge move=1,-0.74 yaw=89.57
1 charge move=1,-0.74 yaw=83.74
1 charge move=1,-0.74 yaw=77.91
88 grab move=0,1 yaw=320.12 pitch=90
239 move=0,1 yaw=208.33 pitch=78.33
19 charge move=0,0.12 yaw=159.22 pitch=-18.64
11 move=0,0.12
154 charge move=0,0.12
12 move=0,0.12
24 charge move=0,0.12
1 charge move=0,1 yaw=195.1 pitch=0
1 charge move=0,1 yaw=190.07
1 charge move=0,1 yaw=185.04
1 charge move=0,1 yaw=180.01
1 charge move=0,1 yaw=174.98
1 charge move=0,1 yaw=169.95
1 charge move=0,1 yaw=164.92
1 charge move=0,1 yaw=159.89
1 charge move=0,1 yaw=154.86
1 charge move=0,1 yaw=149.83
1 charge move=0,1 yaw=144.8
1 charge move=0,1 yaw=139.77
1 charge move=0,1 yaw=134.74
1 charge move=0,1 yaw=129.71
1 charge move=0,1 yaw=124.68
1 charge move=0,1 yaw=119.65
1 charge move=0,1 yaw=114.62
1 charge move=0,1 yaw=109.59
1 charge move=0,1 yaw=104.56
1 charge move=0,1 yaw=99.53
1 charge move=0,1 yaw=94.5
1 charge move=0,1 yaw=89.47
1 charge move=0,1 yaw=84.44
1 charge move=0,1 yaw=79.41
1 charge move=0,1 yaw=74.38
1 charge move=0,1 yaw=69.35
1 charge move=0,1 yaw=64.32
1 charge move=0,1 yaw=59.29
1 charge move=0,1 yaw=54.26
1 charge move=0,1 yaw=49.23
1 charge move=0,1 yaw=44.2
1 charge move=0,1 yaw=39.17
1 charge move=0,1 yaw=34.14
1 charge move=0,1 yaw=29.11
1 charge move=0,1 yaw=24.08
1 charge move=0,1 yaw=19.05
1 charge move=0,1 yaw=14.02
1 charge move=0,1 yaw=8.99
1 charge move=0,1 yaw=3.96
1 charge move=0,1 yaw=358.93
1 charge move=0,1 yaw=353.9
1 charge move=0,1 yaw=348.87
1 charge move=0,1 yaw=343.84
1 charge move=0,1 yaw=338.81
1 move=0,1 yaw=333.78
1 move=0,1 yaw=328.75
1 move=0,1 yaw=323.72
1 move=0,1 yaw=318.69
1 move=0,1 yaw=313.66
1 move=0,1 yaw=308.63
1 move=0,1 yaw=303.6
1 move=0,1 yaw=298.57
1 move=0,1 yaw=293.54
1 move=0,1 yaw=288.51
1 charge move=0,1 yaw=283.48
1 charge move=0,1 yaw=278.45
1 charge move=0,1 yaw=273.42
1 charge move=0,1 yaw=268.39
1 charge move=0,1 yaw=263.36
1 charge move=0,1 yaw=258.33
1 charge move=0,1 yaw=253.3
1 charge move=0,1 yaw=248.27
1 charge move=0,1 yaw=243.24
1 charge move=0,1 yaw=238.21
1 charge move=0,1 yaw=233.18
1 charge move=0,1 yaw=228.15
1 charge move=0,1 yaw=223.12
1 charge move=0,1 yaw=218.09
1 charge move=0,1 yaw=213.06
1 charge move=0,1 yaw=208.03
1 charge move=0,1 yaw=203
1 charge move=0,1 yaw=197.97
1 charge move=0,1 yaw=192.94
1 charge move=0,1 yaw=187.91
1 charge move=0,1 yaw=182.88
1 charge move=0,1 yaw=177.85
1 charge move=0,1 yaw=172.82
1 charge move=0,1 yaw=167.79
1 charge move=0,1 yaw=162.76
1 charge move=0,1 yaw=157.73
1 charge move=0,1 yaw=152.7
1 charge move=0,1 yaw=147.67
1 charge move=0,1 yaw=142.64
1 charge move=0,1 yaw=137.61
1 charge move=0,1 yaw=132.58
1 charge move=0,1 yaw=127.55
1 charge move=0,1 yaw=122.52
1 charge move=0,1 yaw=117.49
1 charge move=0,1 yaw=112.46
1 charge move=0,1 yaw=107.43
1 charge move=0,1 yaw=102.4
1 charge move=0,1 yaw=97.37
1 charge move=0,1 yaw=92.34
1 charge move=0,1 yaw=87.31
1 charge move=0,1 yaw=82.28
1 charge move=0,1 yaw=77.25
1 charge move=0,1 yaw=72.22
1 charge move=0,1 yaw=67.19
1 charge move=0,1 yaw=62.16
1 charge move=0,1 yaw=57.13
1 charge move=0,1 yaw=52.1
1 charge move=0,1 yaw=47.07
1 charge move=0,1 yaw=42.04
1 charge move=0,1 yaw=37.01
1 charge move=0,1 yaw=31.98
1 charge move=0,1 yaw=26.95
1 charge move=0,1 yaw=21.92
1 charge move=0,1 yaw=16.89
1 charge move=0,1 yaw=11.86
23 charge move=0,1 yaw=81.13 pitch=57.72
1 charge move=0,1 yaw=255.47 pitch=-80.63
1 charge move=0,1 yaw=258.16
1 charge move=0,1 yaw=260.85
1 charge move=0,1 yaw=263.54
1 charge move=0,1 yaw=266.23
1 charge move=0,1 yaw=268.92
1 charge move=0,1 yaw=271.61
1 charge move=0,1 yaw=274.3
1 charge move=0,1 yaw=276.99
1 charge move=0,1 yaw=279.68
1 charge move=0,1 yaw=282.37
1 charge move=0,1 yaw=285.06
1 charge move=0,1 yaw=287.75
1 charge move=0,1 yaw=290.44
1 charge move=0,1 yaw=293.13
1 charge move=0,1 yaw=295.82
1 charge move=0,1 yaw=298.51
1 charge move=0,1 yaw=301.2
1 charge move=0,1 yaw=303.89
1 charge move=0,1 yaw=306.58
1 charge move=0,1 yaw=309.27
1 charge move=0,1 yaw=311.96
1 charge move=0,1 yaw=314.65
1 charge move=0,1 yaw=317.34
1 charge move=0,1 yaw=320.03
1 charge move=0,1 yaw=322.72
1 charge move=0,1 yaw=325.41
1 charge move=0,1 yaw=328.1
1 charge move=0,1 yaw=330.79
1 charge move=0,1 yaw=333.48
1 charge move=0,1 yaw=336.17
1 charge move=0,1 yaw=338.86
1 charge move=0,1 yaw=341.55
1 charge move=0,1 yaw=344.24
1 charge move=0,1 yaw=346.93
1 charge move=0,1 yaw=349.62
1 charge move=0,1 yaw=352.31
1 charge move=0,1 yaw=355
1 charge move=0,1 yaw=357.69
1 charge move=0,1 yaw=0.38
1 charge move=0,1 yaw=3.07
1 charge move=0,1 yaw=5.76
1 charge move=0,1 yaw=8.45
1 charge move=0,1 yaw=11.14
1 charge move=0,1 yaw=13.83
1 charge move=0,1 yaw=16.52
1 charge move=0,1 yaw=19.21
1 charge move=0,1 yaw=21.9
1 charge move=0,1 yaw=24.59
1 charge move=0,1 yaw=27.28
1 charge move=0,1 yaw=29.97
1 charge move=0,1 yaw=32.66
1 charge move=0,1 yaw=35.35
1 charge move=0,1 yaw=38.04
1 charge move=0,1 yaw=40.73
1 charge move=0,1 yaw=43.42
1 charge move=0,1 yaw=46.11
1 charge move=0,1 yaw=48.8
1 charge move=0,1 yaw=51.49
1 charge move=0,1 yaw=54.18
1 charge move=0,1 yaw=56.87
1 charge move=0,1 yaw=59.56
1 charge move=0,1 yaw=62.25
1 charge move=0,1 yaw=64.94
1 move=0,1 yaw=67.63
1 move=0,1 yaw=70.32
1 move=0,1 yaw=73.01
1 move=0,1 yaw=75.7
1 move=0,1 yaw=78.39
1 move=0,1 yaw=81.08
1 move=0,1 yaw=83.77
1 move=0,1 yaw=86.46
1 move=0,1 yaw=89.15
1 charge move=0,1 yaw=91.84
1 charge move=0,1 yaw=94.53
1 charge move=0,1 yaw=97.22
1 charge move=0,1 yaw=99.91
1 charge move=0,1 yaw=102.6
1 charge move=0,1 yaw=105.29
211 plant move=-0.41,-0.31 yaw=246.86 pitch=-90
1 move=0,1 yaw=109.31 pitch=0
1 move=0,1 yaw=104.63
1 move=0,1 yaw=99.95
1 move=0,1 yaw=95.27
1 move=0,1 yaw=90.59
1 move=0,1 yaw=85.91
1 move=0,1 yaw=81.23
1 move=0,1 yaw=76.55
1 move=0,1 yaw=71.87
1 move=0,1 yaw=67.19
1 move=0,1 yaw=62.51
1 move=0,1 yaw=57.83
1 move=0,1 yaw=53.15
1 move=0,1 yaw=48.47
1 move=0,1 yaw=43.79
1 move=0,1 yaw=39.11
1 move=0,1 yaw=34.43
1 move=0,1 yaw=29.75
1 move=0,1 yaw=25.07
1 move=0,1 yaw=20.39
1 move=0,1 yaw=15.71
1 move=0,1 yaw=11.03
1 move=0,1 yaw=6.35
1 move=0,1 yaw=1.67
1 move=0,1 yaw=356.99
1 move=0,1 yaw=352.31
1 move=0,1 yaw=347.63
1 move=0,1 yaw=342.95
1 move=0,1 yaw=338.27
1 move=0,1 yaw=333.59
1 move=0,1 yaw=328.91
1 move=0,1 yaw=324.23
1 move=0,1 yaw=319.55
1 move=0,1 yaw=314.87
1 move=0,1 yaw=310.19
1 move=0,1 yaw=305.51
1 move=0,1 yaw=300.83
1 move=0,1 yaw=296.15
1 move=0,1 yaw=291.47
1 move=0,1 yaw=286.79
1 move=0,1 yaw=282.11
1 move=0,1 yaw=277.43
1 move=0,1 yaw=272.75
1 move=0,1 yaw=268.07
1 move=0,1 yaw=263.39
1 move=0,1 yaw=258.71
1 move=0,1 yaw=254.03
1 move=0,1 yaw=249.35
1 move=0,1 yaw=244.67
1 move=0,1 yaw=239.99
1 move=0,1 yaw=235.31
1 move=0,1 yaw=230.63
1 move=0,1 yaw=225.95
1 move=0,1 yaw=221.27
1 move=0,1 yaw=216.59
1 move=0,1 yaw=211.91
1 move=0,1 yaw=207.23
1 move=0,1 yaw=202.55
1 move=0,1 yaw=197.87
1 move=0,1 yaw=193.19
1 move=0,1 yaw=188.51
1 move=0,1 yaw=183.83
1 move=0,1 yaw=179.15
1 move=0,1 yaw=174.47
1 move=0,1 yaw=169.79
1 move=0,1 yaw=165.11
1 move=0,1 yaw=160.43
1 move=0,1 yaw=155.75
1 move=0,1 yaw=151.07
1 move=0,1 yaw=146.39
1 move=0,1 yaw=141.71
1 move=0,1 yaw=137.03
1 move=0,1 yaw=132.35
teleport 60.5,66,10.5
1 move=0,1 yaw=127.67
1 move=0,1 yaw=122.99
1 move=0,1 yaw=118.31
1 move=0,1 yaw=113.63
1 move=0,1 yaw=108.95
1 move=0,1 yaw=104.27
1 move=0,1 yaw=99.59
1 move=0,1 yaw=94.91
1 move=0,1 yaw=90.23
1 move=0,1 yaw=85.55
1 move=0,1 yaw=80.87
1 move=0,1 yaw=76.19
1 move=0,1 yaw=71.51
1 move=0,1 yaw=66.83
1 move=0,1 yaw=62.15
1 move=0,1 yaw=57.47
1 move=0,1 yaw=52.79
1 move=0,1 yaw=48.11
1 move=0,1 yaw=43.43
1 move=0,1 yaw=38.75
1 move=0,1 yaw=34.07
1 move=0,1 yaw=29.39
1 move=0,1 yaw=24.71
1 move=0,1 yaw=20.03
1 move=0,1 yaw=15.35
1 move=0,1 yaw=10.67
1 move=0,1 yaw=5.99
1 move=0,1 yaw=1.31
1 move=0,1 yaw=356.63
1 move=0,1 yaw=351.95
1 move=0,1 yaw=347.27
1 move=0,1 yaw=342.59
1 move=0,1 yaw=337.91
1 move=0,1 yaw=333.23
1 move=0,1 yaw=328.55
1 move=0,1 yaw=323.87
1 move=0,1 yaw=319.19
1 move=0,1 yaw=314.51
1 move=0,1 yaw=309.83
1 move=0,1 yaw=305.15
1 move=0,1 yaw=300.47
1 move=0,1 yaw=295.79
1 move=0,1 yaw=291.11
1 move=0,1 yaw=286.43
1 move=0,1 yaw=281.75
1 move=0,1 yaw=277.07
1 move=0,1 yaw=272.39
1 move=0,1 yaw=267.71
1 move=0,1 yaw=263.03
1 move=0,1 yaw=258.35
1 move=0,1 yaw=253.67
1 move=0,1 yaw=248.99
1 move=0,1 yaw=244.31
1 move=0,1 yaw=239.63
1 move=0,1 yaw=234.95
1 move=0,1 yaw=230.27
1 move=0,1 yaw=225.59
1 move=0,1 yaw=220.91
1 move=0,1 yaw=216.23
1 move=0,1 yaw=211.55
1 move=0,1 yaw=206.87
1 move=0,1 yaw=202.19
1 move=0,1 yaw=197.51
1 move=0,1 yaw=192.83
1 move=0,1 yaw=188.15
1 move=0,1 yaw=183.47
1 move=0,1 yaw=178.79
1 move=0,1 yaw=174.11
1 move=0,1 yaw=169.43
1 move=0,1 yaw=164.75
1 move=0,1 yaw=160.07
1 move=0,1 yaw=155.39
1 move=0,1 yaw=150.71
1 move=0,1 yaw=146.03
1 move=0,1 yaw=141.35
1 move=0,1 yaw=136.67
1 move=0,1 yaw=131.99
1 move=0,1 yaw=127.31
1 move=0,1 yaw=122.63
1 move=0,1 yaw=117.95
1 move=0,1 yaw=113.27
1 move=0,1 yaw=108.59
1 move=0,1 yaw=103.91
1 move=0,1 yaw=99.23
1 move=0,1 yaw=94.55
1 move=0,1 yaw=89.87
1 move=0,1 yaw=85.19
1 move=0,1 yaw=80.51
1 move=0,1 yaw=75.83
1 move=0,1 yaw=71.15
1 move=0,1 yaw=66.47
1 move=0,1 yaw=61.79
1 move=0,1 yaw=57.11
1 move=0,1 yaw=52.43
1 move=0,1 yaw=47.75
1 move=0,1 yaw=43.07
1 move=0,1 yaw=38.39
1 move=0,1 yaw=33.71
1 move=0,1 yaw=29.03
1 move=0,1 yaw=24.35
1 move=0,1 yaw=19.67
1 move=0,1 yaw=14.99
1 move=0,1 yaw=10.31
1 move=0,1 yaw=5.63
1 move=0,1 yaw=0.95
1 move=0,1 yaw=356.27
1 move=0,1 yaw=351.59
1 move=0,1 yaw=346.91
1 move=0,1 yaw=342.23
1 move=0,1 yaw=337.55
1 move=0,1 yaw=332.87
1 move=0,1 yaw=328.19
1 move=0,1 yaw=323.51
1 move=0,1 yaw=318.83
1 move=0,1 yaw=314.15
1 move=0,1 yaw=309.47
1 move=0,1 yaw=304.79
1 move=0,1 yaw=300.11
1 move=0,1 yaw=295.43
1 move=0,1 yaw=290.75
1 move=0,1 yaw=286.07
1 move=0,1 yaw=281.39
1 move=0,1 yaw=276.71
1 move=0,1 yaw=272.03
1 move=0,1 yaw=267.35
1 move=0,1 yaw=262.67
1 move=0,1 yaw=257.99
1 move=0,1 yaw=253.31
1 move=0,1 yaw=248.63
1 move=0,1 yaw=243.95
1 move=0,1 yaw=239.27
1 move=0,1 yaw=234.59
1 move=0,1 yaw=229.91
1 move=0,1 yaw=225.23
1 move=0,1 yaw=220.55
1 move=0,1 yaw=215.87
1 move=0,1 yaw=211.19
1 move=0,1 yaw=206.51
1 move=0,1 yaw=201.83
1 move=0,1 yaw=197.15
1 move=0,1 yaw=192.47
1 move=0,1 yaw=187.79
1 move=0,1 yaw=183.11
1 move=0,1 yaw=178.43
1 move=0,1 yaw=173.75
1 move=0,1 yaw=169.07
1 move=0,1 yaw=164.39
1 move=0,1 yaw=159.71
1 move=0,1 yaw=155.03
1 move=0,1 yaw=150.35
1 move=0,1 yaw=145.67
1 move=0,1 yaw=140.99
1 move=0,1 yaw=136.31
1 move=0,1 yaw=131.63
1 move=0,1 yaw=126.95
1 move=0,1 yaw=122.27
1 move=0,1 yaw=117.59
5 charge move=-0.64,-1 yaw=317.46 pitch=23.34
10 move=-0.64,-1
28 charge move=-0.64,-1

event 1 bounce default
event 82 bounce default
event 164 bounce default
event 252 bounce default
event 339 bounce penalty meter=1
event 398 bounce default
event 513 killbox
event 513 respawn
event 514 bounce default
event 595 plant
event 739 bounce default
event 811 bounce power meter=0.69 released=-1
event 983 killbox
event 983 respawn
event 984 bounce default
event 985 post_coyote_bounce power meter=0.01 released=1
event 1066 miss meter=0.24 by=-35
event 1066 bounce penalty meter=0.24 released=-46
event 1142 bounce default
event 1224 bounce default
event 1306 bounce default
event 1389 bounce default
event 1476 bounce default
event 1487 post_coyote_bounce power meter=1 released=11
event 1683 killbox
event 1683 respawn
event 1684 plant
event 1687 bounce default
event 1691 post_coyote_bounce power meter=0.06 released=4
event 1772 bounce power meter=0.17 released=-1 combo=1
event 1871 bounce power meter=0.93 released=-1 combo=2
event 2063 killbox
event 2063 respawn
event 2064 bounce default
event 2146 plant
event 2147 bounce default
event 2228 miss meter=0.06 by=-9
event 2228 bounce penalty meter=0.06 released=-20
event 2309 bounce default
event 2391 bounce default
event 2401 bounce default
event 2401 checkpoint 2
event 2403 post_coyote_bounce power meter=0.78 released=2
event 2558 miss meter=0.06 by=-75
event 2558 bounce penalty meter=0.06 released=-86
event 2646 miss meter=0.11 by=8
event 2646 bounce penalty meter=0.11 released=-68
event 2725 bounce default
event 2812 bounce default
event 2892 miss meter=1 by=68
event 2900 plant
event 2915 bounce power meter=0.15
event 2999 plant
event 3015 bounce power meter=0.02
event 3086 bounce power meter=0.04 released=-2 combo=1
event 3172 bounce power meter=0.45 combo=2
event 3297 plant
event 3637 bounce power meter=1
event 3859 killbox
event 3859 respawn
event 3860 bounce default
event 3941 bounce default
event 4023 bounce default
event 4106 bounce power meter=0.2 released=-1
event 4268 killbox
event 4268 respawn
event 4269 bounce default
event 4270 post_coyote_bounce power meter=0.01 released=1
event 4351 bounce power meter=0.71 released=-1 combo=1
event 4502 bounce power meter=1 combo=2
event 4731 killbox
event 4731 respawn
event 4732 bounce default
event 4801 bounce default
event 4882 bounce default
event 4964 bounce power meter=0.05 released=-1
pose rider position 0:0,0,0 2:0,0.02,0 14:0,0.51,0 21:-0.02,0.8,0.31 32:-0.14,1.25,0.63 42:-0.32,1.62,0.78 53:-0.62,1.97,0.78
pose rider position 63:-0.96,2.2,0.64 74:-1.38,2.35,0.32 82:-1.67,2.37,0 97:-1.97,1.84,0 101:-2.03,1.68,0.22 112:-2.12,1.24,0.57
pose rider position 122:-2.08,0.86,0.75 132:-2.04,0.58,0.8 142:-2.04,0.46,0.7 153:-2.09,0.48,0.44 163:-2.19,0.58,0.05 164:-2.2,0.6,0
pose rider position 184:-2.64,1.31,0 189:-2.75,1.49,0.25 200:-2.99,1.87,0.59 210:-3.21,2.23,0.76 219:-3.42,2.54,0.8 230:-3.67,2.92,0.69
pose rider position 241:-3.94,3.3,0.41 251:-4.18,3.63,0.01 272:-4.73,4.31,0 276:-4.84,4.44,0.23 287:-5.07,4.77,0.57 296:-5.16,4.97,0.74
pose rider position 306:-5.16,5.1,0.8 317:-5.08,5.14,0.7 327:-4.97,5.1,0.46 337:-4.99,5.12,0.09 339:-5.01,5.13,0 360:-5.39,5.33,0
pose rider position 367:-5.54,5.41,0.16 378:-5.82,5.51,0.25 388:-6.11,5.59,0.19 398:-6.45,5.65,0 410:-6.94,5.66,0 414:-7.11,5.66,0.22
pose rider position 426:-7.61,5.65,0.6 436:-8.03,5.63,0.76 445:-8.4,5.61,0.8 455:-8.82,5.57,0.7 466:-9.27,5.52,0.44 477:-9.73,5.46,0
pose rider position 487:-10.14,5.4,-0.54 496:-10.51,5.33,-1.14 507:-10.96,5.25,-2.03 512:-11.16,5.21,-2.5 513:0,0,0 527:-0.18,-0.06,0
pose rider position 534:-0.3,-0.1,0.31 545:-0.51,-0.18,0.63 555:-0.75,-0.26,0.78 566:-1.04,-0.36,0.78 576:-1.35,-0.46,0.64
pose rider position 587:-1.71,-0.62,0.32 595:-1.98,-0.8,0 603:-2,-0.82,0 738:-2,-0.82,0 744:-1.85,-0.98,0 748:-1.74,-1.1,0.22
pose rider position 760:-1.48,-1.53,0.6 770:-1.38,-1.87,0.76 778:-1.35,-2.06,0.8 789:-1.34,-2.2,0.7 799:-1.4,-2.35,0.46
pose rider position 809:-1.49,-2.54,0.09 811:-1.51,-2.59,0 816:-1.55,-2.9,0 822:-1.59,-3.31,0 828:-1.65,-3.71,0.57 839:-1.77,-4.46,1.44
pose rider position 850:-1.93,-5.19,2.15 860:-2.11,-5.85,2.64 870:-2.3,-6.51,3 880:-2.51,-7.16,3.22 890:-2.74,-7.81,3.3
pose rider position 900:-2.98,-8.45,3.24 909:-3.21,-9.02,3.07 920:-3.45,-9.73,2.71 931:-3.62,-10.46,2.18 942:-3.8,-11.19,1.48
pose rider position 952:-4.03,-11.84,0.7 963:-4.38,-12.5,-0.32 973:-4.77,-13.02,-1.39 982:-5.12,-13.38,-2.48 983:0,0,0 986:0.03,0.05,0
pose rider position 997:0.27,0.48,0 1004:0.46,0.73,0.31 1014:0.78,1.05,0.62 1025:1.17,1.3,0.8 1036:1.4,1.47,0.81 1046:1.5,1.65,0.67
pose rider position 1056:1.58,1.94,0.4 1066:1.71,2.3,0 1082:2.07,2.66,0 1087:2.18,2.75,0.23 1098:2.41,2.83,0.51 1108:2.5,2.83,0.63
pose rider position 1118:2.58,2.75,0.61 1128:2.73,2.59,0.45 1138:2.94,2.34,0.16 1142:3.03,2.21,0 1156:3.38,1.74,0 1162:3.53,1.54,0.28
pose rider position 1173:3.79,1.17,0.61 1184:4.06,0.79,0.78 1195:4.32,0.42,0.78 1205:4.56,0.08,0.63 1215:4.8,-0.26,0.35
pose rider position 1224:5.01,-0.57,0 1239:5.36,-1.09,0 1243:5.46,-1.23,0.22 1255:5.74,-1.64,0.6 1265:5.98,-1.98,0.76 1274:6.19,-2.29,0.8
pose rider position 1284:6.42,-2.64,0.7 1294:6.66,-2.98,0.47 1305:6.9,-3.34,0.05 1306:6.91,-3.36,0 1321:6.82,-3.28,0 1326:6.78,-3.22,0.25
pose rider position 1337:6.73,-3.02,0.59 1347:6.78,-2.88,0.76 1356:6.9,-2.78,0.8 1367:7.17,-2.69,0.69 1378:7.56,-2.64,0.41
pose rider position 1388:7.98,-2.62,0.01 1409:8.84,-2.73,0 1413:9.01,-2.76,0.23 1425:9.5,-2.85,0.6 1435:9.91,-2.93,0.76
pose rider position 1444:10.27,-3.01,0.8 1455:10.72,-3.12,0.68 1465:11.13,-3.22,0.43 1476:11.57,-3.33,0 1487:12.01,-3.47,0
pose rider position 1495:12.37,-3.93,0 1497:12.46,-4.05,0.34 1501:12.63,-4.3,0.8 1513:13.13,-5.05,1.98 1523:13.52,-5.69,2.83
pose rider position 1534:13.91,-6.42,3.6 1545:14.28,-7.16,4.2 1555:14.59,-7.84,4.6 1565:14.89,-8.53,4.86 1575:15.16,-9.22,4.99
pose rider position 1585:15.42,-9.93,4.97 1595:15.67,-10.63,4.82 1605:15.91,-11.34,4.53 1615:16.14,-12.06,4.1 1626:16.38,-12.85,3.46
pose rider position 1636:16.56,-13.55,2.74 1646:16.66,-14.19,1.88 1657:16.71,-14.74,0.77 1668:16.76,-15.24,-0.51 1679:16.83,-15.72,-1.95
pose rider position 1682:16.84,-15.84,-2.38 1683:0,0,0 1687:0.02,0.01,0 1691:0.16,0.06,0 1698:0.22,0.4,0 1703:0.28,0.64,0.26
pose rider position 1714:0.36,1.17,0.66 1724:0.39,1.64,0.88 1735:0.42,2.1,0.96 1746:0.39,2.48,0.87 1756:0.4,2.7,0.64 1766:0.35,2.86,0.28
pose rider position 1772:0.27,2.94,0 1776:0.07,2.92,0 1786:-0.54,2.85,0 1790:-0.78,2.81,0.27 1801:-1.44,2.7,0.75 1811:-2.03,2.59,1.06
pose rider position 1822:-2.69,2.44,1.23 1833:-3.34,2.28,1.23 1843:-3.92,2.12,1.09 1854:-4.57,1.94,0.77 1864:-5.15,1.77,0.33
pose rider position 1870:-5.5,1.66,0.01 1874:-5.8,1.56,0 1881:-6.38,1.36,0 1884:-6.64,1.27,0.38 1895:-7.56,0.96,1.48 1905:-8.39,0.67,2.34
pose rider position 1916:-9.28,0.37,3.12 1926:-10.02,0.16,3.68 1936:-10.68,0,4.11 1946:-11.26,-0.09,4.4 1957:-11.83,-0.14,4.56
pose rider position 1967:-12.26,-0.12,4.55 1977:-12.66,-0.06,4.41 1987:-13.06,0.02,4.13 1998:-13.51,0.14,3.66 2008:-13.91,0.26,3.09
pose rider position 2019:-14.34,0.4,2.3 2030:-14.78,0.55,1.34 2041:-15.21,0.71,0.21 2051:-15.6,0.85,-0.96 2061:-15.98,1.01,-2.27
pose rider position 2062:-16.02,1.03,-2.41 2063:0,0,0 2066:0.03,0.05,0 2078:0.3,0.47,0 2085:0.45,0.72,0.31 2096:0.66,1.09,0.63
pose rider position 2106:0.78,1.44,0.78 2117:0.89,1.8,0.78 2127:0.92,2.02,0.64 2138:0.91,2.15,0.32 2146:0.91,2.19,0 2150:1.03,2.23,0
pose rider position 2161:1.47,2.35,0 2165:1.61,2.39,0.22 2176:1.88,2.49,0.57 2186:2.15,2.59,0.75 2196:2.46,2.69,0.8 2206:2.85,2.78,0.7
pose rider position 2217:3.3,2.81,0.44 2227:3.71,2.73,0.05 2228:3.75,2.72,0 2243:4.18,2.38,0 2249:4.36,2.22,0.27 2260:4.68,1.89,0.59
pose rider position 2270:4.95,1.57,0.73 2279:5.18,1.27,0.75 2289:5.42,0.93,0.63 2298:5.62,0.62,0.41 2309:5.86,0.23,0 2324:6.16,-0.32,0
pose rider position 2328:6.24,-0.47,0.23 2340:6.49,-0.9,0.6 2350:6.72,-1.25,0.77 2361:6.99,-1.62,0.79 2372:7.27,-1.98,0.64
pose rider position 2383:7.56,-2.34,0.33 2391:7.77,-2.59,0 2400:8.02,-2.87,0 2401:92.5,64,4.5 2404:92.5,63.99,4.5 2422:91.8,64.38,4.5
pose rider position 2426:91.66,64.48,4.9 2437:91.28,64.72,5.79 2448:90.91,64.89,6.51 2458:90.66,65.01,7.02 2468:90.43,65.1,7.39
pose rider position 2477:90.28,65.13,7.61 2488:90.21,65.08,7.72 2498:90.22,64.96,7.67 2508:90.31,64.77,7.49 2519:90.48,64.46,7.13
pose rider position 2530:90.73,64.08,6.6 2541:90.99,63.71,5.9 2551:91.24,63.38,5.12 2558:91.42,63.15,4.5 2580:91.95,62.54,4.5
pose rider position 2588:92.17,62.37,4.83 2598:92.5,62.24,5.1 2608:92.9,62.19,5.24 2618:93.31,62.22,5.24 2628:93.71,62.32,5.1
pose rider position 2639:94.14,62.5,4.78 2646:94.39,62.64,4.5 2661:94.78,62.98,4.5 2666:94.93,63.11,4.73 2677:95.25,63.44,5.05
pose rider position 2687:95.54,63.74,5.2 2697:95.82,64.05,5.21 2708:96.09,64.42,5.06 2718:96.29,64.78,4.78 2725:96.41,65.05,4.5
pose rider position 2744:96.58,65.82,4.5 2746:96.6,65.91,4.58 2752:96.64,66.15,4.84 2764:96.72,66.64,5.17 2774:96.78,67.06,5.29
pose rider position 2785:96.83,67.51,5.27 2795:96.87,67.93,5.1 2805:96.9,68.34,4.79 2812:96.92,68.63,4.5 2832:96.97,69.47,4.5
pose rider position 2836:96.98,69.63,4.71 2847:97.01,70.09,5.07 2857:97.03,70.51,5.25 2867:97.05,70.92,5.3 2878:97.08,71.38,5.19
pose rider position 2889:97.19,71.76,4.91 2899:97.35,72.03,4.51 2905:97.37,72.06,4.5 2915:97.39,72.05,4.5 2917:97.46,72.01,4.5
pose rider position 2921:97.61,71.93,4.77 2933:98.08,71.7,5.27 2944:98.47,71.59,5.56 2954:98.79,71.56,5.68 2965:99.11,71.63,5.65
pose rider position 2975:99.47,71.72,5.48 2986:99.86,71.85,5.13 2997:100.26,72.06,4.61 2999:100.33,72.1,4.5 3015:100.35,72.1,4.5
pose rider position 3016:100.34,72.06,4.5 3022:100.32,71.83,4.78 3032:100.3,71.41,5.11 3042:100.25,71,5.3 3053:100.23,70.54,5.35
pose rider position 3064:100.18,70.11,5.23 3075:100.03,69.68,4.94 3085:99.86,69.36,4.53 3087:99.85,69.32,4.5 3100:100.25,69.37,4.5
pose rider position 3110:100.47,69.45,4.93 3119:100.64,69.52,5.2 3129:100.71,69.55,5.37 3139:100.73,69.58,5.4 3150:100.71,69.63,5.27
pose rider position 3161:100.71,69.68,4.97 3171:100.74,69.73,4.55 3172:100.74,69.74,4.5 3184:100.94,69.85,4.5 3188:101,69.89,4.85
pose rider position 3199:101.21,70.01,5.56 3210:101.43,70.12,6.1 3220:101.66,70.24,6.45 3230:101.9,70.36,6.66 3240:102.16,70.48,6.74
pose rider position 3250:102.4,70.63,6.67 3261:102.57,70.88,6.44 3271:102.65,71.19,6.08 3281:102.66,71.56,5.58 3291:102.6,71.97,4.94
pose rider position 3297:102.53,72.22,4.5 3308:102.52,72.25,4.5 3636:102.52,72.25,4.5 3638:102.53,72.3,4.5 3643:102.56,72.64,4.5
pose rider position 3646:102.58,72.86,4.95 3658:102.59,73.64,6.18 3668:102.5,74.27,7.07 3677:102.4,74.82,7.75 3686:102.35,75.39,8.33
pose rider position 3697:102.4,76.05,8.87 3706:102.48,76.49,9.19 3717:102.52,76.87,9.43 3728:102.45,77.22,9.5 3738:102.34,77.61,9.42
pose rider position 3749:102.29,78.07,9.17 3760:102.34,78.49,8.75 3770:102.48,78.78,8.22 3780:102.69,79,7.56 3790:102.98,79.15,6.75
pose rider position 3800:103.35,79.24,5.81 3810:103.76,79.26,4.73 3821:104.22,79.2,3.38 3832:104.66,79.09,1.86 3842:105.05,78.95,0.33
pose rider position 3852:105.41,78.77,-1.33 3858:105.57,78.65,-2.4 3859:93,66,4.5 3862:92.95,65.97,4.5 3873:92.55,65.76,4.5
pose rider position 3880:92.29,65.62,4.81 3891:91.89,65.4,5.13 3901:91.52,65.2,5.28 3912:91.12,64.99,5.28 3922:90.75,64.79,5.14
pose rider position 3933:90.35,64.57,4.82 3941:90.05,64.41,4.5 3956:89.5,64.12,4.5 3960:89.36,64.04,4.72 3971:88.95,63.82,5.07
pose rider position 3981:88.59,63.62,5.25 3991:88.22,63.42,5.3 4001:87.85,63.23,5.2 4012:87.45,63.01,4.94 4022:87.08,62.81,4.55
pose rider position 4023:87.05,62.79,4.5 4038:86.5,62.49,4.5 4043:86.31,62.39,4.75 4054:85.91,62.18,5.09 4064:85.54,61.98,5.26
pose rider position 4073:85.21,61.8,5.3 4084:84.81,61.58,5.19 4095:84.4,61.37,4.91 4105:84.03,61.19,4.51 4111:83.77,61.09,4.43
pose rider position 4116:83.62,61.01,4.26 4117:83.57,61,4.22 4120:83.44,60.95,4.51 4133:82.87,60.76,5.09 4143:82.42,60.62,5.4
pose rider position 4153:81.98,60.49,5.56 4163:81.53,60.36,5.59 4174:81.03,60.23,5.46 4184:80.58,60.12,5.19 4194:80.13,60.02,4.79
pose rider position 4205:79.62,59.91,4.19 4215:79.17,59.82,3.49 4226:78.66,59.73,2.57 4236:78.2,59.65,1.58 4246:77.74,59.58,0.45
pose rider position 4256:77.28,59.52,-0.81 4267:76.77,59.46,-2.36 4268:93,66,4.5 4282:92.93,66.02,4.5 4289:92.89,66.04,4.81
pose rider position 4299:92.83,66.07,5.12 4310:92.73,66.1,5.3 4321:92.52,66.15,5.31 4331:92.29,66.3,5.17 4341:92.1,66.53,4.9
pose rider position 4351:92.02,66.77,4.5 4354:92.1,66.77,4.5 4362:92.59,66.63,4.5 4365:92.78,66.56,4.84 4377:93.45,66.23,5.84
pose rider position 4387:93.87,65.95,6.53 4398:94.19,65.75,7.12 4408:94.46,65.68,7.52 4418:94.8,65.68,7.78 4429:95.2,65.79,7.9
pose rider position 4439:95.57,65.99,7.86 4449:95.9,66.11,7.69 4459:96.25,66.14,7.38 4469:96.66,66.1,6.93 4480:97.11,66.03,6.27
pose rider position 4491:97.57,66,5.45 4501:97.98,66.04,4.55 4502:98.02,66.05,4.5 4505:98.17,66.18,4.5 4515:98.75,66.88,4.5
pose rider position 4518:98.92,67.09,4.92 4529:99.56,67.84,6.07 4540:100.22,68.58,7.06 4551:100.91,69.28,7.88 4561:101.56,69.91,8.48
pose rider position 4571:102.23,70.51,8.94 4581:102.91,71.1,9.27 4591:103.61,71.67,9.45 4601:104.32,72.22,9.5 4612:105.12,72.8,9.39
pose rider position 4623:105.93,73.37,9.11 4633:106.68,73.87,8.71 4643:107.44,74.36,8.17 4653:108.2,74.83,7.5 4663:108.98,75.28,6.68
pose rider position 4673:109.76,75.73,5.73 4684:110.63,76.2,4.52 4695:111.51,76.66,3.14 4705:112.31,77.07,1.74 4715:113.12,77.47,0.2
pose rider position 4725:113.93,77.86,-1.47 4730:114.33,78.05,-2.36 4731:93,66,4.5 4733:93,66.02,4.5 4745:92.99,66.51,4.5
pose rider position 4752:93.03,66.8,4.81 4763:93.18,67.22,5.13 4773:93.36,67.48,5.28 4783:93.47,67.61,5.29 4794:93.46,67.66,5.14
pose rider position 4800:93.41,67.7,4.98 4801:60.5,66,10.5 4814:60.19,66.41,10.5 4821:60.04,66.66,10.81 4832:59.91,67.08,11.13
pose rider position 4842:59.89,67.4,11.28 4852:59.91,67.57,11.29 4863:59.87,67.6,11.14 4874:59.72,67.6,10.82 4882:59.55,67.65,10.5
pose rider position 4897:59.17,68.14,10.5 4901:59.08,68.28,10.72 4912:58.94,68.66,11.07 4921:58.91,68.88,11.24 4930:58.9,68.98,11.3
pose rider position 4941:58.83,68.97,11.22 4952:58.65,68.95,10.97 4963:58.38,69.02,10.55 4964:58.35,69.03,10.5 4978:57.97,69.6,10.5
pose rider position 4986:57.77,69.93,10.87 4996:57.53,70.37,11.2 5000:57.45,70.54,11.29
pose rider meter 0:0 122:0 219:1 263:1 264:0 743:0 809:0.69 810:0 821:0.02 913:0.02 982:0.74 983:0 996:0 1019:0.24 1020:0
pose rider meter 1331:0 1428:1 1486:1 1487:0 1495:0.03 1589:1 1629:1 1630:0 1637:0.05 1638:0 1651:0 1653:0.02 1661:0.02
pose rider meter 1675:0.17 1676:0 1682:0.02 1686:0.02 1690:0.06 1691:0 1700:0.09 1701:0 1713:0 1716:0.03 1719:0 1732:0.14
pose rider meter 1733:0 1742:0.02 1752:0.13 1753:0 1770:0.17 1771:0 1782:0.02 1869:0.93 1870:0 1880:0.02 1908:0.31 1909:0
pose rider meter 2055:0 2068:0.02 2079:0.14 2080:0 2092:0.02 2094:0.04 2096:0 2104:0.03 2105:0.04 2107:0 2113:0.04 2115:0
pose rider meter 2131:0 2134:0.03 2137:0 2142:0.02 2175:0.02 2198:0.26 2199:0 2207:0.06 2208:0 2327:0 2402:0.78 2403:0
pose rider meter 2417:0 2426:0.09 2427:0 2436:0.06 2440:0.1 2441:0 2454:0 2467:0.02 2471:0.06 2472:0 2566:0 2577:0.11
pose rider meter 2578:0 2697:0 2794:1 2823:1 2824:0 2898:0 2914:0.15 2915:0 2926:0.09 2927:0 2946:0 2973:0.28 2974:0
pose rider meter 2994:0 2996:0.02 3014:0.02 3022:0.02 3028:0.08 3029:0 3045:0 3054:0.09 3055:0 3057:0.02 3081:0.02 3083:0.04
pose rider meter 3085:0 3093:0.04 3107:0.19 3108:0 3116:0.04 3118:0.06 3119:0 3130:0.02 3171:0.45 3172:0 3182:0.02 3242:0.65
pose rider meter 3243:0 3476:0 3573:1 3636:1 3637:0 3646:0.02 3741:1 3758:1 3759:0 4085:0 4104:0.2 4105:0 4117:0.02 4212:1
pose rider meter 4267:1 4268:0 4281:0 4349:0.71 4350:0 4361:0.02 4456:1 4501:1 4502:0 4512:0.02 4516:0.06 4517:0 4957:0
pose rider meter 4962:0.05 4963:0 4974:0.02 5000:0.29
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 178:0.19 184:-0.03 196:0
pose rider spring 251:0 257:0.19 266:0.18 271:0 272:-0.05 277:0.01 339:0 345:0.2 354:0.13 361:-0.01 398:0.02 405:0.13
pose rider spring 409:0.01 410:-0.04 416:0.01 517:0.01 526:0.04 528:-0.01 595:0.02 601:0.09 649:0.03 740:0.03 743:0.01
pose rider spring 744:-0.04 750:0.01 811:0 817:0.23 819:0.21 821:0.09 822:-0.02 989:0.03 996:0.04 998:-0.01 1066:0.02
pose rider spring 1072:0.2 1078:0.13 1082:-0.03 1094:0 1142:0 1148:0.18 1153:0.12 1156:-0.02 1224:0.02 1230:0.2 1235:0.14
pose rider spring 1239:-0.04 1245:0.01 1306:0 1312:0.2 1317:0.14 1321:-0.03 1333:0 1388:0 1394:0.19 1403:0.18 1408:0 1409:-0.05
pose rider spring 1414:0.01 1476:0 1482:0.2 1491:0.23 1493:0.12 1495:-0.12 1498:0.03 1670:0 1686:0 1696:0.06 1698:-0.02
pose rider spring 1772:0.01 1778:0.22 1782:0.17 1786:-0.05 1791:0.01 1870:0 1876:0.25 1878:0.23 1880:0.08 1881:-0.05 1886:0.01
pose rider spring 2067:0.01 2077:0.04 2079:-0.01 2146:0.02 2152:0.2 2157:0.14 2161:-0.04 2167:0.01 2228:0 2234:0.2 2239:0.15
pose rider spring 2243:-0.02 2309:0.02 2315:0.2 2320:0.13 2324:-0.05 2329:0.01 2391:0.01 2397:0.2 2400:0.21 2401:0 2414:0.14
pose rider spring 2419:0.18 2421:0.07 2422:-0.03 2433:0 2557:0 2558:0.01 2562:0.31 2565:0.4 2573:0.27 2580:-0.01 2646:0.01
pose rider spring 2652:0.2 2657:0.14 2661:-0.02 2725:0 2731:0.19 2739:0.18 2745:-0.02 2812:0.01 2818:0.2 2827:0.17 2832:-0.03
pose rider spring 2843:0 2899:0 2904:0.1 2915:0.07 2917:-0.05 2922:0.01 2999:0 3004:0.1 3015:0.04 3016:-0.02 3086:0.02
pose rider spring 3092:0.21 3097:0.14 3100:0 3172:0 3178:0.21 3181:0.17 3184:-0.05 3189:0.01 3297:0 3301:0.13 3335:0.03
pose rider spring 3482:0.03 3590:0.45 3636:0.45 3639:0.33 3642:0.03 3643:-0.09 3647:0.03 3832:0 3861:0 3872:0.04 3874:-0.01
pose rider spring 3941:0.02 3947:0.2 3952:0.14 3956:-0.04 3962:0.01 4023:0 4029:0.2 4034:0.14 4038:-0.03 4050:0 4105:0
pose rider spring 4110:0.13 4115:0.09 4117:-0.11 4120:0.02 4273:0.02 4281:0.04 4283:-0.01 4351:0.02 4357:0.22 4360:0.14
pose rider spring 4362:-0.05 4367:0.01 4501:0 4506:0.33 4509:0.4 4512:0.26 4515:-0.07 4519:0.02 4736:0.02 4744:0.04 4746:-0.01
pose rider spring 4806:0.03 4813:0.04 4815:-0.01 4882:0.02 4888:0.2 4893:0.14 4897:-0.04 4903:0.01 4964:0 4970:0.2 4974:0.16
pose rider spring 4978:-0.01 5000:0
pose rider standing 0:0 594:0 595:1 738:1 739:0 1683:0 1684:1 1686:1 1687:0 2145:0 2146:1 2147:0 2899:0 2900:1 2914:1 2915:0
pose rider standing 2998:0 2999:1 3014:1 3015:0 3296:0 3297:1 3636:1 3637:0
check all 0 j?!*X*I+HLfaS?CXe+KPMn!-D@PdB!-+le&hTnvw/@HEYctsfBqLUVLnoHQlfBEV%uSrQKpxiuskPPH+.$iD%q-dzpH;w$YraAJuvBUuPd.CwaDvtJez?FGe
check all 40 wEb@&eMktUpMZFEyw+VASeJgyIICIv.TLvss$oNAQGgqICZpagsVxqCXg*qUiP!wvTckMDFM-jDX-MawKd*KgmgPRwitFNws@s@W%iHYiU@BQhQ.ctwYxZt/
check all 80 veWhvxY&MjWEbzgCYdTZde?Wf&jsrzrZxw-wCjvwSawUKgkpZ+cymqhUQvYkxw/M?%TkJD@vGVcTU&%ERlm!&zl;OUvPNrHcSI*xa&s@Pzp&OHeir;iq.-ZL
check all 120 Dr@El*ZTaPV.u!A;Qi!QtwChyiqUFaE!KWEeHEkJgXnPUC$*Lcw+k.UqT!oAccjztVoigf*vMRZglKltYA/sC&GKLYdOGKkWo!JRRzLy;NfX&KYAWETijfHN
check all 160 KD?mOEqmDGQ?SjlRSUCBKr$UA?n;uO-SnMgd%NK/IEs*FJhD@nnZy+R@ukTua?j-mwF+nkOuH+iEiU&sPsTCf%d$$.LJA*XMx;mMP!ZuZpzg.nG+eYQLyhXs
check all 200 XIB$.n!k+g/$$ECS@KCydKOBQOjMXrYM+UnEiR;jSo%pOw-wCQ!-ozWBOfVZtecw?GxV/QTG!;BTseGnF@.FnxkrBh*-RkbMiD-.rFR-Rmw%CnmHpAJZjc-/
check all 240 @D%sK-uEx$+/xHc$ByzsCmd;@%Um+RewxYrGLnsdJVJdO;qNRwQTG+HYb/.Z?!O$QRPXidE.Mw!FCpWRqoePqY*lX*vE.Cnvy*o$hl+$nTlSQCwXUz?coufk
check all 280 ou+UAxfpRVQxy?CteLCmyj@TWr;foySK&FdLyKdor+d;TL-nsdUbiQZz+?Wtp/esUXyQpQacqpKMQkdIyGXgp;emr;*@v;kWfuRLETeh/mr$BqtwkzAecHJg
check all 320 .waTiQ-UuZH+W-maiLnsZ!;GZ*$Bzjaw;&rMLME@+oQZVWnwA-P+PBm%fmGHtEqrgKccGHH.bCCIzbBxsRo&+TCvUE++dc+yj&K$Qtpi.cHWRn/komraFAtE
check all 360 n/WPOmbJBjSrqoMDUPO@uqSZw&f-J+/m?mH+tLAXewKNklFjgEbT+bvoKcSK-NyWUMbLMIV*kIk*kqNLad+CkdqfJY.x&Ur-.&KksEQdzHncg%smxniflus*
check all 400 !IZ/bU!dXIelZAogMdkGS/w+p/M+oMcgVtgVtOJBqasDt&Zeoreikvv/PGNn/EoOmGOGiJcvlUyw-BR/*bHgZ/fRibn!jH;tfl/yEvBuBy&%z%ntl&Cp$Nfb
check all 440 &rUUZsjuK&EvZcNOmreciC&X!ssQecE/R-GlfCGXfyuXWS+Nb+ZUw/NIpi%@?Pi!qkslSVXSSccZdwjvDv@EoRpEO.u$$BTWCKu&UhMAh@L*XK%LWk?SG;Ft
check all 480 gFvEG/WzNqmtLnfv-oK+LyYVP+l!LYVQuYVQ;j+md-WryOQ%;+sxgZKHsNUXPeQR.cxiOqj;U&EAwajkNW%u.YNdfKumpkiIRFRTlrcJVG.TGnBSjaUeX%%X
check all 520 gCLba/lO!M!x&ZUkthP*@HBdvaP@gcPd!nmtsVcLCNlu+A$Kdm/SPheGppE+NuUPo/+L-OSHODnfRNRwXMLz-e$PDr.JOfzTeVS&PXrYSes@woqflZXKuHyU
check all 560 ?tv;aBjFmV%!ZQFLmZH.yxJ@wa$H@GNXul&kqS.+wKdzkQMtn.iwAHmlaEcMuEthNL+cZLNgDCeOg+pSYn&pZJpQGJ.@AYhBvk%CKPLgERHXCNwNSRjHQ$zX
check all 600 zLmPxwTVcZ&qK.&aHqbapwIXrhCTd;OIpBlEiANooVa.Ef@QIXEqrUa%bi!P+mn&YIHzV;Nm.GWJJQFVZ$c-jfKOtOcKhfH;NoK!IU-qJBAGVL-&/ZfnyGH!
check all 640 +ezNerOJDOcDuF&Lq/c$R/sukD$//xRB.*lRrKYvCCdr?a%d;+nnGO!csgrj$zqlMn+!@OI$Oqu**yAPZeolDbAOOw-zrwWG.ZnVu&.eamfes!elYXUHOpFa
check all 680 ;-zFDRiM!JRUaYPdqgZ!cjnz;qTT$!K*CVGG@soFCP*TvYLvWWulWBsu&f&hjKuRA.E;Gq/iuu;g$mbx/mxmMmxR-&sb@di+U*qMGVk+;TB?@@-o-Piwg!Nu
check all 720 x+dvfAJAT++A;.GWRqlxUfYUjpQOrZ;zBomEhBS-JzWy$DKh?hx&Kqc+*jUGXdVzOZ&OzL$LmsH;%z*AB;D+DTe?kV.?oCR$kMfVkIblGW;l;q+/TFSFJEHQ
check all 760 H&yNSXuLzd+XhAxichxxqOBT@jq&aqjWoDphArN/Q$FabUi/c.zlF/hUxj*Y.TDKZ!mVmaIaOif+YFk?DvyLxtsuEoOoOpLi$gaUWLDt&%G@aBo*KpSvTcOQ
check all 800 Iha?VacYHPl//iRNftaDnox/RpIvcfI.++FYzicc-uBviGVfez-fJtKFb*@JBlshmUaNNPRnuJUoGYuNHEZPspOEJFeVwCoVpsuByczUKmsUM?ePZjtKEbIW
check all 840 G.sEwUlUTp$B!awMzlsD&pb?jeZKjPZOfsbLJ&KHkTVGtAnW?Mil.-N!T!lO/aogJtbww.o?rR/gBrmjm$;diEatb.Q!orI!F+U?@YLDjIjNllUYMggdSdUZ
check all 880 LZ%wtk/yG@pcLEWkW.$k?DqLXq-RTn!XEnJquqbQp-m&Hj!bi$T;PhY.KILklrPsPygWOM.HuPs!++?;?Ruowm$ygmfsqeKNDWUCCPIzo.q%zAzQUyAJ/XvO
check all 920 n..pkDXGl/KM-xAFIc&byeD+KVS/nVTqFVYw.j$R/kMLhtyx*g%fqdQgA.bDLaIu*LyP/eIMFdml.YNhpqWNGKsAYXOEY%/VfDyy+VJezYL&R+W.!W.HEI!b
check all 960 BGug!fz/.pIwXEyNZsXNNRRGdIp.SP.smhJ+zObiaTq.ZdNTYsLhVX+LA%sUR!PvotMFlKN?pZ;ce-AOhvYMBYgVxNFyA?yFsGX;cprjwfsCD.vp+*JuTeB;
check all 1000 GmVaznTSt-YQFWb@ox&EU+mBffY;aY&A%pQwhV?B?!jhmLWZvXK/eRckSsthAAK+pVeGoSgs$KldDT%ekVa.OYEgxnpY;QMO*jo/aRZJcavypx!&s;.&%!tC
check all 1040 RxXilv;quiefgLKxcxMuiIUKA&jYkKCLtxdCCdH@pjMRfDER.ncvlHeON@@q&qtvuvxCJjpqS@Ed%IiWvzdGTp%@hvaOa%KbnnBj.pNtGeubFG%@mIYGr;XG
check all 1080 ;Br*oF$lDVITH?Dv/OPENjIdsfwLOwdy%OF?rCrZWu!AZq/eYgnhUJBjaRg&BOynHttyI?!GHqVyUZrvoe/j@MdFJweekXEzpDrek-kEVNjeCUZ?EcFzwqF@
check all 1120 Hgd*mFXnWdTbuw-or**rw.!.+tg&kTRECYLQI%kxaVt&+IWysl!K.?k;YSjwnM*JBs+?ZKryUJxg%S%I!IualDqf!+vrfghMcas.U$IkZuF!.C*paPohDpub
check all 1160 UDtXNLSGPa-Vrckfdt&SYYT$U;uqBFOdXLiixTcYzgRsyYd!DQDIb+hdvGViPxR$Gk@$WQfNt!rcfwqgAuKmJ$STJZlmliLpeofln&RvRJYPOWa.j/feKhCD
check all 1200 V?Obr/n-ui/mt@CGpW%w;cCxzF%FeSxDSrgCnQQhgLC&aKUBBbf$IkyYnVBNGLNtUd/F*zTRH%N+zZR.TdIuzg;lxa;MMUfYlGsRxN-mpRMfntgY*%-QLjLy
check all 1240 D$gcnfVV?Sy-?GrtZ$-&Fc&SN;p%fCB!upWGB;O!WRLOUfZwkBtz/TnHB.vkkW?Livbe@/@zpQDkHv$kcpKPsfIk*AxAEroJGiOJDaYbzfDJjBPKWv*bOFp.
check all 1280 SzYrIG!WJteLojEIjBsDaLqb&iIjUonwdqK-x?$QmugACZ@&NMWFJ!cN/q%@U+lZ$*?faADdZeUDpIxkowWK%NDPEov@@kjNOLP@iYTIazUuse;oqEIvdzjH
check all 1320 wjb&rFtnL%ipyP-v@ZMjGb/HlMp.kQLrlWaVIfs+eeYNWoxVNLFwDtbDnROcLdMH$eezxR.bZOM&k*Q+aIXIq&BxDbRepFHu/bDCwF%PMaPPLRjy.kxD-YWY
check all 1360 p.OA!ZVCMnh$S-%Nq@Ck!IY$GXcQ;/*BVNPB-HoutD.gS+rkiWgGyGDOjReqAvtGQ?MaEQSfbNQivm*zeOrTvUXePk%IInAGJeMTjRZQ@.Nyn&O!jIo+n*Hb
check all 1400 SCIRr!&z.!&KtSaud&TtAV?WVDUz@qD@z?$fcnE&tgBdJADF$.zb@u*kAjVYSQRD%%V!iremSwECsbT/bfmxstTrnokBl;F$rqPKmDVCehIMZo-dsEataaJC
check all 1440 AsfnUga$FLu&oV%lthvUss-LC+jA@OVB*Madxq?Ak!KdvH@amKVEeMvedm!pBOlKDOxay;cij&OpKmCr;hMHFbdnvFsX%SAFiM!dXWIHsl.GWO$cQyoNruvu
check all 1480 V@PbvQBYDqwyzAu&x/D!jHpFEGuq+iE$KNRULhdDAYOcM@jP$ilg.M*R.sJADroqhfPKnoJTw;tSl+siTK&YyM+EjgGS+Lr!zRTaAkpnKc.G+TFZaGN?EXnE
check all 1520 YNmM&zPRn&?TLH+GgyDMeHWGsqC?Uzr.%PoOEFY-%COlWkM$wZQRnv?ZDo;DSxHhFYQQbvK?XYnDX@ABLstQebokHd*Kh;lnilYEgQlh%iiHQWyIy$j+HVA%
check all 1560 LXCXL$mJ@fbnDf*jmJuqZns/drayIwu;Bz$RrKXNXAU.lNE%jzHsALeiw@v;RtRL%.&pFuNf*zI?o.LV@F-cLxBa.vBnK*HkcpCUUaGsjyB;onvKMzb!kvTm
check all 1600 WkMbYpkSLNxylQYW*J.D@tLMbwG.JzN?KFtFeZoy?DbrIQSgMo*bS+NJIsmp/E-spu!dGBfToxmWLe/KtJVQOP?;EUzdZmoEgzO@H&.SZQOJTT-pBWmzwXPY
check all 1640 RBnqkQ.BH*kckmeN-gSlDxXTmPe%SGIXn@u%SYcMqUwNVIcSAjb;CQtSQPgnLytK@DYP+ihanx%qS@txMENkpUbSFcUo+?z;xRrcvLXd&qE%GBKtY-IEBUwQ
check all 1680 SLTJK;E+YHfCz+QeST-A$Xj@jGj/zwddm%?dK;EVuwT?S%wbtSbsBTKuq?VubWjvS+vJoE@yRCnGBa*kt%xhhtcd;mvNJm?mwF@IjhQQbF.ys@kvKoacev?%
check all 1720 hlJEIxj;u$NkFeH&WnT&-xVJtbpCYNPF?ITEqd!kTOek+%uo.Hfl.&eA@y-KV&hH@XeAmbT*&UarQD*Pjjef@O+$Bz$AhYGJ@$jOT/PGkt?U?tyNLx;zg+;.
check all 1760 Wd*xRhgqHOTB;hic!ggQ?TvMDKjHUCtqx*Ro-kC/k*JMn&oa.O/DSBlh*M!fIJbu%os/%W$NqePvbS&?oOUwZisvgLnyBy@-K!MCgA+;GHrSAlz%Q!aazZRs
check all 1800 +uGJTJ?%oAlY@;;BVQqV.EzwG+YALQWTziHKzS;JtqlUEFe+HRBlVc!$IqSyBGd&puZNmznTOQ&H@ZhJNNS*E@Bh/Q;A/gH%Px@qMNOIpFW?uikVXr.&ltdF
check all 1840 SvK.zaAQ!et/Q.sXoz+P$a-n!c@gP?Bsv&dO@pdPwsSpFuOszXLxeeMdiSMPo+YgEWOEp+F+cfwKnhmRzV+$psldtejvlIfWrhiiObF*siiyheInasiCQiuW
check all 1880 Is$$TQ!Ve;Eh?%KIDo-U+&mX@c$ulquKEi+sC-+drAbR?WoawqNcBn*EcTG;BKOpI%ZM/YhaeOveMQKITp$Dfq+custwtuhLKz.jip.cnnga;VPjFJ!D?ldk
check all 1920 rwTtsWS!gS.OglNm&yfaEoFVCsitaiV%kvIz/Y*ubgalL*NjwTjGvbThGa?!eHZO!-.YKL*H.lstCtF*TyyU.lWZhVVBKS$wAD&JVt!/BCwT+rCN/c$+/+ox
check all 1960 .pqGStJ?JkuL@?tyiTQ-DmgLodvbjI!h&d!zXy!mLhekMVyvrOEHijby-ChzHioFLC?rM+FIjlPDI/lsUJ/gQ!+GdolL&qxA&skw$hiWJLaCck;./&/%Qij&
check all 2000 %d-Fmh+bX;KqlQ%tE-*$Wk.BqB%o/IFYtcv.-YVl@CPTRs.GVxryBqXfm%sxn+lrkWvh;&Gt%nKbtoE$/ZpKKmpZXwR;mpWpz/OudnoUGqtgLzO$FB%C*uuY
check all 2040 E!pstSd@.DiAyRC-?I;$nod?YU$qC/iKk$ia*-zz-k;Qql%lLgqVo?U*VCjlcPTxE?qjr/;?vqOQDFYd?$rvqCC;n/S%bIw@m.;mtJ;yRtvdJplpffDZojYs
check all 2080 hOflL%@B-v&NF$ht$hv$.QNw@JcfzkYoAtcg*gZzzMNjez?d?!YlFAO$pLksfs@tT/lsk-mw!pTEwbELAAKy%huopyzYrwi-JXToLbw$hMsXcZmmuuvI&YEF
check all 2120 OnUsWhqbSr?O/B*cyp-ZrX/FC*uT-eZGPW.&cMZxN@&;jy*WdYXvFjGKNFIcxGdsPPfkdLmvT%neE$x+kDUsQ$LRY%cRAR!NoISLCZuulNrLbuM/XcFz/.gn
check all 2160 SvRIk%G$yjtFS-Is-RwJ$$LWnqkQUpHMIVaHBp?EftdCNG%zQGzVeEbaPcvTwWjIuIN.fI++zrQBh&MfxV$!z?PsmqvMReIcxlCWaCEocHjxSgBBjAyJGRa*
check all 2200 dM%nuAgKYOAanEJOmFHpsJv-hQ!x?lGueje+?w@vCzHE+LdIpLIX%/OnkjUxtyx!XFnMWHlVmPwNW;aYDfGy@lBbiy+Gts*FlSzQcSAcR-IPPw*S*nblIlIl
check all 2240 V/RwsDzGOj-aWRQuepi/Imgdgjwid/wD-oeX*F%gpKZzsZbTy?AddUyiuTlNOJqfR*t*bzhr*VGYJXPxvf;LF&k$DsfkBLMRXMUETtWh.g.cT?k/SKexykxB
check all 2280 fD+XlHOXNnDy@JGqDoC!++x$aCe.qgX?QzWgsMdvmvf$KFCYATlagEdAycLajdOTo@WPOLscD;*F*;*jN&aTtu/Be&j/sy*Jmqing@xBgK&@%T/;rUKiNSOk
check all 2320 N$?YbatyjhW&RDntUC+kGpvWgFZw!NVz/bBiBei;LVqb@fGQvFbUTLmmq-;FGRYjidHJTqIa/XvNVlYUJdPtSOMJCxrLTjWQRLsSgHjljCVIbySw?Fv%JdsP
check all 2360 ZAW+PNTMF$;AI@bS*-whzbSPBZS$BbRN?R-WPuVt*nFhuYlg-wIKVk-WWhOafUb.MKByCbVJa-pkHFEH?Vszg&hkyq.jYl@v$UNRYv@AfkxSRNQ@TjpswVt?
check all 2400 gsfowfgn*SDnDhet/qjJArwAKjikoGAckKyt$uFhkhMVVYfgSdy?atIOtEWbkKaK@!x/Wsl+MoTIC?E.YMRBY%gebnIcLSr!fe?r%yiWZHcEp%s&hjNoedDR
check all 2440 $zsm.HKpZo+XaQmbP?zML+y!dc.?ulUidsvWvs.ysu+iNbQG%AhQyLwhfHn;K-JMG&HJiMQLzG@QXuJdapJnqvOHOH?aQoCeTdgwDci;SbDedgC!OPV?m&mH
check all 2480 sslG+ayb.%SC*UvAHnCHPWkF;@Lybu/-HbgHZu$MhFUPz?MWGnbQfzqYPbYmr!K+zeNciio+HE*n-TUY@//bXIQ*s/ddaeNsrnlDvv!&$kc@Up%@IhmDB&Ir
check all 2520 GqhmIL?hRRE.;FP*;!U%itis/+@bf-%s;UQdiGKu+cWJNBHt&BO-j/ilvp!R$yagjcuVz@DkBAAxS;VW/zXtAgsg.scJoEAw.ENzueoO-zZBVtWl;fBS/urD
check all 2560 Emn/w*YVZRONI*kyBygJdg@!*;Lj-uDKTK/O$cj@fOGyQghEVIECTVMST;.GcSPUxrqBDDum/CJ$gltNTQR;DVZ;G-RgkEc+IkM;gLF%gQyPy$!L-uxvO&ta
check all 2600 $xnYx&D+;-oM+UdfQFLgk!asXfi.FHSzDXhChbT/EVMW.oL/fJRkh@&lTkYGhwpD?E.HyaRni%OXk%n?IJVaZ*toRucE!*ivGB;n?wuHpJ@RwJFJzTbSy-Vp
check all 2640 k/MoiD-$VE@hjs.@w/Pr?JZfBFPjRdWoIJmY%qpNrw!vGSZHg&CDax*UtEEOmXc?GsZblyOuvnCgUbf$EHANr/Qy;Qg*;Ia@ypLigfHykyk*CMKtpzVKODcs
check all 2680 tjjSn?kOlF&r.%m$?f!G.hLZCGqGv/-&$CqcZKrpYW%xEoKtmoj*Hde&tTjIS!COprwnY.A?lPGkEZUpfASr@SObzoBV.yPBb?SmoVRzNcopEUC!ieFIWhr-
check all 2720 R$DSrCzMAqsTkvimDcsukdwTXW@ZBsA?W$gIE%udbn@jQ/vDGK.qsQjAbjfrAAYti!CAcrGGjo%Vx.bdWmYoRQ@XPu$%nb?*e&lxt+AqjPm-cM@%hyrpaGNV
check all 2760 uop@m?EQq%r!cuV/iBc/M/PgFQCOAoWj$TDHj.Ro!H%?RrYp!!Z?muFmVhc*r*W/;p-K;do@m%+gcAL+KWleWVGjcsWxy&vIkttu;LmQxPwKUhLBYsDkmVn/
check all 2800 KbJp/YhzJF;xwdESsFQlvErzgmOl&hkjuIIwFhoTISuqJGS-fZ+YjG-GGJt.KAJvpIRULPzblwXhcwQ+Bcojk-PGNSFZ.NojzQWQCW-lEXUEU/lSqqib?d-h
check all 2840 -Kv+Kw-C&HrIIyq%l&AfeQO@lbYGOyaRgBKRzlE$S$xfcOQalsuJQZGzKoUA?viUQy?iSUJ%vXr?@pXKkPNgj?SZGBS+D+e!Dwh%hGtFZwFk@ckAMfQ!Os*x
check all 2880 gDhZXpLUCslABHC@w$XGpSA%+rBQRqgj+wV?hDtjPy;ofS%ly&BlpWsbit+pVABbO!W&&@gNYY/PlqofXWYz?i-hKm&!edQGUHhq%UmSFiS$x;EXuh;ADnhq
check all 2920 OMiwvoZDOfavFoECmMal;NzmlNbZNW+O*Ofb!jbvETsGOHiAtKLcEduYyCGXYelR%HOM%wD$ulZ@mY+enwt.Eb?L@D-yBCGFi/HOzH*-KuijWD-Pjlc;MIQr
check all 2960 bloUjwNTS+?.PqFj$ETumtvnaxImb!xe-*mmt$lyvBlsoT*-/b+!Tzj$*%Q@wfJUT!Uw/DPigPkmQX?Tw;JXERT;vW-B/YofvMwQum-XeHoeIaG-Qf@WPaaa
check all 3000 IW./D%ujbEE$Ju&FBjFwNChb@*dUEl@unLdHzJ@c&ipzscw@OnMasCLC@YVnKfep@DrP/x/fPq?oAPJAY/RogtRItJRw%/GcKOkLKvLkcDlde*o$eBoVSnDp
check all 3040 bteQHeccGTSYXFbPpQcrBK?%s-an!VE+SC@!GRS/l$.Av/qK*lvyhSk?WWZ@Wm?PWoCnsDdacXM@+aT;UpxtLPK@w?dmzMwxo%aFwFeqyHGUOosW!ZTPFbqZ
check all 3080 kjTrbA!Q-P*!McWOjUhY$uyCERuxWsy%f!UQcsMyI+vKV.verqAaCEOVyCH*VkKa.bmVGgTA?MUTtUnfZtI.NnlP+m@flW.GvIBSx+VIrvSsSajQmRhxOL!p
check all 3120 skc!nisRfHJ-sTyEYNe%dffhPfiQ*+*C+AVLLd%y$EVzcDEvwxCDh-?f%tUpsZt+*iIeTT+VhZ&DydsUFNLUO*X.Y*$$n%uSxGOaX$@znhHvPtoNGZ&PKPUk
check all 3160 @jaEzynHSpM!sh+WzhlB@vxovC?y+fMGE/qjdZK?WxAt;qxv/$aaFItB/X/?wq?g?k/KLGctX/;l&PbHsOirSe/F.Bb%MsKU%m?-uflkgn;ZDm!KK-cdmgbP
check all 3200 I%genpI*z-ItmVU+B@@QekvAwdUeEvqWJQLKdAOVS+hlc//vPrngCvx;cU@zzRqE$FsX-vdxwzELi*?OY@vjRqiB+jnT@PT*NRbkCw%du+;h?MCDd$dN-yUu
check all 3240 .yjW*qEGzNJOpoYvvHefwT&vJREhEQ-ZONeLVE@gpYsXXUg;*MJFcGFJb/OWeaYEq/uwmVAACIgetnzuwF&iRKpaSeFfm@INfDJMWdsQArV/otP-cJScXc;n
check all 3280 s&CWHTzSB*thEIKcHhyF;n;eeVsajoFER%$x/SUPQrTKutj?IwEaJImPlkqG;YmJBXaBLTG@KAJE!KTddxeijx!ET;-;jPU.;ymajomKBkKNz$RvBoojOmyK
check all 3320 M@u@+OWJrpzCehQvOx!.uefZXJCYSvBGaFrs/Dm-d+EUmtQTmdTy+sUt$JrgCxu$!X.Z/kdDh+ldpIP?gOGlJyLBs+Sf&pvwdzcB?MV/frBNMZy-PrgbFEfT
check all 3360 JYmLGt&Dg-UscZtJYcAynBDNWFJS.kJp??//MoQoiSd$mpPgnQH*PTpRPvP.gBNQ;jIJ@MKpO/AHVh!bDH.Pgcov&!YugsjPCJptYj&D?x.xtJw!PadaEYCs
check all 3400 N@QSnv!hxRiVFLCSz/+T/sE?@xvgap;TFdLd&FyuDuTFACoX+A@dsAm%gFCSUhKMtjh-&IMTk&y*QzI&LtoGB/NhwGGIroUUt@ajsLYj-f.IMfYpqaFKvQ;d
check all 3440 y@zVs!wV/w?$?BzSv.uVmh&&?QcJ-lo%I.hYk;Lvdcffpzdh+o&-aSyoXpo/%lyCJqJdz*@LLQPTyb*OYzSqRFgykd@T!OXwePJ$lefHgEujedLtQ-BP*a%-
check all 3480 WUi&eBlIhU%&%K%cL@j%@JRMNkTs!OxLdmUZ/DSh&VO%g$EH$-MAHteLFyiR@;e;Xt%iZ@@E-iQ$&sC.Q.;ot.DNhWOctjkXAOusFZfKHBjyaSKekqolindo
check all 3520 f@yqCiRx-LbTKOwJD.v-GQN-NEPniPBCHz$BnbVM$UUCNFVOBedGW$NXeTk@AWnvsvleTAYwbpEcPxy@pZw;xNUPWiSg;uIzLLrGKF!gmfJD$sqIM*+h%G?F
check all 3560 RNyAB!qrdN+ZeyWQJb&K+%RNXjKqS+OgXCjlgplOSw?lXjbD$%yO-+KK$GF.AMnD-@o.wNlYGlaqnRd@cl*LlXFENOdPc-cxjiB-Q&zapZXlDKWAqxr-GGYu
check all 3600 o+bnS%?k%TjPGuzqDnhHVKjX$tG/$AUG-Lu*r;osQ+yLE/i%bWR!mc*eoyiF$@m&TA?Xk;I-;Rb@dWIkL.gB@ZlsdV!YjXBTQLM%m$nlZ.Ftxx!xCFKLnff$
check all 3640 usjDB**YxH$cdBnZmJHZ*tgi+bpaCDg$Lz?-L?nBfyTY$Zwt&d.o.nM&?L-YRTeShSzZo&hBeYWT@vsbBmsk@&hr/yC@AEv/xeX%cUoPleLnEIdmy@KtYZEU
check all 3680 W@doTo?hp-rxflY+SSndzXJkVr?Tu&pNNxRitCXyVo+vKf$kvXi$wlPeuCd@gtpSU?eAhuEdJPublmg*Yj;cBuGYxk%W*;LagTWMtCKD*RIOdvBvQd@LhVT-
check all 3720 GD/Pg/KqEYqESKc@lgReQdbww.B?LU$MIDvskqtchRVUqXDknBizdFaDEHaVZ&L+DUwBjo;gSfxqFl$tjVMqNQTjdZ$MZxq?Q!JbT?V/lydNU@rWVevA*?!;
check all 3760 OmCvW-WUdizfAzXe/uY;px&gULHP!;I.;Ema!vlNfMhA$g?qv!lyqSWg&ykC/-EpW*ivVjVl?&YnaBSfFvdu?wyjnuGxycfoL;SrPHRSadVTRgkSGkOziH.K
check all 3800 uTIcZw?Z.lP-HIkC-eV+w@C@+ZtFFKSWOMpu&g&oupZTeQaShQfZb@f-+&.iTLZOfVoCRYD@Mscie%?/H-GlYuI.XD*AFYRv*MlsdjTIvZ@tZegt?k%qPnzE
check all 3840 gQe?uso!qjHz&%%vqtmDJoaBGJw%Yqj*+Rsm%$RhlmixbU;xweEU%s;B/Iwy+idZd-zbzJzidHMYpfdgZ*friECqnqTqSY%L$lxjNC&RC@sJmPPTLFdM@H@A
check all 3880 y;%/bwONyyBq;qzV-!!O/GWGdn%rjo?DvUB-wnYhYX@GXjdNRddm;l%QUg!IdV%vxsq!GbbSvMtcTEo?gql*Mmh.oS!FP&-p.lQrO%tePtff!Zq*aw*F*Ymn
check all 3920 KiXPvtCWpLgu.+AcSCRGQISUWsVeqciXJjnuewfIGosp?Gy?DveVZRrFniwSTNRCkubzEV@A.ZvNmo?W?zo.iUFQ/Gk?DHT$XGmYI@OdDJojryuq*hag$NhX
check all 3960 s;?XnKeENm@PjMMfM$TzWs.KJXLmM.%%O.sIV@ctKaHpZk*;KAhVuG@zXAJaUqnq-vaYiTf!Qy/Md?sEtj$uzKUIHTEsh-IimJ@sM&G+lN!UTCRoBBFLGKjP
check all 4000 P+*;L+PM?qFcYvg;ziI/Ifcn%ZWxNQRftKUVaeh;Zc!a&GtU&bp+BuNHeNqZyO$w!bxFhAcKD&tEBiU.$bWviQv?EED@yFDmdsvw$qykUg&BnCArp!BpONME
check all 4040 BxdfrDJYC?EANAobB-YEZyqpp+LA@EzW%P@vSJ*AC!Jj//Vz;flxO%oMGSZFfzGFk$LWM*HRbzwx/Hl&UTYR!C!J*;Npp.A@h-Vzoyf;gSdrdsNK*QeX/sI.
check all 4080 ?on?%-@m;rKCMP+TRBgPo?JdHbtxifSAymZcP.+oFjjiFM%r&XuJ+Usz@xejdPqnfaQnvUw+Fmzc@mTu&Qq/R;LbKhBFh-!@/LSUgHDBm$eciuFpeHUVBdxG
check all 4120 hBPqu?wHoz./q!fD-FtT-UNsGr&b&ClLSV!P!;Qyjv&;oILii;ESIR;DYkl&;o*izwrxn/FL??b;nCDTpS-MSOcqef?gfOi!uBbOhm.eysb%s-HbwNY+XzKm
check all 4160 YCukhlUqJ@D.TMdd/bQdA+&as-jQXpbhDrPBMYCn@d*Yckzfi-kGBVm!*OkDcyG+RY+xv?gV%TC&TH$JyniZxYLNgOKBKb/M;jRKr+hazWfQUjlwBP@BOYQg
check all 4200 RbyNSQySCLiOKCWG-KrhqQ%yIdgU??SRaxfGBTblN.Vw!yQwbMH%$FPmYdwWSWqgXArntJgWazsdjJS%vJLyg?I!isQCDdOXBAlyleeleX;rMcGTEnc*XUDT
check all 4240 /;JzlRKidLCMzbJ$KxqCMOkPfHAq?+uaZy/;fwQSdGEWxzUy@khY+%C?duKBSTXu%YAEApT-!Sp!ExMPFsV!EBJ@syFMdoKoyhXvghB/Jt/V/KIKDCgE@Fie
check all 4280 gGsTs+-vLdMnRKpOWIr/ht?fbVbFesfsk%Xdsj;Kd-;&xbzCae?HmPYQPuvdw-hP%qHRJq$H@noCJqbguvcVJODGO?mXCqv;&ntfpZHJkQsE?QaRTpyBSFA-
check all 4320 fnPeIYlxciwJGUo-$$rWmOIXqaarWCey$OiIrPUvrsI?oUNHxldsboQ?j&To;s!GnttnUilLQ+/KqoCHftIsRpL*IgwylDbO;Xt+@!W!hfjtAn;zXANUprJ&
check all 4360 q-sy-mfPYEstP+Ob.E?MQyl/FiCv@qIaV.Iz$gpvYDIVmAKndNa/mmrHYtjnzQ!cDbWiJsYdHRGaPjnZJ!PudUNV!V/UBLZxtO.YDXuKp@dh&TF$n-FJhJLw
check all 4400 JwZLFMhV-O?Pytnq*bQEUQj*kp&OuXbYgiutETaaa-FEnCRIE$FUNIPHo@?D%EXwveMPBpIReVFEK*&jaWOggixfh-wkIpNJFPO;jJh&BqOBAEP%*f;Y&-x$
check all 4440 J*zZNeuNFIFqBfTv$f*AURHy*aV+$RewJJAoAclGCYMEZoif+YYpsh/GPhwZcHHZSrLvQOEev!%VLhjLCIiF+PRppo!b?+;Fp*IHkHfAxt%TT$WZ&PhOfLJM
check all 4480 .cSZYCUDIvEgVVYeZJPU@!i!hdYUXd@L;pBpQ!M@ZfxH&yHk$kp+%cSpg;XIfGsIWp-QgxPz/F!ZoGjU$MbTsF+dz-SSCpPzmkDLBXfKDq@XdgrcvuIYT-&-
check all 4520 Be-LCa/zaNYjykp%rrky?@UwzQG+Dg.XPzfL!yKaSNVYBJyud%l!HC/DGIXijGsfHPOzz?I?s/pmd.$UETDsyY.SRN-WcUpDrNB;CFeojNl*&F*;rjeiafsy
check all 4560 KLfTprTu!EPQEFaOLPoZpJz!k.A%TNNTA-OumUgIgyD&tDjOa-ms&DPja.fdQ+wfprYuzdCP?tqkndNmRpgibz?KakU@OheBneMJsEFZeoNew/FKr@KVI!-b
check all 4600 a!Ll&w*hi?xvt!w!RYp*i;raDKvPOR/IXqKrSx*rPXU+J&sXAErPvnaOj/U-pfzUhHezpOJRXde%K!/ZArM$duN!ywBXp%XHzQ;XXZUCYbaRZe;ohRzQzUjF
check all 4640 nSZ@.?m;Pb@cNtPzgVJwTBsh@N.PYhJi/?zKtnvAoxaB*GYotgLIGa!Wu%KofkgG*GSElMWDpOwD-U@$VFCS-c&@UPVsuQffDIQIFUJJrsBRTITbGuX-twaB
check all 4680 .@ALdN-J;fp;DNrq@lwwEV%Jlx%gvKIqsto+WGVDHtKj-rin$.OIH*K@wXNbjO.MtgdIU?yhZ-kO%ry;$MVPGjUHFWv$SYLNGXwC/oX%Q-E*ZeCjCjvwch/E
check all 4720 zCpC&!+m&K?$JnaaeKa-z+Kgs;uw*lBZ.Jaxz/NQWrTHGSDiOW?y+nuHjUB;O*fLzBehepErZioJQ%yld/LmYYfUliZztz!fIOUUZNbS;xbd$lv;$O$MzqYL
check all 4760 LAkj?HR!!YBZrg$bZGgqALsCNThanybxy.vjyE%Gxz/zLfQaOgOpIzHxv&?PpO.PwRSlCg?AE%euXeyaR$&/POoasIlJh;/Tjjg!!QLr.$SrIysedNe+aIg$
check all 4800 /acQ;pWu*&%TjkSldlCijFOdjijecl+lNESDCvjD%ZEH&u$-jsw$tajQ%L&w$.FBBk!HUS.%!IU$%tnJb$MT%Jaw%ft*AlFs%LqcIN/iCVCJdPgMh.!B+??g
check all 4840 HDiASipEsrY;IU&RtKE$IPqWWt@rZa@trB$-!JCBCPswjTp;?XE*F+A;OccHMoXRX/XY&.;CPrFHwbR?KIuni?.WIqSQr+fucWWWrlL?qMDkJf$-abhSKAF;
check all 4880 WWaQ@u+eDfD-GI;KjSnxYyOTa/aBUCwRTnodblIu+UlmTn.JxT$%JKrhHUlEHifr+IG.sxUIfR;LhzybHcidiw++fndFqIDq!XtTW%hnFtldk+JVa-UMvGAN
check all 4920 vR+u@ywsi;iK.vPhbbCjrZyHOPyl?yi;-VMdGDlk-C*.qVYQm.weIljRYct.CPYKJ$!CyXTcliLdQE.GwmKdSeJ&xYDbWX/gxBs%biIDG*./FOAxXlONEFFj
check all 4960 &nITBkxbEWvu*UYD;?Hi;H+vQVQcGyykKwyrCm-gybKyqbBZ&v!PKWMna*L?fiN.wK;xi?oerHL!@hVf/bT@ddmojyUTuKJfmSE*fWSzRQhhgXddHmyS!feg
check all 5000 Wci
check input 0 qdgpYuEFY&kwM1KIdY@OArFhtKNjVmDivZ+VT%a-wUyG?GUnIRsdVRaycWHN*MkrlyEIsn$sb*zQ-IhqWkU@ZBmUO.GfVHhmGw$oY%kN-Q!1Sihf1joCnjBJ
check input 120 MD;mq@$!uOtTqXeJrhJ*$miD-lCN*%E@SjynOSxMcOirxT*Y-nzfitBSpEx.D-Hr-hpy1sU*hQpjZc&q%sw+gJGirn;LDUWDVUV@yG1Uu/%wE&Ia/bX-;qHC
check input 240 $v*FIvsu;&a;fAfsx$vTV%dZms$XeHM*mKdE*R.*oSB?o%kIphimBmidj*nM$lRZn!.m.ubpvjQ.eVavEL!N38R217%H157bmsfJDI;oTsUo/UxyfG%Es+zd
check input 764 @pXFtC-Lr;Rcy&VRo&I&fYB&.zLjhI+l&*CNuq1G@/LV*$1A1uiHehIq$XwX88nh!mwug%?!;XzCmxKJsncQmcr+XpHhI?Fj!BWGX*dEsOplSDRVOamlHG/t
check input 970 ;VmbNWnsdo&e1LAawWjfUaNlbjZPTq+kaf;/zZ;&GKjykr-nkSVEaf&JDa!;c1?K%RPz/;CbQ%Fvt/SQEoKBksDWogOtsK!hKtlEGKHTm&AsJvS?Mq$sX-eC
check input 1090 QH%NP&.kT;EqmhIsf.193nBvF;MPLuS*wXaMJ*atV.dh*H?k@.1Oyi153A5mp80?54c2YB3z2qF5Xu2fuH2*p1.mjL7VIc2gy1.syC4M2-*T6H1J7NF3RnFQ
check input 1720 Od3jh-m2j1w7Sw10NCOd14&9Od87&8Od28*63p82+Dd3S4L!2O4voH1Vb9@vBrv6Y/1;ca2Ro2TH16lDGyXk3WeVWg%EPc10OYx4b3gPRAR1%Z1@5.Qx1Z8i
check input 2200 z1sP4Ms118nx73w1+%3gv1e4J+1V5KW1mJs3P4!9vC2vn2sXSX3Du4dA85.7UO9B119R;176v+Jmolu%A+gxjAvso5@A$12v1A.1Jp3%3&t5-s5D2y2hEy13u
check input 2974 j1F2q3U7zu2EsSu6V7iTF1n2b%z6hz9!nM3Je3RU/K-HQ$1A1H11h*4nS2t5d?2Nq4A7Pe3nt4CJ5jXVcZ9D31d8wD60GY232sG158O7vcyg$&Mg!MXGvorP
check input 3661 rBojRT*KJm!ByGotB.?OvJBLlOlhI@xwIawtkJk+l$&PyhFtsr-*L&WdBgPTphPAjzW+kfqDo&fTtUwYVr@ymxEstYbrJKeRTBJ.86H238qQ17N10qQ152N11q
check input 4283 Q22iAKW@-tgsx./t%TXyI+jKzGV&lqlycHw;rcx+P;jZwIl$kuCQxbs+G*MDGT/eaGcgwDL!xThtDTLi&cdhizgH*Duq-J@ATg+?C+yCWfbvo.fAo22sx-uF
check input 4443 r!Yoh*FDLGW/cbnHkCEOhbh/JCthSIL1Gbh&j-SreyR$CZS%?jPmfO+qKpB$1yxDRDtIEJInc+vE209sPJl&EjwoZlfS;r&t&j+&sqHmPQ.o&uiX/GDEIKzr
check input 4769 pUF-;@JGY/W;d&qgs1e*k$nroitC?xoPbWqvnskjUuKRoaKEDkpxAc!XKi!D&PzeajqJIsGyDM@fcEamTPLgMmwsyaFJGMNUQvs$jL.uEAwh@UwbjJzQ!Ju/
check input 4889 ;NLwbmMeYxGgA$To-Zj.+;*/QRnhEJDQpfGRGzhc!EDAJ%uDRJBItQlgTelwZ!%xNxz&GfD3K9fD
check rider 0 %W$+GE;-fgQwFq-c@.szkCDBbovZQ1&?GWorDbT/+v&oR/K1MlFidNBsmMqioiV.EJerFhf;QxUE/WKcNnArT;+d@fLT1es/;H/IjqiY@GQIR?a$Ufcr.Qy&
check rider 120 UXhI@ZRezkDSPclIA@1nUVYS+s@*LIxE$Q?UZErFgsK&mQI%S@FzfLAI$Lr*keyAkFR%af.omzO@!Z/Ke;%E+HLP1*-/m*DWoIaJIsAIhwnioNiJNlDUYFs;
check rider 240 JjO;/olEfHSVxLlet-zdgdJX/PmkbqlfOMQJ!JIN@.szSdXcjcUHGNYEkcJb.wNQOIeUpADdEliBa@v+d1wDeUS1CSrLJrpNE;KU%*S&mkL.2qhyUVnO+E%v
check rider 361 -l%OijxJaqrwtGvV@U?LigVb?iWj$LOzGiNZotwkl/kS;q.S&bxefghx+TRK/epABJTJX1u+MzPVQ;w.PcL%sfjX?gSkf$vqBp$*e@D+.yQ*mGBUMwBu&os+
check rider 481 mzm;*d%qnKMg+doXVTLp?Q@FcdQlC$P$%saenv?Mzs+.KzZVSUAdCIRvm&iLZSZidu!;?KgGsZ.$v1TUOZY&x$q*!GYqHQJ-mUzt1.dYwHPmV%sVdlwgSDyG
check rider 601 ELEnyP*g!;p/FYJL*mn@vcsTfdBPCKMpy*lUnxB/p+VURLiXY/guzC.YKn/iQMRbB?vTvGhso@W?O.?!SPD/tOs*bk%hb!vdqkyMOHWq/jYjI/JvaY;$biIU
check rider 721 -?/-OMN+a.L&fq%MHErqzJKvcJsogTmrhco/vnTh@jX?dnYR$&pdA.ahx!dkTHwZFPZLrb;oSk.fDAYJ1.oNh.XfAvzmey-EoAge/yIJSynlqT@/MWyzY1-f
check rider 841 CA/fo!am@dkW/iSxd/dT@VU-FlhMqSQ@Tf+d+qm$nY@$Gy%LheZJZcyn/RiVkH*yHf!$Yqzq!.S1feApCEb.yv1*OemjuIlWjBa&TbcNO%C&w/tmwv%Sckvx
check rider 961 jncKirhL;s.mTguTMoSI+$%S1*BwsFjxOC%E?1K*CwudVFosRPSFOpT;gu1NLSHWn+?cbrZbHFU!Zu&%KiAO-yWjY%RP1;JT!S%T1d!qcpg*G+BEyBwrRQuV
check rider 1081 ub;sp+&oTdBWdc*bONZdEsnbFQ1FM;@.xeflzCYmiwgIr/-!/HQixEVaGACzYT$FKTX/QG+;ZSAtOdxacqmzOLvAvpc/mOTRZ?Q*I+d1ZwbiHTvHkfp+HmXZ
check rider 1201 a&bilEpW1yM%$PTZY*GRrKC-Pla+NPNRP/i!1onv$cHEMnB.nIjb$UCHMZXZl1CfYIFjo$IKy.eSsazIOeqBM;%ZuGSI*uJILRpO.ayvZ;$RtwnMi-GuAMcF
check rider 1321 ngwqERMs*&*Osul;@GMbeq!Eshcr@HrH!gi!$?XLvioq/.@b&O@iWPJYioSwdSFIEYtMntRBYiW!v.MiKJlgivoylLNub-X&I%!-xVLa@tLBaDb;D&nk$@OW
check rider 1441 BVQusW.@UNUN*&AGjkNwUT@s@Op+OwvPU$OixKQpDbEjEC-pkZEloiFJ+.&!eoOqhlUYHRLKm;t;SeQXIJ!CEgLG%mGM@GYKoAJO@hJpywvTR?IPSaEJxkEZ
check rider 1561 @*jeqRDy&JNDfyGO@LaSl;AuvGClUS&sLtOZ/*om1Hi?G%.ODXICEK@XTS/b%qA-Sfc!VzUHmNrhFMj-SY/Q&tT$rJNBw+&.UqF!QJ;vykUFVBlh$CtASOfS
check rider 1681 zH%sd-cgpsIWaNsacj;RSVbqnIltWMagmhQ;!BgW@Foa/fQDU@!/tIZaGpTslPZBa+/v?TYl-viCy$?jadcAlxKdu1/Pq?/DoH?olpdT;Uk%xeCEewPogR+$
check rider 1801 bi;*eom.UBdMT?!n!NdG&ZcS/bVCY&?Vg&bsYVjBWGtyW+onwX;LJT@iNYmetlWxXVUxP+oJvy?UBL1jXr?PLhT-HK;bhDc/snqXxX%1U?fEY;ypxjvRlmEk
check rider 1921 JK.UNyEa;KRjF-m&H&kzhA+gwjfKJP;+GVvWjgiBov%rC+&kF$W;$DATIi;SKVqUmoXmryi&tweVs/lMqnHhfne?NX.;c@HOZM%QdE?1snAPGRc.uvU@cEVp
check rider 2041 -IJczjfHM/+$qRKoRIbIV$%NE%l?TB./E?jmDlf/BRl?Ui!@cu$S@IKW1mCMlOno&tSKSn*CP!Xylav@YT$Dm-vpUFGV/@;GyWjrbJ1G+E1O+%rux;POWfq!
check rider 2161 cPFqaiAe$*tUAKOjbqi%KhrI!-W.zc1jX&kaVj$R@;LOitboQ@iP%kewTy*khoNgsnsMgi-N/$-mSyEu-%Ao.OQef?M.+PyJrSpx&$wINKsjQcL*l-eDCmP%
check rider 2281 tToLZ@QXSCiTuqVGnP@NSwrtaJTYhSEw*mjxo?CQ@J$h1aF*RiybGsKiZnKDvMrBnfxq!Qn$PjLmltu+YS?l$vWaTBukmx?bAQq$!sLdVr!rTewj;adPas+*
check rider 2401 Fkes1w$wjcUmrKZLYO;GMKitRTLD!?RjS.uKYW1uJjyXipeyqEuBUICs%wINe&YJ/Q!AkiBJNGtZ&JiGKuka?ag/aMwdHYOHnxqubjEHTBIkov-+eW.;a-ur
check rider 2521 fit/kxyYO*GyMqa;pqa%E@Nd/w/kiv-TnSCr%;CmShP?jWAR-nFHi+WkL@?Xum?AWutDmzI!@fyLWcBYSE$yUkPH+uA?g1zgQLYJ+z!o/ZpCsbT+qajw@fZq
check rider 2641 M&JpPl+O1xM%xhFxhW*qXCjXIms/pseQMhkwE1b%PT1rw;ja.tD!nszv$wltUSWxHwLxo&FSmR$toZ+fznNGdnYnmIrhHiAoKI@PabOfcP$nWybfWmfv%WN.
check rider 2761 yImPK*?dZCGVzkNPVynebx/iow+ip@KV@QJx/FjYuIfiJNtyTdw/x*-oJdSl$XYNW$iLfbyJlzipGrS*ZQvE&tI;h;FZL/eN$D+-Adhpz%V-$E+n%;Cb%XVs
check rider 2881 kYrxT-cSWdJuG!BN.hqm1Kz!;sqPQKvSe@scC1QiqPnPSGnkbIbCV?FiUlWTNvGE+m1%bVXE$Y%$t/EjvujYeS!yW/VWFTLcKF?fC?RMazHe*hL.$*ZD!K*n
check rider 3001 sXp$%y$uEJXpnaSko/Iu;dfHXO@EbwytU&1ZeAN$TIxPmb;tGa?JgyxlbH!&lEp%hXxgmi?kiQHT;ZuhvQ!+hTHKXDuw.%JYPVUio$IHJ+*+zMiL-YHTncwi
check rider 3121 kHErP-&vNgR$pwAqX*SEMWlbNhs@XhZznfZ1goxAHLDcqZAuUTH%y-X*f;ol*HbdBA.UNbHjMeJjZHwuL;mOQsn+RWGnm&qruzlviWbDZDqsDdLfPhEuLVj+
check rider 3241 JhJ@cUNvovgI?JmKOlVW*RiWxT-*OLf*svNrKW/pDm+uvO?GW@JLxlFg@APrTVNA&A*ovhxqoh?g&dnkp1V%vo;*Oqi;cIVD$IW$M!elyLETCkuEX?iCSt@/
check rider 3361 Ha/LsRZJSolFSubgPBMKHAFPMblZcdLbn*lefPhDlamuUjbsZGj!x/IU/*ymFGe@.-DGAIAvyjHb*YZynBjyUOGguGPYlchjw+y$%cK%JaqBPJ?YdzpvnZe@
check rider 3481 jJXej.htIjtUh%WynpHULPKi@*iuSPW?m+aVWQ@FcSJN*odou-FKalVFw.@UNyd+JSite.fvBf!b$sAhapakUNB-KSJEmcLoKMAVdDaMAujkYx?Bh1/Weq%r
check rider 3601 BwZuopwO/C;SQyHRJwVZgqk;TjSLJ$F?eJzyd@F@nVJy?Jq*C%TmjLCayl%Tx1EaKpsem$F&rq/@KH?&ytZYkcdCE&FCwMEsJt1lEplw&Qw$nfXKzCDATAsj
check rider 3721 $QVbNhPk@vF%1hG$PoASYTGVmDozJV$afhcmQkhvnSqn@/IO!kCAPwXbZhs%/SVPzuf*gBGLuQ!HOkh+rs;SMSaQe!R!BbPmFrWV.X*Hcp;aigjGO;ThoPM&
check rider 3841 zBoXoeDpOUFfJpyoJp*BPuRgyPamgXAiElPNIATPfp;zqwKSlVeWraWFXMpOwkHo1uSIhG1/;VQ?Zs+Ug@gCJG+/Qm;YbEe+1ULecIoFYBYDbpcIxvDOZaH;
check rider 3961 $HzjULRtJexO1%dW@1Y*weGeLeOwj?C1IcgB;b%VJ;$ony+nW;&pTl-PxzBE@uzq!ce%TI/JQoeZwDPZpy/ABSGaFYa%ZwQwjqyHWuYJGD@*HEN.J1NBPEzu
check rider 4081 djoj@YQ?HW-REaMQEm1D-obsDM.U;C/i?ygpviYwYm/-*fDH&@MbsNutG&qxDtoErgVetYPtfOg&o;emxy;Z?OsxzySzC;qg@zLSuVjaCNMIDaVI%g*cfPyY
check rider 4201 xcmO?Xi+sd%?yOIjE;F@U;oevbWr.I+qzKt%Yl;?*QKm!+jUQ?EUv-@wipg*WDo.kJa*S%y/KoAo.+ocSR-jb.&rQ-kKWnkJsy?mX?hu?dOUhVMGKJDhtEtm
check rider 4321 +/CuWvzN%m.j&-?gauMzvO1vbZ%AkM!bvrfGYWmlpcvGeqglYdbjI1YNA%NRBDgEVSoUy&@*+TbL-mQdSA?CboySWRSDx?O&CutzjhVYBUj&Thwjb?CeBo%Y
check rider 4442 XmnuG*MuLUOb.JB%1BUXHqpBfR+BXTEUuL-.lzGxU+CV/./1v$kMEAo!*ea?;iEecvN1wFwQXbNsLVts&@MNj*p1tL.oFL&v;b1lVdIGBXpxF1jQkV@Eq1nw
check rider 4562 f!ASXUqSGiuZarIJk&ELmPu;fSfwFSDcyzmOxFpOTlxXmEtyoxX1AohGABqsv.pVTjC@YeV$;eS/MBXSnxMy.I-JK$qjUih$NQmLKagJvrXoT%IUt@Lwqljy
check rider 4682 Y%&oXJYyaEeSQTo1pSjdG.Nk.xXt-kntzM/hoWPl&!qQTWgqY*&+tNk!F!zbxzKndeilKA/n$dEPEWYGMKmzXeu+eF&xuJ@*.&UP*VAn!1bLljlPWoDlfMGm
check rider 4802 ZMV$JNW1-NKiU*hk.TwCH?HatMeTWc$lEt?&zNzkSdIcz;?Ncqvf!g?JRlcPwgO+hBMzpeCj*.CuTo!j/Q+MDXumU?g!lSrsEGPXNCXY/TsZJN-tLF!V+iTG
check rider 4922 O;LONcZ$eSiIgATXAZj$v;MLEy+!SHmBpJQb1P$dX*t-D%XIDJz!HhODuqP@b;PDAxg+R?jrcmGrt+@
check timing 0 bt%Ir%WK%ySfjZ68InR-VFkvJLoC@28A&lxEIkdEF$suKahoQ&PrfDRSGvlCjGa.dCmq%MOEa@Bev?*@;YB?ogQW1/s@FlCuvNtEW+N+InuUcjHbNUj/dN-T
check timing 212 $Br-DlZ33*TrvSg-+?EMI.74qwb%WiXQGB-uc10V35NRWiqDgto/hlG102baSNowS;Guv.dm68cl!*lD@uv?Eof-q1;rqM&Zhbv%!ATce1.s-JEqY.EtxbUK
check timing 641 w%u@z$Nx+JmfKJnmBSgZpng1U;GYPWhAQ!@GJlk*?ReAG!.PN$TObHzbkeasq@HEsiqYX;b/lC.jZvHaCrLd*-+1jvKyhsyLg%GgaA$.SdplzvfRcDiRkyBR
check timing 761 E*OGUTsrW.h$Qik.U@&nGcz?1APghHjfrqNCL+hXFBW-.LEitT@8TIFXHx!JUQqFEg78lz+aZ-bwyBE+p&LlIrFS-fBox$kOlmMdtil&MoHe%.wsiPkYd-l/
check timing 964 HMNG/%BuHnHxq@FYhWobf;11YFgXEdBYtHwJGJ/j%YybN2Xo*KNX!DKdQn34h*pm!gIFbJydM63ZxtoP@&gEUu/a69&@cGa%QN/CNCw69Xt.fyqusQD+!$13e
check timing 1333 MNANMYhb+A+S;aZOZJr-vxk%T*Fsg?$Snk*%dJ$OfgVTJaXDTc.WOyMPoPBZgUKRjMv1TdBpbvB*R!k.$pDMhst;J1kqZy+48SPvUh/NFzW@;5g+%OwW&uEB
check timing 1503 ziVTlWaO?rl?bdkTxwKGU$YRISnfy-p/H1I;yD?aoSyZCidl-/uSvIKBbf!Oux;IXNUeWlrjBbyVPfynJcVxHY41ZKgtCvoe/vJN&+vTLF?.2?WtmGH*yk;Y
check timing 1663 pehLdMwE&!Pnu$hb%!oUbF*!T;sK*Fo*oGhHwM*ngV*%Ud%sPU1WL@lBfePuYz;ptVaxldSC*?DrB-L;AxmIACAFyQZDJkc.*ibE@YVf@*S&Ky8!eELfSwbh
check timing 1790 ciVCy/wEZbk@CTlXprR1KzKG/LWfgC&-PvdAcMfgWFY?mbPspLN.grROn!oBRdz&AZ+anScLKU1Jdzy&IW7?Tyhxk/-UinRxcgsQbSWY+ij-JDm*Ihim$E&Z
check timing 1916 gRumT135R1HeuUwb&%DPlYMzEbF&aYENZJb&Vzep1JwArHcOfC&D-Kvi?%V;m;wp1a-stYWKCIz*!K6tL*?/YKpoecT.%UtWuib;ZFDF-p&k$ocqFibY!g1+
check timing 2173 /-nTnRUaFZPW.QruSW!IxABAp-Eqdv%&csElf/V1AjR/d/m8jlnr?BoHLhw!a68.!B/!Rc*c/eiV6wzXIqGo%PKX.V1vwLNXNAFYWaAZCZsKAYvYnS?ogTMq
check timing 2371 cDq?oTrJ.?!afyhwrhFSij-p@1XGEt?yk14BsM%J;MmlYSJD&Xqny*izK@yvQhEAzhkGIP2Fx$rNXrnExkpTpbPT%?P.BTS%aRnw74I+HP@N/Kr*1D%Y+qVF
check timing 2576 zik+Lo1BRMrz@.56b$AYx/@c?%$xI39kqnRkIOzHj?ySlQYK$KoFkmiaP2e-G%buPeKCvU!eyxL-iJ+Eo1ZSle$Ce.Dey?uAwth?nFQ%WCz@Ur&Q.+ilrbmu
check timing 2788 n*@Z&d18?dDdczyeZ$bk*67f6Q-W.;+D&muwEtp$JG2o-S*gtQrFjWeTleCs$W/s8UMd;VGkQX;lABPVtWBepnD+UdrealvWO%iWz@mv9$NVUeH@keiWG/x*
check timing 3010 gWJDTS5EqSgeCigIOAh?roF$kE1aj&gxT/tAWQzs%za+pq$/qj+Qip;F10BkS+ptA3XpuhMbM/DCw$rNSmKx;dW/UgNyetoZ&Dnq&FNbd$crlnsfzAMg!LMj
check timing 3144 A$;QjlzxFQVSiJDqlrs+TLWJjWYb&8TtngbvFYCshnBuCuCSXn$YZVQO&pyjF/IdeWtVlg?PzncyWI.S1*vuhtsPqT!ief.E+Vmw&$Tm42vK!Yiok?frvDL/
check timing 3311 ?BOoA@vrT;mI+UlEBvS-jZpc!jWSke-&VXHjJe1Qi?wdm.v1jGD*edf/XZ&nivcKiZYgcwx*b@&b@1iMJC/HW&c1C+AW&aK-qTyuwvO?DL*FsXPId+.E!w;c
check timing 3431 O.QZIQB$a&SNYFNpKcJmkQSOzCjdmXZTCocV*+vorFc/HhBxQgADCU@ATtFyizy!dNleQyEqCmkHbHavYTr1PhuekRgo;1x+Kc/S/1ImtwVPB&tUB;j;eSe1y
check timing 3552 &jmbr?vto1iGqYUp?vKj1EONKBJEcnzICSZ$MSiGtawBCVJKL*xfbf&D%dbiBxnstIXmX*+m-VlIlA@HmlF;bR7ib?wG*+&IQgHCt!FGW1N;Yr%b.YtYzpYL
check timing 3678 T@Q/A-gTIpLhChf.fAa/PTyzk1CnXHhwOltBY.l;%fYusJraZmSXqeky;?;pDaH18tD@dPNMKPWwk88b?dSKn.hb.BOHb68VaLdw$tvqGOPs69maCNH/xJXi
check timing 4033 KTx50UAb.BL&OCBbkxonR/G@UK9Mw!BElH+spD!Gkbagf?Li+ZPUpSQ1B/DCI1jX+1vRUPNa-vKpIrsuh*$FDsJ!P+*QiAOlBj%RO$dFJRBkCmXpIW!.+/%U
check timing 4209 eWB56b?Z11/Ua$YmWFkXU&WAN@fn+e?BvhR@E?y+XLF+YHhWZrCUqepixlvGDJ/QSZj;IFzkQhAuMIF/8DW%XNmXyNtwnahIiabCUo@rKVu$!Dq&Rqiz&RUJ
check timing 4399 N%Vv-o!./HyFJz-iw!-AiTyJhLVA%B-FksD+mX?dRr&MbBXHSyfTm&qtc46H8uA-Hvwt&q;@BeSCcnk202buRLTJm&cP%jp@56vmhGR*NzJQkRI68/L1psWH
check timing 4889 QsNi-s63f?$RD$N8jdLAR%XVmhODK+L%*/S-Irk1%v@A
check grabber 0 A
check race 0 C%80A81y87P86?58A114qS80R215k171Lc81?75R81r81@82Y86+206bk87C98M191Lv81l81c80&81Q9F156q87d78?86T87R98q86&85m124r561zV80u81N
check race 4106 y161ek81D150T228k+68J80u81I
end 407ae2e9fc2e6dc2
