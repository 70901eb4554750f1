pogo-replay 2
recording rules=2 ticks=200 finish=0 carrots=0 facing=0 marks=tuned
identity name=crates map=71409b3355d223aa tuning=ac8ec022cf2013c9 inputs=abfccd9575bef506 ode=bb85c73917633a6b
rules 2
# A stack of two crates is ground: a hop from it reaches 2 + 0.8 m.
level maps/crates.map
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
set grip 150
set upright_torque 30000

teleport 0,5,2.1
200
expect events.bounce == 3
expect player.highest == 2.8 +- 0.03
expect top.z == 1.5 +- 0.02
expect always_true

entity prop:0 crate
entity prop:1 bottom
entity prop:2 top
entity prop:3 ball
entity prop:4 pill
entity prop:5 stray
event 12 bounce default
event 80 bounce default
event 148 bounce default
pose rider position 0:0,0,0 1:0,5,2.1 11:0,5,2.02 12:0,5,2 23:0,5,2.44 33:0,5,2.69 44:0,5,2.8 55:0,5,2.75 65:0,5,2.55 76:0,5,2.18
pose rider position 80:0,5,2 90:0,5,2.4 100:0,5,2.67 110:0,5,2.79 121:0,5,2.77 131:0,5,2.6 141:0,5,2.29 148:0,5,2 158:0,5,2.4
pose rider position 168:0,5,2.67 178:0,5,2.79 189:0,5,2.77 199:0,5,2.6 200:0,5,2.57
pose prop:0 position 0:3,0,0.5
pose prop:1 position 0:0,5,0.5
pose prop:2 position 0:0,5,1.5
pose prop:3 position 0:0,-5,5.25 10:0,-5,5.17 20:0,-5,4.96 30:0,-5,4.6 40:0,-5,4.11 50:0,-5,3.48 60:0,-5,2.71 70:0,-5,1.8
pose prop:3 position 81:0,-5,0.64 84:0,-5,0.29 85:0,-5,0.24 200:0,-5,0.25
pose prop:4 position 0:4,-5,2 10:4,-5,1.92 20:4,-5,1.71 30:4,-5,1.35 39:4,-5,0.92 46:4,-5,0.5
pose prop:5 position 0:-7,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
check all 0 YlT+se%QajYzHq-Ni*GIIPpj%+D;tSW.VS-WyQAT.TC?aACzLant.XctSjZNTPcQ&rcE&E?BUQI/i!KNSt;Er*jEFplZCCthkub$y?oyDnIS.HE.%nE!pBNK
check all 40 ?ZaskgTF;*-HsMOAQLWZnqwmQg$rpSIrwunPpPqXL?moUudd?rsNiiN!VCgaCR*QlmFKw&x!LEaUoiyHtAsgcQ.RAuvkWmKY.Wmkzs@YuZgJbPhDanbZwNvi
check all 80 Mr;nwr&bOw%-k%TW%I/VeTaBprYamU*ppq?xfSf$C@mD+CceI+kDkUZ%/QrUdwbW.SIWkPMu-uUTREePQuFzrCwgq$!MY$pHwYxuW.dwlyUcmBtgG!wRIjHR
check all 120 g@.Qsmtoj-SD@rPike-N+gQmLRLuHtC&XD&i@YXPrqNZ*mcCRzYIhoa@WMDruHzLumk+NCtzhP+cr$@-foT.JXNWIqcczx;Q&$+Htee$KJ;CxPHTdxbnNAEt
check all 160 -$elnBS&ue!AZr;nn&Y.HpRwJP/RV*jjp?sihZGaIGcq.dc;.ZB?ZBUUBczf+onSVq-bHtz/.Y!pX$dz/+w!MD$wxFaTiRAEuu;qaWkTagSf.yjn??dxqDgC
check all 200 WQ+
check input 0 q
check rider 0 mexsf/CcwXPI/f*VjD@.iWjm/b%&yg&!qT&-&FMxnFjhu&-nuQRrmYr@EMuyKtMLlDFYlTGRKMKhd+nmzeFRGaTzfBkf.YUSfPxVN!zcuavxfz+Wb%BfdqOJ
check rider 120 cXm+hUXK*mfmjf/jI&PCqL.@2sEUn$MTczfFB*usZhBOg/ywsULumX*L%jL.SBrcIKX$;Ps/y@G/nPRh
check timing 0 b11ABnUreKT!a$-$55GAGunSoNC1b*d55sbBviUzgsTtBh
check grabber 0 A
check race 0 C
check prop:0 0 vQfQVw@tkGR
check prop:1 0 Xl$Jrq/pCtzYtrwV
check prop:2 0 pHSLIxLQhXS1+Mi*
check prop:3 0 cSGCAovPy&-D@aQ-aKDhoYA$jYt&VuSvm%E%xQmzHnmrONmWkvf-sLFcaW.htSP+YyZB+c!LDcT!-dWN$bovDWoC1qLU.GxEBgTg%UaZVG
check prop:4 0 AhOEDcp-i/tG!Win@H+tnp/h-srJ-/L1Ufb&Bu.lN%pVHPzjrf.WO.hUi%
check prop:5 0 RoT1?ejaWAF
end b19afd8b4be9b00e
