pogo-replay 2
recording rules=2 ticks=148 finish=0 carrots=0 facing=0
identity name=joints map=9dff1022ad530912 tuning=1b33dbbd1ffb509e inputs=10c5cf062f0bd2dc ode=bb85c73917633a6b
rules 2
# The periods are 2.476 s on the ball and 2.454 s on the rope, so both are across after half of one.
level maps/joints.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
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
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

148 plant
expect bob.x > -0.51
expect bob.x < -0.49
expect load.x > -0.51
expect load.x < -0.49

entity mover:0 "plank" kind=body
entity mover:1 "pad" kind=body
entity mover:2 "bob" kind=body
entity mover:3 "load" kind=body
entity prop:0 key
event 1 plant
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 20:0,0,0 95:0,0,-0.04
pose mover:1 offset 0:0,0,0 40:0,0,-0.09 148:0,0,-0.1
pose mover:2 offset 0:0,0,0 25:-0.07,0,-0.01 56:-0.32,0,-0.04 110:-0.85,0,-0.02 139:-0.99,0,0 148:-1,0,0
pose mover:3 offset 0:0,0,0 27:-0.08,0,-0.01 65:-0.41,0,-0.04 109:-0.85,0,-0.02 137:-0.99,0,0 148:-1,0,0
pose prop:0 position 0:-2.6,20,1.7 23:-2.61,20,1.62 47:-2.62,20,1.37 61:-2.61,20,1.15
pose prop:0 turn 0:1,0,0,0 53:0.997,0,-0.081,0 107:0.995,0,-0.105,0
pose mover:0 turn 0:1,0,0,0 11:1,0,-0.0037,0 22:0.9999,0,-0.0143,0 33:0.9995,0,-0.0317,0 44:0.9984,0,-0.0559,0 56:0.9959,0,-0.0901,0
pose mover:0 turn 60:0.9947,0,-0.1032,0 63:0.9945,0,-0.1045,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0 14:1,0,0.0038,0 29:0.9999,0,0.0155,0 47:0.9993,0,0.0382,0 76:0.9963,0,0.0863,0 101:0.9919,0,0.1272,0
pose mover:2 turn 118:0.9889,0,0.1485,0 133:0.9871,0,0.1603,0 147:0.9864,0,0.1644,0
pose mover:3 turn 0:1,0,0,0
pose mover:0 angle 0:0 24:-1.9 49:-7.9 62:-12
check all 0 PI.&dMVuNUF$;dCMsHYP&Ktoti!TkxlJvHHR$YmP%QEdA*FaJeHRzO;MaEEJrvzMY@*ugQ?kkbHggyY@ewK@VE$dOJmDMBR$*uJxoHEj@bL;RvJG/hVoO;Bs
check all 40 l/LZGFkd!EOybMKsXNOlFjHkT;xvNQgorzN*RHA%dEelgEjBWyDYRpcH;xLw&HKiJQJk*M@t@jv+YgQty+ISE-xPnN.-DmNEDB!hpCzqfYFHz&IN%cDVU?xY
check all 80 G?Z@toSbyzvIbcDZlVzxGOwlBTUJ-zBnNdbWbS*co+r%?GAznXkIVfyXaN*$;FA-B?OvUCZuT*aFzohNcfBrL$L?XiGg&$lrHQ/f!qMv+PiGE+&dQzpn$EDg
check all 120 G+./@kzXl%d-ZIqVTtvOynQ;OO&NIb$lj$O?tjXrsy&tCN&VCxp@J@q!Etn*ZWdnXbdGqrROYFd@j;;SDYC$HpF
check input 0 qbM
check rider 0 mn
check timing 0 bE
check grabber 0 A
check race 0 Cx
check mover:0 0 wgxof-+wImLutoRTY.y&q!zWlcrDhm-Xc?Nx+weQsZBPyXuFP@JSpZ@dIWEwuji1WE.e@&iGjr1.hqeH1q%YFbe+s?ZPZlXk$1hcYmNLivli@!TA%xtv@cP.
check mover:0 120 cFgmlgF1QdUot*+E/bC/Zzk.ZEfnN
check mover:1 0 n+Cbn$X&c/Nc/G?E%y&BW1w.CGjfzDKc@pCYSwnIBvtGKQWaJWLpUHOkNzaEQMhamid!SY*LwyC/CyvSyTO;KHZC;anIY@oWKwr?jdSkPMxZrub1*rV*UHbI
check mover:1 120 uPNpBEj/OQUWhCZN*QVi/1vhZsDwA
check mover:2 0 p.Fs!&IjWQHzmNzQD$PF+$.JP*cn!P!eYIVgVcHsfViYlVl%C-Yo&xqwaobqY;FTNygceLrZTox@HRJc!FgwtJHZ$.CK%lCMF1HSRQ?tYdFD%@H;nB&M1v;g
check mover:2 120 /I-BPua1$;FRCvFjFG-ulg.e!HxMB
check mover:3 0 ;*.$Z;GjIJ.sU!Nn%dj*ToPBwkznUYUfnfvbteS@-tg$fokqc+IyiT@mlaGgj?iSnDGkrQsFUhKfAQJQWFGNzU;a-rHrQJGM?AkjgHl-v?ivohGLAPBXKEOb
check mover:3 120 %&XIUguKUDK&G$PDFvsufbgkOY!&$
check prop:0 0 TxCEl%*DQfdRL%N-ZQYAX@idj-I%LdsqZ1FIyF@.?BOK&h.!&2OQwDl.Ksvm$et?zyBuebS&AmOl?L%teTwU!Wcza;NiCF@mMxq*@w/JNnxgNur;sekYAbja
check prop:0 121 BNMuahNPK&F$QGqc!$WClbqeFqP&
end 1777ec93bbd01656
