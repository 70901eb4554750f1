pogo-replay 2
recording rules=2 ticks=380 finish=331 carrots=1 facing=0
identity name=course map=67a5a36218e57921 tuning=a80707ec08131c9a inputs=a66e5c2f3f8d05e9 ode=bb85c73917633a6b
rules 2
# Steered by force, the sprung pogo keeps bounce_speed and finishes within a tenth of the custom 2.73 s.
level maps/course.map
mode solver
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

380 move=0,1
expect player.vx == 5 +- 0.25
expect finish.time == 2.73 +- 0.27
expect always_true

event 1 bounce default
event 52 carrot 0
event 82 bounce default
event 139 checkpoint 0
event 164 bounce default
event 247 bounce default
event 329 bounce default
event 331 finish
pose rider position 0:0,0,0 3:0.03,0,0 14:0.48,0,0 21:0.77,0,0.31 32:1.23,0,0.63 42:1.65,0,0.78 53:2.11,0,0.78 63:2.52,0,0.64
pose rider position 74:2.98,0,0.32 82:3.32,0,0 97:3.94,0,0 101:4.11,0,0.22 112:4.57,0,0.57 122:4.98,0,0.75 132:5.4,0,0.8
pose rider position 142:5.82,0,0.7 153:6.27,0,0.44 163:6.69,0,0.05 164:6.73,0,0 179:7.36,0,0 184:7.57,0,0.25 195:8.02,0,0.59
pose rider position 205:8.44,0,0.76 214:8.82,0,0.8 225:9.27,0,0.69 236:9.73,0,0.41 246:10.15,0,0.01 262:10.82,0,0 266:10.98,0,0.23
pose rider position 278:11.48,0,0.6 288:11.9,0,0.76 297:12.27,0,0.8 308:12.73,0,0.68 318:13.15,0,0.43 329:13.61,0,0 344:14.23,0,0
pose rider position 348:14.4,0,0.21 359:14.86,0,0.57 369:15.27,0,0.75 379:15.69,0,0.8 380:15.73,0,0.79
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 340:0.14 344:-0.03 356:0
check all 0 ;coHIuKD!C%/E;!szvohkOO%txUKmsnQd/J-P.Wv!-AMwpIQUpqrhBPNGjxO@BmzC%lrig$;kYGf?XN!Ko@-NCgulxgSdhi/f$lkNrxyLtFQ%;qQBX.?L-KT
check all 40 +++qr@dE@azGbNJEmBgPBWnsG@+BPALeNhgy;@s.S$A/miBs-hdMt-qMUUx/cPFUlMN??DO.VXlSiiDIUj/eM-*VsX.ib@JmTcqje.WVdhB/%rxFJzOxnwSk
check all 80 y?jZc?tn*uHa+aEkzu@aQx@XI*pojiHhq*NCR*JO/;xBkdAKms-XLx@Yrl?%zlXVNlo@PgxmA@p+!N?+hBpX*cIhQXjWvgwC+hU*.&sp%@uJX@tybV;FfGke
check all 120 O!M/XfRUMkKXkJVpZQEnIhANC&--.dbxM%f?fvUk$sNDeQztbwTuRtweXVNvN+$U%A@ltejQTXmQkH.-xI*.JN+AwJZ/$K$G*LoyKAIxcuBo?yVZMXmx+&dP
check all 160 $BxfZoEdZb&opsvkBJ*CWV+rxVaWlCwrt+mWPGEryVMICaw%iM+zqTx*s?Z+pUcotTeqmj/HDa@x/TtsAvztZZmptzuHsarLssJKDwndkJ!T*kLbbZJ*lxml
check all 200 wkySfvlaiAbf;XqqPbNg/R+rhfMgu.uw@BZ*IAkD&JHnq?.mjGkXvF&bOhqJAgm!ob+YN@C.r/EQAyppmq$wdzikWnJid;KN!veJaykxzbp&-eNWN/ypx-NK
check all 240 ZbyX;xbhkUnYaSrRORMnBhvUHIVFc.@$M%RKgOGeDUgbBRBJD&;J;Kku/vaRGz$;%dKeZNKEDNSHfFvB%IH&bCzcyKVSLa@ReMfDyjS*jTJauvbpXdjTwSXr
check all 280 EUYW+GXoMcpsg%knR&l@xhjq+yoxhejEEXIKxKGr?%XHKHCl+iyuVp.*f?JRtZvDF?%ezM-ocJCnewlMcEIxUIbaIbVO+VGYuEICh@XzsdAeC@olk$Kkdbf.
check all 320 N/t-t/DYgmhmJOt&VmyiUTbk.z@p.L-Pg$OhGOZrN*h&n?kei.N/OlwDdk*RH.l+q/D$uvJTVztQ-TmXzuClz$dLbMuV/OPpaYvuVCNG$wVSXq!fTm$-izeC
check all 360 +zgnn-K.Mvmf-jACBKZruRBPorsbiSEJ*udbkkBOhatCkiQ;$bHBqRbAGq-A/&z
check input 0 qz
check rider 0 d$PMY;SYcv+B%TRJKAtBpF1Zg+YUwK/gJLx@?/j.J;*On!/aEq*ZJwVLQxKCFM?Hfosdto-h/I;DjbK!XHUfk@cwBlrW*Nghfa?ITvsEXhKwWXBrY/+czRc%
check rider 120 QOj%gDC&MnjRZTIa;cMGC1Bi?&cQNsv+OktSVx!f%!IhKLZ@WxErVNJ@dwXhFWvPKXU&rBCl%bRcpdAIb1kGnUTPiy%PGtVa;JrN%vAKs/Pbn*%ucMGwXQh*
check rider 240 IR1u/Ss/cpKux.YLmxfQ.!$.dV/QbcDq;?Coucqwht;Ss!nZrWo/r!ga/RH-YagoYIJk/LHd&Om1SxWK!IMPEj%A%ra;*T%kHWG*C$xcD./J&QMfVP.e/-So
check rider 360 cb.fMGnODSeHClW?L%OwX
check timing 0 bJ&TsnasqQAY/L68.DGNFqlEcnkAt69JH@y$SgCEQKza70QFWPYTRFsyfrP69$eGDodflGy&At
check grabber 0 A
check race 0 C-50n29w56?24V38f43s81Z1F
end b846f037940d5524
